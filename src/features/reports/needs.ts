// Derives concept needs, stuck and inactive students, and small groups from ClassStatistics.
import { setImmediate } from "node:timers/promises";
import type { ConceptId } from "../../course/ids.ts";
import { listAttemptsBefore } from "../../db/attempts.ts";
import type { Student } from "../../db/students.ts";
import { DAY_MS } from "../../shared/time.ts";
import { INITIAL_MASTERY } from "../../tracing/mastery.ts";
import type { ClassStatistics, StudentStatistics } from "./statistics.ts";
import type { Tally } from "./tally.ts";
import { computeErrorRate } from "./tally.ts";

export const INACTIVITY_THRESHOLD_DAYS = 7;
const STUCK_STREAK_LENGTH = 5;
/** A student is also stuck if at least half of this many attempts or more are wrong in the period. */
const MIN_ATTEMPTS_FOR_ERROR_RATE = 20;
const MAX_GROUP_SIZE = 5;

export interface ConceptNeed {
  concept: ConceptId;
  tally: Tally;
  /** Students who made an error on `concept` in the period and whose mastery has not recovered. */
  students: Student[];
}

export interface StuckStudent {
  student: Student;
  /** Empty if the student is stuck only through wrong answers across concepts. */
  concepts: ConceptId[];
  wrongStreakLength: number;
  /** The student's tally for the period, if its error rate alone makes them stuck. */
  highErrorTally: Tally | undefined;
}

export interface InactiveStudent {
  student: Student;
  /** Null if the student has no attempts. */
  lastAt: number | null;
}

export type SmallGroup = Pick<ConceptNeed, "concept" | "students">;

/** With a gap, true while `strength` < 0.5 or a misconception is open. With other errors only, true if `level` is "weak". */
function needsConcept({ byConcept, mastery, openMisconceptions }: StudentStatistics, concept: ConceptId): boolean {
  const tally = byConcept.get(concept);
  if (!tally) return false;
  const { strength, level } = mastery.get(concept) ?? INITIAL_MASTERY;
  return tally.gaps > 0
    ? strength < 0.5 || openMisconceptions.values().some((id) => id === concept)
    : tally.wrong > 0 && level === "weak";
}

export const computeConceptNeed = ({ students }: ClassStatistics, concept: ConceptId, tally: Tally): ConceptNeed => ({
  concept,
  tally,
  students: students.filter((student) => needsConcept(student, concept)).map(({ student }) => student),
});

/** Returns every attempted concept, in descending order of the number of students who need it. */
export function computeConceptNeeds(statistics: ClassStatistics): ConceptNeed[] {
  return [...statistics.byConcept]
    .map(([concept, tally]) => computeConceptNeed(statistics, concept, tally))
    .sort(
      (a, b) => b.students.length - a.students.length || b.tally.gaps - a.tally.gaps || b.tally.wrong - a.tally.wrong,
    );
}

const getHighErrorRate = ({ highErrorTally }: StuckStudent) => (highErrorTally ? computeErrorRate(highErrorTally) : 0);

/** Includes every student who has been told that the teacher can see that they are stuck. */
export function listStuckStudents({ students }: ClassStatistics): StuckStudent[] {
  return students
    .map(({ student, mastery, wrongStreakLength, total }) => {
      const concepts = [...mastery.keys()].filter((concept) => mastery.get(concept)?.stuck);
      const hasHighErrorRate = total.attempts >= MIN_ATTEMPTS_FOR_ERROR_RATE && computeErrorRate(total) >= 0.5;
      return { student, concepts, wrongStreakLength, highErrorTally: hasHighErrorRate ? total : undefined };
    })
    .filter(
      ({ concepts, wrongStreakLength, highErrorTally }) =>
        concepts.length > 0 || highErrorTally || wrongStreakLength >= STUCK_STREAK_LENGTH,
    )
    .sort(
      (a, b) =>
        b.concepts.length - a.concepts.length ||
        getHighErrorRate(b) - getHighErrorRate(a) ||
        b.wrongStreakLength - a.wrongStreakLength,
    );
}

/** Sorted by `lastAt`, descending. Excludes students whose attempts are all undated. */
export async function listInactiveStudents({
  scope: { app, classContext },
  students,
}: ClassStatistics): Promise<InactiveStudent[]> {
  const isRecent = (at: number | null) => at !== null && at > app.now() - INACTIVITY_THRESHOLD_DAYS * DAY_MS;
  const inactiveStudents: InactiveStudent[] = [];
  for (const { student, lastAt: lastCountedAt } of students.filter(({ lastAt }) => !isRecent(lastAt))) {
    // Retries and unmarked answers are excluded from tallies, but count as activity.
    const [latestAttempt] = await listAttemptsBefore(
      app.store.db,
      { classId: classContext.id, studentId: student.id },
      null,
      1,
    );
    const lastAt = Math.max(lastCountedAt ?? 0, latestAttempt?.at ?? 0) || null;
    if (!latestAttempt || (lastAt !== null && !isRecent(lastAt))) inactiveStudents.push({ student, lastAt });
    await setImmediate();
  }
  return inactiveStudents.sort((a, b) => (b.lastAt ?? 0) - (a.lastAt ?? 0));
}

/** Builds disjoint groups, so that all of them can be taught at the same time. */
export function buildSmallGroups(concepts: ConceptNeed[]): SmallGroup[] {
  const assignedStudents = new Set<Student>();
  return concepts.flatMap(({ concept, students }) => {
    const unassignedStudents = students.filter((student) => !assignedStudents.has(student));
    if (unassignedStudents.length < 2) return [];
    for (const student of unassignedStudents) assignedStudents.add(student);
    const groupCount = Math.ceil(unassignedStudents.length / MAX_GROUP_SIZE);
    return Array.from({ length: groupCount }, (_, groupIndex) => ({
      concept,
      students: unassignedStudents.filter((_, index) => index % groupCount === groupIndex),
    }));
  });
}
