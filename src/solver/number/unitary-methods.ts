// Methods that find a simple part of an amount first, as students do without a calculator.

import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { Rational } from "../../math/numbers/rational.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { RuleDescription, Step } from "../types.ts";
import { createDecimalOrFraction } from "./values.ts";

/** The percentages that are commonly found on the way to another. */
const BENCHMARK_PERCENTAGES = [10, 1, 5, 50, 25, 20];

const PART_RULE = describeRule(
  "find-simple-part",
  "percentage-of-amount",
  "A simple part of an amount is found by one division.",
  "Find a simple part of the amount first.",
);
const BUILD_PERCENTAGE_RULE = describeRule(
  "build-up-percentage",
  "percentage-of-amount",
  "Percentages of the same amount can be added, halved and multiplied.",
  "Use the parts that you have found to build up the percentage in the question.",
);
const BUILD_FRACTION_RULE = describeRule(
  "multiply-part-by-numerator",
  "fraction-of-amount",
  "The numerator counts the equal parts.",
  "Multiply one part by the numerator.",
);
const APPLY_CHANGE_RULE = describeRule(
  "apply-change-to-amount",
  "percentage-increase-decrease",
  "The percentage that you found is the change, not the new amount.",
  "Add the change to the original amount for an increase, or subtract it for a decrease.",
);
const SCALE_TO_WHOLE_RULE = describeRule(
  "scale-part-to-whole",
  "reverse-percentages",
  "The original amount is one whole, or 100%.",
  "Scale the part that you know to get the whole amount.",
);

const createValueStep = (rule: RuleDescription, value: Rational): Step =>
  createStep(rule, createDecimalOrFraction(value));

/** Lists the unit fraction of a fraction `rate`, or the benchmark percentages. */
const listSimpleProportions = (rate: MathNode, proportion: Rational): Rational[] =>
  rate.kind === "percent"
    ? BENCHMARK_PERCENTAGES.map((percentage) => Rational.of(percentage, 100))
    : [Rational.of(1n, proportion.denominator)];

/** Lists the methods that find `rate` of `whole`, and then apply it as a change unless it is already `result`. */
export function listBuildUpMethods(rate: MathNode, whole: Rational, result: Rational): Step[][] {
  const proportion = evaluateExact(rate) as Rational;
  const part = whole.multiply(proportion);
  const finalSteps = [
    createValueStep(rate.kind === "percent" ? BUILD_PERCENTAGE_RULE : BUILD_FRACTION_RULE, part),
    ...(part.equals(result) ? [] : [createValueStep(APPLY_CHANGE_RULE, result)]),
  ];
  return listSimpleProportions(rate, proportion).map((simple) => [
    createValueStep(PART_RULE, whole.multiply(simple)),
    ...finalSteps,
  ]);
}

/** Lists the methods that recover `whole` from a simple part of it, or from the `known` amount. */
export function listScaleUpMethods(rate: MathNode, whole: Rational, known: Rational): Step[][] {
  const parts = listSimpleProportions(rate, evaluateExact(rate) as Rational).map((simple) => whole.multiply(simple));
  return [...parts, known].map((part) => [
    createValueStep(PART_RULE, part),
    createValueStep(SCALE_TO_WHOLE_RULE, whole),
  ]);
}
