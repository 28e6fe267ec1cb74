// Wrong uses of the zero-product property and of the quadratic formula.

import {
  createEquation,
  createLogic,
  createNegation,
  createNumber,
  createVariable,
} from "../../../../math/syntax/builders.ts";
import { formatText } from "../../../../math/syntax/format-text.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { createProduct, isImplicitProduct, isSum } from "../../../../math/syntax/terms.ts";
import { containsNode, getChildren, mapChildren, mapTree } from "../../../../math/syntax/traversal.ts";
import { containsVariable, substituteVariables } from "../../../../math/syntax/variables.ts";
import { listAlternatives } from "../../../equations/relations.ts";
import { splitCoefficient } from "../../../equations/terms.ts";
import type { BuggyRule } from "../../types.ts";
import { mapValues } from "./answers.ts";
import { createNodeBugFactory, createQuestionBugFactory, fillFormula } from "./define-bugs.ts";
import { readQuadraticEquation, usesRule } from "./quadratics.ts";
import { isZeroNode, listIsolatedSides } from "./relation-sides.ts";

/** A product of brackets and variables that equals the constant `w`. */
const defineProductEquationBug = createNodeBugFactory(["relation"], (node, context) =>
  listIsolatedSides(node, context).flatMap(({ v, w, operator, variable }) => {
    if (v.kind !== "multiply" || operator !== "=") return [];
    const { coefficient, factors } = splitCoefficient(v);
    if (factors.length < 2 || !factors.every((factor) => containsVariable(factor, variable))) return [];
    const equateFactors = (sides: readonly MathNode[]) =>
      createLogic(
        "or",
        sides.map((side) => createEquation(side, w)),
      );
    return { x: createVariable(variable), coefficient, factors, isZero: isZeroNode(w), equateFactors };
  }),
);

const defineRootsBug = createQuestionBugFactory(["equation"], (match, solution) => {
  const roots = listAlternatives(solution.exactAnswer);
  const hasBars = containsNode(match.slots.equation as MathNode, ({ kind }) => kind === "abs");
  return (
    roots.length === 2 && !hasBars && { roots, hasZeroRoot: roots.some((root) => getChildren(root).some(isZeroNode)) }
  );
});

const defineFormulaBug = createQuestionBugFactory(["equation"], (match, solution) => {
  const quadratic = usesRule(solution, "apply-quadratic-formula") && readQuadraticEquation(match);
  return quadratic && { ...quadratic, isRearranged: !getChildren(match.slots.equation as MathNode).some(isZeroNode) };
});

