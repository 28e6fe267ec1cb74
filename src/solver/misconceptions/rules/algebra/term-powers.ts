// Wrong powers and roots of terms.

import { evaluateExact } from "../../../../math/algebra/evaluate-exact.ts";
import { Rational } from "../../../../math/numbers/rational.ts";
import { createNumber, createPower } from "../../../../math/syntax/builders.ts";
import { isSum } from "../../../../math/syntax/terms.ts";
import { getChildren, mapChildren } from "../../../../math/syntax/traversal.ts";
import { hasVariables } from "../../../../math/syntax/variables.ts";
import { createTimes } from "../../../number/values.ts";
import type { BuggyRule } from "../../types.ts";
import { createNodeBugFactory } from "./define-bugs.ts";
import { mapExponents, raiseMonomial, readMonomial, writeMonomials } from "./monomials.ts";

/** (`c` × `u`)^`n`, where `u` is a product of powers of variables. */
const definePowerBug = createNodeBugFactory(["power", "root"], (node) => {
  const [operand, n] =
    node.kind === "power"
      ? [node.base, evaluateExact(node.exponent)]
      : [getChildren(node)[0], node.kind === "root" && !node.index ? Rational.of(1, 2) : undefined];
  const base = operand && operand.kind !== "variable" && hasVariables(operand) ? readMonomial(operand) : undefined;
  if (!base || !n || n.isZero()) return undefined;
  const raiseExponents = (raise: (m: Rational) => Rational | undefined) =>
    createTimes(
      createPower(createNumber(base.coefficient), createNumber(n)),
      writeMonomials({ coefficient: Rational.ONE, exponents: mapExponents(base, (m) => raise(m) ?? m.multiply(n)) }),
    );
  const u = writeMonomials({ ...base, coefficient: Rational.ONE });
  return { base, n, u, c: base.coefficient, hasCoefficient: !base.coefficient.abs().isOne(), raiseExponents };
});

export const TERM_POWER_BUGS: readonly BuggyRule[] = [
  definePowerBug(
    "coefficient-not-squared",
    "common",
    ["Simplify (5x^3)^2", "5x^6"],
    ({ n, hasCoefficient }) => hasCoefficient && n.toNumber() === 2 && "c*u^n",
  ),
  definePowerBug(
    "powers-one-factor-only",
    "common",
    ["Simplify (2x^4)^3", "2x^12"],
    ({ n, hasCoefficient, base, raiseExponents }) =>
      [
        hasCoefficient && [n.toNumber() !== 2 && "c*u^n", "c^n*u"],
        [...base.exponents.keys()].flatMap((skipped) =>
          base.exponents.size > 1 && raiseMonomial(base, n)
            ? createTimes(
                raiseExponents(() => Rational.ZERO),
                writeMonomials({
                  coefficient: Rational.ONE,
                  exponents: mapExponents(base, (m, name) => (name === skipped ? m : m.multiply(n))),
                }),
              )
            : [],
        ),
      ].flat(),
  ),
  definePowerBug(
    "base-times-index",
    "common",
    ["Simplify (5x^2)^3", "15x^6"],
    ({ hasCoefficient }) => hasCoefficient && "c*n*u^n",
  ),
  definePowerBug(
    "adds-indices-in-power-of-power",
    "common",
    ["Simplify (x^4)^3", "x^7"],
    ({ n, raiseExponents }) => n.isInteger() && raiseExponents((m) => (m.isOne() ? n : m.add(n))),
  ),
  definePowerBug(
    "raises-index-to-power",
    "common",
    ["Simplify (x^5)^2", "x^25"],
    ({ n, raiseExponents }) =>
      n.isInteger() &&
      Math.abs(n.toNumber()) <= 5 &&
      raiseExponents((m) => (m.isOne() || m.isZero() ? undefined : m.pow(n))),
  ),
  {
    misconception: "multiplies-before-power",
    frequency: "common",
    example: ["Simplify 5x^-2", "1/(25x^2)"],
    patterns: { "a*x^p": "(a*x)^p" },
    when: ({ p }) => p <= 0,
  },
  {
    misconception: "moves-coefficient-with-negative-index",
    frequency: "common",
    example: ["Simplify 5x^-2", "1/(5x^2)"],
    patterns: { "a*x^(-n)": "1/(a*x^n)" },
  },
  {
    misconception: "negative-index-as-negative",
    frequency: "common",
    example: ["Simplify 5x^-2", "-5x^2"],
    patterns: { "x^(-n)": ["-(x^n)", "-1/x^n"] },
  },
  {
    misconception: "roots-each-term",
    frequency: "common",
    example: ["Solve sqrt(x^2 + 9) = 5", "x = 2"],
    kinds: ["root"],
    rewrite: (node) =>
      node.kind === "root" &&
      isSum(node.radicand) &&
      hasVariables(node) &&
      mapChildren(node.radicand, (radicand) => ({ ...node, radicand })),
  },
  definePowerBug(
    "roots-the-index",
    "common",
    ["Simplify sqrt(9x^16)", "3x^4"],
    ({ n, raiseExponents }) => !n.isInteger() && raiseExponents((m) => m.pow(n)),
  ),
  {
    misconception: "zero-index-gives-zero",
    frequency: "common",
    example: ["Simplify 7x^0 + 12", "12"],
    patterns: { "u^0": "0" },
    when: ({ u }) => Number.isNaN(u),
  },
  {
    misconception: "zero-index-keeps-base",
    frequency: "common",
    example: ["Simplify 7x^0", "7x"],
    patterns: { "u^0": "u" },
    when: ({ u }) => Number.isNaN(u),
  },
  {
    misconception: "ignores-minus-in-index",
    frequency: "occasional",
    example: ["Simplify 5x^-2", "5x^2"],
    patterns: { "x^(-n)": "x^n" },
  },
];
