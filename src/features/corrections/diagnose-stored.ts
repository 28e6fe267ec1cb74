// Gives the attempts that an earlier release stored their skills, traps and misconceptions.

import type { AppContext } from "../../app/app-context.ts";
import type { ClassContext } from "../../app/class-context.ts";
import { defineComputation, runComputation } from "../../app/computation.ts";
import type { Hold } from "../../app/solution-release.ts";
import { findHold } from "../../app/solution-release.ts";
import type { Course } from "../../course/course.ts";
import type { Attempt, AttemptJudgment } from "../../db/attempts.ts";
import type { StoredProblem } from "../../db/problems.ts";
import { markAttempt } from "../../marking/mark-attempt.ts";
import { fillMissingKey } from "../../marking/solver-key.ts";
import { analyzeProblem } from "../../tracing/problem-analysis.ts";
import type { StoredDiagnosis } from "./diagnosis-queries.ts";
import { listUndiagnosedAttempts, listUndiagnosedClassIds, saveDiagnoses } from "./diagnosis-queries.ts";

const BATCH_SIZE = 25;

/** Returns what the checker adds to the stored judgment. It never changes a mark, or a cause that someone else gave. */
function computeChanges(course: Course, attempt: Attempt, problem: StoredProblem): Partial<AttemptJudgment> {
  const { correct, markedBy, errorType, misconception, answer } = attempt;
  const isOpen = markedBy === "checker" || (markedBy === "file" && errorType === "unclear");
  if (!isOpen || correct || misconception || !answer) return {};
  const { verdict, readAs, ...diagnosis } = markAttempt(course, problem, attempt);
  if (correct === null && (verdict === "correct" || verdict === "wrong"))
    return { ...diagnosis, correct: verdict === "correct" };
  return verdict === "wrong" && diagnosis.misconception ? diagnosis : {};
}

function diagnoseAttempt({ holds, attempt }: { holds: Hold[]; attempt: Attempt }, course: Course): StoredDiagnosis {
  const { problem: stored } = attempt;
  const skills = stored.skills ?? course.findTemplate(stored.template)?.skills;
  const keyed = attempt.correct === null && !findHold(holds, stored) ? fillMissingKey(stored) : stored;
  const problem = analyzeProblem(course, { ...keyed, skills });
  return { attempt, problem, changes: computeChanges(course, attempt, problem) };
}

export const DIAGNOSE_ATTEMPT_COMPUTATION = defineComputation(import.meta.url, diagnoseAttempt);

async function diagnoseClass(app: AppContext, classContext: ClassContext, signal: AbortSignal): Promise<void> {
  const scope = classContext.createWriteScope();
  await using rewrite = classContext.beginHistoryRewrite(scope);
  while (!signal.aborted) {
    const attempts = await listUndiagnosedAttempts(app.store.db, scope.classId, BATCH_SIZE);
    if (attempts.length === 0) return;
    const holds = await classContext.solutionPolicy.listClassHolds();
    const diagnoses = await Array.fromAsync(attempts, (attempt) =>
      runComputation({ app, studentId: attempt.studentId }, DIAGNOSE_ATTEMPT_COMPUTATION, { holds, attempt }),
    );
    await rewrite.commitTransaction((history) => saveDiagnoses(history, diagnoses));
  }
}

/** Works through the classes that satisfy `isClassServed`, until `signal` aborts. A later call resumes. */
export async function diagnoseStoredAttempts(
  app: AppContext,
  isClassServed: (classId: string) => boolean,
  signal: AbortSignal,
): Promise<void> {
  for (const classId of await listUndiagnosedClassIds(app.store.db)) {
    const classContext =
      !signal.aborted && isClassServed(classId) && (await app.classRegistry.findClassContext(classId));
    if (classContext) await diagnoseClass(app, classContext, signal);
  }
}
