import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { createCollection, createDecimal } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { areNodesEqual, getChildren } from "../../math/syntax/traversal.ts";
import { SLOT_READERS } from "../reader/slots.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { SlotReader, Topic } from "../types.ts";
import { SORT_RULE } from "./place-value-topics.ts";
import { evaluateItems, isSingleNumber } from "./values.ts";

const DECIMALS_RULE = describeRule(
  "write-all-as-decimals",
  "order-numbers",
  "Numbers in the same notation can be compared digit by digit.",
  "Write every number as a decimal.",
);

const LEAST = "(smallest|least|lowest)";
const GREATEST = "(largest|greatest|biggest|highest)";

/** Reads two or more numbers, which may be percentages. */
const readComparableList: SlotReader = (tokens, index) =>
  (SLOT_READERS.list as SlotReader)(tokens, index).filter(
    ({ node }) => getChildren(node).length > 1 && getChildren(node).every(isSingleNumber),
  );

export const ORDERING_TOPIC: Topic = {
  id: "ordering",
  patterns: [
    `[in] <ascending:ascending|increasing> order [of size]|[in] <descending:descending|decreasing> order [of size]`,
    `[from] <ascending:smallest|least|lowest> (to ${GREATEST}|first)|[from] <descending:largest|greatest|biggest|highest> (to ${LEAST}|first)`,
    "(start|starting) with (<ascending:smallest|least|lowest>|<descending:largest|greatest|biggest|highest>) [number]",
  ],
  phrases: [
    "(order|arrange|put|write|sort|list) [numbers|decimals|fractions|integers|values]",
    "in order [of size]",
    "{data:numbers}",
  ],
  slotReaders: { numbers: readComparableList },
  solve({ slots: { data }, words, modifiers }) {
    const values = data && evaluateItems(data);
    if (!data || !values || (words.ascending && words.descending) || modifiers.rounding) return undefined;
    const direction = words.ascending ? 1 : -1;
    const entries = values.map((value, index) => ({ value, node: getChildren(data)[index] as MathNode }));
    const answer = createCollection(
      "list",
      entries.toSorted((a, b) => direction * a.value.compare(b.value)).map(({ node }) => node),
    );
    const decimals = createCollection(
      "list",
      values.map((value) => createDecimal(value)),
    );
    const steps = areNodesEqual(decimals, data) ? [] : [createStep(DECIMALS_RULE, decimals)];
    return { answer, steps: [...steps, createStep(SORT_RULE, answer)] };
  },
  verify({ words }, answer) {
    const values = getChildren(answer).map((item) => evaluateReal(item) * (words.ascending ? 1 : -1));
    return values.every((value, index) => value >= (values[index - 1] ?? value));
  },
};
