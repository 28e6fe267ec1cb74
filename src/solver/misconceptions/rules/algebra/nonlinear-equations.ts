// Wrong ways to undo a power, a root or an absolute value.

import {
  createAddition,
  createEquation,
  createFraction,
  createNumber,
  createRelation,
  createUnary,
  createVariable,
} from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { isSum } from "../../../../math/syntax/terms.ts";
import { containsVariable, substituteVariables } from "../../../../math/syntax/variables.ts";
import { isNaturalLiteral } from "../../../number/values.ts";
import type { BuggyRule } from "../../types.ts";
import { createNodeBugFactory, createQuestionBugFactory, fillFormula } from "./define-bugs.ts";
import { addNodes, listIsolatedSides, listSignedNodes, readUnknownTerm } from "./relation-sides.ts";

/** `a` × `t` + `b` = `w`, where only `t` has the unknown. `readTerm` names the parts of `t`. */
export function createTermBugFactory<Parts extends object>(
  readTerm: (t: MathNode, variable: string) => Parts | false | undefined,
) {
  return createNodeBugFactory(["relation"], (node, context) =>
    listIsolatedSides(node, context).flatMap((relation) => {
      const terms = listSignedNodes(relation.v);
      const [term, other] = terms.filter((candidate) => containsVariable(candidate, relation.variable));
      const scaled = term && !other ? readUnknownTerm(term, relation.variable) : undefined;
      const parts = scaled && readTerm(scaled.u, relation.variable);
      if (!parts) return [];
      const [a, b] = [
        scaled.hasDivisor ? createFraction(scaled.a, scaled.d) : scaled.a,
        addNodes(terms.filter((candidate) => candidate !== term)),
      ];
      const [isScaled, isShifted] = [scaled.hasMultiplier || scaled.hasDivisor, terms.length > 1];
      return { ...relation, ...parts, a, b, isScaled, isShifted, isAlone: !isScaled && !isShifted };
    }),
  );
}

/** `u`^`n` */
const definePowerEquationBug = createTermBugFactory(
  (t) => t.kind === "power" && isNaturalLiteral(t.exponent) && { u: t.base, n: t.exponent.value.toNumber() },
);

/** The `n`th root of `u`. */
const defineRootEquationBug = createTermBugFactory(
  (t) => t.kind === "root" && { u: t.radicand, n: t.index ?? createNumber(2) },
);

/** |`u`| */
const defineAbsoluteValueBug = createTermBugFactory((t) => t.kind === "abs" && { u: t.operand });

const defineCheckBug = createQuestionBugFactory(["equation"], (_, { steps }) => {
  const candidates = steps[steps.findIndex(({ rule }) => rule === "reject-extraneous-roots") - 1]?.node;
  return candidates && { candidates };
});

export const NONLINEAR_EQUATION_BUGS: readonly BuggyRule[] = [
  definePowerEquationBug(
    "root-as-division",
    "common",
    ["Solve x^2 = 36", "x = 18"],
    ({ isAlone, n }) => isAlone && ["u = w/n", n === 2 && "u = ±w/n"],
  ),
  definePowerEquationBug(
    "power-for-root",
    "common",
    ["Solve x^2 = 9", "x = 81"],
    ({ isAlone, n }) => isAlone && n <= 5 && "u = w^n",
  ),
  definePowerEquationBug(
    "omits-the-root",
    "common",
    ["Solve x^2 + 5 = 41", "x = 36"],
    ({ isAlone, n }) => isAlone && ["u = w", n === 2 && "u = ±w"],
  ),
  definePowerEquationBug(
    "gives-odd-root-two-signs",
    "occasional",
    ["Solve x^3 = 64", "x = 4 or x = -4"],
    ({ isAlone, n }) => isAlone && n % 2 === 1 && "u = ±w^(1/n)",
  ),
  definePowerEquationBug(
    "roots-before-isolating-power",
    "common",
    ["Make x the subject of y = 5x^2", "x = √y/5"],
    ({ isAlone, n }) => !isAlone && n === 2 && ["a*u + b = sqrt(w)", "a*u + b = ±sqrt(w)"],
  ),
  definePowerEquationBug(
    "plus-minus-applied-last",
    "occasional",
    ["Solve (x - 3)^2 = 25", "x = 8 or x = -8"],
    ({ isAlone, n, u, w }) =>
      isAlone &&
      n === 2 &&
      isSum(u) &&
      fillFormula("p = ±(sqrt(w) - q)", { w, p: u.left, q: listSignedNodes(u).at(-1) }),
  ),
  defineRootEquationBug(
    "root-for-power",
    "common",
    ["Solve sqrt(x) = 16", "x = 4"],
    ({ isAlone }) => isAlone && "u = w^(1/n)",
  ),
  defineRootEquationBug(
    "doubles-for-squaring",
    "common",
    ["Solve sqrt(x) = 16", "x = 32"],
    ({ isAlone }) => isAlone && "u = n*w",
  ),
  defineRootEquationBug(
    "changes-one-side-only",
    "occasional",
    ["Solve sqrt(x + 3) = 16", "x = 13"],
    ({ isAlone }) => isAlone && "u = w",
  ),
  defineRootEquationBug(
    "squares-before-isolating-root",
    "common",
    ["Solve sqrt(x) + 3 = 8", "x = 55"],
    ({ isAlone, isShifted }) => !isAlone && ["a*u + b = w^n", isShifted && "a^n*u + b^n = w^n"],
  ),
  defineRootEquationBug(
    "moves-term-out-of-root",
    "common",
    ["Solve sqrt(x + 3) = 8", "x = 25"],
    ({ isAlone, u, w, n }) =>
      isAlone && isSum(u) && fillFormula("p = (w - q)^n", { w, n, p: u.left, q: listSignedNodes(u).at(-1) }),
  ),
  defineCheckBug(
    "keeps-extraneous-root",
    "common",
    ["Solve sqrt(x + 6) = x", "x = 3 or x = -2"],
    ({ candidates }) => candidates,
  ),
  defineAbsoluteValueBug("ignores-negative-case", "common", ["Solve |x - 3| = 8", "x = 11"], "a*u + b = w"),
  defineAbsoluteValueBug(
    "negates-answer",
    "common",
    ["Solve |x - 3| = 8", "x = 11 or x = -11"],
    ({ isAlone, operator, u, w, variable }) =>
      isAlone &&
      operator === "=" &&
      createEquation(substituteVariables(u, { [variable]: createUnary("abs", createVariable(variable)) }), w),
  ),
  defineAbsoluteValueBug(
    "absolute-value-of-each-term",
    "occasional",
    ["Solve |x - 3| = 18", "x = 15"],
    ({ isAlone, u, w, operator }) =>
      isAlone && u.kind === "subtract" && createRelation(createAddition(u.left, u.right), operator, w),
  ),
  defineAbsoluteValueBug(
    "splits-cases-before-isolating-bars",
    "common",
    ["Solve |x - 3| + 2 = 8", "x = 9 or x = -7"],
    ({ isShifted, operator }) => isShifted && operator === "=" && "a*u + b = ±w",
  ),
];
