import type { Course } from "../course/course.ts";
import type { ConceptId } from "../course/ids.ts";
import { findSkill } from "../course/skills.ts";
import type { PastAttempt } from "./attempt-log.ts";
import type { Item } from "./evidence.ts";
import type { LearnerState } from "./learner-state.ts";
import type { Mastery } from "./mastery.ts";
import { INITIAL_MASTERY } from "./mastery.ts";
import { estimateKnownSkills } from "./placement.ts";
import { computeLogit } from "./regression.ts";
import type { Gap } from "./review.ts";
import { isDue } from "./review.ts";

/**
 * The target `pWrong` starts here and rises by `TARGET_P_WRONG_STEP` per consecutive correct answer. The resulting
 * success rate is about 75%.
 */
const INITIAL_TARGET_P_WRONG = 0.22;
const TARGET_P_WRONG_STEP = 0.08;
const MAX_TARGET_STEPS = 3;
export const PLACEMENT_PROBLEM_COUNT = 15;
/** A prerequisite with at least this probability of being known does not hold a skill back. */
const ASSUMED_KNOWN_PROBABILITY = 0.7;
/** A class's own concepts are few beside the course's skills, and are what its teacher is teaching. */
const OWN_CONCEPT_FACTOR = 1.5;
const RECENT_ATTEMPT_WINDOW = 12;

const findMaxBy = <T>(options: readonly T[], getScore: (option: T) => number): T | undefined =>
  options.map((option) => ({ option, score: getScore(option) })).sort((a, b) => b.score - a.score)[0]?.option;

/** Returns what practice on `item` is scheduled by: its first skill, or its first concept if it has no skill. */
export const getPracticeUnit = ({ skills, concepts }: Item): string => skills?.[0] ?? concepts[0] ?? "";

export const getUnitMastery = (learner: LearnerState, unit: string): Mastery =>
  (findSkill(unit) ? learner.skillMastery : learner.mastery).get(unit) ?? INITIAL_MASTERY;

const getGapUnit = (course: Course, gap: Gap): string =>
  course.findMisconception(gap.misconception)?.skill ?? getPracticeUnit(gap.item);

const getUnitConcept = (unit: string): string => findSkill(unit)?.concept ?? unit;

/** Scores the benefit of practicing a unit, ignoring its prerequisites. `knownProbability` is placement's estimate. */
function computePracticeBenefit(
  { level, strength, attemptCount, faded, stuck }: Mastery,
  knownProbability: number,
  isReviewDue: boolean,
): number {
  if (stuck) return 0.05;
  // Among secure units, the one with the lowest `strength` ranks first.
  if (level === "secure") return (1 - strength) * (isReviewDue ? 2 : 1);
  if (isReviewDue) return 1.1;
  if (faded) return 0.6;
  // A unit in progress ranks above an unattempted one, and one that is probably known already ranks last.
  return attemptCount === 0 ? 0.05 + 0.7 * (1 - knownProbability) : level === "unknown" ? 1.05 - knownProbability : 1;
}

/** Returns 1 if every prerequisite of `unit` in `knownProbabilities` is known, and a value near 0 if one is weak. */
function computeReadiness(
  learner: LearnerState,
  unit: string,
  knownProbabilities: ReadonlyMap<string, number>,
): number {
  let readiness = 1;
  for (const prerequisite of learner.course.findSkillGuide(unit)?.prerequisites ?? []) {
    const { level, stuck } = getUnitMastery(learner, prerequisite);
    const knownProbability = knownProbabilities.get(prerequisite) ?? 1;
    if (level === "weak" && !stuck && knownProbabilities.has(prerequisite)) readiness *= 0.15;
    else if (level !== "secure") readiness *= Math.min(1, 0.1 + knownProbability / ASSUMED_KNOWN_PROBABILITY);
  }
  return readiness;
}

