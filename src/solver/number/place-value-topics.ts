import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { countExactDecimalPlaces } from "../../math/numbers/decimals.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createDecimal, createNumber } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { FIND } from "../reader/match-topic.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { Topic } from "../types.ts";
import { readSpokenNumber } from "./spoken-calculation.ts";
import { createResultStep, createTimes, hasTruncatedLiteral, haveEqualValues, isSingleNumber } from "./values.ts";

const DIGIT_VALUE_RULE = describeRule(
  "multiply-digit-by-place-value",
  "place-value",
  "A digit is worth its face value times the value of its column.",
  "Which column is the digit in?",
);
const DIGITS_RULE = describeRule(
  "fill-place-value-columns",
  "place-value",
  "Each word names a column, and an empty column holds a 0.",
  "Write each part of the number in its column.",
);
export const SORT_RULE = describeRule(
  "sort-numbers",
  "order-numbers",
  "Numbers increase from left to right on a number line.",
  "Put the numbers in order of size.",
);

/** The framework applies the rounding that the question states, and records that step. */
export const ROUNDING_TOPIC: Topic = {
  id: "rounding",
  patterns: ["{source:number}"],
  phrases: [
    "(round|write|express|give|approximate|what is|what's) [off] [number|decimal|value]",
    "[when] [it is] rounded|off|is|gives|becomes|what do you get (if|when) you",
  ],
  solve({ slots, modifiers }) {
    const source = slots.source as MathNode;
    if (!modifiers.rounding || hasTruncatedLiteral(source)) return undefined;
    return isSingleNumber(source) || ["constant", "root"].includes(source.kind)
      ? { answer: source, steps: [] }
      : undefined;
  },
  verify: ({ slots }, answer) => answer === slots.source,
};

export const PLACE_VALUE_TOPIC: Topic = {
  id: "place-value",
  patterns: [
    `[${FIND}] [place] value of [digit] {digit:integer} in [number] {source:number}`,
    `in [number] {source:number} (${FIND} [place] value of [digit] {digit:integer}|what does [digit] {digit:integer} (represent|stand for)|(what|how much) is [digit] {digit:integer} worth)`,
    `${FIND} [place] value of [digit] {digit:integer} in number {source:number}`,
    "what does [digit] {digit:integer} (represent|stand for) in [number] {source:number}",
    "(what|how much) is [digit] {digit:integer} worth in [number] {source:number}",
  ],
  solve({ slots: { digit, source } }) {
    if (digit?.kind !== "number" || source?.kind !== "number" || source.literal.recurring || source.literal.exponent)
      return undefined;
    const digits = source.literal.whole + source.literal.fraction;
    const index = digits.indexOf(`${digit.value}`);
    if (digit.value.numerator > 9n || index < 0 || index !== digits.lastIndexOf(`${digit.value}`)) return undefined;
    const column = Rational.ONE.scaleByPowerOfTen(source.literal.whole.length - 1 - index);
    const answer = createDecimal(digit.value.multiply(column));
    return { answer, steps: [createResultStep(DIGIT_VALUE_RULE, createTimes(digit, createDecimal(column)), answer)] };
  },
  verify({ slots }, answer) {
    const [digit, source, value] = [slots.digit, slots.source, answer].map((node) => evaluateExact(node as MathNode));
    if (!digit || !source || !value || digit.isZero()) return false;
    return source.divide(value.divide(digit)).floor() % 10n === digit.numerator;
  },
};

const COLUMN_EXPONENTS: Readonly<Record<string, number>> = {
  millions: 6,
  "hundred thousands": 5,
  "ten thousands": 4,
  thousands: 3,
  hundreds: 2,
  tens: 1,
  ones: 0,
  units: 0,
  tenths: -1,
  hundredths: -2,
  thousandths: -3,
};
const COLUMN = `<column:${Object.keys(COLUMN_EXPONENTS).join("|")}>`;

export const COLUMN_DIGIT_TOPIC: Topic = {
  id: "digit-in-column",
  patterns: [
    `(which|what) digit is in ${COLUMN} (column|place|position)`,
    `${FIND} (${COLUMN} digit|digit in ${COLUMN} (column|place|position))`,
  ],
  phrases: ["[in|of] [number] {source:number}"],
  solve({ slots: { source }, words }) {
    if (source?.kind !== "number" || source.literal.recurring || source.literal.exponent) return undefined;
    const { whole, fraction } = source.literal;
    const digit = (whole + fraction)[whole.length - 1 - (COLUMN_EXPONENTS[words.column ?? ""] as number)];
    return digit
      ? { answer: createNumber(Number(digit)), steps: [createStep(DIGIT_VALUE_RULE, createNumber(Number(digit)))] }
      : undefined;
  },
  verify: ({ slots, words }, answer) =>
    Number(
      (evaluateExact(slots.source as MathNode) as Rational)
        .scaleByPowerOfTen(-(COLUMN_EXPONENTS[words.column ?? ""] as number))
        .floor() % 10n,
    ) === evaluateReal(answer),
};

export const WORDS_TO_DIGITS_TOPIC: Topic = {
  id: "words-to-digits",
  patterns: [
    "(write|what is) [number] {source:spoken} [written] (in|using|as) (figures|digits|numerals|number)",
    "write [number] (in|using) (figures|digits|numerals) {source:spoken}",
  ],
  slotReaders: { spoken: readSpokenNumber },
  solve({ slots }) {
    const value = evaluateExact(slots.source as MathNode);
    if (!value || countExactDecimalPlaces(value) === undefined) return undefined;
    const answer = createDecimal(value);
    return { answer, steps: [createStep(DIGITS_RULE, answer)] };
  },
  verify: ({ slots }, answer) => haveEqualValues(slots.source as MathNode, answer),
};
