// Starts a thread, and switches it between its problem, warm-ups and follow-up problems.

import { recordHelp } from "../../app/disclosure.ts";
import { getStudentKey, type RequestContext, requireOwnedProblemInstance } from "../../app/request-context.ts";
import type { ConceptId, TopicId } from "../../course/ids.ts";
import { resolveTopic } from "../../course/resolve-topic.ts";
import { type ProblemInstance, updateProblemInstance } from "../../db/problem-instances.ts";
import type { NewProblem } from "../../db/problems.ts";
import {
  createProblemInstance,
  drawProblem,
  generateLocalProblem,
  openProblemInstance,
  requireSolutionReleased,
  selectProblemSource,
  startWarmUp,
  submitQuestion,
} from "../practice/index.ts";
import { listSimilarSources } from "./hint-levels.ts";
import { addThread, findThread, type Thread } from "./queries.ts";
import { recordGiveUp, recordUnfinishedWork } from "./record-attempts.ts";
import { loadThreadSession, type ThreadSession, updateSessionThread } from "./session.ts";

const MAX_VARIANT_RETRIES = 8;

async function createAidedInstance(
  request: RequestContext,
  problem: NewProblem,
  topic: TopicId | null,
): Promise<ProblemInstance> {
  if (!problem.template)
    await request.classContext.modelCache.indexItems(request, [
      { id: problem.item, getQuestion: () => problem.question },
    ]);
  const instance = await createProblemInstance(request, { kind: "tutor", problem, topic });
  await recordHelp(request, "tutoring", instance);
  return instance;
}

async function prepareThreadInstance(
  request: RequestContext,
  question?: string,
  topicInput?: string | null,
): Promise<ProblemInstance> {
  if (question) {
    const questionInstance = await submitQuestion(request, question);
    const instance =
      questionInstance.parentId === null
        ? questionInstance
        : await requireOwnedProblemInstance(request, questionInstance.parentId);
    await recordHelp(request, "tutoring", instance);
    return instance;
  }
  const topic = topicInput ? resolveTopic(topicInput, request.classContext.topics) : undefined;
  const source = await selectProblemSource(request, topic);
  return createAidedInstance(request, await drawProblem(request, source), topic?.id ?? null);
}

async function switchThreadProblem(session: ThreadSession, instance: ProblemInstance): Promise<ThreadSession> {
  if (session.thread.state === "open") await recordUnfinishedWork(session);
  return updateSessionThread(session, { taskId: instance.id, warmUpId: null, state: "open" });
}

const isThreadActive = (thread: Thread | undefined): thread is Thread =>
  thread?.state === "open" || thread?.state === "idle";

/** Starts or resumes a thread. If `options.channelId` is one of the student's threads, reuses that thread. */
export async function startThread(
  request: RequestContext,
  options: { problem?: string; topic?: string; channelId: string },
): Promise<ThreadSession> {
  const { db } = request.app.store;
  const studentKey = getStudentKey(request);
  const resumeThread = async (thread: Thread) =>
    updateSessionThread(await loadThreadSession(request, thread), { state: "open" });
  const channelThread = await findThread(db, { ...studentKey, channelId: options.channelId });
  const latestThread = channelThread ?? (await findThread(db, studentKey));
  if (!options.problem && !options.topic && isThreadActive(latestThread)) return resumeThread(latestThread);

  const instance = await prepareThreadInstance(request, options.problem, options.topic);
  const instanceThread = await findThread(db, { ...studentKey, taskId: instance.id });
  if (instanceThread) return resumeThread(instanceThread);
  if (channelThread) return switchThreadProblem(await loadThreadSession(request, channelThread), instance);
  const row = { ...studentKey, taskId: instance.id, activeAt: request.app.now() };
  return { request, thread: await request.app.store.write(request, (db) => addThread(db, row)), instance, turns: [] };
}

/**
 * Switches the thread to a similar problem with a different question and key. Returns undefined if no source generates
 * one.
 */
async function switchToVariant(session: ThreadSession): Promise<ThreadSession | undefined> {
  const { request, instance } = session;
  for (const source of await listSimilarSources(session)) {
    for (let retryCount = 0; retryCount < MAX_VARIANT_RETRIES; retryCount++) {
      const problem = generateLocalProblem(request, source);
      if (problem.question !== instance.problem.question && problem.key !== instance.problem.key)
        return switchThreadProblem(session, await createAidedInstance(request, problem, instance.topic));
    }
  }
  return undefined;
}

/** Starts another problem on the same topic if the thread is "finished", and otherwise reopens the current one. */
export async function startNextThreadProblem(session: ThreadSession): Promise<ThreadSession> {
  const { request, thread, instance } = session;
  if (thread.state !== "finished") return updateSessionThread(session, { state: "open" });
  return switchThreadProblem(session, await prepareThreadInstance(request, undefined, instance.topic));
}

export async function startThreadWarmUp(
  initialSession: ThreadSession,
  concept: ConceptId | undefined,
): Promise<ThreadSession> {
  if (initialSession.thread.warmUpId !== null) return initialSession;
  // Record the work now, so that the gap is stored even if the student never returns from the warm-up.
  const session = await recordUnfinishedWork(initialSession);
  const { request, instance } = session;
  const exercise = await startWarmUp(
    request,
    instance,
    concept ?? instance.headsUp?.concept ?? instance.problem.concepts[0] ?? "",
  );
  await recordHelp(request, "tutoring", exercise);
  return updateSessionThread(session, { warmUpId: exercise.id, state: "open" });
}

export async function exitThreadWarmUp(session: ThreadSession): Promise<ThreadSession> {
  const { request, thread, instance } = session;
  if (thread.warmUpId === null) return session;
  if (instance.tries === 0)
    await request.app.store.write(request, (db) => updateProblemInstance(db, instance, { state: "skipped" }));
  await openProblemInstance(request, await requireOwnedProblemInstance(request, thread.taskId));
  return updateSessionThread(session, { warmUpId: null, state: "open" });
}

/** Records a give-up on the current instance, sets `solutionSeen`, and resolves to the session that follows. */
export async function giveUpThreadProblem(initialSession: ThreadSession): Promise<ThreadSession> {
  await requireSolutionReleased(initialSession.request, initialSession.instance);
  const recordedSession = await recordGiveUp(initialSession);
  const { request, thread } = recordedSession;
  const instance = await request.app.store.write(request, (db) =>
    updateProblemInstance(db, recordedSession.instance, { solutionSeen: true }),
  );
  if (thread.warmUpId !== null) return exitThreadWarmUp({ ...recordedSession, instance });
  const finishedSession = await updateSessionThread({ ...recordedSession, instance }, { state: "finished" });
  return (await switchToVariant(finishedSession)) ?? finishedSession;
}
