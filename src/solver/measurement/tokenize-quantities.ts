import { parseLikeliest } from "../../math/syntax/parse.ts";
import { LABELS, MAX_QUESTION_LENGTH, MAX_TOKEN_COUNT, replaceWithSpaces } from "../reader/tokenize-question.ts";
import type { QuestionToken } from "../types.ts";

/** Delimiters, fonts, colours and spacing, which separate a number from its unit and carry no value. */
const MARKUP =
  /\\color\s*\{\w+\}|\\(?:mathrm|text|textrm|mathbf|textbf|boldsymbol|operatorname)(?![a-z])|\\[()[\],;: !]|\\q?quad|\$\$|~/g;
const DOLLAR_DELIMITERS = /\$(?=[^\s$])[^$]*[^\s$\\]\$(?!\d)/g;

/** Converted documents can space out the digits of a decimal, as in 3 . 7 2. */
const DIGITS = String.raw`\d(?: \d)* \. \d(?: \d)*(?!\d)|(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+`;
const FRACTION = String.raw`\\[dt]?frac\s*\{\s*\d+\s*\}\s*\{\s*\d+\s*\}|\d+\/\d+|[¼-¾⅐-⅞]`;
const IRRATIONAL = String.raw`π|\\?pi\b|√\d+|\\sqrt\s*\{\d+\}`;
const NUMBER = String.raw`(?:(?<![\p{L}\d])[-−])?(?:(?:\d+\s*)?(?:${FRACTION})|(?:(?:${DIGITS})\s*)?(?:${IRRATIONAL})|${DIGITS})(?:\s*\\?%)?`;
/** The power in cm2 or m3, typed without a superscript. In 1m20 and 2m3cm, the digits are a length. */
const PLAIN_POWER = /(?<=(?<![a-z])[cmk]?m)[23](?!\w|\.\d|\s*[cm]m\b)/g;
const UNIT_FACTOR = String.raw`\p{L}+(?:['’]\p{L}+)?(?:[\s}]*\^\s*(?:\{\s*-?\d\s*\}|-?\d)|⁻?[¹²³])?`;
const TOKEN = new RegExp(
  [
    `(?<number>${NUMBER})`,
    String.raw`(?<degree>°|\^\s*\{\s*\\circ\s*\}|\^\s*\\circ)`,
    String.raw`(?<blank>(?<==\s*)(?:(?:\\l?dots|…|\.{3,})\s*)+|_{2,}|[□☐★]|\\(?:square|bigstar|star|Box)\b|(?<==[\s{}]*)\?)`,
    String.raw`(?<atMost>≤|\\leq?(?:slant)?\b)`,
    String.raw`(?<times>×|\\times\b)`,
    String.raw`(?<obelus>\\div\b)|(?<approximately>\\approx\b)`,
    String.raw`(?<ratio>(?<=[\p{L}\d}%]\s*):(?=\s*(?:[\d£$€]|\\\$|\\d?frac|n\b)))`,
    String.raw`\\\$`,
    String.raw`${UNIT_FACTOR}(?:[\s{}]*\/[\s{}]*${UNIT_FACTOR})*`,
    String.raw`(?<=\p{L})(?<hyphen>-)(?=\p{L})`,
    String.raw`\.{2,}|[^\s.,:;?{}()]`,
  ].join("|"),
  "gu",
);

/** The word that stands for each symbol in patterns. */
const SYMBOL_WORDS = { atMost: "≤", degree: "°", blank: "□", times: "×", obelus: "÷", approximately: "≈", ratio: ":" };

/** Whether a colon after `tokens` ends an instruction, as none of the last two is a term of a ratio. */
const isPunctuationColon = (tokens: readonly QuestionToken[]): boolean =>
  tokens.slice(-2).every(({ node, word }) => !node && word !== "n");

/**
 * Splits `question` into single numbers and words, for questions about quantities: `tokenizeQuestion` reads "5 m" as a
 * product and "km/h" as a quotient. Every other symbol is a word, so a pattern has to account for it.
 */
export function tokenizeQuantities(question: string): QuestionToken[] | undefined {
  if (question.length > MAX_QUESTION_LENGTH) return undefined;
  const source = question
    .replace(LABELS, replaceWithSpaces)
    .replace(MARKUP, replaceWithSpaces)
    .replace(PLAIN_POWER, (power) => (power === "2" ? "²" : "³"))
    .replace(DOLLAR_DELIMITERS, (span) => ` ${span.slice(1, -1)} `);
  const tokens: QuestionToken[] = [];
  for (const { 0: matched, index: start, groups = {} } of source.matchAll(TOKEN)) {
    const span = { start, end: start + matched.length };
    if (groups.number) {
      const node = parseLikeliest(matched.includes(" . ") ? matched.replaceAll(" ", "") : matched);
      if (!node) return undefined;
      tokens.push({ node, text: matched, ...span });
    } else if (!groups.hyphen && !(groups.ratio && isPunctuationColon(tokens))) {
      const symbol = Object.entries(SYMBOL_WORDS).find(([name]) => groups[name])?.[1];
      const text = symbol ?? matched.replace(/[\s{}]|\\(?=\$)/g, "");
      tokens.push({ word: text.toLowerCase().replace("’", "'"), text, ...span });
    }
  }
  return tokens.length > 0 && tokens.length <= MAX_TOKEN_COUNT ? tokens : undefined;
}
