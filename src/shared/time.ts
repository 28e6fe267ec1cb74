export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export const convertToZonedTime = (epochMs: number, timeZone: string): Temporal.ZonedDateTime =>
  Temporal.Instant.fromEpochMilliseconds(Math.floor(epochMs)).toZonedDateTimeISO(timeZone);

/** Returns the first instant of the Monday of the week that contains `time`. */
export const getStartOfWeek = (time: Temporal.ZonedDateTime): Temporal.ZonedDateTime =>
  time.subtract({ days: time.dayOfWeek - 1 }).startOfDay();

/** Allows for a small clock correction, and for an imported time in the wrong time zone. */
export const MAX_CLOCK_SKEW_MS = DAY_MS;

/**
 * Returns the time since `at`. A time well after `now` was recorded by a wrong clock, so its age is unknown and counts
 * as infinite. Clamping it to `now` would keep it new until the clock caught up.
 */
export const computeAgeMs = (at: number, now: number): number => (at > now + MAX_CLOCK_SKEW_MS ? Infinity : now - at);
export const MINUTES_PER_DAY = DAY_MS / MINUTE_MS;
export const MINUTES_PER_HALF_DAY = MINUTES_PER_DAY / 2;
