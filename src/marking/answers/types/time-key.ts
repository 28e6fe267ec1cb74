import { MINUTES_PER_HALF_DAY } from "../../../shared/time.ts";
import type { AnswerComparison, AnswerKey } from "../comparison.ts";
import { createEqualComparison } from "../comparison.ts";
import { convertToWording } from "../extraction/chat-markup.ts";
import { splitLeadingWords } from "../extraction/parse-answer.ts";
import type { QuestionContext } from "../question/question-context.ts";

/** "3:15 pm", "15h15", "1515", "3 o'clock", and any words after. */
const TIME =
  /^(\d{1,2})(?:(?:[:.,;h ]|)([0-5]\d)(?::00)?)? ?(?:o'? ?clock ?)?(?:([ap]) ?\.? ?m\b\.?|h|hrs|hours)?([a-z ,]*)$/;
/** "Quarter past 3", "10 minutes to 4". */
const SPOKEN = /(?:(half)|(quarter|1\/4)|(\d+)(?: min(?:ute)?s?)?) (past|after|to|before) (\d{1,2})\b/;

interface ClockTime {
  /** Minutes since midnight, modulo 12 hours if `isHalfUnknown`. */
  minutes: number;
  /** The text does not state morning or afternoon. */
  isHalfUnknown: boolean;
  isTwelveHour: boolean;
  shown: string;
}

const normalizeTimeText = (text: string): string => convertToWording(text).replace(/ ?: ?/g, ":");

function convertSpokenTime(text: string): string {
  return text
    .replace(/(?<=\d) (?:in the morning)/, " am")
    .replace(/(?<=\d) (?:in the (?:afternoon|evening)|at night)/, " pm")
    .replace(/(?:12(?::00)? ?)?\b(noon|midday|midnight)\b/, (_, name) => (name === "midnight" ? "12 am" : "12 pm"))
    .replace(/^half (?=\d)/, "half past ")
    .replace(SPOKEN, (_, half, quarter, count, side, hour) => {
      const offset = half ? 30 : quarter ? 15 : Number(count);
      const [hours, minutes] = /past|after/.test(side) ? [hour, offset] : [hour - 1 || 12, 60 - offset];
      return `${hours}:${String(minutes).padStart(2, "0")}`;
    });
}

function parseTime(text: string): ClockTime | undefined {
  const [, hourText, minuteText = "00", half] = TIME.exec(splitLeadingWords(convertSpokenTime(text))[1]) ?? [];
  const hour = Number(hourText);
  if (!hourText || hour > 24 || (half === "a" && hour > 12)) return undefined;
  const isHalfUnknown = !half && hour >= 1 && hour <= 12 && !hourText.startsWith("0");
  const hours = half ? (hour % 12) + (half === "p" ? 12 : 0) : hour % 24;
  const shown = `${hourText}:${minuteText}${half ? ` ${half}m` : ""}`;
  return { minutes: hours * 60 + Number(minuteText), isHalfUnknown, isTwelveHour: Boolean(half), shown };
}

function areTimesEqual(key: ClockTime, typed: ClockTime, context: QuestionContext): boolean {
  const isKeyHalfUnknown =
    key.isHalfUnknown &&
    !context.matches(/24.hour|\b(?:0\d|1[3-9]|2\d):\d\d/) &&
    !(key.minutes >= 600 && context.matches(/\d\d:\d\d/));
  return isKeyHalfUnknown || typed.isHalfUnknown
    ? (key.minutes - typed.minutes) % MINUTES_PER_HALF_DAY === 0
    : key.minutes === typed.minutes;
}

function findClockRequest(key: ClockTime, typed: ClockTime, context: QuestionContext): string | undefined {
  const asksForClock = (hours: number) => new RegExp(`${hours}.hour`).test(context.request);
  if (asksForClock(24) && !key.isTwelveHour && (typed.isTwelveHour || typed.minutes !== key.minutes))
    return "Now write it in the 24-hour clock.";
  return asksForClock(12) && key.isTwelveHour && !typed.isTwelveHour
    ? "Now write it in the 12-hour clock, with am or pm."
    : undefined;
}

/** "3:15" is a time only if the text or the question indicates it; otherwise it is a ratio. */
function isClockTime(text: string, context: QuestionContext): boolean {
  if (/\d ?[ap] ?\.? ?m\b|clock|noon|midday|midnight|\bpast\b|\b0\d:\d\d/.test(text)) return true;
  if (!/\d:[0-5]\d\b/.test(text) || context.matches(/\bratio/)) return false;
  return context.matches(/\btime\b|\bwhen\b|clock|arriv|\d ?[ap]m\b|\d:\d\d/) || /\d\d:[0-5][05]\b/.test(text);
}

export function createTimeKey(keyText: string, context: QuestionContext): AnswerKey | undefined {
  const wording = normalizeTimeText(keyText);
  const isTime = context.declared.type ? context.declared.type === "time" : isClockTime(wording, context);
  const key = isTime ? parseTime(wording) : undefined;
  if (!key) return undefined;
  const compareText = (text: string): AnswerComparison | undefined => {
    const typed = /\bor\b/i.test(text) ? undefined : parseTime(normalizeTimeText(text.replace(/^[^=]*[-−+].*= ?/, "")));
    if (!typed) return undefined;
    return areTimesEqual(key, typed, context)
      ? createEqualComparison(typed.shown, findClockRequest(key, typed, context))
      : { shown: typed.shown, same: false };
  };
  return { type: "time", compareNode: () => undefined, compareText };
}
