import { type GrowableFloat64Array, incrementCell, readCell } from "./growable-array.ts";

const computeSigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export function computeLogit(probability: number): number {
  const clamped = Math.min(0.98, Math.max(0.02, probability));
  return Math.log(clamped / (1 - clamped));
}

/** The Gaussian prior of a weight, before any attempts. */
export interface Prior {
  mean: number;
  variance: number;
}

/** The class-wide weights, with their full covariance matrix in row-major order. */
export interface Weights {
  means: Float64Array;
  covariance: Float64Array;
}

/**
 * A weight specific to one student, concept or item. It occupies 2 cells at `offset`: its mean, and the precision added
 * by observations. A row of zeros therefore represents the prior.
 */
export interface Effect {
  offset: number;
  /** The value of the feature that it multiplies. */
  value: number;
  /** The prior variance. */
  variance: number;
}

export const EFFECT_WIDTH = 2;

/** The inputs of one binary prediction, such as whether an answer will be wrong. */
export interface RegressionInput {
  features: number[];
  effects: Effect[];
}

export function createWeights(priors: readonly Prior[]): Weights {
  const covariance = new Float64Array(priors.length ** 2);
  priors.forEach((prior, i) => {
    covariance[i * priors.length + i] = prior.variance;
  });
  return { means: Float64Array.from(priors, (prior) => prior.mean), covariance };
}

const computePosteriorVariance = (effect: Effect, buffer: GrowableFloat64Array): number =>
  1 / (1 / effect.variance + readCell(buffer, effect.offset + 1));

/**
 * Returns the positive-class probability, shrunk towards 0.5 by the effects' variance v: σ(μ / √(1 + πv/8)) (MacKay,
 * 1992).
 */
function computePrediction(weights: Weights, buffer: GrowableFloat64Array, { features, effects }: RegressionInput) {
  let logOdds = 0;
  let effectVariance = 0;
  for (let i = 0; i < features.length; i++) logOdds += (weights.means[i] ?? 0) * (features[i] ?? 0);
  for (const effect of effects) {
    logOdds += readCell(buffer, effect.offset) * effect.value;
    effectVariance += computePosteriorVariance(effect, buffer) * effect.value * effect.value;
  }
  const damping = 1 / Math.sqrt(1 + (Math.PI * effectVariance) / 8);
  return { probability: computeSigmoid(damping * logOdds), damping };
}

export const predictProbability = (weights: Weights, buffer: GrowableFloat64Array, input: RegressionInput): number =>
  computePrediction(weights, buffer, input).probability;

/**
 * One step of Bayesian logistic regression by assumed-density filtering: each weight moves in proportion to its
 * variance, and the variance shrinks. It needs no learning rate and only one pass. Returns the probability predicted
 * before the update.
 */
export function updateWeights(
  weights: Weights,
  buffer: GrowableFloat64Array,
  input: RegressionInput,
  label: boolean,
): number {
  const { probability, damping } = computePrediction(weights, buffer, input);
  const { means, covariance } = weights;
  const { features } = input;
  const featureCount = features.length;

  const gainVector: number[] = [];
  let sharedVariance = 0;
  for (let i = 0; i < featureCount; i++) {
    let sum = 0;
    for (let j = 0; j < featureCount; j++) sum += (covariance[i * featureCount + j] ?? 0) * (features[j] ?? 0);
    gainVector.push(sum);
    sharedVariance += sum * (features[i] ?? 0);
  }

  const information = damping * damping * probability * (1 - probability);
  const normalizer = 1 / (1 + information * sharedVariance);
  const step = normalizer * damping * (Number(label) - probability);
  const shrinkage = normalizer * information;

  for (let i = 0; i < featureCount; i++) {
    const gain = gainVector[i] ?? 0;
    means[i] = (means[i] ?? 0) + gain * step;
    for (let j = 0; j < featureCount; j++) {
      covariance[i * featureCount + j] =
        (covariance[i * featureCount + j] ?? 0) - gain * (gainVector[j] ?? 0) * shrinkage;
    }
  }
  for (const effect of input.effects) {
    const variance = computePosteriorVariance(effect, buffer);
    const precisionGain = shrinkage * effect.value * effect.value;
    incrementCell(buffer, effect.offset, variance * effect.value * step);
    incrementCell(buffer, effect.offset + 1, precisionGain / (1 - precisionGain * variance));
  }
  return probability;
}
