import { CLASS_COLUMN, type ClassState, getItemRow, NO_CONCEPT } from "./class-state.ts";
import type { Item } from "./evidence.ts";
import { readCell } from "./growable-array.ts";

/** Returns the unit-length embedding of `itemId`, or undefined if the item has no text. */
export type EmbeddingLookup = (itemId: string) => Float32Array | undefined;

/** Exponential decay rate of a neighbor's weight with relative distance. */
const DISTANCE_DECAY_RATE = 6;
/**
 * Typical cosine distance between two problems on one concept. Smooths the mean distance when there are few neighbors.
 */
const PRIOR_DISTANCE = 0.4;
/** Only this many of a concept's newest items are compared, which bounds the cost. */
const MAX_NEIGHBORS_PER_CONCEPT = 400;
/** An item with at least this many attempts does not use neighbor features. */
const NEIGHBOR_CUTOFF_ATTEMPTS = 30;

export function computeDotProduct(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] ?? 0) * (b[i] ?? 0);
  return sum;
}

/**
 * Returns a weight for each of `neighbors`, from 1 at distance 0 towards 0. Distances are divided by their mean, so
 * that the weights do not depend on the spread of the embedder's vectors.
 */
export function computeNeighborWeights(neighbors: readonly { similarity: number }[]): number[] {
  const totalDistance = neighbors.reduce((sum, { similarity }) => sum + 1 - similarity, PRIOR_DISTANCE);
  const meanDistance = totalDistance / (neighbors.length + 1);
  return neighbors.map(({ similarity }) => Math.exp((-DISTANCE_DECAY_RATE * (1 - similarity)) / meanDistance));
}

/** The class's weighted mean residuals on similar items, such as the same word problem with different numbers. */
export interface NeighborFeatures {
  /** Positive if more answers were wrong than forecast. */
  wrongResidual: number;
  /** Positive if more of the wrong answers were gaps than forecast. */
  gapResidual: number;
}

export const EMPTY_NEIGHBOR_FEATURES: NeighborFeatures = { wrongResidual: 0, gapResidual: 0 };

export function computeNeighborFeatures(
  state: ClassState,
  item: Item,
  getEmbedding: EmbeddingLookup,
): NeighborFeatures {
  const itemAttemptCount = readCell(state.buffer, getItemRow(state, item.id) + CLASS_COLUMN.attemptCount);
  const targetVector = itemAttemptCount < NEIGHBOR_CUTOFF_ATTEMPTS && getEmbedding(item.id);
  if (!targetVector) return EMPTY_NEIGHBOR_FEATURES;

  const neighbors: { row: number; similarity: number }[] = [];
  for (const concept of item.concepts.length > 0 ? item.concepts : [NO_CONCEPT]) {
    for (const { id, row } of state.itemsByConcept.get(concept)?.slice(-MAX_NEIGHBORS_PER_CONCEPT) ?? []) {
      const vector = id !== item.id && getEmbedding(id);
      if (vector) neighbors.push({ row, similarity: computeDotProduct(targetVector, vector) });
    }
  }

  const weights = computeNeighborWeights(neighbors);
  const computeWeightedSum = (column: number) =>
    neighbors.reduce((sum, { row }, i) => sum + (weights[i] ?? 0) * readCell(state.buffer, row + column), 0);
  return {
    wrongResidual:
      computeWeightedSum(CLASS_COLUMN.residualSum) /
      (1 + itemAttemptCount + computeWeightedSum(CLASS_COLUMN.attemptCount)),
    gapResidual:
      computeWeightedSum(CLASS_COLUMN.gapResidualSum) /
      (1 + itemAttemptCount + computeWeightedSum(CLASS_COLUMN.diagnosedCount)),
  };
}
