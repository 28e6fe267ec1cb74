import type { Course } from "../course/course.ts";
import { isGap, isSlip } from "../course/error-types.ts";
import type { ConceptId } from "../course/ids.ts";
import { DAY_MS } from "../shared/time.ts";
import type { PastAttempt } from "./attempt-log.ts";
import { isAidedSuccess } from "./attempt-log.ts";
import { computeMisconceptionStates, getFaultySkills, isMisconceptionOpen } from "./misconception-state.ts";
import { computeGaps, type Gap } from "./review.ts";

/** `unknown` means that there is not enough evidence, which is not the same as `weak`. */
export type MasteryLevel = "unknown" | "weak" | "growing" | "secure";

export interface Mastery {
  level: MasteryLevel;
  /** Probability that the student had mastered the concept at their last attempt on it. */
  strength: number;
  /** Number of attempts that gave evidence about the concept. */
  attemptCount: number;
  /** Number of correct answers since the last gap or unclear wrong answer. */
  correctStreak: number;
  /** True if `strength` is at least `SECURE_THRESHOLD` but has decayed below it since the last attempt. */
  faded: boolean;
  /**
   * True if the level is `weak` and at least `STUCK_MIN_WRONG_COUNT` of the last `STUCK_WINDOW` attempts were wrong.
   * The student needs a teacher rather than more practice.
   */
  stuck: boolean;
}

const INITIAL_STRENGTH = 0.35;
export const INITIAL_MASTERY: Mastery = {
  level: "unknown",
  strength: INITIAL_STRENGTH,
  attemptCount: 0,
  correctStreak: 0,
  faded: false,
  stuck: false,
};

export const WEAK_THRESHOLD = 0.45;
const SECURE_THRESHOLD = 0.8;
/** Probability that one attempt, with its feedback, results in mastery. */
const LEARN_PROBABILITY = 0.15;
/** Below 1, so that later gaps can always lower `strength`. */
const MAX_STRENGTH = 0.999;
const INITIAL_HALF_LIFE_MS = 120 * DAY_MS;
const MAX_HALF_LIFE_MS = 1000 * DAY_MS;
/** Time after the last attempt before `strength` starts to decay. */
const DECAY_DELAY_MS = 14 * DAY_MS;
const STUCK_WINDOW = 10;
const STUCK_MIN_WRONG_COUNT = 7;

interface MasteryState {
  strength: number;
  correctStreak: number;
  lastAttemptAt: number | null;
  halfLifeMs: number;
  outcomes: boolean[];
}

/** Returns the weight, from 0 to 1, of a wrong attempt as evidence against mastery of what is at fault. */
function getErrorWeight({ errorType }: PastAttempt): number {
  if (isSlip(errorType)) return 0.3;
  return isGap(errorType) ? 1 : 0.7;
}

function applyAttempt(state: MasteryState, attempt: PastAttempt): void {
  const weight = attempt.correct ? 1 : getErrorWeight(attempt);

  // The guess probability falls with `difficulty`, and the slip probability rises with it.
  const difficulty = attempt.item.difficulty ?? 0.3;
  const pCorrectIfMastered = 0.98 - 0.6 * difficulty;
  const pCorrectIfUnmastered = Math.max(0.1, 0.85 - difficulty);
  const likelihoodRatio = attempt.correct
    ? pCorrectIfMastered / pCorrectIfUnmastered
    : ((1 - pCorrectIfMastered) / (1 - pCorrectIfUnmastered)) ** weight;
  const odds = (state.strength / (1 - state.strength)) * likelihoodRatio;
  state.strength = Math.min(MAX_STRENGTH, 1 - (1 - LEARN_PROBABILITY) / (1 + odds));

  state.outcomes.push(attempt.correct);
  if (attempt.correct) state.correctStreak++;
  else if (!isSlip(attempt.errorType)) state.correctStreak = 0;
  const isSpaced = attempt.at !== null && state.lastAttemptAt !== null && attempt.at - state.lastAttemptAt >= DAY_MS;
  if (attempt.correct && isSpaced) state.halfLifeMs = Math.min(state.halfLifeMs * 2, MAX_HALF_LIFE_MS);
  state.lastAttemptAt = attempt.at ?? state.lastAttemptAt;
}

