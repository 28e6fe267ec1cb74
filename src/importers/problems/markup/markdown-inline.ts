// Converts Markdown's inline markup to text, and leaves its formulas unchanged.
import { marked } from "marked";
import type { HtmlContext } from "./html.ts";
import { convertHtml } from "./html.ts";

const FORMULA =
  /\$\$[^$]+\$\$|\\\\?\(.+?\\\\?\)|\\\\?\[(?!\s?[xX]?\\)[^\n]*?\\\\?\]|(?<![\\\d])\$(?=\S| +\\)(?:\\.|[^$\\\n])+?(?<=\S|[}\d] )\$(?!\d)|_{3,}|(?<=[\w)])\*(?=[\d(])/g;

/** Matches the wide gap between items on one line, which HTML conversion would collapse. */
const COLUMN_GAP = /(?<=[^\s>])(?: {3,}|\t+| ?(?:&nbsp;|&e[mn]sp;){3,} ?)(?=[^\s<])/g;

export function convertInline(source: string, context: HtmlContext): string {
  if (!/[*_`<&\\[^]/.test(source)) return source.trim();
  const literals: string[] = [];
  const masked = source
    .replace(/\\\[(\d+(?: marks?| points?)?)\\\]|\\$(?<!\\\\)/g, (_, marks) => (marks ? `[${marks}]` : ""))
    .replace(FORMULA, (literal) => `\ue100${literals.push(literal) - 1}\ue101`)
    .replace(COLUMN_GAP, () => ` \ue100${literals.push("\t") - 1}\ue101 `)
    .replace(/\^(-?\w{1,3})\^(?![\w({])/g, "<sup>$1</sup>")
    .replace(/\\(?![!-/:-@[-`{-~])/g, "\\\\");
  const html = marked.parseInline(masked, { async: false });
  return convertHtml(html, context).replace(/\ue100(\d+)\ue101/g, (_, index) => {
    const literal = literals[Number(index)] ?? "";
    return literal.startsWith("\\\\") ? literal.replace(/\\\\(?=[()[\]])/g, "\\") : literal;
  });
}

/** Lists the text of the bold spans of `source`. */
export const listBoldSpans = (source: string, context: HtmlContext): string[] =>
  [...source.matchAll(/\*\*([^*]{1,200})\*\*/g)].map(([, span = ""]) => convertInline(span, context));

export const convertMarkdownLines = (source: string, context: HtmlContext): string =>
  source
    .split("\n")
    .map((line) => convertInline(line, context))
    .join("\n");
