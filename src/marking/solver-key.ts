// Supplies the key, solution and hints of a problem that has no key of its own.

import type { ConceptId } from "../course/ids.ts";
import type { Problem } from "../course/problem.ts";
import { lowerCaseInitial } from "../shared/text.ts";
import type { Solution, Step } from "../solver/types.ts";
import type { QuestionWithKey } from "./answers/compare-answer.ts";
import { isAnswerCorrect } from "./answers/compare-answer.ts";
import { findCachedSolution } from "./cached-solution.ts";
import { revealsAnswer } from "./reveals.ts";

type Question = Pick<Problem, "question" | "choices">;

export interface SolverKey extends Required<Pick<Problem, "key" | "solution" | "hints">> {
  keySource: "solver";
  answerSpec?: Problem["answerSpec"];
  /** The concepts of the skills that the solution uses. */
  concepts: ConceptId[];
}

/** Returns the hints for `step`, least specific first, omitting any that would reveal `problem.key`. */
export const listStepHints = (problem: QuestionWithKey, { skill, reason, hint }: Step): string[] =>
  [revealsAnswer(reason, problem) ? `${skill.name}.` : `${skill.name}. ${reason}`, hint].filter(
    (text) => !revealsAnswer(text, problem),
  );

export function convertSolutionToKey({ question, key, unroundedKey, steps }: Solution): SolverKey {
  const [firstStep] = steps;
  const laterHint = steps.find(({ hint }) => hint !== firstStep?.hint && !revealsAnswer(hint, { question, key }))?.hint;
  const lines = steps.map(({ text, hint }) => `${hint.replace(/\.$/, ":")} ${text}`);
  return {
    key,
    keySource: "solver",
    ...(unroundedKey && { answerSpec: { alternatives: [unroundedKey] } }),
    solution: lines.join("\n"),
    hints: firstStep
      ? [
          ...listStepHints({ question, key }, firstStep),
          ...(laterHint ? [`After that: ${lowerCaseInitial(laterHint)}`] : []),
        ]
      : [],
    concepts: [...new Set(steps.map(({ skill }) => skill.concept))],
  };
}

/**
 * Returns undefined if the solver abstains, if the marker would not accept the solver's key as an answer, or if that key
 * does not match exactly one of `choices`.
 */
export function findSolverKey({ question, choices }: Question): SolverKey | undefined {
  const solution = findCachedSolution(question)?.solution;
  if (!solution) return undefined;
  const keyedProblem = { question, key: solution.key };
  const [key, otherKey] = (choices ?? [solution.key]).filter((answer) => isAnswerCorrect(keyedProblem, answer));
  return key && !otherKey ? { ...convertSolutionToKey(solution), key } : undefined;
}

/** Returns `problem` with the solver's key if it has none. Its own solution and concepts take precedence. */
export function fillMissingKey<T extends Question & Partial<Problem>>(problem: T): T & Partial<Problem> {
  const solverKey = problem.key?.trim() ? undefined : findSolverKey(problem);
  if (!solverKey) return problem;
  const { concepts, solution, ...keyFields } = solverKey;
  // Undefined concepts are left to the tagger. The solver's replace only an empty result.
  return {
    ...problem,
    ...keyFields,
    ...(problem.answerSpec && { answerSpec: { ...keyFields.answerSpec, ...problem.answerSpec } }),
    solution: problem.solution || solution,
    ...(problem.concepts?.length === 0 && { concepts }),
  };
}

const listKeys = ({ key, unroundedKey }: Solution): string[] => (unroundedKey ? [key, unroundedKey] : [key]);

/** Returns the solver's solution of `problem`, if its key is correct for `problem.key`. */
export function findConsistentSolution({ question, key }: Pick<Problem, "question" | "key">): Solution | undefined {
  const solution = key ? findCachedSolution(question)?.solution : undefined;
  return key && solution && listKeys(solution).some((answer) => isAnswerCorrect({ question, key }, answer))
    ? solution
    : undefined;
}

/** Returns the solver's key if it contradicts `problem.key`. */
export function findConflictingSolverKey(problem: QuestionWithKey): string | undefined {
  const { question } = problem;
  const solution = findCachedSolution(question)?.solution;
  if (!solution || !isAnswerCorrect({ question, key: solution.key }, solution.key)) return undefined;
  const isConsistent = listKeys(solution).some(
    (key) => isAnswerCorrect({ question, key }, problem.key) || isAnswerCorrect({ question, key: problem.key }, key),
  );
  return isConsistent ? undefined : solution.key;
}
