// Wrong factorisations of a quadratic, as answers and as the first step in solving an equation.

import { factorizePolynomial } from "../../../../math/algebra/factorization.ts";
import { Polynomial } from "../../../../math/algebra/polynomial.ts";
import { createEquation, createNumber } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import type { BuggyRule } from "../../types.ts";
import { createQuestionBugFactory, fillFormula } from "./define-bugs.ts";
import { readQuadratic, readQuadraticEquation, usesRule } from "./quadratics.ts";

const MAX_FACTORISED_MAGNITUDE = 1000;

export const listDivisors = (value: number): number[] =>
  Math.abs(value) > MAX_FACTORISED_MAGNITUDE
    ? []
    : Array.from({ length: Math.abs(value) }, (_, index) => index + 1).filter((divisor) => value % divisor === 0);

/** `a`x² + `b`x + `c` = `k`(`m`x + `p`)(`n`x + `q`) */
const defineTrinomialBug = createQuestionBugFactory(["factorise", "equation"], (match, solution) => {
  const isSolving = solution.topic === "equation";
  const quadratic = isSolving
    ? usesRule(solution, "factorise-side") && readQuadraticEquation(match)
    : readQuadratic(match.slots.expression);
  if (!quadratic || quadratic.c.isZero()) return undefined;
  const factorization = factorizePolynomial(Polynomial.fromCoefficients("x", [quadratic.c, quadratic.b, quadratic.a]));
  const [p, m, q, n] = (factorization?.factors ?? []).flatMap(({ factor, multiplicity }) =>
    Array.from({ length: multiplicity }, () => factor.getRationalCoefficients() ?? [])
      .flat()
      .map((value) => value.toNumber()),
  );
  if (!factorization || !p || !m || !q || !n) return undefined;
  const writeBrackets = (p: number, q: number, first = m, second = n, k = factorization.constant): MathNode => {
    const product = fillFormula("k*(m*x + p)*(n*x + q)", {
      x: quadratic.x,
      k,
      m: first,
      n: second,
      p,
      q,
    });
    return isSolving ? createEquation(product, createNumber(0)) : product;
  };
  const [b, c] = [m * q + n * p, p * q];
  // The magnitude of `k`, if an expression to factorise has the form c − ax².
  const unsignedFactor = !isSolving && b === 0 && factorization.constant.sign < 0 && factorization.constant.abs();
  return { b, c, m, n, p, q, unsignedFactor, isMonic: m * n === 1, writeBrackets };
});

/** Lists the integer pairs whose product is `product`. */
const listFactorPairs = (product: number): [number, number][] =>
  listDivisors(product).flatMap((divisor): [number, number][] => [
    [divisor, product / divisor],
    [-divisor, -product / divisor],
  ]);

