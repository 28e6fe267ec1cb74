// Puts rows into reading order where problems or parts are laid out in columns.

import { countWords } from "../outline/classify-line.ts";
import type { DocumentLine } from "../outline/lines.ts";
import { startsWithMarker } from "../outline/markers.ts";
import { listBoldTexts } from "./bold-text.ts";
import { getWidth, type TextSpan } from "./geometry.ts";
import type { TextRow } from "./rows.ts";
import { groupRows, HEADING_SCALE, joinSpans, splitAtGaps } from "./rows.ts";

const ITEM_LABEL = /^(?:Q ?)?(?:\(?(\d{1,3})[.)](?!\d)|\(?([a-zA-H])\)|([a-hA-H])\.)(?:\s|$)/;
const COLUMN_TOLERANCE = 14;
const MIN_TEXT_COLUMN_WIDTH = 150;

interface ItemStart {
  left: number;
  isNumber: boolean;
  value: number;
}

/** Consecutive rows that share column boundaries. */
interface Band {
  /** The first item of each column but the leftmost. */
  starts: ItemStart[];
  isRowMajor: boolean;
  columns: DocumentLine[][];
}

function listItemStarts(runs: TextSpan[][]): ItemStart[] {
  return runs.flatMap((run) => {
    const [label, number, ...letters] = ITEM_LABEL.exec(joinSpans(run)) ?? [];
    return label
      ? {
          left: run[0]?.left ?? 0,
          isNumber: Boolean(number),
          value: number ? Number(number) : letters.join("").charCodeAt(0),
        }
      : [];
  });
}

/** Splits `spans` at each wide gap, and at the narrower gap that a table leaves before an option's label. */
function splitAtLabels(spans: TextSpan[]): TextSpan[][] {
  return splitAtGaps(spans).flatMap((run) => {
    const runs: TextSpan[][] = [];
    for (const piece of splitAtGaps(run, 0.9))
      runs.push(/^\([a-hA-H]\)/.test(piece[0]?.text ?? "") ? piece : [...(runs.pop() ?? []), ...piece]);
    return runs;
  });
}

function endsBand({ starts, isRowMajor }: Band, runs: TextSpan[][], rowStarts: ItemStart[]): boolean {
  const [first] = starts;

  if (!first || runs.some((run) => starts.some((start) => crossesBoundary(run, start.left)))) return true;
  const leftStart = rowStarts.find(({ left }) => left < first.left - COLUMN_TOLERANCE);
  if (!leftStart) return false;
  if (leftStart.isNumber !== first.isNumber) return leftStart.isNumber;
  return isRowMajor || leftStart.value > first.value;
}

const crossesBoundary = (run: TextSpan[], left: number) =>
  (run[0]?.left ?? 0) < left - COLUMN_TOLERANCE && (run.at(-1)?.right ?? 0) > left;

/** Finds text that flows down one column and then down the next, and returns `rows` as blocks in reading order. */
function splitFlowingColumns(rows: TextRow[], pageWidth: number): TextRow[][] | undefined {
  const runsByRow = rows.map(({ spans }) => splitAtGaps(spans));
  const numbers = runsByRow.flatMap((runs, rowIndex) =>
    listItemStarts(runs).flatMap((start) => (start.isNumber ? { ...start, rowIndex } : [])),
  );
  const first = numbers.find(({ left }) => left > 0.4 * pageWidth && left < 0.62 * pageWidth);
  if (!first) return undefined;
  const isRight = ({ left }: { left: number }) => left > first.left - COLUMN_TOLERANCE;
  const isFullWidth = (index: number) => runsByRow[index]?.some((run) => crossesBoundary(run, first.left));
  const lastLeftIndex =
    numbers.find((start) => !isRight(start) && start.rowIndex >= first.rowIndex && start.value === first.value - 1)
      ?.rowIndex ?? rows.length;
  // After the left column's last item, another number or a heading at the left starts the next section.
  const isPastColumns = (index: number) =>
    numbers.some(
      (start) => start.rowIndex === index && !isRight(start) && (start.value > first.value || index > lastLeftIndex),
    ) ||
    (index > lastLeftIndex &&
      rows[index]?.spans.every(
        (span) => !isRight(span) && span.fontSize > HEADING_SCALE * (rows[lastLeftIndex]?.fontSize ?? 0),
      ));
  const topIndex = rows.findLastIndex((_, index) => index < first.rowIndex && isFullWidth(index)) + 1;
  // If both columns open with an item on the same row, the rows above are the sheet's heading.
  const start =
    numbers.find((number) => number.rowIndex >= topIndex && !isRight(number))?.rowIndex === first.rowIndex
      ? first.rowIndex
      : topIndex;
  const end =
    [...rows.keys(), rows.length].find(
      (index) => index > first.rowIndex && (index === rows.length || isFullWidth(index) || isPastColumns(index)),
    ) ?? 0;
  if (!numbers.some((number) => !isRight(number) && number.rowIndex > first.rowIndex && number.rowIndex < end))
    return undefined;
  // The columns' baselines need not align, so each is grouped into rows again.
  const { left = [], right = [] } = Object.groupBy(
    rows.slice(start, end).flatMap(({ spans }) => spans),
    (span) => (isRight(span) ? "right" : "left"),
  );
  const shiftLeft = (span: TextSpan) => ({ ...span, left: span.left - first.left, right: span.right - first.left });
  return [rows.slice(0, start), groupRows(left), groupRows(right.map(shiftLeft)), rows.slice(end)];
}

