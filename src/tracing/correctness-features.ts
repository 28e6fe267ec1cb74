import { isAidedSuccess } from "./attempt-log.ts";
import { CLASS_COLUMN, getConceptRow, getItemRow, STUDENT_COLUMN } from "./class-state.ts";
import type { Item } from "./evidence.ts";
import { type GrowableFloat64Array, readCell } from "./growable-array.ts";
import type { PredictionContext } from "./prediction-context.ts";
import { computeLogit } from "./regression.ts";
import { computeNeighborWeights } from "./similarity.ts";

const BASELINE_DIFFICULTY = 0.27;
const BASELINE_LOG_ODDS = computeLogit(BASELINE_DIFFICULTY);

/** Returns `difficulty` relative to `BASELINE_DIFFICULTY`, in log odds, or 0 if it is null. */
export const computeRelativeDifficulty = ({ difficulty }: Item): number =>
  difficulty === null ? 0 : computeLogit(difficulty) - BASELINE_LOG_ODDS;

const computeSignedLog = (count: number): number => Math.sign(count) * Math.log1p(Math.abs(count));

function computeColumnMean(buffer: GrowableFloat64Array, rows: readonly number[], column: number): number {
  let sum = 0;
  for (const row of rows) sum += readCell(buffer, row + column);
  return sum / (rows.length || 1);
}

/** Returns the similarity-weighted mean of `getValue` over `similarAttempts`, shrunk towards 0. */
export function averageOverSimilarAttempts(
  { similarAttempts }: PredictionContext,
  getValue: (position: number) => number,
): number {
  const weights = computeNeighborWeights(similarAttempts);
  let sum = 0;
  let totalWeight = 1;
  similarAttempts.forEach(({ position }, i) => {
    sum += (weights[i] ?? 0) * getValue(position);
    totalWeight += weights[i] ?? 0;
  });
  return sum / totalWeight;
}

function computePrerequisiteWeakness({ course, state, student, item }: PredictionContext): number {
  const rows: number[] = [];
  for (const concept of item.concepts) {
    for (const prerequisite of course.getPrerequisites(concept))
      rows.push(getConceptRow(student.conceptRows, prerequisite));
  }
  return computeColumnMean(state.buffer, rows, STUDENT_COLUMN.wrongEffect);
}

/**
 * Returns the features of P(wrong) that have class-wide weights. Most are residuals rather than raw outcomes, so that a
 * wrong answer on a hard item counts for less than one on an easy item. The keys and their order match
 * data/forecast-priors.json.
 */
export function computeCorrectnessFeatures(context: PredictionContext) {
  const { state, student, log, item } = context;
  const rows = item.concepts.map((concept) => getConceptRow(student.conceptRows, concept));
  const readStudentCell = (column: number) => readCell(state.buffer, student.row + column);
  const readConceptMean = (column: number) => computeColumnMean(state.buffer, rows, column);
  const repeatPositions = context.repeatPositions.filter((position) => !isAidedSuccess(log.getOutcome(position)));
  const [lastRepeatPosition] = repeatPositions;
  const itemEffectOffset = getItemRow(state, item.id) + CLASS_COLUMN.wrongEffect;
  const itemUncertainty = 1 / (1 + 1.5 * readCell(state.buffer, itemEffectOffset + 1));
  const relativeDifficulty = computeRelativeDifficulty(item);
  // Ratings cluster in a narrow range, so a term linear in `difficulty` supplements its log odds.
  const linearDifficulty = 5 * ((item.difficulty ?? BASELINE_DIFFICULTY) - BASELINE_DIFFICULTY) - relativeDifficulty;
  const lastConceptPosition = readConceptMean(STUDENT_COLUMN.lastPosition);
  const lastResidual = log.getResidual(log.length - 1);

  return {
    bias: 1,
    noDifficulty: Number(item.difficulty === null),
    ratedHardness: item.rated ? relativeDifficulty : 0,
    estimatedHardness: item.rated ? 0 : relativeDifficulty,
    steep: linearDifficulty,
    trickiness: 5 * (item.trickiness ?? 0),
    lookalikes: context.neighborFeatures.wrongResidual,
    // These two features learn how much weight to give an item's first few results.
    itemDoubt: itemUncertainty,
    earlyResults: itemUncertainty * readCell(state.buffer, itemEffectOffset),

    level: readStudentCell(STUDENT_COLUMN.wrongEffect) + readConceptMean(STUDENT_COLUMN.wrongEffect),
    last: lastResidual,
    lastButOne: log.getResidual(log.length - 2),
    fast: readStudentCell(STUDENT_COLUMN.fastResidual),
    medium: readStudentCell(STUDENT_COLUMN.mediumResidual),
    slow: readStudentCell(STUDENT_COLUMN.slowResidual),
    run: computeSignedLog(readStudentCell(STUDENT_COLUMN.streak)),

    conceptFast: readConceptMean(STUDENT_COLUMN.fastResidual),
    conceptMedium: readConceptMean(STUDENT_COLUMN.mediumResidual),
    conceptSlow: readConceptMean(STUDENT_COLUMN.slowResidual),
    conceptRun: computeSignedLog(readConceptMean(STUDENT_COLUMN.streak)),
    conceptRight: Math.log1p(readConceptMean(STUDENT_COLUMN.correctCount)),
    conceptWrong: Math.log1p(readConceptMean(STUDENT_COLUMN.wrongCount)),
    conceptGaps: Math.log1p(readConceptMean(STUDENT_COLUMN.gapCount)),
    conceptIsNew: Number(lastConceptPosition === 0),
    conceptRest: lastConceptPosition === 0 ? 0 : Math.log1p(log.length - lastConceptPosition) / 3,
    conceptJustNow: lastConceptPosition === log.length ? lastResidual : 0,
    prerequisites: computePrerequisiteWeakness(context),

    similar: averageOverSimilarAttempts(context, (position) => log.getResidual(position)),
    repeats: Math.log1p(repeatPositions.length),
    lastTrySurprise: lastRepeatPosition === undefined ? 0 : log.getResidual(lastRepeatPosition),
    lastTryWrong: lastRepeatPosition === undefined ? 0 : 1 - 2 * Number(log.getOutcome(lastRepeatPosition).correct),
  };
}
