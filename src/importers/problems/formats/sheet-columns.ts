// Locates the columns of a question sheet by their headings, and by their content where a heading is unknown.
import { isBlank, MAX_HEADER_SEARCH_ROWS, mapFieldsToColumns } from "../../header.ts";
import { isQuestion } from "../outline/classify-line.ts";
import {
  hasCorrectRemark,
  isContextHeading,
  isDistractorHeading,
  isKeyHeading,
  isMetadataHeading,
  isPictureHeading,
  isQuestionHeading,
  isSolutionHeading,
  isTypeHeading,
  normalizeHeading,
  parseOptionNumber,
} from "./sheet-headings.ts";
import { findLetterIndex, findOptionByText, namesOption } from "./sheet-keys.ts";

/** A column index is -1 if the sheet has no such column. */
export interface SheetColumns {
  /** -1 if the sheet has no header row. */
  headerIndex: number;
  questionColumn: number;
  optionColumns: number[];
  keyColumn: number;
  solutionColumn: number;
  pictureColumn: number;
  contextColumn: number;
  typeColumn: number;
  /** True if the options are wrong answers, and the key column holds the text of the right one. */
  hasOnlyDistractors: boolean;
  /** True if the headings are those of a template whose keys are option numbers. */
  isTemplate: boolean;
  /** True if the key column's heading says that it holds indexes. */
  hasIndexKeys: boolean;
  /** Says which columns were inferred from their content. */
  warning?: string;
}

type TextRow = string[];

/** The fraction of the rows that must fit an inferred column. */
const MIN_FIT_FRACTION = 0.7;
const MAX_SAMPLE_ROW_COUNT = 100;
const MAX_COLUMN_COUNT = 60;
export const MAX_OPTION_COUNT = 8;

const sampleRows = (rows: unknown[][]): TextRow[] =>
  rows
    .filter((cells) => !cells.every(isBlank))
    .slice(0, MAX_SAMPLE_ROW_COUNT)
    .map((cells) => cells.slice(0, MAX_COLUMN_COUNT).map((cell) => String(cell ?? "").trim()));

const fitsRows = (rows: TextRow[], predicate: (cells: TextRow) => boolean) =>
  rows.length > 0 && rows.filter(predicate).length >= MIN_FIT_FRACTION * rows.length;

const createKeyedRow = (cells: TextRow, keyColumn: number, optionColumns: number[]) => ({
  key: cells[keyColumn] ?? "",
  options: optionColumns.map((column) => cells[column] ?? ""),
});

const findLongestColumn = (rows: TextRow[], columns: number[]) => {
  const getLength = (column: number) => rows.reduce((sum, cells) => sum + (cells[column]?.length ?? 0), 0);
  return columns.toSorted((a, b) => getLength(b) - getLength(a))[0];
};

/** Returns 3 if `keyColumn` names the options by letter, 2 if by text, 1 if by number, and otherwise 0. */
function rateKeyColumn(rows: TextRow[], keyColumn: number, optionColumns: number[]): number {
  const createRow = (cells: TextRow) => createKeyedRow(cells, keyColumn, optionColumns);
  if (optionColumns.length < 2 || !fitsRows(rows, (cells) => namesOption(createRow(cells)))) return 0;
  if (fitsRows(rows, (cells) => findLetterIndex(cells[keyColumn] ?? "") >= 0)) return 3;
  return fitsRows(rows, (cells) => findOptionByText(createRow(cells)) >= 0) ? 2 : 1;
}

/** Returns the longest run of adjacent `columns`. */
function findLongestRun(columns: number[]): number[] {
  const runs = Map.groupBy(columns, (column, index) => column - index);
  return [...runs.values()].sort((a, b) => b.length - a.length)[0] ?? [];
}

/** True if the values of `column` vary as those of options do, and those of a category or a time limit do not. */
const isVaried = (rows: TextRow[], column: number) => {
  const values = rows.flatMap((cells) => cells[column] || []);
  return values.length > 0 && (values.length < 4 || new Set(values).size > 1);
};

