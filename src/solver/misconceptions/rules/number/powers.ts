import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { getChildren } from "../../../../math/syntax/traversal.ts";
import { isSingleNumber } from "../../../number/values.ts";
import type { BuggyRule, WrongResults } from "../../types.ts";
import type { NodeRewrite } from "./operands.ts";
import { countTrailingZeros, readNumeral, shiftDigits } from "./operands.ts";

type Power = { base: number; index: number };

/** Defines a rewrite of a power of one number, for the indices that satisfy `acceptsIndex`. */
export const definePowerRewrite = (
  acceptsIndex: (index: number) => boolean,
  compute: (power: Power) => WrongResults,
): NodeRewrite => ({
  kinds: ["power"],
  rewrite(node) {
    if (node.kind !== "power" || !isSingleNumber(node.base) || !isSingleNumber(node.exponent)) return undefined;
    const [base, index] = [evaluateReal(node.base), evaluateReal(node.exponent)];
    return acceptsIndex(index) && Math.abs(index * Math.log10(Math.abs(base))) < 12 && compute({ base, index });
  },
});

export const isRepeated = (index: number): boolean => Number.isInteger(index) && index > 1;
const isSquare = (index: number): boolean => index === 2;

export const POWER_BUGS: readonly BuggyRule[] = [
  {
    misconception: "doubles-for-squaring",
    frequency: "common",
    example: ["Work out 7^2", "14"],
    ...definePowerRewrite(isSquare, ({ base }) => 2 * base),
  },
  {
    misconception: "base-times-index",
    frequency: "common",
    example: ["Work out 5^3", "15"],
    ...definePowerRewrite(
      (index) => Number.isInteger(index) && Math.abs(index) > 1 && index !== 2,
      ({ base, index }) => [base * index, base < 0 && index % 2 === 0 && -base * index],
    ),
  },
  {
    misconception: "base-plus-index",
    frequency: "occasional",
    example: ["Work out 6^2", "8"],
    ...definePowerRewrite(isRepeated, ({ base, index }) => base + index),
  },
  {
    misconception: "swaps-base-and-index",
    frequency: "occasional",
    example: ["Work out 2^5", "25"],
    ...definePowerRewrite(isRepeated, ({ base, index }) => isRepeated(base) && base < 10 && index ** base),
  },
  {
    misconception: "miscounts-factors-in-power",
    frequency: "occasional",
    example: ["Work out 2^5", "64"],
    ...definePowerRewrite(
      (index) => isRepeated(index) && index > 2,
      ({ base, index }) => [base ** (index + 1), base ** (index - 1)],
    ),
  },
  {
    misconception: "squares-repeatedly",
    frequency: "rare",
    example: ["Work out 2^4", "256"],
    ...definePowerRewrite(
      (index) => index === 3 || index === 4,
      ({ base, index }) => base ** (2 ** (index - 1)),
    ),
  },
  {
    misconception: "ignores-index",
    frequency: "occasional",
    example: ["Work out 6^2", "6"],
    ...definePowerRewrite(
      (index) => index === 2 || index === 3,
      ({ base }) => base,
    ),
  },
  {
    misconception: "root-for-power",
    frequency: "occasional",
    example: ["Work out 16^2", "4"],
    ...definePowerRewrite(
      isRepeated,
      ({ base, index }) => Math.round(base ** (1 / index)) ** index === base && base ** (1 / index),
    ),
  },
  {
    misconception: "divides-base-by-index",
    frequency: "rare",
    example: ["Work out 16^2", "8"],
    ...definePowerRewrite(isRepeated, ({ base, index }) => base % index === 0 && base / index),
  },
  {
    misconception: "lines-up-point-in-product",
    frequency: "common",
    example: ["Work out 0.3^2", "0.9"],
    kinds: ["power"],
    rewrite(node) {
      const [base, index] = getChildren(node).map((child) => readNumeral(child));
      return (
        base &&
        index &&
        base.decimalPlaces > 0 &&
        index.value <= 4 &&
        shiftDigits(base.unscaled ** index.value, -base.decimalPlaces)
      );
    },
  },
  {
    misconception: "multiplies-decimal-parts-separately",
    frequency: "common",
    example: ["Work out 2.5^2", "4.25"],
    ...definePowerRewrite(isSquare, ({ base }) => base > 1 && Math.floor(base) ** 2 + (base % 1) ** 2),
  },
  {
    misconception: "multiplies-matching-columns-only",
    frequency: "occasional",
    example: ["Work out 13^2", "109"],
    ...definePowerRewrite(
      isSquare,
      ({ base }) => Number.isInteger(base) && base > 10 && (base - (base % 10)) ** 2 + (base % 10) ** 2,
    ),
  },
  {
    misconception: "miscounts-zeros-in-product",
    frequency: "common",
    example: ["Work out 30^2", "90"],
    ...definePowerRewrite(
      isRepeated,
      ({ base, index }) =>
        base > 10 && base % 10 === 0 && shiftDigits(base ** index, (1 - index) * countTrailingZeros(base)),
    ),
  },
  {
    misconception: "power-on-one-part-of-fraction",
    frequency: "common",
    example: ["Work out (2/3)^2", "4/3"],
    patterns: { "(a/b)^p": ["a^p/b", "a/b^p"], "√(a/b)": ["√a/b", "a/√b"] },
  },
  {
    misconception: "index-one-gives-one",
    frequency: "occasional",
    example: ["Work out 15^1", "1"],
    patterns: { "p^1": "1" },
  },
  {
    misconception: "index-as-digits",
    frequency: "occasional",
    example: ["Work out 7^2", "72"],
    ...definePowerRewrite(
      (index) => index === 2 || index === 3,
      ({ base, index }) => isRepeated(base) && [Number(`${base}${index}`), Number(String(base).repeat(index))],
    ),
  },
  {
    misconception: "squares-by-multiplying-by-four",
    frequency: "occasional",
    example: ["Work out 7^2", "28"],
    ...definePowerRewrite(isSquare, ({ base }) => isRepeated(base) && 4 * base),
  },
];
