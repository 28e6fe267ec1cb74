import { FIND } from "../reader/match-topic.ts";
import type { Measurement } from "./shape-formulas.ts";
import { FORMULAS_BY_SHAPE, MEASUREMENTS } from "./shape-formulas.ts";

/** Other names of the shapes in `FORMULAS_BY_SHAPE`. */
export const SHAPE_ALIASES: Readonly<Record<string, string>> = {
  "semi circle": "semicircle",
  "sector of circle": "sector",
  "right angled triangle": "right triangle",
  "right angle triangle": "right triangle",
  trapezoid: "trapezium",
  "rectangular prism": "cuboid",
  "rectangular solid": "cuboid",
  "rectangular box": "cuboid",
  "triangular prism": "prism",
  "right circular cylinder": "cylinder",
  "right circular cone": "cone",
};

/** The wording of each measurement that can be given or asked for by name. */
const WORDING_BY_MEASUREMENT: Partial<Record<Measurement, string>> = {
  length: "length",
  width: "width|breadth",
  height: "height|perpendicular height|vertical height|altitude",
  base: "base|base length",
  side: "side|sides|side length|side lengths|edge|edges|edge length|one side|one edge",
  radius: "radius|base radius",
  diameter: "diameter|base diameter|diam",
  slant: "slant height",
  hypotenuse: "hypotenuse|hyp",
  perimeter: "perimeter|perim",
  circumference: "circumference|circ",
  diagonal: "diagonal",
  arc: "arc length|arc",
  area: "area",
  section: "cross sectional area|cross section area|base area",
  surface: "surface area|total surface area|sa",
  volume: "volume|vol",
  angle: "angle|central angle",
};

/** The names of the two lengths that a shape's formulas call `first` and `second`. */
export const PAIRS_BY_SHAPE: Readonly<Record<string, readonly string[]>> = {
  "right triangle": ["legs", "shorter sides"],
  trapezium: ["parallel sides", "bases"],
  rhombus: ["diagonals"],
};

/** The measurements that a letter can give, as in r = 3. */
const LETTERED_MEASUREMENTS = ["length", "width", "height", "base", "radius", "diameter"] as const;

const SHAPES = [...Object.keys(FORMULAS_BY_SHAPE), ...Object.keys(SHAPE_ALIASES)].join("|");
const VALUE_LINK = "[of|is|are|=|:|measures|measuring|equal to] [length]";
const WORDING_ENTRIES = Object.entries(WORDING_BY_MEASUREMENT);
const TIMES = "(by|×|x)";

export const TARGET_PATTERN = `[${FIND}] [exact] [its] [length of [its]] (${WORDING_ENTRIES.map(([name, wording]) => `<${name}:${wording}>`).join("|")}
  |(other|third|missing|remaining|unknown) <side:side|leg>)
  |how long (is|are) [its|one] (<side:side|sides>|<hypotenuse:hypotenuse>|<diagonal:diagonal>)`;

export const SHAPE_PHRASES = [
  `<shape:${SHAPES}>`,
  "of|with|has|having|and|its|whose|that|which|if|is|in|measures|measuring",
  ...WORDING_ENTRIES.map(
    ([name, wording]) => `[length of] (${wording}) [of <shape:${SHAPES}>] ${VALUE_LINK} {${name}:quantity}`,
  ),
  ...LETTERED_MEASUREMENTS.map((name) => `${MEASUREMENTS[name][0]} [=|is] {${name}:quantity}`),
  "(with|has) {side:quantity} (sides|edges)|(with|has) {radius:quantity} radius|(with|has) {diameter:quantity} diameter",
  "{length:quantity} long|{width:quantity} (wide|broad)|{height:quantity} (high|tall)",
  `[dimensions ${VALUE_LINK}] {first:quantity} ${TIMES} {second:quantity} [${TIMES} {third:quantity}]`,
  `([two] (<pair:${Object.values(PAIRS_BY_SHAPE).flat().join("|")}>|sides|side lengths|edges|dimensions)) [of <shape:${SHAPES}>] [of|are|measuring] [length|lengths] {first:quantity} [and] {second:quantity} [[and] {third:quantity}]`,
  `(one|another|other) (leg|side|shorter side) ${VALUE_LINK} {first:quantity}`,
  `leg ${VALUE_LINK} {first:quantity}`,
  "(use|using|take|taking) {pi:number} (=|as|to be) {piValue:number}",
  "(use|using) {piValue:number} for {pi:number}",
  "(use|using) (pythagoras|pythagoras's|pythagorean) ['|’] [theorem] [to]",
];
