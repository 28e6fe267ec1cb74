import type { BuggyRule } from "../../types.ts";
import { createNodeBugs } from "../formula-bugs.ts";
import { classifyFractionOperation } from "./fraction-operands.ts";

export const FRACTION_SUM_BUGS: readonly BuggyRule[] = createNodeBugs(["add", "subtract"], classifyFractionOperation, [
  {
    misconception: "adds-tops-and-bottoms",
    frequency: "common",
    example: ["Work out 2/3 + 1/4", "3/7"],
    formulas: { "fraction + fraction": "(a + c)/(b + d)", "mixed +": "m + n + (a + c)/(b + d)" },
  },
  {
    misconception: "subtracts-tops-and-bottoms",
    frequency: "common",
    example: ["Work out 5/7 - 1/4", "4/3"],
    formulas: {
      "fraction - fraction": ["(a - c)/(b - d)", "abs(a - c)/abs(b - d)"],
      "mixed -": "m - n + abs(a - c)/abs(b - d)",
    },
  },
  {
    misconception: "numerators-not-rescaled",
    frequency: "common",
    example: ["Work out 2/5 + 1/3", "3/15"],
    formulas: { "unlike fractions ±": ["(a ± c)/L", "(a ± c)/(b*d)"], "unlike mixed ±": "m ± n + (a ± c)/L" },
  },
  {
    misconception: "multiplies-like-denominators",
    frequency: "occasional",
    example: ["Work out 2/7 + 3/7", "5/49"],
    formulas: { "like fractions ±": "(a ± c)/(b*d)" },
  },
  {
    misconception: "keeps-one-denominator",
    frequency: "occasional",
    example: ["Work out 2/5 + 1/7", "3/7"],
    formulas: { "unlike fractions ±": ["(a ± c)/b", "(a ± c)/d"], "unlike mixed ±": "m ± n + (a ± c)/max(b, d)" },
  },
  {
    misconception: "rescales-one-numerator",
    frequency: "occasional",
    example: ["Work out 2/5 + 1/4", "9/20"],
    formulas: { "unlike fractions ±": ["(a*L ÷ b ± c)/L", "(a ± c*L ÷ d)/L"] },
  },
  {
    misconception: "numerator-times-own-denominator",
    frequency: "occasional",
    example: ["Work out 2/5 + 1/4", "14/20"],
    formulas: { "unlike fractions ±": "(a*b ± c*d)/(b*d)" },
  },
  {
    misconception: "equivalent-fraction-by-adding",
    frequency: "rare",
    example: ["Work out 2/5 + 1/10", "8/10"],
    formulas: { "unlike fractions ±": "((a + L - b) ± (c + L - d))/L" },
  },
  {
    misconception: "cross-multiplies-and-adds-denominators",
    frequency: "rare",
    example: ["Work out 2/5 + 1/4", "13/9"],
    formulas: { "unlike fractions ±": "(a*d ± c*b)/(b + d)" },
  },
  {
    misconception: "multiplies-fractions-for-sum",
    frequency: "occasional",
    example: ["Work out 2/5 + 3/7", "6/35"],
    formulas: { "fraction + fraction": ["(a*c)/(b*d)", "(a*c)/(b + d)"] },
  },
  {
    misconception: "fraction-sum-and-difference-swapped",
    frequency: "occasional",
    example: ["Work out 5/7 - 1/4", "27/28"],
    formulas: { "fraction ± fraction": "a/b ∓ c/d", "mixed ± mixed": "(m + a/b) ∓ (n + c/d)" },
  },
  {
    misconception: "adds-fractions-diagonally",
    frequency: "rare",
    example: ["Work out 2/5 + 3/7", "9/8"],
    formulas: { "fraction + fraction": "(a + d)/(b + c)" },
  },
  {
    misconception: "drops-common-denominator",
    frequency: "rare",
    example: ["Work out 5/9 + 6/7", "89"],
    formulas: { "unlike fractions ±": "a*L ÷ b ± c*L ÷ d", "like fractions ±": "a ± c" },
  },
  {
    misconception: "whole-number-joins-numerator",
    frequency: "common",
    example: ["Work out 3 + 2/7", "5/7"],
    formulas: { "fraction ± whole": "(a ± n)/b", "whole - fraction": "abs(m - c)/d", "mixed ± whole": "m + (a ± n)/b" },
  },
  {
    misconception: "whole-number-joins-both-parts",
    frequency: "occasional",
    example: ["Work out 2/7 + 3", "5/10"],
    formulas: { "fraction ± whole": "(a ± n)/(b ± n)", "whole - fraction": "(m - c)/(m - d)" },
  },
  {
    misconception: "whole-number-over-one-added-across",
    frequency: "occasional",
    example: ["Work out 2/7 + 3", "5/8"],
    formulas: { "fraction + whole": "(a + n)/(b + 1)" },
  },
  {
    misconception: "exchanged-whole-not-removed",
    frequency: "occasional",
    example: ["Work out 5 - 2/7", "5 5/7"],
    formulas: {
      "whole - fraction": "m + (d - c)/d",
      "whole - mixed": "m - n + (d - c)/d",
      "regrouping -": "m - n + (1 + a/b - c/d)",
    },
  },
  {
    misconception: "subtracts-only-whole-part",
    frequency: "common",
    example: ["Work out 6 - 2 1/5", "4 1/5"],
    formulas: { "whole - mixed": "m - n + c/d", "whole - fraction": "m - 1 + c/d", "mixed -": "m - n + a/b + c/d" },
  },
  {
    misconception: "reverses-fraction-parts",
    frequency: "common",
    example: ["Work out 5 1/4 - 2 2/3", "3 5/12"],
    formulas: { "regrouping -": "m - n + (c/d - a/b)" },
  },
  {
    misconception: "exchanges-whole-for-ten-parts",
    frequency: "occasional",
    example: ["Work out 5 1/7 - 2 3/7", "3 1/7"],
    formulas: { "regrouping -": "m - 1 - n + ((10 + a*L ÷ b) - c*L ÷ d)/L" },
  },
  {
    misconception: "drops-carried-whole",
    frequency: "occasional",
    example: ["Work out 2 3/5 + 1 4/5", "3 2/5"],
    formulas: { "regrouping +": "m + n + (a/b + c/d - 1)" },
  },
  {
    misconception: "ignores-whole-parts",
    frequency: "occasional",
    example: ["Work out 3 1/5 + 2 1/3", "8/15"],
    formulas: { "mixed ±": "a/b ± c/d" },
  },
]);
