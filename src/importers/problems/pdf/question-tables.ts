// Reads a ruled table of questions or answers, such as a mark scheme, whose cells may have several lines.
import type { Annotations } from "../annotations.ts";
import { convertQuestionTable } from "../markup/question-table.ts";
import { countWords } from "../outline/classify-line.ts";
import type { DocumentLine } from "../outline/lines.ts";
import { getCenter, getHeight, type TextSpan } from "./geometry.ts";
import type { Graphic } from "./page-content.ts";
import { joinSpans, type TextRow } from "./rows.ts";
import { listCellEdges, listVerticalRules, MAX_RULE_THICKNESS } from "./ruled-content.ts";

/** The rows of a page that lie between the same vertical rules, or one row that lies between none. */
interface RuledBlock {
  edges: number[];
  rows: TextRow[];
}

/** A table that was read. `span` holds all of its text, including that of later pages. */
export interface QuestionTable {
  edges: number[];
  cellRows: string[][];
  span: TextSpan;
}

const LOST_ROW_WARNING = "I could not read some rows of its table. Compare it with the PDF.";

const haveSameEdges = (a: number[], b: number[]) =>
  a.length > 2 && a.length === b.length && a.every((x, index) => Math.abs(x - (b[index] ?? 0)) < MAX_RULE_THICKNESS);

/** Splits `span` at each space in which one of `edges` lies, as happens where cells have little padding. */
function splitAtEdges(span: TextSpan, edges: number[]): TextSpan[] {
  const { left, right, fontSize, spaceCenters = [] } = span;
  const edge = edges.find((x) => x > left && x < right);
  const [words, index] = [
    span.text.split(" "),
    spaceCenters.findIndex((x) => Math.abs(x - (edge ?? 0)) < 0.3 * fontSize),
  ];
  if (edge === undefined || index < 0 || words.length !== spaceCenters.length + 1) return [span];
  const rest = {
    ...span,
    text: words.slice(index + 1).join(" "),
    left: edge,
    spaceCenters: spaceCenters.slice(index + 1),
  };
  return [{ ...span, text: words.slice(0, index + 1).join(" "), right: edge }, ...splitAtEdges(rest, edges)];
}

/** Returns the cells of `block`, with the lines between each pair of horizontal rules joined. */
function listCellRows({ edges, rows }: RuledBlock, graphics: Graphic[]): string[][] {
  const x = getCenter({ left: edges[0] ?? 0, right: edges[1] ?? 0 });
  const rules = graphics.filter(({ kind, left, right }) => kind === "rule" && left < x && right > x);
  // Only a rule that is as wide as the cell divides rows. A fraction bar or an underline is narrower.
  const borders = rules
    .filter(({ left, right }) => left < (edges[0] ?? 0) + 2 && right > (edges[1] ?? 0) - 2)
    .flatMap((rule) => (getHeight(rule) < MAX_RULE_THICKNESS ? rule.top : [rule.top, rule.bottom]));
  const bands = Map.groupBy(rows, (row) => borders.filter((y) => y < row.baseline - 0.3 * row.fontSize).length);
  return [...bands.values()].map((band) =>
    edges.slice(1).map((right, index) =>
      band
        .map(({ spans }) => spans.flatMap((span) => splitAtEdges(span, edges)))
        .map((spans) => joinSpans(spans.filter((span) => span.left >= (edges[index] ?? 0) && span.left < right)))
        .join(" ")
        .replace(/\s+/g, " ")
        .trim(),
    ),
  );
}

/** Formats `lines` as typed text, in which a line break starts a new line of the outline. */
function formatLines(lines: DocumentLine[]): string {
  let optionCount = 0;
  return lines
    .flatMap(({ text, role, marker }) => {
      optionCount = marker ? optionCount + 1 : 0;
      const label = marker ? `${String.fromCharCode(64 + optionCount)}) ` : "";
      return text ? `${role === "key" ? "Answer: " : role ? "Solution: " : label}${text}` : [];
    })
    .join("\n");
}

