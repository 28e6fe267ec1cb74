// Combines the skill classifier with the other evidence about a question: the solver's steps and the concept tagger.

import { PAPER_CONCEPT_COUNT } from "../course/concepts.ts";
import type { Course } from "../course/course.ts";
import type { ConceptId } from "../course/ids.ts";
import { findSkill } from "../course/skills.ts";
import { isConceptContradicted } from "./contradictions.ts";
import { predictSkill } from "./skill-tagger.ts";
import type { ConceptTags } from "./tagger.ts";

/** The prior of a skill that the solver's steps use, relative to one that they do not. */
const STEP_SKILL_PRIOR = 1.5;
/** The probability needed by a central skill that the solver's steps do not use. */
const MIN_NON_STEP_PROBABILITY = 0.15;
/** Bounds the prior of the skills of the predicted concepts, which is 1 / (1 - confidence). */
const MAX_CONCEPT_PRIOR = 100;
/** The probability needed to overrule the concept tagger. */
const MIN_OVERRULING_PROBABILITY = 0.85;
/** The same for a concept outside the paper. It is multiplied by the concept tagger's confidence. */
const MIN_NEW_CONCEPT_PROBABILITY = 0.5;
/** The confidence at which the concept tagger's concepts are kept beside a skill of another concept. */
const MIN_KEPT_CONFIDENCE = 0.7;

/** Returns the central skill of a question whose solution uses `stepSkills`, or undefined if it is uncertain. */
export function predictSolvedSkill(question: string, stepSkills: readonly string[]): string | undefined {
  const prediction = predictSkill(question, ({ id }) => (stepSkills.includes(id) ? STEP_SKILL_PRIOR : 1), 0);
  if (!prediction) return undefined;
  const { skill, probability } = prediction;
  return stepSkills.includes(skill.id) || probability >= MIN_NON_STEP_PROBABILITY ? skill.id : undefined;
}

/** Returns the most probable skill of a question that the solver abstains on, or [] if it is outside the course. */
export function predictUnsolvedSkills(
  course: Course,
  question: string,
  { concepts, confidence }: ConceptTags,
): string[] {
  const conceptPrior = Math.min(1 / (1 - confidence), MAX_CONCEPT_PRIOR);
  // The concept tagger has no output for a concept outside the paper, so its choice is no evidence against one.
  const isOutsidePaper = (concept: ConceptId) => (course.findConcept(concept)?.number ?? 0) > PAPER_CONCEPT_COUNT;
  const prediction = predictSkill(question, ({ concept }) =>
    concepts.includes(concept) || isOutsidePaper(concept) ? conceptPrior : 1,
  );
  if (!prediction && confidence < MIN_KEPT_CONFIDENCE) return [];
  if (prediction) {
    const { skill, probability } = prediction;
    const minProbability = isOutsidePaper(skill.concept)
      ? MIN_NEW_CONCEPT_PROBABILITY * confidence
      : MIN_OVERRULING_PROBABILITY;
    if (concepts.length === 0 || probability >= minProbability) return [skill.id];
  }
  const fallback = predictSkill(question, ({ concept }) => Number(concepts.includes(concept)), 0) ?? prediction;
  return fallback ? [fallback.skill.id] : [];
}

/** Returns the concept tagger's concepts that `centralSkill` does not contradict, led by its concept if they lack it. */
export function mergeConcepts({ concepts, confidence }: ConceptTags, centralSkill: string | undefined): ConceptId[] {
  const skill = findSkill(centralSkill);
  if (!skill) return [];
  const keptConcepts = concepts.filter((concept) => !isConceptContradicted(concept, skill));
  if (keptConcepts.includes(skill.concept)) return keptConcepts;
  return [skill.concept, ...(confidence >= MIN_KEPT_CONFIDENCE ? keptConcepts : [])];
}
