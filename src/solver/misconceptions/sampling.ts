// Cheap numeric comparison of the thousands of wrong outcomes that one diagnosis generates.

import { evaluateComplex } from "../../math/algebra/evaluate-complex.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { SIGNS_BY_OPERATOR } from "../../math/algebra/evaluate-statement.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import type { MathNode, NumberLiteral } from "../../math/syntax/nodes.ts";
import { containsNode, listNodes } from "../../math/syntax/traversal.ts";

/** Low enough for a common error to explain even the answer 0. */
const MAX_CHANCE_PROBABILITY = 0.14;

export type Variables = Readonly<Record<string, number>>;

/** Returns a fixed value from 0.6 to 2.1 for each name in `names`. Each `pointIndex` gives other values. */
export function createSamplePoint(names: readonly string[], pointIndex: number): Variables {
  const sampleVariable = (name: string) => {
    const hash = [...name].reduce((sum, character) => sum * 7 + (character.codePointAt(0) as number), 0);
    return 0.6 + 1.5 * ((hash * 0.618034 + (pointIndex + 1) * Math.SQRT2 * ((hash % 5) + 1)) % 1);
  };
  return Object.fromEntries(names.map((name) => [name, sampleVariable(name)]));
}

export const isImaginaryUnit = (node: MathNode): boolean => node.kind === "constant" && node.name === "i";

/** Evaluates `node`, with angles in degrees. A complex value is projected onto one real number. */
export function sampleValue(node: MathNode, variables: Variables = {}): number {
  const value = evaluateReal(node, { variables, angleMode: "degrees" });
  if (!Number.isNaN(value) || !containsNode(node, isImaginaryUnit)) return value;
  const { real, imaginary } = evaluateComplex(node, { variables });
  return real + Math.LN2 * imaginary;
}

/** Whether `actual` is within `tolerance` of `expected`, or within floating-point error. */
export const areSamplesEqual = (actual: number, expected: number, tolerance = 0): boolean =>
  Math.abs(actual - expected) < Math.max(tolerance * (1 - 1e-6), 1e-10 * Math.abs(expected), Number.MIN_VALUE) ||
  (expected === 0 && Math.abs(actual) < 1e-12);

export const isStatementNode = ({ kind }: MathNode): boolean =>
  kind === "relation" || kind === "logic" || kind === "system";

/** Returns the truth of `statement`. Two sides count as equal if they cross while `variable` moves by `tolerance`. */
export function sampleTruth(statement: MathNode, variables: Variables, variable = "", tolerance = 0): boolean {
  if (statement.kind === "system" || statement.kind === "logic") {
    const holds = (item: MathNode) => sampleTruth(item, variables, variable, tolerance);
    return statement.kind === "logic" && statement.operator === "or"
      ? statement.items.some(holds)
      : statement.items.every(holds);
  }
  if (statement.kind !== "relation") return false;
  return statement.operators.every((operator, index) => {
    const computeSign = (offset: number) => {
      const point = offset === 0 ? variables : { ...variables, [variable]: (variables[variable] as number) + offset };
      const [left, right] = [index, index + 1].map((side) => sampleValue(statement.items[side] as MathNode, point)) as [
        number,
        number,
      ];
      return areValuesClose(left, right) ? 0 : Math.sign(left - right);
    };
    const crosses = tolerance > 0 && computeSign(-0.999 * tolerance) * computeSign(0.999 * tolerance) < 0;
    return SIGNS_BY_OPERATOR[operator]?.includes(crosses ? 0 : computeSign(0)) === true;
  });
}

/** Returns the unit of the last decimal place of `node`, if it has enough digits to be a rounded value, and else 0. */
export function estimateRoundingTolerance(node: MathNode, isRoundingRequired = false): number {
  if (node.kind === "negate") return estimateRoundingTolerance(node.operand, isRoundingRequired);
  if (node.kind === "percent") return estimateRoundingTolerance(node.operand, isRoundingRequired) / 100;
  if (node.kind !== "number" || node.literal.recurring || node.literal.exponent) return 0;
  const { whole, fraction } = node.literal;
  const digitCount = (whole + fraction).replace(/^0+/, "").length;
  if (fraction && (digitCount >= 3 || (digitCount === 2 && fraction.length >= 2))) return 10 ** -fraction.length;
  return isRoundingRequired ? 0.501 * 10 ** -fraction.length : 0;
}

/** Returns `literal` plus `keyMagnitude`, in tenths or smaller units if `literal` has a decimal part. */
function countUnits({ whole, fraction }: NumberLiteral, keyMagnitude: number): number {
  const digits = fraction.replace(/0+$/, "");
  return Number(whole + digits) + keyMagnitude * (digits ? 10 : 1);
}

/**
 * Estimates the probability of writing `nodes` by chance: each number is drawn from a range of about its own size plus
 * `keyMagnitude`, and each letter, sign and operation halves the probability.
 */
export function estimateChanceProbability(nodes: readonly MathNode[], keyMagnitude = 0): number {
  let probability = 1;
  for (const { node } of nodes.flatMap(listNodes)) {
    if (node.kind === "number") probability /= 4 + countUnits(node.literal, keyMagnitude);
    else if (node.kind !== "percent") probability /= 2;
  }
  return Math.min(probability, MAX_CHANCE_PROBABILITY);
}
