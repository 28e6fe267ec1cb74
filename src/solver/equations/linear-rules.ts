import { SKILLS } from "../../course/skills.ts";
import { computeIntegerLcm } from "../../math/numbers/integers.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createRelation } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import { isSum } from "../../math/syntax/terms.ts";
import { containsVariable } from "../../math/syntax/variables.ts";
import { isEquation } from "../reader/slots.ts";
import type { RuleDescription } from "../types.ts";
import type { Sides } from "./relations.ts";
import { defineRelationRule, describeSides, reverseOperator, scaleRelation, subtractTerms } from "./relations.ts";
import type { ScaledTerm } from "./terms.ts";
import { combineLikeTerms, createSide, createValue, hasVariable, listScaledTerms, scaleTerm } from "./terms.ts";

export const CLEAR_FRACTIONS = defineRelationRule(
  {
    id: "clear-fractions",
    skill: SKILLS["solve-equations-with-fractions"],
    reason: "Multiplying every term by the same positive number keeps the two sides in balance.",
    hint: "Multiply every term by the lowest common denominator.",
  },
  (relation, sides, context) => {
    if (sides.every((terms) => terms.every(({ coefficient }) => coefficient.isInteger()))) return undefined;
    const unknowns = sides.flat().filter((term) => hasVariable(term, context.variable));
    const fractions = unknowns.filter(({ coefficient }) => createValue(coefficient.abs(), context).kind === "divide");
    if (fractions.length === 0 || (unknowns.length === 1 && !fractions[0]?.factors.some(isSum))) return undefined;
    const multiple = sides.flat().reduce((lcm, term) => computeIntegerLcm(lcm, term.coefficient.denominator), 1n);
    return scaleRelation(relation, Rational.of(multiple), context);
  },
);

export const EXPAND_BRACKETS = defineRelationRule(
  {
    id: "expand-brackets-in-equation",
    skill: SKILLS["solve-equations-with-brackets"],
    reason: "A factor outside a bracket multiplies every term inside it.",
    hint: "Multiply out the brackets, taking care with the signs.",
  },
  (relation, sides, context) => {
    const isBracket = (term: ScaledTerm) =>
      term.factors.length === 1 && term.factors.every(isSum) && hasVariable(term, context.variable);
    if (!sides.some((terms) => terms.some(isBracket))) return undefined;
    const expandTerm = (term: ScaledTerm) =>
      isBracket(term) ? term.factors.flatMap(listScaledTerms).map((inner) => scaleTerm(inner, term.coefficient)) : term;
    return { ...relation, items: sides.map((terms) => createSide(terms.flatMap(expandTerm), context)) };
  },
);

export const COLLECT_TERMS = defineRelationRule(
  {
    id: "collect-terms-in-equation",
    skill: SKILLS["simplify-sides-of-equation"],
    reason: "Like terms count the same thing, so their coefficients can be added.",
    hint: "Collect the like terms on each side.",
  },
  (relation, sides, context) => {
    const collected = sides.map(combineLikeTerms);
    if (collected.every((terms, index) => terms.length === sides[index]?.length)) return undefined;
    return { ...relation, items: collected.map((terms) => createSide(terms, context)) };
  },
);

export const GATHER_UNKNOWNS = defineRelationRule(
  {
    id: "gather-unknowns",
    skill: SKILLS["solve-unknown-on-both-sides"],
    reason: "Adding or subtracting the same term on both sides keeps them in balance.",
    hint: "Get the terms with the unknown on one side.",
  },
  (relation, sides, context) => {
    const unknowns = sides.map((terms) => terms.filter((term) => hasVariable(term, context.variable)));
    const [[left] = [], [right] = []] = unknowns;
    if (sides.length > 2 || !left || !right || combineLikeTerms(unknowns.flat()).length > 1) return undefined;
    return subtractTerms(relation, [left.coefficient.compare(right.coefficient) < 0 ? left : right], context);
  },
);

/** Returns the terms of the only side that has the variable. */
export function findUnknownSide(sides: Sides, variable: string): readonly ScaledTerm[] | undefined {
  const [side, other] = sides.filter((terms) => terms.some((term) => hasVariable(term, variable)));
  return other ? undefined : side;
}

export const MOVE_CONSTANTS = defineRelationRule(
  {
    id: "undo-addition",
    skill: SKILLS["solve-by-adding-or-subtracting"],
    reason: "Adding or subtracting the same amount on both sides keeps them in balance.",
    hint: "Undo the addition or subtraction.",
  },
  (relation, sides, context) => {
    const terms = findUnknownSide(sides, context.variable) ?? [];
    const constants = terms.filter((term) => !hasVariable(term, context.variable));
    const isIsolable = constants.length > 0 && constants.length === terms.length - 1;
    return isIsolable ? subtractTerms(relation, constants, context) : undefined;
  },
);

const REVERSE_INEQUALITY: RuleDescription = {
  id: "reverse-inequality",
  skill: SKILLS["reverse-inequality-sign"],
  reason: "Multiplying or dividing by a negative number reverses the order of the two sides.",
  hint: "Divide by the negative coefficient.",
};

export const DIVIDE_BY_COEFFICIENT = defineRelationRule(
  {
    id: "undo-multiplication",
    skill: SKILLS["solve-by-multiplying-or-dividing"],
    reason: "Multiplying or dividing both sides by the same non-zero number keeps them in balance.",
    hint: "Undo the multiplication or division.",
  },
  (relation, sides, context) => {
    const [term, other] = findUnknownSide(sides, context.variable) ?? [];
    if (!term || other || term.coefficient.isOne() || term.coefficient.isZero()) return undefined;
    const isFraction = createValue(term.coefficient.abs(), context).kind === "divide";
    const operand = formatText(createValue(isFraction ? term.coefficient.invert() : term.coefficient, context));
    const hint = `${isFraction ? "Multiply" : "Divide"} ${describeSides(relation)} by ${operand}.`;
    const node = scaleRelation(relation, term.coefficient.invert(), context);
    if (term.coefficient.sign > 0 || isEquation(node)) return { node, hint };
    return { node, hint: `${hint} What does a negative number do to the inequality sign?`, rule: REVERSE_INEQUALITY };
  },
);

export const SWAP_SIDES = defineRelationRule(
  {
    id: "swap-sides",
    skill: SKILLS["simplify-sides-of-equation"],
    reason: "A statement read from right to left says the same thing.",
    hint: "Write it with the unknown on the left.",
  },
  ({ items: [left, right, third], operators: [operator = "="] }, _sides, { variable }) =>
    left && right && !third && !containsVariable(left, variable) && containsVariable(right, variable)
      ? createRelation(right, reverseOperator(operator), left)
      : undefined,
);