/** Returns a penalty for each recently practiced unit: blocked practice is retained less well than interleaved. */
function computeInterleavingFactors(attempts: readonly PastAttempt[]): Map<string, number> {
  const recentUnits = attempts.slice(-RECENT_ATTEMPT_WINDOW).map(({ item }) => getPracticeUnit(item));
  return new Map(
    recentUnits.map((unit, index) => {
      const problemsAgo = recentUnits.length - 1 - index;
      return [unit, Math.min(1, 0.05 + problemsAgo / 3) / recentUnits.filter((id) => id === unit).length];
    }),
  );
}

/**
 * Sorts `units` by descending expected benefit to the student. For a new student, the best is the skill that is most in
 * doubt, in a concept not yet tried.
 */
function rankPracticeUnits(units: readonly string[], learner: LearnerState, random = learner.random): string[] {
  const { course, attempts, gaps, now } = learner;
  const dueUnits = new Set(gaps.flatMap((gap) => (isDue(gap, now) ? [getGapUnit(course, gap)] : [])));
  const knownProbabilities = estimateKnownSkills(course, units, attempts);
  const interleavingFactors = computeInterleavingFactors(attempts);
  const unaidedAttempts = attempts.slice(-3 * PLACEMENT_PROBLEM_COUNT).filter(({ aided }) => !aided);
  const isInPlacement =
    units.length > PLACEMENT_PROBLEM_COUNT &&
    attempts.length < 3 * PLACEMENT_PROBLEM_COUNT &&
    unaidedAttempts.length < PLACEMENT_PROBLEM_COUNT;
  const triedConcepts = new Set(unaidedAttempts.map(({ item }) => getUnitConcept(getPracticeUnit(item))));

  const scoreUnit = (unit: string) => {
    const knownProbability = knownProbabilities.get(unit) ?? 0;
    const mastery = getUnitMastery(learner, unit);
    if (isInPlacement) {
      // Leaning towards what is probably known keeps a new student from failing half of their first problems.
      const doubt = knownProbability ** 2 * (1 - knownProbability);
      return doubt * (mastery.attemptCount > 0 ? 0.05 : 1) * (triedConcepts.has(getUnitConcept(unit)) ? 0.4 : 1);
    }
    return (
      computePracticeBenefit(mastery, knownProbability, dueUnits.has(unit)) *
      computeReadiness(learner, unit, knownProbabilities) *
      (interleavingFactors.get(unit) ?? 1)
    );
  };
  return units
    .map((unit) => ({
      unit,
      score: scoreUnit(unit) * (findSkill(unit) ? 1 : OWN_CONCEPT_FACTOR) * (1 + 0.3 * random()),
    }))
    .sort((a, b) => b.score - a.score)
    .map(({ unit }) => unit);
}

/**
 * Lists what to recommend among `units`: open gaps, then weak units, then units in progress, then units whose
 * prerequisites the student has all answered correctly. Unlike `rankPracticeUnits`, it lists no placement probe.
 */
export function listRecommendedUnits(units: readonly string[], learner: LearnerState): string[] {
  const { course, attempts, gaps } = learner;
  const gapUnits = gaps.flatMap((gap) => (gap.closed ? [] : getGapUnit(course, gap)));
  const rankedUnits = rankPracticeUnits(units, learner, () => 0).filter(Boolean);
  const attemptedUnits = new Set(attempts.map(({ item }) => getPracticeUnit(item)));
  const startedConcepts = new Set(attemptedUnits.values().map(getUnitConcept));
  const getLevel = (unit: string) => getUnitMastery(learner, unit).level;
  const unitsToRepair = new Set([
    ...gapUnits.filter((unit) => rankedUnits.includes(unit)),
    ...rankedUnits.filter((unit) => getLevel(unit) === "weak"),
  ]);
  const passedUnits = new Set(
    attempts.flatMap(({ item, correct, aided }) => (correct && !aided ? getPracticeUnit(item) : [])),
  ).difference(unitsToRepair);
  const isUnlocked = (unit: string) =>
    (course.findSkillGuide(unit)?.prerequisites ?? []).every((id) => passedUnits.has(id) || !units.includes(id));
  const unfinishedUnits = rankedUnits.filter((unit) => getLevel(unit) !== "secure");
  // A new concept waits until no unit needs repair.
  const nextUnits = unfinishedUnits.filter(
    (unit) => isUnlocked(unit) && (unitsToRepair.size === 0 || startedConcepts.has(getUnitConcept(unit))),
  );
  const recommendedUnits = new Set([
    ...unitsToRepair,
    ...unfinishedUnits.filter((unit) => attemptedUnits.has(unit)),
    ...nextUnits,
  ]);
  return recommendedUnits.size > 0 ? [...recommendedUnits] : rankedUnits.filter(isUnlocked);
}

