import { areValuesClose } from "../../math/numbers/floats.ts";
import { createAddition, createSubtraction } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { deriveValue } from "../number/arithmetic-strategy.ts";
import { createDecimalOrFraction, createDivision, createResultStep, createTimes } from "../number/values.ts";
import { FIND } from "../reader/match-topic.ts";
import type { QuestionMatch, Topic } from "../types.ts";
import {
  CONVERT_UNIT_RULE,
  createAmount,
  estimateQuotient,
  evaluateInUnit,
  evaluateMagnitude,
  findConversion,
  getUnitName,
  QUANTITY_READING,
} from "./quantities.ts";

const OPERATIONS = { "+": "add", "-": "subtract", "−": "subtract", "×": "multiply", "÷": "divide" } as const;

const getOperation = ({ operator }: QuestionMatch["words"]) => OPERATIONS[operator as keyof typeof OPERATIONS];

/** One operation on amounts: £3.50 + 75p, 2.4 kg × 3. */
export const QUANTITY_ARITHMETIC_TOPIC: Topic = {
  id: "quantity-arithmetic",
  ...QUANTITY_READING,
  patterns: [`[${FIND}] [:] {left:quantity} <operator:${Object.keys(OPERATIONS).join("|")}> {right:quantity} [= [□]]`],
  solve({ slots, words }) {
    const [left, right, operation] = [slots.left as MathNode, slots.right as MathNode, getOperation(words)];
    const isScaling = operation === "multiply" || operation === "divide";
    const unit = getUnitName(left);
    // A single letter, as in 3m + 2m, is more likely a variable.
    if (!unit || [left, right].every((node) => /^[a-z]?$/i.test(getUnitName(node) ?? "")) || findConversion(unit, "°C"))
      return undefined;
    const [leftValue, rightValue] = [evaluateInUnit(left, unit), evaluateInUnit(right, isScaling ? undefined : unit)];
    if (!leftValue || !rightValue || rightValue.isZero()) return undefined;
    const createOperation = {
      add: createAddition,
      subtract: createSubtraction,
      multiply: createTimes,
      divide: createDivision,
    }[operation];
    const answer = createAmount(leftValue[operation](rightValue), left);
    const conversion =
      isScaling || getUnitName(right) === unit
        ? []
        : [createResultStep(CONVERT_UNIT_RULE, right, createAmount(rightValue, left))];
    const { steps } = deriveValue(
      createOperation(createDecimalOrFraction(leftValue), createDecimalOrFraction(rightValue)),
    );
    return { answer, steps: [...conversion, ...steps] };
  },
  verify({ slots, words }, answer) {
    const [left, right] = [slots.left as MathNode, slots.right as MathNode];
    const quotient = estimateQuotient(right, left);
    const factor = {
      add: 1 + quotient,
      subtract: 1 - quotient,
      multiply: evaluateMagnitude(right),
      divide: 1 / evaluateMagnitude(right),
    };
    return areValuesClose(estimateQuotient(answer, left), factor[getOperation(words)]);
  },
};
