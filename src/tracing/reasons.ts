import type { Course } from "../course/course.ts";
import type { ConceptId } from "../course/ids.ts";
import { formatCount } from "../shared/text.ts";
import type { Prediction } from "./blend.ts";
import { CLASS_COLUMN, getConceptRow, getItemRow, STUDENT_COLUMN } from "./class-state.ts";
import { readCell } from "./growable-array.ts";
import { estimateClassDifficulty, listStreakPositions, MIN_STREAK_LENGTH } from "./heads-up.ts";
import type { MisconceptionState } from "./misconception-state.ts";
import type { PredictionContext } from "./prediction-context.ts";

/** Minimum value of each signal for it to be reported as a reason. */
const REASON_THRESHOLDS = { difficulty: 0.35, classAttemptCount: 5, weakness: 0.2, neighborResidual: 0.1 };
const NEAREST_ATTEMPT_COUNT = 5;

function listConceptReasons(context: PredictionContext, concept: ConceptId): string[] {
  const { course, state, student } = context;
  const name = course.getName(concept);
  const readConceptCell = (id: ConceptId, column: number) =>
    readCell(state.buffer, getConceptRow(student.conceptRows, id) + column);
  const reasons: string[] = [];

  const streakLength = listStreakPositions(context, concept).length;
  if (streakLength >= MIN_STREAK_LENGTH)
    reasons.push(`${streakLength} wrong answers running on ${name}, not counting slips.`);
  const gapCount = readConceptCell(concept, STUDENT_COLUMN.gapCount);
  if (gapCount > 0)
    reasons.push(`${gapCount} earlier ${gapCount === 1 ? "attempt" : "attempts"} showed a gap in ${name}.`);
  for (const prerequisite of course.getPrerequisites(concept)) {
    if (readConceptCell(prerequisite, STUDENT_COLUMN.wrongEffect) < REASON_THRESHOLDS.weakness) continue;
    reasons.push(`${name} builds on ${course.getName(prerequisite)}, which is shaky.`);
  }
  return reasons;
}

function listProblemReasons(context: PredictionContext): string[] {
  const { state, student, log, item, similarAttempts } = context;
  const reasons: string[] = [];

  const nearestAttempts = similarAttempts.slice(0, NEAREST_ATTEMPT_COUNT);
  const wrongCount = nearestAttempts.filter(({ position }) => !log.getOutcome(position).correct).length;
  if (wrongCount >= 2)
    reasons.push(`${wrongCount} of the student's ${nearestAttempts.length} most similar attempts were wrong.`);

  if (estimateClassDifficulty(context) >= REASON_THRESHOLDS.difficulty) {
    const row = getItemRow(state, item.id);
    const attemptCount = readCell(state.buffer, row + CLASS_COLUMN.attemptCount);
    reasons.push(
      attemptCount >= REASON_THRESHOLDS.classAttemptCount
        ? `${readCell(state.buffer, row + CLASS_COLUMN.wrongCount)} of the class's ${attemptCount} answers to this problem were wrong.`
        : "This problem is harder than most.",
    );
  }
  if (context.neighborFeatures.wrongResidual >= REASON_THRESHOLDS.neighborResidual)
    reasons.push("Problems like this trip the class up.");
  if (readCell(state.buffer, student.row + STUDENT_COLUMN.wrongEffect) >= REASON_THRESHOLDS.weakness) {
    reasons.push("The student gets more wrong than most, on all concepts.");
  }
  return reasons;
}

/**
 * Returns the evidence for a heads-up on `missing`, as sentences. Every number in them is a count from the class's log.
 */
export function listForecastReasons(
  context: PredictionContext,
  missing: readonly ConceptId[],
  prediction?: Prediction,
): string[] {
  if (missing.length === 0) return [];
  const reasons = [
    ...missing.flatMap((concept) => listConceptReasons(context, concept)),
    ...listProblemReasons(context),
  ];
  if (prediction?.missing.some((concept) => missing.includes(concept))) {
    reasons.push(`The language model expects it: ${prediction.reasoning}`);
  }
  return reasons.length > 0 ? reasons : ["Several small signs add up, though none stands out."];
}

export const describeTrap = (course: Course, { id, attempts }: MisconceptionState): string =>
  `This problem holds a trap that ${formatCount(attempts.length, "earlier attempt")} fell into: ${course.getMisconceptionName(id)}.`;
