import type { MigrationFunction } from "./columns.ts";
import { createClassTable, setNotNull, setNotNullDefaultZero } from "./columns.ts";

/** Adds scheduled and chosen-student assignments, and teachers' private notices to students. */
export const addNoticesAndSchedules: MigrationFunction = async (db, engine) => {
  const steps = [
    db.schema.alterTable("students").addColumn("allowsDirectMessages", "integer", setNotNullDefaultZero),
    db.schema.alterTable("assignments").addColumn("hasChosenStudents", "integer", setNotNullDefaultZero),
    db.schema.alterTable("assignments").addColumn("postAt", "bigint"),
    db.schema.alterTable("assignments").addColumn("postChannelId", "text"),
    createClassTable(db, engine, "notices")
      .addColumn("studentId", "text", setNotNull)
      .addColumn("teacherId", "text", setNotNull)
      .addColumn("at", "bigint", setNotNull)
      .addColumn("attemptId", "integer")
      .addColumn("assignmentId", "integer")
      .addColumn("text", "text", setNotNull)
      .addColumn("seen", "integer", setNotNullDefaultZero),
    db.schema.createIndex("noticesByStudent").on("notices").columns(["classId", "studentId", "seen"]),
  ];
  for (const step of steps) await step.execute();
};
