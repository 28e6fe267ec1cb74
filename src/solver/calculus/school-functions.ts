import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { simplifyExpression } from "../../math/algebra/simplify.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { createNegation, createNumber } from "../../math/syntax/builders.ts";
import type { MathNode, NodeOfKind } from "../../math/syntax/nodes.ts";
import { containsNode, getChildren, mapTree, removeGroups } from "../../math/syntax/traversal.ts";
import { listFreeVariables } from "../../math/syntax/variables.ts";
import { isScalarExpression } from "../reader/slots.ts";
import { tokenizeKeywords } from "../reader/tokenize-keywords.ts";
import type { QuestionToken } from "../types.ts";
import { convertToProduct } from "./power-products.ts";

const SAMPLE_POINTS = [-7.3, -2.63, -1.27, -0.41, 0.23, 0.37, 0.61, 0.83, 1.31, 2.19, 3.73, 5.87, 11.3];
const MIN_SAMPLE_COUNT = 3;

/**
 * Returns the only variable of `node`, which must be `named` if that is given. Returns undefined where conventions
 * differ (log with no base, degrees, 1/2x) and for xˣ, moduli, complex values and unknown functions.
 */
export function findFunctionVariable(node: MathNode, named?: string): string | undefined {
  const isUnsupported = (inner: MathNode) =>
    ["abs", "degrees", "percent", "factorial", "userCall"].includes(inner.kind) ||
    (inner.kind === "constant" && inner.name !== "pi" && inner.name !== "e") ||
    (inner.kind === "power" && getChildren(inner).every((child) => listFreeVariables(child).length > 0)) ||
    (inner.kind === "multiply" &&
      inner.notation === "implicit" &&
      inner.left.kind === "divide" &&
      inner.left.notation === "slash") ||
    (inner.kind === "call" && inner.name === "log" && inner.args.length === 1);
  if (!isScalarExpression(node) || containsNode(node, isUnsupported)) return undefined;
  const names = new Set([...listFreeVariables(node), ...(named ? [named] : [])]);
  return names.size === 1 ? [...names][0] : undefined;
}

export type RealFunction = (value: number) => number;

export const createRealFunction =
  (node: MathNode, variable: string): RealFunction =>
  (value) =>
    evaluateReal(node, { variables: { [variable]: value } });

/** Estimates the derivative of `f` by a five-point central difference. */
export const estimateDerivative =
  (f: RealFunction, step = 1e-3): RealFunction =>
  (x) =>
    (8 * (f(x + step) - f(x - step)) - (f(x + 2 * step) - f(x - 2 * step))) / (12 * step);

/** Whether `expected` is the derivative of `f` of the given `order` at every sample where the estimate converges. */
export function isNumericDerivative(
  f: RealFunction,
  expected: RealFunction,
  order = 1,
  points = SAMPLE_POINTS,
): boolean {
  const estimate = (x: number, step: number) =>
    estimateDerivative(order === 2 ? estimateDerivative(f, step) : f, step)(x);
  const samples = points
    .map((x) => [x, estimate(x, 1e-3)] as const)
    .filter(([x, slope]) => areValuesClose(estimate(x, 2e-3), slope, 1e-7));
  const defined = samples.filter(([x]) => Number.isFinite(expected(x)));
  return (
    defined.length >= Math.min(MIN_SAMPLE_COUNT, points.length) &&
    defined.every(([x, slope]) => areValuesClose(expected(x), slope, 1e-6))
  );
}

/** Rewrites ln(eᵏ) as k, for a rational k. */
function simplifyLogarithm(node: NodeOfKind<"call">): MathNode {
  const { coefficient, factors } = convertToProduct(removeGroups(node.args[0] as MathNode));
  const [factor, second] = factors;
  const isPowerOfE = coefficient.isOne() && !second && factor?.base.kind === "constant" && factor.base.name === "e";
  return isPowerOfE ? createNumber(factor.exponent) : node;
}

/** Simplifies `node`, which has no variable, resolving each modulus by the sign of its operand. */
export function simplifyConstant(node: MathNode): MathNode | undefined {
  return simplifyExpression(
    mapTree(node, (inner) => {
      if (inner.kind === "call" && inner.name === "ln") return simplifyLogarithm(inner);
      if (inner.kind !== "abs") return inner;
      const magnitude = evaluateReal(inner.operand) < 0 ? createNegation(inner.operand) : inner.operand;
      return simplifyExpression(magnitude) ?? magnitude;
    }),
  );
}

const CALCULUS_KEYWORDS = /\bw\.?r\.?t\b\.?/g;

export const tokenizeCalculus = (question: string): QuestionToken[] | undefined =>
  tokenizeKeywords(question, CALCULUS_KEYWORDS, () => ["with", "respect", "to"].map((word) => ({ word })));
