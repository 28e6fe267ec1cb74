import type { Course } from "../../course/course.ts";
import { isGap, isSlip } from "../../course/error-types.ts";
import { defineDiagnosisChain } from "../../llm/diagnose.ts";
import type { Mark } from "../../marking/mark.ts";
import { markAttempt } from "../../marking/mark-attempt.ts";
import { retrieveMisconceptions } from "../../retrieval/misconception-search.ts";
import { analyzeCaseProblem } from "../analyze-case.ts";
import type { EvaluationCases } from "../cases.ts";
import { defineJob } from "../job.ts";

function scoreDiagnosis(
  expected: EvaluationCases["diagnose"][number],
  diagnosis: Pick<Mark, "errorType" | "misconception"> | undefined,
) {
  const { errorType = null, misconception = null } = diagnosis ?? {};
  const isExpectedMisconception = expected.misconceptions.includes(misconception ?? "");
  return {
    isCorrect: isGap(expected.errorType) ? isGap(errorType) : isSlip(errorType),
    rightErrorTypes: errorType === expected.errorType,
    rightMisconceptions: isExpectedMisconception,
    otherMisconceptions: misconception !== null && !isExpectedMisconception,
    slipsAsGaps: isSlip(expected.errorType) && isGap(errorType),
  };
}

export const createDiagnosisJob = (course: Course, cases: EvaluationCases["diagnose"]) =>
  defineJob({
    name: "diagnose",
    title: "gap told from slip",
    cases,
    counters: {
      rightErrorTypes: { label: "right error type" },
      rightMisconceptions: { label: "labelled misconception named" },
      otherMisconceptions: { label: "other misconception named" },
      slipsAsGaps: { label: "slips called gaps", maxShare: 0.15 },
    },
    minAccuracy: 0.75,
    estimatedTokensPerCase: 2000,
    weeklyCaseCount: 6,
    runBuiltIn: (testCase) =>
      scoreDiagnosis(testCase, markAttempt(course, analyzeCaseProblem(course, testCase.problem), testCase)),
    async runModel(model, testCase) {
      const problem = analyzeCaseProblem(course, testCase.problem);
      const diagnosis = await model.runChain(defineDiagnosisChain(course), {
        problem,
        submission: testCase,
        mark: markAttempt(course, problem, testCase),
        misconceptions: await retrieveMisconceptions(course, problem, testCase.work),
      });
      return scoreDiagnosis(testCase, diagnosis);
    },
  });
