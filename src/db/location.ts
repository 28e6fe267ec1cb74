import { statSync } from "node:fs";

/** A SQLite file path or a PostgreSQL URL. */
export type DatabaseLocation = { file: string } | { url: string };

/** Returns the file path, or the PostgreSQL host and database name without credentials. */
export function formatDatabaseLocation(location: DatabaseLocation): string {
  if ("file" in location) return location.file;
  const { host, pathname } = new URL(location.url);
  return `PostgreSQL at ${host}${pathname}`;
}

/** Returns 0 for PostgreSQL, an in-memory store or a missing file. */
export const getSqliteFileBytes = (location: DatabaseLocation): number =>
  ("file" in location && statSync(location.file, { throwIfNoEntry: false })?.size) || 0;
