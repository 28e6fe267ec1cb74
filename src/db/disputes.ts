import type { Attempt } from "./attempts.ts";
import type { Db } from "./tables.ts";

/** Queues an attempt for teacher review. Idempotent per attempt id. */
export async function addDispute(db: Db, { classId, studentId, id }: Attempt, at: number): Promise<void> {
  await db
    .insertInto("disputes")
    .values({ classId, studentId, attemptId: id, at })
    .onConflict((conflict) => conflict.column("attemptId").doNothing())
    .execute();
}

/** Returns the class's unsettled disputes of non-voided attempts, oldest first. */
export function listOpenDisputes(db: Db, classId: string): Promise<{ attemptId: number; studentId: string }[]> {
  return db
    .selectFrom("disputes")
    .innerJoin("attempts", "attempts.id", "disputes.attemptId")
    .select(["attemptId", "attempts.studentId"])
    .where("disputes.classId", "=", classId)
    .where("settledAt", "is", null)
    .where("voided", "=", 0)
    .orderBy("disputes.id")
    .execute();
}

/** Resolves to true if `attemptId` had an open dispute. */
export async function settleDispute(db: Db, attemptId: number, at: number): Promise<boolean> {
  const updateQuery = db.updateTable("disputes").where("attemptId", "=", attemptId).where("settledAt", "is", null);
  return (await updateQuery.set({ settledAt: at }).returning("id").execute()).length > 0;
}
