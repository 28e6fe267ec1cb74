import { evaluateExact } from "../../../../math/algebra/evaluate-exact.ts";
import { createNumber, createPower } from "../../../../math/syntax/builders.ts";
import { createStandardForm, readStandardForm } from "../../../number/standard-form-topic.ts";
import { createTimes } from "../../../number/values.ts";
import type { BuggyRule, WrongResults } from "../../types.ts";
import type { NodeRewrite, Numeral, QuestionAnswer } from "./operands.ts";
import { countTrailingZeros, readNumeral, shiftDigits } from "./operands.ts";

/** Defines a rewrite of a × 10ⁿ, where a is a numeral. */
const defineStandardFormRewrite = (compute: (significand: Numeral, exponent: number) => WrongResults): NodeRewrite => ({
  kinds: ["multiply"],
  rewrite(node, { parent }) {
    const form = parent ? undefined : readStandardForm(node);
    const significand = readNumeral(form?.significand);
    return form && significand && compute(significand, form.exponent);
  },
});

/** Defines wrong exponents for a question that asks for an ordinary number in standard form. */
const defineExponentError = (compute: (exponent: number, source: Numeral) => number | false): QuestionAnswer => ({
  topics: ["number-conversion"],
  answer({ slots }, { answer }) {
    const [form, source] = [readStandardForm(answer), readNumeral(slots.source, 15)];
    const exponent = form && source ? compute(form.exponent, source) : false;
    return form && exponent !== false && createTimes(form.significand, createPower(createNumber(10), exponent));
  },
});

/** Returns the number of columns by which `significand` is outside the range from 1 up to 10. */
const countExcessColumns = ({ value }: Numeral): number => Math.floor(Math.log10(value));

export const STANDARD_FORM_BUGS: readonly BuggyRule[] = [
  {
    misconception: "standard-form-index-sign",
    frequency: "common",
    example: ["Write 0.0045 in standard form", "4.5 × 10^3"],
    ...defineExponentError((exponent) => -exponent),
  },
  {
    misconception: "standard-form-counts-zeros",
    frequency: "common",
    example: ["Write 45000 in standard form", "4.5 × 10^3"],
    ...defineExponentError((exponent, { unscaled }) => (exponent < 0 ? exponent + 1 : countTrailingZeros(unscaled))),
  },
  {
    misconception: "standard-form-counts-digits",
    frequency: "common",
    example: ["Write 45000 in standard form", "4.5 × 10^5"],
    ...defineExponentError((exponent, { decimalPlaces }) => (exponent < 0 ? -decimalPlaces : exponent + 1)),
  },
  {
    misconception: "significand-out-of-range",
    frequency: "common",
    example: ["Write 45000 in standard form", "45 × 10^3"],
    topics: ["number-conversion", "standard-form-arithmetic", "arithmetic"],
    isFormError: true,
    answer(_, { answer }) {
      const [form, value] = [readStandardForm(answer), evaluateExact(answer)];
      return form && value && [-3, -2, -1, 1].map((shift) => createStandardForm(value, form.exponent + shift));
    },
  },
  {
    misconception: "standard-form-counts-zeros",
    frequency: "common",
    example: ["Write 3.6 × 10^4 as an ordinary number", "360000"],
    ...defineStandardFormRewrite(
      ({ value, unscaled }, exponent) =>
        value >= 1 && value < 10 && (exponent > 0 ? shiftDigits(unscaled, exponent) : shiftDigits(value, exponent - 1)),
    ),
  },
  {
    misconception: "standard-form-counts-digits",
    frequency: "occasional",
    example: ["Write 3.6 × 10^4 as an ordinary number", "3600"],
    ...defineStandardFormRewrite(
      ({ value, unscaled }, exponent) =>
        value >= 1 && value < 10 && (exponent > 0 ? shiftDigits(value, exponent - 1) : shiftDigits(unscaled, exponent)),
    ),
  },
  {
    misconception: "standard-form-index-sign",
    frequency: "common",
    example: ["Write 3.6 × 10^-3 as an ordinary number", "3600"],
    ...defineStandardFormRewrite(({ value }, exponent) => shiftDigits(value, -exponent)),
  },
  {
    misconception: "index-applied-to-significand",
    frequency: "occasional",
    example: ["Write 4 × 10^3 as an ordinary number", "64"],
    ...defineStandardFormRewrite(({ value }, exponent) => value ** exponent),
  },
  {
    misconception: "adjusts-index-wrong-way",
    frequency: "common",
    example: ["Write 36 × 10^4 in standard form", "3.6 × 10^3"],
    ...defineStandardFormRewrite((significand, exponent) =>
      shiftDigits(significand.value, exponent - 2 * countExcessColumns(significand)),
    ),
  },
  {
    misconception: "adjusts-significand-only",
    frequency: "common",
    example: ["Work out (4 × 10^3) × (6 × 10^5)", "2.4 × 10^8"],
    ...defineStandardFormRewrite((significand, exponent) =>
      shiftDigits(significand.value, exponent - countExcessColumns(significand)),
    ),
  },
  {
    misconception: "combines-indices-in-standard-form-sum",
    frequency: "common",
    example: ["Work out (3 × 10^4) + (2 × 10^3)", "5 × 10^7"],
    patterns: { "a * 10^p + b * 10^q": "(a + b) * 10^(p + q)", "a * 10^p - b * 10^q": "(a - b) * 10^(p - q)" },
  },
  {
    misconception: "adds-significands-of-unlike-powers",
    frequency: "common",
    example: ["Work out (3 × 10^4) + (2 × 10^3)", "5 × 10^4"],
    patterns: {
      "a * 10^p + b * 10^q": ["(a + b) * 10^p", "(a + b) * 10^q"],
      "a * 10^p - b * 10^q": ["(a - b) * 10^p", "(a - b) * 10^q"],
    },
    when: ({ p, q }) => p !== q,
  },
  {
    misconception: "index-law-on-significands",
    frequency: "common",
    example: ["Work out (3 × 10^4) × (2 × 10^3)", "5 × 10^7"],
    patterns: { "(a * 10^p) * (b * 10^q)": "(a + b) * 10^(p + q)", "(a * 10^p) ÷ (b * 10^q)": "(a - b) * 10^(p - q)" },
  },
  {
    misconception: "removes-inner-zero",
    frequency: "common",
    example: ["Write 40500 in standard form", "4.5 × 10^4"],
    topics: ["number-conversion"],
    answer(_, { answer }) {
      const form = readStandardForm(answer);
      const significand = readNumeral(form?.significand);
      return form && significand && shiftDigits(Number(String(significand.value).replaceAll("0", "")), form.exponent);
    },
  },
];
