import { LimitExceededError, StepBudget } from "../numbers/limits.ts";
import { chargeForSize, Rational } from "../numbers/rational.ts";

/** Variables with positive exponents, sorted by name. */
export type Powers = readonly (readonly [variable: string, exponent: number])[];

export interface PolynomialTerm {
  readonly coefficient: Rational;
  readonly powers: Powers;
}

const MAX_DEGREE = 1000;

/** Returns the default budget of one algebraic computation. A step is about one operation on a term. */
export const createAlgebraBudget = (): StepBudget => new StepBudget(12_000);

export const getExponent = (powers: Powers, variable: string): number =>
  powers.find(([name]) => name === variable)?.[1] ?? 0;
export const sumExponents = (powers: Powers): number => powers.reduce((sum, [, exponent]) => sum + exponent, 0);

/** Returns the monomial a × b^`multiplier`. An exponent of the result is negative if `multiplier` makes it so. */
export function combinePowers(a: Powers, b: Powers, multiplier = 1): Powers {
  if (b.length === 0) return a;
  if (a.length === 0 && multiplier === 1) return b;
  const exponents = new Map(a);
  for (const [name, exponent] of b) exponents.set(name, (exponents.get(name) ?? 0) + exponent * multiplier);
  return [...exponents].filter(([, exponent]) => exponent !== 0).sort(([first], [second]) => (first < second ? -1 : 1));
}

/** Graded lexicographic order, highest first: x², xy, y², x, y, 1. */
function comparePowers(a: Powers, b: Powers): number {
  if (a.length <= 1 && b.length <= 1 && a[0]?.[0] === b[0]?.[0]) return (b[0]?.[1] ?? 0) - (a[0]?.[1] ?? 0);
  const degreeDifference = sumExponents(b) - sumExponents(a);
  if (degreeDifference !== 0) return degreeDifference;
  for (const [index, [name, exponent]] of a.entries()) {
    const [otherName, otherExponent] = b[index] as Powers[number];
    if (name !== otherName) return name < otherName ? -1 : 1;
    if (exponent !== otherExponent) return otherExponent - exponent;
  }
  return 0;
}

/** An immutable polynomial over the rationals. `multiply` and `pow` throw `LimitExceededError` past their budget. */
export class Polynomial {
  static readonly ZERO = new Polynomial([]);
  static readonly ONE = Polynomial.fromConstant(Rational.ONE);

  /** The nonzero terms, highest first. */
  readonly terms: readonly PolynomialTerm[];

  private constructor(terms: readonly PolynomialTerm[]) {
    this.terms = terms;
  }

  /** Sorts `terms` and collects like ones. */
  static fromTerms(terms: readonly PolynomialTerm[]): Polynomial {
    const collected: PolynomialTerm[] = [];
    for (const term of terms.toSorted((a, b) => comparePowers(a.powers, b.powers))) {
      const last = collected.at(-1);
      if (!last || comparePowers(last.powers, term.powers) !== 0) collected.push(term);
      else
        collected[collected.length - 1] = { coefficient: last.coefficient.add(term.coefficient), powers: term.powers };
    }
    return new Polynomial(collected.filter(({ coefficient }) => !coefficient.isZero()));
  }

  static fromConstant(coefficient: Rational): Polynomial {
    return new Polynomial(coefficient.isZero() ? [] : [{ coefficient, powers: [] }]);
  }

  static fromVariable(variable: string, exponent = 1): Polynomial {
    return new Polynomial([{ coefficient: Rational.ONE, powers: exponent === 0 ? [] : [[variable, exponent]] }]);
  }

  /** `coefficients[k]` multiplies `variable`^k. */
  static fromCoefficients(variable: string, coefficients: readonly Rational[]): Polynomial {
    return Polynomial.fromTerms(
      coefficients.map((coefficient, k) => ({ coefficient, powers: k === 0 ? [] : [[variable, k]] })),
    );
  }

  /** The names of the variables, sorted. */
  get variables(): string[] {
    const names: string[] = [];
    for (const { powers } of this.terms) for (const [name] of powers) if (!names.includes(name)) names.push(name);
    return names.length > 1 ? names.sort() : names;
  }

  get leadingCoefficient(): Rational {
    return this.terms[0]?.coefficient ?? Rational.ZERO;
  }

  isZero(): boolean {
    return this.terms.length === 0;
  }

  /** Returns the value of a constant polynomial, and undefined for any other. */
  getConstant(): Rational | undefined {
    return this.terms[0]?.powers.length ? undefined : this.leadingCoefficient;
  }

