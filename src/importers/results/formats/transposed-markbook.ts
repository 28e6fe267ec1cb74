// A row per question and a column per student: a markbook on its side, or the overview of a Quizizz report.
import { MAX_HEADER_SEARCH_ROWS } from "../../header.ts";
import { isNonQuestionHeading } from "../grid.ts";
import { isNoResponse, parseMaxScore, parseScore } from "../scores.ts";
import { isStatisticName, isStudentSeries, STATISTIC_NAME_WARNING } from "../statistic-names.ts";
import { findIdentityColumns, listIdentityColumns } from "../students.ts";
import type { QuestionResponse, ResultsFormat, ResultsTable, TableReading } from "../types.ts";
import {
  isKeyLabel,
  isMaxScoreLabel,
  isQuestionLabel,
  isQuestionText,
  isSummaryLabel,
  isTopicLabel,
} from "../vocabulary.ts";
import { isMarkColumn, isQuestionHeading } from "./markbook-columns.ts";

/** The headings of a question bank or of an item analysis. */
const QUESTION_PROPERTY_HEADING =
  /^(?:[a-h]|ao|paper|calc(?:ulator)?|spec ref)$|option|choice|answer|question|correct|attempt|graded|time|type/i;
const DURATION = /\b\d\d:\d\d$|^\d+ ?s(?:ecs?)?$/;
const MIN_STUDENT_COUNT = 2;
const MAX_PLAUSIBLE_MARK = 20;

const isQuizizzHeader = (headings: string[]) => headings.some((heading) => /^question accuracy$/i.test(heading));

const LABEL_MATCHERS = [
  isNonQuestionHeading,
  isQuestionLabel,
  isMaxScoreLabel,
  isKeyLabel,
  isTopicLabel,
  isSummaryLabel,
];

function listStudentColumns(rows: string[][], headerIndex: number): number[] {
  const headings = rows[headerIndex] ?? [];
  const labelColumn = headings.findIndex(isQuestionLabel);
  const questionRows = rows
    .slice(headerIndex + 1)
    .filter((cells) => cells[labelColumn] && !isSummaryLabel(cells[labelColumn]));
  const series = headings.map((label, column) => ({
    label,
    values: questionRows.map((cells) => cells[column] ?? ""),
    isStudent:
      label !== "" &&
      column > labelColumn &&
      !QUESTION_PROPERTY_HEADING.test(label) &&
      !LABEL_MATCHERS.some((matches) => matches(label)),
  }));
  return series.flatMap(({ label, isStudent }, column) =>
    isStudent || (isStatisticName(label) && isStudentSeries(series, column)) ? column : [],
  );
}

function findHeaderIndex({ rows }: ResultsTable): number {
  const headerIndex = rows.slice(0, MAX_HEADER_SEARCH_ROWS).findIndex((cells) => cells.some(isQuestionLabel));
  const headings = rows[headerIndex] ?? [];
  if (isQuizizzHeader(headings)) return headerIndex;
  const questionRows = rows
    .slice(headerIndex + 1)
    .filter((cells) => isQuestionHeading(cells[headings.findIndex(isQuestionLabel)] ?? ""));
  const holdsMarks = (column: number) => {
    const values = questionRows.map((cells) => cells[column] ?? "").filter((cell) => !isNoResponse(cell));
    return isMarkColumn(values) && values.every((value) => !((parseScore(value)?.score ?? 0) > MAX_PLAUSIBLE_MARK));
  };
  const studentColumns = listStudentColumns(rows, headerIndex);
  const isTransposed =
    listIdentityColumns(findIdentityColumns(headings)).length === 0 &&
    !headings.some(isKeyLabel) &&
    studentColumns.filter(holdsMarks).length >= Math.max(MIN_STUDENT_COUNT, studentColumns.length / 2);
  return isTransposed ? headerIndex : -1;
}

function readResponses({ table, headerIndex, notes }: TableReading): QuestionResponse[] {
  const headings = table.rows[headerIndex] ?? [];
  const studentColumns = listStudentColumns(table.rows, headerIndex);
  const [labelColumn = -1, maxColumn, topicColumn] = [isQuestionLabel, isMaxScoreLabel, isTopicLabel].map((matches) =>
    headings.findIndex((heading, column) => matches(heading) && !studentColumns.includes(column)),
  );
  const holdsAnswers = isQuizizzHeader(headings);
  const studentCells = table.rows
    .slice(headerIndex + 1)
    .flatMap((cells) => (cells[labelColumn] ? studentColumns.map((column) => cells[column]) : []));
  // Quizizz's sheet of response times has the same headings as its sheet of answers.
  if (studentCells.every((cell) => isNoResponse(cell) || DURATION.test(cell ?? ""))) return [];
  if (!holdsAnswers) notes.addWarning("Each row is read as a question, and each column of marks as a student");
  for (const name of studentColumns.map((column) => headings[column]).filter(isStatisticName))
    notes.addWarning(STATISTIC_NAME_WARNING, name);
  return table.rows.flatMap((cells, index) => {
    const problem = cells[labelColumn];
    if (index <= headerIndex || !problem) return [];
    if (isSummaryLabel(problem) || (!holdsAnswers && isNonQuestionHeading(problem))) {
      notes.addOmission("Rows of totals, averages or units", problem);
      return [];
    }
    return studentColumns.flatMap((column) => {
      const cell = cells[column];
      const outcome = holdsAnswers ? { answer: cell } : parseScore(cell);
      if (isNoResponse(cell)) return [];
      if (!outcome) notes.addOmission("Cells that are not marks", `${headings[column]} (${cell})`);
      return {
        rowNumber: index + 1,
        // Quizizz follows a player's name with the account's, which is often the same.
        student: { name: headings[column]?.replace(/^(.+) \(\1\)$/, "$1") ?? "", id: "" },
        problem,
        question: holdsAnswers || isQuestionText(problem) ? problem : undefined,
        topic: cells[topicColumn ?? -1],
        ...outcome,
        maxScore: parseScore(cell)?.maxScore ?? parseMaxScore(cells[maxColumn ?? -1]),
      };
    });
  });
}

export const TRANSPOSED_MARKBOOK_FORMAT: ResultsFormat = {
  name: "markbook with a column per student",
  findHeaderIndex,
  readResponses,
};
