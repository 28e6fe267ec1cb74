// Wrong products of terms, on their own or within the expansion of brackets.

import { Rational } from "../../../../math/numbers/rational.ts";
import { createAddition, createMultiplication, createNumber, createPower } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { isSum, listFactorNodes } from "../../../../math/syntax/terms.ts";
import { areNodesEqual } from "../../../../math/syntax/traversal.ts";
import { hasVariables } from "../../../../math/syntax/variables.ts";
import type { BuggyRule } from "../../types.ts";
import { createNodeBugFactory } from "./define-bugs.ts";
import type { Monomial } from "./monomials.ts";
import {
  areBothOne,
  isConstantMonomial,
  listSharedExponents,
  listSubstitutions,
  mapExponents,
  multiplyMonomials,
  readMonomials,
} from "./monomials.ts";

/** Returns the wrong product, or nothing where the error cannot occur. */
type WrongProduct = (first: Monomial, second: Monomial) => Monomial | false | undefined;

const MAX_PRODUCT_COUNT = 6;

const defineProductBug = createNodeBugFactory(["multiply"], (node) => {
  if (node.kind !== "multiply" || !hasVariables(node)) return undefined;
  const { left, right, notation } = node;
  // 3x² is a finished term.
  if (notation === "implicit" && !isSum(left) && (right.kind === "variable" || right.kind === "power"))
    return undefined;
  const [firsts, seconds] = [readMonomials(left), readMonomials(right)];
  if (!firsts || !seconds || firsts.length * seconds.length > MAX_PRODUCT_COUNT) return undefined;
  return { node, pairs: firsts.flatMap((first) => seconds.map((second) => [first, second] as const)) };
});

/** Makes the error in every product of the expansion, and in each one alone. */
const applyToProducts =
  (multiply: WrongProduct) =>
  ({ pairs }: { pairs: readonly (readonly [Monomial, Monomial])[] }): MathNode[] => {
    const wrong = pairs.map(([first, second]) => multiply(first, second));
    if (!wrong.some(Boolean)) return [];
    const correct = pairs.map(([first, second]) => multiplyMonomials(first, second));
    return listSubstitutions(correct, wrong);
  };

/** Combines the exponents of shared variables with `combine`, if `appliesTo` holds for one such pair. */
const miscombineExponents = (
  appliesTo: (m: Rational, n: Rational) => boolean,
  combine: (m: Rational, n: Rational) => Rational,
) =>
  applyToProducts(
    (first, second) =>
      listSharedExponents(first, second).some(([m, n]) => appliesTo(m, n)) && multiplyMonomials(first, second, combine),
  );

const hasWrittenCoefficient = (term: Monomial): boolean => isConstantMonomial(term) || !term.coefficient.abs().isOne();

