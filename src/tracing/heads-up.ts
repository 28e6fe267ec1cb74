import { isSlip } from "../course/error-types.ts";
import type { ConceptId, MisconceptionId } from "../course/ids.ts";
import { SKILLS } from "../course/skills.ts";
import { HOUR_MS } from "../shared/time.ts";
import { getGapConcepts, isUnclear } from "./attempt-log.ts";
import { CLASS_COLUMN, getConceptRow, getItemRow, STUDENT_COLUMN } from "./class-state.ts";
import { readCell } from "./growable-array.ts";
import { getFaultySkills } from "./misconception-state.ts";
import type { PredictionContext } from "./prediction-context.ts";

export interface HeadsUp {
  concept: ConceptId;
  /** The id of the earlier attempt to quote. */
  cite: number | null;
  reason: "trap" | "skill" | "own-work" | "streak" | "commonly-hard";
  misconception?: MisconceptionId;
  /** The step to name. */
  skill?: string;
}

/** Minimum gap probability for a heads-up. See docs/figures.md for the trade-off. */
export const GAP_PROBABILITY_THRESHOLD = 0.2;
export const MIN_STREAK_LENGTH = 3;
/** Attempts in a round of practice, which is also the cooldown of a heads-up on one concept. */
export const ROUND_LENGTH = 5;
/** After this long, a new round starts, and an earlier heads-up no longer delays the next. */
export const ROUND_EXPIRY_MS = 3 * HOUR_MS;
/** Minimum number of attempts between heads-ups on different concepts, unless there is a streak. */
const CROSS_CONCEPT_COOLDOWN = 3;
/** Number of latest attempts that `hasNoRecentGaps` checks for a gap or an unclear wrong answer. */
const RECENT_ATTEMPT_WINDOW = 2 * ROUND_LENGTH;
/** Number of consecutive unaided correct answers on a concept after which its earlier gaps are ignored. */
const RECOVERY_STREAK_LENGTH = 2 * ROUND_LENGTH;
/** Minimum class difficulty of an item for a heads-up during a student's first `ROUND_LENGTH` attempts. */
const FIRST_ROUND_DIFFICULTY_THRESHOLD = 0.6;

/** A concept with more skills than this is too broad for an error in one of them to say much about the others. */
const MAX_NARROW_CONCEPT_SKILLS = 8;
const SKILLS_BY_CONCEPT = Map.groupBy(Object.values(SKILLS), ({ concept }) => concept);

/**
 * Keeps the wrong attempts at `positions` that bear on the item as evidence about `concept` as a whole. An attempt does
 * not if its misconception is tracked as a trap, or if it is about a skill that the item does not need, unless the
 * concept is narrow and the errors span several of its skills.
 */
function filterConceptEvidence(
  { course, log, item }: PredictionContext,
  concept: ConceptId,
  positions: number[],
): number[] {
  const listSkills = (position: number) => getFaultySkills(course, log.getItem(position), log.getOutcome(position));
  const skillCount = SKILLS_BY_CONCEPT.get(concept)?.length ?? 0;
  if (skillCount === 0) return positions;
  if (
    skillCount <= MAX_NARROW_CONCEPT_SKILLS &&
    (!item.skills?.length || new Set(positions.flatMap(listSkills)).size > 1)
  )
    return positions;
  return positions.filter((position) => {
    const skills = listSkills(position);
    return (
      skills.length === 0 ||
      (log.getOutcome(position).candidates.length === 0 && skills.some((skill) => item.skills?.includes(skill)))
    );
  });
}

/**
 * Returns the positions of the gaps and unclear wrong answers in `concept` since the last unaided success or passed
 * warm-up.
 */
export function listStreakPositions(context: PredictionContext, concept: ConceptId): number[] {
  const { student, log } = context;
  const streak: number[] = [];
  const startPosition = Math.max(student.lastWarmUpPosition.get(concept) ?? 0, log.minSearchPosition);
  for (let position = log.length - 1; position >= startPosition; position--) {
    const item = log.getItem(position);
    const outcome = log.getOutcome(position);
    const hasConcept = item.concepts.includes(concept);
    if (hasConcept && outcome.correct && !outcome.aided) break;
    if ((hasConcept && isUnclear(outcome)) || getGapConcepts(item, outcome).includes(concept)) streak.push(position);
  }
  return filterConceptEvidence(context, concept, streak);
}

/** Returns the positions, from `startPosition` on, of the attempts that showed a gap in `concept`. */
function listGapPositions(context: PredictionContext, concept: ConceptId, startPosition: number): number[] {
  const { log } = context;
  const positions: number[] = [];
  for (let position = Math.max(startPosition, log.minSearchPosition); position < log.length; position++) {
    if (getGapConcepts(log.getItem(position), log.getOutcome(position)).includes(concept)) positions.push(position);
  }
  return filterConceptEvidence(context, concept, positions);
}

