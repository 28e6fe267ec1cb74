// Decides which columns of a markbook are questions, and whether each holds marks or answers.

import type { Grid, QuestionColumns } from "../grid.ts";
import { isNonQuestionHeading, listColumnValues } from "../grid.ts";
import { parseDecimal, parseMaxScore, parseScore } from "../scores.ts";
import type { ReadingNotes } from "../types.ts";
import { hasQuestionNumber, isQuestionText, normalizeHeading, stripQuestionNumber } from "../vocabulary.ts";

/** The share of a column's cells that must be marks for it to be a column of marks. */
const MIN_MARK_SHARE = 0.7;
/** "/4", "(4)", "[4 marks]", "(out of 4)" "(4.0 pts)" or Brightspace's "<Numeric MaxPoints:4>", at the end of a heading. */
const MAX_SCORE_SUFFIX =
  /(?<!\s)\s*(?:[([] ?(?:\/|out of|max\.?:?)? ?(\d{1,3}(?:[.,]\d+)?) ?(?:marks?|m|points?|pts?)? ?[)\]]|(?:\/|out of)\s*(\d{1,3}(?:[.,]\d+)?)|\s(\d{1,3}) (?:marks?|points?|pts?)|Points Grade <Numeric MaxPoints:([\d.]+)[^>]*>)$/i;

/** Matches a heading that is a topic if a total includes its column, and otherwise a statistic of the row. */
const STATISTIC_TOPIC = /\b(?:mean|median|average|percent(?:age)?|sum)\b/i;

const ROLE_WORDS = {
  keyColumn: "(?:pri ?)?key|correct answer|right answer",
  answerColumn: "answer|response|ans|resp|stu",
  scoreColumn: "score|points|pts|marks?|(?:is ?)?correct|correctness|result",
  unusedColumn:
    "(?:response )?time(?: taken| spent)?|rt|duration|seconds|confidence|feedback|comments?|attempts|hints?",
};

/** Splits "Q1 answer" or "Points1" into its question's number and the role of the column. */
function parseRoleHeading(heading: string): { number: string; role: string } | undefined {
  const number = "(?:q|question|item|#)? ?(\\d+[a-z]?)";
  for (const [role, words] of Object.entries(ROLE_WORDS)) {
    const pattern = new RegExp(`^(?:${number} (?:${words})|(?:${words}) ?${number})$`);
    const match =
      pattern.exec(normalizeHeading(heading)) ?? pattern.exec(normalizeHeading(heading.replaceAll("(", " ")));
    if (match) return { number: match[1] ?? match[2] ?? "", role };
  }
  return undefined;
}

const MARK_SUFFIX = new RegExp(`^\\W+(?:${ROLE_WORDS.scoreColumn})\\W*$`, "i");

/** True if the heading of `column` is that of the previous column with a suffix such as "(correct)". */
function marksPreviousColumn(headings: string[], column: number): boolean {
  const [previous, heading = ""] = [headings[column - 1], headings[column]];
  return Boolean(
    previous && heading.startsWith(previous) && MARK_SUFFIX.test(heading.slice(previous.length).replace("_", " ")),
  );
}

/** True for "Q1 %" after "Q1". */
const isPercentageOfPrevious = (headings: string[], column: number) =>
  headings[column - 1] === /^(.+?) ?\(?%\)?$/.exec(headings[column] ?? "")?.[1] && column > 0;

export const isQuestionHeading = (heading: string): boolean =>
  hasQuestionNumber(heading) || isQuestionText(heading) || parseRoleHeading(heading) !== undefined;

export const isMarkColumn = (values: string[]): boolean =>
  values.length > 0 && values.filter((value) => parseScore(value)).length >= MIN_MARK_SHARE * values.length;

const isMostlyScores = (values: string[]) => values.filter((value) => parseScore(value)).length * 2 > values.length;

const isBinaryMark = (value: string) => /^[01]([.,]0+)?$|^([✓✔✗✘✅❌]\ufe0f?|(in)?correct|right|wrong)$/i.test(value);

