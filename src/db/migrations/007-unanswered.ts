import { sql } from "kysely";
import type { MigrationFunction } from "./columns.ts";

/** Adds a partial index, because only a few of a student's problem instances from a whole year are unanswered. */
export const unanswered: MigrationFunction = async (db) => {
  await db.schema
    .createIndex("tasksUnanswered")
    .on("tasks")
    .columns(["classId", "studentId", "id"])
    .where(sql.ref("state"), "in", ["heads-up", "warming-up", "open"])
    .execute();
};
