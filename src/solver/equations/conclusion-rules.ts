import { SKILLS } from "../../course/skills.ts";
import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { evaluateStatement } from "../../math/algebra/evaluate-statement.ts";
import { simplifyExpression } from "../../math/algebra/simplify.ts";
import type { Rational } from "../../math/numbers/rational.ts";
import { createNumber } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { expandPlusMinus, listTerms } from "../../math/syntax/terms.ts";
import { areNodesEqual, computeNodeKey, containsNode, mapChildren } from "../../math/syntax/traversal.ts";
import { containsVariable, substituteVariables } from "../../math/syntax/variables.ts";
import type { Rule, RuleContext } from "../types.ts";
import { findUnknownSide } from "./linear-rules.ts";
import {
  createAllReals,
  createAlternatives,
  defineRelationRule,
  findSolvedValue,
  listAlternatives,
  NO_SOLUTION,
} from "./relations.ts";
import { createValue } from "./terms.ts";

export const DECIDE_STATEMENT = defineRelationRule(
  {
    id: "decide-statement",
    skill: SKILLS["classify-equations"],
    reason: "With no unknown left, a true statement holds for every value and a false one holds for none.",
    hint: "The unknown has gone. Is what remains always true, or never true?",
  },
  (relation, _sides, { variable }) => {
    if (containsNode(relation, ({ kind }) => kind === "variable")) return undefined;
    return evaluateStatement(relation) ? createAllReals(variable) : NO_SOLUTION;
  },
);

/** Whether `node` is a signed literal or a fraction of integers in lowest terms. */
function isPlainNumber(node: MathNode, value: Rational): boolean {
  const magnitude = node.kind === "negate" ? node.operand : node;
  return magnitude.kind === "number" || magnitude.kind === "mixed" || areNodesEqual(node, createNumber(value));
}

export function simplifyValue(node: MathNode, context: RuleContext): MathNode {
  const value = evaluateExact(node);
  if (value) return isPlainNumber(node, value) ? node : createValue(value, context);
  const isOpaque = containsNode(node, ({ kind }) => kind === "variable" || kind === "call");
  const simplified = isOpaque ? undefined : simplifyExpression(node);
  const describeTerms = (sum: MathNode) =>
    listTerms(sum)
      .map((term) => term.sign + computeNodeKey(term.node))
      .sort()
      .join();
  return simplified && describeTerms(simplified) !== describeTerms(node) ? simplified : node;
}

export const SIMPLIFY_VALUES = defineRelationRule(
  {
    id: "simplify-solution",
    skill: SKILLS["simplify-sides-of-equation"],
    reason: "Working out a value changes how it is written, not what it is.",
    hint: "Work out and simplify the value.",
  },
  (relation, sides, context) => {
    const [term, other] = findUnknownSide(sides, context.variable) ?? [];
    const [factor, otherFactor] = term?.factors ?? [];
    if (other || otherFactor || factor?.kind !== "variable" || !term?.coefficient.isOne()) return undefined;
    const simplifySide = (side: MathNode) =>
      containsVariable(side, context.variable) ? factor : simplifyValue(side, context);
    const node = createAlternatives(expandPlusMinus(relation).map((branch) => mapChildren(branch, simplifySide)));
    return areNodesEqual(node, relation) ? undefined : node;
  },
);

export const REJECT_IMAGINARY_ROOTS = defineRelationRule(
  {
    id: "reject-imaginary-roots",
    skill: SKILLS["use-quadratic-formula"],
    reason: "A negative number has no real square root.",
    hint: "Look at the sign of the discriminant.",
  },
  (relation) =>
    containsNode(relation, (node) => node.kind === "root" && !node.index && evaluateReal(node.radicand) < 0)
      ? NO_SOLUTION
      : undefined,
);

/** Whether substituting `values`, which are constant expressions, makes `statement` true. */
export function isSatisfiedBy(statement: MathNode, values: Readonly<Record<string, MathNode>>): boolean {
  return evaluateStatement(substituteVariables(statement, values)) === true;
}

export function createCheckRule(equation: MathNode): Rule {
  return {
    id: "reject-extraneous-roots",
    skill: SKILLS["check-solutions"],
    reason: "A value is a solution only if both sides of the original equation are defined and equal there.",
    hint: "Check each value in the original equation.",
    scope: "root",
    apply(node, { variable }) {
      const cases = listAlternatives(node);
      const valid = cases.filter((item) => {
        const value = findSolvedValue(item, variable);
        return !value || isSatisfiedBy(equation, { [variable]: value });
      });
      return valid.length < cases.length ? createAlternatives(valid) : undefined;
    },
  };
}
