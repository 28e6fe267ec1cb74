// Conversions among fractions, decimals, percentages and recurring decimals.

import type { BuggyRule } from "../../types.ts";
import { createQuestionBugs } from "../formula-bugs.ts";
import { classifyConversion } from "./conversion-questions.ts";

export const NUMBER_CONVERSION_BUGS: readonly BuggyRule[] = createQuestionBugs(
  ["number-conversion", "missing-number", "express-as-proportion"],
  classifyConversion,
  [
    {
      misconception: "fraction-bar-as-decimal-point",
      frequency: "common",
      example: ["Write 3/8 as a decimal", "3.8"],
      formulas: { "fraction to decimal": "A", "fraction to percentage": "A%", "decimal to fraction": "V/D" },
    },
    {
      misconception: "fraction-digits-as-decimal-digits",
      frequency: "common",
      example: ["Write 3/8 as a decimal", "0.38"],
      formulas: { fraction: "B" },
    },
    {
      misconception: "denominator-as-decimal-digits",
      frequency: "common",
      example: ["Write 1/8 as a decimal", "0.8"],
      formulas: {
        fraction: "E",
        "fraction to percentage": "b%",
        "decimal to fraction": "W + 1/D",
        "recurring to fraction": "W + 1/D",
        "percentage to fraction": "1/p",
      },
    },
    {
      misconception: "numerator-as-decimal-digits",
      frequency: "common",
      example: ["Write 7/20 as a percentage", "7%"],
      formulas: { fraction: ["C", "m + a ÷ 100"] },
    },
    {
      misconception: "divides-denominator-by-numerator",
      frequency: "occasional",
      example: ["Write 4/5 as a decimal", "1.25"],
      formulas: { fraction: "m + b ÷ a", "fraction to percentage": "(b ÷ a)%" },
    },
    {
      misconception: "fraction-remainder-as-decimal",
      frequency: "occasional",
      example: ["Write 13/5 as a decimal", "2.3"],
      formulas: { fraction: "R" },
    },
    {
      misconception: "equivalent-fraction-by-adding",
      frequency: "rare",
      example: ["Write 17/25 as a percentage", "92%"],
      formulas: { "fraction to percentage": "(a + 100 - b)%" },
    },
    {
      misconception: "scale-factor-as-missing-part",
      frequency: "rare",
      example: ["Write 3/4 as a percentage", "25%"],
      formulas: { "fraction to percentage": "(100 ÷ b)%" },
    },
    {
      misconception: "multiplies-fraction-parts-for-percentage",
      frequency: "rare",
      example: ["Write 7/8 as a percentage", "56%"],
      formulas: { "fraction to percentage": "(a*b)%" },
    },
    {
      misconception: "recurring-as-terminating",
      frequency: "common",
      example: ["Write 0.(45) as a fraction", "45/100"],
      formulas: { "recurring to fraction": "W + D/P", "fraction to decimal": "T" },
    },
    {
      misconception: "wrong-power-of-ten-denominator",
      frequency: "common",
      example: ["Write 0.07 as a fraction", "7/10"],
      formulas: {
        "decimal to fraction": ["W + (D*10)/P", "W + D/(P*10)"],
        "percentage to fraction": ["p/10", "p/1000"],
      },
    },
    {
      misconception: "conversion-drops-whole-part",
      frequency: "occasional",
      example: ["Write 2.35 as a fraction", "35/100"],
      formulas: { "decimal to fraction": "D/P", "mixed to decimal": "a ÷ b", "mixed to percentage": "a ÷ b" },
    },
    {
      misconception: "percent-sign-without-scaling",
      frequency: "common",
      example: ["Write 0.35 as a percentage", "0.35%"],
      formulas: { "decimal to percentage": "x%", "fraction to percentage": "(a ÷ b)%", percentage: "p" },
    },
    {
      misconception: "percentage-scaled-by-wrong-power",
      frequency: "common",
      example: ["Write 0.35 as a percentage", "3.5%"],
      formulas: { "decimal to percentage": "(x*10)%", "percentage to decimal": "p ÷ 10" },
    },
    {
      misconception: "percentage-scaled-by-wrong-power",
      frequency: "occasional",
      example: ["Write 0.35 as a percentage", "350%"],
      formulas: {
        "decimal to percentage": "(x*1000)%",
        "percentage to decimal": "p ÷ 1000",
        "fraction to percentage": "(a ÷ b*10)%",
      },
    },
    {
      misconception: "conversion-drops-inner-zero",
      frequency: "occasional",
      example: ["Write 0.407 as a percentage", "47%"],
      formulas: { "decimal to percentage": "Y", "percentage to decimal": "Y" },
    },
    {
      misconception: "numerator-scaled-by-wrong-factor",
      frequency: "occasional",
      example: ["Write 9/20 as a percentage", "90%"],
      formulas: { "fraction to percentage": ["(a*2)%", "(a*4)%", "(a*10)%"] },
    },
    {
      misconception: "decimal-digits-as-percentage",
      frequency: "common",
      example: ["Write 125% as a decimal", "0.125"],
      formulas: { "decimal to percentage": ["D%", "(W*P + D)%"], "percentage to decimal": "Z" },
    },
    {
      misconception: "percentage-conversion-reversed",
      frequency: "occasional",
      example: ["Write 35% as a decimal", "3500"],
      formulas: { "decimal to percentage": "(x ÷ 100)%", percentage: "p*100", "percentage to fraction": "100/p" },
    },
    {
      misconception: "recurring-wrong-count-of-nines",
      frequency: "occasional",
      example: ["Write 0.(47) as a fraction", "47/9"],
      formulas: { "recurring to fraction": ["W + D/(P*10 - 1)", "W + D/(P ÷ 10 - 1)"] },
    },
    {
      misconception: "all-digits-taken-as-recurring",
      frequency: "common",
      example: ["Write 0.16̇ as a fraction", "16/99"],
      formulas: { "delayed recurring to fraction": "W + D/(P - 1)" },
    },
    {
      misconception: "recurring-prefix-not-subtracted",
      frequency: "occasional",
      example: ["Write 0.16̇ as a fraction", "16/90"],
      formulas: { "delayed recurring to fraction": "W + D/(N*Q)" },
    },
  ],
);
