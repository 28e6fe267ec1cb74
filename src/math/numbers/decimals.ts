import { computeIntegerGcd, getMagnitude } from "./integers.ts";
import { Rational } from "./rational.ts";

/** `half-up` rounds halves away from zero, as schools do. `truncate` rounds towards zero. */
export type RoundingMode = "half-up" | "truncate";

const HALF = Rational.of(1, 2);
const MAX_EXPANSION_DIGITS = 200;

/** Negative `decimalPlaces` rounds to tens, hundreds and so on. */
export const roundToDecimalPlaces = (value: Rational, decimalPlaces: number, mode?: RoundingMode): Rational =>
  roundToMultiple(value, Rational.ONE.scaleByPowerOfTen(-decimalPlaces), mode);

/** Rounds `value` to a multiple of the positive `step`. */
export function roundToMultiple(value: Rational, step: Rational, mode: RoundingMode = "half-up"): Rational {
  const quotient = value.abs().divide(step);
  const multiple = (mode === "half-up" ? quotient.add(HALF) : quotient).floor();
  return Rational.of(multiple * BigInt(value.sign)).multiply(step);
}

/** Returns n such that 10ⁿ <= |value| < 10ⁿ⁺¹, and 0 for 0. */
export function computeDecimalExponent(value: Rational): number {
  if (value.isZero()) return 0;
  const magnitude = value.abs();
  const estimate = String(magnitude.numerator).length - String(magnitude.denominator).length;
  return magnitude.compare(Rational.ONE.scaleByPowerOfTen(estimate)) < 0 ? estimate - 1 : estimate;
}

export const roundToSignificantFigures = (value: Rational, figureCount: number, mode?: RoundingMode): Rational =>
  roundToDecimalPlaces(value, figureCount - 1 - computeDecimalExponent(value), mode);

/** Returns the number of decimal places of `value`, or undefined if its decimal does not terminate. */
export function countExactDecimalPlaces(value: Rational): number | undefined {
  let remaining = value.denominator;
  let decimalPlaces = 0;
  for (; remaining > 1n; decimalPlaces++) {
    const divisor = computeIntegerGcd(remaining, 10n);
    if (divisor === 1n) return undefined;
    remaining /= divisor;
  }
  return decimalPlaces;
}

/** Rounds to `decimalPlaces` and keeps trailing zeros. A negative value starts with an ASCII hyphen. */
export function formatDecimal(value: Rational, decimalPlaces: number): string {
  const shownPlaces = Math.max(0, decimalPlaces);
  const { numerator } = roundToDecimalPlaces(value, decimalPlaces).scaleByPowerOfTen(shownPlaces);
  const digits = String(getMagnitude(numerator)).padStart(shownPlaces + 1, "0");
  const text = shownPlaces === 0 ? digits : `${digits.slice(0, -shownPlaces)}.${digits.slice(-shownPlaces)}`;
  return numerator < 0n ? `-${text}` : text;
}

/** The digits of a decimal: 0.1666… has "0", "1" and "6". */
export interface DecimalDigits {
  readonly whole: string;
  readonly fraction: string;
  /** The block that repeats after `fraction`, or "". */
  readonly recurring: string;
}

/** Returns the digits of `|value|` by long division, or undefined if they neither end nor repeat within 200 places. */
export function expandDecimal(value: Rational): DecimalDigits | undefined {
  const { numerator, denominator } = value.abs();
  const whole = String(numerator / denominator);
  const indexByRemainder = new Map<bigint, number>();
  let digits = "";
  for (let remainder = numerator % denominator; remainder !== 0n; remainder = (remainder * 10n) % denominator) {
    const index = indexByRemainder.get(remainder);
    if (index !== undefined) return { whole, fraction: digits.slice(0, index), recurring: digits.slice(index) };
    if (digits.length >= MAX_EXPANSION_DIGITS) return undefined;
    indexByRemainder.set(remainder, digits.length);
    digits += (remainder * 10n) / denominator;
  }
  return { whole, fraction: digits, recurring: "" };
}

export function convertDigitsToRational({ whole, fraction, recurring }: DecimalDigits): Rational {
  const head = Rational.of(BigInt(whole + fraction));
  const scaled = recurring ? head.add(Rational.of(BigInt(recurring), BigInt("9".repeat(recurring.length)))) : head;
  return fraction ? scaled.scaleByPowerOfTen(-fraction.length) : scaled;
}
