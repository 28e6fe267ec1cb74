import { isSum } from "../../../../math/syntax/terms.ts";
import { getChildren, listNodes } from "../../../../math/syntax/traversal.ts";
import { createDivision, createTimes } from "../../../number/values.ts";
import type { BuggyRule, WrongResults } from "../../types.ts";
import type { NodeRewrite, Operation } from "./operands.ts";
import { defineSignedRewrite } from "./operands.ts";

/**
 * Defines a wrong operation on two numbers. It skips the unwritten arithmetic of an algebraic step, which has no
 * `parent`, because the rules for inverse operations cover that.
 */
function defineOperationError(kind: Operation, compute: (left: number, right: number) => WrongResults): NodeRewrite {
  const { kinds, rewrite } = defineSignedRewrite([kind], compute);
  return {
    kinds,
    rewrite: (node, context) => (context.variable === "" || context.parent !== undefined) && rewrite(node, context),
  };
}

export const WRONG_OPERATION_BUGS: readonly BuggyRule[] = [
  {
    misconception: "adds-instead-of-subtracting",
    frequency: "occasional",
    example: ["Work out 86 - 32", "118"],
    ...defineOperationError("subtract", (a, b) => b > 0 && a > b && a + b),
  },
  {
    misconception: "subtracts-instead-of-adding",
    frequency: "rare",
    example: ["Work out 86 + 32", "54"],
    ...defineOperationError("add", (a, b) => b > 0 && a > b && a - b),
  },
  {
    misconception: "adds-instead-of-multiplying",
    frequency: "occasional",
    example: ["Work out 14 × 6", "20"],
    ...defineOperationError("multiply", (a, b) => [a, b].some(Number.isInteger) && b > 0 && a + b),
  },
  {
    misconception: "multiplies-instead-of-dividing",
    frequency: "occasional",
    example: ["Work out 48 ÷ 4", "192"],
    ...defineOperationError("divide", (a, b) => Math.abs(b) > 1 && a * b),
  },
  {
    misconception: "subtracts-instead-of-dividing",
    frequency: "rare",
    example: ["Work out 72 ÷ 8", "64"],
    ...defineOperationError("divide", (a, b) => b > 0 && a > b && a - b),
  },
  {
    misconception: "reverses-division",
    frequency: "common",
    example: ["Work out 4 ÷ 32", "8"],
    ...defineOperationError("divide", (a, b) => Math.abs(a) < Math.abs(b) && b / a),
  },
  {
    misconception: "more-than-as-times",
    frequency: "occasional",
    example: ["What is 100 more than 4250?", "425000"],
    topics: ["arithmetic"],
    answer(_, { question, start }) {
      return (
        start &&
        isSum(start) &&
        /\b(more|less|greater|fewer) than\b/i.test(question) &&
        (start.kind === "add" ? createTimes : createDivision)(start.left, start.right)
      );
    },
  },
  {
    misconception: "story-stops-after-one-step",
    frequency: "occasional",
    example: ["The mean of four numbers is 15. Three of them are 12, 9 and 21. What is the fourth number?", "42"],
    topics: ["missing-data-value", "polygon-angle", "missing-angle", "elapsed-time"],
    answer: (_, { start }) =>
      start &&
      listNodes(start)
        .slice(1)
        .flatMap(({ node }) => (getChildren(node).length === 2 ? node : [])),
  },
];
