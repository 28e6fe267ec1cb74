// Reads the names of the people and objects in a story.
import { createCollection } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import type { SlotReader } from "../types.ts";
import { FILLER_WORDS } from "./patterns.ts";

const MAX_NAME_COUNT = 4;

/** Words that can stand where a noun does, but that change the calculation. */
const RESERVED_WORDS = new Set(
  `and or not more less fewer extra other another both all half halves third thirds quarter quarters double twice triple
  dozen dozens hundred hundreds thousand thousands million millions billion k pair pairs times squared cubed percent
  percentage fraction part parts share shares total difference discount saving savings reduction increase decrease rise
  deposit vat tax tip interest profit loss change sale now new before after was off back return in with including plus minus`.split(
    /\s+/,
  ),
);

/** Reads one word that carries no condition as a `text` node, in lower case. */
export const readNoun: SlotReader = (tokens, index) => {
  const word = tokens[index]?.word ?? "";
  // The letter a can name a person.
  const isNoun = /^\p{L}+$/u.test(word) && !RESERVED_WORDS.has(word) && (word === "a" || !FILLER_WORDS.has(word));
  return isNoun ? [{ node: { kind: "text", text: word }, end: index + 1 }] : [];
};

/** Reads distinct names, as in "tom and amy" or "Sam, Jo and Kim", as a `list` node. */
export const readNames: SlotReader = (tokens, index) => {
  const offset = tokens.slice(index, index + MAX_NAME_COUNT).findIndex(({ word }) => word === "and");
  if (offset < 1) return [];
  const indexes = [...Array(offset).keys(), offset + 1].map((position) => index + position);
  const names: MathNode[] = indexes.flatMap((position) => readNoun(tokens, position).map(({ node }) => node));
  const isDistinct = new Set(indexes.map((position) => tokens[position]?.word)).size === indexes.length;
  return isDistinct && names.length === indexes.length
    ? [{ node: createCollection("list", names), end: index + offset + 2 }]
    : [];
};
