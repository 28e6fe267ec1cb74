import { convertToUnicodeScript } from "./latex-symbols.ts";
import { convertTexToUnicode } from "./latex-to-unicode.ts";

// Single dollars are TeX only if they hug their content and no digit follows: "$4 and $6" is money.
const FORMULA = buildAlternationPattern(
  [
    /\$\$([^$]+)\$\$/,
    /(?<!\\)\\\[((?:(?!\\\[)[\s\S])+?)\\\]/,
    /(?<!\\)\\\(((?:(?!\\\()[\s\S])+?)\\\)/,
    /(?<![\\\d])\$((?=\S| +\\)(?:\\.|[^$\\\n])+?)(?<=\S|[}\d] )\$(?!\d)/,
  ],
  "g",
);
/** A command, a braced index, or the "&" that aligns a row. */
const BARE_TEX = /\\[a-zA-Z%$#&,\\{}]|[\^_]\{|\{,\}|& ?=|= ?&|^ *& /m;
/** A command that lost its backslash, as when a quotation starts one character late. */
const LOST_BACKSLASH = /(?:(?<![\\/a-zA-Z])\/?|(?<=\\\\))(?=(?:[dt]?frac|begin|end)\{)/g;
/** A delimiter whose partner is missing. A dollar beside a number, or alone in brackets, may be money. */
const STRAY_DOLLAR = /(?<!\\)\$\$|(?<![\\\d(])\$(?! ?\.?\d)/g;
const BARE_POWER = /(?<=[\p{L}\d)])\^(-?\d+)(?!\.?\d)/gu;
const MULTILINE_LAYOUT =
  /\\(?:begin\{(?:.?matrix|cases|array)|sum|int|prod|lim)|\\[dt]?frac\{[^{}]*\\[dt]?frac|\}\{[^{}]*\\[dt]?frac/;

const getFormulaSource = (match: RegExpMatchArray): string => match.slice(1).find(Boolean) ?? "";
const isMoney = (match: RegExpMatchArray): boolean => /^\$\d[^\\=]* \$$/.test(match[0]);

function renderUndelimitedText(text: string): string {
  if (!BARE_TEX.test(text)) return text.replace(BARE_POWER, (all, power) => convertToUnicodeScript(power, "^") ?? all);
  const before = text.startsWith(" ") ? " " : "";
  const after = text.endsWith(" ") ? " " : "";
  return before + convertTexToUnicode(text.replace(STRAY_DOLLAR, "")) + after;
}

/** Any text with its LaTeX turned into Unicode. Line breaks and money are left as they are. */
export function renderMathAsUnicode(text: string): string {
  if (!/[\\$^{&]/.test(text)) return text;
  // A row that ends in both "\\" and a line break is still one row.
  const source = text.replace(/\\\\ *(?=\r?\n)/g, "").replace(LOST_BACKSLASH, "\\");
  let readable = "";
  let from = 0;
  for (const match of source.matchAll(FORMULA)) {
    if (isMoney(match)) continue;
    readable += renderUndelimitedText(source.slice(from, match.index)) + convertTexToUnicode(getFormulaSource(match));
    from = match.index + match[0].length;
  }
  return readable + renderUndelimitedText(source.slice(from));
}

/** The formulas of a text that Unicode serves badly: stacked fractions, sums, matrices. */
export function findTexRequiringImage(text: string): string[] {
  const delimited = [...text.matchAll(FORMULA)].map(getFormulaSource);
  const formulas = delimited.length > 0 ? delimited : text.split("\n").filter((line) => /^\s*\\/.test(line));
  return formulas.filter((formula) => MULTILINE_LAYOUT.test(formula)).map((formula) => formula.trim());
}

/** One pattern that matches any of several, so that each can have a line and a comment of its own. */
function buildAlternationPattern(patterns: RegExp[], flags = ""): RegExp {
  return new RegExp(patterns.map((pattern) => pattern.source).join("|"), flags);
}
