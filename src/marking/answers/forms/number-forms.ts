import { computeDecimalExponent } from "../../../math/numbers/decimals.ts";
import { computeIntegerGcd, factorizeInteger, isPrimeInteger } from "../../../math/numbers/integers.ts";
import type { MathNode } from "../../../math/syntax/nodes.ts";
import {
  areNodesEqual,
  computeNodeKey,
  containsNode,
  getChildren,
  unwrapGroups,
} from "../../../math/syntax/traversal.ts";
import type { Quantity } from "../quantity.ts";
import { evaluateWrittenNumber, splitStandardForm } from "../quantity.ts";
import type { QuestionContext } from "../question/question-context.ts";
import { areNumbersEqual } from "../tolerance.ts";
import {
  countLiterals,
  countNodes,
  hasCalculusOperator,
  haveSameOperands,
  listUnsignedFactors,
  removeSign,
} from "../tree-shape.ts";
import { isPercentUnit } from "../unit-conversions.ts";
import type { FormRule } from "./form-rules.ts";
import { findFormRequest } from "./form-rules.ts";
import { hasUnevaluatedArithmetic, UNEVALUATED_REQUEST } from "./unevaluated.ts";

const getInteger = (node: MathNode): bigint | undefined => {
  const unsigned = removeSign(node);
  return unsigned.kind === "number" && unsigned.value.isInteger() ? unsigned.value.numerator : undefined;
};

/** The numerator and denominator of a fraction or mixed number of integers. */
function getFractionParts(root: MathNode): [bigint, bigint] | undefined {
  const node = removeSign(root);
  if (node.kind !== "divide" && node.kind !== "mixed") return undefined;
  const [numerator, denominator] = getChildren(node).slice(-2).map(getInteger);
  return numerator !== undefined && denominator !== undefined ? [numerator, denominator] : undefined;
}

const isFraction = ({ node, units }: Quantity): boolean =>
  getFractionParts(node) !== undefined && !isPercentUnit(units);
const isLiteral = ({ node }: Quantity): boolean => removeSign(node).kind === "number";
const isMixed = ({ node }: Quantity): boolean => removeSign(node).kind === "mixed";
const listBases = ({ node }: Quantity): MathNode[] =>
  listUnsignedFactors(node).map((factor) => (factor.kind === "power" ? unwrapGroups(factor.base) : factor));

function isProperMixed(quantity: Quantity): boolean {
  const [numerator = 1n, denominator = 0n] = getFractionParts(quantity.node) ?? [];
  return isMixed(quantity) && numerator < denominator;
}

function isStandardForm({ node }: Quantity): boolean {
  const significand = splitStandardForm(node)?.significand;
  return (
    significand?.kind === "number" && !significand.value.isZero() && computeDecimalExponent(significand.value) === 0
  );
}

export function hasReducibleRoot(root: MathNode): boolean {
  return containsNode(root, (node) => {
    const radicand = node.kind === "root" ? getInteger(node.radicand) : undefined;
    if (node.kind !== "root" || radicand === undefined) return false;
    const index = Number(node.index ? (getInteger(node.index) ?? 2n) : 2n);
    return radicand < 2n || (factorizeInteger(radicand) ?? []).some(([, exponent]) => exponent >= index);
  });
}

export const hasReducibleFraction = (root: MathNode): boolean =>
  containsNode(root, (node) => {
    const parts = getFractionParts(node);
    return parts !== undefined && (parts[1] === 1n || computeIntegerGcd(...parts) !== 1n);
  });

export const hasRootInDenominator = (root: MathNode): boolean =>
  containsNode(root, (node) => node.kind === "divide" && containsNode(node.right, ({ kind }) => kind === "root"));

function isSimplified(quantity: Quantity, key: Quantity): boolean {
  const { node } = quantity;
  if (getFractionParts(node)) return !hasReducibleFraction(node) && (!isMixed(quantity) || isProperMixed(quantity));
  if (isLiteral(quantity)) return isLiteral(key) || (quantity.value.isInteger() && !isPercentUnit(quantity.units));
  return !hasReducibleRoot(node) && countLiterals(node) <= countLiterals(key.node);
}

function isSinglePower(quantity: Quantity, key: Quantity): boolean {
  const [[base], [keyBase]] = [listBases(quantity), listBases(key)];
  return (
    removeSign(quantity.node).kind === "power" &&
    base !== undefined &&
    keyBase !== undefined &&
    areNodesEqual(base, keyBase)
  );
}

