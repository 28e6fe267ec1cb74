// Teacher overrides of one attempt and of its problem.

import { appendAuditEntry, loadCorrectableStudents } from "../../app/audit-log.ts";
import { runComputation } from "../../app/computation.ts";
import type { RequestContext } from "../../app/request-context.ts";
import { requireClassTeacher } from "../../app/teacher-scope.ts";
import { type ErrorType, isGap } from "../../course/error-types.ts";
import type { ConceptId } from "../../course/ids.ts";
import type { Attempt, AttemptJudgment } from "../../db/attempts.ts";
import { EMPTY_DIAGNOSIS, findAttempts } from "../../db/attempts.ts";
import type { Correction } from "../../db/audit-entries.ts";
import { findCorrections } from "../../db/audit-entries.ts";
import { type CustomProblem, findCustomProblems } from "../../db/custom-problems.ts";
import { listOpenDisputes, settleDispute } from "../../db/disputes.ts";
import type { AttemptComment } from "../../db/notices.ts";
import { listComments } from "../../db/notices.ts";
import type { StoredProblem } from "../../db/problems.ts";
import { updateProblemDetails } from "../../db/problems.ts";
import type { Student } from "../../db/students.ts";
import { UserError } from "../../shared/user-error.ts";
import type { RegradeResult } from "../problem-bank/index.ts";
import {
  editCustomProblem,
  formatMark,
  getAuditSubject,
  listProblemCopies,
  listProblemCopyAttempts,
  planRegrade,
  regradeAttempts,
  retagCopies,
  setProblemConcepts,
  VALIDATE_PROBLEM_COMPUTATION,
} from "../problem-bank/index.ts";

/** An attempt with the data that a teacher needs to review it. */
export interface AttemptReview {
  attempt: Attempt;
  student: Student;
  isDisputed: boolean;
  comment: AttemptComment | undefined;
  /** The solver's key, if it differs from the teacher's. */
  conflictingKey: string | undefined;
  /** Newest first. */
  changes: Correction[];
}

export async function loadAttemptReview(request: RequestContext, attemptId: number): Promise<AttemptReview> {
  const { db } = request.app.store;
  const [attempt] = await findAttempts(db, request.classId, [attemptId]);
  const student = attempt && (await loadCorrectableStudents(request)).get(attempt.studentId);
  if (!attempt || !student) throw new UserError("That is not work by one of your students, or it is no longer kept.");
  const isDisputed = (await listOpenDisputes(db, request.classId)).some((dispute) => dispute.attemptId === attemptId);
  const [comment] = await listComments(db, attempt, 1, attemptId);
  const { item, key } = attempt.problem;
  const { content } = (await request.classContext.loadCustomProblems()).find((custom) => custom.item === item) ?? {};
  return {
    attempt,
    conflictingKey: content?.key === key ? content?.conflictingKey : undefined,
    student,
    isDisputed,
    comment,
    changes: await findCorrections(db, { classId: request.classId, attemptId }),
  };
}

async function overrideJudgment(
  request: RequestContext,
  attempt: Attempt,
  judgment: Partial<AttemptJudgment>,
  change: string,
): Promise<void> {
  await request.classContext.rewriteHistory(request, async (history) => {
    await history.updateJudgment(attempt, { ...judgment, markedBy: "teacher" });
    await settleDispute(history.db, attempt.id, request.app.now());
    await appendAuditEntry(history.db, request, change, getAuditSubject(attempt));
  });
}

export async function setMark(request: RequestContext, attempt: Attempt, correct: boolean): Promise<void> {
  if (attempt.correct === correct) return;
  const judgment = { ...EMPTY_DIAGNOSIS, correct, errorType: correct ? null : ("unclear" as const) };
  await overrideJudgment(request, attempt, judgment, `Mark: ${formatMark(attempt.correct)} → ${formatMark(correct)}`);
}

export async function setErrorType(request: RequestContext, attempt: Attempt, errorType: ErrorType): Promise<void> {
  if (attempt.correct !== false) throw new UserError("Only a wrong answer has an error type. Mark it wrong first.");
  if (attempt.errorType === errorType) return;
  const missingConcepts = attempt.missing.length > 0 ? attempt.missing : attempt.problem.concepts.slice(0, 1);
  const cause = { errorType, missing: isGap(errorType) ? missingConcepts : [], misconception: null, feedback: null };
  await overrideJudgment(request, attempt, cause, `Error type: ${attempt.errorType} → ${errorType}`);
}

