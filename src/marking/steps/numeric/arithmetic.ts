import { compareExpressions } from "../../../math/algebra/compare-expressions.ts";
import { evaluateReal } from "../../../math/algebra/evaluate-real.ts";
import type { MathNode, NodeOfKind } from "../../../math/syntax/nodes.ts";
import { areNodesEqual, containsNode, mapTree } from "../../../math/syntax/traversal.ts";
import type { Side } from "../reading/sides.ts";
import { listRegroupedPairs } from "../reading/sides.ts";
import { areValuesEqual, containsKind, evaluateInDegrees, includesValue, isLoneNumber } from "../shapes.ts";
import type { StepResult } from "../step-result.ts";
import { findConversionFactor, isClockCalculation, isImplicitConversion } from "./implicit-units.ts";
import {
  hasFlatRootIndex,
  isLabel,
  isMagnitude,
  isRunningTotal,
  joinsCalculations,
  listLooseReadings,
  reusesResult,
  scalesBothParts,
  usesEarlierNumber,
} from "./loose-notation.ts";
import type { RoundingTolerance } from "./tolerance.ts";

export interface ArithmeticContext {
  readonly tolerance: RoundingTolerance;
  /** The calculation that the question sets, whose notation is not shorthand. */
  readonly expression?: MathNode;
  /** The factors between the question's units. With prices, "3 × 45 = 1.35" may convert pence to pounds. */
  readonly unitFactors: readonly number[];
  /** The text mentions a map or a model, so "1 cm = 5 km" may be a scale. */
  hasScale: boolean;
  /** The text mentions a mean or a midpoint, so "3 + 5/2" may be half of 8. */
  isAveraging: boolean;
  /** The question has a time of day, so "845 + 15 = 900" may be clock arithmetic. */
  readonly hasClockTime: boolean;
}

const isPowerOfTen = (value: number): boolean => areValuesEqual(value, 10 ** Math.round(Math.log10(value)));

/** Checks "1.5 km = 1500 m". Returns undefined unless each side has one unit, and the two are convertible. */
function checkConversion(left: Side, right: Side, context: ArithmeticContext): StepResult | undefined {
  const [[from], [to]] = [left.units, right.units];
  const factor =
    from && to && left.units.length + right.units.length === 2 ? findConversionFactor(from, to) : undefined;
  if (!from || !to || factor === undefined || factor === 1) return undefined;
  const expected = evaluateInDegrees(left.node) * factor;
  const stated = evaluateInDegrees(right.node);
  if (areValuesEqual(expected, stated) || context.tolerance.isRoundingOf(right.node, expected)) return "valid";
  const isScale = context.hasScale || (from.dimension === "length" && stated / expected >= 999);
  const isPlain = [left, right].every((side) => side.isCertain && !side.hasNouns && isLoneNumber(side.node));
  const isMetric = isPowerOfTen(factor) && isPowerOfTen(stated / expected) && from.dimension !== "money";
  const isTime = includesValue([60, 3600], Math.max(factor, 1 / factor));
  return isPlain && (isMetric || isTime) && !isScale ? "unit-conversion" : "unchecked";
}

/** Checks "17 ÷ 5 = 3 r 2". */
function checkRemainder(left: MathNode, right: NodeOfKind<"remainder">): StepResult {
  if (left.kind !== "divide") return "unchecked";
  const [dividend, divisor, quotient, remainder] = [left.left, left.right, right.left, right.right].map((node) =>
    evaluateInDegrees(node),
  );
  return areValuesEqual(Number(divisor) * Number(quotient) + Number(remainder), Number(dividend))
    ? "valid"
    : "arithmetic";
}

/** Checks "12:18 = 2:3". */
function checkRatios(left: NodeOfKind<"ratio">, right: NodeOfKind<"ratio">): StepResult {
  const items = [...left.items, ...right.items];
  if (left.items.length !== right.items.length) return "unchecked";
  const [scale = 1, ...scales] = left.items.map(
    (item, index) => evaluateInDegrees(item) / evaluateInDegrees(right.items[index] as MathNode),
  );
  if (scales.every((other) => Math.abs(other / scale - 1) < 0.01)) return "valid";
  const isClockTime = [left, right].every(
    ({ items: [, minutes] }) => minutes?.kind === "number" && minutes.literal.whole.length === 2,
  );
  return isClockTime || !items.every(isLoneNumber) || !Number.isFinite(scale) ? "unchecked" : "arithmetic";
}

