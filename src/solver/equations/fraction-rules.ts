import { SKILLS } from "../../course/skills.ts";
import { factorizePolynomial } from "../../math/algebra/factorization.ts";
import { convertPolynomialToNode, createPowerIfNeeded } from "../../math/algebra/polynomial-nodes.ts";
import { convertToPolynomial } from "../../math/algebra/simplify.ts";
import { computeIntegerLcm } from "../../math/numbers/integers.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createFraction, createMultiplication, createNumber } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { createProduct, isSum } from "../../math/syntax/terms.ts";
import { areNodesEqual, computeNodeKey, unwrapGroups } from "../../math/syntax/traversal.ts";
import { containsVariable } from "../../math/syntax/variables.ts";
import { findUnknownSide } from "./linear-rules.ts";
import type { Sides } from "./relations.ts";
import { defineRelationRule, subtractTerms } from "./relations.ts";
import type { ScaledTerm } from "./terms.ts";
import { createSide, hasVariable, listScaledTerms, splitFraction } from "./terms.ts";

/** Splits denominators into irreducible factors, with repeats, and a constant. */
function factorizeDenominator(denominator: readonly MathNode[]): ScaledTerm {
  const polynomial = denominator.length > 0 ? convertToPolynomial(createProduct(denominator)) : undefined;
  const factorization = polynomial && !polynomial.isZero() && factorizePolynomial(polynomial);
  if (!factorization) return { coefficient: Rational.ONE, factors: denominator };
  const factors = factorization.factors.flatMap(({ factor, multiplicity }) =>
    Array<MathNode>(multiplicity).fill(convertPolynomialToNode(factor)),
  );
  return { coefficient: factorization.constant, factors };
}

/** Multiset difference. */
function removeFactors(factors: readonly MathNode[], removed: readonly MathNode[]): MathNode[] {
  const remaining = [...factors];
  for (const factor of removed) {
    const index = remaining.findIndex((other) => areNodesEqual(factor, other));
    if (index >= 0) remaining.splice(index, 1);
  }
  return remaining;
}

/** Writes repeated factors as powers, and brackets last. */
function groupFactors(factors: readonly MathNode[]): MathNode[] {
  return [...Map.groupBy(factors, computeNodeKey).values()]
    .map((copies) => createPowerIfNeeded(copies[0] as MathNode, copies.length))
    .sort((a, b) => Number(isSum(unwrapGroups(a))) - Number(isSum(unwrapGroups(b))));
}

export const CLEAR_DENOMINATORS = defineRelationRule(
  {
    id: "clear-denominators",
    skill: SKILLS["solve-rational-equations"],
    reason: "Both sides can be multiplied by the common denominator, provided that it is not zero.",
    hint: "Multiply every term by the lowest common denominator.",
  },
  (relation, sides, context) => {
    const isFraction = (term: ScaledTerm) =>
      term.factors.some(({ kind }) => kind === "divide") && hasVariable(term, context.variable);
    if (!sides.some((terms) => terms.some(isFraction))) return undefined;
    const fractions = sides.map((terms) =>
      terms.map(({ coefficient, factors }) => {
        const { numerator, denominator } = splitFraction(factors);
        const divisor = factorizeDenominator(denominator);
        return { coefficient: coefficient.divide(divisor.coefficient), numerator, denominator: divisor.factors };
      }),
    );
    const common: MathNode[] = [];
    let multiple = 1n;
    for (const { coefficient, denominator } of fractions.flat()) {
      common.push(...removeFactors(denominator, common));
      if (!context.prefersDecimals) multiple = computeIntegerLcm(multiple, coefficient.denominator);
    }
    const items = fractions.map((terms) =>
      createSide(
        terms.map(({ coefficient, numerator, denominator }) => ({
          coefficient: coefficient.multiply(Rational.of(multiple)),
          factors: groupFactors([...numerator, ...removeFactors(common, denominator)]),
        })),
        context,
      ),
    );
    return { ...relation, items };
  },
);

export const DIVIDE_BY_FACTORS = defineRelationRule(
  {
    id: "divide-by-factor",
    skill: SKILLS["solve-by-multiplying-or-dividing"],
    reason: "Dividing both sides by the same non-zero quantity keeps them in balance.",
    hint: "Divide both sides by everything that multiplies the unknown.",
  },
  (relation, sides, context) => {
    const terms = findUnknownSide(sides, context.variable);
    const [term, other] = terms ?? [];
    if (!term || other || term.factors.length < 2) return undefined;
    const { unknown = [], known } = Object.groupBy(term.factors, (factor) =>
      containsVariable(factor, context.variable) ? "unknown" : "known",
    );
    if (!known || term.coefficient.isZero()) return undefined;
    const quotient = (side: MathNode) => {
      const [first, second] = listScaledTerms(side);
      const dividend = first && !second ? first : { coefficient: Rational.ONE, factors: [side] };
      const factors = [...dividend.factors, createFraction(createNumber(1), createProduct(known))];
      return createSide([{ coefficient: dividend.coefficient.divide(term.coefficient), factors }], context);
    };
    const items = relation.items.map((side, index) =>
      sides[index] === terms ? createProduct(unknown) : quotient(side),
    );
    const divisor = formatText(createSide([{ coefficient: term.coefficient, factors: known }], context));
    return { node: { ...relation, items }, hint: `Divide both sides by ${divisor}.` };
  },
);

/** Returns the factor with the variable, if all the terms that have the variable share it and there are several. */
function findSharedUnknown(sides: Sides, variable: string): MathNode | undefined {
  const unknowns = sides
    .flat()
    .map(({ factors }) => factors.filter((factor) => containsVariable(factor, variable)))
    .filter((factors) => factors.length > 0);
  const shared = unknowns[0]?.[0];
  const isShared = shared && unknowns.every(([factor, other]) => factor && !other && areNodesEqual(factor, shared));
  return isShared && unknowns.length > 1 ? shared : undefined;
}

export const GATHER_SUBJECT = defineRelationRule(
  {
    id: "gather-subject",
    skill: SKILLS["factor-out-the-subject"],
    reason: "Adding or subtracting the same terms on both sides keeps them in balance.",
    hint: "Get every term with the unknown on one side, and everything else on the other.",
  },
  (relation, sides, context) => {
    if (!findSharedUnknown(sides, context.variable)) return undefined;
    const [left = [], right = []] = sides;
    const isUnknown = (term: ScaledTerm) => hasVariable(term, context.variable);
    const moved = [
      ...right.filter(isUnknown),
      ...left.filter((term) => !isUnknown(term) && !term.coefficient.isZero()),
    ];
    return moved.length > 0 ? subtractTerms(relation, moved, context).node : undefined;
  },
);

export const FACTOR_OUT_SUBJECT = defineRelationRule(
  {
    id: "factor-out-subject",
    skill: SKILLS["factor-out-the-subject"],
    reason: "Taking out the common factor leaves the unknown written only once.",
    hint: "Take the unknown out as a common factor.",
  },
  (relation, sides, context) => {
    const shared = findSharedUnknown(sides, context.variable);
    if (!shared) return undefined;
    const cofactors = (sides[0] ?? []).map(({ coefficient, factors }) => ({
      coefficient,
      factors: removeFactors(factors, [shared]),
    }));
    return { ...relation, items: relation.items.with(0, createMultiplication(shared, createSide(cofactors, context))) };
  },
);
