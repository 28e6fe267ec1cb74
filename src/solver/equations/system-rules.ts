import { SKILLS } from "../../course/skills.ts";
import { Polynomial } from "../../math/algebra/polynomial.ts";
import { convertPolynomialToNode } from "../../math/algebra/polynomial-nodes.ts";
import { computeIntegerLcm } from "../../math/numbers/integers.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createEquation, createVariable } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { areNodesEqual, getChildren } from "../../math/syntax/traversal.ts";
import { containsVariable, listFreeVariables, substituteVariables } from "../../math/syntax/variables.ts";
import { applyFirstRule } from "../strategy.ts";
import type { Rule, RuleDescription } from "../types.ts";
import { SIMPLIFY_VALUES } from "./conclusion-rules.ts";
import { createAlternatives, findSolvedValue, listAlternatives } from "./relations.ts";
import { listEquationRules } from "./solve-equation.ts";
import {
  convertEquationToPolynomial,
  createSystem,
  defineSystemRule,
  getCoefficient,
  writeStandardForm,
} from "./systems.ts";

const ONE_UNKNOWN_RULES = listEquationRules();
const finishedEquations = new WeakSet<MathNode>();

/** Takes the next step in an equation that has at most one unknown. */
const SOLVE_SINGLE_EQUATION = defineSystemRule(SIMPLIFY_VALUES, (equations, context) => {
  for (const [index, equation] of equations.entries()) {
    const [variable = context.variable, other] = listFreeVariables(equation);
    if (other || finishedEquations.has(equation)) continue;
    const rewrite = applyFirstRule(equation, { rules: ONE_UNKNOWN_RULES, context: { ...context, variable } });
    if (rewrite) {
      const node = createAlternatives(
        listAlternatives(rewrite.node).map((item) => createSystem(equations.with(index, item))),
      );
      return { ...rewrite, node };
    }
    finishedEquations.add(equation);
  }
  return undefined;
});

const SUBSTITUTE = defineSystemRule(
  {
    id: "substitute-unknown",
    skill: SKILLS["solve-systems-by-substitution"],
    reason: "Each unknown has the same value in every equation, so it can be replaced by what it equals.",
    hint: "Substitute for the unknown that you have on its own.",
  },
  (equations) => {
    for (const equation of equations.toSorted((a, b) => listFreeVariables(a).length - listFreeVariables(b).length)) {
      const [left] = getChildren(equation);
      const value = left?.kind === "variable" && findSolvedValue(equation, left.name);
      if (!value || !equations.some((other) => other !== equation && containsVariable(other, left.name))) continue;
      const node = createSystem(
        equations.map((other) => (other === equation ? other : substituteVariables(other, { [left.name]: value }))),
      );
      return {
        node,
        hint: `Substitute for ${left.name} in the other ${equations.length > 2 ? "equations" : "equation"}.`,
      };
    }
    return undefined;
  },
);

const isDefinition = (equation: MathNode): boolean => {
  const [left] = getChildren(equation);
  return left?.kind === "variable" && findSolvedValue(equation, left.name) !== undefined;
};

/** Lists the linear equations that are still to be used. */
function listLinearEquations(equations: readonly MathNode[]): { index: number; polynomial: Polynomial }[] {
  return equations.flatMap((equation, index) => {
    const polynomial = isDefinition(equation) ? undefined : convertEquationToPolynomial(equation);
    return polynomial && polynomial.getDegree() <= 1 ? [{ index, polynomial }] : [];
  });
}

const STANDARDISE = defineSystemRule(
  {
    id: "align-equations",
    skill: SKILLS["solve-systems-by-elimination"],
    reason: "Rearranging an equation or multiplying it through does not change its solutions.",
    hint: "Write each equation with the unknowns on the left and whole-number coefficients.",
  },
  (equations) => {
    const rewritten = [...equations];
    for (const { index, polynomial } of listLinearEquations(equations)) {
      const multiple = polynomial.terms.reduce(
        (lcm, { coefficient }) => computeIntegerLcm(lcm, coefficient.denominator),
        1n,
      );
      rewritten[index] = writeStandardForm(polynomial.scale(Rational.of(multiple)));
    }
    return areNodesEqual(createSystem(rewritten), createSystem(equations)) ? undefined : createSystem(rewritten);
  },
);

