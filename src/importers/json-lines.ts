import { LRUCache } from "lru-cache";
import { BYTES_PER_MB } from "../shared/bytes.ts";
import { UserError } from "../shared/user-error.ts";
import { mapFieldsToColumns } from "./header.ts";
import { isJsonObject } from "./json-object.ts";
import type { RawRow, RecordField } from "./record.ts";
import { MAX_RECORD_LENGTH, type ReadableFile, readAllText, readTextChunks } from "./source.ts";

const MAX_JSON_ARRAY_BYTES = 100 * BYTES_PER_MB;

// Cached because nearly every line of a file has the same keys.
const columnsByKeys = new LRUCache<string, Map<RecordField, number>>({ max: 64 });

export async function* readJsonLinesRows(file: ReadableFile): AsyncGenerator<RawRow[]> {
  let line = 0;
  let partialLine = "";
  const parseLines = (lines: string[]) => lines.flatMap((text) => parseLine(text.trim(), ++line) ?? []);

  for await (const chunk of readTextChunks(file)) {
    const lines = (partialLine + chunk).split("\n");
    partialLine = lines.pop() ?? "";
    yield parseLines(lines);
    if (partialLine.length > MAX_RECORD_LENGTH) break;
  }
  yield parseLines([partialLine]);
}

function parseLine(text: string, line: number): RawRow | undefined {
  if (text.length > MAX_RECORD_LENGTH) {
    return { line, error: `it is longer than ${MAX_RECORD_LENGTH.toLocaleString("en")} characters` };
  }
  if (text === "") return undefined;
  return convertObjectToRow(tryParseJson(text), line);
}

/** Returns the items of a file that is one JSON array. A nested array, as Moodle writes, is flattened. */
export async function readJsonArray(file: ReadableFile): Promise<unknown[]> {
  const items = tryParseJson(await readAllText(file, MAX_JSON_ARRAY_BYTES));
  if (!Array.isArray(items))
    throw new UserError(
      `${file.name} starts like a JSON array, but is not valid JSON. It may have no NaN, comment or last comma.`,
    );
  return items.flat();
}

export function convertObjectToRow(object: unknown, line: number): RawRow {
  if (!isJsonObject(object)) {
    return { line, error: "it is not a JSON object. Each line must hold one, with no NaN, comment or last comma" };
  }

  const keys = Object.keys(object);
  const cacheKey = keys.join("\n");
  const columns = columnsByKeys.get(cacheKey) ?? mapFieldsToColumns(keys);
  columnsByKeys.set(cacheKey, columns);

  const cells = Object.values(object);
  const values: Partial<Record<RecordField, unknown>> = {};
  for (const [field, column] of columns) values[field] = cells[column];
  return { line, values };
}

/** Returns undefined if `text` is not valid JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
