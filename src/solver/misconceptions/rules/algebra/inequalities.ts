// Wrong directions, end points and regions in the solution of an inequality.

import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { convertToPolynomial } from "../../../../math/algebra/simplify.ts";
import { Rational } from "../../../../math/numbers/rational.ts";
import { createCollection, createLogic, createRelation, createVariable } from "../../../../math/syntax/builders.ts";
import type { MathNode, RelationOperator } from "../../../../math/syntax/nodes.ts";
import { isSum } from "../../../../math/syntax/terms.ts";
import {
  containsNode,
  getChildren,
  listNodes,
  mapChildren,
  mapTree,
  removeGroups,
  replaceChildren,
} from "../../../../math/syntax/traversal.ts";
import { hasVariables, listFreeVariables } from "../../../../math/syntax/variables.ts";
import { INEQUALITY_TOPIC } from "../../../equations/inequality-topic.ts";
import { reverseOperator } from "../../../equations/relations.ts";
import { isStatementNode } from "../../sampling.ts";
import type { BuggyRule } from "../../types.ts";
import { createNodeBugFactory, createQuestionBugFactory, fillFormula } from "./define-bugs.ts";
import { usesRule } from "./quadratics.ts";
import { isZeroNode, listIsolatedSides, readUnknownTerm } from "./relation-sides.ts";

const TOGGLED_STRICTNESS: Partial<Record<RelationOperator, RelationOperator>> = {
  "<": "≤",
  "≤": "<",
  ">": "≥",
  "≥": ">",
};

const toggleStrictness = (operator: RelationOperator): RelationOperator => TOGGLED_STRICTNESS[operator] ?? operator;

const mapOperators = (root: MathNode, transform: (operator: RelationOperator) => RelationOperator): MathNode =>
  mapTree(root, (node) => (node.kind === "relation" ? { ...node, operators: node.operators.map(transform) } : node));

/** The key of an inequality, as a statement even where the question asks for an interval or for integers. */
const defineSolutionBug = createQuestionBugFactory(["inequality"], (match, solution) => {
  const question = removeGroups(match.slots.first as MathNode);
  const statement = solution.steps.map(({ node }) => node).findLast(isStatementNode) ?? question;
  const isHalfLine = statement.kind === "relation" && statement.items.length === 2;
  const [left, right] = getChildren(question).map(
    (side) => convertToPolynomial(side)?.getRationalCoefficients()?.[1] ?? Rational.ZERO,
  );
  const hasNegativeCoefficient =
    usesRule(solution, "reverse-inequality") ||
    (left !== undefined && !left.isZero() && right !== undefined && left.compare(right) < 0);
  const finish = (first: MathNode) =>
    match.words.integer ? INEQUALITY_TOPIC.solve({ ...match, slots: { first } })?.answer : first;
  const bounds = listNodes(statement).flatMap(({ node }) =>
    node.kind === "relation" ? node.items.filter((item) => !hasVariables(item)) : [],
  );
  const [p, q] = bounds.toSorted((a, b) => evaluateReal(a) - evaluateReal(b));
  const x = createVariable(listFreeVariables(question)[0] as string);
  const isStrict = containsNode(
    statement,
    (node) => node.kind === "relation" && node.operators.some((operator) => "<>".includes(operator)),
  );
  const [below, above] = isStrict ? (["<", ">"] as const) : (["≤", "≥"] as const);
  const isBetween = statement.kind === "relation";
  const isSingleInequality = !match.slots.second && question.kind === "relation" && question.items.length === 2;
  const regions =
    !isSingleInequality || !p || !q
      ? undefined
      : {
          complement: isBetween
            ? createLogic("or", [createRelation(x, below, p), createRelation(x, above, q)])
            : createLogic("and", [createRelation(x, above, p), createRelation(x, below, q)]),
          halfLine: createRelation(x, isBetween ? below : above, q),
        };
  return { question, statement, answer: solution.answer, isHalfLine, hasNegativeCoefficient, finish, regions };
});

const defineStepBug = createNodeBugFactory(["relation"], (node, context) =>
  listIsolatedSides(node, context).flatMap((relation) => {
    const term = relation.operator !== "=" && readUnknownTerm(relation.v, relation.variable);
    return term && evaluateReal(term.a) / evaluateReal(term.d) < 0 ? { ...relation, ...term } : [];
  }),
);

/** `p` < `t` + `b` < `q`, or `p` < `a``u` < `q`, with `undo` as the next inverse operation. */
const defineChainBug = createNodeBugFactory(["relation"], (node, { variable }) => {
  const [p, middle, q] = getChildren(node);
  if (!p || !middle || !q || hasVariables(p) || hasVariables(q) || middle.kind === "variable") return undefined;
  const [c, m, quadratic] = convertToPolynomial(middle)?.getRationalCoefficients() ?? [];
  if (!c || !m || quadratic || m.sign < 0) return undefined;
  const undo = (side: MathNode) => fillFormula(c.isZero() ? "w/m" : "w - c", { w: side, m, c });
  const inner = fillFormula(c.isZero() ? "x" : "m*x", { m, x: createVariable(variable) });
  const mapBounds = (formula: string) =>
    !c.isZero() &&
    !m.isOne() &&
    mapChildren(node, (w) => (w === middle ? createVariable(variable) : fillFormula(formula, { w, m, c })));
  return { node, p, q, inner, undo, mapBounds };
});

