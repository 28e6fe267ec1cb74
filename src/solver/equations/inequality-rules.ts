import { SKILLS } from "../../course/skills.ts";
import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { computeSolutionSet, convertSolutionSetToNode } from "../../math/algebra/solution-set.ts";
import { createLogic, createRelation } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { isSum } from "../../math/syntax/terms.ts";
import { areNodesEqual, mapChildren } from "../../math/syntax/traversal.ts";
import type { Rule, RuleDescription } from "../types.ts";
import { DECIDE_STATEMENT, SIMPLIFY_VALUES } from "./conclusion-rules.ts";
import { findUnknownSide, SWAP_SIDES } from "./linear-rules.ts";
import { EXPAND_PRODUCTS, FACTORISE_SIDE, MOVE_TO_ONE_SIDE } from "./polynomial-rules.ts";
import {
  createAllReals,
  defineIsolatedRule,
  defineRelationRule,
  isNoSolution,
  isZeroSide,
  NO_SOLUTION,
  reverseOperator,
} from "./relations.ts";
import { LINEAR_RULES } from "./solve-equation.ts";
import { createValue, hasVariable, listScaledTerms } from "./terms.ts";
import { computeDegreeBound } from "./verify-roots.ts";

const SPLIT_ABSOLUTE_INEQUALITY = defineIsolatedRule(
  {
    id: "split-absolute-inequality",
    skill: SKILLS["solve-absolute-value-inequalities"],
    reason: "An absolute value is a distance from zero: |u| < a means −a < u < a, and |u| > a means u < −a or u > a.",
    hint: "Write it without the absolute value. Is the inside between two values, or outside them?",
  },
  (factor, other, context, operator) => {
    const bound = evaluateExact(other);
    if (factor.kind !== "abs" || !bound) return undefined;
    const isBelow = operator === "<" || operator === "≤";
    if (bound.sign < 0) return isBelow ? NO_SOLUTION : createAllReals(context.variable);
    const [lower, upper] = [createValue(bound.negate(), context), createValue(bound, context)];
    if (isBelow) return { kind: "relation", items: [lower, factor.operand, upper], operators: [operator, operator] };
    return createLogic("or", [
      createRelation(factor.operand, reverseOperator(operator), lower),
      createRelation(factor.operand, operator, upper),
    ]);
  },
);

const SPLIT_CHAIN = defineRelationRule(
  {
    id: "split-chain",
    skill: SKILLS["solve-compound-inequalities"],
    reason: "A double inequality is two inequalities that both hold.",
    hint: "Split it into two inequalities.",
  },
  ({ items, operators }, sides, { variable }) =>
    items.length > 2 && !findUnknownSide(sides, variable)
      ? createLogic(
          "and",
          operators.map((operator, index) =>
            createRelation(items[index] as MathNode, operator, items[index + 1] as MathNode),
          ),
        )
      : undefined,
);

const TEST_INTERVALS: RuleDescription = {
  id: "test-intervals",
  skill: SKILLS["solve-nonlinear-inequalities"],
  reason: "An expression can change sign only where it is zero or undefined, so one test value decides each interval.",
  hint: "Find the critical values, and test a number in each interval between them.",
};

const isLinear = (node: MathNode): boolean =>
  node.kind === "logic" ? node.items.every(isLinear) : (computeDegreeBound(node) ?? 2) < 2;

const WRITE_SOLUTION_SET: Rule = {
  id: "combine-ranges",
  skill: SKILLS["solve-compound-inequalities"],
  reason: '"And" keeps the values that are in both ranges, and "or" keeps those that are in either.',
  hint: "Picture the ranges on a number line, and write the result from smallest to largest.",
  scope: "root",
  apply(node, context) {
    const isSolved =
      node.kind === "relation" && node.items.length === 2 && node.items[0]?.kind === "variable" && isLinear(node);
    const set = isSolved || isNoSolution(node) ? undefined : computeSolutionSet(node, context.variable);
    if (!set?.isExhaustive) return undefined;
    if (
      set.intervals.some((interval) =>
        [interval.lower, interval.upper].some(({ value, exact }) => Number.isFinite(value) && !exact),
      )
    )
      return undefined;
    const writeBounds = (part: MathNode): MathNode => {
      const value = evaluateExact(part);
      return value ? createValue(value, context) : "items" in part ? mapChildren(part, writeBounds) : part;
    };
    const result = writeBounds(convertSolutionSetToNode(set, context.variable));
    return areNodesEqual(result, node)
      ? undefined
      : { node: result, rule: isLinear(node) ? undefined : TEST_INTERVALS };
  },
};

/** Multiplying out would undo a factorisation that is already compared with 0. */
const EXPAND_UNLESS_FACTORISED: Rule = {
  ...EXPAND_PRODUCTS,
  apply: (node, context) =>
    node.kind === "relation" &&
    node.items.map(listScaledTerms).some(isZeroSide) &&
    node.items.every((side) => !isSum(side))
      ? undefined
      : EXPAND_PRODUCTS.apply(node, context),
};

/** x² < 5 is left alone, because isolating the power would undo the move. */
const MOVE_SUM_TO_ONE_SIDE: Rule = {
  ...MOVE_TO_ONE_SIDE,
  apply: (node, context) =>
    node.kind === "relation" &&
    node.items.flatMap(listScaledTerms).filter((term) => hasVariable(term, context.variable)).length > 1
      ? MOVE_TO_ONE_SIDE.apply(node, context)
      : undefined,
};

export const INEQUALITY_RULES: readonly Rule[] = [
  DECIDE_STATEMENT,
  SPLIT_CHAIN,
  FACTORISE_SIDE,
  ...LINEAR_RULES,
  SPLIT_ABSOLUTE_INEQUALITY,
  SWAP_SIDES,
  SIMPLIFY_VALUES,
  EXPAND_UNLESS_FACTORISED,
  MOVE_SUM_TO_ONE_SIDE,
  WRITE_SOLUTION_SET,
];
