import { FEATURE_KINDS, type FeatureKind, type QuestionFeatures } from "./features.ts";

/** The models' features, as an open-addressing hash table that is usable directly after deserialization. */
export interface Vocabulary {
  /** Pairs of (feature hash, row + 1), with zeros in an empty slot. The slot count is a power of two. */
  slots: Int32Array;
  /** The weight of each row: high for a feature that is rare and specific to one concept. */
  salience: Float32Array;
}

/** A question as the rows of its in-vocabulary features, and the value of each. */
export interface SparseVector {
  rows: number[];
  values: number[];
}

const TARGET_NORM_BY_KIND: Record<FeatureKind, number> = {
  words: 1,
  pairs: 0.8,
  letters: 0.7,
  asked: 0.6,
  shapes: 0.8,
  cues: 1.5,
  cuePairs: 0.9,
};
/** Added to each kind's squared norm, so that a single feature cannot receive the kind's full weight. */
const NORM_DAMPING = 10;

/** Returns the index of the slot that contains `feature`, or of the empty slot where it would be inserted. */
export function findFeatureSlot(slots: Int32Array, feature: number): number {
  const mask = slots.length - 1;
  let slot = (feature * 2) & mask;
  while (slots[slot + 1] !== 0 && slots[slot] !== feature) slot = (slot + 2) & mask;
  return slot;
}

/** Returns the row of `feature`, or -1 if it is not in the vocabulary. */
export const findFeatureRow = (slots: Int32Array, feature: number): number =>
  (slots[findFeatureSlot(slots, feature) + 1] ?? 0) - 1;

/** Scratch buffer that marks the rows already added. Cleared after each call of `vectorizeFeatures`. */
let visitedRows = new Uint8Array(0);

/** Weights each in-vocabulary feature by its salience, and scales each kind by TARGET_NORM_BY_KIND. */
export function vectorizeFeatures(features: QuestionFeatures, { slots, salience }: Vocabulary): SparseVector {
  if (visitedRows.length < salience.length) visitedRows = new Uint8Array(salience.length);
  const rows: number[] = [];
  const values: number[] = [];
  for (const kind of FEATURE_KINDS) {
    const start = rows.length;
    let squaredNorm = NORM_DAMPING;
    for (const feature of features[kind]) {
      const row = findFeatureRow(slots, feature);
      if (row < 0 || visitedRows[row]) continue;
      visitedRows[row] = 1;
      const value = salience[row] ?? 0;
      rows.push(row);
      values.push(value);
      squaredNorm += value * value;
    }
    const scale = TARGET_NORM_BY_KIND[kind] / Math.sqrt(squaredNorm);
    for (let i = start; i < rows.length; i++) values[i] = (values[i] ?? 0) * scale;
  }
  for (const row of rows) visitedRows[row] = 0;
  return { rows, values };
}
