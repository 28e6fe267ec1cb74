// Converts the red, amber and green ratings of a markbook to marks.
import { isNoResponse } from "./scores.ts";
import type { ResultsTable } from "./types.ts";
import { isKeyLabel } from "./vocabulary.ts";

const MARKS_BY_RATING = new Map(
  Object.entries({
    correct: ["g", "green", "🟢", "🟩"],
    partial: ["a", "amber", "orange", "yellow", "🟠", "🟡", "🟧", "🟨"],
    wrong: ["r", "red", "🔴", "🟥"],
  }).flatMap(([mark, ratings]) => ratings.map((rating) => [rating, mark] as const)),
);
/** The share of a column's cells, from its first rating down, that must be ratings. */
const MIN_RATING_SHARE = 0.7;
/** A single column of colours may be a house or a team. */
const MIN_COLUMN_COUNT = 2;

export const RAG_WARNING = "Green is read as right, red as wrong, and amber as part marks";

const findMark = (cell = "") => MARKS_BY_RATING.get(cell.toLowerCase());

/** Returns `table` with marks for its ratings, or undefined if it has none. Letters A to F are answers or grades. */
export function convertRagRatings(table: ResultsTable): ResultsTable | undefined {
  const { rows } = table;
  if (rows.some((cells) => isKeyLabel(cells.find(Boolean)) && cells.filter(findMark).length > 1)) return undefined;
  const width = rows.reduce((maxWidth, { length }) => Math.max(maxWidth, length), 0);
  const ratingColumns = new Set<number>();
  let hasRedOrGreen = false;
  for (let column = 0; column < width; column++) {
    const cells = rows.map((row) => row[column] ?? "").filter((cell) => !isNoResponse(cell));
    const values = cells.slice(cells.findIndex(findMark));
    const marks = values.flatMap((value) => findMark(value) ?? []);
    if (marks.length <= MIN_RATING_SHARE * (values.length - 1) || values.some((value) => /^[b-f]$/i.test(value)))
      continue;
    ratingColumns.add(column);
    hasRedOrGreen ||= marks.some((mark) => mark !== "partial");
  }
  if (ratingColumns.size < MIN_COLUMN_COUNT || !hasRedOrGreen) return undefined;
  const convertCell = (cell: string, column: number) => (ratingColumns.has(column) && findMark(cell)) || cell;
  return { ...table, rows: rows.map((cells) => cells.map(convertCell)) };
}
