import { compareExpressions } from "../../../math/algebra/compare-expressions.ts";
import { evaluateReal } from "../../../math/algebra/evaluate-real.ts";
import { computeContent } from "../../../math/algebra/polynomial-division.ts";
import { convertToPolynomial, convertToRationalFunction } from "../../../math/algebra/simplify.ts";
import { computeIntegerGcd } from "../../../math/numbers/integers.ts";
import { createNumber } from "../../../math/syntax/builders.ts";
import type { MathNode } from "../../../math/syntax/nodes.ts";
import { isSum, listTerms } from "../../../math/syntax/terms.ts";
import { areNodesEqual, computeNodeKey, containsNode, unwrapGroups } from "../../../math/syntax/traversal.ts";
import { hasVariables } from "../../../math/syntax/variables.ts";
import type { QuestionContext } from "../question/question-context.ts";
import {
  countLiterals,
  countNodes,
  hasCalculusOperator,
  haveSameOperands,
  isVariableNode,
  listUnsignedFactors,
  removeSign,
} from "../tree-shape.ts";
import type { FormRule } from "./form-rules.ts";
import { findFormRequest } from "./form-rules.ts";
import { hasReducibleFraction, hasReducibleRoot, hasRootInDenominator } from "./number-forms.ts";
import { hasUnevaluatedArithmetic, isUnevaluatedOperation, UNEVALUATED_REQUEST } from "./unevaluated.ts";

/** How far a product is factorised: the count of factors with a variable, and the magnitude of the constant factor. */
function measureFactorization(node: MathNode): { factorCount: number; constant: number } {
  let [factorCount, constant] = [0, 1];
  for (const factor of listUnsignedFactors(node)) {
    if (!hasVariables(factor)) constant *= Math.abs(evaluateReal(factor));
    else if (factor.kind === "divide") factorCount += measureFactorization(factor.left).factorCount;
    else factorCount += factor.kind === "power" ? evaluateReal(factor.exponent) || 1 : 1;
  }
  return { factorCount, constant };
}

function isFactorized(typed: MathNode, key: MathNode): boolean {
  const [actual, expected] = [measureFactorization(typed), measureFactorization(key)];
  const hasConstant = !(expected.constant > 1) || actual.constant >= expected.constant;
  const hasFraction = (root: MathNode) =>
    containsNode(root, (node) => node.kind === "divide" || (node.kind === "number" && !node.value.isInteger()));
  const hasNewFraction = actual.constant > expected.constant && hasFraction(typed) && !hasFraction(key);
  return !hasNewFraction && !isSum(unwrapGroups(typed)) && actual.factorCount >= expected.factorCount && hasConstant;
}

const isCall = ({ kind }: MathNode): boolean => kind === "call";

function isSimplified(typed: MathNode, key: MathNode): boolean {
  if ([hasReducibleRoot, hasReducibleFraction].some((isReducible) => isReducible(typed) && !isReducible(key)))
    return false;
  const hasAtMostKeyCount = (predicate: (node: MathNode) => boolean) =>
    countNodes(typed, predicate) <= countNodes(key, predicate);
  if (countLiterals(typed) <= countLiterals(key) && [isVariableNode, isSum, isCall].every(hasAtMostKeyCount))
    return true;
  if (isReducedFraction(typed) && isReducedFraction(key)) return true;
  // A collected polynomial is simplified, even if the key is factorised.
  const termCount = convertToPolynomial(key)?.terms.length;
  return (
    countNodes(key, isSum) > 0 &&
    termCount === listTerms(typed).length &&
    listTerms(typed).every(({ node }) => isMonomial(node))
  );
}

/** Whether `node` is a collected polynomial, or a product of them. */
function isPolynomialProduct(node: MathNode): boolean {
  const factors = isSum(unwrapGroups(node)) ? [node] : listUnsignedFactors(node);
  const bases = factors.map((factor) => unwrapGroups(factor.kind === "power" ? factor.base : factor));
  return (
    bases.filter((base) => !hasVariables(base)).length <= 1 &&
    new Set(bases.filter(isVariableNode).map(computeNodeKey)).size === bases.filter(isVariableNode).length &&
    bases.every((base) => {
      const terms = listTerms(base);
      return terms.length === convertToPolynomial(base)?.terms.length && terms.every((term) => isMonomial(term.node));
    })
  );
}

/** Whether `node` is one algebraic fraction in lowest terms, with each part expanded or factorised. */
function isReducedFraction(node: MathNode): boolean {
  const fraction = removeSign(node);
  if (fraction.kind !== "divide" || !containsNode(fraction, isSum)) return false;
  const [numerator, denominator] = [fraction.left, fraction.right].map(convertToPolynomial);
  const reduced = convertToRationalFunction(fraction);
  if (!numerator || !denominator || !reduced || numerator.isZero()) return false;
  const [top, bottom] = [computeContent(numerator), computeContent(denominator)];
  return (
    reduced.denominator.getDegree() === denominator.getDegree() &&
    top.isInteger() &&
    bottom.isInteger() &&
    computeIntegerGcd(top.numerator, bottom.numerator) === 1n &&
    [fraction.left, fraction.right].every(isPolynomialProduct)
  );
}

