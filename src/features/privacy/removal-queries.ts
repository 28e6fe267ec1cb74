// Guilds that have removed the bot, with the time of removal.

import type { Db } from "../../db/tables.ts";
import { splitIntoBatches } from "../../shared/batches.ts";

export async function listClassIds(db: Db): Promise<string[]> {
  return (await db.selectFrom("classes").select("id").execute()).map((row) => row.id);
}

/** Records `at` as the removal time of `classIds`. An existing removal time is not overwritten. */
export async function recordRemovals(db: Db, classIds: string[], at: number): Promise<void> {
  for (const batch of splitIntoBatches(classIds)) {
    await db
      .insertInto("removals")
      .values(batch.map((classId) => ({ classId, at })))
      .onConflict((conflict) => conflict.column("classId").doNothing())
      .execute();
  }
}

export async function cancelRemovals(db: Db, classIds: string[]): Promise<void> {
  for (const batch of splitIntoBatches(classIds))
    await db.deleteFrom("removals").where("classId", "in", batch).execute();
}

export async function listRemovedClassIds(db: Db, cutoffTime: number): Promise<string[]> {
  const rows = await db.selectFrom("removals").select("classId").where("at", "<=", cutoffTime).execute();
  return rows.map((row) => row.classId);
}
