// Splits a column that holds all of a question's options into a column for each option.
import { isBlank, MAX_HEADER_SEARCH_ROWS, mapFieldsToColumns } from "../../header.ts";
import { tryParseJson } from "../../json-lines.ts";

import { isJsonObject } from "../../json-object.ts";
import {
  isAnswerListHeading,
  isDistractorListHeading,
  isKeyHeading,
  isOptionListHeading,
  isQuestionHeading,
} from "./sheet-headings.ts";
import { findLetterIndex } from "./sheet-keys.ts";

/** In order of precedence. A comma inside brackets or before a group of three digits separates nothing. */
const SEPARATORS = [/\n/, /\|/, /;/, /,(?!\d{3}\b)(?![^()]*\))/];
const MAX_OPTION_COUNT = 26;
const MAX_BRACKET_LENGTH = 20;

/** Splits `text` before each of the consecutive labels "A)", "B)" and so on, if it starts with the first. */
function splitAtLabels(text: string): string[] {
  const offsets: number[] = [];
  for (const { 1: letter = "", index } of text.matchAll(/(?<![^\s,;|])\(?([a-h])[.):]/gi)) {
    // The "b)" of "(a + b)" is no label.
    const isInBrackets = /\([^()]*$/.test(text.slice(Math.max(0, index - MAX_BRACKET_LENGTH), index));
    if (findLetterIndex(letter) === offsets.length && !isInBrackets) offsets.push(index);
  }
  return offsets[0] === 0 ? offsets.map((offset, index) => text.slice(offset, offsets[index + 1])) : [text];
}

/** Returns the values of a list, of an object such as {"A": 4}, or of text with labels or separators. */
function splitOptions(cell: unknown): unknown[] {
  if (typeof cell === "object" && cell !== null && !(cell instanceof Date)) return Object.values(cell);
  if (typeof cell !== "string") return isBlank(cell) ? [] : [cell];
  const json = /^\s*[[{]/.test(cell) && (tryParseJson(cell) ?? tryParseJson(cell.replaceAll("'", '"')));
  if (json) return splitOptions(json);
  const parts = splitAtLabels(cell.trim());
  if (parts.length > 1)
    return parts.map((part) =>
      part
        .trim()
        .replace(/[,;]$|(?<=^[^|]*)\|$/, "")
        .trim(),
    );
  const separator = SEPARATORS.find((pattern) => pattern.test(cell));
  return (separator ? cell.split(separator) : [cell]).map((text) => text.trim()).filter(Boolean);
}

/** An option may be an object such as {"text": "4", "isCorrect": true}, and its text may start with its letter. */
function parseOptions(cell: unknown): { text: unknown; isCorrect: boolean }[] {
  const options = splitOptions(cell)
    .slice(0, MAX_OPTION_COUNT)
    .map((option) => {
      if (!isJsonObject(option)) return { text: option, isCorrect: false };
      const isCorrect = Object.entries(option).some(
        ([name, value]) =>
          /^(?:(?:is_?)?(?:correct|right)|fraction|weight)$/i.test(name) && (value === true || Number(value) > 0),
      );
      return {
        text: option.text ?? option.answer ?? option.option ?? option.content ?? option.value ?? option.label,
        isCorrect,
      };
    });
  const labels = options.map(
    ({ text }, index) => new RegExp(`^\\(?${String.fromCharCode(65 + index)}[.):]\\s*`, "i").exec(String(text))?.[0],
  );
  return labels.every(Boolean)
    ? options.map((option, index) => ({ ...option, text: String(option.text).slice(labels[index]?.length) }))
    : options;
}

/** True if `rows` are records: they name students or concepts, or have plain lists of choices and no index as a key. */
function arePlainRecords([headings = [], ...rows]: unknown[][]): boolean {
  const columns = mapFieldsToColumns(headings);
  const keyColumn = columns.get("key") ?? columns.get("answer");
  if (!columns.has("question") || !columns.has("choices")) return false;
  if (columns.has("student") || columns.has("concepts")) return true;
  if (keyColumn === undefined && headings.some(isKeyHeading)) return false;
  return rows.every((cells) => {
    const [cell, key] = [cells[columns.get("choices") ?? -1], cells[keyColumn ?? -1]];
    if (isBlank(cell)) return true;
    const [options, texts] = [splitOptions(cell), parseOptions(cell).map(({ text }) => text)];
    const isList = Array.isArray(cell) || options.length === 1 || /\||^\[\s*["']/.test(String(cell));
    const isIndex = /^\d\d?$/.test(String(key)) && Number(key) <= texts.length && !texts.includes(key);
    return isList && !isIndex && options.every((option, index) => option === texts[index]);
  });
}

/** Returns `rows` unchanged if they have no such column, or if they are records. */
export function expandOptionLists(rows: unknown[][]): unknown[][] {
  const headerIndex = rows.slice(0, MAX_HEADER_SEARCH_ROWS).findIndex((cells) => cells.some(isQuestionHeading));
  const [header = [], ...body] = headerIndex < 0 ? [] : rows.slice(headerIndex);
  const holdsOptions = (heading: unknown, column: number) =>
    isOptionListHeading(heading) ||
    isDistractorListHeading(heading) ||
    (isAnswerListHeading(heading) &&
      (header.some((other) => other !== heading && isKeyHeading(other)) ||
        parseOptions(body[0]?.[column]).some(({ isCorrect }) => isCorrect)));
  const listColumn = header.findIndex(holdsOptions);
  if (listColumn < 0 || arePlainRecords([header, ...body])) return rows;
  const optionLists = body.map((cells) => parseOptions(cells[listColumn]));
  const indexes = [...Array(optionLists.reduce((count, { length }) => Math.max(count, length), 2)).keys()];
  const prefix = isDistractorListHeading(header[listColumn]) ? "Distractor" : "Option";
  const hasMarks = optionLists.flat().some(({ isCorrect }) => isCorrect);
  const formatRow = (cells: unknown[], key: unknown, options: unknown[]) => [
    ...(hasMarks ? [key] : []),
    ...options,
    ...cells.toSpliced(listColumn, 1),
  ];
  return [
    ...rows.slice(0, headerIndex),
    formatRow(
      header,
      "Correct letter",
      indexes.map((index) => `${prefix} ${index + 1}`),
    ),
    ...optionLists.map((options, rowIndex) =>
      formatRow(
        body[rowIndex] ?? [],
        options.flatMap(({ isCorrect }, index) => (isCorrect ? String.fromCharCode(65 + index) : [])).join(),
        indexes.map((index) => options[index]?.text),
      ),
    ),
  ];
}
