import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { createAddition, createNumber, createSubtraction, createUnary } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { instantiateFormula } from "../formula-steps.ts";
import { defineCalculationTopic } from "../number/calculation-topic.ts";
import { FIND } from "../reader/match-topic.ts";
import { describeRule } from "../strategy.ts";
import type { QuestionMatch } from "../types.ts";
import { QUANTITY_READING } from "./quantities.ts";

const POLYGONS = "triangle quadrilateral pentagon hexagon heptagon octagon nonagon decagon hendecagon dodecagon".split(
  " ",
);
const POLYGON = `[<regular:regular>] (<polygon:${POLYGONS.join("|")}>|polygon (with|that has) {sides:integer} sides|{sides:integer} sided (polygon|shape))`;

const countSides = ({ slots, words }: QuestionMatch): number =>
  slots.sides ? evaluateReal(slots.sides) : POLYGONS.indexOf(words.polygon ?? "") + 3;
const attachDegrees = (_: QuestionMatch, result: MathNode): MathNode => createUnary("degrees", result);

export const POLYGON_ANGLE_TOPIC = defineCalculationTopic({
  id: "polygon-angle",
  ...QUANTITY_READING,
  patterns: [
    `[${FIND}] <sum:sum|total> of [all] [<side:interior|exterior>] angles [of|in] ${POLYGON}`,
    `what do [<side:interior|exterior>] angles (of|in) ${POLYGON} <sum:add up|sum> to`,
    `[${FIND}|how (big|large) is] [(size|measure) of] [one|single] <side:interior|exterior> angle [of|in] ${POLYGON}`,
  ],
  rule: describeRule(
    "apply-polygon-angle-sum",
    "angles-in-polygons",
    "Exterior angles make one full turn, and a polygon splits into two fewer triangles than it has sides.",
    "How many sides has the polygon, and what do its angles add up to?",
  ),
  createCalculation(match) {
    const { sum, side, regular } = match.words;
    if (countSides(match) < 3 || !(sum || regular)) return undefined;
    const total = side === "exterior" ? "360" : "(n - 2) × 180";
    return instantiateFormula(sum ? total : `${total} ÷ n`, { n: createNumber(countSides(match)) });
  },
  decorateAnswer: attachDegrees,
  isAnswerValid(match, value) {
    const angle = match.words.sum ? value / countSides(match) : value;
    return areValuesClose((match.words.side === "exterior" ? angle : 180 - angle) * countSides(match), 360);
  },
});

const TOTAL_BY_WORD: Readonly<Record<string, number>> = {
  triangle: 180,
  quadrilateral: 360,
  complement: 90,
  supplement: 180,
};
const describeAngle = (name: string) => `{${name}:number} [°|degrees]`;
const describeRequest = (ordinal: string) =>
  `[${FIND}] [(size|measure) of] (other|missing|remaining|last|${ordinal}) [angle|one]`;

const listAngles = ({ slots }: QuestionMatch): MathNode[] =>
  [slots.first, slots.second, slots.third].filter((angle) => angle !== undefined);

export const MISSING_ANGLE_TOPIC = defineCalculationTopic({
  id: "missing-angle",
  ...QUANTITY_READING,
  patterns: [
    `([measures of] [two [of]] angles (of|in) <whole:triangle> (are|measure)|<whole:triangle> has [two] angles [of]) ${describeAngle("first")} and ${describeAngle("second")} ${describeRequest("third")}`,
    `(three [of] angles (of|in) <whole:quadrilateral> (are|measure)|<whole:quadrilateral> has [three] angles [of]) ${describeAngle("first")} ${describeAngle("second")} and ${describeAngle("third")} ${describeRequest("fourth")}`,
    `${describeRequest("third")} (of|in) <whole:triangle> [with] [angles] ${describeAngle("first")} [and] ${describeAngle("second")}`,
    `[${FIND}] <whole:complement|supplement> of [angle of] ${describeAngle("first")} [angle]`,
  ],
  rule: describeRule(
    "subtract-from-angle-sum",
    "angles-in-triangles",
    "The angles together make a known total.",
    "What must the angles add up to? Subtract those that you know.",
  ),
  createCalculation(match) {
    const [total, angles] = [createNumber(TOTAL_BY_WORD[match.words.whole ?? ""] as number), listAngles(match)];
    return angles.every((angle) => evaluateReal(angle) > 0)
      ? createSubtraction(total, angles.reduce(createAddition))
      : undefined;
  },
  decorateAnswer: attachDegrees,
  isAnswerValid: (match, value) =>
    value > 0 &&
    areValuesClose(
      listAngles(match).reduce((sum, angle) => sum + evaluateReal(angle), value),
      TOTAL_BY_WORD[match.words.whole ?? ""] as number,
    ),
});
