import type { HistoryTransaction } from "../../db/history-transaction.ts";
import type { StudentKey } from "../../db/students.ts";
import type { Db } from "../../db/tables.ts";
import { convertToFlag } from "../../db/tables.ts";
import { splitIntoBatches } from "../../shared/batches.ts";

/** `from` and `to` are inclusive. An attempt with at = null matches only a range with neither bound. */
export interface TimeRange {
  from?: number;
  to?: number;
}

/** Sets `voided` on the student's attempts in the time range. Returns the number of attempts changed. */
export async function updateVoidedFlags(
  history: HistoryTransaction,
  studentId: string,
  { from, to }: TimeRange,
  voided: boolean,
): Promise<number> {
  const { db, classId } = history;
  const updatedRows = await db
    .updateTable("attempts")
    .set({ voided: convertToFlag(voided) })
    .where((row) => row.and({ classId, studentId, voided: convertToFlag(!voided) }))
    .$if(from !== undefined, (query) => query.where("at", ">=", from ?? 0))
    .$if(to !== undefined, (query) => query.where("at", "<=", to ?? 0))
    .returning("id")
    .execute();
  const ids = updatedRows.map((row) => row.id).sort((a, b) => a - b);
  for (const batch of splitIntoBatches(ids))
    await (voided ? saveLogPositions(db, batch) : restoreLogPositions(db, batch));
  history.recordChangedAttempts(ids);
  return ids.length;
}

async function saveLogPositions(db: Db, attemptIds: number[]): Promise<void> {
  const logPositions = db
    .selectFrom("log")
    .select((log) => ["classId", "studentId", "attemptId", log.fn.min("id").as("logId")])
    .where("attemptId", "in", attemptIds)
    .groupBy(["classId", "studentId", "attemptId"]);
  await db
    .insertInto("voidings")
    .columns(["classId", "studentId", "attemptId", "logId"])
    .expression(logPositions)
    .execute();
}

/** Inserts placeholder log rows at the saved log ids. The `HistoryTransaction` replaces them before it commits. */
async function restoreLogPositions(db: Db, attemptIds: number[]): Promise<void> {
  const logPositions = await db.deleteFrom("voidings").where("attemptId", "in", attemptIds).returningAll().execute();
  const placeholderRows = logPositions.map(({ logId, ...columns }) => ({ ...columns, id: logId, evidence: "" }));
  if (placeholderRows.length > 0) await db.insertInto("log").values(placeholderRows).execute();
}

export async function countAttempts(db: Db, { classId, studentId }: StudentKey) {
  const rows = await db
    .selectFrom("attempts")
    .select((attempts) => ["voided", attempts.fn.countAll<number>().as("count")])
    .where((row) => row.and({ classId, studentId }))
    .groupBy("voided")
    .execute();
  const getCount = (voided: number) => rows.find((row) => row.voided === voided)?.count ?? 0;
  return { counted: getCount(0), voided: getCount(1) };
}
