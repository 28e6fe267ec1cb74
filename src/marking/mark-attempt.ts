import type { Course } from "../course/course.ts";
import type { Problem } from "../course/problem.ts";
import { compareAnswerToKey, parseAnswerWithoutKey } from "./answers/compare-answer.ts";
import { diagnoseFalseLine, diagnoseStuckAttempt, diagnoseWrongAnswer } from "./diagnosis/diagnose.ts";
import type { Mark, Submission } from "./mark.ts";
import { checkWorking, describeWrongLine } from "./working.ts";

const NO_ANSWER = /^\s*(?:none|nan|n\/a|-)?\s*$/i;

/** Marks the final answer against the key, checks the working, and names the cause of a wrong answer. */
export function markAttempt(
  course: Course,
  problem: Pick<Problem, "question"> & Partial<Problem>,
  submission: Submission,
): Mark {
  const { answer, work, note } = submission;
  const keyed = problem.key?.trim() ? { ...problem, key: problem.key } : undefined;
  const judged = keyed && compareAnswerToKey(keyed, answer);
  // A correct answer supplies any root that the working omits, and rejects any extraneous one.
  const isPartial = Boolean(judged && "same" in judged && judged.same);
  const working = work ? checkWorking(work, problem.question, { isPartial }) : { lines: [], wrongLine: null, sums: [] };
  const blank = {
    readAs: null,
    errorType: null,
    wrongLine: working.wrongLine,
    missing: [],
    misconception: null,
    feedback: null,
  };

  if (judged && "same" in judged && judged.same)
    return { ...blank, verdict: "correct", readAs: judged.shown, feedback: describeWrongLine(working) };
  if (note?.trim() && NO_ANSWER.test(answer)) {
    return { ...blank, verdict: "wrong", ...diagnoseStuckAttempt(course, problem.concepts ?? [], note) };
  }

  const result = judged ?? parseAnswerWithoutKey(answer);
  if (!keyed || !judged || "help" in judged) {
    // With no verdict there is no error type, but a false line can still be explained.
    const {
      misconception = null,
      candidates,
      feedback = describeWrongLine(working),
    } = diagnoseFalseLine(course, problem, working) ?? {};
    const unmarked = { ...blank, misconception, ...(candidates && { candidates }) };
    return "help" in result
      ? { ...unmarked, verdict: "unreadable", feedback: result.help }
      : { ...unmarked, verdict: "unchecked", readAs: result.shown, feedback };
  }
  return {
    ...blank,
    verdict: "wrong",
    readAs: judged.shown,
    ...diagnoseWrongAnswer(course, keyed, answer, judged, working),
  };
}
