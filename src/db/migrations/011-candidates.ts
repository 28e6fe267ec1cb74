import { sql } from "kysely";
import type { MigrationFunction } from "./columns.ts";

/** Adds the candidate misconceptions of an attempt. They are null until the background diagnosis has read the row. */
export const addCandidates: MigrationFunction = async (db) => {
  await db.schema.alterTable("attempts").addColumn("candidates", "text").execute();
  await db.schema
    .createIndex("attemptsUndiagnosed")
    .on("attempts")
    .columns(["classId", "id"])
    .where(sql.ref("candidates"), "is", null)
    .execute();
};
