// Reads what a page's rules mean for its text: the cells of a table, and blanks to fill in.
import { BLANK } from "../answer-keys.ts";
import { hasMath } from "../outline/classify-line.ts";
import { startsWithMarker } from "../outline/markers.ts";
import { type Box, getCenter, getHeight, getWidth, type TextSpan } from "./geometry.ts";
import type { Graphic } from "./page-content.ts";
import { joinSpans, splitAtGaps, type TextRow } from "./rows.ts";

/** In points. */
export const MAX_RULE_THICKNESS = 2;
const MIN_BLANK_WIDTH = 12;
const MAX_CELL_LENGTH = 40;
/** Matches the first row of a table of marks, whose cells are joined by "|". */
const MARK_TABLE_HEADER = /^(?:question|problem|page):?\|(?:(?:points|marks|score|value|possible)\b|1\|.*\|total:?$)/i;
const CELL_SEPARATOR = " | ";

/** Lists the rules of `graphics`, with each rectangle that is only stroked or filled split into its two sides. */
export const listVerticalRules = (graphics: Graphic[]): Box[] =>
  graphics
    .filter((graphic) => graphic.kind === "rule" && getHeight(graphic) > 6)
    .flatMap((box) =>
      getWidth(box) < MAX_RULE_THICKNESS
        ? box
        : [
            { ...box, right: box.left },
            { ...box, left: box.right },
          ],
    );

/** Lists the distinct x coordinates of the vertical `rules` that cross a row, from left to right. */
export function listCellEdges({ baseline, fontSize }: TextRow, rules: Box[]): number[] {
  const y = baseline - 0.3 * fontSize;
  return rules
    .filter(({ top, bottom }) => top < y && bottom > y)
    .map(getCenter)
    .sort((a, b) => a - b)
    .filter((x, index, all) => x - (all[index - 1] ?? -fontSize) > 0.8 * fontSize);
}

/** Returns the cells of `row` between `rules`, or undefined if it is no row of a table of data. */
function splitCells(row: TextRow, rules: Box[], horizontalRules: Box[]): string[] | undefined {
  const { spans, baseline, fontSize } = row;
  const y = baseline - 0.3 * fontSize;
  const edges = listCellEdges(row, rules);
  const [first = 0, last = 0] = [edges[0], edges.at(-1)];
  const isOpenTable =
    edges.length > 0 &&
    horizontalRules.some(
      ({ left, right, top }) =>
        left < first - 5 &&
        right > last + 5 &&
        Math.abs(top - y) < 8 * fontSize &&
        spans.every((span) => span.left > left - 1 && span.right < right + 1),
    );
  const isEnclosed = spans.every(({ left, right }) => left > first - 1 && right < last + 1);
  if (!(isEnclosed ? edges.length > 2 : isOpenTable)) return undefined;
  const bounds = isEnclosed ? edges : [Number.NEGATIVE_INFINITY, ...edges, Number.POSITIVE_INFINITY];
  if (spans.some(({ left, right }) => edges.some((x) => left < x - 2 && right > x + 2))) return undefined;
  const cells = bounds
    .slice(1)
    .map((right, index) =>
      joinSpans(spans.filter((span) => getCenter(span) > (bounds[index] ?? 0) && getCenter(span) <= right)),
    );
  const holdsProblems = cells.some(
    (cell) => startsWithMarker(cell) || cell.length > MAX_CELL_LENGTH || /(?:=|\p{L}\?) ?_*$/u.test(cell),
  );
  return holdsProblems ? undefined : cells;
}

const isValue = (cell: string) => /^[-−$£€]?\d[\d.,–/]*%?$/.test(cell);

/** Returns the cells of each row of a table with no vertical rules, which has aligned columns of short labels and values. */
function findAlignedCells(rows: TextRow[]): Map<TextRow, string[]> {
  const tables: { row: TextRow; runs: TextSpan[][]; cells: string[] }[][] = [];
  for (const [index, row] of rows.entries()) {
    const runs = splitAtGaps(row.spans, 0.9);
    const cells = runs.map(joinSpans);
    const isData = (cell: string) =>
      isValue(cell) || (cell.length < 25 && !startsWithMarker(cell) && !hasMath(cell) && !/[=?:]/.test(cell));
    if (cells.length < 2 || !cells.every(isData)) continue;
    const previous = tables.at(-1)?.at(-1);
    const isAligned = (run: TextSpan[], column: number) =>
      (run[0]?.left ?? 0) < (previous?.runs[column]?.at(-1)?.right ?? 0) + 6 &&
      (run.at(-1)?.right ?? 0) > (previous?.runs[column]?.[0]?.left ?? 0) - 6;
    const continuesTable =
      previous &&
      previous.row === rows[index - 1] &&
      row.baseline - previous.row.baseline < 2.5 * row.fontSize &&
      previous.runs.length === runs.length &&
      runs.every(isAligned);
    if (!continuesTable) tables.push([]);
    tables.at(-1)?.push({ row, runs, cells });
  }
  // With no header, the values may be problems or their numbers.
  const hasHeader = (table: (typeof tables)[number]) =>
    table[0]?.cells.every((cell) => !/^\d/.test(cell)) ||
    table.every(({ cells: [first = ""] }) => /^\p{L}/u.test(first));
  return new Map(
    tables
      .filter(
        (table) => table.length > 1 && hasHeader(table) && table.slice(1).every(({ cells }) => cells.some(isValue)),
      )
      .flatMap((table) => table.map(({ row, cells }) => [row, cells] as const)),
  );
}

