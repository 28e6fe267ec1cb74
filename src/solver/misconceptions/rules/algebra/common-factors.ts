// Wrong and partial common factors.

import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { Polynomial } from "../../../../math/algebra/polynomial.ts";
import { convertPolynomialToNode } from "../../../../math/algebra/polynomial-nodes.ts";
import { Rational } from "../../../../math/numbers/rational.ts";
import { createMultiplication, createNumber } from "../../../../math/syntax/builders.ts";
import { formatText } from "../../../../math/syntax/format-text.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { createProduct } from "../../../../math/syntax/terms.ts";
import { getChildren, removeGroups } from "../../../../math/syntax/traversal.ts";
import { asksForMultiple, COMMON_TERM_TOPIC } from "../../../algebra/common-term-topic.ts";
import type { BuggyRule, QuestionBug } from "../../types.ts";
import { createQuestionBugFactory } from "./define-bugs.ts";
import { listDivisors } from "./factorising.ts";
import type { Monomial } from "./monomials.ts";
import {
  divideMonomials,
  findCommonMonomial,
  isConstantMonomial,
  listSubstitutions,
  readMonomials,
  writeMonomials,
} from "./monomials.ts";
import { readQuadratic } from "./quadratics.ts";
import { addNodes } from "./relation-sides.ts";

const defineCommonFactorBug = createQuestionBugFactory(["factorise"], ({ slots }) => {
  const terms = readMonomials(removeGroups(slots.expression as MathNode));
  const common = terms && findCommonMonomial(terms);
  if (!common || (isConstantMonomial(common) && common.coefficient.isOne())) return undefined;
  const quotients = terms.map((term) => divideMonomials(term, common));
  const writeProduct = (inner: readonly Monomial[], outer = common) =>
    createMultiplication(writeMonomials(outer), writeMonomials(...inner));
  const takeOut = (factor: Monomial) =>
    writeProduct(
      terms.map((term) => divideMonomials(term, factor)),
      factor,
    );
  /** Makes the error in each term of the bracket, and in all of them. */
  const misdivide = (divide: (term: Monomial, quotient: Monomial) => Monomial | false) =>
    listSubstitutions(
      quotients,
      terms.map((term, index) => divide(term, quotients[index] as Monomial)),
    ).map((inner) => createMultiplication(writeMonomials(common), inner));
  return { terms, common, quotients, writeProduct, takeOut, misdivide };
});

/** `a`x² + `b`x + `c` */
const defineQuadraticBug = createQuestionBugFactory(["factorise"], ({ slots }) => readQuadratic(slots.expression));

const defineCommonTermBug = createQuestionBugFactory(["common-term"], (match) => {
  const opposite = COMMON_TERM_TOPIC.solve({
    ...match,
    words: { kind: asksForMultiple(match) ? "hcf" : "lcm" },
  })?.answer;
  return { isMultiple: asksForMultiple(match), opposite, terms: getChildren(match.slots.terms as MathNode) };
});

const markFormError = (rule: QuestionBug): QuestionBug => ({ ...rule, isFormError: true });

