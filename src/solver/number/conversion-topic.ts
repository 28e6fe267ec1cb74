import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { computeDecimalExponent, countExactDecimalPlaces } from "../../math/numbers/decimals.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createDecimal, createNumber } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { removeGroups } from "../../math/syntax/traversal.ts";
import { FIND } from "../reader/match-topic.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { AnswerForm, Derivation, RuleDescription, Topic } from "../types.ts";
import { deriveValue } from "./arithmetic-strategy.ts";
import { convertToMixedNumber } from "./arithmetic-topic.ts";
import { PERCENT_TO_DECIMAL_RULE } from "./fraction-rules.ts";
import { readCalculation, readSpokenNumber, spokenNumbers } from "./spoken-calculation.ts";
import { createStandardForm, readStandardForm, STANDARD_FORM_RULE } from "./standard-form-topic.ts";
import {
  createPercentage,
  createResultStep,
  createTimes,
  createUnreducedFraction,
  haveEqualValues,
  isSingleNumber,
  readWrittenValue,
} from "./values.ts";

const FORM_BY_WORDING: Readonly<Record<string, AnswerForm>> = {
  fraction: "fraction",
  fractions: "fraction",
  "improper fraction": "fraction",
  "top heavy fraction": "fraction",
  "simplified fraction": "fraction",
  "vulgar fraction": "fraction",
  "mixed number": "mixed-number",
  "mixed fraction": "mixed-number",
  decimal: "decimal",
  decimals: "decimal",
  "recurring decimal": "decimal",
  "repeating decimal": "decimal",
  "ordinary number": "decimal",
  "normal number": "decimal",
  "standard notation": "decimal",
  percentage: "percentage",
  percent: "percentage",
  "standard form": "standard-form",
  "standard index form": "standard-form",
  "scientific notation": "standard-form",
};

const SOURCE =
  "(number|numbers|decimal|recurring decimal|repeating decimal|fraction|improper fraction|mixed number|percentage|percent)";

const PLACE_VALUE_FRACTION_RULE = describeRule(
  "write-over-power-of-ten",
  "convert-decimal-to-fraction",
  "The last decimal place gives the denominator: tenths, hundredths and so on.",
  "Write the digits over 10, 100 or 1000.",
);
const DIVISION_RULE = describeRule(
  "divide-numerator-by-denominator",
  "convert-fraction-to-decimal",
  "A fraction bar means division.",
  "Divide the numerator by the denominator.",
);
export const TO_PERCENTAGE_RULE = describeRule(
  "multiply-by-100-percent",
  "convert-percentages",
  "One whole is 100%.",
  "Multiply by 100 to get the percentage.",
);
const ORDINARY_NUMBER_RULE = describeRule(
  "write-as-ordinary-number",
  "convert-standard-form",
  "Each power of 10 moves the digits one place.",
  "Move the digits as many places as the index says.",
);
const RECIPROCAL_RULE = describeRule(
  "invert-fraction",
  "find-reciprocals",
  "A number times its reciprocal is 1.",
  "Write the number as a fraction, then swap the numerator and the denominator.",
);

function deriveFraction(source: MathNode, value: Rational): Derivation {
  const { answer: written, steps } = deriveValue(source);
  const answer = createNumber(value);
  if (readWrittenValue(written)?.notation !== "decimal") return { answer, steps };
  const denominator = 10n ** BigInt(countExactDecimalPlaces(value) ?? 0);
  const fraction = createUnreducedFraction((value.numerator * denominator) / value.denominator, denominator);
  return { answer, steps: [...steps, createStep(PLACE_VALUE_FRACTION_RULE, fraction), ...deriveValue(fraction).steps] };
}

