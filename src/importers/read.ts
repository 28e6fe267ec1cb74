import type { Course } from "../course/course.ts";
import { findSkill } from "../course/skills.ts";
import { truncateText } from "../shared/text.ts";
import { UserError } from "../shared/user-error.ts";
import { readCsvRows } from "./csv.ts";
import { AmbiguousDateError, type DateOrder, inferDateOrder, parseDate } from "./dates.ts";
import { FIELDS, isBlank } from "./header.ts";
import { convertObjectToRow, readJsonArray, readJsonLinesRows } from "./json-lines.ts";
import { InvalidValueError, type RawRow, type RecordField, type RecordWith, type WorkRecord } from "./record.ts";
import { openFile, type ReadableFile, type RecordSource, readFirstChunk } from "./source.ts";
import {
  createConceptListParser,
  isMissingValueMarker,
  parseAnswerField,
  parseBooleanField,
  parseErrorsField,
  parseIdField,
  parseListField,
  parseProportionField,
  parseTextField,
} from "./values.ts";

export interface ReadOptions {
  /** The optional fields to parse; all by default. Invalid values in other fields are ignored. */
  optionalFields?: readonly RecordField[];
  /** The time zone for dates with no explicit zone. Defaults to UTC. */
  zone?: string;
  /** Applies to dates such as 01/02/2026. By default the file's other dates decide. */
  dateOrder?: DateOrder;
}

const MAX_INVALID_ROWS = 1000;
const MAX_INVALID_ROWS_IN_MESSAGE = 10;
const MAX_QUOTED_LENGTH = 40;

/** `rows` describes up to `MAX_INVALID_ROWS` invalid rows. `message` lists the first `MAX_INVALID_ROWS_IN_MESSAGE`. */
export class InvalidRowsError extends UserError {
  readonly rows: readonly string[];

  constructor(fileName: string, rows: string[]) {
    const lines = rows.slice(0, MAX_INVALID_ROWS_IN_MESSAGE).map((row) => `${fileName}, ${row}`);
    const omittedCount = rows.length - lines.length;
    if (omittedCount > 0) lines.push(`And ${rows.length >= MAX_INVALID_ROWS ? "at least " : ""}${omittedCount} more.`);
    super(lines.join("\n"));
    this.rows = rows;
  }
}

/**
 * Streams the records of a JSON Lines, CSV or .xlsx file. Each has all of `requiredFields`; a required `answer` may be
 * "". After an invalid row it yields no more records, validates the rest of the file and throws `InvalidRowsError`.
 */
export async function* readRecords<RequiredField extends keyof WorkRecord>(
  course: Course,
  source: RecordSource,
  requiredFields: readonly RequiredField[],
  { optionalFields = FIELDS, zone = "utc", dateOrder }: ReadOptions = {},
): AsyncGenerator<RecordWith<RequiredField>> {
  const file = await openFile(source);
  const requiredColumns = FIELDS.filter((field) => requiredFields.some((name) => name === field));
  const fields = FIELDS.filter((field) => requiredColumns.includes(field) || optionalFields.includes(field));

  let order = dateOrder;
  let hasScannedDateOrder = false;
  const parseRow = createRowParser(course, fields, requiredColumns, (value) => parseDate(value, order, zone));
  const invalidRows: string[] = [];

  for await (const rows of readRowBatches(file, requiredColumns)) {
    for (const row of rows) {
      let record = parseRow(row);
      if (record instanceof AmbiguousDateError && !hasScannedDateOrder) {
        hasScannedDateOrder = true;
        order = await detectDateOrder(readRowBatches(file, requiredColumns));
        record = parseRow(row);
      }
      if (record instanceof InvalidValueError) invalidRows.push(`line ${row.line}: ${record.message}.`);
      else if (invalidRows.length === 0) yield record as RecordWith<RequiredField>;
      if (invalidRows.length >= MAX_INVALID_ROWS) throw new InvalidRowsError(file.name, invalidRows);
    }
  }
  if (invalidRows.length > 0) throw new InvalidRowsError(file.name, invalidRows);
}

