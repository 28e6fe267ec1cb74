import { countExactDecimalPlaces } from "../../math/numbers/decimals.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createNumber } from "../../math/syntax/builders.ts";
import { describeRule } from "../strategy.ts";
import type { Rule } from "../types.ts";
import {
  createDecimalOrFraction,
  createDivision,
  createTimes,
  createUnreducedFraction,
  evaluateItems,
  HUNDRED,
  readWrittenValue,
} from "./values.ts";

export const SIMPLIFY_FRACTION_RULE: Rule = {
  ...describeRule(
    "simplify-fraction",
    "simplify-fractions",
    "Dividing a numerator and its denominator by the same number keeps the value.",
    "Divide the numerator and the denominator by their highest common factor.",
  ),
  apply(node) {
    const written = node.kind === "divide" ? readWrittenValue(node) : undefined;
    if (!written || (written.denominator === written.value.denominator && written.denominator > 1n)) return undefined;
    return createNumber(written.value);
  },
};

export const IMPROPER_FRACTION_RULE: Rule = {
  ...describeRule(
    "convert-to-improper-fraction",
    "convert-mixed-numbers",
    "Each whole holds as many parts as the denominator says.",
    "Multiply the whole number by the denominator, and add the numerator.",
  ),
  apply(node) {
    if (node.kind !== "mixed") return undefined;
    const [whole, numerator, denominator] = evaluateItems(node)?.map((value) => value.numerator) ?? [];
    if (whole === undefined || numerator === undefined || !denominator) return undefined;
    return createUnreducedFraction(whole * denominator + numerator, denominator);
  },
};

export const RECURRING_DECIMAL_RULE: Rule = {
  ...describeRule(
    "convert-recurring-decimal",
    "convert-recurring-decimals",
    "Subtracting two multiples of the number that have the same recurring part removes that part.",
    "Multiply by two powers of 10 so that the recurring digits line up, then subtract.",
  ),
  apply(node) {
    if (node.kind !== "number" || !node.literal.recurring) return undefined;
    const { whole, fraction, recurring } = node.literal;
    const denominator = BigInt("9".repeat(recurring.length) + "0".repeat(fraction.length));
    return createUnreducedFraction(BigInt(whole + fraction + recurring) - BigInt(whole + fraction), denominator);
  },
};

export const PERCENT_TO_DECIMAL_RULE: Rule = {
  ...describeRule(
    "convert-percentage-to-decimal",
    "convert-percentages",
    "Per cent means out of 100.",
    "Divide the percentage by 100.",
  ),
  apply(node) {
    const written = node.kind === "percent" ? readWrittenValue(node.operand) : undefined;
    return written && createDecimalOrFraction(written.value.divide(HUNDRED));
  },
};

export const FRACTION_OF_AMOUNT_RULE: Rule = {
  ...describeRule(
    "divide-then-multiply",
    "fraction-of-amount",
    "The denominator gives the number of equal parts, and the numerator how many are taken.",
    "Divide the amount by the denominator, then multiply by the numerator.",
  ),
  apply(node) {
    if (node.kind !== "multiply" || node.notation !== "of") return undefined;
    const [fraction, amount] = [readWrittenValue(node.left), readWrittenValue(node.right)];
    if (fraction?.notation !== "fraction" || !amount || amount.notation === "fraction") return undefined;
    if (countExactDecimalPlaces(amount.value.divide(Rational.of(fraction.denominator))) === undefined) return undefined;
    const part = createDivision(node.right, createNumber(fraction.denominator));
    return fraction.numerator === 1n ? part : createTimes(part, createNumber(fraction.numerator));
  },
};

export const SIGN_RULE: Rule = {
  ...describeRule(
    "simplify-signs",
    "add-subtract-negatives",
    "The opposite of a negative number is positive.",
    "Simplify the signs in front of the number.",
  ),
  apply(node) {
    if (node.kind === "plus") return node.operand;
    if (node.kind !== "negate") return undefined;
    if (node.operand.kind === "number" && node.operand.value.isZero()) return node.operand;
    return node.operand.kind === "negate" ? node.operand.operand : undefined;
  },
};
