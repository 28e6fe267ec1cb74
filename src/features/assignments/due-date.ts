// Parses natural-language due dates in the class's time zone.
import { en, type ParsedComponents } from "chrono-node";
import { convertToZonedTime, MINUTE_MS } from "../../shared/time.ts";
import { UserError } from "../../shared/user-error.ts";

const END_OF_DAY = { hour: 23, minute: 59, second: 59 };
const START_OF_SCHOOL_DAY = { hour: 8, minute: 0, second: 0 };
const MAX_DUE_OFFSET = { years: 2 };
/** With no explicit year, a date further ahead than this more likely refers to the recent past. */
const MAX_DUE_OFFSET_WITHOUT_YEAR = { months: 10 };
const DAY_MONTH_PATTERN = /(?<![\d:/.-])(\d{1,2})[/.-](\d{1,2})(?![\d:]|\s*[ap]m)/;

type RejectInput = (reason: string) => never;

const isAfter = (a: Temporal.ZonedDateTime, b: Temporal.ZonedDateTime): boolean =>
  a.epochMilliseconds > b.epochMilliseconds;

/** Formats `day` as "Friday 5 March". */
const formatDay = (day: Temporal.ZonedDateTime): string =>
  `${day.toLocaleString("en-GB", { weekday: "long" })} ${day.toLocaleString("en-GB", { day: "numeric", month: "long" })}`;

/**
 * Parses `input` to epoch milliseconds. A date with no time ("12 March", "friday") means the end of that day. Throws a
 * UserError with the reason if `input` is ambiguous.
 */
export const parseDueDate = (input: string, timeZone: string, nowMs: number): number =>
  parseFutureTime(input, timeZone, nowMs, { label: "due date", defaultTime: END_OF_DAY });

/** Like `parseDueDate`, but a date with no time means 08:00. */
export function parsePostingTime(input: string, timeZone: string, nowMs: number): number {
  const time = parseFutureTime(input, timeZone, nowMs, { label: "posting time", defaultTime: START_OF_SCHOOL_DAY });
  return time - (time % MINUTE_MS);
}

function parseFutureTime(
  input: string,
  timeZone: string,
  nowMs: number,
  { label, defaultTime }: { label: string; defaultTime: typeof END_OF_DAY },
): number {
  const rejectInput: RejectInput = (reason) => {
    throw new UserError(`I can't use “${input.trim()}” as a ${label}. ${reason}`);
  };
  const now = convertToZonedTime(nowMs, timeZone);
  const normalizedInput = input
    .toLowerCase()
    .replace(/^\s*(due|by|until)\b( by| on)?|\b(at )?midnight\b|\b(the )?end of( the)?( day)?\b|\bthe\b|\.\s*$/g, " ")
    .replace(/\btonight\b/, "today")
    .replace(/\s+/g, " ")
    .trim();
  const text = normalizedInput || (/midnight|day/i.test(input) ? "today" : "");
  const [, firstNumber = 0, secondNumber = 0] = DAY_MONTH_PATTERN.exec(text)?.map(Number) ?? [];
  if (firstNumber !== secondNumber && firstNumber <= 12 && secondNumber <= 12 && secondNumber > 0)
    rejectInput("Day and month could be either way round. Name the month, as in 12 March, and write a time as 16:30.");

  // Pass chrono the local time as if it were UTC, so that only Temporal handles daylight saving transitions.
  const instant = new Date(now.toPlainDateTime().toZonedDateTime("UTC").epochMilliseconds);
  const [parseResult] = en.GB.parse(text, { instant, timezone: 0 }, { forwardDate: true });
  if (
    !parseResult ||
    parseResult.end ||
    /[\p{L}\p{N}]/u.test(text.replace(parseResult.text, "").replace(/\b(on|at)\b/g, ""))
  )
    return rejectInput("Try friday, tomorrow 4pm, 12 March or in 3 days.");
  if (/(\b(utc|gmt|[a-z]{1,2}[sd]t)|(\+|\s-)\d\d:?\d\d)$/.test(text))
    rejectInput(`Leave out the time zone: the class's is ${timeZone}.`);

  const day = resolveDueDay(parseResult.start, text, now, rejectInput);
  const due = day.with(
    resolveDueTime(parseResult.start, text, rejectInput) ?? (/midnight|end of/i.test(input) ? END_OF_DAY : defaultTime),
  );
  if (due.epochMilliseconds <= nowMs) rejectInput("That time has passed.");
  if (isAfter(due, now.add(MAX_DUE_OFFSET))) rejectInput("It is more than two years away.");
  return due.epochMilliseconds;
}