/** Resolves the dispute on `attempt` without changing its mark. */
export async function upholdMark(request: RequestContext, attempt: Attempt): Promise<void> {
  await request.app.store.write(request, async (db) => {
    if (await settleDispute(db, attempt.id, request.app.now()))
      await appendAuditEntry(db, request, "Kept the mark", getAuditSubject(attempt));
  });
}

async function findSourceCustomProblem(
  { app, classId }: RequestContext,
  { item }: StoredProblem,
): Promise<CustomProblem | undefined> {
  return (await findCustomProblems(app.store.db, { classId, item })).find(({ state }) => state !== "draft");
}

/**
 * Loads every stored copy of `problem` that satisfies `matchesCopy`. Requires a class teacher if a student outside this
 * teacher's groups has attempted one.
 */
async function loadEditableCopies(
  request: RequestContext,
  problem: StoredProblem,
  matchesCopy: (copy: StoredProblem) => boolean,
) {
  const { db } = request.app.store;
  const copies = (await listProblemCopies(db, request.classId, problem.item, problem.question)).filter(matchesCopy);
  const students = await loadCorrectableStudents(request);
  const attempts = await listProblemCopyAttempts(db, request.classId, copies);
  if (attempts.some(({ studentId }) => !students.has(studentId))) requireClassTeacher(request);
  return copies;
}

const serializeChoices = ({ choices = [] }: { choices?: string[] }) => JSON.stringify(choices.toSorted());

/** Sets `key`, and regrades the attempts at every copy of the problem with the same previous key and choices. */
export async function changeKey(
  request: RequestContext,
  attempt: Attempt,
  key: string,
  solution?: string,
): Promise<RegradeResult> {
  const { problem } = attempt;
  const { fault, ...validated } = await runComputation(request, VALIDATE_PROBLEM_COMPUTATION, {
    ...problem,
    key,
    solution,
  });
  if (fault) throw new UserError(`Nothing was changed. ${fault}`);
  if (validated.key === problem.key)
    throw new UserError("That is its key already. To accept this one answer, mark it right.");

  const customProblem = await findSourceCustomProblem(request, problem);
  if (customProblem && !customProblem.content.template && customProblem.content.key === problem.key) {
    const regradeResult = await editCustomProblem(request, customProblem, {
      ...customProblem.content,
      key: validated.key,
      solution,
    });
    return regradeResult ?? { attempts: 0, nowRight: 0, nowWrong: 0 };
  }
  const isSameVariant = (copy: StoredProblem) =>
    copy.key === problem.key && serializeChoices(copy) === serializeChoices(problem);
  const copies = await loadEditableCopies(request, problem, isSameVariant);
  const plan = await planRegrade(request, copies, validated);
  return request.classContext.rewriteHistory(request, async (history) => {
    await appendAuditEntry(history.db, request, "Changed the key", getAuditSubject(attempt));
    await appendAuditEntry(
      history.db,
      request,
      `Key: ${problem.key ?? "none"} → ${validated.key}`,
      getClassAuditSubject(problem),
    );
    return regradeAttempts(history, request, copies, plan);
  });
}

/** Accepts the model's key for every copy of the problem, so that its marks reach the gradebook. */
export async function confirmModelKey(request: RequestContext, attempt: Attempt): Promise<void> {
  const { problem } = attempt;
  if (problem.keySource !== "model") return;
  const copies = await loadEditableCopies(
    request,
    problem,
    ({ key, keySource }) => keySource === "model" && key === problem.key,
  );
  await request.app.store.write(request, async (db) => {
    for (const copy of copies) await updateProblemDetails(db, { ...copy, keySource: "confirmed" });
    await appendAuditEntry(db, request, "Confirmed the model's key", getAuditSubject(attempt));
  });
}

/**
 * Includes `question` only for a template problem: any other may be a student's input, which a class-level audit entry
 * must not retain.
 */
const getClassAuditSubject = ({ template, question }: StoredProblem) => (template ? { question } : {});

export async function changeConcepts(request: RequestContext, attempt: Attempt, concepts: ConceptId[]): Promise<void> {
  const { problem } = attempt;
  const customProblem = await findSourceCustomProblem(request, problem);
  if (customProblem && customProblem.content.concepts.join() !== concepts.join())
    return setProblemConcepts(request, customProblem, concepts);
  if (problem.concepts.join() === concepts.join()) return;

  const copies = await loadEditableCopies(request, problem, () => true);
  await request.classContext.rewriteHistory(request, async (history) => {
    const change = `Concepts: ${request.app.course.getNames(problem.concepts).join(", ") || "none"} → ${request.app.course.getNames(concepts).join(", ")}`;
    await appendAuditEntry(history.db, request, change, getAuditSubject(attempt));
    await retagCopies(history, copies, concepts);
  });
}
