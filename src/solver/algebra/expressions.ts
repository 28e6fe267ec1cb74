import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode, NodeOfKind } from "../../math/syntax/nodes.ts";
import { isImplicitProduct, isSum, listFactorNodes } from "../../math/syntax/terms.ts";
import { containsNode } from "../../math/syntax/traversal.ts";
import { hasVariables, isBlank, listFreeVariables } from "../../math/syntax/variables.ts";
import { createSlotReader, isScalarExpression, SLOT_READERS } from "../reader/slots.ts";
import { createStep } from "../strategy.ts";
import type { RuleDescription, SlotReader, Step } from "../types.ts";

export const containsSum = (root: MathNode): boolean => containsNode(root, isSum);

const isSlash = (node: MathNode): node is NodeOfKind<"divide"> => node.kind === "divide" && node.notation === "slash";

/** Whether the meaning depends on a convention, as in 1/2x, x^1/2, x2, 2 1/2 x or x + 10%. */
export function isAmbiguousExpression(root: MathNode): boolean {
  return containsNode(root, (node) => {
    if (isSlash(node))
      return (
        isImplicitProduct(node.right) ||
        (node.right.kind === "number" && listFactorNodes(node.left).at(-1)?.kind === "power")
      );
    if (isImplicitProduct(node))
      return (
        isSlash(node.left) || (node.right.kind === "number" && listFactorNodes(node.left).at(-1)?.kind === "variable")
      );
    return node.kind === "percent" || node.kind === "mixed" || (node.kind === "variable" && isBlank(node));
  });
}

/** Reads an unambiguous expression in one or more variables. */
export const readAlgebraicExpression: SlotReader = createSlotReader(
  (node) => isScalarExpression(node) && hasVariables(node) && !isAmbiguousExpression(node),
);

/** Reads an expression that is followed by "=" or "≡" and nothing else. */
export const readPromptedExpression: SlotReader = (tokens, index) =>
  tokens[index]?.hasPrompt ? (SLOT_READERS.expression as SlotReader)(tokens, index) : [];

/** Compares by substitution at sample points, which shares no code with the rewriting rules. */
export function haveEqualSamples(a: MathNode, b: MathNode, assumePositive = false): boolean {
  const names = [...new Set([...listFreeVariables(a), ...listFreeVariables(b)])];
  let agreementCount = 0;
  for (let sampleIndex = 1; sampleIndex <= 16; sampleIndex++) {
    const variables = Object.fromEntries(
      names.map((name, index) => {
        const sign = assumePositive || ((sampleIndex >> (index % 4)) & 1) === 0 || sampleIndex > 12 ? 1 : -1;
        return [name, sign * (0.6 + 1.7 * ((sampleIndex * Math.SQRT2 + index * Math.E) % 1))];
      }),
    );
    const [left, right] = [evaluateReal(a, { variables }), evaluateReal(b, { variables })];
    if (!Number.isFinite(left)) continue;
    if (!(Math.abs(left - right) <= 1e-7 * Math.max(Math.abs(left), Math.abs(right)) + 1e-9)) return false;
    agreementCount++;
  }
  return agreementCount >= 4;
}

/** Records a step for each line that prints differently from the line before it. */
export function listChangedSteps(
  start: MathNode,
  lines: readonly (readonly [RuleDescription, MathNode | undefined])[],
): Step[] {
  const steps: Step[] = [];
  for (const [rule, node] of lines) {
    const step = node && createStep(rule, node);
    if (step && step.text !== (steps.at(-1)?.text ?? formatText(start))) steps.push(step);
  }
  return steps;
}
