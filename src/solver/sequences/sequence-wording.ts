import { createNegation, createNumber } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { listFreeVariables } from "../../math/syntax/variables.ts";
import { isNaturalLiteral } from "../number/values.ts";
import { FIND } from "../reader/match-topic.ts";
import { createSlotReader, isEquation, isScalarExpression, SLOT_READERS } from "../reader/slots.ts";
import { tokenizeKeywords } from "../reader/tokenize-keywords.ts";
import type { QuestionMatch, QuestionToken, SlotReader } from "../types.ts";
import { listSequenceTerms } from "./sequences.ts";

const ORDINAL_WORDS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");
const SUFFIX = String.raw`(?:-?(?:st|nd|rd|th)\b|\^\{?(?:\\(?:text|mathrm)\s?\{\s?)?(?:st|nd|rd|th)\s?\}{0,2})`;
const [OPEN, CLOSE] = [String.raw`(?:\$\$?|\\\()\s*`, String.raw`\s*(?:\$\$?|\\\))`];
const INDEX = String.raw`(?:n|\d{1,4})`;
/** 10th and nth, in plain text or LaTeX, and "infinity" as a word. */
const SEQUENCE_KEYWORDS = new RegExp(
  String.raw`(?:${OPEN}${INDEX}(?:${SUFFIX}${CLOSE}|${CLOSE}\s?${SUFFIX})|\b${INDEX}${SUFFIX})(?=[\s-]*(?:term|square|cube|triang|prime|multiple))|\binfinity\b`,
  "g",
);

export function tokenizeSequence(question: string): QuestionToken[] | undefined {
  if (!/term|sequence|series|progression|next|common|infinity|square|cube|triang|prime|multiple/i.test(question))
    return undefined;
  return tokenizeKeywords(question, SEQUENCE_KEYWORDS, (text) => {
    const [digits] = /\d+/.exec(text) ?? [];
    return digits
      ? [{ node: createNumber(Number(digits)) }, { word: "th" }]
      : [{ word: text === "infinity" ? text : "nth" }];
  });
}

/** Returns the integer subscript of a term such as a₁₂. */
function readSubscript(node: MathNode | undefined): MathNode | undefined {
  const index = node?.kind === "variable" && /^[aut]_/.test(node.name) ? node.subscript?.index : undefined;
  return index?.kind === "number" && index.value.isInteger() ? index : undefined;
}

/** Rewrites a match in notation (a₁ = 3, d = 2, find a₉) as the match of the same question in words. */
export function resolveNotation(match: QuestionMatch): QuestionMatch | undefined {
  const { givens, target, ...otherSlots } = match.slots;
  const slots: Record<string, MathNode> = otherSlots;
  const words = { ...match.words };
  if (words.step) {
    words.change = "difference";
    if (/down|decreases|subtract/.test(words.step)) slots.change = createNegation(slots.change as MathNode);
  }
  if (target) {
    if (words.task) return undefined;
    [slots.index, words.task] = [readSubscript(target) as MathNode, "term"];
  }
  for (const given of givens ? getChildren(givens) : []) {
    const [name, value] = isEquation(given) ? given.items : [];
    if (name?.kind !== "variable" || !value) return undefined;
    const change = name.name === "d" ? "difference" : name.name === "r" ? "ratio" : undefined;
    const slot = change ? "change" : /^(a|[aut]_1)$/.test(name.name) ? "first" : undefined;
    if (!slot || slots[slot] || (change && (words.change ?? change) !== change)) return undefined;
    slots[slot] = value;
    if (change) words.change = change;
  }
  return { ...match, slots, words };
}

