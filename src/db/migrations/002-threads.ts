import { createClassTable, type MigrationFunction, setNotNull, setNotNullDefaultZero } from "./columns.ts";

export const threads: MigrationFunction = async (db, engine) => {
  const createStudentTable = (name: string) =>
    createClassTable(db, engine, name).addColumn("studentId", "text", setNotNull);

  const steps = [
    createStudentTable("threads")
      .addColumn("channelId", "text")
      .addColumn("taskId", "integer", setNotNull)
      .addColumn("warmUpId", "integer")
      .addColumn("state", "text", setNotNull)
      .addColumn("activeAt", "bigint", setNotNull)
      .addColumn("toldToMention", "integer", setNotNullDefaultZero),
    db.schema.createIndex("threadsByChannel").on("threads").columns(["classId", "channelId"]),
    db.schema.createIndex("threadsByStudent").on("threads").columns(["classId", "studentId", "id"]),
    db.schema.createIndex("threadsByState").on("threads").columns(["state", "activeAt"]),

    createStudentTable("turns")
      .addColumn("threadId", "integer", setNotNull)
      .addColumn("taskId", "integer", setNotNull)
      .addColumn("origin", "text", setNotNull)
      .addColumn("text", "text", setNotNull)
      .addColumn("findings", "text", setNotNull)
      .addColumn("reply", "text"),
    db.schema.createIndex("turnsByOrigin").on("turns").columns(["threadId", "origin"]).unique(),
  ];
  for (const step of steps) await step.execute();
};
