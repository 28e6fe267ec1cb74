// Moodle's quiz reports. "Grades" has a column such as "Q. 1 /2.00" for each question. "Responses" has "Response 1" and,
// if the teacher chose them, "Question 1" and "Right answer 1".
import type { GridRow, QuestionColumns } from "../grid.ts";
import { classifyRows, formatRowLocation, isNonQuestionHeading, listColumnValues, readGrid } from "../grid.ts";
import { parseDecimal } from "../scores.ts";
import { findIdentityColumns } from "../students.ts";
import type { QuestionResponse, ResultsFormat, TableReading } from "../types.ts";
import { createHeaderFinder } from "../types.ts";
import { isDateHeading, normalizeHeading } from "../vocabulary.ts";

const GRADE_HEADING = /^(\p{L}{1,8}\.?\s*\d+\w?)\s*\/\s*(\d+[.,]\d+)$/u;
/** A JSON download removes the punctuation from the headings. */
const JSON_GRADE_HEADING = /^(q\d+)(\d)(\d\d)$/;
const TOTAL_HEADING = /^[\p{L} ]+\/\s*\d+([.,]\d+)?$|^grade\d+$/u;
const RESPONSE_HEADINGS = {
  keyColumn:
    /^(right ?answer|respuesta correcta|bonne reponse|reponse correcte|richtige antwort|resposta (certa|correc?ta)|risposta (corretta|esatta)|juiste antwoord|правильныи ответ) ?(\d+)$/,
  answerColumn: /^(response|respuesta|reponse|antwort|resposta|risposta|antwoord|ответ) ?(\d+)$/,
  questionColumn: /^(question|pregunta|frage|questao|pergunta|domanda|vraag|вопрос) ?(\d+)$/,
};
const DATE_VALUE = /\d{4}.*\d[:.]\d\d/;

function listQuestions(headings: string[]): QuestionColumns[] {
  const questions = new Map<string, QuestionColumns>();
  const getQuestion = (label: string) => {
    const number = label.replace(/^\D+/, "");
    return questions.getOrInsert(number, { problem: `Q${number}` });
  };
  headings.forEach((heading, column) => {
    const [, label, maxScore] = GRADE_HEADING.exec(heading.replace(JSON_GRADE_HEADING, "$1/$2.$3")) ?? [];
    if (label) Object.assign(getQuestion(label), { scoreColumn: column, maxScore: parseDecimal(maxScore) });
    for (const [property, pattern] of Object.entries(RESPONSE_HEADINGS)) {
      const number = pattern.exec(normalizeHeading(heading))?.at(-1);
      if (number) Object.assign(getQuestion(number), { [property]: column });
    }
  });
  return [...questions.values()].filter(({ scoreColumn, answerColumn }) => (scoreColumn ?? answerColumn) !== undefined);
}

/** Separates a multiple-choice question's options, which follow it as ": a; b; c", and reads a STACK question's summary. */
function parseSummaries(response: QuestionResponse): QuestionResponse {
  const { question = "", answer = "" } = response;
  const inputs = [...answer.matchAll(/(?:^|; )\w+: ([^;]*) \[(?:score|valid|invalid)\]/g)].map(([, input]) => input);
  const treeScores = [...answer.matchAll(/\w+: # = ([\d.]+)/g)].map(([, score]) => Number(score));
  if (inputs.length > 0) {
    const correct = treeScores.length > 0 ? treeScores.every((score) => score === 1) : undefined;
    return { ...response, answer: inputs.join(", "), key: undefined, correct };
  }
  const [, stem, optionText = ""] = /^(.*[^\s:])\s*: ([^:]*;[^:]*)$/s.exec(question) ?? [];
  const choices = optionText.split(";").map((choice) => choice.trim());
  return stem && choices.includes(response.key || answer) ? { ...response, question: stem, choices } : response;
}

function readResponses(reading: TableReading): QuestionResponse[] {
  const { table, headerIndex, notes } = reading;
  const headings = table.rows[headerIndex] ?? [];
  const identityColumns = findIdentityColumns(headings);
  // In every language the report starts with the surname and the first name.
  if (identityColumns.names.length === 0 && !isNonQuestionHeading(headings[0] ?? "")) identityColumns.names = [[1, 0]];
  const grid = classifyRows(reading, identityColumns);
  const questions = listQuestions(headings).filter(({ problem, maxScore }) => {
    if (maxScore === 0) notes.addOmission("Questions that carry no points", problem);
    return maxScore !== 0;
  });
  const questionColumns = questions.flatMap(({ questionColumn, answerColumn, keyColumn }) => [
    questionColumn,
    answerColumn,
    keyColumn,
  ]);
  const dateColumn = headings.findLastIndex(
    (heading, column) =>
      !questionColumns.includes(column) &&
      (isDateHeading(heading) || listColumnValues(grid, column).some((value) => DATE_VALUE.test(value))),
  );
  // The rows of averages, in any language, have a label in the first column, and no first name or date.
  const isAverageRow = ({ cells }: GridRow) => dateColumn > 1 && cells.slice(1, dateColumn + 1).every((cell) => !cell);
  for (const row of grid.studentRows.filter(isAverageRow))
    notes.addOmission("Rows of totals, averages or units", formatRowLocation(table, row.rowNumber));
  const studentRows = grid.studentRows.filter((row) => !isAverageRow(row));
  return readGrid(reading, { ...grid, studentRows }, questions, dateColumn).map(parseSummaries);
}

export const MOODLE_FORMAT: ResultsFormat = {
  name: "Moodle quiz report",
  findHeaderIndex: createHeaderFinder((headings) => {
    const questions = listQuestions(headings);
    const hasGrades =
      questions.some(({ scoreColumn }) => scoreColumn !== undefined) &&
      headings.some((heading) => GRADE_HEADING.test(heading));
    return (
      hasGrades ||
      (questions.length > 0 &&
        headings.some((heading) => TOTAL_HEADING.test(heading) || /^(state|status)$/i.test(heading)))
    );
  }),
  readResponses,
};
