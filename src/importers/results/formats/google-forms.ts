// Google Forms. The CSV download of a quiz follows each question with "Question [Score]" and "Question [Feedback]". The
// linked spreadsheet has only the answers and a total.

import type { Grid, GridRow, QuestionColumns } from "../grid.ts";
import { classifyRows, describeFormQuestion, isNonQuestionHeading, listColumnValues, readGrid } from "../grid.ts";
import { isNoResponse, parseScore } from "../scores.ts";
import { findIdentityColumns } from "../students.ts";
import type { QuestionResponse, ResultsFormat, TableReading } from "../types.ts";
import { createHeaderFinder } from "../types.ts";
import { isDateHeading, isTotalHeading, stripQuestionNumber } from "../vocabulary.ts";

const isTimestampHeading = (heading = "") =>
  isDateHeading(heading) && !/^(\w+ )?(date|datum|data|fecha|at)$/i.test(heading);

/** Returns, for each of `headings`, the column of its "Question [Score]" in any language, or undefined. */
function listScoreColumns(headings: string[]): (number | undefined)[] {
  const firstColumnByHeading = new Map(headings.map((heading, column) => [heading, column] as const).reverse());
  return headings.map((heading, column) => {
    const prefix = `${heading} [`;
    const scoreHeading = `${prefix}Score]`;
    if (headings[column + 1] === scoreHeading) return column + 1;
    const hasScoreAndFeedback = [1, 2].every((offset) => headings[column + offset]?.startsWith(prefix));
    // A teacher may have moved the columns.
    return firstColumnByHeading.get(scoreHeading) ?? (hasScoreAndFeedback ? column + 1 : undefined);
  });
}

/** The timestamp is the first column, in any language, unless a teacher has moved or deleted it. */
function findTimestampColumn(headings: string[]): number {
  const column = headings.findIndex(isTimestampHeading);
  return column < 0 && !isNonQuestionHeading(headings[0] ?? "") && !listScoreColumns(headings)[0] ? 0 : column;
}

const isTotalValue = (value: string) => /^[\d.,]+ \/ \d+$/.test(value);

const hasScoreColumns = (headings: string[]) => listScoreColumns(headings).some((column) => column !== undefined);

function isHeader(cells: string[]): boolean {
  const headings = cells.filter(Boolean);
  const isWording = (heading: string) => !isNonQuestionHeading(heading) && stripQuestionNumber(heading).includes(" ");
  const hasFormColumns = headings.some(isWording) || headings.slice(1, 3).some(isTotalHeading);
  return hasScoreColumns(cells) || (isTimestampHeading(headings[0]) && hasFormColumns);
}

/** In any language, a quiz's response starts with its time and its total, such as "3 / 5". */
const isQuizResponse = ([timestamp = "", ...cells]: string[] = []) =>
  /^\d{1,4}[-/.]\d\d?[-/.]\d{1,4} \d\d?[:.]\d\d/.test(timestamp) && cells.slice(0, 2).some(isTotalValue);

/**
 * Takes the keys from a response with full marks, if the questions have equal points and those keys reproduce every
 * student's total.
 */
function inferKeys(grid: Grid, questions: QuestionColumns[], totalColumn: number): string[] | undefined {
  const getTotal = (cells: string[]) => parseScore(cells[totalColumn]);
  const maxScore = getTotal(grid.studentRows[0]?.cells ?? [])?.maxScore ?? questions.length;
  const keyCells = grid.studentRows.find(({ cells }) => getTotal(cells)?.score === maxScore)?.cells;
  const countMatches = (cells: string[]) =>
    questions.filter(({ answerColumn = -1 }) => cells[answerColumn] === keyCells?.[answerColumn]).length;
  const reproducesTotal = ({ cells }: GridRow) =>
    countMatches(cells) * maxScore === (getTotal(cells)?.score ?? -1) * questions.length;
  const hasEveryKey = questions.every(({ answerColumn = -1 }) => !isNoResponse(keyCells?.[answerColumn]));
  return hasEveryKey && grid.studentRows.every(reproducesTotal) ? keyCells : undefined;
}

function readResponses(reading: TableReading): QuestionResponse[] {
  const { table, headerIndex, notes } = reading;
  const headings = table.rows[headerIndex] ?? [];
  const grid = classifyRows(reading, findIdentityColumns(headings));
  const dateColumn = findTimestampColumn(headings);
  const scoreColumns = listScoreColumns(headings);
  const isScored = hasScoreColumns(headings);
  const totalColumn = headings.findIndex((heading, column) => {
    if (column > dateColumn + 2) return false;
    const values = listColumnValues(grid, column);
    return isTotalHeading(heading) || (values.length > 0 && values.every(isTotalValue));
  });

  const questions = headings.flatMap((heading, answerColumn): QuestionColumns | [] => {
    if (!heading || answerColumn === dateColumn || answerColumn === totalColumn) return [];
    const scoreColumn = scoreColumns[answerColumn];
    if (scoreColumn !== undefined) {
      if (listColumnValues(grid, scoreColumn).some((value) => !/\/ ?0$/.test(value)))
        return { ...describeFormQuestion(heading), answerColumn, scoreColumn };
      if (!isNonQuestionHeading(heading)) notes.addOmission("Questions that carry no points", heading);
    }
    const values = listColumnValues(grid, answerColumn);
    const holdsAddresses = values.length > 0 && values.every((value) => /^[^\s@]+@[^\s@]+$/.test(value));
    if (isScored || isNonQuestionHeading(heading) || holdsAddresses) return [];
    return { ...describeFormQuestion(heading), answerColumn };
  });

  const keyCells = isScored || grid.keyCells ? undefined : inferKeys(grid, questions, totalColumn);
  if (keyCells)
    notes.addWarning("The keys are taken from a response with full marks, and reproduce every student's total");
  return readGrid(reading, { keyCells, ...grid }, questions, dateColumn);
}

export const GOOGLE_FORMS_FORMAT: ResultsFormat = {
  name: "Google Forms export",
  findHeaderIndex: (table) =>
    isQuizResponse(table.rows[1]) && !isQuizResponse(table.rows[0]) ? 0 : createHeaderFinder(isHeader)(table),
  readResponses,
};
