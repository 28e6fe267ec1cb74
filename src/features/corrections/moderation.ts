// Moderation: pausing a student and voiding their attempts.
import { appendAuditEntry } from "../../app/audit-log.ts";
import { computePauseFingerprint, isPaused } from "../../app/middleware/pause.ts";
import type { RequestContext } from "../../app/request-context.ts";
import type { Student } from "../../db/students.ts";
import { DAY_MS, MINUTE_MS } from "../../shared/time.ts";
import { UserError } from "../../shared/user-error.ts";
import type { TimeRange } from "./moderation-queries.ts";
import { countAttempts, updateVoidedFlags } from "./moderation-queries.ts";

export async function setStudentPaused(
  request: RequestContext,
  { id: studentId }: Student,
  paused: boolean,
): Promise<void> {
  const { classContext, app } = request;
  if (isPaused(classContext, studentId) === paused) return;
  const fingerprint = computePauseFingerprint(classContext, studentId);
  const otherFingerprints = classContext.settings.paused.filter(
    (storedFingerprint) => storedFingerprint !== fingerprint,
  );
  await classContext.updateSettings(request, {
    paused: paused ? [...otherFingerprints, fingerprint] : otherFingerprints,
  });
  await app.store.write(request, (db) =>
    appendAuditEntry(db, request, paused ? "Paused them" : "Resumed them", { studentId }),
  );
}

export async function loadStudentStatus({ app, classId, classContext }: RequestContext, student: Student) {
  const counts = await countAttempts(app.store.db, { classId, studentId: student.id });
  return { student, paused: isPaused(classContext, student.id), ...counts };
}

export type StudentStatus = Awaited<ReturnType<typeof loadStudentStatus>>;

/**
 * Parses `start` and `end` in the class's time zone. An `end` with no time includes that whole day; an empty `end`
 * leaves the period open.
 */
export async function parsePeriod({ classContext }: RequestContext, start: string, end: string): Promise<TimeRange> {
  const { parseDate } = await import("../../importers/dates.ts");
  const parseTimestamp = (input: string) => {
    try {
      if (/\D/.test(input)) return parseDate(input, undefined, classContext.settings.timeZone);
    } catch {
      // The parser's error messages refer to files, so throw the UserError below instead.
    }
    throw new UserError(`I can't read “${input}” as a date. Write it as 2026-03-14 or 2026-03-14 09:30.`);
  };
  const from = parseTimestamp(start.trim());
  if (!end.trim()) return { from };
  const to = parseTimestamp(end.trim()) + (end.includes(":") ? MINUTE_MS : DAY_MS) - 1;
  if (to < from) throw new UserError("That period ends before it starts.");
  return { from, to };
}

/**
 * Sets `voided` on the attempts of `student` in `period`, and resolves to the number changed. Voided attempts remain
 * stored but are not counted.
 */
export async function updateVoidedAttempts(
  request: RequestContext,
  student: Student,
  period: TimeRange,
  voided: boolean,
): Promise<number> {
  return request.classContext.rewriteHistory(request, async (history) => {
    const changedCount = await updateVoidedFlags(history, student.id, period, voided);
    const change = `${voided ? "Voided" : "Restored"} attempts: ${changedCount}`;
    if (changedCount > 0) await appendAuditEntry(history.db, request, change, { studentId: student.id });
    return changedCount;
  });
}
