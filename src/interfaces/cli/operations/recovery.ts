// Cleans up after a process that was killed. Its temporary files can hold data that is erased later.

import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { finishPendingRestore } from "../../../db/restore.ts";
import { getBackupDirectory, getCacheDirectory, getReplacedStorePath, getSqlitePath } from "../paths.ts";
import type { Settings } from "../settings.ts";

/** Deletes the files in `directory` whose names satisfy `isMatch`. A directory that cannot be listed has none. */
export async function removeMatchingFiles(
  directory: string,
  isMatch: (name: string) => boolean,
  { recursive = false } = {},
): Promise<void> {
  const names = await readdir(directory, { recursive }).catch(() => []);
  for (const name of names.filter(isMatch)) await rm(join(directory, name), { force: true });
}

const isRestoreLeftover = (name: string) => /^(restoring\.db|replaced-.*\.db\.partial)/.test(name);
const isPartialBackup = (name: string) => /^(daily|backup)-.*\.db\.partial/.test(name);
const isTemporaryCacheFile = (name: string) => /\.(tmp~*|new)$/.test(name);

/** Finishes an interrupted restore and deletes temporary files. Call it while holding the data directory's lock. */
export async function recoverDataDirectory(settings: Settings): Promise<void> {
  await finishPendingRestore(getSqlitePath(settings), getReplacedStorePath(settings, Date.now()));
  await removeMatchingFiles(settings.DATA_DIR, isRestoreLeftover);
  await removeMatchingFiles(getBackupDirectory(settings), isPartialBackup);
  await removeMatchingFiles(getCacheDirectory(settings), isTemporaryCacheFile, { recursive: true });
}