function listOptionColumns(headings: unknown[]): number[] {
  const numbers = headings.map(parseOptionNumber);
  const columns = [...headings.keys()].filter((column) => numbers[column] !== undefined);
  // A key refers to the number or letter in an option's heading, whatever the order of the columns.
  return columns.sort((a, b) => (numbers[a] ?? 0) - (numbers[b] ?? 0));
}

const isRecordHeader = (headings: unknown[]) => {
  const fields = mapFieldsToColumns(headings);
  return fields.has("question") && (["key", "answer", "choices", "correct"] as const).some((name) => fields.has(name));
};

function readHeader(rows: unknown[][], headerIndex: number): SheetColumns | undefined {
  const headings = rows[headerIndex]?.slice(0, MAX_COLUMN_COUNT) ?? [];
  const listColumns = (matches: (cell: unknown) => boolean) =>
    [...headings.keys()].filter((column) => matches(headings[column]));
  const distractorColumns = listColumns(isDistractorHeading);
  let optionColumns = distractorColumns.length > 0 ? distractorColumns : listOptionColumns(headings);
  const questionColumns = listColumns(isQuestionHeading);
  if (questionColumns.length === 0 && (optionColumns.length < 2 || !headings.some(isKeyHeading))) return undefined;

  const body = sampleRows(rows.slice(headerIndex + 1));
  const otherColumns = {
    solutionColumn: headings.findIndex(isSolutionHeading),
    pictureColumn: headings.findIndex(isPictureHeading),
    contextColumn: headings.findIndex(isContextHeading),
    typeColumn: headings.findIndex(isTypeHeading),
  };
  const knownColumns = [
    ...[questionColumns, optionColumns, Object.values(otherColumns), [...mapFieldsToColumns(headings).values()]].flat(),
    ...listColumns((cell) => isKeyHeading(cell) || isMetadataHeading(cell)),
  ];
  const unknownColumns = [...headings.keys()].filter((column) => !knownColumns.includes(column));
  // "Question" may head the numbers and "Question text" the wording.
  const questionColumn = findLongestColumn(body, questionColumns.length > 0 ? questionColumns : unknownColumns);
  if (questionColumn === undefined) return undefined;
  const inferences = questionColumns.length > 0 ? [] : [`column ${questionColumn + 1} as the questions`];

  const rate = (column: number) => rateKeyColumn(body, column, optionColumns);
  const selectBest = (columns: number[]) => columns.toSorted((a, b) => rate(b) - rate(a))[0];
  let keyColumn = selectBest(listColumns(isKeyHeading)) ?? -1;
  const markedColumn = optionColumns.find((column) => hasCorrectRemark(headings[column]));
  // In "Q, A" the only lettered column holds the answers.
  const soleColumn = optionColumns.length === 1 && distractorColumns.length === 0 ? optionColumns[0] : undefined;
  if (keyColumn < 0) keyColumn = markedColumn ?? soleColumn ?? -1;
  optionColumns = optionColumns.filter((column) => column !== keyColumn);
  const candidateColumns = unknownColumns.filter((column) => column !== questionColumn && isVaried(body, column));
  if (keyColumn < 0) {
    const column = selectBest([...candidateColumns, otherColumns.solutionColumn]) ?? -1;
    if (rate(column) > 0) keyColumn = column;
    if (keyColumn === otherColumns.solutionColumn) otherColumns.solutionColumn = -1;
    else if (keyColumn >= 0) inferences.push(`column ${keyColumn + 1} as the keys`);
  } else if (optionColumns.length === 0) {
    const run = findLongestRun(candidateColumns);
    // Numeric keys beside unknown columns are more probably answers beside their operands.
    if (run.length <= MAX_OPTION_COUNT && rateKeyColumn(body, keyColumn, run) > (run.length > 2 ? 0 : 1)) {
      optionColumns = run;
      inferences.push(`columns ${run.map((column) => column + 1).join(", ")} as the options`);
    }
  }

  const hasOnlyKeys = keyColumn >= 0 && !isRecordHeader(headings) && !mapFieldsToColumns(headings).has("student");
  if (optionColumns.length + distractorColumns.length < 2 && !hasOnlyKeys) return undefined;
  return {
    ...otherColumns,
    headerIndex,
    questionColumn,
    optionColumns,
    keyColumn,
    hasOnlyDistractors: distractorColumns.length > 0 || keyColumn === markedColumn,
    hasIndexKeys: /\b(?:index|idx|indice)\b|(?:index|idx)$/.test(normalizeHeading(headings[keyColumn])),
    isTemplate: headings.some((heading) => /^time (?:limit|in seconds)/.test(normalizeHeading(heading))),
    warning: inferences.length > 0 ? `I do not know all its headings. I read ${inferences.join(" and ")}.` : undefined,
  };
}

