// Finds the students of a markbook whose marks stand for an absence.
import type { GridRow } from "./grid.ts";
import { isNoResponse, parseDecimal } from "./scores.ts";
import type { ReadingNotes } from "./types.ts";

/** With fewer questions, no marks at all is an ordinary result. */
const MIN_ZERO_COUNT = 5;

const isCross = (cell: string) => /^x$/i.test(cell);
const isZero = (cell: string) => parseDecimal(cell) === 0;

/** Removes the `rows` that have only zeros and the word "absent", or only "x" where the other rows have only numbers. */
export function removeAbsentRows(rows: GridRow[], scoreColumns: number[], notes: ReadingNotes): GridRow[] {
  const listMarks = ({ cells }: GridRow) =>
    scoreColumns.map((column) => cells[column] ?? "").filter((cell) => !isNoResponse(cell));
  const otherMarks = rows
    .map(listMarks)
    .filter((marks) => !marks.every(isCross))
    .flat();
  const isCrossAbsence = otherMarks.some(isZero) && otherMarks.every((cell) => parseDecimal(cell) !== undefined);
  return rows.filter((row) => {
    const [marks, name] = [listMarks(row), row.student.name || row.student.id];
    if (marks.length === 0) return true;
    const isAbsent = marks.every(isZero)
      ? row.cells.some((cell) => /(?:^|\()abs(?:ent)?(?:$|[).]| [-–(])/i.test(cell))
      : isCrossAbsence && marks.length > 1 && marks.every(isCross);
    if (isAbsent) notes.addOmission("Students marked as absent", name);
    else if (marks.length >= MIN_ZERO_COUNT && marks.every(isZero))
      notes.addWarning("Every mark is 0, and counts as wrong. Clear the row if the student was absent", name);
    return !isAbsent;
  });
}
