import type { BuggyRule } from "../../types.ts";
import {
  applyOperation,
  defineColumnRewrite,
  defineNumeralRewrite,
  isPowerOfTen,
  joinColumns,
  listDigits,
  shiftDigits,
} from "./operands.ts";

/** Applies `compute` to the two digits of each column, units first. */
function mapColumns(
  top: number,
  bottom: number,
  compute: (topDigit: number, bottomDigit: number, index: number) => number,
): number[] {
  const bottomDigits = listDigits(bottom);
  return listDigits(top).map((digit, index) => compute(digit, bottomDigits[index] ?? 0, index));
}

/** Lists the place value of each column that receives a carry in `top` + `bottom`. */
const listCarryColumns = (top: number, bottom: number): number[] =>
  listDigits(top)
    .map((_, index) => 10 ** (index + 1))
    .filter((column) => (top % column) + (bottom % column) >= column);

/** Lists the place value of each column that is decremented in `top` - `bottom`. */
const listBorrowColumns = (top: number, bottom: number): number[] =>
  listCarryColumns(Math.max(top - bottom, bottom), Math.min(top - bottom, bottom));

/** Lists the members of `listBorrowColumns` whose digit in `top` is 0. */
const listZeroBorrowColumns = (top: number, bottom: number): number[] =>
  listBorrowColumns(top, bottom).filter((column) => Math.floor(top / column) % 10 === 0);

const sumValues = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** Lists the total error if all of `columns` are affected, then the error of each one alone. */
const listColumnErrors = (columns: readonly number[]): number[] => [sumValues(columns), ...columns];

function addCarryingUnitsDigit(top: number, bottom: number): number {
  let carry = 0;
  const topIndex = String(top).length - 1;
  return joinColumns(
    mapColumns(top, bottom, (topDigit, bottomDigit, index) => {
      const total = topDigit + bottomDigit + carry;
      carry = total > 9 ? total % 10 : 0;
      return total > 9 && index < topIndex ? Math.floor(total / 10) : total;
    }),
  );
}

