import { expect, test } from "vitest";
import { WorkerPool } from "../../src/app/workers/worker-pool.ts";
import { IN_MEMORY_FILE } from "../../src/db/sqlite.ts";
import { Store } from "../../src/db/store.ts";
import { HOUR_MS } from "../../src/shared/time.ts";
import { course } from "../support/course.ts";
import { ALLOCATE_TASK, SLEEP_TASK } from "../support/worker-tasks.ts";

test("native memory counts towards the limit, and the killed worker is replaced", async () => {
  await using store = await Store.connect({ file: IN_MEMORY_FILE });
  await using pool = new WorkerPool(course, store);
  const task = { ...ALLOCATE_TASK, lane: "picture" };
  await expect(pool.runWorkerTask(task, 1500)).rejects.toThrow("exited with SIGKILL. Its memory limit is 384 MB");
  expect(await pool.runWorkerTask(task, 10)).toBe(10);
});

test("one member cannot fill a lane, a full lane delays no other, and closing ends every task", async () => {
  await using store = await Store.connect({ file: IN_MEMORY_FILE });
  const pool = new WorkerPool(course, store);
  const longTasks = [1, 2, 3].map(() => pool.runWorkerTask(SLEEP_TASK, HOUR_MS, "ann").catch(() => "ended"));
  expect(await pool.runWorkerTask(SLEEP_TASK, 0, "bob")).toBe("done");
  longTasks.push(pool.runWorkerTask(SLEEP_TASK, HOUR_MS, "bob").catch(() => "ended"));
  expect(await pool.runWorkerTask({ ...SLEEP_TASK, lane: "upload" }, 0, "ann")).toBe("done");
  await pool[Symbol.asyncDispose]();
  expect(await Promise.all(longTasks)).toEqual(["ended", "ended", "ended", "ended"]);
});
