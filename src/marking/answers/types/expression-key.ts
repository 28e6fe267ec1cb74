import type { ComparisonOptions, Equivalence } from "../../../math/algebra/compare-by-sampling.ts";
import { compareExpressions } from "../../../math/algebra/compare-expressions.ts";
import { differentiate } from "../../../math/algebra/differentiate.ts";
import { estimateReal, evaluateReal } from "../../../math/algebra/evaluate-real.ts";
import {
  createAddition,
  createFraction,
  createMultiplication,
  createNumber,
  createPower,
  createVariable,
} from "../../../math/syntax/builders.ts";
import { formatText } from "../../../math/syntax/format-text.ts";
import type { MathNode, NodeKind } from "../../../math/syntax/nodes.ts";
import { parseLikeliest } from "../../../math/syntax/parse.ts";
import { createSum, listTerms } from "../../../math/syntax/terms.ts";
import { areNodesEqual, computeNodeKey, containsNode, mapTree, unwrapGroups } from "../../../math/syntax/traversal.ts";
import { containsVariable, listFreeVariables } from "../../../math/syntax/variables.ts";
import { findLeadingUnit } from "../../../math/units/parse-unit.ts";
import type { Unit } from "../../../math/units/unit.ts";
import { areUnitsEqual } from "../../../math/units/unit.ts";
import type { AnswerKey, ComparisonResult } from "../comparison.ts";
import { convertEquivalence, createEqualComparison } from "../comparison.ts";
import { findAlgebraFormRequest } from "../forms/algebra-forms.ts";
import { matchVariableCase, splitLabel } from "../labels.ts";
import type { QuestionContext } from "../question/question-context.ts";
import { ARITHMETIC_KINDS, countNodes, hasCalculusOperator, hasInfinity } from "../tree-shape.ts";

const NON_EXPRESSION_KINDS = new Set<NodeKind>([
  ...(["relation", "logic", "list", "system", "set", "ratio", "union", "intersection"] as const),
  ...(["setDifference", "interval", "setBuilder", "text", "remainder"] as const),
]);
const ASKS_ANTIDERIVATIVE = /anti-?derivative|\bintegra(?:te|l)|\\int\b|∫|primitive/i;
const REMAINDER_SEPARATOR = /,? (?:with (?:a )?)?(?:remainder(?: of| is|:)?|rem|r) /i;
/** Wording that determines the constant of integration. */
const FIXES_CONSTANT =
  /\b(?:given|through|such that|satisf|when|with|if|where|particular|initial|definite)|(?:\\int|∫) ?[_^₀-₉]|\bfrom\b/;

/** Removes currency signs, units and degree signs, and returns the known units among them. */
function separateExpressionUnits(root: MathNode): { node: MathNode; units: Unit[] } {
  const units: Unit[] = [];
  const node = mapTree(root.kind === "degrees" ? root.operand : root, (child) => {
    if (child.kind !== "quantity") return child;
    units.push(...(findLeadingUnit(child.unit)?.units.slice(0, 1) ?? []));
    return child.operand;
  });
  return { node, units };
}

/** Splits "2x³ + C" into 2x³ and whether it has a constant: a term that is a letter used nowhere else. */
function splitIntegrationConstant(node: MathNode): { rest: MathNode; hasConstant: boolean } {
  const terms = listTerms(unwrapGroups(node));
  const constant = terms.findLast(({ node: term }) => {
    const [name = "", ...others] = listFreeVariables(term);
    const isConstant = others.length === 0 && /^[cCkKDAB](?:_\d)?$/.test(name);
    return (
      isConstant &&
      terms.length > 1 &&
      countNodes(node, (other) => other.kind === "variable" && other.name === name) === 1
    );
  });
  return {
    rest: constant ? createSum(terms.filter((term) => term !== constant)) : node,
    hasConstant: constant !== undefined,
  };
}

