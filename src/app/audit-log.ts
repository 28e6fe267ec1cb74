// Audit log of teachers' changes.
import { addCorrection, type Correction, findCorrections } from "../db/audit-entries.ts";
import type { Student } from "../db/students.ts";
import type { Db } from "../db/tables.ts";
import type { RequestContext } from "./request-context.ts";
import { listAccessibleStudents } from "./teacher-scope.ts";

type AuditSubject = Partial<Pick<Correction, "question" | "studentId" | "attemptId">>;

/** Call in the same transaction as the change. An entry with `subject.studentId` is erased with that student. */
export const appendAuditEntry = (
  db: Db,
  request: RequestContext,
  change: string,
  subject: AuditSubject,
): Promise<void> => addCorrection(db, createAuditEntry(request, change, subject));

export function createAuditEntry(
  { app, classId, member }: RequestContext,
  change: string,
  subject: AuditSubject,
): Parameters<typeof addCorrection>[1] {
  const { question = "", studentId = null, attemptId = null } = subject;
  return { classId, teacherId: member.id, at: app.now(), change, question, studentId, attemptId };
}

/**
 * Returns the students whose attempts this teacher may correct, keyed by id. Includes the teacher, for their own test
 * attempts.
 */
export async function loadCorrectableStudents(request: RequestContext): Promise<Map<string, Student>> {
  return new Map([...(await listAccessibleStudents(request)), request.student].map((student) => [student.id, student]));
}

/** Suffix of the audit entry for each mark changed by a regrade. */
export const REGRADE_ENTRY_SUFFIX = ", by a new key";

export type AuditEntry = Correction & { student: Student | undefined };

/**
 * Lists the audit entries that this teacher may view, newest first. Omits the per-attempt entries of a regrade, so that
 * a key change appears once.
 */
export async function listVisibleAuditEntries(request: RequestContext): Promise<AuditEntry[]> {
  const students = await loadCorrectableStudents(request);
  return (await findCorrections(request.app.store.db, { classId: request.classId }))
    .filter(({ change }) => !change.endsWith(REGRADE_ENTRY_SUFFIX))
    .map((correction) => ({ ...correction, student: students.get(correction.studentId ?? "") }))
    .filter(({ studentId, student }) => studentId === null || student);
}
