import type { MigrationFunction } from "./columns.ts";

/** Adds the state of an assignment that is a live quiz. */
export const addQuizzes: MigrationFunction = async (db) => {
  await db.schema.alterTable("assignments").addColumn("quiz", "text").execute();
  await db.schema.createIndex("assignmentsByState").on("assignments").column("state").execute();
};