export const FACTORISING_BUGS: readonly BuggyRule[] = [
  defineTrinomialBug(
    "wrong-bracket-signs",
    "common",
    ["Factorise x^2 + 2x - 15", "(x + 3)(x - 5)"],
    ({ b, p, q, writeBrackets }) => b !== 0 && [writeBrackets(-p, -q), writeBrackets(-p, q), writeBrackets(p, -q)],
  ),
  defineTrinomialBug(
    "product-not-sum",
    "common",
    ["Factorise x^2 + 7x + 12", "(x + 2)(x + 6)"],
    ({ c, p, q, isMonic, writeBrackets }) =>
      listFactorPairs(c)
        .filter(
          ([r, s]) =>
            ![p, q].some((value) => Math.abs(value) === Math.abs(r)) && (!isMonic || r <= s) && (c < 0 || r * p > 0),
        )
        .map(([r, s]) => writeBrackets(r, s)),
  ),
  defineTrinomialBug(
    "product-not-sum",
    "occasional",
    ["Factorise 6x^2 + 19x + 10", "(6x + 5)(x + 2)"],
    ({ m, n, p, q, writeBrackets }) =>
      listDivisors(m * n)
        .filter((first) => first !== m && first !== n)
        .map((first) => writeBrackets(p, q, first, (m * n) / first)),
  ),
  defineTrinomialBug(
    "sum-not-product",
    "occasional",
    ["Factorise x^2 + 7x + 12", "(x + 2)(x + 5)"],
    ({ b, isMonic, writeBrackets }) =>
      isMonic &&
      Array.from({ length: Math.min(10, Math.floor(Math.abs(b) / 2)) }, (_, index) => Math.sign(b) * (index + 1)).map(
        (r) => writeBrackets(r, b - r),
      ),
  ),
  defineTrinomialBug(
    "swaps-sum-and-product-targets",
    "common",
    ["Factorise x^2 + 6x + 5", "(x + 2)(x + 3)"],
    ({ b, c, isMonic, writeBrackets }) =>
      isMonic &&
      listFactorPairs(b)
        .filter(([r, s]) => r <= s && (r + s === c || (r > 0 && c > 0) || (r < 0 && s > 0 && c < 0)))
        .map(([r, s]) => writeBrackets(r, s)),
  ),
  defineTrinomialBug(
    "copies-coefficients-into-brackets",
    "occasional",
    ["Factorise x^2 + 7x + 12", "(x + 7)(x + 12)"],
    ({ b, c, writeBrackets }) => b !== 0 && [writeBrackets(b, c), writeBrackets(c, b)],
  ),
  defineTrinomialBug(
    "puts-constants-in-wrong-brackets",
    "common",
    ["Factorise 2x^2 + 11x + 15", "(2x + 3)(x + 5)"],
    ({ m, n, p, q, writeBrackets }) => m !== n && writeBrackets(q, p),
  ),
  defineTrinomialBug(
    "uses-split-terms-as-constants",
    "occasional",
    ["Factorise 2x^2 + 11x + 15", "(x + 5)(x + 6)"],
    ({ m, n, p, q, isMonic, writeBrackets }) =>
      !isMonic && [writeBrackets(n * p, m * q, 1, 1), writeBrackets(n * p, m * q), writeBrackets(m * q, n * p)],
  ),
  defineTrinomialBug(
    "drops-leading-coefficient-in-factors",
    "occasional",
    ["Factorise 2x^2 + 11x + 15", "(x + 5)(x + 3)"],
    ({ p, q, isMonic, writeBrackets }) => !isMonic && writeBrackets(p, q, 1, 1),
  ),
  defineTrinomialBug(
    "difference-as-square",
    "common",
    ["Factorise x^2 - 49", "(x - 7)^2"],
    ({ b, p, q, writeBrackets }) => b === 0 && [writeBrackets(p, p), writeBrackets(q, q)],
  ),
  defineTrinomialBug(
    "difference-as-square",
    "common",
    ["Factorise 49 - x^2", "(7 - x)^2"],
    ({ m, n, p, q, unsignedFactor, writeBrackets }) =>
      unsignedFactor && [p, q].map((constant) => writeBrackets(constant, constant, m, n, unsignedFactor)),
  ),
  defineTrinomialBug(
    "reverses-subtraction",
    "common",
    ["Factorise 49 - x^2", "(x - 7)(x + 7)"],
    ({ m, n, p, q, unsignedFactor, writeBrackets }) => unsignedFactor && writeBrackets(p, q, m, n, unsignedFactor),
  ),
  defineTrinomialBug(
    "term-not-squared",
    "common",
    ["Factorise x^2 - 49", "(x - 49)(x + 49)"],
    ({ b, c, m, p, q, isMonic, writeBrackets }) =>
      b === 0 && [
        writeBrackets(c, -c),
        !isMonic && writeBrackets(p, q, m * m, m * m),
        !isMonic && writeBrackets(p, q, m * m, 1),
      ],
  ),
  defineTrinomialBug(
    "root-as-division",
    "common",
    ["Factorise x^2 - 36", "(x - 18)(x + 18)"],
    ({ b, c, m, p, q, isMonic, writeBrackets }) =>
      b === 0 &&
      [
        writeBrackets(c / 2, -c / 2),
        !isMonic && [
          writeBrackets(p, q, (m * m) / 2, (m * m) / 2),
          writeBrackets(c / 2, -c / 2, (m * m) / 2, (m * m) / 2),
        ],
      ].flat(),
  ),
  defineTrinomialBug(
    "leading-coefficient-in-both-brackets",
    "occasional",
    ["Factorise 3x^2 + 7x + 2", "(3x + 1)(3x + 2)"],
    ({ m, n, p, q, isMonic, b, writeBrackets }) => !isMonic && b !== 0 && writeBrackets(p, q, m * n, m * n),
  ),
  defineTrinomialBug(
    "wrong-bracket-signs",
    "common",
    ["Factorise x^2 - 5x + 6", "(x - 6)(x + 1)"],
    ({ b, c, isMonic, writeBrackets }) =>
      isMonic &&
      listFactorPairs(-c)
        .filter(([r, s]) => r <= s && Math.abs(r + s) === Math.abs(b))
        .map(([r, s]) => writeBrackets(r, s)),
  ),
];