const NUMBER_FORM_RULES: FormRule<Quantity>[] = [
  ["fraction", isFraction, "Now write it as a fraction."],
  ["mixed-number", isProperMixed, "Now write it as a mixed number."],
  ["improper-fraction", (typed) => isFraction(typed) && !isMixed(typed), "Now write it as an improper fraction."],
  [
    "decimal",
    (typed) => isLiteral(typed) && !isPercentUnit(typed.units) && !splitStandardForm(typed.node),
    "Now write it as an ordinary decimal number.",
  ],
  ["standard-form", isStandardForm, "Now write it in standard form."],
  [
    "prime-factors",
    (typed) => listBases(typed).every((base) => isPrimeInteger(getInteger(base) ?? 0n)),
    "Keep going until every factor is prime.",
  ],
  [
    "index-form",
    (typed) =>
      containsNode(typed.node, ({ kind }) => kind === "power") &&
      new Set(listBases(typed).map(computeNodeKey)).size === listBases(typed).length,
    "Now write it using powers.",
  ],
  ["single-power", isSinglePower, "Now write it as a single power."],
  [
    "rationalised",
    (typed) => !hasRootInDenominator(typed.node) && !isLiteral(typed),
    "Now clear the root from the denominator.",
  ],
  ["single-logarithm", ({ node }) => node.kind === "call", "Now write it as a single logarithm."],
  ["simplified", isSimplified, "Now write it in its simplest form."],
];

/** Whether `typed` is the one power, or the standard form, that a `calculation` with indices reduces to. */
function isFinishedIndexForm(typed: MathNode, calculation: MathNode, context: QuestionContext): boolean {
  const powerCount = countNodes(calculation, ({ kind }) => kind === "power");
  if (context.matches(/ordinary|decimal|integer|whole number/)) return false;
  if (splitStandardForm(typed)) return powerCount > 0 && !splitStandardForm(calculation);
  const isSinglePower =
    typed.kind === "power" && [typed.base, typed.exponent].every((part) => removeSign(part).kind === "number");
  return isSinglePower && powerCount > 1 && !context.matches(/work out|calculate|evaluate|value/);
}

/** Whether `typed` only restates the calculation that the question sets. */
function restatesQuestion(typed: Quantity, key: Quantity, context: QuestionContext): boolean {
  // 3⁻¹ has the operands of the key 1/3.
  const isCopiedPower =
    typed.node.kind === "power" && context.expressions.some((given) => areNodesEqual(given, typed.node));
  if (isLiteral(typed) || (haveSameOperands(typed.node, key.node) && !isCopiedPower)) return false;
  if (hasCalculusOperator(typed.node)) return true;
  if (!typed.smallestUnit && hasUnevaluatedArithmetic(typed.node, key.node, context)) return true;
  const calculation = context.expressions.find((node) => {
    const number = removeSign(node).kind === "number" ? undefined : evaluateWrittenNumber(node, context.angleMode);
    return number !== undefined && areNumbersEqual(number, key);
  });
  if (!calculation) return false;
  const isCopy = haveSameOperands(calculation, typed.node);
  if (!isCopy && isFinishedIndexForm(typed.node, calculation, context)) return false;
  if (!isFraction(typed)) return isCopy || isLiteral(key) || isFraction(key);
  // A word problem may contain the fraction that is its answer.
  return (
    isCopy && (context.formulas.length === 1 || (calculation.kind === "divide" && calculation.notation === "obelus"))
  );
}

/** What remains to be done to `typed`, whose value is correct. */
export function findNumberFormRequest(typed: Quantity, key: Quantity, context: QuestionContext): string | undefined {
  const hasKeyForm =
    areNodesEqual(typed.node, key.node) && !splitStandardForm(key.node) === !splitStandardForm(typed.node);
  if (hasKeyForm && !context.declared.forms) return undefined;
  const request = findFormRequest(NUMBER_FORM_RULES, typed, key, context);
  // A gradient is often left as a rise over a run of 1.
  const fraction = removeSign(typed.node);
  const isRiseOverRun =
    fraction.kind === "divide" && getInteger(fraction.right) === 1n && context.matches(/slope|gradient/);
  return request ?? (!isRiseOverRun && restatesQuestion(typed, key, context) ? UNEVALUATED_REQUEST : undefined);
}
