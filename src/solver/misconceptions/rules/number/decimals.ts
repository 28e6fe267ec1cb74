import type { BuggyRule } from "../../types.ts";
import { applyOperation, countTrailingZeros, defineNumeralRewrite, isPowerOfTen, shiftDigits } from "./operands.ts";

/** Like `defineNumeralRewrite`, where at least one operand has decimal places. */
const defineDecimalRewrite: typeof defineNumeralRewrite = (kinds, compute) =>
  defineNumeralRewrite(
    kinds,
    (left, right, kind) => left.decimalPlaces + right.decimalPlaces > 0 && compute(left, right, kind),
  );

/** Writes two results on either side of a decimal point. Returns NaN unless both are natural numbers. */
const joinParts = (whole: number, fraction: number): number =>
  Number.isInteger(whole) && whole >= 0 ? Number(`${whole}.${fraction}`) : Number.NaN;

export const DECIMAL_BUGS: readonly BuggyRule[] = [
  {
    misconception: "aligns-decimals-on-right",
    frequency: "common",
    example: ["Work out 3.4 + 1.25", "1.59"],
    ...defineDecimalRewrite(["add", "subtract"], (left, right, kind) => {
      const result = Math.abs(applyOperation(kind, left.unscaled, right.unscaled));
      return (
        left.decimalPlaces !== right.decimalPlaces &&
        result > 0 &&
        [left, right].map(({ decimalPlaces }) => decimalPlaces > 0 && shiftDigits(result, -decimalPlaces))
      );
    }),
  },
  {
    misconception: "decimal-part-as-whole-number",
    frequency: "common",
    example: ["Work out 2.7 + 1.5", "3.12"],
    ...defineDecimalRewrite(
      ["add", "subtract"],
      (left, right, kind) =>
        // Below 1, operands of different lengths give the result of aligns-decimals-on-right.
        (left.decimalPlaces === right.decimalPlaces || left.value >= 1 || right.value >= 1) &&
        joinParts(
          applyOperation(kind, Number(left.whole), Number(right.whole)),
          applyOperation(kind, Number(left.fraction), Number(right.fraction)),
        ),
    ),
  },
  {
    misconception: "decimal-part-as-whole-number",
    frequency: "common",
    example: ["Work out 2.6 × 4", "8.24"],
    ...defineDecimalRewrite(["multiply", "divide"], (left, right, kind) => {
      const [decimal, integer] = kind === "multiply" && right.fraction ? [right, left] : [left, right];
      return (
        !integer.fraction &&
        !isPowerOfTen(integer) &&
        joinParts(
          applyOperation(kind, Number(decimal.whole), integer.value),
          applyOperation(kind, Number(decimal.fraction), integer.value),
        )
      );
    }),
  },
  {
    misconception: "copies-unmatched-decimal-digits",
    frequency: "common",
    example: ["Work out 7.5 - 2.34", "5.24"],
    ...defineDecimalRewrite(
      ["subtract"],
      (left, right) =>
        left.value > right.value &&
        left.value -
          right.value +
          2 * shiftDigits(Number(right.fraction.slice(left.decimalPlaces)), -right.decimalPlaces),
    ),
  },
  {
    misconception: "multiplies-decimal-parts-separately",
    frequency: "common",
    example: ["Work out 2.3 × 4.2", "8.6"],
    ...defineDecimalRewrite(["multiply"], (left, right) => {
      const [whole, fraction] = [
        Number(left.whole) * Number(right.whole),
        Number(left.fraction) * Number(right.fraction),
      ];
      return (
        whole > 0 &&
        fraction > 0 && [
          joinParts(whole, fraction),
          whole + shiftDigits(fraction, -left.decimalPlaces - right.decimalPlaces),
        ]
      );
    }),
  },
  {
    misconception: "lines-up-point-in-product",
    frequency: "common",
    example: ["Work out 0.2 × 0.3", "0.6"],
    ...defineDecimalRewrite(["multiply"], (left, right) =>
      shiftDigits(left.unscaled * right.unscaled, -Math.max(left.decimalPlaces, right.decimalPlaces)),
    ),
  },
  {
    misconception: "miscounts-decimal-places-in-product",
    frequency: "occasional",
    example: ["Work out 0.12 × 0.4", "0.0048"],
    ...defineDecimalRewrite(
      ["multiply"],
      (left, right) =>
        !isPowerOfTen(left) &&
        !isPowerOfTen(right) &&
        [1, -1].map((exponent) => shiftDigits(left.value * right.value, exponent)),
    ),
  },
  {
    misconception: "drops-zero-before-placing-point",
    frequency: "common",
    example: ["Work out 1.5 × 0.4", "0.06"],
    ...defineDecimalRewrite(
      ["multiply"],
      (left, right) =>
        left.unscaled % 10 > 0 &&
        right.unscaled % 10 > 0 &&
        shiftDigits(left.value * right.value, -countTrailingZeros(left.unscaled * right.unscaled)),
    ),
  },
  {
    misconception: "ignores-decimal-point",
    frequency: "occasional",
    example: ["Work out 1.2 × 0.4", "48"],
    ...defineDecimalRewrite(
      ["multiply", "divide"],
      (left, right, kind) => !isPowerOfTen(right) && applyOperation(kind, left.unscaled, right.unscaled),
    ),
  },
  {
    misconception: "scales-divisor-only",
    frequency: "common",
    example: ["Work out 4.8 ÷ 0.4", "1.2"],
    ...defineDecimalRewrite(["divide"], (left, right) => left.value / right.unscaled),
  },
  {
    misconception: "counts-decimal-places-in-quotient",
    frequency: "occasional",
    example: ["Work out 4.8 ÷ 0.4", "0.12"],
    ...defineDecimalRewrite(["divide"], (left, right) =>
      shiftDigits(left.unscaled / right.unscaled, -left.decimalPlaces - right.decimalPlaces),
    ),
  },
  {
    misconception: "misplaces-point-in-quotient",
    frequency: "occasional",
    example: ["Work out 1.44 ÷ 6", "2.4"],
    ...defineDecimalRewrite(
      ["divide"],
      (left, right) =>
        !isPowerOfTen(right) && [1, -1].map((exponent) => shiftDigits(left.value / right.value, exponent)),
    ),
  },
  {
    misconception: "division-always-shrinks",
    frequency: "occasional",
    example: ["Work out 18 ÷ 0.5", "9"],
    ...defineDecimalRewrite(["divide"], (left, right) => right.value < 1 && left.value * right.value),
  },
  {
    misconception: "multiplication-always-grows",
    frequency: "rare",
    example: ["Work out 24 × 0.5", "48"],
    ...defineDecimalRewrite(["multiply"], (left, right) => right.value < 1 && left.value / right.value),
  },
  {
    misconception: "adds-instead-of-multiplying",
    frequency: "common",
    example: ["Work out 0.4 × 0.7", "1.1"],
    ...defineDecimalRewrite(
      ["multiply"],
      (left, right) => left.value < 1 && right.value < 1 && left.value + right.value,
    ),
  },
  {
    misconception: "ignores-decimal-point",
    frequency: "common",
    example: ["Work out 0.7 + 0.6", "13"],
    ...defineDecimalRewrite(["add", "subtract"], (left, right, kind) =>
      applyOperation(kind, left.unscaled, right.unscaled),
    ),
  },
  {
    misconception: "joins-digits-instead-of-calculating",
    frequency: "occasional",
    example: ["Work out 0.3 × 0.7", "0.37"],
    ...defineDecimalRewrite(
      ["multiply", "add"],
      (left, right) => left.value < 1 && right.value < 1 && Number(`0.${left.fraction}${right.fraction}`),
    ),
  },
  {
    misconception: "miscounts-decimal-places-in-product",
    frequency: "occasional",
    example: ["Work out 0.12 × 0.4", "4.8"],
    ...defineDecimalRewrite(
      ["multiply"],
      (left, right) =>
        !isPowerOfTen(left) &&
        !isPowerOfTen(right) &&
        [2, -2].map((exponent) => shiftDigits(left.value * right.value, exponent)),
    ),
  },
];
