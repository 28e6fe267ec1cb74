// Wrong simplifications of a fraction that has a sum above or below its bar.

import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { createFraction, createNegation, createNumber } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { areNodesEqual, containsNode } from "../../../../math/syntax/traversal.ts";
import { hasVariables } from "../../../../math/syntax/variables.ts";
import { containsSum } from "../../../algebra/expressions.ts";
import type { BuggyRule } from "../../types.ts";
import { createNodeBugFactory, createQuestionBugFactory } from "./define-bugs.ts";
import type { Monomial } from "./monomials.ts";
import {
  divideMonomials,
  findCommonMonomial,
  isConstantMonomial,
  readMonomial,
  readMonomials,
  writeMonomials,
} from "./monomials.ts";
import { addNodes, listSignedNodes } from "./relation-sides.ts";

const MAX_TERM_COUNT = 3;

const defineFractionBug = createNodeBugFactory(["divide"], (node) => {
  if (node.kind !== "divide" || !hasVariables(node) || !containsSum(node)) return undefined;
  const [tops, bottoms] = [listSignedNodes(node.left), listSignedNodes(node.right)];
  return (
    tops.length <= MAX_TERM_COUNT && bottoms.length <= MAX_TERM_COUNT && { u: node.left, v: node.right, tops, bottoms }
  );
});

const addOrOne = (terms: readonly MathNode[]): MathNode => (terms.length > 0 ? addNodes(terms) : createNumber(1));

/** Crosses out the terms that are both above and below the bar. */
function crossOutEqualTerms(tops: readonly MathNode[], bottoms: readonly MathNode[]): MathNode | false {
  const listUnmatched = (terms: readonly MathNode[], others: readonly MathNode[]) =>
    terms.filter((term) => !others.some((other) => areNodesEqual(term, other)));
  const remaining = listUnmatched(tops, bottoms);
  return remaining.length < tops.length && createFraction(addOrOne(remaining), addOrOne(listUnmatched(bottoms, tops)));
}

/** Divides one term above the bar and one below it by their common factor, for each pair that has one. */
function listPairCancellations(tops: readonly MathNode[], bottoms: readonly MathNode[]): MathNode[] {
  return tops.flatMap((top, topIndex) =>
    bottoms.flatMap((bottom, bottomIndex) => {
      const [first, second] = [readMonomial(top), readMonomial(bottom)];
      const common = first && second && findCommonMonomial([first, second]);
      if (!common || (isConstantMonomial(common) && common.coefficient.isOne())) return [];
      const cancel = (term: Monomial) => writeMonomials(divideMonomials(term, common));
      return createFraction(
        addNodes(tops.with(topIndex, cancel(first))),
        addNodes(bottoms.with(bottomIndex, cancel(second))),
      );
    }),
  );
}

const defineSimplificationBug = createQuestionBugFactory(
  ["simplify-expression"],
  ({ slots: { expression } }, { answer }) =>
    expression && containsNode(expression, (node) => node.kind === "divide" && containsSum(node)) && { answer },
);

export const CANCELLING_BUGS: readonly BuggyRule[] = [
  defineFractionBug(
    "cancels-terms",
    "common",
    ["Simplify (x^2 + 7x + 12)/(x^2 + 5x + 6)", "(7x + 12)/(5x + 6)"],
    ({ tops, bottoms }) => tops.length + bottoms.length > 2 && crossOutEqualTerms(tops, bottoms),
  ),
  defineFractionBug(
    "cancels-terms",
    "occasional",
    ["Simplify (x^2 + 7x + 12)/(x + 3)", "(x^2 + 7x + 4)/(x + 1)"],
    ({ tops, bottoms }) => bottoms.length > 1 && listPairCancellations(tops, bottoms),
  ),
  defineFractionBug(
    "divides-one-term-of-numerator",
    "common",
    ["Simplify (6x + 15)/3", "2x + 15"],
    ({ tops, bottoms, v }) =>
      bottoms.length === 1 &&
      tops.length > 1 && [
        ...tops.map((top, index) => addNodes(tops.with(index, createFraction(top, v)))),
        ...listPairCancellations(tops, bottoms),
      ],
  ),
  defineFractionBug(
    "divides-term-by-matching-term",
    "common",
    ["Simplify (x^2 - 9)/(x - 3)", "x - 3"],
    ({ tops, bottoms }) => {
      if (bottoms.length < 2 || tops.length !== bottoms.length) return undefined;
      const quotients = tops.map((top, index) => createFraction(top, bottoms[index] as MathNode));
      const signed = quotients.map((quotient) =>
        quotient.kind === "divide" && quotient.left.kind === "negate" && quotient.right.kind === "negate"
          ? createNegation(quotient)
          : quotient,
      );
      return [addNodes(quotients), addNodes(signed)];
    },
  ),
  defineFractionBug(
    "splits-the-denominator",
    "occasional",
    ["Simplify 12x/(2x + 6)", "6 + 2x"],
    ({ tops, bottoms, u }) =>
      tops.length === 1 && bottoms.length > 1 && addNodes(bottoms.map((bottom) => createFraction(u, bottom))),
  ),
  defineFractionBug("cancels-to-zero", "occasional", ["Simplify (12x^2 + 3x)/(3x)", "4x"], ({ tops, v }) => {
    const rest = tops.filter((top) => !areNodesEqual(top, v));
    return rest.length > 0 && rest.length < tops.length && createFraction(addNodes(rest), v);
  }),
  defineFractionBug("cancels-by-subtracting", "occasional", ["Simplify (6x + 15)/3", "3x + 12"], ({ tops, v }) => {
    const [terms, divisor] = [readMonomials(addNodes(tops)), v.kind === "number" && v.value];
    return (
      terms &&
      divisor &&
      writeMonomials(...terms.map((term) => ({ ...term, coefficient: term.coefficient.subtract(divisor) })))
    );
  }),
  defineSimplificationBug(
    "moves-leftover-to-numerator",
    "common",
    ["Simplify (x + 2)/(x^2 + 7x + 10)", "x + 5"],
    ({ answer }) => answer.kind === "divide" && evaluateReal(answer.left) === 1 && answer.right,
  ),
  {
    misconception: "cancels-reversed-difference",
    frequency: "common",
    example: ["Simplify (7x - 21)/(3 - x)", "7"],
    kinds: ["divide"],
    rewrite: (node) =>
      node.kind === "divide" &&
      [node.left, node.right].some((part) =>
        containsNode(
          part,
          (inner) => inner.kind === "subtract" && !hasVariables(inner.left) && hasVariables(inner.right),
        ),
      ) &&
      hasVariables(node.left) &&
      hasVariables(node.right) &&
      createNegation(node),
  },
];
