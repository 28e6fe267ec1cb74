import { createCollection } from "../../math/syntax/builders.ts";
import { containsNode, getChildren } from "../../math/syntax/traversal.ts";
import { SLOT_READERS } from "../reader/slots.ts";
import type { SlotReader } from "../types.ts";
import { isSingleNumber } from "./values.ts";

/** Reads two or more numbers, with or without braces. It rejects 100,200,5, where a comma has two meanings. */
export const readNumberList: SlotReader = (tokens, index) =>
  (SLOT_READERS.list as SlotReader)(tokens, index).flatMap(({ node, end }) => {
    const [first, second] = getChildren(node);
    const list = first?.kind === "set" && !second ? createCollection("list", first.items) : node;
    const items = getChildren(list);
    const isGrouped = containsNode(list, (item) => item.kind === "number" && item.literal.isGrouped === true);
    if (isGrouped && tokens.slice(index, end).some(({ text }) => /,(?!\d{3}(?!\d))\S/.test(text))) return [];
    return items.length >= 2 && items.every((item) => isSingleNumber(item) && item.kind !== "percent")
      ? [{ node: list, end }]
      : [];
  });
