import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { computeDecimalExponent } from "../../math/numbers/decimals.ts";
import type { Rational } from "../../math/numbers/rational.ts";
import { createDecimal, createGroup, createNumber, createPower } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { isSum } from "../../math/syntax/terms.ts";
import { replaceChildren, unwrapGroups } from "../../math/syntax/traversal.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { Topic } from "../types.ts";
import { EVALUATION_PHRASES, EVALUATION_SLOT_READERS } from "./evaluation-phrases.ts";
import { createTimes, evaluateItems, haveEqualValues } from "./values.ts";

interface StandardForm {
  readonly significand: MathNode;
  readonly exponent: number;
}

const GROUP_RULE = describeRule(
  "group-powers-of-ten",
  "calculate-in-standard-form",
  "Factors can be regrouped in any order.",
  "Work with the numbers and the powers of 10 separately.",
);
const ALIGN_RULE = describeRule(
  "match-powers-of-ten",
  "calculate-in-standard-form",
  "Only multiples of the same power of 10 can be added or subtracted directly.",
  "Write both numbers with the same power of 10.",
);
const COMBINE_RULE = describeRule(
  "combine-significands",
  "calculate-in-standard-form",
  "Indices are added when multiplying, subtracted when dividing, and kept when adding.",
  "Work out the number part, then the power of 10.",
);
export const STANDARD_FORM_RULE = describeRule(
  "write-in-standard-form",
  "convert-standard-form",
  "Standard form is a number from 1 up to 10, times a power of 10.",
  "Put the decimal point after the first non-zero digit, and count how many places it moved.",
);

/** Reads a × 10ⁿ, for any a and an integer n. */
export function readStandardForm(root: MathNode): StandardForm | undefined {
  const node = unwrapGroups(root);
  if (node.kind !== "multiply" || node.right.kind !== "power" || evaluateReal(node.right.base) !== 10) return undefined;
  const exponent = evaluateReal(node.right.exponent);
  return Number.isInteger(exponent) && Math.abs(exponent) <= 300 ? { significand: node.left, exponent } : undefined;
}

const createPowerOfTen = (exponent: number): MathNode => createPower(createNumber(10), exponent);

/** Writes `value` as a multiple of 10 to the power `exponent`, which by default gives standard form. */
export const createStandardForm = (value: Rational, exponent = computeDecimalExponent(value)): MathNode =>
  createTimes(createDecimal(value.scaleByPowerOfTen(-exponent)), createPowerOfTen(exponent));

export const STANDARD_FORM_TOPIC: Topic = {
  id: "standard-form-arithmetic",
  patterns: ["{expression:calculation}"],
  phrases: EVALUATION_PHRASES,
  slotReaders: EVALUATION_SLOT_READERS,
  solve({ slots }) {
    const node = unwrapGroups(slots.expression as MathNode);
    if (slots.surdForm) return undefined;
    if (node.kind !== "add" && node.kind !== "subtract" && node.kind !== "multiply" && node.kind !== "divide")
      return undefined;
    const [left, right] = [readStandardForm(node.left), readStandardForm(node.right)];
    const [leftValue, rightValue] = evaluateItems(node) ?? [];
    if (!left || !right || !leftValue || !rightValue || rightValue.isZero()) return undefined;
    const value = leftValue[node.kind](rightValue);
    if (value.isZero()) return undefined;
    const createOperation = (...operands: MathNode[]) => replaceChildren(node, operands);
    const exponent = isSum(node)
      ? Math.max(left.exponent, right.exponent)
      : left.exponent + (node.kind === "multiply" ? right.exponent : -right.exponent);
    const firstStep = isSum(node)
      ? createStep(
          ALIGN_RULE,
          createOperation(createStandardForm(leftValue, exponent), createStandardForm(rightValue, exponent)),
        )
      : createStep(
          GROUP_RULE,
          createTimes(
            createGroup(createOperation(left.significand, right.significand)),
            createGroup(createOperation(createPowerOfTen(left.exponent), createPowerOfTen(right.exponent))),
          ),
        );
    const answer = createStandardForm(value);
    const steps = [firstStep, createStep(COMBINE_RULE, createStandardForm(value, exponent))];
    if (exponent !== computeDecimalExponent(value)) steps.push(createStep(STANDARD_FORM_RULE, answer));
    return { answer, steps, form: "standard-form" };
  },
  verify: ({ slots }, answer) => haveEqualValues(slots.expression as MathNode, answer),
};
