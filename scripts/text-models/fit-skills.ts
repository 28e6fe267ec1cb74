import { createSeededRandom, shuffleItems } from "../../src/shared/random.ts";
import { extractSkillFeatures } from "../../src/tagging/skill-features.ts";
import { predictSkillProbabilities, type SkillModel } from "../../src/tagging/skill-model.ts";
import { findFeatureRow } from "../../src/tagging/vocabulary.ts";
import { createFeatureSlots } from "./build-vocabulary.ts";
import type { SkillExample } from "./skill-examples.ts";

const EPOCHS = 8;
const LEARNING_RATE = 6;
const DROPOUT_RATE = 0.4;
/** Smaller weights are pruned. */
const MIN_WEIGHT_MAGNITUDE = 0.12;

/** Each feature's weights, by output index. */
type WeightRows = Map<number, Map<number, number>>;

function packModel(labels: string[], weightRows: WeightRows): SkillModel {
  const rows = [...weightRows.values()];
  let weightCount = 0;
  return {
    labels,
    slots: createFeatureSlots([...weightRows.keys()]),
    starts: Uint32Array.from([0, ...rows.map((row) => (weightCount += row.size))]),
    outputs: Uint16Array.from(rows.flatMap((row) => [...row.keys()])),
    weights: Float32Array.from(rows.flatMap((row) => [...row.values()])),
    step: 1,
  };
}

/** Prunes the weights of `model` and quantizes the rest to int8. `features` lists the feature of each row. */
function compressModel({ labels, starts, outputs, weights }: SkillModel, features: readonly number[]): SkillModel {
  const keptRows: WeightRows = new Map();
  let maxMagnitude = 0;
  for (const [row, feature] of features.entries()) {
    for (let index = starts[row] ?? 0; index < (starts[row + 1] ?? 0); index++) {
      const weight = weights[index] ?? 0;
      if (Math.abs(weight) < MIN_WEIGHT_MAGNITUDE) continue;
      keptRows.getOrInsertComputed(feature, () => new Map()).set(outputs[index] ?? 0, weight);
      maxMagnitude = Math.max(maxMagnitude, Math.abs(weight));
    }
  }
  const model = packModel(labels, keptRows);
  const step = maxMagnitude / 127;
  return { ...model, weights: Int8Array.from(model.weights, (weight) => Math.round(weight / step)), step };
}

/**
 * Fits the classifier by stochastic gradient descent with dropout. A feature has a weight only for the labels that it
 * occurs with, which keeps training fast and the model sparse.
 */
export function fitSkillModel(examples: readonly SkillExample[]): SkillModel {
  const random = createSeededRandom(1);
  const labels = [...new Set(examples.map(({ label }) => label))].sort();
  const encodedExamples = examples.map(({ question, label, weight }) => ({
    features: extractSkillFeatures(question),
    target: labels.indexOf(label),
    weight,
  }));
  const weightRows: WeightRows = new Map();
  for (const { features, target } of encodedExamples)
    for (const [feature] of features) weightRows.getOrInsertComputed(feature, () => new Map()).set(target, 0);
  const model = packModel(labels, weightRows);
  const { slots, starts, outputs, weights } = model;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { features, target, weight } of shuffleItems(encodedExamples, random)) {
      const rate = LEARNING_RATE * weight * (1 - epoch / EPOCHS);
      const keptFeatures = features.filter(() => random() >= DROPOUT_RATE);
      const errors = predictSkillProbabilities(keptFeatures, model);
      errors[target] = (errors[target] ?? 0) - 1;
      for (const [feature, value] of keptFeatures) {
        const row = findFeatureRow(slots, feature);
        for (let index = starts[row] ?? 0, end = starts[row + 1] ?? 0; index < end; index++)
          weights[index] = (weights[index] ?? 0) - rate * value * (errors[outputs[index] ?? 0] ?? 0);
      }
    }
  }
  // Inference uses every feature, so the weights are scaled by the keep rate.
  for (const [index, weight] of weights.entries()) weights[index] = weight * (1 - DROPOUT_RATE);
  return compressModel(model, [...weightRows.keys()]);
}
