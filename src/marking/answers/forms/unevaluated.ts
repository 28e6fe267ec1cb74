// Detects an answer that has the key's value but only states the calculation.

import { evaluateExact } from "../../../math/algebra/evaluate-exact.ts";
import type { MathNode, NodeKind } from "../../../math/syntax/nodes.ts";
import { isSum } from "../../../math/syntax/terms.ts";
import { areNodesEqual, containsNode, getChildren, listNodes, unwrapGroups } from "../../../math/syntax/traversal.ts";
import { normalizeMathText, stripDigitSeparators } from "../../../math/text/normalize-text.ts";
import { splitStandardForm } from "../quantity.ts";
import type { QuestionContext } from "../question/question-context.ts";
import { haveSameOperands, listMatchingNodes } from "../tree-shape.ts";

export const UNEVALUATED_REQUEST = "That is still a calculation. Now work it out.";
const OPERATION_KINDS = new Set<NodeKind>(["add", "subtract", "multiply", "divide"]);
const OPERATION_WORDING = /\b(?:divided?|quotient|multiply|product of|add|sum of|subtract(?:ed)?)\b/;

/** Whether `typed` only joins two expressions of the question with the operator that it names in words. */
export function isUnevaluatedOperation(typed: MathNode, key: MathNode, context: QuestionContext): boolean {
  if (!OPERATION_KINDS.has(typed.kind) || !context.matches(OPERATION_WORDING)) return false;
  const operands = getChildren(typed).map(unwrapGroups);
  const isGiven = (operand: MathNode) =>
    context.expressions.some((given) => areNodesEqual(unwrapGroups(given), operand));
  return operands.every(isGiven) && !haveSameOperands(typed, key) && !context.matches(/\ban expression\b/);
}

/** Whether `node` is an operation on two rational numbers. A fraction of integers is one only if it is an integer. */
function isArithmeticOperation(node: MathNode): boolean {
  if (!OPERATION_KINDS.has(node.kind) || splitStandardForm(node)) return false;
  const operands = getChildren(node).map((operand) => evaluateExact(operand));
  if (operands.includes(undefined)) return false;
  return (
    node.kind !== "divide" ||
    !operands.every((operand) => operand?.isInteger()) ||
    evaluateExact(node)?.isInteger() === true
  );
}

/**
 * Whether `typed` has arithmetic left to do and `key` has none. One sum of derived numbers, as in 3 + 2/5 or
 * (3 ± 5)/2, is a notation for the result.
 */
export function hasUnevaluatedArithmetic(typed: MathNode, key: MathNode, context: QuestionContext): boolean {
  // 2 × 2 × 2 is a form of the key 2³, whereas 2^(1 + 2) is not.
  const roots = containsNode(key, ({ kind }) => kind === "power")
    ? listNodes(typed).flatMap(({ node }) => (node.kind === "power" ? [node.exponent] : []))
    : [typed];
  const operations = roots.flatMap((root) => listMatchingNodes(root, isArithmeticOperation));
  if (operations.length === 0 || containsNode(key, isArithmeticOperation)) return false;
  const givenNumbers = new Set(
    stripDigitSeparators(normalizeMathText(context.source))
      .match(/\d+(?:\.\d+)?/g)
      ?.map(Number),
  );
  const isDerivedNumber = (node: MathNode) => node.kind === "number" && !givenNumbers.has(node.value.toNumber());
  const sums = operations.filter(isSum);
  const isNotation =
    sums.length === 1 &&
    containsNode(sums[0] as MathNode, isDerivedNumber) &&
    !operations.some(({ kind }) => kind === "multiply");
  return givenNumbers.size > 0 && !isNotation;
}
