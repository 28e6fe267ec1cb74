import { setTimeout as sleep } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";
import type { AppContext } from "../../app/app-context.ts";
import { getSqliteFileBytes } from "../../db/location.ts";
import { listUnscrubbedErasures, SCRUB_TASK } from "../../db/scrub.ts";
import { BYTES_PER_MB } from "../../shared/bytes.ts";
import { HOUR_MS, MINUTE_MS } from "../../shared/time.ts";

/**
 * Cooldown as a multiple of a scrub's duration. A scrub blocks writes, so this bounds the fraction of time spent
 * scrubbing.
 */
const SCRUB_COOLDOWN_FACTOR = 20;
const MAX_SCRUB_COOLDOWN_MS = 5 * MINUTE_MS;

/** The scrub of a larger file blocks writes for seconds, so it waits until the store is idle. */
const MAX_IMMEDIATE_SCRUB_BYTES = 128 * BYTES_PER_MB;
const MIN_IDLE_MS = MINUTE_MS;
const MAX_SCRUB_DELAY_MS = 12 * HOUR_MS;

interface ScrubSchedule {
  runSerially: LimitFunction;
  /** The `performance.now()` time at which the next scrub may start. */
  cooldownEndMs: number;
  /** The store's `commitCount`, and when that value was first seen. */
  lastActivity?: { commitCount: number; at: number };
}

const scrubSchedules = new WeakMap<AppContext, ScrubSchedule>();

function isStoreIdle({ store: { commitCount }, now }: AppContext, schedule: ScrubSchedule): boolean {
  if (schedule.lastActivity?.commitCount !== commitCount) schedule.lastActivity = { commitCount, at: now() };
  return now() - schedule.lastActivity.at >= MIN_IDLE_MS;
}

/**
 * Removes the bytes of the erasures committed so far from the SQLite file, unless the file is large and in use. Queued
 * callers share one scrub.
 */
export async function scrubStoreIfPending(app: AppContext): Promise<void> {
  const { store } = app;
  if (store.engine !== "sqlite") return;
  const schedule = scrubSchedules.getOrInsertComputed(app, () => ({ runSerially: pLimit(1), cooldownEndMs: 0 }));
  await schedule.runSerially(async () => {
    const erasures = await listUnscrubbedErasures(store.db);
    if (erasures.length === 0) return;
    const isOverdue = erasures.some(({ erasedAt }) => app.now() - (erasedAt ?? 0) >= MAX_SCRUB_DELAY_MS);
    const isLarge = getSqliteFileBytes(store.location) > MAX_IMMEDIATE_SCRUB_BYTES;
    if (isLarge && !isOverdue && !isStoreIdle(app, schedule)) return;
    await sleep(Math.max(0, schedule.cooldownEndMs - performance.now()));
    const durationMs = await app.runWorkerTask(SCRUB_TASK, null);
    schedule.cooldownEndMs = performance.now() + Math.min(SCRUB_COOLDOWN_FACTOR * durationMs, MAX_SCRUB_COOLDOWN_MS);
  });
}