function classifyMastery(
  { strength, correctStreak, lastAttemptAt, halfLifeMs, outcomes }: MasteryState,
  now: number,
): Mastery {
  const retention = 0.5 ** (Math.max(0, now - (lastAttemptAt ?? now) - DECAY_DELAY_MS) / halfLifeMs);
  const faded =
    strength >= SECURE_THRESHOLD && WEAK_THRESHOLD + (strength - WEAK_THRESHOLD) * retention < SECURE_THRESHOLD;
  const attemptCount = outcomes.length;

  let level: MasteryLevel = "growing";
  if (attemptCount < 2) level = "unknown";
  else if (strength < WEAK_THRESHOLD) level = "weak";
  else if (strength >= SECURE_THRESHOLD && !faded) level = "secure";

  const recentWrongCount = outcomes.slice(-STUCK_WINDOW).filter((correct) => !correct).length;
  const stuck = level === "weak" && attemptCount >= STUCK_WINDOW && recentWrongCount >= STUCK_MIN_WRONG_COUNT;
  return { level, strength, attemptCount, correctStreak, faded, stuck };
}

/**
 * Bayesian knowledge tracing, with the guess and slip probabilities set by each item's difficulty. A wrong answer has
 * full weight only if it shows a gap. Aided correct answers are ignored. Without practice, mastery decays with a
 * half-life that doubles at each correct answer made at least a day after the previous attempt. Nothing in `openGapIds`
 * is secure.
 */
function traceMastery(
  attempts: readonly PastAttempt[],
  now: number,
  listAffectedIds: (attempt: PastAttempt) => readonly string[],
  openGapIds: ReadonlySet<string | undefined>,
): Map<string, Mastery> {
  const states = new Map<string, MasteryState>();
  const createState = (): MasteryState => ({
    strength: INITIAL_STRENGTH,
    correctStreak: 0,
    lastAttemptAt: null,
    halfLifeMs: INITIAL_HALF_LIFE_MS,
    outcomes: [],
  });
  for (const attempt of attempts) {
    if (isAidedSuccess(attempt)) continue;
    for (const id of listAffectedIds(attempt)) applyAttempt(states.getOrInsertComputed(id, createState), attempt);
  }
  return new Map(
    states.entries().map(([id, state]) => {
      const mastery = classifyMastery(state, now);
      return [id, mastery.level === "secure" && openGapIds.has(id) ? { ...mastery, level: "growing" } : mastery];
    }),
  );
}

/** Returns a student's mastery of each attempted concept. `attempts` must be oldest first. */
export function computeMastery(
  course: Course,
  attempts: readonly PastAttempt[],
  now: number,
  gaps: readonly Gap[] = computeGaps(course, attempts),
): Map<ConceptId, Mastery> {
  const openGaps = gaps.filter(({ closed }) => !closed);
  const listAffectedConcepts = ({ item, errorType, missing }: PastAttempt) =>
    isGap(errorType) && missing.length > 0 ? missing : item.concepts;
  return traceMastery(attempts, now, listAffectedConcepts, new Set(openGaps.map(({ concept }) => concept)));
}

/** Returns a student's mastery of each attempted skill. `attempts` must be oldest first. */
export function computeSkillMastery(
  course: Course,
  attempts: readonly PastAttempt[],
  now: number,
): Map<string, Mastery> {
  const openStates = computeMisconceptionStates(course, attempts).values().filter(isMisconceptionOpen);
  const listAffectedSkills = (attempt: PastAttempt) =>
    attempt.correct ? (attempt.item.skills ?? []) : getFaultySkills(course, attempt.item, attempt);
  return traceMastery(
    attempts,
    now,
    listAffectedSkills,
    new Set(openStates.map(({ id }) => course.findMisconception(id)?.skill)),
  );
}

/** Returns the number of consecutive wrong answers at the end of `attempts`. */
export function countTrailingWrongAnswers(attempts: readonly PastAttempt[]): number {
  return attempts.length - 1 - attempts.findLastIndex((attempt) => attempt.correct);
}
