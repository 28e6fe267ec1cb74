// A missing operand of one operation, as in □ ÷ 4 = 12.
import { getChildren, removeGroups } from "../../../../math/syntax/traversal.ts";
import { hasVariables } from "../../../../math/syntax/variables.ts";
import { isSingleNumber } from "../../../number/values.ts";
import type { QuestionMatch } from "../../../types.ts";
import type { BuggyRule } from "../../types.ts";
import type { Classification } from "../formula-bugs.ts";
import { createQuestionBugs } from "../formula-bugs.ts";

const SYMBOLS: Readonly<Record<string, string>> = { add: "+", subtract: "-", multiply: "×", divide: "÷" };

/** Binds the known operand as a, and the result as c. The blank of a sum or a product counts as its first operand. */
function classifyMissingOperand({ slots: { statement } }: QuestionMatch): Classification | undefined {
  const sides = statement ? getChildren(removeGroups(statement)) : [];
  const [operation, c] = [sides.find((side) => hasVariables(side)), sides.find((side) => isSingleNumber(side))];
  const symbol = SYMBOLS[operation?.kind ?? ""];
  if (!operation || !c || !symbol || (operation.kind === "divide" && operation.notation !== "obelus")) return undefined;
  const operands = getChildren(operation);
  const [blankIndex, a] = [operands.findIndex(({ kind }) => kind === "variable"), operands.find(isSingleNumber)];
  if (blankIndex < 0 || !a || (operation.kind === "multiply" && operation.notation === "of")) return undefined;
  return { cases: [blankIndex === 0 || "+×".includes(symbol) ? `□ ${symbol} a` : `a ${symbol} □`], values: { a, c } };
}

export const INVERSE_OPERATION_BUGS: readonly BuggyRule[] = createQuestionBugs(
  ["missing-number"],
  classifyMissingOperand,
  [
    {
      misconception: "repeats-operation-for-missing-number",
      frequency: "common",
      example: ["□ - 17 = 45", "28"],
      formulas: { "□ + a": "c + a", "□ - a": ["c - a", "a - c"], "□ × a": "c*a", "□ ÷ a": ["c ÷ a", "a ÷ c"] },
    },
    {
      misconception: "inverts-operation-for-second-operand",
      frequency: "common",
      example: ["48 ÷ □ = 4", "192"],
      formulas: { "a - □": "a + c", "a ÷ □": "a*c" },
    },
    {
      misconception: "undoes-division-by-adding",
      frequency: "occasional",
      example: ["□ ÷ 0.4 = 1.2", "1.6"],
      formulas: { "□ ÷ a": "c + a" },
    },
    {
      misconception: "subtracts-the-coefficient",
      frequency: "occasional",
      example: ["48 ÷ □ = 4", "44"],
      formulas: { "□ × a": "c - a", "a ÷ □": "a - c" },
    },
    {
      misconception: "divides-sides-backwards",
      frequency: "occasional",
      example: ["4 ÷ □ = 48", "12"],
      formulas: { "□ × a": "a ÷ c", "a ÷ □": "c ÷ a" },
    },
  ],
);
