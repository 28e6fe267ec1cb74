// The single definition of which attempts are counted in every report card, list and export.
//
// Counted attempts are those in the class's evidence log: first tries that were marked and not voided. The tracer
// already holds them in memory, so a report scans no table and is consistent with what students see.
import { setImmediate } from "node:timers/promises";
import { isGap, isSlip } from "../../course/error-types.ts";
import type { ConceptId } from "../../course/ids.ts";
import type { Student } from "../../db/students.ts";
import { splitIntoBatches } from "../../shared/batches.ts";
import { getGapConcepts, type PastAttempt } from "../../tracing/attempt-log.ts";
import { loadAttemptMisconceptions } from "./queries.ts";
import { isWithinSpan, type ReportScope } from "./scope.ts";

/**
 * `helped` counts correct answers after a hint or tutoring, or in a warm-up. `wrong` counts aided and unaided answers
 * alike.
 */
export const TALLY_FIELDS = ["attempts", "wrong", "gaps", "slips", "helped"] as const;
export type TallyField = (typeof TALLY_FIELDS)[number];
export type Tally = Record<TallyField, number>;

export const createTally = (): Tally => ({ attempts: 0, wrong: 0, gaps: 0, slips: 0, helped: 0 });
export const computeErrorRate = ({ wrong, attempts }: Tally): number => wrong / attempts;
export const computePercentWrong = (tally: Tally): number => Math.round(computeErrorRate(tally) * 100);
export const countUnaidedCorrect = ({ attempts, wrong, helped }: Tally): number => attempts - wrong - helped;

/**
 * Adds `attempt` to `tally`, which is restricted to `concept` if given. An attempt counts under every concept of its
 * problem, but increments `gaps` only for the concepts that it showed to be missing.
 */
export function addAttempt(tally: Tally, attempt: PastAttempt, concept?: ConceptId): Tally {
  const { item, correct, aided, errorType } = attempt;
  if (concept === undefined || item.concepts.includes(concept)) {
    tally.attempts++;
    if (correct && aided) tally.helped++;
    if (!correct) tally.wrong++;
    if (!correct && isSlip(errorType)) tally.slips++;
  }
  if (!correct && isGap(errorType) && (concept === undefined || getGapConcepts(item, attempt).includes(concept)))
    tally.gaps++;
  return tally;
}

/** True if `attempt` increments `field`. Attempt lists filter by this, so they always match the displayed count. */
export const isCountedInField = (attempt: PastAttempt, field: TallyField, concept?: ConceptId): boolean =>
  addAttempt(createTally(), attempt, concept)[field] > 0;

export function addTally(sum: Tally, addend: Tally): void {
  sum.attempts += addend.attempts;
  sum.wrong += addend.wrong;
  sum.gaps += addend.gaps;
  sum.slips += addend.slips;
  sum.helped += addend.helped;
}

export function getOrCreateTally<Key>(tallies: Map<Key, Tally>, key: Key): Tally {
  let tally = tallies.get(key);
  if (!tally) {
    tally = createTally();
    tallies.set(key, tally);
  }
  return tally;
}

/** One student's counted attempts, oldest first. */
export interface StudentAttempts {
  student: Student;
  /** The attempts within the scope's period. */
  attempts: readonly PastAttempt[];
  allTimeAttempts: readonly PastAttempt[];
  findMisconception(attempt: PastAttempt): string | undefined;
}

const STUDENT_BATCH_SIZE = 10;

/** Yields to the event loop after each student, so that a large class's report does not block other interactions. */
export async function* iterateStudentAttempts(scope: ReportScope): AsyncGenerator<StudentAttempts> {
  const { app, classContext } = scope;
  const tracer = await classContext.modelCache.getTracerAfterRebuild();
  for (const students of splitIntoBatches(scope.students, STUDENT_BATCH_SIZE)) {
    const studentIds = students.map(({ id }) => id);
    const misconceptions = await loadAttemptMisconceptions(app.store.db, classContext.id, studentIds);
    // Check the current mark: a student or teacher may have reclassified the answer as a slip or as correct.
    const findMisconception = ({ attempt, correct, errorType }: PastAttempt) =>
      !correct && isGap(errorType) ? misconceptions.get(attempt) : undefined;
    for (const student of students) {
      const allTimeAttempts = tracer
        .listAttempts(student.id, app.now())
        .filter(({ attempt }) => !scope.excludedAttemptIds?.has(attempt));
      yield {
        student,
        allTimeAttempts,
        attempts: allTimeAttempts.filter(({ at }) => isWithinSpan(scope, at)),
        findMisconception,
      };
      await setImmediate();
    }
  }
}
