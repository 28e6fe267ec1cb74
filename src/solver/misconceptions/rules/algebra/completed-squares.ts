// Wrong completed squares, and wrong readings of an identity.

import { evaluateExact } from "../../../../math/algebra/evaluate-exact.ts";
import { createNegation } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { containsNode, getChildren } from "../../../../math/syntax/traversal.ts";
import { isBlank } from "../../../../math/syntax/variables.ts";
import { containsSum } from "../../../algebra/expressions.ts";
import type { QuestionMatch, Solution } from "../../../types.ts";
import type { BuggyRule } from "../../types.ts";
import { mapValues, swapValues } from "./answers.ts";
import { createQuestionBugFactory, fillFormula } from "./define-bugs.ts";
import type { Quadratic } from "./quadratics.ts";
import { readQuadratic, readQuadraticEquation, usesRule } from "./quadratics.ts";

const hasSquaredBracket = (root: MathNode): boolean =>
  containsNode(root, (node) => node.kind === "power" && (containsSum(node) || containsNode(node.base, isBlank)));

/** Reads the quadratic whose square is completed, in an expression, an equation or an identity. */
function readSquaredQuadratic(match: QuestionMatch, solution: Solution): Quadratic | undefined {
  const { statement, identity = statement, expression } = match.slots;
  if (identity)
    return hasSquaredBracket(identity)
      ? readQuadratic(getChildren(identity).find((side) => !hasSquaredBracket(side)))
      : undefined;
  return usesRule(solution, "complete-square-in-equation") ? readQuadraticEquation(match) : readQuadratic(expression);
}

/** `a``x`² + `b``x` + `c` = `a`(`x` + `h`)² + `k` */
const defineSquareBug = createQuestionBugFactory(
  ["complete-the-square", "equation", "identity", "missing-number"],
  (match, solution) => {
    const quadratic = readSquaredQuadratic(match, solution);
    if (!quadratic || quadratic.b.isZero()) return undefined;
    const { a, b, c, x } = quadratic;
    const h = b.divide(a.add(a));
    const parts = { ...quadratic, h, k: c.subtract(a.multiply(h).multiply(h)) };
    /** Returns the answer that follows from the formulas `inner`, for `h`, and `outer`, for `k`. */
    const complete = (inner: string, outer: string): MathNode => {
      const [p, q] = [fillFormula(inner, parts), fillFormula(outer, parts)];
      if (!match.slots.identity && !match.slots.statement)
        return fillFormula(`a*(x + p)^2 + q${solution.topic === "equation" ? " = 0" : ""}`, { a, x, p, q });
      // Each requested constant is ±h or ±k, according to the sign before it in the identity.
      return mapValues(solution.answer, (value) => {
        const exact = evaluateExact(value);
        const [right, wrong] = exact?.abs().equals(h.abs()) ? [h, p] : [parts.k, q];
        return !exact?.abs().equals(right.abs()) ? value : exact.equals(right) ? wrong : createNegation(wrong);
      });
    };
    return { ...parts, isMonic: a.isOne(), isExpression: solution.topic === "complete-the-square", complete };
  },
);

const defineIdentityBug = createQuestionBugFactory(["identity"], ({ slots }, { answer }) => ({
  identity: slots.identity as MathNode,
  answer,
}));

export const COMPLETED_SQUARE_BUGS: readonly BuggyRule[] = [
  defineSquareBug(
    "middle-coefficient-not-halved",
    "common",
    ["Complete the square for x^2 + 6x + 11", "(x + 6)^2 - 25"],
    ({ complete }) => ["c - 4*a*h^2", "k", "c"].map((outer) => complete("2*h", outer)),
  ),
  defineSquareBug(
    "roots-the-middle-coefficient",
    "occasional",
    ["Complete the square for x^2 + 16x + 70", "(x + 4)^2 + 54"],
    ({ complete }) => complete("b/sqrt(|b|)", "c - a*|b|"),
  ),
  defineSquareBug(
    "adds-the-correction-square",
    "common",
    ["Complete the square for x^2 + 6x + 11", "(x + 3)^2 + 20"],
    ({ complete }) => complete("h", "c + a*h^2"),
  ),
  defineSquareBug(
    "omits-the-correction-square",
    "common",
    ["Complete the square for x^2 + 6x + 11", "(x + 3)^2 + 11"],
    ({ complete }) => complete("h", "c"),
  ),
  defineSquareBug(
    "correction-not-squared",
    "common",
    ["Complete the square for x^2 + 6x + 11", "(x + 3)^2 + 8"],
    ({ complete }) => complete("h", "c - a*|h|"),
  ),
  defineSquareBug(
    "doubles-for-squaring",
    "occasional",
    ["Complete the square for x^2 + 6x + 11", "(x + 3)^2 + 5"],
    ({ complete }) => complete("h", "c - |b|"),
  ),
  defineSquareBug(
    "drops-constant-when-completing-square",
    "occasional",
    ["Complete the square for x^2 + 6x + 11", "(x + 3)^2 - 9"],
    ({ complete }) => complete("h", "k - c"),
  ),
  defineSquareBug(
    "wrong-sign-in-completed-square",
    "common",
    ["Complete the square for x^2 - 6x + 11", "(x + 3)^2 + 2"],
    ({ complete }) => complete("-h", "k"),
  ),
  defineSquareBug(
    "correction-not-scaled",
    "common",
    ["Complete the square for 2x^2 + 12x + 11", "2(x + 3)^2 + 2"],
    ({ isMonic, complete }) => !isMonic && [complete("h", "c - h^2"), complete("h", "c/a - h^2")],
  ),
  defineSquareBug(
    "halves-before-taking-out-coefficient",
    "common",
    ["Complete the square for 3x^2 + 12x + 11", "3(x + 6)^2 - 97"],
    ({ isMonic, complete }) => !isMonic && [complete("b/2", "c - a*(b/2)^2"), complete("b/2", "c - (b/2)^2")],
  ),
  defineSquareBug(
    "middle-coefficient-not-halved",
    "occasional",
    ["Complete the square for 3x^2 + 12x + 11", "3(x + 12)^2 - 133"],
    ({ isMonic, complete }) => !isMonic && complete("b", "c - b^2"),
  ),
  defineIdentityBug(
    "compares-coefficients-without-signs",
    "common",
    ["Find p and q if (x - 9)(x + 2) ≡ x^2 + px + q", "p = 7, q = 18"],
    ({ answer }) => mapValues(answer, (value) => (value.kind === "negate" ? value.operand : value)),
  ),
  defineIdentityBug(
    "compares-coefficients-without-signs",
    "occasional",
    ["Find p and q if (x - 9)(x + 2) ≡ x^2 - px - q", "p = -7, q = -18"],
    ({ answer, identity }) =>
      containsNode(identity, ({ kind }) => kind === "subtract") && mapValues(answer, createNegation),
  ),
  defineIdentityBug(
    "compares-unlike-coefficients",
    "common",
    ["Find p and q if (x + 3)(x + 5) ≡ x^2 + px + q", "p = 15, q = 8"],
    ({ answer }) => swapValues(answer),
  ),
  defineSquareBug(
    "discards-the-common-factor",
    "occasional",
    ["Complete the square for 2x^2 + 12x + 10", "(x + 3)^2 - 4"],
    ({ isMonic, isExpression }) => isExpression && !isMonic && "(x + h)^2 + k/a",
  ),
];
