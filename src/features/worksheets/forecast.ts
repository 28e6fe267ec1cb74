// Forecasts a class's performance on a worksheet, for every student and problem.

import { LRUCache } from "lru-cache";
import { runComputation } from "../../app/computation.ts";
import { ANALYSIS_COMPUTATION } from "../../app/problem-computations.ts";
import type { RequestContext } from "../../app/request-context.ts";
import { listAccessibleStudents } from "../../app/teacher-scope.ts";
import type { Course } from "../../course/course.ts";
import type { ConceptId, MisconceptionId } from "../../course/ids.ts";
import { findSkill } from "../../course/skills.ts";
import { convertProblemToItem } from "../../db/problem-item.ts";
import type { Student } from "../../db/students.ts";
import { omitSupersededNames } from "../../db/students.ts";
import { MINUTE_MS } from "../../shared/time.ts";
import { mapWithYield } from "../../shared/time-slices.ts";
import { getGapConcepts, isUnclear, type PastAttempt } from "../../tracing/attempt-log.ts";
import { computeMastery } from "../../tracing/mastery.ts";
import type { Tracer } from "../../tracing/tracer.ts";
import type { Worksheet, WorksheetProblem } from "./queries.ts";

/** A summary of one student's attempts on one concept. */
interface ConceptHistory {
  attemptCount: number;
  /** Wrong answers that were not slips. */
  missCount: number;
  isWeak: boolean;
}

export interface PredictedGap extends ConceptHistory {
  student: Student;
  concept: ConceptId;
  /** The probability that a gap in `concept` causes a wrong answer to the problem. */
  probability: number;
}

export interface ProblemForecast {
  problem: WorksheetProblem;
  /** The problem's primary skill, unless it lies outside the problem's concepts, as after a teacher's correction. */
  skill: string | undefined;
  /** The expected fraction of students who answer correctly on the first try. */
  successRate: number;
  /** The number of students who have attempted at least one of the problem's concepts. */
  studentsWithEvidenceCount: number;
  /** Sorted by `probability`, descending. */
  predictedGaps: PredictedGap[];
  /** Each student who has fallen into one of the problem's traps and not since avoided it. */
  predictedTraps: { student: Student; misconception: MisconceptionId }[];
}

export interface WorksheetForecast {
  worksheet: Worksheet;
  students: Student[];
  problems: ProblemForecast[];
}

const CACHE_TTL_MS = 10 * MINUTE_MS;
/**
 * Avoids recomputation on each page change. Keyed by tracer, so an erasure or regrade, which replaces the tracer,
 * invalidates it.
 */
const forecastCaches = new WeakMap<Tracer, LRUCache<string, ProblemForecast>>();

function computeConceptHistories(
  course: Course,
  attempts: readonly PastAttempt[],
  now: number,
): Map<ConceptId, ConceptHistory> {
  const histories = new Map<ConceptId, ConceptHistory>();
  for (const [concept, { level }] of computeMastery(course, attempts, now))
    histories.set(concept, { attemptCount: 0, missCount: 0, isWeak: level === "weak" });
  for (const attempt of attempts) {
    const missedConcepts = isUnclear(attempt) ? attempt.item.concepts : getGapConcepts(attempt.item, attempt);
    for (const concept of new Set([...attempt.item.concepts, ...missedConcepts])) {
      const history = histories.get(concept);
      if (history) history.attemptCount++;
      if (history && missedConcepts.includes(concept)) history.missCount++;
    }
  }
  return histories;
}

interface StudentHistory {
  student: Student;
  histories: Map<ConceptId, ConceptHistory>;
  /** The items that the student last answered correctly and unaided, and so is not flagged on. */
  solvedItemIds: Set<string>;
}

function loadStudentHistory({ app }: RequestContext, tracer: Tracer, student: Student): StudentHistory {
  const attempts = tracer.listAttempts(student.id, app.now());
  const solvedItemIds = new Set<string>();
  for (const { item, correct, aided } of attempts) {
    if (!correct) solvedItemIds.delete(item.id);
    else if (!aided) solvedItemIds.add(item.id);
  }
  return { student, histories: computeConceptHistories(app.course, attempts, app.now()), solvedItemIds };
}

