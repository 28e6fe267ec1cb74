// Detects opposite statements about one value, which a comparison of the values alone would call equal.

import { NEGATION_SOURCE } from "./extraction/extract-answer.ts";

const NEGATION = new RegExp(String.raw`(?:${NEGATION_SOURCE}|\bno|\bfails? to)\b`);
/** A negation before any number. Its group captures the negated word. */
const LEADING_NEGATION = new RegExp(String.raw`^\D*?${NEGATION.source} (?:an? |the |be )?([a-z]{3,})`);
/** A word with a negative prefix, before any number. Its group captures the stem. */
const PREFIXED_NEGATION = /^\D*?\b(?:in|un|ir|non-?)([a-z]{5,})/;

const normalizeStatement = (text: string): string => text.toLowerCase().replace(/\baccept(?= h)/, "not reject");

function negatesWordOf(statement: string, other: string): boolean {
  const stem = NEGATION.test(statement) ? undefined : PREFIXED_NEGATION.exec(statement)?.[1];
  if (stem && other.split(" ").includes(stem)) return !NEGATION.test(other);
  const word = LEADING_NEGATION.exec(statement)?.[1];
  return word !== undefined && other.includes(word) && !NEGATION.test(other);
}

/** Whether one text negates a word that the other asserts, as "not divisible by 3" and "divisible by 3" do. */
export function areOppositeStatements(keyText: string, typedText: string): boolean {
  const [key, typed] = [normalizeStatement(keyText), normalizeStatement(typedText)];
  return negatesWordOf(key, typed) || negatesWordOf(typed, key);
}
