// Links imported student ids to guild members.

import { appendAuditEntry } from "../../app/audit-log.ts";
import type { RequestContext } from "../../app/request-context.ts";
import { listAccessibleStudents, requireClassTeacher } from "../../app/teacher-scope.ts";
import { loadStudentLinks } from "../../db/links.ts";
import { computeNameKey, loadRoster } from "../../db/students.ts";
import { UserError } from "../../shared/user-error.ts";
import { linkStudent } from "./link-queries.ts";

/** The number of matches that a teacher can review on one card. */
const MAX_NAME_MATCHES = 40;

export interface ImportedId {
  id: string;
  /** Id of the linked member, if any. */
  memberId?: string;
}

/**
 * Lists imported ids, unlinked first. An id that has used the tutor is a member, even if it occurs in an imported file.
 */
export async function listImportedIds(request: RequestContext): Promise<ImportedId[]> {
  requireClassTeacher(request);
  const links = await loadStudentLinks(request.app.store.db, request.classId);
  const unlinkedStudents = (await listAccessibleStudents(request)).filter(({ unlinked }) => unlinked);
  return [...unlinkedStudents.map(({ id }) => ({ id })), ...[...links].map(([id, memberId]) => ({ id, memberId }))];
}

/**
 * Finds the unlinked ids whose name matches exactly one member. Members choose their own names, so a teacher must
 * confirm each match.
 */
export async function findNameMatches(request: RequestContext): Promise<Required<ImportedId>[]> {
  requireClassTeacher(request);
  const roster = await loadRoster(request.app.store.db, request.classId);
  const studentsByNameKey = new Map<string, typeof roster>();
  for (const student of roster) {
    const nameKey = computeNameKey(student.name);
    if (nameKey) studentsByNameKey.set(nameKey, [...(studentsByNameKey.get(nameKey) ?? []), student]);
  }
  const matches = [...studentsByNameKey.values()].flatMap((students) => {
    const imported = students.find(({ unlinked }) => unlinked);
    const member = students.find(({ unlinked }) => !unlinked);
    return students.length === 2 && imported && member ? [{ id: imported.id, memberId: member.id }] : [];
  });
  return matches.sort((a, b) => a.id.localeCompare(b.id)).slice(0, MAX_NAME_MATCHES);
}

/** Applies `links`; an entry with no `memberId` is unlinked. Resolves to the number of attempts reassigned. */
export async function linkImportedIds(request: RequestContext, links: ImportedId[]): Promise<number> {
  const validIds = new Set((await listImportedIds(request)).map(({ id }) => id));
  const invalidLink = links.find(({ id }) => !validIds.has(id));
  if (invalidLink)
    throw new UserError(`No imported student has the id “${invalidLink.id}”. Pick one from the list as you type.`);
  await using rewrite = request.classContext.beginHistoryRewrite(request);
  let reassignedCount = 0;
  for (const { id, memberId } of links) {
    const studentId = memberId ?? id;
    reassignedCount += await rewrite.commitTransaction(async (history) => {
      const attemptCount = await linkStudent(history, id, studentId);
      await appendAuditEntry(
        history.db,
        request,
        `${memberId ? "Linked" : "Unlinked"} imported attempts: ${attemptCount}`,
        {
          studentId,
        },
      );
      return attemptCount;
    });
  }

  return reassignedCount;
}
