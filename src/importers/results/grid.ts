// Reads a table with a row per student and columns per question. Each format supplies the layout.

import { createHash } from "node:crypto";
import { isNoResponse, parseMaxScore, parseScore } from "./scores.ts";
import { isStatisticName, isStudentSeries, STATISTIC_NAME_WARNING } from "./statistic-names.ts";
import type { IdentityColumns } from "./students.ts";
import { listIdentityColumns, readIdentity } from "./students.ts";
import type { QuestionResponse, ResultsTable, StudentIdentity, TableReading } from "./types.ts";
import {
  hasQuestionNumber,
  isDateHeading,
  isEmailHeading,
  isFirstNameHeading,
  isFullNameHeading,
  isGroupLabel,
  isIdHeading,
  isKeyLabel,
  isMaxScoreLabel,
  isMetadataHeading,
  isQuestionLabel,
  isQuestionText,
  isSummaryLabel,
  isSurnameHeading,
  isTopicLabel,
  isTotalHeading,
  isUnitsLabel,
  stripQuestionNumber,
} from "./vocabulary.ts";

/** The columns of one question, and what the header says of it. */
export interface QuestionColumns extends Pick<QuestionResponse, "problem" | "question" | "key" | "topic" | "maxScore"> {
  answerColumn?: number;
  scoreColumn?: number;
  /** For a question or key that differs between students. */
  questionColumn?: number;
  keyColumn?: number;
}

export interface GridRow {
  rowNumber: number;
  cells: string[];
  student: StudentIdentity;
}

export interface Grid {
  studentRows: GridRow[];
  keyCells?: string[];
  maxScoreCells?: string[];
  topicCells?: string[];
  questionCells?: string[];
}

const LABELLED_ROWS = [
  ["maxScoreCells", isMaxScoreLabel],
  ["keyCells", isKeyLabel],
  ["topicCells", isTopicLabel],
  ["questionCells", isQuestionLabel],
] as const;

const findRowProperty = (label?: string) => LABELLED_ROWS.find(([, matches]) => matches(label))?.[0];
const isSummaryRowLabel = (label?: string) => isSummaryLabel(label) || isGroupLabel(label) || isUnitsLabel(label);

export const formatRowLocation = ({ name }: ResultsTable, rowNumber: number): string =>
  `${name ? `${name}, ` : ""}row ${rowNumber}`;

/** Separates the students' rows from key, maximum, topic, units and summary rows. Those may also precede the header. */
export function classifyRows({ table, headerIndex, notes }: TableReading, identityColumns: IdentityColumns): Grid {
  const grid: Grid = { studentRows: [] };
  const headings = table.rows[headerIndex] ?? [];
  const rows = table.rows.map((cells, index) => ({
    rowNumber: index + 1,
    cells,
    student: readIdentity(identityColumns, cells),
  }));
  const isAnonymous = rows.slice(headerIndex + 1).every(({ student }) => !student.name && !student.id);
  const anonymousTag = isAnonymous && createHash("sha256").update(headings.join()).digest("hex").slice(0, 6);
  if (isAnonymous) notes.addWarning("No column names the students, so each row counts as one anonymous student");

  const identityIndexes = listIdentityColumns(identityColumns);
  const series = (rows.some(({ student }) => isStatisticName(student.name)) ? rows : []).map(
    ({ rowNumber, cells, student }) => {
      const label = student.name || student.id;
      return {
        label,
        values: cells.map((cell, column) => (identityIndexes.includes(column) ? "" : cell)),
        isStudent: rowNumber > headerIndex + 1 && label !== "" && !isSummaryRowLabel(label) && !findRowProperty(label),
      };
    },
  );

  let hasProvisionalMaxima = false;
  for (const row of rows) {
    const { rowNumber, cells, student } = row;
    if (rowNumber === headerIndex + 1 || cells.every((cell, column) => !cell || cell === headings[column])) continue;
    const isBelowHeader = rowNumber > headerIndex;
    // A student may be called Max or Key, so a label in one part of a name counts only if the other part is blank.
    const label = student.name || student.id || cells.find(Boolean);
    const property = findRowProperty(label);
    const location = `${formatRowLocation(table, rowNumber)}${label ? ` (${label})` : ""}`;
    // Below the students, "Max" may be their highest mark, so another row of maxima replaces it.
    const isVacant = property && (!grid[property] || (property === "maxScoreCells" && hasProvisionalMaxima));
    // With the maxima already given, "Max" is a statistic only beside other statistics.
    const isSurplusMax =
      /^max$/i.test(student.name) &&
      !isVacant &&
      series[rowNumber - 2]?.isStudent &&
      !isSummaryRowLabel(series[rowNumber]?.label);
    const mayBeStudent = isBelowHeader && isStatisticName(student.name);
    if (mayBeStudent && (student.id || isSurplusMax || isStudentSeries(series, rowNumber - 1))) {
      grid.studentRows.push(row);
      if (!student.id) notes.addWarning(STATISTIC_NAME_WARNING, student.name);
    } else if (isVacant && cells.filter(Boolean).length > 1) {
      grid[property] = cells;
      if (property === "maxScoreCells") hasProvisionalMaxima = grid.studentRows.length > 0 && /^max/i.test(label ?? "");
    } else if (!isBelowHeader) continue;
    else if (property || isSummaryRowLabel(label)) notes.addOmission("Rows of totals, averages or units", location);
    else if (anonymousTag) {
      const name = `Anonymous ${grid.studentRows.length + 1} (${anonymousTag})`;
      grid.studentRows.push({ ...row, student: { name, id: "" } });
    } else if (student.name || student.id) grid.studentRows.push(row);
    else notes.addOmission("Rows that name no student", formatRowLocation(table, rowNumber));
    if (property && grid[property] === cells && /^max$/i.test(label ?? ""))
      notes.addWarning(
        "A row labelled Max is read as each question's maximum, not as a student",
        formatRowLocation(table, rowNumber),
      );
  }
  if (grid.keyCells)
    notes.addOmission(
      "The row of keys is not a student",
      formatRowLocation(table, table.rows.indexOf(grid.keyCells) + 1),
    );
  return grid;
}

