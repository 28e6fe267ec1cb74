// Edits the values in a final answer.

import { createEquation } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { mapChildren } from "../../../../math/syntax/traversal.ts";
import { isEquation } from "../../../reader/slots.ts";

const getValue = (item: MathNode): MathNode => (isEquation(item) ? (item.items[1] as MathNode) : item);

/** Applies `transform` to each value of `answer`, which is a value, an assignment, or a list or tuple of them. */
export function mapValues(answer: MathNode, transform: (value: MathNode, index: number) => MathNode): MathNode {
  const mapItem = (item: MathNode, index: number): MathNode => {
    const value = transform(getValue(item), index);
    return isEquation(item) ? createEquation(item.items[0] as MathNode, value) : value;
  };
  return answer.kind === "list" || answer.kind === "tuple" ? mapChildren(answer, mapItem) : mapItem(answer, 0);
}

/** Exchanges the values of an answer with two unknowns. Returns undefined for any other answer. */
export function swapValues(answer: MathNode): MathNode | undefined {
  if ((answer.kind !== "list" && answer.kind !== "tuple") || answer.items.length !== 2) return undefined;
  return mapValues(answer, (_, index) => getValue(answer.items[1 - index] as MathNode));
}
