import type { BuggyRule, WrongResults } from "../../types.ts";
import type { Numeral } from "./operands.ts";
import { defineNumeralRewrite, isPowerOfTen, shiftDigits } from "./operands.ts";

/** Defines a rewrite of × or ÷ by 10ⁿ. `exponent` is the number of columns that the digits should move left. */
const defineShiftRewrite = (compute: (operand: Numeral, exponent: number) => WrongResults) =>
  defineNumeralRewrite(["multiply", "divide"], (left, right, kind) => {
    const [operand, scale] = kind === "multiply" && !isPowerOfTen(right) ? [right, left] : [left, right];
    return (
      isPowerOfTen(scale) && compute(operand, Math.round(Math.log10(scale.value)) * (kind === "multiply" ? 1 : -1))
    );
  });

export const POWER_OF_TEN_BUGS: readonly BuggyRule[] = [
  {
    misconception: "appends-zeros-to-decimal",
    frequency: "common",
    example: ["Work out 3.4 × 100", "3.400"],
    ...defineShiftRewrite(({ value, fraction }, exponent) => exponent > 0 && fraction !== "" && value),
  },
  {
    misconception: "moves-digits-wrong-way",
    frequency: "common",
    example: ["Work out 5.6 ÷ 100", "560"],
    ...defineShiftRewrite(({ value }, exponent) => shiftDigits(value, -exponent)),
  },
  {
    misconception: "moves-digits-wrong-distance",
    frequency: "common",
    example: ["Work out 2.75 × 1000", "275"],
    ...defineShiftRewrite(({ value }, exponent) =>
      [exponent - 1, exponent + 1].map((shift) => shift !== 0 && shiftDigits(value, shift)),
    ),
  },
  {
    misconception: "appends-zeros-after-removing-point",
    frequency: "occasional",
    example: ["Work out 2.75 × 100", "27500"],
    ...defineShiftRewrite(({ unscaled }, exponent) => exponent > 0 && shiftDigits(unscaled, exponent)),
  },
  {
    misconception: "scales-whole-part-only",
    frequency: "occasional",
    example: ["Work out 3.4 × 10", "30.4"],
    ...defineShiftRewrite(({ whole, fraction }, exponent) => {
      const scaled = shiftDigits(Number(whole), exponent);
      return Number.isInteger(scaled) && Number(`${scaled}.${fraction}`);
    }),
  },
  {
    misconception: "inserts-zeros-after-point",
    frequency: "occasional",
    example: ["Work out 6.3 ÷ 10", "6.03"],
    ...defineShiftRewrite(
      ({ whole, fraction }, exponent) =>
        fraction !== "" && Number(`${whole}.${"0".repeat(Math.abs(exponent))}${fraction}`),
    ),
  },
  {
    misconception: "removes-inner-zero",
    frequency: "occasional",
    example: ["Work out 305 ÷ 10", "35"],
    ...defineShiftRewrite(({ value, whole, fraction }, exponent) => {
      const digits = String(value).replace(/(?<=[1-9]\.?)0+(?=\.?[1-9])/, "");
      if (digits === String(value)) return undefined;
      const integer = Number(digits.replace(".", ""));
      const sameMagnitude = shiftDigits(
        integer,
        String(Number(whole + fraction)).length - String(integer).length - fraction.length + exponent,
      );
      return [exponent < 0 && Number(digits), sameMagnitude];
    }),
  },
  {
    misconception: "prefixes-zeros-when-dividing",
    frequency: "occasional",
    example: ["Work out 47.2 ÷ 100", "0.00472"],
    ...defineShiftRewrite(
      ({ value, whole }, exponent) => exponent < 0 && value >= 10 && shiftDigits(value, exponent - whole.length),
    ),
  },
];