export const COLUMN_SUM_BUGS: readonly BuggyRule[] = [
  {
    misconception: "drops-carry",
    frequency: "common",
    example: ["Work out 347 + 285", "522"],
    ...defineColumnRewrite("add", (top, bottom) =>
      listColumnErrors(listCarryColumns(top, bottom)).map((error) => top + bottom - error),
    ),
  },
  {
    misconception: "writes-column-totals-side-by-side",
    frequency: "occasional",
    example: ["Work out 47 + 38", "715"],
    ...defineColumnRewrite("add", (top, bottom) => joinColumns(mapColumns(top, bottom, (a, b) => a + b))),
  },
  {
    misconception: "carries-units-digit",
    frequency: "rare",
    example: ["Work out 47 + 38", "121"],
    ...defineColumnRewrite("add", addCarryingUnitsDigit),
  },
  {
    misconception: "carries-to-wrong-column",
    frequency: "rare",
    example: ["Work out 428 + 135", "653"],
    ...defineColumnRewrite("add", (top, bottom) =>
      listCarryColumns(top, bottom).map((column) => column * 10 <= top && top + bottom + 9 * column),
    ),
  },
  {
    misconception: "carries-when-not-needed",
    frequency: "rare",
    example: ["Work out 428 + 135", "663"],
    ...defineColumnRewrite("add", (top, bottom) =>
      listCarryColumns(top, bottom).map(
        (column, _, columns) => column * 10 <= top && !columns.includes(column * 10) && top + bottom + column * 10,
      ),
    ),
  },
  {
    misconception: "aligns-whole-numbers-on-left",
    frequency: "occasional",
    example: ["Work out 345 + 21", "555"],
    ...defineNumeralRewrite(["add", "subtract"], (left, right, kind) => {
      const width = Math.max(left.whole.length, right.whole.length);
      if (left.fraction || right.fraction || width < 3) return undefined;
      const result = applyOperation(
        kind,
        Number(left.whole.padEnd(width, "0")),
        Number(right.whole.padEnd(width, "0")),
      );
      return result > 0 && result;
    }),
  },
  {
    misconception: "reuses-digit-in-empty-columns",
    frequency: "rare",
    example: ["Work out 345 + 2", "567"],
    ...defineNumeralRewrite(["add", "subtract"], (left, right, kind) => {
      if (left.fraction || right.fraction || left.value <= 20 || right.value > 9) return undefined;
      const result = applyOperation(kind, left.value, Number(right.whole.repeat(left.whole.length)));
      return result > 0 && result;
    }),
  },
  {
    misconception: "subtracts-smaller-digit-from-larger",
    frequency: "common",
    example: ["Work out 532 - 178", "446"],
    ...defineColumnRewrite("subtract", (top, bottom) =>
      joinColumns(mapColumns(top, bottom, (a, b) => Math.abs(a - b))),
    ),
  },
  {
    misconception: "exchanges-without-reducing",
    frequency: "common",
    example: ["Work out 74 - 28", "56"],
    ...defineColumnRewrite("subtract", (top, bottom) =>
      listColumnErrors(listBorrowColumns(top, bottom)).map((error) => top - bottom + error),
    ),
  },
  {
    misconception: "writes-zero-instead-of-exchanging",
    frequency: "rare",
    example: ["Work out 73 - 28", "50"],
    ...defineColumnRewrite("subtract", (top, bottom) =>
      joinColumns(mapColumns(top, bottom, (a, b) => Math.max(0, a - b))),
    ),
  },
  {
    misconception: "exchanges-past-zero",
    frequency: "occasional",
    example: ["Work out 503 - 127", "286"],
    ...defineColumnRewrite(
      "subtract",
      (top, bottom) => top - bottom - 9 * sumValues(listZeroBorrowColumns(top, bottom)),
    ),
  },
  {
    misconception: "leaves-ten-in-zero-column",
    frequency: "occasional",
    example: ["Work out 503 - 127", "386"],
    ...defineColumnRewrite("subtract", (top, bottom) => top - bottom + sumValues(listZeroBorrowColumns(top, bottom))),
  },
  {
    misconception: "exchanges-when-not-needed",
    frequency: "rare",
    example: ["Work out 573 - 128", "345"],
    ...defineColumnRewrite("subtract", (top, bottom) =>
      listBorrowColumns(top, bottom).map(
        (column, _, columns) => !columns.includes(column * 10) && top - bottom - column * 10,
      ),
    ),
  },
  {
    misconception: "compensates-wrong-way",
    frequency: "occasional",
    example: ["Work out 254 - 99", "153"],
    ...defineNumeralRewrite(["add", "subtract"], (left, right, kind) => {
      const [other, adjusted] =
        kind === "add" && /9[89]$/.test(left.whole + left.fraction) ? [right, left] : [left, right];
      if ((other.value <= 20 && !adjusted.fraction) || !/^\d+9$|9[78]$/.test(String(adjusted.unscaled)))
        return undefined;
      const gap = shiftDigits(10 - (adjusted.unscaled % 10), -adjusted.decimalPlaces);
      return applyOperation(kind, other.value, adjusted.value + 2 * gap);
    }),
  },
  {
    misconception: "changes-wrong-column",
    frequency: "common",
    example: ["What is 1000 more than 47250?", "47350"],
    ...defineNumeralRewrite(
      ["add", "subtract"],
      (left, right, kind) =>
        isPowerOfTen(right) &&
        right.value > 1 &&
        left.value > right.value &&
        left.unscaled > 100 &&
        [-1, 1].map((exponent) => applyOperation(kind, left.value, shiftDigits(right.value, exponent))),
    ),
  },
  {
    misconception: "reuses-digit-in-empty-columns",
    frequency: "occasional",
    example: ["Work out 0.76 - 0.3", "0.43"],
    ...defineNumeralRewrite(
      ["add", "subtract"],
      (left, right, kind) =>
        right.decimalPlaces === 1 &&
        left.decimalPlaces > 1 &&
        applyOperation(kind, left.value, Number(`${right.whole}.${right.fraction.repeat(left.decimalPlaces)}`)),
    ),
  },
  {
    misconception: "changes-wrong-column",
    frequency: "occasional",
    example: ["What is 0.01 more than 4.725?", "4.825"],
    ...defineNumeralRewrite(
      ["add", "subtract"],
      (left, right, kind) =>
        isPowerOfTen(right) &&
        right.value < 1 &&
        left.decimalPlaces > 0 &&
        [-1, 1].map((exponent) => applyOperation(kind, left.value, shiftDigits(right.value, exponent))),
    ),
  },
];
