import { evaluateExact } from "../../../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { getChildren, removeGroups, removeUnits } from "../../../../math/syntax/traversal.ts";
import { hasVariables, isBlank } from "../../../../math/syntax/variables.ts";
import { HUNDRED, isSingleNumber } from "../../../number/values.ts";
import type { QuestionMatch, Solution } from "../../../types.ts";
import type { Classification } from "../formula-bugs.ts";

/** The topics that `classifyProportionQuestion` reads. */
export const PROPORTION_TOPICS = [
  "arithmetic",
  "missing-number",
  "proportion-of-amount",
  "reverse-proportion",
  "percentage-multiplier",
];

interface ProportionQuestion {
  readonly rate?: MathNode;
  readonly amount?: MathNode;
  readonly isReverse?: boolean;
}

/** Reads "3/4 of 60" and "20% × 60". */
function readProduct(node: MathNode | undefined): ProportionQuestion {
  const isProportion = node?.kind === "multiply" && (node.notation === "of" || node.left.kind === "percent");
  return isProportion ? { rate: node.left, amount: node.right } : {};
}

function readProportionQuestion({ slots }: QuestionMatch, topic: string): ProportionQuestion {
  if (slots.expression) return readProduct(removeGroups(slots.expression));
  if (!slots.statement)
    return {
      rate: slots.rate,
      amount: slots.amount && removeUnits(slots.amount),
      isReverse: topic === "reverse-proportion",
    };
  const sides = getChildren(removeGroups(slots.statement));
  const { rate, amount } = readProduct(sides.find((side) => hasVariables(side)));
  return amount && isBlank(amount) ? { rate, amount: sides.find((side) => !hasVariables(side)), isReverse: true } : {};
}

/**
 * Classifies a question as "percentage of", "fraction of" or "change", each of which may be "reverse", or as
 * "multiplier". Less than 100% of an amount is also "part of". Binds the rate as p% or a/b, the digits of a one-digit p after "0." as Z, its excess over 100 as E, and the amount as x.
 */
export function classifyProportionQuestion(match: QuestionMatch, { topic }: Solution): Classification | undefined {
  const { rate, amount, isReverse } = readProportionQuestion(match, topic);
  if (!rate || !isSingleNumber(rate) || (amount && !isSingleNumber(amount))) return undefined;
  const prefix = isReverse ? "reverse " : "";
  if (rate.kind === "divide")
    return amount?.kind === "number"
      ? { cases: [`${prefix}fraction of`], values: { a: rate.left, b: rate.right, x: amount } }
      : undefined;
  if (rate.kind !== "percent") return undefined;
  const { increase, decrease } = match.words;
  const percentage = evaluateExact(rate.operand);
  return {
    cases: [
      amount ? prefix + ((increase ?? decrease) ? "change" : "percentage of") : "multiplier",
      amount && !isReverse && !increase && !decrease && evaluateReal(rate) < 1 && "part of",
      !amount && decrease && "decrease multiplier",
    ],
    values: {
      p: rate.operand,
      x: amount,
      E: evaluateReal(rate.operand) > 100 && percentage?.subtract(HUNDRED),
      Z: evaluateReal(rate.operand) < 10 && percentage?.scaleByPowerOfTen(-1),
    },
    isSubtraction: decrease !== undefined,
  };
}
