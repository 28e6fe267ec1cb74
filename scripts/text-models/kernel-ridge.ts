import { type DifficultyFeatures, evaluateRegression, type RegressionModel } from "../../src/tagging/difficulty.ts";
import { computeDotProduct } from "../../src/tracing/similarity.ts";

/** The weight of each kernel component, relative to a ridge penalty of 1. */
export interface KernelWeights {
  base: number;
  features: number;
  measures: number;
  neighbours: number;
}

export interface Observation {
  /** The problem's position in the wording index. */
  problem: number;
  clues: DifficultyFeatures;
  target: number;
}

export interface Dimensions {
  rows: number;
  measures: number;
  problems: number;
}

const MAX_ITERATIONS = 120;
const RELATIVE_TOLERANCE = 1e-5;

const addScaledVector = (a: readonly number[], scale: number, b: readonly number[]): number[] =>
  a.map((x, i) => x + scale * (b[i] ?? 0));

/** Converts dual `coefficients`, one per observation, to primal weights that give the same predictions. */
function convertToPrimalWeights(
  observations: readonly Observation[],
  coefficients: number[],
  kernel: KernelWeights,
  sizes: Dimensions,
): RegressionModel {
  const byRow = new Float32Array(sizes.rows);
  const byMeasure = new Float64Array(sizes.measures);
  const byNeighbour = new Float32Array(sizes.problems);
  let base = 0;
  observations.forEach(({ problem, clues: { vector, measures } }, observationIndex) => {
    const coefficient = coefficients[observationIndex] ?? 0;
    base += kernel.base * coefficient;
    byNeighbour[problem] = kernel.neighbours * coefficient;
    for (let i = 0; i < vector.rows.length; i++) {
      const row = vector.rows[i] ?? 0;
      byRow[row] = (byRow[row] ?? 0) + kernel.features * coefficient * (vector.values[i] ?? 0);
    }
    for (let i = 0; i < measures.length; i++) {
      byMeasure[i] = (byMeasure[i] ?? 0) + kernel.measures * coefficient * (measures[i] ?? 0);
    }
  });
  return { base, byRow, byMeasure: Float32Array.from(byMeasure), byNeighbour };
}

/** Solves (K + I) c = targets by conjugate gradients, without materializing K. */
export function fitKernelRidge(
  observations: readonly Observation[],
  kernel: KernelWeights,
  sizes: Dimensions,
): RegressionModel {
  let coefficients = observations.map(() => 0);
  let residual = observations.map(({ target }) => target);
  let direction = residual;
  let squaredResidual = computeDotProduct(residual, residual);
  const tolerance = squaredResidual * RELATIVE_TOLERANCE;
  for (let iteration = 0; iteration < MAX_ITERATIONS && squaredResidual > tolerance; iteration++) {
    const directionWeights = convertToPrimalWeights(observations, direction, kernel, sizes);
    const matrixProduct = addScaledVector(
      observations.map(({ clues }) => evaluateRegression(clues, directionWeights)),
      1,
      direction,
    );
    const stepSize = squaredResidual / computeDotProduct(direction, matrixProduct);
    coefficients = addScaledVector(coefficients, stepSize, direction);
    residual = addScaledVector(residual, -stepSize, matrixProduct);
    const previousSquaredResidual = squaredResidual;
    squaredResidual = computeDotProduct(residual, residual);
    direction = addScaledVector(residual, squaredResidual / previousSquaredResidual, direction);
  }
  return convertToPrimalWeights(observations, coefficients, kernel, sizes);
}
