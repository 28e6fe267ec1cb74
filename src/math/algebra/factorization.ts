import type { Complex } from "../numbers/complex.ts";
import { createComplex, multiplyComplex, subtractComplex } from "../numbers/complex.ts";
import { computeIntegerGcd, findExactRoot } from "../numbers/integers.ts";
import { LimitExceededError, runWithinLimits, type StepBudget } from "../numbers/limits.ts";
import { Rational } from "../numbers/rational.ts";
import { approximateComplexRoots, approximateRealRoots } from "./numeric-roots.ts";
import type { PolynomialTerm, Powers } from "./polynomial.ts";
import {
  combinePowers,
  computeCommonPowers,
  createAlgebraBudget,
  getExponent,
  Polynomial,
  sumExponents,
} from "./polynomial.ts";
import {
  computeCoefficientGcd,
  computeContent,
  computePolynomialGcd,
  computePrimitivePart,
  dividePolynomials,
  findPolynomialSquareRoot,
} from "./polynomial-division.ts";

export interface Factorization {
  readonly constant: Rational;
  /** Primitive factors with positive leading coefficients: single variables first, then by ascending degree. */
  readonly factors: readonly { readonly factor: Polynomial; readonly multiplicity: number }[];
}

const MAX_UNIVARIATE_DEGREE = 24;
const MAX_SUBSET_SEARCH_DEGREE = 12;

const findDivisor = (polynomial: Polynomial, candidate: Polynomial, budget: StepBudget): Polynomial | undefined =>
  !candidate.getConstant() && dividePolynomials(polynomial, candidate, budget).remainder.isZero()
    ? candidate
    : undefined;

/** Tries each subset of the complex roots as the roots of a factor with integer coefficients. */
function findFactorFromRoots(
  polynomial: Polynomial,
  variable: string,
  coefficients: readonly number[],
  budget: StepBudget,
): Polynomial | undefined {
  const roots = approximateComplexRoots(coefficients);
  const searchSubsets = (product: readonly Complex[], firstIndex: number): Polynomial | undefined => {
    budget.consumeSteps();
    const isIntegral = product.every(
      ({ real, imaginary }) => Math.abs(imaginary) < 1e-4 && Math.abs(real - Math.round(real)) < 1e-4,
    );
    if (isIntegral && product.length > 1) {
      const factor = findDivisor(
        polynomial,
        Polynomial.fromCoefficients(
          variable,
          product.map(({ real }) => Rational.of(Math.round(real))),
        ),
        budget,
      );
      if (factor) return factor;
    }
    for (let index = firstIndex; index < roots.length && product.length <= roots.length / 2; index++) {
      const extended = [createComplex(0), ...product].map((shifted, k) =>
        subtractComplex(shifted, multiplyComplex(product[k] ?? createComplex(0), roots[index] as Complex)),
      );
      const factor = searchSubsets(extended, index + 1);
      if (factor) return factor;
    }
    return undefined;
  };
  return searchSubsets([createComplex(coefficients.at(-1) as number)], 0);
}

function findUnivariateFactor(polynomial: Polynomial, variable: string, budget: StepBudget): Polynomial | undefined {
  const degree = polynomial.getDegree();
  const coefficients = (polynomial.getRationalCoefficients() ?? []).map((coefficient) => coefficient.toNumber());
  if (degree > MAX_UNIVARIATE_DEGREE || coefficients.some((coefficient) => Math.abs(coefficient) > 1e13)) {
    throw new LimitExceededError("the degree or a coefficient is too large to factorise");
  }
  budget.consumeSteps(degree ** 2 * 4);
  // The denominator of a rational root divides the leading coefficient.
  const leading = polynomial.leadingCoefficient;
  for (const root of approximateRealRoots(coefficients)) {
    const constant = Rational.of(-Math.round(root * leading.toNumber()));
    const factor = findDivisor(polynomial, Polynomial.fromCoefficients(variable, [constant, leading]), budget);
    if (factor) return factor;
  }
  return degree < 4 || degree > MAX_SUBSET_SEARCH_DEGREE
    ? undefined
    : findFactorFromRoots(polynomial, variable, coefficients, budget);
}

