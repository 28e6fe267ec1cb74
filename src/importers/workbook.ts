import { zipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { BYTES_PER_MB } from "../shared/bytes.ts";
import { UserError } from "../shared/user-error.ts";
import { extractArchive } from "./archive.ts";
import { findHeader, mapRowToFields } from "./header.ts";
import { flagPercentCells, parseNumberOrPercent } from "./percent-cells.ts";
import type { RawRow, RecordField } from "./record.ts";
import type { ReadableFile } from "./source.ts";
import { readAllBytes } from "./source.ts";

const MAX_COMPRESSED_BYTES = 25 * BYTES_PER_MB;
const WORKBOOK_ADVICE = "Save the sheet of records as CSV instead.";
const MAX_CELLS = 10_000_000;

export async function* readWorkbookRows(
  file: ReadableFile,
  requiredFields: readonly RecordField[],
): AsyncGenerator<RawRow[]> {
  const { table, header } = findHeader(file.name, await readSheets(file), requiredFields);
  yield table.rows.flatMap((cells, index) => (index > header.index && mapRowToFields(header, cells, index + 1)) || []);
}

export async function readSheets(file: ReadableFile): Promise<{ name: string; rows: unknown[][] }[]> {
  const compressed = await readAllBytes(file, MAX_COMPRESSED_BYTES);
  try {
    // read-excel-file has no size limits, so it receives an archive rebuilt from the validated parts.
    const parts = extractArchive(file.name, compressed, /\.(xml|rels)$/, WORKBOOK_ADVICE);
    if (Object.values(parts).reduce((sum, part) => sum + countSpannedCells(part), 0) > MAX_CELLS) {
      throw createWorkbookTooLargeError(file.name, `spans more than ${MAX_CELLS.toLocaleString("en")} cells`);
    }
    const validatedArchive = Buffer.from(zipSync(flagPercentCells(parts), { level: 0 }));
    const sheets = await readWorkbook(validatedArchive, { trim: false, parseNumber: parseNumberOrPercent });
    return sheets.map((sheet) => ({ name: sheet.sheet, rows: sheet.data }));
  } catch (error) {
    if (error instanceof UserError && !error.cause) throw error;
    throw new UserError(`${file.name} is damaged, or is not an .xlsx workbook. Save it again as .xlsx or CSV.`);
  }
}

const createWorkbookTooLargeError = (fileName: string, reason: string) =>
  new UserError(`${fileName} ${reason}. ${WORKBOOK_ADVICE}`);

/**
 * Returns the maximum row × the maximum column. read-excel-file allocates that whole range, so one distant cell can
 * cost gigabytes.
 */
function countSpannedCells(part: Buffer): number {
  let maxRow = 0;
  let maxColumn = 1;
  for (const [, letters = "", row] of part.toString("latin1").matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)["']/g)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    maxColumn = Math.max(maxColumn, column);
    maxRow = Math.max(maxRow, Number(row));
  }
  return maxRow * maxColumn;
}
