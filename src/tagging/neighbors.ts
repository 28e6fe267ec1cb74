import type { QuestionFeatures } from "./features.ts";
import { findFeatureRow, type Vocabulary } from "./vocabulary.ts";

/**
 * An inverted index from uncommon words and bigrams to training problems. The postings of row r span [starts[r],
 * starts[r + 1]).
 */
export interface WordingIndex {
  starts: Uint32Array;
  problems: Uint16Array;
  /** The number of indexed rows of each problem. */
  sizes: Uint16Array;
}

export interface WordingNeighbor {
  problem: number;
  /** The squared cosine similarity of the two wordings. */
  similarity: number;
}

const MIN_SIMILARITY = 0.02;

/** Returns the distinct vocabulary rows of a question's words and bigrams. */
export function getWordingRows({ words, pairs }: QuestionFeatures, { slots }: Vocabulary): number[] {
  return [...new Set([...words, ...pairs].map((feature) => findFeatureRow(slots, feature)))].filter((row) => row >= 0);
}

/** Returns the training problems whose wording similarity to `rows` is at least MIN_SIMILARITY. */
export function findWordingNeighbors(
  rows: readonly number[],
  { starts, problems, sizes }: WordingIndex,
): WordingNeighbor[] {
  const sharedRowCounts = new Uint16Array(sizes.length);
  const candidateProblems: number[] = [];
  let indexedRowCount = 0;
  for (const row of rows) {
    const start = starts[row] ?? 0;
    const end = starts[row + 1] ?? 0;
    if (end > start) indexedRowCount++;
    for (let postingIndex = start; postingIndex < end; postingIndex++) {
      const problem = problems[postingIndex] ?? 0;
      if (sharedRowCounts[problem] === 0) candidateProblems.push(problem);
      sharedRowCounts[problem] = (sharedRowCounts[problem] ?? 0) + 1;
    }
  }
  const neighbors: WordingNeighbor[] = [];
  for (const problem of candidateProblems) {
    const similarity = (sharedRowCounts[problem] ?? 0) ** 2 / (indexedRowCount * (sizes[problem] ?? 1));
    if (similarity >= MIN_SIMILARITY) neighbors.push({ problem, similarity });
  }
  return neighbors;
}
