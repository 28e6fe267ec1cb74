// Loops that yield to the event loop. For work that needs in-memory state, and so cannot run in a worker.

import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";

const TIME_SLICE_MS = 2;
/** Members wait on these operations. With a short slice, a backlog of them would be overtaken by every newer request. */
const QUEUE_TIME_SLICE_MS = 10;
/** Shared by all loops, so that consecutive short loops also yield. */
let sliceStartTime = -Infinity;
const runSerially = pLimit(1);

const isSliceExpired = (durationMs = TIME_SLICE_MS) => performance.now() >= sliceStartTime + durationMs;

async function startNextSlice(): Promise<void> {
  await setImmediate();
  sliceStartTime = performance.now();
}

/** Runs `operation` in a time slice, so that calls that become ready together do not add up to one long block. */
export const runWithYield = <T>(operation: () => T): Promise<T> =>
  runSerially(async () => {
    if (isSliceExpired(QUEUE_TIME_SLICE_MS)) await startNextSlice();
    return operation();
  });

/** Iterates over `items`, yielding to the event loop between two items every TIME_SLICE_MS. */
export async function* iterateWithYield<T>(items: Iterable<T>): AsyncGenerator<T> {
  let index = 0;
  for (const item of items) {
    if (index++ > 0 && isSliceExpired()) await startNextSlice();
    yield item;
  }
}

export const mapWithYield = <T, R>(items: Iterable<T>, mapItem: (item: T) => R): Promise<R[]> =>
  Array.fromAsync(iterateWithYield(items), (item) => mapItem(item));

export async function filterWithYield<T>(items: Iterable<T>, isIncluded: (item: T) => boolean): Promise<T[]> {
  const includedItems: T[] = [];
  for await (const item of iterateWithYield(items)) if (isIncluded(item)) includedItems.push(item);
  return includedItems;
}
