// Recognizes the rows that structure a page: running headers and footers, and headings.
import { stripAnnotations } from "../annotations.ts";
import { isAnswersHeading } from "../outline/answer-labels.ts";
import { countWords, hasMath, isBareExpression, isQuestion } from "../outline/classify-line.ts";
import { startsWithMarker } from "../outline/markers.ts";
import { type Box, getCenter, getHeight, getWidth, type TextSpan } from "./geometry.ts";
import type { TextRow } from "./rows.ts";
import { HEADING_SCALE, joinSpans, splitAtGaps } from "./rows.ts";

/** The fraction of the page height, at the top and at the bottom, that may hold a running header or footer. */
const MARGIN_FRACTION = 0.11;
/** The same fraction for a page's last row. LaTeX's default layout has a deep bottom margin. */
const LAST_ROW_MARGIN_FRACTION = 0.2;
const PAGE_FURNITURE =
  /^[-–\s]*\d{1,3}(?: ?(?:of|\/) ?\d{1,3})?[-–\s]*$|\b(?:page|p[aá]g(?:ina|\.)|seite|side|strona) \d+|https?:\/\/|www\.|©|\bturn over\b|^\d\d?\/\d\d?\/\d\d+,/i;

interface PageRows {
  width: number;
  height: number;
  rows: TextRow[];
  graphics: Box[];
}

function isInMargin(row: TextRow, { width, height, rows }: PageRows): boolean {
  const center = ((row.spans[0]?.left ?? 0) + (row.spans.at(-1)?.right ?? 0)) / 2;
  const isCenteredLastRow = row === rows.at(-1) && Math.abs(center - width / 2) < 0.05 * width;
  return (
    Math.min(row.baseline, height - row.baseline) <
    (isCenteredLastRow ? LAST_ROW_MARGIN_FRACTION : MARGIN_FRACTION) * height
  );
}

/** True for the last row of a page if it has the centered page number, or for an outer row that a rule sets apart. */
function isSetApart(row: TextRow, { width, height, rows, graphics }: PageRows, pageIndex: number): boolean {
  const text = stripAnnotations(joinSpans(row.spans)).trim();
  const isLast =
    row.baseline > (rows.at(-1)?.baseline ?? 0) - 1.5 * row.fontSize &&
    row.baseline > (1 - LAST_ROW_MARGIN_FRACTION) * height;
  const isFirst =
    pageIndex > 0 && row.baseline < (rows[0]?.baseline ?? 0) + 1.5 * row.fontSize && row.baseline < 0.15 * height;
  if (!(isFirst || isLast) || /[=?]/.test(text)) return false;
  const runs = splitAtGaps(row.spans, 4);
  const isPageNumber = (run: TextSpan[]) => joinSpans(run) === String(pageIndex + 1);
  if (/\b(?:page|p[aá]gina|seite) \d+ ?(?:of|de|di|sur|von|\/) ?\d/i.test(text)) return true;
  if (
    isLast &&
    row === rows.at(-1) &&
    runs.some(
      (run) => isPageNumber(run) && Math.abs(getCenter(run[0] ?? { left: 0, right: 0 }) - width / 2) < 0.03 * width,
    )
  )
    return true;
  if (startsWithMarker(text) || row.isTableRow || isAnswersHeading(text)) return false;
  const hasRule = graphics.some((rule) => {
    const distance = (isLast ? row.baseline - rule.top : rule.top - row.baseline) / row.fontSize;
    return getHeight(rule) < 2 && getWidth(rule) > 0.55 * width && distance > 0 && distance < 2;
  });
  return (
    (hasRule && !/[.:]$/.test(text)) || (isFirst && runs.length > 1 && runs.some(isPageNumber) && countWords(text) > 0)
  );
}

/** Returns `rows` without the footnotes that end them, and without the marks that refer to those. */
export function removeFootnotes(rows: TextRow[]): TextRow[] {
  const bodySize = Math.max(
    ...rows.filter(({ spans }) => startsWithMarker(joinSpans(spans))).map(({ fontSize }) => fontSize),
  );
  const start = rows.findLastIndex(({ fontSize }) => fontSize > 0.95 * bodySize) + 1;
  const getMark = ({ spans: [first], baseline }: TextRow) =>
    first && /^\d\d?$/.test(first.text) && baseline - first.baseline > 2 ? first.text : undefined;
  const marks = new Set(rows.slice(start).map(getMark));
  const firstNote = rows[start];
  if (!firstNote || !getMark(firstNote)) return rows;
  const isReference = (span: TextSpan, previous?: TextSpan) =>
    marks.has(span.text) &&
    span.fontSize < 0.88 * (previous?.fontSize ?? 0) &&
    /\p{L}{4}[.,?]?$/u.test(previous?.text ?? "");
  return rows
    .slice(0, start)
    .map((row) => ({ ...row, spans: row.spans.filter((span, index) => !isReference(span, row.spans[index - 1])) }));
}

/** Removes running headers and footers. Those of several pages repeat, apart from their digits. */
export function removePageFurniture(pages: PageRows[]): TextRow[][] {
  const getSignature = (row: TextRow) => stripAnnotations(joinSpans(row.spans)).replace(/[\d\s]+/g, "");
  const marginRows = Map.groupBy(
    pages.flatMap((page) => page.rows.filter((row) => isInMargin(row, page))),
    getSignature,
  );
  const isFurniture = (row: TextRow) => {
    const text = joinSpans(row.spans);
    const isProblem = isBareExpression(text) ? text.includes("=") : isQuestion(text);
    const isRepeated = /\p{L}{3}/u.test(text) && (marginRows.get(getSignature(row))?.length ?? 0) > 1 && !isProblem;
    return !startsWithMarker(text) && (isRepeated || PAGE_FURNITURE.test(text));
  };
  return pages.map((page, index) =>
    page.rows.filter((row) => !(isInMargin(row, page) && isFurniture(row)) && !isSetApart(row, page, index)),
  );
}

/** Returns the texts among `rows` that are worded like a title, in a larger font than the problems. */
export function findHeadingTexts(rows: TextRow[]): Set<string> {
  const runs = rows.flatMap(({ spans }) => splitAtGaps(spans, 2));
  const itemSizes = runs
    .filter((run) => startsWithMarker(joinSpans(run)))
    .map((run) => Math.max(...run.map(({ fontSize }) => fontSize)));
  const bodySize = itemSizes.toSorted((a, b) => a - b)[Math.floor(itemSizes.length / 2)] ?? Number.POSITIVE_INFINITY;
  const isTitle = (text: string) =>
    countWords(text) > 0 && !startsWithMarker(text) && !hasMath(text) && !/[.?]$/.test(text);
  return new Set(
    runs
      .filter((run) => run.every(({ fontSize }) => fontSize > HEADING_SCALE * bodySize))
      .map(joinSpans)
      .filter(isTitle),
  );
}
