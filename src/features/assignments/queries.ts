import type { Assignment, ConceptsByAssignee } from "../../db/assignments.ts";
import { ASSIGNEE_CONCEPTS_COLUMN, serializeAssignment } from "../../db/assignments.ts";
import type { StudentKey } from "../../db/students.ts";
import type { Db } from "../../db/tables.ts";
import { convertToFlag } from "../../db/tables.ts";
import { splitIntoBatches } from "../../shared/batches.ts";

export async function addAssignment(db: Db, assignment: Omit<Assignment, "id">): Promise<Assignment> {
  const { id } = await db
    .insertInto("assignments")
    .values(serializeAssignment(assignment))
    .returning("id")
    .executeTakeFirstOrThrow();
  return { ...assignment, id };
}

export async function addAssignees(db: Db, { id, classId }: Assignment, assignees: ConceptsByAssignee): Promise<void> {
  const rows = [...assignees].map(([studentId, concepts]) => ({
    classId,
    studentId,
    assignmentId: id,
    concepts: ASSIGNEE_CONCEPTS_COLUMN.serialize(concepts),
  }));
  for (const batch of splitIntoBatches(rows)) await db.insertInto("assignees").values(batch).execute();
}

/** Returns the problem instances of `assignmentId` that the student has opened. */
export const listAssignedInstances = (db: Db, { studentId }: StudentKey, assignmentId: number) =>
  db
    .selectFrom("tasks")
    .select(["id", "place", "state"])
    .select(({ selectFrom }) =>
      selectFrom("attempts")
        .select((attempts) => attempts.fn.min("attempts.id").as("id"))
        .whereRef("attempts.problemId", "=", "tasks.problemId")
        .where("voided", "=", 0)
        .as("firstUnvoided"),
    )
    .where("assignmentId", "=", assignmentId)
    .where("studentId", "=", studentId)
    .orderBy("place")
    .execute();

/** Sets the problem instance's assignmentId to null, so that its position in the assignment can be reused. */
export async function unassignProblemInstance(db: Db, id: number): Promise<void> {
  await db.updateTable("tasks").set({ assignmentId: null }).where("id", "=", id).execute();
}

/** Returns the non-voided attempts of `assignmentId`, oldest first. */
export const listAssignmentAttempts = (db: Db, assignmentId: number, studentId?: string) =>
  db
    .selectFrom("tasks")
    .innerJoin("attempts", "attempts.problemId", "tasks.problemId")
    .select(["tasks.studentId", "place", "attempts.id", "attempts.at", "try", "aided", "correct", "answer"])
    .where("assignmentId", "=", assignmentId)
    .where("voided", "=", 0)
    .$if(studentId !== undefined, (query) => query.where("tasks.studentId", "=", studentId ?? ""))
    .orderBy("attempts.id")
    .execute();

/** Restricts the draft to `studentIds`, or lifts the restriction if there are none. */
export async function saveChosenStudents(db: Db, draft: Assignment, studentIds: ReadonlySet<string>): Promise<void> {
  await db.deleteFrom("assignees").where("assignmentId", "=", draft.id).execute();
  await addAssignees(db, draft, new Map([...studentIds].map((id) => [id, []])));
  await db
    .updateTable("assignments")
    .set({ hasChosenStudents: convertToFlag(studentIds.size > 0) })
    .where("id", "=", draft.id)
    .execute();
}

/** Lists the scheduled assignments of all classes whose time has come. */
export const listAssignmentsToPost = (db: Db, now: number) =>
  db.selectFrom("assignments").select(["id", "classId"]).where("postAt", "<=", now).orderBy("postAt").execute();

/** Does nothing if a teacher has posted or rescheduled the draft meanwhile. */
export async function openScheduledDraft(db: Db, id: number, now: number): Promise<void> {
  const query = db.updateTable("assignments").set({ state: "open", at: now }).where("id", "=", id);
  await query.where("state", "=", "draft").where("postAt", "<=", now).execute();
}

/** `failedChannelId` is null if the announcement was posted. */
export async function finishScheduledPost(db: Db, id: number, failedChannelId: string | null): Promise<void> {
  await db
    .updateTable("assignments")
    .set({ postAt: null, postChannelId: failedChannelId })
    .where("id", "=", id)
    .execute();
}