function resolveDueDay(
  components: ParsedComponents,
  text: string,
  now: Temporal.ZonedDateTime,
  rejectInput: RejectInput,
): Temporal.ZonedDateTime {
  const getComponent = (name: "year" | "month" | "day" | "weekday") => components.get(name) ?? 0;

  if (components.isCertain("weekday") && !components.isCertain("day")) {
    const daysAhead = (getComponent("weekday") - now.dayOfWeek + 7) % 7;
    const nextOccurrence = now.add({ days: daysAhead });
    const followingOccurrence = nextOccurrence.add({ weeks: 1 });
    const isThisWeek = now.dayOfWeek + daysAhead <= 7;
    if (/\b(last|past)\b/.test(text)) rejectInput("That time has passed.");
    if (/\bnext week\b/.test(text)) return isThisWeek ? followingOccurrence : nextOccurrence;
    const isToday = daysAhead === 0;
    if (/\bnext\b/.test(text) && isToday) return followingOccurrence;
    if (/\bnext\b/.test(text) ? isThisWeek : isToday && !/\bthis\b/.test(text))
      rejectInput(
        `It could be ${formatDay(nextOccurrence)} or ${formatDay(followingOccurrence)}. Please give the date.`,
      );
    return nextOccurrence;
  }
  if (/\b(next|this) (week|month|year)/.test(text) || (components.isCertain("month") && !components.isCertain("day")))
    rejectInput("Please say which day.");
  const day = now.with({ year: getComponent("year"), month: getComponent("month"), day: getComponent("day") });
  if (components.isCertain("weekday") && getComponent("weekday") !== day.dayOfWeek % 7)
    rejectInput(`That date is ${formatDay(day)}.`);
  if (!components.isCertain("year") && isAfter(day, now.add(MAX_DUE_OFFSET_WITHOUT_YEAR)))
    rejectInput(`That day has passed. If you mean ${day.year}, add the year.`);
  return day;
}

function resolveDueTime(components: ParsedComponents, text: string, rejectInput: RejectInput) {
  const hasDayPeriod = /morning|afternoon|evening|night/.test(text);
  if (!components.isCertain("hour")) return hasDayPeriod ? rejectInput("Please give a time, such as 9am.") : undefined;
  const [hour, minute] = [components.get("hour") ?? 0, components.get("minute") ?? 0];
  // 09:00 and 9:00 are read as morning, but "4:30" and "at 9" could be am or pm.
  const isUnambiguous = /\b(0\d|[89]|1[012]):\d\d|noon|midday|hour|min/.test(text) || hasDayPeriod;
  if (hour <= 12 && !components.isCertain("meridiem") && !isUnambiguous) rejectInput("Please add am or pm.");
  if (/\b12(:00)? ?am\b/.test(text))
    rejectInput("12am could be the start or the end of that day. Say midnight for its end.");
  return { hour, minute, second: 59 };
}

/** Returns the time `days` days after the later of `dueAt` and `nowMs`, at the time of day of `dueAt`. */
export function extendDueDate(dueAt: number, days: number, timeZone: string, nowMs: number): number {
  const due = convertToZonedTime(dueAt, timeZone);
  const { year, month, day } = convertToZonedTime(Math.max(dueAt, nowMs), timeZone);
  return due.with({ year, month, day }).add({ days }).epochMilliseconds;
}
