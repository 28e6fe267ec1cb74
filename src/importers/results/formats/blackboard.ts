// Blackboard's test results by user, which repeat Question ID, Question, Answer, Possible Points, Auto Score and Manual
// Score for each question. The download by question and user has those columns once.
import { classifyRows } from "../grid.ts";
import { convertHtmlToText } from "../html-text.ts";
import { isNoResponse, parseDecimal } from "../scores.ts";
import { findIdentityColumns } from "../students.ts";
import type { QuestionResponse, ResultsFormat, TableReading } from "../types.ts";
import { createHeaderFinder } from "../types.ts";

const AUTO_SCORE_HEADING = /^auto score( \d+)?$/i;

function readResponses(reading: TableReading): QuestionResponse[] {
  const headings = reading.table.rows[reading.headerIndex] ?? [];
  const columns = new Map(headings.map((heading, column) => [heading.toLowerCase(), column]));
  const suffixes = headings.flatMap((heading) =>
    AUTO_SCORE_HEADING.test(heading) ? heading.slice("auto score".length) : [],
  );
  return classifyRows(reading, findIdentityColumns(headings)).studentRows.flatMap(({ rowNumber, cells, student }) =>
    suffixes.flatMap((suffix) => {
      const getCell = (name: string) => cells[columns.get(name + suffix) ?? -1];
      const [question, answer] = [convertHtmlToText(getCell("question")), convertHtmlToText(getCell("answer"))];
      const score = parseDecimal(getCell("manual score")) ?? parseDecimal(getCell("auto score"));
      const maxScore = parseDecimal(getCell("possible points"));
      if (maxScore === 0) reading.notes.addOmission("Questions that carry no points", question);
      if (maxScore === 0 || (score === undefined && isNoResponse(answer))) return [];
      // The ids count positions, which differ between students if the order is random.
      const problem = question || getCell("question id") || `Q${suffix.trim()}`;
      return {
        rowNumber,
        student,
        problem,
        question,
        answer: isNoResponse(answer) ? undefined : answer,
        score,
        maxScore,
      };
    }),
  );
}

export const BLACKBOARD_FORMAT: ResultsFormat = {
  name: "Blackboard results download",
  findHeaderIndex: createHeaderFinder((headings) => headings.some((heading) => AUTO_SCORE_HEADING.test(heading))),
  readResponses,
};
