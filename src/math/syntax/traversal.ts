import type { MathNode, NodePath } from "./nodes.ts";

export function getChildren(node: MathNode): readonly MathNode[] {
  switch (node.kind) {
    case "number":
    case "variable":
    case "constant":
    case "text":
      return [];
    case "add":
    case "subtract":
    case "multiply":
    case "divide":
    case "remainder":
      return [node.left, node.right];
    case "power":
      return [node.base, node.exponent];
    case "root":
      return node.index ? [node.radicand, node.index] : [node.radicand];
    case "mixed":
      return [node.whole, node.numerator, node.denominator];
    case "call":
    case "userCall":
      return node.args;
    case "interval":
      return [node.lower, node.upper];
    case "setBuilder":
      return [node.element, node.condition];
    case "integral":
    case "series":
      return [node.operand, ...(node.bounds ?? [])];
    case "limit":
      return [node.operand, node.target];
    default:
      return "items" in node ? node.items : [node.operand];
  }
}

/** Returns a copy of `node` with `children`, in the order of `getChildren`. */
export function replaceChildren(node: MathNode, children: readonly MathNode[]): MathNode {
  const [first, second, third] = children as [MathNode, MathNode, MathNode];
  switch (node.kind) {
    case "number":
    case "variable":
    case "constant":
    case "text":
      return node;
    case "add":
    case "subtract":
    case "multiply":
    case "divide":
    case "remainder":
      return { ...node, left: first, right: second };
    case "power":
      return { ...node, base: first, exponent: second };
    case "root":
      return node.index ? { ...node, radicand: first, index: second } : { ...node, radicand: first };
    case "mixed":
      return { ...node, whole: first, numerator: second, denominator: third };
    case "call":
    case "userCall":
      return { ...node, args: children };
    case "interval":
      return { ...node, lower: first, upper: second };
    case "setBuilder":
      return { ...node, element: first, condition: second };
    case "integral":
    case "series":
      return node.bounds ? { ...node, operand: first, bounds: [second, third] } : { ...node, operand: first };
    case "limit":
      return { ...node, operand: first, target: second };
    default:
      return "items" in node ? { ...node, items: children } : { ...node, operand: first };
  }
}

/** Returns `node` itself if `transform` changes no child. */
export function mapChildren(node: MathNode, transform: (child: MathNode, index: number) => MathNode): MathNode {
  if (node.kind === "number" || node.kind === "variable") return node;
  const children = getChildren(node);
  const mapped = children.map(transform);
  return mapped.every((child, index) => child === children[index]) ? node : replaceChildren(node, mapped);
}

/** Applies `transform` to every node, children first. */
export function mapTree(node: MathNode, transform: (node: MathNode) => MathNode): MathNode {
  return transform(mapChildren(node, (child) => mapTree(child, transform)));
}

export function containsNode(node: MathNode, predicate: (node: MathNode) => boolean): boolean {
  if (predicate(node)) return true;
  // The commonest kinds avoid the array that `getChildren` allocates.
  switch (node.kind) {
    case "number":
    case "variable":
      return false;
    case "add":
    case "subtract":
    case "multiply":
    case "divide":
      return containsNode(node.left, predicate) || containsNode(node.right, predicate);
    default:
      return getChildren(node).some((child) => containsNode(child, predicate));
  }
}

/** Lists every node with its path, parents first and from left to right. */
export function listNodes(root: MathNode): { node: MathNode; path: NodePath }[] {
  const entries: { node: MathNode; path: NodePath }[] = [];
  const visitNode = (node: MathNode, path: NodePath): void => {
    entries.push({ node, path });
    for (const [index, child] of getChildren(node).entries()) visitNode(child, [...path, index]);
  };
  visitNode(root, []);
  return entries;
}

export function replaceNodeAtPath(root: MathNode, path: NodePath, replacement: MathNode): MathNode {
  if (path.length === 0) return replacement;
  return mapChildren(root, (child, index) =>
    index === path[0] ? replaceNodeAtPath(child, path.slice(1), replacement) : child,
  );
}

/** Removes the brackets around `node`. */
export const unwrapGroups = (node: MathNode): MathNode => (node.kind === "group" ? unwrapGroups(node.operand) : node);

/** Removes all written brackets. The structure of the tree keeps their meaning. */
export const removeGroups = (node: MathNode): MathNode => mapTree(node, unwrapGroups);

/** Removes all units, currency signs and trailing words. */
export const removeUnits = (root: MathNode): MathNode =>
  mapTree(root, (node) => (node.kind === "quantity" ? node.operand : node));

/** Returns the fields that distinguish `node` from others of its kind, apart from children and notation. */
function getLabel(node: MathNode): string {
  switch (node.kind) {
    case "number":
      return node.value.toString();
    case "variable":
    case "constant":
    case "call":
      return node.name;
    case "text":
      return node.text;
    case "userCall":
      return `${node.name} ${node.derivativeOrder} ${node.isInverse}`;
    case "quantity":
      return node.unit;
    case "relation":
      return node.operators.join("");
    case "logic":
      return node.operator;
    case "interval":
      return `${node.isLowerClosed} ${node.isUpperClosed}`;
    case "matrix":
      return `${node.columnCount}`;
    case "derivative":
      return `${node.variable} ${node.order}`;
    case "integral":
      return node.variable;
    case "limit":
      return `${node.variable} ${node.side}`;
    case "series":
      return `${node.variable} ${node.operator}`;
    default:
      return "";
  }
}

/** Structural equality. It ignores spans, written brackets and notation: 0.50 equals 0.5, and 2 × x equals 2x. */
export function areNodesEqual(first: MathNode, second: MathNode): boolean {
  const a = unwrapGroups(first);
  const b = unwrapGroups(second);
  if (a === b) return true;
  if (a.kind === "number" && b.kind === "number") return a.value.equals(b.value);
  if (a.kind !== b.kind || getLabel(a) !== getLabel(b)) return false;
  const children = getChildren(a);
  const others = getChildren(b);
  return children.length === others.length && children.every((child, i) => areNodesEqual(child, others[i] as MathNode));
}

/** Returns a map key that is the same for two trees exactly if `areNodesEqual` holds. */
export function computeNodeKey(root: MathNode): string {
  const node = unwrapGroups(root);
  if (node.kind === "number") return `number"${node.value}"()`;
  return `${node.kind}${JSON.stringify(getLabel(node))}(${getChildren(node).map(computeNodeKey).join()})`;
}