/** True if `column` is, in every row, the sum of the rest of `otherColumns`. */
function isSumColumn(grid: Grid, column: number, otherColumns: number[]): boolean {
  const getScore = (cells: string[], index: number) => parseDecimal(cells[index]) ?? 0;
  const isSumOf = (addends: number[]) =>
    addends.length > 1 &&
    grid.studentRows.every(
      ({ cells }) => addends.reduce((sum, addend) => sum + getScore(cells, addend), 0) === getScore(cells, column),
    );
  const exceedsOne = grid.studentRows.some(({ cells }) => getScore(cells, column) > 1);
  return exceedsOne && grid.studentRows.length > 2 && isSumOf(otherColumns.filter((other) => other !== column));
}

/** Returns the two or more of `columns` just before `totalColumn` that add up to it in every row, if there are any. */
function listAddends({ studentRows }: Grid, totalColumn: number, columns: number[]): number[] {
  const getScores = (column: number) => studentRows.map(({ cells }) => parseDecimal(cells[column]) ?? 0);
  let remainders = getScores(totalColumn);
  const addends: number[] = [];
  for (const column of columns.filter((other) => other < totalColumn).reverse()) {
    remainders = getScores(column).map((score, index) => (remainders[index] ?? 0) - score);
    if (addends.push(column) > 1 && remainders.every((remainder) => remainder === 0)) return addends;
    if (remainders.some((remainder) => remainder < 0)) break;
  }
  return [];
}

function describeColumn(grid: Grid, heading: string, column: number, notes: ReadingNotes): QuestionColumns {
  const suffixMatch = MAX_SCORE_SUFFIX.exec(heading);
  // In "What is 3/4" the fraction belongs to the question.
  const hasSuffix =
    suffixMatch && suffixMatch.index > 0 && (!isQuestionText(heading) || /(marks?|points?|pts?)\W*$/i.test(heading));
  const problem = hasSuffix ? heading.slice(0, suffixMatch.index) : heading;
  const maxScore = hasSuffix ? parseDecimal(suffixMatch.slice(1).find(Boolean)) : undefined;
  const wording = stripQuestionNumber(problem);
  const question = [wording, grid.questionCells?.[column] ?? ""].find(isQuestionText);
  const fields = { problem, question, maxScore, topic: grid.topicCells?.[column] || (question ? undefined : wording) };

  const values = listColumnValues(grid, column);
  const key = grid.keyCells?.[column];
  const isBinary = values.every((value) => isBinaryMark(value) || value === "partial");
  const isMostlyBinary = values.filter(isBinaryMark).length * 2 > values.length;
  const hasMaxScore = (maxScore ?? parseMaxScore(grid.maxScoreCells?.[column])) !== undefined;
  const holdsMarks = key
    ? isBinary && !isBinaryMark(key) && values.some((value) => parseScore(value)?.score !== 0)
    : (isMarkColumn(values) || isMostlyBinary || (hasMaxScore && isMostlyScores(values))) &&
      (!question || isBinary || hasMaxScore);
  if (!holdsMarks) return { ...fields, answerColumn: column };
  if (question && !hasMaxScore && values.every((value) => /^\d/.test(value)))
    notes.addWarning("Columns of 0 and 1 are read as marks, not as answers", problem);
  if (values.some((value) => /^(true|false|yes|no|y|n|s[íì]|sim|não|oui|non|ja|nein)$/i.test(value)))
    notes.addWarning("Yes and no, or true and false, are read as right and wrong, not as answers", problem);
  return { ...fields, key, scoreColumn: column };
}

