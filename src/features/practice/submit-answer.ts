import { hasReceivedHelp } from "../../app/disclosure.ts";
import { markSubmission } from "../../app/mark-submission.ts";
import { isModelEnabled } from "../../app/model-budget.ts";
import { getStudentKey, type RequestContext } from "../../app/request-context.ts";
import { type Attempt, addAttempts, listProblemAttempts, type NewAttempt } from "../../db/attempts.ts";
import { appendToLog, extractEvidence } from "../../db/log.ts";
import { type AnswerDraft, type ProblemInstance, updateProblemInstance } from "../../db/problem-instances.ts";
import type { Mark, Submission } from "../../marking/mark.ts";
import { UserError } from "../../shared/user-error.ts";
import type { Evidence } from "../../tracing/evidence.ts";
import { findAssignmentPolicy, findRejectionReason } from "./assignment-policy.ts";
import { addJob } from "./job-queries.ts";
import { DEFAULT_GIVE_UP_NOTE, needsModelDiagnosis } from "./model-diagnosis.ts";
import { startJob } from "./model-jobs.ts";
import { canRetry, loadProblemView, type ProblemView } from "./problem-view.ts";
import { applyStudentHistory } from "./student-history.ts";

const UNREADABLE_ANSWER_MESSAGE = "I couldn't read that as an answer.";

/** An assignment instance with a worked `example` also counts as a warm-up. */
const isWarmUp = ({ kind, example }: ProblemInstance) => kind === "warm-up" || example !== null;

export async function buildAttempt(
  request: RequestContext,
  instance: ProblemInstance,
  { answer, work = "", note = "" }: Submission,
  mark: Mark,
): Promise<NewAttempt> {
  const { verdict, ...diagnosis } = mark;
  return {
    ...getStudentKey(request),
    ...diagnosis,
    problem: instance.problem,
    taskId: instance.id,
    origin: request.originId,
    at: request.app.now(),
    try: instance.tries + 1,
    aided: isWarmUp(instance) || (await hasReceivedHelp(request, instance)),
    answer,
    work,
    note,
    correct: verdict === "unchecked" ? null : verdict === "correct",
    step: null,
    markedBy: "checker",
  };
}

function buildEvidence(instance: ProblemInstance, attempt: Attempt): Evidence[] {
  const evidence = extractEvidence(attempt, instance);
  if (isWarmUp(instance) && instance.topic && attempt.correct && attempt.try === 1) {
    evidence.push({ kind: "warm-up-passed", student: instance.studentId, concept: instance.topic });
  }
  return evidence;
}

/** Stores `draft` on `instance` without recording an attempt, so that the student need not retype it. */
export async function saveAnswerDraft(
  request: RequestContext,
  instance: ProblemInstance,
  draft: AnswerDraft,
): Promise<ProblemView> {
  return loadProblemView(
    request,
    await request.app.store.write(request, (db) => updateProblemInstance(db, instance, { draft })),
  );
}

/** Marks `submission` and saves the attempt before any reply is sent. Idempotent for a repeated submission. */
export async function submitAnswer(
  request: RequestContext,
  instance: ProblemInstance,
  submission: Submission,
): Promise<ProblemView> {
  const { app, classId } = request;
  const { answer, work = "" } = submission;
  if (instance.tries > 0) {
    const previousAttempts = await listProblemAttempts(app.store.db, classId, [instance.problem.id]);
    const lastAttempt = previousAttempts.at(-1);
    const isRedelivery = previousAttempts.some((attempt) => attempt.origin === request.originId);
    if (isRedelivery || (lastAttempt?.answer === answer && lastAttempt.work === work))
      return loadProblemView(request, instance);
    if (!lastAttempt || !canRetry(instance, lastAttempt)) {
      throw new UserError("That problem is finished, so this answer was not counted. /practice gives you another.");
    }
  }

  const refusal = findRejectionReason(await findAssignmentPolicy(request, instance), submission);
  if (refusal) return saveAnswerDraft(request, instance, { answer, work, refusal });

  const mark = await markSubmission(request, instance.problem, submission);
  if (mark.verdict === "unreadable")
    return saveAnswerDraft(request, instance, { answer, work, refusal: mark.feedback ?? UNREADABLE_ANSWER_MESSAGE });

  return saveAttempt(request, instance, submission, await applyStudentHistory(request, instance.problem, mark));
}

/** Saves `submission` and its `mark` as the next attempt on `instance`. */
export async function saveAttempt(
  request: RequestContext,
  instance: ProblemInstance,
  submission: Submission,
  mark: Mark,
): Promise<ProblemView> {
  const { app, classId } = request;
  const newAttempt = await buildAttempt(request, instance, submission, mark);
  const saved = await app.store.write(request, async (db) => {
    const [attempt] = await addAttempts(db, [newAttempt]);
    if (!attempt) return { instance };
    await appendToLog(db, classId, buildEvidence(instance, attempt));
    const job =
      isModelEnabled(request) && (attempt.correct === null || needsModelDiagnosis(attempt))
        ? await addJob(db, {
            ...getStudentKey(request),
            kind: "diagnose",
            target: attempt.id,
            replyHandle: request.replyHandle,
          })
        : undefined;
    return {
      attempt,
      job,
      instance: await updateProblemInstance(db, instance, { state: "done", tries: attempt.try, draft: null }),
    };
  });
  const view = await loadProblemView(request, saved.instance, saved.attempt);
  if (saved.job) void startJob(app, saved.job);
  return view;
}

/** Submits an empty answer with `note`, to record that the student is stuck. */
export function submitGiveUp(request: RequestContext, instance: ProblemInstance, note: string): Promise<ProblemView> {
  return submitAnswer(request, instance, {
    answer: "",
    work: instance.draft?.work,
    note: note.trim() || DEFAULT_GIVE_UP_NOTE,
  });
}
