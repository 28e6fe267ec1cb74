// Quartiles and the interquartile range of a list, where the school conventions agree.
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import type { Rational } from "../../math/numbers/rational.ts";
import { createCollection, createSubtraction } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { FIND } from "../reader/match-topic.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { Topic } from "../types.ts";
import { SORT_RULE } from "./place-value-topics.ts";
import { DATA, DATA_READING } from "./statistics-topic.ts";
import { createDecimalOrFraction, createResultStep, evaluateItems } from "./values.ts";

const QUARTILE_RULE = describeRule(
  "take-middle-of-half",
  "find-quartiles",
  "A quartile is the middle of the values on one side of the median.",
  "Find the middle of the lower half and of the upper half.",
);
const INTERQUARTILE_RULE = describeRule(
  "subtract-quartiles",
  "find-quartiles",
  "The interquartile range is the upper quartile minus the lower quartile.",
  "Subtract the lower quartile from the upper quartile.",
);
const MIN_VALUE_COUNT = 4;

/**
 * Returns the first quartile of `sorted`, if the values on both sides of position (n + 1)/4 are equal. That position, the
 * median of the half without the median, and n/4 rounded up then all give the same value.
 */
function findAgreedQuartile(sorted: readonly Rational[]): Rational | undefined {
  const index = (sorted.length + 1) / 4 - 1;
  const [below, above] = [sorted[Math.floor(index)], sorted[Math.ceil(index)]];
  return above && below?.equals(above) ? below : undefined;
}

export const QUARTILE_TOPIC: Topic = {
  id: "list-quartile",
  patterns: [
    `[${FIND}] [their|its] (interquartile range|inter quartile range|iqr|(<lower:lower|first>|<upper:upper|third>) quartile) [(of|for) [${DATA}]]`,
  ],
  ...DATA_READING,
  solve({ slots: { data }, words }) {
    const sorted = (data && evaluateItems(data))?.toSorted((a, b) => a.compare(b)) ?? [];
    const [lower, upper] = [findAgreedQuartile(sorted), findAgreedQuartile(sorted.toReversed())];
    const quartiles = words.lower ? [lower] : words.upper ? [upper] : [lower, upper];
    if (sorted.length < MIN_VALUE_COUNT || !quartiles.every((value) => value !== undefined)) return undefined;
    const nodes = quartiles.map(createDecimalOrFraction);
    const [first, second] = nodes as [MathNode, MathNode?];
    const sortStep = createStep(SORT_RULE, createCollection("list", sorted.map(createDecimalOrFraction)));
    if (!second || !lower || !upper) return { answer: first, steps: [sortStep, createStep(QUARTILE_RULE, first)] };
    const answer = createDecimalOrFraction(upper.subtract(lower));
    const steps = [
      sortStep,
      createStep(QUARTILE_RULE, createCollection("list", nodes)),
      createResultStep(INTERQUARTILE_RULE, createSubtraction(second, first), answer),
    ];
    return { answer, steps };
  },
  verify({ slots, words }, answer) {
    const sorted = getChildren(slots.data as MathNode)
      .map((item) => evaluateReal(item))
      .toSorted((a, b) => a - b);
    const halfLength = Math.floor(sorted.length / 2);
    const computeMedian = (half: number[]) =>
      (Number(half[Math.floor((halfLength - 1) / 2)]) + Number(half[Math.floor(halfLength / 2)])) / 2;
    const [lower, upper] = [computeMedian(sorted.slice(0, halfLength)), computeMedian(sorted.slice(-halfLength))];
    return areValuesClose(words.lower ? lower : words.upper ? upper : upper - lower, evaluateReal(answer));
  },
};
