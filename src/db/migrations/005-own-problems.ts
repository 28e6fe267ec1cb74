import { createClassTable, type MigrationFunction, setNotNull } from "./columns.ts";

export const ownProblems: MigrationFunction = async (db, engine) => {
  const createTeacherTable = (name: string) =>
    createClassTable(db, engine, name).addColumn("teacherId", "text", setNotNull);

  const steps = [
    createTeacherTable("uploads").addColumn("name", "text", setNotNull).addColumn("notes", "text", setNotNull),

    createTeacherTable("ownProblems")
      .addColumn("item", "text", setNotNull)
      .addColumn("state", "text", setNotNull)
      .addColumn("uploadId", "integer")
      .addColumn("checkedAt", "bigint", setNotNull)
      .addColumn("content", "text", setNotNull),
    db.schema.createIndex("ownProblemsByState").on("ownProblems").columns(["classId", "state", "id"]),

    createTeacherTable("corrections")
      .addColumn("studentId", "text")
      .addColumn("attemptId", "integer")
      .addColumn("at", "bigint", setNotNull)
      .addColumn("question", "text", setNotNull)
      .addColumn("change", "text", setNotNull),
    db.schema.createIndex("correctionsByClass").on("corrections").columns(["classId", "id"]),

    createClassTable(db, engine, "voidings")
      .addColumn("studentId", "text", setNotNull)
      .addColumn("attemptId", "integer", (column) => column.notNull().unique())
      .addColumn("logId", "integer", setNotNull),

    db.schema
      .createTable("links")
      .addColumn("classId", "text", setNotNull)
      .addColumn("importedId", "text", setNotNull)
      .addColumn("studentId", "text", setNotNull)
      .addPrimaryKeyConstraint("linksKey", ["classId", "importedId"]),

    db.schema
      .createTable("removals")
      .addColumn("classId", "text", (column) => column.primaryKey())
      .addColumn("at", "bigint", setNotNull),
  ];
  for (const step of steps) await step.execute();
};
