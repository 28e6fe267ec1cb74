// Informal uses of the equals sign and of brackets, none of which is a false claim.

import {
  createAddition,
  createFraction,
  createMultiplication,
  createNumber,
  createSubtraction,
} from "../../../math/syntax/builders.ts";
import type { MathNode } from "../../../math/syntax/nodes.ts";
import { isIntegerLiteral } from "../../../math/syntax/parse-factor.ts";
import { isSum, listTerms } from "../../../math/syntax/terms.ts";
import { isSymbol } from "../../../math/syntax/tokens.ts";
import { getChildren, mapTree, unwrapGroups } from "../../../math/syntax/traversal.ts";
import { isUnitName } from "../../../math/units/parse-unit.ts";
import type { LineToken } from "../reading/line-tokens.ts";
import { convertToSymbol } from "../reading/line-tokens.ts";
import type { Side } from "../reading/sides.ts";
import { listSideReadings, parseTokenRun } from "../reading/sides.ts";
import {
  areValuesEqual,
  containsKind,
  evaluateInDegrees,
  includesValue,
  isLoneNumber,
  isSimpleFraction,
  listLiteralValues,
} from "../shapes.ts";
import type { RoundingTolerance } from "./tolerance.ts";

/** A noun that the numbers after it index, as in "weeks 1-4" but not in "per week 3 + 4". */
const INDEX_NOUN_PATTERN =
  /(?<!\b(?:per|each|every|a|one|this|that|last|next) )\b(?:day|week|month|year|page|chapter|question|step|part|box|item|row|round|game)s?$/;
const removePercents = (root: MathNode): MathNode =>
  mapTree(root, (node) => (node.kind === "percent" ? node.operand : node));

/** Reads the last denominator of "4 + 6 + 8/3" as dividing the whole sum, if it equals the count of terms. */
function readAsMean(node: MathNode, isAveraging: boolean): MathNode | undefined {
  if (node.kind !== "add" || node.right.kind !== "divide" || node.right.notation === "bar") return undefined;
  const termCount = listTerms(node).length;
  const isMean = evaluateInDegrees(node.right.right) === termCount && (termCount > 2 || isAveraging);
  return isMean && !containsKind(node.left, "divide")
    ? createFraction(createAddition(node.left, node.right.left), node.right.right)
    : undefined;
}

/** Reads "9 − 3/5 − 2" as a gradient, and "1/2/3/4" as a quotient of fractions. */
function readAsQuotient(node: MathNode): MathNode | undefined {
  if (node.kind === "divide" && node.left.kind === "divide" && node.notation === "slash") {
    const { left, right } = node.left;
    return createFraction(left, createFraction(right, node.right));
  }
  if (node.kind !== "subtract" || node.left.kind !== "subtract") return undefined;
  const middle = node.left.right;
  if (middle.kind !== "divide" || middle.notation !== "slash" || isSum(node.left.left)) return undefined;
  return createFraction(createSubtraction(node.left.left, middle.left), createSubtraction(middle.right, node.right));
}

/** Reads 80 + 10% as a calculator does, giving 88. */
function readAsPercentChange(node: MathNode): MathNode {
  if (!isSum(node) || node.right.kind !== "percent") return node;
  return createMultiplication(readAsPercentChange(node.left), { ...node, left: createNumber(1) });
}

/** Lists the readings of `side` and what a student may have meant by them. */
export function listLooseReadings(side: Side, isAveraging: boolean): MathNode[] {
  const { node, run } = side;
  const readings = [
    ...listSideReadings(side),
    removePercents(node),
    readAsMean(node, isAveraging),
    readAsQuotient(node),
  ];
  // A spaced minus sign at the start may be a bullet.
  if (isSymbol(run.tokens[0], "-") && run.tokens[1]?.isSpaced) readings.push(parseTokenRun(run.tokens.slice(1)));
  if (isSum(node) && listTerms(node)[0]?.node.kind !== "percent") readings.push(readAsPercentChange(node));
  // 1-1/2 × 4 may start with a mixed number.
  if (run.tokens.length > 5 && isSymbol(run.tokens[1], "-") && !run.tokens[1]?.isSpaced && isSymbol(run.tokens[3], "/"))
    readings.push(parseTokenRun(run.tokens.with(1, convertToSymbol(run.tokens[1] as LineToken, " "))));
  return [...new Set(readings)].filter((reading) => reading !== undefined);
}

/** Lists the operands with which `node` starts: 8 × 2 and 8 for 8 × 2 + 1. */
function listLeadingOperands(node: MathNode): MathNode[] {
  const isOperation = ["add", "subtract", "multiply", "divide", "power"].includes(node.kind);
  const first = isOperation ? getChildren(node)[0] : undefined;
  return first ? [first, ...listLeadingOperands(first)] : [];
}

/** Whether `right` continues from the value of `left`, as in 5 + 3 = 8 × 2. */
export function isRunningTotal(left: MathNode, right: MathNode, tolerance: RoundingTolerance): boolean {
  const value = evaluateInDegrees(left);
  // The right side of 1/2 + 1/3 = 1/5 does not divide a result by 5.
  if (isSimpleFraction(right) && (value < 2 || !Number.isInteger(value))) return false;
  return listLeadingOperands(right).some((operand) => tolerance.areEqual(left, operand));
}

/** Whether `right` is a new calculation that uses the value of `left`, as in 5 × 3 = 20 − 15. */
export const reusesResult = (left: MathNode, right: MathNode): boolean =>
  !isLoneNumber(right) && !isSimpleFraction(right) && includesValue(listLiteralValues(right), evaluateInDegrees(left));

