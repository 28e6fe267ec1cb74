import { join } from "node:path";
import Database from "better-sqlite3";
import { UserError } from "../shared/user-error.ts";
import { createPrivateFile } from "./sqlite.ts";
import { classifyStorageError, translateStorageError } from "./storage-errors.ts";

/** Long enough for a process that was just killed to exit and release the lock. */
const LOCK_TIMEOUT_MS = 1000;

/**
 * Acquires an exclusive inter-process lock on `directory`, held until the result is disposed. Uses SQLite's lock
 * on an empty file, which the operating system releases on any process exit.
 */
export function lockDataDirectory(directory: string): Disposable {
  const file = join(directory, "lock");
  let lock: Database.Database | undefined;
  try {
    createPrivateFile(file);
    lock = new Database(file, { timeout: LOCK_TIMEOUT_MS });
    lock.exec("pragma journal_mode = MEMORY; begin exclusive");
    return { [Symbol.dispose]: () => void lock?.close() };
  } catch (error) {
    lock?.close();
    if (classifyStorageError(error) !== "busy") throw translateStorageError(error, { file });
    throw new UserError(
      `Another concept-tutor is already running on ${directory}. Stop it first, or set DATA_DIR to another folder.`,
    );
  }
}
