import { computeIntegerLcm } from "../../math/numbers/integers.ts";
import type { Rational } from "../../math/numbers/rational.ts";
import { createAddition, createDecimal, createNumber, createSubtraction } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { describeRule } from "../strategy.ts";
import type { Rule, RuleContext, RuleDescription } from "../types.ts";
import type { WrittenValue } from "./values.ts";
import { createDecimalOrFraction, createTimes, createUnreducedFraction, readWrittenValue } from "./values.ts";

type Operation = "add" | "subtract" | "multiply" | "divide";
type Compute = (left: WrittenValue, right: WrittenValue, kind: Operation, context: RuleContext) => MathNode | undefined;

const ADDITIVE: readonly Operation[] = ["add", "subtract"];

/** Defines a rule for an operation between two numbers. */
function defineOperation(kinds: readonly Operation[], description: RuleDescription, compute: Compute): Rule {
  return {
    ...description,
    apply(node, context) {
      const kind = kinds.find((name) => name === node.kind);
      if (!kind || readWrittenValue(node)) return undefined;
      const [left, right] = getChildren(node).map(readWrittenValue);
      if (!left || !right || (kind === "divide" && right.value.isZero())) return undefined;
      return compute(left, right, kind, context);
    },
  };
}

const hasNotation = (notation: WrittenValue["notation"], ...operands: WrittenValue[]): boolean =>
  operands.some((operand) => operand.notation === notation);

/** Computes a result from integers and decimals, where `predicate` holds for the operands and the result. */
function computeWhere(predicate: (values: Rational[]) => boolean): Compute {
  return (left, right, kind, { prefersDecimals }) => {
    const result = left.value[kind](right.value);
    if (hasNotation("fraction", left, right) || !predicate([left.value, right.value, result])) return undefined;
    const isDecimal = prefersDecimals || hasNotation("decimal", left, right);
    return isDecimal ? createDecimalOrFraction(result) : createNumber(result);
  };
}

const computeWithNegatives = computeWhere((values) => values.some(({ sign }) => sign < 0));
const computeWithDecimals = computeWhere((values) => values.slice(0, 2).some((value) => !value.isInteger()));
const computeWithIntegers = computeWhere(() => true);

export const MULTIPLICATION_RULES: readonly Rule[] = [
  defineOperation(
    ["divide"],
    describeRule(
      "multiply-by-reciprocal",
      "divide-fractions",
      "Dividing by a number is the same as multiplying by its reciprocal.",
      "Multiply by the reciprocal of the divisor.",
    ),
    (left, right) =>
      hasNotation("fraction", left, right)
        ? createTimes(createNumber(left.value), createNumber(right.value.invert()))
        : undefined,
  ),
  defineOperation(
    ["multiply"],
    describeRule(
      "multiply-fractions",
      "multiply-fractions",
      "The product of fractions is the product of the numerators over the product of the denominators.",
      "Multiply the numerators, then the denominators.",
    ),
    (left, right) =>
      hasNotation("fraction", left, right)
        ? createUnreducedFraction(left.numerator * right.numerator, left.denominator * right.denominator)
        : undefined,
  ),
  defineOperation(
    ["multiply", "divide"],
    describeRule(
      "multiply-divide-negatives",
      "multiply-divide-negatives",
      "Equal signs give a positive result, and different signs give a negative one.",
      "Work without the signs, then decide the sign of the result.",
    ),
    computeWithNegatives,
  ),
  defineOperation(
    ["multiply"],
    describeRule(
      "multiply-decimals",
      "multiply-decimals",
      "The product has as many decimal places as its factors have in total.",
      "Multiply without the decimal points, then count the decimal places.",
    ),
    computeWithDecimals,
  ),
  defineOperation(
    ["divide"],
    describeRule(
      "divide-decimals",
      "divide-decimals",
      "Multiplying both numbers by 10 does not change their quotient.",
      "Scale both numbers until the divisor is a whole number, then divide.",
    ),
    computeWithDecimals,
  ),
  defineOperation(
    ["multiply"],
    describeRule(
      "multiply-whole-numbers",
      "multiply-whole-numbers",
      "Multiplication comes before addition and subtraction.",
      "Do the multiplication.",
    ),
    computeWithIntegers,
  ),
  defineOperation(
    ["divide"],
    describeRule(
      "divide-whole-numbers",
      "divide-whole-numbers",
      "Division is the inverse of multiplication.",
      "How many times does the divisor go into the number?",
    ),
    computeWithIntegers,
  ),
];

export const ADDITION_RULES: readonly Rule[] = [
  defineOperation(
    ADDITIVE,
    describeRule(
      "combine-adjacent-signs",
      "add-subtract-negatives",
      "Adding a negative number is subtracting, and subtracting a negative number is adding.",
      "Replace the two signs that are next to each other with one.",
    ),
    (left, right, kind) => {
      if (right.value.sign >= 0) return undefined;
      const writeOperand = ({ notation, value, numerator, denominator }: WrittenValue) =>
        notation === "fraction" ? createUnreducedFraction(numerator, denominator) : createDecimal(value);
      const magnitude = { ...right, value: right.value.abs(), numerator: -right.numerator };
      return (kind === "add" ? createSubtraction : createAddition)(writeOperand(left), writeOperand(magnitude));
    },
  ),
  defineOperation(
    ADDITIVE,
    describeRule(
      "add-subtract-numerators",
      "add-subtract-fractions",
      "Fractions with the same denominator count parts of the same size.",
      "Add or subtract the numerators, and keep the denominator.",
    ),
    (left, right, kind) =>
      left.notation === "fraction" && right.notation === "fraction" && left.denominator === right.denominator
        ? createUnreducedFraction(
            left.numerator + (kind === "add" ? right.numerator : -right.numerator),
            left.denominator,
          )
        : undefined,
  ),
  defineOperation(
    ADDITIVE,
    describeRule(
      "write-over-common-denominator",
      "equivalent-fractions",
      "Multiplying a numerator and its denominator by the same number keeps the value.",
      "Write both numbers over the lowest common denominator.",
    ),
    (left, right, kind) => {
      if (!hasNotation("fraction", left, right)) return undefined;
      const common = computeIntegerLcm(left.denominator, right.denominator);
      const scaleFraction = ({ numerator, denominator }: WrittenValue) =>
        createUnreducedFraction((numerator * common) / denominator, common);
      return (kind === "add" ? createAddition : createSubtraction)(scaleFraction(left), scaleFraction(right));
    },
  ),
  defineOperation(
    ADDITIVE,
    describeRule(
      "add-subtract-negatives",
      "add-subtract-negatives",
      "On a number line, adding moves right and subtracting moves left.",
      "Start at the first number on a number line. Which way do you move?",
    ),
    computeWithNegatives,
  ),
  defineOperation(
    ADDITIVE,
    describeRule(
      "add-subtract-decimals",
      "add-subtract-decimals",
      "Only digits with the same place value can be added or subtracted.",
      "Line up the decimal points, then work column by column.",
    ),
    computeWithDecimals,
  ),
  defineOperation(
    ADDITIVE,
    describeRule(
      "add-subtract-whole-numbers",
      "add-subtract-whole-numbers",
      "Additions and subtractions are done from left to right.",
      "Line up the place values, then work column by column.",
    ),
    computeWithIntegers,
  ),
];
