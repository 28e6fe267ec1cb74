import type { Course } from "../course/course.ts";
import type { ConceptId, MisconceptionId, TopicId } from "../course/ids.ts";
import { type AttemptCatalog, AttemptLog, computeConceptMask } from "./attempt-log.ts";
import type { Item } from "./evidence.ts";
import { allocateRow, createGrowableArray, type GrowableFloat64Array } from "./growable-array.ts";
import type { Priors } from "./priors.ts";
import { createWeights, EFFECT_WIDTH, type Weights } from "./regression.ts";

/**
 * Column offsets in the row of a student, and in the row of each concept that they have attempted. An effect takes 2
 * cells.
 */
export const STUDENT_COLUMN = {
  wrongEffect: 0,
  gapEffect: 2,
  correctCount: 4,
  wrongCount: 5,
  gapCount: 6,
  /** Exponentially decayed sums of residuals, at three decay rates. */
  fastResidual: 7,
  mediumResidual: 8,
  slowResidual: 9,
  /** Number of consecutive wrong answers (positive) or correct answers (negative). */
  streak: 10,
  /** The 1-based position of the latest attempt. */
  lastPosition: 11,
};
const STUDENT_ROW_WIDTH = 12;

/**
 * Column offsets in the class-wide row of an item or a concept. `slopes` is the first of `MAX_SLOPES` consecutive
 * effects.
 */
export const CLASS_COLUMN = {
  wrongEffect: 0,
  gapEffect: 2,
  attributionEffect: 4,
  attemptCount: 6,
  wrongCount: 7,
  residualSum: 8,
  diagnosedCount: 9,
  gapResidualSum: 10,
  slopes: 11,
};
const MAX_SLOPES = 14;
/**
 * After its slopes, an item's row has `count` effects, selected by the index of the previously attempted item modulo
 * `count`.
 */
export const TRANSITION_EFFECTS = { start: CLASS_COLUMN.slopes + MAX_SLOPES * EFFECT_WIDTH, count: 11 };
const CLASS_ROW_WIDTH = TRANSITION_EFFECTS.start + TRANSITION_EFFECTS.count * EFFECT_WIDTH;

/** Offset of a row that stays all zeros, read for any student, concept or item that has no row yet. */
const ZERO_ROW = 0;

/** The key in `itemsByConcept` for items that have no concept. */
export const NO_CONCEPT = "";

export interface StudentState {
  row: number;
  conceptRows: Map<ConceptId, number>;
  categoryRows: Map<TopicId, number>;
  attempts: GrowableFloat64Array;
  /** By concept, the student's attempt count at the latest heads-up, and at the latest passed warm-up. */
  lastHeadsUpPosition: Map<ConceptId, number>;
  lastWarmUpPosition: Map<ConceptId, number>;
  quotedAttemptIds: Set<number>;
  /** The number of attempts, with an aided one such as a warm-up counted as half. It measures the time between heads-ups. */
  problemCount: number;
  /** The latest heads-ups, oldest first. `subject` is a misconception or a concept. */
  recentHeadsUps: { subject: string; problemCount: number; at?: number }[];
  /**
   * Every misconception that the student has shown. The value is null if it was a known trap of a problem that showed it.
   * Otherwise no rule may detect it, so the problems of its skill, or of the concept in the value, count as holding it.
   */
  trackedMisconceptions: Map<MisconceptionId, ConceptId | null>;
  /** The positions of the attempts that have candidates or held traps, ascending. */
  trapPositions: number[];
}

/** The model state of one class. Plain data, so that it can be serialized directly. */
export interface ClassState {
  buffer: GrowableFloat64Array;
  catalog: AttemptCatalog;
  students: Map<string, StudentState>;
  conceptRows: Map<ConceptId, number>;
  /** `index` is the index in `catalog.items` of the item's latest version. */
  items: Map<string, { row: number; index: number }>;
  /** The items grouped by `concepts[0]`, oldest first. */
  itemsByConcept: Map<ConceptId, { id: string; row: number }[]>;
  weights: { wrong: Weights; gap: Weights; blame: Weights };
}

