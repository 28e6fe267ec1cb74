// Zero, negative and fractional indices.
import type { BuggyRule } from "../../types.ts";
import { shiftDigits } from "./operands.ts";
import { definePowerRewrite, isRepeated } from "./powers.ts";

const isNegative = (index: number): boolean => index < 0;
const isFractional = (index: number): boolean => !Number.isInteger(index);

export const RATIONAL_INDEX_BUGS: readonly BuggyRule[] = [
  {
    misconception: "zero-index-gives-zero",
    frequency: "common",
    example: ["Work out 5 + 7^0", "5"],
    patterns: { "p^0": "0" },
  },
  {
    misconception: "zero-index-keeps-base",
    frequency: "common",
    example: ["Work out 7^0", "7"],
    patterns: { "p^0": "p" },
  },
  {
    misconception: "negative-index-as-negative",
    frequency: "common",
    example: ["Work out 4^-2", "-16"],
    ...definePowerRewrite(isNegative, ({ base, index }) => [-(base ** -index), -(base ** index)]),
  },
  {
    misconception: "ignores-minus-in-index",
    frequency: "occasional",
    example: ["Work out 4^-2", "16"],
    ...definePowerRewrite(isNegative, ({ base, index }) => base ** -index),
  },
  {
    misconception: "negative-index-as-root",
    frequency: "common",
    example: ["Work out 25^-2", "5"],
    ...definePowerRewrite(
      (index) => index < -1,
      ({ base, index }) => base ** (-1 / index),
    ),
  },
  {
    misconception: "negative-index-moves-point",
    frequency: "common",
    example: ["Work out 8^-2", "0.08"],
    ...definePowerRewrite(
      (index) => isNegative(index) && Number.isInteger(index),
      ({ base, index }) => Number.isInteger(base) && base !== 10 && shiftDigits(base, index),
    ),
  },
  {
    misconception: "base-times-index",
    frequency: "occasional",
    example: ["Work out 5^-2", "1/10"],
    ...definePowerRewrite(
      (index) => isRepeated(-index),
      ({ base, index }) => -1 / (base * index),
    ),
  },
  {
    misconception: "base-plus-index",
    frequency: "occasional",
    example: ["Work out 20^-2", "18"],
    ...definePowerRewrite(
      (index) => isNegative(index) && Number.isInteger(index),
      ({ base, index }) => base !== 10 && base + index,
    ),
  },
  {
    misconception: "fractional-index-as-multiplier",
    frequency: "common",
    example: ["Work out 36^(1/2)", "18"],
    ...definePowerRewrite(isFractional, ({ base, index }) => [base * index, index < 0 && -1 / (base * index)]),
  },
  {
    misconception: "fractional-index-as-reciprocal",
    frequency: "occasional",
    example: ["Work out 9^(1/2)", "1/81"],
    patterns: { "p^(a/b)": ["1/p^b", "1/p^(a/b)"] },
  },
  {
    misconception: "swaps-root-and-power",
    frequency: "common",
    example: ["Work out 64^(2/3)", "512"],
    ...definePowerRewrite(isFractional, ({ base, index }) => base ** (1 / index)),
  },
  {
    misconception: "uses-one-part-of-fractional-index",
    frequency: "common",
    example: ["Work out 27^(2/3)", "3"],
    patterns: {
      "p^(a/b)": ["p^(1/b)", "p^a"],
      "p^(-a/b)": ["p^(-1/b)", "p^(-a)"],
      "p^(-(a/b))": ["p^(-1/b)", "p^(-a)"],
    },
    when: ({ a }) => a > 1,
  },
];
