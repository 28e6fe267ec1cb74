import { PAPER_CONCEPT_COUNT } from "../course/concepts.ts";
import type { Course } from "../course/course.ts";
import type { ConceptId } from "../course/ids.ts";
import type { SparseVector } from "./vocabulary.ts";

/** The weights cover the concepts whose `number` is at most this. Output i is the concept whose `number` is i + 1. */

/**
 * Two linear classifiers over the same features. Outputs 0 to 55 are a softmax over the central concept, with "outside
 * the course" last. The next 55 outputs are independent logistic probabilities that each concept is required.
 */
export const OUTSIDE_COURSE_INDEX = PAPER_CONCEPT_COUNT;
export const REQUIRED_OUTPUT_OFFSET = OUTSIDE_COURSE_INDEX + 1;
export const OUTPUT_COUNT = REQUIRED_OUTPUT_OFFSET + PAPER_CONCEPT_COUNT;

/** Pruned weights in compressed sparse row format: row r spans the indexes [starts[r], starts[r + 1]). */
export interface ConceptModel {
  starts: Uint32Array;
  outputs: Uint8Array;
  /** Quantized, in multiples of `step`. */
  weights: Int8Array;
  step: number;
  biases: Float32Array;
}

/** The weight of the required probability in the central score, and vice versa. */
const REQUIRED_TO_CENTRAL_WEIGHT = 0.7;
const CENTRAL_TO_REQUIRED_WEIGHT = 0.3;
const REQUIRED_SCORE_THRESHOLD = 0.45;
const MAX_CONCEPTS = 4;

/** Converts `scores` from logits to probabilities, in place. */
export function convertScoresToProbabilities(scores: Float32Array): Float32Array {
  let maxScore = Number.NEGATIVE_INFINITY;
  for (let i = 0; i < REQUIRED_OUTPUT_OFFSET; i++) maxScore = Math.max(maxScore, scores[i] ?? 0);
  let total = 0;
  for (let i = 0; i < REQUIRED_OUTPUT_OFFSET; i++) {
    scores[i] = Math.exp((scores[i] ?? 0) - maxScore);
    total += scores[i] ?? 0;
  }
  for (let i = 0; i < REQUIRED_OUTPUT_OFFSET; i++) scores[i] = (scores[i] ?? 0) / total;
  for (let i = REQUIRED_OUTPUT_OFFSET; i < OUTPUT_COUNT; i++) scores[i] = 1 / (1 + Math.exp(-(scores[i] ?? 0)));
  return scores;
}

export function predictConceptProbabilities({ rows, values }: SparseVector, model: ConceptModel): Float32Array {
  const { starts, outputs, weights, step } = model;
  const scores = model.biases.slice();
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i] ?? 0;
    const value = (values[i] ?? 0) * step;
    for (let weightIndex = starts[row] ?? 0, end = starts[row + 1] ?? 0; weightIndex < end; weightIndex++) {
      const output = outputs[weightIndex] ?? 0;
      scores[output] = (scores[output] ?? 0) + value * (weights[weightIndex] ?? 0);
    }
  }
  return convertScoresToProbabilities(scores);
}

/** Returns the predicted concepts, most central first, or [] if "outside the course" has the highest score. */
export function selectConcepts(course: Course, probabilities: Float32Array): ConceptId[] {
  const taggedConcepts = course.concepts.filter(({ number }) => number <= PAPER_CONCEPT_COUNT);
  const candidates = taggedConcepts.map(({ id, number }) => {
    const [centralProbability = 0, requiredProbability = 0] = [
      probabilities[number - 1],
      probabilities[REQUIRED_OUTPUT_OFFSET + number - 1],
    ];
    return {
      id,
      central: centralProbability + REQUIRED_TO_CENTRAL_WEIGHT * requiredProbability,
      needed: requiredProbability + CENTRAL_TO_REQUIRED_WEIGHT * centralProbability,
    };
  });
  const centralConcept = candidates.reduce((best, candidate) => (candidate.central > best.central ? candidate : best));
  if ((probabilities[OUTSIDE_COURSE_INDEX] ?? 0) > centralConcept.central) return [];
  const secondaryConcepts = candidates.filter(
    (candidate) => candidate !== centralConcept && candidate.needed > REQUIRED_SCORE_THRESHOLD,
  );
  secondaryConcepts.sort((a, b) => b.needed - a.needed);
  return [centralConcept, ...secondaryConcepts].slice(0, MAX_CONCEPTS).map(({ id }) => id);
}
