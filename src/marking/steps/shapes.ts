// Predicates on the written form of a numeric expression.

import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import type { MathNode, NodeKind, NodeOfKind } from "../../math/syntax/nodes.ts";
import { isIntegerLiteral } from "../../math/syntax/parse-factor.ts";
import { containsNode, getChildren } from "../../math/syntax/traversal.ts";

/** Returns the literal of a signed number or percentage with no operation, such as −4 or 12.5%. */
export function findLoneNumber(node: MathNode): NodeOfKind<"number"> | undefined {
  if (node.kind === "number") return node;
  const isWrapper = ["group", "negate", "plus", "percent", "degrees"].includes(node.kind);
  return isWrapper ? findLoneNumber(getChildren(node)[0] as MathNode) : undefined;
}

export const isLoneNumber = (node: MathNode): boolean => findLoneNumber(node) !== undefined;

/** Whether `node` is a signed fraction of integers or a mixed number. */
export function isSimpleFraction(node: MathNode): boolean {
  if (node.kind === "group" || node.kind === "negate") return isSimpleFraction(node.operand);
  if (node.kind !== "divide") return node.kind === "mixed";
  return node.notation !== "obelus" && isIntegerLiteral(node.left) && isIntegerLiteral(node.right);
}

export const containsKind = (root: MathNode, kind: NodeKind): boolean =>
  containsNode(root, (node) => node.kind === kind);

/** Lists the values of the number literals in `node`, from left to right. */
export const listLiteralValues = (node: MathNode): number[] =>
  node.kind === "number" ? [node.value.toNumber()] : getChildren(node).flatMap(listLiteralValues);

/** Evaluates `node` with angles in degrees, so that 74° is 74. */
export const evaluateInDegrees = (node: MathNode, variables?: Readonly<Record<string, number>>): number =>
  evaluateReal(node, { angleMode: "degrees", variables });

/** Whether `a` and `b` differ only by floating-point error. */
export const areValuesEqual = (a: number, b: number): boolean =>
  a === b || (Number.isFinite(a - b) && Math.abs(a - b) <= 1e-12 + 1e-10 * Math.max(Math.abs(a), Math.abs(b)));

export const includesValue = (values: readonly number[], value: number): boolean =>
  values.some((other) => areValuesEqual(other, value));
