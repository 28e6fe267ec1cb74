// Persistent queue of language model jobs. A job is saved with its target attempt or problem, and deleted on
// completion.

import type { AppContext } from "../../app/app-context.ts";
import { findBlockingHold } from "../../app/disclosure.ts";
import { findMeteredModel } from "../../app/model-budget.ts";
import type { StudentContext } from "../../app/request-context.ts";
import { findStudentContext } from "../../app/request-context.ts";
import { findAttempt } from "../../db/attempts.ts";
import { findProblemInstance } from "../../db/problem-instances.ts";
import { findProblem } from "../../db/problems.ts";
import { renderInstanceCard } from "./cards/instance-card.ts";
import { incrementJobFailures, type Job, listPendingJobs, removeJob } from "./job-queries.ts";
import { markWithLateKey, needsModelDiagnosis, saveModelDiagnosis } from "./model-diagnosis.ts";
import { addModelKey } from "./model-key.ts";
import { loadProblemView } from "./problem-view.ts";
import { getModelTags } from "./tag-problem.ts";

/** A job that fails this many times while the model is healthy is dropped, and the built-in result is retained. */
const MAX_JOB_FAILURES = 3;

/** Resolves to true if the job is complete, or false if it should be retried. */
type JobHandler = (context: StudentContext, job: Job) => Promise<boolean>;

const runTagJob: JobHandler = async (context, job) => {
  const { store } = context.app;
  const problem = await findProblem(store.db, job.classId, job.target);
  if (problem?.taggedBy !== "built-in") return true;
  const tags = await getModelTags(context, problem.question);
  if (!tags) return false;
  await context.classContext.rewriteHistory(context, (history) => history.retagProblems([problem.id], tags, "model"));
  return true;
};

const runSolveJob: JobHandler = async (context, job) => {
  const problem = await findProblem(context.app.store.db, job.classId, job.target);
  return !problem || (await addModelKey(context, problem)) !== undefined;
};

const runDiagnoseJob: JobHandler = async (context, job) => {
  const { app } = context;
  const attempt = await findAttempt(app.store.db, context, job.target);
  if (attempt?.markedBy !== "checker") return true;
  const updateCard = async () => {
    const instance = attempt.taskId !== null && (await findProblemInstance(app.store.db, context, attempt.taskId));
    if (instance && job.replyHandle)
      await app.updateReply(
        job.replyHandle,
        await renderInstanceCard(context, await loadProblemView(context, instance)),
      );
  };
  const markedAttempt = await markWithLateKey(context, attempt);
  if (markedAttempt !== attempt) await updateCard();
  if (!needsModelDiagnosis(markedAttempt)) return true;
  // The working and the note are part of the prompt, and may state another problem.
  for (const problem of [attempt.problem, { question: attempt.work }, { question: attempt.note }])
    if (await findBlockingHold(context, "model", problem)) return true;
  if (!(await saveModelDiagnosis(context, markedAttempt))) return false;
  await updateCard();
  return true;
};

const JOB_HANDLERS: Record<Job["kind"], JobHandler> = { tag: runTagJob, solve: runSolveJob, diagnose: runDiagnoseJob };

async function runJob(app: AppContext, job: Job): Promise<void> {
  const context = await findStudentContext(app, job);
  if (!context) return;
  // Over budget, drop the job and retain the built-in result: a backlog would consume the next day's budget too.
  const isComplete = !(await findMeteredModel(context)) || (await JOB_HANDLERS[job.kind](context, job));
  const model = app.models?.text;
  // Failures may indicate an outage, so drop a job at `MAX_JOB_FAILURES` only if the model passes a probe.
  const isPermanentFailure = async () =>
    job.failures + 1 >= MAX_JOB_FAILURES && model?.isUp() && !(await model.probeServer());
  if (isComplete || (await isPermanentFailure())) await app.store.write(context, (db) => removeJob(db, job));
  else if (model?.isUp()) await app.store.write(context, (db) => incrementJobFailures(db, job));
}

export async function startJob(app: AppContext, job: Job): Promise<void> {
  if (app.runningJobIds.has(job.id)) return;
  app.runningJobIds.add(job.id);
  await app.backgroundTasks.trackTask(runJob(app, job), `a ${job.kind} job`);
  app.runningJobIds.delete(job.id);
}

/** Runs the jobs left pending by a restart, timeout or outage, for the classes that satisfy `isClassServed`. */
export async function resumeJobs(app: AppContext, isClassServed: (classId: string) => boolean): Promise<void> {
  for (const job of await listPendingJobs(app.store.db)) {
    if (!app.models?.text?.isUp()) return;
    if (isClassServed(job.classId)) await startJob(app, job);
  }
}