/** Returns every record of `source` or throws, for callers that must not process part of an invalid file. */
export async function readAllRecords<RequiredField extends keyof WorkRecord>(
  course: Course,
  source: RecordSource,
  requiredFields: readonly RequiredField[],
  options?: ReadOptions,
): Promise<RecordWith<RequiredField>[]> {
  const records: RecordWith<RequiredField>[] = [];
  for await (const record of readRecords(course, source, requiredFields, options)) records.push(record);
  return records;
}

/** Yields rows in batches. The format is detected from the content, since file extensions are often wrong. */
async function* readRowBatches(file: ReadableFile, requiredFields: readonly RecordField[]): AsyncGenerator<RawRow[]> {
  const leadingText = (await readFirstChunk(file)).toString();
  if (leadingText.startsWith("PK\x03\x04")) {
    const { readWorkbookRows } = await import("./workbook.ts");
    yield* readWorkbookRows(file, requiredFields);
  } else if (/\.(xls|xlsx|ods|numbers)$/i.test(file.name) && leadingText.includes("\0")) {
    throw new UserError(`${file.name} is an old or password-protected workbook. Save it as plain .xlsx or CSV.`);
  } else if (/^\s*\[\s*\{/.test(leadingText)) {
    yield (await readJsonArray(file)).map((item, index) => convertObjectToRow(item, index + 1));
  } else if (/^\s*(\{|$)/.test(leadingText) || /\.(jsonl?|ndjson)$/i.test(file.name)) {
    yield* readJsonLinesRows(file);
  } else {
    yield* readCsvRows(file, requiredFields);
  }
}

/** Returns the order of day and month if at least one date in `batches` implies it and none contradicts it. */
async function detectDateOrder(batches: AsyncIterable<RawRow[]>): Promise<DateOrder | undefined> {
  const orders = new Set<DateOrder>();
  for await (const rows of batches) {
    for (const row of rows) {
      const order = "values" in row && typeof row.values.at === "string" && inferDateOrder(row.values.at);
      if (order) orders.add(order);
    }
  }
  return orders.size === 1 ? [...orders][0] : undefined;
}

function createRowParser(
  course: Course,
  fields: RecordField[],
  requiredColumns: RecordField[],
  parseTimestamp: (value: unknown) => number,
) {
  const parseConcepts = createConceptListParser(course);
  const fieldParsers: { [Name in RecordField]: (value: unknown) => WorkRecord[Name] } = {
    student: parseIdField,
    problem: parseIdField,
    question: (value) => parseTextField(value).trim(),
    key: parseAnswerField,
    solution: parseTextField,
    choices: (value) => parseListField(value).map(parseAnswerField),
    concepts: parseConcepts,
    skills: (value) => parseListField(value).flatMap((id) => findSkill(String(id).trim())?.id ?? []),
    difficulty: (value) => (isMissingValueMarker(value) ? undefined : parseProportionField(value)),
    answer: parseAnswerField,
    work: parseTextField,
    note: parseTextField,
    correct: parseBooleanField,
    errors: parseErrorsField,
    missing: parseConcepts,
    misconception: (value) =>
      isMissingValueMarker(value) ? undefined : course.resolveMisconceptionId(parseTextField(value).trim()),
    at: (value) => (isMissingValueMarker(value) ? undefined : parseTimestamp(value)),
  };

  return (row: RawRow): WorkRecord | InvalidValueError => {
    if ("error" in row) return new InvalidValueError(row.error);
    const record: Record<string, unknown> = { line: row.line };
    for (const field of fields) {
      const value = row.values[field];
      try {
        if (!isBlank(value)) record[field] = fieldParsers[field](value);
      } catch (error) {
        if (!(error instanceof InvalidValueError)) throw error;
        error.message = `${field}${formatQuotedValue(value)} ${error.message}`;
        return error;
      }
    }
    // A blank answer is valid: the student could not solve the problem.
    if (requiredColumns.includes("answer")) record.answer ??= "";
    const missingField = requiredColumns.find((field) => record[field] === undefined);
    return missingField ? new InvalidValueError(`it has no ${missingField}`) : (record as unknown as WorkRecord);
  };
}

function formatQuotedValue(value: unknown): string {
  if (typeof value === "object") return "";
  const text = String(value);
  return ` ${JSON.stringify(truncateText(text, MAX_QUOTED_LENGTH + 1))}`;
}
