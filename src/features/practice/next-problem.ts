import { type RequestContext, requireOwnedProblemInstance } from "../../app/request-context.ts";
import { listProblemAttempts } from "../../db/attempts.ts";
import { isUnanswered, type ProblemInstance, updateProblemInstance } from "../../db/problem-instances.ts";
import { UserError } from "../../shared/user-error.ts";
import { type NoReviewDue, startReview } from "./review.ts";
import { startPractice } from "./start-practice.ts";
import { getNextExercise, openProblemInstance } from "./warm-up.ts";

/** The assignment that a finished instance belongs to, and the instance's position in it. */
export interface AssignmentPosition {
  assignmentId: number;
  afterPosition: number;
}

/** An `AssignmentPosition` leaves the choice of the next problem to the assignment. */
export type NextProblem = ProblemInstance | NoReviewDue | AssignmentPosition;

/**
 * Returns what follows the finished `instance`: the next warm-up exercise, the warm-up's parent, or another problem of
 * the same kind.
 */
export async function getNextProblem(request: RequestContext, instance: ProblemInstance): Promise<NextProblem> {
  if (instance.assignmentId !== null) return { assignmentId: instance.assignmentId, afterPosition: instance.place };
  if (instance.parentId === null)
    return instance.kind === "review" ? startReview(request) : startPractice(request, instance.topic);

  const parent = await requireOwnedProblemInstance(request, instance.parentId);
  const [firstAttempt] = await listProblemAttempts(request.app.store.db, request.classId, [instance.problem.id]);
  const followUpExercise = firstAttempt?.correct === false && (await getNextExercise(request, instance, parent));
  if (followUpExercise) return followUpExercise;
  return isUnanswered(parent) ? openProblemInstance(request, parent) : getNextProblem(request, parent);
}

/** Skips `instance` without recording an attempt, and returns the next problem. */
export async function skipProblem(request: RequestContext, instance: ProblemInstance): Promise<NextProblem> {
  requireUnanswered(instance);
  // An assignment instance is only deferred: it is presented again later with the same values.
  if (instance.assignmentId !== null) return getNextProblem(request, instance);
  return getNextProblem(
    request,
    await request.app.store.write(request, (db) => updateProblemInstance(db, instance, { state: "skipped" })),
  );
}

export function requireUnanswered(instance: ProblemInstance): void {
  if (isUnanswered(instance)) return;
  const stateLabel = instance.state === "done" ? "answered" : "skipped";
  throw new UserError(
    `You have already ${stateLabel} that problem. /practice gives you another, and /history shows past work.`,
  );
}
