import { differentiate } from "../../math/algebra/differentiate.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { convertToPolynomial, simplifyExpression } from "../../math/algebra/simplify.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createNumber } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { listFreeVariables } from "../../math/syntax/variables.ts";
import { createValue, hasDecimals } from "../equations/terms.ts";
import { FIND } from "../reader/match-topic.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, Topic } from "../types.ts";
import { readAlgebraicExpression } from "./expressions.ts";
import { derivePolynomial } from "./polynomial-strategy.ts";
import { EXPRESSION_NOUN } from "./wording.ts";

const READ_TERM_RULE = describeRule(
  "read-polynomial-term",
  "describe-polynomials",
  "A coefficient is the number, with its sign, that multiplies a power. The degree is the highest power.",
  "Find the term that the question is about, and include its sign.",
);
const EXPANSION = `[(in|of) [expansion of]|when|when you expand [and simplify]] [${EXPRESSION_NOUN}]`;

/** Returns the power whose coefficient is asked for, or undefined if the question asks for the degree. */
function readPower({ slots: { term }, words }: QuestionMatch, name: string, degree: number): number | undefined {
  if (!term) return words.feature === "degree" ? undefined : words.feature === "leading coefficient" ? degree : 0;
  const [base, power] = term.kind === "power" ? [term.base, evaluateReal(term.exponent)] : [term, 1];
  return formatText(base) === name && Number.isInteger(power) && power > 0 ? power : NaN;
}

/** The degree, or one coefficient, of a polynomial in one variable. */
export const POLYNOMIAL_FEATURES_TOPIC: Topic = {
  id: "polynomial-feature",
  patterns: [
    `${FIND} (coefficient of {term:algebraic} [term]|<feature:degree|leading coefficient|constant term>) ${EXPANSION} {expression:algebraic} [is (expanded|multiplied out) [and simplified]]`,
    `(when {expression:algebraic} is (expanded|multiplied out) [and simplified]|[in [expression|expansion of]] {expression:algebraic}) ${FIND} (coefficient of {term:algebraic} [term]|<feature:degree|leading coefficient|constant term>)`,
  ],
  slotReaders: { algebraic: readAlgebraicExpression },
  solve(match) {
    const expression = match.slots.expression as MathNode;
    const [name, other] = listFreeVariables(expression);
    const coefficients = convertToPolynomial(expression)?.getRationalCoefficients();
    if (!name || other || !coefficients || coefficients.length < 2) return undefined;
    const power = readPower(match, name, coefficients.length - 1);
    if (Number.isNaN(power)) return undefined;
    const answer =
      power === undefined
        ? createNumber(coefficients.length - 1)
        : createValue(coefficients[power] ?? Rational.ZERO, {
            variable: name,
            prefersDecimals: hasDecimals(expression),
          });
    return { answer, steps: [...derivePolynomial(expression).steps, createStep(READ_TERM_RULE, answer)] };
  },
  // The coefficient of xⁿ is the nth derivative at 0, divided by n!.
  verify(match, answer) {
    const [name] = listFreeVariables(match.slots.expression as MathNode) as [string];
    const coefficients: number[] = [];
    let [derivative, factorial] = [match.slots.expression, 1];
    for (let order = 0; derivative && order <= 9; factorial *= ++order) {
      coefficients.push(evaluateReal(derivative, { variables: { [name]: 0 } }) / factorial);
      const next = differentiate(derivative, name);
      derivative = next && simplifyExpression(next);
    }
    const degree = coefficients.findLastIndex((value) => value !== 0);
    const power = readPower(match, name, degree);
    return areValuesClose(evaluateReal(answer), power === undefined ? degree : (coefficients[power] ?? NaN));
  },
};
