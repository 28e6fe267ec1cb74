// Converts sheets that flag their correct options to sheets with a column of keys.

import { isBlank, MAX_HEADER_SEARCH_ROWS, mapFieldsToColumns } from "../../header.ts";
import { MAX_OPTION_COUNT } from "./sheet-columns.ts";
import {
  isFlagHeading,
  isKeyHeading,
  isQuestionHeading,
  isSingleOptionHeading,
  parseOptionNumber,
} from "./sheet-headings.ts";

type Rows = unknown[][];

const KEY_HEADING = "Correct letter";

const OPTION_MARK = /^\*(?=[^*]+$)|(?<=^[^*]+)\*$|\s?[✓✔✅]\ufe0f?$|^[✓✔✅]\ufe0f?|\s\(correct\)$/i;

const isSet = (cell: unknown) => /^(?:1|100|true|t|yes|y|x|correct|s[ií]|sim|oui|ja|[*✓✔])$/i.test(String(cell).trim());
const isFlag = (cell: unknown) =>
  isBlank(cell) || isSet(cell) || /^(?:0|false|f|no|n|incorrect|n[ãa]o|non|nein)$/i.test(String(cell).trim());
const formatLetters = (flags: boolean[]) =>
  flags.flatMap((flag, index) => (flag ? String.fromCharCode(65 + index) : [])).join();

/** A row for each option, whose question is repeated or is only in the first row. */
function pivotOptionRows(header: unknown[], body: Rows, flagColumn: number): Rows | undefined {
  const [questionColumn, optionColumn] = [
    header.findLastIndex(isQuestionHeading),
    header.findIndex(isSingleOptionHeading),
  ];
  if (optionColumn < 0 || mapFieldsToColumns(header).has("student")) return undefined;
  const groups: Rows[] = [];
  for (const cells of body.filter((row) => !isBlank(row[optionColumn]))) {
    const group = groups.at(-1);
    if (group && (isBlank(cells[questionColumn]) || cells[questionColumn] === group[0]?.[questionColumn]))
      group.push(cells);
    else groups.push([cells]);
  }
  const optionCount = groups.reduce((count, { length }) => Math.max(count, length), 0);
  if (optionCount < 2 || optionCount > MAX_OPTION_COUNT) return undefined;
  const indexes = [...Array(optionCount).keys()];
  const listOtherCells = (cells: unknown[] = []) =>
    cells.filter((_, column) => column !== optionColumn && column !== flagColumn);
  return [
    [KEY_HEADING, ...indexes.map((index) => `Option ${index + 1}`), ...listOtherCells(header)],
    ...groups.map((group) => [
      formatLetters(group.map((cells) => isSet(cells[flagColumn]))),
      ...indexes.map((index) => group[index]?.[optionColumn]),
      ...listOtherCells(group[0]),
    ]),
  ];
}

function convertFlags(header: unknown[], body: Rows): Rows | undefined {
  const optionColumns = [...header.keys()].filter((column) => parseOptionNumber(header[column]) !== undefined);
  const flagColumns = [...header.keys()].filter(
    (column) => isFlagHeading(header[column]) && body.every((cells) => isFlag(cells[column])),
  );
  const [flagColumn] = flagColumns;
  if (optionColumns.length < 2) return flagColumn === undefined ? undefined : pivotOptionRows(header, body, flagColumn);
  if (flagColumns.length === optionColumns.length)
    return [
      [KEY_HEADING, ...header.map((heading, column) => (flagColumns.includes(column) ? "" : heading))],
      ...body.map((cells) => [formatLetters(flagColumns.map((column) => isSet(cells[column]))), ...cells]),
    ];
  const isMarked = (cell: unknown) => typeof cell === "string" && OPTION_MARK.test(cell.trim());
  const listFlags = (cells: unknown[]) => optionColumns.map((column) => isMarked(cells[column]));
  const markedRowCount = body.filter((cells) => listFlags(cells).includes(true)).length;
  if (header.some(isKeyHeading) || markedRowCount * 2 <= body.filter((cells) => !cells.every(isBlank)).length)
    return undefined;
  const removeMark = (cell: unknown, column: number) =>
    optionColumns.includes(column) && isMarked(cell) ? String(cell).trim().replace(OPTION_MARK, "") : cell;
  return [
    [KEY_HEADING, ...header],
    ...body.map((cells) => [formatLetters(listFlags(cells)), ...cells.map(removeMark)]),
  ];
}

/** Reads a flag column for each option, a row for each option, or a mark such as "*" in the option's cell. */
export function convertFlagsToKeys(rows: Rows): Rows {
  const headerIndex = rows.slice(0, MAX_HEADER_SEARCH_ROWS).findIndex((cells) => cells.some(isQuestionHeading));
  const converted = headerIndex >= 0 && convertFlags(rows[headerIndex] ?? [], rows.slice(headerIndex + 1));
  return converted ? [...rows.slice(0, headerIndex), ...converted] : rows;
}
