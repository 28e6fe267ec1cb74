import { formatCount, formatNumber, formatPercent } from "../../../shared/text.ts";
import type { Block, Card, Line } from "../../../ui/card.ts";
import { filterTruthy, renderSection } from "../../../ui/text.ts";
import type { AccuracyReport, ForecastTally } from "../accuracy.ts";
import { computeErrorRate } from "../tally.ts";
import { formatErrorRate, formatReportTitle } from "./report-formatting.ts";

/** With fewer attempts, sampling error in a rate can easily reach 10 percentage points. */
const MIN_SAMPLE_SIZE = 100;

const formatActualVersusForecast = (outcomes: ForecastTally) =>
  `${formatErrorRate(outcomes)}, where ${formatPercent(outcomes.expectedWrongCount / outcomes.attempts)} was forecast`;

function renderAccuracyBlocks({ unaided, correctForecastCount, auc }: AccuracyReport): Block[] {
  const { attempts, wrong } = unaided;
  if (attempts === 0) return ["Every forecast so far was followed by a warm-up or by help, so none has been tested."];
  const majorityOutcome = wrong > attempts - wrong ? "wrong" : "right";
  const baselineCount = Math.max(wrong, attempts - wrong);
  const formatProportion = (count: number) =>
    `${formatNumber(count)} of ${formatNumber(attempts)} (${formatPercent(count / attempts)})`;
  return filterTruthy<Block>([
    {
      list: [
        [{ bold: "The forecast came true: " }, formatProportion(correctForecastCount)],
        [{ bold: `Always saying “${majorityOutcome}”: ` }, formatProportion(baselineCount)],
      ],
    },
    !Number.isNaN(auc) &&
      `Given one wrong answer and one right, it had rated the wrong one riskier ${formatPercent(auc)} of the time (AUC). Guessing gives 50%.`,
    attempts < MIN_SAMPLE_SIZE && `That is too few attempts to judge by. Look again after ${MIN_SAMPLE_SIZE} or so.`,
  ]);
}

function renderCalibrationLines({ bands }: AccuracyReport): Line[] {
  return bands.flatMap((band, index) => {
    const range = `${(index * 100) / bands.length}–${((index + 1) * 100) / bands.length}%`;
    return band.attempts > 0 ? [`Risk of ${range}: ${formatErrorRate(band)}`] : [];
  });
}

function renderHeadsUpLines({ warned, unwarned }: AccuracyReport): Line[] {
  if (warned.attempts === 0) return [];
  return filterTruthy([
    `After a heads-up with no warm-up: ${formatErrorRate(warned)}, ${formatNumber(warned.gaps)} with the very gap that it named`,
    unwarned.attempts > 0 &&
      `With no heads-up: ${formatPercent(computeErrorRate(unwarned))} of ${formatNumber(unwarned.attempts)} wrong`,
  ]);
}

function renderTrapLines({ trapWarnings }: AccuracyReport): Line[] {
  const labels = { unaided: "With no warm-up or help", aided: "After a warm-up or with help" };
  return (["unaided", "aided"] as const).flatMap((condition) => {
    const { attemptCount, fallCount } = trapWarnings[condition];
    return attemptCount > 0
      ? `${labels[condition]}: ${formatNumber(fallCount)} of ${formatNumber(attemptCount)} fell into the trap that was forecast (${formatPercent(fallCount / attemptCount)})`
      : [];
  });
}

export function renderAccuracyCard(accuracy: AccuracyReport): Card {
  const { scope, unaided, warmedUp, helped } = accuracy;
  const title = formatReportTitle(`Forecast accuracy · ${scope.name}`, scope);
  const totalAttempts = unaided.attempts + warmedUp.attempts + helped.attempts;
  if (totalAttempts === 0) {
    const explanation = "A forecast is made as each problem is set here, so imported work has none.";
    return { title, body: [`No forecast has been followed by an answer in this period. ${explanation}`] };
  }
  const aidedLines = filterTruthy([
    warmedUp.attempts > 0 && [{ bold: "After a warm-up: " }, formatActualVersusForecast(warmedUp)],
    helped.attempts > 0 && [{ bold: "With hints or tutoring: " }, formatActualVersusForecast(helped)],
  ]);
  return {
    title,
    body: filterTruthy<Block>([
      `${formatCount(totalAttempts, "first try", "first tries")} had a forecast of right or wrong, made before the student saw the problem.`,
      ...renderAccuracyBlocks(accuracy),
      ...renderSection("What was forecast, and what happened", renderCalibrationLines(accuracy)),
      ...renderSection("Heads-ups", renderHeadsUpLines(accuracy)),
      ...renderSection("Forecast traps", renderTrapLines(accuracy)),
      ...renderSection("Counted apart", aidedLines),
      aidedLines.length > 0 && {
        aside: "Help is meant to prove a forecast wrong. Students choose it, so this is no fair trial of it.",
      },
    ]),
  };
}
