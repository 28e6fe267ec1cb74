import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { countExactDecimalPlaces } from "../../math/numbers/decimals.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createDecimal, createFraction, createNumber } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { createProduct, createSum, listFactorNodes, listTerms } from "../../math/syntax/terms.ts";
import { areNodesEqual, computeNodeKey, containsNode, unwrapGroups } from "../../math/syntax/traversal.ts";
import { containsVariable, hasVariables } from "../../math/syntax/variables.ts";
import type { RuleContext } from "../types.ts";

/** Up to this count, comparing terms in pairs is faster than grouping them by key. */
const MAX_PAIRWISE_TERM_COUNT = 6;

/** A term as a rational coefficient times the factors that are not rational constants. */
export interface ScaledTerm {
  readonly coefficient: Rational;
  readonly factors: readonly MathNode[];
}

export function splitCoefficient(node: MathNode): ScaledTerm {
  if (node.kind === "number") return { coefficient: node.value, factors: [] };
  if (node.kind === "variable") return { coefficient: Rational.ONE, factors: [node] };
  if (node.kind === "negate" && node.operand.kind === "number") return negateTerm(splitCoefficient(node.operand));
  const value = hasVariables(node) ? undefined : evaluateExact(node);
  if (value) return { coefficient: value, factors: [] };
  if (node.kind === "group" || node.kind === "plus") return splitCoefficient(node.operand);
  if (node.kind === "negate") return negateTerm(splitCoefficient(node.operand));
  if (node.kind === "multiply") {
    const [left, right] = [splitCoefficient(node.left), splitCoefficient(node.right)];
    return { coefficient: left.coefficient.multiply(right.coefficient), factors: [...left.factors, ...right.factors] };
  }
  const divisor = node.kind === "divide" ? splitCoefficient(node.right) : undefined;
  if (node.kind !== "divide" || !divisor || divisor.coefficient.isZero())
    return { coefficient: Rational.ONE, factors: [node] };
  const { coefficient, factors } = scaleTerm(splitCoefficient(node.left), divisor.coefficient.invert());
  if (divisor.factors.length === 0) return { coefficient, factors };
  return { coefficient, factors: [createFraction(createProduct(factors), createProduct(divisor.factors))] };
}

/** Separates the factors above and below the fraction bars of a term. */
export function splitFraction(factors: readonly MathNode[]): Record<"numerator" | "denominator", MathNode[]> {
  const parts = factors.map((factor) => {
    if (factor.kind !== "divide") return { numerator: isOne(factor) ? [] : [factor], denominator: [] };
    const [top, bottom] = [splitFraction(listFactorNodes(factor.left)), splitFraction(listFactorNodes(factor.right))];
    return {
      numerator: [...top.numerator, ...bottom.denominator],
      denominator: [...top.denominator, ...bottom.numerator],
    };
  });
  return { numerator: parts.flatMap((part) => part.numerator), denominator: parts.flatMap((part) => part.denominator) };
}

const isOne = (node: MathNode): boolean => node.kind === "number" && node.value.isOne();

export const negateTerm = (term: ScaledTerm): ScaledTerm => ({
  coefficient: term.coefficient.negate(),
  factors: term.factors,
});

export const scaleTerm = ({ coefficient, factors }: ScaledTerm, multiplier: Rational): ScaledTerm => ({
  coefficient: coefficient.multiply(multiplier),
  factors,
});

export function listScaledTerms(side: MathNode): readonly ScaledTerm[] {
  return listTerms(unwrapGroups(side)).map(({ sign, node }) =>
    sign < 0 ? negateTerm(splitCoefficient(node)) : splitCoefficient(node),
  );
}

export function createValue(value: Rational, { prefersDecimals }: RuleContext): MathNode {
  const placeCount = prefersDecimals ? countExactDecimalPlaces(value) : undefined;
  return placeCount !== undefined && placeCount <= 6 ? createDecimal(value) : createNumber(value);
}

function createUnsignedTerm({ coefficient, factors }: ScaledTerm, context: RuleContext): MathNode {
  const value = createValue(coefficient.abs(), context);
  if (factors.length === 0) return value;
  const { numerator, denominator } = splitFraction([value, ...factors]);
  const top = createProduct(numerator);
  return denominator.length > 0 ? createFraction(top, createProduct(denominator)) : top;
}

/** Writes the sum of the non-zero `terms`. */
export function createSide(terms: readonly ScaledTerm[], context: RuleContext): MathNode {
  return createSum(
    terms
      .filter(({ coefficient }) => !coefficient.isZero())
      .map((term) => ({ sign: term.coefficient.sign < 0 ? -1 : 1, node: createUnsignedTerm(term, context) })),
  );
}

/** Adds the terms that have the same factors, in order of first appearance. */
export function combineLikeTerms(terms: readonly ScaledTerm[]): ScaledTerm[] {
  const mayBeAlike = (a: ScaledTerm, b: ScaledTerm) =>
    a.factors.length === b.factors.length &&
    (a.factors.length !== 1 || areNodesEqual(a.factors[0] as MathNode, b.factors[0] as MathNode));
  if (
    terms.length <= MAX_PAIRWISE_TERM_COUNT &&
    terms.every((term, index) => terms.findIndex((other) => mayBeAlike(term, other)) === index)
  )
    return [...terms];
  return [...Map.groupBy(terms, ({ factors }) => factors.map(computeNodeKey).sort().join()).values()].map((group) =>
    group.reduce((sum, { coefficient }) => ({ factors: sum.factors, coefficient: sum.coefficient.add(coefficient) })),
  );
}

export const hasVariable = ({ factors }: ScaledTerm, variable: string): boolean =>
  factors.some((factor) => containsVariable(factor, variable));

export const hasDecimals = (root: MathNode): boolean =>
  containsNode(root, (node) => node.kind === "number" && node.literal.fraction !== "");