/** Whether `node` depends on the unit of angles or on the base of a logarithm. */
const hasConvention = (root: MathNode): boolean =>
  containsNode(
    root,
    (node) => node.kind === "degrees" || (node.kind === "call" && /sin|cos|tan|sec|csc|cot|log/.test(node.name)),
  );

/** Evaluates `root` in radians, with natural logarithms. */
const evaluateNaturally = (root: MathNode): number =>
  evaluateReal(
    mapTree(root, (node) =>
      node.kind === "call" && node.name === "log" && node.args.length === 1 ? { ...node, name: "ln" } : node,
    ),
  );

/**
 * Whether the claim is true with omitted brackets, as "6 + 10/2 = 8" is. If the question sets a calculation, the claim
 * must also have its value, or it may be an error in the order of operations.
 */
const omitsBrackets = (left: Side, right: Side, { tolerance, expression }: ArithmeticContext): boolean =>
  listRegroupedPairs(left, right).some(
    ([a, b]) => tolerance.areEqual(a, b) && (!expression || tolerance.areEqual(expression, b)),
  );

/** Checks `left` = `right`, where neither has a variable. It is false only if no reading of it is true. */
export function checkArithmetic(left: Side, right: Side, context: ArithmeticContext): StepResult {
  const { tolerance, isAveraging } = context;
  const [a, b] = [left.node, right.node];
  const isCertain = left.isCertain && right.isCertain;
  const specialResult =
    b.kind === "remainder"
      ? checkRemainder(a, b)
      : a.kind === "ratio" && b.kind === "ratio"
        ? checkRatios(a, b)
        : undefined;
  if (specialResult)
    return specialResult === "valid" || (isCertain && left.units.length === 0) ? specialResult : "unchecked";
  if (!Number.isFinite(evaluateInDegrees(a) - evaluateInDegrees(b))) {
    const isComplex = containsNode(a, (node) => node.kind === "constant" && node.name === "i") && a.kind !== "constant";
    return isComplex && compareExpressions(a, b) === "equivalent" ? "valid" : "unchecked";
  }
  const conversionResult = checkConversion(left, right, context);
  if (conversionResult && conversionResult !== "unchecked") return conversionResult;
  if (tolerance.areEqual(a, b)) {
    const isRestatement = [a, b].every((node) => isLoneNumber(node) && !containsKind(node, "percent"));
    return isRestatement ? "unchecked" : "valid";
  }
  if (conversionResult || !isCertain || isLabel(left, right)) return "unchecked";
  const rightReadings = listLooseReadings(right, isAveraging);
  const holdsFor = (reading: MathNode) => rightReadings.some((other) => tolerance.areEqual(reading, other));
  if (isRunningTotal(a, b, tolerance) || listLooseReadings(left, isAveraging).some(holdsFor)) return "valid";
  if (hasConvention(a) || hasConvention(b)) {
    const [first, second] = [evaluateNaturally(a), evaluateNaturally(b)];
    if (Math.abs(first - second) <= 0.01 * Math.abs(first) || tolerance.isRoundingOf(b, first)) return "valid";
  }
  const isLoose =
    (scalesBothParts(left, right) && !(context.expression && areNodesEqual(context.expression, a))) ||
    omitsBrackets(left, right, context) ||
    hasFlatRootIndex(a, b) ||
    joinsCalculations(a, b) ||
    reusesResult(a, b) ||
    isMagnitude(left, right) ||
    isClockCalculation(left, right, context.hasClockTime) ||
    isImplicitConversion(left, right, context.unitFactors) ||
    usesEarlierNumber(left, right);
  return isLoose ? "unchecked" : "arithmetic";
}
