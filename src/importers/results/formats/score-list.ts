// A row per student and question, with a score or under headings other than a record's.

import { classifyRows, formatRowLocation } from "../grid.ts";
import { isNoResponse, parseDecimal, parseScore } from "../scores.ts";
import { findIdentityColumns, listIdentityColumns, readIdentity } from "../students.ts";
import type { QuestionResponse, ResultsFormat, TableReading } from "../types.ts";
import { createHeaderFinder } from "../types.ts";
import { hasQuestionNumber, isDateHeading, isQuestionText, isSummaryLabel, normalizeHeading } from "../vocabulary.ts";

const COLUMN_PATTERNS = {
  problem: /^(problem|question|item|q|task|exercise) ?(id|number|no|num|#|name)$|^(problem|item|task|exercise|q)$/,
  question:
    /^(question|item|problem|q) ?(text|title|stem)$|^(question|pregunta|pergunta|frage|questao|domanda|soal|вопрос|prompt)$/,
  key: /^(answer )?key$|^(correct|right|expected) (answer|ans|response|option|choice)$|^(respuesta|resposta) correc?ta$|^gabarito$|^richtige antwort$|^bonne reponse$|^правильныи ответ$/,
  answer:
    /^((student|students|user|given|selected|submitted|chosen|your) )?(answer|ans|response|choice|option)( text| given| selected| chosen)?$|^(selected|respuesta|resposta|reponse|antwort|risposta|jawaban|ответ)$/,
  verdict:
    /^(is |was |answered )?correct(ness|ly)?( incorrect)?$|^(right (or )?wrong|outcome|result|correct first attempt|(es )?correc?t[ao]|acierto|acertou|resultado|resultat|richtig|результат)$/,
  status: /^(status|verdict|evaluation)$/,
  score:
    /^((earned|awarded|question|item) )?(score|points?|marks?|grade|resp)( given| earned| awarded| scored| obtained| received)?$/,
  maxScore:
    /^(max|maximum|possible|available|total)( (possible )?(score|points?|marks?|grade))$|^(points|marks) (possible|available)$|^out of$|^max$/,
  selection: /^answer match$/,
  topic: /^(topic|skill|concept)s?( name)?$/,
};
type ColumnName = keyof typeof COLUMN_PATTERNS;

function findColumns(headings: string[]): Record<ColumnName, number> {
  const names = headings.map(normalizeHeading);
  const entries = Object.entries(COLUMN_PATTERNS).map(([name, pattern]) => [
    name,
    names.findIndex((text) => pattern.test(text)),
  ]);
  return Object.fromEntries(entries);
}

export const hasScoreColumn = (headings: string[]): boolean => findColumns(headings).score >= 0;

export const hasAnswerColumn = (headings: string[]): boolean => findColumns(headings).answer >= 0;

function isHeader(headings: string[]): boolean {
  const { problem, question, answer, verdict, score } = findColumns(headings);
  const { names, ids } = findIdentityColumns(headings);
  // A bare "id" may number the questions of a question bank.
  const hasStudent = names.length > 0 || ids.some((column) => question < 0 || !/^id$/i.test(headings[column] ?? ""));
  return hasStudent && Math.max(problem, question) >= 0 && Math.max(answer, verdict, score) >= 0;
}

function readResponses(reading: TableReading): QuestionResponse[] {
  const { table, headerIndex, notes } = reading;
  const headings = table.rows[headerIndex] ?? [];
  const columns = findColumns(headings);
  const identityColumns = findIdentityColumns(headings);
  const { studentRows } = classifyRows(reading, identityColumns);
  // A bare "id" numbers the rows, unless it repeats.
  const idColumn = headings.findIndex((heading) => /^id$/i.test(heading));
  const isRowId = idColumn >= 0 && new Set(studentRows.map(({ cells }) => cells[idColumn])).size === studentRows.length;
  if (isRowId && listIdentityColumns(identityColumns).length > 1)
    identityColumns.ids = identityColumns.ids.filter((column) => column !== idColumn);
  const dateColumn = headings.findIndex(isDateHeading);

  return studentRows.flatMap(({ rowNumber, cells }): QuestionResponse | [] => {
    const getCell = (name: ColumnName) => (isNoResponse(cells[columns[name]]) ? undefined : cells[columns[name]]);
    // Brightspace has a row for every option of a question, chosen or not.
    if (/^unchecked$/i.test(getCell("selection") ?? "")) return [];
    // Canvas prefixes a question with its id.
    const [, questionId, text = getCell("question")] = /^(\d+): (.+)$/s.exec(getCell("question") ?? "") ?? [];
    const problem = getCell("problem") ?? questionId ?? text;
    const score =
      parseScore(getCell("verdict")) ??
      parseScore(getCell("score")) ??
      parseScore(getCell("status")?.replace(/\d/g, ""));
    const maxScore = score?.maxScore ?? (getCell("verdict") ? undefined : parseDecimal(getCell("maxScore")));
    const student = readIdentity(identityColumns, cells);
    if (!student.name && !student.id) {
      notes.addOmission("Rows that name no student", formatRowLocation(table, rowNumber));
      return [];
    }
    if (!problem || isSummaryLabel(problem) || maxScore === 0 || !(score || getCell("answer"))) {
      notes.addOmission(
        "Rows with no question, no points to earn, or no answer or mark",
        formatRowLocation(table, rowNumber),
      );
      return [];
    }
    return {
      rowNumber,
      student,
      problem,
      question: text && (hasQuestionNumber(text) && !text.includes(" ") && !isQuestionText(text) ? undefined : text),
      key: getCell("key"),
      topic: getCell("topic"),
      answer: getCell("answer"),
      ...score,
      maxScore,
      date: cells[dateColumn],
    };
  });
}

export const SCORE_LIST_FORMAT: ResultsFormat = {
  name: "list of scores, with a row per student and question",
  findHeaderIndex: createHeaderFinder(isHeader),
  readResponses,
};
