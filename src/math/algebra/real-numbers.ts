import { Rational } from "../numbers/rational.ts";
import { createDecimal, createNumber } from "../syntax/builders.ts";
import type { MathNode } from "../syntax/nodes.ts";
import { compareExpressions } from "./compare-expressions.ts";
import type { Estimate } from "./estimates.ts";
import { evaluateExact } from "./evaluate-exact.ts";
import { estimateReal, evaluateReal } from "./evaluate-real.ts";
import { simplifyExpression } from "./simplify.ts";

/** A real number or an infinity. `exact` is its closed form, where one is known. */
export interface RealNumber {
  readonly value: number;
  readonly exact?: MathNode;
}

/** The relative error allowed for a root that has no closed form. */
const APPROXIMATE_ROOT_ERROR = 1e-13;

export const createRationalNumber = (value: Rational): RealNumber => ({
  value: value.toNumber(),
  exact: createNumber(value),
});

/** Returns the constant `node` in simplest form, or undefined if it has no finite real value. */
export function createRealNumber(node: MathNode): RealNumber | undefined {
  const rational = evaluateExact(node);
  if (rational) return createRationalNumber(rational);
  if (!Number.isFinite(evaluateReal(node))) return undefined;
  const exact = simplifyExpression(node) ?? node;
  return { value: evaluateReal(exact), exact };
}

export const convertRealNumberToNode = ({ value, exact }: RealNumber): MathNode =>
  exact ?? createDecimal(Rational.fromNumber(value));

export function estimateRealNumber({ value, exact }: RealNumber): Estimate {
  return exact ? estimateReal(exact) : { value, error: Math.abs(value) * APPROXIMATE_ROOT_ERROR };
}

/** Orders two numbers. Two rationals are compared exactly, and others are equal if rounding explains their distance. */
export function compareRealNumbers(a: RealNumber, b: RealNumber): number {
  if (!Number.isFinite(a.value) || !Number.isFinite(b.value))
    return a.value === b.value ? 0 : Math.sign(a.value - b.value);
  if (Math.abs(a.value - b.value) > 1e-6 * (1 + Math.abs(a.value))) return Math.sign(a.value - b.value);
  const [first, second] = [a.exact && evaluateExact(a.exact), b.exact && evaluateExact(b.exact)];
  if (first && second) return first.compare(second);
  const isDifferent = a.exact && b.exact && compareExpressions(a.exact, b.exact) === "different";
  if (!isDifferent && Math.abs(a.value - b.value) <= 4 * (estimateRealNumber(a).error + estimateRealNumber(b).error))
    return 0;
  return Math.sign(a.value - b.value) || 1;
}

/** Sorts `numbers` and removes duplicates, keeping a closed form where there is one. */
export function sortDistinctNumbers(numbers: readonly RealNumber[]): RealNumber[] {
  const distinct: RealNumber[] = [];
  for (const number of numbers.toSorted((a, b) => a.value - b.value)) {
    const last = distinct.at(-1);
    if (!last || compareRealNumbers(last, number) !== 0) distinct.push(number);
    else if (!last.exact) distinct[distinct.length - 1] = number;
  }
  return distinct;
}
