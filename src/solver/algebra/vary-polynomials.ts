import { factorizePolynomial } from "../../math/algebra/factorization.ts";
import { Polynomial } from "../../math/algebra/polynomial.ts";
import { convertPolynomialToNode } from "../../math/algebra/polynomial-nodes.ts";
import { convertToPolynomial } from "../../math/algebra/simplify.ts";
import { Rational } from "../../math/numbers/rational.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import type { DrawInteger } from "../types.ts";

/**
 * Returns a function that redraws the coefficients of a polynomial's factors, and expands the result. Equal magnitudes
 * stay equal across calls, so repeated and conjugate factors stay so.
 */
export function createPolynomialVariation(drawInteger: DrawInteger): (node: MathNode) => MathNode | undefined {
  const magnitudes = new Map<string, Rational>();
  const redraw = (value: Rational, isLeading: boolean): Rational => {
    if (isLeading && value.abs().isOne()) return value;
    const magnitude = magnitudes.getOrInsertComputed(`${isLeading} ${value.abs()}`, () =>
      Rational.of(drawInteger(2, isLeading ? 5 : 9)),
    );
    return value.sign < 0 ? magnitude.negate() : magnitude;
  };
  return (node) => {
    const polynomial = convertToPolynomial(node);
    const factorization = polynomial && factorizePolynomial(polynomial);
    if (!factorization) return undefined;
    const product = factorization.factors.reduce(
      (all, { factor, multiplicity }) => {
        const terms = factor.terms.map((term, index) => ({
          ...term,
          coefficient: redraw(term.coefficient, index === 0),
        }));
        return all.multiply(Polynomial.fromTerms(terms).pow(multiplicity));
      },
      Polynomial.fromConstant(redraw(factorization.constant, true)),
    );
    return convertPolynomialToNode(product);
  };
}