const MATCH_COEFFICIENTS: RuleDescription = {
  id: "match-coefficients",
  skill: SKILLS["solve-systems-by-elimination"],
  reason: "Multiplying every term of an equation by the same number does not change its solutions.",
  hint: "Multiply the equations so that one unknown has matching coefficients.",
};

const ELIMINATE = defineSystemRule(
  {
    id: "eliminate-unknown",
    skill: SKILLS["solve-systems-by-elimination"],
    reason: "Adding or subtracting two true equations gives a true equation, and matching terms cancel.",
    hint: "Add or subtract the equations to eliminate one unknown.",
  },
  (equations) => {
    const linear = listLinearEquations(equations);
    for (const [position, first] of linear.entries()) {
      const names = first.polynomial.variables.toSorted();
      const second = linear
        .slice(position + 1)
        .find(({ polynomial }) => polynomial.variables.toSorted()[0] === names[0]);
      if (!second || !names[0]) continue;
      const isPair = names.length === 2 && `${names}` === `${second.polynomial.variables.toSorted()}`;
      const computeRatio = (name: string) =>
        getCoefficient(second.polynomial, name).divide(getCoefficient(first.polynomial, name));
      const computeCost = (name: string) => Number(computeRatio(name).abs().numerator * computeRatio(name).denominator);
      const name = isPair ? (names.toSorted((a, b) => computeCost(a) - computeCost(b))[0] as string) : names[0];
      const ratio = computeRatio(name);
      const top = first.polynomial.scale(Rational.of(ratio.abs().numerator));
      const bottom = second.polynomial.scale(Rational.of(ratio.denominator));
      if (isPair && !ratio.abs().isOne())
        return {
          node: createSystem(
            equations.with(first.index, writeStandardForm(top)).with(second.index, writeStandardForm(bottom)),
          ),
          rule: MATCH_COEFFICIENTS,
        };
      const combined = ratio.sign < 0 ? bottom.add(top) : bottom.subtract(top);
      const positive = combined.terms[0]?.coefficient.sign === -1 ? combined.negate() : combined;
      const node = createSystem(equations.with(second.index, writeStandardForm(positive)));
      return { node, hint: `Combine two of the equations to eliminate ${name}.` };
    }
    return undefined;
  },
);

const ISOLATE_UNKNOWN = defineSystemRule(
  {
    id: "isolate-unknown",
    skill: SKILLS["solve-systems-by-substitution"],
    reason: "Rearranging an equation does not change its solutions.",
    hint: "Rearrange one equation to get an unknown on its own.",
  },
  (equations) => {
    const candidates = equations.flatMap((equation, index) => {
      const polynomial = isDefinition(equation) ? undefined : convertEquationToPolynomial(equation);
      return (polynomial?.variables ?? []).flatMap((name) => {
        const coefficient = polynomial?.getDegree(name) === 1 ? getCoefficient(polynomial, name) : Rational.ZERO;
        if (!polynomial || coefficient.isZero()) return [];
        const value = Polynomial.fromVariable(name).subtract(polynomial.scale(coefficient.invert()));
        return [{ index, name, value, cost: 100 * polynomial.getDegree() + coefficient.abs().toNumber() }];
      });
    });
    const [best] = candidates.sort((a, b) => a.cost - b.cost);
    return (
      best &&
      createSystem(
        equations.with(best.index, createEquation(createVariable(best.name), convertPolynomialToNode(best.value))),
      )
    );
  },
);

export const ELIMINATION_RULES: readonly Rule[] = [
  SOLVE_SINGLE_EQUATION,
  SUBSTITUTE,
  STANDARDISE,
  ELIMINATE,
  ISOLATE_UNKNOWN,
];
export const SUBSTITUTION_RULES: readonly Rule[] = [SOLVE_SINGLE_EQUATION, SUBSTITUTE, ISOLATE_UNKNOWN];
