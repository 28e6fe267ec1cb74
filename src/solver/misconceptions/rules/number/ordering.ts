import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { createCollection } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { getChildren } from "../../../../math/syntax/traversal.ts";
import type { BuggyRule } from "../../types.ts";
import type { Numeral, QuestionAnswer } from "./operands.ts";
import { readNumeral } from "./operands.ts";

/** Defines a wrong order, which sorts the items by `computeRank`. It applies only if every item has a rank. */
const defineOrderError = (computeRank: (value: number, item: MathNode) => number | undefined): QuestionAnswer => ({
  topics: ["ordering"],
  answer({ slots, words }) {
    const entries = getChildren(slots.data as MathNode).map((item) => ({
      item,
      rank: computeRank(evaluateReal(item), item) ?? Number.NaN,
    }));
    if (entries.some(({ rank }) => Number.isNaN(rank)) || entries.every(({ rank }) => rank === entries[0]?.rank))
      return undefined;
    const direction = words.ascending ? 1 : -1;
    return createCollection(
      "list",
      entries.sort((a, b) => direction * (a.rank - b.rank)).map(({ item }) => item),
    );
  },
});

const defineNumeralOrderError = (computeRank: (numeral: Numeral) => number) =>
  defineOrderError((_, item) => {
    const numeral = readNumeral(item);
    return numeral && computeRank(numeral);
  });

export const ORDERING_BUGS: readonly BuggyRule[] = [
  {
    misconception: "orders-in-wrong-direction",
    frequency: "occasional",
    example: ["Write in ascending order: 14, 9, 21", "21, 14, 9"],
    ...defineOrderError((value) => -value),
  },
  {
    misconception: "longer-decimal-is-larger",
    frequency: "common",
    example: ["Write in ascending order: 0.5, 0.125, 0.75", "0.5, 0.75, 0.125"],
    ...defineNumeralOrderError(({ whole, fraction }) => Number(whole) + Number(fraction) / 1e7),
  },
  {
    misconception: "shorter-decimal-is-larger",
    frequency: "occasional",
    example: ["Write in ascending order: 0.5, 0.125, 0.75", "0.125, 0.75, 0.5"],
    ...defineNumeralOrderError(
      ({ whole, decimalPlaces, value }) => Number(whole) - decimalPlaces / 10 + (value % 1) / 100,
    ),
  },
  {
    misconception: "orders-by-leading-digit",
    frequency: "occasional",
    example: ["Write in ascending order: 35, 102, 9, 47", "102, 35, 47, 9"],
    ...defineNumeralOrderError(({ unscaled }) => Number(`0.${unscaled}`)),
  },
  {
    misconception: "orders-ignoring-signs",
    frequency: "common",
    example: ["Write in ascending order: 3, -7, -1, 5", "-1, 3, 5, -7"],
    ...defineOrderError(Math.abs),
  },
  {
    misconception: "orders-negatives-by-size",
    frequency: "common",
    example: ["Write in ascending order: 3, -7, -1, 5", "-1, -7, 3, 5"],
    ...defineOrderError((value) => (value < 0 ? 1 / value : value)),
  },
];
