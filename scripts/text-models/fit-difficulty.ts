import {
  type DifficultyEstimate,
  type DifficultyModel,
  predictDifficultyEstimate,
} from "../../src/tagging/difficulty.ts";
import { hashText } from "../../src/tagging/hash.ts";
import { findWordingNeighbors, getWordingRows, type WordingIndex } from "../../src/tagging/neighbors.ts";
import { computeNumericFeatures } from "../../src/tagging/numeric-features.ts";
import { type Vocabulary, vectorizeFeatures } from "../../src/tagging/vocabulary.ts";
import type { TrainingExample } from "./examples.ts";
import { type Dimensions, fitKernelRidge, type KernelWeights, type Observation } from "./kernel-ridge.ts";

type ExampleObservation = Observation & { example: TrainingExample };

/**
 * Labels have low noise, so they are weakly regularized. Binary outcomes are noisy, so they are strongly regularized.
 */
const LABEL_KERNEL: KernelWeights = { base: 1, features: 0.4, measures: 0.1, neighbours: 3 };
const OUTCOME_KERNEL: KernelWeights = { base: 0.01, features: 0.011, measures: 0.001, neighbours: 0.2 };

/**
 * Templates are rated for secondary students, so their difficulties are higher than other sources' for the same
 * problem.
 */
const TEMPLATE_SCALE = 0.6;
/** A word that occurs in more problems than this is too common to indicate similarity. */
const MAX_DOCUMENT_FREQUENCY = 300;

function buildWordingIndex(rowsByProblem: readonly number[][], rowCount: number): WordingIndex {
  const postingLists = Array.from({ length: rowCount }, (): number[] => []);
  for (const [problem, rows] of rowsByProblem.entries()) for (const row of rows) postingLists[row]?.push(problem);
  const prunedPostingLists = postingLists.map((problems) =>
    problems.length <= MAX_DOCUMENT_FREQUENCY ? problems : [],
  );
  const starts = new Uint32Array(rowCount + 1);
  for (const [row, problems] of prunedPostingLists.entries()) starts[row + 1] = (starts[row] ?? 0) + problems.length;
  const sizes = Uint16Array.from(rowsByProblem, (rows) => rows.filter((row) => prunedPostingLists[row]?.length).length);
  return { starts, problems: Uint16Array.from(prunedPostingLists.flat()), sizes };
}

/**
 * For each attempted example, sets `target` to the outcome minus the labeled difficulty, centered on the student's mean
 * residual.
 */
function computeOutcomeResiduals(observations: readonly ExampleObservation[]): ExampleObservation[] {
  const attempted = observations.filter(({ example }) => example.correct !== undefined);
  const computeResidual = ({ example }: ExampleObservation): number => (example.correct ? 0 : 1) - example.difficulty;
  return [...new Set(attempted.map(({ example }) => example.student))].flatMap((student) => {
    const studentObservations = attempted.filter(({ example }) => example.student === student);
    const meanResidual =
      studentObservations.reduce((sum, observation) => sum + computeResidual(observation), 0) /
      studentObservations.length;
    return studentObservations.map((observation) => ({
      ...observation,
      target: computeResidual(observation) - meanResidual,
    }));
  });
}

const fitRegressions = (observations: readonly ExampleObservation[], sizes: Dimensions) => ({
  rating: fitKernelRidge(observations, LABEL_KERNEL, sizes),
  trickiness: fitKernelRidge(computeOutcomeResiduals(observations), OUTCOME_KERNEL, sizes),
});

/**
 * Fits the labels and the outcome residuals. If `foldCount` > 0, also stores an out-of-fold estimate for each attempted
 * question.
 */
export function fitDifficultyModel(
  examples: readonly TrainingExample[],
  vocabulary: Vocabulary,
  foldCount = 0,
): DifficultyModel {
  const rowsByProblem = examples.map(({ features }) => getWordingRows(features, vocabulary));
  const index = buildWordingIndex(rowsByProblem, vocabulary.salience.length);
  const observations = examples.map((example, problem) => ({
    example,
    problem,
    target: example.difficulty * (example.source === "templates" ? TEMPLATE_SCALE : 1),
    clues: {
      vector: vectorizeFeatures(example.features, vocabulary),
      measures: computeNumericFeatures(example.tokens),
      neighbors: findWordingNeighbors(rowsByProblem[problem] ?? [], index),
    },
  }));
  const sizes = {
    rows: vocabulary.salience.length,
    measures: computeNumericFeatures([]).length,
    problems: examples.length,
  };

  const attempted = observations.filter(({ example }) => example.correct !== undefined);
  const heldOut = new Map<number, DifficultyEstimate>();
  for (let fold = 0; fold < foldCount; fold++) {
    const validationSet = new Set(attempted.filter((_, i) => i % foldCount === fold));
    const trainingSet = observations.filter((observation) => !validationSet.has(observation));
    const model = fitRegressions(trainingSet, sizes);
    for (const { example, clues } of validationSet)
      heldOut.set(hashText(example.question), predictDifficultyEstimate(clues, model));
  }
  return { ...fitRegressions(observations, sizes), index, heldOut };
}