function deriveForm(source: MathNode, value: Rational, form: AnswerForm, isSpoken: boolean): Derivation | undefined {
  const createDerivation = (rule: RuleDescription, answer: MathNode) => ({ answer, steps: [createStep(rule, answer)] });
  if (form === "fraction") return deriveFraction(source, value);
  if (form === "mixed-number") return convertToMixedNumber(deriveFraction(source, value));
  if (form === "standard-form") {
    // In the US, "standard form" of a × 10ⁿ, or of a number in words, can mean the ordinary number.
    const isStandardAlready = readStandardForm(source)?.exponent === computeDecimalExponent(value);
    return value.isZero() || isStandardAlready || isSpoken
      ? undefined
      : createDerivation(STANDARD_FORM_RULE, createStandardForm(value));
  }
  if (form === "percentage") {
    const answer = createPercentage(value);
    return {
      answer,
      steps: [createResultStep(TO_PERCENTAGE_RULE, createTimes(source, createPercentage(Rational.ONE)), answer)],
    };
  }
  if (form !== "decimal" || source.kind === "number") return undefined;
  const rule = readStandardForm(source)
    ? ORDINARY_NUMBER_RULE
    : source.kind === "percent"
      ? PERCENT_TO_DECIMAL_RULE
      : DIVISION_RULE;
  return createDerivation(rule, createDecimal(value));
}

export const CONVERSION_TOPIC: Topic = {
  id: "number-conversion",
  patterns: [
    "{source:calculation}",
    "[(i|he|she) (got|scored)] {source:calculation} [(in|on) [my] (test|exam|quiz)] what <form:percentage|percent> is (that|it)",
    "(what|which) <form:fraction|decimal|percentage|percent|mixed number|improper fraction> is (equal to|equivalent to|same as) {source:calculation}",
    "{source:calculation} (is|equals) [equal to|equivalent to|same as] (what|which) <form:fraction|decimal|percentage|percent|mixed number|improper fraction>",
    `${FIND} <form:fraction|decimal|percentage> equivalent (of|to) {source:calculation}`,
  ],
  phrases: [
    `(convert|change|turn|write|rewrite|express|put|what is|what's|how (would|should) you write|how is|what is (equal to|equivalent to|same as)) [${SOURCE}]`,
    `from ${SOURCE}|[when] (written|expressed|converted)|is|becomes|would be`,
    "from (standard form|scientific notation)|number in scientific notation",
    `[written|expressed|converted] (to|into|as|in|using) [equivalent] <form:${Object.keys(FORM_BY_WORDING).join("|")}> [form|notation]`,
    "[and] simplify|[and] [write it] as simply as possible",
  ],
  slotReaders: { calculation: readCalculation },
  solve({ slots, words, modifiers }) {
    const source = removeGroups(slots.source as MathNode);
    const form = FORM_BY_WORDING[words.form ?? ""] ?? modifiers.form;
    const value = evaluateExact(source);
    if (!form || !value || !(isSingleNumber(source) || isSingleNumber(readStandardForm(source)?.significand ?? source)))
      return undefined;
    if (modifiers.form && modifiers.form !== form && modifiers.form !== "simplest") return undefined;
    const derivation = deriveForm(source, value, form, spokenNumbers.has(slots.source as MathNode));
    return derivation && { ...derivation, form };
  },
  verify: ({ slots }, answer) => haveEqualValues(slots.source as MathNode, answer),
};

export const RECIPROCAL_TOPIC: Topic = {
  id: "reciprocal",
  patterns: [
    `[${FIND}|write] [<negative:negative>] (reciprocal|multiplicative inverse) of [number|fraction] {source:spoken}`,
  ],
  phrases: [`${FIND} (reciprocal|multiplicative inverse) [of number]`],
  slotReaders: { spoken: readSpokenNumber },
  solve({ slots, words }) {
    const value = evaluateExact(slots.source as MathNode);
    if (!value || value.isZero()) return undefined;
    const answer = createNumber((words.negative ? value.negate() : value).invert());
    return {
      answer,
      steps: [...deriveFraction(slots.source as MathNode, value).steps, createStep(RECIPROCAL_RULE, answer)],
    };
  },
  verify: ({ slots, words }, answer) =>
    haveEqualValues(createTimes(slots.source as MathNode, answer), createNumber(words.negative ? -1 : 1)),
};
