import type { BuggyRule } from "../../types.ts";
import { createQuestionBugs } from "../formula-bugs.ts";
import { classifyStatistic } from "./statistic-questions.ts";

export const AVERAGE_BUGS: readonly BuggyRule[] = createQuestionBugs(["list-statistic"], classifyStatistic, [
  {
    misconception: "mean-as-total",
    frequency: "common",
    example: ["Find the mean of 12, 7, 15, 9, 22", "65"],
    formulas: { mean: "t" },
  },
  {
    misconception: "mean-wrong-count",
    frequency: "occasional",
    example: ["Find the mean of 12, 7, 15, 9, 22", "32.5"],
    formulas: { mean: ["t ÷ 2", "t ÷ (n - 1)", "t ÷ (n + 1)"] },
  },
  {
    misconception: "mean-ignores-zeros",
    frequency: "common",
    example: ["Find the mean of 12, 0, 15, 9, 24", "15"],
    formulas: { mean: "t ÷ k" },
  },
  {
    misconception: "mean-divides-last-value-only",
    frequency: "occasional",
    example: ["Find the mean of 12, 7, 15, 11, 20", "49"],
    formulas: { mean: "t - z + z ÷ n" },
  },
  {
    misconception: "mean-as-other-average",
    frequency: "common",
    example: ["Find the mean of 12, 7, 15, 9, 22", "12"],
    formulas: { mean: ["M", "O"] },
  },
  {
    misconception: "median-as-mean",
    frequency: "common",
    example: ["Find the median of 12, 7, 15, 9, 22", "13"],
    formulas: { median: "t ÷ n" },
  },
  {
    misconception: "mode-as-other-average",
    frequency: "common",
    example: ["Find the mode of 12, 7, 15, 7, 24", "13"],
    formulas: { mode: ["t ÷ n", "M"] },
  },
  {
    misconception: "mode-for-median",
    frequency: "common",
    example: ["Find the median of 12, 7, 15, 7, 24", "7"],
    formulas: { median: "O" },
  },
  {
    misconception: "range-and-average-confused",
    frequency: "occasional",
    example: ["Find the mean of 12, 7, 15, 9, 22", "15"],
    formulas: { mean: "h - l", median: "h - l", mode: "h - l" },
  },
  {
    misconception: "range-and-average-confused",
    frequency: "common",
    example: ["Find the range of 12, 7, 15, 9, 22", "13"],
    formulas: { range: ["t ÷ n", "M", "O"] },
  },
  {
    misconception: "average-as-midrange",
    frequency: "rare",
    example: ["Find the median of 12, 7, 15, 9, 22", "14.5"],
    formulas: { mean: "(l + h) ÷ 2", median: "(l + h) ÷ 2" },
  },
  {
    misconception: "median-unordered",
    frequency: "common",
    example: ["Find the median of 12, 7, 15, 9, 22", "15"],
    formulas: { median: "U" },
  },
  {
    misconception: "one-middle-value",
    frequency: "common",
    example: ["Find the median of 12, 7, 16, 9, 22, 30", "16"],
    formulas: { "even median": ["p", "q"] },
  },
  {
    misconception: "middle-values-not-averaged",
    frequency: "occasional",
    example: ["Find the median of 12, 7, 16, 9, 22, 30", "28"],
    formulas: { "even median": ["p + q", "(p, q)"] },
  },
  {
    misconception: "median-between-values-of-odd-list",
    frequency: "common",
    example: ["Find the median of 12, 7, 16, 9, 22", "10.5"],
    formulas: { "odd median": ["(p + q) ÷ 2", "(q + r) ÷ 2"] },
  },
  {
    misconception: "range-skips-negative-values",
    frequency: "occasional",
    example: ["Find the range of -7, 3, 12, 25", "22"],
    formulas: { "signed range": "h - L" },
  },
  {
    misconception: "median-position-as-value",
    frequency: "occasional",
    example: ["Find the median of 32, 27, 45, 29, 52", "3"],
    formulas: { median: ["(n + 1) ÷ 2", "n ÷ 2"] },
  },
  {
    misconception: "repeated-values-counted-once",
    frequency: "occasional",
    example: ["Find the median of 12, 7, 7, 7, 16, 22, 30", "16"],
    formulas: { "repeated median": "D", "repeated mean": ["T ÷ N", "t ÷ N"] },
  },
  {
    misconception: "statistic-ignores-signs",
    frequency: "common",
    example: ["Find the range of -7, 3, 12, 25", "18"],
    formulas: { "signed mean": "S ÷ n", "signed median": "G", "signed range": "abs(abs(h) - abs(l))" },
  },
  {
    misconception: "frequency-for-mode",
    frequency: "common",
    example: ["Find the mode of 12, 7, 15, 7, 24, 7", "3"],
    formulas: { mode: "F" },
  },
  {
    misconception: "largest-for-mode",
    frequency: "occasional",
    example: ["Find the mode of 12, 7, 15, 7, 24", "24"],
    formulas: { mode: "h" },
  },
  {
    misconception: "tied-modes-reduced-to-one",
    frequency: "common",
    example: ["Find the mode of 12, 18, 12, 25, 18", "12"],
    formulas: { "tied mode": ["O", "P"] },
  },
  {
    misconception: "tied-modes-reduced-to-one",
    frequency: "common",
    example: ["Find the mode of 2, 8, 2, 11, 8", "5"],
    formulas: { "tied mode": "(O + P) ÷ 2" },
  },
  {
    misconception: "range-of-unordered-ends",
    frequency: "common",
    example: ["Find the range of 12, 7, 25, 9, 20", "8"],
    formulas: { range: "abs(z - a)" },
  },
  {
    misconception: "range-as-extreme-values",
    frequency: "common",
    example: ["Find the range of 12, 7, 25, 9, 20", "25"],
    formulas: { range: ["h", "(l, h)"] },
  },
  {
    misconception: "range-adds-extremes",
    frequency: "occasional",
    example: ["Find the range of 12, 7, 25, 9, 20", "32"],
    formulas: { range: "h + l" },
  },
]);
