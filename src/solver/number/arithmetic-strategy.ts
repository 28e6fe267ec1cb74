import type { MathNode } from "../../math/syntax/nodes.ts";
import { isSum } from "../../math/syntax/terms.ts";
import { containsNode, getChildren, mapChildren, removeGroups, replaceChildren } from "../../math/syntax/traversal.ts";
import { hasDecimals } from "../equations/terms.ts";
import { applyRule, describeRule, runStrategy } from "../strategy.ts";
import type { Derivation, Rule } from "../types.ts";
import {
  FRACTION_OF_AMOUNT_RULE,
  IMPROPER_FRACTION_RULE,
  PERCENT_TO_DECIMAL_RULE,
  RECURRING_DECIMAL_RULE,
  SIGN_RULE,
  SIMPLIFY_FRACTION_RULE,
} from "./fraction-rules.ts";
import { ADDITION_RULES, MULTIPLICATION_RULES } from "./operation-rules.ts";
import { LOGARITHM_RULE, POWER_RULES } from "./power-rules.ts";
import { EXTRACT_ROOT_RULE, SURD_RULES } from "./surd-rules.ts";
import { readWrittenValue } from "./values.ts";

/** Brackets have no effect on the tree's meaning, so removing them around a number changes no line of working. */
const UNWRAP_RULE: Rule = {
  ...describeRule(
    "remove-brackets-around-number",
    "order-of-operations",
    "Brackets around a single number do not change it.",
    "Remove the brackets around the number.",
  ),
  apply: (node) => (node.kind === "group" ? node.operand : undefined),
};

const OPERATION_RULES: readonly Rule[] = [
  SIGN_RULE,
  IMPROPER_FRACTION_RULE,
  RECURRING_DECIMAL_RULE,
  PERCENT_TO_DECIMAL_RULE,
  LOGARITHM_RULE,
  EXTRACT_ROOT_RULE,
  ...POWER_RULES,
  FRACTION_OF_AMOUNT_RULE,
  ...MULTIPLICATION_RULES,
  ...ADDITION_RULES,
  SIMPLIFY_FRACTION_RULE,
];

/** Whether `child` is an operation that binds less tightly than `parent`, and so is written in brackets. */
function isBracketed(parent: MathNode, child: MathNode, index: number): boolean {
  if (parent.kind === "power") return index === 0 && !readWrittenValue(child);
  if (parent.kind === "subtract") return index === 1 && isSum(child);
  return (
    isSum(child) &&
    (parent.kind === "multiply" ||
      parent.kind === "negate" ||
      (parent.kind === "divide" && parent.notation === "obelus"))
  );
}

const BRACKETS_RULE: Rule = {
  ...describeRule(
    "evaluate-brackets-first",
    "order-of-operations",
    "Brackets are worked out before the operations outside them.",
    "Work out the innermost brackets first.",
  ),
  apply(node, context) {
    const children = getChildren(node);
    for (const [index, child] of children.entries()) {
      if (!isBracketed(node, child, index)) continue;
      for (const rule of OPERATION_RULES) {
        const rewrite = applyRule(rule, child, context);
        if (rewrite) return replaceChildren(node, children.with(index, rewrite.node));
      }
    }
    return undefined;
  },
};

/** Reduces a fraction once no sum needs its denominator, which keeps later products small. */
const REDUCE_OPERAND_RULE: Rule = {
  ...SIMPLIFY_FRACTION_RULE,
  apply(node, context) {
    if (isSum(node) || node.kind === "negate") return undefined;
    const reduced = mapChildren(
      node,
      (child) => (readWrittenValue(child) && applyRule(SIMPLIFY_FRACTION_RULE, child, context)?.node) || child,
    );
    return reduced === node ? undefined : reduced;
  },
};

const ARITHMETIC_RULES = [UNWRAP_RULE, REDUCE_OPERAND_RULE, BRACKETS_RULE, ...OPERATION_RULES, ...SURD_RULES];

/** Evaluates a constant expression one operation at a time, as far as exact arithmetic goes. */
export function deriveValue(expression: MathNode, prefersDecimals?: boolean): Derivation {
  const hasFractions = containsNode(
    expression,
    (node) => node.kind === "mixed" || (node.kind === "divide" && node.notation !== "obelus"),
  );
  const context = { variable: "", prefersDecimals: prefersDecimals ?? (hasDecimals(expression) || !hasFractions) };
  return runStrategy(removeGroups(expression), { rules: ARITHMETIC_RULES, context });
}