/** Returns undefined if `rows` have no known header, or if they are records. */
export function findSheetColumns(rows: unknown[][]): SheetColumns | undefined {
  for (const headerIndex of rows.slice(0, MAX_HEADER_SEARCH_ROWS).keys()) {
    const columns = readHeader(rows, headerIndex);
    if (columns) return columns;
  }
  return undefined;
}

/** Returns the commonest number of cells among the rows that have several. */
export function findCommonWidth(rows: unknown[][]): number {
  const groups = Map.groupBy(
    rows.filter(({ length }) => length > 1),
    ({ length }) => length,
  );
  return [...groups].sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? 0;
}

const isQuestionCell = (text = "") => isQuestion(text) || /[؟¿]|___|[:：=]$/.test(text);

/** Lists the possible layouts of the `columns` after the questions: a key before or after its options. */
function listLayouts(rows: TextRow[], columns: number[]): { keyColumn: number; optionColumns: number[] }[] {
  const keyLastLayouts = columns.slice(0, MAX_OPTION_COUNT + 2).map((keyColumn, index) => {
    // Kahoot's and Blooket's templates have a time limit, in seconds, before the key.
    const timeLimit = rows[0]?.[keyColumn - 1] ?? "";
    const hasTimeColumn =
      index > 4 && /^[1-9]\d?0$/.test(timeLimit) && rows.every((cells) => cells[keyColumn - 1] === timeLimit);
    return { keyColumn, optionColumns: columns.slice(0, hasTimeColumn ? index - 1 : index) };
  });
  return [...keyLastLayouts.reverse(), { keyColumn: columns[0] ?? -1, optionColumns: columns.slice(1) }];
}

/** Infers a column of questions that is followed by a key, or by options with a key before or after them. */
export function inferSheetColumns(cellRows: unknown[][]): SheetColumns | undefined {
  const allRows = sampleRows(cellRows);
  const [firstRow = []] = allRows;
  const hasHeader =
    allRows.length > 2 &&
    firstRow.every(
      (text) => !isQuestionCell(text) && !/^[-\d.,]+$/.test(text) && findLetterIndex(text) < 0 && text.length < 25,
    );
  const rows = allRows.slice(hasHeader ? 1 : 0);
  const allColumns = [...Array(findCommonWidth(rows)).keys()].filter((column) => rows.some((cells) => cells[column]));
  const evidentColumn = allColumns.find((column) => fitsRows(rows, (cells) => isQuestionCell(cells[column])));
  const questionColumn = evidentColumn ?? findLongestColumn(rows, allColumns) ?? -1;
  const columns = allColumns.filter((column) => column > questionColumn);
  const [best] = listLayouts(rows, columns)
    .map((layout) => ({ ...layout, rating: rateKeyColumn(rows, layout.keyColumn, layout.optionColumns) }))
    .sort((a, b) => b.rating - a.rating);
  const isPair = columns.length === 1 && evidentColumn !== undefined;
  if (!best || (!isPair && best.rating < (evidentColumn === undefined ? 2 : 1))) return undefined;
  const { keyColumn, optionColumns } = best;
  const cause = hasHeader ? "I do not know its headings" : "It has no header row";
  return {
    headerIndex: hasHeader ? cellRows.findIndex((cells) => !cells.every(isBlank)) : -1,
    questionColumn,
    keyColumn,
    optionColumns,
    solutionColumn: -1,
    pictureColumn: -1,
    contextColumn: -1,
    typeColumn: -1,
    hasOnlyDistractors: false,
    isTemplate: columns.indexOf(keyColumn) > optionColumns.length,
    hasIndexKeys: false,
    warning: `${cause}. I read column ${questionColumn + 1} as the questions, and column ${keyColumn + 1} as the keys.`,
  };
}
