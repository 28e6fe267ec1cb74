import { PAPER_CONCEPT_COUNT } from "../course/concepts.ts";
import type { Course } from "../course/course.ts";
import type { ConceptId } from "../course/ids.ts";
import type { BacktestPrediction } from "./replay.ts";

/** The observed outcome of a test record. */
export interface GroundTruth {
  student: string;
  wrong: boolean;
  missing: readonly ConceptId[];
}

export type Scores = ReturnType<typeof computeCorrectnessScores> & ReturnType<typeof computeGapScores>;

/** The weight of each record: 1, or its weight in a bootstrap resample. */
export type SampleWeights = Float64Array;

interface LabeledPrediction extends BacktestPrediction {
  index: number;
  label: GroundTruth;
}

const CALIBRATION_BIN_COUNT = 10;

const divideOrZero = (numerator: number, denominator: number): number =>
  denominator > 0 ? numerator / denominator : 0;

const FLAG = { wrong: 1, warned: 2 };

/** Sorts `rows` by ascending `pWrong` into typed arrays, because the bootstrap iterates over them hundreds of times. */
function buildSortedColumns(rows: readonly LabeledPrediction[]) {
  const sorted = rows.toSorted((a, b) => a.pWrong - b.pWrong);
  return {
    indexes: Uint32Array.from(sorted, (row) => row.index),
    probabilities: Float64Array.from(sorted, (row) => row.pWrong),
    flags: Uint8Array.from(
      sorted,
      (row) => (row.label.wrong ? FLAG.wrong : 0) | (row.missing.length > 0 ? FLAG.warned : 0),
    ),
  };
}

/** `auc` is NaN if the answers are all correct or all wrong. */
function computeCorrectnessScores(
  { indexes, probabilities, flags }: ReturnType<typeof buildSortedColumns>,
  weights: SampleWeights,
) {
  const binResiduals = new Float64Array(CALIBRATION_BIN_COUNT);
  let correctWeight = 0;
  let wrongWeight = 0;
  let tiedCorrectWeight = 0;
  let tiedWrongWeight = 0;
  let concordantPairs = 0;
  let accurateWeight = 0;
  let warnedWeight = 0;
  for (let i = 0; i < indexes.length; i++) {
    const weight = weights[indexes[i] ?? 0] ?? 0;
    const probability = probabilities[i] ?? 0;
    const flag = flags[i] ?? 0;
    const wasWrong = flag & FLAG.wrong;
    tiedWrongWeight += weight * wasWrong;
    tiedCorrectWeight += weight * (1 - wasWrong);
    if (i + 1 === indexes.length || probability !== probabilities[i + 1]) {
      // Each wrong answer outranks the right ones below it. A tied pair counts half.
      concordantPairs += tiedWrongWeight * (correctWeight + tiedCorrectWeight / 2);
      correctWeight += tiedCorrectWeight;
      wrongWeight += tiedWrongWeight;
      tiedCorrectWeight = 0;
      tiedWrongWeight = 0;
    }
    accurateWeight += weight * (probability > 0.5 ? wasWrong : 1 - wasWrong);
    if (flag & FLAG.warned) warnedWeight += weight;
    const bin = Math.min(CALIBRATION_BIN_COUNT - 1, Math.floor(probability * CALIBRATION_BIN_COUNT));
    binResiduals[bin] = (binResiduals[bin] ?? 0) + weight * (probability - wasWrong);
  }
  const totalWeight = correctWeight + wrongWeight;
  return {
    accuracy: accurateWeight / totalWeight,
    auc: concordantPairs / (correctWeight * wrongWeight),
    calibration: binResiduals.reduce((sum, residual) => sum + Math.abs(residual), 0) / totalWeight,
    warningRate: warnedWeight / totalWeight,
  };
}

const createConceptCounts = () => ({ predicted: 0, actual: 0, truePositives: 0 });

const computeRates = ({ predicted, actual, truePositives }: ReturnType<typeof createConceptCounts>) => ({
  precision: divideOrZero(truePositives, predicted),
  recall: divideOrZero(truePositives, actual),
  f1: divideOrZero(2 * truePositives, predicted + actual),
});

/**
 * A concept that is never predicted and never missing scores 0 in the macro averages, which divide by
 * `concepts.length`.
 */
function computeGapScores(rows: readonly LabeledPrediction[], weights: SampleWeights, concepts: readonly ConceptId[]) {
  const totals = createConceptCounts();
  const countsByConcept = new Map(concepts.map((concept) => [concept, createConceptCounts()]));
  const addCount = (concept: ConceptId, column: keyof typeof totals, weight: number) => {
    totals[column] += weight;
    const conceptCounts = countsByConcept.get(concept);
    if (conceptCounts) conceptCounts[column] += weight;
  };
  for (const { index, missing, label } of rows) {
    const weight = weights[index] ?? 0;
    for (const concept of label.missing) addCount(concept, "actual", weight);
    for (const concept of missing) {
      addCount(concept, "predicted", weight);
      if (label.missing.includes(concept)) addCount(concept, "truePositives", weight);
    }
  }
  const rates = [...countsByConcept.values()].map(computeRates);
  const computeMacroAverage = (name: keyof ReturnType<typeof computeRates>) =>
    rates.reduce((sum, rate) => sum + rate[name], 0) / rates.length;
  const micro = computeRates(totals);
  return {
    microPrecision: micro.precision,
    microRecall: micro.recall,
    microF1: micro.f1,
    macroPrecision: computeMacroAverage("precision"),
    macroRecall: computeMacroAverage("recall"),
    macroF1: computeMacroAverage("f1"),
  };
}

/**
 * Returns the concepts for the macro averages: the 55 built-in ones or, if any missing concept is custom, those missing
 * in `labels`.
 */
export function listScoredConcepts(course: Course, labels: readonly GroundTruth[]): readonly ConceptId[] {
  const missing = [...new Set(labels.flatMap((label) => label.missing))];
  const paperConcepts = course.concepts.filter(({ number }) => number <= PAPER_CONCEPT_COUNT).map(({ id }) => id);
  return missing.every((id) => course.findConcept(id)) ? [...new Set([...paperConcepts, ...missing])] : missing;
}

/** Sorts once, so that a bootstrap can score many resamples cheaply. */
export function createScorer(
  course: Course,
  predictions: readonly BacktestPrediction[],
  labels: readonly GroundTruth[],
): (weights?: SampleWeights) => Scores {
  const rows = labels.flatMap((label, index) => {
    const prediction = predictions[index];
    return prediction ? [{ index, label, pWrong: prediction.pWrong, missing: prediction.missing }] : [];
  });
  const columns = buildSortedColumns(rows);
  const hasGaps = labels.some((label) => label.missing.length > 0);
  const gapRows = hasGaps ? rows.filter((row) => row.missing.length + row.label.missing.length > 0) : [];
  const concepts = listScoredConcepts(course, labels);
  return (weights = new Float64Array(labels.length).fill(1)) => ({
    ...computeCorrectnessScores(columns, weights),
    ...computeGapScores(gapRows, weights, concepts),
  });
}
