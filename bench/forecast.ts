// Measures forecast quality by cross-validation on the history files and, with --test, on the test files.
// It retrains the text models for each fold, which takes a few minutes.
// Usage: node bench/forecast.ts DATA_DIRECTORY [--test]
import { join } from "node:path";
import { readTrainingExamples } from "../scripts/text-models/examples.ts";
import { fitTextModels } from "../scripts/text-models/fit.ts";
import { trainPriors } from "../scripts/train-forecast-priors.ts";
import { createScorer } from "../src/backtest/metrics.ts";
import {
  type BacktestPrediction,
  createTrials,
  type Experiment,
  embedTrials,
  replayExperiment,
  type Trial,
} from "../src/backtest/replay.ts";
import { getGroundTruth } from "../src/backtest/report.ts";
import { readAllRecords } from "../src/importers/read.ts";
import { builtInEmbedder } from "../src/retrieval/embedder.ts";
import { estimateDifficultyWithWeights, tagQuestionWithWeights } from "../src/tagging/tagger.ts";
import type { Item } from "../src/tracing/evidence.ts";
import { course } from "../test/support/course.ts";

const FOLD_COUNT = 6;
const [dataDirectory = "", flag] = process.argv.slice(2);
if (!dataDirectory)
  throw new Error("Missing argument DATA_DIRECTORY: the directory that contains the MathEDU and Statics files.");

const loadTrials = async (name: string) =>
  createTrials(course, await readAllRecords(course, join(dataDirectory, name), ["student", "correct"]));
const overrideFields = (trials: Trial[], fields: object) =>
  createTrials(
    course,
    trials.map(({ record }) => ({ ...record, ...fields })),
  );
const stripLabels = (trials: Trial[]) => overrideFields(trials, { concepts: undefined, difficulty: undefined });
const runForecasts = (experiment: Experiment) =>
  replayExperiment(experiment, (tracer, student, item) => tracer.computeForecast(student, item));

const rows: Record<string, Record<string, number>> = {};
function recordScores(name: string, predictions: BacktestPrediction[], trials: Trial[]): void {
  const { auc, accuracy, calibration, microF1, microPrecision, macroF1, warningRate } = createScorer(
    course,
    predictions,
    trials.map(getGroundTruth),
  )();
  const scores = Object.entries({ auc, accuracy, calibration, microF1, microPrecision, macroF1, warningRate });
  rows[name] = Object.fromEntries(scores.map(([metric, value]) => [metric, Number(value.toFixed(4))]));
}

const history = await loadTrials("mathedu-history.jsonl");
const test = flag === "--test" ? await loadTrials("mathedu-test.jsonl") : [];
const getVector = (await embedTrials([...history, ...test], builtInEmbedder)) ?? (() => undefined);

// Each fold is a contiguous time range. Its priors, tagger and difficulty estimator are trained on the other folds.
const getFoldIndex = (index: number) => Math.floor((index * FOLD_COUNT) / history.length);
const examples = await readTrainingExamples(dataDirectory);
const folds = Array.from({ length: FOLD_COUNT }, (_, fold) => {
  // The first history.length examples are the history records, in order.
  const trainingExamples = examples.filter((_, i) => i >= history.length || getFoldIndex(i) !== fold);
  const weights = fitTextModels(trainingExamples, FOLD_COUNT);
  const splitTrials = (transformItem: (item: Item, question: string) => Item) => {
    const trials = history.map((trial) => ({ ...trial, item: transformItem(trial.item, trial.record.question ?? "") }));
    return {
      course,
      history: trials.filter((_, i) => getFoldIndex(i) !== fold),
      test: trials.filter((_, i) => getFoldIndex(i) === fold),
    };
  };
  const rated = splitTrials((item, question) => ({
    ...item,
    trickiness: estimateDifficultyWithWeights(weights, question).trickiness,
  }));
  const unrated = splitTrials(({ id }, question) => ({
    id,
    ...tagQuestionWithWeights(course, weights, question),
    rated: false,
  }));
  return { rated, unrated, priors: trainPriors(rated.history, getVector) };
});
const crossValidate = (kind: "rated" | "unrated") =>
  folds.flatMap((fold) => runForecasts({ ...fold[kind], frozen: true, getEmbedding: getVector, priors: fold.priors }));

const labeledForecasts = crossValidate("rated");
recordScores("MathEDU folds, labelled", labeledForecasts, history);
recordScores("MathEDU folds, text only", crossValidate("unrated"), history);
const coldStartForecasts = folds.flatMap(({ rated, priors }) =>
  runForecasts({ course, history: [], test: rated.test, frozen: false, getEmbedding: getVector, priors }),
);
recordScores("MathEDU folds, labelled, each as a new class", coldStartForecasts, history);
for (const threshold of [0.15, 0.2, 0.25, 0.3, 0.4]) {
  const thresholdedForecasts = labeledForecasts.map(({ pWrong, gaps }) => ({
    pWrong,
    missing: Object.keys(gaps).filter((name) => (gaps[name] ?? 0) >= threshold),
  }));
  recordScores(`MathEDU folds, labelled, a plain bar of ${threshold}`, thresholdedForecasts, history);
}

const statics = await loadTrials("statics-history.csv");
const recordOnlineScores = (name: string, historyTrials: Trial[], testTrials: Trial[]) =>
  recordScores(
    name,
    runForecasts({ course, history: historyTrials, test: testTrials, frozen: false, getEmbedding: getVector }),
    testTrials,
  );
const splitIndex = Math.floor(0.7 * statics.length);
for (const [name, fields] of Object.entries({
  "": {},
  ", no problem ids": { problem: undefined },
  ", no skills": { concepts: undefined },
})) {
  const trials = overrideFields(statics, fields);
  recordOnlineScores(`Statics, last 30% of the history${name}`, trials.slice(0, splitIndex), trials.slice(splitIndex));
}

if (flag === "--test") {
  recordScores(
    "MathEDU test, labelled",
    runForecasts({ course, history, test, frozen: true, getEmbedding: getVector }),
    test,
  );
  recordScores(
    "MathEDU test, text only",
    runForecasts({
      course,
      history: stripLabels(history),
      test: stripLabels(test),
      frozen: true,
      getEmbedding: getVector,
    }),
    test,
  );
  recordOnlineScores("Statics test", statics, await loadTrials("statics-test.csv"));
}
console.table(rows);
