import type { HistoryTransaction } from "../../db/history-transaction.ts";
import { getImportOriginPrefix, loadStudentLinks } from "../../db/links.ts";
import { findStudent, removeUnusedStudent, saveStudent } from "../../db/students.ts";
import { splitIntoBatches } from "../../shared/batches.ts";

/** The tables whose rows belong to an attempt, and so to its student. */
export const ATTEMPT_DEPENDENT_TABLES = ["corrections", "voidings", "disputes", "replacedAttempts", "notices"] as const;

/**
 * Reassigns the attempts imported under `importedId` to `studentId`, and returns their count. Passing studentId =
 * importedId removes the link.
 */
export async function linkStudent(history: HistoryTransaction, importedId: string, studentId: string): Promise<number> {
  const { db, classId } = history;
  const previousStudentId = (await loadStudentLinks(db, classId)).get(importedId) ?? importedId;
  const updatedRows = await db
    .updateTable("attempts")
    .set({ studentId })
    .where((row) => row.and({ classId, studentId: previousStudentId }))
    .where("origin", "like", `${getImportOriginPrefix(importedId)}%`)
    .returning("id")
    .execute();
  const ids = updatedRows.map((row) => row.id).sort((a, b) => a - b);
  for (const batch of splitIntoBatches(ids)) {
    for (const table of ATTEMPT_DEPENDENT_TABLES) {
      await db.updateTable(table).set({ studentId }).where("attemptId", "in", batch).execute();
    }
  }
  history.recordChangedAttempts(ids);

  await db.deleteFrom("links").where("classId", "=", classId).where("importedId", "=", importedId).execute();
  if (studentId !== importedId) await db.insertInto("links").values({ classId, importedId, studentId }).execute();
  // A member with no `students` row yet gets `importedId` as their name.
  if (!(await findStudent(db, { classId, studentId }))) {
    const roles = (await findStudent(db, { classId, studentId: importedId }))?.roles ?? [];
    await saveStudent(db, classId, { id: studentId, name: importedId, roles, teacher: false, noticed: false });
  }
  // A listed member stays on the roster when a link to them is undone.
  const isListedMember =
    previousStudentId !== importedId && (await findStudent(db, { classId, studentId: previousStudentId }))?.listed;
  if (previousStudentId !== studentId && !isListedMember) await removeUnusedStudent(db, classId, previousStudentId);
  return ids.length;
}
