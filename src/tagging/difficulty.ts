import type { WordingIndex, WordingNeighbor } from "./neighbors.ts";
import type { SparseVector } from "./vocabulary.ts";

/** A kernel ridge regression, with the linear parts of its kernel folded into plain weights. */
export interface RegressionModel {
  base: number;
  byRow: Float32Array;
  byMeasure: Float32Array;
  byNeighbour: Float32Array;
}

/** The two components of a question's difficulty, each as a fraction of students. */
export interface DifficultyEstimate {
  /** The predicted difficulty rating from a rater. */
  rating: number;
  /** The observed error rate minus the rating, on similar questions. Negative if students did better than rated. */
  trickiness: number;
}

export interface DifficultyModel extends Record<keyof DifficultyEstimate, RegressionModel> {
  index: WordingIndex;
  /**
   * Out-of-fold estimates for the questions whose outcomes were training data, keyed by the hash of the question text.
   * Without them, a forecast trained on the same records would overweight the estimate (target leakage).
   */
  heldOut: Map<number, DifficultyEstimate>;
}

/** The regression's input features for one question. */
export interface DifficultyFeatures {
  vector: SparseVector;
  measures: readonly number[];
  neighbors: readonly WordingNeighbor[];
}

const MIN_DIFFICULTY = 0.03;
const MAX_DIFFICULTY = 0.85;
const SOFTPLUS_SCALE = 0.04;

export function evaluateRegression(
  { vector, measures, neighbors }: DifficultyFeatures,
  model: RegressionModel,
): number {
  let sum = model.base;
  for (let i = 0; i < vector.rows.length; i++) sum += (model.byRow[vector.rows[i] ?? 0] ?? 0) * (vector.values[i] ?? 0);
  for (let i = 0; i < measures.length; i++) sum += (model.byMeasure[i] ?? 0) * (measures[i] ?? 0);
  for (const { problem, similarity } of neighbors) sum += (model.byNeighbour[problem] ?? 0) * similarity;
  return sum;
}

export const predictDifficultyEstimate = (
  features: DifficultyFeatures,
  model: Record<keyof DifficultyEstimate, RegressionModel>,
): DifficultyEstimate => ({
  rating: evaluateRegression(features, model.rating),
  trickiness: evaluateRegression(features, model.trickiness),
});

/**
 * Maps an estimate to a fraction of students in [MIN_DIFFICULTY, MAX_DIFFICULTY]. The lower bound is a softplus, which
 * preserves the order of easy problems.
 */
export function convertEstimateToDifficulty({ rating, trickiness }: DifficultyEstimate): number {
  const floored =
    MIN_DIFFICULTY + SOFTPLUS_SCALE * Math.log1p(Math.exp((rating + trickiness - MIN_DIFFICULTY) / SOFTPLUS_SCALE));
  return Math.round(Math.min(floored, MAX_DIFFICULTY) * 1000) / 1000;
}
