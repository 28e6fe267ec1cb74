// Reads a CSV file, a workbook or a JSON array as tables of text.
import { BYTES_PER_MB } from "../../shared/bytes.ts";
import { UserError } from "../../shared/user-error.ts";
import { detectDelimiter, readCsvTable } from "../csv.ts";
import { readJsonArray } from "../json-lines.ts";
import { isJsonObject, type JsonObject } from "../json-object.ts";
import type { ReadableFile } from "../source.ts";
import { readFirstChunk } from "../source.ts";
import { parseTextField } from "../values.ts";
import { isRecordsHeader } from "./records-header.ts";
import type { ResultsTable } from "./types.ts";
import { isTotalHeading } from "./vocabulary.ts";

const MAX_TABLE_BYTES = 25 * BYTES_PER_MB;

export type TableContainer = "workbook" | "json-array" | "json-lines" | "csv";

/** Files that cannot hold a table, by their leading text. */
const UNSUPPORTED_SIGNATURES: [RegExp, string][] = [
  [/^%PDF/, "a PDF"],
  [/^(.PNG|GIF8|RIFF|.{4,6}(JFIF|Exif))/s, "a picture"],
  [/^PK.*(word\/|ppt\/)/s, "a Word or PowerPoint document"],
  [/^PK.*opendocument/s, "an OpenDocument file"],
  [/^PK.*\.csv/s, "a zip archive. Unpack it first"],
  [/^\ufffd\ufffd\p{Cc}/u, "an old or password-protected Office file"],
  [/^\{\\rtf/, "an RTF document"],
  [/^\s*<(!doctype html|html|table)/i, "a web page"],
  [/^\s*<[?a-z]/i, "an XML document"],
  [/^\s*(%.*\n\s*)*\\(documentclass|begin)/, "a LaTeX document"],
];

/** Detects the container from the content. Throws a UserError that names any other kind of file. */
export async function detectTableContainer(file: ReadableFile): Promise<TableContainer> {
  const leadingText = (await readFirstChunk(file)).toString().replace(/^\ufeff/, "");
  if (/^PK.*xl\//s.test(leadingText)) return "workbook";
  const [, kind] = UNSUPPORTED_SIGNATURES.find(([signature]) => signature.test(leadingText)) ?? [];
  if (kind) throw new UserError(`${file.name} is ${kind}. I read tables from CSV, .xlsx and JSON files.`);
  if (leadingText.startsWith("PK\x03\x04")) return "workbook";
  if (/^\s*(\[\s*)+\{/.test(leadingText)) return "json-array";
  return /^\s*(\{|$)/.test(leadingText) || /\.(jsonl?|ndjson)$/i.test(file.name) ? "json-lines" : "csv";
}

function formatCell(cell: unknown): string {
  if (cell instanceof Date)
    return new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString().slice(0, 19).replace("T", " ");
  if (typeof cell === "object" || cell === undefined) return cell ? JSON.stringify(cell) : "";
  return parseTextField(cell)
    .replace(/[\0\u200b\ufeff]/g, "")
    .replaceAll("\u00a0", " ")
    .trim();
}

const listKeys = (objects: JsonObject[]) => [...new Set(objects.flatMap((object) => Object.keys(object)))];

/** Lifts the fields of nested objects, and returns a row for each item of a nested list, such as a student's answers. */
function flattenObject(object: JsonObject): JsonObject[] {
  const entries = Object.entries(object);
  const [listKey, list = [{}]] =
    entries.find((entry): entry is [string, JsonObject[]] => Array.isArray(entry[1]) && isJsonObject(entry[1][0])) ??
    [];
  const fields = entries.flatMap((entry) =>
    entry[0] === listKey ? [] : isJsonObject(entry[1]) ? Object.entries(entry[1]) : [entry],
  );
  // Beside a nested list, a score is the student's total.
  const sharedFields = Object.fromEntries(fields.filter(([key]) => !listKey || !isTotalHeading(key)));
  return list.map((item) => ({ ...sharedFields, ...item }));
}

async function readRawTables(
  file: ReadableFile,
  container: TableContainer,
): Promise<{ name: string; rows: unknown[][]; isFlattened?: boolean }[]> {
  if (container === "workbook") return (await import("../workbook.ts")).readSheets(file);
  if (container !== "json-array")
    return [{ name: "", rows: await readCsvTable(file, await detectDelimiter(file), MAX_TABLE_BYTES) }];
  const items = (await readJsonArray(file)).map((item): JsonObject => Object(item));
  const isFlattened = !isRecordsHeader(listKeys(items));
  const objects = isFlattened ? items.flatMap(flattenObject) : items;
  const headings = listKeys(objects);
  return [
    { name: "", isFlattened, rows: [headings, ...objects.map((object) => headings.map((heading) => object[heading]))] },
  ];
}

/** Returns the tables that have any content. */
export async function readTables(file: ReadableFile, container: TableContainer): Promise<ResultsTable[]> {
  const tables = (await readRawTables(file, container))
    .map(({ rows, ...table }) => ({ ...table, rows: rows.map((cells) => cells.map(formatCell)) }))
    .filter(({ rows }) => rows.some((cells) => cells.some(Boolean)));
  return tables.length === 1 ? tables.map((table) => ({ ...table, name: "" })) : tables;
}
