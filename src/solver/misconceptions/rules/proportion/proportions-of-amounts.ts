import type { BuggyRule } from "../../types.ts";
import { createQuestionBugs } from "../formula-bugs.ts";
import { classifyProportionQuestion, PROPORTION_TOPICS } from "./proportion-questions.ts";

export const PROPORTION_OF_AMOUNT_BUGS: readonly BuggyRule[] = createQuestionBugs(
  PROPORTION_TOPICS,
  classifyProportionQuestion,
  [
    {
      misconception: "stops-at-unit-fraction",
      frequency: "common",
      example: ["Work out 3/5 of 60", "12"],
      formulas: { "fraction of": "x ÷ b", "reverse fraction of": "x ÷ a" },
    },
    {
      misconception: "fraction-of-amount-inverted",
      frequency: "common",
      example: ["Work out 3/5 of 60", "100"],
      formulas: { "fraction of": "x ÷ a*b" },
    },
    {
      misconception: "fraction-of-amount-ignores-denominator",
      frequency: "occasional",
      example: ["Work out 3/5 of 60", "20"],
      formulas: { "fraction of": ["x ÷ a", "x*a"] },
    },
    {
      misconception: "fraction-of-amount-divides-twice",
      frequency: "rare",
      example: ["Work out 2/5 of 600", "60"],
      formulas: { "fraction of": "x ÷ b ÷ a" },
    },
    {
      misconception: "finds-remaining-part",
      frequency: "occasional",
      example: ["Work out 3/5 of 60", "24"],
      formulas: { "fraction of": "x - x ÷ b*a", "percentage of": "x - x*p ÷ 100" },
    },
    {
      misconception: "reverse-proportion-worked-forwards",
      frequency: "common",
      example: ["3/5 of a number is 60. Find the number.", "36"],
      formulas: { "reverse fraction of": "x ÷ b*a", "reverse percentage of": "x*p ÷ 100" },
    },
    {
      misconception: "known-part-as-one-share",
      frequency: "occasional",
      example: ["3/5 of a number is 60. Find the number.", "300"],
      formulas: { "reverse fraction of": "x*b", "reverse percentage of": "x*100" },
    },
    {
      misconception: "adds-missing-share-of-part",
      frequency: "occasional",
      example: ["3/5 of a number is 60. Find the number.", "84"],
      formulas: { "reverse fraction of": "x + x ÷ b*(b - a)", "reverse percentage of": "x + x*(100 - p) ÷ 100" },
    },
    {
      misconception: "divides-by-percentage",
      frequency: "common",
      example: ["Work out 20% of 360", "18"],
      formulas: { "percentage of": "x ÷ p", change: "x ± x ÷ p", "reverse percentage of": "x*p" },
    },
    {
      misconception: "percentage-not-over-hundred",
      frequency: "occasional",
      example: ["Work out 15% of 60", "900"],
      formulas: { "percentage of": "x*p" },
    },
    {
      misconception: "decimal-digits-as-percentage",
      frequency: "common",
      example: ["Work out 4% of 60", "24"],
      formulas: { "percentage of": "x*Z", change: "x*(1 ± Z)", multiplier: "1 ± Z", "reverse change": "x ÷ (1 ± Z)" },
    },
    {
      misconception: "percentage-scaled-by-wrong-power",
      frequency: "common",
      example: ["Work out 35% of 60", "210"],
      formulas: { "percentage of": ["x*p ÷ 10", "x*p ÷ 1000"] },
    },
    {
      misconception: "drops-first-hundred-percent",
      frequency: "common",
      example: ["Work out 140% of 60", "24"],
      formulas: { "percentage of": "x*E ÷ 100" },
    },
    {
      misconception: "fraction-of-amount-by-subtracting",
      frequency: "occasional",
      example: ["Work out 1/6 of 54", "48"],
      formulas: { "fraction of": "x - b" },
    },
    {
      misconception: "stops-at-benchmark-percentage",
      frequency: "occasional",
      example: ["Work out 30% of 240", "24"],
      formulas: { "percentage of": ["x ÷ 10", "x ÷ 100"], "reverse percentage of": ["x ÷ p", "x ÷ p*10"] },
    },
    {
      misconception: "divides-amount-by-multiplier",
      frequency: "occasional",
      example: ["Work out 40% of 60", "150"],
      formulas: { "percentage of": "x ÷ (p ÷ 100)", change: ["x ÷ (1 ± p ÷ 100)", "x ÷ (1 ∓ p ÷ 100)"] },
    },
    {
      misconception: "percentage-as-amount",
      frequency: "common",
      example: ["Increase 60 by 15%", "75"],
      formulas: { change: "x ± p", "reverse change": "x ∓ p" },
    },
    {
      misconception: "percentage-as-amount",
      frequency: "occasional",
      example: ["Work out 15% of 240", "225"],
      formulas: { "percentage of": ["abs(x - p)", "x + p", "p"], "reverse percentage of": "x + 100 - p" },
    },
    {
      misconception: "adds-decimal-to-amount",
      frequency: "occasional",
      example: ["Increase 60 by 15%", "60.15"],
      formulas: { change: "x ± p ÷ 100" },
    },
    {
      misconception: "change-as-new-amount",
      frequency: "common",
      example: ["Increase 60 by 15%", "9"],
      formulas: { change: "x*p ÷ 100", multiplier: "p ÷ 100", "reverse change": "x ÷ (p ÷ 100)" },
    },
    {
      misconception: "percentage-change-wrong-direction",
      frequency: "occasional",
      example: ["Decrease 60 by 15%", "69"],
      formulas: { change: "x*(1 ∓ p ÷ 100)", multiplier: "1 ∓ p ÷ 100", "reverse change": "x ÷ (1 ∓ p ÷ 100)" },
    },
    {
      misconception: "percentage-of-as-increase",
      frequency: "rare",
      example: ["Work out 15% of 60", "69"],
      formulas: { "part of": "x + x*p ÷ 100" },
    },
    {
      misconception: "multiplier-left-as-percentage",
      frequency: "occasional",
      example: ["What is the multiplier for a 15% increase?", "115"],
      formulas: { multiplier: ["100 ± p", "p"] },
    },
    {
      misconception: "negative-multiplier-for-decrease",
      frequency: "occasional",
      example: ["What is the multiplier for a 15% decrease?", "-0.15"],
      formulas: { "decrease multiplier": ["-(p ÷ 100)", "-(1 + p ÷ 100)"] },
    },
    {
      misconception: "reverses-growth-by-subtracting",
      frequency: "common",
      example: ["After a 20% increase, the price is £60. Find the original price.", "48"],
      formulas: { "reverse change": "x*(1 ∓ p ÷ 100)" },
    },
    {
      misconception: "reverse-proportion-worked-forwards",
      frequency: "occasional",
      example: ["After a 20% increase, the price is £60. Find the original price.", "72"],
      formulas: { "reverse change": "x*(1 ± p ÷ 100)" },
    },
  ],
);