/**
 * Finds a column that the page draws after the whole of the column to its left, and returns `rows` as blocks in reading
 * order. The drawing order shows columns that start in mid-problem, or whose labels have any form.
 */
function splitDrawnColumns(rows: TextRow[]): TextRow[][] | undefined {
  const spans = rows.flatMap((row) => row.spans);
  const drawn = spans.filter(({ order }) => order !== undefined).sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
  for (const [index, first] of drawn.entries()) {
    const last = drawn[index - 1];
    if (!last || first.baseline > last.baseline - 2 * last.fontSize || first.left < last.right) continue;
    const top = first.baseline - 1.1 * first.fontSize;
    const leftColumn = drawn.slice(0, index).filter(({ baseline }) => baseline > top && baseline < last.baseline + 5);
    const edge = Math.max(...leftColumn.map(({ right }) => right));
    const following = drawn.slice(index);
    const rightColumn = following.slice(
      0,
      following.findIndex(({ left, baseline }) => left < edge - 1 || baseline < top) >>> 0,
    );
    const rightRows = groupRows(rightColumn);
    const isText =
      rightRows.some((row) => startsWithMarker(joinSpans(row.spans))) ||
      (rightRows.length > 5 &&
        getWidth({ left: first.left, right: Math.max(...rightColumn.map(({ right }) => right)) }) >
          MIN_TEXT_COLUMN_WIDTH);
    if (!isText) continue;
    const bottom = Math.max(last.baseline, rightRows.at(-1)?.baseline ?? 0) + 0.5 * last.fontSize;
    const gutter = Math.min(...rightColumn.map(({ left }) => left));
    const {
      above = [],
      left = [],
      right = [],
      below = [],
    } = Object.groupBy(spans, (span) => {
      if (span.baseline <= top) return "above";
      // A figure has no drawing order, and may end a column.
      const isInColumns =
        span.baseline < bottom ||
        (span.order === undefined && !drawn.some(({ baseline }) => baseline > bottom && baseline <= span.baseline));
      return isInColumns ? (span.left > gutter - COLUMN_TOLERANCE / 2 ? "right" : "left") : "below";
    });
    const shift = gutter - Math.min(...left.map((span) => span.left));
    if (left.length > 0 && right.length > 0)
      return [
        above,
        left,
        right.map((span) => ({ ...span, left: span.left - shift, right: span.right - shift })),
        below,
      ].map(groupRows);
  }
  return undefined;
}

/** Returns the text of `rows` in reading order. An empty line stands for a vertical gap. */
export function orderRows(rows: TextRow[], pageWidth: number): DocumentLine[] {
  const blocks = splitDrawnColumns(rows) ?? splitFlowingColumns(rows, pageWidth);
  if (blocks) return blocks.flatMap((block) => orderRows(block, pageWidth));
  const lines: DocumentLine[] = [];
  let band: Band | undefined;
  let lastStart: ItemStart | undefined;
  for (const [index, row] of rows.entries()) {
    const runs = splitAtLabels(row.spans);
    const rowStarts = listItemStarts(runs);
    const followsGap = row.baseline - (rows[index - 1]?.baseline ?? row.baseline) > 2 * row.fontSize;
    const isHeading = runs.length === 1 && row.fontSize > HEADING_SCALE * (rows[index - 1]?.fontSize ?? row.fontSize);
    // Words at the margin, after a gap, introduce the next group of problems.
    const isAtMargin =
      runs.length === 1 && rowStarts.length === 0 && (row.spans[0]?.left ?? 0) < (lastStart?.left ?? 0) + 3;
    if (
      band &&
      ((followsGap && isAtMargin && countWords(joinSpans(row.spans)) > 0) ||
        isHeading ||
        endsBand(band, runs, rowStarts))
    ) {
      lines.push(...band.columns.flat());
      band = undefined;
    }
    const [first] = rowStarts;
    const leftStart = first && first.left < 0.3 * pageWidth ? first : undefined;
    const starts = rowStarts.filter(({ left }) => left > (leftStart ? leftStart.left + 40 : 0.3 * pageWidth));
    // "1.  (a) ...  (b) ..." opens columns of parts, and "1. (a) ...  2. (a) ..." opens columns of problems.
    const columnStarts = starts.some(({ isNumber }) => isNumber) ? starts.filter(({ isNumber }) => isNumber) : starts;
    lastStart = leftStart ?? lastStart;
    if (!band && columnStarts[0])
      band = {
        starts: columnStarts,
        isRowMajor: columnStarts[0].value === (lastStart?.value ?? 0) + 1 && leftStart !== undefined,
        columns: [[], ...columnStarts.map(() => [])],
      };

    const getColumn = ({ left }: TextSpan) =>
      band?.starts.filter((start) => left > start.left - COLUMN_TOLERANCE).length ?? 0;
    for (const [column, spans] of Map.groupBy(row.spans, getColumn))
      (band?.columns[column] ?? lines).push(...(followsGap ? [{ text: "" }] : []), {
        text: joinSpans(spans),
        emphases: listBoldTexts(spans),
      });
  }
  return [...lines, ...(band?.columns.flat() ?? [])];
}
