import type { SkillId } from "../../course/skills.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { parseLikeliest } from "../../math/syntax/parse.ts";
import { removeGroups } from "../../math/syntax/traversal.ts";

/** The letter of each measurement in formulas, and its power of length. Angles have the power 0. */
export const MEASUREMENTS = {
  length: ["l", 1],
  width: ["w", 1],
  height: ["h", 1],
  base: ["b", 1],
  side: ["s", 1],
  radius: ["r", 1],
  diameter: ["d", 1],
  slant: ["k", 1],
  first: ["a", 1],
  second: ["b", 1],
  third: ["c", 1],
  hypotenuse: ["c", 1],
  perimeter: ["P", 1],
  circumference: ["C", 1],
  diagonal: ["q", 1],
  arc: ["L", 1],
  area: ["A", 2],
  section: ["B", 2],
  surface: ["S", 2],
  volume: ["V", 3],
  angle: ["θ", 0],
} as const;

export type Measurement = keyof typeof MEASUREMENTS;

/** The unknown, the given measurements, the formula, and a rearranged equation that checks the result. */
type FormulaRow = readonly [target: Measurement, inputs: string, formula: string, check: string, skill: SkillId];

const CIRCLE_FORMULAS: readonly FormulaRow[] = [
  ["area", "radius", "π r^2", "A/r = π r", "find-circle-area"],
  ["circumference", "radius", "2π r", "C/(2r) = π", "find-circumference"],
  ["circumference", "diameter", "π d", "C/d = π", "find-circumference"],
  ["perimeter", "radius", "2π r", "P/(2r) = π", "find-circumference"],
  ["diameter", "radius", "2r", "d - r = r", "relate-radius-diameter"],
  ["radius", "diameter", "d ÷ 2", "r + r = d", "relate-radius-diameter"],
  ["radius", "circumference", "C/(2π)", "2π r = C", "find-circumference"],
  ["diameter", "circumference", "C/π", "π d = C", "find-circumference"],
  ["radius", "area", "√(A/π)", "π r^2 = A", "find-circle-area"],
];

const RECTANGLE_FORMULAS: readonly FormulaRow[] = [
  ["area", "length width", "l w", "A/l = w", "find-area"],
  ["area", "base height", "b h", "A/b = h", "find-area"],
  ["area", "width height", "w h", "A/w = h", "find-area"],
  ["area", "first second", "a b", "A/a = b", "find-area"],
  ["perimeter", "length width", "2(l + w)", "P = l + w + l + w", "find-perimeter"],
  ["perimeter", "width height", "2(w + h)", "P = w + h + w + h", "find-perimeter"],
  ["perimeter", "first second", "2(a + b)", "P = a + b + a + b", "find-perimeter"],
  ["length", "area width", "A ÷ w", "l w = A", "find-area"],
  ["width", "area length", "A ÷ l", "l w = A", "find-area"],
  ["length", "perimeter width", "P ÷ 2 - w", "2l + 2w = P", "find-perimeter"],
  ["width", "perimeter length", "P ÷ 2 - l", "2l + 2w = P", "find-perimeter"],
  ["diagonal", "length width", "√(l^2 + w^2)", "q^2 - l^2 = w^2", "apply-pythagoras"],
  ["diagonal", "first second", "√(a^2 + b^2)", "q^2 - a^2 = b^2", "apply-pythagoras"],
];

const TRIANGLE_FORMULAS: readonly FormulaRow[] = [
  ["area", "base height", "b h ÷ 2", "2A/b = h", "find-area"],
  ["height", "area base", "2A ÷ b", "b h/2 = A", "find-area"],
  ["base", "area height", "2A ÷ h", "b h/2 = A", "find-area"],
  ["perimeter", "first second third", "a + b + c", "P - a - b = c", "find-perimeter"],
];

