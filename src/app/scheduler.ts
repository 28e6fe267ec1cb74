import type { AppContext } from "./app-context.ts";

/** A job that the running application repeats every `intervalMs`. */
export interface PeriodicJob {
  name: string;
  intervalMs: number;
  /** `signal` aborts when the scheduler stops. */
  run(signal: AbortSignal): Promise<unknown>;
}

/**
 * Runs each job immediately, and again `intervalMs` after each completion. Returns a function that stops the scheduler.
 */
export function startScheduler(app: AppContext, jobs: PeriodicJob[]): () => void {
  const timers = new Map<PeriodicJob, NodeJS.Timeout>();
  const controller = new AbortController();
  async function runJob(job: PeriodicJob): Promise<void> {
    await app.backgroundTasks.trackTask(job.run(controller.signal), job.name);
    if (!controller.signal.aborted) timers.set(job, setTimeout(runJob, job.intervalMs, job).unref());
  }
  for (const job of jobs) void runJob(job);
  return () => {
    controller.abort();
    for (const timer of timers.values()) clearTimeout(timer);
  };
}
