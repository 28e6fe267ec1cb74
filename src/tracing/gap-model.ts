import { isGap, isSlip } from "../course/error-types.ts";
import type { ConceptId } from "../course/ids.ts";
import { getGapConcepts, isUnclear, type Outcome } from "./attempt-log.ts";
import { CLASS_COLUMN, getConceptRow, getItemRow, STUDENT_COLUMN } from "./class-state.ts";
import { averageOverSimilarAttempts, computeRelativeDifficulty } from "./correctness-features.ts";
import { incrementCell } from "./growable-array.ts";
import type { PredictionContext } from "./prediction-context.ts";
import { predictProbability, type RegressionInput, updateWeights } from "./regression.ts";

/** Prior variance of each kind of effect, in squared log odds. */
const PRIOR_VARIANCE = { item: 0.3, student: 0.3, concept: 0.4, studentOnConcept: 0.3, attribution: 1 };

export function computeGapFeatures(context: PredictionContext) {
  const { item, log, neighborFeatures } = context;
  const getGapSign = (position: number) => {
    const { errorType } = log.getOutcome(position);
    return Number(isGap(errorType)) - Number(isSlip(errorType));
  };
  return {
    bias: 1,
    hardness: computeRelativeDifficulty(item),
    lookalikes: neighborFeatures.gapResidual,
    similar: averageOverSimilarAttempts(context, getGapSign),
  };
}

export function computeAttributionFeatures({ item }: PredictionContext, concept: ConceptId) {
  const conceptIndex = item.concepts.indexOf(concept);
  const isOnlyConcept = item.concepts.length === 1;
  return {
    only: Number(isOnlyConcept),
    first: Number(!isOnlyConcept && conceptIndex === 0),
    second: Number(conceptIndex === 1),
    later: Number(conceptIndex > 1),
  };
}

function buildGapInput(context: PredictionContext): RegressionInput {
  const { state, student, item } = context;
  const effects = [
    { offset: getItemRow(state, item.id) + CLASS_COLUMN.gapEffect, value: 1, variance: PRIOR_VARIANCE.item },
    { offset: student.row + STUDENT_COLUMN.gapEffect, value: 1, variance: PRIOR_VARIANCE.student },
  ];
  const value = 1 / item.concepts.length;
  for (const concept of item.concepts) {
    effects.push(
      {
        offset: getConceptRow(state.conceptRows, concept) + CLASS_COLUMN.gapEffect,
        value,
        variance: PRIOR_VARIANCE.concept,
      },
      {
        offset: getConceptRow(student.conceptRows, concept) + STUDENT_COLUMN.gapEffect,
        value,
        variance: PRIOR_VARIANCE.studentOnConcept,
      },
    );
  }
  return { features: Object.values(computeGapFeatures(context)), effects };
}

function buildAttributionInput(context: PredictionContext, concept: ConceptId): RegressionInput {
  const offset = getConceptRow(context.state.conceptRows, concept) + CLASS_COLUMN.attributionEffect;
  return {
    features: Object.values(computeAttributionFeatures(context, concept)),
    effects: [{ offset, value: 1, variance: PRIOR_VARIANCE.attribution }],
  };
}

/** Returns P(gap | wrong): the probability that a wrong answer is caused by a gap rather than a slip. */
export const predictGapGivenWrong = (context: PredictionContext): number =>
  predictProbability(context.state.weights.gap, context.state.buffer, buildGapInput(context));

/** Returns the probability that a gap, given that there is one, is in `concept`. */
export const predictConceptGivenGap = (context: PredictionContext, concept: ConceptId): number =>
  predictProbability(context.state.weights.blame, context.state.buffer, buildAttributionInput(context, concept));

/** Updates the gap and attribution weights from `outcome`. Does nothing for a correct or unclear outcome. */
export function updateGapModel(context: PredictionContext, outcome: Outcome): void {
  if (outcome.correct || isUnclear(outcome)) return;
  const { state, item } = context;
  const wasGap = isGap(outcome.errorType);
  const residual = Number(wasGap) - updateWeights(state.weights.gap, state.buffer, buildGapInput(context), wasGap);
  incrementCell(state.buffer, getItemRow(state, item.id) + CLASS_COLUMN.diagnosedCount, 1);
  incrementCell(state.buffer, getItemRow(state, item.id) + CLASS_COLUMN.gapResidualSum, residual);

  const gapConcepts = getGapConcepts(item, outcome);
  if (gapConcepts.length === 0) return;
  for (const concept of item.concepts) {
    updateWeights(
      state.weights.blame,
      state.buffer,
      buildAttributionInput(context, concept),
      gapConcepts.includes(concept),
    );
  }
}

/**
 * Adds `delta` to the student's `gapCount` for each gap concept of `outcome`. A `delta` of -1 reverts an earlier call.
 */
export function updateGapCounts({ state, student, item }: PredictionContext, outcome: Outcome, delta: 1 | -1): void {
  for (const concept of getGapConcepts(item, outcome)) {
    incrementCell(state.buffer, getConceptRow(student.conceptRows, concept) + STUDENT_COLUMN.gapCount, delta);
  }
}
