import type { AppContext } from "../../app/app-context.ts";
import type { RequestContext } from "../../app/request-context.ts";
import {
  createOwnershipError,
  findStudentContext,
  findStudentCurriculum,
  requireOwnedProblemInstance,
} from "../../app/request-context.ts";
import type { ProblemInstance } from "../../db/problem-instances.ts";
import { findStudent } from "../../db/students.ts";
import { findThread, type LineCheckResult, listThreadTurns, type Thread, type Turn, updateThread } from "./queries.ts";

/** A thread with its current problem instance and turns, loaded from the store for one turn. */
export interface ThreadSession {
  request: RequestContext;
  thread: Thread;
  /** The current instance: the thread's problem, or its warm-up exercise. */
  instance: ProblemInstance;
  /** Every turn in the thread, across all instances. */
  turns: Turn[];
}

export async function loadThreadSession(request: RequestContext, thread: Thread): Promise<ThreadSession> {
  const instance = await requireOwnedProblemInstance(request, thread.warmUpId ?? thread.taskId);
  return { request, thread, instance, turns: await listThreadTurns(request.app.store.db, thread) };
}

/** Loads the session of thread `id`. Throws a UserError unless the thread belongs to this student. */
export async function requireOwnedSession(request: RequestContext, id: number): Promise<ThreadSession> {
  const { app, classId, studentId } = request;
  const thread = await findThread(app.store.db, { classId, studentId, id });
  if (!thread) throw createOwnershipError();
  return loadThreadSession(request, thread);
}

/** Loads the session of the student's thread whose current problem or warm-up is the instance `taskId`. */
export async function findInstanceSession(request: RequestContext, taskId: number): Promise<ThreadSession | undefined> {
  const { app, classId, studentId } = request;
  const thread =
    (await findThread(app.store.db, { classId, studentId, warmUpId: taskId })) ??
    (await findThread(app.store.db, { classId, studentId, taskId }));
  return thread && (thread.warmUpId ?? thread.taskId) === taskId ? loadThreadSession(request, thread) : undefined;
}

/**
 * Creates a request context from the roster entry of the owner of `thread`, because a message does not carry its
 * author's permissions.
 */
export async function createThreadOwnerRequest(
  app: AppContext,
  thread: Thread,
  originId: string,
): Promise<RequestContext | undefined> {
  const context = await findStudentContext(app, thread);
  const student = await findStudent(app.store.db, thread);
  if (!context || !student) return undefined;
  const member = { ...student, classId: thread.classId, managesServer: false };
  return {
    ...context,
    member,
    student,
    curriculum: findStudentCurriculum(context, student),
    originId,
    replyHandle: "",
  };
}

/** Applies `changes` to the thread and updates its `activeAt`. */
export async function updateSessionThread(session: ThreadSession, changes: Partial<Thread>): Promise<ThreadSession> {
  const { request } = session;
  const activeAt = request.app.now();
  const thread = await request.app.store.write(request, (db) =>
    updateThread(db, session.thread, { activeAt, ...changes }),
  );
  const taskId = thread.warmUpId ?? thread.taskId;
  return {
    ...session,
    thread,
    instance: taskId === session.instance.id ? session.instance : await requireOwnedProblemInstance(request, taskId),
  };
}

export const listCurrentTurns = ({ turns, instance }: ThreadSession): Turn[] =>
  turns.filter(({ taskId }) => taskId === instance.id);

export const listLineResults = (turns: Turn[]): LineCheckResult[] => turns.flatMap((turn) => turn.findings);

/** Lists the line results for the current instance, excluding "chat" lines. */
export const listCurrentSteps = (session: ThreadSession): LineCheckResult[] =>
  listLineResults(listCurrentTurns(session)).filter(({ kind }) => kind !== "chat");
