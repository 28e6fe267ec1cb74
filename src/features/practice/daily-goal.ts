import type { StudentContext } from "../../app/request-context.ts";
import { formatCount } from "../../shared/text.ts";
import { convertToZonedTime } from "../../shared/time.ts";
import type { PastAttempt } from "../../tracing/attempt-log.ts";

/** First tries a day, right or wrong, with or without help. */
export const DAILY_GOAL = 5;

export interface DailyProgress {
  todayCount: number;
  /** Consecutive days on which the goal was met, up to today or, if it is not met yet, yesterday. */
  streakDays: number;
}

/** Days are those of the class's time zone. */
export function computeDailyProgress(
  { app, classContext }: StudentContext,
  attempts: readonly PastAttempt[],
): DailyProgress {
  const times = attempts.flatMap(({ at }) => at ?? []).sort((a, b) => a - b);
  let dayStart = convertToZonedTime(app.now(), classContext.settings.timeZone).startOfDay();
  const takeDayCount = (): number => {
    const { epochMilliseconds } = dayStart;
    dayStart = dayStart.subtract({ days: 1 }).startOfDay();
    return times.splice(times.findLastIndex((at) => at < epochMilliseconds) + 1).length;
  };
  const todayCount = takeDayCount();
  let streakDays = Number(todayCount >= DAILY_GOAL);
  while (takeDayCount() >= DAILY_GOAL) streakDays++;
  return { todayCount, streakDays };
}

export function formatDailyProgress({ todayCount, streakDays }: DailyProgress): string {
  const goal = todayCount >= DAILY_GOAL ? "Today's goal is done." : `${todayCount} of ${DAILY_GOAL} problems today.`;
  return streakDays > 1 || (streakDays === 1 && todayCount < DAILY_GOAL)
    ? `${goal} Streak: ${formatCount(streakDays, "day")}.`
    : goal;
}
