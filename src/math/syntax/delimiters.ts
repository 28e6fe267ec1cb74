import type { Span } from "./nodes.ts";

/** A formula with its delimiters. `content` excludes them. */
export interface DelimitedSpan extends Span {
  readonly content: Span;
}

const OPENING_PATTERN = /\\begin\{([a-zA-Z]+\*?)\}|\\[^a-zA-Z]|\$\$?/g;
const CLOSER_BY_OPENER = new Map([
  ["\\(", "\\)"],
  ["\\[", "\\]"],
  ["$$", "$$"],
  ["$", "$"],
]);

function findCloser(text: string, closer: string, from: number): number {
  let index = text.indexOf(closer, from);
  while (index > 0 && closer[0] === "$" && text[index - 1] === "\\") index = text.indexOf(closer, index + 1);
  return index;
}

/** Whether two single dollar signs around `content` are currency, as in "$4 and $6". `next` follows the second. */
function isCurrencyPair(content: string, next: string): boolean {
  if (/[\\^_{]/.test(content)) return false;
  if (/\d/.test(next) || !content.trim()) return true;
  return /(?:^ ?[\d.,]*| )\s[a-z]{2,}\s|\s[a-z]{3,}[\s.,]/i.test(content) && !/[=<>]/.test(content);
}

/** Finds the formulas in \( \), \[ \], $$ $$ and $ $, and the environments outside those, in order. */
export function findDelimitedSpans(text: string): DelimitedSpan[] {
  const spans: DelimitedSpan[] = [];
  const missingClosers = new Set<string>();
  OPENING_PATTERN.lastIndex = 0;
  for (let match = OPENING_PATTERN.exec(text); match; match = OPENING_PATTERN.exec(text)) {
    const [opener, environment] = match;
    const closer = environment ? `\\end{${environment}}` : CLOSER_BY_OPENER.get(opener);
    if (!closer || missingClosers.has(closer)) continue;
    const contentStart = match.index + opener.length;
    const contentEnd = findCloser(text, closer, contentStart);
    if (contentEnd < 0) missingClosers.add(closer);
    if (contentEnd < 0) continue;
    const span = { start: match.index, end: contentEnd + closer.length };
    if (opener === "$" && isCurrencyPair(text.slice(contentStart, contentEnd), text.charAt(span.end))) continue;
    spans.push({ ...span, content: environment ? span : { start: contentStart, end: contentEnd } });
    OPENING_PATTERN.lastIndex = span.end;
  }
  return spans;
}
