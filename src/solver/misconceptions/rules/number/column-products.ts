import type { BuggyRule } from "../../types.ts";
import {
  countTrailingZeros,
  defineColumnRewrite,
  defineNumeralRewrite,
  joinColumns,
  listDigits,
  shiftDigits,
} from "./operands.ts";

type MultiplyRow = (top: number, digit: number) => number;

/** Adds the rows of a long multiplication, each computed by `multiplyRow` and scaled by `base` per column. */
const sumRows = (top: number, bottom: number, multiplyRow: MultiplyRow, base = 10): number =>
  listDigits(bottom).reduce((sum, digit, index) => sum + multiplyRow(top, digit) * base ** index, 0);

/** Returns a row method in which `computeColumn` combines a digit, the multiplier and the incoming carry. */
const createRowMethod =
  (computeColumn: (digit: number, multiplier: number, carry: number) => number): MultiplyRow =>
  (top, multiplier) => {
    let carry = 0;
    const columns = listDigits(top).map((digit) => {
      const total = computeColumn(digit, multiplier, carry);
      carry = Math.floor(total / 10);
      return total % 10;
    });
    return joinColumns([...columns, carry]);
  };

const multiplyWithoutCarry = createRowMethod((digit, multiplier) => digit * multiplier);
const multiplyAfterCarry = createRowMethod((digit, multiplier, carry) => (digit + carry) * multiplier);

const getLeadingPart = (value: number): number => value - (value % 10 ** (String(value).length - 1));

export const COLUMN_PRODUCT_BUGS: readonly BuggyRule[] = [
  {
    misconception: "omits-placeholder-zero",
    frequency: "common",
    example: ["Work out 46 × 23", "230"],
    ...defineColumnRewrite(
      "multiply",
      (top, bottom) =>
        bottom > 10 &&
        (top % 10 > 0 || bottom % 10 > 0) && [
          sumRows(top, bottom, (a, b) => a * b, 1),
          sumRows(bottom, top, (a, b) => a * b, 1),
        ],
    ),
  },
  {
    misconception: "multiplies-matching-columns-only",
    frequency: "common",
    example: ["Work out 23 × 45", "815"],
    ...defineColumnRewrite(
      "multiply",
      (top, bottom) => bottom > 10 && (top - (top % 10)) * (bottom - (bottom % 10)) + (top % 10) * (bottom % 10),
    ),
  },
  {
    misconception: "drops-multiplication-carry",
    frequency: "occasional",
    example: ["Work out 47 × 6", "242"],
    ...defineColumnRewrite("multiply", (top, bottom) => sumRows(top, bottom, multiplyWithoutCarry)),
  },
  {
    misconception: "adds-carry-before-multiplying",
    frequency: "rare",
    example: ["Work out 47 × 6", "482"],
    ...defineColumnRewrite("multiply", (top, bottom) => sumRows(top, bottom, multiplyAfterCarry)),
  },
  {
    misconception: "writes-digit-products-side-by-side",
    frequency: "occasional",
    example: ["Work out 47 × 6", "2442"],
    ...defineColumnRewrite(
      "multiply",
      (top, bottom) => bottom < 10 && joinColumns(listDigits(top).map((digit) => digit * bottom)),
    ),
  },
  {
    misconception: "multiplies-one-part-only",
    frequency: "occasional",
    example: ["Work out 23 × 4", "83"],
    ...defineColumnRewrite("multiply", (top, bottom) => {
      const [split, other] = bottom < 10 ? [top, bottom] : [bottom, top];
      const leading = getLeadingPart(split);
      const rest = split - leading;
      if (other < 2 || other % 10 === 0 || rest === 0) return false;
      return [leading * other + rest, bottom < 10 ? leading + rest * other : rest * other];
    }),
  },
  {
    misconception: "multiplies-digits-as-units",
    frequency: "rare",
    example: ["Work out 47 × 6", "66"],
    ...defineColumnRewrite(
      "multiply",
      (top, bottom) => bottom > 1 && sumRows(bottom, top, (row, digit) => sumRows(digit, row, (a, b) => a * b, 1), 1),
    ),
  },
  {
    misconception: "miscounts-zeros-in-product",
    frequency: "common",
    example: ["Work out 40 × 500", "2000"],
    ...defineColumnRewrite("multiply", (top, bottom) => {
      const zeroCounts = [top, bottom].map(countTrailingZeros);
      if (Math.min(...zeroCounts) === 0 && Math.max(...zeroCounts) < 2) return false;
      return [-1, 1, -Math.min(...zeroCounts)].map((exponent) => shiftDigits(top * bottom, exponent));
    }),
  },
  {
    misconception: "compensates-product-by-units",
    frequency: "rare",
    example: ["Work out 34 × 99", "3399"],
    ...defineColumnRewrite("multiply", (top, bottom) => [
      top % 10 === 9 && (top + 1) * bottom - 1,
      bottom % 10 === 9 && top * (bottom + 1) - 1,
    ]),
  },
  {
    misconception: "times-zero-keeps-number",
    frequency: "common",
    example: ["Work out 17 × 0", "17"],
    patterns: { "p * 0": "p", "0 * p": "p" },
  },
  {
    misconception: "recalls-neighbouring-table-fact",
    frequency: "rare",
    example: ["Work out 8 × 9", "64"],
    ...defineNumeralRewrite(
      ["multiply"],
      ({ value: a }, { value: b }) =>
        [a, b].every((factor) => Number.isInteger(factor) && factor >= 6 && factor <= 12 && factor !== 10) && [
          a * (b - 1),
          (a - 1) * b,
          a * (b + 1),
          (a + 1) * b,
        ],
    ),
  },
];
