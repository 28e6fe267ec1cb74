// Replaces a store's contents with those of a backup, or of the SQLite store when moving to PostgreSQL.
import { existsSync } from "node:fs";
import { rename } from "node:fs/promises";
import { UserError } from "../shared/user-error.ts";
import { createBackup, reserveTemporaryDatabase, SQLITE_SUFFIXES } from "./backup.ts";
import { updateClassRevision } from "./classes.ts";
import { copyRows, type IdSequences, listAutoIncrementTables, readIdSequences, setIdSequence } from "./copy.ts";
import { eraseClass, eraseStudent } from "./erasure.ts";
import { computeFingerprint, type ErasureCount, listErasureCounts, saveErasureCount } from "./erasure-counts.ts";
import { checkIntegrity, checkSchemaVersion, countRows } from "./inspect.ts";
import type { DatabaseLocation } from "./location.ts";
import { formatDatabaseLocation } from "./location.ts";
import { scrubSqliteFile } from "./scrub.ts";
import { classifyStorageError, translateStorageError } from "./storage-errors.ts";
import { Store } from "./store.ts";
import type { Db } from "./tables.ts";

/**
 * Added to each id sequence on restore. Cards posted after the backup are still visible, and the ids in their buttons
 * must never match new rows.
 */
const ID_SEQUENCE_OFFSET = 1_000_000;

export interface RestoreOptions {
  backupFile: string;
  location: DatabaseLocation;
  /**
   * The temporary file in which the backup is prepared. For SQLite, it must be on the same file system as the store.
   */
  stagingFile: string;
  /** The file that receives the store's current contents. */
  previousStoreFile: string;
  erasures: ErasureCount[];
}

interface StoreState {
  erasures: ErasureCount[];
  counters: IdSequences;
}

/** Repeats the erasures made after the backup. Resolves to the number of students and classes erased. */
async function reapplyErasures(db: Db, latestCounts: ErasureCount[]): Promise<number> {
  const backupCounts = new Map((await listErasureCounts(db)).map(({ fingerprint, times }) => [fingerprint, times]));
  const missedErasures = latestCounts.filter(({ fingerprint, times }) => times > (backupCounts.get(fingerprint) ?? 0));
  const fingerprints = new Set(missedErasures.map(({ fingerprint }) => fingerprint));
  const classes = await db.selectFrom("classes").select("id as classId").execute();
  const students = await db.selectFrom("students").select(["classId", "id as studentId"]).execute();
  const [erasedClasses, erasedStudents] = [
    classes.filter((target) => fingerprints.has(computeFingerprint(target))),
    students.filter((target) => fingerprints.has(computeFingerprint(target))),
  ];
  for (const studentKey of erasedStudents) await eraseStudent(db, studentKey, null);
  for (const { classId } of erasedClasses) await eraseClass(db, classId, null);
  for (const erasureCount of missedErasures.sort((a, b) => a.times - b.times)) await saveErasureCount(db, erasureCount);
  // Invalidate checkpoints on other hosts, which were computed from the replaced log.
  for (const { classId } of classes) await updateClassRevision(db, classId);
  return erasedClasses.length + erasedStudents.length;
}

async function advanceIdSequences(db: Db, currentSequences: IdSequences): Promise<void> {
  const connection = { db, engine: "sqlite" } as const;
  const backupSequences = await readIdSequences(connection);
  for (const table of await listAutoIncrementTables(db)) {
    await setIdSequence(
      connection,
      table,
      Math.max(backupSequences.get(table) ?? 0, currentSequences.get(table) ?? 0) + ID_SEQUENCE_OFFSET,
    );
  }
}

/**
 * Reads the current store's erasure counts and id sequences, which may be newer than a backup's. Both are empty if the
 * store is missing or corrupt.
 */
async function readCurrentStoreState(location: DatabaseLocation): Promise<StoreState> {
  try {
    await using store = await Store.connect(location, { readonly: true });
    return { erasures: await listErasureCounts(store.db), counters: await readIdSequences(store) };
  } catch {
    return { erasures: [], counters: new Map() };
  }
}

