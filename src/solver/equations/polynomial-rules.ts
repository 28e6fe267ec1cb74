import { SKILLS } from "../../course/skills.ts";
import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { factorizePolynomial } from "../../math/algebra/factorization.ts";
import type { Polynomial } from "../../math/algebra/polynomial.ts";
import { convertFactorizationToNode, convertPolynomialToNode } from "../../math/algebra/polynomial-nodes.ts";
import { convertToPolynomial, simplifyExpression } from "../../math/algebra/simplify.ts";
import type { Rational } from "../../math/numbers/rational.ts";
import {
  createAddition,
  createEquation,
  createFraction,
  createGroup,
  createMultiplication,
  createNumber,
  createPower,
  createRelation,
  createRoot,
  createSubtraction,
  createUnary,
  createVariable,
} from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { createProduct, createSum, isSum } from "../../math/syntax/terms.ts";
import { areNodesEqual, containsNode, mapChildren, mapTree } from "../../math/syntax/traversal.ts";
import { containsVariable } from "../../math/syntax/variables.ts";
import type { Relation, Sides } from "./relations.ts";
import { createAlternatives, defineRelationRule, findSolvedValue, isZeroSide, reverseOperator } from "./relations.ts";
import type { ScaledTerm } from "./terms.ts";
import { createSide, listScaledTerms } from "./terms.ts";

const MAX_DEGREE = 8;

/** Returns the left side of p(x) = 0 or p(x) > 0, if it is an expanded polynomial of degree 2 or more. */
function readPolynomial({ items: [left] }: Relation, sides: Sides): Polynomial | undefined {
  if (!left || sides.length > 2 || !isZeroSide(sides[1]) || (sides[0]?.length ?? 0) < 2) return undefined;
  const polynomial = polynomialsBySide.getOrInsertComputed(left, convertToPolynomial);
  const degree = polynomial?.getDegree() ?? 0;
  return polynomial?.variables.length === 1 && degree >= 2 && degree <= MAX_DEGREE ? polynomial : undefined;
}

const polynomialsBySide = new WeakMap<MathNode, Polynomial | undefined>();

function readQuadratic(relation: Relation, sides: Sides): Record<"a" | "b" | "c", Rational> | undefined {
  const [c, b, a, cubic] = readPolynomial(relation, sides)?.getRationalCoefficients() ?? [];
  return a && b && c && !cubic ? { a, b, c } : undefined;
}

export const SPLIT_ZERO_PRODUCT = defineRelationRule(
  {
    id: "split-zero-product",
    skill: SKILLS["use-zero-product-property"],
    reason: "A product is zero only when one of its factors is zero.",
    hint: "Set each factor equal to zero.",
  },
  (_relation, sides, { variable }) => {
    const [term, other] = (isZeroSide(sides[1]) ? sides[0] : isZeroSide(sides[0]) ? sides[1] : []) ?? [];
    const factors = term?.factors.filter((factor) => containsVariable(factor, variable)) ?? [];
    if (other || factors.length < 2) return undefined;
    return createAlternatives(factors.map((factor) => createEquation(factor, createNumber(0))));
  },
);

const cancelSquareRoot = (node: MathNode): MathNode =>
  node.kind === "power" && node.base.kind === "root" && !node.base.index && evaluateReal(node.exponent) === 2
    ? createGroup(node.base.radicand)
    : node;

export const EXPAND_PRODUCTS = defineRelationRule(
  {
    id: "expand-products-in-equation",
    skill: SKILLS["solve-equations-with-brackets"],
    reason: "Each term in one factor multiplies each term in the other.",
    hint: "Multiply out the brackets.",
  },
  (relation, sides, context) => {
    const countUnknowns = (factors: readonly MathNode[]) =>
      factors.filter((factor) => containsVariable(factor, context.variable));
    const isProduct = ({ factors }: ScaledTerm) => {
      const [factor, other] = countUnknowns(factors);
      if (!factor || factors.some(({ kind }) => kind === "divide")) return false;
      const isPower = factor.kind === "power" && factor.exponent.kind === "number" && factor.exponent.value.isInteger();
      return other !== undefined || isSum(factor) || (isPower && factor.base.kind !== "variable");
    };
    if (!sides.some((terms) => terms.some(isProduct))) return undefined;
    const expandTerm = (term: ScaledTerm) => {
      const expanded = isProduct(term) && simplifyExpression(createSide([term], context));
      return expanded ? listScaledTerms(mapTree(expanded, cancelSquareRoot)) : term;
    };
    const node = { ...relation, items: sides.map((terms) => createSide(terms.flatMap(expandTerm), context)) };
    return areNodesEqual(node, relation) ? undefined : node;
  },
);

