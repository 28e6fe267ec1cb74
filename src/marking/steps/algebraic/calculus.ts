import { compareExpressions, selectBestEquivalence } from "../../../math/algebra/compare-expressions.ts";
import { differentiate } from "../../../math/algebra/differentiate.ts";
import { estimateNode, evaluateReal } from "../../../math/algebra/evaluate-real.ts";
import { runWithinLimits, StepBudget } from "../../../math/numbers/limits.ts";
import { Rational } from "../../../math/numbers/rational.ts";
import { createNumber } from "../../../math/syntax/builders.ts";
import type { MathNode, NodeOfKind } from "../../../math/syntax/nodes.ts";
import { containsNode, getChildren, listNodes, mapTree, replaceChildren } from "../../../math/syntax/traversal.ts";
import { containsVariable, listFreeVariables, substituteVariables } from "../../../math/syntax/variables.ts";
import { isRunningTotal } from "../numeric/loose-notation.ts";
import type { RoundingTolerance } from "../numeric/tolerance.ts";
import type { Side } from "../reading/sides.ts";
import { listSideReadings } from "../reading/sides.ts";
import { areValuesEqual, containsKind } from "../shapes.ts";
import type { StepResult } from "../step-result.ts";

const PRIME = "′";
const SIMPSON_INTERVAL_COUNT = 200;

const isIndefiniteIntegral = (node: MathNode): boolean => node.kind === "integral" && !node.bounds;

/** Whether `node` has a derivative, an integral or a call of a named function. */
export const containsCalculus = (root: MathNode): boolean =>
  containsNode(
    root,
    (node) =>
      ["derivative", "integral", "userCall"].includes(node.kind) ||
      (node.kind === "variable" && node.name.endsWith(PRIME)),
  );

/** Integrates by Simpson's rule. Returns NaN unless half as many intervals give the same value. */
function integrateNumerically({ operand, variable, bounds }: NodeOfKind<"integral">): number {
  const [lower = Number.NaN, upper = Number.NaN] = bounds?.map((bound) => evaluateReal(bound)) ?? [];
  const width = (upper - lower) / SIMPSON_INTERVAL_COUNT;
  const budget = new StepBudget(20_000);
  const heights = runWithinLimits(() =>
    Array.from(
      { length: SIMPSON_INTERVAL_COUNT + 1 },
      (_, index) => estimateNode(operand, { variables: { [variable]: lower + index * width } }, budget).value,
    ),
  );
  const [fine = 0, coarse = 0] = [1, 2].map((stride) => {
    const points = heights?.filter((_, index) => index % stride === 0) ?? [Number.NaN];
    const getWeight = (index: number) => (index === 0 || index === points.length - 1 ? 1 : index % 2 ? 4 : 2);
    return (points.reduce((sum, height, index) => sum + height * getWeight(index), 0) * width * stride) / 3;
  });
  return Math.abs(fine - coarse) < 1e-6 * Math.max(1, Math.abs(fine)) ? fine + (fine - coarse) / 15 : Number.NaN;
}

/** Checks claims about derivatives and integrals, using the functions that the question and the working define. */
export class CalculusChecker {
  private readonly definitions = new Map<string, { readonly body: MathNode; readonly variable: string }>();
  /** The function that the question asks to differentiate, which the working may call y or f. */
  private readonly unnamedFunction: MathNode | undefined;

  constructor(unnamedFunction: MathNode | undefined) {
    this.unnamedFunction = unnamedFunction;
  }

  /** Records `name` = `body` if it defines a function of one variable, as y = x² and f(t) = 3t do. */
  recordDefinition(name: MathNode, body: MathNode): void {
    const isCall =
      name.kind === "userCall" && name.derivativeOrder === 0 && !name.isInverse && name.args[0]?.kind === "variable";
    if ((name.kind !== "variable" && !isCall) || !("name" in name) || name.name.endsWith(PRIME)) return;
    const [variable, ...others] = listFreeVariables(body);
    if (!variable) return;
    if (others.length > 0 || variable === name.name || containsCalculus(body)) this.definitions.delete(name.name);
    else this.definitions.set(name.name, { body, variable });
  }

  private findDerivative(name: string, order: number): { body: MathNode; variable: string } | undefined {
    const [variable, ...others] = this.unnamedFunction ? listFreeVariables(this.unnamedFunction) : [];
    const isUnnamed =
      this.unnamedFunction && variable && others.length === 0 && /^[yf]$/.test(name) && name !== variable;
    const definition = this.definitions.get(name) ?? (isUnnamed ? { body: this.unnamedFunction, variable } : undefined);
    let body = order <= 4 ? definition?.body : undefined;
    for (let count = 0; count < order; count++) body = body && definition && differentiate(body, definition.variable);
    return body && definition && { body, variable: definition.variable };
  }

