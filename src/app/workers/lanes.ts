import type { IsolatedLane, StoreLane } from "../../db/worker-task.ts";
import { HOUR_MS, MINUTE_MS } from "../../shared/time.ts";

/** A lane has its own processes and queue, so that a short task never waits for a long one. */
export interface LaneConfig {
  maxWorkerCount: number;
  /** How many started workers are kept when the lane is idle. */
  minWorkerCount: number;
  timeoutMs: number;
  queueTimeoutMs: number;
  /** A worker exits after this idle time, releasing its memory. */
  idleTimeoutMs: number;
  /** Bounds the resident set, which includes native memory. */
  memoryLimitMb: number;
}

const IDLE_TIMEOUT_MS = 30_000;
/** A student would wait up to a second for a new worker, so one that they have needed is kept for longer. */
const STUDENT_IDLE_TIMEOUT_MS = 10 * MINUTE_MS;

/** A card is waiting, and can be sent without its picture. */
const RENDERING_LANE = {
  maxWorkerCount: 2,
  minWorkerCount: 1,
  queueTimeoutMs: 10_000,
  idleTimeoutMs: STUDENT_IDLE_TIMEOUT_MS,
  memoryLimitMb: 384,
};
/** Discord accepts a reply for 15 minutes. */
const REQUEST_LANE = {
  maxWorkerCount: 2,
  minWorkerCount: 0,
  queueTimeoutMs: 5 * MINUTE_MS,
  idleTimeoutMs: IDLE_TIMEOUT_MS,
};
/** These tasks grow with the store, not with one input, so their limits only stop a runaway. */
const WHOLE_STORE_LANE = {
  minWorkerCount: 0,
  timeoutMs: HOUR_MS,
  queueTimeoutMs: 6 * HOUR_MS,
  idleTimeoutMs: IDLE_TIMEOUT_MS,
  memoryLimitMb: 4096,
};

export const ISOLATED_LANES: Record<IsolatedLane, LaneConfig> = {
  picture: { ...RENDERING_LANE, timeoutMs: 10_000 },
  formula: { ...RENDERING_LANE, timeoutMs: 2000 },
  // Step budgets bound each task to under a second, so that a mark never depends on this timeout.
  marking: { ...REQUEST_LANE, timeoutMs: MINUTE_MS, idleTimeoutMs: STUDENT_IDLE_TIMEOUT_MS, memoryLimitMb: 512 },
  upload: { ...REQUEST_LANE, timeoutMs: 3000, memoryLimitMb: 512 },
  import: { ...REQUEST_LANE, timeoutMs: 8 * MINUTE_MS, memoryLimitMb: 1024 },
};

export const STORE_LANES: Record<StoreLane, LaneConfig> = {
  query: { ...REQUEST_LANE, timeoutMs: 2 * MINUTE_MS, memoryLimitMb: 1024 },
  export: { ...REQUEST_LANE, timeoutMs: 8 * MINUTE_MS, memoryLimitMb: 1024 },
  maintenance: { ...WHOLE_STORE_LANE, maxWorkerCount: 2 },
  write: { ...WHOLE_STORE_LANE, maxWorkerCount: 1 },
};
