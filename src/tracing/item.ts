import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Course } from "../course/course.ts";
import type { ConceptId } from "../course/ids.ts";
import { listSkillConcepts } from "../course/skills.ts";
import { estimateDifficultyWithWeights } from "../tagging/tagger.ts";
import { loadBuiltInWeights } from "../tagging/weights.ts";
import type { Item } from "./evidence.ts";
import { tagQuestionAndSkills } from "./problem-analysis.ts";

/** The fields of a record or a problem from which an `Item` is derived. */
export interface ItemSource {
  template?: string;
  question?: string;
  problem?: string;
  concepts?: readonly ConceptId[];
  skills?: readonly string[];
  difficulty?: number | null;
}

/**
 * Identical question text gives the same id, regardless of its source, whitespace and case. `conceptNames` identifies a
 * record that has nothing else: stored item ids contain names, and a later import must compute the same id.
 */
export function computeItemId(
  { template, question, problem }: ItemSource,
  conceptNames: readonly string[] = [],
): string {
  if (template) return `template:${template}`;
  const text = question?.trim().toLowerCase().replace(/\s+/g, " ");
  if (text) return `text:${createHash("sha256").update(text).digest("base64url").slice(0, 16)}`;

  return problem ? `problem:${problem}` : `concepts:${conceptNames.join("|")}`;
}

/** Memoized because a class attempts the same questions repeatedly. */
const trickinessByQuestion = new LRUCache<string, number>({
  max: 10_000,
  memoMethod: (question) => Number(estimateDifficultyWithWeights(loadBuiltInWeights(), question).trickiness.toFixed(3)),
});

/** Returns undefined for a `template`, since its wording varies between generated problems. */
export const estimateTrickiness = ({ template, question }: ItemSource): number | undefined =>
  question && !template ? trickinessByQuestion.memo(question) : undefined;

/** If `source` has a `question`, the built-in tagger supplies any missing `concepts` or `difficulty`. */
export function createItem(course: Course, source: ItemSource): Item {
  const { question, skills, difficulty } = source;
  const concepts = source.concepts ?? (skills?.length ? listSkillConcepts(skills) : undefined);
  const rated = typeof difficulty === "number";
  const tags = question?.trim() && !(concepts && rated) ? tagQuestionAndSkills(course, question) : undefined;
  return {
    id: computeItemId(source, course.getNames(concepts ?? [])),
    concepts: [...new Set(concepts ?? tags?.concepts)],
    difficulty: difficulty ?? tags?.difficulty ?? null,
    rated,
    skills,
    trickiness: rated ? estimateTrickiness(source) : undefined,
  };
}
