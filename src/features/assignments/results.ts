// Computes per-student assignment results, for both the cards and the gradebook.
import type { Assignment, AssignmentSlot, ConceptsByAssignee } from "../../db/assignments.ts";
import { listAssignments, loadAssignees } from "../../db/assignments.ts";
import { loadErasureTimes } from "../../db/erasure-counts.ts";
import type { Student } from "../../db/students.ts";
import { listSupersededIds } from "../../db/students.ts";
import type { Db } from "../../db/tables.ts";
import { defineStoreTask } from "../../db/worker-task.ts";
import { computeAgeMs } from "../../shared/time.ts";
import { listAssignmentAttempts } from "./queries.ts";

/**
 * The first three are correct outcomes: unaided on the first attempt, after a hint or other help, and unaided on a
 * later attempt.
 */
export const OUTCOMES = ["unaided", "helped", "retried", "wrong", "gave-up", "unmarked", "not-done"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface ProblemResult {
  slot: AssignmentSlot;
  outcome: Outcome;
  /** True if the first attempt was made after the due date. */
  late: boolean;
  /** Id of the attempt that determines `outcome`. */
  attemptId: number | null;
}

export interface StudentResult {
  student: Student;
  problems: ProblemResult[];
  /** The outcome counts sum to the number of problems. `late` is counted independently. */
  counts: Record<Outcome | "late", number>;
  /** True if the student's data was erased after the assignment was posted, so that earlier tries may be missing. */
  isRecordReset: boolean;
}

export interface AssignmentResult {
  assignment: Assignment;
  /** The assigned students, in input order. */
  students: StudentResult[];
}

type AssignedAttempt = Awaited<ReturnType<typeof listAssignmentAttempts>>[number];

/**
 * Lists the slots assigned to `student`: all of them, their worksheet warm-ups, or none. An unlinked imported student
 * cannot submit, so has none unless they are on the class list.
 */
export function listStudentSlots(
  assignment: Assignment,
  assignees: ConceptsByAssignee,
  student: Student,
  hasStarted: boolean,
): AssignmentSlot[] {
  const { slots, worksheetId, groupRole } = assignment;
  if (student.unlinked && !student.listed) return [];
  if (assignment.hasChosenStudents) return assignees.has(student.id) || student.teacher ? slots : [];
  if (worksheetId !== null) return slots.filter(({ concept }) => assignees.get(student.id)?.includes(concept));
  return groupRole === null || hasStarted || student.roles.includes(groupRole) ? slots : [];
}

function computeOutcome(decidingAttempt: AssignedAttempt | undefined, attempts: AssignedAttempt[]): Outcome {
  if (!decidingAttempt) return "not-done";
  if (decidingAttempt.correct === null) return "unmarked";
  const isGiveUp = (attempt: AssignedAttempt) => attempt.answer === "";
  if (decidingAttempt.correct === 0) return isGiveUp(decidingAttempt) ? "gave-up" : "wrong";
  // An earlier give-up shows a refresher, so it also counts as help.
  if (decidingAttempt.aided || attempts.some((attempt) => attempt.id < decidingAttempt.id && isGiveUp(attempt)))
    return "helped";
  return decidingAttempt.try === 1 ? "unaided" : "retried";
}

/** An attempt that a wrong clock dated after `now` was made at an unknown time, so it is not late. */
const isOnTime = ({ at }: AssignedAttempt, dueAt: number | null, now: number) =>
  dueAt === null || at === null || at <= dueAt || computeAgeMs(at, now) === Infinity;

/** Attempts after `dueAt` are ignored if any attempt was made on time. */
function computeProblemResult(
  slot: AssignmentSlot,
  attempts: AssignedAttempt[],
  dueAt: number | null,
  now: number,
): ProblemResult {
  const onTimeAttempts = attempts.filter((attempt) => isOnTime(attempt, dueAt, now));
  const countedAttempts = onTimeAttempts.length > 0 ? onTimeAttempts : attempts;
  const decidingAttempt = countedAttempts.find(({ correct }) => correct === 1) ?? countedAttempts.at(-1);
  const late = onTimeAttempts.length === 0 && attempts.length > 0;
  return {
    slot,
    outcome: computeOutcome(decidingAttempt, countedAttempts),
    late,
    attemptId: decidingAttempt?.id ?? null,
  };
}

export function countOutcomes(problems: readonly ProblemResult[]): StudentResult["counts"] {
  const counts = { unaided: 0, helped: 0, retried: 0, wrong: 0, "gave-up": 0, unmarked: 0, "not-done": 0, late: 0 };
  for (const { outcome, late } of problems) {
    counts[outcome]++;
    if (late) counts.late++;
  }
  return counts;
}

/** One mark for each problem that is right, with or without help. */
export const computeScore = ({ counts }: StudentResult): number => counts.unaided + counts.helped + counts.retried;

/** Returns those of `studentIds` whose data was erased after `assignment` was posted. */
export async function findResetStudentIds(
  db: Db,
  { classId, at }: Assignment,
  studentIds: string[],
): Promise<Set<string>> {
  const erasureTimes = [...(await loadErasureTimes(db, classId, studentIds))];
  return new Set(erasureTimes.flatMap(([id, erasedAt]) => (erasedAt !== null && erasedAt >= at ? id : [])));
}

/** Computes the result of `assignment` for `students`. Also runs as a worker task, for large classes. */
export async function computeAssignmentResult(
  db: Db,
  { assignment, students, now }: { assignment: Assignment; students: readonly Student[]; now: number },
): Promise<AssignmentResult> {
  const studentIdFilter = students.length === 1 ? students[0]?.id : undefined;
  const assignees = await loadAssignees(db, assignment, studentIdFilter);
  const attemptsByStudent = new Map(students.map(({ id }): [string, AssignedAttempt[]] => [id, []]));
  for (const attempt of await listAssignmentAttempts(db, assignment.id, studentIdFilter))
    attemptsByStudent.get(attempt.studentId)?.push(attempt);

  const resetStudentIds = await findResetStudentIds(db, assignment, [...attemptsByStudent.keys()]);
  const supersededIds = new Set(listSupersededIds(students));
  const results = students
    .filter(({ id }) => !supersededIds.has(id))
    .map((student) => {
      const attempts = attemptsByStudent.get(student.id) ?? [];
      const problems = listStudentSlots(assignment, assignees, student, attempts.length > 0).map((slot, index) =>
        computeProblemResult(
          slot,
          attempts.filter(({ place }) => place === index + 1),
          assignment.dueAt,
          now,
        ),
      );
      return { student, problems, counts: countOutcomes(problems), isRecordReset: resetStudentIds.has(student.id) };
    });
  return { assignment, students: results.filter(({ problems }) => problems.length > 0) };
}

/** Lists the results of every open or closed assignment that applies to any of `students`, oldest first. */
export async function listAssignmentResults(
  db: Db,
  classId: string,
  students: readonly Student[],
  now: number,
): Promise<AssignmentResult[]> {
  const results: AssignmentResult[] = [];
  for (const assignment of await listAssignments(db, classId, ["open", "closed"])) {
    results.push(await computeAssignmentResult(db, { assignment, students, now }));
  }
  return results.filter((result) => result.students.length > 0);
}

export const ASSIGNMENT_RESULT_TASK = defineStoreTask(import.meta.url, "query", computeAssignmentResult);
