import { isGap } from "../course/error-types.ts";
import { createGrowableArray } from "../tracing/growable-array.ts";
import { GAP_PROBABILITY_THRESHOLD } from "../tracing/heads-up.ts";
import { createWeights, predictProbability, updateWeights } from "../tracing/regression.ts";
import type { BacktestPrediction, Experiment, Trial } from "./replay.ts";

/** A baseline model's state for one student on one concept. */
interface SkillTracker {
  predictWrongProbability(): number;
  observeAnswer(correct: boolean): void;
}

/** Fits a model to one concept. `sequences` holds each student's results, in order. */
type FitModel = (sequences: boolean[][]) => () => SkillTracker;

type BktParameters = Record<"known" | "learn" | "guess" | "slip", number>;

const BKT_INITIAL_PARAMETERS: BktParameters = { known: 0.5, learn: 0.1, guess: 0.3, slip: 0.1 };
const BKT_GRID: [keyof BktParameters, number[]][] = [
  ["known", [0.1, 0.3, 0.5, 0.7, 0.9]],
  ["slip", [0.03, 0.06, 0.1, 0.15, 0.2, 0.3]],
  ["guess", [0.1, 0.2, 0.3, 0.4, 0.5]],
  ["learn", [0.001, 0.01, 0.03, 0.1, 0.2, 0.4]],
];
const BKT_ROUNDS = 2;

/** Bayesian knowledge tracing (Corbett and Anderson, 1995). */
class BktTracker implements SkillTracker {
  private readonly parameters: BktParameters;
  private pKnown: number;

  constructor(parameters: BktParameters) {
    this.parameters = parameters;
    this.pKnown = parameters.known;
  }

  predictWrongProbability(): number {
    return this.pKnown * this.parameters.slip + (1 - this.pKnown) * (1 - this.parameters.guess);
  }

  observeAnswer(correct: boolean): void {
    const { slip, learn } = this.parameters;
    const pWrong = this.predictWrongProbability();
    const posterior = correct ? (this.pKnown * (1 - slip)) / (1 - pWrong) : (this.pKnown * slip) / pWrong;
    this.pKnown = posterior + (1 - posterior) * learn;
  }
}

function computeLogLikelihood(parameters: BktParameters, sequences: boolean[][]): number {
  let total = 0;
  for (const sequence of sequences) {
    const tracker = new BktTracker(parameters);
    for (const correct of sequence) {
      total += Math.log(correct ? 1 - tracker.predictWrongProbability() : tracker.predictWrongProbability());
      tracker.observeAnswer(correct);
    }
  }
  return total;
}

/** Maximum likelihood estimation by coordinate search over `BKT_GRID`. */
const fitBkt: FitModel = (sequences) => {
  let best = {
    parameters: BKT_INITIAL_PARAMETERS,
    logLikelihood: computeLogLikelihood(BKT_INITIAL_PARAMETERS, sequences),
  };
  for (let round = 0; round < BKT_ROUNDS; round++) {
    for (const [name, values] of BKT_GRID) {
      for (const value of values) {
        const parameters = { ...best.parameters, [name]: value };
        const logLikelihood = computeLogLikelihood(parameters, sequences);
        if (logLikelihood > best.logLikelihood) best = { parameters, logLikelihood };
      }
    }
  }
  return () => new BktTracker(best.parameters);
};

/** Performance factors analysis (Pavlik, Cen and Koedinger, 2009): a regression on earlier successes and failures. */
const fitPfa: FitModel = (sequences) => {
  const countPrior = { mean: 0, variance: 0.01 };
  const weights = createWeights([{ mean: -1, variance: 1 }, countPrior, countPrior]);
  const emptyBuffer = createGrowableArray();
  const createTracker = (isTraining: boolean): SkillTracker => {
    const counts = { right: 0, wrong: 0 };
    const buildInput = () => ({ features: [1, counts.right, counts.wrong], effects: [] });
    return {
      predictWrongProbability: () => predictProbability(weights, emptyBuffer, buildInput()),
      observeAnswer(correct) {
        if (isTraining) updateWeights(weights, emptyBuffer, buildInput(), !correct);
        counts[correct ? "right" : "wrong"]++;
      },
    };
  };
  for (const sequence of sequences) {
    const tracker = createTracker(true);
    for (const correct of sequence) tracker.observeAnswer(correct);
  }
  return () => createTracker(false);
};

const getSkills = ({ item }: Trial) => (item.concepts.length > 0 ? item.concepts : [""]);

/** Groups the results in `history` by concept, then by student. */
function groupResults(history: readonly Trial[]): Map<string, Map<string, boolean[]>> {
  const results = new Map<string, Map<string, boolean[]>>();
  for (const trial of history) {
    for (const skill of getSkills(trial)) {
      const byStudent = results.getOrInsertComputed(skill, () => new Map<string, boolean[]>());
      byStudent.getOrInsertComputed(trial.record.student, () => []).push(trial.record.correct === true);
    }
  }
  return results;
}

/** Returns the fraction of the wrong answers in `history` that were gaps. */
function computeGapRate(history: readonly Trial[]): number {
  const wrongTrials = history.filter(({ record }) => !record.correct);
  return wrongTrials.filter(({ cause }) => isGap(cause.errorType)).length / (wrongTrials.length || 1);
}

/**
 * The baselines do not model gaps, so they predict the primary concept as missing when `pWrong * gapRate` reaches
 * `GAP_PROBABILITY_THRESHOLD`.
 */
function predictWithBaseline({ history, test, frozen }: Experiment, fitModel: FitModel): BacktestPrediction[] {
  const results = groupResults(history);
  const gapRate = computeGapRate(history);
  const models = new Map<string, () => SkillTracker>();
  const trackers = new Map<string, SkillTracker>();
  const getTracker = (student: string, skill: string) =>
    trackers.getOrInsertComputed(`${student}\0${skill}`, () => {
      const tracker = models.getOrInsertComputed(skill, () => fitModel([...(results.get(skill)?.values() ?? [])]))();
      for (const correct of results.get(skill)?.get(student) ?? []) tracker.observeAnswer(correct);
      return tracker;
    });

  return test.map((trial) => {
    const { student, correct } = trial.record;
    const skillTrackers = getSkills(trial).map((skill) => getTracker(student, skill));
    const pWrong =
      skillTrackers.reduce((sum, tracker) => sum + tracker.predictWrongProbability(), 0) / skillTrackers.length;
    if (!frozen && correct !== undefined) for (const tracker of skillTrackers) tracker.observeAnswer(correct);
    return { pWrong, missing: pWrong * gapRate >= GAP_PROBABILITY_THRESHOLD ? trial.item.concepts.slice(0, 1) : [] };
  });
}

export function runBaselines(experiment: Experiment): Record<string, BacktestPrediction[]> {
  return {
    "always correct": experiment.test.map(() => ({ pWrong: 0, missing: [] })),
    "warn on every concept": experiment.test.map(({ item }) => ({ pWrong: 1, missing: item.concepts })),
    BKT: predictWithBaseline(experiment, fitBkt),
    PFA: predictWithBaseline(experiment, fitPfa),
  };
}
