import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import type { PolynomialTerm } from "../../math/algebra/polynomial.ts";
import { getExponent, Polynomial } from "../../math/algebra/polynomial.ts";
import { convertPolynomialToNode } from "../../math/algebra/polynomial-nodes.ts";
import { convertToPolynomial } from "../../math/algebra/simplify.ts";
import { computeIntegerGcd, computeIntegerLcm } from "../../math/numbers/integers.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createFraction, createNumber } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { listTerms } from "../../math/syntax/terms.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { hasVariables, listFreeVariables, substituteVariables } from "../../math/syntax/variables.ts";
import { FIND } from "../reader/match-topic.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, Topic } from "../types.ts";
import { isAmbiguousExpression } from "./expressions.ts";
import { EXPRESSION_NOUN } from "./wording.ts";

const COMMON_TERM_RULE = describeRule(
  "find-common-term",
  "factorise-common-factor",
  "A common factor takes the lowest power of each shared letter, and a common multiple the highest power of every letter.",
  "Deal with the numbers first, then compare the powers of each letter.",
);

const KIND =
  "<kind:greatest common factor|highest common factor|gcf|hcf|least common multiple|lowest common multiple|lcm>";

export const asksForMultiple = ({ words }: QuestionMatch): boolean => /multiple|lcm/.test(words.kind ?? "");

/** Lists the given terms. The common factor of one polynomial is that of its terms. */
function listItems(match: QuestionMatch): readonly MathNode[] {
  const items = getChildren(match.slots.terms as MathNode);
  const terms = items.length === 1 && !asksForMultiple(match) ? listTerms(items[0] as MathNode) : [];
  return terms[0]?.sign === 1 ? terms.map(({ node }) => node) : items;
}

function readTerms(match: QuestionMatch): PolynomialTerm[] | undefined {
  const items = listItems(match);
  const terms = items.flatMap((item) => {
    const [term, otherTerm] = (isAmbiguousExpression(item) ? undefined : convertToPolynomial(item))?.terms ?? [];
    return term && !otherTerm && term.coefficient.isInteger() && term.coefficient.sign > 0 ? [term] : [];
  });
  return terms.length === items.length && terms.length > 1 && items.some(hasVariables) ? terms : undefined;
}

/** The highest common factor or lowest common multiple of algebraic terms. */
export const COMMON_TERM_TOPIC: Topic = {
  id: "common-term",
  patterns: [`[${FIND}] ${KIND} [of] [terms (in|of)] [${EXPRESSION_NOUN}] {terms:list}`],
  solve(match) {
    const terms = readTerms(match);
    if (!terms) return undefined;
    const [combineIntegers, selectExponent] = asksForMultiple(match)
      ? [computeIntegerLcm, Math.max]
      : [computeIntegerGcd, Math.min];
    const coefficient = terms.map((term) => term.coefficient.numerator).reduce((a, b) => combineIntegers(a, b));
    const powers = [...new Set(terms.flatMap((term) => term.powers.map(([name]) => name)))]
      .sort()
      .map((name) => [name, selectExponent(...terms.map((term) => getExponent(term.powers, name)))] as const)
      .filter(([, exponent]) => exponent > 0);
    const answer = convertPolynomialToNode(Polynomial.fromTerms([{ coefficient: Rational.of(coefficient), powers }]));
    return { answer, steps: [createStep(COMMON_TERM_RULE, answer)] };
  },
  // With each letter replaced by a large prime, the quotients must be integers with no common factor.
  verify(match, answer) {
    const items = listItems(match);
    const primes = [10_007, 10_009, 10_037, 10_039, 10_061, 10_067];
    const values = Object.fromEntries(
      listFreeVariables(...items).map((name, index) => [name, createNumber(primes[index] ?? 0)]),
    );
    const quotients = items.map((item) =>
      evaluateExact(
        substituteVariables(
          asksForMultiple(match) ? createFraction(answer, item) : createFraction(item, answer),
          values,
        ),
      ),
    );
    return (
      quotients.every((quotient) => quotient?.isInteger()) &&
      quotients.reduce((gcd, quotient) => computeIntegerGcd(gcd, quotient?.numerator ?? 0n), 0n) === 1n
    );
  },
};
