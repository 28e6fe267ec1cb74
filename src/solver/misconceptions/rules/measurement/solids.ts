import type { BuggyRule } from "../../types.ts";
import { createQuestionBugs } from "../formula-bugs.ts";
import { classifyShapeQuestion } from "./shape-questions.ts";

export const SOLID_BUGS: readonly BuggyRule[] = createQuestionBugs(["shape-measurement"], classifyShapeQuestion, [
  {
    misconception: "adds-lengths-for-volume",
    frequency: "common",
    example: ["Find the volume of a cuboid with length 8 cm, width 5 cm and height 3 cm", "16"],
    formulas: {
      "cuboid volume": ["x + y + z", "x*y + z"],
      "cube volume": "3*s",
      "prism volume": "B + x",
      "cylinder volume": "p*r^2 + x",
      "cube side": "V ÷ 3",
      "cuboid side": ["V - x - y", "V ÷ (x + y)"],
    },
  },
  {
    misconception: "volume-from-two-dimensions",
    frequency: "occasional",
    example: ["Find the volume of a cuboid with length 8 cm, width 5 cm and height 3 cm", "40"],
    formulas: {
      "cuboid volume": ["x*y", "x*z", "y*z"],
      "cube volume": "s^2",
      "cylinder volume": "p*r^2",
      "sphere volume": "4*p*r^2 ÷ 3",
      "cube side": "√V",
      "cuboid side": ["V ÷ x", "V ÷ y"],
    },
  },
  {
    misconception: "surface-area-for-volume",
    frequency: "common",
    example: ["Find the volume of a cuboid with length 8 cm, width 5 cm and height 3 cm", "158"],
    formulas: {
      "cuboid volume": "2*(x*y + x*z + y*z)",
      "cube volume": "6*s^2",
      "cylinder volume": "2*p*r^2 + 2*p*r*x",
      "sphere volume": "4*p*r^2",
      "cube side": "√(V ÷ 6)",
    },
  },
  {
    misconception: "volume-for-surface-area",
    frequency: "common",
    example: ["Find the surface area of a cuboid with length 8 cm, width 5 cm and height 3 cm", "120"],
    formulas: {
      "cuboid surface": "x*y*z",
      "cube surface": "s^3",
      "cylinder surface": "p*r^2*h",
      "sphere surface": "4*p*r^3 ÷ 3",
      "cube side": "∛S",
    },
  },
  {
    misconception: "counts-visible-faces-only",
    frequency: "common",
    example: ["Find the surface area of a cuboid with length 8 cm, width 5 cm and height 3 cm", "79"],
    formulas: { "cuboid surface": "x*y + x*z + y*z", "cube surface": "3*s^2" },
  },
  {
    misconception: "miscounts-faces-or-edges",
    frequency: "occasional",
    example: ["Find the surface area of a cube with side 7 cm", "196"],
    formulas: {
      "cube surface": ["4*s^2", "s^2"],
      "cuboid surface": ["2*(x*z + y*z)", "K - x*y"],
      "cube side": ["√S", "√(S ÷ 4)"],
    },
  },
  {
    misconception: "faces-taken-as-identical",
    frequency: "occasional",
    example: ["Find the surface area of a cuboid with length 8 cm, width 5 cm and height 3 cm", "240"],
    formulas: { "cuboid surface": ["6*x*y", "4*x*y + 2*y*z", "4*x*z + 2*y*z"] },
  },
  {
    misconception: "edge-length-as-face-area",
    frequency: "occasional",
    example: ["Find the surface area of a cube with side 7 cm", "42"],
    formulas: {
      "cube surface": ["6*s", "12*s"],
      "cuboid surface": ["2*(x + y + z)", "4*(x + y + z)"],
      "cube side": "S ÷ 6",
    },
  },
  {
    misconception: "omits-circular-faces",
    frequency: "common",
    example: ["Find the surface area of a cylinder with radius 3 cm and height 10 cm", "60π"],
    formulas: { "cylinder surface": ["2*p*r*h", "2*p*r*h + p*r^2"], "cone surface": "p*r*k" },
  },
  {
    misconception: "curved-surface-formula",
    frequency: "occasional",
    example: ["Find the surface area of a cylinder with radius 3 cm and height 10 cm", "48π"],
    formulas: {
      "cylinder surface": ["2*p*r^2 + p*r*h", "2*p*r^2 + p*r^2*h"],
      "cone surface": "p*r^2 + 2*p*r*k",
      "sphere surface": ["p*r^2", "2*p*r^2"],
    },
  },
  {
    misconception: "omits-one-third",
    frequency: "common",
    example: ["Find the volume of a cone with radius 3 cm and height 10 cm", "90π"],
    formulas: { "cone volume": ["3*K", "3*K ÷ 2"], "pyramid volume": ["3*K", "3*K ÷ 2"] },
  },
  {
    misconception: "takes-fraction-of-prism-volume",
    frequency: "occasional",
    example: ["Find the volume of a cylinder with radius 3 cm and height 10 cm", "30π"],
    formulas: { "cylinder volume": "K ÷ 3", "prism volume": ["K ÷ 2", "K ÷ 3"], "cuboid volume": "K ÷ 2" },
  },
  {
    misconception: "volume-power-covers-product",
    frequency: "occasional",
    example: ["Find the volume of a cylinder with radius 3 cm and height 10 cm", "900π"],
    formulas: { "cylinder volume": "p*(r*x)^2", "cone volume": "p*(r*x)^2 ÷ 3", "sphere volume": "p*(4*r ÷ 3)^3" },
  },
  {
    misconception: "wrong-sphere-coefficient",
    frequency: "occasional",
    example: ["Find the volume of a sphere with radius 6 cm", "864π"],
    formulas: { "sphere volume": ["4*p*r^3", "p*r^3", "3*p*r^3 ÷ 4"] },
  },
]);
