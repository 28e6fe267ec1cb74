import { type MigrationFunction, setNotNull } from "./columns.ts";

export const reports: MigrationFunction = async (db) => {
  // A partial index, so that only attempts with a misconception incur its write cost, and a covering index, so that
  // reports read no table rows.
  await db.schema
    .createIndex("attemptsByMisconception")
    .on("attempts")
    .columns(["classId", "studentId", "misconception", "id"])
    .where("misconception", "is not", null)
    .execute();

  await db.schema
    .createTable("digests")
    .addColumn("classId", "text", setNotNull)
    .addColumn("audience", "text", setNotNull)
    .addColumn("week", "text", setNotNull)
    .addColumn("failure", "text")
    .addPrimaryKeyConstraint("digestsKey", ["classId", "audience", "week"])
    .execute();
};
