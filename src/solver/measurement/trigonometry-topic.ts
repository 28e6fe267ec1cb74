import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { Rational } from "../../math/numbers/rational.ts";
import {
  createCall,
  createConstant,
  createDecimal,
  createEquation,
  createFraction,
  createNumber,
  createUnary,
  createVariable,
} from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren, removeGroups, removeUnits } from "../../math/syntax/traversal.ts";
import { listFreeVariables } from "../../math/syntax/variables.ts";
import { CALCULATOR_RULE, createApproximation } from "../number/arithmetic-topic.ts";
import { createDecimalOrFraction, createResultStep, createTimes } from "../number/values.ts";
import { FIND } from "../reader/match-topic.ts";
import { isEquation } from "../reader/slots.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { Derivation, QuestionMatch, SlotReader, Step, Topic } from "../types.ts";
import {
  convertToCommonUnit,
  estimateQuotient,
  evaluateMagnitude,
  getUnitName,
  isAngleInDegrees,
  QUANTITY_READING,
} from "./quantities.ts";

const SIDES = ["opposite", "adjacent", "hypotenuse"] as const;
type Side = (typeof SIDES)[number];

/** Each ratio with its numerator and denominator. */
const RATIOS = [
  ["sin", "opposite", "hypotenuse"],
  ["cos", "adjacent", "hypotenuse"],
  ["tan", "opposite", "adjacent"],
] as const;

const RATIO_REASON =
  "In a right-angled triangle, sin is opposite ÷ hypotenuse, cos is adjacent ÷ hypotenuse, and tan is opposite ÷ adjacent.";
const RATIO_HINT = "Which ratio uses these two sides?";
const SIDE_RATIO_RULE = describeRule("choose-ratio-for-side", "find-side-by-trigonometry", RATIO_REASON, RATIO_HINT);
const ANGLE_RATIO_RULE = describeRule("choose-ratio-for-angle", "find-angle-by-trigonometry", RATIO_REASON, RATIO_HINT);
const REARRANGE_RULE = describeRule(
  "rearrange-ratio-for-side",
  "find-side-by-trigonometry",
  "Doing the same to both sides keeps the equation true.",
  "Make the unknown side the subject.",
);
const INVERSE_RULE = describeRule(
  "apply-inverse-ratio",
  "find-angle-by-trigonometry",
  "The inverse function gives the angle that has this ratio.",
  "Apply the inverse trigonometric function.",
);

const ANGLE_REFERENCE = "[to] [that] (angle [θ|x]|it|θ)";
const describeSide = (capture: (side: Side) => string): string =>
  `(${capture("hypotenuse")}|[side] (${capture("opposite")}|${capture("adjacent")}) [side] [${ANGLE_REFERENCE}])`;
const LINK = "[of|is|=|:|measures] [length]";

/** Returns the sides of the triangle with hypotenuse 1 and an angle of `degrees`. */
function computeUnitTriangle(degrees: number): Record<Side, number> {
  const radians = (degrees * Math.PI) / 180;
  return { opposite: Math.sin(radians), adjacent: Math.cos(radians), hypotenuse: 1 };
}

/** Keeps the exact expression as the answer, with its first digits as the key. */
function concludeWithValue(answer: MathNode, steps: Step[], value: number, suffix: string): Derivation {
  const nearest = Number(value.toPrecision(12));
  const isShort = Number(nearest.toFixed(4)) === nearest;
  const written = isShort ? createDecimal(Rational.fromNumber(nearest)) : createApproximation(value);
  const key = formatText(written) + suffix;
  const result = suffix ? createUnary("degrees", written) : written;
  return { answer: isShort ? result : answer, key, steps: [...steps, createStep(CALCULATOR_RULE, result)] };
}

function deriveSide(target: Side, known: Side, length: MathNode, angle: MathNode): Derivation | undefined {
  const [name, numerator] =
    RATIOS.find((ratio) => [target, known].every((side) => ratio.some((part) => part === side))) ?? [];
  if (
    !name ||
    target === known ||
    !isAngleInDegrees(angle) ||
    !(evaluateMagnitude(angle) > 0 && evaluateMagnitude(angle) < 90)
  )
    return undefined;
  const [ratio, unknown, value] = [
    createCall(name, createUnary("degrees", removeUnits(angle))),
    createVariable("x"),
    removeUnits(length),
  ];
  const answer = numerator === target ? createTimes(value, ratio) : createFraction(value, ratio);
  const steps = [
    createResultStep(
      SIDE_RATIO_RULE,
      ratio,
      numerator === target ? createFraction(unknown, value) : createFraction(value, unknown),
    ),
    createResultStep(REARRANGE_RULE, unknown, answer),
  ];
  return { ...concludeWithValue(answer, steps, evaluateReal(answer), ""), unit: getUnitName(length) };
}

