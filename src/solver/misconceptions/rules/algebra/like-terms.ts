// Wrong ways to collect the terms of a sum.

import { Rational } from "../../../../math/numbers/rational.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { isSum } from "../../../../math/syntax/terms.ts";
import { hasVariables } from "../../../../math/syntax/variables.ts";
import type { BuggyRule } from "../../types.ts";
import { createNodeBugFactory } from "./define-bugs.ts";
import type { Monomial } from "./monomials.ts";
import {
  isConstantMonomial,
  listSubstitutions,
  mapExponents,
  multiplyMonomials,
  readMonomials,
  writeMonomials,
} from "./monomials.ts";

const MAX_TERM_COUNT = 6;

const describePowers = ({ exponents }: Monomial): string => [...exponents].map(String).sort().join(";");
const describeLetters = ({ exponents }: Monomial): string => [...exponents.keys()].sort().join();
const addCoefficients = (terms: readonly Monomial[]): Rational =>
  terms.reduce((sum, { coefficient }) => sum.add(coefficient), Rational.ZERO);
const collectGroup = (group: readonly Monomial[]): Monomial => ({
  ...(group[0] as Monomial),
  coefficient: addCoefficients(group),
});

const defineCollectionBug = createNodeBugFactory(["add", "subtract"], (node, { parent }) => {
  if ((parent && isSum(parent) && parent.left === node) || !hasVariables(node)) return undefined;
  const terms = readMonomials(node);
  if (!terms || terms.length > MAX_TERM_COUNT) return undefined;
  const groups = [...Map.groupBy(terms, describePowers).values()];
  const collected = groups.map(collectGroup);
  /** Collects with `collect` in every group of like terms that it accepts, and in each one alone. */
  const miscollect = (collect: (group: Monomial[], sum: Monomial) => Monomial | false | undefined): MathNode[] =>
    listSubstitutions(
      collected,
      groups.map((group, index) => group.length > 1 && collect(group, collected[index] as Monomial)),
    );
  /** Replaces each pair of unlike terms that `merge` accepts with its result. */
  const mergeUnlike = (
    merge: (first: Monomial, second: Monomial, coefficient: Rational) => Monomial[] | false,
  ): MathNode[] =>
    collected.length > 3
      ? []
      : collected.flatMap((first, index) =>
          collected.slice(index + 1).flatMap((second) => {
            const rest = collected.filter((term) => term !== first && term !== second);
            return (merge(first, second, addCoefficients([first, second])) || []).map((merged) =>
              writeMonomials(merged, ...rest),
            );
          }),
        );
  const hasLikeTerms = groups.length < terms.length;
  return { terms, hasLikeTerms, miscollect, mergeUnlike };
});

const isNegative = ({ coefficient }: Monomial): boolean => coefficient.sign < 0;
const isBareLetter = (term: Monomial): boolean => !isConstantMonomial(term) && term.coefficient.abs().isOne();
const setSign = (term: Monomial, isMinus: boolean): Monomial => ({
  ...term,
  coefficient: isMinus ? term.coefficient.abs().negate() : term.coefficient.abs(),
});