export const QUADRATIC_EQUATION_BUGS: readonly BuggyRule[] = [
  defineProductEquationBug(
    "wrong-root-signs",
    "common",
    ["Solve (x + 3)(x - 5) = 0", "x = 3 or x = -5"],
    ({ x, factors, isZero, equateFactors }) =>
      isZero &&
      equateFactors(factors.map((factor) => substituteVariables(factor, { [formatText(x)]: createNegation(x) }))),
  ),
  defineProductEquationBug(
    "ignores-coefficient-in-factor",
    "common",
    ["Solve (2x - 3)(x - 5) = 0", "x = 3 or x = 5"],
    ({ factors, isZero, equateFactors }) =>
      isZero &&
      equateFactors(factors.map((factor) => mapTree(factor, (node) => (isImplicitProduct(node) ? node.right : node)))),
  ),
  defineProductEquationBug(
    "takes-constant-factor-as-root",
    "occasional",
    ["Solve 3x(x - 5) = 0", "x = 3 or x = 5"],
    ({ x, coefficient, factors, isZero, equateFactors }) =>
      isZero &&
      !coefficient.isOne() &&
      [coefficient, coefficient.negate()].map((k) =>
        equateFactors([fillFormula("x - k", { x, k }), ...factors.filter(isSum)]),
      ),
  ),
  defineProductEquationBug(
    "factors-before-zero",
    "common",
    ["Solve (x + 1)(x - 2) = 10", "x = 9 or x = 12"],
    ({ factors, isZero, equateFactors }) => !isZero && equateFactors(factors),
  ),
  defineProductEquationBug(
    "factors-before-zero",
    "occasional",
    ["Solve (x + 1)(x - 2) = 10", "x = -1 or x = 2"],
    ({ factors, isZero }) => !isZero && createEquation(createProduct(factors), createNumber(0)),
  ),
  defineRootsBug(
    "loses-solution",
    "common",
    ["Solve x^2 = 49", "x = 7"],
    ({ roots, hasZeroRoot }) => !hasZeroRoot && roots.at(-1),
  ),
  defineRootsBug(
    "loses-solution",
    "occasional",
    ["Solve x^2 = 81", "x = -9"],
    ({ roots, hasZeroRoot }) => !hasZeroRoot && roots[0],
  ),
  defineRootsBug(
    "divides-by-the-unknown",
    "common",
    ["Solve x^2 = 7x", "x = 7"],
    ({ roots, hasZeroRoot }) => hasZeroRoot && roots.filter((root) => !getChildren(root).some(isZeroNode)),
  ),
  defineFormulaBug(
    "formula-keeps-sign-of-b",
    "common",
    ["Solve x^2 + 3x - 5 = 0", "x = (3 ± √29)/2"],
    "x = (b ± sqrt(b^2 - 4*a*c))/(2*a)",
  ),
  defineFormulaBug(
    "wrong-sign-in-discriminant",
    "common",
    ["Solve x^2 + 5x - 3 = 0", "x = (-5 ± √13)/2"],
    "x = (-b ± sqrt(b^2 + 4*a*c))/(2*a)",
  ),
  defineFormulaBug(
    "negative-square",
    "common",
    ["Solve x^2 - 3x - 5 = 0", "x = (3 ± √11)/2"],
    ({ b }) => b.sign < 0 && "x = (-b ± sqrt(-(b^2) - 4*a*c))/(2*a)",
  ),
  defineFormulaBug(
    "formula-divides-only-the-root",
    "common",
    ["Solve x^2 + 3x - 5 = 0", "x = -3 ± √29/2"],
    ["x = -b ± sqrt(b^2 - 4*a*c)/(2*a)", "x = -b/(2*a) ± sqrt(b^2 - 4*a*c)"],
  ),
  defineFormulaBug(
    "formula-wrong-denominator",
    "common",
    ["Solve 3x^2 + 5x - 1 = 0", "x = (-5 ± √37)/2"],
    ["x = (-b ± sqrt(b^2 - 4*a*c))/2", "x = (-b ± sqrt(b^2 - 4*a*c))/a"],
  ),
  defineFormulaBug(
    "formula-before-rearranging",
    "common",
    ["Solve x^2 + 5x = 3", "x = (-5 ± √13)/2"],
    ({ isRearranged }) => isRearranged && ["x = (-b ± sqrt(b^2 + 4*a*c))/(2*a)", "x = (b ± sqrt(b^2 + 4*a*c))/(2*a)"],
  ),
  defineFormulaBug(
    "quadratic-formula",
    "occasional",
    ["Solve x^2 + 3x - 5 = 0", "x = (-3 ± √19)/2"],
    ["x = (-b ± sqrt(b^2 - 2*a*c))/(2*a)", "x = (-b ± sqrt(b - 4*a*c))/(2*a)", "x = (-b ± (b^2 - 4*a*c))/(2*a)"],
  ),
  {
    misconception: "wrong-root-signs",
    frequency: "common",
    example: ["Solve x^2 - 7x + 10 = 0", "x = -2 or x = -5"],
    topics: ["equation"],
    answer: (_, { answer }) =>
      answer.kind === "logic" && mapChildren(answer, (root) => mapValues(root, createNegation)),
  },
];
