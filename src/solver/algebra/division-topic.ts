import { Polynomial } from "../../math/algebra/polynomial.ts";
import { dividePolynomials } from "../../math/algebra/polynomial-division.ts";
import { convertPolynomialToNode } from "../../math/algebra/polynomial-nodes.ts";
import { convertToPolynomial, simplifyExpression } from "../../math/algebra/simplify.ts";
import { createAddition, createFraction, createSubtraction } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { createSum, listTerms } from "../../math/syntax/terms.ts";
import { FIND } from "../reader/match-topic.ts";
import { describeRule } from "../strategy.ts";
import type { QuestionMatch, Topic } from "../types.ts";
import { haveEqualSamples, listChangedSteps, readAlgebraicExpression } from "./expressions.ts";

const MAX_QUOTIENT_TERMS = 8;

const DIVISION_RULE = describeRule(
  "divide-leading-terms",
  "divide-polynomials",
  "Each term of the quotient removes the highest term of what is left to divide.",
  "Divide the highest remaining term by the highest term of the divisor, multiply back and subtract.",
);

const PART = "(polynomial|polynomials|monomial|monomials|binomial|binomials|trinomial)";
const METHOD = "(use|using|by) [polynomial] (long|synthetic) division [to]";
const INSTRUCTION = `(divide [${PART}] by ${PART}|${METHOD} (divide|${FIND} quotient)|divide ${METHOD})`;

function getQuotient({ slots }: QuestionMatch): MathNode | undefined {
  return slots.dividend && slots.divisor ? createFraction(slots.dividend, slots.divisor) : slots.expression;
}

/** Writes `quotient` + `remainder`/`divisor`. */
function writeDivision(quotient: Polynomial, remainder: Polynomial, divisor: Polynomial): MathNode {
  if (divisor.terms.length === 1) {
    const fractions = remainder.terms.map((term) => {
      const fraction = createFraction(
        convertPolynomialToNode(Polynomial.fromTerms([term])),
        convertPolynomialToNode(divisor),
      );
      return simplifyExpression(fraction) ?? fraction;
    });
    return createSum([convertPolynomialToNode(quotient), ...fractions].flatMap(listTerms));
  }
  const isNegative = (remainder.terms[0]?.coefficient.sign ?? 1) < 0;
  const top = convertPolynomialToNode(isNegative ? remainder.negate() : remainder);
  const fraction = createFraction(top, convertPolynomialToNode(divisor));
  const whole = convertPolynomialToNode(quotient);
  return remainder.isZero() ? whole : (isNegative ? createSubtraction : createAddition)(whole, fraction);
}

export const DIVISION_TOPIC: Topic = {
  id: "divide-polynomials",
  patterns: [
    `${INSTRUCTION} {expression:algebraic}`,
    `{expression:algebraic} ${INSTRUCTION}`,
    "divide {dividend:algebraic} by {divisor:algebraic}",
  ],
  phrases: ["(specify|state|give|find) quotient and remainder", INSTRUCTION, METHOD],
  slotReaders: { algebraic: readAlgebraicExpression },
  solve(match) {
    const expression = getQuotient(match);
    if (expression?.kind !== "divide") return undefined;
    const [dividend, divisor] = [convertToPolynomial(expression.left), convertToPolynomial(expression.right)];
    if (!dividend || !divisor || divisor.isZero()) return undefined;
    const { quotient, remainder } = dividePolynomials(dividend, divisor);
    if (quotient.isZero() || quotient.terms.length > MAX_QUOTIENT_TERMS) return undefined;
    if (!remainder.isZero() && dividend.variables.length > 1) return undefined;
    const partialLines = quotient.terms.map((_, index) => {
      const partial = Polynomial.fromTerms(quotient.terms.slice(0, index + 1));
      return [DIVISION_RULE, writeDivision(partial, dividend.subtract(partial.multiply(divisor)), divisor)] as const;
    });
    return { answer: writeDivision(quotient, remainder, divisor), steps: listChangedSteps(expression, partialLines) };
  },
  verify: (match, answer) => haveEqualSamples(getQuotient(match) as MathNode, answer),
};
