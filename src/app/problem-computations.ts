// Runs the solver on a question that a member wrote. See `runComputation`.

import type { Problem } from "../course/problem.ts";
import type { NewProblem } from "../db/problems.ts";
import type { SolverKey } from "../marking/solver-key.ts";
import { convertSolutionToKey, fillMissingKey } from "../marking/solver-key.ts";
import { MAX_SEED } from "../shared/random.ts";
import { generateSimilarQuestion } from "../solver/similar-question.ts";
import { analyzeProblem, tagQuestionAndSkills } from "../tracing/problem-analysis.ts";
import { defineComputation, runComputation } from "./computation.ts";
import type { StudentContext } from "./request-context.ts";

export const FILL_KEY_COMPUTATION = defineComputation(import.meta.url, function fillKey(problem: NewProblem) {
  return fillMissingKey(problem);
});

export const ANALYSIS_COMPUTATION = defineComputation(
  import.meta.url,
  function findSkillsAndTraps(problem: Pick<Problem, "question" | "concepts"> & Partial<Problem>, course) {
    const { skills, traps } = analyzeProblem(course, problem);
    return { skills, traps };
  },
);

export const TAGGING_COMPUTATION = defineComputation(
  import.meta.url,
  function tagWithBuiltInModels(question: string, course) {
    return tagQuestionAndSkills(course, question);
  },
);

/** Enough for an exercise and a worked twin, where only some variants suit. */
const VARIANT_COUNT = 6;

export const VARIANTS_COMPUTATION = defineComputation(
  import.meta.url,
  function listVariants({ question, seed }: { question: string; seed: number }) {
    const variants = new Map<string, SolverKey & { question: string }>();
    for (let index = 0; index < VARIANT_COUNT; index++) {
      const variant = generateSimilarQuestion(question, (seed + index) % MAX_SEED);
      if (!variant && index === 0) break;
      if (variant) variants.set(variant.question, { ...convertSolutionToKey(variant), question: variant.question });
    }
    return [...variants.values()];
  },
);

/** Resolves to `problem` with its skills and traps. */
export async function loadAnalyzedProblem<T extends NewProblem>(context: StudentContext, problem: T) {
  return { ...problem, ...(await runComputation(context, ANALYSIS_COMPUTATION, problem)) };
}
