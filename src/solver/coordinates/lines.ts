import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { createScaledTerm } from "../../math/algebra/polynomial-nodes.ts";
import { convertToPolynomial } from "../../math/algebra/simplify.ts";
import { Rational } from "../../math/numbers/rational.ts";
import {
  createEquation,
  createGroup,
  createMultiplication,
  createNumber,
  createSubtraction,
  createVariable,
} from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import type { SignedTerm } from "../../math/syntax/terms.ts";
import { createSum } from "../../math/syntax/terms.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { createWorkingStep, instantiateFormula } from "../formula-steps.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, Step } from "../types.ts";
import type { Point } from "./coordinate-wording.ts";
import { listPoints, readPoint } from "./coordinate-wording.ts";

const POINTS_RULE = describeRule(
  "gradient-from-points",
  "gradient-from-points",
  "The gradient is the change in y divided by the change in x.",
  "Subtract the coordinates in the same order, and divide the change in y by the change in x.",
);
const EQUATION_RULE = describeRule(
  "gradient-from-equation",
  "gradient-from-equation",
  "In y = mx + c the gradient is m. A line x = k is vertical.",
  "Write the equation in the form y = mx + c.",
);
const PARALLEL_RULE = describeRule(
  "parallel-lines",
  "parallel-lines",
  "Parallel lines have the same gradient.",
  "How are the gradients of parallel lines related?",
);
const PERPENDICULAR_RULE = describeRule(
  "perpendicular-lines",
  "perpendicular-lines",
  "The gradients of perpendicular lines multiply to −1, unless one line is vertical.",
  "Take the negative reciprocal of the gradient.",
);

/** `gradient` is undefined for a vertical line, and `point` where only the direction is known. */
export interface Line {
  readonly gradient: Rational | undefined;
  readonly point: Point | undefined;
  readonly steps: readonly Step[];
}

export const createGradientNode = (gradient: Rational | undefined): MathNode =>
  gradient ? createNumber(gradient) : { kind: "text", text: "undefined" };

/** Returns y = mx + c, or x = k if `gradient` is undefined. */
export function createLineEquation(gradient: Rational | undefined, [x, y]: Point): MathNode {
  if (!gradient) return createEquation(createVariable("x"), createNumber(x));
  const intercept = y.subtract(gradient.multiply(x));
  const magnitude = gradient.abs();
  const coefficient = magnitude.isInteger() ? createNumber(magnitude) : createGroup(createNumber(magnitude));
  const variable = createVariable("x");
  const terms: SignedTerm[] = [];
  if (!gradient.isZero())
    terms.push({
      sign: gradient.sign < 0 ? -1 : 1,
      node: magnitude.isOne() ? variable : createMultiplication(coefficient, variable),
    });
  if (!intercept.isZero()) terms.push(createScaledTerm(intercept, []));
  return createEquation(createVariable("y"), createSum(terms));
}

/** Returns left − right of `equation`, with f(x) on the left read as y. */
export function createResidual(equation: MathNode): MathNode {
  const [left, right] = getChildren(equation) as [MathNode, MathNode];
  const isFunction =
    left.kind === "userCall" && !left.derivativeOrder && !left.isInverse && formatText(left.args[0] ?? left) === "x";
  return createSubtraction(isFunction ? createVariable("y") : left, right);
}

export function readLineEquation(equation: MathNode): Line | undefined {
  const polynomial = convertToPolynomial(createResidual(equation));
  if (polynomial?.getDegree() !== 1 || polynomial.variables.some((name) => name !== "x" && name !== "y"))
    return undefined;
  const [a, b, c] = ["x", "y", undefined].map(
    (name) => polynomial.terms.find(({ powers }) => powers[0]?.[0] === name)?.coefficient ?? Rational.ZERO,
  ) as [Rational, Rational, Rational];
  const gradient = b.isZero() ? undefined : a.negate().divide(b);
  const point: Point = gradient ? [Rational.ZERO, c.negate().divide(b)] : [c.negate().divide(a), Rational.ZERO];
  const node = createLineEquation(gradient, point);
  return {
    gradient,
    point,
    steps: [
      createStep(EQUATION_RULE, node, `${formatText(node)} has gradient ${formatText(createGradientNode(gradient))}`),
    ],
  };
}

function joinPoints(point: Point, [c, d]: Point): Line | undefined {
  const [a, b] = point;
  if (a.equals(c) && b.equals(d)) return undefined;
  const working = instantiateFormula("(d - b)/(c - a)", { a, b, c, d });
  const gradient = evaluateExact(working);
  return { gradient, point, steps: [createWorkingStep(POINTS_RULE, working, createGradientNode(gradient))] };
}

/** Lists the points that the question places on the line, including its intercepts. Undefined marks an invalid intercept. */
export function listLinePoints(slots: QuestionMatch["slots"]): (Point | undefined)[] {
  const intercepts = [slots.horizontal, slots.vertical].flatMap((node, axis) => {
    if (!node) return [];
    const value = evaluateExact(node);
    const point: Point | undefined = value ? (axis ? [Rational.ZERO, value] : [value, Rational.ZERO]) : readPoint(node);
    return [point?.[1 - axis]?.isZero() ? point : undefined];
  });
  return [...listPoints(slots.points), ...intercepts];
}

/** Returns the line that the question describes, or undefined if it has too few or too many conditions. */
export function determineLine({ slots, words }: QuestionMatch): Line | undefined {
  const points = listLinePoints(slots);
  const [point, second] = points;
  const directionCount = [slots.equation, slots.gradient, second].filter(Boolean).length;
  if (directionCount !== 1 || points.length > 2 || points.includes(undefined)) return undefined;
  // Except in "a line has gradient 2", a stated gradient could belong to either line.
  if (words.relation && !slots.equation && (point || !words.verb)) return undefined;
  if (point && second) return joinPoints(point, second);
  const stated = slots.gradient && evaluateExact(slots.gradient);
  const reference = slots.equation
    ? readLineEquation(slots.equation)
    : stated && { gradient: stated, point, steps: [] };
  if (!reference || !words.relation) return point && slots.equation ? undefined : reference;
  const isParallel = words.relation === "parallel";
  const normal = !reference.gradient
    ? Rational.ZERO
    : reference.gradient.isZero()
      ? undefined
      : reference.gradient.invert().negate();
  const gradient = isParallel ? reference.gradient : normal;
  const node = createGradientNode(gradient);
  const step = createStep(
    isParallel ? PARALLEL_RULE : PERPENDICULAR_RULE,
    node,
    `The ${words.relation} gradient is ${formatText(node)}`,
  );
  return { gradient, point, steps: [...reference.steps, step] };
}
