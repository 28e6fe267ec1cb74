// Propagates a problem change to all of its attempts.

import { appendAuditEntry, REGRADE_ENTRY_SUFFIX } from "../../app/audit-log.ts";
import { markSubmission } from "../../app/mark-submission.ts";
import type { RequestContext } from "../../app/request-context.ts";
import type { Course } from "../../course/course.ts";
import type { ConceptId } from "../../course/ids.ts";
import type { Attempt, AttemptJudgment } from "../../db/attempts.ts";
import { settleDispute } from "../../db/disputes.ts";
import type { HistoryTransaction } from "../../db/history-transaction.ts";
import type { StoredProblem } from "../../db/problems.ts";
import { updateProblemDetails } from "../../db/problems.ts";
import { loadRoster } from "../../db/students.ts";
import type { Mark } from "../../marking/mark.ts";
import { markAttempt } from "../../marking/mark-attempt.ts";
import { iterateWithYield } from "../../shared/time-slices.ts";
import type { KeyChange } from "./copy-queries.ts";
import { applyKeyChange, listProblemCopyAttempts } from "./copy-queries.ts";

export interface RegradeResult {
  attempts: number;
  nowRight: number;
  nowWrong: number;
}

export const formatMark = (correct: boolean | null): string =>
  ({ true: "right", false: "wrong", null: "unmarked" })[`${correct}`];

/** A key change, with the marks that it gives to the attempts stored so far, by `getMarkCacheKey`. */
export interface RegradePlan extends KeyChange {
  marks: ReadonlyMap<string, Mark>;
}

const isRegradable = ({ markedBy, answer }: Attempt) => markedBy !== "teacher" && answer !== "";
/** Includes the concepts, because a retag between planning and regrading changes the diagnosis. */
const getMarkCacheKey = ({ id, problem }: Attempt) => [id, ...problem.concepts].join();

/** Marks the attempts at `copies` under the new key. This may need a worker, so it precedes the transaction. */
export async function planRegrade(
  request: RequestContext,
  copies: StoredProblem[],
  keyChange: KeyChange,
): Promise<RegradePlan> {
  const attempts = await listProblemCopyAttempts(request.app.store.db, request.classId, copies);
  const marks = new Map<string, Mark>();
  for (const attempt of attempts.filter(isRegradable))
    marks.set(
      getMarkCacheKey(attempt),
      await markSubmission(request, applyKeyChange(attempt.problem, keyChange), attempt),
    );
  return { key: keyChange.key, solution: keyChange.solution, marks };
}

/** Returns the judgment of `attempt` under the new key, or undefined if the stored judgment is retained. */
function recomputeJudgment(course: Course, attempt: Attempt, { marks }: RegradePlan): AttemptJudgment | undefined {
  if (!isRegradable(attempt)) return undefined;
  // Only an attempt that was stored or retagged after planning is marked under the write lock.
  const { verdict, readAs, ...diagnosis } =
    marks.get(getMarkCacheKey(attempt)) ?? markAttempt(course, attempt.problem, attempt);
  if (verdict !== "correct" && verdict !== "wrong") return undefined;
  const correct = verdict === "correct";
  // A diagnosis from the student or an imported file does not depend on the key.
  const isExternalDiagnosis = attempt.markedBy === "student" || attempt.markedBy === "file";
  if (correct === attempt.correct && isExternalDiagnosis) return undefined;
  return { ...diagnosis, correct, step: null, markedBy: "checker" };
}

/** Sets the key and solution of `plan` on `copies` and regrades their attempts, except those marked by a teacher. */
export async function regradeAttempts(
  history: HistoryTransaction,
  request: RequestContext,
  copies: StoredProblem[],
  plan: RegradePlan,
): Promise<RegradeResult> {
  const { db } = history;
  for await (const copy of iterateWithYield(copies)) await updateProblemDetails(db, applyKeyChange(copy, plan));
  const attempts = await listProblemCopyAttempts(db, request.classId, copies);
  history.recordChangedAttempts(listIds(attempts));
  // Teachers' attempts are regraded too, but not counted.
  const studentIds = new Set((await loadRoster(db, request.classId)).map(({ id }) => id));
  const result = {
    attempts: attempts.filter(({ studentId }) => studentIds.has(studentId)).length,
    nowRight: 0,
    nowWrong: 0,
  };
  for await (const attempt of iterateWithYield(attempts)) {
    const judgment = recomputeJudgment(request.app.course, attempt, plan);
    if (judgment) await history.updateJudgment(attempt, judgment);
    if (!judgment || judgment.correct === attempt.correct) continue;
    if (studentIds.has(attempt.studentId)) result[judgment.correct ? "nowRight" : "nowWrong"]++;
    if (judgment.correct) await settleDispute(db, attempt.id, request.app.now());
    // Omit the key: this entry is included in the student's data export.
    const change = `Mark: ${formatMark(attempt.correct)} → ${formatMark(judgment.correct)}${REGRADE_ENTRY_SUFFIX}`;
    await appendAuditEntry(db, request, change, getAuditSubject(attempt));
  }

  return result;
}

/**
 * Sets `concepts` on `copies`. An attempt whose missing concepts are all
 * removed gets `concepts[0]` instead.
 */
export async function retagCopies(
  history: HistoryTransaction,
  copies: StoredProblem[],
  concepts: ConceptId[],
): Promise<void> {
  const attempts = await listProblemCopyAttempts(history.db, history.classId, copies);
  await history.retagProblems(listIds(copies), { concepts }, "teacher");
  for await (const attempt of iterateWithYield(attempts)) {
    const isRemovedConcept = (id: ConceptId) => attempt.problem.concepts.includes(id) && !concepts.includes(id);
    if (!attempt.missing.some(isRemovedConcept)) continue;
    const remainingConcepts = attempt.missing.filter((id) => !isRemovedConcept(id));
    await history.updateJudgment(attempt, {
      missing: remainingConcepts.length > 0 ? remainingConcepts : concepts.slice(0, 1),
      misconception: null,
    });
  }
}

const listIds = (rows: { id: number }[]) => rows.map(({ id }) => id);

export const getAuditSubject = ({ id, studentId, problem }: Attempt) => ({
  attemptId: id,
  studentId,
  question: problem.question,
});
