import type { Db } from "../../db/tables.ts";

/** Identifies the digest of one week for one audience. */
export interface DigestKey {
  classId: string;
  /** A group's role, or empty for the whole class. */
  audience: string;
  /** The date of the Monday on which the digest is due. */
  week: string;
}

/** Resolves to true exactly once per `digestKey`, across all processes. */
export async function claimDigest(db: Db, digestKey: DigestKey): Promise<boolean> {
  const insertedRow = await db
    .insertInto("digests")
    .values(digestKey)
    .onConflict((conflict) => conflict.columns(["classId", "audience", "week"]).doNothing())
    .returning("week")
    .executeTakeFirst();
  return insertedRow !== undefined;
}

export function findDigest(db: Db, digestKey: DigestKey): Promise<{ failure: string | null } | undefined> {
  return db
    .selectFrom("digests")
    .select("failure")
    .where((row) => row.and(digestKey))
    .executeTakeFirst();
}

export async function recordDigestFailure(db: Db, digestKey: DigestKey, failure: string): Promise<void> {
  await db
    .updateTable("digests")
    .set({ failure })
    .where((row) => row.and(digestKey))
    .execute();
}

/** Configuring a digest claims its first week, so the result includes every class that has a digest configured. */
export async function listDigestClassIds(db: Db): Promise<string[]> {
  const rows = await db.selectFrom("digests").select("classId").distinct().execute();
  return rows.map((row) => row.classId);
}
