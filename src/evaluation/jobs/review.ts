import type { Course } from "../../course/course.ts";
import { checkMessage, isIncorrectLine } from "../../features/tutoring/index.ts";
import { METHOD_REVIEW_CHAIN } from "../../llm/review-method.ts";
import { retrieveMisconceptions } from "../../retrieval/misconception-search.ts";
import { analyzeCaseProblem } from "../analyze-case.ts";
import type { EvaluationCases } from "../cases.ts";
import { defineJob } from "../job.ts";

const scoreChallenge = ({ verdict }: EvaluationCases["review"][number], isChallenged: boolean) => ({
  isCorrect: isChallenged === (verdict === "wrong-method"),
  missedWrongMethods: verdict === "wrong-method" && !isChallenged,
  challengedSoundMethods: verdict === "sound" && isChallenged,
});

export const createReviewJob = (course: Course, cases: EvaluationCases["review"]) =>
  defineJob({
    name: "review",
    title: "only wrong methods challenged",
    isInteractive: true,
    cases,
    counters: {
      missedWrongMethods: { label: "wrong methods not challenged" },
      approvedWrongMethods: { label: "wrong methods called sound", maxShare: 0.1, isHarmful: true },
      challengedSoundMethods: { label: "sound methods challenged", maxShare: 0.1, isHarmful: true },
    },
    minAccuracy: 0.85,
    estimatedTokensPerCase: 1500,
    weeklyCaseCount: 10,
    runBuiltIn(testCase) {
      const problem = analyzeCaseProblem(course, testCase.problem);
      const lineResults = checkMessage({ problem, previousResults: [], text: testCase.work }, course);
      // The built-in reply also questions a true line whose result is a `known` wrong answer.
      return scoreChallenge(
        testCase,
        lineResults.some((result) => isIncorrectLine(result) || result.known),
      );
    },
    async runModel(model, testCase) {
      const { work, verdict } = testCase;
      const problem = analyzeCaseProblem(course, testCase.problem);
      const misconceptions = await retrieveMisconceptions(course, problem, work);
      const review = await model.runChain(METHOD_REVIEW_CHAIN, { problem, work, misconceptions });
      return {
        ...scoreChallenge(testCase, review?.verdict === "wrong-method"),
        approvedWrongMethods: verdict === "wrong-method" && review?.verdict === "sound",
      };
    },
  });
