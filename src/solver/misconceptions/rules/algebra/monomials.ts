import { evaluateExact } from "../../../../math/algebra/evaluate-exact.ts";
import { computeIntegerGcd } from "../../../../math/numbers/integers.ts";
import { Rational } from "../../../../math/numbers/rational.ts";
import { createNumber, createPower, createVariable } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import type { ScaledTerm } from "../../../equations/terms.ts";
import { createSide } from "../../../equations/terms.ts";
import { listSignedNodes } from "./relation-sides.ts";

/** A coefficient times powers of variables. Exponents may be zero, negative or fractional. */
export interface Monomial {
  readonly coefficient: Rational;
  readonly exponents: ReadonlyMap<string, Rational>;
}

const MAX_EXPONENT = 100;

export const mapExponents = (
  { exponents }: Monomial,
  transform: (exponent: Rational, name: string) => Rational,
): Monomial["exponents"] => new Map(exponents.entries().map(([name, exponent]) => [name, transform(exponent, name)]));

/** `combine` gives the exponent of each variable that both monomials have. */
export function multiplyMonomials(
  first: Monomial,
  second: Monomial,
  combine = (m: Rational, n: Rational): Rational => m.add(n),
): Monomial {
  const exponents = new Map(first.exponents);
  for (const [name, n] of second.exponents) {
    const m = exponents.get(name);
    exponents.set(name, m ? combine(m, n) : n);
  }
  return { coefficient: first.coefficient.multiply(second.coefficient), exponents };
}

export function raiseMonomial(base: Monomial | undefined, exponent: Rational | undefined): Monomial | undefined {
  if (!base || !exponent || Math.abs(exponent.toNumber()) > MAX_EXPONENT || base.coefficient.isZero()) return undefined;
  const coefficient = base.coefficient.pow(exponent);
  return coefficient && { coefficient, exponents: mapExponents(base, (inner) => inner.multiply(exponent)) };
}

/** Returns undefined unless `node` is a product of rational numbers and rational powers of variables. */
export function readMonomial(node: MathNode): Monomial | undefined {
  switch (node.kind) {
    case "number":
      return { coefficient: node.value, exponents: new Map() };
    case "variable":
      return { coefficient: Rational.ONE, exponents: new Map([[node.name, Rational.ONE]]) };
    case "negate": {
      const operand = readMonomial(node.operand);
      return operand && { ...operand, coefficient: operand.coefficient.negate() };
    }
    case "power":
      return raiseMonomial(readMonomial(node.base), evaluateExact(node.exponent));
    case "root":
      return node.index ? undefined : raiseMonomial(readMonomial(node.radicand), Rational.of(1, 2));
    case "multiply":
    case "divide": {
      const [left, right] = [readMonomial(node.left), readMonomial(node.right)];
      const factor = node.kind === "divide" ? raiseMonomial(right, Rational.of(-1)) : right;
      return left && factor && multiplyMonomials(left, factor);
    }
    default:
      return undefined;
  }
}

/** Returns undefined unless every term of `node` is a monomial. */
export function readMonomials(node: MathNode): Monomial[] | undefined {
  const terms = listSignedNodes(node).map(readMonomial);
  return terms.every((term) => term !== undefined) ? terms : undefined;
}

const convertToScaledTerm = ({ coefficient, exponents }: Monomial): ScaledTerm => ({
  coefficient,
  factors: [...exponents].flatMap(([name, exponent]) => {
    if (exponent.isZero()) return [];
    return exponent.isOne() ? createVariable(name) : createPower(createVariable(name), createNumber(exponent));
  }),
});

export const writeMonomials = (...terms: Monomial[]): MathNode =>
  createSide(terms.map(convertToScaledTerm), { variable: "" });

export const isConstantMonomial = ({ exponents }: Monomial): boolean => exponents.size === 0;

/** Lists the two exponents of each variable that both monomials have. */
export const listSharedExponents = (first: Monomial, second: Monomial): [Rational, Rational][] =>
  [...first.exponents].flatMap(([name, m]): [Rational, Rational][] => {
    const n = second.exponents.get(name);
    return n ? [[m, n]] : [];
  });

export const areBothOne = (m: Rational, n: Rational): boolean => m.isOne() && n.isOne();

/** Lists the sum of `correct` with all the terms of `wrong` in their positions, and with each one alone. */
export function listSubstitutions(
  correct: readonly Monomial[],
  wrong: readonly (Monomial | false | undefined)[],
): MathNode[] {
  const singles = wrong.flatMap((term, index) => (term ? writeMonomials(...correct.with(index, term)) : []));
  return singles.length > 1
    ? [writeMonomials(...correct.map((term, index) => wrong[index] || term)), ...singles]
    : singles;
}

/** `divisor` must not be zero. */
export const divideMonomials = (dividend: Monomial, divisor: Monomial): Monomial =>
  multiplyMonomials(dividend, raiseMonomial(divisor, Rational.of(-1)) as Monomial);

/** Returns the highest common factor of `terms`, or undefined unless their coefficients are non-zero integers. */
export function findCommonMonomial(terms: readonly Monomial[]): Monomial | undefined {
  if (!terms.every(({ coefficient }) => coefficient.isInteger() && !coefficient.isZero())) return undefined;
  const common = terms.reduce((first, second) => ({
    coefficient: Rational.of(computeIntegerGcd(first.coefficient.numerator, second.coefficient.numerator)),
    exponents: new Map(
      [...first.exponents].flatMap(([name, m]): [string, Rational][] => {
        const n = second.exponents.get(name);
        return n ? [[name, m.compare(n) < 0 ? m : n]] : [];
      }),
    ),
  }));
  return { ...common, coefficient: common.coefficient.abs() };
}
