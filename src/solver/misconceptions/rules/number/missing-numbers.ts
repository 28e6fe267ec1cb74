import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { isSum } from "../../../../math/syntax/terms.ts";
import { getChildren, mapChildren, removeGroups } from "../../../../math/syntax/traversal.ts";
import { hasVariables } from "../../../../math/syntax/variables.ts";
import { isEquation } from "../../../reader/slots.ts";
import type { BuggyRule, WrongResults } from "../../types.ts";
import type { QuestionAnswer } from "./operands.ts";

/** Defines wrong answers to a statement with a calculation on each side, such as 8 + 4 = □ + 5. */
const defineEqualsSignError = (
  compute: (complete: MathNode, incomplete: MathNode) => WrongResults,
): QuestionAnswer => ({
  topics: ["missing-number"],
  answer({ slots: { statement } }) {
    if (!statement || !isEquation(statement)) return undefined;
    const [complete, incomplete] = statement.items
      .map(removeGroups)
      .sort((a, b) => Number(hasVariables(a)) - Number(hasVariables(b)));
    const isCalculation = (side: MathNode) =>
      isSum(side) || side.kind === "multiply" || (side.kind === "divide" && side.notation === "obelus");
    if (!complete || !incomplete || hasVariables(complete) || !isCalculation(complete) || !isCalculation(incomplete))
      return undefined;
    return getChildren(incomplete).some((operand) => operand.kind === "variable") && compute(complete, incomplete);
  },
});

export const MISSING_NUMBER_BUGS: readonly BuggyRule[] = [
  {
    misconception: "equals-sign-as-answer-signal",
    frequency: "common",
    example: ["8 + 7 = □ + 5", "15"],
    ...defineEqualsSignError((complete) => complete),
  },
  {
    misconception: "calculates-through-equals-sign",
    frequency: "common",
    example: ["8 + 7 = □ + 5", "20"],
    ...defineEqualsSignError((complete, incomplete) =>
      mapChildren(incomplete, (operand) => (hasVariables(operand) ? complete : operand)),
    ),
  },
];
