import { CLASS_COLUMN, getConceptRow, getItemRow, STUDENT_COLUMN, TRANSITION_EFFECTS } from "./class-state.ts";
import { computeCorrectnessFeatures } from "./correctness-features.ts";
import type { Item } from "./evidence.ts";
import { type GrowableFloat64Array, incrementCell, readCell } from "./growable-array.ts";
import type { PredictionContext } from "./prediction-context.ts";
import { EFFECT_WIDTH, type Effect, predictProbability, type RegressionInput, updateWeights } from "./regression.ts";

/** Prior variance of each kind of effect, in squared log odds. */
const PRIOR_VARIANCE = {
  ratedItem: 0.25,
  estimatedItem: 0.45,
  unknownItem: 1.5,
  student: 0.4,
  concept: 0.05,
  unknownConcept: 0.5,
  studentOnConcept: 0.18,
  studentOnCategory: 0.1,
  itemSlope: 0.09,
  conceptSlope: 0.02,
  transition: 0.1,
};

/** The factor applied to each residual sum at every attempt. */
const RESIDUAL_DECAY = { fast: 0.6, medium: 0.88, slow: 0.97 };
/** The factor applied to the precision of a student's effects at every attempt, since ability changes over time. */
const PRECISION_DECAY = { overall: 0.99, onConcept: 0.97 };

function getItemVariance({ rated, difficulty }: Item): number {
  if (difficulty === null) return PRIOR_VARIANCE.unknownItem;
  return rated ? PRIOR_VARIANCE.ratedItem : PRIOR_VARIANCE.estimatedItem;
}

/**
 * Returns the item, student, concept and category effects: item response theory, with an ability per student and
 * concept.
 */
function buildMainEffects({ course, state, student, item }: PredictionContext): Effect[] {
  const effects = [
    { offset: getItemRow(state, item.id) + CLASS_COLUMN.wrongEffect, value: 1, variance: getItemVariance(item) },
    { offset: student.row + STUDENT_COLUMN.wrongEffect, value: 1, variance: PRIOR_VARIANCE.student },
  ];
  const value = 1 / item.concepts.length;
  const variance = item.difficulty === null ? PRIOR_VARIANCE.unknownConcept : PRIOR_VARIANCE.concept;
  for (const concept of item.concepts) {
    effects.push(
      { offset: getConceptRow(state.conceptRows, concept) + CLASS_COLUMN.wrongEffect, value, variance },
      {
        offset: getConceptRow(student.conceptRows, concept) + STUDENT_COLUMN.wrongEffect,
        value,
        variance: PRIOR_VARIANCE.studentOnConcept,
      },
    );
  }
  const category = course.findConcept(item.concepts[0])?.category;
  if (category) {
    effects.push({
      offset: getConceptRow(student.categoryRows, category),
      value: 1,
      variance: PRIOR_VARIANCE.studentOnCategory,
    });
  }
  return effects;
}

function appendSlopeEffects(effects: Effect[], row: number, values: number[], variance: number): void {
  let offset = row + CLASS_COLUMN.slopes;
  for (const value of values) {
    effects.push({ offset, value, variance });
    offset += EFFECT_WIDTH;
  }
}

/**
 * Adds per-item and per-concept slopes, since only some items depend on earlier results, such as later parts of a
 * question.
 */
function buildCorrectnessInput(context: PredictionContext): RegressionInput {
  const { state, log, item } = context;
  const features = computeCorrectnessFeatures(context);
  const effects = buildMainEffects(context);

  const recentResiduals = [1, 2, 3, 4, 5].map((lag) => log.getResidual(log.length - lag));
  const studentFeatures = [features.level / 2, features.fast, features.medium / 2, features.slow / 2, features.run / 3];
  const conceptFeatures = [
    features.conceptFast,
    features.conceptMedium / 2,
    features.conceptRun / 3,
    features.conceptRest,
  ];
  const row = getItemRow(state, item.id);
  appendSlopeEffects(effects, row, recentResiduals.concat(studentFeatures, conceptFeatures), PRIOR_VARIANCE.itemSlope);
  if (log.length > 0) {
    const transitionIndex = log.getItemIndex(log.length - 1) % TRANSITION_EFFECTS.count;
    effects.push({
      offset: row + TRANSITION_EFFECTS.start + transitionIndex * EFFECT_WIDTH,
      value: 1,
      variance: PRIOR_VARIANCE.transition,
    });
  }

  const [primaryConcept] = item.concepts;
  if (primaryConcept !== undefined) {
    const practice = (features.conceptRight + features.conceptWrong) / 3;
    appendSlopeEffects(
      effects,
      getConceptRow(state.conceptRows, primaryConcept),
      [features.last, practice, ...conceptFeatures],
      PRIOR_VARIANCE.conceptSlope,
    );
  }
  return { features: Object.values(features), effects };
}

export const predictWrongProbability = (context: PredictionContext): number =>
  predictProbability(context.state.weights.wrong, context.state.buffer, buildCorrectnessInput(context));

/**
 * Updates the model from one answer and returns its residual. If `correct` and `aided`, makes no update and returns 0.
 */
export function updateCorrectnessModel(context: PredictionContext, correct: boolean, aided: boolean): number {
  if (correct && aided) return 0;
  const { state, student, item, log } = context;
  const { buffer } = state;
  const residual =
    Number(!correct) - updateWeights(state.weights.wrong, buffer, buildCorrectnessInput(context), !correct);

  const result = { correct, residual, position: log.length + 1 };
  updateStudentRow(buffer, student.row, result, PRECISION_DECAY.overall);
  for (const concept of item.concepts) {
    updateStudentRow(buffer, getConceptRow(student.conceptRows, concept), result, PRECISION_DECAY.onConcept);
  }
  const row = getItemRow(state, item.id);
  incrementCell(buffer, row + CLASS_COLUMN.attemptCount, 1);
  incrementCell(buffer, row + CLASS_COLUMN.wrongCount, Number(!correct));
  incrementCell(buffer, row + CLASS_COLUMN.residualSum, residual);
  return residual;
}

interface AttemptResult {
  correct: boolean;
  residual: number;
  position: number;
}

function updateStudentRow(
  buffer: GrowableFloat64Array,
  row: number,
  { correct, residual, position }: AttemptResult,
  precisionDecay: number,
): void {
  const { values } = buffer;
  const decayCell = (column: number, decayFactor: number, increment: number) => {
    values[row + column] = readCell(buffer, row + column) * decayFactor + increment;
  };
  decayCell(STUDENT_COLUMN.fastResidual, RESIDUAL_DECAY.fast, residual);
  decayCell(STUDENT_COLUMN.mediumResidual, RESIDUAL_DECAY.medium, residual);
  decayCell(STUDENT_COLUMN.slowResidual, RESIDUAL_DECAY.slow, residual / 2);
  decayCell(STUDENT_COLUMN.wrongEffect + 1, precisionDecay, 0);

  const streak = readCell(buffer, row + STUDENT_COLUMN.streak);
  values[row + STUDENT_COLUMN.streak] = correct ? Math.min(streak, 0) - 1 : Math.max(streak, 0) + 1;
  values[row + STUDENT_COLUMN.lastPosition] = position;
  incrementCell(buffer, row + (correct ? STUDENT_COLUMN.correctCount : STUDENT_COLUMN.wrongCount), 1);
}
