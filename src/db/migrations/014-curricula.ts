import type { MigrationFunction } from "./columns.ts";

/** Adds the curriculum that a student chose for themselves. */
export const addCurricula: MigrationFunction = async (db) => {
  await db.schema.alterTable("students").addColumn("curriculum", "text").execute();
};
