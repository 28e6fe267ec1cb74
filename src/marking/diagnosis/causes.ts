import type { ErrorType } from "../../course/error-types.ts";
import type { ConceptId, MisconceptionId } from "../../course/ids.ts";
import type { Candidate } from "../../course/problem.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createNumber } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { mapTree } from "../../math/syntax/traversal.ts";
import { convertUnitValue } from "../../math/units/unit.ts";
import { getQuestionContext } from "../answers/question/question-context.ts";
import { areValuesEqual, extractNumericValues } from "../prose/numeric-mentions.ts";
import { evaluateInDegrees } from "../steps/shapes.ts";
import type { ArithmeticEquality } from "../steps/step-result.ts";
import type { CheckedWorking } from "../working.ts";
import { describeWrongLine } from "../working.ts";
import { type AttemptNumbers, includesApproximately, isApproximatelyEqual, type KeyedProblem } from "./signals.ts";

export interface Diagnosis {
  errorType: ErrorType;
  missing: ConceptId[];
  misconception: MisconceptionId | null;
  candidates?: Candidate[];
  feedback: string;
}

/** Names the cause of a wrong answer, if it sees its own kind of evidence. */
type Cause = (clues: AttemptNumbers, problem: KeyedProblem, working: CheckedWorking) => Diagnosis | undefined;

const UNIT_CONVERSION = "unit-conversion";
const TIME_FACTORS = [60, 3600, 3.6];

export const createNonGapDiagnosis = (errorType: ErrorType, feedback: string): Diagnosis => ({
  errorType,
  missing: [],
  misconception: null,
  feedback,
});

const gapIn = (concept: ConceptId, feedback: string): Diagnosis => ({
  ...createNonGapDiagnosis("wrong-concept", feedback),
  missing: [concept],
});

/** Redoes the arithmetic without its slips: what each result that they spoilt should have been. */
function mendedResults(sums: ArithmeticEquality[]): Map<number, number> {
  const mended = new Map<number, number>();
  const mend = (root: MathNode): MathNode =>
    mapTree(root, (node) => {
      const value = node.kind === "number" ? mended.get(node.value.toNumber()) : undefined;
      return value !== undefined && Number.isFinite(value) ? createNumber(Rational.fromNumber(value)) : node;
    });
  let chained: { node: MathNode; value: number } | undefined;
  for (const { left, right, status } of sums) {
    const value = chained?.node === left ? chained.value : evaluateInDegrees(mend(left));
    const spoilt = status === "false" || !areValuesEqual(value, evaluateInDegrees(left));
    // In a running total, the right side goes on to do more.
    const isRunning = status === "valid" && !isApproximatelyEqual(evaluateInDegrees(left), evaluateInDegrees(right));
    if (spoilt) mended.set(evaluateInDegrees(isRunning ? left : right), value);
    chained = isRunning ? undefined : { node: right, value };
  }
  return mended;
}

/** A false line is the cause unless the method would have missed the key even without it. */
const falseLine: Cause = ({ value, keyValue }, _problem, working) => {
  const { sums, wrongLine } = working;
  if (wrongLine === null) return undefined;
  const mended = mendedResults(sums).get(value);
  const isLastResult = sums.slice(-1).some(({ right }) => evaluateInDegrees(right) === value);
  const inArithmetic = sums.some(({ status }) => status === "false");
  const isCause =
    mended === undefined ? !(inArithmetic && isLastResult) : Math.abs(mended - keyValue) <= 0.01 * Math.abs(keyValue);
  return isCause
    ? createNonGapDiagnosis(
        "calculation",
        `Something goes wrong on line ${wrongLine}. ${describeWrongLine(working)} Work that line out again.`,
      )
    : undefined;
};

const wrongUnit: Cause = ({ key, answer, value, keyValue }) => {
  if (!answer?.units.length || !key || !isApproximatelyEqual(value, keyValue)) return undefined;
  return createNonGapDiagnosis("careless", "Look again at your unit.");
};

/** Whether `ratio` is a power of ten other than 1. */
function isPowerOfTen(ratio: number): boolean {
  const exponent = Math.log10(ratio);
  return Math.abs(exponent) > 0.5 && Math.abs(exponent - Math.round(exponent)) < 1e-6;
}

const wrongScale: Cause = ({ key, answer, value, keyValue }, problem) => {
  const [from, to] = [answer?.units[0], key?.units[0]];
  const converted = answer && from && to ? convertUnitValue(answer.value, from, to) : undefined;
  const ratio = (converted?.toNumber() ?? value) / keyValue;
  const byTen = isPowerOfTen(ratio);
  if (
    !byTen &&
    !TIME_FACTORS.some((factor) => isApproximatelyEqual(ratio, factor) || isApproximatelyEqual(ratio, 1 / factor))
  )
    return undefined;
  const feedback = "Check how you converted the units.";
  if (problem.concepts?.[0] === UNIT_CONVERSION) return gapIn(UNIT_CONVERSION, feedback);
  if (problem.concepts?.includes(UNIT_CONVERSION)) return createNonGapDiagnosis("careless", feedback);
  if (byTen)
    return createNonGapDiagnosis("careless", "Check the size of your answer: look at the decimal point and the zeros.");
  const timed = getQuestionContext(problem.question).givenUnits.some(({ dimension }) =>
    /time(?:\^-1)?$/.test(dimension),
  );
  return timed ? createNonGapDiagnosis("careless", "Check that all your times are in the same unit.") : undefined;
};

export const findMiscopiedResult: Cause = ({ work, keyValue, value, written }) => {
  const lastResult =
    extractNumericValues(work.slice(work.lastIndexOf("=") + 1, work.lastIndexOf("=") + 30))[0] ?? Number.NaN;
  if (!isApproximatelyEqual(lastResult, keyValue) || includesApproximately(written, value)) return undefined;
  return createNonGapDiagnosis("careless", "Your final answer is not what your working came to.");
};

const wrongSign: Cause = ({ value, keyValue }) =>
  keyValue !== 0 && areValuesEqual(value, -keyValue)
    ? createNonGapDiagnosis("careless", "Check your signs.")
    : undefined;

const swappedDigits: Cause = ({ value, keyValue }) => {
  const [typed, key] = [String(value), String(keyValue)];
  const at = [...typed].findIndex((digit, index) => digit !== key[index]);
  const swapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return at >= 0 && key.length >= 3 && swapped === key
    ? createNonGapDiagnosis("careless", "Check that you copied your answer correctly.")
    : undefined;
};

/** The answer is a step of the solution, and any working kept to that solution rather than meeting it by chance. */
const stoppedEarly: Cause = ({ steps, value, strayed }) =>
  includesApproximately(steps, value) && !strayed
    ? createNonGapDiagnosis("incomplete", "That is a step on the way. Read again what the question asks for.")
    : undefined;

const CAUSES = [findMiscopiedResult, falseLine, wrongUnit, stoppedEarly, wrongScale, wrongSign, swappedDigits];

/** The first cause for which there is plain evidence. */
export function findEvidentCause(
  clues: AttemptNumbers,
  problem: KeyedProblem,
  working: CheckedWorking,
): Diagnosis | undefined {
  for (const cause of CAUSES) {
    const diagnosis = cause(clues, problem, working);
    if (diagnosis) return diagnosis;
  }
  return undefined;
}