export const INEQUALITY_BUGS: readonly BuggyRule[] = [
  defineStepBug("inequality-not-reversed", "common", ["Solve -3x < 21", "x < -7"], "u = w*d/a"),
  defineSolutionBug(
    "inequality-not-reversed",
    "common",
    ["Solve 2x + 1 > 5x + 22", "x > -7"],
    ({ statement, isHalfLine, hasNegativeCoefficient, finish }) =>
      isHalfLine && hasNegativeCoefficient && finish(mapOperators(statement, reverseOperator)),
  ),
  defineSolutionBug(
    "reverses-inequality-needlessly",
    "common",
    ["Solve 3x < -21", "x > -7"],
    ({ statement, question, isHalfLine, hasNegativeCoefficient, finish }) =>
      isHalfLine &&
      !hasNegativeCoefficient &&
      hasVariables(getChildren(question)[0] as MathNode) &&
      finish(mapOperators(statement, reverseOperator)),
  ),
  defineSolutionBug(
    "swaps-sides-keeping-inequality",
    "common",
    ["Solve 25 > 3x + 4", "x > 7"],
    ({ statement, question, isHalfLine, finish }) =>
      isHalfLine &&
      hasVariables(getChildren(question)[1] as MathNode) &&
      finish(mapOperators(statement, reverseOperator)),
  ),
  defineSolutionBug(
    "solves-inequality-as-equation",
    "common",
    ["Solve 3x + 4 < 25", "x = 7"],
    ({ statement, isHalfLine }) => isHalfLine && mapOperators(statement, () => "="),
  ),
  defineSolutionBug("range-endpoints", "common", ["Solve 3x + 4 < 25", "x ≤ 7"], ({ statement, finish }) =>
    [
      mapOperators(statement, toggleStrictness),
      ...(statement.kind === "relation" && statement.operators.length > 1
        ? statement.operators.map((operator, index) => ({
            ...statement,
            operators: statement.operators.with(index, toggleStrictness(operator)),
          }))
        : []),
    ].map(finish),
  ),
  defineSolutionBug(
    "omits-zero-from-integers",
    "occasional",
    ["List the integers that satisfy -3 < x ≤ 2", "-2, -1, 1, 2"],
    ({ answer }) =>
      answer.kind === "list" &&
      answer.items.some(isZeroNode) && { ...answer, items: answer.items.filter((item) => !isZeroNode(item)) },
  ),
  defineSolutionBug(
    "picks-wrong-region",
    "common",
    ["Solve x^2 - 7x + 10 < 0", "x < 2 or x > 5"],
    ({ regions, finish }) => regions && finish(regions.complement),
  ),
  defineSolutionBug(
    "keeps-direction-for-both-roots",
    "common",
    ["Solve x^2 < 49", "x < 7"],
    ({ regions }) => regions?.halfLine,
  ),
  defineChainBug(
    "changes-two-parts-of-three",
    "common",
    ["Solve 5 < x + 3 < 12", "5 < x < 9"],
    ({ node, p, q, inner, undo }) => [
      replaceChildren(node, [p, inner, undo(q)]),
      replaceChildren(node, [undo(p), inner, q]),
    ],
  ),
  defineChainBug("moves-term-with-same-sign", "common", ["Solve 5 < x + 3 < 12", "8 < x < 15"], ({ node }) => {
    const middle = getChildren(node)[1] as MathNode;
    return (
      isSum(middle) &&
      !hasVariables(middle.right) &&
      mapChildren(node, (part) => (part === middle ? middle.left : { ...middle, left: part }))
    );
  }),
  defineChainBug("inverse-order", "common", ["Solve 4 < 2x + 6 < 20", "-4 < x < 4"], ({ mapBounds }) =>
    mapBounds("w/m - c"),
  ),
  defineChainBug("runs-operations-forwards", "occasional", ["Solve 3 < 2x + 1 < 9", "7 < x < 19"], ({ mapBounds }) =>
    mapBounds("m*w + c"),
  ),
  defineSolutionBug(
    "omits-negative-integers",
    "occasional",
    ["List the integers that satisfy -3 < x ≤ 2", "0, 1, 2"],
    ({ answer }) => {
      const items = answer.kind === "list" ? answer.items.filter(({ kind }) => kind !== "negate") : [];
      return (
        items.length > 1 &&
        [items, items.filter((item) => !isZeroNode(item))].map((kept) => createCollection("list", kept))
      );
    },
  ),
];
