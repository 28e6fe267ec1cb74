// Teacher operations on an assignment: draft, update, close and delete.

import type { RequestContext } from "../../app/request-context.ts";
import { listAccessibleGroups, listAccessibleStudents, resolveGroup } from "../../app/teacher-scope.ts";
import type { Assignment, ConceptsByAssignee } from "../../db/assignments.ts";
import { findAssignment, listAssignments, removeAssignment, saveAssignment } from "../../db/assignments.ts";
import type { Group } from "../../db/classes.ts";
import { DAY_MS } from "../../shared/time.ts";
import { UserError } from "../../shared/user-error.ts";
import { addAssignees, addAssignment } from "./queries.ts";
import type { AssignmentResult } from "./results.ts";
import { ASSIGNMENT_RESULT_TASK } from "./results.ts";
import { MAX_ASSIGNMENT_PROBLEMS } from "./select-problems.ts";

export const MAX_ASSIGNMENT_TITLE_LENGTH = 80;
const DRAFT_RETENTION_MS = 7 * DAY_MS;

export type AssignmentInput = Pick<Assignment, "title" | "slots" | "groupRole"> &
  Partial<Pick<Assignment, "dueAt" | "holdsSolutions" | "needsWorking" | "worksheetId">>;

/**
 * Resolves `groupInput` to a group. If it is omitted, returns undefined (the whole class) for a class teacher, or a
 * group teacher's only group.
 */
export function resolveTargetGroup(request: RequestContext, groupInput: string | undefined): Group | undefined {
  if (groupInput) return resolveGroup(request, groupInput);
  if (request.classContext.isClassTeacher(request.member)) return undefined;
  const groups = listAccessibleGroups(request);
  if (groups.length === 1) return groups[0];
  throw new UserError(`Please add the group: ${groups.map(({ name }) => name).join(" or ")}.`);
}

/** True if this teacher may manage resources for `groupRole`, where null means the whole class. */
export const canManageGroup = (request: RequestContext, groupRole: string | null): boolean =>
  request.classContext.isClassTeacher(request.member) ||
  listAccessibleGroups(request).some(({ role }) => role === groupRole);

/** A group teacher may also view posted whole-class assignments, for their own students' results. */
const canViewAssignment = (request: RequestContext, { groupRole, state }: Assignment) =>
  canManageGroup(request, groupRole) || (groupRole === null && state !== "draft");

export async function requireVisibleAssignment(request: RequestContext, id: number): Promise<Assignment> {
  const assignment = await findAssignment(request.app.store.db, request.classId, id);
  if (assignment && canViewAssignment(request, assignment)) return assignment;
  throw new UserError("That assignment has been deleted, or is another group's. /assignments lists yours.");
}

export async function requireManagedAssignment(request: RequestContext, id: number): Promise<Assignment> {
  const assignment = await requireVisibleAssignment(request, id);
  if (canManageGroup(request, assignment.groupRole)) return assignment;
  throw new UserError("That assignment is for the whole class, so only one of its teachers can change it.");
}

const getListRank = ({ state, postAt }: Assignment) => (state === "open" ? 0 : postAt !== null ? 1 : 2);

/** Open assignments first, then scheduled ones, then the rest. Each kind is newest first. */
export async function listVisibleAssignments(request: RequestContext): Promise<Assignment[]> {
  const assignments = await listAssignments(request.app.store.db, request.classId, ["draft", "open", "closed"]);
  return assignments
    .filter((assignment) => canViewAssignment(request, assignment))
    .reverse()
    .sort((a, b) => getListRank(a) - getListRank(b));
}

export async function loadVisibleResults(request: RequestContext, assignment: Assignment): Promise<AssignmentResult> {
  return request.app.runWorkerTask(ASSIGNMENT_RESULT_TASK, {
    now: request.app.now(),
    assignment,
    students: await listAccessibleStudents(request),
  });
}

export function createAssignmentDraft(
  request: RequestContext,
  input: AssignmentInput,
  assignees?: ConceptsByAssignee,
): Promise<Assignment> {
  const { app, classId } = request;
  const at = app.now();
  const defaults = {
    dueAt: null,
    worksheetId: null,
    holdsSolutions: false,
    needsWorking: false,
    hasChosenStudents: false,
    postAt: null,
    postChannelId: null,
  };
  return app.store.write(request, async (db) => {
    for (const existingDraft of await listAssignments(db, classId, ["draft"])) {
      if (existingDraft.postAt === null && at - existingDraft.at > DRAFT_RETENTION_MS)
        await removeAssignment(db, existingDraft.id);
    }
    const draft = await addAssignment(db, { ...defaults, ...input, classId, at, state: "draft" });
    if (assignees) await addAssignees(db, draft, assignees);
    return draft;
  });
}

export async function updateAssignment(request: RequestContext, assignment: Assignment, changes: Partial<Assignment>) {
  if (changes.slots && assignment.state !== "draft")
    throw new UserError("That assignment has been posted, so its problems can no longer change.");
  if (changes.slots && changes.slots.length > MAX_ASSIGNMENT_PROBLEMS)
    throw new UserError(`An assignment can have ${MAX_ASSIGNMENT_PROBLEMS} problems. Please set the rest as another.`);
  const updatedAssignment = { ...assignment, ...changes };
  const { state, postAt, dueAt, slots } = updatedAssignment;
  if (state === "draft" && postAt !== null) {
    if (slots.length === 0) throw new UserError("A scheduled assignment needs at least one problem.");
    if (dueAt !== null && dueAt <= postAt)
      throw new UserError("It would be due before it is posted. Change one of the two times.");
  }
  await request.classContext.solutionPolicy.updateAssignments(request, (db) => saveAssignment(db, updatedAssignment));
  return updatedAssignment;
}

/** Sets `draft` to state "open", which makes it available to its students. */
export function publishAssignment(request: RequestContext, draft: Assignment): Promise<Assignment> {
  const at = request.app.now();
  if (draft.slots.length === 0) throw new UserError("Add a problem first.");
  if (draft.dueAt !== null && draft.dueAt < at)
    throw new UserError("Its due date has passed. Press Edit to change it.");
  return updateAssignment(request, draft, { state: "open", at, postAt: null, postChannelId: null });
}

export async function deleteAssignment(request: RequestContext, { id }: Assignment): Promise<void> {
  await request.classContext.solutionPolicy.updateAssignments(request, (db) => removeAssignment(db, id));
}
