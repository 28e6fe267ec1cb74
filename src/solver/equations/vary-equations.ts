import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { factorizePolynomial } from "../../math/algebra/factorization.ts";
import { Polynomial } from "../../math/algebra/polynomial.ts";
import { convertPolynomialToNode } from "../../math/algebra/polynomial-nodes.ts";
import { convertToPolynomial } from "../../math/algebra/simplify.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createDecimal, createNumber } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { createSum, isSum, listTerms } from "../../math/syntax/terms.ts";
import { getChildren, mapChildren, replaceChildren } from "../../math/syntax/traversal.ts";
import { listFreeVariables } from "../../math/syntax/variables.ts";
import type { DrawInteger } from "../types.ts";

/** Redraws the coefficients and constants above 1. Exponents and root indices stay. */
function redrawNumbers(node: MathNode, drawInteger: DrawInteger): MathNode {
  if (node.kind === "power")
    return { ...node, base: node.base.kind === "number" ? node.base : redrawNumbers(node.base, drawInteger) };
  if (node.kind === "root") return { ...node, radicand: redrawNumbers(node.radicand, drawInteger) };
  if (node.kind === "call")
    return { ...node, args: node.args.with(0, redrawNumbers(node.args[0] as MathNode, drawInteger)) };
  if (node.kind !== "number") return mapChildren(node, (child) => redrawNumbers(child, drawInteger));
  const value = node.value.toNumber();
  return Number.isInteger(value) && value > 1 && value < 1000
    ? createNumber(drawInteger(Math.max(2, value - 3), value + 3))
    : node;
}

/** Changes the last constant term of `relation`, so that its first and last sides are equal at `values`. */
function fitConstant(relation: MathNode, values: Readonly<Record<string, Rational>>): MathNode | undefined {
  const sides = getChildren(relation);
  const [left, right] = sides.map((side) => evaluateExact(side, { variables: values }));
  if (!left || !right || sides.length > 2) return undefined;
  for (const sideIndex of [1, 0]) {
    const terms = listTerms(sides[sideIndex] as MathNode);
    const index = terms.findLastIndex(({ node }) => node.kind === "number" && !node.value.isZero());
    const term = terms[index];
    if (term?.node.kind !== "number") continue;
    const value = term.node.value
      .multiply(Rational.of(term.sign))
      .add(sideIndex ? left.subtract(right) : right.subtract(left));
    if (value.isZero() || value.isInteger() !== term.node.value.isInteger()) return undefined;
    const fitted = createSum(terms.with(index, { sign: value.sign < 0 ? -1 : 1, node: createDecimal(value.abs()) }));
    return replaceChildren(relation, sides.with(sideIndex, fitted));
  }
  return undefined;
}

const drawRoot = (drawInteger: DrawInteger): Rational => Rational.of(drawInteger(1, 9) * (drawInteger(0, 3) ? 1 : -1));

/** Draws relations of the same shapes whose sides are equal at a common integer point. */
export function varyRelations(relations: readonly MathNode[], drawInteger: DrawInteger): MathNode[] | undefined {
  const values = Object.fromEntries(
    relations.flatMap((relation) => listFreeVariables(relation)).map((name) => [name, drawRoot(drawInteger)]),
  );
  const varied = relations.map((relation) => fitConstant(redrawNumbers(relation, drawInteger), values));
  return varied.every((relation) => relation !== undefined) ? varied : undefined;
}

/** Draws a relation of the same shape. For p(x) = 0 with rational roots, it moves the roots. */
export function varyEquation(relation: MathNode, drawInteger: DrawInteger): MathNode | undefined {
  const [left, right] = getChildren(relation) as [MathNode, MathNode];
  const polynomial = isSum(left) && evaluateExact(right)?.isZero() ? convertToPolynomial(left) : undefined;
  const factorization =
    polynomial && polynomial.getDegree() > 1 && polynomial.terms.length > 2
      ? factorizePolynomial(polynomial)
      : undefined;
  if (!factorization) return varyRelations([relation], drawInteger)?.[0];
  const product = factorization.factors.reduce((result, { factor, multiplicity }) => {
    const constant = factor.getRationalCoefficients()?.[0] ?? Rational.ZERO;
    const shift = Rational.of(constant.sign * drawInteger(-1, 3));
    return result.multiply(factor.add(Polynomial.fromConstant(shift)).pow(multiplicity));
  }, Polynomial.fromConstant(factorization.constant));
  return replaceChildren(relation, [convertPolynomialToNode(product), right]);
}