/** Factorises at² + bt + c, where t is a power of `variable`, if its discriminant is a square. */
function findQuadraticFactor(polynomial: Polynomial, variable: string, budget: StepBudget): Polynomial | undefined {
  const coefficients = polynomial.getCoefficients(variable);
  const halfDegree = (coefficients.length - 1) / 2;
  const [c, b, a] = [coefficients[0], coefficients[halfDegree], coefficients.at(-1)];
  if (!a || !b || !c || coefficients.some((coefficient, k) => k % halfDegree !== 0 && !coefficient.isZero()))
    return undefined;
  const root = findPolynomialSquareRoot(b.pow(2, budget).subtract(a.multiply(c, budget).scale(Rational.of(4))), budget);
  if (!root) return undefined;
  const multiple = a
    .scale(Rational.of(2))
    .multiply(Polynomial.fromVariable(variable, halfDegree), budget)
    .add(b)
    .subtract(root);
  return dividePolynomials(multiple, computeCoefficientGcd(multiple, variable, budget), budget).quotient;
}

/** Factorises a polynomial that is homogeneous in two monomials, such as 8x⁶ − 27y³, through one in their ratio. */
function findHomogeneousFactor(polynomial: Polynomial, budget: StepBudget): Polynomial | undefined {
  const [first, last] = [polynomial.terms[0]?.powers ?? [], polynomial.terms.at(-1)?.powers ?? []];
  const ratio = combinePowers(first, last, -1);
  const degree = Number(ratio.reduce((gcd, [, exponent]) => computeIntegerGcd(gcd, BigInt(exponent)), 0n));
  const step = ratio.map(([name, exponent]) => [name, exponent / degree] as const);
  const [variable, stepExponent] = step[0] as Powers[number];
  const terms: PolynomialTerm[] = [];
  for (const { coefficient, powers } of polynomial.terms) {
    const offset = combinePowers(powers, last, -1);
    const exponent = getExponent(offset, variable) / stepExponent;
    if (!Number.isInteger(exponent) || combinePowers(offset, step, -exponent).length > 0) return undefined;
    terms.push({ coefficient, powers: exponent === 0 ? [] : [[variable, exponent]] });
  }
  const factor = findFactor(Polynomial.fromTerms(terms), budget);
  const denominator = combinePowers(
    [],
    step.filter(([, exponent]) => exponent < 0),
    -(factor?.getDegree() ?? 0),
  );
  return (
    factor &&
    Polynomial.fromTerms(
      factor.terms.map(({ coefficient, powers }) => ({
        coefficient,
        powers: combinePowers(denominator, step, sumExponents(powers)),
      })),
    )
  );
}

/** Returns a proper factor of the primitive `polynomial`, which no variable divides. */
function findFactor(polynomial: Polynomial, budget: StepBudget): Polynomial | undefined {
  if (polynomial.getDegree() < 2) return undefined;
  const { variables } = polynomial;
  for (const variable of variables) {
    const content = computeCoefficientGcd(polynomial, variable, budget);
    if (!content.getConstant()) return content;
    const quadraticFactor = findQuadraticFactor(polynomial, variable, budget);
    if (quadraticFactor) return quadraticFactor;
    if (polynomial.getDegree(variable) <= 2) return undefined;
  }
  const variable = variables[0] as string;
  const repeated = computePolynomialGcd(polynomial, polynomial.differentiate(variable), budget);
  if (!repeated.getConstant()) return repeated;
  return variables.length === 1
    ? findUnivariateFactor(polynomial, variable, budget)
    : findHomogeneousFactor(polynomial, budget);
}

