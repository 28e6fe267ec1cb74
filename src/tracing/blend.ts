import type { ConceptId } from "../course/ids.ts";

/** A language model's forecast, made by the ConceptKT paper's method. */
export interface Prediction {
  /** Above 0.5 if and only if the model predicts a wrong answer. */
  pWrong: number;
  /** Likeliest first. Empty for a right answer or a slip. */
  missing: ConceptId[];
  /** For each concept that the model rates, the probability that the attempt shows a gap in it. At most `pWrong`. */
  gaps: Record<ConceptId, number>;
  /** The model's assessment of the student's mastery. */
  reasoning: string;
}

export interface WeightedPrediction {
  prediction: Prediction;
  /** Weight of `prediction` against the built-in forecast, from 0 to 1. At 1, only `prediction` counts. */
  weight: number;
}

export interface ForecastProbabilities {
  pWrong: number;
  /** Probability of a wrong answer caused by a gap. At most `pWrong`. */
  pGap: number;
  /** For each concept of the problem, the probability that the attempt shows a gap in it. */
  gaps: Record<ConceptId, number>;
}

/** Below 0.5 because the built-in forecast is calibrated and a language model's is not. */
export const MODEL_BLEND_WEIGHT = 0.3;

/** Returns the weighted mean of `builtIn` and `prediction`. */
export function blendForecasts(
  builtIn: ForecastProbabilities,
  { prediction, weight }: WeightedPrediction,
): ForecastProbabilities {
  const modelGaps = new Map(Object.entries(prediction.gaps));
  const interpolate = (builtInValue: number, modelValue: number) => (1 - weight) * builtInValue + weight * modelValue;
  const builtInGaps = new Map(Object.entries(builtIn.gaps));
  const gaps = [...new Set([...builtInGaps.keys(), ...modelGaps.keys()])].map((concept) => [
    concept,
    interpolate(builtInGaps.get(concept) ?? 0, modelGaps.get(concept) ?? 0),
  ]);
  return {
    pWrong: interpolate(builtIn.pWrong, prediction.pWrong),
    // The gaps in one attempt are not exclusive, so their maximum is used, as a lower bound.
    pGap: interpolate(builtIn.pGap, Math.max(0, ...modelGaps.values())),
    gaps: Object.fromEntries(gaps),
  };
}