/** Compares up to a constant. Undefined if the question does not ask for an antiderivative. */
function compareAntiderivatives(
  key: MathNode,
  typed: MathNode,
  shown: string,
  context: QuestionContext,
): ComparisonResult | undefined {
  if (!containsVariable(key, "C") && !ASKS_ANTIDERIVATIVE.test(context.source)) return undefined;
  const [expected, actual] = [splitIntegrationConstant(key), splitIntegrationConstant(typed)];
  const isAsked = context.matches(ASKS_ANTIDERIVATIVE) && (expected.hasConstant || !context.matches(FIXES_CONSTANT));
  const isImplied =
    expected.hasConstant && containsVariable(key, "C") && !context.variables.includes("C") && !context.isAlgebraic;
  const variables = listFreeVariables(expected.rest);
  const variable =
    variables.find((name) => context.matches(new RegExp(`d ?${RegExp.escape(name)}\\b`))) ??
    (variables.includes("x") ? "x" : variables[0]);
  if ((!isAsked && !isImplied) || !variable || hasCalculusOperator(typed)) return undefined;
  const [keySlope, slope] = [differentiate(expected.rest, variable), differentiate(actual.rest, variable)];
  const equivalence =
    keySlope && slope ? compareExpressions(keySlope, slope) : compareExpressions(expected.rest, actual.rest);
  const needsConstant = expected.hasConstant && !actual.hasConstant && !context.matches(/\ban anti/);
  return convertEquivalence(equivalence, shown, () =>
    needsConstant ? "Now add the constant of integration." : undefined,
  );
}

/** Replaces each f(u) with one fixed, generic function of u for each name, so that sampling can compare the trees. */
function instantiateUserCalls(root: MathNode): MathNode {
  return mapTree(root, (node) => {
    if (node.kind !== "userCall") return node;
    const name = `${node.name}:${node.derivativeOrder}:${node.isInverse}`;
    const [argument] = node.args;
    if (!argument || node.args.length > 1 || NON_EXPRESSION_KINDS.has(argument.kind))
      return createVariable(computeNodeKey(node));
    const exponential = createPower(createNumber(2), createMultiplication(createVariable(`${name}:rate`), argument));
    return createAddition(createVariable(`${name}:offset`), exponential);
  });
}

/** Whether the values differ beyond rounding error at one point of positive integers. Most wrong answers are rejected here. */
function differsAtSamplePoint(key: MathNode, typed: MathNode): boolean {
  if ([key, typed].some((root) => containsNode(root, ({ kind }) => !ARITHMETIC_KINDS.has(kind)))) return false;
  const variables = Object.fromEntries(listFreeVariables(key, typed).map((name, index) => [name, 3 + 2 * index]));
  const [expected, actual] = [estimateReal(key, { variables }), estimateReal(typed, { variables })];
  const margin = 1000 * (expected.error + actual.error) + 1e-6 * Math.abs(expected.value);
  return Math.abs(expected.value - actual.value) > margin;
}

/** As `compareExpressions`, but it also decides unknown functions, and a scalar against a matrix or infinity. */
function compareValueTrees(key: MathNode, typed: MathNode, options: ComparisonOptions): Equivalence {
  if (differsAtSamplePoint(key, typed)) return "different";
  const equivalence = compareExpressions(key, typed, options);
  if (equivalence !== "unknown") return equivalence;
  const isArray = (root: MathNode) => containsNode(root, ({ kind }) => kind === "tuple" || kind === "matrix");
  if (isArray(key) !== isArray(typed) || hasInfinity(key) !== hasInfinity(typed)) return "different";
  return compareExpressions(instantiateUserCalls(key), instantiateUserCalls(typed), options);
}

/** Compares two expressions without labels, including the form that the question requires. */
export function compareExpressionAnswers(
  keyNode: MathNode,
  typedNode: MathNode,
  shown: string,
  context: QuestionContext,
): ComparisonResult {
  if (!context.declared.forms && areNodesEqual(keyNode, typedNode)) return createEqualComparison(shown);
  const [key, typed] = [separateExpressionUnits(keyNode), separateExpressionUnits(typedNode)];
  const [[keyUnit], [unit]] = [key.units, typed.units];
  if (keyUnit && unit && !areUnitsEqual(keyUnit, unit)) return { shown, same: false };
  const hasCall = containsNode(key.node, ({ kind }) => kind === "call");
  const options = {
    angleMode: hasCall ? context.angleMode : undefined,
    assumePositive: hasNonNegativeVariables(key.node, typed.node, context),
  };
  const equivalence = compareValueTrees(key.node, typed.node, options);
  const antiderivative =
    equivalence === "equivalent" ? undefined : compareAntiderivatives(key.node, typed.node, shown, context);
  return (
    antiderivative ??
    convertEquivalence(equivalence, shown, () => findAlgebraFormRequest(typed.node, key.node, context))
  );
}

