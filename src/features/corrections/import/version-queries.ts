// Replaces imported attempts in place, so that they keep their position in the log. The earlier versions of an attempt
// form a stack, which an undo pops.

import type { Attempt } from "../../../db/attempts.ts";
import { ATTEMPT_CONCEPTS_COLUMN, findStoredOrigins, serializeJudgment } from "../../../db/attempts.ts";
import { removeUnattemptedProblems } from "../../../db/erasure.ts";
import type { HistoryTransaction } from "../../../db/history-transaction.ts";
import type { ImportedRow } from "../../../db/imported-rows.ts";
import { REPLACED_CONTENT_COLUMN } from "../../../db/imported-rows.ts";
import { addProblem } from "../../../db/problems.ts";
import { findStudent, removeUnusedStudent } from "../../../db/students.ts";
import type { Db } from "../../../db/tables.ts";
import { TEXT_BATCH_SIZE } from "../../../shared/batches.ts";
import { ATTEMPT_DEPENDENT_TABLES } from "../link-queries.ts";

async function overwriteAttempt(
  history: HistoryTransaction,
  attemptId: number,
  row: ImportedRow,
  problemId: number,
  importId: number | null,
) {
  const { origin, answer, work, note, problem } = row;
  const concepts = ATTEMPT_CONCEPTS_COLUMN.serialize(problem.concepts);
  await history.db
    .updateTable("attempts")
    .set({ ...serializeJudgment(row), origin, answer, work, note, concepts, problemId, importId })
    .where("id", "=", attemptId)
    .execute();
  history.recordChangedAttempts([attemptId]);
}

/** Saves the current version of `attempt`, and overwrites it with `row`. */
export async function replaceAttempt(
  history: HistoryTransaction,
  attempt: Attempt,
  row: ImportedRow,
  problemId: number,
  importId: number,
): Promise<void> {
  const { id, classId, taskId, try: tryNumber, aided, readAs, voided, importId: previousImportId, ...fields } = attempt;
  const { id: _, ...problem } = attempt.problem;
  const content = REPLACED_CONTENT_COLUMN.serialize({ ...fields, studentId: row.studentId, problem });
  await history.db
    .insertInto("replacedAttempts")
    .values({ classId, studentId: attempt.studentId, attemptId: id, importId: previousImportId, content })
    .execute();
  await overwriteAttempt(history, id, row, problemId, importId);
}

/** Deletes the versions that `importId` wrote and a later import replaced. */
export async function removeReplacedVersions(db: Db, classId: string, importId: number): Promise<void> {
  await db
    .deleteFrom("replacedAttempts")
    .where((row) => row.and({ classId, importId }))
    .execute();
}

/** Restores the latest saved version of `attemptId`. Resolves to false if it has none, or that version is stored again. */
async function restorePreviousVersion(
  history: HistoryTransaction,
  attemptId: number,
  origin: string,
): Promise<boolean> {
  const { db, classId } = history;
  const latestId = db
    .selectFrom("replacedAttempts")
    .select(({ fn }) => fn.max("id").as("id"))
    .where("attemptId", "=", attemptId);
  const [version] = await db.deleteFrom("replacedAttempts").where("id", "=", latestId).returningAll().execute();
  if (!version) return false;
  const row = REPLACED_CONTENT_COLUMN.parse(version.content);
  if (row.origin !== origin && (await findStoredOrigins(db, classId, [row.origin])).size > 0) return false;
  await overwriteAttempt(history, attemptId, row, (await addProblem(db, classId, row.problem)).id, version.importId);
  return true;
}

/** Restores or deletes a batch of the attempts that `importId` last wrote. */
export async function revertImportedAttempts(history: HistoryTransaction, importId: number) {
  const { db, classId } = history;
  const attempts = await db
    .selectFrom("attempts")
    .select(["id", "origin", "problemId", "studentId"])
    .select(({ exists, selectFrom }) =>
      exists(selectFrom("replacedAttempts").select("replacedAttempts.id").whereRef("attemptId", "=", "attempts.id")).as(
        "hasVersion",
      ),
    )
    .where("importId", "=", importId)
    .limit(TEXT_BATCH_SIZE)
    .execute();
  const removedIds: number[] = [];
  for (const { id, origin, hasVersion } of attempts) {
    if (!(hasVersion && (await restorePreviousVersion(history, id, origin)))) removedIds.push(id);
  }
  if (removedIds.length > 0) {
    for (const table of [...ATTEMPT_DEPENDENT_TABLES, "log"] as const)
      await db.deleteFrom(table).where("attemptId", "in", removedIds).execute();
    await db.deleteFrom("attempts").where("id", "in", removedIds).execute();
    history.recordChangedAttempts(removedIds);
  }
  await removeUnattemptedProblems(
    db,
    attempts.map(({ problemId }) => problemId),
  );
  for (const studentId of new Set(attempts.map((attempt) => attempt.studentId)))
    await removeUnusedImportedStudent(db, classId, studentId);
  return { removedCount: removedIds.length, restoredCount: attempts.length - removedIds.length };
}

async function removeUnusedImportedStudent(db: Db, classId: string, studentId: string): Promise<void> {
  const student = await findStudent(db, { classId, studentId });
  if (student?.name === studentId && !student.listed) await removeUnusedStudent(db, classId, studentId);
}
