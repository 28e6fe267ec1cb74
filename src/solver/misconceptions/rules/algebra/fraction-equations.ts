// Wrong ways to clear the fractions of an equation.

import { createNegation, createNumber } from "../../../../math/syntax/builders.ts";
import { isSum } from "../../../../math/syntax/terms.ts";
import { containsVariable, hasVariables } from "../../../../math/syntax/variables.ts";
import type { BuggyRule } from "../../types.ts";
import { createNodeBugFactory } from "./define-bugs.ts";
import { listOrientations } from "./relation-sides.ts";

/** `a`/`b` = `c`/`d`, where `d` is 1 if the right side is no fraction. */
const defineProportionBug = createNodeBugFactory(["relation"], (node, context) =>
  listOrientations(node, context)
    .slice(0, 1)
    .flatMap(({ v, w, operator, variable }) => {
      if (v.kind !== "divide") return [];
      const [c, d] = w.kind === "divide" ? [w.left, w.right] : [w, createNumber(1)];
      return {
        a: v.left,
        b: v.right,
        c,
        d,
        w,
        operator,
        isProportion: w.kind === "divide",
        hasUnknownBelow: containsVariable(v.right, variable),
      };
    }),
);

/** A side that is a sum with fractions, and has the unknown. */
const defineFractionSumBug = createNodeBugFactory(["relation"], (node, context) =>
  listOrientations(node, context).flatMap((relation) => {
    const { v } = relation;
    return isSum(v) && v.left.kind === "divide" && v.right.kind === "divide"
      ? {
          ...relation,
          a: v.left.left,
          b: v.left.right,
          c: v.kind === "add" ? v.right.left : createNegation(v.right.left),
          d: v.right.right,
        }
      : [];
  }),
);

export const FRACTION_EQUATION_BUGS: readonly BuggyRule[] = [
  defineProportionBug(
    "treats-denominator-as-numerator",
    "common",
    ["Solve 24/x = 3", "x = 72"],
    ({ hasUnknownBelow }) => hasUnknownBelow && "b = w*a",
  ),
  defineProportionBug(
    "cross-multiplies-wrong-pairs",
    "common",
    ["Solve (x + 1)/3 = (x - 4)/2", "x = -11"],
    ({ isProportion }) => isProportion && ["a*b = c*d", "a*c = b*d"],
  ),
  defineProportionBug(
    "drops-unequal-denominators",
    "occasional",
    ["Solve (2x + 1)/3 = (x + 14)/2", "x = 13"],
    ({ isProportion }) => isProportion && "a = c",
  ),
  defineFractionSumBug("scales-part-of-equation", "common", ["Solve x/2 + x/3 = 10", "x = 2"], "a*d + c*b = w"),
  defineFractionSumBug(
    "drops-unequal-denominators",
    "occasional",
    ["Solve x/2 + x/3 = 10", "x = 30"],
    ["a + c = w*b*d", "a + c = w"],
  ),
  defineProportionBug(
    "divides-sides-backwards",
    "common",
    ["Solve 4/x = 28", "x = 7"],
    ({ hasUnknownBelow }) => hasUnknownBelow && "b = w/a",
  ),
  defineProportionBug(
    "scales-numerator-when-clearing",
    "occasional",
    ["Solve (2x + 1)/5 = 9", "x = 4"],
    ({ hasUnknownBelow }) => !hasUnknownBelow && "a*b = w*b",
  ),
  defineFractionSumBug(
    "inverts-each-fraction-of-sum",
    "common",
    ["Solve 1/x + 1/12 = 1/3", "x = -9"],
    ({ b, d }) => (hasVariables(b) || hasVariables(d)) && "b/a + d/c = 1/w",
  ),
];
