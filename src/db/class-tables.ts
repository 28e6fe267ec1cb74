// Tables are discovered by their column names, so a table added later is erased, exported and guarded automatically.

import type { Kysely, TableMetadata } from "kysely";
import type { Db } from "./tables.ts";

export type UntypedRow = Record<string, unknown>;

export const castToUntypedDb = (db: Db) => db as unknown as Kysely<Record<string, UntypedRow>>;

/** Returns the tables that have both `classId` and `column`. */
export async function listClassTables(db: Db, column = "classId"): Promise<TableMetadata[]> {
  return (await db.introspection.getTables()).filter(({ columns }) =>
    ["classId", column].every((requiredColumn) => columns.some(({ name }) => name === requiredColumn)),
  );
}
