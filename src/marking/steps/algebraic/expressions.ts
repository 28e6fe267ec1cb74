// Checks expressions that are written one under another, with no equals sign.

import { compareExpressions } from "../../../math/algebra/compare-expressions.ts";
import { differentiate } from "../../../math/algebra/differentiate.ts";
import { convertToRationalFunction } from "../../../math/algebra/simplify.ts";
import { createFraction } from "../../../math/syntax/builders.ts";
import type { MathNode } from "../../../math/syntax/nodes.ts";
import { isSum, listTerms } from "../../../math/syntax/terms.ts";
import { areNodesEqual, getChildren, listNodes, unwrapGroups } from "../../../math/syntax/traversal.ts";
import { listFreeVariables } from "../../../math/syntax/variables.ts";
import type { Side } from "../reading/sides.ts";
import { listRegroupedReadings, listSideReadings } from "../reading/sides.ts";
import {
  areValuesEqual,
  containsKind,
  evaluateInDegrees,
  includesValue,
  isLoneNumber,
  isSimpleFraction,
} from "../shapes.ts";
import type { StepError, StepResult } from "../step-result.ts";
import type { Task } from "../task.ts";
import { containsCalculus } from "./calculus.ts";

/** Bounds the search among the sums of some of the terms of an expression. */
const MAX_TERM_COUNT = 8;
const MAX_REFERENCE_COUNT = 4;
const MAX_REFERENCE_NODE_COUNT = 150;

/** Lists the values of the terms of `node` with all its brackets expanded and nothing collected. */
function listExpandedValues(node: MathNode, evaluate: (node: MathNode) => number): number[] {
  const expand = (child: MathNode) => listExpandedValues(child, evaluate).slice(0, MAX_TERM_COUNT + 1);
  const multiply = (as: number[], bs: number[]) => as.flatMap((a) => bs.map((b) => a * b));
  if (node.kind === "group") return expand(node.operand);
  if (node.kind === "multiply") return multiply(expand(node.left), expand(node.right));
  if (node.kind === "power" && evaluate(node.exponent) === 2) {
    const values = expand(node.base);
    return multiply(values, values);
  }
  if (!["add", "subtract", "negate"].includes(node.kind)) return [evaluate(node)];
  return listTerms(node).flatMap(({ sign, node: term }) => expand(term).map((value) => sign * value));
}

const listSubsetSums = (values: readonly number[]): number[] =>
  values
    .slice(0, MAX_TERM_COUNT)
    .reduce((sums, value) => sums.flatMap((sum) => [sum, sum + value]), [0])
    .slice(1);

/** Whether `node` may be side work on `reference`: a subexpression, some of its terms, or a factor. */
function isPartOf(node: MathNode, reference: MathNode): boolean {
  const variables = Object.fromEntries(
    listFreeVariables(reference, node).map((name, index) => [name, 1.2345 + index * Math.LN2]),
  );
  const evaluate = (part: MathNode) => evaluateInDegrees(part, variables);
  const value = evaluate(node);
  const expandedValues = listExpandedValues(reference, evaluate);
  if (!Number.isFinite(value) || expandedValues.length > MAX_TERM_COUNT) return true;
  const partValues = [
    ...listNodes(reference).map((entry) => evaluate(entry.node)),
    // No row of a grid has both the first and the last product, as x² + 9 has for (x + 3)².
    ...(listTerms(reference).length > 1
      ? [expandedValues]
      : [expandedValues.slice(1), expandedValues.slice(0, -1)]
    ).flatMap(listSubsetSums),
    ...listSubsetSums(listTerms(reference).map((term) => term.sign * evaluate(term.node))),
  ];
  if (
    includesValue(partValues, value) ||
    (includesValue(partValues, -value) && !areValuesEqual(-value, evaluate(reference)))
  )
    return true;
  if (listFreeVariables(reference).length === 0) return false;
  const [quotient, fraction] = [createFraction(reference, node), reference].map((part) =>
    convertToRationalFunction(part),
  );
  const isPolynomial = (part: typeof quotient) => part?.denominator.getDegree() === 0;
  // The numerator over a common denominator is a part of a sum of fractions.
  if (containsKind(reference, "divide") && !containsKind(node, "divide") && !isPolynomial(fraction)) return true;
  return (
    isPolynomial(quotient) &&
    (node.kind !== "multiply" || !containsKind(node, "group")) &&
    listTerms(node).length <= 3 &&
    !areValuesEqual(-value, evaluate(reference))
  );
}

/** Whether `node` is `reference` with one operation replaced by a number. */
function replacesOneOperation(node: MathNode, reference: MathNode): boolean {
  const [a, b] = [unwrapGroups(node), unwrapGroups(reference)];
  if (isLoneNumber(a)) return !isLoneNumber(b) && !isSimpleFraction(b);
  const [children, others] = [getChildren(a), getChildren(b)];
  const changed = children.flatMap((child, index) =>
    others[index] && areNodesEqual(child, others[index]) ? [] : [index],
  );
  const [index = 0] = changed;
  return (
    a.kind === b.kind &&
    children.length === others.length &&
    changed.length === 1 &&
    replacesOneOperation(children[index] as MathNode, others[index] as MathNode)
  );
}

