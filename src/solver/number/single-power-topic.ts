import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { createAddition, createNumber, createPower, createSubtraction } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { areNodesEqual, getChildren, listNodes, removeGroups } from "../../math/syntax/traversal.ts";
import { FIND } from "../reader/match-topic.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { Topic } from "../types.ts";
import { createTimes, haveEqualValues, isNaturalLiteral } from "./values.ts";

const INDEX_LAW_RULE = describeRule(
  "combine-indices",
  "combine-numeric-powers",
  "With one base, multiplying adds indices, dividing subtracts them, and a power of a power multiplies them.",
  "Keep the base, and write one calculation for the index.",
);
export const INDEX_VALUE_RULE = describeRule(
  "evaluate-index",
  "combine-numeric-powers",
  "The base stays the same.",
  "Work out the index.",
);

/** Returns the calculation that gives the index of `node` as a power of `base`. */
export function createIndexCalculation(node: MathNode, base: MathNode): MathNode | undefined {
  if (areNodesEqual(node, base)) return createNumber(1);
  if (node.kind === "power") {
    if (areNodesEqual(node.base, base)) return node.exponent;
    const inner = createIndexCalculation(node.base, base);
    return inner && createTimes(inner, node.exponent);
  }
  if (node.kind !== "multiply" && node.kind !== "divide") return undefined;
  const [left, right] = getChildren(node).map((child) => createIndexCalculation(child, base));
  return left && right && (node.kind === "multiply" ? createAddition : createSubtraction)(left, right);
}

const WORDING =
  "<wording:as single power|as power|in index form|in index notation|using index notation|using indices|in exponential form|in exponential notation>";
const ANSWER = "[[and] (give|giving|leave|leaving|write|writing) your answer]";

export const SINGLE_POWER_TOPIC: Topic = {
  id: "single-numeric-power",
  patterns: [
    "[fully] simplify [fully] [expression|expressions] {expression:number}",
    `[write|rewrite|express|simplify|${FIND}] [expression|calculation] ({expression:number} [written] ${WORDING}|${ANSWER} ${WORDING}  {expression:number})`,
  ],
  phrases: ["of {base:number}", `${ANSWER} ${WORDING}`],
  solve({ slots, words, modifiers }) {
    const expression = removeGroups(slots.expression as MathNode);
    const nodes = listNodes(expression).map(({ node }) => node);
    const powers = nodes.filter((node) => node.kind === "power");
    const base = slots.base ?? powers.at(-1)?.base ?? nodes.find(isNaturalLiteral);
    if (!base || !isNaturalLiteral(base) || base.value.numerator < 2n || modifiers.form || modifiers.rounding)
      return undefined;
    if (!words.wording && (slots.base || powers.length < 2)) return undefined;
    const calculation = createIndexCalculation(expression, base);
    const index = calculation && evaluateExact(calculation);
    if (!calculation || !index || calculation.kind === "number") return undefined;
    if (!words.wording && (!index.isInteger() || index.numerator < 2n)) return undefined;
    const answer = createPower(base, createNumber(index));
    const steps = [createStep(INDEX_LAW_RULE, createPower(base, calculation)), createStep(INDEX_VALUE_RULE, answer)];
    return { answer, steps, form: words.wording ? "single-power" : undefined };
  },
  verify: ({ slots }, answer) => haveEqualValues(slots.expression as MathNode, answer),
};
