// Reads a class list: a table with a column of names, or one name a line.

import { formatNumber } from "../../shared/text.ts";
import { UserError } from "../../shared/user-error.ts";
import { MAX_HEADER_SEARCH_ROWS } from "../header.ts";
import { openFile } from "../source.ts";
import { detectTableContainer, readTables } from "./read-tables.ts";
import { isStatisticName } from "./statistic-names.ts";
import { createSpellingResolver, createStudentNamer, findIdentityColumns, readIdentity } from "./students.ts";
import type { ResultsTable, StudentIdentity } from "./types.ts";
import { ReadingNotes } from "./types.ts";
import { isSummaryLabel, normalizeHeading } from "./vocabulary.ts";

const MAX_LISTED_STUDENTS = 5000;
const MAX_NAME_LENGTH = 100;

export interface ClassListEntry {
  name: string;
  /** From a column headed "Discord id". */
  memberId?: string;
}

/** With no header, a row is a name, or a surname and a first name. Cells such as "9B" or an email address are ignored. */
const readBareName = (cells: string[]) =>
  cells
    .map((cell) => cell.replace(/^(?:\d+[.)]|[-•*])\s+/, ""))
    .filter((cell) => cells.length === 1 || (cell && !/[\d@]/.test(cell)))
    .slice(0, 2)
    .join(" ");

/** Matches a title or a count, such as "Year 9 Set 2" or "Total: 28". */
const NON_NAME_LINE = /^(?:year|grade|class|set|period|form|group|total|teacher)\b.*[\d:]/i;

function readTableEntries({ rows }: ResultsTable, notes: ReadingNotes): (StudentIdentity & Partial<ClassListEntry>)[] {
  const headerIndex = rows
    .slice(0, MAX_HEADER_SEARCH_ROWS)
    .findIndex((cells) => findIdentityColumns(cells).names.length > 0);
  const headings = rows[headerIndex];
  if (!headings) {
    notes.addWarning("No column is headed Name, so each row is read as a name");
    const { names = [], titles = [] } = Object.groupBy(rows.map(readBareName), (text) =>
      NON_NAME_LINE.test(text) ? "titles" : "names",
    );
    for (const title of titles) notes.addOmission("Lines that are not names", title);
    return names.map((name) => ({ name, id: "" }));
  }
  const identityColumns = findIdentityColumns(headings);
  const memberColumn = headings.findIndex((heading) => /^discord( user)? id$/.test(normalizeHeading(heading)));
  return rows
    .slice(headerIndex + 1)
    .filter((cells) => cells.join() !== headings.join())
    .map((cells) => ({
      ...readIdentity(identityColumns, cells),
      memberId: /^\d{17,20}$/.exec(cells[memberColumn] ?? "")?.[0],
    }));
}

/** `knownNames` are those of earlier imports, whose spelling takes precedence. */
export async function readClassList({
  file: source,
  knownNames,
}: {
  file: { name: string; bytes: Uint8Array };
  knownNames: string[];
}) {
  const file = await openFile(source);
  const notes = new ReadingNotes();
  const tables = await readTables(file, await detectTableContainer(file));
  for (const { name } of tables.slice(1)) notes.addOmission("Only the first sheet is read, and not", name);
  const rows = tables
    .slice(0, 1)
    .flatMap((table) => readTableEntries(table, notes))
    .filter(
      ({ name }) =>
        /[\p{L}\p{N}]/u.test(name) &&
        (isStatisticName(name) || !isSummaryLabel(name)) &&
        !/^points possible$|: ?\d+$/i.test(name),
    );
  if (rows.length === 0)
    throw new UserError(`${file.name} has no names in it. Head their column Name, or write one name a line.`);
  if (rows.length > MAX_LISTED_STUDENTS)
    throw new UserError(`${file.name} has more than ${formatNumber(MAX_LISTED_STUDENTS)} rows.`);
  if (rows.some(({ name }) => name.length > MAX_NAME_LENGTH))
    throw new UserError(
      `${file.name} has a name of more than ${MAX_NAME_LENGTH} characters, so it is not a class list.`,
    );
  const [nameStudent, resolveSpelling] = [createStudentNamer(rows, notes), createSpellingResolver(notes, knownNames)];
  const entries = new Map<string, ClassListEntry>();
  for (const row of rows) {
    const name = resolveSpelling(nameStudent(row).normalize());
    if (entries.has(row.memberId ?? name)) notes.addWarning("A repeated name is listed once", name);
    entries.set(row.memberId ?? name, { name, memberId: row.memberId });
  }
  return { entries: [...entries.values()], notes: [...notes.listWarnings(), ...notes.listOmissions()] };
}
