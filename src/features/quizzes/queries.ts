import type { Db } from "../../db/tables.ts";

/** Lists the open quizzes of all classes. */
export const listOpenQuizzes = (db: Db) =>
  db
    .selectFrom("assignments")
    .select(["id", "classId"])
    .where("quiz", "is not", null)
    .where("state", "=", "open")
    .execute();

/** Returns the non-voided first tries at quiz `assignmentId`, oldest first. */
export const listQuizAnswers = (db: Db, assignmentId: number) =>
  db
    .selectFrom("tasks")
    .innerJoin("attempts", "attempts.problemId", "tasks.problemId")
    .select(["tasks.studentId", "place", "attempts.id", "correct", "misconception"])
    .where("assignmentId", "=", assignmentId)
    .where("try", "=", 1)
    .where("voided", "=", 0)
    .orderBy("attempts.id")
    .execute();
