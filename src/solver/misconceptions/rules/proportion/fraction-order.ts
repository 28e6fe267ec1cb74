import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { createCollection } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { getChildren, removeGroups } from "../../../../math/syntax/traversal.ts";
import type { BuggyRule, QuestionBug } from "../../types.ts";

/** Returns a rule that orders a list which has a fraction or a percentage by `computeRank` instead of by value. */
function createOrderingBug(
  bug: Pick<QuestionBug, "misconception" | "frequency" | "example">,
  computeRank: (item: MathNode) => number,
): QuestionBug {
  return {
    ...bug,
    topics: ["ordering"],
    answer({ slots, words }) {
      const items = getChildren(removeGroups(slots.data as MathNode));
      const ranks = new Set(items.map(computeRank));
      if (items.every((item) => item.kind === "number") || ranks.has(Number.NaN) || ranks.size < items.length)
        return undefined;
      const direction = words.ascending ? 1 : -1;
      return createCollection(
        "list",
        items.toSorted((a, b) => direction * (computeRank(a) - computeRank(b))),
      );
    },
  };
}

const getNumerator = (item: MathNode): number => (item.kind === "divide" ? evaluateReal(item.left) : Number.NaN);
const getDenominator = (item: MathNode): number => (item.kind === "divide" ? evaluateReal(item.right) : Number.NaN);

export const FRACTION_ORDER_BUGS: readonly BuggyRule[] = [
  createOrderingBug(
    {
      misconception: "orders-fractions-by-denominator",
      frequency: "common",
      example: ["Write in ascending order: 1/3, 1/8, 1/5", "1/3, 1/5, 1/8"],
    },
    getDenominator,
  ),
  createOrderingBug(
    {
      misconception: "orders-fractions-by-numerator",
      frequency: "common",
      example: ["Write in ascending order: 3/10, 1/2, 2/3", "1/2, 2/3, 3/10"],
    },
    getNumerator,
  ),
  createOrderingBug(
    {
      misconception: "orders-fractions-by-part-size",
      frequency: "occasional",
      example: ["Write in ascending order: 7/8, 1/2, 3/5", "7/8, 3/5, 1/2"],
    },
    (item) => -getDenominator(item),
  ),
  createOrderingBug(
    {
      misconception: "orders-fractions-by-gap",
      frequency: "occasional",
      example: ["Write in ascending order: 7/10, 1/2, 3/5", "7/10, 3/5, 1/2"],
    },
    (item) => getNumerator(item) - getDenominator(item),
  ),
  createOrderingBug(
    {
      misconception: "percent-sign-without-scaling",
      frequency: "common",
      example: ["Write in ascending order: 0.4, 35%, 1/2", "0.4, 1/2, 35%"],
    },
    (item) => evaluateReal(item.kind === "percent" ? item.operand : item),
  ),
];
