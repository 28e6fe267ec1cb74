// Accuracy and calibration of the forecasts made in a class.
import { iterateWithYield } from "../../shared/time-slices.ts";
import type { PastAttempt } from "../../tracing/attempt-log.ts";
import { isWithinSpan, type ReportScope } from "./scope.ts";
import { addAttempt, createTally, type Tally } from "./tally.ts";

/** Forecasts are binned at a resolution of 0.001, which is finer than the report displays. */
const AUC_BIN_COUNT = 1000;
const CALIBRATION_BAND_COUNT = 5;

export interface ForecastTally extends Tally {
  /** The sum of `pWrong` over the attempts. */
  expectedWrongCount: number;
}

export interface AccuracyReport {
  scope: ReportScope;
  /** Attempts with no warm-up and no help. Only these are a valid test of the forecast. */
  unaided: ForecastTally;
  warmedUp: ForecastTally;
  helped: ForecastTally;
  /** The number of unaided attempts whose outcome was the one forecast as more probable. */
  correctForecastCount: number;
  /** The probability that a wrong answer had a higher `pWrong` than a correct one. NaN unless both exist. */
  auc: number;
  /** Unaided attempts in five equal-width bands of `pWrong`. */
  bands: ForecastTally[];
  /**
   * `warned`: unaided attempts after a heads-up, counting only gaps in its concept. `unwarned`: those with no heads-up.
   */
  warned: Tally;
  unwarned: Tally;
  /** First tries with a forecast trap, and those of them that fell into it, without and with a warm-up or help. */
  trapWarnings: Record<"unaided" | "aided", { attemptCount: number; fallCount: number }>;
}

const createForecastTally = (): ForecastTally => ({ ...createTally(), expectedWrongCount: 0 });
const selectBin = <T>(bins: T[], probability: number) =>
  bins[Math.min(bins.length - 1, Math.floor(probability * bins.length))];

function recordOutcome(tally: ForecastTally | undefined, attempt: PastAttempt, pWrong: number): void {
  if (!tally) return;
  addAttempt(tally, attempt);
  tally.expectedWrongCount += pWrong;
}

/** `bins` must be in ascending order of `pWrong`. A tied pair counts as 0.5. */
function computeAuc(bins: Tally[]): number {
  let [correctCount, wrongCount, concordantPairCount] = [0, 0, 0];
  for (const bin of bins) {
    const tiedCorrectCount = bin.attempts - bin.wrong;
    concordantPairCount += bin.wrong * (correctCount + tiedCorrectCount / 2);
    correctCount += tiedCorrectCount;
    wrongCount += bin.wrong;
  }
  return concordantPairCount / (correctCount * wrongCount);
}

export async function computeAccuracyReport(scope: ReportScope): Promise<AccuracyReport> {
  const talliesByCondition = {
    unaided: createForecastTally(),
    warmedUp: createForecastTally(),
    helped: createForecastTally(),
  };
  const [warned, unwarned] = [createTally(), createTally()];
  const bands = Array.from({ length: CALIBRATION_BAND_COUNT }, createForecastTally);
  const bins = Array.from({ length: AUC_BIN_COUNT }, createForecastTally);
  const trapWarnings = { unaided: { attemptCount: 0, fallCount: 0 }, aided: { attemptCount: 0, fallCount: 0 } };
  let correctForecastCount = 0;

  const tracer = await scope.classContext.modelCache.getTracerAfterRebuild();
  for await (const student of iterateWithYield(scope.students)) {
    for (const { attempt, forecast } of tracer.listForecastAttempts(student.id)) {
      if (!isWithinSpan(scope, attempt.at)) continue;
      const { pWrong, headsUpConcept, warmedUp, traps = [] } = forecast;
      if (traps.length > 0) {
        const counts = trapWarnings[warmedUp || attempt.aided ? "aided" : "unaided"];
        counts.attemptCount++;
        if (attempt.candidates[0]?.misconceptions.some((id) => traps.includes(id))) counts.fallCount++;
      }
      if (warmedUp || attempt.aided) {
        recordOutcome(warmedUp ? talliesByCondition.warmedUp : talliesByCondition.helped, attempt, pWrong);
        continue;
      }
      recordOutcome(talliesByCondition.unaided, attempt, pWrong);
      recordOutcome(selectBin(bands, pWrong), attempt, pWrong);
      recordOutcome(selectBin(bins, pWrong), attempt, pWrong);
      if (pWrong > 0.5 !== attempt.correct) correctForecastCount++;
      addAttempt(headsUpConcept === undefined ? unwarned : warned, attempt, headsUpConcept);
    }
  }
  return {
    scope,
    ...talliesByCondition,
    correctForecastCount,
    auc: computeAuc(bins),
    bands,
    warned,
    unwarned,
    trapWarnings,
  };
}
