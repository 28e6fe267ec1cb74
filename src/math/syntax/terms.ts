import { createAddition, createMultiplication, createNegation, createNumber, createSubtraction } from "./builders.ts";
import type { MathNode, MultiplyNotation, NodeKind, NodeOfKind } from "./nodes.ts";
import { containsNode, mapChildren } from "./traversal.ts";

export interface SignedTerm {
  readonly sign: 1 | -1;
  readonly node: MathNode;
}

/** Flattens a sum: −a + b − c gives −a, +b, −c. It enters no written brackets, and no sum that is negated or subtracted. */
export function listTerms(node: MathNode): SignedTerm[] {
  if (node.kind === "add") return [...listTerms(node.left), ...listTerms(node.right)];
  if (node.kind === "subtract") return [...listTerms(node.left), { sign: -1, node: node.right }];
  if (node.kind === "negate") return [{ sign: -1, node: node.operand }];
  return [{ sign: 1, node: node.kind === "plus" ? node.operand : node }];
}

/** The inverse of `listTerms`. No terms give 0. */
export function createSum([first, ...rest]: readonly SignedTerm[]): MathNode {
  if (!first) return createNumber(0);
  return rest.reduce(
    (sum, { sign, node }) => (sign < 0 ? createSubtraction(sum, node) : createAddition(sum, node)),
    first.sign < 0 ? createNegation(first.node) : first.node,
  );
}

/** Flattens a product. It enters no written brackets, negation or division. */
export function listFactorNodes(node: MathNode): MathNode[] {
  return node.kind === "multiply" ? [...listFactorNodes(node.left), ...listFactorNodes(node.right)] : [node];
}

/** The inverse of `listFactorNodes`. No factors give 1. */
export function createProduct([first, ...rest]: readonly MathNode[], notation?: MultiplyNotation): MathNode {
  return rest.reduce((product, factor) => createMultiplication(product, factor, notation), first ?? createNumber(1));
}

/** Returns one tree if `root` has no ±. Otherwise returns two: with all upper signs, then with all lower signs. */
export function expandPlusMinus(root: MathNode): MathNode[] {
  const isPlusMinus = (node: MathNode) => node.kind === "plusMinus" || node.kind === "minusPlus";
  if (!containsNode(root, isPlusMinus)) return [root];
  const resolveSigns = (node: MathNode, positiveKind: NodeKind): MathNode => {
    if (node.kind === "add" && isPlusMinus(node.right)) {
      const createNode = node.right.kind === positiveKind ? createAddition : createSubtraction;
      return createNode(resolveSigns(node.left, positiveKind), resolveSigns(node.right.operand, positiveKind));
    }
    if (!isPlusMinus(node)) return mapChildren(node, (child) => resolveSigns(child, positiveKind));
    const operand = resolveSigns(node.operand, positiveKind);
    return node.kind === positiveKind ? operand : createNegation(operand);
  };
  return [resolveSigns(root, "plusMinus"), resolveSigns(root, "minusPlus")];
}

/** Reads the pair (a, b) as an open interval. Returns any other node unchanged. */
export function convertPairToInterval(node: MathNode): MathNode {
  if (node.kind !== "tuple" || node.brackets !== "round" || node.items.length !== 2) return node;
  const [lower, upper] = node.items as [MathNode, MathNode];
  return { kind: "interval", lower, upper, isLowerClosed: false, isUpperClosed: false, span: node.span };
}

export const isSum = (node: MathNode): node is NodeOfKind<"add" | "subtract"> =>
  node.kind === "add" || node.kind === "subtract";

export const isImplicitProduct = (node: MathNode): node is NodeOfKind<"multiply"> & { notation: "implicit" } =>
  node.kind === "multiply" && node.notation === "implicit";
