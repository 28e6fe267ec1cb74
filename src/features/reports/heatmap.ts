// The paper's student-by-concept table of error rates, split into sheets that fit a phone screen.

import type { TopicId } from "../../course/ids.ts";
import type { Student } from "../../db/students.ts";
import { splitIntoBatches } from "../../shared/batches.ts";
import { getPage, type Page } from "../../shared/pagination.ts";
import type { ClassReport } from "./class-report.ts";
import type { StudentStatistics, Tallies } from "./statistics.ts";
import { computeErrorRate, type Tally } from "./tally.ts";

const HEATMAP_COLUMNS = 12;
export const HEATMAP_ROWS = 32;
/** With fewer students than this, an anonymous cell could easily be re-identified. */
const MIN_ANONYMOUS_STUDENTS = 5;

const MIN_ATTEMPTS_FOR_PERCENT = 3;

/** True if `tally` has so few attempts that a percentage or a color would mislead. */
export const isSparseCell = ({ attempts }: Tally): boolean => attempts < MIN_ATTEMPTS_FOR_PERCENT;

/** A set of columns. */
export interface HeatmapSheet {
  tallyKey: "byConcept" | "byCategory";
  columns: TopicId[];
  /** The index of this sheet's first column among all concepts. */
  conceptOffset: number;
}

export interface HeatmapRow {
  /** Absent from an anonymous row. */
  student?: Student;
  /** Undefined for a concept with no attempts. */
  cells: (Tally | undefined)[];
}

export interface Heatmap extends Page<HeatmapRow> {
  sheet: HeatmapSheet;
  totalRow: HeatmapRow;
}

/**
 * Returns concept sheets in descending order of need, plus a per-category sheet if there is more than one concept
 * sheet.
 */
export function listHeatmapSheets({ scope, concepts, byCategory }: ClassReport): HeatmapSheet[] {
  const attemptedConcepts = concepts.filter(({ tally }) => tally.attempts > 0).map(({ concept }) => concept);
  const sheets = [...splitIntoBatches(attemptedConcepts, HEATMAP_COLUMNS)].map(
    (columns, index): HeatmapSheet => ({ tallyKey: "byConcept", columns, conceptOffset: index * HEATMAP_COLUMNS }),
  );
  const columns = [...new Set([...scope.app.course.categories.map(({ id }) => id), ...byCategory.keys()])].filter(
    (id) => byCategory.has(id),
  );
  return sheets.length > 1 ? [...sheets, { tallyKey: "byCategory", columns, conceptOffset: 0 }] : sheets;
}

function findHeatmapCell(tallies: Tallies, { tallyKey }: HeatmapSheet, column: TopicId): Tally | undefined {
  const tally = tallies[tallyKey].get(column);
  return tally?.attempts ? tally : undefined;
}

export const listHeatmapCells = (tallies: Tallies, sheet: HeatmapSheet): HeatmapRow["cells"] =>
  sheet.columns.map((column) => findHeatmapCell(tallies, sheet, column));

export const listActiveStudents = ({ students }: ClassReport): StudentStatistics[] =>
  students.filter(({ total }) => total.attempts > 0);

/** Rows are sorted by name if there are at most HEATMAP_ROWS, otherwise by descending error rate. */
export function buildHeatmap(report: ClassReport, sheet: HeatmapSheet, page: number): Heatmap {
  const activeStudents = listActiveStudents(report);
  // Laplace smoothing keeps a student with a single wrong answer from ranking first.
  const computeSmoothedErrorRate = ({ total }: StudentStatistics) => (total.wrong + 1) / (total.attempts + 2);
  if (activeStudents.length > HEATMAP_ROWS)
    activeStudents.sort((a, b) => computeSmoothedErrorRate(b) - computeSmoothedErrorRate(a));
  const { entries, ...pagination } = getPage(activeStudents, page, HEATMAP_ROWS);
  const rows = entries.map((statistics) => ({
    student: statistics.student,
    cells: listHeatmapCells(statistics, sheet),
  }));
  return { ...pagination, entries: rows, sheet, totalRow: { cells: listHeatmapCells(report, sheet) } };
}

/**
 * Sorts each column independently, so that no row corresponds to a student. More than HEATMAP_ROWS students are sampled
 * at even intervals.
 */
export function buildAnonymousHeatmap(report: ClassReport, sheet: HeatmapSheet): Heatmap {
  const activeStudents = listActiveStudents(report);
  const getSortKey = (cell: Tally | undefined) =>
    cell && !isSparseCell(cell) ? computeErrorRate(cell) : cell ? -1 : -2;
  const columns = sheet.columns.map((column) =>
    activeStudents
      .map((statistics) => findHeatmapCell(statistics, sheet, column))
      .sort((a, b) => getSortKey(b) - getSortKey(a)),
  );
  const rowCount = activeStudents.length < MIN_ANONYMOUS_STUDENTS ? 0 : Math.min(activeStudents.length, HEATMAP_ROWS);
  const rows = Array.from({ length: rowCount }, (_, rowIndex) => ({
    cells: columns.map((cells) => cells[Math.floor(((rowIndex + 0.5) * activeStudents.length) / rowCount)]),
  }));
  return { ...getPage(rows, 0, HEATMAP_ROWS), sheet, totalRow: { cells: listHeatmapCells(report, sheet) } };
}
