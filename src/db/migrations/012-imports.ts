import type { MigrationFunction } from "./columns.ts";
import { createClassTable, setNotNull, setNotNullDefaultZero } from "./columns.ts";

/** Adds previewed and reversible imports, and the flag of an imported class list. */
export const addImports: MigrationFunction = async (db, engine) => {
  const createStudentTable = (name: string) =>
    createClassTable(db, engine, name).addColumn("studentId", "text", setNotNull);
  const steps = [
    createClassTable(db, engine, "imports")
      .addColumn("teacherId", "text", setNotNull)
      .addColumn("name", "text", setNotNull)
      .addColumn("at", "bigint", setNotNull)
      .addColumn("state", "text", setNotNull)
      .addColumn("rowCount", "integer", setNotNullDefaultZero)
      .addColumn("duplicateCount", "integer", setNotNullDefaultZero),
    createStudentTable("stagedAttempts")
      .addColumn("importId", "integer", setNotNull)
      .addColumn("isDuplicate", "integer", setNotNull)
      .addColumn("attemptId", "integer")
      .addColumn("content", "text", setNotNull),
    db.schema.createIndex("stagedAttemptsByImport").on("stagedAttempts").columns(["importId", "id"]),
    createStudentTable("replacedAttempts")
      .addColumn("attemptId", "integer", setNotNull)
      .addColumn("importId", "integer")
      .addColumn("content", "text", setNotNull),
    db.schema.createIndex("replacedAttemptsByAttempt").on("replacedAttempts").column("attemptId"),
    db.schema.alterTable("attempts").addColumn("importId", "integer"),
    db.schema
      .createIndex("attemptsByImport")
      .on("attempts")
      .columns(["importId", "id"])
      .where("importId", "is not", null),

    db.schema.alterTable("students").addColumn("listed", "integer", setNotNullDefaultZero),
  ];
  for (const step of steps) await step.execute();
};
