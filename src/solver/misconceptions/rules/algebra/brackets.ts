// Wrong expansions of a single bracket.

import { createNumber } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import type { SignedTerm } from "../../../../math/syntax/terms.ts";
import { createSum, isSum, listTerms } from "../../../../math/syntax/terms.ts";
import { containsNode, getChildren, replaceChildren } from "../../../../math/syntax/traversal.ts";
import { hasVariables } from "../../../../math/syntax/variables.ts";
import { containsSum } from "../../../algebra/expressions.ts";
import { isImaginaryUnit } from "../../sampling.ts";
import type { BuggyRule } from "../../types.ts";
import { createNodeBugFactory } from "./define-bugs.ts";
import { addNodes, listSignedNodes } from "./relation-sides.ts";

export const isAlgebraic = (root: MathNode): boolean =>
  containsNode(root, (node) => node.kind === "variable" || isImaginaryUnit(node));

/** Returns the first term of the sum `node`, and the sum of the others. */
export function splitFirstTerm(node: MathNode): [MathNode, MathNode] {
  const [first, ...rest] = listSignedNodes(node);
  return [first as MathNode, addNodes(rest)];
}

/** `k`(`p` + `q`) */
const defineBracketBug = createNodeBugFactory(["multiply"], (node) => {
  if (node.kind !== "multiply" || isSum(node.left) === isSum(node.right) || !isAlgebraic(node)) return undefined;
  const [k, bracket] = isSum(node.right) ? [node.left, node.right] : [node.right, node.left];
  const [p, q] = splitFirstTerm(bracket);
  return !containsSum(k) && { k, p, q };
});

/** `r` + `k`(`u`) + `s`, for each bracket in a sum. `r` is the term before it and `s` the term after it. */
const defineSurroundingsBug = createNodeBugFactory(["add", "subtract"], (node, { parent }) => {
  if ((parent && isSum(parent) && parent.left === node) || !isAlgebraic(node)) return undefined;
  const terms = listTerms(node);
  return terms.flatMap(({ sign, node: term }, index) => {
    if (term.kind !== "multiply" || !isSum(term.right) || containsSum(term.left)) return [];
    const getNeighbour = (offset: number) => terms[index + offset] && createSum([terms[index + offset] as SignedTerm]);
    const sumOthers = (offset: number) =>
      createSum(terms.filter((_, other) => other !== index && other !== index + offset));
    const k = createSum([{ sign, node: term.left }]);
    return { k, u: term.right, r: getNeighbour(-1), s: getNeighbour(1), v: sumOthers(-1), w: sumOthers(1) };
  });
});

/** `r` − (`p` + `q`) / `d` */
const defineSubtractionBug = createNodeBugFactory(["subtract", "negate"], (node) => {
  const [r, operand] =
    node.kind === "subtract" ? [node.left, node.right] : [createNumber(0), getChildren(node)[0] as MathNode];
  const [bracket, d] = operand.kind === "divide" ? [operand.left, operand.right] : [operand, undefined];
  if (!isSum(bracket) || !isAlgebraic(bracket)) return undefined;
  const [p, q] = splitFirstTerm(bracket);
  return { r, p, q, d };
});

/** Rewrites a(b + c) as ab + c. Returns undefined for any other `node`. */
const multiplyFirstTermOnly = (node: MathNode): MathNode | undefined =>
  node.kind === "multiply" && isSum(node.right) && !isSum(node.left)
    ? { ...node.right, left: { ...node, right: node.right.left } }
    : undefined;

export const BRACKET_BUGS: readonly BuggyRule[] = [
  defineBracketBug("partial-distribution", "common", ["Expand 4(x + 3)", "4x + 3"], "k*p + q"),
  defineBracketBug("partial-distribution", "occasional", ["Expand 4(x + 3)", "x + 12"], "p + k*q"),
  defineBracketBug(
    "negative-multiplier-keeps-inner-sign",
    "common",
    ["Expand -4(x - 3)", "-4x - 12"],
    ({ k }) => k.kind === "negate" && "k*p - k*q",
  ),
  defineBracketBug(
    "drops-sign-of-multiplier",
    "occasional",
    ["Expand -4(x + 3)", "4x + 12"],
    ({ k }) => k.kind === "negate" && ["(-k)*(p + q)", "(-k)*p + k*q"],
  ),
  defineBracketBug(
    "drops-sign-inside-bracket",
    "occasional",
    ["Expand 4(x - 3)", "4x + 12"],
    ({ k, q }) => k.kind !== "negate" && q.kind === "negate" && "k*p - k*q",
  ),
  defineBracketBug("adds-number-before-bracket", "occasional", ["Expand 4(x + 3)", "x + 7"], "k + p + q"),
  defineSubtractionBug(
    "subtracts-only-first-term-of-bracket",
    "common",
    ["Simplify 9x - (2x + 5)", "7x + 5"],
    ({ d }) => !d && "r - p + q",
  ),
  defineSubtractionBug(
    "ignores-fraction-bar-as-bracket",
    "common",
    ["Solve x - (x + 3)/2 = 9", "x = 15"],
    ({ d }) => d && "r - (p - q)/d",
  ),
  defineSurroundingsBug(
    "adds-before-multiplying",
    "common",
    ["Simplify 5 + 2(x + 3)", "7x + 21"],
    ({ r }) => r && !containsSum(r) && "v + (r + k)*u",
  ),
  defineSurroundingsBug(
    "multiplies-term-outside-bracket",
    "occasional",
    ["Simplify 3(x + 2) + 5", "3x + 21"],
    ({ s }) => s && !containsSum(s) && "k*u + k*s + w",
  ),
  defineBracketBug(
    "reverses-subtraction",
    "occasional",
    ["Expand 4(3 - 2x)", "8x - 12"],
    ({ p, q }) => q.kind === "negate" && !isAlgebraic(p) && "-k*q - k*p",
  ),
  {
    misconception: "partial-distribution",
    frequency: "common",
    example: ["Expand and simplify 4(2x + 1) + 3(x + 5)", "11x + 6"],
    kinds: ["add", "subtract"],
    rewrite(node) {
      const [left, right] = getChildren(node).map(multiplyFirstTermOnly);
      return (
        left &&
        right &&
        hasVariables(node) && [
          replaceChildren(node, [left, right]),
          // The minus sign before the second bracket may reach only its first term too.
          node.kind === "subtract" && isSum(right) && { ...right, left: replaceChildren(node, [left, right.left]) },
        ]
      );
    },
  },
];
