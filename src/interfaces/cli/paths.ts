// Data paths derived from the settings.
import { join } from "node:path";
import type { DatabaseLocation } from "../../db/location.ts";
import type { Settings } from "./settings.ts";

export const getSqlitePath = ({ DATA_DIR }: Settings): string => join(DATA_DIR, "tutor.db");
export const getCacheDirectory = ({ DATA_DIR }: Settings): string => join(DATA_DIR, "derived");
export const getBackupDirectory = ({ BACKUP_DIR, DATA_DIR }: Settings): string =>
  BACKUP_DIR ?? join(DATA_DIR, "backups");

export const getDatabaseLocation = (settings: Settings): DatabaseLocation =>
  settings.DATABASE_URL ? { url: settings.DATABASE_URL } : { file: getSqlitePath(settings) };

/** Formats `timestamp` as ISO 8601 without colons, for use in a file name. */
export const formatFileTimestamp = (timestamp: number): string =>
  new Date(timestamp).toISOString().replaceAll(":", "-");

/** The file in which a restore at `timestamp` keeps what the store held. */
export const getReplacedStorePath = ({ DATA_DIR }: Settings, timestamp: number): string =>
  join(DATA_DIR, `replaced-${formatFileTimestamp(timestamp)}.db`);
