// Wrong inverse operations, in equations, inequalities and changes of subject.

import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { createEquation, createNumber, createRelation } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { isSum } from "../../../../math/syntax/terms.ts";
import { containsVariable, hasVariables } from "../../../../math/syntax/variables.ts";
import type { BuggyRule } from "../../types.ts";
import { createNodeBugFactory, fillFormula } from "./define-bugs.ts";
import {
  addNodes,
  isZeroNode,
  listIsolatedSides,
  listOrientations,
  listSignedNodes,
  readUnknownTerm,
} from "./relation-sides.ts";

/** `t` + `r` = `w`, where the term `t` is to be moved. */
const defineMoveBug = createNodeBugFactory(["relation"], (node, context) =>
  listOrientations(node, context).flatMap((relation) => {
    const { v, w, variable } = relation;
    const terms = listSignedNodes(v);
    const unknownCount = terms.filter((term) => containsVariable(term, variable)).length;
    const hasUnknownOpposite = containsVariable(w, variable);
    if (terms.length > 4 || (unknownCount > 1 && !hasUnknownOpposite && isZeroNode(w))) return [];
    return terms.flatMap((t, index) => {
      const isConstant = !containsVariable(t, variable);
      if (isConstant ? terms.length === 1 : !hasUnknownOpposite) return [];
      const r = addNodes(terms.toSpliced(index, 1));
      return { ...relation, t, r, isConstant, isLastMove: isConstant && terms.length === 2 && !hasUnknownOpposite };
    });
  }),
);

/** `a` × `u` / `d` = `w` */
const defineScaleBug = createNodeBugFactory(["relation"], (node, context) =>
  listIsolatedSides(node, context).flatMap((relation) => {
    const term = readUnknownTerm(relation.v, relation.variable);
    if (!term || !(term.hasMultiplier || term.hasDivisor)) return [];
    const isNegation = evaluateReal(term.a) === -1;
    return { ...relation, ...term, isNegation, isProduct: !term.hasDivisor && !isNegation };
  }),
);

/** `a` × `u` / `d` + `b` = `w` */
const defineTwoStepBug = createNodeBugFactory(["relation"], (node, context) =>
  listIsolatedSides(node, context).flatMap((relation) => {
    const terms = listSignedNodes(relation.v);
    const [t, otherUnknown] = terms.filter((term) => containsVariable(term, relation.variable));
    const term = t && !otherUnknown && terms.length > 1 && readUnknownTerm(t, relation.variable);
    if (!term || !(term.hasMultiplier || term.hasDivisor)) return [];
    return { ...relation, ...term, t, b: addNodes(terms.filter((other) => other !== t)) };
  }),
);

/** Reads 3x = 36 as "thirty-something is 36". */
function readLastDigit(multiplier: MathNode, total: MathNode): number | undefined {
  const [tens, value] = [evaluateReal(multiplier), evaluateReal(total)];
  return Number.isInteger(value) && tens > 0 && Math.floor(value / 10) === tens ? value % 10 : undefined;
}

