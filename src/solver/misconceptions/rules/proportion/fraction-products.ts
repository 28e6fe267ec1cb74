import type { BuggyRule } from "../../types.ts";
import { createNodeBugs } from "../formula-bugs.ts";
import { classifyFractionOperation } from "./fraction-operands.ts";

export const FRACTION_PRODUCT_BUGS: readonly BuggyRule[] = createNodeBugs(
  ["multiply", "divide"],
  classifyFractionOperation,
  [
    {
      misconception: "whole-number-scales-both-parts",
      frequency: "common",
      example: ["Work out 2/7 × 3", "6/21"],
      formulas: {
        "fraction × whole": "(a*n)/(b*n)",
        "fraction ÷ whole": "(a ÷ n)/(b ÷ n)",
        "whole ÷ fraction": "(m*c)/(m*d)",
      },
    },
    {
      misconception: "divides-fraction-twice",
      frequency: "occasional",
      example: ["Work out 6/7 ÷ 3", "2/21"],
      formulas: { "fraction ÷ whole": "(a ÷ n)/(b*n)" },
    },
    {
      misconception: "divisor-numerator-ignored",
      frequency: "occasional",
      example: ["Work out 12 ÷ 3/7", "84"],
      formulas: { "whole ÷ fraction": "m*d" },
    },
    {
      misconception: "whole-number-multiplies-denominator",
      frequency: "occasional",
      example: ["Work out 2/7 × 3", "2/21"],
      formulas: { "fraction × whole": "a/(b*n)" },
    },
    {
      misconception: "product-as-mixed-number",
      frequency: "common",
      example: ["Work out 4 × 2/7", "4 2/7"],
      formulas: { "fraction × whole": "n + a/b" },
    },
    {
      misconception: "whole-number-joins-numerator",
      frequency: "rare",
      example: ["Work out 2/9 × 5", "7/9"],
      formulas: { "fraction × whole": "(a + n)/b" },
    },
    {
      misconception: "keeps-denominator-in-product",
      frequency: "common",
      example: ["Work out 2/7 × 3/7", "6/7"],
      formulas: { "like fractions ×": "(a*c)/b", "unlike fractions ×": "((a*L ÷ b)*(c*L ÷ d))/L" },
    },
    {
      misconception: "cross-multiplies-product",
      frequency: "occasional",
      example: ["Work out 2/5 × 3/7", "14/15"],
      formulas: { "fraction × fraction": ["(a*d)/(b*c)", "(b*c)/(a*d)"], "fraction × whole": "(b*n)/a" },
    },
    {
      misconception: "adds-denominators-in-product",
      frequency: "occasional",
      example: ["Work out 2/5 × 3/7", "6/12"],
      formulas: { "fraction × fraction": "(a*c)/(b + d)" },
    },
    {
      misconception: "adds-numerators-in-product",
      frequency: "occasional",
      example: ["Work out 2/5 × 4/7", "6/35"],
      formulas: { "fraction × fraction": "(a + c)/(b*d)" },
    },
    {
      misconception: "adds-fractions-for-product",
      frequency: "occasional",
      example: ["Work out 2/5 × 3/7", "29/35"],
      formulas: { "fraction × fraction": ["a/b + c/d", "(a + c)/(b + d)"] },
    },
    {
      misconception: "keeps-one-denominator",
      frequency: "rare",
      example: ["Work out 2/5 × 3/7", "6/7"],
      formulas: { "unlike fractions ×": "(a*c)/max(b, d)" },
    },
    {
      misconception: "splits-mixed-number",
      frequency: "common",
      example: ["Work out 2 1/3 × 3 1/4", "6 1/12"],
      formulas: { "mixed × mixed": "m*n + (a*c)/(b*d)", "mixed ÷ mixed": "m ÷ n + (a*d)/(b*c)" },
    },
    {
      misconception: "scales-one-part-of-mixed-number",
      frequency: "common",
      example: ["Work out 2 1/5 × 3", "6 1/5"],
      formulas: {
        "mixed × whole": ["m*n + a/b", "m + (a*n)/b"],
        "mixed × fraction": "m + (a*c)/(b*d)",
        "mixed ÷ whole": ["m ÷ n + a/b", "m + a/(b*n)"],
        "mixed ÷ fraction": "m + (a*d)/(b*c)",
      },
    },
    {
      misconception: "divides-without-inverting",
      frequency: "common",
      example: ["Work out 2/5 ÷ 3/7", "6/35"],
      formulas: {
        "fraction ÷ fraction": "(a*c)/(b*d)",
        "whole ÷ fraction": "(m*c)/d",
        "mixed ÷ fraction": "(m + a/b)*(c/d)",
        "mixed ÷ mixed": "(m + a/b)*(n + c/d)",
      },
    },
    {
      misconception: "whole-divisor-multiplies-fraction",
      frequency: "common",
      example: ["Work out 3/8 ÷ 2", "3/4"],
      formulas: { "fraction ÷ whole": "(a*n)/b", "mixed ÷ whole": "(m + a/b)*n" },
    },
    {
      misconception: "whole-divisor-divides-denominator",
      frequency: "occasional",
      example: ["Work out 5/12 ÷ 3", "5/4"],
      formulas: { "fraction ÷ whole": "a/(b ÷ n)" },
    },
    {
      misconception: "inverts-dividend",
      frequency: "common",
      example: ["Work out 2/5 ÷ 3/7", "15/14"],
      formulas: {
        "fraction ÷ fraction": "(b*c)/(a*d)",
        "whole ÷ fraction": "c/(m*d)",
        "fraction ÷ whole": "(b*n)/a",
        "mixed ÷ mixed": "(n + c/d) ÷ (m + a/b)",
      },
    },
    {
      misconception: "inverts-both-fractions",
      frequency: "occasional",
      example: ["Work out 2/5 ÷ 3/7", "35/6"],
      formulas: { "fraction ÷ fraction": "(b*d)/(a*c)", "whole ÷ fraction": "d/(m*c)", "fraction ÷ whole": "b/(a*n)" },
    },
    {
      misconception: "keeps-denominator-in-quotient",
      frequency: "occasional",
      example: ["Work out 8/9 ÷ 2/9", "4/9"],
      formulas: { "like fractions ÷": "(a ÷ c)/b", "unlike fractions ÷": "((a*d) ÷ (b*c))/L" },
    },
    {
      misconception: "divides-larger-part-by-smaller",
      frequency: "occasional",
      example: ["Work out 2/15 ÷ 8/5", "4/3"],
      formulas: { "unlike fractions ÷": "(max(a, c) ÷ min(a, c))/(max(b, d) ÷ min(b, d))" },
    },
    {
      misconception: "whole-divided-by-numerator-only",
      frequency: "rare",
      example: ["Work out 12 ÷ 3/7", "4/7"],
      formulas: { "whole ÷ fraction": "(m ÷ c)/d" },
    },
    {
      misconception: "inverts-fraction-part-only",
      frequency: "occasional",
      example: ["Work out 3/4 ÷ 2 3/5", "9/44"],
      formulas: {
        "fraction ÷ mixed": ["(a/b)*(n + d/c)", "(a/b) ÷ (n + d/c)"],
        "whole ÷ mixed": "m*(n + d/c)",
        "mixed ÷ mixed": "(m + a/b)*(n + d/c)",
      },
    },
  ],
);
