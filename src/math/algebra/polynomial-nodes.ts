import { Rational } from "../numbers/rational.ts";
import { createFraction, createNegation, createNumber, createPower, createVariable } from "../syntax/builders.ts";
import type { MathNode } from "../syntax/nodes.ts";
import type { SignedTerm } from "../syntax/terms.ts";
import { createProduct, createSum } from "../syntax/terms.ts";
import type { Factorization } from "./factorization.ts";
import type { PolynomialTerm, Powers } from "./polynomial.ts";
import { Polynomial } from "./polynomial.ts";
import { computeContent, computePrimitivePart } from "./polynomial-division.ts";

export interface RationalFunction {
  readonly numerator: Polynomial;
  readonly denominator: Polynomial;
}

/** Returns the factors that stand for a monomial. */
export type ConvertPowers = (powers: Powers) => MathNode[];

export const createPowerIfNeeded = (base: MathNode, exponent: number): MathNode =>
  exponent === 1 ? base : createPower(base, exponent);

const convertVariablePowers: ConvertPowers = (powers) =>
  powers.map(([name, exponent]) => createPowerIfNeeded(createVariable(name), exponent));

/** Writes `coefficient` × `factors` with no factor 1, and with a fractional coefficient as in 3x/4. */
export function createScaledTerm(coefficient: Rational, factors: readonly MathNode[]): SignedTerm {
  const { numerator, denominator } = coefficient.abs();
  const product = createProduct(numerator === 1n ? factors : [createNumber(numerator), ...factors]);
  return {
    sign: coefficient.sign < 0 ? -1 : 1,
    node: denominator === 1n ? product : createFraction(product, createNumber(denominator)),
  };
}

export function convertTermsToNode(terms: readonly PolynomialTerm[], convertPowers: ConvertPowers): MathNode {
  return createSum(terms.map(({ coefficient, powers }) => createScaledTerm(coefficient, convertPowers(powers))));
}

/** Writes the terms in descending powers. */
export const convertPolynomialToNode = ({ terms }: Polynomial): MathNode =>
  convertTermsToNode(terms, convertVariablePowers);

/** Writes one fraction with integer coefficients, or a polynomial if the denominator is constant. */
export function convertRationalFunctionToNode({ numerator, denominator }: RationalFunction): MathNode {
  const constant = denominator.getConstant();
  if (constant) return convertPolynomialToNode(numerator.scale(constant.invert()));
  return convertQuotientToNode({ numerator, denominator }, convertPolynomialToNode);
}

/** Writes one fraction with integer coefficients. The sign of a numerator of one term goes before the fraction. */
export function convertQuotientToNode(
  { numerator, denominator }: RationalFunction,
  convert: (polynomial: Polynomial) => MathNode,
): MathNode {
  if (numerator.isZero()) return createNumber(0);
  const ratio = computeContent(numerator).divide(computeContent(denominator));
  const top = convert(computePrimitivePart(numerator).scale(Rational.of(ratio.numerator)));
  const bottom = computePrimitivePart(denominator).scale(Rational.of(ratio.denominator));
  if (bottom.equals(Polynomial.ONE)) return top;
  return top.kind === "negate"
    ? createNegation(createFraction(top.operand, convert(bottom)))
    : createFraction(top, convert(bottom));
}

export function convertFactorizationToNode({ constant, factors }: Factorization): MathNode {
  const nodes = factors.map(({ factor, multiplicity }) =>
    createPowerIfNeeded(convertPolynomialToNode(factor), multiplicity),
  );
  return createSum([createScaledTerm(constant, nodes)]);
}
