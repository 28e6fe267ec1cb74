import { compareExpressions } from "../../../math/algebra/compare-expressions.ts";
import { evaluateReal } from "../../../math/algebra/evaluate-real.ts";
import { evaluateStatement } from "../../../math/algebra/evaluate-statement.ts";
import { areValuesClose } from "../../../math/numbers/floats.ts";
import { createAddition, createFraction } from "../../../math/syntax/builders.ts";
import { formatText } from "../../../math/syntax/format-text.ts";
import type { MathNode } from "../../../math/syntax/nodes.ts";
import { areNodesEqual, containsNode, mapTree, removeUnits } from "../../../math/syntax/traversal.ts";
import { listFreeVariables } from "../../../math/syntax/variables.ts";
import { replaceNumberWords } from "../../../math/units/number-words.ts";
import { isUnitName } from "../../../math/units/parse-unit.ts";
import { compareQuantities } from "../compare-quantities.ts";
import type { AnswerKey, ComparisonResult } from "../comparison.ts";
import { createEqualComparison, hasCorrectValue } from "../comparison.ts";
import { parseAnswerText } from "../extraction/parse-answer.ts";
import type { LabelledValue } from "../labels.ts";
import { areVariablesDistinct, getLabelVariable, splitLabel } from "../labels.ts";
import type { Quantity } from "../quantity.ts";
import { readQuantity } from "../quantity.ts";
import type { QuestionContext } from "../question/question-context.ts";
import { areNumbersEqual, dependsOnUnknownDigits } from "../tolerance.ts";
import { removeSign } from "../tree-shape.ts";
import { isPercentUnit } from "../unit-conversions.ts";

export const HEDGE = /\b(?:or|maybe|perhaps|possibly|either|than|between)\b|[<>≠]/i;
const ASKS_GREATEST = /\bwhich\b.*\b(?:bigg|larg|great|high)(?:er|est)\b(?! than)/;
const ASKS_LEAST = /\bwhich\b.*\b(?:(?:small|low)(?:er|est)|less|least)\b(?! than)/;
/** The space before a verb or a preposition. */
const CLAUSE_BREAK =
  / (?=(?:is|are|was|were|costs?|takes?|makes?|gives?|gets?|has|have|for|after|when|if|with|in|to|at|from|on|will|would|needs?) )/i;

/** Whether the side before the value makes `node` an equation to solve, as in 5x = 8, or an empty claim, as in 1 = 1. */
function isUnsolvedEquation({ value, previous, label }: LabelledValue, context: QuestionContext): boolean {
  if (!previous) return false;
  if (removeSign(previous).kind === "number" && removeSign(value).kind === "number")
    return areNodesEqual(previous, value) || Math.abs(evaluateReal(previous) - evaluateReal(value)) >= 1;
  if (label || listFreeVariables(previous).length === 0) return false;
  return !context.formulas.some((formula) => areNodesEqual(formula, previous));
}

/** Converts 2:15 to a duration, and 4:7 to a fraction where the question asks for a ratio. */
function convertColonPair(node: MathNode, key: Quantity, context: QuestionContext): MathNode {
  const [first, second, ...rest] = node.kind === "ratio" ? node.items.map(removeUnits) : [];
  if (!first || !second || rest.some((item) => evaluateReal(item) !== 0)) return node;
  const [unit] = key.units;
  if (unit?.dimension !== "time")
    return context.matches(/\b(?:ratio|proportion)\b/) ? createFraction(first, second) : node;
  const isMinutes = unit.name === "s" || (unit.name === "min" && key.value.toNumber() < 60);
  const createPart = (operand: MathNode, name: string): MathNode => ({
    kind: "quantity",
    operand,
    unit: name,
    isPrefix: false,
  });
  return createAddition(createPart(first, isMinutes ? "min" : "h"), createPart(second, isMinutes ? "s" : "min"));
}

/** Returns the value that a true comparison such as 2/3 > 5/8 selects, if the question asks which is greatest or least. */
function findExtremeItem(node: MathNode, context: QuestionContext): MathNode | undefined {
  if (node.kind !== "relation" || !/^(?:<+|>+)$/.test(node.operators.join(""))) return undefined;
  const [asksGreatest, asksLeast] = [ASKS_GREATEST, ASKS_LEAST].map((pattern) => pattern.test(context.request));
  if (asksGreatest === asksLeast || !evaluateStatement(removeUnits(node))) return undefined;
  return node.items.at(asksGreatest === (node.operators[0] === ">") ? 0 : -1);
}