/** Joins the cells of each row of a table into one span, and marks the row. */
export function mergeTableRows(rows: TextRow[], graphics: Graphic[]): TextRow[] {
  const verticalRules = listVerticalRules(graphics);
  const horizontalRules = graphics.filter((graphic) => getHeight(graphic) < MAX_RULE_THICKNESS);
  const alignedCells = findAlignedCells(rows);
  const cellsByRow = rows.map((row) => splitCells(row, verticalRules, horizontalRules) ?? alignedCells.get(row));
  let isInMarkTable = false;
  return rows.flatMap((row, index) => {
    const [cells, first] = [cellsByRow[index], row.spans[0]];
    isInMarkTable = cells !== undefined && (isInMarkTable || MARK_TABLE_HEADER.test(cells.join("|")));
    // A row with no neighbor is a line of a table that lays out problems, or a framed title.
    if (!cells || !first || !(cellsByRow[index - 1] ?? cellsByRow[index + 1])) return row;
    if (isInMarkTable) return [];
    const text = cells.join(CELL_SEPARATOR).trim();
    return {
      ...row,
      isTableRow: true,
      spans: [{ ...first, baseline: row.baseline, fontSize: row.fontSize, text, right: row.spans.at(-1)?.right ?? 0 }],
    };
  });
}

/** True for a label and a blank at the right of the page, which the exam class prints as a problem's answer line. */
const isAnswerLine = (run: TextSpan[], pageWidth: number) =>
  (run[0]?.left ?? 0) > 0.55 * pageWidth && /^\(?\w{1,3}[.)] ?___$/.test(joinSpans(run));

/** Replaces the label of `row` by "Answer:", if `row` is such an answer line with a key on its rule. */
function labelPrintedAnswer(row: TextRow, rules: Box[], pageWidth: number): TextRow | undefined {
  const [label, ...keySpans] = row.spans;
  if (!label || keySpans.length === 0 || label.left < 0.55 * pageWidth || !/^\(?\w{1,3}[.)]$/.test(label.text))
    return undefined;
  const isOnRule = rules.some(
    ({ left, right, top }) =>
      Math.abs(top - row.baseline) < 0.5 * row.fontSize &&
      Math.abs(left - label.right) < row.fontSize &&
      right > (keySpans.at(-1)?.right ?? 0) + 1,
  );
  return isOnRule ? { ...row, spans: [{ ...label, text: "Answer: " }, ...keySpans] } : undefined;
}

/** Adds a blank to `rows` for each empty rule on a row's baseline and beside its text. */
export function insertBlanks(rows: TextRow[], graphics: Graphic[], pageWidth: number): TextRow[] {
  const verticalRules = listVerticalRules(graphics);
  const rules = graphics.filter((rule) => getHeight(rule) < MAX_RULE_THICKNESS && getWidth(rule) > MIN_BLANK_WIDTH);
  return rows.flatMap((row) => {
    const { baseline, fontSize } = row;
    const blanks = rules
      .filter(({ left, right, top }) => {
        const depth = (top - baseline) / fontSize;
        return (
          depth > -0.15 &&
          depth < 0.5 &&
          !row.spans.some((span) => span.left < right - 2 && span.right > left + 2) &&
          row.spans.some(
            (span) => Math.abs(left - span.right) < 1.5 * fontSize || Math.abs(span.left - right) < fontSize,
          ) &&
          !verticalRules.some((side) => Math.abs(side.left - left) < 1.5 && side.top < top + 2 && side.bottom > top - 2)
        );
      })
      .map(({ left, right }) => ({ text: BLANK, left, right, baseline, fontSize }));
    if (blanks.length === 0) return labelPrintedAnswer(row, rules, pageWidth) ?? row;
    const runs = splitAtGaps([...row.spans, ...blanks].sort((a, b) => a.left - b.left));
    const spans = runs.length === 1 && isAnswerLine(runs[0] ?? [], pageWidth) ? [] : runs.flat();
    // A blank before a problem's number is the space for its answer.
    if (spans[0]?.text === BLANK && startsWithMarker(joinSpans(spans.slice(1)))) spans.shift();
    return spans.length > 0 ? { ...row, spans } : [];
  });
}
