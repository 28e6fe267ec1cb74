// Calculations that are true once an unwritten unit conversion is applied.

import type { MathNode } from "../../../math/syntax/nodes.ts";
import { listTerms } from "../../../math/syntax/terms.ts";
import type { Unit } from "../../../math/units/unit.ts";
import { areUnitsConvertible, computeConversionFactor } from "../../../math/units/unit.ts";
import { MINUTES_PER_HALF_DAY } from "../../../shared/time.ts";
import type { Side } from "../reading/sides.ts";
import { containsKind, evaluateInDegrees, includesValue } from "../shapes.ts";

const METRIC_FACTORS = [10, 100, 1e3, 1e4, 1e6];
/** Minutes per hour, km/h per m/s, inches per foot, and so on. */
const OTHER_FACTORS = [60, 3600, 3.6, 24, 12, 7, 52, 365, 1000 / 60];
const CUSTOMARY_FACTORS = new Map(
  Object.entries({ lb: [16], oz: [16], ft: [3, 5280], yd: [3, 36], gallons: [4, 8, 16, 128], months: [4, 30] }),
);
const TIME_WORD = /^(?:h|hrs?|hours?|mins?|minutes?|[ap]m|o′?clock)$/;

/** Returns the count of `to` in one `from`, or undefined if no factor converts between them. */
export const findConversionFactor = (from: Unit, to: Unit): number | undefined =>
  areUnitsConvertible(from, to) && !from.offset && !to.offset
    ? computeConversionFactor(from, to)?.toNumber()
    : undefined;

const isDottedTime = (node: MathNode): boolean =>
  node.kind === "number" && node.literal.whole.length <= 2 && /^[0-5]\d$/.test(node.literal.fraction);

/** Lists the counts of minutes that `node` may denote: 2.30 and 230 as clock times, and 2 as minutes or hours. */
export function listMinuteCounts(node: MathNode): number[] {
  if (node.kind !== "number") return [];
  const { whole, fraction } = node.literal;
  if (isDottedTime(node)) return [Number(whole) * 60 + Number(fraction)];
  if (fraction) return [];
  const value = Number(whole);
  if (value >= 100 && value < 2400 && value % 100 < 60) return [Math.floor(value / 100) * 60 + (value % 100)];
  return value <= 24 ? [value, value * 60] : [value];
}

/** Whether the claim is clock arithmetic: "2.30 + 45 mins = 3.15", "9 − 5 = 8 hours". */
export function isClockCalculation(left: Side, right: Side, hasClockTime: boolean): boolean {
  const { node } = left;
  if (node.kind !== "add" && node.kind !== "subtract") return false;
  const mentionsTime = hasClockTime || [...left.words, ...right.words].some((word) => TIME_WORD.test(word));
  if (!mentionsTime && !(isDottedTime(node.left) && left.units.length + right.units.length === 0)) return false;
  const results = listMinuteCounts(right.node);
  return listMinuteCounts(node.left)
    .flatMap((a) => listMinuteCounts(node.right).flatMap((b) => (node.kind === "add" ? [a + b] : [a - b, b - a])))
    .some((outcome) => results.some((result) => (outcome - result) % MINUTES_PER_HALF_DAY === 0));
}

/** Whether the second term is in a smaller unit than the first: "5 − 75 = £4.25", "1.2 + 300 = 1500 m". */
function hasMixedScales(left: Side, right: Side): boolean {
  const { node } = left;
  if ((node.kind !== "add" && node.kind !== "subtract") || left.units.length > 0 || right.units.length === 0)
    return false;
  const second = evaluateInDegrees(node.right) * (node.kind === "add" ? 1 : -1);
  return [100, 1000].some((factor) => {
    const total = evaluateInDegrees(node.left) * factor + second;
    return includesValue([total, total / factor], evaluateInDegrees(right.node));
  });
}

/** Whether an unwritten change of unit can account for the difference between `left` and `right`. */
export function isImplicitConversion(left: Side, right: Side, unitFactors: readonly number[]): boolean {
  if (hasMixedScales(left, right)) return true;
  const units = [...left.units, ...right.units];
  const ratio = Math.abs(evaluateInDegrees(left.node) / evaluateInDegrees(right.node));
  const isFactor = (factor: number) => [ratio, 1 / ratio].some((value) => Math.abs(value / factor - 1) < 0.005);
  if (units.length === 0 && [ratio, 1 / ratio].some((value) => includesValue(unitFactors, value))) return true;
  // A proportion is often written as a percentage with no sign.
  if (units.length === 0) return ratio < 1 && isFactor(100) && containsKind(left.node, "divide");
  const isSum = listTerms(left.node).length > 1;
  // The letter in "3m + 2m = 20" may be a variable.
  if (isSum && right.units.length === 0 && left.words.some((word) => /^[a-z]$/.test(word) && word !== "a")) return true;
  const hasConversion = (among: readonly Unit[]) =>
    among.some((a) => among.some((b) => (findConversionFactor(a, b) ?? 1) !== 1));
  if (isSum && hasConversion(left.units)) return true;
  const unitCount = new Set(units.map(({ name }) => name)).size;
  if (unitCount === 1 && left.units.length > 0 && right.units.length > 0) return false;
  if (isSum && unitCount === 2 && left.units.length === 1 && right.units.length === 1) return true;
  const candidates = [...left.unitCandidates, ...right.unitCandidates];
  const writtenFactors = candidates
    .flatMap((a) => [
      ...candidates.flatMap((b) => findConversionFactor(a, b) ?? []),
      ...(CUSTOMARY_FACTORS.get(a.name) ?? []),
    ])
    .filter((factor) => factor > 1);
  return [
    ...writtenFactors,
    ...(units.every(({ dimension }) => dimension === "money") ? [100] : [...METRIC_FACTORS, ...OTHER_FACTORS]),
  ].some(isFactor);
}
