import type { Selectable } from "kysely";
import type { ConceptId, MisconceptionId } from "../course/ids.ts";
import { JsonColumn } from "./json-column.ts";
import { precompileQuery } from "./precompile-query.ts";
import type { StoredProblem } from "./problems.ts";
import { PROBLEM_COLUMNS, parseProblemRow } from "./problems.ts";
import type { AssignmentState, Db, Tables } from "./tables.ts";
import { convertToFlag } from "./tables.ts";

/** One problem position in an assignment. Each student gets a separately generated instance of it. */
export interface AssignmentSlot {
  item: string;
  /** The concept that the problem practices. Used to select a replacement if the problem is retired. */
  concept: ConceptId;
  /** The question of one generated instance, which identifies the slot to the teacher. */
  question: string;
  /** True if the problem starts with a worked example, like a warm-up. */
  withExample?: boolean;
  skipsHeadsUp?: boolean;
  /** A student who holds one of these misconceptions gets a problem with its trap instead of `item`. */
  traps?: MisconceptionId[];
}

export interface Assignment {
  id: number;
  classId: string;
  title: string;
  /** A "draft" is hidden from students. An "open" assignment accepts submissions, also after `dueAt`. */
  state: AssignmentState;
  at: number;
  dueAt: number | null;
  /** Null for the whole class. */
  groupRole: string | null;
  /** Non-null for a worksheet's warm-up assignment, which is visible only to its assignees. */
  worksheetId: number | null;
  holdsSolutions: boolean;
  needsWorking: boolean;
  /** True if only its assignees get it. */
  hasChosenStudents: boolean;
  /** When a scheduled draft opens. It is cleared once the announcement has been posted or has failed. */
  postAt: number | null;
  /** Where it is to be announced. With postAt = null, the announcement there failed. */
  postChannelId: string | null;
  slots: AssignmentSlot[];
  /** Set if it is a live quiz. */
  quiz?: QuizState;
}

export interface QuizState {
  /** The teacher's card, which is edited as answers arrive. */
  replyHandle: string;
  /** When that card was sent or last refreshed. */
  watchedAt: number;
  /** The assignment of warm-ups that followed. */
  warmUpId?: number;
}

export const QUIZ_COLUMN = new JsonColumn<QuizState>("assignments.quiz");

export const SLOTS_COLUMN = new JsonColumn<AssignmentSlot[]>("assignments.slots");
export const ASSIGNEE_CONCEPTS_COLUMN = new JsonColumn<readonly ConceptId[]>("assignees.concepts");

const parseAssignmentRow = (row: Selectable<Tables["assignments"]>): Assignment => ({
  ...row,
  holdsSolutions: row.holdsSolutions === 1,
  needsWorking: row.needsWorking === 1,
  hasChosenStudents: row.hasChosenStudents === 1,
  slots: SLOTS_COLUMN.parse(row.slots),
  quiz: QUIZ_COLUMN.parseNullable(row.quiz) ?? undefined,
});

const selectAssignments = (db: Db, classId: string) =>
  db.selectFrom("assignments").selectAll().where("classId", "=", classId).orderBy("id");

export async function findAssignment(db: Db, classId: string, id: number): Promise<Assignment | undefined> {
  const row = await selectAssignments(db, classId).where("id", "=", id).executeTakeFirst();
  return row && parseAssignmentRow(row);
}

/** Returns the class's assignments whose state is in `states`, oldest first. */
export async function listAssignments(db: Db, classId: string, states: Assignment["state"][]): Promise<Assignment[]> {
  return (await selectAssignments(db, classId).where("state", "in", states).execute()).map(parseAssignmentRow);
}

/** Maps a student id to that student's warm-up concepts. A chosen student has none, and gets every problem. */
export type ConceptsByAssignee = ReadonlyMap<string, readonly ConceptId[]>;

export async function loadAssignees(
  db: Db,
  { id, worksheetId, hasChosenStudents }: Assignment,
  studentId?: string,
): Promise<ConceptsByAssignee> {
  if (worksheetId === null && !hasChosenStudents) return new Map();
  const query = db.selectFrom("assignees").selectAll().where("assignmentId", "=", id);
  const rows = await (studentId === undefined ? query : query.where("studentId", "=", studentId)).execute();
  return new Map(rows.map((row) => [row.studentId, ASSIGNEE_CONCEPTS_COLUMN.parse(row.concepts)]));
}

const selectAssignedProblems = precompileQuery(
  (db, { assignmentId, studentId }: { assignmentId: number; studentId: string }) =>
    db
      .selectFrom("tasks")
      .innerJoin("problems", "problems.id", "tasks.problemId")
      .select(["tasks.id", "problemId", ...PROBLEM_COLUMNS])
      .where("assignmentId", "=", assignmentId)
      .where("studentId", "=", studentId),
);

/** Returns the problems that assignment `assignmentId` has served to `studentId`, each with its instance's id. */
export async function listAssignedProblems(
  db: Db,
  assignmentId: number,
  studentId: string,
): Promise<{ taskId: number; problem: StoredProblem }[]> {
  return (await selectAssignedProblems(db, { assignmentId, studentId })).map((row) => ({
    taskId: row.id,
    problem: parseProblemRow(row),
  }));
}

export const serializeAssignment = (assignment: Omit<Assignment, "id">) => ({
  ...assignment,
  holdsSolutions: convertToFlag(assignment.holdsSolutions),
  needsWorking: convertToFlag(assignment.needsWorking),
  hasChosenStudents: convertToFlag(assignment.hasChosenStudents),
  slots: SLOTS_COLUMN.serialize(assignment.slots),
  quiz: QUIZ_COLUMN.serializeNullable(assignment.quiz ?? null),
});

export async function saveAssignment(db: Db, { id, ...assignment }: Assignment): Promise<void> {
  await db.updateTable("assignments").set(serializeAssignment(assignment)).where("id", "=", id).execute();
}

/** Deletes an assignment. Submitted problem instances are kept, with assignmentId = null. */
export async function removeAssignment(db: Db, id: number): Promise<void> {
  const updateQuery = db.updateTable("tasks").where("assignmentId", "=", id);
  await updateQuery.set({ state: "skipped" }).where("state", "!=", "done").execute();
  await updateQuery.set({ assignmentId: null }).execute();
  await db.deleteFrom("assignees").where("assignmentId", "=", id).execute();
  await db.deleteFrom("notices").where("assignmentId", "=", id).execute();
  await db.deleteFrom("assignments").where("id", "=", id).execute();
}