export const SEQUENCE_SLOT_READERS: Record<string, SlotReader> = {
  subscripted: createSlotReader((node) => readSubscript(node) !== undefined),
  ordinal(tokens, index) {
    const { node, word = "" } = tokens[index] ?? {};
    if (node) return isNaturalLiteral(node) && tokens[index + 1]?.word === "th" ? [{ node, end: index + 2 }] : [];
    return ORDINAL_WORDS.includes(word)
      ? [{ node: createNumber(ORDINAL_WORDS.indexOf(word) + 1), end: index + 1 }]
      : [];
  },
  terms(tokens, index) {
    const isBraced = tokens[index]?.word === "{";
    return (SLOT_READERS.list?.(tokens, isBraced ? index + 1 : index) ?? [])
      .slice(0, 1)
      .filter(({ node, end }) => listSequenceTerms(node).length > 0 && (!isBraced || tokens[end]?.word === "}"))
      .map(({ node, end }) => ({ node, end: isBraced ? end + 1 : end }));
  },
  /** u_n = 2n + 1, or its right side alone. */
  formula(tokens, index) {
    const token = tokens[index]?.node;
    const [name, node] = token && isEquation(token) ? token.items : [undefined, token];
    const subscript =
      name?.kind === "variable" ? name.subscript?.index : name?.kind === "userCall" ? name.args[0] : undefined;
    if (!node || (name && (!subscript || formatText(subscript) !== "n"))) return [];
    return isScalarExpression(node) && listFreeVariables(node).join() === "n" ? [{ node, end: index + 1 }] : [];
  },
};

const SEQUENCE =
  "[<infinite:infinite>] [<kind:arithmetic|linear|geometric|quadratic>] [number] (sequence|series|progression|pattern)";
const ASK = `[${FIND}|write|list]`;

export const SEQUENCE_PATTERNS = [
  `${ASK} <task:next> [{count:integer}] (term|terms|number|numbers)`,
  "(what|which) [number|term] (comes|would come|will come|should come) <task:next>",
  `${ASK} [[explicit] (expression|formula|rule) [in terms of {letter:variable}] for] <task:nth|general> term [rule|formula]`,
  `${ASK} {index:ordinal} <task:term>`,
  `(${FIND}|write) {target:subscripted}`,
  `${ASK} <task:first> {count:integer} terms`,
  `${ASK} <task:second> difference`,
  `${ASK} <task:common> <change:difference|ratio>`,
  `${ASK} <task:sum> of first {count:integer} terms`,
  `${ASK} <task:sum> (to <infinite:infinity>|of <infinite:infinite> [<kind:geometric>] series)`,
  `(<task:is> {value:number}|(determine|decide|check|state) <task:whether|if> {value:number} is) [term|number|member] (in|of) [${SEQUENCE}] [{terms:terms}]`,
  "(what|which) <task:position> in sequence is [number] {value:number}",
  `which <task:term> [of ${SEQUENCE}] [{terms:terms}] (is|equals|is equal to|has value) {value:number}`,
];

export const SEQUENCE_PHRASES = [
  `[of|in|for] ${SEQUENCE}`,
  "[of|in|for] {terms:terms}",
  "(with|where|if|given [that]|has) {givens:list}",
  `[here are] first {shown:integer} terms (of|in) ${SEQUENCE} [are] {terms:terms}`,
  `(here is ${SEQUENCE}|${SEQUENCE} (starts|begins)) {terms:terms}`,
  `${SEQUENCE} (starts|begins) (at|with|from) {first:number} [and] [it] (goes <step:up|down>|<step:increases|decreases>) (by|in) {change:number} [time]`,
  `[with|has|whose] [and] first term [of ${SEQUENCE}] [is|of] {first:number}`,
  "[and] [its] term to term rule is <step:add|subtract> {change:number}",
  "[with|has|whose] [and] common <change:difference|ratio> [is|of] {change:number}",
  `[with|has|whose] (nth|general) term [rule] [of ${SEQUENCE}] [is] [given by] {formula:formula}`,
  "[of|for|defined by [explicit] [formula]|(with|has) [position to term|nth term] (rule|formula)] {formula:formula}",
];
