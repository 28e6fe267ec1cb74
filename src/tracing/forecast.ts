import type { ConceptId, MisconceptionId } from "../course/ids.ts";
import { listSkillConcepts } from "../course/skills.ts";
import { blendForecasts, type ForecastProbabilities, type WeightedPrediction } from "./blend.ts";
import { predictWrongProbability } from "./correctness-model.ts";
import { predictConceptGivenGap, predictGapGivenWrong } from "./gap-model.ts";
import { selectHeadsUpConcepts } from "./heads-up.ts";
import { isMisconceptionActive } from "./misconception-state.ts";
import type { PredictionContext } from "./prediction-context.ts";
import { describeTrap, listForecastReasons } from "./reasons.ts";
import type { TrapRisk } from "./traps.ts";
import { listMissingSkills, listTrapRisks } from "./traps.ts";

export interface Forecast extends ForecastProbabilities {
  /** The concepts that qualify for a heads-up, highest priority first. */
  missing: ConceptId[];
  /** The problem's traps that the student has fallen into and not since avoided, likeliest first. */
  traps: MisconceptionId[];
  /** The skills of `traps`, then the problem's other skills that the student lacks. */
  missingSkills: string[];
  /** The evidence for `missing`, as sentences for a teacher. Empty if `missing` is empty. */
  reasons: string[];
}

/** P(gap in c) = P(wrong) × P(gap | wrong) × P(gap is in c | gap). */
function computeBuiltInProbabilities(context: PredictionContext): ForecastProbabilities {
  const pWrong = predictWrongProbability(context);
  const pGap = pWrong * predictGapGivenWrong(context);
  const gaps = context.item.concepts.map((concept) => [concept, pGap * predictConceptGivenGap(context, concept)]);
  return { pWrong, pGap, gaps: Object.fromEntries(gaps) };
}

/** Raises `probabilities` by the risk of falling into a trap, as an independent cause of a gap. */
function addTrapRisk(
  { pWrong, pGap, gaps }: ForecastProbabilities,
  { state, probability }: TrapRisk,
): ForecastProbabilities {
  const combine = (other = 0) => 1 - (1 - other) * (1 - probability);
  return {
    pWrong: combine(pWrong),
    pGap: combine(pGap),
    gaps: { ...gaps, [state.concept]: combine(gaps[state.concept]) },
  };
}

export function computeForecast(context: PredictionContext, weightedPrediction?: WeightedPrediction): Forecast {
  const builtIn = computeBuiltInProbabilities(context);
  const blended = weightedPrediction ? blendForecasts(builtIn, weightedPrediction) : builtIn;
  const risks = listTrapRisks(context);
  const activeStates = risks.map(({ state }) => state).filter(isMisconceptionActive);
  const lackedSkills = listMissingSkills(context);
  const trapSkills = activeStates.flatMap(({ id }) => context.course.findMisconception(id)?.skill ?? []);
  const missing = [
    ...new Set([
      ...activeStates.map(({ concept }) => concept),
      ...listSkillConcepts(lackedSkills),
      ...selectHeadsUpConcepts(context, blended.gaps),
    ]),
  ];
  return {
    // Candidates for one error overlap, so only the highest risk is added.
    ...(risks[0] ? addTrapRisk(blended, risks[0]) : blended),
    missing,
    traps: activeStates.map(({ id }) => id),
    missingSkills: [...new Set([...trapSkills, ...lackedSkills])],
    reasons: [
      ...activeStates.map((state) => describeTrap(context.course, state)),
      ...listForecastReasons(context, missing, weightedPrediction?.prediction),
    ],
  };
}