export const TERM_PRODUCT_BUGS: readonly BuggyRule[] = [
  defineProductBug(
    "adds-coefficients-in-product",
    "common",
    ["Simplify 3x^2 × 4x^5", "7x^7"],
    applyToProducts(
      (first, second) =>
        hasWrittenCoefficient(first) &&
        hasWrittenCoefficient(second) && {
          ...multiplyMonomials(first, second),
          coefficient: first.coefficient.add(second.coefficient),
        },
    ),
  ),
  defineProductBug(
    "adds-coefficients-in-product",
    "occasional",
    ["Expand 5(x - 4)", "5x - 9"],
    applyToProducts(
      (first, second) =>
        first.coefficient.sign > 0 &&
        second.coefficient.sign < 0 &&
        hasWrittenCoefficient(first) &&
        hasWrittenCoefficient(second) && {
          ...multiplyMonomials(first, second),
          coefficient: second.coefficient.subtract(first.coefficient),
        },
    ),
  ),
  defineProductBug(
    "multiplies-indices",
    "common",
    ["Simplify x^3 × x^5", "x^15"],
    miscombineExponents(
      (m, n) => !areBothOne(m, n),
      (m, n) => m.multiply(n),
    ),
  ),
  defineProductBug(
    "missing-index-as-zero",
    "common",
    ["Simplify 2x^4 × 3x", "6x^4"],
    miscombineExponents(
      (m, n) => m.isOne() !== n.isOne(),
      (m, n) => (m.isOne() ? n : n.isOne() ? m : m.add(n)),
    ),
  ),
  defineProductBug(
    "letter-times-itself-unchanged",
    "common",
    ["Simplify 3x × 5x", "15x"],
    miscombineExponents(areBothOne, (m, n) => (areBothOne(m, n) ? m : m.add(n))),
  ),
  defineProductBug(
    "mixes-index-laws",
    "rare",
    ["Simplify 2x^7 × 3x^3", "6x^4"],
    miscombineExponents(
      (m, n) => m.compare(n) > 0 && n.sign > 0,
      (m, n) => m.subtract(n),
    ),
  ),
  defineProductBug(
    "ignores-minus-in-index",
    "common",
    ["Simplify x^7 × x^-3", "x^10"],
    miscombineExponents(
      (m, n) => m.sign < 0 || n.sign < 0,
      (m, n) => m.abs().add(n.abs()),
    ),
  ),
  defineProductBug(
    "doubles-for-squaring",
    "common",
    ["Expand x(x + 7)", "9x"],
    applyToProducts((first, second) => {
      if (!listSharedExponents(first, second).some(([m, n]) => areBothOne(m, n))) return undefined;
      const product = multiplyMonomials(first, second, (m, n) => (areBothOne(m, n) ? m : m.add(n)));
      return { ...product, coefficient: product.coefficient.add(product.coefficient) };
    }),
  ),
  defineProductBug(
    "adds-indices-of-different-letters",
    "common",
    ["Simplify 2x^3 × 3y^4", "6x^7y^7"],
    applyToProducts((first, second) => {
      const product = multiplyMonomials(first, second);
      const [m, n] = [...product.exponents.values()];
      const isMixed = product.exponents.size === 2 && first.exponents.size === 1 && second.exponents.size === 1;
      return isMixed && m && n && { ...product, exponents: mapExponents(product, () => m.add(n)) };
    }),
  ),
  defineProductBug(
    "drops-letter-in-product",
    "occasional",
    ["Expand 3x(2x + 5)", "6x^2 + 15"],
    applyToProducts(
      (first, second) =>
        !isConstantMonomial(first) &&
        listSharedExponents(first, second).length === 0 && {
          ...second,
          coefficient: first.coefficient.multiply(second.coefficient),
        },
    ),
  ),
  defineProductBug("drops-coefficient-in-product", "occasional", ["Expand 3x(2x + 5)", "2x^2 + 15x"], (parts) =>
    (["first", "second"] as const).flatMap((kept) =>
      applyToProducts(
        (first, second) =>
          [first, second].every(({ coefficient }) => !coefficient.abs().isOne()) &&
          !isConstantMonomial(second) && {
            ...multiplyMonomials(first, second),
            coefficient: { first, second }[kept].coefficient,
          },
      )(parts),
    ),
  ),
  defineProductBug(
    "writes-product-as-sum",
    "occasional",
    ["Simplify 4x × 3y", "4x + 3y"],
    ({ pairs, node }) => pairs.length === 1 && createAddition(node.left, node.right),
  ),
  defineProductBug(
    "writes-multiplier-as-index",
    "occasional",
    ["Simplify y × 4 + 3y", "y^4 + 3y"],
    ({ node: { left, right } }) => [
      left.kind === "variable" && right.kind === "number" && createPower(left, right),
      left.kind === "number" && right.kind === "variable" && createPower(right, left),
    ],
  ),
  defineProductBug("base-times-index", "common", ["Simplify y × y × y × y", "4y"], ({ node }) => {
    const [first, ...rest] = listFactorNodes(node) as [MathNode, ...MathNode[]];
    return (
      rest.length > 1 &&
      rest.every((factor) => areNodesEqual(factor, first)) &&
      createMultiplication(createNumber(rest.length + 1), first)
    );
  }),
  defineProductBug(
    "base-times-index",
    "occasional",
    ["Simplify x^4 × x^3", "7x"],
    applyToProducts((first, second) => {
      const product = multiplyMonomials(first, second);
      const [exponent, otherExponent] = product.exponents.values();
      return (
        exponent &&
        !otherExponent &&
        listSharedExponents(first, second).some(([m, n]) => !areBothOne(m, n)) && {
          coefficient: product.coefficient.multiply(exponent),
          exponents: mapExponents(product, () => Rational.ONE),
        }
      );
    }),
  ),
  defineProductBug(
    "writes-product-as-sum",
    "occasional",
    ["Expand 3x(5x + 2)", "14x"],
    applyToProducts(
      (first, second) =>
        listSharedExponents(first, second).some(([m, n]) => m.equals(n)) && {
          ...second,
          coefficient: first.coefficient.add(second.coefficient),
        },
    ),
  ),
  defineProductBug(
    "swaps-coefficient-and-index-rules",
    "occasional",
    ["Simplify 3x^2 × 4x^5", "7x^10"],
    applyToProducts(
      (first, second) =>
        hasWrittenCoefficient(first) &&
        hasWrittenCoefficient(second) &&
        listSharedExponents(first, second).some(([m, n]) => !m.isOne() && !n.isOne()) && {
          ...multiplyMonomials(first, second, (m, n) => m.multiply(n)),
          coefficient: first.coefficient.add(second.coefficient),
        },
    ),
  ),
];
