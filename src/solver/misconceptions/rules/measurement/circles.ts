import type { BuggyRule } from "../../types.ts";
import { createQuestionBugs } from "../formula-bugs.ts";
import { classifyShapeQuestion } from "./shape-questions.ts";

export const CIRCLE_BUGS: readonly BuggyRule[] = createQuestionBugs(["shape-measurement"], classifyShapeQuestion, [
  {
    misconception: "diameter-as-radius",
    frequency: "common",
    example: ["Find the area of a circle with diameter 10 cm", "100π"],
    formulas: { "diameter given": "D", "circle circumference": "2*p*d", "circle radius": ["C ÷ p", "d"] },
  },
  {
    misconception: "radius-as-diameter",
    frequency: "common",
    example: ["Find the circumference of a circle with radius 7 cm", "7π"],
    formulas: { "radius given": "H", "circle diameter": ["C ÷ (2*p)", "r"] },
  },
  {
    misconception: "squares-wrong-length",
    frequency: "occasional",
    example: ["Find the area of a circle with radius 7 cm", "196π"],
    formulas: { "radius given": "D" },
  },
  {
    misconception: "radius-diameter-reversed",
    frequency: "common",
    example: ["Find the radius of a circle with diameter 14 cm", "28"],
    formulas: { "circle radius": "2*d", "circle diameter": "r ÷ 2", "circle area": "p*(2*d)^2" },
  },
  {
    misconception: "circumference-for-circle-area",
    frequency: "common",
    example: ["Find the area of a circle with radius 7 cm", "14π"],
    formulas: {
      "circle area": "2*p*r",
      "semicircle area": "p*r",
      "sector area": "t ÷ 360*2*p*r",
      "circle radius": "A ÷ (2*p)",
    },
  },
  {
    misconception: "circle-area-for-circumference",
    frequency: "common",
    example: ["Find the circumference of a circle with radius 7 cm", "49π"],
    formulas: {
      "circle circumference": ["p*r^2", "p*(d ÷ 2)^2"],
      "semicircle perimeter": "p*r^2 ÷ 2",
      "sector arc": "t ÷ 360*p*r^2",
      "circle radius": "√(C ÷ p)",
    },
  },
  {
    misconception: "squares-pi-with-radius",
    frequency: "common",
    example: ["Find the area of a circle with radius 7 cm", "49π^2"],
    formulas: {
      "circle area": ["(p*r)^2", "p^2*r"],
      "semicircle area": "(p*r)^2 ÷ 2",
      "cylinder volume": "(p*r)^2*x",
      "circle radius": "√A ÷ p",
    },
  },
  {
    misconception: "radius-not-squared",
    frequency: "occasional",
    example: ["Find the area of a circle with radius 7 cm", "7π"],
    formulas: {
      "circle area": "p*r",
      "semicircle area": "p*r ÷ 2",
      "cylinder volume": "p*r*x",
      "cone volume": "p*r*x ÷ 3",
      "circle radius": "A ÷ p",
    },
  },
  {
    misconception: "omits-pi",
    frequency: "occasional",
    example: ["Find the area of a circle with radius 7 cm", "49"],
    formulas: {
      "circle area": "r^2",
      "circle circumference": "2*r",
      "cylinder volume": "r^2*x",
      "circle radius": ["√A", "C ÷ 2"],
    },
  },
  {
    misconception: "merges-circle-formulas",
    frequency: "occasional",
    example: ["Find the area of a circle with radius 7 cm", "98π"],
    formulas: { "circle area": "2*p*r^2", "circle circumference": "2*p*r^2", "cylinder volume": "2*p*r^2*x" },
  },
  {
    misconception: "whole-circle-for-part",
    frequency: "common",
    example: ["Find the area of a semicircle with radius 6 cm", "36π"],
    formulas: {
      "semicircle area": "p*r^2",
      "semicircle perimeter": ["2*p*r", "2*p*r + 2*r"],
      "sector area": "p*r^2",
      "sector arc": "2*p*r",
      "hemisphere volume": "2*K",
    },
  },
  {
    misconception: "scales-radius-for-part-of-circle",
    frequency: "occasional",
    example: ["Find the area of a sector with radius 12 cm and angle 90°", "9π"],
    formulas: { "sector area": "p*(r*t ÷ 360)^2" },
  },
  {
    misconception: "omits-straight-edge",
    frequency: "common",
    example: ["Find the perimeter of a semicircle with radius 6 cm", "6π"],
    formulas: { "semicircle perimeter": ["p*r", "p*r + r"] },
  },
  {
    misconception: "wrong-sector-fraction",
    frequency: "occasional",
    example: ["Find the area of a sector with radius 6 cm and angle 60°", "12π"],
    formulas: {
      "sector area": ["K*2", "K*(360 - t) ÷ t", "K*(360 ÷ t)^2"],
      "sector arc": ["K*2", "K*(360 - t) ÷ t", "K*(360 ÷ t)^2"],
    },
  },
  {
    misconception: "arc-length-includes-radii",
    frequency: "occasional",
    example: ["Find the arc length of a sector with radius 6 cm and angle 60°", "2π + 12"],
    formulas: { "sector arc": "K + 2*r" },
  },
]);
