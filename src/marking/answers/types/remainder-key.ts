import { compareExpressions } from "../../../math/algebra/compare-expressions.ts";
import { createNumber, createTuple } from "../../../math/syntax/builders.ts";
import { formatText } from "../../../math/syntax/format-text.ts";
import type { MathNode } from "../../../math/syntax/nodes.ts";
import { containsNode, removeUnits } from "../../../math/syntax/traversal.ts";
import type { AnswerKey, ComparisonResult } from "../comparison.ts";
import { convertEquivalence } from "../comparison.ts";
import { splitLabel } from "../labels.ts";

/** The quotient and remainder of "3 r 2". A whole number has the remainder 0. */
function listRemainderParts(root: MathNode): [MathNode, MathNode] | undefined {
  const node = removeUnits(splitLabel(root).value);
  if (node.kind === "remainder") return [node.left, node.right];
  return node.kind === "number" && node.value.isInteger() ? [node, createNumber(0)] : undefined;
}

/** Reads "6 and 2" as a quotient and a remainder, and "r = 2, q = 6" by its labels. */
function listPairedParts(node: MathNode): MathNode[] | undefined {
  const isPair =
    (node.kind === "list" || (node.kind === "logic" && node.operator === "and")) && node.items.length === 2;
  const parts = isPair ? node.items.map((item) => removeUnits(splitLabel(item).value)) : undefined;
  if (!parts?.every(({ kind }) => kind === "number")) return undefined;
  return /^(?:the )?r(?:em\w*)?\b|^[^,]*?\bleft\b.*\d/i.test(formatText(node)) ? parts.toReversed() : parts;
}

const formatRemainder = (parts: MathNode[]): string => parts.map((part) => formatText(part)).join(" remainder ");

export function createRemainderKey(node: MathNode): AnswerKey | undefined {
  const key = containsNode(node, ({ kind }) => kind === "remainder") ? listRemainderParts(node) : undefined;
  if (!key) return undefined;
  const compareNode = (typedNode: MathNode): ComparisonResult | undefined => {
    const typed = listRemainderParts(typedNode) ?? listPairedParts(typedNode);
    return (
      typed && convertEquivalence(compareExpressions(createTuple(key), createTuple(typed)), formatRemainder(typed))
    );
  };
  return { type: "remainder", node, compareNode };
}
