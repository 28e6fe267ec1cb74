// Finds a markbook's header, and merges a header of several rows into one.
import { MAX_HEADER_SEARCH_ROWS } from "../../header.ts";
import { formatRowLocation } from "../grid.ts";
import { parseDecimal, parseMaxScore } from "../scores.ts";
import type { IdentityColumns } from "../students.ts";
import { findIdentityColumns, listIdentityColumns, readIdentity } from "../students.ts";
import type { ResultsTable, TableReading } from "../types.ts";
import { hasQuestionNumber, isKeyLabel, isQuestionLabel, isQuestionText } from "../vocabulary.ts";
import { isMarkColumn, isQuestionHeading } from "./markbook-columns.ts";

export const countQuestionHeadings = (cells: string[]) =>
  cells.filter((cell) => /\p{L}/u.test(cell) && isQuestionHeading(cell)).length;
export const hasIdentityHeading = (cells: string[]) => listIdentityColumns(findIdentityColumns(cells)).length > 0;
export const isKeySheetName = (name: string) => isKeyLabel(name) && !/^(answers|responses)$/i.test(name);
export const isNumberingRow = (cells: string[]) => /(^|,)1a?,(1b|2a?),(1c|2a|2b|3a?)(,|$)/.test(cells.join());

export function findHeaderIndex({ name, rows }: ResultsTable): number {
  if (isKeySheetName(name)) return -1;
  const leadingRows = rows.slice(0, MAX_HEADER_SEARCH_ROWS);
  // "Teacher, Name" in a title block also has an identity heading, so the widest such row is the header.
  const widths = leadingRows.map((cells) => (hasIdentityHeading(cells) ? cells.filter(Boolean).length : 0));
  const widestIndex = widths.indexOf(Math.max(1, ...widths));
  const questionIndex = leadingRows.findIndex((cells) => {
    const headingCount = cells.filter(Boolean).length;
    return (
      isNumberingRow(cells) || (countQuestionHeadings(cells) >= 2 && countQuestionHeadings(cells) * 2 >= headingCount)
    );
  });
  if (widestIndex >= 0) return widestIndex;
  if (questionIndex >= 0) return questionIndex;
  // With no known heading, the header is a row of text above rows of a name and marks.
  return leadingRows.findIndex(
    (cells, index) =>
      cells.length >= 3 &&
      !isMarkColumn(cells.slice(1)) &&
      cells.slice(1).every(Boolean) &&
      isMarkColumn(rows[index + 1]?.slice(1) ?? []),
  );
}

/**
 * Completes a header of several rows. A question's number may be in the row above or below the students' heading, as
 * where cells are merged.
 */
export function mergeHeaderRows({ table, headerIndex }: TableReading, identityColumns: IdentityColumns): ResultsTable {
  const headings = table.rows[headerIndex] ?? [];
  if (countQuestionHeadings(headings) >= 2 || isNumberingRow(headings)) return table;
  const numberIndex = [1, -1, -2, -3]
    .map((offset) => headerIndex + offset)
    .find((index) => {
      const cells = table.rows[index] ?? [];
      const { name, id } = readIdentity(identityColumns, cells);
      const isNumberRow =
        isNumberingRow(cells) || cells.filter((cell) => /^\p{L}/u.test(cell) && hasQuestionNumber(cell)).length >= 2;
      return isNumberRow && (index < headerIndex || !(name || id) || isQuestionLabel(name || id));
    });
  const numberCells = table.rows[numberIndex ?? -1];
  if (numberIndex === undefined || !numberCells) return table;
  const mergedHeadings = Array.from({ length: Math.max(headings.length, numberCells.length) }, (_, column) => {
    const [number = "", heading = ""] = [numberCells[column], headings[column]];
    if (!hasQuestionNumber(number)) return heading || number;
    const label = /^\d/.test(number) ? `Q${number}` : number;
    // A number in the students' heading row is the question's maximum.
    if (parseDecimal(heading) !== undefined) return `${label} (${heading})`;
    return numberIndex < headerIndex || isQuestionText(heading) ? `${label} ${heading}`.trim() : label;
  });
  return { ...table, rows: table.rows.with(headerIndex, mergedHeadings).with(numberIndex, []) };
}

const PART_LABEL = /^\(?([a-h]|[ivx]{1,4})\)?$/i;

/** Joins a row of parts, such as "a, b", to the question numbers whose merged cells span them in the header row. */
export function mergePartRow(table: ResultsTable, headerIndex: number): ResultsTable {
  const [headings = [], partCells = []] = table.rows.slice(headerIndex, headerIndex + 2);
  const isPartRow = partCells.every((cell) => !cell || PART_LABEL.test(cell));
  if (!isPartRow || !partCells.some((cell, column) => cell && !headings[column])) return table;
  const mergedHeadings = Array.from({ length: Math.max(headings.length, partCells.length) }, (_, column) => {
    const part = PART_LABEL.exec(partCells[column] ?? "")?.[1];
    return part ? `${headings.slice(0, column + 1).findLast(Boolean) ?? ""}${part}` : (headings[column] ?? "");
  });
  return { ...table, rows: table.rows.with(headerIndex, mergedHeadings).with(headerIndex + 1, []) };
}

/** Labels the row beside the header as the maxima, if it names no student or is labelled Total, and no mark exceeds it. */
export function labelMaxScoreRow(
  table: ResultsTable,
  { headerIndex, notes }: TableReading,
  identityColumns: IdentityColumns,
): ResultsTable {
  const [labelColumn] = listIdentityColumns(identityColumns);
  const isTotalRow = (cells: string[]) => /^(?:question )?total$/i.test(cells.find(Boolean) ?? "");
  const isStudentRow = (cells: string[]) => Object.values(readIdentity(identityColumns, cells)).some(Boolean);
  const studentRows = table.rows.slice(headerIndex + 1).filter((cells) => isStudentRow(cells) && !isTotalRow(cells));
  const isMaximum = (cell: string, column: number) =>
    !cell || studentRows.every((cells) => (parseDecimal(cells[column]) ?? 0) <= (parseMaxScore(cell) ?? -1));
  const isColumnSum = (cell: string, column: number) =>
    !cell || studentRows.reduce((sum, cells) => sum + (parseDecimal(cells[column]) ?? 0), 0) === parseDecimal(cell);
  const index = [headerIndex + 1, headerIndex - 1].find((candidate) => {
    const cells = table.rows[candidate] ?? [];
    const values = isTotalRow(cells) ? cells.with(cells.findIndex(Boolean), "") : cells;
    const holdsSums = isTotalRow(cells) && values.every(isColumnSum);
    return !isStudentRow(values) && !holdsSums && values.filter(Boolean).length >= 2 && values.every(isMaximum);
  });
  if (index === undefined || labelColumn === undefined) return table;
  notes.addWarning(
    `${isTotalRow(table.rows[index] ?? []) ? "A Total" : "An unlabelled"} row beside the header is read as each question's maximum`,
    formatRowLocation(table, index + 1),
  );
  return {
    ...table,
    rows: table.rows.with(index, Object.assign([...(table.rows[index] ?? [])], { [labelColumn]: "Out of" })),
  };
}
