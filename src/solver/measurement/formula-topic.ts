// Builds a topic for a short question whose quantities go into one formula.

import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { Rational } from "../../math/numbers/rational.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren, removeUnits } from "../../math/syntax/traversal.ts";
import { instantiateFormula } from "../formula-steps.ts";
import { defineCalculationTopic } from "../number/calculation-topic.ts";
import { createDecimalOrFraction } from "../number/values.ts";
import type { QuestionMatch, RuleDescription, Topic } from "../types.ts";
import { createAmount, getUnitName, QUANTITY_READING } from "./quantities.ts";

export interface FormulaQuestion {
  readonly id: string;
  /** Slots with one-letter names hold the formula's variables. */
  readonly patterns: readonly string[];
  /** Slot types besides those of `QUANTITY_READING`. */
  readonly slotReaders?: Topic["slotReaders"];
  readonly rule: RuleDescription;
  readonly formula: string;
  /** An equation in the slots and the answer `x`, in another arrangement than `formula`. */
  readonly check: string;
  /** The slot whose unit the answer has. */
  readonly unitSlot?: string;
  /** Slots that must all have one unit, or all have none. */
  readonly likeSlots?: readonly string[];
  /** Whether the answer `x` and the values of the slots are possible. By default all must be positive. */
  readonly isPossible?: (values: Readonly<Record<string, number>> & { x: number }) => boolean;
}

const getOperands = ({ slots }: QuestionMatch): Record<string, MathNode> =>
  Object.fromEntries(
    Object.entries(slots).flatMap(([name, node]) => (name.length === 1 ? [[name, removeUnits(node)]] : [])),
  );

export function defineFormulaTopic(question: FormulaQuestion): Topic {
  const { id, patterns, rule, formula, check, unitSlot = "", likeSlots = [] } = question;
  const { isPossible = (values) => Object.values(values).every((value) => value > 0) } = question;
  return defineCalculationTopic({
    id,
    isStory: true,
    ...QUANTITY_READING,
    slotReaders: { ...QUANTITY_READING.slotReaders, ...question.slotReaders },
    patterns,
    rule,
    createCalculation(match) {
      const unitNames = new Set(likeSlots.map((name) => getUnitName(match.slots[name])));
      const operands = Object.entries(getOperands(match)).map(([name, node]) => [
        name,
        node.kind === "percent" ? createDecimalOrFraction(evaluateExact(node) ?? Rational.ZERO) : node,
      ]);
      return unitNames.size > 1 ? undefined : instantiateFormula(formula, Object.fromEntries(operands));
    },
    decorateAnswer: ({ slots }, result) => {
      const template = slots[unitSlot];
      return template ? createAmount(evaluateExact(result) as Rational, template) : result;
    },
    isAnswerValid(match, x) {
      const entries = Object.entries(getOperands(match)).map(([name, node]) => [name, evaluateReal(node)]);
      const variables = { ...Object.fromEntries(entries), x };
      const [left = Number.NaN, right = Number.NaN] = getChildren(instantiateFormula(check, {})).map((side) =>
        evaluateReal(side, { variables }),
      );
      return isPossible(variables) && areValuesClose(left, right);
    },
  });
}
