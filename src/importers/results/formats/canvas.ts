// Canvas's Student Analysis report. Classic Quizzes heads each answer "501: Question", and the score beside it with the
// points possible. New Quizzes repeats ItemID, ItemType, the question, EarnedPoints and Status.
import type { QuestionColumns } from "../grid.ts";
import { classifyRows, isNonQuestionHeading, readGrid } from "../grid.ts";
import { parseDecimal } from "../scores.ts";
import { findIdentityColumns } from "../students.ts";
import type { QuestionResponse, ResultsFormat, TableReading } from "../types.ts";
import { createHeaderFinder } from "../types.ts";
import { isDateHeading, isFullNameHeading, isIdHeading, isTotalHeading } from "../vocabulary.ts";

const CLASSIC_QUESTION_HEADING = /^(\d+):\s*(.*)$/s;
/** A data frame renames repeated headings to "1.0.1" or "1.0...9". */
const POINTS_HEADING = /^(\d+(?:[.,]\d+)?)(?:\.+\d+|_\d+)?$/;
const NEW_QUIZ_HEADING = /^(item ?id|item ?type|status|no ?response)/i;
const isEarnedPointsHeading = (heading = "") => /^earned ?points[\d._]*$/i.test(heading);

function listQuestions(headings: string[]): QuestionColumns[] {
  return headings.flatMap((heading, answerColumn): QuestionColumns | [] => {
    const columns = { answerColumn, scoreColumn: answerColumn + 1 };
    const nextHeading = headings[answerColumn + 1] ?? "";
    if (isEarnedPointsHeading(nextHeading) && /^item ?type/i.test(headings[answerColumn - 1] ?? ""))
      return { problem: heading, question: heading, ...columns };
    const [, problem, question] = CLASSIC_QUESTION_HEADING.exec(heading) ?? [];
    const maxScore = parseDecimal(POINTS_HEADING.exec(nextHeading)?.[1] ?? nextHeading);
    return problem && maxScore !== undefined ? { problem, question, maxScore, ...columns } : [];
  });
}

/** The answer to a formula question follows the student's values of its variables, as in "x=>3,y=>4,12". */
function parseFormulaResponse(response: QuestionResponse): QuestionResponse {
  const [, assignments, answer] = /^((?:\w+=>[-\d.e]+,)+)((?:\\,|[^,>])*)$/.exec(response.answer ?? "") ?? [];
  if (!assignments) return response;
  const values = new Map(assignments.matchAll(/(\w+)=>([^,]+)/g).map(([, name, value]) => [name, value]));
  const question = response.question?.replace(/\[(\w+)\]/g, (variable, name) => values.get(name) ?? variable);
  return { ...response, question, answer: answer || undefined };
}

function readResponses(reading: TableReading): QuestionResponse[] {
  const { table, headerIndex, notes } = reading;
  const headings = table.rows[headerIndex] ?? [];
  const grid = classifyRows(reading, findIdentityColumns(headings));
  const allQuestions = listQuestions(headings);
  // An ungraded quiz has only answers.
  const isGraded = allQuestions.some(({ maxScore }) => maxScore !== 0);
  const questions = allQuestions.flatMap((columns) => {
    if (columns.maxScore !== 0) return columns;
    if (!isGraded) return { ...columns, scoreColumn: undefined };
    notes.addOmission("Questions that carry no points", columns.question || columns.problem);
    return [];
  });
  const readColumns = allQuestions.flatMap(({ answerColumn = 0 }) => [answerColumn, answerColumn + 1]);
  for (const [column, heading] of headings.entries()) {
    const isUnread = column > headings.findIndex((text) => /^attempt$/i.test(text)) && !readColumns.includes(column);
    if (isUnread && heading && !isNonQuestionHeading(heading) && !NEW_QUIZ_HEADING.test(heading))
      notes.addOmission("Columns that are not a question and its points", heading);
  }
  // Canvas escapes the commas within an answer, since a comma separates the ticked options.
  return readGrid(reading, grid, questions, headings.findIndex(isDateHeading))
    .map(parseFormulaResponse)
    .map((response) => ({
      ...response,
      answer: response.answer?.replaceAll("\\,", ","),
    }));
}

export const CANVAS_FORMAT: ResultsFormat = {
  name: "Canvas student analysis",
  findHeaderIndex: createHeaderFinder(
    (headings) =>
      listQuestions(headings).length > 0 &&
      headings.some(
        (heading) =>
          isFullNameHeading(heading) || isIdHeading(heading) || (isTotalHeading(heading) && /\p{L}/u.test(heading)),
      ),
  ),
  readResponses,
};
