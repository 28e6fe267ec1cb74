import type { RequestContext } from "../../app/request-context.ts";
import { loadLearnerState } from "../../app/request-context.ts";
import { isGap, isSlip } from "../../course/error-types.ts";
import type { ConceptId } from "../../course/ids.ts";
import { findSkill } from "../../course/skills.ts";
import type { MasteryLevel } from "../../tracing/mastery.ts";
import { getUnitMastery, groupByPracticeUnit, listRecommendedUnits } from "../../tracing/next-problem.ts";
import type { Gap } from "../../tracing/review.ts";
import { isDue } from "../../tracing/review.ts";
import type { DailyProgress } from "./daily-goal.ts";
import { computeDailyProgress } from "./daily-goal.ts";
import { filterByCurriculum, listSyllabusSources } from "./source-lists.ts";

/** One concept of the student's curriculum. */
export interface ConceptProgress {
  concept: ConceptId;
  /** The level of each of its skills, or its own level if it has none. */
  levels: MasteryLevel[];
}

export interface Progress {
  /** Number of unaided attempts. `correctCount` is the number of those that were correct. */
  unaidedCount: number;
  correctCount: number;
  /** Number of attempts made with a hint, in a warm-up or in a thread. */
  aidedCount: number;
  slipCount: number;
  gapCount: number;
  daily: DailyProgress;
  concepts: ConceptProgress[];
  secureConcepts: ConceptId[];
  weakConcepts: ConceptId[];
  weakSkills: string[];
  openGaps: Gap[];
  closedGaps: Gap[];
  dueReviewCount: number;
  /** Up to three skills, or class's own concepts, to practise next. */
  recommendedUnits: string[];
}

export async function computeProgress(request: RequestContext): Promise<Progress> {
  const learner = await loadLearnerState(request);
  const { course, attempts, gaps, mastery, now } = learner;
  const sources = filterByCurriculum(course, await listSyllabusSources(request), request.curriculum);
  const { units } = groupByPracticeUnit(sources);
  const unitsByConcept = Map.groupBy(units.filter(Boolean), (unit) => findSkill(unit)?.concept ?? unit);
  const openGaps = gaps.filter((gap) => !gap.closed);
  const openGapSkills = new Set(openGaps.map(({ misconception }) => course.findMisconception(misconception)?.skill));
  const getConceptOrder = (concept: ConceptId) => course.findConcept(concept)?.number ?? 0;
  const concepts = [...unitsByConcept]
    .sort(([a], [b]) => getConceptOrder(a) - getConceptOrder(b))
    .map(([concept, conceptUnits]) => ({
      concept,
      levels: conceptUnits.map((unit) => (openGapSkills.has(unit) ? "weak" : getUnitMastery(learner, unit).level)),
    }));
  const unaidedAttempts = attempts.filter((attempt) => !attempt.aided);
  const listConceptsAtLevel = (level: MasteryLevel) =>
    [...mastery.keys()].filter((concept) => mastery.get(concept)?.level === level);
  return {
    unaidedCount: unaidedAttempts.length,
    correctCount: unaidedAttempts.filter((attempt) => attempt.correct).length,
    aidedCount: attempts.length - unaidedAttempts.length,
    secureConcepts: listConceptsAtLevel("secure"),
    weakConcepts: listConceptsAtLevel("weak"),
    weakSkills: [...learner.skillMastery].flatMap(([skill, { level }]) => (level === "weak" ? skill : [])),
    slipCount: attempts.filter((attempt) => isSlip(attempt.errorType)).length,
    gapCount: attempts.filter((attempt) => isGap(attempt.errorType)).length,
    daily: computeDailyProgress(request, attempts),
    concepts,
    openGaps,
    closedGaps: gaps.filter((gap) => gap.closed),
    dueReviewCount: gaps.filter((gap) => isDue(gap, now)).length,
    recommendedUnits: listRecommendedUnits(units, learner).slice(0, 3),
  };
}
