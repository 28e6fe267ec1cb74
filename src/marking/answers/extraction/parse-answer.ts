import { createCollection, createEquation, createLiteral, createNegation } from "../../../math/syntax/builders.ts";
import { tokenizeMath } from "../../../math/syntax/lexer.ts";
import type { MathNode } from "../../../math/syntax/nodes.ts";
import { parseLikeliest, parseMath } from "../../../math/syntax/parse.ts";
import type { ParseOptions } from "../../../math/syntax/tokens.ts";
import { getChildren, mapChildren, unwrapGroups } from "../../../math/syntax/traversal.ts";
import { isPlainNumber } from "./extract-answer.ts";
import { normalizeSpellings } from "./spellings.ts";

const MAX_ITEM_COUNT = 40;
const LEADING_WORDS = /^(?:[a-z][a-z']*(?:[ ,:;!?~]|\.(?!\d)|-(?=[a-z]{2}|[a-z]-))+)+/i;
/** "Half of 12" is not 12. */
const OPERATION_WORD =
  /\b(?:half|twice|double|triple|square|cube|reciprocal|not)(?: of)? $|\b(?:times|multipl\w+|divid\w+) by $/i;
const SEPARATOR = new RegExp(
  [
    /,(?!\d)|(?<!\d),|[;&?]|\b(?:or|and|maybe|perhaps|possibly|but could be|but|then)\b/,
    // A space alone separates "x = 1 y = 2", "(1, 2) (3, 4)" and "0.75 (3/4)".
    /(?<=[\d)]) (?:\/ )?(?=[a-z](?:_?\d)? ?=)|(?<=,[^()]*\)) ?(?=\()|(?<=[\w%]) (?=\([-\d$£€][^,]*\)$)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
);
/** Text that parses as a product or a chain, although it is a list. */
const SPACED_LIST =
  /=[^=,;]*\d (?:\/ )?[a-z](?:_?\d)? ?=|^[-$£€]?\d[\d./ ]*(?:[a-z]{2,}|%)? \([-$£€]?\d[-+*×÷\d./ ]*(?:%| [a-z]+)?\)$/i;
const FILLER_ITEM =
  /^(?:i think|i guess|um+|hm+|ok|so|well|yes|respectively|please|thanks|sir|miss|either|both|not sure|idk|lol|right)$/i;

/** Splits at each match of the global pattern `separator` that is outside all brackets. */
function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let [start, position, depth] = [0, 0, 0];
  for (const match of text.matchAll(separator)) {
    for (; position < match.index; position++) {
      if ("([{".includes(text.charAt(position))) depth++;
      if (")]}".includes(text.charAt(position))) depth = Math.max(0, depth - 1);
    }
    if (depth > 0) continue;
    parts.push(text.slice(start, match.index));
    start = match.index + match[0].length;
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}

function isProseWord(word: string, options: ParseOptions): boolean {
  if (word.length < 2) return false;
  return /^(?:and|or|of|to|at)$|'[a-z]/i.test(word) || tokenizeMath(word, options)[0]?.kind === "word";
}

/** Splits "i think it is 14" into its leading words and the rest. */
export function splitLeadingWords(text: string, options: ParseOptions = {}): [words: string, rest: string] {
  const words = LEADING_WORDS.exec(text)?.[0].match(/[a-z']+[^a-z']+/gi) ?? [];
  const lastIndex = words.findLastIndex(
    (word, index) => (index > 0 && word === "by ") || isProseWord(word.replace(/[^a-z']+$/i, ""), options),
  );
  const prefix = words.slice(0, lastIndex + 1).join("");
  const rest = text.slice(prefix.length);
  return OPERATION_WORD.test(prefix) || /^(?:[*/^=]|\+ )/.test(rest) ? ["", text] : [prefix, rest];
}

/** Whether words are an operand of arithmetic, as in "left-tailed". A label or a list item may be words. */
function hasWordOperand(node: MathNode): boolean {
  const allowsWords = ["relation", "list", "logic", "system", "set", "tuple", "ratio"].includes(node.kind);
  return getChildren(node).some((child) => (child.kind === "text" ? !allowsWords : hasWordOperand(child)));
}

export interface AnswerParseOptions extends ParseOptions {
  /** Skips the alternative readings of an ambiguous text. */
  readonly isLikeliestOnly?: boolean;
}

function parseReadings(text: string, options: AnswerParseOptions): MathNode[] {
  const likeliest = options.isLikeliestOnly ? parseLikeliest(text, options) : undefined;
  if (likeliest && !hasWordOperand(likeliest)) return [likeliest];
  const result = parseMath(text, options);
  return result.ok ? result.readings.filter((reading) => !hasWordOperand(reading)) : [];
}

/** Parses one phrase. Its leading words become a label: "area is 12" has the tree of "area = 12". */
function parsePhrase(text: string, options: ParseOptions): MathNode[] {
  if (!/[ A-Z,:;!?~]|[a-z]{2}[.-]/.test(text)) return parseReadings(text, options);
  const [words, rest] = splitLeadingWords(text.replace(/^[A-Z] ?(?=\([^()]*[,;][^()]*\)$)(?<![NBUFC] ?)/, ""), options);
  let readings = parseReadings(rest, options);
  // Trailing words with punctuation, which the parser rejects.
  const trailing = readings.length === 0 && /^(.*?\S)(?:[,.!] | \(| - )([a-z][a-z ',.)]*)$/i.exec(rest);
  if (trailing) readings = parseReadings(`${trailing[1]} ${trailing[2]?.replace(/[',.)]/g, "")}`, options);
  if (!words) return readings;
  const label: MathNode = { kind: "text", text: words.trim() };
  const addLabel = (node: MathNode): MathNode =>
    node.kind === "list" || node.kind === "logic"
      ? mapChildren(node, (child, index) => (index === 0 ? addLabel(child) : child))
      : node.kind === "relation"
        ? node
        : createEquation(label, node);
  return readings.map(addLabel);
}

function parseSeparatedItems(text: string, options: ParseOptions): MathNode[] {
  const parts = /^-?[\d./]+(?: -?[\d./]+)+$/.test(text) ? text.split(" ") : splitOutsideBrackets(text, SEPARATOR);
  if (parts.length < 2 || parts.length > MAX_ITEM_COUNT) return [];
  const items: MathNode[] = [];
  for (const part of parts.filter((candidate) => !FILLER_ITEM.test(candidate))) {
    const item = /^[a-z' -]+$/i.test(part) && /[a-z]{3}/i.test(part) ? undefined : parsePhrase(part, options)[0];
    if (!item && !/^[a-z' -]+$/i.test(part)) return [];
    items.push(item ? unwrapGroups(item) : { kind: "text", text: part });
  }
  return items.length > 1 ? [createCollection("list", items)] : items;
}

/** Returns each reading of extracted answer `text`, likeliest first. Empty if it has none. */
export function parseAnswerText(text: string, options: AnswerParseOptions): MathNode[] {
  if (isPlainNumber(text)) {
    const [whole = "", fraction = ""] = text.replace("-", "").split(".");
    const literal = createLiteral({ whole, fraction, recurring: "" });
    return [text.startsWith("-") ? createNegation(literal) : literal];
  }
  const source = normalizeSpellings(text, options.isUnit !== undefined);
  const spacedItems = SPACED_LIST.test(source) ? parseSeparatedItems(source, options) : [];
  const readings = [...spacedItems, ...parsePhrase(source, options)];
  return readings.length > 0 ? readings : parseSeparatedItems(source, options);
}