/** Lists the questions among `candidateColumns`, and notes the columns that are left out. */
export function listMarkbookQuestions(
  grid: Grid,
  headings: string[],
  candidateColumns: number[],
  notes: ReadingNotes,
): QuestionColumns[] {
  const getHeading = (column: number) => headings[column] ?? "";
  const isLabelled = (column: number) =>
    isQuestionHeading(getHeading(column)) ||
    Boolean(grid.keyCells?.[column] || parseMaxScore(grid.maxScoreCells?.[column]));
  const columns = candidateColumns.filter((column) => listColumnValues(grid, column).length > 0);
  // "Score 20" alone is a total, and "Score 1" beside "Score 2" is a question.
  const roleColumns = columns.filter((column) => parseRoleHeading(getHeading(column)));
  const addendsByTotal = new Map(
    columns
      .filter((column) => /total\b/i.test(getHeading(column)) && !isQuestionText(getHeading(column)))
      .map((column) => [column, listAddends(grid, column, columns)]),
  );
  const addends = new Set([...addendsByTotal.values()].flat());
  // Beside numbered questions that make up a total, other columns regroup the same marks, as by topic.
  const hasNumberedAddends = addends.size > 0 && [...addends].every((column) => hasQuestionNumber(getHeading(column)));
  const isDerived = (column: number) =>
    Boolean(addendsByTotal.get(column)?.length) ||
    (hasNumberedAddends && !isQuestionHeading(getHeading(column)) && !grid.keyCells?.[column]) ||
    isPercentageOfPrevious(headings, column);
  const nonTotalColumns = columns.filter(
    (column) =>
      (getHeading(column) && !isNonQuestionHeading(getHeading(column)) && !isDerived(column)) ||
      (addends.has(column) && STATISTIC_TOPIC.test(getHeading(column))) ||
      (roleColumns.length > 1 && roleColumns.includes(column)),
  );
  const labelledColumns = nonTotalColumns.filter(isLabelled);
  const statesMaximum = (column: number) =>
    parseMaxScore(grid.maxScoreCells?.[column]) ||
    (hasQuestionNumber(getHeading(column)) && MAX_SCORE_SUFFIX.test(getHeading(column)));
  const isMostlyLabelled = labelledColumns.length * 2 >= nonTotalColumns.length || labelledColumns.some(statesMaximum);

  const roleHeadings = roleColumns.flatMap((column) => parseRoleHeading(getHeading(column)) ?? []);
  const roleNumbers = new Set(roleHeadings.flatMap(({ role, number }) => (role === "unusedColumn" ? [] : number)));
  const answeredNumbers = new Set(roleHeadings.flatMap(({ role, number }) => (role === "answerColumn" ? number : [])));
  const questions = new Map<string | number, QuestionColumns>();
  for (const column of columns) {
    const heading = getHeading(column);
    const values = listColumnValues(grid, column);
    const holdsMarks = isMarkColumn(values) || (MAX_SCORE_SUFFIX.test(heading) && isMostlyScores(values));
    const isQuestion =
      nonTotalColumns.includes(column) &&
      (isLabelled(column) || (!isMostlyLabelled && holdsMarks)) &&
      (hasQuestionNumber(heading) || !isSumColumn(grid, column, nonTotalColumns));
    const roleHeading = parseRoleHeading(heading);
    const previous = questions.get(column - 1);
    const number = /^\D*(\d+[a-z]?)$/.exec(heading)?.[1] ?? "";
    // "Question 1" beside "Answer 1" may hold the wording.
    if (!roleHeading && answeredNumbers.has(number) && listColumnValues(grid, column).some(isQuestionText))
      questions.set(number, { problem: `Q${number}`, questionColumn: column, ...questions.get(number) });
    else if (previous && marksPreviousColumn(headings, column))
      questions.set(column - 1, { ...previous, answerColumn: column - 1, scoreColumn: column });
    else if (!isQuestion || roleHeading?.role === "unusedColumn")
      notes.addOmission("Columns that are not questions", heading || `column ${column + 1}`);
    else if (roleHeading) {
      const question = questions.getOrInsert(roleHeading.number, { problem: `Q${roleHeading.number}` });
      questions.set(roleHeading.number, { [roleHeading.role]: column, ...question });
    } else {
      const question = describeColumn(grid, heading, column, notes);
      // "Q1" beside "Q1 score" is that question's answer.
      if (roleNumbers.has(number))
        questions.set(number, { problem: `Q${number}`, answerColumn: column, ...questions.get(number) });
      else questions.set(column, question);
    }
  }
  const numberedCount = nonTotalColumns.filter(
    (column) => isQuestionHeading(getHeading(column)) || grid.keyCells?.[column],
  ).length;
  if (numberedCount * 2 < questions.size)
    notes.addWarning(
      "The headings are not numbered questions. Each column of marks is read as one question, although it may be a whole test",
    );
  return [...questions.values()];
}