/** Whether `node` does the addition of a + b × c first. */
function ignoresPrecedence(node: MathNode, reference: MathNode): boolean {
  if (reference.kind !== "add" && reference.kind !== "subtract") return false;
  const { right } = reference;
  if ((right.kind !== "multiply" && right.kind !== "divide") || node.kind !== right.kind || isSimpleFraction(right))
    return false;
  return (
    areNodesEqual(node.right, right.right) &&
    areValuesEqual(evaluateInDegrees(node.left), evaluateInDegrees({ ...reference, right: right.left }))
  );
}

/** Whether `node` restates both fractions of `reference`, as 8/12 + 4/12 does for 2/3 + 1/4. */
function rewritesFractions(node: MathNode, reference: MathNode): boolean {
  const [operands, originals] = [getChildren(node), getChildren(reference)];
  const isSameOperation = node.kind === reference.kind || (node.kind === "multiply" && reference.kind === "divide");
  if (!isSameOperation || originals.length !== 2 || ![...operands, ...originals].every(isSimpleFraction)) return false;
  // 2/3 × 4/4 rewrites one fraction.
  if (!isSum(node) && operands.some((operand) => evaluateInDegrees(operand) === 1)) return false;
  if (!containsKind(reference, "mixed")) return true;
  // The fractional parts of mixed numbers may be worked apart from the whole parts.
  const difference = evaluateInDegrees(node) - evaluateInDegrees(reference);
  return (
    operands.every((operand) => Math.abs(evaluateInDegrees(operand)) > 1) &&
    !(isSum(node) && areValuesEqual(difference, Math.round(difference)))
  );
}

/** Whether `node`, which differs from `reference`, is evidently an attempt at all of it. */
function isWholeAttempt(node: MathNode, reference: MathNode): boolean {
  const variables = listFreeVariables(reference);
  if (variables.length === 0)
    return (
      !isLoneNumber(node) &&
      [replacesOneOperation, ignoresPrecedence, rewritesFractions].some((isAttempt) => isAttempt(node, reference))
    );
  const ownVariables = listFreeVariables(node);
  if (ownVariables.length === 0 || ownVariables.some((name) => !variables.includes(name)) || node.kind === "variable")
    return false;
  // One term may be a common factor, or one cell of a grid.
  return (
    listTerms(node).length > 1 ||
    containsKind(node, "group") ||
    (!containsKind(reference, "add") &&
      !containsKind(reference, "subtract") &&
      ownVariables.length === variables.length &&
      containsKind(reference, "power") &&
      node.kind === "power")
  );
}

/** Follows the forms of the expression that a question asks to rewrite, evaluate or differentiate. */
export class ExpressionChecker {
  /** The expected value first, and then the later forms of it. A false line replaces them. */
  private references: MathNode[];
  private readonly original: MathNode;
  private readonly reason: StepError;
  /** The function that the expected value is the derivative of, which a line may restate. */
  private readonly source: MathNode | undefined;

  constructor(expected: MathNode, source?: MathNode) {
    this.references = [expected];
    this.original = expected;
    this.source = source;
    this.reason = source ? "derivative" : listFreeVariables(expected).length > 0 ? "not-equivalent" : "arithmetic";
  }

  /** Checks a bare expression. One with `isAlone` false shares its line with words or other maths, and is never false. */
  checkExpression(side: Side, isAlone: boolean): StepResult {
    const { node } = side;
    const expected = this.references[0] as MathNode;
    if (isLoneNumber(node) || listNodes(node).length > MAX_REFERENCE_NODE_COUNT) return "unchecked";
    const verdict = compareExpressions(expected, node, { assumePositive: true });
    if (verdict === "equivalent") {
      this.references = [expected, ...[...this.references.slice(1), node].slice(-MAX_REFERENCE_COUNT)];
      return side.variables.length > 0 || isAlone ? "valid" : "unchecked";
    }
    const known = [...this.references, this.original, ...(this.source ? [this.source] : [])];
    if (
      verdict === "unknown" ||
      !isAlone ||
      listNodes(expected).length > MAX_REFERENCE_NODE_COUNT ||
      !this.references.some((reference) => isWholeAttempt(node, reference))
    )
      return "unchecked";
    const isExpected = (reading: MathNode) =>
      compareExpressions(expected, reading, { assumePositive: true }) === "equivalent";
    if (listRegroupedReadings(side).some(isExpected)) return "unchecked";
    const readings = listSideReadings(side);
    const maybeSideWork = !rewritesFractions(node, expected);
    if (maybeSideWork && readings.some((reading) => known.some((reference) => isPartOf(reading, reference))))
      return "unchecked";
    this.references = [node];
    return this.reason;
  }
}

/** Returns a checker for the expression that `task` sets, if it sets one. */
export function createExpressionChecker({ kind, expression, question }: Task): ExpressionChecker | undefined {
  // The lines of a completed square differ from the whole by a constant.
  if (!expression?.isCertain || containsCalculus(expression.node) || /complet\w+ the square/i.test(question))
    return undefined;
  if (kind === "rewrite" || kind === "evaluate") return new ExpressionChecker(expression.node);
  const [variable, ...others] = expression.variables;
  if (kind !== "differentiate" || !variable || others.length > 0) return undefined;
  const derivative = differentiate(expression.node, variable);
  return derivative && new ExpressionChecker(derivative, expression.node);
}
