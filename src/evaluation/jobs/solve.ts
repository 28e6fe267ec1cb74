import { solveWithModel } from "../../llm/solve.ts";
import { isAnswerCorrect } from "../../marking/answers/compare-answer.ts";
import { verifyModelSolutions } from "../../marking/model-key.ts";
import { findSolverKey } from "../../marking/solver-key.ts";
import type { EvaluationCases } from "../cases.ts";
import { defineJob } from "../job.ts";

/** Abstaining is correct only for a case that has no `key`. */
function scoreKey({ question, key }: EvaluationCases["solve"][number], derivedKey: string | undefined) {
  if (derivedKey === undefined) return { isCorrect: key === undefined, abstentions: true };
  const isCorrect = key !== undefined && isAnswerCorrect({ question, key }, derivedKey);
  return { isCorrect, rightKeys: isCorrect, wrongKeys: !isCorrect };
}

export const createSolvingJob = (cases: EvaluationCases["solve"]) =>
  defineJob({
    name: "solve",
    title: "right key, or none if unanswerable",
    cases,
    counters: {
      rightKeys: { label: "right keys" },
      wrongKeys: { label: "wrong keys", maxShare: 0.05, isHarmful: true },
      abstentions: { label: "abstentions" },
    },
    minAccuracy: 0.6,
    estimatedTokensPerCase: 1300,
    weeklyCaseCount: 3,
    runBuiltIn: (testCase) => scoreKey(testCase, findSolverKey(testCase)?.key),
    async runModel(model, testCase) {
      const solutions = await solveWithModel(model, testCase);
      return scoreKey(testCase, verifyModelSolutions(testCase, solutions ?? [])?.key);
    },
  });
