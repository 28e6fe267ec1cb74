// Kahoot's report. Its raw data sheet has a row per player and question. Its summary sheet, which is read only if the
// raw data is absent, has the points and the answer of each question side by side.

import type { QuestionColumns } from "../grid.ts";
import { classifyRows, formatRowLocation, readGrid } from "../grid.ts";
import { convertHtmlToText } from "../html-text.ts";
import { isNoResponse, parseScore } from "../scores.ts";
import type { QuestionResponse, ResultsFormat, ResultsTable, TableReading } from "../types.ts";
import { createHeaderFinder } from "../types.ts";

const OPTION_HEADING = /^\p{L}+ \d$/u;
const VERDICT_HEADING = /^\p{L}+ ?\/ ?\p{L}+$/u;
const isPlayerHeading = (heading: string) => /^(players?|nickname)$/i.test(heading);

/** Locates the raw data's columns by position, since their headings are translated. */
function findRawColumns(headings: string[]) {
  const options = headings.flatMap((heading, column) => (OPTION_HEADING.test(heading) ? column : []));
  const verdict = headings.findIndex((heading) => VERDICT_HEADING.test(heading));
  const [firstOption = 0, lastOption = 0] = [options[0], options.at(-1)];
  if (options.length < 2 || firstOption < 1 || verdict < lastOption + 3) return undefined;
  const player = headings.findIndex(isPlayerHeading);
  if (player < 0 && verdict < lastOption + 5) return undefined;
  return {
    options,
    verdict,
    question: firstOption - 1,
    key: lastOption + 1,
    player: player < 0 ? verdict - 2 : player,
  };
}

/** The date is only on the overview sheet, in its second row. */
function findPlayDate(tables: ResultsTable[]): string | undefined {
  const overviewRows = tables[0]?.rows.slice(0, 5) ?? [];
  const dateRow = overviewRows.find(
    ([label = "", value = ""]) => /^played on$/i.test(label) || /^\d\d?\.? \p{L}+\.? \d{4}$/u.test(value),
  );
  return dateRow?.slice(1).find(Boolean);
}

function readRawResponses({ table, tables, headerIndex, notes }: TableReading): QuestionResponse[] {
  const headings = table.rows[headerIndex] ?? [];
  const columns = findRawColumns(headings);
  const date = findPlayDate(tables);
  return table.rows.flatMap((cells, index): QuestionResponse | [] => {
    if (!columns || index <= headerIndex || cells.every((cell, column) => !cell || cell === headings[column]))
      return [];
    const [name = "", question, key] = [
      cells[columns.player],
      convertHtmlToText(cells[columns.question]),
      convertHtmlToText(cells[columns.key]),
    ];
    const label = cells[columns.question - 1] || question;
    if (!name) {
      notes.addOmission("Rows that name no student", formatRowLocation(table, index + 1));
      return [];
    }
    const options = columns.options
      .map((column) => convertHtmlToText(cells[column]))
      .filter((option) => !isNoResponse(option));
    const isUnscored = /poll|survey|cloud|open.ended|brainstorm|slide$|scale/i.test(cells[columns.question - 1] ?? "");
    // Options that are pictures have no text, so their key is blank too.
    if (isUnscored || (isNoResponse(key) && options.length > 0)) {
      notes.addOmission("Polls and other questions with no right answer", question || label);
      return [];
    }
    const verdict = parseScore(cells[columns.verdict]) ?? parseScore(cells[columns.verdict + 1]);
    const answer = convertHtmlToText(cells[columns.verdict - 1]);
    // Where several options are right, the key lists them all, and is no single answer.
    const hasSingleKey = options.length === 0 || options.includes(key);
    return {
      rowNumber: index + 1,
      student: { name, id: "" },
      problem: label,
      question,
      key: hasSingleKey && !isNoResponse(key) ? key : undefined,
      choices: options.length > 1 && !/type|puzzle/i.test(label) ? options : undefined,
      answer: isNoResponse(answer) ? undefined : answer,
      ...verdict,
      date,
    };
  });
}

export const KAHOOT_FORMAT: ResultsFormat = {
  name: "Kahoot report",
  findHeaderIndex: createHeaderFinder((headings) => findRawColumns(headings) !== undefined),
  readResponses: readRawResponses,
};

function readSummaryResponses(reading: TableReading): QuestionResponse[] {
  const headings = reading.table.rows[reading.headerIndex] ?? [];
  const grid = classifyRows(reading, { names: [[headings.findIndex(isPlayerHeading)]], ids: [] });
  const questions = headings.flatMap((problem, scoreColumn): QuestionColumns | [] =>
    /^Q\d+$/.test(problem)
      ? { problem, question: convertHtmlToText(headings[scoreColumn + 1]), scoreColumn, answerColumn: scoreColumn + 1 }
      : [],
  );
  reading.notes.addWarning(
    "This sheet has points but no marks, so an answer that earned no points counts as wrong. The whole .xlsx report has the marks",
  );
  const date = findPlayDate(reading.tables);
  return readGrid(reading, grid, questions, -1).map((response) => ({
    ...response,
    correct: (response.score ?? 0) > 0,
    date,
  }));
}

export const KAHOOT_SUMMARY_FORMAT: ResultsFormat = {
  name: "Kahoot summary",
  findHeaderIndex: createHeaderFinder(
    (headings) =>
      headings.some(isPlayerHeading) &&
      headings.includes("Q1") &&
      headings.some((heading) => /^total score \(points\)$/i.test(heading)),
  ),
  readResponses: readSummaryResponses,
};
