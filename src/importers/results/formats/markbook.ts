// Any sheet with a row per student and a column per question, of marks or of answers.

import { removeAbsentRows } from "../absences.ts";
import { classifyRows, formatRowLocation, isNonQuestionHeading, listColumnValues, readGrid } from "../grid.ts";
import type { IdentityColumns } from "../students.ts";
import { findIdentityColumns, listIdentityColumns } from "../students.ts";
import type { QuestionResponse, ResultsFormat, ResultsTable, TableReading } from "../types.ts";
import { ReadingNotes } from "../types.ts";
import {
  hasQuestionNumber,
  isClassHeading,
  isDateHeading,
  isKeyLabel,
  isQuestionLabel,
  isQuestionText,
  normalizeHeading,
} from "../vocabulary.ts";
import { splitBlocks } from "./markbook-blocks.ts";
import { isQuestionHeading, listMarkbookQuestions } from "./markbook-columns.ts";
import {
  countQuestionHeadings,
  findHeaderIndex,
  hasIdentityHeading,
  isKeySheetName,
  isNumberingRow,
  labelMaxScoreRow,
  mergeHeaderRows,
  mergePartRow,
} from "./markbook-header.ts";

/** With no known heading, the students are in the first column if its values are distinct and are not marks. */
function guessIdentityColumns({ table, headerIndex, notes }: TableReading): IdentityColumns {
  const headings = table.rows[headerIndex] ?? [];
  const rows = table.rows.slice(headerIndex + 1);
  const column = Math.max(0, (rows.find((cells) => cells.some(Boolean)) ?? []).findIndex(Boolean));
  const values = rows.map((cells) => cells[column]).filter(Boolean);
  if (
    isQuestionHeading(headings[column] ?? "") ||
    isDateHeading(headings[column]) ||
    new Set(values).size < values.length * 0.8
  )
    return { names: [], ids: [] };
  notes.addWarning("No heading says which column names the students, so the first is used", headings[column]);
  return { names: [[column]], ids: [] };
}

/** True for a question bank, or a markbook turned on its side. */
function hasRowPerQuestion({ table, headerIndex }: TableReading): boolean {
  const rows = table.rows.slice(headerIndex + 1);
  return (table.rows[headerIndex] ?? []).some((heading, column) => {
    const values = rows.flatMap((cells) => cells[column] || []);
    const isWording = /^question\b/i.test(heading) && !hasQuestionNumber(heading) && values.some(isQuestionText);
    return isWording || (isQuestionLabel(heading) && values.filter(isQuestionHeading).length * 2 > values.length);
  });
}

/** Returns the key of each of `headings` from a sheet named Key, which has a row or a column for each question. */
function findSheetKeys({ tables, notes }: TableReading, headings: string[]): string[] | undefined {
  const keyTable = tables.find(({ name }) => isKeySheetName(name));
  if (!keyTable) return undefined;
  const { name, rows } = keyTable;
  const getNumber = (label = "") => (hasQuestionNumber(label) ? normalizeHeading(label).replace(/^\D+/, "") : label);
  const labelIndex = rows.findIndex((cells) => countQuestionHeadings(cells) >= 2 || isNumberingRow(cells));
  const keyColumn = Math.max(1, rows[0]?.findIndex(isKeyLabel) ?? 1);
  const entries =
    rows[labelIndex]?.map((label, column) => [label, rows[labelIndex + 1]?.[column]]) ??
    rows.map((cells) => [cells[0], cells[keyColumn]]);
  const keys = new Map(entries.map(([label, key]) => [getNumber(label), key]));
  notes.addWarning("The keys are taken from another sheet", name);
  return headings.map((heading) => (heading && keys.get(getNumber(heading))) || "");
}

function readBlock(block: TableReading): QuestionResponse[] {
  const input = { ...block, table: mergePartRow(block.table, block.headerIndex) };
  const knownColumns = findIdentityColumns(input.table.rows[input.headerIndex] ?? []);
  const classColumn = input.table.rows[input.headerIndex]?.findIndex(isClassHeading) ?? -1;
  const hasKnownColumns = listIdentityColumns(knownColumns).length > 0;
  // Among other sheets, one with a row per class summarizes them.
  if (!hasKnownColumns && classColumn === 0 && input.tables.length > 1) return [];
  const identityColumns = hasKnownColumns ? knownColumns : guessIdentityColumns(input);
  const reading = {
    ...input,
    table: labelMaxScoreRow(mergeHeaderRows(input, identityColumns), input, identityColumns),
  };
  const headings = reading.table.rows[reading.headerIndex] ?? [];
  if (hasRowPerQuestion(reading)) return [];
  const grid = classifyRows(reading, identityColumns);
  grid.keyCells ??= findSheetKeys(reading, headings);
  const dateColumn = headings.findIndex(isDateHeading);
  const usedColumns = [...listIdentityColumns(identityColumns), dateColumn];
  const candidateColumns = [...headings.keys()].filter((column) => !usedColumns.includes(column));
  const questions = listMarkbookQuestions(grid, headings, candidateColumns, reading.notes);
  if (questions.length === 0) return [];
  const scoreColumns = questions.flatMap(({ scoreColumn, answerColumn }) =>
    answerColumn === undefined ? (scoreColumn ?? []) : [],
  );
  const studentRows = removeAbsentRows(grid.studentRows, scoreColumns, reading.notes).map((row) =>
    knownColumns.ids.length > 0 ? row : { ...row, student: { ...row.student, id: row.cells[classColumn] ?? "" } },
  );
  return readGrid(reading, { ...grid, studentRows }, questions, dateColumn);
}

function readResponses(reading: TableReading): QuestionResponse[] {
  return splitBlocks(reading).flatMap((block, index) => {
    if (index === 0) return readBlock(block);
    const location = formatRowLocation(block.table, block.headerIndex + 1);
    reading.notes.addWarning("A further header row is read as the start of another test", location);
    return readBlock(block).map((response) => ({ ...response, problem: `Table ${index + 1}: ${response.problem}` }));
  });
}

/** True if `table` names its students and has other headings, with no values below them. */
export function isUnfilledMarkbook(table: ResultsTable): boolean {
  const headerIndex = findHeaderIndex(table);
  const headings = table.rows[headerIndex] ?? [];
  if (!hasIdentityHeading(headings)) return false;
  const grid = classifyRows(
    { table, headerIndex, tables: [], notes: new ReadingNotes() },
    findIdentityColumns(headings),
  );
  const columns = [...headings.keys()].filter((column) => headings[column] && !isNonQuestionHeading(headings[column]));
  return (
    grid.studentRows.length > 0 &&
    columns.length > 1 &&
    columns.every((column) => listColumnValues(grid, column).length === 0)
  );
}

export const MARKBOOK_FORMAT: ResultsFormat = { name: "markbook", findHeaderIndex, readResponses };
