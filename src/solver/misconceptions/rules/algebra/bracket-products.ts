// Wrong expansions of a product of brackets, or of a power of one.

import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { createMultiplication } from "../../../../math/syntax/builders.ts";
import { createProduct, isSum } from "../../../../math/syntax/terms.ts";
import { areNodesEqual } from "../../../../math/syntax/traversal.ts";
import { containsSum } from "../../../algebra/expressions.ts";
import { splitCoefficient } from "../../../equations/terms.ts";
import { createTimes } from "../../../number/values.ts";
import type { BuggyRule } from "../../types.ts";
import { isAlgebraic, splitFirstTerm } from "./brackets.ts";
import { createNodeBugFactory } from "./define-bugs.ts";

/** (`a` + `b`)(`c` + `d`) */
const defineDoubleBracketBug = createNodeBugFactory(["multiply"], (node) => {
  if (node.kind !== "multiply" || !isSum(node.left) || !isSum(node.right) || !isAlgebraic(node)) return undefined;
  const [[a, b], [c, d]] = [splitFirstTerm(node.left), splitFirstTerm(node.right)];
  const [x, otherFactor] = splitCoefficient(a).factors;
  const isLinearPair =
    x !== undefined &&
    !otherFactor &&
    !isAlgebraic(b) &&
    !isAlgebraic(d) &&
    splitCoefficient(c).factors.some((factor) => areNodesEqual(factor, x));
  return { a, b, c, d, x, isLinearPair };
});

/** (`a` + `b`)^`n` */
const defineBracketPowerBug = createNodeBugFactory(["power"], (node) => {
  if (node.kind !== "power" || !isSum(node.base) || !isAlgebraic(node.base)) return undefined;
  const [a, b] = splitFirstTerm(node.base);
  const n = evaluateReal(node.exponent);
  const { coefficient: k, factors } = splitCoefficient(a);
  return (
    Number.isInteger(n) &&
    n > 1 && { a, b, n, k, u: createProduct(factors), isSquare: n === 2, isDifference: b.kind === "negate" }
  );
});

export const BRACKET_PRODUCT_BUGS: readonly BuggyRule[] = [
  defineDoubleBracketBug(
    "multiplies-firsts-and-lasts-only",
    "common",
    ["Expand (x + 3)(x + 5)", "x^2 + 15"],
    "a*c + b*d",
  ),
  defineDoubleBracketBug(
    "omits-one-cross-product",
    "occasional",
    ["Expand (x + 3)(x + 5)", "x^2 + 5x + 15"],
    ["a*c + a*d + b*d", "a*c + b*c + b*d"],
  ),
  defineDoubleBracketBug("adds-the-brackets", "occasional", ["Expand (x + 3)(x + 5)", "2x + 8"], "a + b + c + d"),
  defineDoubleBracketBug(
    "swaps-middle-and-last-terms",
    "common",
    ["Expand (x + 3)(x + 5)", "x^2 + 15x + 8"],
    ({ isLinearPair }) => isLinearPair && ["a*c + b*d*x + b + d", "a*c + b*d*x + b*d"],
  ),
  defineDoubleBracketBug(
    "middle-term-ignores-coefficients",
    "occasional",
    ["Expand (2x + 3)(x + 5)", "2x^2 + 8x + 15"],
    ({ isLinearPair }) => isLinearPair && "a*c + (b + d)*x + b*d",
  ),
  defineDoubleBracketBug(
    "wrong-sign-of-last-product",
    "common",
    ["Expand (x - 3)(x - 5)", "x^2 - 8x - 15"],
    ({ b, d }) => (b.kind === "negate" || d.kind === "negate") && "a*c + a*d + b*c - b*d",
  ),
  defineDoubleBracketBug(
    "drops-sign-inside-bracket",
    "occasional",
    ["Expand (x - 3)(x + 5)", "x^2 + 8x - 15"],
    ({ b, d }) => [
      b.kind === "negate" && "a*c + a*d - b*c + b*d",
      d.kind === "negate" && "a*c - a*d + b*c + b*d",
      (b.kind === "negate" || d.kind === "negate") && "a*c - a*d - b*c + b*d",
    ],
  ),
  defineBracketPowerBug("squares-each-term", "common", ["Expand (x + 5)^2", "x^2 + 25"], ({ isDifference, n }) => [
    "a^n + b^n",
    isDifference && n % 2 === 0 && "a^n - b^n",
  ]),
  defineBracketPowerBug(
    "middle-term-not-doubled",
    "common",
    ["Expand (x + 5)^2", "x^2 + 5x + 25"],
    ({ isSquare }) => isSquare && "a^2 + a*b + b^2",
  ),
  defineBracketPowerBug(
    "signs-when-squaring",
    "common",
    ["Expand (x - 5)^2", "x^2 - 10x - 25"],
    ({ isSquare, isDifference }) =>
      isSquare && isDifference && ["a^2 + 2*a*b - b^2", "a^2 - 2*a*b + b^2", "a^2 - 2*a*b - b^2"],
  ),
  defineBracketPowerBug(
    "coefficient-not-squared",
    "common",
    ["Expand (3x + 5)^2", "3x^2 + 30x + 25"],
    ({ isSquare, k }) => isSquare && !k.isOne() && "k*u^2 + 2*a*b + b^2",
  ),
  defineBracketPowerBug(
    "doubles-for-squaring",
    "common",
    ["Expand (x + 5)^2", "2x + 10"],
    ({ isSquare }) => isSquare && ["2*(a + b)", "a^2 + 2*a*b + 2*b", "a^2 + 2*b"],
  ),
  defineBracketPowerBug(
    "term-not-squared",
    "occasional",
    ["Expand (x + 5)^2", "x^2 + 10x + 5"],
    ({ isSquare }) => isSquare && ["a^2 + 2*a*b + b", "a^2 + b", "a + b^2"],
  ),
  defineBracketPowerBug(
    "omits-binomial-coefficients",
    "occasional",
    ["Expand (x + 2)^3", "x^3 + 2x^2 + 4x + 8"],
    ({ n }) => n === 3 && "a^3 + a^2*b + a*b^2 + b^3",
  ),
  {
    misconception: "multiplies-into-bracket-before-power",
    frequency: "common",
    example: ["Expand 3(x + 2)^2", "9x^2 + 36x + 36"],
    patterns: { "a*(u + v)^n": "(a*u + a*v)^n", "a*(u - v)^n": "(a*u - a*v)^n" },
    when: ({ u, v }) => Number.isNaN(u + v),
  },
  {
    misconception: "multiplies-into-both-brackets",
    frequency: "common",
    example: ["Expand 2(x + 1)(x + 3)", "4x^2 + 16x + 12"],
    kinds: ["multiply"],
    rewrite: (node) =>
      node.kind === "multiply" &&
      isSum(node.right) &&
      node.left.kind === "multiply" &&
      isSum(node.left.right) &&
      !containsSum(node.left.left) &&
      isAlgebraic(node) &&
      createTimes(node.left, createMultiplication(node.left.left, node.right)),
  },
];
