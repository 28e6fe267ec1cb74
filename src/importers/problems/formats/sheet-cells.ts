// Converts the cells of a question sheet to text, and rejoins the cells that an unquoted comma split.
import { isBlank } from "../../header.ts";
import { FRACTION_AS_DATE, parseTextField } from "../../values.ts";
import type { Annotations } from "../annotations.ts";
import { convertHtml, embedPicture } from "../markup/html.ts";
import type { SheetColumns } from "./sheet-columns.ts";
import { namesOption } from "./sheet-keys.ts";

const HTML_MARKUP =
  /<\/(?:p|div|span|su[bp]|[biu]|em|strong|math|table|li)>|<img [^<>]*src=|\w[.:?]?<br ?\/?>|&(?:nbsp|times|divide|minus|#\d+);/i;
const MARKDOWN_PICTURE = /!\[[^[\]]*\]\(([^()]*)\)/g;
const PICTURE_PATH = /^\S+\.(?:png|jpe?g|gif|svg|webp)(?:\?\S*)?$/i;

/** Converts any HTML in `text`, and flags the pictures that it links to. */
export function convertCellMarkup(text: string, annotations: Annotations): string {
  const context = { annotations };
  if (PICTURE_PATH.test(text)) return embedPicture(text, context);
  const converted = (HTML_MARKUP.test(text) && convertHtml(text.replaceAll("\n", "<br>"), context)) || text;
  return converted.replace(MARKDOWN_PICTURE, (_, source) => embedPicture(source, context));
}

export function convertCell(cell: unknown, annotations: Annotations): string {
  if (isBlank(cell)) return "";
  if (cell instanceof Date || FRACTION_AS_DATE.test(String(cell)))
    return `(date)${annotations.addDefect("A spreadsheet turned one of its cells into a date. Format the column as Text.")}`;
  if ([cell].flat().some((value) => typeof value === "object" && value !== null))
    return annotations.addDefect("One of its fields is a nested object, which I can't read.");
  const text = parseTextField(Array.isArray(cell) ? cell.join(", ") : cell).trim();
  return /^(?:nan|\\N)$/.test(text) ? "" : convertCellMarkup(text, annotations);
}

const countOpenBrackets = (text: string) => text.split(/[([{]/).length - text.split(/[)\]}]/).length;

function joinBracketedCells(cells: unknown[]): unknown[] {
  const groups: unknown[][] = [];
  let depth = 0;
  for (const cell of cells) {
    if (depth > 0) groups.at(-1)?.push(cell);
    else groups.push([cell]);
    depth = Math.max(0, depth + countOpenBrackets(String(cell)));
  }
  return groups.map((group) => group.join(", "));
}

/**
 * Returns `cells` with at most `width` cells. A longer row has unquoted commas: inside brackets, in the question, or in
 * a last column of prose. Returns undefined if none of those readings leaves a key that names an option.
 */
export function repairRow(cells: unknown[], width: number, columns: SheetColumns): unknown[] | undefined {
  if (cells.slice(width).every(isBlank)) return cells;
  const { questionColumn, keyColumn, optionColumns } = columns;
  const joinOverflow = (row: unknown[], column: number) => {
    const count = Math.max(1, row.length - width + 1);
    return row.toSpliced(column, count, row.slice(column, column + count).join(", "));
  };
  const hasValidKey = (row: unknown[]) =>
    namesOption({
      key: String(row[keyColumn]).trim(),
      options: optionColumns.map((column) => String(row[column]).trim()),
    });
  const endsQuestion = (cell: unknown) => /[?？:=.]\s*$/.test(String(cell));
  const bracketed = joinBracketedCells(cells);
  if (bracketed.length === width) return bracketed;
  const isLastColumnProse =
    width - 1 > Math.max(keyColumn, ...optionColumns) && /\S\s+\S|\p{L}{3}/u.test(String(cells[width - 1]));
  if (isLastColumnProse && endsQuestion(cells[questionColumn]) && hasValidKey(cells))
    return joinOverflow(cells, width - 1);
  const row = joinOverflow(cells, questionColumn);
  const isQuestionSplit = !/[?？]\s*$/.test(String(cells[questionColumn])) && endsQuestion(row[questionColumn]);
  return isQuestionSplit && (optionColumns.length === 0 || hasValidKey(row)) ? row : undefined;
}
