import { Polynomial } from "../../math/algebra/polynomial.ts";
import { convertPolynomialToNode, convertRationalFunctionToNode } from "../../math/algebra/polynomial-nodes.ts";
import { convertToPolynomial, convertToRationalFunction } from "../../math/algebra/simplify.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import type { SignedTerm } from "../../math/syntax/terms.ts";
import { createSum, isSum, listFactorNodes, listTerms } from "../../math/syntax/terms.ts";
import { mapChildren, unwrapGroups } from "../../math/syntax/traversal.ts";
import { createSide, hasDecimals, listScaledTerms } from "../equations/terms.ts";
import { describeRule, runStrategy } from "../strategy.ts";
import type { Derivation, Rule, RuleContext, RuleDescription } from "../types.ts";
import { containsSum } from "./expressions.ts";

const MAX_EXPANDED_TERMS = 36;

/** Returns the normal form of a rational function, with decimal coefficients where `context` prefers them. */
function normalizeExpression(node: MathNode, context: RuleContext): MathNode | undefined {
  const quotient = convertToRationalFunction(node);
  const normal = quotient && convertRationalFunctionToNode(quotient);
  return normal && context.prefersDecimals ? createSide(listScaledTerms(normal), context) : normal;
}

/** Returns a rule that rewrites, in one step, each outermost node for which `rewrite` gives a result. */
function defineRule(
  description: RuleDescription,
  rewrite: (node: MathNode, context: RuleContext) => MathNode | undefined,
): Rule {
  return {
    ...description,
    scope: "root",
    apply(root, context) {
      const visit = (node: MathNode): MathNode => rewrite(node, context) ?? mapChildren(node, visit);
      const result = visit(root);
      return formatText(result) === formatText(root) ? undefined : result;
    },
  };
}

const isSingleTerm = (node: MathNode): boolean => !containsSum(node);
const isBracket = (node: MathNode): boolean => isSum(unwrapGroups(node));

/** Writes the product of `node`'s factors term by term, without collecting the last multiplication. */
function distributeProduct(node: MathNode, context: RuleContext): MathNode | undefined {
  if (node.kind !== "multiply") return undefined;
  const [left, right] = [convertToPolynomial(node.left), convertToPolynomial(node.right)];
  if (!left || !right || left.terms.length * right.terms.length > MAX_EXPANDED_TERMS) return undefined;
  const products = left.terms.flatMap((a) =>
    right.terms.map((b) => convertPolynomialToNode(Polynomial.fromTerms([a]).multiply(Polynomial.fromTerms([b])))),
  );
  return createSide(products.flatMap(listScaledTerms), context);
}

/** Lists the terms of a sum, entering brackets and distributing the signs before them. */
function flattenSum(node: MathNode): SignedTerm[] {
  return listTerms(unwrapGroups(node)).flatMap(({ sign, node: term }) =>
    isBracket(term) || unwrapGroups(term).kind === "negate"
      ? flattenSum(term).map((inner): SignedTerm => ({ sign: inner.sign === sign ? 1 : -1, node: inner.node }))
      : [{ sign, node: term }],
  );
}

const countBrackets = (node: MathNode): number => listFactorNodes(node).filter(isBracket).length;

const RULES: readonly Rule[] = [
  defineRule(
    describeRule(
      "raise-term-to-power",
      "raise-term-to-power",
      "A power applies to every factor in the bracket, and a power of a power multiplies the indices.",
      "Apply the outer power to each factor in the bracket.",
    ),
    (node, context) =>
      node.kind === "power" && node.base.kind === "group" && isSingleTerm(node)
        ? normalizeExpression(node, context)
        : undefined,
  ),
  defineRule(
    describeRule(
      "multiply-and-divide-terms",
      "multiply-and-divide-terms",
      "Multiplying powers of one letter adds the indices, and dividing subtracts them. A negative index is a reciprocal.",
      "Work out the numbers first, then use the index laws on each letter.",
    ),
    (node, context) =>
      (node.kind === "multiply" || node.kind === "divide" || node.kind === "power") && isSingleTerm(node)
        ? normalizeExpression(node, context)
        : undefined,
  ),
  defineRule(
    describeRule(
      "expand-power-of-bracket",
      "expand-power-of-bracket",
      "A power of a bracket is that many copies of it multiplied, and Pascal's triangle gives the coefficients.",
      "Write the power as the bracket multiplied by itself, or use a row of Pascal's triangle.",
    ),
    (node, context) => (node.kind === "power" && isBracket(node.base) ? normalizeExpression(node, context) : undefined),
  ),
  defineRule(
    describeRule(
      "expand-several-brackets",
      "expand-several-brackets",
      "Every term of one bracket multiplies every term of the other.",
      "Multiply each term of the first bracket by each term of the second.",
    ),
    (node, context) => (countBrackets(node) > 1 ? distributeProduct(node, context) : undefined),
  ),
  defineRule(
    describeRule(
      "expand-single-bracket",
      "expand-single-bracket",
      "The factor outside a bracket multiplies every term inside it.",
      "Multiply each term inside the bracket by the factor outside it.",
    ),
    (node, context) => (countBrackets(node) > 0 ? distributeProduct(node, context) : undefined),
  ),
  defineRule(
    describeRule(
      "remove-brackets",
      "expand-single-bracket",
      "A minus sign before a bracket changes the sign of every term inside it, and a plus sign changes none.",
      "Remove the brackets. Does a minus sign stand before one?",
    ),
    (node) => (isBracket(node) || node.kind === "negate" ? createSum(flattenSum(node)) : undefined),
  ),
  defineRule(
    describeRule(
      "collect-like-terms",
      "collect-like-terms",
      "Terms with the same letters and powers can be added by adding their coefficients.",
      "Find the terms that have the same letters and powers, and combine them.",
    ),
    normalizeExpression,
  ),
];

/** Expands and collects an expression in which no sum is a denominator. */
export const derivePolynomial = (expression: MathNode): Derivation =>
  runStrategy(expression, { rules: RULES, context: { variable: "", prefersDecimals: hasDecimals(expression) } });
