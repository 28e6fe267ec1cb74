import { findDelimitedSpans } from "../../../math/syntax/delimiters.ts";

/** The code points of zero in Arabic, Persian, Devanagari, Bengali and Thai digits. */
const ZERO_CODE_POINTS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

function convertDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  return String(code - (ZERO_CODE_POINTS.findLast((zero) => zero <= code) ?? 0));
}

const CHARACTER_REPLACEMENTS: [RegExp, string][] = [
  [/[‐-―−➖]|(?<![\w)])⁻(?=\d)/g, "-"],
  [/➕/g, "+"],
  [/➗/g, "÷"],
  [/[✕✖]/g, "×"],
  [/[⁄∕]/g, "/"],
  [/∶/g, ":"],
  [/[٫。]/g, "."],
  [/、/g, ","],
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  [/[º˚]/g, "°"],
  [/(?!★)[\p{Cf}\p{Extended_Pictographic}\p{Emoji_Modifier}]|\ufe0f|\u20e3/gu, ""],
];

function normalizeKeyboardCharacters(text: string): string {
  const folded = text
    .replace(/[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+/g, (fraction) => ` ${fraction.normalize("NFKC")} `)
    .replace(/[\uff01-\uff5e㎎-㎦℃℉]/g, (character) => character.normalize("NFKC"))
    .replace(/[٠-٩۰-۹०-९০-৯๐-๙]/g, convertDigit);
  return replacePatterns(folded, CHARACTER_REPLACEMENTS);
}

const MARKUP_REPLACEMENTS: [RegExp, string][] = [
  [/~~[^~]*~~|<a?:\w+:\d+>|<[@#][!&]?\d+>/g, " "],
  [/(?<![\w|)])\|\|((?:[^|]|\|[^|]+\|)+)\|\|(?![\w|(])/g, "$1"],
  [/`|\|{4}|<\/?answer>/g, ""],
  // 2**3 and 2*3*4 are maths, not emphasis.
  [/(?<![\w)}*])(\*{1,3}|_{1,2})(?=[^\s*_{])([^\n]{1,200}?)(?<=[^\s*])\1(?![\w(*{])/g, "$2"],
];

export const replacePatterns = (text: string, replacements: readonly (readonly [RegExp, string])[]): string =>
  replacements.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text);

/** Removes Discord markup, struck-out text and emoji, and maps keyboard variants to ASCII. Case is preserved. */
export function normalizeChatText(text: string): string {
  let result = /[^ -~\n]/.test(text) ? normalizeKeyboardCharacters(text) : text;
  if (/[*~|`_<]/.test(result)) result = replacePatterns(result, MARKUP_REPLACEMENTS);
  return result.replace(/[^\S\n]{2,}|[^\S\n ]/g, " ").trim();
}

/** Removes the delimiters of each formula, so that wording patterns match across them. */
export function removeDelimiters(text: string): string {
  if (!/\$|\\[([]/.test(text)) return text;
  let result = "";
  let position = 0;
  for (const { start, end, content } of findDelimitedSpans(text)) {
    const separator = position > 0 && /^\s*$/.test(text.slice(position, start)) ? " " : text.slice(position, start);
    result += separator + text.slice(content.start, content.end).replaceAll("\n", " ").trim();
    position = end;
  }
  return result + text.slice(position);
}

const WORDING_REPLACEMENTS: [RegExp, string][] = [
  [/\\(?:text\w{0,2}|math(?:rm|bf|it)|operatorname|boxed) ?\{([^{}]*)\}/g, "$1"],
  [/\^ ?\{? ?\\circ ?\}?/g, "°"],
  [/\\pi\b|π/g, " pi "],
  [/\\(?:emptyset|varnothing)/g, "∅"],
  [/\\(?=[%${}])|\\(?:left|right)\b/g, ""],
  [/\\[,; !]|~/g, " "],
];

/** Lower-case text without LaTeX text commands, for matching wording. It is never parsed as maths. */
export const convertToWording = (text: string): string =>
  (/[\\π~]/.test(text) ? replacePatterns(text, WORDING_REPLACEMENTS) : text)
    .toLowerCase()
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
