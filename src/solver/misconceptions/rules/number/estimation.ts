import { roundToDecimalPlaces, roundToSignificantFigures } from "../../../../math/numbers/decimals.ts";
import { Rational } from "../../../../math/numbers/rational.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { areNodesEqual } from "../../../../math/syntax/traversal.ts";
import { roundOperands } from "../../../number/estimation-topic.ts";
import type { BuggyRule } from "../../types.ts";
import type { QuestionAnswer } from "./operands.ts";

/** Defines wrong estimates in which `round` replaces rounding to 1 significant figure. */
const defineEstimationError = (round: (value: Rational) => Rational): QuestionAnswer => ({
  topics: ["estimation"],
  answer({ slots }) {
    const expression = slots.expression as MathNode;
    const rounded = roundOperands(expression, round);
    // If no operand changes, the result is the exact answer, which calculates-instead-of-estimating explains.
    return !areNodesEqual(rounded, expression) && rounded;
  },
});

export const ESTIMATION_BUGS: readonly BuggyRule[] = [
  {
    misconception: "calculates-instead-of-estimating",
    frequency: "common",
    example: ["Estimate 48 × 21 by rounding each number to 1 significant figure", "1008"],
    topics: ["estimation"],
    answer: ({ slots }) => slots.expression,
  },
  {
    misconception: "truncates-instead-of-rounding",
    frequency: "common",
    example: ["Estimate 48 × 21 by rounding each number to 1 significant figure", "800"],
    ...defineEstimationError((value) => roundToSignificantFigures(value, 1, "truncate")),
  },
  {
    misconception: "estimates-with-whole-numbers",
    frequency: "common",
    example: ["Estimate 31.2 × 4.8 by rounding each number to 1 significant figure", "155"],
    ...defineEstimationError((value) => roundToDecimalPlaces(value, 0)),
  },
  {
    misconception: "estimates-with-whole-numbers",
    frequency: "common",
    example: ["Estimate 82 ÷ 0.53 by rounding each number to 1 significant figure", "80"],
    ...defineEstimationError((value) => (value.floor() === 0n ? Rational.ONE : roundToSignificantFigures(value, 1))),
  },
  {
    misconception: "rounds-to-finer-accuracy",
    frequency: "occasional",
    example: ["Estimate 312 × 4 by rounding each number to 1 significant figure", "1240"],
    ...defineEstimationError((value) => roundToSignificantFigures(value, 2)),
  },
];
