import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { LimitExceededError } from "../../math/numbers/limits.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createFraction, createNumber, createPower, createRoot } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { createProduct, createSum, isSum, listTerms } from "../../math/syntax/terms.ts";
import { computeNodeKey } from "../../math/syntax/traversal.ts";

const MAX_TERM_COUNT = 60;
const HALF = Rational.of(1, 2);

export interface PowerFactor {
  readonly base: MathNode;
  readonly exponent: Rational;
}

/** A rational coefficient times powers of distinct bases. A base can be a sum. */
export interface PowerProduct {
  readonly coefficient: Rational;
  readonly factors: readonly PowerFactor[];
}

export const createConstantProduct = (coefficient: Rational): PowerProduct => ({ coefficient, factors: [] });
export const createPowerProduct = (base: MathNode, exponent = Rational.ONE): PowerProduct => ({
  coefficient: Rational.ONE,
  factors: [{ base, exponent }],
});
export const negateProduct = (product: PowerProduct): PowerProduct => ({
  ...product,
  coefficient: product.coefficient.negate(),
});

export function multiplyProducts(a: PowerProduct, b: PowerProduct): PowerProduct {
  const groups = Map.groupBy([...a.factors, ...b.factors], ({ base }) => computeNodeKey(base));
  const factors = [...groups.values()].map((group) =>
    group.reduce((x, y) => ({ base: x.base, exponent: x.exponent.add(y.exponent) })),
  );
  return {
    coefficient: a.coefficient.multiply(b.coefficient),
    factors: factors.filter(({ exponent }) => !exponent.isZero()),
  };
}

function raiseProduct(node: MathNode, exponent: Rational): PowerProduct {
  const { coefficient, factors } = convertToProduct(node);
  const power = coefficient.pow(exponent);
  // A fractional exponent does not distribute over other powers: √(x²) is |x|.
  const distributes =
    exponent.isInteger() || (coefficient.sign > 0 && factors.length === 1 && factors[0]?.exponent.isOne());
  if (!power || !distributes) return createPowerProduct(node, exponent);
  return {
    coefficient: power,
    factors: factors.map((factor) => ({ ...factor, exponent: factor.exponent.multiply(exponent) })),
  };
}

/** Reads `node`, which has no `group`, as one product, without expanding sums. */
export function convertToProduct(node: MathNode): PowerProduct {
  const value = evaluateExact(node);
  if (value) return createConstantProduct(value);
  if (node.kind === "negate") return negateProduct(convertToProduct(node.operand));
  if (node.kind === "multiply") return multiplyProducts(convertToProduct(node.left), convertToProduct(node.right));
  if (node.kind === "divide")
    return multiplyProducts(convertToProduct(node.left), raiseProduct(node.right, Rational.ONE.negate()));
  if (node.kind === "root") {
    const exponent = node.index ? evaluateExact(createFraction(createNumber(1), node.index)) : HALF;
    if (exponent) return raiseProduct(node.radicand, exponent);
  }
  const exponent = node.kind === "power" && evaluateExact(node.exponent);
  return exponent && node.kind === "power" ? raiseProduct(node.base, exponent) : createPowerProduct(node);
}

/** Adds the coefficients of like terms, and drops those that are 0. */
export function collectProducts(products: readonly PowerProduct[]): PowerProduct[] {
  if (products.length > MAX_TERM_COUNT) throw new LimitExceededError(`the sum has more than ${MAX_TERM_COUNT} terms`);
  const groups = Map.groupBy(products, ({ factors }) =>
    factors
      .map(({ base, exponent }) => `${computeNodeKey(base)}^${exponent}`)
      .sort()
      .join(),
  );
  return [...groups.values()]
    .map((group) => group.reduce((a, b) => ({ factors: a.factors, coefficient: a.coefficient.add(b.coefficient) })))
    .filter(({ coefficient }) => !coefficient.isZero());
}

/** Distributes products and numerators over sums. Powers of sums are expanded up to `maxExponent`. */
export function expandProducts(node: MathNode, maxExponent = 1): PowerProduct[] {
  if (isSum(node))
    return collectProducts(
      listTerms(node).flatMap((term) =>
        expandProducts(term.node, maxExponent).map((product) => (term.sign < 0 ? negateProduct(product) : product)),
      ),
    );
  const { coefficient, factors } = convertToProduct(node);
  let products = [createConstantProduct(coefficient)];
  for (const { base, exponent } of factors) {
    const isExpanded = isSum(base) && exponent.isInteger() && exponent.sign > 0 && exponent.toNumber() <= maxExponent;
    const terms = isExpanded ? expandProducts(base, maxExponent) : [createPowerProduct(base, exponent)];
    for (let count = isExpanded ? exponent.toNumber() : 1; count > 0; count--)
      products = collectProducts(products.flatMap((product) => terms.map((term) => multiplyProducts(product, term))));
  }
  return products;
}

const FACTOR_ORDER = ["number", "constant", "variable", "add", "subtract", "power", "call"];

function convertFactors(integer: bigint, factors: readonly PowerFactor[]): MathNode {
  const nodes = factors
    .toSorted((a, b) => FACTOR_ORDER.indexOf(a.base.kind) - FACTOR_ORDER.indexOf(b.base.kind))
    .map(({ base, exponent }) => {
      const magnitude = exponent.abs();
      return magnitude.isOne()
        ? base
        : magnitude.equals(HALF)
          ? createRoot(base)
          : createPower(base, createNumber(magnitude));
    });
  return createProduct(integer === 1n ? nodes : [createNumber(integer), ...nodes]);
}

/** Writes a sum of `products`, with negative powers in denominators. */
export function convertProductsToNode(products: readonly PowerProduct[]): MathNode {
  return createSum(
    products.map(({ coefficient, factors }) => {
      const { numerator, denominator } = coefficient.abs();
      const lowerFactors = factors.filter(({ exponent }) => exponent.sign < 0);
      const top = convertFactors(
        numerator,
        factors.filter(({ exponent }) => exponent.sign > 0),
      );
      const node =
        denominator === 1n && lowerFactors.length === 0
          ? top
          : createFraction(top, convertFactors(denominator, lowerFactors));
      return { sign: coefficient.sign < 0 ? -1 : 1, node };
    }),
  );
}
