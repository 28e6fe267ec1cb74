// A backup is a single SQLite file, for both the SQLite and the PostgreSQL engine.
import { open, rename, rm } from "node:fs/promises";
import { sql } from "kysely";
import { copyRows } from "./copy.ts";
import { checkIntegrity, readMigrationNames } from "./inspect.ts";
import { applyMigrations } from "./migrate.ts";
import type { DatabaseEngine } from "./migrations/columns.ts";
import { Store } from "./store.ts";
import type { Db } from "./tables.ts";
import { defineStoreTask } from "./worker-task.ts";

export const SQLITE_SUFFIXES = ["", "-wal", "-shm", "-journal"];

async function removeSqliteFiles(file: string): Promise<void> {
  for (const suffix of SQLITE_SUFFIXES) await rm(file + suffix, { force: true });
}

/** Removes the SQLite database `file` now, in case a killed process left it, and again on disposal. */
export async function reserveTemporaryDatabase(file: string): Promise<AsyncDisposable & { file: string }> {
  await removeSqliteFiles(file);
  return { file, [Symbol.asyncDispose]: () => removeSqliteFiles(file) };
}

async function copyFromPostgres(db: Db, file: string): Promise<void> {
  await using targetStore = await Store.connect({ file });
  const snapshotTransaction = db.transaction().setIsolationLevel("repeatable read");
  await snapshotTransaction.execute(async (sourceDb) => {
    // The backup takes the source's format, so that a restore applies the migrations that the source has pending.
    await applyMigrations(targetStore.db, "sqlite", (await readMigrationNames(sourceDb)).length);
    await targetStore.writeUnguarded((targetDb) =>
      copyRows({ db: sourceDb, engine: "postgres" }, { db: targetDb, engine: "sqlite" }),
    );
  });
  await sql`pragma journal_mode = DELETE`.execute(targetStore.db);
}

async function checkFileIntegrity(file: string): Promise<void> {
  await using store = await Store.connect({ file }, { readonly: true });
  await checkIntegrity(store);
}

async function syncFile(file: string): Promise<void> {
  await using handle = await open(file, "r+");
  await handle.sync();
}

/**
 * Worker task: writes a consistent snapshot of the store to `file` while the store stays in use. `file` is created
 * atomically.
 */
export async function createBackup(db: Db, { file, engine }: { file: string; engine: DatabaseEngine }): Promise<void> {
  await using partial = await reserveTemporaryDatabase(`${file}.partial`);
  (await import("./sqlite.ts")).createPrivateFile(partial.file);
  if (engine === "sqlite") await sql`vacuum into ${partial.file}`.execute(db);
  else await copyFromPostgres(db, partial.file);
  await checkFileIntegrity(partial.file);
  await syncFile(partial.file);
  await rename(partial.file, file);
}

export const BACKUP_TASK = defineStoreTask(import.meta.url, "maintenance", createBackup);