  /** Returns the degree in `variable`, or the total degree. The zero polynomial has degree 0. */
  getDegree(variable?: string): number {
    if (variable === undefined) return sumExponents(this.terms[0]?.powers ?? []);
    return this.terms.reduce((degree, { powers }) => Math.max(degree, getExponent(powers, variable)), 0);
  }

  /** Returns the coefficient of each power of `variable`, from the 0th up. */
  getCoefficients(variable: string): Polynomial[] {
    const groups = Array.from({ length: this.getDegree(variable) + 1 }, (): PolynomialTerm[] => []);
    for (const { coefficient, powers } of this.terms) {
      groups[getExponent(powers, variable)]?.push({
        coefficient,
        powers: powers.filter(([name]) => name !== variable),
      });
    }
    return groups.map((terms) => new Polynomial(terms));
  }

  /** Returns the coefficients from the 0th power up, or undefined if there are several variables. */
  getRationalCoefficients(): Rational[] | undefined {
    const [variable = "", other] = this.variables;
    if (other !== undefined) return undefined;
    const coefficients = new Array<Rational>(this.getDegree() + 1).fill(Rational.ZERO);
    for (const { coefficient, powers } of this.terms) coefficients[getExponent(powers, variable)] = coefficient;
    return coefficients;
  }

  equals(other: Polynomial): boolean {
    return (
      this.terms.length === other.terms.length &&
      this.terms.every(({ coefficient, powers }, index) => {
        const term = other.terms[index] as PolynomialTerm;
        return coefficient.equals(term.coefficient) && comparePowers(powers, term.powers) === 0;
      })
    );
  }

  add(other: Polynomial): Polynomial {
    return Polynomial.fromTerms([...this.terms, ...other.terms]);
  }

  subtract(other: Polynomial): Polynomial {
    return this.add(other.negate());
  }

  negate(): Polynomial {
    return new Polynomial(this.terms.map(({ coefficient, powers }) => ({ coefficient: coefficient.negate(), powers })));
  }

  scale(factor: Rational): Polynomial {
    if (factor.isZero()) return Polynomial.ZERO;
    return new Polynomial(
      this.terms.map(({ coefficient, powers }) => ({ coefficient: coefficient.multiply(factor), powers })),
    );
  }

  multiply(other: Polynomial, budget: StepBudget = createAlgebraBudget()): Polynomial {
    if (other === Polynomial.ONE) return this;
    if (this === Polynomial.ONE) return other;
    if (this.getDegree() + other.getDegree() > MAX_DEGREE)
      throw new LimitExceededError(`the degree exceeds ${MAX_DEGREE}`);
    const terms: PolynomialTerm[] = [];
    for (const a of this.terms) {
      for (const b of other.terms) {
        budget.consumeSteps(a.powers.length + b.powers.length);
        terms.push({
          coefficient: chargeForSize(a.coefficient.multiply(b.coefficient), budget),
          powers: combinePowers(a.powers, b.powers),
        });
      }
    }
    // Multiplying by one term preserves the order.
    return this.terms.length === 1 || other.terms.length === 1 ? new Polynomial(terms) : Polynomial.fromTerms(terms);
  }

  /** `exponent` is a non-negative integer. */
  pow(exponent: number, budget: StepBudget = createAlgebraBudget()): Polynomial {
    if (exponent === 0 || this === Polynomial.ONE) return Polynomial.ONE;
    if (exponent === 1) return this;
    const half = this.pow(Math.floor(exponent / 2), budget);
    const square = half.multiply(half, budget);
    return exponent % 2 === 0 ? square : square.multiply(this, budget);
  }

  differentiate(variable: string): Polynomial {
    return Polynomial.fromTerms(
      this.terms
        .filter(({ powers }) => getExponent(powers, variable) > 0)
        .map(({ coefficient, powers }) => ({
          coefficient: coefficient.multiply(Rational.of(getExponent(powers, variable))),
          powers: combinePowers(powers, [[variable, 1]], -1),
        })),
    );
  }

  /** Returns a string that identifies the polynomial. For display, use `convertPolynomialToNode`. */
  toString(): string {
    return this.terms.map(({ coefficient, powers }) => `${coefficient}[${powers}]`).join("+");
  }
}

/** Returns the highest monomial that divides every term. */
export const computeCommonPowers = ({ variables, terms }: Polynomial): Powers =>
  variables
    .map((name) => [name, Math.min(...terms.map(({ powers }) => getExponent(powers, name)))] as const)
    .filter(([, exponent]) => exponent > 0);
