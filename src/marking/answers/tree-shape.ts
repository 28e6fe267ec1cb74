import type { MathNode, NodeKind } from "../../math/syntax/nodes.ts";
import { containsNode, listNodes } from "../../math/syntax/traversal.ts";

/** Structural predicates shared by the form checks. */

export const listMatchingNodes = (root: MathNode, predicate: (node: MathNode) => boolean): MathNode[] =>
  listNodes(root).flatMap(({ node }) => (predicate(node) ? [node] : []));

export const countNodes = (root: MathNode, predicate: (node: MathNode) => boolean): number =>
  listMatchingNodes(root, predicate).length;
export const isVariableNode = ({ kind }: MathNode): boolean => kind === "variable";
export const isPi = (node: MathNode): boolean => node.kind === "constant" && node.name === "pi";
export const hasInfinity = (root: MathNode): boolean =>
  containsNode(root, (node) => node.kind === "constant" && node.name === "infinity");

/** Removes signs and brackets from around `node`. */
export const removeSign = (node: MathNode): MathNode =>
  node.kind === "negate" || node.kind === "plus" || node.kind === "group" ? removeSign(node.operand) : node;

/** The factors of a product, through signs and brackets. */
export function listUnsignedFactors(node: MathNode): MathNode[] {
  const unsigned = removeSign(node);
  return unsigned.kind === "multiply" ? [unsigned.left, unsigned.right].flatMap(listUnsignedFactors) : [unsigned];
}

/** The count of number literals other than 1. */
export const countLiterals = (root: MathNode): number =>
  countNodes(root, (node) => node.kind === "number" && !node.value.isOne());

/** Whether two trees have the same numbers, letters and functions, in any order. */
export function haveSameOperands(a: MathNode, b: MathNode): boolean {
  const listOperands = (root: MathNode) =>
    listNodes(root)
      .flatMap(({ node }) =>
        node.kind === "number"
          ? [node.value.toString()]
          : "name" in node
            ? [node.name]
            : node.kind === "root"
              ? ["√"]
              : [],
      )
      .sort()
      .join();
  return listOperands(a) === listOperands(b);
}

/** Whether `root` has a derivative, integral, limit or series that remains to be evaluated. */
export const hasCalculusOperator = (root: MathNode): boolean =>
  containsNode(
    root,
    ({ kind }) => kind === "derivative" || kind === "integral" || kind === "limit" || kind === "series",
  );

export const ARITHMETIC_KINDS = new Set<NodeKind>([
  "number",
  "variable",
  "group",
  "negate",
  "add",
  "subtract",
  "multiply",
  "divide",
  "power",
  "root",
]);
