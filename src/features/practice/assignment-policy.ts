// An assignment's requirements for a submission.

import type { StudentContext } from "../../app/request-context.ts";
import { type Assignment, findAssignment, loadAssignees } from "../../db/assignments.ts";
import type { ProblemInstance } from "../../db/problem-instances.ts";
import type { Submission } from "../../marking/mark.ts";

/**
 * The assignment fields that apply to one of its problems. `problemCount` is the number of slots assigned to this
 * student.
 */
export type AssignmentPolicy = Pick<Assignment, "title" | "state" | "dueAt" | "needsWorking"> & {
  problemCount: number;
};

export async function findAssignmentPolicy(
  { app, classId, studentId }: StudentContext,
  instance: ProblemInstance,
): Promise<AssignmentPolicy | undefined> {
  const { db } = app.store;
  const assignment =
    instance.assignmentId === null ? undefined : await findAssignment(db, classId, instance.assignmentId);
  if (!assignment) return undefined;
  const assignedConcepts = (await loadAssignees(db, assignment, studentId)).get(studentId);
  return {
    ...assignment,
    problemCount: assignment.slots.filter(
      ({ concept }) => !assignedConcepts?.length || assignedConcepts.includes(concept),
    ).length,
  };
}

const normalizeAlphanumeric = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Returns the reason that `policy` rejects the submission, if any. A give-up (with a `note`) requires no working. */
export function findRejectionReason(
  policy: AssignmentPolicy | undefined,
  { answer, work = "", note }: Submission,
): string | undefined {
  if (policy?.state === "closed") return "Your teacher has closed this assignment.";
  const hasWorking = normalizeAlphanumeric(work) !== "" && work.trim() !== answer.trim();
  if (policy?.needsWorking && !note && !hasWorking)
    return "Your teacher asks for working on this assignment. Your answer is kept: press Answer and add your steps.";
  return undefined;
}
