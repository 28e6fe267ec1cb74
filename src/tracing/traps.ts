// The traps and the missing skills that one problem has for one student.

import { isSlip } from "../course/error-types.ts";
import type { MisconceptionId } from "../course/ids.ts";
import { findSkill } from "../course/skills.ts";
import { isUnclear } from "./attempt-log.ts";
import type { ErrorCause } from "./evidence.ts";
import type { MisconceptionState } from "./misconception-state.ts";
import { computeMisconceptionStates, estimateTrapRisk, getFaultySkills } from "./misconception-state.ts";
import type { PredictionContext } from "./prediction-context.ts";

/** Bounds the cost of a forecast. */
const MAX_TRACKED_ATTEMPTS = 300;
const MIN_SKILL_GAP_COUNT = 2;
/** An error of unknown cause counts for less than a gap, so that three make a missing skill. */
const UNCLEAR_ERROR_WEIGHT = 0.7;

export interface TrapRisk {
  state: MisconceptionState;
  probability: number;
}

/** Lists the misconceptions that the student has ever shown and that are traps in the item. */
export function listHeldTraps({ course, student, item }: PredictionContext): MisconceptionId[] {
  const heldTraps: MisconceptionId[] = [];
  for (const [id, fallbackConcept] of student.trackedMisconceptions) {
    const skill = fallbackConcept === null ? undefined : course.findMisconception(id)?.skill;
    const isInFallback =
      fallbackConcept !== null &&
      (skill && item.skills?.length ? item.skills.includes(skill) : item.concepts.includes(fallbackConcept));
    if (isInFallback || item.traps?.includes(id)) heldTraps.push(id);
  }
  return heldTraps;
}

/** Starts to track the candidates of `cause`, the diagnosis of an attempt on the item. */
export function trackCandidates(
  { course, student, item }: PredictionContext,
  { candidates = [], missing }: ErrorCause,
): void {
  for (const id of candidates.flatMap(({ misconceptions }) => misconceptions)) {
    const concept = findSkill(course.findMisconception(id)?.skill)?.concept ?? missing[0] ?? item.concepts[0] ?? "";
    if (item.traps?.includes(id)) student.trackedMisconceptions.set(id, null);
    else student.trackedMisconceptions.getOrInsert(id, concept);
  }
}

export const loadMisconceptionStates = ({
  course,
  student,
  log,
}: PredictionContext): Map<MisconceptionId, MisconceptionState> =>
  computeMisconceptionStates(
    course,
    student.trapPositions.slice(-MAX_TRACKED_ATTEMPTS).map((position) => log.getAttempt(position)),
  );

/** Lists the student's risk of falling into each trap of the item, highest first. */
export function listTrapRisks(context: PredictionContext): TrapRisk[] {
  const heldTraps = listHeldTraps(context);
  if (heldTraps.length === 0) return [];
  const states = loadMisconceptionStates(context);
  const { at } = context.log.getAttempt(context.log.length - 1);
  return heldTraps
    .flatMap((id) => states.get(id) ?? [])
    .map((state) => ({ state, probability: estimateTrapRisk(state, at) }))
    .sort((a, b) => b.probability - a.probability);
}

/** Returns the positions of the errors in `skill` since its last unaided success, if they show that it is missing. */
export function listSkillGapPositions({ course, log }: PredictionContext, skill: string): number[] {
  const positions: number[] = [];
  let gapCount = 0;
  for (let position = log.length - 1; position >= Math.max(0, log.length - MAX_TRACKED_ATTEMPTS); position--) {
    const [item, outcome] = [log.getItem(position), log.getOutcome(position)];
    if (outcome.correct && !outcome.aided && item.skills?.includes(skill)) break;
    if (outcome.correct || isSlip(outcome.errorType) || !getFaultySkills(course, item, outcome).includes(skill))
      continue;
    positions.push(position);
    gapCount += isUnclear(outcome) ? UNCLEAR_ERROR_WEIGHT : 1;
  }
  return gapCount >= MIN_SKILL_GAP_COUNT ? positions : [];
}

export const listMissingSkills = (context: PredictionContext): string[] =>
  (context.item.skills ?? []).filter((skill) => listSkillGapPositions(context, skill).length > 0);
