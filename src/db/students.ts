import type { Selectable } from "kysely";
import { normalizeName } from "../course/concepts.ts";
import { splitIntoBatches, TEXT_BATCH_SIZE } from "../shared/batches.ts";
import { JsonColumn } from "./json-column.ts";
import { convertToFlag, type Db, type Tables } from "./tables.ts";

/** Identifies the student whose rows a query may access. */
export interface StudentKey {
  classId: string;
  studentId: string;
}

/** A roster member, as of their last interaction. */
export interface Student {
  id: string;
  name: string;
  roles: string[];
  teacher: boolean;
  noticed: boolean;
  /** True if a teacher put the student on the class list. `saveStudent` does not change it. */
  listed?: boolean;
  /** True if the member has asked for reminders by direct message. */
  allowsDirectMessages?: boolean;
  /** The id of the curriculum that the student chose. A teacher's choice takes precedence. */
  curriculum?: string;
  /** Set by `loadRoster`: true for an id from an imported file that is not yet linked to a member. */
  unlinked?: boolean;
}

const ROLES_COLUMN = new JsonColumn<Student["roles"]>("students.roles");

const parseStudentRow = (row: Selectable<Tables["students"]>): Student => ({
  id: row.id,
  name: row.name,
  roles: ROLES_COLUMN.parse(row.roles),
  teacher: row.teacher === 1,
  noticed: row.noticed === 1,
  listed: row.listed === 1,
  allowsDirectMessages: row.allowsDirectMessages === 1,
  curriculum: row.curriculum ?? undefined,
});

export async function findStudent(db: Db, { classId, studentId }: StudentKey): Promise<Student | undefined> {
  const row = await db
    .selectFrom("students")
    .selectAll()
    .where("classId", "=", classId)
    .where("id", "=", studentId)
    .executeTakeFirst();
  return row && parseStudentRow(row);
}

export async function saveStudent(db: Db, classId: string, student: Student): Promise<void> {
  const columns = {
    name: student.name,
    roles: ROLES_COLUMN.serialize(student.roles),
    teacher: convertToFlag(student.teacher),
    noticed: convertToFlag(student.noticed),
    allowsDirectMessages: convertToFlag(student.allowsDirectMessages ?? false),
    curriculum: student.curriculum ?? null,
  };
  await db
    .insertInto("students")
    .values({ classId, id: student.id, ...columns })
    .onConflict((conflict) => conflict.columns(["classId", "id"]).doUpdateSet(columns))
    .execute();
}

/** Adds imported student `ids` to the roster, each with its id as its name. */
export async function addImportedStudents(db: Db, classId: string, ids: string[]): Promise<void> {
  await db
    .insertInto("students")
    .values(ids.map((id) => ({ classId, id, name: id, roles: ROLES_COLUMN.serialize([]), teacher: 0, noticed: 0 })))
    .onConflict((conflict) => conflict.columns(["classId", "id"]).doNothing())
    .execute();
}

/** Returns all non-teachers who have used the tutor or been imported. */
export async function loadRoster(db: Db, classId: string): Promise<Student[]> {
  const rows = await db
    .selectFrom("students")
    .selectAll()
    .where("classId", "=", classId)
    .where("teacher", "=", 0)
    .execute();
  return rows.map((row) => ({ ...parseStudentRow(row), unlinked: row.name === row.id && row.noticed === 0 }));
}

/** Deletes the student row `id` if it existed only for imported attempts: noticed = 0 and no attempts remain. */
export async function removeUnusedStudent(db: Db, classId: string, id: string): Promise<void> {
  const attemptQuery = db
    .selectFrom("attempts")
    .select("id")
    .where("classId", "=", classId)
    .where("studentId", "=", id);
  await db
    .deleteFrom("students")
    .where((row) => row.and({ classId, id, noticed: 0 }))
    .where(({ not, exists }) => not(exists(attemptQuery)))
    .execute();
}

/** Sorts the words of `name`, so that "Ali, Amira" matches "Amira Ali". */
export const computeNameKey = (name: string) =>
  name
    .split(/[\s,]+/)
    .map(normalizeName)
    .filter(Boolean)
    .sort()
    .join(" ");

/** Lists the unlinked names among `students` that a member also has. A listed name stands for a student until then. */
export function listSupersededIds(students: readonly Student[]): string[] {
  const memberNameKeys = new Set(students.flatMap(({ name, unlinked }) => (unlinked ? [] : computeNameKey(name))));
  // An unlinked student's id is their name, without the suffix that tells duplicates apart.
  return students.flatMap(({ id, unlinked }) => (unlinked && memberNameKeys.has(computeNameKey(id)) ? id : []));
}

/** Returns `students` without the superseded names that have no attempts, so that nobody is counted twice. */
export async function omitSupersededNames(db: Db, classId: string, students: Student[]): Promise<Student[]> {
  const omittedIds = new Set(listSupersededIds(students));
  for (const ids of splitIntoBatches([...omittedIds], TEXT_BATCH_SIZE)) {
    const rows = await db
      .selectFrom("attempts")
      .select("studentId")
      .distinct()
      .where("classId", "=", classId)
      .where("studentId", "in", ids)
      .execute();
    for (const { studentId } of rows) omittedIds.delete(studentId);
  }
  return students.filter(({ id }) => !omittedIds.has(id));
}
