// The audit log of teachers' changes.
import type { Selectable } from "kysely";
import type { Db, Tables } from "./tables.ts";

export type Correction = Selectable<Tables["corrections"]>;

export async function addCorrection(db: Db, correction: Omit<Correction, "id">): Promise<void> {
  await db.insertInto("corrections").values(correction).execute();
}

/** Returns the audit entries that match `filter`, newest first. */
export function findCorrections(db: Db, filter: { classId: string; attemptId?: number }): Promise<Correction[]> {
  const query = db.selectFrom("corrections").selectAll().orderBy("id", "desc");
  return query.where((row) => row.and(filter)).execute();
}
