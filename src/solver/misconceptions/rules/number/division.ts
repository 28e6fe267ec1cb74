import { Rational } from "../../../../math/numbers/rational.ts";
import type { BuggyRule, WrongResults } from "../../types.ts";
import type { NodeRewrite } from "./operands.ts";
import {
  countTrailingZeros,
  defineNumeralRewrite,
  isPowerOfTen,
  listDigits,
  readNumeral,
  shiftDigits,
} from "./operands.ts";

/** Defines a rewrite of a division by a natural number above 1. `dividend` has its decimal point removed. */
const defineShortDivision = (compute: (dividend: number, divisor: number) => number | false) =>
  defineNumeralRewrite(["divide"], (left, right) => {
    const isShortDivision =
      !right.fraction && right.value > 1 && !isPowerOfTen(right) && left.unscaled > 12 * right.value;
    const result = isShortDivision && compute(left.unscaled, right.value);
    return result !== false && shiftDigits(result, -left.decimalPlaces);
  });

/** Defines a rewrite of a division of natural numbers that leaves a remainder. */
const defineInexactDivision = (compute: (quotient: number, remainder: number, dividend: number) => WrongResults) =>
  defineNumeralRewrite(
    ["divide"],
    ({ value: dividend }, { value: divisor }) =>
      Number.isInteger(dividend) &&
      Number.isInteger(divisor) &&
      dividend > divisor &&
      dividend % divisor > 0 &&
      compute(Math.floor(dividend / divisor), dividend % divisor, dividend),
  );

const defineRemainderRewrite = (compute: (dividend: number, divisor: number) => WrongResults): NodeRewrite => ({
  kinds: ["call"],
  rewrite(node) {
    const [dividend, divisor] =
      node.kind === "call" && node.name === "mod" ? node.args.map((argument) => readNumeral(argument)?.value) : [];
    return dividend && divisor ? compute(dividend, divisor) : undefined;
  },
});

/** Runs a short division in which `computeCarry` gives the amount that passes to the next column. */
function divideByColumns(dividend: number, divisor: number, computeCarry: (partial: number) => number): number {
  let carry = 0;
  return listDigits(dividend).reduceRight((quotient, digit) => {
    const partial = carry * 10 + digit;
    carry = quotient === 0 && partial < divisor ? partial : computeCarry(partial);
    return quotient * 10 + Math.floor(partial / divisor);
  }, 0);
}

export const DIVISION_BUGS: readonly BuggyRule[] = [
  {
    misconception: "remainder-as-decimal",
    frequency: "common",
    example: ["Work out 37 ÷ 5", "7.2"],
    ...defineInexactDivision((quotient, remainder) => Number(`${quotient}.${remainder}`)),
  },
  {
    misconception: "drops-remainder",
    frequency: "occasional",
    example: ["Work out 94 ÷ 4", "23"],
    ...defineInexactDivision((quotient) => quotient),
  },
  {
    misconception: "remainder-over-dividend",
    frequency: "rare",
    example: ["Work out 23 ÷ 4", "5 3/23"],
    ...defineInexactDivision((quotient, remainder, dividend) => Rational.of(quotient * dividend + remainder, dividend)),
  },
  {
    misconception: "omits-zero-in-quotient",
    frequency: "common",
    example: ["Work out 824 ÷ 4", "26"],
    ...defineNumeralRewrite(["divide"], (left, right) => {
      const digits = String(Number((left.value / right.value).toPrecision(12)));
      return (
        !right.fraction &&
        !isPowerOfTen(right) &&
        /^[1-9][\d.]{2,6}$/.test(digits) &&
        Number(digits.replace(/0(?=\d*[1-9])/g, ""))
      );
    }),
  },
  {
    misconception: "drops-carried-remainder",
    frequency: "occasional",
    example: ["Work out 756 ÷ 3", "212"],
    ...defineShortDivision((dividend, divisor) => divideByColumns(dividend, divisor, () => 0)),
  },
  {
    misconception: "always-carries-one",
    frequency: "rare",
    example: ["Work out 852 ÷ 3", "250"],
    ...defineShortDivision(
      (dividend, divisor) =>
        dividend % divisor === 0 && divideByColumns(dividend, divisor, (partial) => Math.sign(partial % divisor)),
    ),
  },
  {
    misconception: "miscounts-zeros-in-quotient",
    frequency: "common",
    example: ["Work out 2400 ÷ 60", "400"],
    ...defineNumeralRewrite(["divide"], (left, right) => {
      const zeroCount = countTrailingZeros(right.unscaled);
      if (
        left.fraction ||
        right.fraction ||
        isPowerOfTen(right) ||
        countTrailingZeros(left.unscaled) < (zeroCount > 0 ? 1 : 2)
      )
        return undefined;
      return [1, -1, zeroCount, -zeroCount].map((exponent) => shiftDigits(left.value / right.value, exponent));
    }),
  },
  {
    misconception: "splits-divisor",
    frequency: "rare",
    example: ["Work out 480 ÷ 12", "288"],
    ...defineNumeralRewrite(["divide"], ({ value: dividend }, { value: divisor, fraction }) => {
      const [tens, units] = [divisor - (divisor % 10), divisor % 10];
      return (
        !fraction &&
        tens > 0 &&
        units > 1 &&
        dividend > divisor && [dividend / tens + dividend / units, dividend / tens / units]
      );
    }),
  },
  {
    misconception: "zero-dividend-gives-divisor",
    frequency: "common",
    example: ["Work out 0 ÷ 8", "8"],
    patterns: { "0 ÷ p": "p" },
  },
  {
    misconception: "number-over-itself-is-zero",
    frequency: "common",
    example: ["Work out 12 + 8 ÷ 8", "12"],
    patterns: { "a ÷ a": "0" },
  },
  {
    misconception: "quotient-for-remainder",
    frequency: "common",
    example: ["What is the remainder when 47 is divided by 6?", "7"],
    ...defineRemainderRewrite((dividend, divisor) => Math.floor(dividend / divisor)),
  },
  {
    misconception: "shortfall-for-remainder",
    frequency: "common",
    example: ["What is the remainder when 47 is divided by 6?", "1"],
    ...defineRemainderRewrite((dividend, divisor) => divisor - (dividend % divisor)),
  },
  {
    misconception: "remainder-too-large",
    frequency: "occasional",
    example: ["What is the remainder when 47 is divided by 6?", "11"],
    ...defineRemainderRewrite((dividend, divisor) => dividend > divisor && divisor + (dividend % divisor)),
  },
  {
    misconception: "remainder-as-decimal",
    frequency: "occasional",
    example: ["What is the remainder when 47 is divided by 4?", "75"],
    ...defineRemainderRewrite((dividend, divisor) => Number(String(dividend / divisor).match(/\.(\d{1,3})$/)?.[1])),
  },
  {
    misconception: "drops-remainder",
    frequency: "common",
    example: ["Work out 1.4 ÷ 4", "0.3"],
    ...defineNumeralRewrite(
      ["divide"],
      (left, right) =>
        left.decimalPlaces > 0 &&
        !isPowerOfTen(right) &&
        left.unscaled > right.value &&
        shiftDigits(Math.floor(left.unscaled / right.value + 1e-9), -left.decimalPlaces),
    ),
  },
];
