import type { Factorization } from "../../math/algebra/factorization.ts";
import { factorizePolynomial, splitCommonFactor } from "../../math/algebra/factorization.ts";
import type { Polynomial } from "../../math/algebra/polynomial.ts";
import {
  convertFactorizationToNode,
  convertPolynomialToNode,
  createPowerIfNeeded,
  createScaledTerm,
} from "../../math/algebra/polynomial-nodes.ts";
import { convertToPolynomial } from "../../math/algebra/simplify.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { createSum, listTerms } from "../../math/syntax/terms.ts";
import { FIND } from "../reader/match-topic.ts";
import { describeRule } from "../strategy.ts";
import type { RuleDescription, Topic } from "../types.ts";
import { haveEqualSamples, listChangedSteps, readAlgebraicExpression } from "./expressions.ts";
import { createPolynomialVariation } from "./vary-polynomials.ts";
import { BECOMES, COMPLETELY, EXPRESSION_NOUN } from "./wording.ts";

const COMMON_FACTOR_RULE = describeRule(
  "take-out-common-factor",
  "factorise-common-factor",
  "A factor of every term can be written once, before a bracket.",
  "What is the highest factor, in numbers and letters, that every term shares?",
);
const DIFFERENCE_OF_SQUARES_RULE = describeRule(
  "factorise-difference-of-squares",
  "factorise-difference-of-squares",
  "One square minus another is the sum of their roots times the difference.",
  "Is each of the two terms a square?",
);
const CUBES_RULE = describeRule(
  "factorise-two-powers",
  "factorise-higher-degree",
  "A sum or difference of two odd powers has the sum or difference of their roots as a factor.",
  "Write each of the two terms as a power, such as a cube.",
);
const PERFECT_SQUARE_RULE = describeRule(
  "factorise-perfect-square",
  "factorise-perfect-square",
  "Two squares and twice the product of their roots make the square of a bracket.",
  "The first and last terms are squares. How does the middle term relate to their roots?",
);
const TRINOMIAL_RULE = describeRule(
  "factorise-trinomial",
  "factorise-trinomial",
  "Expanding the two brackets gives the trinomial again.",
  "Find two numbers that add to the middle coefficient and multiply to the product of the other two.",
);
const GROUPING_RULE = describeRule(
  "factorise-longer-polynomial",
  "factorise-higher-degree",
  "Expanding the factors gives the polynomial again.",
  "Group the terms in pairs and look for a common bracket, or look for a value that makes the expression zero.",
);

const FACTORISE = "(factor|factorise|factorize)";
const FACTORISED = "(factorised|factorized|factored)";
const COMMON_FACTOR = "(greatest common factor|highest common factor|common factor|gcf|hcf)";
const METHOD =
  "(by|using|by using|use) (grouping|trial and error|ac|splitting middle term|substitution|difference of [two] (squares|cubes)|sum of [two] cubes|perfect square (trinomial|trinomials)) [method|pattern|formula] [to]";
const INSTRUCTION = `([fully|completely] ${FACTORISE} [${EXPRESSION_NOUN}|(sum|difference) of [two] (squares|cubes)] ${COMPLETELY} [${METHOD}]
  |(${FACTORISE} [out]|take out) <common:${COMMON_FACTOR.slice(1, -1)}> [(from|of|in) [${EXPRESSION_NOUN}]])`;

function selectRule({ terms }: Polynomial, { factors }: Factorization): RuleDescription {
  if (terms.length > 3) return GROUPING_RULE;
  if (terms.length === 3)
    return factors.some(({ factor, multiplicity }) => multiplicity > 1 && factor.terms.length > 1)
      ? PERFECT_SQUARE_RULE
      : TRINOMIAL_RULE;
  const isDifference = terms[0]?.coefficient.sign !== terms[1]?.coefficient.sign;
  const hasEvenPowers = terms.every(({ powers }) => powers.every(([, exponent]) => exponent % 2 === 0));
  return isDifference && hasEvenPowers ? DIFFERENCE_OF_SQUARES_RULE : CUBES_RULE;
}

