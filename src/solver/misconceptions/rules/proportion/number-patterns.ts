// Sequences other than by their nth term: special numbers, missing terms and iteration.
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { getChildren } from "../../../../math/syntax/traversal.ts";
import { isBlank, listFreeVariables, substituteVariables } from "../../../../math/syntax/variables.ts";
import { isSingleNumber } from "../../../number/values.ts";
import type { QuestionMatch, Solution } from "../../../types.ts";
import type { BuggyRule } from "../../types.ts";
import type { Classification } from "../formula-bugs.ts";
import { createQuestionBugs } from "../formula-bugs.ts";

/** Binds the answer as r, the requested position as k, and the last two terms before the answer as y and z. */
function classifyPattern({ slots, words }: QuestionMatch, { topic, answer }: Solution): Classification {
  const list = slots.terms ?? slots.listed;
  const items = list ? getChildren(list) : [];
  const blankIndex = items.findIndex(isBlank);
  const earlier = items.slice(0, blankIndex < 0 ? undefined : blankIndex).filter((item) => isSingleNumber(item));
  const family = words.family === "triangular" ? "triangle" : words.family;
  return {
    cases: [topic, family, blankIndex === 0 && "missing first term"],
    values: { r: answer, k: slots.index, y: earlier.at(-2), z: earlier.at(-1), f: items[blankIndex + 1] },
  };
}

const PATTERN_BUGS = createQuestionBugs(["special-number", "fibonacci-sequence", "missing-term"], classifyPattern, [
  {
    misconception: "nonlinear-sequence-continued-linearly",
    frequency: "common",
    example: ["Find the next term of the Fibonacci sequence 2, 5, 7, 12, 19", "26"],
    formulas: { "fibonacci-sequence": "2*z - y", "special-number": "2*z - y" },
  },
  {
    misconception: "sequence-continued-by-wrong-rule",
    frequency: "occasional",
    example: ["Find the next term of the Fibonacci sequence 2, 5, 7, 12, 19", "38"],
    formulas: { "fibonacci-sequence": ["2*z", "y*z"], "special-number": ["y + z", "2*z", "2*z - y - 1"] },
  },
  {
    misconception: "doubles-for-squaring",
    frequency: "common",
    example: ["What is the 7th square number?", "14"],
    formulas: { square: "2*k" },
  },
  {
    misconception: "base-times-index",
    frequency: "common",
    example: ["What is the 5th cube number?", "15"],
    formulas: { cube: "3*k" },
  },
  {
    misconception: "confuses-number-families",
    frequency: "common",
    example: ["What is the 5th cube number?", "25"],
    formulas: { cube: "k^2", square: ["k^3", "4*k"], triangle: ["k^2", "3*k", "k^3"] },
  },
  {
    misconception: "positions-counted-from-zero",
    frequency: "occasional",
    example: ["What is the 7th square number?", "36"],
    formulas: { square: "(k - 1)^2", cube: "(k - 1)^3", triangle: "r - k", multiple: "r - r ÷ k" },
  },
  {
    misconception: "multiples-omit-number-itself",
    frequency: "common",
    example: ["What is the 7th multiple of 9?", "72"],
    formulas: { multiple: "r + r ÷ k" },
  },
  {
    misconception: "difference-as-next-term",
    frequency: "occasional",
    example: ["Find the missing term of the linear sequence 17, □, 35, 44", "9"],
    formulas: { "missing-term": ["abs(f - r)", "abs(f - z)"] },
  },
  {
    misconception: "decreasing-sequence-positive-difference",
    frequency: "occasional",
    example: ["Find the missing term of the linear sequence □, 26, 35, 44", "35"],
    formulas: { "missing first term": "2*f - r" },
  },
]);

export const NUMBER_PATTERN_BUGS: readonly BuggyRule[] = [
  ...PATTERN_BUGS,
  {
    misconception: "miscounts-iterations",
    frequency: "common",
    example: ["Given x_(n+1) = 2x_n + 3 and x_1 = 4, find x_3", "53"],
    topics: ["iteration"],
    answer({ slots }, { exactAnswer, steps }) {
      const formula = getChildren(slots.recurrence as MathNode)[1] as MathNode;
      const [previous = ""] = listFreeVariables(formula);
      return [substituteVariables(formula, { [previous]: exactAnswer }), steps.at(-2)?.node];
    },
  },
];
