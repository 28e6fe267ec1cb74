// Wrong quotients of terms.

import { Rational } from "../../../../math/numbers/rational.ts";
import { hasVariables } from "../../../../math/syntax/variables.ts";
import type { BuggyRule } from "../../types.ts";
import { createNodeBugFactory, fillFormula } from "./define-bugs.ts";
import {
  areBothOne,
  isConstantMonomial,
  listSharedExponents,
  mapExponents,
  multiplyMonomials,
  raiseMonomial,
  readMonomial,
  writeMonomials,
} from "./monomials.ts";

const defineQuotientBug = createNodeBugFactory(["divide"], (node) => {
  if (node.kind !== "divide" || !hasVariables(node.left)) return undefined;
  const [top, bottom] = [readMonomial(node.left), readMonomial(node.right)];
  const inverse = raiseMonomial(bottom, Rational.of(-1));
  if (!top || !bottom || !inverse) return undefined;
  const shared = listSharedExponents(top, bottom);
  const quotient = multiplyMonomials(top, inverse);
  const hasCoefficients = !top.coefficient.abs().isOne() && !bottom.coefficient.abs().isOne();
  // x/3 and 2x/3 are finished terms.
  if (shared.length === 0 && node.notation !== "obelus" && !(hasCoefficients && quotient.coefficient.isInteger()))
    return undefined;
  /** `combine` receives the exponents of a shared variable, as written above and below. */
  const divide = (combine: (m: Rational, n: Rational) => Rational) =>
    shared.length > 0 && writeMonomials(multiplyMonomials(top, inverse, (m, n) => combine(m, n.negate())));
  return { top, bottom, shared, quotient, hasCoefficients, divide };
});

export const TERM_QUOTIENT_BUGS: readonly BuggyRule[] = [
  defineQuotientBug(
    "divides-indices",
    "common",
    ["Simplify x^12 ÷ x^3", "x^4"],
    ({ divide, shared }) =>
      shared.some(([, n]) => !n.isOne()) &&
      divide((m, n) => (n.isZero() || areBothOne(m, n) ? m.subtract(n) : m.divide(n))),
  ),
  defineQuotientBug("adds-indices-when-dividing", "occasional", ["Simplify x^12 ÷ x^3", "x^15"], ({ divide }) =>
    divide((m, n) => m.add(n)),
  ),
  defineQuotientBug(
    "mixes-index-laws",
    "rare",
    ["Simplify x^12 ÷ x^3", "x^36"],
    ({ divide, shared }) => shared.some(([, n]) => !n.isOne()) && divide((m, n) => m.multiply(n)),
  ),
  defineQuotientBug(
    "subtracts-indices-backwards",
    "common",
    ["Simplify x^3 ÷ x^8", "x^5"],
    ({ divide, shared }) => shared.some(([m, n]) => m.compare(n) < 0) && divide((m, n) => m.subtract(n).abs()),
  ),
  defineQuotientBug(
    "ignores-minus-in-index",
    "common",
    ["Simplify x^8 ÷ x^-3", "x^5"],
    ({ divide, shared }) => shared.some(([, n]) => n.sign < 0) && divide((m, n) => m.subtract(n.abs())),
  ),
  defineQuotientBug(
    "missing-index-as-zero",
    "common",
    ["Simplify 12x^5 ÷ (3x)", "4x^5"],
    ({ divide, shared }) =>
      shared.some(([m, n]) => n.isOne() && !m.isOne()) &&
      divide((m, n) => (n.isOne() && !m.isOne() ? m : m.subtract(n))),
  ),
  defineQuotientBug(
    "keeps-cancelled-letter",
    "common",
    ["Simplify 20xy ÷ (4x)", "5xy"],
    ({ divide, shared }) =>
      shared.some(([m, n]) => m.equals(n)) && divide((m, n) => (m.equals(n) ? Rational.ONE : m.subtract(n))),
  ),
  defineQuotientBug(
    "subtracts-coefficients-in-quotient",
    "common",
    ["Simplify 12x^7 ÷ (4x^2)", "8x^5"],
    ({ top, bottom, quotient, hasCoefficients }) =>
      hasCoefficients && writeMonomials({ ...quotient, coefficient: top.coefficient.subtract(bottom.coefficient) }),
  ),
  defineQuotientBug(
    "drops-letter-in-quotient",
    "occasional",
    ["Simplify 42x ÷ 3", "14"],
    ({ quotient }) => !isConstantMonomial(quotient) && quotient.coefficient,
  ),
  defineQuotientBug("moves-leftover-to-numerator", "common", ["Simplify (4x)/(20x^3)", "5x^2"], ({ quotient }) => {
    const coefficient =
      quotient.coefficient.abs().numerator === 1n ? quotient.coefficient.invert() : quotient.coefficient;
    return (
      !coefficient.equals(quotient.coefficient) &&
      writeMonomials({ coefficient, exponents: mapExponents(quotient, (m) => m.abs()) })
    );
  }),
  defineQuotientBug(
    "swaps-coefficient-and-index-rules",
    "occasional",
    ["Simplify 8x^6 ÷ (2x^2)", "6x^3"],
    ({ top, bottom, quotient, hasCoefficients, divide }) => {
      const wrong = hasCoefficients && divide((m, n) => (n.isZero() ? m : m.divide(n)));
      return (
        wrong &&
        fillFormula("u*(a - b)/c", { u: wrong, a: top.coefficient, b: bottom.coefficient, c: quotient.coefficient })
      );
    },
  ),
];
