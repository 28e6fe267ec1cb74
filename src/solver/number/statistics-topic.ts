import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { Rational } from "../../math/numbers/rational.ts";
import {
  createAddition,
  createCollection,
  createEquation,
  createLogic,
  createNumber,
  createSubtraction,
} from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { containsNode, getChildren, removeUnits } from "../../math/syntax/traversal.ts";
import { isUnitName } from "../../math/units/parse-unit.ts";
import { FIND } from "../reader/match-topic.ts";
import { SLOT_READERS } from "../reader/slots.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { Derivation, SlotReader, Topic } from "../types.ts";
import { readNumberList } from "./number-list.ts";
import { SORT_RULE } from "./place-value-topics.ts";
import { createDecimalOrFraction, createDivision, createResultStep, evaluateItems } from "./values.ts";

const TOTAL_RULE = describeRule(
  "add-data-values",
  "find-mean",
  "The mean shares the total equally.",
  "Add all the values.",
);
const MEAN_RULE = describeRule(
  "divide-total-by-count",
  "find-mean",
  "The mean is the total divided by the number of values.",
  "Divide the total by the number of values.",
);
const MEDIAN_RULE = describeRule(
  "take-middle-value",
  "find-median",
  "The median is the middle of the ordered list, or halfway between its two middle values.",
  "Find the middle of the ordered list.",
);
const MODE_RULE = describeRule(
  "take-most-frequent-value",
  "find-mode",
  "The mode is the value that occurs most often.",
  "Count how often each value occurs.",
);
const RANGE_RULE = describeRule(
  "subtract-least-from-greatest",
  "find-range",
  "The range is the greatest value minus the least.",
  "Subtract the least value from the greatest.",
);

export const DATA =
  "[(set|list) of] (numbers|values|data|data set|dataset|data values|set|list|scores|marks|integers|decimals|fractions|lengths|heights|masses|weights|times|prices|ages|amounts|temperatures)";

/** Reads amounts that all have one unit as a list of their numbers. */
const readAmountList: SlotReader = (tokens, index) =>
  (SLOT_READERS.list as SlotReader)(tokens, index).flatMap(({ node, end }) => {
    const units = new Set(
      getChildren(node).map((item) => (item.kind === "quantity" && item.operand.kind === "number" ? item.unit : "")),
    );
    const [unit = ""] = units;
    return units.size === 1 && isUnitName(unit) && getChildren(node).length > 1
      ? [{ node: removeUnits(node), end }]
      : [];
  });

/** The settings of a topic whose `data` slot holds a list of values. */
export const DATA_READING = {
  phrases: [`[(here (is|are)|for|consider|look at) [${DATA}]] {data:numbers}`],
  slotReaders: { numbers: (tokens, index) => [...readNumberList(tokens, index), ...readAmountList(tokens, index)] },
} satisfies Partial<Topic>;

function deriveStatistic(
  statistic: string,
  values: readonly Rational[],
  writeValue: (value: Rational) => MathNode,
): Derivation | undefined {
  if (statistic === "mean") {
    const total = values.reduce((sum, value) => sum.add(value));
    const answer = writeValue(total.divide(Rational.of(values.length)));
    const steps = [
      createResultStep(TOTAL_RULE, values.map(writeValue).reduce(createAddition), writeValue(total)),
      createResultStep(MEAN_RULE, createDivision(writeValue(total), createNumber(values.length)), answer),
    ];
    return { answer, steps };
  }
  const sorted = values.toSorted((a, b) => a.compare(b));
  const sortStep = createStep(SORT_RULE, createCollection("list", sorted.map(writeValue)));
  if (statistic === "mode") {
    const groups = [...Map.groupBy(sorted, String).values()];
    const frequency = Math.max(...groups.map((group) => group.length));
    const modes = groups.filter((group) => group.length === frequency).map(([value]) => writeValue(value as Rational));
    if (modes.length === groups.length && modes.length > 1) return undefined;
    const answer = createLogic("and", modes);
    return { answer, steps: [sortStep, createStep(MODE_RULE, answer)] };
  }
  const lowerIndex = statistic === "range" ? 0 : Math.floor((sorted.length - 1) / 2);
  const [lower, upper] = [sorted[lowerIndex], sorted.at(-1 - lowerIndex)] as [Rational, Rational];
  if (statistic === "range") {
    const answer = writeValue(upper.subtract(lower));
    return {
      answer,
      steps: [sortStep, createResultStep(RANGE_RULE, createSubtraction(writeValue(upper), writeValue(lower)), answer)],
    };
  }
  const answer = writeValue(lower.add(upper).divide(Rational.of(2)));
  const midpoint = createDivision(createAddition(writeValue(lower), writeValue(upper)), createNumber(2));
  return {
    answer,
    steps: [sortStep, createStep(MEDIAN_RULE, sorted.length % 2 ? answer : createEquation(midpoint, answer))],
  };
}

export const STATISTICS_TOPIC: Topic = {
  id: "list-statistic",
  patterns: [
    `[${FIND}] [their|its] (<statistic:mean|median|mode|range> [value|average]|<statistic:modal> (value|number)|<statistic:average|avg|arithmetic mean>) [(of|for) [${DATA}]]`,
  ],
  ...DATA_READING,
  solve({ slots: { data }, words: { statistic = "" } }) {
    const values = data && evaluateItems(data);
    if (!data || !values) return undefined;
    const hasFractions = containsNode(data, ({ kind }) => kind === "divide" || kind === "mixed");
    return deriveStatistic(
      /mean|average|avg/.test(statistic) ? "mean" : statistic.replace("modal", "mode"),
      values,
      hasFractions ? createNumber : createDecimalOrFraction,
    );
  },
  verify({ slots, words: { statistic } }, answer) {
    const values = getChildren(slots.data as MathNode).map((item) => evaluateReal(item));
    const countWhere = (predicate: (value: number) => boolean) => values.filter(predicate).length;
    const result = evaluateReal(answer);
    if (statistic === "range") return areValuesClose(Math.max(...values) - Math.min(...values), result);
    if (statistic === "median")
      return (
        2 *
          Math.max(
            countWhere((value) => value < result),
            countWhere((value) => value > result),
          ) <=
        values.length
      );
    if (!statistic?.startsWith("mod"))
      return (
        Math.abs(values.reduce((sum, value) => sum + value - result, 0)) <= 1e-9 * Math.max(...values.map(Math.abs))
      );
    const countEqual = (target: number) => countWhere((value) => value === target);
    const modes = answer.kind === "logic" ? answer.items : [answer];
    return modes.every((mode) => countEqual(evaluateReal(mode)) === Math.max(...values.map(countEqual)));
  },
};
