import { sql } from "kysely";
import { createClassTable, type MigrationFunction, setNotNull } from "./columns.ts";

export const assignments: MigrationFunction = async (db, engine) => {
  const steps = [
    createClassTable(db, engine, "assignments")
      .addColumn("title", "text", setNotNull)
      .addColumn("state", "text", setNotNull)
      .addColumn("at", "bigint", setNotNull)
      .addColumn("dueAt", "bigint")
      .addColumn("groupRole", "text")
      .addColumn("worksheetId", "integer")
      .addColumn("holdsSolutions", "integer", setNotNull)
      .addColumn("needsWorking", "integer", setNotNull)
      .addColumn("slots", "text", setNotNull),
    db.schema.createIndex("assignmentsByClass").on("assignments").columns(["classId", "id"]),

    createClassTable(db, engine, "assignees")
      .addColumn("studentId", "text", setNotNull)
      .addColumn("assignmentId", "integer", setNotNull)
      .addColumn("concepts", "text", setNotNull),
    db.schema.createIndex("assigneesByAssignment").on("assignees").columns(["assignmentId", "studentId"]).unique(),

    createClassTable(db, engine, "worksheets")
      .addColumn("at", "bigint", setNotNull)
      .addColumn("groupRole", "text")
      .addColumn("sheet", "text", setNotNull),

    db.schema.alterTable("tasks").addColumn("assignmentId", "integer"),
    db.schema
      .createIndex("tasksByAssignment")
      .on("tasks")
      .columns(["assignmentId", "studentId", "place"])
      .unique()
      .where(sql.ref("assignmentId"), "is not", null),
  ];
  for (const step of steps) await step.execute();
};
