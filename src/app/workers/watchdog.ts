// A thread of each worker process, so that it runs even while the task is in an endless loop or in native code.

import { workerData } from "node:worker_threads";

const POLL_INTERVAL_MS = 25;
const { parentPid, memoryLimitBytes } = workerData as { parentPid: number; memoryLimitBytes: number };

setInterval(() => {
  if (process.ppid !== parentPid || process.memoryUsage.rss() > memoryLimitBytes) process.kill(process.pid, "SIGKILL");
}, POLL_INTERVAL_MS);