/** Orders by ascending degree, then by variables, then by descending coefficients. */
function compareFactors(a: Polynomial, b: Polynomial): number {
  const coefficientOrders = a.terms.map(({ coefficient }, index) =>
    (b.terms[index]?.coefficient ?? Rational.ZERO).compare(coefficient),
  );
  return (
    a.getDegree() - b.getDegree() ||
    Number(`${a.variables}` > `${b.variables}`) - Number(`${a.variables}` < `${b.variables}`) ||
    (coefficientOrders.find(Boolean) ?? 0)
  );
}

/** Returns the linear factors of `quadratic`, which is ax² + bx + c, or `quadratic` itself if its roots are irrational. */
function splitIntegerQuadratic(quadratic: Polynomial, a: bigint, b: bigint, c: bigint): Polynomial[] {
  const discriminant = b * b - 4n * a * c;
  const root = discriminant < 0n ? undefined : findExactRoot(discriminant, 2);
  if (root === undefined) return [quadratic];
  return [b - root, b + root].map((constant) => {
    const { numerator, denominator } = Rational.of(constant, 2n * a);
    return Polynomial.fromCoefficients(quadratic.variables[0] as string, [
      Rational.of(numerator),
      Rational.of(denominator),
    ]);
  });
}

function listIrreducibleFactors(polynomial: Polynomial, budget: StepBudget): Polynomial[] {
  if (polynomial.getConstant()) return [];
  const primitive = computePrimitivePart(polynomial);
  const [c, b, a, cubic] = primitive.getRationalCoefficients() ?? [];
  if (a && b && c && !cubic) return splitIntegerQuadratic(primitive, a.numerator, b.numerator, c.numerator);
  const factor = findFactor(primitive, budget);
  if (!factor) return [primitive];
  return [factor, dividePolynomials(primitive, factor, budget).quotient].flatMap((part) =>
    listIrreducibleFactors(part, budget),
  );
}

/**
 * Factorises over the rationals. Returns undefined past the budget. The result is complete in one variable up to degree
 * 12. In several it finds common factors, groupings, repeated factors, quadratics and homogeneous forms.
 */
export function factorizePolynomial(
  polynomial: Polynomial,
  budget: StepBudget = createAlgebraBudget(),
): Factorization | undefined {
  return runWithinLimits(() => {
    const commonPowers = computeCommonPowers(polynomial);
    const rest = Polynomial.fromTerms(
      polynomial.terms.map(({ coefficient, powers }) => ({
        coefficient,
        powers: combinePowers(powers, commonPowers, -1),
      })),
    );
    const sorted = listIrreducibleFactors(rest, budget).sort(compareFactors);
    const factors = [
      ...commonPowers.map(([name, multiplicity]) => ({ factor: Polynomial.fromVariable(name), multiplicity })),
      ...Map.groupBy(sorted, String)
        .values()
        .map((copies) => ({ factor: copies[0] as Polynomial, multiplicity: copies.length })),
    ];
    return { constant: computeContent(polynomial), factors };
  });
}

/** Returns the distinct rational roots in ascending order. Returns undefined for several variables or past the budget. */
export function findRationalRoots(polynomial: Polynomial): Rational[] | undefined {
  if (polynomial.isZero() || polynomial.variables.length > 1) return undefined;
  return factorizePolynomial(polynomial)
    ?.factors.flatMap(({ factor }) => {
      const [constant, slope, higher] = factor.getRationalCoefficients() ?? [];
      return constant && slope && !higher ? [constant.negate().divide(slope)] : [];
    })
    .sort((a, b) => a.compare(b));
}

/** Splits off the highest common factor of the terms, with the sign of the leading term. */
export function splitCommonFactor(polynomial: Polynomial): Factorization {
  const commonPowers = computeCommonPowers(polynomial);
  const divisor = Polynomial.fromTerms([{ coefficient: Rational.ONE, powers: commonPowers }]);
  const rest = computePrimitivePart(dividePolynomials(polynomial, divisor).quotient);
  const letters = commonPowers.map(([name, multiplicity]) => ({ factor: Polynomial.fromVariable(name), multiplicity }));
  return { constant: computeContent(polynomial), factors: [...letters, { factor: rest, multiplicity: 1 }] };
}
