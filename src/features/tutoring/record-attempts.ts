// Records a thread's work as ordinary attempts, for history, heads-ups and reports.

import { markSubmission } from "../../app/mark-submission.ts";
import { isGap } from "../../course/error-types.ts";
import { addAttempts } from "../../db/attempts.ts";
import type { Mark, Submission } from "../../marking/mark.ts";
import { extractNumericValues } from "../../marking/prose/numeric-mentions.ts";
import { includesCloseValue } from "../../math/numbers/floats.ts";
import { truncateText } from "../../shared/text.ts";
import { applyStudentHistory, buildAttempt, MAX_ANSWER_LENGTH, saveAttempt } from "../practice/index.ts";
import { type LineCheckResult, removeUnmarkedAttempt } from "./queries.ts";
import { listCurrentSteps, type ThreadSession } from "./session.ts";

const UNCHECKED_MARK: Mark = {
  verdict: "unchecked",
  readAs: null,
  errorType: null,
  wrongLine: null,
  missing: [],
  misconception: null,
  feedback: null,
};

const joinStepLines = (steps: LineCheckResult[]) => steps.map(({ line }) => line).join("\n");
const findFirstFalseLineNumber = (steps: LineCheckResult[]) =>
  steps.findIndex(({ kind }) => kind === "false") + 1 || null;
const getUnfinishedOrigin = ({ instance }: ThreadSession) => `unfinished:${instance.id}`;

async function saveThreadAttempt(session: ThreadSession, submission: Submission, mark: Mark): Promise<ThreadSession> {
  const { request, instance } = session;
  await request.app.store.write(request, (db) =>
    removeUnmarkedAttempt(db, request.classId, getUnfinishedOrigin(session)),
  );
  // An empty `replyHandle` stops a later diagnosis job from replacing the thread's card with a practice card.
  const threadRequest = { ...request, originId: `thread:${instance.id}:${instance.tries + 1}`, replyHandle: "" };
  return { ...session, instance: (await saveAttempt(threadRequest, instance, submission, mark)).instance };
}

/** True if `laterSteps` use every value of `result`, so that an apparent misconception was an intermediate step. */
function isResultUsedLater({ result = "" }: LineCheckResult, laterSteps: LineCheckResult[]): boolean {
  const usedValues = laterSteps
    .filter(({ line }) => line.includes("="))
    .flatMap(({ line }) => extractNumericValues(line.split("=")[0] ?? ""));
  return extractNumericValues(result).every((value) => includesCloseValue(value, usedValues));
}

/** Records the first misconception step as the student's first attempt, even if the problem is later solved. */
async function recordMisconception(session: ThreadSession, isSolved: boolean): Promise<ThreadSession> {
  const steps = listCurrentSteps(session);
  const stepIndex = steps.findIndex((step, index) =>
    step.kind === "false"
      ? step.known !== undefined && isGap(step.known.type)
      : step.kind === "misconception" && !(isSolved && isResultUsedLater(step, steps.slice(index + 1))),
  );
  const { kind, known, candidates, line = "", result = "" } = steps[stepIndex] ?? {};
  // One side of an equation is no answer by itself.
  const answer = /\p{L}/u.test(result) && kind === "false" ? truncateText(line, MAX_ANSWER_LENGTH) : result;
  if (!known || session.instance.tries > 0) return session;
  const { type: errorType, missing, misconception = null, feedback } = known;
  const wrongLine = kind === "false" ? stepIndex + 1 : null;
  const mark = await applyStudentHistory(session.request, session.instance.problem, {
    ...UNCHECKED_MARK,
    verdict: "wrong",
    wrongLine,
    errorType,
    missing,
    misconception,
    candidates,
    feedback,
  });
  return saveThreadAttempt(session, { answer, work: joinStepLines(steps.slice(0, stepIndex + 1)) }, mark);
}

/** Marks the final `answer`. A wrong answer is stored only as the first attempt, so retries are unlimited. */
export async function recordThreadAnswer(
  initialSession: ThreadSession,
  answer: string,
): Promise<{ session: ThreadSession; mark: Mark }> {
  const steps = listCurrentSteps(initialSession);
  const { problem } = initialSession.instance;
  // Exclude lines already flagged as incorrect: they were addressed, and do not explain `answer`.
  const acceptedSteps = steps.filter(({ kind }) => kind !== "false" && kind !== "misconception");
  const checkerMark = await markSubmission(initialSession.request, problem, {
    answer,
    work: joinStepLines(acceptedSteps),
  });
  if (checkerMark.verdict === "unreadable") return { session: initialSession, mark: checkerMark };

  const mark = {
    ...(await applyStudentHistory(initialSession.request, problem, checkerMark)),
    wrongLine: checkerMark.verdict === "correct" ? null : findFirstFalseLineNumber(steps),
  };
  const session = await recordMisconception(initialSession, mark.verdict === "correct");
  if (mark.verdict === "wrong" && session.instance.tries > 0) return { session, mark };
  return { session: await saveThreadAttempt(session, { answer, work: joinStepLines(steps) }, mark), mark };
}

export async function recordGiveUp(initialSession: ThreadSession): Promise<ThreadSession> {
  const session = await recordMisconception(initialSession, false);
  const { problem, tries } = session.instance;
  if (tries > 0) return session;
  const steps = listCurrentSteps(session);
  const submission = { answer: "", work: joinStepLines(steps), note: "Gave up in a tutoring thread." };
  const mark = problem.key
    ? await markSubmission(session.request, problem, submission)
    : { ...UNCHECKED_MARK, wrongLine: findFirstFalseLineNumber(steps) };
  return saveThreadAttempt(session, submission, mark);
}

/** Stores work with no final answer as an unmarked attempt, which is replaced if the student later finishes. */
export async function recordUnfinishedWork(initialSession: ThreadSession): Promise<ThreadSession> {
  const session = await recordMisconception(initialSession, false);
  const { request, instance } = session;
  const steps = listCurrentSteps(session);
  if (instance.tries > 0 || steps.length === 0) return session;
  const originId = getUnfinishedOrigin(session);
  const submission = { answer: "", work: joinStepLines(steps), note: "Left unfinished in a tutoring thread." };
  const attempt = await buildAttempt({ ...request, originId }, instance, submission, {
    ...UNCHECKED_MARK,
    wrongLine: findFirstFalseLineNumber(steps),
  });
  await request.app.store.write(request, async (db) => {
    await removeUnmarkedAttempt(db, request.classId, originId);
    await addAttempts(db, [attempt]);
  });
  return session;
}
