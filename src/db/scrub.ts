import { sql } from "kysely";
import type { Db } from "./tables.ts";
import { defineStoreTask } from "./worker-task.ts";

const MAX_CHECKPOINT_ATTEMPTS = 12;

/** Lists the erasures whose bytes may still be in the SQLite file. */
export const listUnscrubbedErasures = (db: Db): Promise<{ erasedAt: number | null }[]> =>
  db.selectFrom("erasures").select("erasedAt").where("scrubbed", "=", 0).execute();

async function truncateWriteAheadLog(db: Db): Promise<void> {
  // Each attempt blocks for several seconds (the busy timeout) while other connections finish reading.
  for (let attemptIndex = 0; attemptIndex < MAX_CHECKPOINT_ATTEMPTS; attemptIndex++) {
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
    if (rows[0]?.busy === 0) return;
  }
  throw new Error("truncateWriteAheadLog: wal_checkpoint(truncate) was blocked by a reader on every attempt.");
}

/**
 * Worker task for SQLite: rewrites the file with VACUUM and truncates its write-ahead log. `secure_delete` is
 * insufficient, because a row that moved between pages can leave a stale copy. Needs the write lock. Resolves to the
 * elapsed time in milliseconds.
 */
export async function scrubSqliteFile(db: Db, _input: null): Promise<number> {
  const startTime = performance.now();
  try {
    await sql`vacuum`.execute(db);
  } finally {
    // A VACUUM that filled the disk leaves a large log, whose space other writes need.
    await truncateWriteAheadLog(db);
  }
  await db.updateTable("erasures").set({ scrubbed: 1 }).where("scrubbed", "=", 0).execute();
  return performance.now() - startTime;
}

export const SCRUB_TASK = defineStoreTask(import.meta.url, "write", scrubSqliteFile);
