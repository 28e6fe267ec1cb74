import { convertToZonedTime, DAY_MS, HOUR_MS, MINUTE_MS } from "../shared/time.ts";
import { InvalidValueError } from "./record.ts";

export type DateOrder = "day-first" | "month-first";

/** Thrown for a date such as 01/02/2026 when the file's `DateOrder` is unknown. */
export class AmbiguousDateError extends InvalidValueError {}

const SPREADSHEET_EPOCH_MS = Date.UTC(1899, 11, 30);
const MIN_TIMESTAMP_MS = Date.UTC(1970, 0, 1);
const MAX_TIMESTAMP_MS = Date.UTC(2100, 0, 1);
const MAX_DATE_LENGTH = 80;

const MONTH_NAME_LOCALES = [
  "en",
  "es",
  "fr",
  "de",
  "pt",
  "it",
  "nl",
  "ca",
  "sv",
  "nb",
  "da",
  "fi",
  "pl",
  "ru",
  "tr",
  "id",
];
/** The unambiguous zone abbreviations that exports write, as offsets from UTC. */
const ZONE_OFFSETS: Record<string, string> = {
  est: "-5",
  edt: "-4",
  cdt: "-5",
  mst: "-7",
  mdt: "-6",
  pst: "-8",
  pdt: "-7",
  cet: "+1",
  cest: "+2",
  eet: "+2",
  eest: "+3",
  aest: "+10",
  aedt: "+11",
};
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/;
const YEAR_LAST = /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)\b/;
const DAY_THEN_MONTH_NAME = /^(\d\d?)(?:st|nd|rd|th|er)?[-/. ]*(?:de |d['’])?(\p{L}{3,})[-/., ]*(?:de )?(\d{4}|\d\d)$/u;
const MONTH_NAME_THEN_DAY = /^(\p{L}{3,})[-/. ]*(\d\d?)(?:st|nd|rd|th)?[-/, ]+(\d{4}|\d\d)$/u;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[., ]+/;
const TIME =
  /(?:t|,? (?:at )?)(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?([ap]m)? ?(z|utc|gmt)? ?([+-]\d\d?(?::?\d\d)?)?$/;

/** Parses `value` to Unix milliseconds. A time with no explicit zone is interpreted in `zone`. */
export function parseDate(value: unknown, order: DateOrder | undefined, zone: string): number {
  const timestamp = parseTimestamp(value, order, zone);
  if (timestamp >= MIN_TIMESTAMP_MS && timestamp < MAX_TIMESTAMP_MS) return timestamp;
  throw new InvalidValueError("must be a date such as 2026-03-14 or 2026-03-14 09:30");
}

/** Returns the order implied by a component above 12, as in 25/12/2026, or undefined if there is none. */
export function inferDateOrder(value: unknown): DateOrder | undefined {
  const [, first, second] = YEAR_LAST.exec(String(value).trim()) ?? [];
  if (Number(first) > 12) return "day-first";
  return Number(second) > 12 ? "month-first" : undefined;
}

function parseTimestamp(value: unknown, order: DateOrder | undefined, zone: string): number {
  if (value instanceof Date) return convertWallClockToTimestamp(value.getTime(), zone);
  if (typeof value === "object") return Number.NaN;
  const input = String(value).trim().toLowerCase().replace(/\s+/g, " ");
  if (input.length > MAX_DATE_LENGTH) return Number.NaN;
  const text = input
    .replace(/\b([ap])\. ?m\./, "$1m")
    // Any other abbreviation, such as CST, names several zones, so `zone` applies.
    .replace(/ (?!gmt)([a-z]{2,3}t)$/, (_, name) => (ZONE_OFFSETS[name] ? ` ${ZONE_OFFSETS[name]}` : ""));
  if (/^(19|20)\d{6}$/.test(text)) return parseTimestamp(text.replace(/(....)(..)(..)/, "$1-$2-$3"), order, zone);
  if (/^\d+([.,]\d+)?$/.test(text)) return convertNumericDate(Number(text.replace(",", ".")), zone);

  const timeMatch = TIME.exec(text);
  const midnightMs = parseDateToMidnight(text.slice(0, timeMatch?.index).replace(WEEKDAY, ""), order);
  if (!timeMatch) return convertWallClockToTimestamp(midnightMs, zone);

  const [, hours, minutes, seconds = "0", meridiem, utc, offset] = timeMatch;
  if (Number(hours) > (meridiem ? 12 : 23) || Number(minutes) > 59) return Number.NaN;
  const hour = meridiem ? (Number(hours) % 12) + (meridiem === "pm" ? 12 : 0) : Number(hours);
  const wallClockMs =
    midnightMs + Math.round(((hour * 60 + Number(minutes)) * 60 + Number(seconds.replace(",", "."))) * 1000);
  if (!offset) return convertWallClockToTimestamp(wallClockMs, utc ? "utc" : zone);
  const [, sign, offsetHours, offsetMinutes = 0] = /^([+-])(\d\d??):?(\d\d)?$/.exec(offset) ?? [];
  return wallClockMs - (sign === "-" ? -1 : 1) * (Number(offsetHours) * HOUR_MS + Number(offsetMinutes) * MINUTE_MS);
}

/** Distinguishes spreadsheet serial days, Unix seconds and Unix milliseconds by the magnitude of `value`. */
function convertNumericDate(value: number, zone: string): number {
  if (value < 100_000) return convertWallClockToTimestamp(SPREADSHEET_EPOCH_MS + value * DAY_MS, zone);
  if (value < 1e8) return Number.NaN;
  return Math.round(value < 1e11 ? value * 1000 : value);
}

function convertWallClockToTimestamp(wallClockMs: number, zone: string): number {
  const rounded = Math.round(wallClockMs);
  // Temporal throws for NaN or an out-of-range time, which `parseDate` rejects with its own message.
  if (zone === "utc" || !(Math.abs(rounded) < 2 * MAX_TIMESTAMP_MS)) return rounded;
  return convertToZonedTime(rounded, "UTC").toPlainDateTime().toZonedDateTime(zone).epochMilliseconds;
}

/** Returns 00:00 UTC on the date in `text`, in Unix milliseconds, or NaN if it is invalid. */
function parseDateToMidnight(text: string, order: DateOrder | undefined): number {
  const [year = Number.NaN, month = Number.NaN, day] = parseYearMonthDay(text, order);
  const fullYear = year < 100 ? year + (year < 70 ? 2000 : 1900) : year;
  const date = new Date(Date.UTC(fullYear, month - 1, day));
  return date.getUTCMonth() === month - 1 ? date.getTime() : Number.NaN;
}

const monthNamesByLocale = new Map<string, string[]>();

/** Returns the month, from 1, of which `name` is the name or an abbreviation, or 0 if there is none. */
function getMonthNumber(name = ""): number {
  for (const locale of MONTH_NAME_LOCALES) {
    const monthNames = monthNamesByLocale.getOrInsertComputed(locale, listMonthNames);
    const index = monthNames.findIndex((monthName) => monthName.startsWith(name));
    if (index >= 0) return index + 1;
  }
  return 0;
}

/** Lists the month names of `locale` as they are inflected in a date. */
function listMonthNames(locale: string): string[] {
  const format = new Intl.DateTimeFormat(locale, { day: "numeric", month: "long", timeZone: "UTC" });
  return Array.from({ length: 12 }, (_, month) => {
    const parts = format.formatToParts(Date.UTC(2000, month, 1));
    return (parts.find(({ type }) => type === "month")?.value ?? "").toLowerCase().replace(/^(de |d’)/, "");
  });
}

function parseYearMonthDay(text: string, order: DateOrder | undefined): number[] {
  const isoMatch = YEAR_FIRST.exec(text);
  if (isoMatch) return isoMatch.slice(1).map(Number);
  const dayFirstMatch = DAY_THEN_MONTH_NAME.exec(text);
  if (dayFirstMatch) return [dayFirstMatch[3], getMonthNumber(dayFirstMatch[2]), dayFirstMatch[1]].map(Number);
  const monthFirstMatch = MONTH_NAME_THEN_DAY.exec(text);
  if (monthFirstMatch) return [monthFirstMatch[3], getMonthNumber(monthFirstMatch[1]), monthFirstMatch[2]].map(Number);

  const [fullMatch, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (fullMatch !== text) return [];
  const resolvedOrder = inferDateOrder(text) ?? order;
  if (!resolvedOrder && Number(first) !== Number(second)) {
    throw new AmbiguousDateError("could have the day or the month first. Write dates as year-month-day");
  }
  return (resolvedOrder === "month-first" ? [year, first, second] : [year, second, first]).map(Number);
}
