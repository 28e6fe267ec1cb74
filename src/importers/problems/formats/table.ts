// CSV, .xlsx and JSON: a sheet with its options in columns, or else records as docs/formats.md describes them.

import { detectDelimiter, readCsvTable } from "../../csv.ts";
import { findFieldLengthError } from "../../field-limits.ts";
import { MAX_HEADER_SEARCH_ROWS, mapFieldsToColumns } from "../../header.ts";
import { InvalidRowsError, readRecords } from "../../read.ts";
import { openFile, type ReadableFile } from "../../source.ts";
import type { Annotations } from "../annotations.ts";
import type { ImportedProblem, ParsedProblems, ReaderInput } from "../imported-problem.ts";
import { describeOmission, MAX_PROBLEM_COUNT, MAX_PROBLEM_FILE_BYTES } from "../imported-problem.ts";
import { applyStatedAnswer } from "../outline/stated-answer.ts";
import { readBrightspaceRows } from "./brightspace-csv.ts";
import { listColumnGroups } from "./column-groups.ts";
import { convertItemsToRows, listJsonItems } from "./json-bank.ts";
import { joinKeySheets } from "./key-sheets.ts";
import { expandOptionLists } from "./option-lists.ts";
import { describeUnreadColumns, isSummaryCell, readOptionSheet } from "./option-sheet.ts";
import { convertCellMarkup } from "./sheet-cells.ts";
import { findSheetColumns, inferSheetColumns } from "./sheet-columns.ts";
import { convertFlagsToKeys } from "./sheet-flags.ts";
import { isQuestionHeading } from "./sheet-headings.ts";
import type { Sheet } from "./sheet-layout.ts";
import { applyTagColumns, hasDifficultyLevels } from "./sheet-tags.ts";
import { readTypedRows } from "./typed-rows.ts";

const OPTIONAL_FIELDS = [
  "problem",
  "key",
  "solution",
  "choices",
  "concepts",
  "difficulty",
  "answer",
  "student",
] as const;
const MAX_LABEL_LENGTH = 12;
/** Matches a solution that is only an answer, such as "x = 3/4". */
const BARE_VALUE = /^(?:[a-z] ?= ?)?-?\d[\d./]*%?$/;

async function readProblemRecords(
  { name, bytes, course, annotations }: ReaderInput,
  skipsDifficulty: boolean,
): Promise<ImportedProblem[]> {
  const optionalFields = OPTIONAL_FIELDS.filter((field) => !(skipsDifficulty && field === "difficulty"));
  const problems: ImportedProblem[] = [];
  for await (const record of readRecords(course, { name, bytes }, ["question"], { optionalFields })) {
    const { line, solution, choices, concepts, difficulty } = record;
    const question = convertCellMarkup(record.question, annotations);
    const lengthError = findFieldLengthError(record);
    if (lengthError) throw new InvalidRowsError(name, [`line ${line}: ${lengthError}.`]);
    // Worksheets often label the key column "Answer". If `record.student` is set, `record.answer` is the student's
    // answer instead.
    const statedKey =
      record.key ?? (record.student ? undefined : record.answer) ?? BARE_VALUE.exec(solution ?? "")?.[0];
    const label =
      record.problem && record.problem.length <= MAX_LABEL_LENGTH ? record.problem : String(problems.length + 1);
    const problem = applyStatedAnswer({ label, line, question, choices, concepts, difficulty }, statedKey);
    if (problems.push({ ...problem, solution }) > MAX_PROBLEM_COUNT) break;
  }
  return problems;
}

/** Prefers the header's delimiter, since a column that lists options may make another one the most frequent. */
async function readCsvRows(file: ReadableFile): Promise<string[][]> {
  const delimiter = await detectDelimiter(file, (cells) => cells.length > 1 && cells.some(isQuestionHeading));
  return readCsvTable(file, delimiter, MAX_PROBLEM_FILE_BYTES);
}

/** Reads groups of columns that stand side by side, from left to right. Returns undefined if `rows` has no such groups. */
function readColumnGroups(rows: unknown[][], annotations: Annotations, minCount = 2): ParsedProblems | undefined {
  const groups = listColumnGroups(rows, minCount);
  if (groups.length === 0) return undefined;
  const readings = groups.map((columns) => {
    const { headerIndex, questionColumn, keyColumn, solutionColumn, optionColumns } = columns;
    const otherColumns = groups
      .flatMap((group) => [group.questionColumn, group.keyColumn, group.solutionColumn, ...group.optionColumns])
      .filter((column) => ![questionColumn, keyColumn, solutionColumn, ...optionColumns].includes(column));
    // Blank headings keep the other groups' columns from being reported as unread.
    const headings = (rows[headerIndex] ?? []).map((heading, column) =>
      otherColumns.includes(column) || (column !== questionColumn && isQuestionHeading(heading)) ? "" : heading,
    );
    return readOptionSheet(rows.with(headerIndex, headings), columns, annotations, false);
  });
  return {
    problems: readings.flatMap(({ problems }) => problems),
    leftOut: [...new Set(readings.flatMap(({ leftOut }) => leftOut))],
    warnings: [...new Set(readings.flatMap(({ warnings }) => warnings))],
  };
}

