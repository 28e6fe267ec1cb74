// Chooses the one heads-up to show before a problem, if any.

import { findSkill } from "../course/skills.ts";
import type { Forecast } from "./forecast.ts";
import type { HeadsUp } from "./heads-up.ts";
import { createHeadsUp, ROUND_EXPIRY_MS, ROUND_LENGTH } from "./heads-up.ts";
import type { MisconceptionState } from "./misconception-state.ts";
import type { PredictionContext } from "./prediction-context.ts";
import { listSkillGapPositions, loadMisconceptionStates } from "./traps.ts";

/** The fewest problems from one heads-up to the next, and from one to the next but one. */
const MIN_SPACINGS = [2, 5];
/** After this many heads-ups on one misconception or skill, the next waits for a whole round. */
const MAX_PROMPT_REPEATS = 2;

/** Whether a heads-up now would be nagging. `subject` is the id of its misconception, skill or concept. */
function isTooSoon({ student }: PredictionContext, subject: string, now: number): boolean {
  const { recentHeadsUps, problemCount } = student;
  const isWithin = (headsUp: (typeof recentHeadsUps)[number] | undefined, spacing: number) =>
    headsUp !== undefined &&
    problemCount - headsUp.problemCount < spacing &&
    now - (headsUp.at ?? now) < ROUND_EXPIRY_MS;
  const repeats = recentHeadsUps.filter((headsUp) => headsUp.subject === subject);

  return (
    MIN_SPACINGS.some((spacing, index) => isWithin(recentHeadsUps.at(-1 - index), spacing)) ||
    (repeats.length >= MAX_PROMPT_REPEATS && isWithin(repeats.at(-1), ROUND_LENGTH))
  );
}

/** Yields the heads-ups that the forecast justifies: traps, then missing skills, then concepts. */
function* generateHeadsUps(
  context: PredictionContext,
  forecast: Forecast,
  findMostSimilar: (positions: number[]) => number | undefined,
): Generator<HeadsUp> {
  const { course, student, log, item } = context;
  const selectCitation = (positions: number[]) => {
    const unquoted = positions.filter((position) => !student.quotedAttemptIds.has(log.getAttemptId(position)));
    return log.getAttemptId(findMostSimilar(unquoted.length > 0 ? unquoted : positions) as number);
  };
  const states = loadMisconceptionStates(context);
  for (const misconception of forecast.traps) {
    const { concept, attempts } = states.get(misconception) as MisconceptionState;
    const positions = attempts.flatMap(({ attempt }) => log.findPosition(attempt) ?? []);
    yield {
      concept,
      cite: selectCitation(positions),
      reason: "trap",
      misconception,
      skill: course.findMisconception(misconception)?.skill,
    };
  }
  // A heads-up on the skill or the concept would repeat the one on the trap.
  if (forecast.traps.length > 0) return;
  for (const skill of forecast.missingSkills)
    yield {
      concept: findSkill(skill)?.concept ?? "",
      cite: selectCitation(listSkillGapPositions(context, skill)),
      reason: "skill",
      skill,
    };
  if (forecast.missingSkills.length > 0) return;
  for (const concept of forecast.missing) {
    const headsUp = createHeadsUp(context, concept, findMostSimilar);
    const skill = item.skills?.find((id) => findSkill(id)?.concept === concept);
    // With no work of the student's own to quote, a heads-up is of use only if it names a step.
    if (headsUp && (headsUp.reason !== "commonly-hard" || skill)) yield { ...headsUp, skill };
  }
}

export const getHeadsUpSubject = ({ misconception, concept }: Pick<HeadsUp, "misconception" | "concept">): string =>
  misconception ?? concept;

/** `findMostSimilar` selects one of the given log positions. */
export function selectHeadsUp(
  context: PredictionContext,
  forecast: Forecast,
  findMostSimilar: (positions: number[]) => number | undefined,
  now: number,
): HeadsUp | null {
  return (
    generateHeadsUps(context, forecast, findMostSimilar).find(
      (headsUp) => !isTooSoon(context, getHeadsUpSubject(headsUp), now),
    ) ?? null
  );
}
