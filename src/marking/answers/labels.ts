import { createVariable } from "../../math/syntax/builders.ts";
import type { MathNode, NodeOfKind } from "../../math/syntax/nodes.ts";
import { listFactorNodes } from "../../math/syntax/terms.ts";
import { containsNode } from "../../math/syntax/traversal.ts";
import { listFreeVariables, substituteVariables } from "../../math/syntax/variables.ts";
import type { QuestionContext } from "./question/question-context.ts";

/** An answer's value, and what precedes it in a chain such as "x = 28/2 = 14". */
export interface LabelledValue {
  readonly value: MathNode;
  /** The name of the value: a variable, words, f(x) or dy/dx. */
  readonly label?: MathNode | undefined;
  /** The side before `value`, unless that is the label. */
  readonly previous?: MathNode | undefined;
}

function isLabel(node: MathNode): boolean {
  if (node.kind === "tuple") return node.items.every((item) => item.kind === "variable");
  if (node.kind === "derivative") return node.operand.kind === "variable";
  // P(A), and the two letters of a length such as AB.
  if (node.kind === "multiply" && node.notation === "implicit") {
    const factors = listFactorNodes(node);
    const isCapital = (factor: MathNode) => factor.kind === "variable" && /^[A-Z]$/.test(factor.name);
    const isCall = factors.length === 2 && node.left.kind === "variable" && node.right.kind === "group";
    return (
      factors.every(isCapital) ||
      (isCall && !containsNode(node.right, ({ kind }) => kind === "add" || kind === "subtract"))
    );
  }
  if (node.kind === "quantity") return !node.isPrefix && isLabel(node.operand);
  return node.kind === "variable" || node.kind === "text" || node.kind === "userCall";
}

export const isEqualityChain = (node: MathNode): node is NodeOfKind<"relation"> =>
  node.kind === "relation" && node.operators.every((operator) => "=≈≡".includes(operator));

/** Splits "x = 28/2 = 14" or "14 = x" into its label and value. Any node that is not an equality is its own value. */
export function splitLabel(node: MathNode): LabelledValue {
  if (!isEqualityChain(node)) return { value: node };
  const isReversed = !isLabel(node.items[0] as MathNode) && isLabel(node.items.at(-1) as MathNode);
  const label = isReversed ? node.items.at(-1) : node.items.slice(0, 1).find(isLabel);
  const sides = node.items.filter((item) => item !== label);
  return { value: sides.at(-1) as MathNode, label, previous: sides.at(-2) };
}

/** The variable that `label` names: x for "x", "x₁" and "i think x is". */
export function getLabelVariable(label: MathNode | undefined): string | undefined {
  if (label?.kind === "variable") return label.subscript?.base ?? label.name;
  return label?.kind === "text" ? /(?:^| )([a-z]) (?:is|equals)$/i.exec(label.text)?.[1] : undefined;
}

/** Whether the typed variable names a different unknown from the key's. Any letter may replace an arbitrary one. */
export function areVariablesDistinct(
  expected: string | undefined,
  typed: string | undefined,
  context: QuestionContext,
): boolean {
  if (!expected || !typed || expected.toLowerCase() === typed.toLowerCase()) return false;
  return /^[xyz]{2}$/i.test(expected + typed) || context.variables.includes(typed);
}

/** Changes the case of each variable in `node` to the key's, unless the key or the question has both cases. */
export function matchVariableCase(node: MathNode, keyVariables: readonly string[], context: QuestionContext): MathNode {
  if (keyVariables.length === 0) return node;
  const replacements: Record<string, MathNode> = {};
  const typedVariables = listFreeVariables(node);
  for (const name of typedVariables) {
    if (keyVariables.includes(name)) continue;
    const match = keyVariables.find((other) => other.toLowerCase() === name.toLowerCase());
    if (match && !typedVariables.includes(match) && !context.variables.includes(name))
      replacements[name] = createVariable(match);
  }
  return Object.keys(replacements).length > 0 ? substituteVariables(node, replacements) : node;
}
