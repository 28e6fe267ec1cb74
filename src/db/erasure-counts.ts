// The number of erasures of each student or class, keyed by fingerprint instead of id. If a backup's count for a
// fingerprint is lower than the latest count, the backup contains data that was erased later.
import { createHash } from "node:crypto";
import { splitIntoBatches } from "../shared/batches.ts";
import { getLatestErasureGeneration } from "./classes.ts";
import type { Db, Tables } from "./tables.ts";
import { convertToFlag } from "./tables.ts";

/** A student, or a whole class if `studentId` is undefined. */
export interface ErasureTarget {
  classId: string;
  studentId?: string;
}

export type ErasureCount = Pick<Tables["erasures"], "fingerprint" | "times" | "erasedAt">;

export const computeFingerprint = ({ classId, studentId }: ErasureTarget): string =>
  createHash("sha256")
    .update(JSON.stringify([classId, studentId]))
    .digest("base64url");

export const listErasureCounts = (db: Db): Promise<ErasureCount[]> =>
  db.selectFrom("erasures").select(["fingerprint", "times", "erasedAt"]).execute();

export async function listFingerprintsErasedAfter(db: Db, generation: number): Promise<Set<string>> {
  const rows = await db.selectFrom("erasures").select("fingerprint").where("generation", ">", generation).execute();
  return new Set(rows.map(({ fingerprint }) => fingerprint));
}

/** Maps each of `studentIds` that has been erased to the time of its latest erasure, or to null if that is unknown. */
export async function loadErasureTimes(
  db: Db,
  classId: string,
  studentIds: readonly string[],
): Promise<Map<string, number | null>> {
  const erasureTimes = new Map<string, number | null>();
  for (const ids of splitIntoBatches([...new Set(studentIds)])) {
    const idsByFingerprint = new Map(ids.map((studentId) => [computeFingerprint({ classId, studentId }), studentId]));
    const query = db.selectFrom("erasures").select(["fingerprint", "erasedAt"]);
    for (const row of await query.where("fingerprint", "in", [...idsByFingerprint.keys()]).execute())
      erasureTimes.set(idsByFingerprint.get(row.fingerprint) ?? "", row.erasedAt);
  }
  return erasureTimes;
}

/** Stores a count that was made in another copy of the store. */
export async function saveErasureCount(db: Db, { fingerprint, times, erasedAt }: ErasureCount): Promise<void> {
  await db
    .insertInto("erasures")
    .values({ fingerprint, times, erasedAt })
    .onConflict((conflict) => conflict.column("fingerprint").doUpdateSet({ times, erasedAt }))
    .execute();
}

/**
 * Counts an erasure of `target` and advances its class's `erasureGeneration`, which invalidates the class's cache files
 * and work in flight. Call it in the erasing transaction before any deletion, because it locks the class row.
 */
export async function recordErasure(db: Db, target: ErasureTarget, erasedAt: number | null): Promise<void> {
  const updateClass = db.updateTable("classes").where("id", "=", target.classId);
  await updateClass.set((row) => ({ erasureGeneration: row.ref("erasureGeneration") })).execute();
  const generation = (await getLatestErasureGeneration(db)) + 1;
  const columns = { generation, erasedAt, scrubbed: convertToFlag(false) };
  await db
    .insertInto("erasures")
    .values({ fingerprint: computeFingerprint(target), times: 1, ...columns })
    .onConflict((conflict) =>
      conflict.column("fingerprint").doUpdateSet((row) => ({ times: row("erasures.times", "+", 1), ...columns })),
    )
    .execute();
  await updateClass.set({ erasureGeneration: generation }).execute();
}
