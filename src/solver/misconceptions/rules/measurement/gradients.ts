import type { BuggyRule } from "../../types.ts";
import { createQuestionBugs } from "../formula-bugs.ts";
import { classifyGradientQuestion } from "./line-questions.ts";

export const GRADIENT_BUGS: readonly BuggyRule[] = createQuestionBugs(["straight-line"], classifyGradientQuestion, [
  {
    misconception: "inverted-gradient",
    frequency: "common",
    example: ["Find the gradient of the line through (1, 2) and (4, 14)", "1/4"],
    formulas: { points: "(c - a)/(d - b)", equation: ["1/m", "w/u"] },
  },
  {
    misconception: "gradient-differences-in-opposite-orders",
    frequency: "common",
    example: ["Find the gradient of the line through (1, 2) and (4, 14)", "-4"],
    formulas: { points: "(d - b)/(a - c)" },
  },
  {
    misconception: "gradient-from-one-difference",
    frequency: "common",
    example: ["Find the gradient of the line through (1, 2) and (4, 26)", "24"],
    formulas: { points: ["d - b", "c - a"] },
  },
  {
    misconception: "gradient-adds-coordinates",
    frequency: "occasional",
    example: ["Find the gradient of the line through (1, 2) and (4, 14)", "16/5"],
    formulas: { points: "(d + b)/(c + a)" },
  },
  {
    misconception: "gradient-from-one-point",
    frequency: "occasional",
    example: ["Find the gradient of the line through (1, 2) and (4, 14)", "7/2"],
    formulas: { points: ["d/c", "b/a"] },
  },
  {
    misconception: "gradient-subtracts-within-points",
    frequency: "occasional",
    example: ["Find the gradient of the line through (1, 6) and (3, 14)", "11/5"],
    formulas: { points: ["(d - c)/(b - a)", "(b - a)/(d - c)"] },
  },
  {
    misconception: "gradient-or-intercept",
    frequency: "common",
    example: ["Find the gradient of the line y = 3x + 7", "7"],
    formulas: { equation: "k", parallel: "k" },
  },
  {
    misconception: "line-read-before-rearranging",
    frequency: "common",
    example: ["Find the gradient of the line 2y = 12x + 7", "12"],
    formulas: { equation: "u", parallel: "u", perpendicular: "-(1/u)" },
  },
  {
    misconception: "line-term-moved-without-sign-change",
    frequency: "common",
    example: ["Find the gradient of the line 6x + 2y = 7", "3"],
    formulas: { equation: "u/w", parallel: "u/w" },
  },
  {
    misconception: "gradient-drops-minus-sign",
    frequency: "common",
    example: ["Find the gradient of the line y = 5 - 12x", "12"],
    formulas: { "negative equation": "-m" },
  },
  {
    misconception: "gradient-includes-variable",
    frequency: "occasional",
    example: ["Find the gradient of the line y = 3x + 7", "3x"],
    formulas: { equation: "m*x" },
  },
  {
    misconception: "perpendicular-gradient-not-negated",
    frequency: "common",
    example: ["Find the gradient of a line perpendicular to y = 4x + 1", "1/4"],
    formulas: { perpendicular: "1/m" },
  },
  {
    misconception: "perpendicular-gradient-not-inverted",
    frequency: "common",
    example: ["Find the gradient of a line perpendicular to y = 4x + 1", "-4"],
    formulas: { perpendicular: "-m" },
  },
  {
    misconception: "parallel-and-perpendicular-confused",
    frequency: "common",
    example: ["Find the gradient of a line parallel to y = 4x + 1", "-1/4"],
    formulas: { perpendicular: "m", parallel: "-(1/m)" },
  },
  {
    misconception: "parallel-gradient-changed",
    frequency: "occasional",
    example: ["Find the gradient of a line parallel to y = 4x + 1", "1/4"],
    formulas: { parallel: ["-m", "1/m"] },
  },
  {
    misconception: "line-not-divided-by-y-coefficient",
    frequency: "common",
    example: ["Find the gradient of the line 12x + 5y = 7", "-12"],
    formulas: { equation: "m*abs(w)" },
  },
]);
