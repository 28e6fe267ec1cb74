import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { computeDecimalExponent, formatDecimal, roundToDecimalPlaces } from "../../math/numbers/decimals.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createLiteral, createMixedNumber, createNegation } from "../../math/syntax/builders.ts";
import type { MathNode, NodeOfKind } from "../../math/syntax/nodes.ts";
import { isImplicitProduct, isSum } from "../../math/syntax/terms.ts";
import { containsNode, getChildren, listNodes } from "../../math/syntax/traversal.ts";
import { hasVariables } from "../../math/syntax/variables.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { Derivation, Topic } from "../types.ts";
import { deriveValue } from "./arithmetic-strategy.ts";
import { EVALUATION_PHRASES, EVALUATION_SLOT_READERS } from "./evaluation-phrases.ts";
import { readStandardForm } from "./standard-form-topic.ts";
import { isSurdExpression } from "./surd-rules.ts";
import { listBuildUpMethods } from "./unitary-methods.ts";
import { haveEqualValues, isNaturalLiteral, isSingleNumber, readWrittenValue } from "./values.ts";

export const CALCULATOR_RULE = describeRule(
  "evaluate-with-calculator",
  "use-calculator",
  "The value is irrational, so its decimal is an approximation.",
  "Use a calculator, and keep more digits than the answer needs.",
);

const SIMPLEST_FORM_RULE = describeRule(
  "confirm-simplest-form",
  "simplify-fractions",
  "No common factor is left to remove.",
  "Look for a common factor.",
);

const MIXED_NUMBER_RULE = describeRule(
  "convert-to-mixed-number",
  "convert-mixed-numbers",
  "The quotient counts the wholes, and the remainder counts the parts that are left.",
  "Divide the numerator by the denominator, and keep the remainder as a fraction.",
);

/** Appends the step that writes a rational answer as a mixed number. */
export function convertToMixedNumber(derivation: Derivation): Derivation {
  const value = evaluateExact(derivation.answer);
  if (!value || value.isInteger() || value.abs().floor() === 0n) return derivation;
  const answer = createMixedNumber(value);
  return { ...derivation, answer, steps: [...derivation.steps, createStep(MIXED_NUMBER_RULE, answer)] };
}

/** Returns the first digits of an irrational value, followed by an ellipsis. */
export function createApproximation(value: number): MathNode {
  const exact = Rational.fromNumber(Math.abs(value));
  const placeCount = Math.max(4, 4 - computeDecimalExponent(exact));
  const [whole = "", fraction = ""] = formatDecimal(
    roundToDecimalPlaces(exact, placeCount, "truncate"),
    placeCount,
  ).split(".");
  const magnitude = createLiteral({ whole, fraction, recurring: "", isTruncated: true });
  return value < 0 ? createNegation(magnitude) : magnitude;
}

const isInlineDivision = (node: MathNode): node is NodeOfKind<"divide"> & { notation: "slash" | "obelus" } =>
  node.kind === "divide" && (node.notation === "slash" || node.notation === "obelus");

/**
 * Whether the value depends on a convention: 50 + 10%, sin 30, 6 ÷ 2(1 + 2), 6 × 10⁵ ÷ 2 × 10³, or a numerator that
 * may be a mixed number or a product.
 */
function isAmbiguous(expression: MathNode): boolean {
  return containsNode(expression, (node) => {
    if (isSum(node)) return getChildren(node).some(({ kind }) => kind === "percent");
    if (node.kind === "call") return /sin|cos|tan|sec|csc|cot/.test(node.name) && node.args[0]?.kind !== "degrees";
    if (node.kind === "divide" && node.notation === "bar" && node.left.kind === "mixed")
      return isNaturalLiteral(node.right);
    if (isInlineDivision(node)) return isImplicitProduct(node.right) && node.right.right.kind === "group";
    if (isImplicitProduct(node) && isInlineDivision(node.left))
      return node.left.notation === "obelus" || node.left.right.kind === "group";
    return readStandardForm(node) !== undefined && node.kind === "multiply" && node.left.kind === "divide";
  });
}

/** Whether `answer` has one root, with the radicand of a `template` such as a√2 or a + b√c. */
function matchesRadicand(template: MathNode, answer: MathNode): boolean {
  const listRadicands = (root: MathNode) =>
    listNodes(root).flatMap(({ node }) => (node.kind === "root" ? [node.radicand] : []));
  const [[expected], [actual, other]] = [listRadicands(template), listRadicands(answer)];
  return !!expected && !!actual && !other && (hasVariables(expected) || haveEqualValues(expected, actual));
}

/** Adds the other methods for an `expression` that is a percentage or a fraction of an amount. */
function addBuildUpMethods(derivation: Derivation, expression: MathNode): Derivation {
  if (expression.kind !== "multiply" || expression.notation !== "of") return derivation;
  const [whole, result] = [evaluateExact(expression.right), evaluateExact(expression)];
  return whole && result
    ? { ...derivation, listOtherMethods: () => listBuildUpMethods(expression.left, whole, result) }
    : derivation;
}

export const ARITHMETIC_TOPIC: Topic = {
  id: "arithmetic",
  patterns: ["{expression:calculation} [equal|equals|equal to]"],
  phrases: EVALUATION_PHRASES,
  slotReaders: EVALUATION_SLOT_READERS,
  solve({ slots, words, modifiers: { rounding, form } }) {
    const expression = slots.expression as MathNode;
    if (isAmbiguous(expression) || !Number.isFinite(evaluateReal(expression))) return undefined;
    if (isSingleNumber(expression) && containsNode(expression, ({ kind }) => kind === "percent")) return undefined;
    // In the US, the "standard form" of 300 + 40 + 5 or of 3 × 10² is the ordinary number.
    if (
      form === "standard-form" &&
      (isSum(expression) || isSingleNumber(readStandardForm(expression)?.significand ?? expression))
    )
      return undefined;
    const derivation = addBuildUpMethods(deriveValue(expression, words.fraction ? false : undefined), expression);
    const { answer, steps } = derivation;
    if (slots.surdForm && !matchesRadicand(slots.surdForm, answer)) return undefined;
    if (words.fraction && readWrittenValue(answer)?.notation === "decimal") return undefined;
    const isReduction = words.verb !== undefined || form === "simplest";
    if (readWrittenValue(answer)) {
      const fractionForm = isReduction && readWrittenValue(answer)?.notation === "fraction" ? "simplest" : undefined;
      const isMixed = !form && !rounding && !words.fraction && containsNode(expression, ({ kind }) => kind === "mixed");
      if (steps.length === 0 && fractionForm)
        return { answer, steps: [createStep(SIMPLEST_FORM_RULE, answer)], form: fractionForm };
      return { ...(isMixed ? convertToMixedNumber(derivation) : derivation), form: fractionForm };
    }
    if (rounding)
      return { answer, steps: [...steps, createStep(CALCULATOR_RULE, createApproximation(evaluateReal(answer)))] };
    if (!isSurdExpression(answer)) return undefined;
    return steps.length > 0 ? { ...derivation, form: "surd" } : undefined;
  },
  verify: ({ slots }, answer) => haveEqualValues(slots.expression as MathNode, answer),
};
