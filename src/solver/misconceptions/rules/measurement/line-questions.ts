import { convertToPolynomial } from "../../../../math/algebra/simplify.ts";
import { createNumber, createTuple, createVariable } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { getChildren } from "../../../../math/syntax/traversal.ts";
import type { Point } from "../../../coordinates/coordinate-wording.ts";
import { listPoints, readPoint } from "../../../coordinates/coordinate-wording.ts";
import { determineLine, listLinePoints, readLineEquation } from "../../../coordinates/lines.ts";
import { instantiateFormula } from "../../../formula-steps.ts";
import type { QuestionMatch, Solution } from "../../../types.ts";
import type { Classification, FormulaValues } from "../formula-bugs.ts";

/** Binds the equation as written, wherever its terms stand: u is the coefficient of x, w that of y, and v the constant. */
function readWrittenCoefficients(equation: MathNode | undefined): FormulaValues {
  const terms = (equation ? getChildren(equation) : []).flatMap((side) => convertToPolynomial(side)?.terms ?? []);
  const [u, w, v] = ["x", "y", undefined].map(
    (name) => terms.find(({ powers }) => powers[0]?.[0] === name)?.coefficient,
  );
  return { u, w, v };
}

/** Binds two points as (a, b) and (c, d). */
const bindPoints = ([first, second]: readonly (Point | undefined)[]): FormulaValues => ({
  a: first?.[0],
  b: first?.[1],
  c: second?.[0],
  d: second?.[1],
});

/**
 * Classifies how the gradient is found. Binds the given equation's gradient as m and its y-intercept as k. A formula gives a
 * wrong gradient, which becomes a line through the given point if the question asks for an equation.
 */
export function classifyGradientQuestion({
  slots,
  words: { task, relation },
}: QuestionMatch): Classification | undefined {
  if (task !== "gradient" && task !== "slope" && task !== "equation") return undefined;
  const points = listLinePoints(slots);
  const [point, reference] = [points[0], slots.equation && readLineEquation(slots.equation)];
  const m = reference?.gradient;
  return {
    cases: [
      relation ?? (slots.equation ? "equation" : points.length === 2 && "points"),
      m && m.sign < 0 && !relation && "negative equation",
    ],
    values: {
      ...bindPoints(points),
      ...readWrittenCoefficients(slots.equation),
      m,
      k: m && reference?.point?.[1],
      x: task !== "equation" && createVariable("x"),
    },
    completeAnswer: (gradient) =>
      task === "equation" && point
        ? instantiateFormula("y = g*(x - a) + b", { g: gradient, a: point[0], b: point[1] })
        : gradient,
  };
}

/** Classifies a question about an intercept or an equation. Binds the line as y = mx + k, and a given line's y-intercept as j. */
export function classifyInterceptQuestion(match: QuestionMatch, { answer }: Solution): Classification | undefined {
  const { slots, words } = match;
  const task = words.task?.replace(/^[xy]$/, "$& intercept");
  const { gradient: m, point } = determineLine(match) ?? {};
  if (!m || !point) return undefined;
  const isOffAxis = !point[0].isZero();
  const zero = createNumber(0);
  return {
    cases: [
      task,
      answer.kind === "tuple" && `${task} point`,
      task === "equation" && isOffAxis && "equation from point",
    ],
    values: {
      ...bindPoints([point]),
      ...readWrittenCoefficients(slots.equation),
      m,
      k: point[1].subtract(m.multiply(point[0])),
      j: slots.equation && readLineEquation(slots.equation)?.point?.[1],
      x: createVariable("x"),
      y: createVariable("y"),
    },
    completeAnswer: (value) =>
      answer.kind === "tuple" && value.kind !== "tuple"
        ? createTuple(task === "x intercept" ? [value, zero] : [zero, value])
        : value,
  };
}

/** Classifies a question as "midpoint" or "distance". */
export function classifySegmentQuestion({ slots: { start, end, points }, words }: QuestionMatch): Classification {
  const ends = start && end ? [readPoint(start), readPoint(end)] : listPoints(points);
  const task = words.quantity?.startsWith("mid") ? "midpoint" : "distance";
  return {
    cases: [task, ends.flat().some((value) => value?.sign === -1) && `signed ${task}`],
    values: bindPoints(ends),
  };
}