async function computeProblemForecast(
  request: RequestContext,
  tracer: Tracer,
  problem: WorksheetProblem,
  roster: StudentHistory[],
): Promise<ProblemForecast> {
  const item = convertProblemToItem({ ...problem, ...(await runComputation(request, ANALYSIS_COMPUTATION, problem)) });
  const studentForecasts = await mapWithYield(roster, ({ student, histories, solvedItemIds }) => {
    const { pWrong, gaps, missing, traps } = tracer.computeForecast(student.id, item);
    const isSolved = solvedItemIds.has(item.id);
    // Problem difficulty alone does not flag a student: `missCount` must also be positive.
    const predictedGaps = [...new Set(isSolved ? [] : [...item.concepts, ...missing])].flatMap((concept) => {
      const history = histories.get(concept);
      const isLikely =
        history && (missing.includes(concept) ? history.missCount > 0 : history.isWeak && history.missCount > 1);
      return isLikely ? [{ ...history, student, concept, probability: gaps[concept] ?? 0 }] : [];
    });
    const predictedTraps = (isSolved ? [] : traps).map((misconception) => ({ student, misconception }));
    return {
      pWrong,
      predictedGaps,
      predictedTraps,
      hasEvidence: item.concepts.some((concept) => histories.has(concept)),
    };
  });
  const forecastNewStudent = () => tracer.computeForecast("", item).pWrong;
  const skill = findSkill(item.skills?.[0]);
  return {
    problem,
    skill: skill && problem.concepts.includes(skill.concept) ? skill.id : undefined,
    successRate:
      1 -
      (studentForecasts.length > 0
        ? studentForecasts.reduce((sum, { pWrong }) => sum + pWrong, 0) / studentForecasts.length
        : forecastNewStudent()),
    studentsWithEvidenceCount: studentForecasts.filter(({ hasEvidence }) => hasEvidence).length,
    predictedTraps: studentForecasts.flatMap(({ predictedTraps }) => predictedTraps),
    predictedGaps: studentForecasts
      .flatMap(({ predictedGaps }) => predictedGaps)
      .sort((a, b) => b.probability - a.probability),
  };
}

/** If `bypassCache` is true, recomputes every forecast instead of using those cached within CACHE_TTL_MS. */
export async function computeWorksheetForecast(
  request: RequestContext,
  worksheet: Worksheet,
  bypassCache = false,
): Promise<WorksheetForecast> {
  const { modelCache } = request.classContext;
  const { id, groupRole } = worksheet;
  const groupStudents = (await listAccessibleStudents(request)).filter(
    ({ roles }) => groupRole === null || roles.includes(groupRole),
  );
  const students = await omitSupersededNames(request.app.store.db, request.classId, groupStudents);
  for (const { item, question } of worksheet.problems)
    await modelCache.indexItems(request, [{ id: item, getQuestion: () => question }]);
  const tracer = await modelCache.getTracer();
  const cache = forecastCaches.get(tracer) ?? new LRUCache({ max: 400, ttl: CACHE_TTL_MS });
  forecastCaches.set(tracer, cache);

  let roster: StudentHistory[] | undefined;
  const problems: ProblemForecast[] = [];
  for (const [index, problem] of worksheet.problems.entries()) {
    const cacheKey = JSON.stringify([id, index, problem.concepts, students.length]);
    let forecast = bypassCache ? undefined : cache.get(cacheKey);
    if (!forecast) {
      roster ??= await mapWithYield(students, (student) => loadStudentHistory(request, tracer, student));
      forecast = await computeProblemForecast(request, tracer, problem, roster);
      cache.set(cacheKey, forecast);
    }
    problems.push(forecast);
  }
  return { worksheet, students, problems };
}

/**
 * Merges `predictedGaps` into one entry per concept and student, summing `probability`. Concepts are sorted by student
 * count, descending.
 */
export function groupGapsByConcept(
  predictedGaps: readonly PredictedGap[],
): [concept: ConceptId, lacks: PredictedGap[]][] {
  const gapsByConcept = new Map<ConceptId, Map<string, PredictedGap>>();
  for (const gap of predictedGaps) {
    const gapsByStudent = gapsByConcept.get(gap.concept) ?? new Map<string, PredictedGap>();
    const existingGap = gapsByStudent.get(gap.student.id);
    if (existingGap) existingGap.probability += gap.probability;
    else gapsByStudent.set(gap.student.id, { ...gap });
    gapsByConcept.set(gap.concept, gapsByStudent);
  }
  return [...gapsByConcept]
    .map(([concept, gapsByStudent]): [ConceptId, PredictedGap[]] => [
      concept,
      [...gapsByStudent.values()].sort((a, b) => b.probability - a.probability),
    ])
    .sort((a, b) => b[1].length - a[1].length);
}

/** Lists the labels of the problems that are on `concept`, or that have a predicted gap in it. */
export const listConceptLabels = (problems: readonly ProblemForecast[], concept: ConceptId): string[] =>
  problems
    .filter(
      ({ problem, predictedGaps }) =>
        problem.concepts.includes(concept) || predictedGaps.some((gap) => gap.concept === concept),
    )
    .map(({ problem }) => problem.label);

// Who is likely to fall into which trap, on which problem of a worksheet.

export interface TrapSummary {
  misconception: MisconceptionId;
  /** The labels of the problems that hold the trap. */
  labels: string[];
  students: Student[];
}

/** Returns one entry per trap, sorted by student count, descending. */
export function summarizeTraps(problems: readonly ProblemForecast[]): TrapSummary[] {
  const entries = problems.flatMap(({ problem, predictedTraps }) =>
    predictedTraps.map((trap) => ({ ...trap, label: problem.label })),
  );
  return [...Map.groupBy(entries, ({ misconception }) => misconception)]
    .map(([misconception, group]) => ({
      misconception,
      labels: [...new Set(group.map(({ label }) => label))],
      students: [...new Map(group.map(({ student }) => [student.id, student])).values()],
    }))
    .sort((a, b) => b.students.length - a.students.length);
}