function isMonomial(node: MathNode): boolean {
  const factors = listUnsignedFactors(node.kind === "divide" ? node.left : node);
  const bases = factors.map((factor) =>
    hasVariables(factor) ? (factor.kind === "power" ? factor.base : factor) : createNumber(1),
  );
  return (
    bases.every(({ kind }) => kind === "variable" || kind === "number") &&
    new Set(bases.map(computeNodeKey)).size === bases.length
  );
}

function isExpanded(typed: MathNode, key: MathNode): boolean {
  const [terms, keyTerms] = [listTerms(unwrapGroups(typed)), listTerms(unwrapGroups(key))];
  const isCollected = keyTerms.some(({ node }) => !isMonomial(node)) || terms.every(({ node }) => isMonomial(node));
  const hasSameLogarithms = countNodes(typed, isCall) >= countNodes(key, isCall);
  return (
    terms.length <= keyTerms.length &&
    isCollected &&
    hasSameLogarithms &&
    terms.every(({ node }) => !containsNode(node, isSum))
  );
}

const isCompletedSquare = (node: MathNode): boolean =>
  countNodes(node, isVariableNode) === 1 && containsNode(node, ({ kind }) => kind === "power");

const isAlgebraicFraction = (node: MathNode): boolean => node.kind === "divide" && hasVariables(node.right);

const hasNegativeExponent = (root: MathNode): boolean =>
  containsNode(root, (node) => node.kind === "power" && evaluateReal(node.exponent) < 0);

const isCompoundLogarithm = (node: MathNode): boolean =>
  node.kind === "call" &&
  (node.name === "log" || node.name === "ln") &&
  ["multiply", "divide", "power", "root"].includes(unwrapGroups(node.args[0] as MathNode).kind);

const ALGEBRA_FORM_RULES: FormRule<MathNode>[] = [
  [
    "partial-fractions",
    (typed, key) =>
      isSum(unwrapGroups(typed)) && countNodes(typed, isAlgebraicFraction) === countNodes(key, isAlgebraicFraction),
    "Now split it into partial fractions.",
  ],
  ["factorised", isFactorized, "Now factorise it fully."],
  [
    "expanded",
    (typed, key) => countNodes(typed, isCompoundLogarithm) <= countNodes(key, isCompoundLogarithm),
    "Now use the laws of logarithms to expand it fully.",
  ],
  [
    "expanded",
    (typed, key) => isExpanded(typed, key) || !listTerms(typed).every(({ node }) => isMonomial(node)),
    "Now collect like terms.",
  ],
  ["expanded", isExpanded, "Now multiply out the brackets and collect like terms."],
  ["completed-square", isCompletedSquare, "Now complete the square."],
  [
    "completed-square",
    (typed, key) => listTerms(typed).length <= Math.max(2, listTerms(key).length),
    "Now collect the constant terms.",
  ],
  [
    "single-fraction",
    (typed) => removeSign(typed).kind === "divide" && countNodes(typed, ({ kind }) => kind === "divide") === 1,
    "Now write it as a single fraction.",
  ],
  ["single-logarithm", (typed) => unwrapGroups(typed).kind === "call", "Now write it as a single logarithm."],
  [
    "single-power",
    (typed) => unwrapGroups(typed).kind === "power" && countNodes(typed, ({ kind }) => kind === "power") === 1,
    "Now write it as a single power.",
  ],
  ["positive-exponents", (typed) => !hasNegativeExponent(typed), "Now write it with positive powers only."],
  ["rationalised", (typed) => !hasRootInDenominator(typed), "Now clear the root from the denominator."],
  ["simplified", isSimplified, "Now simplify it as far as it goes."],
];

/** What remains to be done to `typed`, which is equivalent to `key`. */
export function findAlgebraFormRequest(typed: MathNode, key: MathNode, context: QuestionContext): string | undefined {
  if (areNodesEqual(typed, key) && !context.declared.forms) return undefined;
  if (
    (hasCalculusOperator(typed) && !hasCalculusOperator(key)) ||
    isUnevaluatedOperation(unwrapGroups(typed), key, context)
  )
    return UNEVALUATED_REQUEST;
  const request = findFormRequest(ALGEBRA_FORM_RULES, typed, key, context);
  if (request || haveSameOperands(typed, key)) return request;
  if (!hasVariables(key) && hasUnevaluatedArithmetic(typed, key, context)) return UNEVALUATED_REQUEST;
  const isRepeated = context.expressions.some(
    (given) => haveSameOperands(given, typed) && compareExpressions(given, typed) === "equivalent",
  );
  return isRepeated ? "That is the question's own expression. Now work on it." : undefined;
}
