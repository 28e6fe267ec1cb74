import { OUTSIDE_COURSE_INDEX, predictConceptProbabilities, REQUIRED_OUTPUT_OFFSET } from "./concept-model.ts";
import { extractFeatures, type QuestionFeatures } from "./features.ts";
import { tokenizeQuestion } from "./tokens.ts";
import { findFeatureRow, type Vocabulary, vectorizeFeatures } from "./vocabulary.ts";
import { loadBuiltInWeights } from "./weights.ts";

export const EMBEDDING_SIZE = 96;

/** The fraction of a vector's squared norm that encodes concepts. The remainder encodes wording. */
const CONCEPT_NORM_FRACTION = 0.7;
const DEFAULT_SALIENCE = 2;

/** Changes whenever new vectors are incompatible with stored ones. */
export const getEmbedderVersion = (): string => loadBuiltInWeights().version;

function scaleToNorm(segment: Float32Array, targetNorm: number): void {
  const scale = targetNorm / (Math.sqrt(segment.reduce((sum, value) => sum + value * value, 0)) || 1);
  for (let i = 0; i < segment.length; i++) segment[i] = (segment[i] ?? 0) * scale;
}

/**
 * Feature hashing: adds each feature's weight to `segment`, with the index and sign taken from its hash.
 * Out-of-vocabulary words are included, because a class may teach any topic.
 */
function addHashedWordingFeatures(
  segment: Float32Array,
  features: QuestionFeatures,
  { slots, salience }: Vocabulary,
): void {
  for (const feature of new Set([...features.words, ...features.pairs, ...features.cues])) {
    const weight = salience[findFeatureRow(slots, feature)] ?? DEFAULT_SALIENCE;
    const index = (feature >> 8) % segment.length;
    segment[index] = (segment[index] ?? 0) + (feature & 128 ? weight : -weight);
  }
}

/**
 * Returns a unit vector that is close to those of questions with the same concepts, and closest to those with similar
 * wording.
 */
export function embedQuestion(question: string): Float32Array {
  const { vocabulary, concepts } = loadBuiltInWeights();
  const features = extractFeatures(tokenizeQuestion(question));
  const probabilities = predictConceptProbabilities(vectorizeFeatures(features, vocabulary), concepts);
  const vector = new Float32Array(EMBEDDING_SIZE);
  for (let i = 0; i <= OUTSIDE_COURSE_INDEX; i++)
    vector[i] = (probabilities[i] ?? 0) + (probabilities[REQUIRED_OUTPUT_OFFSET + i] ?? 0);
  addHashedWordingFeatures(vector.subarray(REQUIRED_OUTPUT_OFFSET), features, vocabulary);
  scaleToNorm(vector.subarray(0, REQUIRED_OUTPUT_OFFSET), Math.sqrt(CONCEPT_NORM_FRACTION));
  scaleToNorm(vector.subarray(REQUIRED_OUTPUT_OFFSET), Math.sqrt(1 - CONCEPT_NORM_FRACTION));
  scaleToNorm(vector, 1);
  return vector;
}
