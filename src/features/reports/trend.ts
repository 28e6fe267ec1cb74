import type { ConceptId } from "../../course/ids.ts";
import { DAY_MS, getStartOfWeek } from "../../shared/time.ts";
import type { PastAttempt } from "../../tracing/attempt-log.ts";
import { getClassLocalTime, type ReportScope } from "./scope.ts";
import { addAttempt, addTally, createTally, getOrCreateTally, type Tally } from "./tally.ts";

const WEEK_MS = 7 * DAY_MS;
const MAX_TREND_WEEKS = 6;
/** Fewer undated attempts by one student are probably the questions of one test, whose order shows no trend. */
const MIN_UNDATED_SEQUENCE_LENGTH = 30;
const TERTILE_LABELS = ["first third", "middle third", "last third"];

export interface TrendInterval {
  name: string;
  tally: Tally;
}

/**
 * Accumulates error rates over time. Dated attempts are grouped by week, undated ones by tertile of each student's
 * sequence.
 */
export function createTrendAccumulator({ app, classContext }: ReportScope, concept?: ConceptId) {
  const monday = getStartOfWeek(getClassLocalTime(app, classContext));
  const talliesByWeek = new Map<number, Tally>();
  const talliesByTertile = new Map<number, Tally>();
  const undatedTally = createTally();
  // A week with a daylight saving transition differs from WEEK_MS by an hour, so boundaries use calendar arithmetic.
  const weekStartCache = new Map<number, number>();
  function getWeekStart(weekOffset: number): number {
    return weekStartCache.getOrInsertComputed(weekOffset, () => monday.add({ weeks: weekOffset }).epochMilliseconds);
  }
  function computeWeekOffset(at: number): number {
    const nearestOffset = Math.round((at - monday.epochMilliseconds) / WEEK_MS);
    return at < getWeekStart(nearestOffset) ? nearestOffset - 1 : nearestOffset;
  }

  return {
    /** `attempts` must be one student's, oldest first. */
    addAttempts(attempts: readonly PastAttempt[]): void {
      const undatedAttempts = attempts.filter(({ at }) => at === null);
      const isSequence = undatedAttempts.length >= MIN_UNDATED_SEQUENCE_LENGTH;
      for (const [index, attempt] of undatedAttempts.entries()) {
        const tertile = Math.floor((index * TERTILE_LABELS.length) / undatedAttempts.length);
        addAttempt(isSequence ? getOrCreateTally(talliesByTertile, tertile) : undatedTally, attempt, concept);
      }
      for (const attempt of attempts) {
        const matchesConcept = concept === undefined || attempt.item.concepts.includes(concept);
        if (attempt.at !== null && matchesConcept)
          addAttempt(getOrCreateTally(talliesByWeek, computeWeekOffset(attempt.at)), attempt);
      }
    },
    listIntervals(): TrendInterval[] {
      const weeklyTallies = [...talliesByWeek].sort(([a], [b]) => a - b);
      const earlierTally = createTally();
      for (const [, tally] of weeklyTallies.slice(0, -MAX_TREND_WEEKS)) addTally(earlierTally, tally);
      return [
        { name: "Undated", tally: undatedTally },
        ...TERTILE_LABELS.map((label, index) => ({
          name: `Undated, ${label}`,
          tally: talliesByTertile.get(index) ?? createTally(),
        })),
        { name: "Earlier", tally: earlierTally },
        ...weeklyTallies.slice(-MAX_TREND_WEEKS).map(([weekOffset, tally]) => ({
          name: `Week of ${monday.add({ weeks: weekOffset }).toLocaleString("en-GB", { day: "numeric", month: "short" })}`,
          tally,
        })),
      ].filter(({ tally }) => tally.attempts > 0);
    },
  };
}