/** Writes 12 − 8x as 4(3 − 2x) and not −4(2x − 3), so that the factors keep the leading sign of `expression`. */
function createFactorProduct(expression: MathNode, factorization: Factorization): MathNode {
  const { constant, factors } = factorization;
  const index = factors.findIndex(
    ({ factor, multiplicity }) => multiplicity === 1 && factor.terms.at(-1)?.coefficient.sign === -1,
  );
  const firstTerm = convertToPolynomial(createSum(listTerms(expression).slice(0, 1)))?.terms[0];
  if (constant.sign > 0 || index < 0 || firstTerm?.coefficient.sign !== 1)
    return convertFactorizationToNode(factorization);
  const nodes = factors.map(({ factor, multiplicity }, position) => {
    const terms = listTerms(convertPolynomialToNode(position === index ? factor.negate() : factor));
    return createPowerIfNeeded(createSum(terms.at(-1)?.sign === 1 ? terms.toReversed() : terms), multiplicity);
  });
  return createScaledTerm(constant.abs(), nodes).node;
}

export const FACTORISATION_TOPIC: Topic = {
  id: "factorise",
  patterns: [
    INSTRUCTION,
    `when {expression:algebraic} is [fully] ${FACTORISED} [fully] [what do you get]`,
    "(put|write) [{expression:algebraic}] (in|into) (two|double) brackets",
    `when [fully] ${FACTORISED} {expression:algebraic} ${BECOMES}`,
    `{expression:algebraic} ([when] [fully] ${FACTORISED} [fully] ${BECOMES}|(factorises|factorizes|factors) (to|into|as) [give])`,
    `${FIND} [full|complete|fully] (factorisation|factorization|${FACTORISED} (form|version)) of [${EXPRESSION_NOUN}] {expression:algebraic}`,
    `${FIND} {expression:algebraic} ([when [it is]] [fully] ${FACTORISED}|in [fully] ${FACTORISED} form)`,
    "(write|express) {expression:algebraic} (as product of [linear] factors|in (factorised|factorized|factored) form)",
  ],
  phrases: [
    "{expression:algebraic}",
    COMPLETELY,
    METHOD,
    "into (one|two|double|single) (bracket|brackets)",
    "what do you get (if|when) you",
    `by (taking|factoring) out <common:${COMMON_FACTOR.slice(1, -1)}>`,
    `${FIND} <common:${COMMON_FACTOR.slice(1, -1)}> [(of|from|in) ${EXPRESSION_NOUN}]`,
  ],
  slotReaders: { algebraic: readAlgebraicExpression },
  solve({ slots, words }) {
    const { expression } = slots;
    if (!expression) return undefined;
    const polynomial = convertToPolynomial(expression);
    const hasIntegerTerms = polynomial?.terms.every(({ coefficient }) => coefficient.isInteger());
    const factorization = polynomial && polynomial.terms.length > 1 && factorizePolynomial(polynomial);
    if (!factorization || !hasIntegerTerms) return undefined;
    const common = splitCommonFactor(polynomial);
    const hasCommonFactor = common.factors.length > 1 || !common.constant.abs().isOne();
    const rest = common.factors.at(-1)?.factor as Polynomial;
    const isRestReducible = !factorization.factors.some(({ factor }) => factor.equals(rest));
    // Where only the common factor is asked for and the rest factorises too, the question has two defensible keys.
    if (isRestReducible ? words.common : !hasCommonFactor) return undefined;
    const answer = createFactorProduct(expression, factorization);
    const steps = listChangedSteps(expression, [
      [COMMON_FACTOR_RULE, hasCommonFactor ? createFactorProduct(expression, common) : undefined],
      [selectRule(rest, factorization), isRestReducible ? answer : undefined],
    ]);
    return { answer, steps, form: "factorised" };
  },
  verify: ({ slots }, answer) => haveEqualSamples(slots.expression as MathNode, answer),
  varySlots({ slots }, drawInteger) {
    const expression = createPolynomialVariation(drawInteger)(slots.expression as MathNode);
    return expression && { expression };
  },
};
