// Read-only checks of a store.
import { sql } from "kysely";
import { UserError } from "../shared/user-error.ts";
import type { DatabaseLocation } from "./location.ts";
import { formatDatabaseLocation } from "./location.ts";
import { MIGRATION_NAMES } from "./migrate.ts";
import type { Db } from "./tables.ts";

interface Connection {
  db: Db;
  location: DatabaseLocation;
}

/** Returns the names of the applied migrations. Throws if `db` has never been migrated. */
export async function readMigrationNames(db: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name);
}

async function listAppliedMigrations({ db, location }: Connection): Promise<string[]> {
  const tables = (await db.introspection.getTables({ withInternalKyselyTables: true })).map(({ name }) => name);
  const hasMigrationTable = tables.includes("kysely_migration");
  const names = hasMigrationTable ? await readMigrationNames(db) : [];
  // PostgreSQL can be shared with another program, unless that program also has a table named kysely_migration.
  const isForeign = hasMigrationTable
    ? names.length > 0 && !names.some((name) => MIGRATION_NAMES.includes(name))
    : "file" in location && tables.length > 0;
  if (isForeign)
    throw new UserError(
      `${formatDatabaseLocation(location)} is another program's database, and has been left as it is.`,
    );
  return names;
}

/**
 * Returns the numbers of applied and pending migrations. Throws a UserError if the store has a migration from a newer
 * release.
 */
export async function checkSchemaVersion(store: Connection): Promise<{ applied: number; pending: number }> {
  const appliedNames = await listAppliedMigrations(store);
  const unknownNames = appliedNames.filter((name) => !MIGRATION_NAMES.includes(name));
  if (unknownNames.length === 0)
    return { applied: appliedNames.length, pending: MIGRATION_NAMES.length - appliedNames.length };
  throw new UserError(
    `${formatDatabaseLocation(store.location)} was written by a newer release of concept-tutor (format ${unknownNames.at(-1)}), ` +
      "and has been left as it is. Install that release again, or restore a backup made by this one.",
  );
}

/**
 * Runs quick_check on every page of a SQLite file, and throws if one is corrupt. Does nothing for PostgreSQL, which
 * checks its own pages.
 */
export async function checkIntegrity({ db, location }: Connection): Promise<void> {
  if (!("file" in location)) return;
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db);
  if (rows[0]?.quick_check !== "ok")
    throw Object.assign(new Error("checkIntegrity: pragma quick_check did not return 'ok'."), {
      code: "SQLITE_CORRUPT",
    });
}

export async function countRows(db: Db, table: "classes" | "students" | "attempts"): Promise<number> {
  const query = db.selectFrom(table).select(({ fn }) => fn.countAll<number>().as("count"));
  return (await query.executeTakeFirstOrThrow()).count;
}

/** Throws a UserError if a PostgreSQL database cannot store every character, or this user cannot create tables in it. */
export async function checkDatabaseSettings({ db, location }: Connection): Promise<void> {
  if ("file" in location) return;
  const { rows } = await sql<{ encoding: string; usable: boolean | null }>`
    select current_setting('server_encoding') as encoding,
      to_regclass('kysely_migration') is not null or has_schema_privilege(current_schema(), 'CREATE') as usable`.execute(
    db,
  );
  const { encoding = "", usable } = rows[0] ?? {};
  const name = formatDatabaseLocation(location);
  // SQL_ASCII stores the client's bytes unchanged.
  if (!["UTF8", "SQL_ASCII"].includes(encoding))
    throw new UserError(
      `${name} has the encoding ${encoding}, which cannot store maths symbols such as √. Create a database with ENCODING 'UTF8' and put it in DATABASE_URL. To keep existing work, run \`concept-tutor backup\` before that, and \`restore\` after.`,
    );
  if (!usable)
    throw new UserError(`${name} does not let this user create tables. Grant it CREATE on the schema public.`);
}
