import type { WeightedFeature } from "./skill-features.ts";
import { findFeatureRow } from "./vocabulary.ts";

/** The label of text that is not school mathematics. */
export const OUTSIDE_COURSE_LABEL = "";

/**
 * A softmax classifier over all skills, with weights in compressed sparse row format: row r spans the indexes
 * [starts[r], starts[r + 1]) of `outputs` and `weights`. SKILL_WEIGHTS_FILE stores these property names.
 */
export interface SkillModel {
  /** The skill id of each output, or OUTSIDE_COURSE_LABEL. */
  labels: string[];
  /** A hash table from feature to row, as in `Vocabulary`. */
  slots: Int32Array;
  starts: Uint32Array;
  outputs: Uint16Array;
  /** In multiples of `step`. */
  weights: Int8Array | Float32Array;
  step: number;
}

/** Returns the probability of each of `model.labels`. */
export function predictSkillProbabilities(features: readonly WeightedFeature[], model: SkillModel): Float64Array {
  const { labels, slots, starts, outputs, weights, step } = model;
  const scores = new Float64Array(labels.length);
  for (const [feature, value] of features) {
    const row = findFeatureRow(slots, feature);
    if (row < 0) continue;
    for (let index = starts[row] ?? 0, end = starts[row + 1] ?? 0; index < end; index++) {
      const output = outputs[index] ?? 0;
      scores[output] = (scores[output] ?? 0) + value * step * (weights[index] ?? 0);
    }
  }
  // The features have a bounded norm, so the exponentials cannot overflow.
  let total = 0;
  for (let output = 0; output < scores.length; output++) total += scores[output] = Math.exp(scores[output] ?? 0);
  for (let output = 0; output < scores.length; output++) scores[output] = (scores[output] ?? 0) / total;
  return scores;
}
