import { factorizePolynomial } from "../../math/algebra/factorization.ts";
import { Polynomial } from "../../math/algebra/polynomial.ts";
import { computePolynomialGcd, dividePolynomials } from "../../math/algebra/polynomial-division.ts";
import type { RationalFunction } from "../../math/algebra/polynomial-nodes.ts";
import {
  convertFactorizationToNode,
  convertPolynomialToNode,
  convertQuotientToNode,
  convertRationalFunctionToNode,
} from "../../math/algebra/polynomial-nodes.ts";
import { convertToPolynomial, convertToRationalFunction } from "../../math/algebra/simplify.ts";
import { computeIntegerLcm } from "../../math/numbers/integers.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createFraction, createMultiplication } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { createSum, isSum, listTerms } from "../../math/syntax/terms.ts";
import { containsNode, mapChildren, unwrapGroups } from "../../math/syntax/traversal.ts";
import { describeRule } from "../strategy.ts";
import type { Derivation, RuleDescription } from "../types.ts";
import { containsSum, listChangedSteps } from "./expressions.ts";

const RECIPROCAL_RULE = describeRule(
  "multiply-by-algebraic-reciprocal",
  "multiply-algebraic-fractions",
  "Dividing by a fraction is multiplying by its reciprocal.",
  "Turn the division into a multiplication by the reciprocal.",
);
const FACTORISE_RULE = describeRule(
  "factorise-algebraic-fractions",
  "simplify-algebraic-fractions",
  "Factors show what can cancel and what a common denominator needs.",
  "Factorise the numerators and denominators.",
);
const PRODUCT_RULE = describeRule(
  "multiply-algebraic-fractions",
  "multiply-algebraic-fractions",
  "A product of fractions is the product of the numerators over the product of the denominators.",
  "Cancel the common factors, then multiply across.",
);
const COMMON_DENOMINATOR_RULE = describeRule(
  "write-over-common-denominator",
  "add-algebraic-fractions",
  "Fractions can be added or subtracted once they have the same denominator.",
  "Find the lowest common denominator, and write every term over it.",
);
const ADDITION_RULE = describeRule(
  "add-algebraic-numerators",
  "add-algebraic-fractions",
  "Over one denominator, only the numerators are added or subtracted.",
  "Combine the numerators, taking care with a minus sign before a fraction.",
);
const CANCEL_RULE = describeRule(
  "cancel-algebraic-factors",
  "simplify-algebraic-fractions",
  "Dividing the numerator and the denominator by the same factor keeps the value.",
  "Which factors do the numerator and the denominator share?",
);

function writeFactorised(polynomial: Polynomial): MathNode {
  const factorization = factorizePolynomial(polynomial);
  return factorization ? convertFactorizationToNode(factorization) : convertPolynomialToNode(polynomial);
}

/** Factorises each polynomial that is a numerator or a denominator. */
function factoriseParts(node: MathNode): MathNode {
  return mapChildren(node, (child) => {
    const isPolynomialPart = node.kind === "divide" && !containsNode(child, ({ kind }) => kind === "divide");
    const polynomial = isPolynomialPart && containsSum(child) ? convertToPolynomial(child) : undefined;
    return polynomial ? writeFactorised(polynomial) : factoriseParts(child);
  });
}

/** Rewrites a ÷ (b/c) as a × (c/b), after writing each side as one fraction. */
function invertDivisor(expression: MathNode): MathNode {
  if (expression.kind !== "divide" || !containsNode(expression.right, ({ kind }) => kind === "divide"))
    return expression;
  const [dividend, divisor] = [convertToRationalFunction(expression.left), convertToRationalFunction(expression.right)];
  if (!dividend || !divisor || divisor.numerator.isZero()) return expression;
  const writePart = (part: MathNode, quotient: RationalFunction): MathNode =>
    unwrapGroups(part).kind === "divide" ? unwrapGroups(part) : convertRationalFunctionToNode(quotient);
  const right = writePart(expression.right, divisor);
  const reciprocal =
    right.kind === "divide"
      ? createFraction(right.right, right.left)
      : convertRationalFunctionToNode({ numerator: divisor.denominator, denominator: divisor.numerator });
  return createMultiplication(writePart(expression.left, dividend), reciprocal, "cross");
}

/** Returns the lines that write a sum over its lowest common denominator and add the numerators. */
function listAdditionLines(sum: MathNode): (readonly [RuleDescription, MathNode])[] {
  const terms = listTerms(sum).map(({ sign, node }) => ({ sign, quotient: convertToRationalFunction(node) }));
  let denominator = Polynomial.ONE;
  for (const { quotient } of terms) {
    if (!quotient) return [];
    const gcd = computePolynomialGcd(denominator, quotient.denominator);
    denominator = dividePolynomials(denominator.multiply(quotient.denominator), gcd).quotient;
  }
  const scaleNumerator = (quotient: RationalFunction): Polynomial =>
    dividePolynomials(denominator, quotient.denominator).quotient.multiply(quotient.numerator);
  const numerators = terms.flatMap(({ sign, quotient }) => (quotient ? [{ sign, top: scaleNumerator(quotient) }] : []));
  const total = numerators.reduce((all, { sign, top }) => all.add(sign < 0 ? top.negate() : top), Polynomial.ZERO);
  const scale = Rational.of(
    [denominator, ...numerators.map(({ top }) => top)]
      .flatMap((polynomial) => polynomial.terms)
      .reduce((lcm, { coefficient }) => computeIntegerLcm(lcm, coefficient.denominator), 1n),
  );
  const writeFraction = (top: Polynomial): MathNode =>
    createFraction(convertPolynomialToNode(top.scale(scale)), writeFactorised(denominator.scale(scale)));
  return [
    [COMMON_DENOMINATOR_RULE, createSum(numerators.map(({ sign, top }) => ({ sign, node: writeFraction(top) })))],
    [ADDITION_RULE, writeFraction(total)],
  ];
}

/** Writes an expression with algebraic fractions as one fraction in lowest terms. */
export function deriveSingleFraction(expression: MathNode): Derivation | undefined {
  const quotient = convertToRationalFunction(expression);
  if (!quotient) return undefined;
  const normal = convertQuotientToNode(quotient, convertPolynomialToNode);
  const factorised = factoriseParts(normal);
  const answer =
    normal.kind === "divide" && factorised.kind === "divide" ? createFraction(normal.left, factorised.right) : normal;
  const product = invertDivisor(expression);
  const steps = listChangedSteps(expression, [
    [RECIPROCAL_RULE, product],
    [FACTORISE_RULE, factoriseParts(product)],
    ...(isSum(product) ? listAdditionLines(product) : []),
    [product.kind === "multiply" ? PRODUCT_RULE : CANCEL_RULE, answer],
  ]);
  return { answer, steps };
}