/** Whether `node`, such as 218 r 3, is the quotient and remainder of the question's division, whose value is `key`. */
function isEquivalentRemainder(node: MathNode, key: Quantity, context: QuestionContext): boolean {
  if (node.kind !== "remainder") return false;
  const [quotient, remainder] = [evaluateReal(node.left), evaluateReal(node.right)];
  const divisor = Number(/(?:÷|\/|\bby) ?(\d+)/.exec(context.source)?.[1]);
  return remainder < divisor && areValuesClose(quotient + remainder / divisor, key.value.toNumber());
}

/** A correct remainder is incomplete only if the question requires a form or a precision. A measure must be retyped. */
function compareRemainder(node: MathNode, key: Quantity, context: QuestionContext): ComparisonResult {
  const request = "Now write the remainder as a decimal or a fraction.";
  if (context.forms.length > 0 || context.tolerance) return createEqualComparison(formatText(node), request);
  return key.units.length > 0 ? { help: request } : createEqualComparison(formatText(node));
}

/** Converts 85 + 0i to 85. */
const removeZeroImaginaryPart = (root: MathNode): MathNode =>
  mapTree(root, (node) =>
    (node.kind === "add" || node.kind === "subtract") &&
    node.right.kind === "multiply" &&
    formatText(node.right) === "0i"
      ? node.left
      : node,
  );

/** Finds the one clause whose numbers are not all the question's, as in "3 pens cost £4.50". */
function findResultClause(text: string, context: QuestionContext): string | undefined {
  if (HEDGE.test(text)) return undefined;
  const listLiterals = (source: string) => source.match(/\d+(?:[.,]\d+)*/g) ?? [];
  const given: string[] = listLiterals(replaceNumberWords(context.wording));
  const clauses = text.split(CLAUSE_BREAK);
  const stated = clauses.length === 2 && /^(?:is|are) /.test(clauses[1] ?? "") ? clauses.slice(1) : clauses;
  const novel = stated.filter((clause) => listLiterals(clause).some((literal) => !given.includes(literal)));
  return clauses.length > 1 && novel.length === 1 ? novel[0] : undefined;
}

export function createQuantityKey(node: MathNode, context: QuestionContext): AnswerKey | undefined {
  const getAngleMode = (tree: MathNode) =>
    containsNode(tree, ({ kind }) => kind === "call") ? context.angleMode : "radians";
  const key = readQuantity(node, getAngleMode(node));
  const keyParts = splitLabel(node);
  if (!key || (keyParts.previous && listFreeVariables(keyParts.previous).length > 0 && !keyParts.label))
    return undefined;

  const compareNode = (writtenNode: MathNode): ComparisonResult | undefined => {
    const typedNode = findExtremeItem(writtenNode, context) ?? writtenNode;
    const parts = splitLabel(typedNode);
    if (isEquivalentRemainder(parts.value, key, context)) return compareRemainder(parts.value, key, context);
    const value =
      parts.value.kind === "ratio" ? convertColonPair(parts.value, key, context) : removeZeroImaginaryPart(typedNode);
    const typed = typedNode === node ? key : readQuantity(value, getAngleMode(value));
    // The letter e alone is more often an option than Euler's number.
    if (!typed || (typedNode.kind === "constant" && typedNode.name === "e" && !areNumbersEqual(key, typed)))
      return undefined;
    const isFalseRestatement =
      keyParts.previous && parts.previous && compareExpressions(keyParts.previous, parts.previous) === "different";
    const isOtherUnknown = areVariablesDistinct(
      getLabelVariable(keyParts.label),
      getLabelVariable(parts.label),
      context,
    );
    if (isFalseRestatement || isOtherUnknown || isUnsolvedEquation(parts, context))
      return { shown: formatText(typedNode), same: false };
    const result = compareQuantities(key, typed, context);
    return !hasCorrectValue(result) && dependsOnUnknownDigits(key, typed)
      ? { help: "I can't check that last digit. Type it with one more decimal place." }
      : result;
  };
  const compareText = (text: string): ComparisonResult | undefined => {
    const isZero =
      /^(?:nothing|nil)$/i.test(text) ||
      (/^none$/i.test(text) && context.matches(/\bhow (?:many|much)\b(?!.*solution)/));
    if (isZero && key.value.isZero()) return { shown: "0", same: true };
    const percentage = isPercentUnit(key.units) ? /^(?:\S+ is )?([\d.]+ ?%) of \S+$/.exec(text)?.[1] : undefined;
    const clause = percentage ?? (/[a-z]{2}/i.test(text) ? findResultClause(text, context) : undefined);
    const [reading] = clause ? parseAnswerText(clause, { isUnit: isUnitName }) : [];
    return reading && compareNode(reading);
  };
  return { type: "quantity", node, compareNode, compareText };
}
