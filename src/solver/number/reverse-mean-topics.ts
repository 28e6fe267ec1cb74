import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { createAddition, createNumber, createSubtraction } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { areNodesEqual, getChildren } from "../../math/syntax/traversal.ts";
import { FIND } from "../reader/match-topic.ts";
import { describeRule } from "../strategy.ts";
import type { QuestionMatch } from "../types.ts";
import { defineCalculationTopic } from "./calculation-topic.ts";
import { createTimes, isSingleNumber } from "./values.ts";

const TOTAL_FROM_MEAN_RULE = describeRule(
  "multiply-mean-by-count",
  "reverse-mean",
  "The total is the mean times the number of values.",
  "Use the mean to find the total of all the values.",
);
const MEAN_OF_COUNT = "(mean of {count:integer} numbers is|{count:integer} numbers have mean of) {mean:number}";

export const TOTAL_FROM_MEAN_TOPIC = defineCalculationTopic({
  id: "total-from-mean",
  patterns: [`[if] ${MEAN_OF_COUNT} ${FIND} [their] (total|sum) [of [{count:integer}] numbers]`],
  rule: TOTAL_FROM_MEAN_RULE,
  createCalculation: ({ slots: { mean, count } }) =>
    mean && count && evaluateReal(count) > 1 ? createTimes(mean, count) : undefined,
  isAnswerValid: ({ slots }, total) =>
    areValuesClose(total / evaluateReal(slots.count as MathNode), evaluateReal(slots.mean as MathNode)),
});

/** Returns the known values, if exactly one value is missing and the question asks for that one. */
function listKnownValues({ slots: { data, count, shown, target } }: QuestionMatch): MathNode[] | undefined {
  const { unknown = [], known = [] } = Object.groupBy(getChildren(data as MathNode), ({ kind }) =>
    kind === "variable" ? "unknown" : "known",
  );
  if (!known.every(isSingleNumber) || known.length === 0 || unknown.length !== (shown ? 0 : 1)) return undefined;
  if ((count && evaluateReal(count) !== known.length + 1) || (shown && evaluateReal(shown) !== known.length))
    return undefined;
  return !target || (unknown[0] && areNodesEqual(target, unknown[0])) ? known : undefined;
}

export const MISSING_DATA_VALUE_TOPIC = defineCalculationTopic({
  id: "missing-data-value",
  patterns: [
    "[if] mean of [numbers] {data:list} is {mean:number}",
    `(mean of [{count:integer}] numbers is|[{count:integer}] numbers have mean of) {mean:number} {data:list}`,
    "{data:list} (mean [of [{count:integer}] numbers] is|[numbers] (have|has) mean of) {mean:number}",
    `${MEAN_OF_COUNT} {shown:integer} of (numbers|them) are {data:list}`,
  ],
  phrases: [
    `(what|which) [number] (should replace|replaces|goes in) <asked:star|box>|${FIND} (<asked:missing|other|last|remaining|third|fourth|fifth|sixth> (number|value|one)|{target:variable})`,
  ],
  rule: TOTAL_FROM_MEAN_RULE,
  createCalculation(match) {
    const known = match.words.asked || match.slots.target ? listKnownValues(match) : undefined;
    const total = known && createTimes(match.slots.mean as MathNode, createNumber(known.length + 1));
    return known && total && createSubtraction(total, known.reduce(createAddition));
  },
  isAnswerValid(match, value) {
    const values = [value, ...(listKnownValues(match) ?? []).map((item) => evaluateReal(item))];
    return areValuesClose(
      values.reduce((sum, term) => sum + term) / values.length,
      evaluateReal(match.slots.mean as MathNode),
    );
  },
});
