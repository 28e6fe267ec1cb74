import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { parseLikeliest } from "../../math/syntax/parse.ts";
import { replaceNumberWords, replaceOperatorWords } from "../../math/units/number-words.ts";
import { findLeadingUnit } from "../../math/units/parse-unit.ts";
import {
  convertToWording,
  normalizeChatText,
  removeDelimiters,
  replacePatterns,
} from "../answers/extraction/chat-markup.ts";

/** A value written in prose. */
export interface NumericMention {
  value: number;
  /** The value with its unit, if it has one. */
  text: string;
  /** The text immediately before it. */
  before: string;
  /** It is a literal inside another mention, such as a fraction's numerator. */
  isPart: boolean;
}

const DECIMAL = "(?:\\d+(?:\\.\\d+)?|(?<!\\w)\\.\\d+)";
/** Standard form, a root or a multiple of π, a fraction, or a decimal. */
const NUMBER = [
  `${DECIMAL}(?:e[-+]?\\d+| ?[*x] ?10 ?\\^ ?(?:\\(-?\\d+\\)|-?\\d+))`,
  `(?:${DECIMAL} ?\\*? ?)?(?:sqrt ?(?:\\d+|\\(\\d+\\))|(?<![a-z])pi\\b)(?: ?/ ?\\d+)?`,
  "(?:\\d+ )?\\d+ ?/ ?\\d+(?!\\.\\d)",
  DECIMAL,
].join("|");
/** A number that is not an exponent or a subscript, with its sign and currency. */
const MENTION = new RegExp(
  `((?<![\\w)%] ?)-|(?<=[a-z]{2} )-)?(?:(?:[$£€₹¥]|\\brs ?\\.?) ?)?(?<![\\d^_]|\\^\\(-?)(${NUMBER})`,
  "g",
);
const FOLLOWING_WORDS = /( ?)(?!in [a-z\d])([a-z°%¢][a-z/°]*(?:\^\d)?(?: [a-z][a-z/]*(?:\^\d)?){0,3})/y;
/** Number words and labels that are not values: "the two sides", "one at a time", "step 2". */
const NON_VALUE =
  /\b(?:the|these|those|each|which|this|that|first|last|all) (?:one|two|three)\b(?![ -](?:hundred|thousand|point|and a))|\bone (?=of|at a|by|more|another|side|step|way|line|thing)|\b(?:step|line|hint) \d+/g;
/** Thousands separators, as in 340,000 or 3,40,000 or 340 000. */
const GROUPED_NUMBER =
  /(?<![\d.]|\d,)[1-9]\d{0,2}(?:(?:,\d{3})+|(?:,\d\d)+,\d{3})(?!,?\d)|(?<![\d.^/])[1-9]\d{0,2}(?:[ '_]\d{3})+(?![\d/])/g;
const DECIMAL_COMMA = /(?<![\d.]|\d,)(\d+),(\d+)(?![,.]?\d)/g;

/** Typeset notation in ASCII, so that one pattern finds a number however it is written. */
const NOTATION_REPLACEMENTS: [RegExp, string][] = [
  [/\{,\}|(?<=\d)\\,(?=\d{3})/g, ""],
  [/\\sqrt ?\{([^{}]*)\}/g, " sqrt($1)"],
  [/([\^_])\{(\w+)\}/g, "$1$2"],
  [/\^\{([^{}]*)\}/g, "^($1)"],
  [/\\[dt]?frac ?(?:\{ ?(-?[\w.]+) ?\}|(\d)) ?(?:\{ ?([\w.]+) ?\}|(\d))/g, " $1$2/$3$4"],
  [/\\[dt]?frac ?\{([^{}]*)\} ?\{([^{}]*)\}/g, "($1)/($2)"],
  [/\\(?:times|cdot)|[×·⋅]/g, "*"],
  [/\\div/g, "÷"],
  [/\\approx/g, "≈"],
  [/\\leq?\b|≤/g, "<="],
  [/\\geq?\b|≥/g, ">="],
  [/\\pm/g, "±"],
  [/\\infty/g, "∞"],
  [/√/g, " sqrt "],
  [/\\(?:begin|end)\{[a-z*]+\}|\\[a-z]+|\\\\/g, " "],
];

/** Lower-case prose with its numbers in ASCII digits. Struck-out text is still legible, so it is kept. */
export function normalizeNumbersInProse(source: string): string {
  const visible = source.replace(/~~|\\[bx]?cancel|(?<!\d\s?)\*\*|\*\*(?!\s?\d)/g, "");
  const lines = removeDelimiters(normalizeChatText(visible)).split("\n").map(convertToWording).join("\n");
  const plain = !/[^ -[\]-z\n]/.test(lines)
    ? lines
    : replacePatterns(lines, NOTATION_REPLACEMENTS)
        .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize("NFKC").replace("⁄", "/")} `)
        .replace(/[⁰¹²³⁴-⁹⁺⁻ⁿˣ]+/g, (power) => (/^[⁰¹²³⁴-⁹]+$/.test(power) ? `^${power}` : `^(${power})`))
        .replace(/[₀-₉]+/g, "_$&")
        .normalize("NFKC")
        .replaceAll("−", "-")
        .replace(/ {2,}/g, " ");
  const counted = plain.replace(NON_VALUE, "it ").replace(/\b(is|it's|get) half\b(?! (?:of|the|as))/g, "$1 1/2");
  return replaceOperatorWords(replaceNumberWords(counted))
    .replace(/(?<![\d/])(\d+) and (?=\d+\/\d)/g, "$1 ")
    .replace(GROUPED_NUMBER, (number) => number.replace(/\D/g, ""))
    .trim();
}

function findUnitSuffix(text: string, index: number): string {
  FOLLOWING_WORDS.lastIndex = index;
  const [, space = "", words = ""] = FOLLOWING_WORDS.exec(text) ?? [];
  const match = words ? findLeadingUnit(words) : undefined;
  return match ? space + words.slice(0, words.length - match.remainder.length).trimEnd() : "";
}

function readMentions(text: string, match: RegExpExecArray): NumericMention[] {
  const [written, sign = "", number = ""] = match;
  const isDecimal = /^[\d.]+$/.test(number);
  const node = isDecimal ? undefined : parseLikeliest(number);
  const value = (sign ? -1 : 1) * (node ? evaluateReal(node) : Number(number));
  const before = text.slice(Math.max(0, match.index - 40), match.index);
  const whole = { value, text: written + findUnitSuffix(text, match.index + written.length), before, isPart: false };
  const parts = isDecimal ? [] : (number.match(/\d*\.?\d+/g) ?? []);
  return [
    ...(Number.isFinite(value) ? [whole] : []),
    ...parts.map((part) => ({ value: Number(part), text: part, before: "", isPart: true })),
  ];
}

/** The values in text from `normalizeNumbersInProse`. A fraction is followed by the literals that it contains. */
export function extractNumericMentions(text: string): NumericMention[] {
  if (!/\d|pi\b/.test(text)) return [];
  return [...new Set([text, text.replace(DECIMAL_COMMA, "$1.$2")])].flatMap((reading) =>
    [...reading.matchAll(MENTION)].flatMap((match) => readMentions(reading, match)),
  );
}

/** Every value in prose, whether in digits, words, fractions or LaTeX. */
export const extractNumericValues = (text: string): number[] =>
  extractNumericMentions(normalizeNumbersInProse(text)).map(({ value }) => value);

/** Whether `a` and `b` are equal within floating-point error. */
export const areValuesEqual = (a: number, b: number): boolean => a === b || Math.abs(a - b) <= 1e-10 * Math.abs(a);