/** Returns one response for each student and question that has an answer or a mark. */
export function readGrid(
  { table, notes }: TableReading,
  grid: Grid,
  questions: QuestionColumns[],
  dateColumn: number,
): QuestionResponse[] {
  const problemCounts = new Map<string, number>();
  const distinctQuestions = questions.map((question) => {
    const count = (problemCounts.get(question.problem) ?? 0) + 1;
    problemCounts.set(question.problem, count);
    return count > 1 ? { ...question, problem: `${question.problem} (${count})` } : question;
  });
  for (const [name, { length }] of Map.groupBy(grid.studentRows, ({ student }) =>
    `${student.name} ${student.id}`.trim(),
  )) {
    if (length > 1) notes.addWarning("A student with several rows has an attempt in each", name);
  }
  return grid.studentRows.flatMap(({ rowNumber, cells, student }) => {
    const location = formatRowLocation(table, rowNumber);
    const responses = distinctQuestions.flatMap(
      ({ answerColumn = -1, scoreColumn = -1, questionColumn = -1, keyColumn = -1, ...fields }) => {
        const [answer, scoreText] = [cells[answerColumn], cells[scoreColumn]];
        const score = parseScore(scoreText);
        if (!score && !isNoResponse(scoreText))
          notes.addOmission("Cells that are not marks", `${location} (${scoreText})`);
        if (!score && isNoResponse(answer)) return [];
        return {
          ...fields,
          ...score,
          rowNumber,
          student,
          question: cells[questionColumn] || fields.question,
          key: cells[keyColumn] || fields.key || grid.keyCells?.[answerColumn],
          answer: isNoResponse(answer) ? undefined : answer,
          maxScore: score?.maxScore ?? parseMaxScore(grid.maxScoreCells?.[scoreColumn]) ?? fields.maxScore,
          date: cells[dateColumn],
        };
      },
    );
    if (responses.length === 0) notes.addOmission("Students with no answers or marks", student.name || student.id);
    else if (responses.length < questions.length) notes.addOmission("Questions with no answer or mark, in", location);
    return responses;
  });
}

/** Returns the cells of `column` that hold a response. */
export const listColumnValues = ({ studentRows }: Grid, column: number): string[] =>
  studentRows.map(({ cells }) => cells[column] ?? "").filter((cell) => !isNoResponse(cell));

/** Matches the range in "Total Score (0 - 10)", which is no subtraction. */
const SCORE_RANGE = /\(0 ?[-–] ?\d+\)$/;

/** True if `heading` is about the student, the sitting or a total. */
export const isNonQuestionHeading = (heading: string): boolean =>
  [
    isFullNameHeading,
    isFirstNameHeading,
    isSurnameHeading,
    isEmailHeading,
    isIdHeading,
    isDateHeading,
    isMetadataHeading,
  ].some((matches) => matches(heading)) ||
  (isTotalHeading(heading) && !hasQuestionNumber(heading) && !isQuestionText(heading.replace(SCORE_RANGE, "")));

/** Describes the question that a form's column `heading` asks. */
export function describeFormQuestion(heading: string): Pick<QuestionColumns, "problem" | "question"> {
  return { problem: heading, question: stripQuestionNumber(heading) || undefined };
}
