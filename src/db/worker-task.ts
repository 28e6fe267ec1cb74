// Work that is too slow or too untrusted for the main thread. app/workers/ runs it in child processes.

import type { Course } from "../course/course.ts";
import type { Store } from "./store.ts";
import type { Db } from "./tables.ts";

/** The pool runs a task of the "write" lane under the store's write lock. Callers never take that lock. */
export type StoreLane = "query" | "export" | "maintenance" | "write";
/** The processes of these lanes handle untrusted input, and are never told the store's location. */
export type IsolatedLane = "picture" | "formula" | "marking" | "upload" | "import";

export interface TaskResources {
  getCourse(): Promise<Course>;
  getDb(): Promise<Db>;
}

/**
 * A task's input and result must be structured-cloneable. A worker imports `moduleUrl` and finds the task among that
 * module's exports by `taskName`, so no registry has to import every feature.
 */
export interface WorkerTask<Input, Result> {
  moduleUrl: string;
  taskName: string;
  lane: StoreLane | IsolatedLane;
  /** Loads what the task needs, before its timeout starts and before the write lock is taken. */
  load(resources: TaskResources): Promise<(input: Input) => Promise<Result>>;
}

/** `moduleUrl` is the `import.meta.url` of the module that exports the task. `run` must be a named function. */
export function defineStoreTask<Input, Result>(
  moduleUrl: string,
  lane: StoreLane,
  run: (db: Db, input: Input, getCourse: TaskResources["getCourse"]) => Promise<Result>,
): WorkerTask<Input, Result> {
  async function load({ getCourse, getDb }: TaskResources) {
    const db = await getDb();
    return (input: Input) => run(db, input, getCourse);
  }
  return { moduleUrl, taskName: run.name, lane, load };
}

/** `load` must be a named function. It imports the task's code, which the main thread therefore never loads. */
export function defineIsolatedTask<Input, Result>(
  moduleUrl: string,
  lane: IsolatedLane,
  load: (resources: Pick<TaskResources, "getCourse">) => Promise<(input: Input) => Promise<Result>>,
): WorkerTask<Input, Result> {
  return { moduleUrl, taskName: load.name, lane, load };
}

/** `memberId` is who requested the task. A member runs one task at a time in each lane. */
export type RunWorkerTask = <Input, Result>(
  task: WorkerTask<Input, Result>,
  input: Input,
  memberId?: string,
) => Promise<Result>;

/** The task exceeded its lane's timeout or memory limit, or aborted its process. */
export class WorkerLimitError extends Error {
  override name = "WorkerLimitError";
}

/** The task did not start, because its lane had no free worker within the queue timeout. */
export class WorkerBusyError extends Error {
  override name = "WorkerBusyError";
}

/** Runs tasks on the calling thread and without limits, for an in-memory store, which a worker cannot open. */
export const createInlineTaskRunner =
  (course: Course, store: Store): RunWorkerTask =>
  async (task, input) => {
    const runTask = await task.load({ getCourse: async () => course, getDb: async () => store.db });
    return task.lane === "write" ? store.runWithWriteLock(() => runTask(input)) : runTask(input);
  };
