import { createClassTable, type MigrationFunction, setNotNull } from "./columns.ts";

/** Adds the transcriptions of photos that await a student's confirmation. */
export const addPhotoDrafts: MigrationFunction = async (db, engine) => {
  await createClassTable(db, engine, "photoDrafts")
    .addColumn("studentId", "text", setNotNull)
    .addColumn("purpose", "text", setNotNull)
    .addColumn("taskId", "integer")
    .addColumn("text", "text", setNotNull)
    .execute();
  await db.schema.createIndex("photoDraftsByStudent").on("photoDrafts").columns(["classId", "studentId"]).execute();
};
