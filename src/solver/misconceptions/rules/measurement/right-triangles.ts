import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { createCall, createNumber } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { removeUnits } from "../../../../math/syntax/traversal.ts";
import { convertToCommonUnit } from "../../../measurement/quantities.ts";
import type { QuestionMatch } from "../../../types.ts";
import type { BuggyRule } from "../../types.ts";
import type { Classification } from "../formula-bugs.ts";
import { createQuestionBugs } from "../formula-bugs.ts";
import { classifyShapeQuestion } from "./shape-questions.ts";

const PYTHAGORAS_BUGS = createQuestionBugs(["shape-measurement"], classifyShapeQuestion, [
  {
    misconception: "sides-not-squared",
    frequency: "common",
    example: ["Find the hypotenuse of a right triangle with legs 9 cm and 12 cm", "21"],
    formulas: {
      "right triangle hypotenuse": "x + y",
      "rectangle diagonal": "x + y",
      "square diagonal": "2*s",
      "right triangle side": "c - a",
    },
  },
  {
    misconception: "sides-not-squared",
    frequency: "occasional",
    example: ["Find the hypotenuse of a right triangle with legs 9 cm and 12 cm", "√21"],
    formulas: { "right triangle hypotenuse": "√(x + y)", "right triangle side": "√(c - a)" },
  },
  {
    misconception: "omits-final-square-root",
    frequency: "common",
    example: ["Find the hypotenuse of a right triangle with legs 9 cm and 12 cm", "225"],
    formulas: {
      "right triangle hypotenuse": "x^2 + y^2",
      "rectangle diagonal": "x^2 + y^2",
      "square diagonal": "2*s^2",
      "right triangle side": "c^2 - a^2",
    },
  },
  {
    misconception: "wrong-hypotenuse",
    frequency: "common",
    example: ["A right triangle has hypotenuse 13 cm and one leg 5 cm. Find the other side.", "√194"],
    formulas: {
      "right triangle hypotenuse": "√(abs(x^2 - y^2))",
      "rectangle diagonal": "√(abs(x^2 - y^2))",
      "right triangle side": "√(c^2 + a^2)",
    },
  },
  {
    misconception: "halves-for-final-square-root",
    frequency: "occasional",
    example: ["Find the hypotenuse of a right triangle with legs 6 cm and 8 cm", "50"],
    formulas: {
      "right triangle hypotenuse": "(x^2 + y^2) ÷ 2",
      "rectangle diagonal": "(x^2 + y^2) ÷ 2",
      "right triangle side": "(c^2 - a^2) ÷ 2",
    },
  },
  {
    misconception: "multiplies-sides-for-hypotenuse",
    frequency: "occasional",
    example: ["Find the hypotenuse of a right triangle with legs 9 cm and 12 cm", "108"],
    formulas: { "right triangle hypotenuse": ["x*y", "x*y ÷ 2"], "rectangle diagonal": "x*y" },
  },
]);

const RATIO_BY_UNUSED_SIDE = { adjacent: "sin", opposite: "cos", hypotenuse: "tan" } as const;
/** The sides in the order of numerator before denominator. */
const SIDES = ["opposite", "adjacent", "hypotenuse"] as const;

/**
 * Binds the known side as x and the angle as t, or else the two sides as x and y. R is the right function of the angle or
 * of x/y, S and T are the other two, Q is R on a calculator in radian mode, and F is the forward function of x/y.
 */
function classifyTrigonometry({ slots, words: { target } }: QuestionMatch): Classification | undefined {
  const unused = SIDES.find((side) => !slots[side] && side !== target);
  const [x, y] = convertToCommonUnit(SIDES.flatMap((side) => slots[side] ?? []))?.values ?? [];
  if (!unused || !x) return undefined;
  const name = RATIO_BY_UNUSED_SIDE[unused];
  const names = [name, ...Object.values(RATIO_BY_UNUSED_SIDE).filter((other) => other !== name)];
  if (y) {
    const [R, S, T] = names.map((ratio) => createCall(`arc${ratio}`, createNumber(x.divide(y))));
    return {
      cases: ["angle", `${name} angle`],
      values: { x, y, R, S, T, F: createCall(name, createNumber(x.divide(y))) },
    };
  }
  const t = removeUnits(slots.angle as MathNode);
  const [R, S, T] = names.map((ratio) => createCall(ratio, t));
  const isNumerator = SIDES.find((side) => side !== unused) === target;
  const Q = Math[name](evaluateReal(t));
  return { cases: [isNumerator ? "numerator" : "denominator"], values: { x, t, R, S, T, Q } };
}

const TRIGONOMETRY_BUGS = createQuestionBugs(["right-triangle-trigonometry"], classifyTrigonometry, [
  {
    misconception: "wrong-trigonometric-ratio",
    frequency: "common",
    example: ["A right triangle has angle 35° and hypotenuse 12 cm. Find the opposite side.", "9.83"],
    formulas: { numerator: ["x*S", "x*T"], denominator: ["x ÷ S", "x ÷ T"], angle: ["S", "T"] },
  },
  {
    misconception: "trigonometric-ratio-rearranged-wrongly",
    frequency: "common",
    example: ["A right triangle has angle 35° and opposite side 12 cm. Find the hypotenuse.", "6.88"],
    formulas: { numerator: ["x ÷ R", "R ÷ x"], denominator: ["x*R", "R ÷ x"] },
  },
  {
    misconception: "tangent-sides-swapped",
    frequency: "common",
    example: ["A right triangle has opposite side 5 cm and adjacent side 12 cm. Find the angle.", "67.4"],
    formulas: { "tan angle": "arctan(y ÷ x)" },
  },
  {
    misconception: "calculator-in-radians",
    frequency: "occasional",
    example: ["A right triangle has angle 40° and hypotenuse 12 cm. Find the opposite side.", "8.94"],
    formulas: { numerator: "x*Q", denominator: "x ÷ Q", angle: "R*π ÷ 180" },
  },
  {
    misconception: "omits-inverse-trigonometric-function",
    frequency: "common",
    example: ["A right triangle has opposite side 5 cm and hypotenuse 8 cm. Find the angle.", "0.625"],
    formulas: { angle: ["x ÷ y", "F"] },
  },
  {
    misconception: "trigonometric-ratio-as-length",
    frequency: "occasional",
    example: ["A right triangle has angle 35° and hypotenuse 12 cm. Find the opposite side.", "0.574"],
    formulas: { numerator: "R", denominator: "R" },
  },
  {
    misconception: "angle-used-without-function",
    frequency: "rare",
    example: ["A right triangle has angle 35° and hypotenuse 12 cm. Find the opposite side.", "420"],
    formulas: { numerator: "x*t", denominator: "x ÷ t" },
  },
]);

export const RIGHT_TRIANGLE_BUGS: readonly BuggyRule[] = [...PYTHAGORAS_BUGS, ...TRIGONOMETRY_BUGS];
