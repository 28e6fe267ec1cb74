// A student's progress through an assignment. Each slot's problem is generated once, and persists until it is answered.

import { recordHelp } from "../../app/disclosure.ts";
import { loadLearnerState, type RequestContext, requireOwnedProblemInstance } from "../../app/request-context.ts";
import type { Assignment, AssignmentSlot } from "../../db/assignments.ts";
import { findAssignment, listAssignments, loadAssignees } from "../../db/assignments.ts";
import type { ProblemInstance } from "../../db/problem-instances.ts";
import { UserError } from "../../shared/user-error.ts";
import { selectByDifficulty } from "../../tracing/next-problem.ts";
import {
  createProblemInstance,
  drawOpenTrapProblem,
  drawProblem,
  generateWorkedExample,
  listAllSources,
  listAvailableSources,
  resumeProblemInstance,
} from "../practice/index.ts";
import { listAssignedInstances, unassignProblemInstance } from "./queries.ts";
import { computeAssignmentResult, findResetStudentIds, listStudentSlots, type StudentResult } from "./results.ts";

export interface AssignmentProgress {
  assignment: Assignment;
  result: StudentResult;
  /** True if an unanswered problem is available. */
  hasRemainingProblems: boolean;
}

/** Progress after a full pass through an assignment, with the answered instances that the student can revisit. */
export type AssignmentCompletion = AssignmentProgress & { answered: Pick<ProblemInstance, "id" | "place">[] };

const MAX_LISTED_ASSIGNMENTS = 20;

async function requirePublishedAssignment({ app, classId }: RequestContext, id: number): Promise<Assignment> {
  const assignment = await findAssignment(app.store.db, classId, id);
  if (assignment && assignment.state !== "draft") return assignment;
  throw new UserError("That assignment has been deleted. /assignments lists the rest.");
}

/** Gives a teacher the assignment's `groupRole`, so that they can try any assignment. */
const getEffectiveStudent = ({ student }: RequestContext, { groupRole }: Assignment) =>
  student.teacher && groupRole ? { ...student, roles: [groupRole] } : student;

export async function findStudentResult(
  request: RequestContext,
  assignment: Assignment,
): Promise<StudentResult | undefined> {
  return (
    await computeAssignmentResult(request.app.store.db, {
      now: request.app.now(),
      assignment,
      students: [getEffectiveStudent(request, assignment)],
    })
  ).students[0];
}

function createNotAssignedError({ worksheetId, hasChosenStudents }: Assignment): UserError {
  if (hasChosenStudents) return new UserError("This one is not set for you. /assignments lists yours.");
  return new UserError(
    worksheetId === null
      ? "That assignment is for another group. /assignments lists yours."
      : "There is no warm-up for you this time. /practice has a problem for you if you'd like one.",
  );
}

/**
 * Creates the instance for `slot`, replacing instance `voidedId` if given. Returns undefined if the problem is retired
 * and no template on its concept exists.
 */
async function createSlotInstance(
  request: RequestContext,
  assignment: Assignment,
  slot: AssignmentSlot,
  position: number,
  voidedId?: number,
): Promise<ProblemInstance | undefined> {
  const sources = await listAllSources(request.classContext);
  const similarSources = (await listAvailableSources(request.classContext)).filter(
    ({ item, isFixed }) => item.concepts[0] === slot.concept && !isFixed,
  );
  // The voided attempts told the student which answers are right, so the new problem must have other values.
  if (voidedId !== undefined)
    await recordHelp(request, "verdict", await requireOwnedProblemInstance(request, voidedId));
  const trapDraw =
    slot.traps &&
    (await drawOpenTrapProblem(request, slot.traps, assignment.worksheetId === null ? undefined : slot.concept));
  const source =
    trapDraw?.source ??
    sources.find(({ item }) => item.id === slot.item) ??
    selectByDifficulty(similarSources, await loadLearnerState(request));
  if (!source) return undefined;
  const problem = trapDraw?.problem ?? (await drawProblem(request, source));
  if (voidedId !== undefined) await request.app.store.write(request, (db) => unassignProblemInstance(db, voidedId));
  // An erasure deletes the record of the solutions and hints that the student has seen.
  const isRecordReset = (await findResetStudentIds(request.app.store.db, assignment, [request.studentId])).size > 0;
  if (isRecordReset) await recordHelp(request, "verdict", { problem });
  return createProblemInstance(
    request,
    {
      kind: "assignment",
      assignmentId: assignment.id,
      place: position,
      problem,
      topic: slot.concept,
      example: slot.withExample ? await generateWorkedExample(request, [source, ...similarSources], problem) : null,
    },
    slot.skipsHeadsUp,
  );
}

/** An instance whose attempts are all voided counts as not submitted. */
const isSubmitted = ({ firstUnvoided }: { firstUnvoided: number | null }) => firstUnvoided !== null;

/** Returns the first unanswered problem after `afterPosition`, wrapping around to deferred problems. */
export async function getNextAssignmentProblem(
  request: RequestContext,
  assignmentId: number,
  afterPosition = 0,
): Promise<ProblemInstance | AssignmentCompletion> {
  const { db } = request.app.store;
  const assignment = await requirePublishedAssignment(request, assignmentId);
  const instances = await listAssignedInstances(db, request, assignmentId);
  const assignees = await loadAssignees(db, assignment, request.studentId);
  const slots = listStudentSlots(assignment, assignees, getEffectiveStudent(request, assignment), instances.length > 0);

  const isOpen = assignment.state === "open";
  const pendingSlots = slots
    .map((slot, index) => ({ slot, place: index + 1, instance: instances.find(({ place }) => place === index + 1) }))
    .filter(({ instance }) => isOpen && !(instance && isSubmitted(instance)));
  const orderedSlots = [
    ...pendingSlots.filter(({ place }) => place > afterPosition),
    ...pendingSlots.filter(({ place }) => place < afterPosition),
  ];
  for (const { slot, place, instance } of orderedSlots) {
    if (instance && instance.state !== "done")
      return resumeProblemInstance(request, await requireOwnedProblemInstance(request, instance.id));
    const createdInstance = await createSlotInstance(request, assignment, slot, place, instance?.id);
    if (createdInstance) return createdInstance;
  }
  const result = await findStudentResult(request, assignment);
  if (!result) throw createNotAssignedError(assignment);
  const answered = instances.filter(isSubmitted);
  return {
    assignment,
    result,
    answered,
    hasRemainingProblems: pendingSlots.some(({ place }) => place === afterPosition),
  };
}

/** Lists progress on the student's latest assignments: incomplete ones first, by ascending due date. */
export async function listAssignmentProgress(request: RequestContext): Promise<AssignmentProgress[]> {
  const progressEntries: AssignmentProgress[] = [];
  for (const assignment of (
    await listAssignments(request.app.store.db, request.classId, ["open", "closed"])
  ).reverse()) {
    const result = await findStudentResult(request, assignment);
    if (!result) continue;
    progressEntries.push({
      assignment,
      result,
      hasRemainingProblems: assignment.state === "open" && result.counts["not-done"] > 0,
    });
    if (progressEntries.length === MAX_LISTED_ASSIGNMENTS) break;
  }
  const getSortKey = ({ hasRemainingProblems, assignment }: AssignmentProgress) =>
    hasRemainingProblems ? (assignment.dueAt ?? 1e15) : 2e15;
  return progressEntries.sort((a, b) => getSortKey(a) - getSortKey(b));
}
