import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { createCollection, createDecimal } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { removeUnits } from "../../math/syntax/traversal.ts";
import { areUnitsEqual } from "../../math/units/unit.ts";
import {
  createDecimalOrFraction,
  createDivision,
  createResultStep,
  createTimes,
  evaluateItems,
} from "../number/values.ts";
import { describeRule } from "../strategy.ts";
import type { QuestionMatch, Topic } from "../types.ts";
import { evaluateMagnitude, findConversion, getUnitName, QUANTITY_READING } from "./quantities.ts";
import { CONVERSION_PATTERNS, CONVERSION_PHRASES } from "./unit-conversion-topic.ts";

const SCALE_RATE_RULE = describeRule(
  "scale-given-rate",
  "convert-units",
  "Both sides of a conversion grow by the same factor.",
  "How many times does the given amount fit? Scale the other side by that factor.",
);

const EQUALS = "(=|≈|is|equals|is (approximately|about|roughly) [equal to])";

/** Orders the sides of the stated rate so that the first is in the unit of `source`. */
export function orientRate({ source, target, left, right }: QuestionMatch["slots"]): [MathNode, MathNode] | undefined {
  const haveSameUnit = (a: MathNode | undefined, b: MathNode | undefined) => {
    const conversion = findConversion(getUnitName(a) ?? "", getUnitName(b) ?? "");
    return (
      getUnitName(a) !== undefined &&
      (getUnitName(a) === getUnitName(b) || (conversion && areUnitsEqual(conversion.from, conversion.to)))
    );
  };
  if (!left || !right) return undefined;
  const orders: [MathNode, MathNode][] = [
    [left, right],
    [right, left],
  ];
  return orders.find(([from, to]) => haveSameUnit(from, source) && haveSameUnit(to, target));
}

/** Converts by the rate that the question states, as in 5 miles ≈ 8 km. */
export const GIVEN_RATE_TOPIC: Topic = {
  id: "conversion-by-given-rate",
  ...QUANTITY_READING,
  patterns: [...CONVERSION_PATTERNS, `{source:quantity} ${EQUALS} <blank:□> {target:unit}`],
  phrases: [...CONVERSION_PHRASES, `[if|use|using|given that] {left:quantity} ${EQUALS} {right:quantity} [to]`],
  solve({ slots, words }) {
    const nodes = [slots.source as MathNode, ...(orientRate(slots) ?? [])].map(removeUnits);
    const [amount, from, to] = evaluateItems(createCollection("list", nodes)) ?? [];
    if (!amount || !from || !to || from.sign <= 0 || findConversion(getUnitName(slots.source) ?? "", "°C"))
      return undefined;
    const answer = createDecimalOrFraction(amount.divide(from).multiply(to));
    const multiple = from.isOne() ? createDecimal(amount) : createDivision(createDecimal(amount), createDecimal(from));
    const steps = [createResultStep(SCALE_RATE_RULE, createTimes(multiple, createDecimal(to)), answer)];
    return { answer, steps, unit: words.blank ? undefined : getUnitName(slots.target) };
  },
  verify({ slots }, answer) {
    const [from, to] = orientRate(slots) ?? [];
    return areValuesClose(
      evaluateReal(answer) * evaluateMagnitude(from),
      evaluateMagnitude(slots.source) * evaluateMagnitude(to),
    );
  },
};
