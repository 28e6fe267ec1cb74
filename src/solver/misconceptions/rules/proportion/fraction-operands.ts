import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { computeIntegerLcm } from "../../../../math/numbers/integers.ts";
import { createNegation } from "../../../../math/syntax/builders.ts";
import type { MathNode, NodeKind } from "../../../../math/syntax/nodes.ts";
import { isSum } from "../../../../math/syntax/terms.ts";
import { areNodesEqual, containsNode, getChildren } from "../../../../math/syntax/traversal.ts";
import { hasVariables } from "../../../../math/syntax/variables.ts";
import { createTimes, isNaturalLiteral } from "../../../number/values.ts";
import type { Classification } from "../formula-bugs.ts";

/** `whole` alone is a whole number or an algebraic term. With the other two fields, it is a mixed number. */
export interface Operand {
  readonly type: "mixed" | "fraction" | "whole";
  readonly whole?: MathNode;
  readonly numerator?: MathNode;
  readonly denominator?: MathNode;
}

const OPERAND_TYPES = ["mixed", "fraction", "whole"];
const OPERATOR_BY_KIND: Partial<Record<NodeKind, string>> = { add: "+", subtract: "-", multiply: "×", divide: "÷" };

const hasDivision = (node: MathNode): boolean =>
  containsNode(node, ({ kind }) => kind === "divide" || kind === "mixed");

/** Reads a fraction, a mixed number, an integer or an algebraic term. A fraction's sign goes to its numerator. */
export function readFractionOperand(node: MathNode): Operand | undefined {
  if (node.kind === "mixed")
    return { type: "mixed", whole: node.whole, numerator: node.numerator, denominator: node.denominator };
  const magnitude = node.kind === "negate" ? node.operand : node;
  if (magnitude.kind === "divide") {
    const { left, right, notation } = magnitude;
    if (notation === "obelus" || hasDivision(left) || hasDivision(right)) return undefined;
    return { type: "fraction", numerator: magnitude === node ? left : createNegation(left), denominator: right };
  }
  const isTerm = isNaturalLiteral(magnitude) || (hasVariables(node) && !isSum(node) && !hasDivision(node));
  return isTerm ? { type: "whole", whole: node } : undefined;
}

/** Returns the value of a positive integer literal. */
export const readPositiveInteger = (node: MathNode | undefined): bigint | undefined =>
  node && isNaturalLiteral(node) && !node.value.isZero() ? node.value.numerator : undefined;

/** Whether one operand is a numeric fraction and the other an algebraic term, as in x + 1/2 or (2/3)x. */
const isCoefficientOrConstant = (first: Operand, second: Operand): boolean =>
  [first, second].some(({ whole }) => whole && hasVariables(whole)) &&
  ![first, second]
    .flatMap(({ numerator, denominator }) => [numerator, denominator])
    .some((part) => part && hasVariables(part));

/**
 * Classifies an operation on fractions, as in "mixed × whole". The operands of + and × are in the order of
 * `OPERAND_TYPES`. Binds the first operand as m a/b, the second as n c/d, and the lowest common denominator as L.
 * "like" and "unlike" compare the denominators, and "regrouping" means that the fraction parts cross a whole.
 */
export function classifyFractionOperation(node: MathNode): Classification | undefined {
  const [left, right] = getChildren(node).map(readFractionOperand);
  if (!left || !right || (left.type === "whole" && right.type === "whole") || isCoefficientOrConstant(left, right))
    return undefined;
  const isSwapped =
    (node.kind === "add" || node.kind === "multiply") &&
    OPERAND_TYPES.indexOf(left.type) > OPERAND_TYPES.indexOf(right.type);
  const [first, second] = isSwapped ? [right, left] : [left, right];
  const [{ numerator: a, denominator: b }, { numerator: c, denominator: d }] = [first, second];
  const operator = OPERATOR_BY_KIND[node.kind];
  const family = isSum(node) ? "±" : operator;
  const isMixed = first.type === "mixed" || second.type === "mixed";
  const defaultWhole = isMixed && isSum(node) && 0;
  const cases = [...new Set([operator, family])].map((symbol) => `${first.type} ${symbol} ${second.type}`);
  const values = { a, b, c, d, m: first.whole ?? defaultWhole, n: second.whole ?? defaultWhole };
  const isSubtraction = node.kind === "subtract";
  if (!a || !b || !c || !d) return { cases, values, isSubtraction };

  const prefix = `${areNodesEqual(b, d) ? "like" : "unlike"} ${isMixed ? "mixed" : "fractions"}`;
  cases.push(`${prefix} ${family}`);
  if (isMixed) {
    cases.push(...new Set([`mixed ${operator}`, `mixed ${family}`]));
    const fractionTotal =
      evaluateReal(a) / evaluateReal(b) + ((isSubtraction ? -1 : 1) * evaluateReal(c)) / evaluateReal(d);
    if (fractionTotal < 0 || fractionTotal >= 1) cases.push(`regrouping ${operator}`);
  }
  const [firstSize, secondSize] = [b, d].map(readPositiveInteger);
  const common = firstSize && secondSize ? computeIntegerLcm(firstSize, secondSize) : createTimes(b, d);
  return { cases, values: { ...values, L: common }, isSubtraction };
}
