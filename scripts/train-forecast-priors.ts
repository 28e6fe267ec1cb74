import { type Trial, trainTracer } from "../src/backtest/replay.ts";
import { loadCourse } from "../src/course/course.ts";
import type { Priors } from "../src/tracing/priors.ts";
import type { EmbeddingLookup } from "../src/tracing/similarity.ts";

const course = loadCourse();

const createPrior = (mean: number, variance: number) => ({ mean, variance });
/** A low-variance prior for a feature that matters only in some classes: its weight needs many attempts to grow. */
const createNarrowPrior = (mean = 0) => createPrior(mean, 0.002);
const NEIGHBOR_PRIOR = createPrior(1.5, 1);

/**
 * Priors before training: difficulty is calibrated, recent results and gaps have a small effect, and practice reduces
 * errors. Training updates only the means, so that each class can still update them under the same variances.
 */
const INITIAL_PRIORS: Priors = {
  wrong: {
    bias: createPrior(-1.1, 0.2),
    noDifficulty: createPrior(0.3, 0.3),
    ratedHardness: createPrior(1.1, 0.1),
    estimatedHardness: createPrior(1.1, 0.01),
    steep: createPrior(0.3, 0.3),
    trickiness: createPrior(1, 0.05),
    lookalikes: NEIGHBOR_PRIOR,
    itemDoubt: createPrior(0, 0.02),
    earlyResults: createPrior(0, 0.08),
    level: createNarrowPrior(),
    last: createNarrowPrior(),
    lastButOne: createNarrowPrior(),
    fast: createNarrowPrior(),
    medium: createNarrowPrior(0.04),
    slow: createNarrowPrior(),
    run: createNarrowPrior(0.04),
    conceptFast: createNarrowPrior(0.05),
    conceptMedium: createNarrowPrior(0.03),
    conceptSlow: createNarrowPrior(),
    conceptRun: createNarrowPrior(0.05),
    conceptRight: createNarrowPrior(-0.03),
    conceptWrong: createNarrowPrior(),
    conceptGaps: createPrior(0.1, 0.01),
    conceptIsNew: createPrior(0.05, 0.01),
    conceptRest: createNarrowPrior(),
    conceptJustNow: createPrior(0, 0.01),
    prerequisites: createPrior(0.2, 0.05),
    similar: createPrior(0.5, 0.3),
    repeats: createPrior(-0.1, 0.1),
    lastTrySurprise: createPrior(0.2, 0.1),
    lastTryWrong: createPrior(0, 0.05),
  },
  gap: {
    bias: createPrior(0, 0.3),
    hardness: createPrior(0.5, 0.2),
    lookalikes: createPrior(1, 1),
    similar: createPrior(0.5, 0.5),
  },
  blame: {
    only: createPrior(2.5, 0.5),
    first: createPrior(1, 0.5),
    second: createPrior(-1, 0.5),
    later: createPrior(-2, 0.5),
  },
};

/**
 * The fraction of the learned shift applied to each mean. The training set, six university students, is not
 * representative.
 */
const SHRINKAGE_FACTOR = 0.7;

/**
 * Returns only class-wide weights, with no per-student, per-problem or per-concept parameters. `history` must include
 * difficulties: the built-in estimator was trained on it, so its estimates would leak labels.
 */
export function trainPriors(history: readonly Trial[], getVector: EmbeddingLookup): Priors {
  const learnedWeights = trainTracer(course, history, getVector, INITIAL_PRIORS).getLearnedWeights();
  const computeUpdatedPriors = (model: keyof Priors) =>
    Object.fromEntries(
      Object.entries(INITIAL_PRIORS[model]).map(([name, { mean, variance }], i) => {
        const shift = (learnedWeights[model].means[i] ?? mean) - mean;
        return [name, createPrior(Number((mean + SHRINKAGE_FACTOR * shift).toFixed(3)), variance)];
      }),
    );
  // On MathEDU, `trickiness` makes `lookalikes` redundant. Other classes need that feature, so keep its initial prior.
  return {
    wrong: { ...computeUpdatedPriors("wrong"), lookalikes: NEIGHBOR_PRIOR },
    gap: computeUpdatedPriors("gap"),
    blame: computeUpdatedPriors("blame"),
  };
}
