import type { Course } from "../course/course.ts";
import type { Tags } from "../course/problem.ts";
import { hasAdvancedTopic } from "./advanced-topics.ts";
import { predictConceptProbabilities, selectConcepts } from "./concept-model.ts";
import { convertEstimateToDifficulty, type DifficultyEstimate, predictDifficultyEstimate } from "./difficulty.ts";
import { extractFeatures } from "./features.ts";
import { hashText } from "./hash.ts";
import { findWordingNeighbors, getWordingRows } from "./neighbors.ts";
import { computeNumericFeatures } from "./numeric-features.ts";
import { tokenizeQuestion } from "./tokens.ts";
import { vectorizeFeatures } from "./vocabulary.ts";
import { loadBuiltInWeights, type TextModelWeights } from "./weights.ts";

export interface ConceptTags extends Tags {
  /** The probability that the first of `concepts` is the central one, or 0 if there is none. */
  confidence: number;
}

/** Predicts the paper's concepts and the difficulty of `question` with the built-in weights, without a language model. */
export const tagQuestion = (course: Course, question: string): ConceptTags =>
  tagQuestionWithWeights(course, loadBuiltInWeights(), question);

function analyzeQuestion({ vocabulary, difficulty }: TextModelWeights, question: string) {
  const tokens = tokenizeQuestion(question);
  const features = extractFeatures(tokens);
  const vector = vectorizeFeatures(features, vocabulary);
  const neighbors = findWordingNeighbors(getWordingRows(features, vocabulary), difficulty.index);
  const difficultyFeatures = { vector, measures: computeNumericFeatures(tokens), neighbors };
  return {
    tokens,
    vector,
    estimate: difficulty.heldOut.get(hashText(question)) ?? predictDifficultyEstimate(difficultyFeatures, difficulty),
  };
}

export const estimateDifficultyWithWeights = (weights: TextModelWeights, question: string): DifficultyEstimate =>
  analyzeQuestion(weights, question).estimate;

export function tagQuestionWithWeights(course: Course, weights: TextModelWeights, question: string): ConceptTags {
  const { tokens, vector, estimate } = analyzeQuestion(weights, question);
  const probabilities = predictConceptProbabilities(vector, weights.concepts);
  const concepts = tokens.length === 0 || hasAdvancedTopic(tokens) ? [] : selectConcepts(course, probabilities);
  const centralNumber = concepts[0] === undefined ? undefined : course.findConcept(concepts[0])?.number;
  return {
    concepts,
    difficulty: convertEstimateToDifficulty(estimate),
    confidence: centralNumber === undefined ? 0 : (probabilities[centralNumber - 1] ?? 0),
  };
}