/**
 * Selects the source whose `pWrong` is nearest the student's target, penalizing recent items. If `preferEasier`,
 * selects the lowest difficulty.
 */
export function selectByDifficulty<T extends { item: Item }>(
  sources: readonly T[],
  { attempts, mastery, predictWrongProbability, random }: LearnerState,
  preferEasier = false,
): T | undefined {
  const recentItemIds = attempts.slice(-RECENT_ATTEMPT_WINDOW).map((attempt) => attempt.item.id);
  if (preferEasier)
    return findMaxBy(sources, ({ item }) => -(item.difficulty ?? 1) - (item.id === recentItemIds.at(-1) ? 0.05 : 0));
  return findMaxBy(sources, ({ item }) => {
    const { correctStreak } = mastery.get(item.concepts[0] ?? "") ?? INITIAL_MASTERY;
    const targetPWrong = INITIAL_TARGET_P_WRONG + TARGET_P_WRONG_STEP * Math.min(correctStreak, MAX_TARGET_STEPS);
    // Log odds keep hard and easy items far apart even when `pWrong` is high for both.
    const distance = Math.abs(computeLogit(predictWrongProbability(item)) - computeLogit(targetPWrong));
    const recency = (recentItemIds.lastIndexOf(item.id) + 1) / Math.max(recentItemIds.length, 1);
    return -distance - 0.9 * recency + 0.45 * random();
  });
}

interface UnitGroups<T> {
  units: readonly string[];
  sourcesByUnit: Map<string, T[]>;
}

const unitGroupCache = new WeakMap<object, UnitGroups<unknown>>();

/** Groups `sources` by `getPracticeUnit`. The result is cached for each array, which must not change. */
export const groupByPracticeUnit = <T extends { item: Item }>(sources: readonly T[]): UnitGroups<T> =>
  unitGroupCache.getOrInsertComputed(sources, () => {
    const sourcesByUnit = Map.groupBy(sources, ({ item }) => getPracticeUnit(item));
    return { units: [...sourcesByUnit.keys()], sourcesByUnit };
  }) as UnitGroups<T>;

/** Selects the top-ranked unit that has an eligible source, then one of those sources by difficulty. */
export function selectNextSource<T extends { item: Item }>(
  sources: readonly T[],
  learner: LearnerState,
  preferEasier = false,
  isEligible: (source: T) => boolean = () => true,
): T | undefined {
  const { units, sourcesByUnit } = groupByPracticeUnit(sources);
  for (const unit of rankPracticeUnits(units, learner)) {
    const eligibleSources = sourcesByUnit.get(unit)?.filter(isEligible) ?? [];
    if (eligibleSources.length > 0) return selectByDifficulty(eligibleSources, learner, preferEasier);
  }
  return undefined;
}

/**
 * Returns the concept for a warm-up: recursively, the weakest `weak` prerequisite with lower strength than `concept`,
 * or else `concept`.
 */
export function findRootGapConcept(course: Course, concept: ConceptId, mastery: Map<ConceptId, Mastery>): ConceptId {
  const getStrength = (id: ConceptId) => (mastery.get(id) ?? INITIAL_MASTERY).strength;
  const weakerPrerequisites = course
    .getPrerequisites(concept)
    .filter((id) => mastery.get(id)?.level === "weak" && getStrength(id) < getStrength(concept));
  const weakest = findMaxBy(weakerPrerequisites, (id) => -getStrength(id));
  return weakest ? findRootGapConcept(course, weakest, mastery) : concept;
}
