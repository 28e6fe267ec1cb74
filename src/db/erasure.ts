// Exports and deletes the rows of a member or a class.

import { splitIntoBatches } from "../shared/batches.ts";
import { addCorrection } from "./audit-entries.ts";
import type { UntypedRow } from "./class-tables.ts";
import { castToUntypedDb, listClassTables } from "./class-tables.ts";
import { findClass, saveClassSettings } from "./classes.ts";
import { recordErasure } from "./erasure-counts.ts";
import { loadStudentLinks } from "./links.ts";
import { PROBLEM_COLUMNS, parseProblemRow, type StoredProblem } from "./problems.ts";
import { isDeadlockError } from "./storage-errors.ts";
import type { StudentKey } from "./students.ts";
import type { Db } from "./tables.ts";
import { defineStoreTask } from "./worker-task.ts";
import type { WriteScope } from "./write-guard.ts";
import { requireUnerasedScope } from "./write-guard.ts";

/** Returns all of the student's rows, keyed by table name. */
export async function loadStudentRows(
  db: Db,
  { classId, studentId }: StudentKey,
): Promise<Record<string, UntypedRow[]>> {
  const rowsByTable: Record<string, UntypedRow[]> = {};
  for (const { name: table } of await listClassTables(db, "studentId")) {
    const query = castToUntypedDb(db).selectFrom(table).selectAll();
    rowsByTable[table] = await query.where((row) => row.and({ classId, studentId })).execute();
  }
  return rowsByTable;
}

/** Returns the problems that were served to, entered by or imported for the student. */
export async function listStudentProblems(db: Db, { classId, studentId }: StudentKey): Promise<StoredProblem[]> {
  const selectProblemIds = (table: "tasks" | "attempts") =>
    db.selectFrom(table).select("problemId").where("classId", "=", classId).where("studentId", "=", studentId);
  const query = db.selectFrom("problems").select([...PROBLEM_COLUMNS, "id as problemId"]);
  return (
    await query
      .where("id", "in", selectProblemIds("tasks").union(selectProblemIds("attempts")))
      .orderBy("id")
      .execute()
  ).map(parseProblemRow);
}

/** An imported problem is kept while another student has an attempt at it. */
export async function removeUnattemptedProblems(db: Db, problemIds: number[]): Promise<void> {
  for (const ids of splitIntoBatches(problemIds)) {
    await db
      .deleteFrom("problems")
      .where("id", "in", ids)
      .where(({ not, exists, selectFrom }) =>
        not(exists(selectFrom("attempts").select("attempts.id").whereRef("attempts.problemId", "=", "problems.id"))),
      )
      .execute();
  }
}

/**
 * Removes the member's id from `teacherId` columns and group settings. The rows that they created as a teacher are
 * kept.
 */
async function removeTeacherReferences(db: Db, { classId, studentId }: StudentKey): Promise<void> {
  for (const { name: table } of await listClassTables(db, "teacherId")) {
    await castToUntypedDb(db)
      .updateTable(table)
      .set({ teacherId: "" })
      .where((row) => row.and({ classId, teacherId: studentId }))
      .execute();
  }
  const settings = (await findClass(db, classId))?.settings;
  if (!settings?.groups.some(({ teachers }) => teachers.includes(studentId))) return;
  const groups = settings.groups.map((group) => ({
    ...group,
    teachers: group.teachers.filter((id) => id !== studentId),
  }));
  await saveClassSettings(db, classId, { ...settings, groups });
}

/** Deletes all stored data of one member. `at` is null if the time of the erasure is unknown. */
export async function eraseStudent(db: Db, studentKey: StudentKey, at: number | null): Promise<void> {
  const { classId, studentId } = studentKey;
  await recordErasure(db, studentKey, at);
  const problemIds = (await listStudentProblems(db, studentKey)).map(({ id }) => id);
  for (const { name: table } of await listClassTables(db, "studentId")) {
    await castToUntypedDb(db)
      .deleteFrom(table)
      .where((row) => row.and({ classId, studentId }))
      .execute();
  }
  await db.deleteFrom("students").where("classId", "=", classId).where("id", "=", studentId).execute();
  await removeUnattemptedProblems(db, problemIds);
  await removeTeacherReferences(db, studentKey);
}

export async function eraseClass(db: Db, classId: string, at: number | null): Promise<void> {
  await recordErasure(db, { classId }, at);
  for (const { name: table } of await listClassTables(db)) {
    await castToUntypedDb(db).deleteFrom(table).where("classId", "=", classId).execute();
  }
  await db.deleteFrom("classes").where("id", "=", classId).execute();
}

/** An erasure locks the class row first and a write locks it last, so on PostgreSQL the two can deadlock. */
async function runErasureTransaction(db: Db, operation: (transaction: Db) => Promise<void>): Promise<void> {
  try {
    await db.transaction().execute(operation);
  } catch (error) {
    if (!isDeadlockError(error)) throw error;
    await runErasureTransaction(db, operation);
  }
}

const eraseClassAtomically = (db: Db, { classId, at }: { classId: string; at: number }) =>
  runErasureTransaction(db, (transaction) => eraseClass(transaction, classId, at));

export const ERASE_CLASS_TASK = defineStoreTask(import.meta.url, "write", eraseClassAtomically);

export interface MemberErasure {
  /** The scope of the request, which may be a teacher's. */
  scope: WriteScope;
  studentId: string;
  at: number;
  /** Added in the same transaction. */
  auditEntry?: Parameters<typeof addCorrection>[1] | undefined;
}

const eraseMemberAtomically = (db: Db, { scope, studentId, at, auditEntry }: MemberErasure) =>
  runErasureTransaction(db, async (transaction) => {
    const { classId } = scope;
    await requireUnerasedScope(transaction, scope);
    // Also erase linked imported ids: an older backup stores the student's imported attempts under them.
    const links = [...(await loadStudentLinks(transaction, classId))].filter(([, memberId]) => memberId === studentId);
    if (auditEntry) await addCorrection(transaction, auditEntry);
    for (const id of [studentId, ...links.map(([importedId]) => importedId)])
      await eraseStudent(transaction, { classId, studentId: id }, at);
  });

export const ERASE_MEMBER_TASK = defineStoreTask(import.meta.url, "write", eraseMemberAtomically);
