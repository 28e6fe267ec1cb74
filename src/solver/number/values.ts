import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { estimateReal } from "../../math/algebra/evaluate-real.ts";
import { countExactDecimalPlaces } from "../../math/numbers/decimals.ts";
import { getMagnitude } from "../../math/numbers/integers.ts";
import { Rational } from "../../math/numbers/rational.ts";
import {
  createDecimal,
  createEquation,
  createFraction,
  createMultiplication,
  createNegation,
  createNumber,
  createSubtraction,
  createUnary,
} from "../../math/syntax/builders.ts";
import type { MathNode, NodeOfKind } from "../../math/syntax/nodes.ts";
import { containsNode, getChildren, removeGroups } from "../../math/syntax/traversal.ts";
import { createStep } from "../strategy.ts";
import type { RuleDescription, Step } from "../types.ts";

export const HUNDRED = Rational.of(100);

/** A number as written: an integer, a decimal or a fraction of two integers, with its sign. */
export interface WrittenValue {
  readonly value: Rational;
  readonly notation: "integer" | "decimal" | "fraction";
  /** Not reduced. Only the numerator has a sign. */
  readonly numerator: bigint;
  readonly denominator: bigint;
}

export const isNaturalLiteral = (node: MathNode): node is NodeOfKind<"number"> =>
  node.kind === "number" && node.value.isInteger();

/** Returns undefined unless `node` is a single number with no operation left to do. */
export function readWrittenValue(node: MathNode): WrittenValue | undefined {
  if (node.kind === "negate") {
    const magnitude = node.operand.kind === "negate" ? undefined : readWrittenValue(node.operand);
    return magnitude && { ...magnitude, value: magnitude.value.negate(), numerator: -magnitude.numerator };
  }
  if (node.kind === "number") {
    const { value } = node;
    const notation = value.isInteger() ? "integer" : "decimal";
    return { value, notation, numerator: value.numerator, denominator: value.denominator };
  }
  if (node.kind !== "divide" || node.notation === "obelus") return undefined;
  if (!isNaturalLiteral(node.left) || !isNaturalLiteral(node.right) || node.right.value.isZero()) return undefined;
  const [numerator, denominator] = [node.left.value.numerator, node.right.value.numerator];
  return { value: Rational.of(numerator, denominator), notation: "fraction", numerator, denominator };
}

/** Writes a fraction without reducing it. `denominator` must be positive. */
export function createUnreducedFraction(numerator: bigint, denominator: bigint): MathNode {
  const fraction = createFraction(createNumber(getMagnitude(numerator)), createNumber(denominator));
  return numerator < 0n ? createNegation(fraction) : fraction;
}

/** Returns a decimal if `value` terminates, and a fraction otherwise. */
export const createDecimalOrFraction = (value: Rational): MathNode =>
  countExactDecimalPlaces(value) === undefined ? createNumber(value) : createDecimal(value);

export const createTimes = (left: MathNode, right: MathNode): MathNode => createMultiplication(left, right, "cross");
export const createDivision = (left: MathNode, right: MathNode): MathNode => createFraction(left, right, "obelus");
export const createPercentage = (value: Rational): MathNode =>
  createUnary("percent", createDecimal(value.multiply(HUNDRED)));

/** Records the line `calculation = result`. */
export const createResultStep = (rule: RuleDescription, calculation: MathNode, result: MathNode): Step =>
  createStep(rule, createEquation(calculation, result));

/** Whether `node` has a literal whose value is only approximate, such as 0.8164…. */
export const hasTruncatedLiteral = (node: MathNode): boolean =>
  containsNode(node, (inner) => inner.kind === "number" && inner.literal.isTruncated === true);

/** Returns the exact values of the items of `list`, or undefined if one is not rational. */
export function evaluateItems(list: MathNode): Rational[] | undefined {
  const values = getChildren(list).map((item) => evaluateExact(item));
  return !hasTruncatedLiteral(list) && values.every((value) => value !== undefined) ? values : undefined;
}

/** Compares two constant expressions: exactly if both are rational, and in floating point otherwise. */
export function haveEqualValues(first: MathNode, second: MathNode): boolean {
  const [a, b] = [evaluateExact(first), evaluateExact(second)];
  if (a && b) return a.equals(b);
  const difference = estimateReal(createSubtraction(first, second));
  return Number.isFinite(difference.value) && Math.abs(difference.value) <= 4 * difference.error;
}

/** Whether `node` is one number, in any notation. */
export function isSingleNumber(root: MathNode): boolean {
  const node = removeGroups(root);
  if (node.kind === "negate" || node.kind === "percent") return isSingleNumber(node.operand);
  return node.kind === "mixed" || readWrittenValue(node) !== undefined;
}
