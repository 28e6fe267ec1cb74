import type { Course } from "../course/course.ts";
import type { ConceptId, MisconceptionId } from "../course/ids.ts";
import { DAY_MS } from "../shared/time.ts";
import type { PastAttempt } from "./attempt-log.ts";
import type { Item } from "./evidence.ts";
import { computeMisconceptionStates, isMisconceptionGap, SUCCESSES_TO_CLOSE } from "./misconception-state.ts";

/** The delay before each review of a gap. Passing a review advances to the next interval. */
const REVIEW_INTERVALS_MS = [1, 3, 7, 21].map((days) => days * DAY_MS);
/** A review is due this much early, so that practice at a slightly earlier time of day still counts. */
const GRACE_PERIOD_MS = DAY_MS / 4;

/** A student's misconception, or their latest other gap in one concept, with its review status. */
export interface Gap {
  concept: ConceptId;
  misconception?: MisconceptionId;
  /** The id of the latest attempt that showed the gap. */
  attempt: number;
  /** The item on which the gap occurred. */
  item: Item;
  closed: boolean;
  /** The id of the attempt that closed it. */
  closedBy?: number;
  /** Time of the next review in Unix milliseconds, or null once every review has been passed. */
  dueAt: number | null;
}

interface ReviewSchedule {
  gap: Omit<Gap, "closed" | "dueAt">;
  successCount: number;
  passedReviewCount: number;
  /** Unix time in milliseconds; 0 for an undated attempt. */
  intervalStart: number;
}

const createSchedule = (
  { attempt, item, at }: PastAttempt,
  concept: ConceptId,
  misconception?: MisconceptionId,
): ReviewSchedule => ({
  gap: { concept, misconception, attempt, item },
  successCount: 0,
  passedReviewCount: 0,
  intervalStart: at ?? 0,
});

function computeDueAt({ passedReviewCount, intervalStart }: ReviewSchedule): number | null {
  const intervalMs = REVIEW_INTERVALS_MS[passedReviewCount];
  return intervalMs === undefined ? null : intervalStart + intervalMs - GRACE_PERIOD_MS;
}

function applyReview(schedule: ReviewSchedule | undefined, { attempt, correct, aided, at }: PastAttempt): void {
  if (!schedule) return;
  const passed = correct && !aided;
  if (passed && ++schedule.successCount === SUCCESSES_TO_CLOSE) schedule.gap.closedBy = attempt;
  if (at === null || at < (computeDueAt(schedule) ?? Infinity)) return;
  // A failed or aided review repeats after the same interval.
  if (passed) schedule.passedReviewCount++;
  schedule.intervalStart = at;
}

/**
 * Returns a student's gaps, sorted by ascending `dueAt`. Only a problem that holds its trap reviews or closes a
 * misconception. `attempts` must be oldest first.
 */
export function computeGaps(course: Course, attempts: readonly PastAttempt[]): Gap[] {
  const gapStates = computeMisconceptionStates(course, attempts).values().filter(isMisconceptionGap);
  const statesByLastAttempt = Map.groupBy(gapStates, (state) => state.attempts.at(-1));
  const conceptSchedules = new Map<ConceptId, ReviewSchedule>();
  const trapSchedules = new Map<MisconceptionId, ReviewSchedule>();
  for (const pastAttempt of attempts) {
    const { item, missing, candidates, heldTraps } = pastAttempt;
    if (candidates.length === 0)
      for (const concept of missing) conceptSchedules.set(concept, createSchedule(pastAttempt, concept));
    else
      for (const { id, concept } of statesByLastAttempt.get(pastAttempt) ?? [])
        trapSchedules.set(id, createSchedule(pastAttempt, concept, id));
    for (const concept of item.concepts) applyReview(conceptSchedules.get(concept), pastAttempt);
    for (const id of heldTraps) applyReview(trapSchedules.get(id), pastAttempt);
  }
  return [...trapSchedules.values(), ...conceptSchedules.values()]
    .map((schedule) => ({
      ...schedule.gap,
      closed: schedule.successCount >= SUCCESSES_TO_CLOSE,
      dueAt: computeDueAt(schedule),
    }))
    .sort((a, b) => (a.dueAt ?? Number.MAX_VALUE) - (b.dueAt ?? Number.MAX_VALUE));
}

export const isDue = (gap: Gap, now: number): boolean => gap.dueAt !== null && gap.dueAt <= now;
