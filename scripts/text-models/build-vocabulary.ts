import { OUTSIDE_COURSE_INDEX } from "../../src/tagging/concept-model.ts";
import { findFeatureSlot, type Vocabulary } from "../../src/tagging/vocabulary.ts";
import type { TrainingExample } from "./examples.ts";

interface FeatureUsage {
  wordings: number;
  byLabel: Map<number, number>;
}

/** A feature that occurs in only one wording does not generalize. */
const MIN_WORDING_COUNT = 2;

/** The square root of inverse document frequency, multiplied by up to 4 for a feature concentrated in one concept. */
function computeSalience({ wordings, byLabel }: FeatureUsage, totalWordingCount: number): number {
  const labelPurity = (Math.max(...byLabel.values()) - 1) / (wordings + 3);
  return (Math.sqrt(Math.log(1 + totalWordingCount / wordings)) * (1 + 3 * labelPurity)) / 1.6;
}

/** Returns the hash table that maps each of `features` to its index. See `Vocabulary.slots`. */
export function createFeatureSlots(features: readonly number[]): Int32Array {
  const slots = new Int32Array(2 * 2 ** Math.ceil(Math.log2(Math.max(1, features.length * 1.25))));
  for (const [row, feature] of features.entries()) slots.set([feature, row + 1], findFeatureSlot(slots, feature));
  return slots;
}

export function buildVocabulary(examples: readonly TrainingExample[]): Vocabulary {
  const examplesByWording = new Map(examples.map((example) => [example.wording, example]));
  const usages = new Map<number, FeatureUsage>();
  for (const { features, labels } of examplesByWording.values()) {
    for (const feature of new Set(Object.values(features).flat())) {
      const usage = usages.get(feature) ?? { wordings: 0, byLabel: new Map() };
      usages.set(feature, usage);
      usage.wordings++;
      for (const label of labels.length > 0 ? labels : [OUTSIDE_COURSE_INDEX]) {
        usage.byLabel.set(label, (usage.byLabel.get(label) ?? 0) + 1);
      }
    }
  }
  const frequentFeatures = [...usages].filter(([, usage]) => usage.wordings >= MIN_WORDING_COUNT);
  return {
    slots: createFeatureSlots(frequentFeatures.map(([feature]) => feature)),
    salience: Float32Array.from(frequentFeatures, ([, usage]) => computeSalience(usage, examplesByWording.size)),
  };
}