export const FORMULAS_BY_SHAPE: Readonly<Record<string, readonly FormulaRow[]>> = {
  circle: CIRCLE_FORMULAS,
  semicircle: [
    ["area", "radius", "π r^2 ÷ 2", "2A/r = π r", "find-circle-area"],
    ["perimeter", "radius", "π r + 2r", "P/r - 2 = π", "find-circumference"],
  ],
  sector: [
    ["area", "radius angle", "θ/360 × π r^2", "A/(π r^2) = θ/360", "find-circle-area"],
    ["arc", "radius angle", "θ/360 × 2π r", "L/(2π r) = θ/360", "find-circumference"],
  ],
  square: [
    ["area", "side", "s^2", "A/s = s", "find-area"],
    ["perimeter", "side", "4s", "P = s + s + s + s", "find-perimeter"],
    ["side", "area", "√A", "s s = A", "find-area"],
    ["side", "perimeter", "P ÷ 4", "4s = P", "find-perimeter"],
    ["perimeter", "area", "4√A", "(P/4)^2 = A", "find-area"],
    ["area", "perimeter", "(P ÷ 4)^2", "16A = P^2", "find-area"],
    ["diagonal", "side", "√(s^2 + s^2)", "q^2 = 2s^2", "apply-pythagoras"],
  ],
  rectangle: RECTANGLE_FORMULAS,
  triangle: TRIANGLE_FORMULAS,
  "equilateral triangle": [["perimeter", "side", "3s", "P = s + s + s", "find-perimeter"]],
  "right triangle": [
    ["hypotenuse", "first second", "√(a^2 + b^2)", "c^2 - a^2 = b^2", "apply-pythagoras"],
    ["hypotenuse", "base height", "√(b^2 + h^2)", "c^2 - b^2 = h^2", "apply-pythagoras"],
    ["side", "hypotenuse first", "√(c^2 - a^2)", "s^2 + a^2 = c^2", "apply-pythagoras"],
    ["area", "first second", "a b ÷ 2", "2A/a = b", "find-area"],
    ...TRIANGLE_FORMULAS,
  ],
  parallelogram: [
    ["area", "base height", "b h", "A/b = h", "find-area"],
    ["height", "area base", "A ÷ b", "b h = A", "find-area"],
    ["base", "area height", "A ÷ h", "b h = A", "find-area"],
  ],
  rhombus: [
    ["area", "first second", "a b ÷ 2", "2A/a = b", "find-area"],
    ["perimeter", "side", "4s", "P = s + s + s + s", "find-perimeter"],
  ],
  trapezium: [["area", "first second height", "(a + b) ÷ 2 × h", "2A/h = a + b", "find-area"]],
  cube: [
    ["volume", "side", "s^3", "V/s = s s", "find-volume"],
    ["surface", "side", "6s^2", "S/6 = s s", "find-surface-area"],
    ["side", "volume", "∛V", "s^3 = V", "find-volume"],
    ["side", "surface", "√(S ÷ 6)", "6s^2 = S", "find-surface-area"],
  ],
  cuboid: [
    ["volume", "length width height", "l w h", "V/h = l w", "find-volume"],
    ["volume", "first second third", "a b c", "V/c = a b", "find-volume"],
    [
      "surface",
      "length width height",
      "2(l w + l h + w h)",
      "S = (l + w + h)^2 - l^2 - w^2 - h^2",
      "find-surface-area",
    ],
    ["surface", "first second third", "2(a b + a c + b c)", "S = (a + b + c)^2 - a^2 - b^2 - c^2", "find-surface-area"],
    ["height", "volume length width", "V/(l w)", "l w h = V", "find-volume"],
  ],
  prism: [
    ["volume", "section length", "B l", "V/l = B", "find-volume"],
    ["volume", "section height", "B h", "V/h = B", "find-volume"],
  ],
  pyramid: [["volume", "section height", "B h ÷ 3", "3V/h = B", "find-volume"]],
  cylinder: [
    ["volume", "radius height", "π r^2 h", "V/h = π r r", "find-volume"],
    ["volume", "radius length", "π r^2 l", "V/l = π r r", "find-volume"],
    ["surface", "radius height", "2π r^2 + 2π r h", "S/(r + h) = 2π r", "find-surface-area"],
  ],
  cone: [
    ["volume", "radius height", "π r^2 h/3", "3V/h = π r r", "find-volume"],
    ["surface", "radius slant", "π r^2 + π r k", "S/(r + k) = π r", "find-surface-area"],
  ],
  sphere: [
    ["volume", "radius", "4/3 × π r^3", "3V/r = 4π r r", "find-volume"],
    ["surface", "radius", "4π r^2", "S/π = (2r)^2", "find-surface-area"],
  ],
  hemisphere: [["volume", "radius", "2/3 × π r^3", "3V/r = 2π r r", "find-volume"]],
};

export const parseFormula = (source: string): MathNode =>
  removeGroups(
    parseLikeliest(source, { variables: Object.values(MEASUREMENTS).map(([letter]) => letter) }) as MathNode,
  );