const isHeaderRow = (cells: string[] = []) =>
  cells.filter(Boolean).length > 1 && cells.every((cell) => !/\d|\?/.test(cell) && countWords(cell) < 4);

/** Returns the text of the table that has `cellRows`, or undefined unless most of its rows are problems or answers. */
function formatTable(cellRows: string[][], annotations: Annotations): string | undefined {
  const lines = (isHeaderRow(cellRows[0]) && convertQuestionTable(cellRows)) || [];
  const problemLines = lines.filter(({ role, marker }) => !(role ?? marker));
  const bodyCount = cellRows.slice(1).filter((cells) => !/^total/i.test(cells.find(Boolean) ?? "")).length;
  if (problemLines.length * 2 <= bodyCount) return undefined;
  if (problemLines.length < bodyCount)
    for (const line of problemLines) line.text += annotations.addWarning(LOST_ROW_WARNING);
  return formatLines(lines);
}

/** Appends the rows of the next page. The rows at the break are one if either lacks a cell that all other rows have. */
function appendPageRows(cellRows: string[][], pageRows: string[][]): string[][] {
  const [first = [], ...laterRows] = String(pageRows[0]) === String(cellRows[0]) ? pageRows.slice(1) : pageRows;
  const [earlierRows, last = []] = [cellRows.slice(0, -1), cellRows.at(-1)];
  const otherRows = [...earlierRows.slice(1), ...laterRows];
  const isSplit = last.some((cell, column) => !(cell && first[column]) && otherRows.every((cells) => cells[column]));
  const breakRows = isSplit ? [last.map((cell, column) => `${cell} ${first[column] ?? ""}`.trim())] : [last, first];
  return [...earlierRows, ...breakRows, ...laterRows];
}

function groupRuledBlocks(rows: TextRow[], graphics: Graphic[]): RuledBlock[] {
  const verticalRules = listVerticalRules(graphics);
  const blocks: RuledBlock[] = [];
  for (const row of rows) {
    const edges = listCellEdges(row, verticalRules);
    const isEnclosed = row.spans.every(({ left }) => left >= (edges[0] ?? 0) && left < (edges.at(-1) ?? 0));
    if (isEnclosed && haveSameEdges(edges, blocks.at(-1)?.edges ?? [])) blocks.at(-1)?.rows.push(row);
    else blocks.push({ edges: isEnclosed ? edges : [], rows: [row] });
  }
  return blocks;
}

/** Replaces each such table among a page's `rows` by one row of text, and appends it to the earlier pages' `tables`. */
export function convertQuestionTables(
  rows: TextRow[],
  graphics: Graphic[],
  tables: QuestionTable[],
  annotations: Annotations,
): TextRow[] {
  const openTable = tables.at(-1);
  return groupRuledBlocks(rows, graphics).flatMap((block, index) => {
    const [firstRow] = block.rows;
    if (block.edges.length < 3 || !firstRow?.spans[0]) return block.rows;
    const cellRows = listCellRows(block, graphics);
    // A continued table follows at most a running header, and has no other header row.
    const restarts = isHeaderRow(cellRows[0]) && (index > 0 || String(cellRows[0]) !== String(openTable?.cellRows[0]));
    if (index < 2 && openTable && haveSameEdges(block.edges, openTable.edges) && !restarts) {
      const allRows = appendPageRows(openTable.cellRows, cellRows);
      const text = formatTable(allRows, annotations);
      if (text) {
        openTable.cellRows = allRows;
        openTable.span.text = text;
        return [];
      }
    }
    const text = formatTable(cellRows, annotations);
    if (!text) return block.rows;
    const span = { ...firstRow.spans[0], text, right: block.edges.at(-1) ?? 0, isBold: false, hasAnswerColor: false };
    tables.push({ edges: block.edges, cellRows, span });
    return { ...firstRow, spans: [span] };
  });
}