/** Returns undefined if `rows` are records, or are in no known layout. */
function readSheet(rows: unknown[][], { annotations }: ReaderInput, isJson: boolean): ParsedProblems | undefined {
  const parsed =
    readBrightspaceRows(rows, annotations) ?? readTypedRows(rows, annotations) ?? readColumnGroups(rows, annotations);
  if (parsed) return parsed;
  const optionRows = convertFlagsToKeys(expandOptionLists(rows));
  const hasHeader =
    isJson || rows.slice(0, MAX_HEADER_SEARCH_ROWS).some((cells) => mapFieldsToColumns(cells).has("question"));
  const columns = findSheetColumns(optionRows) ?? (hasHeader ? undefined : inferSheetColumns(optionRows));
  return columns && readOptionSheet(optionRows, columns, annotations, isJson);
}

function hasOnlyQuestionsAndKeys(rows: unknown[][]): boolean {
  const [group] = listColumnGroups(rows, 1);
  const fields = group && mapFieldsToColumns(rows[group.headerIndex] ?? []);
  return fields?.keys().every((field) => ["problem", "question", "key", "answer", "solution"].includes(field)) ?? false;
}

export async function readTable(input: ReaderInput): Promise<ParsedProblems> {
  const file = await openFile(input);
  const isWorkbook = input.text === "" && input.bytes.length > 3;
  const isJson = /^\s*(?:\[\s*)?\{/.test(input.text);
  const json = isJson ? listJsonItems(input.text) : undefined;
  const keySheetWarnings: string[] = [];
  const sheets: Sheet[] = isWorkbook
    ? joinKeySheets(await (await import("../../workbook.ts")).readSheets(file), keySheetWarnings)
    : [
        {
          name: "",
          rows: json ? convertItemsToRows(json.items) : await readCsvRows(file).catch(() => []),
        },
      ];
  // The record reader takes one sheet, so it is kept for workbooks that have columns which only it reads.
  const plainSheets = sheets.filter(({ rows }) => hasOnlyQuestionsAndKeys(rows));
  const readings = sheets.map(({ name, rows, hasJoinedKeys }) => ({
    name,
    rows,
    isEmpty: rows.length === 0,
    parsed:
      readSheet(rows, input, isJson) ??
      (hasJoinedKeys || ((plainSheets.length > 1 || keySheetWarnings.length > 0) && hasOnlyQuestionsAndKeys(rows))
        ? readColumnGroups(rows, input.annotations, 1)
        : undefined),
  }));
  const filledReadings = readings.filter(({ isEmpty }) => !isEmpty);
  if (!readings.some(({ parsed }) => parsed)) {
    const warnings =
      filledReadings.length > 1
        ? [`It has ${filledReadings.length} sheets. I read only the one with the fullest header.`]
        : [];
    const skipsDifficulty = sheets.some(({ rows }) => hasDifficultyLevels(rows));
    const leftOut = skipsDifficulty
      ? [describeOmission("The difficulty column", "its values are not from 0 to 1")]
      : [];
    const headings =
      sheets
        .flatMap(({ rows }) => rows.slice(0, MAX_HEADER_SEARCH_ROWS))
        .find((cells) => mapFieldsToColumns(cells).has("question")) ?? [];
    leftOut.push(...describeUnreadColumns(headings, [...mapFieldsToColumns(headings).values()]));
    const bytes = json?.isNested && json.items.length > 0 ? Buffer.from(JSON.stringify(json.items)) : input.bytes;
    const { problems = [], summaries = [] } = Object.groupBy(
      await readProblemRecords({ ...input, bytes }, skipsDifficulty),
      ({ question }) => (isSummaryCell(question) ? "summaries" : "problems"),
    );
    leftOut.push(...summaries.map(({ line }) => describeOmission(`Row ${line}`, "a total or a separator")));
    const taggedProblems = sheets.reduce((tagged, { rows }) => applyTagColumns(input.course, tagged, rows), problems);
    return { problems: taggedProblems, leftOut, warnings };
  }
  return {
    problems: filledReadings
      .flatMap(({ parsed, rows }) => applyTagColumns(input.course, parsed?.problems ?? [], rows))
      .map((problem, index) => ({ ...problem, label: String(index + 1) })),
    leftOut: filledReadings.flatMap(
      ({ name, parsed }) =>
        parsed?.leftOut ?? [describeOmission(`Sheet ${name}`, "it has no columns of questions and options")],
    ),
    warnings: [...keySheetWarnings, ...filledReadings.flatMap(({ parsed }) => parsed?.warnings ?? [])],
  };
}