function deriveAngle(slots: QuestionMatch["slots"]): Derivation | undefined {
  const [name, ...sides] = RATIOS.find(([, numerator, denominator]) => slots[numerator] && slots[denominator]) ?? [];
  const common = name && convertToCommonUnit(sides.map((side) => slots[side] as MathNode));
  const [numerator, denominator] = common?.values.map(createDecimalOrFraction) ?? [];
  if (!name || !common || !numerator || !denominator) return undefined;
  const [quotient, unknown] = [createFraction(numerator, denominator), createVariable("θ")];
  const inverse = createCall(`arc${name}`, quotient);
  const degrees = createFraction(createTimes(createNumber(180), inverse), createConstant("pi"));
  const value = evaluateReal(degrees);
  if (!(value > 0 && value < 90)) return undefined;
  const steps = [
    ...common.steps,
    createResultStep(ANGLE_RATIO_RULE, createCall(name, unknown), quotient),
    createResultStep(INVERSE_RULE, unknown, inverse),
  ];
  return concludeWithValue(createUnary("degrees", degrees), steps, value, "°");
}

export const TRIGONOMETRY_TOPIC: Topic = {
  id: "right-triangle-trigonometry",
  ...QUANTITY_READING,
  patterns: [
    `${FIND} [length of] ${describeSide((side) => `<target:${side}>`)}`,
    `${FIND} [(size|measure) of] [that] <target:angle> [θ|x]`,
  ],
  phrases: [
    "right [angled|angle] <shape:triangle>",
    "of|with|has|and|its|whose|if|in",
    `[one] [acute] angle [θ|x] ${LINK} {angle:quantity}|{angle:quantity} angle`,
    `hypotenuse ${LINK} {hypotenuse:quantity}`,
    ...["opposite", "adjacent"].map((side) => `[side] ${side} [side] [${ANGLE_REFERENCE}] ${LINK} {${side}:quantity}`),
  ],
  solve({ slots, words: { target, shape }, modifiers }) {
    const known = SIDES.filter((side) => slots[side]);
    if (!shape || modifiers.form || known.some((side) => !(evaluateMagnitude(slots[side]) > 0))) return undefined;
    if (target === "angle") return known.length === 2 && !slots.angle ? deriveAngle(slots) : undefined;
    const [side] = known;
    return side && known.length === 1 && slots.angle
      ? deriveSide(target as Side, side, slots[side] as MathNode, slots.angle)
      : undefined;
  },
  verify({ slots, words: { target } }, answer) {
    const [first, second = target as Side] = SIDES.filter((side) => slots[side]) as [Side, Side?];
    const triangle = computeUnitTriangle(evaluateMagnitude(answer.kind === "degrees" ? answer.operand : slots.angle));
    return areValuesClose(
      estimateQuotient(slots[first] as MathNode, slots[second] ?? answer),
      triangle[first] / triangle[second],
    );
  },
};

/** Reads sin 40 = x/15 or 7/x = cos 52°, with the ratio first and its acute angle in degrees. */
const readRatioEquation: SlotReader = (tokens, index) => {
  const equation = tokens[index]?.node;
  const sides = equation && isEquation(equation) ? equation.items.map(removeGroups) : [];
  const [ratio, quotient] = sides[0]?.kind === "call" ? sides : sides.toReversed();
  if (ratio?.kind !== "call" || !RATIOS.some(([name]) => name === ratio.name) || quotient?.kind !== "divide") return [];
  const [angle] = ratio.args;
  const size = angle?.kind === "degrees" ? angle.operand : angle;
  // A small angle with no degree sign may be in radians.
  const minDegrees = size === angle ? 2 * Math.PI : 0;
  if (size?.kind !== "number" || size.value.toNumber() <= minDegrees || size.value.toNumber() >= 90) return [];
  const kinds = getChildren(quotient).map(({ kind }) => kind);
  return kinds.toSorted().join() === "number,variable"
    ? [{ node: createEquation(createCall(ratio.name, createUnary("degrees", size)), quotient), end: index + 1 }]
    : [];
};

export const RATIO_EQUATION_TOPIC: Topic = {
  id: "trigonometric-ratio-equation",
  slotReaders: { ratio: readRatioEquation },
  patterns: [
    "solve [equation] {equation:ratio}",
    `${FIND} [value of] {target:variable} (if|when|where|given [that]) {equation:ratio}`,
    `{equation:ratio} ${FIND} [value of] {target:variable}`,
  ],
  solve({ slots: { equation, target }, modifiers }) {
    // Diagnosis solves altered slots, which the slot reader has not validated.
    const [ratio, quotient] = getChildren(equation as MathNode);
    if (!ratio || quotient?.kind !== "divide") return undefined;
    const { left: top, right: bottom } = quotient;
    const [unknown, answer] =
      top.kind === "variable" ? [top, createTimes(bottom, ratio)] : [bottom, createFraction(top, ratio)];
    const value = evaluateReal(answer);
    if (!Number.isFinite(value) || modifiers.form || (target && formatText(target) !== formatText(unknown)))
      return undefined;
    return concludeWithValue(answer, [createResultStep(REARRANGE_RULE, unknown, answer)], value, "");
  },
  verify({ slots: { equation } }, answer) {
    const [ratio, quotient] = getChildren(equation as MathNode) as [MathNode, MathNode];
    const variables = { [listFreeVariables(quotient).join()]: evaluateReal(answer) };
    return areValuesClose(evaluateReal(ratio), evaluateReal(quotient, { variables }));
  },
};
