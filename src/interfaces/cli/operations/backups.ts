// Backup directory listing, and the periodic backup and disk space jobs.
import { existsSync } from "node:fs";
import { readdir, stat, statfs } from "node:fs/promises";
import { join } from "node:path";
import type { AppContext } from "../../../app/app-context.ts";
import type { PeriodicJob } from "../../../app/scheduler.ts";
import { BACKUP_TASK } from "../../../db/backup.ts";
import { listErasureCounts } from "../../../db/erasure-counts.ts";
import { countRows } from "../../../db/inspect.ts";
import { classifyStorageError, describeStorageError } from "../../../db/storage-errors.ts";
import { BYTES_PER_MB } from "../../../shared/bytes.ts";
import { DAY_MS, MINUTE_MS } from "../../../shared/time.ts";
import { formatFileTimestamp, getBackupDirectory, getSqlitePath } from "../paths.ts";
import type { Settings } from "../settings.ts";
import type { Alerts } from "./alerts.ts";
import { removeMatchingFiles } from "./recovery.ts";

const MIN_FREE_BYTES = 200 * BYTES_PER_MB;
const BACKUP_INTERVAL_MS = 60 * MINUTE_MS;
/** Matches a daily backup or the store that a restore replaced, with SQLite's auxiliary files, and captures the date. */
const EXPIRING_FILE_PATTERN = /^(?:daily|replaced)-(\d{4}-\d\d-\d\d)(?:T[\d.-]+Z)?\.db/;

const listFileNames = (directory: string): Promise<string[]> => readdir(directory).catch(() => []);

/** Returns the daily and manual backups in `directory`, newest first. */
export async function listBackups(directory: string): Promise<{ file: string; at: number }[]> {
  const files = (await listFileNames(directory))
    .filter((name) => name.endsWith(".db"))
    .map((name) => join(directory, name));
  const backups = await Promise.all(files.map(async (file) => ({ file, at: (await stat(file)).mtimeMs })));
  return backups.sort((a, b) => b.at - a.at);
}

/** Creates today's backup if it is missing, and then deletes the backups that are `BACKUPS_KEPT` days old. */
async function rotateBackups({ store, runWorkerTask, now }: AppContext, settings: Settings): Promise<void> {
  const directory = getBackupDirectory(settings);
  const today = formatFileTimestamp(now()).slice(0, 10);
  const file = join(directory, `daily-${today}.db`);
  // Backups of an empty store must not evict valid backups, unless the store is empty because of erasures.
  if ((await countRows(store.db, "students")) === 0 && (await listErasureCounts(store.db)).length === 0) return;
  if (!existsSync(file)) await runWorkerTask(BACKUP_TASK, { file, engine: store.engine });

  function isExpired(name: string): boolean {
    const date = EXPIRING_FILE_PATTERN.exec(name)?.[1];
    if (date === undefined || date === today) return false;
    // The age is taken at the next run, so that no file outlives the limit. A wrong clock can make it negative.
    return Math.abs(now() + BACKUP_INTERVAL_MS - Date.parse(date)) >= settings.BACKUPS_KEPT * DAY_MS;
  }
  for (const searchedDirectory of [directory, settings.DATA_DIR])
    await removeMatchingFiles(searchedDirectory, isExpired);
}

/** Returns a warning if the data or backup disk has less free space than MIN_FREE_BYTES plus twice the store size. */
export async function checkDiskSpace(settings: Settings): Promise<string | undefined> {
  const storeBytes = (await stat(getSqlitePath(settings)).catch(() => undefined))?.size ?? 0;
  for (const directory of [settings.DATA_DIR, getBackupDirectory(settings)].filter(existsSync)) {
    const { bavail, bsize } = await statfs(directory);
    if (bavail * bsize >= MIN_FREE_BYTES + 2 * storeBytes) continue;
    const freeMegabytes = Math.floor((bavail * bsize) / BYTES_PER_MB);
    return `The disk of ${directory} has only ${freeMegabytes} MB free. Free some space: once it is full, answers cannot be saved.`;
  }
  return undefined;
}

function describeBackupError(error: unknown, app: AppContext, directory: string): string {
  const errorKind = classifyStorageError(error);
  if (!errorKind) return "`concept-tutor backup` shows why.";
  return describeStorageError(
    errorKind,
    errorKind === "full" || errorKind === "unwritable" ? { file: directory } : app.store.location,
  );
}

export function createBackupJob(app: AppContext, settings: Settings, alerts: Alerts): PeriodicJob {
  const directory = getBackupDirectory(settings);
  const runBackup = () =>
    rotateBackups(app, settings).then(
      () => alerts.clearAlert("backup"),
      (error) => alerts.raiseAlert("backup", `The daily backup failed. ${describeBackupError(error, app, directory)}`),
    );
  return { name: "the daily backup", intervalMs: BACKUP_INTERVAL_MS, run: runBackup };
}

export function createDiskCheckJob(settings: Settings, alerts: Alerts): PeriodicJob {
  async function runDiskCheck() {
    const warning = await checkDiskSpace(settings);
    if (warning) return alerts.raiseAlert("disk", warning);
    alerts.clearAlert("disk");
    // The next failed write raises the "store" alert again.
    alerts.clearAlert("store");
  }
  return { name: "watching the disk", intervalMs: 10 * MINUTE_MS, run: runDiskCheck };
}
