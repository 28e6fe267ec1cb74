// Tags the skills of a question from its wording.
import { readFileSync } from "node:fs";
import { deserialize } from "node:v8";
import type { ConceptId } from "../course/ids.ts";
import { findSkill, type Skill } from "../course/skills.ts";
import { resolveDataPath } from "../shared/package-paths.ts";
import { extractSkillFeatures } from "./skill-features.ts";
import { OUTSIDE_COURSE_LABEL, predictSkillProbabilities, type SkillModel } from "./skill-model.ts";

/** Written by scripts/train-skill-models.ts. */
export const SKILL_WEIGHTS_FILE = resolveDataPath("models", "skill-models.bin");

export interface SkillPrediction {
  skill: Skill;
  probability: number;
}

let builtInModel: SkillModel | undefined;

export const loadSkillModel = (): SkillModel =>
  (builtInModel ??= deserialize(readFileSync(SKILL_WEIGHTS_FILE)) as SkillModel);

/**
 * Returns the most probable skill of `question`, after each probability is multiplied by `getPrior` and renormalized.
 * Returns undefined if "outside the course", whose prior is `outsidePrior`, is more probable.
 */
export function predictSkill(
  question: string,
  getPrior: (skill: Skill) => number,
  outsidePrior = 1,
  model = loadSkillModel(),
): SkillPrediction | undefined {
  const features = extractSkillFeatures(question);
  if (features.length === 0) return undefined;
  const probabilities = predictSkillProbabilities(features, model);
  let bestSkill: Skill | undefined;
  let bestScore = 0;
  let totalScore = 0;
  for (const [output, label] of model.labels.entries()) {
    const skill = findSkill(label);
    const prior = skill ? getPrior(skill) : Number(label === OUTSIDE_COURSE_LABEL) * outsidePrior;
    const score = prior * (probabilities[output] ?? 0);
    totalScore += score;
    if (score > bestScore) [bestSkill, bestScore] = [skill, score];
  }
  return bestSkill && { skill: bestSkill, probability: bestScore / totalScore };
}

/** The prior of a skill of another concept. It lets a question that fits no skill of the given concepts get none. */
const OTHER_CONCEPT_PRIOR = 0.05;

/** Returns the central skill of a question whose `concepts` are known, or [] if none of their skills fits. */
export function tagSkills(question: string, concepts: readonly ConceptId[]): string[] {
  if (concepts.length === 0) return [];
  const skill = predictSkill(question, ({ concept }) => (concepts.includes(concept) ? 1 : OTHER_CONCEPT_PRIOR))?.skill;
  return skill && concepts.includes(skill.concept) ? [skill.id] : [];
}