export const LINEAR_EQUATION_BUGS: readonly BuggyRule[] = [
  defineMoveBug(
    "moves-term-with-same-sign",
    "common",
    ["Solve x + 7 = 19", "x = 26"],
    ({ isConstant, r, w, t, operator }) => isConstant && createRelation(r, operator, addNodes([w, t])),
  ),
  defineMoveBug(
    "moves-unknown-with-same-sign",
    "common",
    ["Solve 5x + 2 = 3x + 34", "x = 4"],
    ({ isConstant }) => !isConstant && "r = w + t",
  ),
  defineMoveBug("changes-one-side-only", "occasional", ["Solve 3x + 6 = 51", "x = 17"], "r = w"),
  defineMoveBug(
    "undoes-addition-by-scaling",
    "occasional",
    ["Solve x + 4 = 48", "x = 12"],
    ({ isLastMove, t }) => isLastMove && (t.kind === "negate" ? "r = w*(-t)" : "r = w ÷ t"),
  ),
  defineMoveBug(
    "subtracts-sides-backwards",
    "occasional",
    ["Solve x + 9 = 23", "x = -14"],
    ({ isLastMove, t }) => isLastMove && t.kind !== "negate" && "r = t - w",
  ),
  defineMoveBug(
    "drops-sign-of-remaining-term",
    "common",
    ["Solve 20 - 3x = 5", "x = -5"],
    ({ isConstant, r }) => isConstant && r.kind === "negate" && "-r = w - t",
  ),
  defineScaleBug(
    "multiplies-to-undo-product",
    "common",
    ["Solve 4x = 12", "x = 48"],
    ({ isProduct }) => isProduct && "u = w*a",
  ),
  defineScaleBug(
    "subtracts-the-coefficient",
    "common",
    ["Solve 4x = 20", "x = 16"],
    ({ isProduct }) => isProduct && "u = w - a",
  ),
  defineScaleBug(
    "divides-sides-backwards",
    "common",
    ["Solve 12x = 4", "x = 3"],
    ({ isProduct }) => isProduct && "u = a/w",
  ),
  defineScaleBug(
    "divides-sides-backwards",
    "rare",
    ["Solve x/4 = 28", "x = 1/7"],
    ({ hasDivisor }) => hasDivisor && "a*u = d/w",
  ),
  defineScaleBug(
    "divides-to-undo-division",
    "common",
    ["Solve x/4 = 20", "x = 5"],
    ({ hasDivisor }) => hasDivisor && "a*u = w ÷ d",
  ),
  defineScaleBug(
    "undoes-division-by-adding",
    "occasional",
    ["Solve x/4 = 20", "x = 24"],
    ({ hasDivisor }) => hasDivisor && ["a*u = w + d", "a*u = w - d"],
  ),
  defineScaleBug(
    "stops-before-last-inverse",
    "common",
    ["Solve 4x + 3 = 31", "x = 28"],
    ({ isNegation, hasDivisor }) => (hasDivisor ? "a*u = w" : !isNegation && "u = w"),
  ),
  defineScaleBug("ignores-sign-of-coefficient", "common", ["Solve -4x = 28", "x = 7"], ({ a, d }) =>
    [
      a.kind === "negate" && ["u = w*d/(-a)", "-v = w"],
      a.kind !== "negate" && d.kind === "negate" && ["a*u = w*(-d)", "-v = w"],
    ].flat(),
  ),
  defineScaleBug(
    "keeps-fraction-coefficient-upright",
    "common",
    ["Solve 2x/3 = 18", "x = 12"],
    ({ hasDivisor, hasMultiplier, isNegation }) => hasDivisor && hasMultiplier && !isNegation && "u = w*a/d",
  ),
  defineScaleBug("reads-term-as-digits", "occasional", ["Solve 3x = 39", "x = 9"], ({ isProduct, a, u, w }) => {
    const digit = isProduct && u.kind === "variable" ? readLastDigit(a, w) : undefined;
    return digit !== undefined && createEquation(u, createNumber(digit));
  }),
  defineScaleBug("scales-part-of-equation", "common", ["Make x the subject of 3x = y + 6", "x = y/3 + 6"], (parts) => {
    const { w, hasDivisor } = parts;
    if (!isSum(w) || !hasVariables(w)) return undefined;
    const [p, ...rest] = listSignedNodes(w);
    const formulas = hasDivisor ? ["a*u = p*d + q", "a*u = p + q*d"] : ["u = p/a + q", "u = p + q/a"];
    return formulas.map((formula) => fillFormula(formula, { ...parts, p, q: addNodes(rest) }));
  }),
  defineScaleBug("inverse-order", "common", ["Solve (x + 3)/4 = 9", "x = 24"], (parts) => {
    const terms = listSignedNodes(parts.u);
    const [unknowns, constants] = [true, false].map((hasUnknown) =>
      terms.filter((term) => containsVariable(term, parts.variable) === hasUnknown),
    ) as [MathNode[], MathNode[]];
    return (
      parts.hasDivisor &&
      constants.length > 0 &&
      fillFormula("a*p/d = w - q", { ...parts, p: addNodes(unknowns), q: addNodes(constants) })
    );
  }),
  defineTwoStepBug("scales-part-of-equation", "common", ["Solve x/3 + 2 = 10", "x = 28"], ({ hasDivisor, a }) =>
    hasDivisor ? "a*u + b = w*d" : evaluateReal(a) !== -1 && "u + b = w ÷ a",
  ),
  defineTwoStepBug(
    "inverse-order",
    "common",
    ["Solve 2x + 6 = 30", "x = 9"],
    ({ a }) => evaluateReal(a) !== -1 && "u = w*d/a - b",
  ),
  defineTwoStepBug("changes-one-side-only", "rare", ["Solve x/3 + 20 = 110", "x = 50"], ({ hasDivisor }) =>
    hasDivisor ? "a*u + b*d = w" : "u + b/a = w",
  ),
  defineTwoStepBug(
    "runs-operations-forwards",
    "occasional",
    ["Solve 3x + 2 = 14", "x = 44"],
    ["u = a*w/d + b", "u = (w + b)*a/d"],
  ),
  defineMoveBug(
    "reverses-subtraction",
    "common",
    ["Solve 10 - x = 4", "x = 14"],
    ({ isLastMove, r, t }) => isLastMove && r.kind === "negate" && t.kind !== "negate" && "-r = w + t",
  ),
];
