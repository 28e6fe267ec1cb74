// The functions of this file throw `LimitExceededError` past their budget.

import { computeIntegerGcd, computeIntegerLcm } from "../numbers/integers.ts";
import type { StepBudget } from "../numbers/limits.ts";
import { Rational } from "../numbers/rational.ts";
import type { PolynomialTerm } from "./polynomial.ts";
import { combinePowers, createAlgebraBudget, Polynomial } from "./polynomial.ts";

/** Returns the quotient of two terms, if `divisor` divides `dividend`. */
function divideTerms(dividend: PolynomialTerm, divisor: PolynomialTerm): Polynomial | undefined {
  const powers = combinePowers(dividend.powers, divisor.powers, -1);
  if (powers.some(([, exponent]) => exponent < 0)) return undefined;
  return Polynomial.fromTerms([{ coefficient: dividend.coefficient.divide(divisor.coefficient), powers }]);
}

/** Long division. No term of the remainder is divisible by the leading term of the nonzero `divisor`. */
export function dividePolynomials(
  dividend: Polynomial,
  divisor: Polynomial,
  budget: StepBudget = createAlgebraBudget(),
): { quotient: Polynomial; remainder: Polynomial } {
  const [leadingTerm] = divisor.terms;
  if (!leadingTerm) throw new RangeError("dividePolynomials: expected a nonzero divisor");
  const quotientTerms: PolynomialTerm[] = [];
  let remainder = dividend;
  // The terms before `index` are not divisible, and later steps change only lower terms.
  for (let index = 0, term = remainder.terms[0]; term; term = remainder.terms[index]) {
    const multiple = divideTerms(term, leadingTerm);
    if (multiple) {
      budget.consumeSteps(remainder.terms.length);
      quotientTerms.push(...multiple.terms);
      remainder = remainder.subtract(multiple.multiply(divisor, budget));
    } else index++;
  }
  return { quotient: Polynomial.fromTerms(quotientTerms), remainder };
}

/** Returns the rational c for which `polynomial` / c has coprime integer coefficients and a positive leading one. */
export function computeContent({ terms, leadingCoefficient }: Polynomial): Rational {
  const numerator = terms.reduce((gcd, { coefficient }) => computeIntegerGcd(gcd, coefficient.numerator), 0n);
  const denominator = terms.reduce((lcm, { coefficient }) => computeIntegerLcm(lcm, coefficient.denominator), 1n);
  return Rational.of(numerator * BigInt(leadingCoefficient.sign), denominator);
}

export const computePrimitivePart = (polynomial: Polynomial): Polynomial =>
  polynomial.isZero() ? polynomial : polynomial.scale(computeContent(polynomial).invert());

/** Returns the greatest common divisor of the coefficients of `polynomial` as a polynomial in `variable`. */
export function computeCoefficientGcd(polynomial: Polynomial, variable: string, budget: StepBudget): Polynomial {
  return polynomial
    .getCoefficients(variable)
    .reduce((gcd, coefficient) => computePolynomialGcd(gcd, coefficient, budget), Polynomial.ZERO);
}

function computePseudoRemainder(
  dividend: Polynomial,
  divisor: Polynomial,
  variable: string,
  budget: StepBudget,
): Polynomial {
  const getLeading = (polynomial: Polynomial) => polynomial.getCoefficients(variable).at(-1) as Polynomial;
  const degree = divisor.getDegree(variable);
  const leading = getLeading(divisor);
  let remainder = dividend;
  while (!remainder.isZero() && remainder.getDegree(variable) >= degree) {
    budget.consumeSteps(remainder.getDegree(variable));
    const multiple = getLeading(remainder).multiply(
      Polynomial.fromVariable(variable, remainder.getDegree(variable) - degree),
      budget,
    );
    remainder = remainder.multiply(leading, budget).subtract(multiple.multiply(divisor, budget));
  }
  return remainder;
}

/** Returns the primitive greatest common divisor, by the primitive remainder sequence in each variable. */
export function computePolynomialGcd(
  first: Polynomial,
  second: Polynomial,
  budget: StepBudget = createAlgebraBudget(),
): Polynomial {
  budget.consumeSteps();
  if (first.isZero() || second.isZero()) return computePrimitivePart(first.add(second));
  const [variable] = first.variables;
  if (variable === undefined || second.getConstant()) return Polynomial.ONE;
  const splitContent = (polynomial: Polynomial): [content: Polynomial, primitive: Polynomial] => {
    const content = computeCoefficientGcd(polynomial, variable, budget);
    return [
      content,
      computePrimitivePart(
        content.getConstant() ? polynomial : dividePolynomials(polynomial, content, budget).quotient,
      ),
    ];
  };
  let [[firstContent, a], [secondContent, b]] = [splitContent(first), splitContent(second)];
  while (!b.isZero()) [a, b] = [b, splitContent(computePseudoRemainder(a, b, variable, budget))[1]];
  return a.multiply(computePolynomialGcd(firstContent, secondContent, budget), budget);
}

/** Returns the polynomial whose square is `polynomial`, if there is one. */
export function findPolynomialSquareRoot(
  polynomial: Polynomial,
  budget: StepBudget = createAlgebraBudget(),
): Polynomial | undefined {
  const [leadingTerm] = polynomial.terms;
  if (!leadingTerm) return polynomial;
  const coefficient = leadingTerm.coefficient.pow(Rational.of(1, 2));
  if (!coefficient || leadingTerm.powers.some(([, exponent]) => exponent % 2 === 1)) return undefined;
  const powers = leadingTerm.powers.map(([name, exponent]) => [name, exponent / 2] as const);
  let root = Polynomial.fromTerms([{ coefficient, powers }]);
  for (;;) {
    const [residualTerm] = polynomial.subtract(root.pow(2, budget)).terms;
    if (!residualTerm) return root;
    const correction = divideTerms(residualTerm, { coefficient: coefficient.add(coefficient), powers });
    if (!correction) return undefined;
    root = root.add(correction);
  }
}