/** Whether `right` is the magnitude of a difference ("12 − 20 = 8 loss") or the size of an inclusive range. */
export function isMagnitude(left: Side, right: Side): boolean {
  const [magnitude, stated] = [-evaluateInDegrees(left.node), evaluateInDegrees(right.node)];
  if (magnitude <= 0 || left.node.kind !== "subtract") return false;
  const isNamed = right.words.length > 0;
  if (!areValuesEqual(magnitude, stated)) return isNamed && left.hasNouns && magnitude + 1 === stated;
  return isNamed || left.words.some((word) => /^(?:diff|gap|distance|range)/.test(word));
}

/** Whether `left` names what `right` is the value of: "3/4 = 60", "10% = 8", "2 teas + 1 bun = 7". */
export function isLabel(left: Side, right: Side): boolean {
  const [a, b] = [evaluateInDegrees(left.node), evaluateInDegrees(right.node)];
  const isWithinFactor = (factor: number) => a / b > 1 / factor && a / b < factor;
  if (isLoneNumber(left.node))
    return (
      isLoneNumber(right.node) || left.words.length > 0 || containsKind(left.node, "percent") || !isWithinFactor(2)
    );
  const terms = listTerms(left.node).map(({ node }) => unwrapGroups(node));
  const hasPercent = containsKind(right.node, "percent");
  if (terms.every((term) => term.kind === "percent")) return !hasPercent;
  const nouns = new Set(left.run.phrases.map(({ words }) => words[0]).filter((word) => !isUnitName(word ?? "")));
  if (nouns.size > 1 && terms.every(isLoneNumber) && !nouns.has(right.words[0]))
    return !isWithinFactor(right.hasNouns ? 2 : 1.3);
  if (
    terms.length === 2 &&
    terms.every(isIntegerLiteral) &&
    INDEX_NOUN_PATTERN.test(left.run.leadingWords.slice(-2).join(" ")) &&
    !isWithinFactor(1.3)
  )
    return true;
  const isShare = terms.every(
    (term, index) => isSimpleFraction(term) || (index === 0 && term.kind === "number" && term.value.isOne()),
  );
  if (!isShare || a > 2) return false;
  // No one names a share as 18/60.
  if (
    terms.length === 1 &&
    listLiteralValues(left.node).some((value) => value > 12 && value !== 100) &&
    left.run.leadingWords.length > 1
  )
    return false;
  const isAmount = b > 1 && !hasPercent && !isSimpleFraction(right.node);
  if (a >= 1 || terms.length > 1) return isAmount && !isWithinFactor(3);
  return isAmount || left.run.phrases.length > 0 || (right.units.length > 0 && !isWithinFactor(2));
}

/** Whether a number earlier in the clause accounts for `right`, as in "5 days a week for 4 weeks × 2 hours = 40". */
export function usesEarlierNumber(left: Side, right: Side): boolean {
  const [a, b] = [evaluateInDegrees(left.node), evaluateInDegrees(right.node)];
  const nearest = left.run.leadingWords.length <= 1 ? (left.precedingValues.at(-1) ?? Number.NaN) : Number.NaN;
  return includesValue(
    [
      a + nearest,
      nearest - a,
      nearest / a,
      ...(left.run.phrases.length > 0 ? left.precedingValues : []).map((value) => a * value),
    ],
    b,
  );
}

/** Whether `right` is the fraction in `left` with its top and bottom both scaled, as in "2/5 × 2 = 4/10". */
export function scalesBothParts(left: Side, right: Side): boolean {
  const formatShape = ({ run }: Side) =>
    run.tokens.map(({ kind, value }) => ({ number: "n", fraction: "n/n" })[kind as string] ?? value).join("");
  const shape = formatShape(left).replace(/[x*·]/g, "×").replaceAll(/[()]/g, "");
  const values = listLiteralValues(left.node);
  const [top = 0, bottom = 0, operand = 0] = shape === "n×n/n" ? [...values.slice(1), values[0]] : values;
  const factor = /^(?:n\/n×n|n×n\/n)$/.test(shape) ? operand : /^n\/n[÷/]n$/.test(shape) ? 1 / operand : Number.NaN;
  const [newTop = 0, newBottom = 100] = listLiteralValues(right.node);
  return (
    /^n(?:\/n|%$)/.test(formatShape(right)) &&
    areValuesEqual(top * factor, newTop) &&
    areValuesEqual(bottom * factor, newBottom)
  );
}

/** Whether `left` is a root with its index typed in front, as in "3√64 = 4". */
export function hasFlatRootIndex(left: MathNode, right: MathNode): boolean {
  if (left.kind !== "multiply" || left.notation !== "implicit" || left.right.kind !== "root") return false;
  const index = evaluateInDegrees(left.left);
  return index > 2 && areValuesEqual(evaluateInDegrees(right) ** index, evaluateInDegrees(left.right.radicand));
}

/** Whether one side ends a calculation and starts another, as in "15/5 = 3 25/5 = 5" and "9 + 16 = 25 √25 = 5". */
export function joinsCalculations(left: MathNode, right: MathNode): boolean {
  const getFractionPart = (node: MathNode) =>
    node.kind === "mixed" ? evaluateInDegrees(node.numerator) / evaluateInDegrees(node.denominator) : 0;
  const [a, b] = [evaluateInDegrees(left), evaluateInDegrees(right)];
  if (left.kind === "multiply" && left.notation === "implicit" && left.right.kind === "root")
    return [left.left, left.right.radicand].every((node) => areValuesEqual(evaluateInDegrees(node), b ** 2));
  const [leftPart, rightPart] = [getFractionPart(left), getFractionPart(right)];
  const ending = leftPart >= 1 ? leftPart : a;
  return Math.max(leftPart, rightPart) >= 1 && areValuesEqual(ending, rightPart >= 1 ? b - rightPart : b);
}
