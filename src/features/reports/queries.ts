// Queries for report data that is not in the evidence log.

import type { MisconceptionId } from "../../course/ids.ts";
import { type Attempt, parseAttemptRow, selectAttempts } from "../../db/attempts.ts";
import type { StudentKey } from "../../db/students.ts";
import type { Db } from "../../db/tables.ts";

/** Returns a map from attempt id to misconception, for a short list of `studentIds`. */
export async function loadAttemptMisconceptions(
  db: Db,
  classId: string,
  studentIds: string[],
): Promise<Map<number, string>> {
  const rows = await db
    .selectFrom("attempts")
    .select(["id", "misconception"])
    .where("classId", "=", classId)
    .where("studentId", "in", studentIds)
    .where("misconception", "is not", null)
    .$narrowType<{ misconception: MisconceptionId }>()
    .execute();
  return new Map(rows.map((row) => [row.id, row.misconception]));
}

/** Returns up to `limit` of the student's attempts with id > `afterId`, oldest first, including voided ones. */
export async function listAttemptsAfter(
  db: Db,
  studentKey: StudentKey,
  afterId: number,
  limit: number,
): Promise<Attempt[]> {
  const rows = await selectAttempts(db, studentKey.classId)
    .where("attempts.studentId", "=", studentKey.studentId)
    .where("attempts.id", ">", afterId)
    .orderBy("attempts.id")
    .limit(limit)
    .execute();
  return rows.map(parseAttemptRow);
}
