// Tables in documents: those that lay out problems, those of questions and answers, and those that hold data.

import { isBareExpression, isLikelyTitle, isQuestion } from "../outline/classify-line.ts";
import type { DocumentLine } from "../outline/lines.ts";
import { startsWithMarker } from "../outline/markers.ts";
import { convertQuestionTable, LABEL_CELL } from "./question-table.ts";

type Cell = DocumentLine[];

const MARKS_CELL = /^(?:\[\d{1,2}\]|\(\d{1,2}\)|\/ ?\d{1,2})$/;

const joinCell = (cell: Cell) =>
  cell
    .map(({ text }) => text)
    .join(" ")
    .replace(/\s+/g, " ")
    .trim();

const hasMarker = (cell: Cell) =>
  cell.some(({ marker, text }) => (marker && marker.kind !== "bullet") || startsWithMarker(text.trim()));

/** Removes the mark allocation that ends a `row` whose preceding cell is not a list item of the same form. */
const removeMarks = (row: Cell[]) =>
  row.length > 1 && MARKS_CELL.test(joinCell(row.at(-1) ?? [])) && !MARKS_CELL.test(joinCell(row.at(-2) ?? []))
    ? row.slice(0, -1)
    : row;

/** Lists the cells of a layout table in reading order, which is by column under a row of titles or of labels. */
function orderCells(rows: Cell[][]): Cell[] {
  const [header = [], ...body] = rows;
  const isTitle = (cell: Cell) => !hasMarker(cell) && isLikelyTitle(joinCell(cell)) && !joinCell(cell).includes(":");
  const hasListColumns = body.length > 0 && body.flat().every((cell) => hasMarker(cell) || !joinCell(cell));
  if (header.length > 1 && header.every(isTitle) && hasListColumns && body.every((row) => row.length === header.length))
    return header.flatMap((title, column): Cell[] => [
      [{ text: joinCell(title), role: "heading" }],
      ...body.map((row) => row[column] ?? []),
    ]);
  const startsColumns = (row: Cell[] = [], nextRow: Cell[] = []) =>
    row.length > 1 && row.length === nextRow.length && row.every(hasMarker) && !nextRow.some(hasMarker);
  return rows.flatMap((row, index) => {
    if (startsColumns(rows[index - 1], row)) return [];
    const nextRow = rows[index + 1];
    return startsColumns(row, nextRow) ? row.flatMap((cell, column) => [cell, nextRow?.[column] ?? []]) : row;
  });
}

/** Converts `sourceRows` of cells, each a list of paragraphs, to lines. */
export function convertTable(sourceRows: Cell[][]): DocumentLine[] {
  const questionLines = convertQuestionTable(sourceRows.map((row) => row.map(joinCell)));
  if (questionLines) return questionLines;
  const rows = sourceRows.map(removeMarks);
  const texts = rows.map((row) => row.map(joinCell));
  const isBareLabel = (row: string[], column: number) =>
    LABEL_CELL.test(row[column] ?? "") && (isQuestion(row[column + 1] ?? "") || /^\(?a\)$/.test(row[column + 1] ?? ""));
  // Under a header, short expressions beside numbers are data, as in a table of values.
  const hasHeader = !/^(?:Q ?)?\(?(?:\d+|a)[.)]?$/i.test(texts[0]?.[0] ?? "");
  const isTaskRow = (row: string[]) =>
    isBareLabel(row, 0) && (!hasHeader || !isBareExpression(row[1] ?? "") || /=$/.test(row[1] ?? ""));
  const hasBareLabels = texts.filter(isTaskRow).length > rows.length / 2;
  const filledCells = texts.flat().filter(Boolean);
  const hasProblemCells =
    filledCells.filter((text) => isQuestion(text) && /\?|=\s*_*$|___|[a-z]{3} .*\d/.test(text)).length >
    filledCells.length / 2;
  const hasExpressionCells =
    filledCells.length > 2 &&
    filledCells.every((text) => isBareExpression(text) && isQuestion(text) && !/^\d+\/\d+$/.test(text));
  if (hasBareLabels || rows.flat().some(hasMarker)) {
    const labelCell = (cell: Cell, column: number, row: string[]): Cell =>
      hasBareLabels && /^\w+$/.test(row[column] ?? "") && (column === 0 || isBareLabel(row, column))
        ? [{ text: `${row[column]})` }]
        : cell;
    return orderCells(
      rows.map((row, index) => row.map((cell, column) => labelCell(cell, column, texts[index] ?? []))),
    ).flat();
  }
  if (hasProblemCells || hasExpressionCells || sourceRows.every((row) => row.length === 1))
    return rows.flat().flatMap((cell) => [...cell, { text: "" }]);
  return sourceRows
    .map((row) => row.map(joinCell))
    .filter((row) => row.some(Boolean))
    .map((row) => ({ text: row.join(" | "), role: "table-row" }));
}
