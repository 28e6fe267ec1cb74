// Aggregates a class's attempts in one pass, for the class, student and concept reports and the exports.

import type { Course } from "../../course/course.ts";
import type { ConceptId, MisconceptionId, TopicId } from "../../course/ids.ts";
import { createCustomId } from "../../course/ids.ts";
import type { Student } from "../../db/students.ts";
import { getGapConcepts } from "../../tracing/attempt-log.ts";
import { computeMastery, computeSkillMastery, countTrailingWrongAnswers, type Mastery } from "../../tracing/mastery.ts";
import { computeMisconceptionStates, getFaultySkills, isMisconceptionOpen } from "../../tracing/misconception-state.ts";
import type { ReportScope } from "./scope.ts";
import {
  addAttempt,
  addTally,
  createTally,
  getOrCreateTally,
  iterateStudentAttempts,
  type StudentAttempts,
  type Tally,
} from "./tally.ts";

export interface Tallies {
  total: Tally;
  byConcept: Map<ConceptId, Tally>;
  /** An attempt counts once per category, even if several of its concepts are in that category. */
  byCategory: Map<TopicId, Tally>;
}

export interface StudentStatistics extends Tallies {
  student: Student;
  /** Current mastery, computed from all attempts regardless of the period. */
  mastery: Map<ConceptId, Mastery>;
  /** The misconceptions that are open now, with the concept of each. */
  openMisconceptions: Map<MisconceptionId, ConceptId>;
  /** The skills with an error in the period that are still weak, or that have an open misconception. */
  neededSkills: string[];
  wrongStreakLength: number;
  lastAt: number | null;
}

export interface MisconceptionStatistics {
  id: MisconceptionId;
  name: string;
  /** The concepts that it shows to be missing. */
  concepts: Set<ConceptId>;
  attemptIds: number[];
  studentIds: Set<string>;
  /** Those of the students who have not closed it since. */
  openStudents: Student[];
}

export interface ClassStatistics extends Tallies {
  scope: ReportScope;
  students: StudentStatistics[];
  /** Sorted by number of students, descending. */
  misconceptions: MisconceptionStatistics[];
  /** The number of attempts excluded from the period because they have no timestamp. */
  undatedCount: number;
}

const createTallies = (): Tallies => ({ total: createTally(), byConcept: new Map(), byCategory: new Map() });
const CUSTOM_CATEGORY_ID = createCustomId("Class's own");

const getConceptCategory = (course: Course, concept: ConceptId) =>
  course.findConcept(concept)?.category ?? CUSTOM_CATEGORY_ID;

function computeStudentStatistics(
  course: Course,
  { student, attempts, allTimeAttempts }: StudentAttempts,
  now: number,
): StudentStatistics {
  const { total, byConcept, byCategory } = createTallies();
  for (const attempt of attempts) {
    const { concepts } = attempt.item;
    addAttempt(total, attempt);
    for (const concept of concepts) addAttempt(getOrCreateTally(byConcept, concept), attempt, concept);
    for (const concept of getGapConcepts(attempt.item, attempt)) {
      if (!concepts.includes(concept)) addAttempt(getOrCreateTally(byConcept, concept), attempt, concept);
    }
    const categories = concepts.map((concept) => getConceptCategory(course, concept));
    for (const [index, category] of categories.entries()) {
      if (categories.indexOf(category) === index) addAttempt(getOrCreateTally(byCategory, category), attempt);
    }
  }
  const lastAt = allTimeAttempts.reduce((latest, { at }) => Math.max(latest, at ?? 0), 0) || null;
  const openStates = [...computeMisconceptionStates(course, allTimeAttempts).values()].filter(isMisconceptionOpen);
  const openSkills = new Set(openStates.map(({ id }) => course.findMisconception(id)?.skill));
  const faultySkills = new Set(
    attempts.flatMap((attempt) => (attempt.correct ? [] : getFaultySkills(course, attempt.item, attempt))),
  );
  const skillMastery = faultySkills.size > 0 ? computeSkillMastery(course, allTimeAttempts, now) : undefined;
  const currentState = {
    openMisconceptions: new Map(openStates.map(({ id, concept }) => [id, concept])),
    neededSkills: [...faultySkills].filter(
      (skill) => openSkills.has(skill) || skillMastery?.get(skill)?.level === "weak",
    ),
    mastery: computeMastery(course, allTimeAttempts, now),
    wrongStreakLength: countTrailingWrongAnswers(allTimeAttempts),
    lastAt,
  };
  return { student, total, byConcept, byCategory, ...currentState };
}

function addTallies(sum: Tallies, { total, byConcept, byCategory }: Tallies): void {
  addTally(sum.total, total);
  for (const [concept, tally] of byConcept) addTally(getOrCreateTally(sum.byConcept, concept), tally);
  for (const [category, tally] of byCategory) addTally(getOrCreateTally(sum.byCategory, category), tally);
}

function recordMisconceptions(
  course: Course,
  misconceptionsById: Map<MisconceptionId, MisconceptionStatistics>,
  { student, attempts, findMisconception }: StudentAttempts,
  { openMisconceptions }: StudentStatistics,
): void {
  for (const attempt of attempts) {
    const id = findMisconception(attempt);
    if (id === undefined) continue;
    const misconception = misconceptionsById.get(id) ?? {
      id,
      name: course.getMisconceptionName(id),
      concepts: new Set(),
      attemptIds: [],
      studentIds: new Set(),
      openStudents: [],
    };
    misconceptionsById.set(id, misconception);
    for (const concept of getGapConcepts(attempt.item, attempt)) misconception.concepts.add(concept);
    misconception.attemptIds.push(attempt.attempt);
    if (openMisconceptions.has(id) && !misconception.studentIds.has(student.id))
      misconception.openStudents.push(student);
    misconception.studentIds.add(student.id);
  }
}

/** `onStudentAttempts` is called once per student, so that a report can aggregate more in the same pass. */
export async function computeClassStatistics(
  scope: ReportScope,
  onStudentAttempts?: (studentAttempts: StudentAttempts) => void,
): Promise<ClassStatistics> {
  const tallies = createTallies();
  const students: StudentStatistics[] = [];
  const misconceptionsById = new Map<MisconceptionId, MisconceptionStatistics>();
  let undatedCount = 0;
  for await (const studentAttempts of iterateStudentAttempts(scope)) {
    const student = computeStudentStatistics(scope.app.course, studentAttempts, scope.app.now());
    students.push(student);
    addTallies(tallies, student);
    recordMisconceptions(scope.course, misconceptionsById, studentAttempts, student);
    if (scope.span) undatedCount += studentAttempts.allTimeAttempts.filter(({ at }) => at === null).length;
    onStudentAttempts?.(studentAttempts);
  }
  const misconceptions = [...misconceptionsById.values()].sort(
    (a, b) => b.studentIds.size - a.studentIds.size || b.attemptIds.length - a.attemptIds.length,
  );
  return { ...tallies, scope, students, misconceptions, undatedCount };
}
