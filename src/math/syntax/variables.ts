import { createVariable } from "./builders.ts";
import type { MathNode } from "./nodes.ts";
import { BLANK_SYMBOLS } from "./symbols.ts";
import { containsNode, getChildren, mapChildren } from "./traversal.ts";

/** Whether `node` is a placeholder such as □, ? or ★. A blank is a variable in all other respects. */
export const isBlank = (node: MathNode): boolean => node.kind === "variable" && BLANK_SYMBOLS.has(node.name);

/** Returns the variable that `node` binds in its child at `childIndex`. */
function findBoundVariable(node: MathNode, childIndex: number): string | undefined {
  if (node.kind === "setBuilder") return listFreeVariables(node.element)[0];
  const isBinder = node.kind === "limit" || node.kind === "series" || (node.kind === "integral" && node.bounds);
  return isBinder && childIndex === 0 ? node.variable : undefined;
}

/** Lists the names of the free variables, blanks included, in order of first appearance. */
export function listFreeVariables(...roots: MathNode[]): string[] {
  const names = new Set<string>();
  const visitNode = (node: MathNode, boundNames: readonly string[]): void => {
    if (node.kind === "number") return;
    if (node.kind === "variable" && !boundNames.includes(node.name)) names.add(node.name);
    getChildren(node).forEach((child, index) => {
      const boundName = findBoundVariable(node, index);
      visitNode(child, boundName ? [...boundNames, boundName] : boundNames);
    });
  };
  for (const root of roots) visitNode(root, []);
  return [...names];
}

/** Whether `name` is free in `node`. */
export function containsVariable(node: MathNode, name: string): boolean {
  if (node.kind === "variable") return node.name === name;
  if (node.kind === "number") return false;
  return getChildren(node).some(
    (child, index) => findBoundVariable(node, index) !== name && containsVariable(child, name),
  );
}

/** Replaces free variables simultaneously. */
export function substituteVariables(node: MathNode, values: Readonly<Record<string, MathNode>>): MathNode {
  if (node.kind === "variable") return Object.hasOwn(values, node.name) ? (values[node.name] as MathNode) : node;
  return mapChildren(node, (child, index) => {
    const boundName = findBoundVariable(node, index);
    return substituteVariables(child, boundName ? { ...values, [boundName]: createVariable(boundName) } : values);
  });
}

export const hasVariables = (root: MathNode): boolean => containsNode(root, ({ kind }) => kind === "variable");
