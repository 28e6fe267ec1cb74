import type { Problem } from "../course/problem.ts";
import type { Mark, Submission } from "../marking/mark.ts";
import { markAttempt } from "../marking/mark-attempt.ts";
import { defineComputation, runComputation } from "./computation.ts";
import type { StudentContext } from "./request-context.ts";

type MarkableProblem = Pick<Problem, "question"> & Partial<Problem>;

export const MARK_COMPUTATION = defineComputation(
  import.meta.url,
  function computeMark({ problem, submission }: { problem: MarkableProblem; submission: Submission }, course) {
    return markAttempt(course, problem, submission);
  },
);

/** Like `markAttempt`, but never blocks the event loop for long. See `runComputation`. */
export const markSubmission = (
  context: StudentContext,
  problem: MarkableProblem,
  { answer, work, note }: Submission,
): Promise<Mark> => runComputation(context, MARK_COMPUTATION, { problem, submission: { answer, work, note } });
