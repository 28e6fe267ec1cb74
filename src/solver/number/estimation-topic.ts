import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { roundToSignificantFigures } from "../../math/numbers/decimals.ts";
import type { Rational } from "../../math/numbers/rational.ts";
import { createDecimal } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { mapChildren } from "../../math/syntax/traversal.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { Topic } from "../types.ts";
import { deriveValue } from "./arithmetic-strategy.ts";
import { haveEqualValues, readWrittenValue } from "./values.ts";

const ROUND_OPERANDS_RULE = describeRule(
  "round-each-number",
  "estimate-by-rounding",
  "Nearby round numbers give a nearby result.",
  "Round each number to 1 significant figure.",
);

export const roundOperands = (
  node: MathNode,
  round = (value: Rational) => roundToSignificantFigures(value, 1),
): MathNode =>
  node.kind === "number"
    ? createDecimal(round(node.value))
    : mapChildren(node, (child, index) =>
        index > 0 && (node.kind === "power" || node.kind === "root") ? child : roundOperands(child, round),
      );

/** An estimate has one right value only if the question states the method. */
export const ESTIMATION_TOPIC: Topic = {
  id: "estimation",
  patterns: ["(estimate|(find|work out) estimate (for|of)) [value of|answer to] {expression:number}"],
  phrases: [
    "[by] rounding [all|both] (number|numbers|value|values) to {digitCount:integer} (significant figure|sf|s f)",
  ],
  solve({ slots: { expression, digitCount }, modifiers }) {
    if (!expression || !digitCount || evaluateReal(digitCount) !== 1 || modifiers.rounding) return undefined;
    const rounded = roundOperands(expression);
    const { answer, steps } = deriveValue(rounded, true);
    return readWrittenValue(answer) && { answer, steps: [createStep(ROUND_OPERANDS_RULE, rounded), ...steps] };
  },
  verify: ({ slots }, answer) => haveEqualValues(roundOperands(slots.expression as MathNode), answer),
};
