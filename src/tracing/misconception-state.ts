// A student's misconceptions, as a fold over their attempts.

import type { Course } from "../course/course.ts";
import { isGap } from "../course/error-types.ts";
import type { ConceptId, MisconceptionId } from "../course/ids.ts";
import type { Candidate } from "../course/problem.ts";
import { findSkill } from "../course/skills.ts";
import { DAY_MS } from "../shared/time.ts";
import type { Outcome, PastAttempt } from "./attempt-log.ts";
import type { Item } from "./evidence.ts";

/** The evidence from which a misconception is a gap. One clear error gives 1. */
const GAP_WEIGHT = 0.5;
/** The evidence from an error that was recorded as a slip: two close together make a gap. */
const SLIP_WEIGHT = 0.35;
const SLIP_HALF_LIFE_MS = 21 * DAY_MS;
/** The share of the evidence that remains after the student avoids the trap unaided. */
const AVOIDED_FACTOR = 0.35;
/** Over this period, the chance of falling into an untested trap loses a quarter of its size. */
const RISK_HALF_LIFE_MS = 60 * DAY_MS;
export const SUCCESSES_TO_CLOSE = 2;

export interface MisconceptionState {
  id: MisconceptionId;
  /** The concept that it rolls up to. */
  concept: ConceptId;
  /** The attempts that showed it, oldest first. */
  attempts: PastAttempt[];
  /** The accumulated evidence, up to the last of `attempts`. */
  weight: number;
  /** The number of unaided successes on problems that hold the trap, since the last of `attempts`. */
  avoidedCount: number;
}

export const isMisconceptionGap = ({ weight }: MisconceptionState): boolean => weight >= GAP_WEIGHT;

export const isMisconceptionOpen = (state: MisconceptionState): boolean =>
  isMisconceptionGap(state) && state.avoidedCount < SUCCESSES_TO_CLOSE;

/** Whether the student has fallen into the trap and not since avoided it. */
export const isMisconceptionActive = (state: MisconceptionState): boolean =>
  isMisconceptionGap(state) && state.avoidedCount === 0;

/** Whether the student's next error of this kind would be a repeat: it is an open gap, or a slip not long before `now`. */
export const isMisconceptionRecent = (state: MisconceptionState, now: number): boolean =>
  isMisconceptionGap(state)
    ? isMisconceptionOpen(state)
    : state.avoidedCount === 0 && now - (state.attempts.at(-1)?.at ?? now) < SLIP_HALF_LIFE_MS;

const computeDecay = (from: number | null | undefined, to: number | null | undefined, halfLifeMs: number): number =>
  from && to ? 0.5 ** (Math.max(0, to - from) / halfLifeMs) : 1;

/** Estimates the probability of falling into the trap at time `now`, on a problem that holds it. */
export function estimateTrapRisk({ weight, avoidedCount, attempts }: MisconceptionState, now: number | null): number {
  const recency = 0.5 + 0.5 * computeDecay(attempts.at(-1)?.at, now, RISK_HALF_LIFE_MS);
  return 0.85 * (1 - Math.exp(-0.8 * weight)) * AVOIDED_FACTOR ** avoidedCount * recency;
}

/**
 * Returns each misconception's share of an attempt with several candidates. A candidate gains from the student's other
 * attempts, later ones included, so a warm-up that tells two apart settles the earlier doubt.
 */
function computeShares(
  candidates: readonly Candidate[],
  totals: ReadonlyMap<MisconceptionId, number>,
): [MisconceptionId, number][] {
  const scores = candidates.map(
    ({ misconceptions, probability }) =>
      probability *
      Math.max(...misconceptions.map((id) => 0.25 + Math.max(0, (totals.get(id) ?? 0) - probability))) ** 2,
  );
  const [total, best] = [scores.reduce((sum, score) => sum + score, 0), scores.indexOf(Math.max(...scores))];
  const shares = new Map<MisconceptionId, number>();
  for (const [index, { misconceptions }] of candidates.entries()) {
    // The error happened, so its likeliest cause is a gap even if several are plausible.
    const share = Math.max((scores[index] as number) / total, index === best ? GAP_WEIGHT : 0);
    for (const id of misconceptions) shares.set(id, Math.min(1, share + (shares.get(id) ?? 0)));
  }
  return [...shares].filter(([, share]) => share >= 0.2);
}

/** `attempts` must be oldest first. Those with neither `candidates` nor `heldTraps` may be omitted. */
export function computeMisconceptionStates(
  course: Course,
  attempts: readonly PastAttempt[],
): Map<MisconceptionId, MisconceptionState> {
  const totals = new Map<MisconceptionId, number>();
  for (const { candidates } of attempts)
    for (const { misconceptions, probability } of candidates)
      for (const id of misconceptions) totals.set(id, (totals.get(id) ?? 0) + probability);

  const states = new Map<MisconceptionId, MisconceptionState>();
  if (totals.size === 0) return states;
  for (const attempt of attempts) {
    if (attempt.correct && !attempt.aided) {
      for (const id of attempt.heldTraps) {
        const state = states.get(id);
        if (state) state.avoidedCount++;
      }
    }
    if (attempt.candidates.length === 0) continue;
    for (const [id, share] of computeShares(attempt.candidates, totals)) {
      const entry = course.findMisconception(id);
      const isOnlyCandidate = attempt.candidates.length === 1 && attempt.candidates[0]?.misconceptions.length === 1;
      const isSlipError = isOnlyCandidate ? !isGap(attempt.errorType) : entry?.isOftenSlip === true;
      const concept =
        (isOnlyCandidate && attempt.missing[0]) || (findSkill(entry?.skill)?.concept ?? attempt.item.concepts[0] ?? "");
      const state = states.getOrInsert(id, { id, concept, attempts: [], weight: 0, avoidedCount: 0 });
      const decay = isMisconceptionGap(state)
        ? 1
        : computeDecay(state.attempts.at(-1)?.at, attempt.at, SLIP_HALF_LIFE_MS);
      state.weight =
        state.weight * decay * AVOIDED_FACTOR ** state.avoidedCount + share * (isSlipError ? SLIP_WEIGHT : 1);
      state.avoidedCount = 0;
      state.attempts.push(attempt);
    }
  }
  return states;
}

/** Returns the skills that a wrong attempt shows to be at fault: those of its misconception, or its central skill. */
export function getFaultySkills(course: Course, item: Item, { candidates }: Outcome): readonly string[] {
  const skills = (candidates[0]?.misconceptions ?? []).flatMap((id) => course.findMisconception(id)?.skill ?? []);
  return skills.length > 0 ? skills : (item.skills ?? []).slice(0, 1);
}