const hasNonNegativeVariables = (key: MathNode, typed: MathNode, context: QuestionContext): boolean =>
  [key, typed].some((root) => containsNode(root, ({ kind }) => kind === "root" || kind === "abs")) &&
  context.matches(/(?:are|is|be|represent) (?:all )?(?:positive|non-?negative)|[a-z] ?(?:>|≥|\\geq?) ?0\b/);

/** Reads "x + 2 remainder 3" as a sum, with the remainder over the divisor that ends `key`. */
function parseQuotientWithRemainder(text: string, key: MathNode): MathNode | undefined {
  const fraction = listTerms(key).at(-1)?.node;
  const [quotient, remainder] = text.split(REMAINDER_SEPARATOR, 2).map((part) => parseLikeliest(part));
  return quotient && remainder && fraction?.kind === "divide"
    ? createAddition(quotient, createFraction(remainder, fraction.right))
    : undefined;
}

/** Removes the restrictions from "x − 3, x ≠ −3", if the question's expression is undefined at each excluded value. */
function removeDomainRestrictions(node: MathNode, context: QuestionContext): MathNode {
  const isRestriction = (item: MathNode) => {
    const [variable, excluded] = item.kind === "relation" && item.operators.join() === "≠" ? item.items : [];
    if (variable?.kind !== "variable" || !excluded) return false;
    const variables = { [variable.name]: evaluateReal(excluded) };
    return context.expressions.some(
      (given) =>
        listFreeVariables(given).join() === variable.name && !Number.isFinite(evaluateReal(given, { variables })),
    );
  };
  const [first, ...rest] = node.kind === "list" || node.kind === "system" ? node.items : [];
  return first && rest.every(isRestriction) ? first : node;
}

export function createExpressionKey(node: MathNode, context: QuestionContext): AnswerKey | undefined {
  const { value, label, previous } = splitLabel(node);
  if (NON_EXPRESSION_KINDS.has(unwrapGroups(value).kind) || (previous && !label)) return undefined;
  const variables = listFreeVariables(value);

  const compareNode = (typedNode: MathNode): ComparisonResult | undefined => {
    const typed = splitLabel(matchVariableCase(removeDomainRestrictions(typedNode, context), variables, context));
    // "(x + 3)(x − 3) = 0" answers a request to factorise.
    const isFactorization = typed.previous && evaluateReal(typed.value) === 0 && context.forms.includes("factorised");
    const expression = isFactorization ? (typed.previous as MathNode) : typed.value;
    if (NON_EXPRESSION_KINDS.has(unwrapGroups(expression).kind)) return undefined;
    const isLabelUsed = typed.label?.kind === "variable" && variables.includes(typed.label.name) && !label;
    const isEquation =
      typed.previous &&
      !typed.label &&
      !isFactorization &&
      compareExpressions(typed.previous, typed.value) !== "equivalent" &&
      !context.expressions.some((given) => areNodesEqual(given, typed.previous as MathNode));
    if (isEquation || (isLabelUsed && !context.matches(/subject|solve/)))
      return { shown: formatText(typedNode), same: false };
    const hasUnknownWords = containsNode(
      expression,
      (child) =>
        child.kind === "quantity" && !findLeadingUnit(child.unit) && child.unitSpan?.end !== expression.span?.end,
    );
    return hasUnknownWords && !areNodesEqual(expression, value)
      ? undefined
      : compareExpressionAnswers(value, expression, formatText(expression), context);
  };
  const compareText = (text: string): ComparisonResult | undefined => {
    const isDivision = REMAINDER_SEPARATOR.test(text) && context.matches(/\bdivi(?:de|sion)/);
    const sum = isDivision ? parseQuotientWithRemainder(text, value) : undefined;
    return sum && compareNode(sum);
  };
  return { type: "expression", node, compareNode, compareText };
}
