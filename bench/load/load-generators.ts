// Closed-loop and open-loop load generators.
import { setTimeout as sleep } from "node:timers/promises";
import type { TestMember } from "../../test/support/fake-discord.ts";

export interface VirtualUser {
  member: TestMember;
  runStep(): Promise<string>;
}

/** Keeps `concurrency` interactions in flight for `seconds`. Resolves to the number completed. */
export async function runClosedLoop(
  users: readonly VirtualUser[],
  seconds: number,
  concurrency: number,
): Promise<number> {
  const idleUsers = [...users];
  const startTime = performance.now();
  let completedCount = 0;
  async function runWorker(): Promise<void> {
    while (performance.now() - startTime < seconds * 1000) {
      const user = idleUsers.shift();
      if (!user) return;
      await user.runStep();
      idleUsers.push(user);
      completedCount++;
    }
  }
  await Promise.all(Array.from({ length: concurrency }, runWorker));
  return completedCount;
}

/**
 * Sends `ratePerSecond` interactions per second regardless of latency. Resolves to acknowledgement latencies in ms, by
 * interaction kind. A thread message has no acknowledgement, so its reply is timed. If every user has an
 * interaction in flight, the wait for one counts as latency.
 */
export async function runOpenLoop(
  users: readonly VirtualUser[],
  ratePerSecond: number,
  seconds: number,
): Promise<Map<string, number[]>> {
  const idleUsers = [...users];
  const latenciesByKind = new Map<string, number[]>();
  const inFlight = new Set<Promise<unknown>>();
  const startTime = performance.now();
  for (let sentCount = 0; sentCount < ratePerSecond * seconds; sentCount++) {
    const delayMs = startTime + (sentCount * 1000) / ratePerSecond - performance.now();
    if (delayMs > 1) await sleep(delayMs);
    const dueAt = performance.now();
    if (idleUsers.length === 0) await Promise.race(inFlight);
    const user = idleUsers.shift() as VirtualUser;
    const [previousInteraction, sentAt] = [user.member.lastInteraction, performance.now()];
    const step = user.runStep().then((kind) => {
      const { lastInteraction } = user.member;
      const acknowledgement = lastInteraction === previousInteraction ? undefined : lastInteraction?.acknowledged;
      latenciesByKind
        .getOrInsert(kind, [])
        .push(sentAt - dueAt + (acknowledgement?.afterMs ?? performance.now() - sentAt));
      idleUsers.push(user);
      inFlight.delete(step);
    });
    inFlight.add(step);
  }
  await Promise.all(inFlight);
  return latenciesByKind;
}