export const COMMON_FACTOR_BUGS: readonly BuggyRule[] = [
  markFormError(
    defineCommonFactorBug(
      "common-factor-not-highest",
      "common",
      ["Factorise fully 12x + 18", "2(6x + 9)"],
      ({ common, takeOut }) =>
        listDivisors(common.coefficient.toNumber())
          .slice(isConstantMonomial(common) ? 1 : 0, -1)
          .map((divisor) => takeOut({ ...common, coefficient: Rational.of(divisor) })),
    ),
  ),
  markFormError(
    defineCommonFactorBug(
      "leaves-common-letter-in-bracket",
      "common",
      ["Factorise fully 6x^2 + 9x", "3(2x^2 + 3x)"],
      ({ common, takeOut }) =>
        [...common.exponents].flatMap(([name, exponent]) =>
          Array.from({ length: Math.min(4, exponent.toNumber()) }, (_, lower) =>
            takeOut({ ...common, exponents: new Map(common.exponents).set(name, Rational.of(lower)) }),
          ),
        ),
    ),
  ),
  markFormError(
    defineCommonFactorBug(
      "leaves-bracket-unfactorised",
      "common",
      ["Factorise fully 2x^2 - 18", "2(x^2 - 9)"],
      ({ common, takeOut }) => takeOut(common),
    ),
  ),
  defineCommonFactorBug("factors-one-term", "common", ["Factorise 6x + 15", "3(2x + 15)"], ({ misdivide }) =>
    misdivide((term) => term),
  ),
  defineCommonFactorBug(
    "subtracts-the-common-factor",
    "common",
    ["Factorise 8x + 20", "4(4x + 16)"],
    ({ misdivide, common }) =>
      misdivide(
        ({ coefficient }, quotient) =>
          !common.coefficient.isOne() &&
          !coefficient.abs().equals(common.coefficient) && {
            ...quotient,
            coefficient:
              coefficient.sign < 0 ? coefficient.add(common.coefficient) : coefficient.subtract(common.coefficient),
          },
      ),
  ),
  defineCommonFactorBug("cancels-to-zero", "common", ["Factorise 15x + 5", "5(3x)"], ({ misdivide }) =>
    misdivide(
      (_, quotient) =>
        Math.abs(evaluateReal(writeMonomials(quotient))) === 1 && { ...quotient, coefficient: Rational.ZERO },
    ),
  ),
  defineCommonFactorBug(
    "keeps-factored-letter-in-bracket",
    "occasional",
    ["Factorise 6x^2 + 15x", "3x(2x^2 + 5x)"],
    ({ misdivide, common }) =>
      !isConstantMonomial(common) && misdivide(({ exponents }, quotient) => ({ ...quotient, exponents })),
  ),
  defineCommonFactorBug(
    "factors-one-term",
    "occasional",
    ["Factorise 6x^2 + 15x", "3x(2x + 15)"],
    ({ misdivide, common }) =>
      !isConstantMonomial(common) &&
      !common.coefficient.isOne() &&
      misdivide(({ coefficient }, quotient) => ({ ...quotient, coefficient })),
  ),
  defineCommonFactorBug(
    "takes-out-unshared-factor",
    "occasional",
    ["Factorise 6x + 15", "3x(2 + 5)"],
    ({ terms, common, quotients, writeProduct }) => {
      const { exponents } = terms[0] as Monomial;
      return writeProduct(quotients.with(0, { ...(quotients[0] as Monomial), exponents: new Map() }), {
        ...common,
        exponents,
      });
    },
  ),
  defineCommonFactorBug("discards-the-common-factor", "occasional", ["Factorise 6x + 15", "2x + 5"], ({ quotients }) =>
    writeMonomials(...quotients),
  ),
  defineCommonFactorBug(
    "wrong-sign-after-common-factor",
    "occasional",
    ["Factorise -6x - 15", "-3(2x - 5)"],
    ({ misdivide }) =>
      misdivide(
        (_, quotient) => quotient.coefficient.sign < 0 && { ...quotient, coefficient: quotient.coefficient.abs() },
      ),
  ),
  defineQuadraticBug(
    "misses-difference-of-squares",
    "common",
    ["Factorise x^2 - 25", "x(x - 25)"],
    ({ b, c }) =>
      !c.isZero() &&
      [
        "x*(a*x + b + c)",
        "a*x*(x + b + c)",
        b.isZero() && ["x*(a*x - sqrt(-c))", "sqrt(a)*x*(sqrt(a)*x - sqrt(-c))"],
      ].flat(),
  ),
  defineQuadraticBug(
    "forces-two-brackets",
    "occasional",
    ["Factorise x^2 - 16x", "(x + 4)(x - 4)"],
    ({ c }) => c.isZero() && "a*x^2 + b",
  ),
  defineCommonTermBug(
    "lcm-for-hcf",
    "common",
    ["Find the HCF of 6x^2 and 9x^3", "18x^3"],
    ({ isMultiple, opposite }) => !isMultiple && opposite,
  ),
  defineCommonTermBug(
    "hcf-for-lcm",
    "common",
    ["Find the LCM of 6x^2 and 9x^3", "3x^2"],
    ({ isMultiple, opposite }) => isMultiple && opposite,
  ),
  defineCommonTermBug(
    "product-for-lcm",
    "common",
    ["Find the LCM of 6x^2 and 9x^3", "54x^5"],
    ({ isMultiple, terms }) => isMultiple && createProduct(terms, "cross"),
  ),
  markFormError(
    defineQuadraticBug(
      "factorises-only-some-terms",
      "common",
      ["Factorise x^2 + 5x + 6", "x(x + 5) + 6"],
      ({ a, b, c, x }) => {
        if (b.isZero() || c.isZero()) return undefined;
        const bracket = convertPolynomialToNode(Polynomial.fromCoefficients(formatText(x), [b, a]));
        return addNodes([createMultiplication(x, bracket), createNumber(c)]);
      },
    ),
  ),
];
