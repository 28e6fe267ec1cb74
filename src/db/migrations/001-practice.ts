import { sql } from "kysely";
import { createClassTable, type MigrationFunction, setNotNull, setNotNullDefaultZero } from "./columns.ts";

export const practice: MigrationFunction = async (db, engine) => {
  const createStudentTable = (name: string) =>
    createClassTable(db, engine, name).addColumn("studentId", "text", setNotNull);
  const createIndex = (table: string, name: string, columns: string[]) =>
    db.schema.createIndex(`${table}By${name}`).on(table).columns(columns);

  const steps = [
    db.schema
      .createTable("classes")
      .addColumn("id", "text", (id) => id.primaryKey())
      .addColumn("settings", "text", setNotNull)
      .addColumn("revision", "text", setNotNull),

    db.schema
      .createTable("students")
      .addColumn("classId", "text", setNotNull)
      .addColumn("id", "text", setNotNull)
      .addColumn("name", "text", setNotNull)
      .addColumn("roles", "text", setNotNull)
      .addColumn("teacher", "integer", setNotNullDefaultZero)
      .addColumn("noticed", "integer", setNotNullDefaultZero)
      .addPrimaryKeyConstraint("studentsKey", ["classId", "id"]),

    createClassTable(db, engine, "problems")
      .addColumn("item", "text", setNotNull)
      .addColumn("template", "text")
      .addColumn("question", "text", setNotNull)
      .addColumn("key", "text")
      .addColumn("concepts", "text", setNotNull)
      .addColumn("difficulty", "double precision")
      .addColumn("taggedBy", "text", setNotNull)
      .addColumn("details", "text", setNotNull),
    createIndex("problems", "Item", ["classId", "item"]).where(sql.ref("template"), "is", null),

    createStudentTable("tasks")
      .addColumn("problemId", "integer", setNotNull)
      .addColumn("kind", "text", setNotNull)
      .addColumn("state", "text", setNotNull)
      .addColumn("at", "bigint", setNotNull)
      .addColumn("topic", "text")
      .addColumn("parentId", "integer")
      .addColumn("place", "integer", setNotNullDefaultZero)
      .addColumn("hints", "integer", setNotNullDefaultZero)
      .addColumn("tries", "integer", setNotNullDefaultZero)
      .addColumn("warmedUp", "integer", setNotNullDefaultZero)
      .addColumn("helped", "integer", setNotNullDefaultZero)
      .addColumn("solutionSeen", "integer", setNotNullDefaultZero)
      .addColumn("forecast", "text")
      .addColumn("headsUp", "text")
      .addColumn("example", "text")
      .addColumn("draft", "text"),
    createIndex("tasks", "Student", ["classId", "studentId", "id"]),

    createStudentTable("attempts")
      .addColumn("problemId", "integer", setNotNull)
      .addColumn("taskId", "integer")
      .addColumn("origin", "text", setNotNull)
      .addColumn("at", "bigint")
      .addColumn("try", "integer", setNotNull)
      .addColumn("aided", "integer", setNotNull)
      .addColumn("concepts", "text", setNotNull)
      .addColumn("correct", "integer")
      .addColumn("errorType", "text")
      .addColumn("missing", "text", setNotNull)
      .addColumn("misconception", "text")
      .addColumn("markedBy", "text", setNotNull)
      .addColumn("voided", "integer", setNotNullDefaultZero)
      .addColumn("wrongLine", "integer")
      .addColumn("answer", "text", setNotNull)
      .addColumn("readAs", "text")
      .addColumn("work", "text", setNotNull)
      .addColumn("note", "text", setNotNull)
      .addColumn("step", "text")
      .addColumn("feedback", "text"),
    createIndex("attempts", "Origin", ["classId", "origin"]).unique(),
    createIndex("attempts", "Student", ["classId", "studentId", "id"]),
    createIndex("attempts", "Problem", ["problemId"]),

    createStudentTable("log").addColumn("attemptId", "integer").addColumn("evidence", "text", setNotNull),
    createIndex("log", "Class", ["classId", "id"]),
    createIndex("log", "Attempt", ["attemptId"]),

    createStudentTable("disputes")
      .addColumn("attemptId", "integer", (column) => column.notNull().unique())
      .addColumn("at", "bigint", setNotNull)
      .addColumn("settledAt", "bigint"),

    createStudentTable("jobs")
      .addColumn("kind", "text", setNotNull)
      .addColumn("target", "integer", setNotNull)
      .addColumn("replyHandle", "text")
      .addColumn("failures", "integer", setNotNullDefaultZero),

    db.schema
      .createTable("spending")
      .addColumn("classId", "text", setNotNull)
      .addColumn("day", "integer", setNotNull)
      .addColumn("studentId", "text", setNotNull)
      .addColumn("tokens", "integer", setNotNull)
      .addPrimaryKeyConstraint("spendingKey", ["classId", "day", "studentId"]),
  ];
  for (const step of steps) await step.execute();
};