export const LIKE_TERM_BUGS: readonly BuggyRule[] = [
  defineCollectionBug("adds-number-to-letter-term", "common", ["Simplify 3x + 4 + 2x", "9x"], ({ mergeUnlike }) =>
    mergeUnlike(
      (first, second, coefficient) =>
        isConstantMonomial(first) !== isConstantMonomial(second) && [
          { ...multiplyMonomials(first, second), coefficient },
        ],
    ),
  ),
  defineCollectionBug("joins-different-letters", "common", ["Simplify 3x + 4y + 2x", "9xy"], ({ mergeUnlike }) =>
    mergeUnlike(
      (first, second, coefficient) =>
        !isConstantMonomial(first) &&
        !isConstantMonomial(second) &&
        describeLetters(first) !== describeLetters(second) && [
          { ...multiplyMonomials(first, second, (m) => m), coefficient },
        ],
    ),
  ),
  defineCollectionBug("collects-different-powers", "common", ["Simplify 3x^2 + 4x + 2x^2", "9x^2"], ({ mergeUnlike }) =>
    mergeUnlike(
      (first, second, coefficient) =>
        describeLetters(first) === describeLetters(second) &&
        [first, second, multiplyMonomials(first, second)].map((term) => ({ ...term, coefficient })),
    ),
  ),
  defineCollectionBug("multiplies-unlike-terms-in-sum", "rare", ["Simplify 3x + 4y + 2x", "20xy"], ({ mergeUnlike }) =>
    mergeUnlike((first, second) => [multiplyMonomials(first, second)]),
  ),
  defineCollectionBug("adds-indices-when-collecting", "common", ["Simplify 3x + 5x", "8x^2"], ({ miscollect }) =>
    miscollect(
      (group, sum) =>
        !isConstantMonomial(sum) && {
          ...sum,
          exponents: mapExponents(sum, (m) => m.multiply(Rational.of(group.length))),
        },
    ),
  ),
  defineCollectionBug("writes-repeated-sum-as-power", "common", ["Simplify y + y + y + y", "y^4"], ({ miscollect }) =>
    miscollect(
      (group) =>
        group.every((term) => isBareLetter(term) && !isNegative(term)) &&
        group.reduce((product, term) => multiplyMonomials(product, term)),
    ),
  ),
  defineCollectionBug(
    "multiplies-coefficients-when-collecting",
    "occasional",
    ["Simplify 3x + 5x", "15x"],
    ({ miscollect }) =>
      miscollect(
        (group, sum) =>
          !isConstantMonomial(sum) &&
          !group.some(isBareLetter) && {
            ...sum,
            coefficient: group.reduce((product, term) => multiplyMonomials(product, term)).coefficient,
          },
      ),
  ),
  defineCollectionBug("drops-letter-when-collecting", "common", ["Simplify 11x - 3x", "8"], ({ miscollect }) =>
    miscollect((group, sum) => !isConstantMonomial(sum) && group.some(isNegative) && { ...sum, exponents: new Map() }),
  ),
  defineCollectionBug("subtracts-letter-from-its-term", "common", ["Simplify 9x - x", "9"], ({ miscollect }) =>
    miscollect(
      ([first, second, third]) =>
        first && second && !third && isBareLetter(second) && isNegative(second) && { ...first, exponents: new Map() },
    ),
  ),
  defineCollectionBug("counts-bare-letter-as-zero", "common", ["Simplify 4x + x + 3x", "7x"], ({ miscollect }) =>
    miscollect(
      (group, sum) =>
        group.some(isBareLetter) &&
        !group.every(isBareLetter) && {
          ...sum,
          coefficient: addCoefficients(group.filter((term) => !isBareLetter(term))),
        },
    ),
  ),
  defineCollectionBug(
    "ignores-signs-when-collecting",
    "common",
    ["Simplify 7x + 5y - 2x + y", "9x + 6y"],
    ({ miscollect }) =>
      miscollect((group) => group.some(isNegative) && collectGroup(group.map((term) => setSign(term, false)))),
  ),
  defineCollectionBug(
    "takes-sign-from-after-term",
    "occasional",
    ["Simplify 7x + 5y - 2x + y", "9x - 4y"],
    ({ terms, hasLikeTerms }) =>
      hasLikeTerms &&
      terms.length > 2 &&
      terms.some(isNegative) &&
      writeMonomials(
        ...terms.map((term, index) => (index === 0 ? term : setSign(term, isNegative(terms[index + 1] ?? term)))),
      ),
  ),
  defineCollectionBug(
    "extends-minus-to-later-terms",
    "occasional",
    ["Simplify 12x - 4x + 3x", "5x"],
    ({ terms, hasLikeTerms }) => {
      const minusIndex = terms.findIndex(isNegative);
      return (
        hasLikeTerms &&
        minusIndex > 0 &&
        minusIndex < terms.length - 1 &&
        writeMonomials(...terms.map((term, index) => setSign(term, index >= minusIndex)))
      );
    },
  ),
  defineCollectionBug(
    "keeps-letter-when-terms-cancel",
    "common",
    ["Simplify 4x + 7y - 4x", "x + 7y"],
    ({ miscollect }) =>
      miscollect(
        (_, sum) => sum.coefficient.isZero() && !isConstantMonomial(sum) && { ...sum, coefficient: Rational.ONE },
      ),
  ),
  defineCollectionBug(
    "index-law-on-sum-of-powers",
    "occasional",
    ["Simplify 2x^2 + x^3 - x^2", "x^5"],
    ({ mergeUnlike }) =>
      mergeUnlike(
        (first, second) =>
          describeLetters(first) === describeLetters(second) &&
          isBareLetter(first) &&
          isBareLetter(second) && [multiplyMonomials(first, second)],
      ),
  ),
  defineCollectionBug(
    "writes-repeated-sum-as-power",
    "occasional",
    ["Simplify 3x + 2y + x", "3x^2 + 2y"],
    ({ miscollect }) =>
      miscollect(
        (group, sum) =>
          !isConstantMonomial(sum) &&
          !group.every(isBareLetter) &&
          group.reduce((product, term) => multiplyMonomials(product, term)),
      ),
  ),
];
