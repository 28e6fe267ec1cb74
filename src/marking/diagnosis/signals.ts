import type { Problem } from "../../course/problem.ts";
import { findCorrectChoice } from "../answers/compare-answer.ts";
import { parseQuantity } from "../answers/parse-key.ts";
import { extractNumericValues } from "../prose/numeric-mentions.ts";
import { type CheckedWorking, MAX_WORK_LENGTH } from "../working.ts";

export type KeyedProblem = Pick<Problem, "question"> & Partial<Problem> & { key: string };

const MAX_VALUES = 60;
const USUAL_DIFFICULTY = 0.35;
const USUAL_SHARE_OF_STEPS = 0.3;
/** Numbers that turn up in any working, and so say nothing of the method. */
const COMMONPLACE = [0, 1, 2, 100];

export const isApproximatelyEqual = (a: number, b: number): boolean => Math.abs(a - b) <= 0.002 * Math.abs(b);
export const includesApproximately = (values: number[], value: number): boolean =>
  values.some((other) => isApproximatelyEqual(other, value));
const sizesIn = (text = ""): number[] =>
  [...new Set(extractNumericValues(text.slice(0, MAX_WORK_LENGTH)).map(Math.abs))].slice(0, MAX_VALUES);
const share = (values: number[], test: (value: number) => boolean): number =>
  values.filter(test).length / (values.length || 1);

export const parseKeyQuantity = (problem: KeyedProblem) =>
  parseQuantity(findCorrectChoice(problem)?.text ?? problem.key);

/** The numbers of a wrong attempt, set beside those of the problem. NaN where the key or answer is not one value. */
export function extractAttemptNumbers(problem: KeyedProblem, typed: string, working: CheckedWorking) {
  const work = working.lines.map(({ text }) => text).join("\n");
  const key = parseKeyQuantity(problem);
  const answer = parseQuantity((problem.choices && findCorrectChoice({ ...problem, key: typed })?.text) || typed);
  const [keyValue, value] = [key?.value.toNumber() ?? Number.NaN, answer?.value.toNumber() ?? Number.NaN];
  const [given, written] = [sizesIn(problem.question), sizesIn(work)];
  const isNew = (size: number) => !includesApproximately(given, size) && !COMMONPLACE.includes(size);
  // The instruction before a step may have numbers of its own, as in "Is it 5 or more? 4000".
  const hasInstructions = problem.keySource !== undefined || problem.template !== undefined;
  const steps = sizesIn(
    hasInstructions ? problem.solution?.replace(/^[^=\n]*[a-z][:?] /gm, "") : problem.solution,
  ).filter((size) => isNew(size) && !isApproximatelyEqual(size, Math.abs(keyValue)));
  const results = working.sums.flatMap(({ right }) => (right.kind === "number" ? [right.value.toNumber()] : []));
  const strayed = results.some((size) => isNew(size) && !includesApproximately(steps, size));
  return { work, key, answer, keyValue, value, given, written, steps, strayed };
}

export type AttemptNumbers = ReturnType<typeof extractAttemptNumbers>;

/** What hints at a gap or a slip without proving either. Each runs from about 0 to about 1. */
export function computeGapSignals(problem: KeyedProblem, clues: AttemptNumbers, working: CheckedWorking) {
  const { work, keyValue, value, given, written, steps } = clues;
  const isUsed = (size: number) =>
    [size, size / 100, 1 + size / 100, 1 - size / 100].some((form) => includesApproximately(written, form));
  const afterOneStep = (size: number) => [value + size, value - size, size - value, value * size, value / size];
  const data = given.filter((size) => !COMMONPLACE.includes(size));
  return {
    base: 1,
    difficulty: 4 * ((problem.difficulty ?? USUAL_DIFFICULTY) - USUAL_DIFFICULTY),
    falseLine: Number(working.wrongLine !== null),
    stepOfSolution: Number(includesApproximately(steps, value)),
    oneStepShort: Number([...given, 1, 100].some((size) => includesApproximately(afterOneStep(size), keyValue))),
    stepsReached:
      steps.length > 0 ? share(steps, (size) => includesApproximately(written, size)) : USUAL_SHARE_OF_STEPS,
    givensUnused: share(data, (size) => !isUsed(size)),
    usesAlgebra: Number(/(?<![a-z\\])[a-z] ?&? ?=|\d ?[xy]\b(?! ?\d)/i.test(work)),
  };
}
