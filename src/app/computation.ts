// Pure computations on a member's text, which usually take a millisecond but can take hundreds.

import type { Course } from "../course/course.ts";
import type { TaskResources, WorkerTask } from "../db/worker-task.ts";
import { runWithinWorkLimit } from "../math/work-meter.ts";
import { clearRegisteredCaches } from "../shared/memoize.ts";
import { runWithYield } from "../shared/time-slices.ts";
import type { StudentContext } from "./request-context.ts";

/** About 7 ms of CPU time once warm. No built-in template's solution needs as much. */
const MAX_INLINE_WORK = 20_000;

export interface Computation<Input, Result> extends WorkerTask<Input, Result> {
  compute(input: Input, course: Course): Result;
}

/** `moduleUrl` is the `import.meta.url` of the module that exports the result. `compute` must be pure and named. */
export function defineComputation<Input, Result>(
  moduleUrl: string,
  compute: (input: Input, course: Course) => Result,
): Computation<Input, Result> {
  async function load({ getCourse }: TaskResources) {
    const course = await getCourse();
    return async (input: Input) => {
      // An erasure clears only the main process's caches, so a worker retains no text.
      using cleanup = new DisposableStack();
      cleanup.defer(clearRegisteredCaches);
      return compute(input, course);
    };
  }
  return { moduleUrl, taskName: compute.name, lane: "marking", load, compute };
}

/**
 * Runs `computation` on the main thread, and starts it again in a worker if it exceeds `MAX_INLINE_WORK`. The result is
 * the same in both. Must not be called inside a write, which would hold the write lock while waiting for the worker.
 */
export async function runComputation<Input, Result>(
  { app, studentId }: Pick<StudentContext, "app" | "studentId">,
  computation: Computation<Input, Result>,
  input: Input,
): Promise<Result> {
  const completed = await runWithYield(() =>
    runWithinWorkLimit(MAX_INLINE_WORK, () => computation.compute(input, app.course)),
  );
  return completed ? completed.result : app.runWorkerTask(computation, input, studentId);
}
