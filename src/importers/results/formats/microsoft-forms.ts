// Microsoft Forms. The columns are ID, start time, completion time, email and name, in any language. A quiz adds
// "Points - Question" and "Feedback - Question" for each question.

import type { QuestionColumns } from "../grid.ts";
import { classifyRows, describeFormQuestion, isNonQuestionHeading, listColumnValues, readGrid } from "../grid.ts";
import { parseDecimal } from "../scores.ts";
import { findIdentityColumns, listIdentityColumns } from "../students.ts";
import type { QuestionResponse, ResultsFormat, TableReading } from "../types.ts";
import { createHeaderFinder } from "../types.ts";
import { isDateHeading, isEmailHeading, isFullNameHeading, isTotalHeading } from "../vocabulary.ts";

const FIXED_COLUMN_COUNT = 5;
const DERIVED_HEADING = /^(?:[\p{L} ]{2,20}?\s*[-–—:]\s+|(?:points|feedback)\s+)(.+)$/isu;
const collapseHeading = (heading: string) => heading.replace(/\s+/g, " ").toLowerCase();

/** Maps each question's column to its points and feedback columns. */
function mapDerivedColumns(headings: string[]): Map<number, number[]> {
  const columnsByHeading = Map.groupBy(headings.keys(), (column) => collapseHeading(headings[column] ?? ""));
  const derivedColumns = new Map<number, number[]>();
  // Excel shortens a long heading, and numbers a repeated one, so the two texts may differ.
  const findAdjacentQuestion = (heading: string, column: number) =>
    /^points - /i.test(heading) ? column - 1 : /^feedback - /i.test(heading) ? column - 2 : undefined;
  headings.forEach((heading, column) => {
    const candidates = columnsByHeading.get(collapseHeading(DERIVED_HEADING.exec(heading)?.[1] ?? "\0"));
    const questionColumn =
      candidates?.findLast((candidate) => candidate < column) ??
      candidates?.[0] ??
      findAdjacentQuestion(heading, column);
    if (questionColumn !== undefined) derivedColumns.getOrInsert(questionColumn, []).push(column);
  });
  return derivedColumns;
}

const getIdColumn = (headings: string[]) => headings.findIndex(Boolean);

function isHeader(headings: string[]): boolean {
  const [id, start = "", , email] = headings.slice(getIdColumn(headings));
  return (
    headings.some((heading) => /^points - /i.test(heading)) ||
    (/^id$/i.test(id ?? "") &&
      (/^start time$/i.test(start) ||
        (isEmailHeading(email) && !isNonQuestionHeading(start)) ||
        mapDerivedColumns(headings).size > 0))
  );
}

function readResponses(reading: TableReading): QuestionResponse[] {
  const { table, headerIndex, notes } = reading;
  const headings = table.rows[headerIndex] ?? [];
  const idColumn = getIdColumn(headings);
  const hasFixedColumns = /^id$/i.test(headings[idColumn] ?? "") && !isFullNameHeading(headings[idColumn + 1]);
  const identityColumns = findIdentityColumns(headings);
  if (hasFixedColumns) {
    if (!isTotalHeading(headings[idColumn + 4])) identityColumns.names.unshift([idColumn + 4]);
    // ID numbers the responses, not the students.
    identityColumns.ids = [idColumn + 3, ...identityColumns.ids.filter((column) => column !== idColumn)];
  }
  const grid = classifyRows(reading, identityColumns);
  const derivedColumns = mapDerivedColumns(headings);
  const isScoreColumn = (column: number) => {
    const values = listColumnValues(grid, column);
    return values.length > 0 && values.every((value) => parseDecimal(value) !== undefined);
  };
  const allDerivedColumns = [...derivedColumns.values()].flat();
  const isScored = allDerivedColumns.some(isScoreColumn);

  const questions = headings.flatMap((heading, answerColumn): QuestionColumns | [] => {
    const isFixedColumn = hasFixedColumns && answerColumn < idColumn + FIXED_COLUMN_COUNT;
    if (!heading || isFixedColumn || allDerivedColumns.includes(answerColumn)) return [];
    const scoreColumn = derivedColumns.get(answerColumn)?.find(isScoreColumn);
    const isIdentity = listIdentityColumns(identityColumns).includes(answerColumn);
    if (isIdentity || (scoreColumn === undefined && isNonQuestionHeading(heading))) return [];
    // A question that carries no points also has 0 for everyone.
    if (scoreColumn !== undefined && !listColumnValues(grid, scoreColumn).some(parseDecimal)) {
      if (isNonQuestionHeading(heading)) return [];
      const fields = describeFormQuestion(heading);
      if (fields.question) {
        notes.addWarning("Nobody has a point, so the question may carry none, and its points are not used", heading);
        return { ...fields, answerColumn };
      }
    }
    if (scoreColumn !== undefined || !isScored) return { ...describeFormQuestion(heading), answerColumn, scoreColumn };
    if (listColumnValues(grid, answerColumn).length > 0) notes.addOmission("Questions that carry no points", heading);
    return [];
  });
  const dateColumn = hasFixedColumns ? idColumn + 2 : headings.findIndex(isDateHeading);
  // Each ticked option ends with a semicolon.
  return readGrid(reading, grid, questions, dateColumn).map((response) => ({
    ...response,
    answer: response.answer?.replace(/;$/, ""),
  }));
}

export const MICROSOFT_FORMS_FORMAT: ResultsFormat = {
  name: "Microsoft Forms export",
  findHeaderIndex: createHeaderFinder(isHeader),
  readResponses,
};
