// Turns the explanations of an error into a diagnosis.

import type { Course } from "../../course/course.ts";
import type { MisconceptionId } from "../../course/ids.ts";
import type { Candidate, Problem } from "../../course/problem.ts";
import { findSkill } from "../../course/skills.ts";
import type { Explanation } from "../../solver/misconceptions/types.ts";
import type { Mark } from "../mark.ts";
import { revealsAnswer } from "../reveals.ts";
import type { Diagnosis } from "./causes.ts";

const MAX_CANDIDATES = 4;
/** Below this probability of the first candidate, the feedback says that the cause is uncertain. */
const CONFIDENT_PROBABILITY = 0.7;
/** How many times likelier a misconception is if the student has shown it before. */
const HISTORY_FACTOR = 4;

function normalizeCandidates(candidates: readonly Candidate[]): Candidate[] {
  const likeliest = candidates.toSorted((a, b) => b.probability - a.probability).slice(0, MAX_CANDIDATES);
  const total = likeliest.reduce((sum, { probability }) => sum + probability, 0);
  return likeliest.map(({ misconceptions, probability }) => ({
    misconceptions,
    probability: Math.max(0.01, Number((probability / total).toFixed(2))),
  }));
}

export const convertToCandidates = (explanations: readonly Explanation[]): Candidate[] =>
  normalizeCandidates(
    explanations.map(({ misconceptions, likelihoodRatio }) => ({ misconceptions, probability: likelihoodRatio })),
  );

/**
 * Names the first of `candidates`. An error that is often a slip is a gap only if it is in `shownBefore`. Returns
 * undefined if there is no candidate.
 */
export function diagnoseFromCandidates(
  course: Course,
  { question, key, choices }: Pick<Problem, "question" | "key" | "choices">,
  candidates: Candidate[],
  shownBefore: ReadonlySet<MisconceptionId> = new Set(),
): Diagnosis | undefined {
  const [likeliest] = candidates;
  const entries = (likeliest?.misconceptions ?? []).flatMap((id) => course.findMisconception(id) ?? []);
  const gaps = entries.filter(({ id, isOftenSlip }) => !isOftenSlip || shownBefore.has(id));
  const primary = gaps[0] ?? entries[0];
  if (!likeliest || !primary) return undefined;
  const sentences = [
    likeliest.probability < CONFIDENT_PROBABILITY && "More than one mistake gives this, so here is the likeliest.",
    primary.why,
    primary.remedy,
    ...entries.filter((entry) => entry !== primary).map(({ remedy }) => `There may be a second mistake. ${remedy}`),
  ].filter((text) => typeof text === "string" && !(key && revealsAnswer(text, { question, key, choices })));
  return {
    errorType: gaps.length > 0 ? "wrong-concept" : "careless",
    missing: [...new Set(gaps.flatMap(({ skill }) => findSkill(skill)?.concept ?? []))],
    misconception: primary.id,
    candidates,
    feedback: sentences.join(" ") || "Look again at your method.",
  };
}

/** Returns `mark` with its candidates weighed by the misconceptions that the student has `shownBefore`. */
export function weighByHistory(
  course: Course,
  problem: Pick<Problem, "question" | "key" | "choices">,
  mark: Mark,
  shownBefore: ReadonlySet<MisconceptionId>,
): Mark {
  const isKnown = (id: MisconceptionId) => shownBefore.has(id);
  // An answer in the wrong form keeps the request for the right one as its feedback.
  if (mark.errorType === "incomplete" || !mark.candidates?.some(({ misconceptions }) => misconceptions.some(isKnown)))
    return mark;
  const candidates = mark.candidates.map(({ misconceptions, probability }) => ({
    misconceptions,
    probability: probability * HISTORY_FACTOR ** misconceptions.filter(isKnown).length,
  }));
  const diagnosis = diagnoseFromCandidates(course, problem, normalizeCandidates(candidates), shownBefore);
  return mark.verdict === "wrong" ? { ...mark, ...diagnosis } : mark;
}
