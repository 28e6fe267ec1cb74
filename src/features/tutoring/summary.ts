import { isGap } from "../../course/error-types.ts";
import type { ConceptId } from "../../course/ids.ts";
import { listProblemAttempts } from "../../db/attempts.ts";
import { findProblemInstance } from "../../db/problem-instances.ts";
import { MINUTE_MS } from "../../shared/time.ts";
import { isIncorrectLine } from "./classify-lines.ts";
import { recordUnfinishedWork } from "./record-attempts.ts";
import { listLineResults, type ThreadSession, updateSessionThread } from "./session.ts";

/** A thread with no activity for this long is summarized. */
export const THREAD_IDLE_TIMEOUT_MS = 15 * MINUTE_MS;

export interface ThreadSummary {
  concepts: ConceptId[];
  gaps: ConceptId[];
  validStepCount: number;
  incorrectStepCount: number;
}

/** Summarizes the concepts, gaps and steps of every instance in the thread. */
export async function summarizeThread({ request, thread, turns }: ThreadSession): Promise<ThreadSummary> {
  const { db } = request.app.store;
  const instanceIds = new Set([...turns.map(({ taskId }) => taskId), thread.taskId]);
  const instances = await Promise.all([...instanceIds].map((id) => findProblemInstance(db, request, id)));
  const problems = instances.flatMap((instance) => instance?.problem ?? []);
  const attempts = await listProblemAttempts(
    db,
    request.classId,
    problems.map(({ id }) => id),
  );
  const lineResults = listLineResults(turns);
  return {
    concepts: [...new Set(problems.flatMap(({ concepts }) => concepts))],
    gaps: [...new Set(attempts.flatMap(({ errorType, missing }) => (isGap(errorType) ? missing : [])))],
    validStepCount: lineResults.filter(({ kind }) => kind === "valid").length,
    incorrectStepCount: lineResults.filter(isIncorrectLine).length,
  };
}

/** Records unfinished work and sets the thread's `state`. A later step reopens the thread. */
export async function suspendThread(session: ThreadSession, state: "idle" | "ended"): Promise<ThreadSession> {
  if (session.thread.state === "finished") return session;
  return updateSessionThread(await recordUnfinishedWork(session), { state });
}
