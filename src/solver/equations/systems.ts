import { Polynomial } from "../../math/algebra/polynomial.ts";
import { convertPolynomialToNode } from "../../math/algebra/polynomial-nodes.ts";
import { convertToPolynomial } from "../../math/algebra/simplify.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createEquation, createLogic, createNumber, createSubtraction } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import type { Rewrite, Rule, RuleContext, RuleDescription } from "../types.ts";
import { createAlternatives, listAlternatives } from "./relations.ts";

type SystemRewrite = (equations: readonly MathNode[], context: RuleContext) => MathNode | Rewrite | undefined;

export const createSystem = (equations: readonly MathNode[]): MathNode => createLogic("and", equations);

/** Defines a rule on equations joined by "and". It applies to the first case of an "or" that it fits. */
export function defineSystemRule(description: RuleDescription, rewrite: SystemRewrite): Rule {
  const apply = (node: MathNode, context: RuleContext): Rewrite | undefined => {
    const cases = listAlternatives(node);
    for (const [index, item] of cases.entries()) {
      const result =
        item.kind === "logic" || item.kind === "list" || item.kind === "system"
          ? rewrite(item.items, context)
          : undefined;
      const change = result && "kind" in result ? { node: result } : result;
      if (change) return { ...change, node: createAlternatives(cases.with(index, change.node)) };
    }
    return undefined;
  };
  return { ...description, scope: "root", apply };
}

export function convertEquationToPolynomial(equation: MathNode): Polynomial | undefined {
  return polynomialsByEquation.getOrInsertComputed(equation, () =>
    convertToPolynomial(createSubtraction(...(getChildren(equation) as [MathNode, MathNode]))),
  );
}

const polynomialsByEquation = new WeakMap<MathNode, Polynomial | undefined>();

export const getCoefficient = (polynomial: Polynomial, name: string): Rational =>
  polynomial.getDegree() <= 1
    ? (polynomial.terms.find(({ powers }) => powers[0]?.[0] === name)?.coefficient ?? Rational.ZERO)
    : (polynomial.getCoefficients(name)[1]?.getConstant() ?? Rational.ZERO);

/** Writes `polynomial` = 0 as ax + by = c. */
export function writeStandardForm(polynomial: Polynomial): MathNode {
  const constant = polynomial.terms.find(({ powers }) => powers.length === 0)?.coefficient ?? Rational.ZERO;
  return createEquation(
    convertPolynomialToNode(polynomial.subtract(Polynomial.fromConstant(constant))),
    createNumber(constant.negate()),
  );
}
