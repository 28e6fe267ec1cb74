// The subcommands that copy the whole store: backup, restore and move-to-postgres.
import { existsSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { createBackup } from "../../db/backup.ts";
import { checkSchemaVersion } from "../../db/inspect.ts";
import { formatDatabaseLocation } from "../../db/location.ts";
import { lockDataDirectory } from "../../db/lock.ts";
import * as storeRestore from "../../db/restore.ts";
import { classifyStorageError, translateStorageError } from "../../db/storage-errors.ts";
import { Store } from "../../db/store.ts";
import { formatCount } from "../../shared/text.ts";
import { UserError } from "../../shared/user-error.ts";
import { listBackups } from "./operations/backups.ts";
import { readErasureLog } from "./operations/erasure-log.ts";
import { recoverDataDirectory } from "./operations/recovery.ts";
import {
  formatFileTimestamp,
  getBackupDirectory,
  getCacheDirectory,
  getDatabaseLocation,
  getReplacedStorePath,
  getSqlitePath,
} from "./paths.ts";
import { loadSettings, type Settings } from "./settings.ts";

const createMissingStoreError = (locationName: string) =>
  new UserError(`There is no store at ${locationName} yet. Check DATA_DIR and DATABASE_URL.`);
const isDirectory = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** Does not lock the data directory, so it works while the bot runs. */
export async function runBackupCommand(target: string | undefined): Promise<void> {
  const settings = loadSettings();
  const location = getDatabaseLocation(settings);
  if ("file" in location && !existsSync(location.file)) throw createMissingStoreError(location.file);
  const defaultFileName = `backup-${formatFileTimestamp(Date.now())}.db`;
  const isFilePath = target !== undefined && !isDirectory(target) && !/[/\\]$/.test(target);
  const file = isFilePath ? resolve(target) : resolve(target ?? getBackupDirectory(settings), defaultFileName);
  if (existsSync(file)) throw new UserError(`${file} exists already. Choose another name.`);

  try {
    await using store = await Store.connect(location, { readonly: true });
    if ((await checkSchemaVersion(store)).applied === 0)
      throw createMissingStoreError(formatDatabaseLocation(location));
    await createBackup(store.db, { file, engine: store.engine });
  } catch (error) {
    throw translateStorageError(
      error,
      ["full", "unwritable"].includes(classifyStorageError(error) ?? "") ? { file } : location,
    );
  }
  console.log(`Backed up to ${file}`);
}

async function runWithDataDirectoryLock(callback: (settings: Settings) => Promise<void>): Promise<void> {
  const settings = loadSettings();
  using _lock = lockDataDirectory(settings.DATA_DIR);
  try {
    await recoverDataDirectory(settings);
    await callback(settings);
  } catch (error) {
    throw translateStorageError(error, getDatabaseLocation(settings));
  }
}

/**
 * Returns an error that lists the backups in `directory`. A restore replaces the store, so there is no default backup.
 */
async function createBackupSelectionError(directory: string): Promise<UserError> {
  const commandLines = (await listBackups(directory)).map(({ file }) => `  concept-tutor restore "${file}"`);
  if (commandLines.length === 0)
    return new UserError(`There are no backups in ${directory}. Name the file to restore.`);
  return new UserError(["Name the backup to restore. The newest comes first:", ...commandLines].join("\n"));
}

export const runRestoreCommand = (backupPath: string | undefined): Promise<void> =>
  runWithDataDirectoryLock(async (settings) => {
    if (backupPath === undefined || isDirectory(backupPath))
      throw await createBackupSelectionError(backupPath ?? getBackupDirectory(settings));
    const backupFile = resolve(backupPath);
    if (!existsSync(backupFile)) throw new UserError(`There is no file at ${backupFile}.`);
    const previousStoreFile = getReplacedStorePath(settings, Date.now());
    const { attempts: attemptCount, erased: erasedCount } = await storeRestore.restoreBackup({
      backupFile,
      location: getDatabaseLocation(settings),
      stagingFile: join(settings.DATA_DIR, "restoring.db"),
      previousStoreFile,
      erasures: (await Promise.all([getBackupDirectory(settings), dirname(backupFile)].map(readErasureLog))).flat(),
    });
    await rm(getCacheDirectory(settings), { recursive: true, force: true });
    console.log(`Restored ${formatCount(attemptCount, "attempt")} from ${backupFile}`);
    if (erasedCount > 0)
      console.log(`Left out ${formatCount(erasedCount, "student or class", "students or classes")} erased since.`);
    if (existsSync(previousStoreFile))
      console.log(`What the store held is kept in ${previousStoreFile}. It expires with the daily backups.`);
  });

export const runMoveToPostgresCommand = (): Promise<void> =>
  runWithDataDirectoryLock(async (settings) => {
    const [file, url] = [getSqlitePath(settings), settings.DATABASE_URL];
    if (!url) throw new UserError("Set DATABASE_URL to the PostgreSQL database to move to, then run this again.");
    if (!existsSync(file)) throw createMissingStoreError(file);
    const attemptCount = await storeRestore.moveStoreToPostgres(file, url);
    console.log(
      `Moved ${formatCount(attemptCount, "attempt")}, and all that goes with them, to ${formatDatabaseLocation({ url })}.`,
    );
    console.log(`${file} is no longer used while DATABASE_URL is set. Delete it once all is well.`);
  });
