// One quantity as a proportion of another, and percentage change.

import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { removeUnits } from "../../../../math/syntax/traversal.ts";
import { convertToCommonUnit } from "../../../measurement/quantities.ts";
import type { QuestionMatch, Solution } from "../../../types.ts";
import type { BuggyRule } from "../../types.ts";
import type { Classification } from "../formula-bugs.ts";
import { createQuestionBugs } from "../formula-bugs.ts";

/** Binds the part or the original as a, and the whole or the new value as b. A and B are their unconverted numbers. */
function classifyComparison({ slots, words }: QuestionMatch, { answer }: Solution): Classification | undefined {
  const quantities = (slots.part ? [slots.part, slots.whole] : [slots.original, slots.final]) as MathNode[];
  const { values: [a, b] = [], steps = [] } = convertToCommonUnit(quantities) ?? {};
  if (!a || !b) return undefined;
  const [A, B] = steps.length > 0 ? quantities.map(removeUnits) : [];
  const change = evaluateReal(answer) < 0 ? b.subtract(a) : b.subtract(a).abs();
  return {
    cases: slots.part ? ["proportion", words.percentage && "percentage"] : ["change"],
    values: { a, b, A, B, c: change },
  };
}

export const PERCENTAGE_COMPARISON_BUGS: readonly BuggyRule[] = createQuestionBugs(
  ["express-as-proportion", "percentage-change"],
  classifyComparison,
  [
    {
      misconception: "whole-over-part",
      frequency: "common",
      example: ["Write 16 as a percentage of 40", "250%"],
      formulas: { proportion: "b ÷ a", change: "a ÷ c" },
    },
    {
      misconception: "part-over-remainder",
      frequency: "occasional",
      example: ["Write 15 as a fraction of 40", "15/25"],
      formulas: { proportion: "a ÷ (b - a)" },
    },
    {
      misconception: "part-added-to-whole",
      frequency: "occasional",
      example: ["Write 15 as a fraction of 40", "15/55"],
      formulas: { proportion: "a ÷ (a + b)" },
    },
    {
      misconception: "finds-remaining-part",
      frequency: "occasional",
      example: ["Write 16 as a percentage of 40", "60%"],
      formulas: { proportion: "(b - a) ÷ b" },
    },
    {
      misconception: "amount-as-percentage",
      frequency: "common",
      example: ["Find the percentage increase from 40 to 52", "12%"],
      formulas: { percentage: ["a%", "(b - a)%"], change: "c%" },
    },
    {
      misconception: "percentage-of-for-as-percentage",
      frequency: "occasional",
      example: ["Write 15 as a percentage of 60", "9%"],
      formulas: { percentage: "(a*b ÷ 100)%" },
    },
    {
      misconception: "percent-sign-without-scaling",
      frequency: "occasional",
      example: ["Write 16 as a percentage of 40", "0.4%"],
      formulas: { percentage: "(a ÷ b)%", change: "(c ÷ a)%" },
    },
    {
      misconception: "mismatched-units",
      frequency: "common",
      example: ["Write 30 cm as a fraction of 2 m", "15"],
      formulas: { proportion: ["A ÷ B", "B ÷ A"] },
    },
    {
      misconception: "divides-by-new-value",
      frequency: "common",
      example: ["Find the percentage increase from 40 to 50", "20%"],
      formulas: { change: "c ÷ b" },
    },
    {
      misconception: "multiplier-as-rate",
      frequency: "common",
      example: ["Find the percentage increase from 40 to 50", "125%"],
      formulas: { change: "b ÷ a" },
    },
    {
      misconception: "original-over-new-value",
      frequency: "occasional",
      example: ["Find the percentage increase from 40 to 50", "80%"],
      formulas: { change: "a ÷ b" },
    },
  ],
);
