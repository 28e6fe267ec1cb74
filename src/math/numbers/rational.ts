import { computeIntegerGcd, estimateBitLength, findExactRoot, getMagnitude } from "./integers.ts";
import { LimitExceededError, MAX_NUMBER_BITS, type StepBudget } from "./limits.ts";

/** An immutable exact fraction in lowest terms, with a positive denominator. */
export class Rational {
  static readonly ZERO = new Rational(0n, 1n);
  static readonly ONE = new Rational(1n, 1n);

  readonly numerator: bigint;
  readonly denominator: bigint;

  private constructor(numerator: bigint, denominator: bigint) {
    this.numerator = numerator;
    this.denominator = denominator;
  }

  /** Both arguments must be integers. Throws `RangeError` if `denominator` is 0. */
  static of(numerator: bigint | number, denominator: bigint | number = 1n): Rational {
    const top = BigInt(numerator);
    const bottom = BigInt(denominator);
    if (bottom === 1n) return new Rational(top, 1n);
    if (bottom === 0n) throw new RangeError(`Rational.of: expected a nonzero denominator for numerator ${top}`);
    const divisor = bottom < 0n ? -computeIntegerGcd(top, bottom) : computeIntegerGcd(top, bottom);
    return new Rational(top / divisor, bottom / divisor);
  }

  /** Returns the value of the shortest decimal that identifies the finite `value`: 0.1 gives 1/10. */
  static fromNumber(value: number): Rational {
    if (Number.isSafeInteger(value)) return Rational.of(value);
    if (!Number.isFinite(value)) throw new RangeError(`Rational.fromNumber: expected a finite value, got ${value}`);
    const [significand = "", exponent = "0"] = String(value).split("e");
    const [whole = "", fraction = ""] = significand.split(".");
    return Rational.of(BigInt(whole + fraction)).scaleByPowerOfTen(Number(exponent) - fraction.length);
  }

  get sign(): -1 | 0 | 1 {
    if (this.numerator === 0n) return 0;
    return this.numerator < 0n ? -1 : 1;
  }

  get bitLength(): number {
    return Math.max(estimateBitLength(this.numerator), estimateBitLength(this.denominator));
  }

  isZero(): boolean {
    return this.numerator === 0n;
  }

  isOne(): boolean {
    return this.numerator === 1n && this.denominator === 1n;
  }

  isInteger(): boolean {
    return this.denominator === 1n;
  }

  equals(other: Rational): boolean {
    return this.numerator === other.numerator && this.denominator === other.denominator;
  }

  compare(other: Rational): -1 | 0 | 1 {
    if (this.equals(other)) return 0;
    return this.numerator * other.denominator < other.numerator * this.denominator ? -1 : 1;
  }

  add(other: Rational): Rational {
    if (this.denominator === other.denominator) return Rational.of(this.numerator + other.numerator, this.denominator);
    const numerator = this.numerator * other.denominator + other.numerator * this.denominator;
    return Rational.of(numerator, this.denominator * other.denominator);
  }

  subtract(other: Rational): Rational {
    return this.add(other.negate());
  }

  multiply(other: Rational): Rational {
    if (this === Rational.ONE) return other;
    if (other === Rational.ONE) return this;
    return Rational.of(this.numerator * other.numerator, this.denominator * other.denominator);
  }

  /** Throws `RangeError` if `other` is 0. */
  divide(other: Rational): Rational {
    return Rational.of(this.numerator * other.denominator, this.denominator * other.numerator);
  }

  negate(): Rational {
    return new Rational(-this.numerator, this.denominator);
  }

  /** Throws `RangeError` for 0. */
  invert(): Rational {
    return Rational.of(this.denominator, this.numerator);
  }

  abs(): Rational {
    return this.numerator < 0n ? this.negate() : this;
  }

  floor(): bigint {
    const quotient = this.numerator / this.denominator;
    return this.numerator < 0n && !this.isInteger() ? quotient - 1n : quotient;
  }

  ceil(): bigint {
    return -this.negate().floor();
  }

  scaleByPowerOfTen(exponent: number): Rational {
    const scale = 10n ** BigInt(Math.abs(exponent));
    return this.multiply(exponent < 0 ? new Rational(1n, scale) : new Rational(scale, 1n));
  }

  /** Returns the real power, or undefined if it is undefined (0⁰, 0⁻¹), irrational, or over `MAX_NUMBER_BITS`. */
  pow(exponent: Rational | number): Rational | undefined {
    const { numerator, denominator } = typeof exponent === "number" ? Rational.of(exponent) : exponent;
    if (this.isZero()) return numerator > 0n ? this : undefined;
    if (this.isOne()) return this;
    if (denominator > MAX_NUMBER_BITS) return undefined;
    const top = denominator === 1n ? this.numerator : findExactRoot(this.numerator, Number(denominator));
    const bottom = denominator === 1n ? this.denominator : findExactRoot(this.denominator, Number(denominator));
    if (top === undefined || bottom === undefined) return undefined;
    const count = getMagnitude(numerator);
    if (top === -1n && bottom === 1n) return Rational.of(count % 2n === 0n ? 1n : -1n);
    const baseBits = Math.log2(Math.max(Math.abs(Number(top)), Number(bottom)));
    if (Math.min(baseBits, this.bitLength) * Number(count) > MAX_NUMBER_BITS) return undefined;
    const power = new Rational(top ** count, bottom ** count);
    return numerator < 0n ? power.invert() : power;
  }

  toNumber(): number {
    const top = Number(this.numerator);
    const bottom = Number(this.denominator);
    if (Number.isFinite(top) && Number.isFinite(bottom)) return top / bottom;
    // Scale the quotient to about 64 bits, so that only the result can overflow.
    const shift = estimateBitLength(this.numerator) - estimateBitLength(this.denominator) - 64;
    const quotient = (this.numerator << BigInt(Math.max(0, -shift))) / (this.denominator << BigInt(Math.max(0, shift)));
    return Number(quotient) * 2 ** shift;
  }

  toString(): string {
    return this.isInteger() ? `${this.numerator}` : `${this.numerator}/${this.denominator}`;
  }
}

const SMALL_LIMIT = 1n << 62n;

/** Returns `value`, after charging `budget` for arithmetic on a number of its size. Enforces `MAX_NUMBER_BITS`. */
export function chargeForSize(value: Rational, budget: StepBudget): Rational {
  const { numerator, denominator } = value;
  const bitLength =
    numerator < SMALL_LIMIT && numerator > -SMALL_LIMIT && denominator < SMALL_LIMIT ? 0 : value.bitLength;
  if (bitLength > MAX_NUMBER_BITS + 4) throw new LimitExceededError(`a number exceeds ${MAX_NUMBER_BITS} bits`);
  budget.consumeSteps(1 + (value.isInteger() ? bitLength / 16 : bitLength));
  return value;
}
