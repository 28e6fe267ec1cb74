import { setTimeout as sleep } from "node:timers/promises";
import { defineIsolatedTask } from "../../src/db/worker-task.ts";

/** Allocates outside the V8 heap, in a loop that never yields. */
export const ALLOCATE_TASK = defineIsolatedTask(import.meta.url, "import", async function loadAllocator() {
  return async (megabyteCount: number) => Array.from({ length: megabyteCount }, () => Buffer.alloc(2 ** 20, 1)).length;
});

export const SLEEP_TASK = defineIsolatedTask(import.meta.url, "import", async function loadSleeper() {
  return (durationMs: number) => sleep(durationMs, "done");
});