  /** Replaces a derivative, a definite integral or a call with its value, if that is known. */
  private resolveNode(node: MathNode): MathNode | undefined {
    if (node.kind === "variable" && node.name.endsWith(PRIME))
      return this.findDerivative(node.name.replaceAll(PRIME, ""), node.name.split(PRIME).length - 1)?.body;
    if (node.kind === "userCall") {
      const [argument, surplus] = node.args;
      const derivative = node.isInverse || surplus ? undefined : this.findDerivative(node.name, node.derivativeOrder);
      return derivative && argument && substituteVariables(derivative.body, { [derivative.variable]: argument });
    }
    if (node.kind === "integral" && node.bounds) {
      const value = integrateNumerically(node);
      return Number.isFinite(value) ? createNumber(Rational.fromNumber(value)) : undefined;
    }
    if (node.kind !== "derivative") return undefined;
    if (node.operand.kind === "variable" && node.operand.name !== node.variable) {
      const derivative = this.findDerivative(node.operand.name, node.order);
      return derivative?.variable === node.variable ? derivative.body : undefined;
    }
    // Another letter may be a function of the variable.
    if (listFreeVariables(node.operand).some((name) => name !== node.variable) || node.order > 4) return undefined;
    return Array.from({ length: node.order }).reduce<MathNode | undefined>(
      (body) => body && differentiate(body, node.variable),
      node.operand,
    );
  }

  private resolveTree(root: MathNode): MathNode {
    // Nested calls multiply the size of the tree.
    const callCount = listNodes(root).filter(({ node }) => node.kind === "userCall" || node.kind === "integral").length;
    return callCount > 4 ? root : mapTree(root, (node) => this.resolveNode(node) ?? node);
  }

  /** Checks `left` = `right`, where at least one side has calculus. */
  checkEquality(left: Side, right: Side, tolerance: RoundingTolerance): StepResult {
    const integral = [left, right]
      .flatMap(({ node }) => listNodes(node))
      .find(({ node }) => isIndefiniteIntegral(node))?.node;
    const first = this.resolveTree(left.node);
    const readings = listSideReadings(right).map((reading) => this.resolveTree(reading));
    if (integral?.kind === "integral") return checkAntiderivative(first, readings, integral.variable);
    if ([first, ...readings].some(containsCalculus)) return "unchecked";
    const [variables, rightVariables] = [listFreeVariables(first), listFreeVariables(readings[0] as MathNode)];
    const isDerivative = containsNode(
      left.node,
      (node) =>
        node.kind === "derivative" ||
        (node.kind === "variable" && node.name.endsWith(PRIME)) ||
        (node.kind === "userCall" && node.derivativeOrder > 0),
    );
    if (variables.length + rightVariables.length === 0) {
      const [a, b] = [first, ...readings].map((node) => evaluateReal(node));
      if (
        areValuesEqual(Number(a), Number(b)) ||
        Math.abs(Number(a) - Number(b)) < 1e-7 ||
        readings.some((reading) => tolerance.areEqual(first, reading)) ||
        tolerance.isRoundingOf(right.node, Number(a))
      )
        return "valid";
      if (
        !Number.isFinite(Number(a) - Number(b)) ||
        containsCalculus(right.node) ||
        isRunningTotal(first, right.node, tolerance)
      )
        return "unchecked";
      return containsKind(left.node, "integral") ? "antiderivative" : isDerivative ? "derivative" : "arithmetic";
    }
    const verdict = selectBestEquivalence(readings.map((reading) => compareExpressions(first, reading)));
    if (verdict === "equivalent") return "valid";
    // dy/dx = 0 and f(x) = g(x) are equations to solve.
    const isOperator = left.node.kind === "derivative" && left.node.operand.kind !== "variable";
    const isIdentity =
      isDerivative &&
      (isOperator || (!containsCalculus(right.node) && rightVariables.length > 0)) &&
      rightVariables.every((name) => variables.includes(name) || (variables.length === 0 && name === "x"));
    return verdict === "different" && isIdentity ? "derivative" : "unchecked";
  }
}

/** Differentiates `node`, in which indefinite integrals in `variable` occur only as terms with constant factors. */
function differentiateIntegrals(node: MathNode, variable: string): MathNode | undefined {
  if (!containsKind(node, "integral")) return differentiate(node, variable);
  if (node.kind === "integral")
    return isIndefiniteIntegral(node) && node.variable === variable ? node.operand : undefined;
  const isScaled =
    node.kind === "multiply" && !containsVariable(node.left, variable) && !containsKind(node.left, "integral");
  if (!isScaled && !["add", "subtract", "negate", "group"].includes(node.kind)) return undefined;
  const children = getChildren(node).map((child, index) =>
    isScaled && index === 0 ? child : differentiateIntegrals(child, variable),
  );
  return children.every((child) => child !== undefined) ? replaceChildren(node, children) : undefined;
}

/** Checks that `left` and one of `readings` have the same derivative in `variable`. */
export function checkAntiderivative(left: MathNode, readings: readonly MathNode[], variable: string): StepResult {
  const expected = differentiateIntegrals(left, variable);
  // Any letter but the constant of integration may be a substitution or a name for the integral.
  const hasOtherVariable = (node: MathNode) =>
    listFreeVariables(node).some((name) => name !== variable && !/^[cCkK](?:_|$)/.test(name));
  if (!expected || [left, ...readings].some((node) => hasOtherVariable(node) || containsKind(node, "userCall")))
    return "unchecked";
  const verdict = selectBestEquivalence(
    readings.map((reading) => {
      const actual = differentiateIntegrals(reading, variable);
      return actual ? compareExpressions(expected, actual) : "unknown";
    }),
  );
  return verdict === "equivalent" ? "valid" : verdict === "different" ? "antiderivative" : "unchecked";
}
