import { SKILLS } from "../../course/skills.ts";
import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { createPowerIfNeeded } from "../../math/algebra/polynomial-nodes.ts";
import { simplifyExpression } from "../../math/algebra/simplify.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createEquation, createFraction, createNumber, createPower, createRoot } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { mapChildren, unwrapGroups } from "../../math/syntax/traversal.ts";
import { containsVariable, listFreeVariables } from "../../math/syntax/variables.ts";
import type { Rule, RuleContext, RuleDescription } from "../types.ts";
import {
  createAlternatives,
  defineIsolatedRule,
  defineRelationRule,
  NO_SOLUTION,
  scaleRelation,
  subtractTerms,
} from "./relations.ts";
import { createSide, hasVariable, listScaledTerms, negateTerm } from "./terms.ts";

const negateSide = (side: MathNode, context: RuleContext): MathNode =>
  createSide(listScaledTerms(side).map(negateTerm), context);

/** Reads a root or a power with a constant rational exponent. */
function readPower(node: MathNode): { base: MathNode; exponent: Rational } | undefined {
  if (node.kind !== "root" && node.kind !== "power") return undefined;
  const value = evaluateExact(node.kind === "power" ? node.exponent : (node.index ?? createNumber(2)));
  if (!value || value.isZero() || value.abs().numerator > 12n || value.denominator > 12n) return undefined;
  return node.kind === "power"
    ? { base: unwrapGroups(node.base), exponent: value }
    : { base: node.radicand, exponent: value.invert() };
}

const isRadical = (node: MathNode): boolean => (readPower(node)?.exponent.denominator ?? 1n) > 1n;

/** Raises a side to a positive integer power, cancelling the roots among its factors. */
function raiseSide(side: MathNode, index: bigint, context: RuleContext): MathNode {
  const [term, other] = listScaledTerms(side);
  const coefficient = term?.coefficient.pow(Number(index));
  if (!term || other || !coefficient) return createPower(side, Number(index));
  const raiseFactor = (root: MathNode): MathNode => {
    const factor = unwrapGroups(root);
    if (factor.kind === "number" && factor.value.isOne()) return factor;
    if (factor.kind === "divide" || factor.kind === "multiply") return mapChildren(factor, raiseFactor);
    const power = readPower(factor);
    const exponent = power?.exponent.multiply(Rational.of(index));
    return power && exponent?.isInteger()
      ? createPowerIfNeeded(power.base, exponent.toNumber())
      : createPower(factor, Number(index));
  };
  return createSide([{ coefficient, factors: term.factors.map(raiseFactor) }], context);
}

export const RAISE_TO_POWER = defineIsolatedRule(
  {
    id: "raise-both-sides",
    skill: SKILLS["solve-radical-equations"],
    reason:
      "Equal quantities have equal powers. An even power can add false solutions, so each one is checked at the end.",
    hint: "Raise both sides to the power that undoes the root.",
  },
  (factor, other, context) => {
    const index = readPower(factor)?.exponent.denominator ?? 1n;
    if (index === 1n) return undefined;
    if (index % 2n === 0n && evaluateReal(other) < 0) return { node: NO_SOLUTION, rule: REJECT_NEGATIVE };
    const node = createEquation(raiseSide(factor, index, context), raiseSide(other, index, context));
    return { node, hint: index === 2n ? "Square both sides." : undefined };
  },
);

const REJECT_NEGATIVE: RuleDescription = {
  id: "reject-negative-value",
  skill: SKILLS["classify-equations"],
  reason: "An even power, an even root or an absolute value of a real number is never negative.",
  hint: "Can that side ever be negative?",
};

/** `rootSet` says which even roots count: the positive one, both real ones, or also those of a negative number. */
export function createRootRule(rootSet: "positive" | "real" | "complex"): Rule {
  return defineIsolatedRule(
    {
      id: "take-roots",
      skill: SKILLS["solve-by-taking-roots"],
      reason: "A root undoes a power. A number and its negative have the same even power.",
      hint: "Take the root of both sides. How many values have that power?",
    },
    (factor, other, context) => {
      const power = readPower(factor);
      if (!power?.exponent.isInteger() || containsVariable(other, context.variable)) return undefined;
      const index = power.exponent.toNumber();
      const value = evaluateReal(other);
      if (index < 0)
        return value === 0
          ? NO_SOLUTION
          : createEquation(createPowerIfNeeded(power.base, -index), createFraction(createNumber(1), other));
      if (index === 1 || value === 0) return createEquation(power.base, other);
      const isEven = index % 2 === 0;
      if (isEven && value < 0 && rootSet !== "complex") return { node: NO_SOLUTION, rule: REJECT_NEGATIVE };
      const root = createRoot(other, index);
      const simplified = (listFreeVariables(other).length === 0 && simplifyExpression(root)) || root;
      const values = isEven && rootSet !== "positive" ? [simplified, negateSide(simplified, context)] : [simplified];
      return createAlternatives(
        values.map((right) => createEquation(power.base, createSide(listScaledTerms(right), context))),
      );
    },
  );
}

export const SPLIT_ABSOLUTE_VALUE = defineIsolatedRule(
  {
    id: "split-absolute-value",
    skill: SKILLS["solve-absolute-value-equations"],
    reason: "A number and its negative have the same absolute value.",
    hint: "Write two equations: one for the positive case and one for the negative case.",
  },
  (factor, other, context) => {
    if (factor.kind !== "abs") return undefined;
    if (evaluateReal(other) < 0) return { node: NO_SOLUTION, rule: REJECT_NEGATIVE };
    const value = other.kind === "abs" ? other.operand : other;
    return createAlternatives(
      [value, negateSide(value, context)].map((right) => createEquation(factor.operand, right)),
    );
  },
);

export const ISOLATE_RADICAL = defineRelationRule(
  {
    id: "isolate-term",
    skill: SKILLS["solve-by-adding-or-subtracting"],
    reason: "A root or an absolute value can only be undone when it is alone on its side.",
    hint: "Get the root or absolute value on its own on one side.",
  },
  (relation, sides, context) => {
    for (const terms of sides) {
      const target = terms.find(
        (term) =>
          term.factors.length === 1 &&
          hasVariable(term, context.variable) &&
          term.factors.every((factor) => factor.kind === "abs" || isRadical(factor)),
      );
      if (!target || target.coefficient.isZero()) continue;
      if (terms.length > 1)
        return subtractTerms(
          relation,
          terms.filter((term) => term !== target),
          context,
        ).node;
      return target.coefficient.isOne() ? undefined : scaleRelation(relation, target.coefficient.invert(), context);
    }
    return undefined;
  },
);
