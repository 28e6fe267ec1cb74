// Finds the skills that a problem needs and the traps that it holds. Neither depends on the student.

import { generateSampleQuestion } from "../authoring/generate-problem.ts";
import type { Course } from "../course/course.ts";
import type { Problem, Tags } from "../course/problem.ts";
import type { SkillId } from "../course/skills.ts";
import type { Template } from "../course/template.ts";
import { findCachedSolution } from "../marking/cached-solution.ts";
import { findKeyedSolution } from "../marking/diagnosis/explain-attempt.ts";
import { listProblemTraps } from "../marking/diagnosis/problem-traps.ts";
import { solveQuestion } from "../solver/solve-question.ts";
import type { Solution } from "../solver/types.ts";
import { mergeConcepts, predictSolvedSkill, predictUnsolvedSkills } from "../tagging/combine-tags.ts";
import { tagSkills } from "../tagging/skill-tagger.ts";
import { tagQuestion } from "../tagging/tagger.ts";
import { findPrimarySkill } from "./primary-skill.ts";

/** Skills that serve many methods. They come last, so that the first skill is what the problem is about. */
const SUPPORTING_SKILLS: ReadonlySet<string> = new Set<SkillId>([
  "add-subtract-whole-numbers",
  "multiply-whole-numbers",
  "divide-whole-numbers",
  "equivalent-fractions",
  "simplify-fractions",
  "convert-mixed-numbers",
  "convert-number-forms",
  "convert-percentages",
  "use-calculator",
  "find-prime-factors",
  "collect-like-terms",
  "simplify-sides-of-equation",
  "rearrange-polynomial-equation",
  "common-difference",
  "common-ratio",
]);
const MAX_SKILLS = 5;
/** Longer questions are neither solved nor searched for traps. */
const MAX_QUESTION_LENGTH = 2000;

/** Lists the skills of `solution` and its steps, led by the one that its question is about. */
export function listSolutionSkills(solution: Solution): string[] {
  const stepSkills = solution.steps
    .map(({ skill }) => skill.id)
    .sort((a, b) => Number(SUPPORTING_SKILLS.has(a)) - Number(SUPPORTING_SKILLS.has(b)));
  const primarySkill = findPrimarySkill(solution) ?? predictSolvedSkill(solution.question, stepSkills);
  return [...new Set(primarySkill ? [primarySkill, ...stepSkills] : stepSkills)].slice(0, MAX_SKILLS);
}

/** Tags `question` with the built-in tagger and, where the solver reads it, the skills of the solver's steps. */
export function tagQuestionAndSkills(course: Course, question: string): Tags & { skills: string[] } {
  const conceptTags = tagQuestion(course, question);
  const solution = findCachedSolution(question)?.solution;
  const skills = solution ? listSolutionSkills(solution) : predictUnsolvedSkills(course, question, conceptTags);
  return { concepts: mergeConcepts(conceptTags, skills[0]), difficulty: conceptTags.difficulty, skills };
}

type AnalyzableProblem = Pick<Problem, "question" | "concepts"> & Partial<Problem>;

/** Returns the problem's own skills, or else those of `solution`, or else the tagger's. */
export function findProblemSkills(
  { question, concepts, skills }: AnalyzableProblem,
  solution: Solution | null = findCachedSolution(question)?.solution ?? null,
): string[] {
  if (skills?.length) return skills;
  return solution ? listSolutionSkills(solution) : tagSkills(question, concepts);
}

const unsolvableTemplates = new WeakMap<Template, boolean>();

/** Whether the solver abstains on the sample of built-in template `id`. Abstaining on every draw would cost a millisecond each. */
function isUnsolvableTemplate(course: Course, id: string | undefined): boolean {
  const template = course.findTemplate(id);
  return (
    template?.key !== undefined &&
    unsolvableTemplates.getOrInsertComputed(template, () => !solveQuestion(generateSampleQuestion(template)))
  );
}

/** Returns `problem` with its `traps`, and with `skills` from the solver's steps or the tagger unless it has its own. */
export function analyzeProblem<T extends AnalyzableProblem>(
  course: Course,
  problem: T,
): T & Required<Pick<Problem, "skills" | "traps">> {
  const { question, key } = problem;
  if (!question || question.length > MAX_QUESTION_LENGTH)
    return { ...problem, skills: problem.skills ?? [], traps: [] };
  const matched = isUnsolvableTemplate(course, problem.template)
    ? undefined
    : key
      ? findKeyedSolution({ question, key })
      : findCachedSolution(question);
  const skills = findProblemSkills(problem, matched?.solution ?? null);
  return { ...problem, skills, traps: listProblemTraps(problem, matched) };
}
