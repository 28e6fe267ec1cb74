import type { BuggyRule } from "../../types.ts";
import { createQuestionBugs } from "../formula-bugs.ts";
import { classifyInterceptQuestion, classifySegmentQuestion } from "./line-questions.ts";

const INTERCEPT_BUGS = createQuestionBugs(["straight-line"], classifyInterceptQuestion, [
  {
    misconception: "gradient-or-intercept",
    frequency: "common",
    example: ["Find the y-intercept of the line y = 8x + 3", "8"],
    formulas: { "y intercept": "m", "x intercept": "m", equation: "y = k*x + m" },
  },
  {
    misconception: "line-read-before-rearranging",
    frequency: "common",
    example: ["Find the y-intercept of the line 2y = 6x + 14", "14"],
    formulas: { "y intercept": "v" },
  },
  {
    misconception: "intercepts-swapped",
    frequency: "common",
    example: ["Find the x-intercept of the line y = 2x + 12", "12"],
    formulas: {
      "y intercept": "-(k/m)",
      "x intercept": "k",
      "x intercept point": "(0, k)",
      "y intercept point": "(-(k/m), 0)",
    },
  },
  {
    misconception: "swaps-x-and-y",
    frequency: "occasional",
    example: ["Find the equation of the line with gradient 3 through (2, 11)", "y = 3x - 31"],
    formulas: { "equation from point": "y = m*x + (a - m*b)", "y intercept": "(k, 0)", "x intercept": "(0, -(k/m))" },
  },
  {
    misconception: "intercept-sign-lost",
    frequency: "occasional",
    example: ["Find the y-intercept of the line y = 2x - 15", "15"],
    formulas: { "y intercept": "abs(k)", "x intercept": "k/m", equation: "y = m*x - k" },
  },
  {
    misconception: "point-coordinate-as-intercept",
    frequency: "common",
    example: ["Find the equation of the line with gradient 3 through (2, 11)", "y = 3x + 11"],
    formulas: { "equation from point": ["y = m*x + b", "y = m*x + a"] },
  },
  {
    misconception: "intercept-adds-gradient-term",
    frequency: "occasional",
    example: ["Find the equation of the line with gradient 3 through (2, 11)", "y = 3x + 17"],
    formulas: { "equation from point": "y = m*x + (b + m*a)" },
  },
  {
    misconception: "keeps-intercept-of-given-line",
    frequency: "occasional",
    example: ["Find the equation of the line parallel to y = 3x + 1 through (2, 11)", "y = 3x + 1"],
    formulas: { equation: "y = m*x + j" },
  },
  {
    misconception: "line-equation-omits-intercept",
    frequency: "occasional",
    example: ["Find the equation of the line with gradient 3 through (2, 11)", "y = 3x"],
    formulas: { equation: "y = m*x" },
  },
]);

const SEGMENT_BUGS = createQuestionBugs(["line-segment"], classifySegmentQuestion, [
  {
    misconception: "midpoint-from-differences",
    frequency: "common",
    example: ["Find the midpoint of (2, 3) and (8, 11)", "(3, 4)"],
    formulas: { midpoint: ["((c - a) ÷ 2, (d - b) ÷ 2)", "((a - c) ÷ 2, (b - d) ÷ 2)", "(c - a, d - b)"] },
  },
  {
    misconception: "midpoint-not-halved",
    frequency: "common",
    example: ["Find the midpoint of (2, 3) and (8, 11)", "(10, 14)"],
    formulas: { midpoint: "(a + c, b + d)" },
  },
  {
    misconception: "midpoint-averages-within-points",
    frequency: "occasional",
    example: ["Find the midpoint of (2, 4) and (8, 12)", "(3, 10)"],
    formulas: { midpoint: "((a + b) ÷ 2, (c + d) ÷ 2)" },
  },
  {
    misconception: "midpoint-halves-one-endpoint",
    frequency: "occasional",
    example: ["Find the midpoint of (2, 4) and (8, 12)", "(4, 6)"],
    formulas: { midpoint: ["(c ÷ 2, d ÷ 2)", "(a + c ÷ 2, b + d ÷ 2)"] },
  },
  {
    misconception: "swaps-x-and-y",
    frequency: "occasional",
    example: ["Find the midpoint of (2, 3) and (8, 11)", "(7, 5)"],
    formulas: { midpoint: "((b + d) ÷ 2, (a + c) ÷ 2)" },
  },
  {
    misconception: "coordinate-signs-ignored",
    frequency: "occasional",
    example: ["Find the midpoint of (-2, 3) and (8, 11)", "(5, 7)"],
    formulas: {
      "signed midpoint": "((abs(a) + abs(c)) ÷ 2, (abs(b) + abs(d)) ÷ 2)",
      "signed distance": "√((abs(c) - abs(a))^2 + (abs(d) - abs(b))^2)",
    },
  },
  {
    misconception: "sides-not-squared",
    frequency: "common",
    example: ["Find the distance between (1, 2) and (7, 10)", "14"],
    formulas: { distance: "abs(c - a) + abs(d - b)" },
  },
  {
    misconception: "omits-final-square-root",
    frequency: "common",
    example: ["Find the distance between (1, 2) and (7, 10)", "100"],
    formulas: { distance: "(c - a)^2 + (d - b)^2" },
  },
  {
    misconception: "distance-adds-coordinates",
    frequency: "occasional",
    example: ["Find the distance between (1, 2) and (7, 10)", "√208"],
    formulas: { distance: "√((c + a)^2 + (d + b)^2)" },
  },
  {
    misconception: "distance-subtracts-squares",
    frequency: "occasional",
    example: ["Find the distance between (1, 2) and (7, 10)", "√28"],
    formulas: { distance: "√(abs((c - a)^2 - (d - b)^2))" },
  },
  {
    misconception: "distance-in-one-direction",
    frequency: "occasional",
    example: ["Find the distance between (1, 2) and (16, 22)", "20"],
    formulas: { distance: ["abs(c - a)", "abs(d - b)"] },
  },
]);

export const COORDINATE_BUGS: readonly BuggyRule[] = [...INTERCEPT_BUGS, ...SEGMENT_BUGS];