export function createClassState(priors: Priors): ClassState {
  const buffer = createGrowableArray();
  allocateRow(buffer, CLASS_ROW_WIDTH);
  return {
    buffer,
    catalog: {
      items: [],
      itemRows: [],
      conceptMasks: [],
      outcomes: [],
      outcomeIndexByKey: new Map(),
      forecastDetails: [],
      forecastIndexByKey: new Map(),
    },
    students: new Map(),
    conceptRows: new Map(),
    items: new Map(),
    itemsByConcept: new Map(),
    weights: {
      wrong: createWeights(Object.values(priors.wrong)),
      gap: createWeights(Object.values(priors.gap)),
      blame: createWeights(Object.values(priors.blame)),
    },
  };
}

const createStudentState = (row: number): StudentState => ({
  row,
  conceptRows: new Map(),
  categoryRows: new Map(),
  attempts: createGrowableArray(),
  lastHeadsUpPosition: new Map(),
  lastWarmUpPosition: new Map(),
  quotedAttemptIds: new Set(),
  problemCount: 0,
  recentHeadsUps: [],
  trackedMisconceptions: new Map(),
  trapPositions: [],
});
const EMPTY_STUDENT_STATE = createStudentState(ZERO_ROW);

/** Returns the state of student `id`, or the shared `EMPTY_STUDENT_STATE`. Callers must not mutate the result. */
export const getStudentState = (state: ClassState, id: string): StudentState =>
  state.students.get(id) ?? EMPTY_STUDENT_STATE;

export const getAttemptLog = (state: ClassState, student: StudentState): AttemptLog =>
  new AttemptLog(student.attempts, state.catalog);

export const getConceptRow = (rows: ReadonlyMap<ConceptId, number>, concept: ConceptId): number =>
  rows.get(concept) ?? ZERO_ROW;

export const getItemRow = (state: ClassState, id: string): number => state.items.get(id)?.row ?? ZERO_ROW;

/** Returns the mutable state of student `id`, allocating it if absent. */
export function getOrCreateStudentState(state: ClassState, id: string): StudentState {
  const student = state.students.get(id) ?? createStudentState(allocateRow(state.buffer, STUDENT_ROW_WIDTH));
  state.students.set(id, student);
  return student;
}

/** Allocates any missing class, student and category rows for `concepts`. Call before a model update writes to them. */
export function allocateConceptRows(
  course: Course,
  state: ClassState,
  student: StudentState,
  concepts: readonly ConceptId[],
): void {
  for (const concept of concepts) {
    if (!state.conceptRows.has(concept)) state.conceptRows.set(concept, allocateRow(state.buffer, CLASS_ROW_WIDTH));
    if (!student.conceptRows.has(concept))
      student.conceptRows.set(concept, allocateRow(state.buffer, STUDENT_ROW_WIDTH));
    const category = course.findConcept(concept)?.category;
    if (category && !student.categoryRows.has(category)) {
      student.categoryRows.set(category, allocateRow(state.buffer, EFFECT_WIDTH));
    }
  }
}

/**
 * Returns the index of `item` in `catalog.items`. A retagged item keeps its row, and earlier attempts keep their tags.
 */
export function registerItem(state: ClassState, item: Item): number {
  const existing = state.items.get(item.id);
  if (existing && hasSameTags(state.catalog.items[existing.index], item)) return existing.index;
  const { id, concepts, difficulty, rated, skills } = item;
  const index = state.catalog.items.push({ id, concepts: [...concepts], difficulty, rated, skills }) - 1;
  const row = existing?.row ?? allocateRow(state.buffer, CLASS_ROW_WIDTH);
  state.catalog.itemRows.push(row);
  state.catalog.conceptMasks.push(computeConceptMask(concepts));
  state.items.set(id, { row, index });
  if (!existing) {
    const conceptItems = state.itemsByConcept.get(concepts[0] ?? NO_CONCEPT) ?? [];
    state.itemsByConcept.set(concepts[0] ?? NO_CONCEPT, conceptItems);
    conceptItems.push({ id, row });
  }
  return index;
}

const hasSameTags = (a: Item | undefined, b: Item): boolean =>
  a?.difficulty === b.difficulty &&
  a.rated === b.rated &&
  `${a.skills ?? ""}` === `${b.skills ?? ""}` &&
  a.concepts.length === b.concepts.length &&
  a.concepts.every((concept, i) => concept === b.concepts[i]);
