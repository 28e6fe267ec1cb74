// Actions on a marked attempt: explain, dispute, reveal the solution.

import { findBlockingHold } from "../../app/disclosure.ts";
import { createOwnershipError, requireOwnedProblemInstance, type StudentContext } from "../../app/request-context.ts";
import { type ErrorType, isGap } from "../../course/error-types.ts";
import { type Attempt, type AttemptJudgment, findAttempt, updateAttemptJudgment } from "../../db/attempts.ts";
import { addDispute } from "../../db/disputes.ts";
import { appendToLog, extractEvidence } from "../../db/log.ts";
import { type ProblemInstance, updateProblemInstance } from "../../db/problem-instances.ts";
import type { Db } from "../../db/tables.ts";
import { listCandidates } from "../../marking/mark.ts";
import { UserError } from "../../shared/user-error.ts";

export async function requireOwnedAttempt(context: StudentContext, id: number): Promise<Attempt> {
  const attempt = await findAttempt(context.app.store.db, context, id);
  if (!attempt) throw createOwnershipError();
  return attempt;
}

/** Updates the diagnosis of `attempt` with `cause`. Cannot change `correct`. */
export async function updateDiagnosis(
  db: Db,
  attempt: Attempt,
  cause: Partial<Omit<AttemptJudgment, "correct">>,
): Promise<void> {
  const updatedAttempt = await updateAttemptJudgment(db, attempt, cause);
  if (extractEvidence(updatedAttempt).length === 0) return;
  const { classId, studentId: student, id, errorType, missing } = updatedAttempt;
  await appendToLog(db, classId, [
    { kind: "diagnosis", student, attempt: id, errorType, missing, candidates: listCandidates(updatedAttempt) },
  ]);
}

/** Stores the student's chosen `errorType` for an attempt whose error type is "unclear". */
export async function saveSelfDiagnosis(
  context: StudentContext,
  attemptId: number,
  errorType: ErrorType,
): Promise<ProblemInstance> {
  const attempt = await requireOwnedAttempt(context, attemptId);
  if (attempt.taskId === null) throw createOwnershipError();
  if (attempt.errorType === "unclear") {
    const missing = isGap(errorType) ? attempt.problem.concepts.slice(0, 1) : [];
    await context.app.store.write(context, (db) =>
      updateDiagnosis(db, attempt, { errorType, missing, markedBy: "student" }),
    );
  }
  return requireOwnedProblemInstance(context, attempt.taskId);
}

export async function disputeMark(context: StudentContext, attemptId: number): Promise<void> {
  const attempt = await requireOwnedAttempt(context, attemptId);
  await context.app.store.write(context, (db) => addDispute(db, attempt, context.app.now()));
}

/** Sets `solutionSeen` on `instance`, which prevents further attempts. */
export async function revealSolution(context: StudentContext, instance: ProblemInstance): Promise<ProblemInstance> {
  if (instance.tries === 0)
    throw new UserError("Have a go first. The solution comes after an answer, or after I'm stuck.");
  await requireSolutionReleased(context, instance);
  return context.app.store.write(context, (db) =>
    updateProblemInstance(db, instance, { solutionSeen: true, draft: null }),
  );
}

export async function requireSolutionReleased(context: StudentContext, { problem }: ProblemInstance): Promise<void> {
  if (await findBlockingHold(context, "solution", problem))
    throw new UserError(
      "Your teacher is holding this solution until the assignment is over. /history will have it then.",
    );
}
