import { isGap } from "../course/error-types.ts";
import { alignColumns, formatCount } from "../shared/text.ts";
import { runBaselines } from "./baselines.ts";
import { computeConfidenceInterval, createBootstrap } from "./bootstrap.ts";
import { createScorer, type GroundTruth, listScoredConcepts, type Scores } from "./metrics.ts";
import type { BacktestPrediction, Experiment, Trial } from "./replay.ts";

type ColumnHeadings = Partial<Record<keyof Scores, string>>;

const CORRECTNESS_COLUMNS: ColumnHeadings = {
  accuracy: "accuracy",
  auc: "AUC",
  calibration: "calibration error",
  warningRate: "warning rate",
};
const MICRO_COLUMNS: ColumnHeadings = {
  microPrecision: "micro-precision",
  microRecall: "micro-recall",
  microF1: "micro-F1",
};
const MACRO_COLUMNS: ColumnHeadings = {
  macroPrecision: "macro-precision",
  macroRecall: "macro-recall",
  macroF1: "macro-F1",
};

interface MethodScores {
  name: string;
  scores: Scores;
  resampledScores: Scores[];
}

export function getGroundTruth({ record, cause: { errorType, missing } }: Trial): GroundTruth {
  return { student: record.student, wrong: !record.correct, missing: isGap(errorType) ? missing : [] };
}

function formatCell({ scores, resampledScores }: MethodScores, metric: keyof Scores): string {
  if (Number.isNaN(scores[metric])) return "-";
  const [low, high] = computeConfidenceInterval(resampledScores.map((sample) => sample[metric]));
  return `${scores[metric].toFixed(3)} (${low.toFixed(2)}-${high.toFixed(2)})`;
}

function formatTable(title: string, columns: ColumnHeadings, methods: readonly MethodScores[]): string {
  const metrics = Object.keys(columns) as (keyof Scores)[];
  const heading = [title, ...Object.values(columns)];
  const rows = [
    heading,
    ...methods.map((method) => [method.name, ...metrics.map((metric) => formatCell(method, metric))]),
  ];
  return alignColumns(rows);
}

/** Formats a plain-text comparison of `methods` and the baselines, on the test records that have an outcome. */
export function formatBacktestReport(
  experiment: Experiment,
  methods: Record<string, readonly BacktestPrediction[]>,
  seed: number,
): string {
  const { history, test, frozen } = experiment;
  const filterLabeled = <T>(values: readonly T[]) => values.filter((_, i) => test[i]?.record.correct !== undefined);
  const labels = filterLabeled(test).map(getGroundTruth);

  const methodScores = Object.entries({ ...methods, ...runBaselines(experiment) }).map(([name, predictions]) => {
    const computeScores = createScorer(experiment.course, filterLabeled(predictions), labels);
    return { name, computeScores, scores: computeScores(), resampledScores: [] as Scores[] };
  });
  const { unit, resampleCount, resamples } = createBootstrap(labels, seed);
  for (const weights of resamples)
    for (const method of methodScores) method.resampledScores.push(method.computeScores(weights));

  const studentCount = new Set(labels.map(({ student }) => student)).size;
  const wrongCount = labels.filter((label) => label.wrong).length;
  const gapCount = labels.filter((label) => label.missing.length > 0).length;
  const summary = [
    `${formatCount(labels.length, "test record")} by ${formatCount(studentCount, "student")}: ${wrongCount.toLocaleString("en")} wrong, ${gapCount.toLocaleString("en")} with a missing concept.`,
    `Learned from ${formatCount(history.length, "earlier record")}, ${frozen ? "then frozen" : "then from each test record after forecasting it"}.`,
    `In brackets: 95% intervals from ${resampleCount.toLocaleString("en")} resamples of the ${unit}.`,
  ];
  if (labels.length < test.length)
    summary.push(`Not scored: ${formatCount(test.length - labels.length, "record")} with no outcome.`);

  const gapTables =
    gapCount === 0
      ? ["No test record names a missing concept, so the heads-ups cannot be scored."]
      : [
          formatTable("Missing concepts", MICRO_COLUMNS, methodScores),
          formatTable(
            `Mean of ${formatCount(listScoredConcepts(experiment.course, labels).length, "concept")}`,
            MACRO_COLUMNS,
            methodScores,
          ),
        ];
  return [summary.join("\n"), formatTable("Right or wrong", CORRECTNESS_COLUMNS, methodScores), ...gapTables].join(
    "\n\n",
  );
}
