import { createSeededRandom, shuffleItems } from "../shared/random.ts";
import type { AttemptLog } from "./attempt-log.ts";
import type { Item } from "./evidence.ts";
import type { SimilarAttempt } from "./prediction-context.ts";
import { computeDotProduct, type EmbeddingLookup } from "./similarity.ts";

export type { EmbeddingLookup };

/** Parameters for selecting the earlier attempts relevant to a problem (ConceptKT, sections 4.2 and 6). */
export interface HistorySelection {
  /** All but "misconception-first" are the paper's. */
  strategy: "all" | "same-concept" | "conceptual-semantic" | "misconception-first";
  /** Maximum number of attempts for "conceptual-semantic" selection, and the target size of augmentation. */
  m: number;
  augmentation: "none" | "random" | "similarity";
  seed: number;
}

/** No augmentation: the paper found that padding a short history with other concepts reduces accuracy. */
export const DEFAULT_SELECTION: HistorySelection = {
  strategy: "conceptual-semantic",
  m: 30,
  augmentation: "none",
  seed: 1,
};

/**
 * Sorts by descending similarity, then most recent first. Without embeddings, similarity is 1 for the same item and 0
 * otherwise.
 */
export function rankBySimilarity(
  log: AttemptLog,
  positions: number[],
  item: Item,
  getVector: EmbeddingLookup,
): SimilarAttempt[] {
  const targetVector = getVector(item.id);
  const matches = positions.map((position) => {
    const { id } = log.getItem(position);
    if (id === item.id) return { position, similarity: 1 };
    const vector = targetVector && getVector(id);
    return { position, similarity: targetVector && vector ? computeDotProduct(targetVector, vector) : 0 };
  });
  return matches.sort((a, b) => b.similarity - a.similarity || b.position - a.position);
}

/** Conceptual semantic selection: the `m` most similar attempts among those that share a concept with `item`. */
export function findSimilarAttempts(
  log: AttemptLog,
  item: Item,
  getVector: EmbeddingLookup,
  m = DEFAULT_SELECTION.m,
): SimilarAttempt[] {
  return rankBySimilarity(log, log.listPositionsByConcepts(item.concepts), item, getVector).slice(0, m);
}

/**
 * Lists the attempts that fell into one of the item's traps, then those that share a skill with it, then those that share
 * a concept. Each group is ranked by similarity.
 */
function listPositionsByCause(log: AttemptLog, item: Item, getVector: EmbeddingLookup): number[] {
  const getTier = (position: number): number => {
    const { skills = [], concepts } = log.getItem(position);
    if (log.getOutcome(position).candidates[0]?.misconceptions.some((id) => item.traps?.includes(id))) return 0;
    if (skills.some((skill) => item.skills?.includes(skill))) return 1;
    return concepts.some((concept) => item.concepts.includes(concept)) ? 2 : 3;
  };
  const tiers = Map.groupBy(
    Array.from({ length: log.length - log.minSearchPosition }, (_, offset) => log.length - 1 - offset),
    getTier,
  );
  return [0, 1, 2].flatMap((tier) =>
    rankBySimilarity(log, tiers.get(tier) ?? [], item, getVector).map(({ position }) => position),
  );
}

/** Returns the log positions of the selected attempts, most relevant first, so that callers can truncate the list. */
export function selectHistory(
  log: AttemptLog,
  item: Item,
  getVector: EmbeddingLookup,
  selection: HistorySelection,
): number[] {
  const { strategy, m, augmentation, seed } = selection;
  const latestFirst = Array.from({ length: log.length }, (_, offset) => log.length - 1 - offset);
  if (strategy === "all") return latestFirst;
  const selectedPositions =
    strategy === "same-concept"
      ? log.listPositionsByConcepts(item.concepts)
      : strategy === "misconception-first"
        ? listPositionsByCause(log, item, getVector).slice(0, m)
        : findSimilarAttempts(log, item, getVector, m).map((match) => match.position);
  if (augmentation === "none" || selectedPositions.length >= m) return selectedPositions;

  const selectedSet = new Set(selectedPositions);
  const remainingPositions = latestFirst.filter((position) => !selectedSet.has(position));
  const padding =
    augmentation === "random"
      ? shuffleItems(remainingPositions, createSeededRandom(seed + log.length))
      : rankBySimilarity(log, remainingPositions, item, getVector).map((match) => match.position);
  return [...selectedPositions, ...padding].slice(0, m);
}
