// The reports on one student and on one concept.

import type { ConceptId } from "../../course/ids.ts";
import { requireSingleConcept, resolveTopic } from "../../course/resolve-topic.ts";
import type { Topic } from "../../course/topics.ts";
import type { Student } from "../../db/students.ts";
import { type AttemptWithStudent, findExampleAttempt } from "./attempt-lists.ts";
import {
  type ConceptNeed,
  computeConceptNeed,
  computeConceptNeeds,
  listStuckStudents,
  type StuckStudent,
} from "./needs.ts";
import type { ReportScope } from "./scope.ts";
import { type ClassStatistics, computeClassStatistics } from "./statistics.ts";
import { createTally, isCountedInField, iterateStudentAttempts } from "./tally.ts";
import { createTrendAccumulator, type TrendInterval } from "./trend.ts";

export interface DrillDownReport extends ClassStatistics {
  trend: TrendInterval[];
  /** A recent attempt with a gap or, if there is none, a recent wrong answer. */
  example: AttemptWithStudent | undefined;
}

export interface StudentReport extends DrillDownReport {
  student: Student;
  concepts: ConceptNeed[];
  stuck: StuckStudent | undefined;
}

export interface ConceptReport extends DrillDownReport {
  need: ConceptNeed;
}

async function buildDrillDownReport(scope: ReportScope, concept?: ConceptId): Promise<DrillDownReport> {
  const trendAccumulator = createTrendAccumulator(scope, concept);
  const gapAttemptIds: number[] = [];
  const wrongAttemptIds: number[] = [];
  const statistics = await computeClassStatistics(scope, ({ attempts }) => {
    trendAccumulator.addAttempts(attempts);
    for (const attempt of attempts.filter(({ correct }) => !correct)) {
      if (isCountedInField(attempt, "gaps", concept)) gapAttemptIds.push(attempt.attempt);
      else if (isCountedInField(attempt, "wrong", concept)) wrongAttemptIds.push(attempt.attempt);
    }
  });
  return {
    ...statistics,
    trend: trendAccumulator.listIntervals(),
    example: await findExampleAttempt(scope, gapAttemptIds.length > 0 ? gapAttemptIds : wrongAttemptIds),
  };
}

export async function buildStudentReport(scope: ReportScope, student: Student): Promise<StudentReport> {
  const report = await buildDrillDownReport({ ...scope, students: [student] });
  return { ...report, student, concepts: computeConceptNeeds(report), stuck: listStuckStudents(report)[0] };
}

export async function buildConceptReport(scope: ReportScope, concept: ConceptId): Promise<ConceptReport> {
  const report = await buildDrillDownReport(scope, concept);
  return { ...report, need: computeConceptNeed(report, concept, report.byConcept.get(concept) ?? createTally()) };
}

/**
 * Returns every concept in the attempts of `scope.students`, including imported concepts that the course does not
 * define.
 */
export async function listAttemptedConcepts(scope: ReportScope): Promise<Set<ConceptId>> {
  const concepts = new Set<ConceptId>();
  for await (const { allTimeAttempts } of iterateStudentAttempts(scope)) {
    for (const { item, missing } of allTimeAttempts) {
      for (const concept of item.concepts) concepts.add(concept);
      for (const concept of missing) concepts.add(concept);
    }
  }
  return concepts;
}

export const listConceptTopics = ({ classContext }: Pick<ReportScope, "classContext">) =>
  classContext.topics.filter(({ kind }) => kind === "concept");

/**
 * Resolves `input` to the id of one concept, with the `subtopic` that it names if that is only part of the concept. Throws
 * a UserError if it names a topic with several concepts.
 */
export async function resolveReportConcept(
  scope: ReportScope,
  input: string,
): Promise<{ concept: ConceptId; subtopic?: Topic }> {
  const { course } = scope.app;
  const exactMatch = listConceptTopics(scope).find(({ id, name }) => id === input || name === input);
  if (exactMatch) return { concept: exactMatch.id };
  const matchedConcept = [...(await listAttemptedConcepts(scope))].find(
    (id) => course.getName(id).toLowerCase() === input.trim().toLowerCase(),
  );
  if (matchedConcept) return { concept: matchedConcept };
  const topic = resolveTopic(input, scope.classContext.topics);
  return { concept: requireSingleConcept(course, topic), subtopic: topic.concepts.length === 0 ? topic : undefined };
}
