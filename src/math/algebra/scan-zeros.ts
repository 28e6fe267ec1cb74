import { StepBudget } from "../numbers/limits.ts";
import { Rational } from "../numbers/rational.ts";
import type { MathNode } from "../syntax/nodes.ts";
import type { Estimate } from "./estimates.ts";
import { canBeZero } from "./estimates.ts";
import { estimateNode } from "./evaluate-real.ts";
import { bisectSignChange } from "./numeric-roots.ts";
import type { RealNumber } from "./real-numbers.ts";
import { createRationalNumber } from "./real-numbers.ts";

/** Offsets from 10⁻⁶ to 10⁶, densest between 0.1 and 100. */
const SCAN_OFFSETS = [
  1e-6,
  1e-4,
  1e-3,
  0.01,
  0.03,
  ...Array.from({ length: 48 }, (_, k) => 0.1 * 1.155 ** k),
  150,
  250,
  500,
  1e3,
  1e4,
  1e6,
];
const MAX_SNAP_DENOMINATOR = 24;

/**
 * Finds zeros numerically, where the sign of `expression` changes between points around 0 and around `boundaries`. It can
 * miss a zero at which the sign does not change, or two that are close.
 */
export function scanForZeros(expression: MathNode, variable: string, boundaries: readonly RealNumber[]): RealNumber[] {
  const budget = new StepBudget(60_000);
  const estimate = (x: number) => estimateNode(expression, { variables: { [variable]: x } }, budget);
  const centers = new Set([0, ...boundaries.map(({ value }) => value)]);
  const points = [...centers].flatMap((center) => [
    center,
    ...SCAN_OFFSETS.flatMap((offset) => [center - offset, center + offset]),
  ]);
  const zeros: RealNumber[] = [];
  let previous: { x: number; sign: number } | undefined;
  for (const x of points.sort((a, b) => a - b)) {
    const current = estimate(x);
    if (canBeZero(current)) continue;
    const sign = Math.sign(current.value);
    if (previous?.sign === -sign)
      zeros.push(
        snapToFraction(
          bisectSignChange((point) => estimate(point).value, previous.x, x),
          estimate,
        ),
      );
    previous = { x, sign };
  }
  return zeros;
}

function snapToFraction(value: number, estimate: (x: number) => Estimate): RealNumber {
  for (let denominator = 1; denominator <= MAX_SNAP_DENOMINATOR; denominator++) {
    const numerator = Math.round(value * denominator);
    if (Math.abs(numerator / denominator - value) < 1e-9 && canBeZero(estimate(numerator / denominator))) {
      return createRationalNumber(Rational.of(numerator, denominator));
    }
  }
  return { value };
}
