// Finds the labels, questions and keys of one sheet, so that they can be paired with another sheet's.
import { isBlank, MAX_HEADER_SEARCH_ROWS } from "../../header.ts";
import { isAnswersHeading } from "../outline/answer-labels.ts";
import { isQuestion } from "../outline/classify-line.ts";
import { isSummaryCell } from "./option-sheet.ts";
import { isKeyHeading, isQuestionHeading, isSolutionHeading, normalizeHeading } from "./sheet-headings.ts";

export interface Sheet {
  name: string;
  rows: unknown[][];
  /** True if the last column holds the keys of another sheet. */
  hasJoinedKeys?: boolean;
}

/** A row of questions or of keys. `label` and `question` are "" if the sheet lacks them. */
export interface SheetEntry {
  rowIndex: number;
  label: string;
  question: string;
  key?: unknown;
  solution?: unknown;
}

export interface SheetLayout {
  sheet: Sheet;
  /** The rows of `sheet`, with any labels in a column of their own. */
  rows: unknown[][];
  /** -1 if the sheet has no header row. */
  headerIndex: number;
  questionColumn: number;
  entries: SheetEntry[];
}

const LABEL = /^(?:q|question)?\.? ?(\d{1,3}) ?\(?([a-h])?[.):]?$/i;
const LABEL_HEADING = /^(?:(?:question|problem|item|qn?|qu) ?)?(?:id|no|nr|num|number|#)?$/;

const getText = (cell: unknown) => String(cell ?? "").trim();
const parseLabel = (cell: unknown) => LABEL.exec(getText(cell))?.slice(1).join("").toLowerCase() ?? "";
export const isAnswerHeading = (cell: unknown) => isKeyHeading(cell) || isSolutionHeading(cell);
export const countFilledCells = (cells: unknown[]) => cells.filter((cell) => !isBlank(cell)).length;

export const isKeySheetName = (name: string) => isAnswersHeading(name) || /\b(?:answers|solutions|key)\b/i.test(name);

/** Rewrites a row of labels above a row of answers, or one column of "1. text" cells, as a column of labels and one of texts. */
function separateLabels(rows: unknown[][]): unknown[][] {
  const [labels = [], answers = [], ...laterRows] = rows.filter(countFilledCells);
  if (
    laterRows.length === 0 &&
    labels.length > 1 &&
    labels.every((cell) => /^q/i.test(getText(cell)) && parseLabel(cell))
  )
    return [["No.", "Answer"], ...labels.map((label, column) => [label, answers[column]])];
  const matches = rows.map((cells) => cells.length === 1 && /^(Q?\d{1,3}[a-h]?)[.)] (.+)/is.exec(getText(cells[0])));
  if (matches.filter(Boolean).length * 2 <= rows.length) return rows;
  return rows.map((cells, index) => (matches[index] || [null, null, cells[0]]).slice(1));
}

export function readSheetLayout(sheet: Sheet): SheetLayout {
  const { name } = sheet;
  const rows = separateLabels(sheet.rows);
  const leadingRows = rows.slice(0, MAX_HEADER_SEARCH_ROWS);
  // In a sheet of several columns, a row with one cell is a title.
  const minCellCount = Math.min(2, Math.max(1, ...leadingRows.map(countFilledCells)));
  const headerIndex = leadingRows.findIndex(
    (cells) =>
      countFilledCells(cells) >= minCellCount && cells.some((cell) => isQuestionHeading(cell) || isAnswerHeading(cell)),
  );
  const headings = rows[headerIndex] ?? [];
  const body = [...rows.entries()].filter(
    ([index, cells]) =>
      index > headerIndex &&
      countFilledCells(cells) >= (headerIndex < 0 ? minCellCount : 1) &&
      !cells.some((cell) => /\p{L}/u.test(getText(cell)) && isSummaryCell(getText(cell))),
  );
  const columns = [...(body[0]?.[1] ?? []).keys()];
  const isMostly = (column: number, matches: (text: string) => unknown) =>
    body.filter(([, cells]) => matches(getText(cells[column]))).length * 2 > body.length;
  const [labelColumn = -1] = columns.filter(
    (column) =>
      minCellCount > 1 && LABEL_HEADING.test(normalizeHeading(headings[column])) && isMostly(column, parseLabel),
  );
  const otherColumns = columns
    .filter((column) => column > labelColumn || headerIndex >= 0)
    .filter((column) => column !== labelColumn);
  const isKeySheet = isKeySheetName(name);
  const [questionColumn = -1] = otherColumns.filter((column) =>
    headerIndex < 0
      ? isMostly(column, isKeySheet ? (text) => text.includes("?") : isQuestion)
      : isQuestionHeading(headings[column]),
  );
  const filledColumns = otherColumns.filter((column) => column !== questionColumn && isMostly(column, Boolean));
  // In "Q, A" the letter heads the answers, and not an option.
  const isInitial = (cell: unknown) => getText(cell) === "A" && !headings.includes("B");
  const [keyColumn = -1] =
    headerIndex < 0
      ? filledColumns.filter((column) => column > questionColumn && (isKeySheet || questionColumn >= 0))
      : [isKeyHeading, isSolutionHeading, isInitial].flatMap((matches) =>
          filledColumns.filter((column) => matches(headings[column])),
        );
  const solutionColumn = headings.findIndex(
    (heading, column) =>
      column !== keyColumn && (isSolutionHeading(heading) || /^(?:working|method)s?$/.test(normalizeHeading(heading))),
  );
  const entries = body
    .map(([rowIndex, cells]) => ({
      rowIndex,
      label: parseLabel(cells[labelColumn]),
      question: getText(cells[questionColumn]),
      key: cells[keyColumn],
      solution: cells[solutionColumn],
    }))
    .filter(({ question, key }) => question || !isBlank(key));
  return { sheet, rows, headerIndex, questionColumn, entries };
}
