import { type Random, shuffleItems } from "../../src/shared/random.ts";
import {
  type ConceptModel,
  convertScoresToProbabilities,
  OUTPUT_COUNT,
  OUTSIDE_COURSE_INDEX,
  REQUIRED_OUTPUT_OFFSET,
} from "../../src/tagging/concept-model.ts";
import { extractFeatures } from "../../src/tagging/features.ts";
import { type SparseVector, type Vocabulary, vectorizeFeatures } from "../../src/tagging/vocabulary.ts";
import { augmentTokens } from "./augment.ts";
import type { TrainingExample } from "./examples.ts";

const EPOCHS = 24;
const DROPOUT_RATE = 0.4;
const AUGMENTATION_PROBABILITY = 0.3;
const PRIMARY_LEARNING_RATE = 0.35;
const REQUIRED_LEARNING_RATE = 0.7;
const BIAS_LEARNING_RATE = 0.01;
const MIN_UPDATE_ERROR = 0.01;
const MIN_WEIGHT_MAGNITUDE = 0.05;
const SOURCE_WEIGHTS: Record<TrainingExample["source"], number> = {
  mathedu: 1,
  tagged: 1,
  training: 1.5,
  templates: 0.7,
  names: 0.7,
};

/** Model parameters, with each weight's sum of squared gradients for AdaGrad. */
interface TrainingState {
  weights: Float32Array;
  squaredGradientSums: Float32Array;
  biases: Float32Array;
}

function applyDropout({ rows, values }: SparseVector, random: Random): SparseVector {
  const keepMask = rows.map(() => random() >= DROPOUT_RATE);
  return {
    rows: rows.filter((_, i) => keepMask[i]),
    values: values.filter((_, i) => keepMask[i]).map((value) => value / (1 - DROPOUT_RATE)),
  };
}

/** Returns each output's predicted probability minus its target. */
function computeOutputErrors(
  { weights, biases }: TrainingState,
  { rows, values }: SparseVector,
  labels: number[],
): Float32Array {
  const errors = biases.slice();
  for (let i = 0; i < rows.length; i++) {
    const rowOffset = (rows[i] ?? 0) * OUTPUT_COUNT;
    const value = values[i] ?? 0;
    for (let output = 0; output < OUTPUT_COUNT; output++) {
      errors[output] = (errors[output] ?? 0) + value * (weights[rowOffset + output] ?? 0);
    }
  }
  convertScoresToProbabilities(errors);
  for (const output of [labels[0] ?? OUTSIDE_COURSE_INDEX, ...labels.map((label) => REQUIRED_OUTPUT_OFFSET + label)]) {
    errors[output] = (errors[output] ?? 0) - 1;
  }
  return errors;
}

function applyGradientStep(
  { weights, squaredGradientSums, biases }: TrainingState,
  vector: SparseVector,
  output: number,
  error: number,
): void {
  const learningRate = output < REQUIRED_OUTPUT_OFFSET ? PRIMARY_LEARNING_RATE : REQUIRED_LEARNING_RATE;
  biases[output] = (biases[output] ?? 0) - BIAS_LEARNING_RATE * error;
  for (let i = 0; i < vector.rows.length; i++) {
    const weightIndex = (vector.rows[i] ?? 0) * OUTPUT_COUNT + output;
    const gradient = error * (vector.values[i] ?? 0);
    const squaredGradientSum = (squaredGradientSums[weightIndex] ?? 0) + gradient * gradient;
    squaredGradientSums[weightIndex] = squaredGradientSum;
    weights[weightIndex] = (weights[weightIndex] ?? 0) - (learningRate * gradient) / Math.sqrt(squaredGradientSum);
  }
}

/** Prunes weights below MIN_WEIGHT_MAGNITUDE and quantizes the rest to int8. */
function quantizeModel({ weights, biases }: TrainingState): ConceptModel {
  const step = weights.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 0) / 127;
  const starts = [0];
  const outputs: number[] = [];
  const quantizedWeights: number[] = [];
  weights.forEach((weight, weightIndex) => {
    if (Math.abs(weight) >= Math.max(MIN_WEIGHT_MAGNITUDE, step / 2)) {
      outputs.push(weightIndex % OUTPUT_COUNT);
      quantizedWeights.push(Math.round(weight / step));
    }
    if ((weightIndex + 1) % OUTPUT_COUNT === 0) starts.push(quantizedWeights.length);
  });
  return {
    starts: Uint32Array.from(starts),
    outputs: Uint8Array.from(outputs),
    weights: Int8Array.from(quantizedWeights),
    step,
    biases,
  };
}

export function fitConceptModel(
  examples: readonly TrainingExample[],
  vocabulary: Vocabulary,
  random: Random,
): ConceptModel {
  const weightCount = vocabulary.salience.length * OUTPUT_COUNT;
  const state = {
    weights: new Float32Array(weightCount),
    squaredGradientSums: new Float32Array(weightCount).fill(1),
    biases: new Float32Array(OUTPUT_COUNT).fill(-4, REQUIRED_OUTPUT_OFFSET),
  };
  const countByPrimaryLabel = new Map<number | undefined, number>();
  for (const { labels } of examples) countByPrimaryLabel.set(labels[0], (countByPrimaryLabel.get(labels[0]) ?? 0) + 1);

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { tokens, features, labels, source } of shuffleItems(examples, random)) {
      const inputFeatures =
        random() < AUGMENTATION_PROBABILITY ? extractFeatures(augmentTokens(tokens, random)) : features;
      const vector = applyDropout(vectorizeFeatures(inputFeatures, vocabulary), random);
      // Upweight examples of rare concepts, which would otherwise seldom outscore common ones.
      const classWeight = (150 / (countByPrimaryLabel.get(labels[0]) ?? 1)) ** 0.3;
      computeOutputErrors(state, vector, labels).forEach((error, output) => {
        const weightedError = error * SOURCE_WEIGHTS[source] * (output < REQUIRED_OUTPUT_OFFSET ? classWeight : 1);
        if (Math.abs(weightedError) >= MIN_UPDATE_ERROR) applyGradientStep(state, vector, output, weightedError);
      });
    }
  }
  return quantizeModel(state);
}