/** Returns the class's error rate on the item, smoothed with `item.difficulty` as a prior worth 10 attempts. */
export function estimateClassDifficulty({ state, item }: PredictionContext): number {
  const row = getItemRow(state, item.id);
  const priorAttemptCount = 10;
  const smoothedWrongCount =
    readCell(state.buffer, row + CLASS_COLUMN.wrongCount) + priorAttemptCount * (item.difficulty ?? 0.3);
  return smoothedWrongCount / (readCell(state.buffer, row + CLASS_COLUMN.attemptCount) + priorAttemptCount);
}

/** Whether the latest attempts have no gap or unclear error, apart from those that are tracked as a trap. */
function hasNoRecentGaps({ log }: PredictionContext): boolean {
  for (let position = Math.max(0, log.length - RECENT_ATTEMPT_WINDOW); position < log.length; position++) {
    const { correct, errorType, candidates } = log.getOutcome(position);
    if (!correct && !isSlip(errorType) && candidates.length === 0) return false;
  }
  return true;
}

/** True if a heads-up on `concept` is suppressed regardless of its gap probability. */
function isHeadsUpSuppressed(context: PredictionContext, concept: ConceptId): boolean {
  const { state, student, log } = context;
  const warmUpPosition = student.lastWarmUpPosition.get(concept);
  if (warmUpPosition !== undefined && listGapPositions(context, concept, warmUpPosition).length === 0) return true;

  const row = getConceptRow(student.conceptRows, concept);
  const correctStreak = -readCell(state.buffer, row + STUDENT_COLUMN.streak);
  const hasOpenGap =
    readCell(state.buffer, row + STUDENT_COLUMN.gapCount) > 0 && correctStreak < RECOVERY_STREAK_LENGTH;
  if (hasOpenGap && listGapPositions(context, concept, 0).length > 0) return false;
  if (log.length >= ROUND_LENGTH) return hasNoRecentGaps(context);
  return estimateClassDifficulty(context) < FIRST_ROUND_DIFFICULTY_THRESHOLD;
}

const hasStreak = (context: PredictionContext, concept: ConceptId): boolean =>
  listStreakPositions(context, concept).length >= MIN_STREAK_LENGTH;

/**
 * Returns the concepts that qualify for a heads-up: those with a streak first, then by descending probability in
 * `gaps`.
 */
export function selectHeadsUpConcepts(context: PredictionContext, gaps: Record<ConceptId, number>): ConceptId[] {
  const getProbability = (concept: ConceptId) => gaps[concept] ?? 0;
  const sortedConcepts = Object.keys(gaps).sort((a, b) => getProbability(b) - getProbability(a));
  const streakConcepts = sortedConcepts.filter((concept) => hasStreak(context, concept));
  const likelyConcepts = sortedConcepts.filter(
    (concept) => getProbability(concept) >= GAP_PROBABILITY_THRESHOLD && !isHeadsUpSuppressed(context, concept),
  );
  return [...new Set([...streakConcepts, ...likelyConcepts])];
}

/**
 * Returns the heads-up for `concept`, or null if it is suppressed or in cooldown. `findMostSimilar` selects one of the
 * given log positions.
 */
export function createHeadsUp(
  context: PredictionContext,
  concept: ConceptId,
  findMostSimilar: (positions: number[]) => number | undefined,
): HeadsUp | null {
  const { student, log } = context;
  const filterUnquoted = (positions: number[]) =>
    positions.filter((position) => !student.quotedAttemptIds.has(log.getAttemptId(position)));
  const streak = listStreakPositions(context, concept);
  const citedPosition =
    findMostSimilar(filterUnquoted(listGapPositions(context, concept, 0))) ?? findMostSimilar(filterUnquoted(streak));
  const cite = citedPosition === undefined ? null : log.getAttemptId(citedPosition);
  const headsUpPosition = student.lastHeadsUpPosition.get(concept) ?? -ROUND_LENGTH;
  const isCooldownOver = log.length - headsUpPosition >= ROUND_LENGTH;

  if (streak.length >= MIN_STREAK_LENGTH)
    return cite !== null || isCooldownOver ? { concept, cite, reason: "streak" } : null;
  if (isHeadsUpSuppressed(context, concept)) return null;
  const attemptsSinceHeadsUp = log.length - Math.max(...student.lastHeadsUpPosition.values());
  if (cite !== null) {
    const isEligible = isCooldownOver || listGapPositions(context, concept, headsUpPosition).length > 0;
    return isEligible &&
      (attemptsSinceHeadsUp >= CROSS_CONCEPT_COOLDOWN || attemptsSinceHeadsUp === log.length - headsUpPosition)
      ? { concept, cite, reason: "own-work" }
      : null;
  }
  // With no attempt to quote, allow at most one heads-up per 3 rounds, across all concepts.
  return attemptsSinceHeadsUp >= 3 * ROUND_LENGTH ? { concept, cite, reason: "commonly-hard" } : null;
}
