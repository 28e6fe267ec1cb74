import type { MigrationFunction } from "./columns.ts";

/** Lets an erasure or an export find a student's log entries without scanning the class's. */
export const indexLogByStudent: MigrationFunction = async (db) => {
  await db.schema.createIndex("logByStudent").on("log").columns(["studentId", "classId"]).execute();
};
