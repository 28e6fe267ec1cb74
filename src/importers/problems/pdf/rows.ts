// Rebuilds rows of text from positioned spans, with their scripts.

import { formatScript } from "../markup/script.ts";
import type { TextSpan } from "./geometry.ts";

/** The least ratio of a heading's font size to that of the body text. */
export const HEADING_SCALE = 1.15;

/** Spans that read as one line, sorted from left to right. */
export interface TextRow {
  baseline: number;
  fontSize: number;
  spans: TextSpan[];
  isTableRow?: boolean;
}

/** Returns the font size that has the most characters. */
export function getBodyFontSize(spans: TextSpan[]): number {
  const lengths = new Map<number, number>();
  for (const { fontSize, text } of spans)
    lengths.set(Math.round(fontSize), (lengths.get(Math.round(fontSize)) ?? 0) + text.length);
  return [...lengths].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

export function groupRows(spans: TextSpan[]): TextRow[] {
  const rows: TextRow[] = [];
  // Long runs in large type fix the baselines, and scripts then join the nearest.
  const getWeight = ({ fontSize, text }: TextSpan) =>
    Math.round(fontSize) * 1000 + (text === "√" ? 0 : Math.min(text.length, 999));
  for (const span of spans.toSorted((a, b) => getWeight(b) - getWeight(a))) {
    const getDistance = (row: TextRow) => Math.abs(row.baseline - span.baseline) / row.fontSize;
    const getTolerance = (row: TextRow) => {
      // TeX sets a radical sign at its top edge.
      if (span.text === "√" && row.baseline > span.baseline) return 1.5;
      if (span.fontSize < 0.88 * row.fontSize) return 0.75;
      // The baselines of two columns may differ by less than those within one formula.
      const isBeside = () =>
        row.spans.some(
          ({ left, right }) => left < span.right + 3 * row.fontSize && right > span.left - 3 * row.fontSize,
        );
      return getDistance(row) > 0.25 && getDistance(row) < 0.45 && !isBeside() ? 0.25 : 0.45;
    };
    const [row] = rows
      .filter((candidate) => getDistance(candidate) < getTolerance(candidate))
      .sort((a, b) => getDistance(a) - getDistance(b));
    if (row) row.spans.push(span);
    else rows.push({ baseline: span.baseline, fontSize: span.fontSize, spans: [span] });
  }
  for (const row of rows) row.spans.sort((a, b) => a.left - b.left);
  return rows.sort((a, b) => a.baseline - b.baseline);
}

/** Joins the `spans` of one row. A gap of over 1.5 ems becomes a tab. */
export function joinSpans(spans: TextSpan[]): string {
  let base: TextSpan | undefined;
  let scriptBase: TextSpan | undefined;
  let text = "";
  let script = { mark: "^" as "^" | "_", text: "" };
  let right = spans[0]?.left ?? 0;
  const flushScript = () => {
    text += formatScript(script.mark, script.text);
    script = { ...script, text: "" };
  };
  for (const span of spans) {
    const gap = (span.left - right) / (base ?? span).fontSize;
    const rise =
      base && gap < 0.5 && span.fontSize < 0.88 * base.fontSize ? (base.baseline - span.baseline) / base.fontSize : 0;
    right = Math.max(right, span.right);
    if (rise > 0.2 || rise < -0.1) {
      const mark = rise > 0 ? "^" : "_";
      if (mark !== script.mark) flushScript();
      const isNestedExponent =
        scriptBase !== undefined &&
        script.text !== "" &&
        span.fontSize < 0.88 * scriptBase.fontSize &&
        scriptBase.baseline - span.baseline > 0.2 * scriptBase.fontSize;
      script = { mark, text: script.text + (isNestedExponent ? formatScript("^", span.text) : span.text) };
      if (!isNestedExponent) scriptBase = span;
      continue;
    }
    flushScript();
    text += (gap > 1.5 ? "\t" : gap > (/^[,.)]/.test(span.text) ? 0.3 : 0.14) ? " " : "") + span.text;
    if (/[\p{L}\d]/u.test(span.text) || !base) base = span;
  }
  flushScript();
  return text.replace(/ *\u0338 *=|= *\u0338/g, " ≠");
}

export const joinByPosition = (spans: TextSpan[]): string =>
  joinSpans(spans.toSorted((a, b) => a.left - b.left)).trim();

/** Splits the sorted `spans` of a row wherever the gap exceeds `maxGap` ems. */
export function splitAtGaps(spans: TextSpan[], maxGap = 1.2): TextSpan[][] {
  const runs: TextSpan[][] = [];
  for (const span of spans) {
    const run = runs.at(-1);
    if (run && span.left - (run.at(-1)?.right ?? 0) < maxGap * span.fontSize) run.push(span);
    else runs.push([span]);
  }
  return runs;
}
