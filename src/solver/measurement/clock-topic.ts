// Times of day: conversion between the two clocks, the time after an interval, and the interval between two times.

import { createNumber } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { MINUTES_PER_DAY } from "../../shared/time.ts";
import { instantiateFormula } from "../formula-steps.ts";
import { defineCalculationTopic } from "../number/calculation-topic.ts";
import { FIND } from "../reader/match-topic.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, SlotReader, Topic } from "../types.ts";
import { attachUnit, evaluateInUnit, evaluateMagnitude, getUnitName, QUANTITY_READING } from "./quantities.ts";
import { tokenizeQuantities } from "./tokenize-quantities.ts";

const CONVERT_RULE = describeRule(
  "convert-clock-time",
  "calculate-with-time",
  "The 24-hour clock goes on counting the hours after midday.",
  "Is the time before or after midday? Only the hours can change.",
);
const MINUTES_RULE = describeRule(
  "count-minutes-since-midnight",
  "calculate-with-time",
  "An hour has 60 minutes, so times cannot be added or subtracted as decimals.",
  "Count the minutes up to the next whole hour first.",
);

/** Reads "2:35 pm", "7 am" or "14:35" as minutes since midnight. "2:35" and "11:10" are read as written. */
const readClockTime: SlotReader = (tokens, index) => {
  const text = tokens
    .slice(index, index + 4)
    .map((token) => token.text)
    .join(" ");
  const [matched, hourText = "", minuteText = "0", half] =
    /^(\d\d?)(?: : ([0-5]\d))?(?: ([ap])m)?(?= |$)/i.exec(text) ?? [];
  const hour = Number(hourText);
  if (!matched || matched === hourText || (half ? hour < 1 || hour > 12 : hour > 23)) return [];
  const hours = half ? (hour % 12) + (half.toLowerCase() === "p" ? 12 : 0) : hour;
  const clock = half ? "12" : hour > 12 || hourText.startsWith("0") ? "24" : "unknown";
  return [
    { node: attachUnit(createNumber(hours * 60 + Number(minuteText)), clock), end: index + matched.split(" ").length },
  ];
};

function formatClockTime(minutes: number, isTwelveHour: boolean): string {
  const [hours, minuteText] = [Math.floor(minutes / 60), String(minutes % 60).padStart(2, "0")];
  return isTwelveHour
    ? `${hours % 12 || 12}:${minuteText} ${hours < 12 ? "am" : "pm"}`
    : `${String(hours).padStart(2, "0")}:${minuteText}`;
}

/** Returns the signed minutes of the question's interval, 0 if it has none, or NaN if it is not a whole number of minutes. */
function readOffset({ slots: { major, minor }, words }: QuestionMatch): number {
  const minutes = [major, minor].reduce(
    (sum, part) => sum + (part ? (evaluateInUnit(part, "minutes")?.toNumber() ?? Number.NaN) : 0),
    0,
  );
  return Number.isInteger(minutes) && minutes < MINUTES_PER_DAY ? (words.before ? -minutes : minutes) : Number.NaN;
}

const DURATION = "{major:quantity} [[and] {minor:quantity}]";
const CLOCK = "[time] (in|using|to|into|as|on) {clock:integer} [-] hour (clock|time|format) [time|format]";
const READING = { ...QUANTITY_READING, slotReaders: { ...QUANTITY_READING.slotReaders, time: readClockTime } };
const STARTS = "{event:word} (starts|started|begins|began|leaves|departs) at {start:time}";
const ENDS = "(ends|ended|finishes|finished|arrives)";

export const CLOCK_TIME_TOPIC: Topic = {
  id: "clock-time",
  ...READING,
  patterns: [
    `(what is|write|convert|change|how (do|would) you write) {start:time} [written] ${CLOCK}`,
    `(what time is [it]|${FIND} time) ${DURATION} (after|later than|<before:before|earlier than>) {start:time}`,
    `${STARTS} [and|it] (lasts|takes) [for] ${DURATION} ([at] what time|when) does (it|{event:word}) (end|finish|arrive)`,
  ],
  solve(match) {
    const { start, clock } = match.slots;
    const [offset, givenClock] = [readOffset(match), getUnitName(start)];
    const targetClock = clock ? formatText(clock) : givenClock;
    if (Number.isNaN(offset) || givenClock === "unknown" || !["12", "24"].includes(targetClock ?? "")) return undefined;
    if (clock && targetClock === givenClock) return undefined;
    const minutes = (evaluateMagnitude(start) + offset + MINUTES_PER_DAY) % MINUTES_PER_DAY;
    const key = formatClockTime(minutes, targetClock === "12");
    const answer: MathNode = { kind: "text", text: key };
    return { answer, key, steps: [createStep(clock ? CONVERT_RULE : MINUTES_RULE, answer, key)] };
  },
  verify(match, answer) {
    const [reading] = readClockTime(tokenizeQuantities(formatText(answer)) ?? [], 0);
    const elapsed = evaluateMagnitude(reading?.node) - evaluateMagnitude(match.slots.start);
    return (elapsed - readOffset(match)) % MINUTES_PER_DAY === 0;
  },
};

export const ELAPSED_TIME_TOPIC = defineCalculationTopic({
  id: "elapsed-time",
  ...READING,
  patterns: [
    "how (many minutes (are there|is it)|long is it) (between {start:time} and|from {start:time} (to|until)) {end:time}",
    `${STARTS} (and|it) ${ENDS} at {end:time} (how long (is|was) (it|{event:word}|journey)|how (long|many minutes) (does|did) (it|{event:word}|journey) (last|take)) [in minutes]`,
  ],
  rule: MINUTES_RULE,
  createCalculation({ slots }) {
    const [start, end] = [evaluateMagnitude(slots.start), evaluateMagnitude(slots.end)];
    const clocks = [getUnitName(slots.start), getUnitName(slots.end)];
    // "11:30 to 1:15 pm" leaves the first half of the day open.
    if (end <= start || (clocks.includes("12") && clocks.includes("unknown"))) return undefined;
    const hourCount = Math.floor(end / 60) - Math.floor(start / 60);
    const values = { h: createNumber(hourCount), a: createNumber(start % 60), b: createNumber(end % 60) };
    return instantiateFormula(hourCount > 0 ? "h × 60 - a + b" : "b - a", values);
  },
  decorateAnswer: (_, result) => attachUnit(result, "minutes"),
  isAnswerValid: ({ slots }, minutes) => evaluateMagnitude(slots.start) + minutes === evaluateMagnitude(slots.end),
});
