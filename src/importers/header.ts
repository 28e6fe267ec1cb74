import { normalizeName } from "../course/concepts.ts";
import { UserError } from "../shared/user-error.ts";
import type { RawRow, RecordField } from "./record.ts";

/** The alternative column headings accepted for each field. */
const FIELD_ALIASES: Record<RecordField, string[]> = {
  student: ["student id", "pupil", "pupil id", "learner", "learner id"],
  problem: ["problem id", "question id"],
  question: ["question text"],
  key: ["answer key", "correct answer"],
  solution: [],
  choices: ["options"],
  concepts: ["concept"],
  skills: [],
  difficulty: [],
  answer: ["student answer", "student's answer", "pupil answer", "pupil's answer", "response"],
  work: ["working"],
  note: [],
  correct: ["is correct", "right or wrong", "right/wrong"],
  errors: ["error type"],
  missing: ["missing concepts"],
  misconception: [],
  at: ["date", "timestamp"],
};

export const FIELDS = Object.keys(FIELD_ALIASES) as RecordField[];
/** Number of leading rows searched for the header, which may follow titles and notes. */
export const MAX_HEADER_SEARCH_ROWS = 50;

const FIELD_BY_HEADING = new Map<string, RecordField>(
  FIELDS.flatMap((field) => [field, ...FIELD_ALIASES[field]].map((name) => [normalizeName(name), field] as const)),
);

/** Maps each field to its index in `headings`. A field's canonical name takes precedence over its aliases. */
export function mapFieldsToColumns(headings: readonly unknown[]): Map<RecordField, number> {
  const columns = new Map<RecordField, number>();
  headings.forEach((heading, column) => {
    const name = normalizeName(String(heading));
    const field = FIELD_BY_HEADING.get(name);
    if (field && (name === field || !columns.has(field))) columns.set(field, column);
  });
  return columns;
}

const NAME_HEADINGS = ["student name", "pupil name", "learner name", "full name", "name"].map(normalizeName);
const SURNAME_HEADINGS = ["surname", "last name", "family name"].map(normalizeName);

/**
 * Falls back to a name column if `student` is required and has no column. Otherwise "Name" could be a problem's name.
 * With a surname column, "Name" is a first name, which is not unique, so it is not used.
 */
export function resolveColumns(
  cells: readonly unknown[],
  requiredFields: readonly RecordField[],
): Map<RecordField, number> {
  const columns = mapFieldsToColumns(cells);
  if (!requiredFields.includes("student") || columns.has("student")) return columns;
  const headings = cells.map((cell) => normalizeName(String(cell)));
  const name = NAME_HEADINGS.find((heading) => headings.includes(heading));
  const isFirstName = name === "name" && SURNAME_HEADINGS.some((heading) => headings.includes(heading));
  return name && !isFirstName ? columns.set("student", headings.indexOf(name)) : columns;
}

export interface Header {
  /** The 0-based index of the header row. */
  index: number;
  cells: readonly unknown[];
  columns: Map<RecordField, number>;
}

/**
 * Finds the row that names the most fields among `tables`, which are a file's sheets or its parses with each delimiter.
 */
export function findHeader<Table extends { rows: readonly (readonly unknown[])[] }>(
  fileName: string,
  tables: Table[],
  requiredFields: readonly RecordField[],
): { table: Table; header: Header } {
  const candidates = tables.flatMap((table) =>
    table.rows
      .slice(0, MAX_HEADER_SEARCH_ROWS)
      .map((cells, index) => ({ table, header: { index, cells, columns: resolveColumns(cells, requiredFields) } })),
  );
  const best = candidates.sort((a, b) => b.header.columns.size - a.header.columns.size)[0];
  if (!best || best.header.columns.size === 0) {
    throw new UserError(
      `${fileName} has no header row. It needs one that names: ${(requiredFields.length ? requiredFields : FIELDS).join(", ")}.`,
    );
  }
  validateHeader(`${fileName}, line ${best.header.index + 1}`, best.header, requiredFields);
  return best;
}

function validateHeader(location: string, { cells, columns }: Header, requiredFields: readonly RecordField[]): void {
  const missingFields = requiredFields.filter((field) => !columns.has(field));
  if (missingFields.length > 0) {
    const advice = missingFields.includes("student")
      ? ' Head one "student", with an id or a whole name in each row.'
      : "";
    throw new UserError(`${location}: the header has no column for ${missingFields.join(", ")}.${advice}`);
  }

  const names = cells.map((cell) => normalizeName(String(cell)));
  const duplicateHeading = names.find((name, column) => FIELD_BY_HEADING.has(name) && names.indexOf(name) < column);
  if (duplicateHeading)
    throw new UserError(`${location}: two columns are headed "${duplicateHeading}". Rename or remove one.`);
}

export const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === "string" && value.trim() === "");

/**
 * Maps `cells` to fields using `header`. Returns undefined for an empty row, or for a repeated header in concatenated
 * files.
 */
export function mapRowToFields(header: Header, cells: readonly unknown[], line: number): RawRow | undefined {
  if (cells.every(isBlank) || header.cells.every((heading, column) => heading === cells[column])) return undefined;
  if (cells.length > header.cells.length && !cells.slice(header.cells.length).every(isBlank)) {
    return { line, error: "it has more cells than the header. Put quotes around a value that holds the separator" };
  }
  const values: Partial<Record<RecordField, unknown>> = {};
  for (const [field, column] of header.columns) values[field] = cells[column];
  return { line, values };
}