export const MOVE_TO_ONE_SIDE = defineRelationRule(
  {
    id: "move-terms-to-one-side",
    skill: SKILLS["rearrange-polynomial-equation"],
    reason: "Subtracting the same terms from both sides keeps them in balance, and factors only help against zero.",
    hint: "Move every term to one side, so that the other side is 0.",
  },
  ({ items: [left, right, third], operators: [operator = "="] }, sides) => {
    if (!left || !right || third) return undefined;
    const difference = convertToPolynomial(createSubtraction(left, right));
    if (difference?.variables.length !== 1 || difference.getDegree() < 2) return undefined;
    const isNegative = difference.terms[0]?.coefficient.sign === -1;
    if (isZeroSide(sides[1]) && (!isNegative || sides[0]?.length === 1)) return undefined;
    const side = convertPolynomialToNode(isNegative ? difference.negate() : difference);
    return createRelation(side, isNegative ? reverseOperator(operator) : operator, createNumber(0));
  },
);

export const FACTORISE_SIDE = defineRelationRule(
  {
    id: "factorise-side",
    skill: SKILLS["solve-by-factorising"],
    reason: "Multiplying out the factors gives the same expression back.",
    hint: "Factorise the left-hand side.",
  },
  (relation, sides) => {
    const polynomial = readPolynomial(relation, sides);
    const factorization = polynomial && factorizePolynomial(polynomial);
    const [first, second] = factorization?.factors ?? [];
    if (!factorization || (!second && first?.multiplicity === 1)) return undefined;
    return { ...relation, items: [convertFactorizationToNode(factorization), createNumber(0)] };
  },
);

export const APPLY_QUADRATIC_FORMULA = defineRelationRule(
  {
    id: "apply-quadratic-formula",
    skill: SKILLS["use-quadratic-formula"],
    reason: "The solutions of ax² + bx + c = 0 are x = (−b ± √(b² − 4ac))/(2a).",
    hint: "Read off a, b and c, and put them into the quadratic formula.",
  },
  (relation, sides, { variable }) => {
    const quadratic = readQuadratic(relation, sides);
    if (!quadratic) return undefined;
    const [a, b, c] = [quadratic.a, quadratic.b, quadratic.c].map(createNumber) as [MathNode, MathNode, MathNode];
    const radicand = createSubtraction(createPower(b, 2), createProduct([createNumber(4), a, c], "cross"));
    const numerator = createAddition(
      createNumber(quadratic.b.negate()),
      createUnary("plusMinus", createRoot(radicand)),
    );
    return createEquation(
      createVariable(variable),
      createFraction(numerator, createMultiplication(createNumber(2), a, "cross")),
    );
  },
);

export const EVALUATE_DISCRIMINANT = defineRelationRule(
  {
    id: "evaluate-discriminant",
    skill: SKILLS["use-quadratic-formula"],
    reason: "The discriminant b² − 4ac is worked out before its square root is taken.",
    hint: "Work out the number under the square root, and the denominator.",
  },
  (relation, _sides, { variable }) => {
    const value = findSolvedValue(relation, variable);
    if (!value || !containsNode(value, ({ kind }) => kind === "plusMinus")) return undefined;
    const evaluateParts = (node: MathNode): MathNode => {
      const exact = evaluateExact(node);
      if (exact && node.kind !== "root") return createNumber(exact);
      return mapChildren(node, evaluateParts);
    };
    const evaluated = evaluateParts(value);
    return areNodesEqual(evaluated, value) ? undefined : createEquation(createVariable(variable), evaluated);
  },
);

export const COMPLETE_SQUARE = defineRelationRule(
  {
    id: "complete-square-in-equation",
    skill: SKILLS["solve-by-completing-the-square"],
    reason: "Adding the square of half the linear coefficient to both sides makes the left side a perfect square.",
    hint: "Make the leading coefficient 1, move the constant across, and add the square of half the linear coefficient.",
  },
  ({ items: [left, right] }, _sides, { variable }) => {
    const difference = left && right && convertToPolynomial(createSubtraction(left, right));
    const [c, b, a, cubic] = difference?.getRationalCoefficients() ?? [];
    if (!a || !b || !c || cubic || b.isZero()) return undefined;
    const half = b.divide(a.add(a));
    const base = createSum([
      { sign: 1, node: createVariable(variable) },
      { sign: half.sign < 0 ? -1 : 1, node: createNumber(half.abs()) },
    ]);
    return createEquation(createPower(base, 2), createNumber(half.multiply(half).subtract(c.divide(a))));
  },
);
