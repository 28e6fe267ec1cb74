// Lookup and management of a class's custom problems.

import { appendAuditEntry } from "../../app/audit-log.ts";
import type { RequestContext } from "../../app/request-context.ts";
import type { CustomProblem } from "../../db/custom-problems.ts";
import { findCustomProblems } from "../../db/custom-problems.ts";
import { filterWithYield } from "../../shared/time-slices.ts";
import { UserError } from "../../shared/user-error.ts";
import { createWordMatcher } from "../../shared/word-matcher.ts";
import { removeCustomProblems, saveCustomProblem } from "./queries.ts";

/** True for a whole-class teacher, or if `teacherId` is the member's id. Viewing is open to every teacher. */
export const canManageProblem = (
  { classContext, member }: RequestContext,
  { teacherId }: { teacherId: string },
): boolean => classContext.isClassTeacher(member) || teacherId === member.id;

export const createProblemNotFoundError = () =>
  new UserError("This class has no such problem. /problems list shows those it has.");

export async function requireCustomProblem(request: RequestContext, id: number): Promise<CustomProblem> {
  const [customProblem] = await findCustomProblems(request.app.store.db, { classId: request.classId, id });
  if (!customProblem || (customProblem.state === "draft" && !canManageProblem(request, customProblem)))
    throw createProblemNotFoundError();
  return customProblem;
}

export function requireProblemManager(request: RequestContext, customProblem: CustomProblem): void {
  if (!canManageProblem(request, customProblem))
    throw new UserError("Another teacher added that problem. They can change it, or a teacher of the whole class can.");
}

/**
 * Lists problems that match `search`, newest first and retired last. Excludes uploaded drafts, which their preview
 * lists.
 */
export async function listCustomProblems(request: RequestContext, search = ""): Promise<CustomProblem[]> {
  const matchesWords = createWordMatcher(search);
  const matchesSearch = ({ id, content }: CustomProblem) =>
    String(id) === search.trim() ||
    matchesWords([content.question, ...request.app.course.getNames(content.concepts)].join(" "));
  const matches = await filterWithYield(
    await findCustomProblems(request.app.store.db, { classId: request.classId }),
    (customProblem) =>
      customProblem.uploadId === null &&
      (customProblem.state !== "draft" || canManageProblem(request, customProblem)) &&
      matchesSearch(customProblem),
  );
  return matches.sort((a, b) => Number(a.state === "retired") - Number(b.state === "retired") || b.id - a.id);
}

/** Resolves `query` as a problem id, or as search words that match exactly one problem. */
export async function resolveCustomProblem(request: RequestContext, query: string): Promise<CustomProblem> {
  if (/^\d{1,9}$/.test(query)) return requireCustomProblem(request, Number(query));
  const [firstMatch, secondMatch] = await listCustomProblems(request, query);
  if (secondMatch)
    throw new UserError(`More than one problem has “${query}” in it. Pick one from the list as you type.`);
  if (!firstMatch) throw createProblemNotFoundError();
  return firstMatch;
}

/** A retired problem is no longer selected. Its attempts are kept, and open instances can still be answered. */
export async function setProblemRetired(
  request: RequestContext,
  customProblem: CustomProblem,
  isRetired: boolean,
): Promise<void> {
  requireProblemManager(request, customProblem);
  if (customProblem.state !== (isRetired ? "live" : "retired")) return;
  await request.classContext.updateCustomProblems(request, async ({ db }) => {
    await saveCustomProblem(db, { ...customProblem, state: isRetired ? "retired" : "live" });
    await appendAuditEntry(
      db,
      request,
      isRetired ? "Retired the problem" : "Brought the problem back",
      customProblem.content,
    );
  });
}

export async function deleteProblemDraft(request: RequestContext, customProblem: CustomProblem): Promise<void> {
  if (customProblem.state !== "draft")
    throw new UserError("That problem has been added since. /problems retire withdraws it.");
  await request.app.store.write(request, (db) => removeCustomProblems(db, [customProblem.id]));
}
