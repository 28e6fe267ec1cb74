import type { Db } from "../../db/tables.ts";
import { defineStoreTask } from "../../db/worker-task.ts";

/**
 * Counts the students who gave each first answer to each live custom problem of the class, after the problem's
 * `checkedAt`. Teachers are not counted.
 */
export function countFirstAnswers(db: Db, classId: string) {
  return db
    .selectFrom("ownProblems")
    .innerJoin("problems", (join) =>
      join
        .onRef("problems.classId", "=", "ownProblems.classId")
        .onRef("problems.item", "=", "ownProblems.item")
        .on("problems.template", "is", null),
    )
    .innerJoin("attempts", "attempts.problemId", "problems.id")
    .innerJoin("students", (join) =>
      join
        .onRef("students.classId", "=", "attempts.classId")
        .onRef("students.id", "=", "attempts.studentId")
        .on("students.teacher", "=", 0),
    )
    .select((builder) => [
      "ownProblems.id",
      "correct",
      "readAs",
      builder.fn.count<number>("attempts.studentId").distinct().as("students"),
    ])
    .where("ownProblems.classId", "=", classId)
    .where("state", "=", "live")
    .whereRef("attempts.at", ">", "checkedAt")
    .where("try", "=", 1)
    .where("voided", "=", 0)
    .where("readAs", "is not", null)
    .groupBy(["ownProblems.id", "correct", "readAs"])
    .execute();
}

export const COUNT_FIRST_ANSWERS_TASK = defineStoreTask(import.meta.url, "query", countFirstAnswers);
