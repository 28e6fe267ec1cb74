import { Readable } from "node:stream";
import { CsvError, type Options, parse } from "csv-parse";
import { parse as parseAll } from "csv-parse/sync";
import { UserError } from "../shared/user-error.ts";
import { findHeader, type Header, MAX_HEADER_SEARCH_ROWS, mapRowToFields } from "./header.ts";
import type { RawRow, RecordField } from "./record.ts";
import { MAX_RECORD_LENGTH, type ReadableFile, readAllText, readTextChunks } from "./source.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const BATCH_SIZE = 1000;
/** The column limit of a spreadsheet. Further delimiters are parsed as text, and so count towards `max_record_size`. */
const MAX_COLUMNS = 16_384;
/**
 * Rows whose width differs from the header's are slow to parse, so empty lines are limited to this many plus 2 per data
 * row.
 */
const EMPTY_LINE_ALLOWANCE = 20_000;
const UNCLOSED_QUOTE_MESSAGE = "a quote opens here and is not closed, or the row is far too long";
const LINE_BREAK = /\r\n|\r|\n/g;

const LENIENT_PARSE_OPTIONS: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  ignore_last_delimiters: MAX_COLUMNS,
  skip_records_with_error: true,
  max_record_size: MAX_RECORD_LENGTH,
};

export async function* readCsvRows(
  file: ReadableFile,
  requiredFields: readonly RecordField[],
): AsyncGenerator<RawRow[]> {
  const { table, header } = findHeader(file.name, await parseFirstRowsPerDelimiter(file), requiredFields);
  // Lines are counted here because the parser's per-record line count would triple the parse time.
  let line = 1 + table.rows.slice(0, header.index).reduce((sum, cells) => sum + countLines(cells), 0);

  const textStream = Readable.from(readTextChunks(file));
  // A parse error is pushed as a row: a stream error would arrive before the buffered rows and lose the line number.
  const parser = parse({ ...LENIENT_PARSE_OPTIONS, delimiter: table.delimiter, from_line: line });
  parser.on("skip", (parseError) => parser.push(parseError));
  textStream.on("error", (error) => parser.destroy(error)).pipe(parser);

  let batch: RawRow[] = [];
  let remainingEmptyLines = EMPTY_LINE_ALLOWANCE;
  try {
    for await (const cells of parser as AsyncIterable<string[] | Error>) {
      if (cells instanceof Error || cells.some((cell) => hasUnclosedQuote(cell, table.delimiter, header))) {
        batch.push({ line, error: UNCLOSED_QUOTE_MESSAGE });
        break;
      }
      const row = mapRowToFields(header, cells.map(unescapeFormula), line);
      line += countLines(cells);
      if (row) {
        batch.push(row);
        remainingEmptyLines += 2;
      } else if (cells.length !== header.cells.length && --remainingEmptyLines < 0) {
        throw new UserError(`${file.name} is nearly all empty lines up to line ${line}. Remove them.`);
      }
      if (batch.length < BATCH_SIZE) continue;
      yield batch;
      batch = [];
    }
  } finally {
    textStream.destroy();
  }
  yield batch;
}

/**
 * Returns the delimiter that most consistently separates the first rows of `file`, preferring one whose first row
 * satisfies `isHeader`.
 */
export async function detectDelimiter(file: ReadableFile, isHeader?: (cells: string[]) => boolean): Promise<string> {
  const candidates = (await parseFirstRowsPerDelimiter(file)).map(({ delimiter, rows }) => {
    const rowsByWidth = Map.groupBy(rows, (cells) => cells.length);
    const scores = [...rowsByWidth].map(([width, { length }]) => Math.log(width) * length ** 2);
    return { delimiter, hasHeader: isHeader?.(rows[0] ?? []), score: Math.max(0, ...scores) };
  });
  candidates.sort((a, b) => b.score - a.score);
  return (candidates.find(({ hasHeader }) => hasHeader) ?? candidates[0])?.delimiter ?? ",";
}

/** Returns every row of `file`, split at `delimiter`. */
export async function readCsvTable(file: ReadableFile, delimiter: string, maxBytes: number): Promise<string[][]> {
  const text = await readAllText(file, maxBytes);
  try {
    const rows = parseAll(text, { ...LENIENT_PARSE_OPTIONS, delimiter, skip_records_with_error: false });
    return rows.map((cells) => cells.map(unescapeFormula));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UserError(`${file.name}, row ${Number(error.records) + 1}: ${UNCLOSED_QUOTE_MESSAGE}.`);
  }
}

/**
 * An unmatched opening quote extends to a quote in a later row. The parser keeps the quote and the intervening rows in
 * `cell`.
 */
function hasUnclosedQuote(cell: string, delimiter: string, header: Header): boolean {
  return cell.startsWith('"') && cell.includes("\n") && cell.split(delimiter).length >= header.cells.length;
}

/** Parses the first `MAX_HEADER_SEARCH_ROWS` rows of `file` once with each of `DELIMITERS`. */
export async function parseFirstRowsPerDelimiter(
  file: ReadableFile,
): Promise<{ delimiter: string; rows: string[][] }[]> {
  const chunks = readTextChunks(file);
  const firstChunkText: string = (await chunks.next()).value ?? "";
  await chunks.return(undefined);
  return DELIMITERS.map((delimiter) => ({
    delimiter,
    rows: parseAll(firstChunkText, { ...LENIENT_PARSE_OPTIONS, delimiter, to: MAX_HEADER_SEARCH_ROWS }),
  }));
}

function countLines(cells: string[]): number {
  return cells.reduce((lineCount, cell) => lineCount + (cell.match(LINE_BREAK)?.length ?? 0), 1);
}

/** Removes the apostrophe that exports prepend to text that a spreadsheet would evaluate as a formula. */
const unescapeFormula = (cell: string): string => (/^'[=+\-@]/.test(cell) ? cell.slice(1) : cell);
