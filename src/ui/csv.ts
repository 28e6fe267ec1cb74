export type CsvCell = string | number | boolean | null | undefined;

/** Without a BOM, Excel decodes a UTF-8 file with the system code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** Creates a CSV formatter. Text that a spreadsheet could evaluate as a formula is prefixed with an apostrophe. */
export async function createCsvFormatter() {
  const { stringify } = await import("csv-stringify/sync");
  const formatRows = (records: CsvCell[][]) =>
    stringify(records, {
      escape_formulas: true,
      record_delimiter: "windows",
      quoted_match: /[\n\r;\t]/,
      cast: { boolean: String },
    });
  return { rows: formatRows, header: (columns: string[]) => BYTE_ORDER_MARK + formatRows([columns]) };
}

/** Formats timestamps in `timeZone`, in a format that both spreadsheets and the importer parse as a date. */
export function createTimestampFormatter(timeZone: string): (timestamp: number | null) => string {
  // The sv-SE locale formats as 2027-03-01 09:00:00.
  const dateTimeFormat = new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "medium" });
  return (timestamp) => (timestamp === null ? "" : dateTimeFormat.format(timestamp));
}
