import type { Attempt, AttemptJudgment } from "../../db/attempts.ts";
import { parseAttemptRow, selectAttempts } from "../../db/attempts.ts";
import type { HistoryTransaction } from "../../db/history-transaction.ts";
import type { StoredProblem } from "../../db/problems.ts";
import { DETAILS_COLUMN } from "../../db/problems.ts";
import type { Db } from "../../db/tables.ts";

export interface StoredDiagnosis {
  attempt: Attempt;
  problem: StoredProblem;
  changes: Partial<AttemptJudgment>;
}

const selectUndiagnosedAttempts = (db: Db, classId: string) =>
  selectAttempts(db, classId).where("attempts.candidates", "is", null);

export async function saveDiagnoses(history: HistoryTransaction, diagnoses: StoredDiagnosis[]): Promise<void> {
  const { db, classId } = history;
  // A row that was corrected or erased since it was read is left as it is.
  const rows = await selectUndiagnosedAttempts(db, classId)
    .where(
      "attempts.id",
      "in",
      diagnoses.map(({ attempt }) => attempt.id),
    )
    .execute();
  for (const { attempt, problem, changes } of diagnoses) {
    const row = rows.find(({ id }) => id === attempt.id);
    if (!row) continue;
    const { skills, traps, key, keySource, solution } = problem;
    const isNewKey = row.key === null && key !== undefined;
    const details = { ...(isNewKey && { keySource, solution }), ...DETAILS_COLUMN.parse(row.details), skills, traps };
    await db
      .updateTable("problems")
      .set({ details: DETAILS_COLUMN.serialize(details), ...(isNewKey && { key }) })
      .where("id", "=", problem.id)
      .execute();
    // The row's own text, since `attempt` holds it truncated.
    await history.updateJudgment({ ...attempt, step: row.step, feedback: row.feedback }, changes);
  }
}

/** Lists the oldest attempts that the background diagnosis has not read. */
export async function listUndiagnosedAttempts(db: Db, classId: string, limit: number): Promise<Attempt[]> {
  return (await selectUndiagnosedAttempts(db, classId).orderBy("attempts.id").limit(limit).execute()).map(
    parseAttemptRow,
  );
}

export async function listUndiagnosedClassIds(db: Db): Promise<string[]> {
  const rows = await db.selectFrom("attempts").select("classId").distinct().where("candidates", "is", null).execute();
  return rows.map(({ classId }) => classId);
}
