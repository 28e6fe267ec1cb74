import type { BuggyRule } from "../../types.ts";
import { createQuestionBugs } from "../formula-bugs.ts";
import { classifyShapeQuestion } from "./shape-questions.ts";

export const POLYGON_BUGS: readonly BuggyRule[] = createQuestionBugs(["shape-measurement"], classifyShapeQuestion, [
  {
    misconception: "perimeter-for-area",
    frequency: "common",
    example: ["Find the area of a rectangle with length 9 cm and width 5 cm", "28"],
    formulas: {
      "rectangle area": "2*(x + y)",
      "square area": ["4*s", "P"],
      "rectangle side": "A ÷ 2 - x",
      "square side": "A ÷ 4",
      "square perimeter": "A",
    },
  },
  {
    misconception: "area-for-perimeter",
    frequency: "common",
    example: ["Find the perimeter of a rectangle with length 9 cm and width 5 cm", "45"],
    formulas: {
      "rectangle perimeter": "x*y",
      "square perimeter": "s^2",
      "rhombus perimeter": "s^2",
      "rectangle side": "P ÷ x",
      "square side": "√P",
      "triangle perimeter": "x*y ÷ 2",
    },
  },
  {
    misconception: "adds-lengths-for-area",
    frequency: "common",
    example: ["Find the area of a rectangle with length 9 cm and width 5 cm", "14"],
    formulas: {
      "rectangle area": "x + y",
      "triangle area": ["x + y", "(x + y) ÷ 2"],
      "trapezium area": "a + b + h",
      "rectangle side": "A - x",
      "triangle side": "A - x",
    },
  },
  {
    misconception: "omits-sides",
    frequency: "common",
    example: ["Find the perimeter of a rectangle with length 9 cm and width 5 cm", "14"],
    formulas: {
      "rectangle perimeter": ["x + y", "2*x + y"],
      "square perimeter": "2*s",
      "triangle perimeter": "x + y",
      "rectangle side": "P - x",
      "square side": "P ÷ 2",
    },
  },
  {
    misconception: "opposite-sides-not-halved",
    frequency: "occasional",
    example: ["A rectangle has perimeter 46 cm and width 5 cm. Find its length.", "36"],
    formulas: { "rectangle side": "P - 2*x" },
  },
  {
    misconception: "multiplies-sides-for-perimeter",
    frequency: "occasional",
    example: ["Find the perimeter of a triangle with sides 5 cm, 6 cm and 7 cm", "210"],
    formulas: { "triangle perimeter": "x*y*z", "rectangle perimeter": "2*x*y" },
  },
  {
    misconception: "multiplies-every-side-for-area",
    frequency: "occasional",
    example: ["Find the area of a rectangle with length 9 cm and width 5 cm", "2025"],
    formulas: { "rectangle area": "x*y*x*y", "square area": "s^4", "trapezium area": ["a*b*h", "a*b*h ÷ 2"] },
  },
  {
    misconception: "area-not-halved",
    frequency: "common",
    example: ["Find the area of a triangle with base 12 cm and height 5 cm", "60"],
    formulas: { "triangle area": "x*y", "trapezium area": "(a + b)*h", "triangle side": "A ÷ x" },
  },
  {
    misconception: "halves-parallelogram-area",
    frequency: "occasional",
    example: ["Find the area of a parallelogram with base 12 cm and height 5 cm", "30"],
    formulas: { "rectangle area": "x*y ÷ 2", "rectangle side": "2*A ÷ x" },
  },
  {
    misconception: "halves-both-lengths",
    frequency: "occasional",
    example: ["Find the area of a triangle with base 12 cm and height 10 cm", "30"],
    formulas: { "triangle area": "(x ÷ 2)*(y ÷ 2)", "trapezium area": "(a + b) ÷ 2*(h ÷ 2)" },
  },
  {
    misconception: "halves-area-to-find-length",
    frequency: "occasional",
    example: ["A triangle has area 120 cm² and base 4 cm. Find its height.", "15"],
    formulas: { "triangle side": "A ÷ 2 ÷ x" },
  },
  {
    misconception: "trapezium-from-one-parallel-side",
    frequency: "occasional",
    example: ["Find the area of a trapezium with parallel sides 6 cm and 10 cm and height 5 cm", "50"],
    formulas: { "trapezium area": ["a*h", "b*h", "max(a, b)*h ÷ 2"] },
  },
  {
    misconception: "trapezium-sum-not-bracketed",
    frequency: "occasional",
    example: ["Find the area of a trapezium with parallel sides 6 cm and 10 cm and height 5 cm", "53"],
    formulas: { "trapezium area": ["a ÷ 2 + b*h", "a + b*h ÷ 2"] },
  },
  {
    misconception: "formula-applied-forwards",
    frequency: "occasional",
    example: ["A rectangle has area 48 cm² and width 6 cm. Find its length.", "288"],
    formulas: {
      "rectangle side": "A*x",
      "triangle side": "A*x ÷ 2",
      "square side": ["A^2", "4*P"],
      "cuboid side": "V*x*y",
      "cube side": "V^3",
      "circle diameter": "C*p",
      "circle radius": "2*p*C",
    },
  },
  {
    misconception: "doubles-for-squaring",
    frequency: "occasional",
    example: ["Find the area of a square with side 13 cm", "26"],
    formulas: {
      "square area": "2*s",
      "right triangle hypotenuse": "√(2*x + 2*y)",
      "cylinder volume": "2*p*r*x",
    },
  },
  {
    misconception: "area-unit-as-operation",
    frequency: "occasional",
    example: ["Find the area of a triangle with base 6 cm and height 5 cm", "225"],
    formulas: { "triangle area": "K^2", "trapezium area": "K^2", "cuboid volume": "K^3" },
  },
  {
    misconception: "mismatched-units",
    frequency: "common",
    example: ["Find the area of a rectangle with length 2 m and width 40 cm", "80"],
    formulas: { any: "U" },
  },
  {
    misconception: "root-as-division",
    frequency: "common",
    example: ["A square has area 64 cm². Find its side.", "32"],
    formulas: { "square side": "A ÷ 2", "cube side": "V ÷ 3" },
  },
]);
