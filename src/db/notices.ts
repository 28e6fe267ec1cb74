// Teachers' private messages to one student: comments on attempts, and reminders of assignments.
import type { Insertable, Selectable } from "kysely";
import { splitIntoBatches } from "../shared/batches.ts";
import { precompileQuery } from "./precompile-query.ts";
import type { StudentKey } from "./students.ts";
import type { Db, Tables } from "./tables.ts";

export type Notice = Selectable<Tables["notices"]>;
export type AttemptComment = Pick<Notice, "id" | "at" | "text" | "seen"> & { question: string };

export async function addNotices(db: Db, notices: Insertable<Tables["notices"]>[]): Promise<void> {
  for (const batch of splitIntoBatches(notices)) await db.insertInto("notices").values(batch).execute();
}

const selectUnseenNotices = precompileQuery((db, { classId, studentId }: StudentKey) =>
  db
    .selectFrom("notices")
    .selectAll()
    .where("classId", "=", classId)
    .where("studentId", "=", studentId)
    .where("seen", "=", 0)
    .orderBy("id"),
);

/** Oldest first. */
export const listUnseenNotices = (db: Db, { classId, studentId }: StudentKey): Promise<Notice[]> =>
  selectUnseenNotices(db, { classId, studentId });

export async function markNoticesSeen(db: Db, ids: number[]): Promise<void> {
  await db.updateTable("notices").set({ seen: 1 }).where("id", "in", ids).execute();
}

/** Lists the latest `limit` comments on the student's attempts, or on the one attempt `attemptId`, newest first. */
export const listComments = (
  db: Db,
  { classId, studentId }: StudentKey,
  limit: number,
  attemptId?: number,
): Promise<AttemptComment[]> =>
  db
    .selectFrom("notices")
    .innerJoin("attempts", "attempts.id", "notices.attemptId")
    .innerJoin("problems", "problems.id", "attempts.problemId")
    .select(["notices.id", "notices.at", "text", "seen", "question"])
    .where("notices.classId", "=", classId)
    .where("notices.studentId", "=", studentId)
    .$if(attemptId !== undefined, (query) => query.where("attemptId", "=", attemptId ?? 0))
    .orderBy("notices.id", "desc")
    .limit(limit)
    .execute();

export async function removeComment(db: Db, { classId, studentId }: StudentKey, attemptId: number): Promise<void> {
  await db
    .deleteFrom("notices")
    .where((row) => row.and({ classId, studentId, attemptId }))
    .execute();
}

/** Returns the ids of the students who were reminded of `assignmentId` after `time`. */
export async function listRemindedStudentIds(
  db: Db,
  classId: string,
  assignmentId: number,
  time: number,
): Promise<Set<string>> {
  const query = db
    .selectFrom("notices")
    .select("studentId")
    .where((row) => row.and({ classId, assignmentId }));
  return new Set((await query.where("at", ">", time).execute()).map(({ studentId }) => studentId));
}
