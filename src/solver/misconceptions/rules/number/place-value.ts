import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import type { BuggyRule, WrongResults } from "../../types.ts";
import type { Numeral, QuestionAnswer } from "./operands.ts";
import { readNumeral, shiftDigits } from "./operands.ts";

/** Defines wrong values of a digit. `exponent` is the power of ten of its column. */
const defineDigitError = (
  compute: (digit: number, exponent: number, source: Numeral) => WrongResults,
): QuestionAnswer => ({
  topics: ["place-value"],
  answer({ slots }, { answer }) {
    const [digit, source] = [evaluateReal(slots.digit as MathNode), readNumeral(slots.source, 15)];
    return source && compute(digit, Math.round(Math.log10(evaluateReal(answer) / digit)), source);
  },
});

/** Defines wrong digit strings for a natural number that is given in words. */
const defineTranscriptionError = (compute: (digits: string) => readonly string[]): QuestionAnswer => ({
  topics: ["words-to-digits"],
  answer(_, { answer }) {
    const numeral = readNumeral(answer, 10);
    return numeral && !numeral.fraction && [...new Set(compute(numeral.whole))].map(Number);
  },
});

/** Writes the last `width` digits after the rest of the number in full: 3045 gives 300045 for a `width` of 3. */
const splitAtColumn = (digits: string, width: number): string =>
  digits.length > width && Number(digits.slice(-width)) > 0 && digits.at(-width - 1) !== "0"
    ? `${digits.slice(0, -width)}${"0".repeat(width)}${Number(digits.slice(-width))}`
    : "NaN";

export const PLACE_VALUE_BUGS: readonly BuggyRule[] = [
  {
    misconception: "digit-for-place-value",
    frequency: "common",
    example: ["What is the value of the 7 in 4732?", "7"],
    ...defineDigitError((digit) => digit),
  },
  {
    misconception: "miscounts-columns",
    frequency: "common",
    example: ["What is the value of the 7 in 47320?", "700"],
    ...defineDigitError((digit, exponent) =>
      [exponent - 1, exponent + 1].map((shift) => shift !== 0 && shiftDigits(digit, shift)),
    ),
  },
  {
    misconception: "column-value-without-digit",
    frequency: "occasional",
    example: ["What is the value of the 7 in 4732?", "100"],
    ...defineDigitError((_, exponent) => shiftDigits(1, exponent)),
  },
  {
    misconception: "tenths-as-tens",
    frequency: "common",
    example: ["What is the value of the 7 in 4.372?", "700"],
    ...defineDigitError((digit, exponent) => shiftDigits(digit, -exponent)),
  },
  {
    misconception: "counts-columns-from-wrong-end",
    frequency: "occasional",
    example: ["What is the value of the 7 in 47325?", "70"],
    ...defineDigitError((digit, exponent, { whole, decimalPlaces }) =>
      shiftDigits(digit, decimalPlaces > 0 ? exponent + decimalPlaces : whole.length - 1 - exponent),
    ),
  },
  {
    misconception: "writes-number-words-in-full",
    frequency: "common",
    example: ["Write three thousand and forty five in figures", "300045"],
    ...defineTranscriptionError((digits) => [2, 3, 6].map((width) => splitAtColumn(digits, width))),
  },
  {
    misconception: "omits-zeros-for-empty-columns",
    frequency: "common",
    example: ["Write three thousand and forty five in figures", "345"],
    ...defineTranscriptionError((digits) => [
      digits.replace(/0+(?=[1-9])/g, ""),
      ...digits.matchAll(/0+/g).map(({ index }) => digits.slice(0, index) + digits.slice(index + 1)),
    ]),
  },
  {
    misconception: "miscounts-columns",
    frequency: "occasional",
    example: ["Write three thousand and forty five in figures", "3405"],
    ...defineTranscriptionError((digits) => [
      digits.replace(/0([1-9])/, "$10"),
      digits.replace(/0([1-9]+)/, "$10"),
      digits.replace("0", "00"),
    ]),
  },
  {
    misconception: "swaps-teens-and-tens",
    frequency: "occasional",
    example: ["Write two hundred and sixteen in figures", "260"],
    ...defineTranscriptionError((digits) => [
      digits.replace(/1([3-9])(?=(\d{3})*$)/, "$10"),
      digits.replace(/([3-9])0(?=(\d{3})*$)/, "1$1"),
    ]),
  },
];