async function copyIntoPostgres(
  source: Store,
  url: string,
  beforeCopy: (target: Store) => Promise<void>,
): Promise<void> {
  await using target = await Store.open({ url });
  if (await (await import("./postgres.ts")).isUsedByAnotherProcess(target.db))
    throw new UserError(
      `Another concept-tutor is using ${formatDatabaseLocation(target.location)}. Stop it first, on every machine.`,
    );
  await beforeCopy(target);
  await target.writeUnguarded((db) => copyRows(source, { db, engine: "postgres" }));
}

async function renameSqliteFiles(sourceFile: string, targetFile: string): Promise<void> {
  for (const suffix of SQLITE_SUFFIXES)
    if (existsSync(sourceFile + suffix)) await rename(sourceFile + suffix, targetFile + suffix);
}

async function copyBackupToStaging({ backupFile, stagingFile }: RestoreOptions): Promise<void> {
  try {
    await using source = await Store.connect({ file: backupFile }, { readonly: true });
    if ((await checkSchemaVersion(source)).applied === 0)
      throw new UserError(`${backupFile} is empty, so it is no backup.`);
    await checkIntegrity(source);
    await createBackup(source.db, { file: stagingFile, engine: "sqlite" });
  } catch (error) {
    if (classifyStorageError(error) !== "damaged") throw translateStorageError(error, { file: stagingFile });
    throw new UserError(`${backupFile} is damaged, or is not a backup. Nothing was changed. Try an earlier one.`);
  }
}

/** Migrates the staged backup and applies `currentState` to it. If `location` is PostgreSQL, then copies it there. */
async function applyStagedBackup(
  { location, stagingFile, previousStoreFile, erasures }: RestoreOptions,
  currentState: StoreState,
) {
  await using stagingStore = await Store.open({ file: stagingFile });
  const erased = await stagingStore.writeUnguarded((db) =>
    reapplyErasures(db, [...erasures, ...currentState.erasures]),
  );
  await stagingStore.writeUnguarded((db) => advanceIdSequences(db, currentState.counters));
  if ("file" in location) await scrubSqliteFile(stagingStore.db, null);
  else
    await copyIntoPostgres(stagingStore, location.url, ({ db, engine }) =>
      createBackup(db, { file: previousStoreFile, engine }),
    );
  return { erased, attempts: await countRows(stagingStore.db, "attempts") };
}

/** The store is modified only after the backup has been validated and prepared in `stagingFile`. */
export async function restoreBackup(options: RestoreOptions) {
  const { location, stagingFile, previousStoreFile } = options;
  const currentState = await readCurrentStoreState(location);
  await using staging = await reserveTemporaryDatabase(stagingFile);
  await copyBackupToStaging(options);
  const result = await applyStagedBackup(options, currentState);
  if ("file" in location) {
    await rename(staging.file, getRestoredFilePath(location.file));
    await finishPendingRestore(location.file, previousStoreFile);
  }
  return result;
}

/** A prepared backup waits at this path while the store `file` is moved aside. Creating it commits the restore. */
const getRestoredFilePath = (file: string) => `${file}.restored`;

/** Completes a committed restore of the SQLite store `file`, if there is one. A kill may have interrupted it. */
export async function finishPendingRestore(file: string, previousStoreFile: string): Promise<void> {
  if (!existsSync(getRestoredFilePath(file))) return;
  await renameSqliteFiles(file, previousStoreFile);
  await rename(getRestoredFilePath(file), file);
}

/**
 * Atomically copies the SQLite store `file` to `url`, which must have no students. Resolves to the number of attempts
 * copied.
 */
export async function moveStoreToPostgres(file: string, url: string): Promise<number> {
  await using source = await Store.open({ file });
  await copyIntoPostgres(source, url, async ({ db, location }) => {
    if ((await countRows(db, "students")) > 0)
      throw new UserError(
        `${formatDatabaseLocation(location)} holds a class already, so nothing was moved. Use an empty database.`,
      );
  });
  return await countRows(source.db, "attempts");
}
