// Finds the worker processes of a bot that a test started. Linux only.

import { existsSync, readFileSync } from "node:fs";

export const HAS_PROC_FILESYSTEM = process.platform === "linux";

export const listWorkerPids = ({ pid }: { pid: number }): number[] =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean).map(Number);

/** False for a zombie, which a container without an init process never reaps. */
export function isProcessRunning(pid: number): boolean {
  return existsSync(`/proc/${pid}`) && !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, "utf8"));
}

/**
 * Suspends the bot's workers until `resume` or disposal. Call it only between tasks: a worker that is suspended between
 * fork and exec blocks the bot's main thread, and one that is running a task may hold a lock on the store.
 */
export function suspendIdleWorkers(bot: { pid: number }): Disposable & { resume(): void } {
  const workerPids = listWorkerPids(bot);
  const signalWorkers = (signal: NodeJS.Signals) => {
    for (const pid of workerPids.filter(isProcessRunning)) process.kill(pid, signal);
  };
  const resume = () => signalWorkers("SIGCONT");
  signalWorkers("SIGSTOP");
  return { resume, [Symbol.dispose]: resume };
}
