import { SKILLS } from "../../course/skills.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { createCollection, createNumber, createTuple } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { isLineTemplate } from "../equations/subject-topic.ts";
import { instantiateFormula } from "../formula-steps.ts";
import { FIND } from "../reader/match-topic.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { Derivation, QuestionMatch, Topic } from "../types.ts";
import type { Point } from "./coordinate-wording.ts";
import { readPointList, tokenizeCoordinates } from "./coordinate-wording.ts";
import type { Line } from "./lines.ts";
import { createGradientNode, createLineEquation, createResidual, determineLine, listLinePoints } from "./lines.ts";

const LINE_RULE = describeRule(
  "equation-of-line",
  "equation-of-line",
  "The line through (x₁, y₁) with gradient m is y − y₁ = m(x − x₁). A vertical line has a constant x.",
  "Substitute the gradient and a point into y − y₁ = m(x − x₁), then make y the subject.",
);
const INTERCEPT_RULE = describeRule(
  "line-intercepts",
  "line-intercepts",
  "x is 0 on the y-axis, and y is 0 on the x-axis.",
  "Set the other coordinate to 0 and solve.",
);

const LINE = "[straight] (line|graph)";
const THAT = "[and] [that|which|it]";
const GRADIENT = "(gradient|slope)";
const TASK = "<task:gradient|slope|equation|x intercept|y intercept|intercepts|x and y intercepts>";

/** Lists the requested intercepts as indexes of their nonzero coordinate. */
const listAxes = (task: string): number[] => (task.endsWith("intercepts") ? [0, 1] : [task.startsWith("x") ? 0 : 1]);

function solveIntercepts(
  { gradient, steps }: Line,
  point: Point,
  { task = "", coordinates }: QuestionMatch["words"],
): Derivation | undefined {
  const [x, y] = point;
  const values = [
    !gradient ? x : gradient.isZero() ? undefined : x.subtract(y.divide(gradient)),
    gradient && y.subtract(gradient.multiply(x)),
  ];
  const equation = createLineEquation(gradient, point);
  const items: MathNode[] = [];
  const interceptSteps = steps.filter(({ skill }) => skill !== SKILLS["gradient-from-equation"]);
  for (const axis of listAxes(task)) {
    const value = values[axis];
    if (!value) return undefined;
    const [node, zero] = [createNumber(value), createNumber(0)];
    items.push(coordinates || task.endsWith("s") ? createTuple(axis ? [zero, node] : [node, zero]) : node);
    const [name, other] = axis ? ["y", "x"] : ["x", "y"];
    interceptSteps.push(
      createStep(INTERCEPT_RULE, node, `In ${formatText(equation)}, ${other} = 0 gives ${name} = ${formatText(node)}`),
    );
  }
  return { answer: items.length > 1 ? createCollection("list", items) : (items[0] as MathNode), steps: interceptSteps };
}

function solveLine(match: QuestionMatch): Derivation | undefined {
  const { slots, words } = match;
  const line = determineLine(match);
  if (!line || (slots.template && !isLineTemplate(slots.template))) return undefined;
  const { gradient, point, steps } = line;
  if (words.task === "gradient" || words.task === "slope") return { answer: createGradientNode(gradient), steps };
  if (!point) return undefined;
  if (words.task !== "equation") return solveIntercepts(line, point, words);
  if (slots.equation && !words.relation) return undefined;
  const answer = createLineEquation(gradient, point);
  const substitution = gradient
    ? [instantiateFormula("y - b = m*(x - a)", { m: gradient, a: point[0], b: point[1] })]
    : [];
  const form = gradient && (slots.template || words.form) ? "slope-intercept" : undefined;
  return { answer, form, steps: [...steps, ...[...substitution, answer].map((node) => createStep(LINE_RULE, node))] };
}

type Vector = readonly [number, number];

const evaluateResidual = (equation: MathNode, [x, y]: Vector): number =>
  evaluateReal(createResidual(equation), { variables: { x, y } });

/** Finds the direction of a linear `equation` by sampling its residual. */
function sampleDirection(equation: MathNode): Vector {
  const origin = evaluateResidual(equation, [0, 0]);
  return [evaluateResidual(equation, [0, 1]) - origin, origin - evaluateResidual(equation, [1, 0])];
}

function verifyLine({ slots, words }: QuestionMatch, answer: MathNode): boolean {
  const [point, second] = listLinePoints(slots).map(
    (item) => item?.map((value) => value.toNumber()) as Vector | undefined,
  );
  const [u, v] = slots.equation
    ? sampleDirection(slots.equation)
    : point && second
      ? [second[0] - point[0], second[1] - point[1]]
      : [1, evaluateReal(slots.gradient as MathNode)];
  const [dx, dy] = words.relation === "perpendicular" ? [-v, u] : [u, v];
  const isParallel = ([x, y]: Vector) => areValuesClose(x * dy, y * dx);
  if (words.task === "gradient" || words.task === "slope")
    return isParallel(answer.kind === "text" ? [0, 1] : [1, evaluateReal(answer)]);
  if (words.task === "equation")
    return !!point && isParallel(sampleDirection(answer)) && areValuesClose(evaluateResidual(answer, point), 0);
  return listAxes(words.task ?? "").every((axis, index) => {
    const item = (answer.kind === "list" && answer.items[index]) || answer;
    const value = evaluateReal((item.kind === "tuple" && item.items[axis]) || item);
    const [x, y] = axis ? [0, value] : [value, 0];
    return point
      ? isParallel([x - point[0], y - point[1]])
      : areValuesClose(evaluateResidual(slots.equation as MathNode, [x, y]), 0);
  });
}

export const LINE_TOPIC: Topic = {
  id: "straight-line",
  tokenize: tokenizeCoordinates,
  slotReaders: { points: readPointList },
  patterns: [
    `[${FIND}|write|identify] [its|it's] [<coordinates:coordinates> of [its|it's]] ${TASK} [of|for] [${LINE}|[line] segment]`,
    `(where|at what point) does [${LINE}] [with equation] [{equation:equation}|it] <coordinates:cross|cut|meet|intersect|intercept> <task:x|y> axis`,
    `${FIND} [coordinates of] [point] (where|at which) [${LINE}] [with equation] [{equation:equation}|it] <coordinates:crosses|cuts|meets|intersects> <task:x|y> axis`,
  ],
  phrases: [
    `[${LINE}] [(with|has|whose) equation [is]|of] {equation:equation}`,
    `[of|for] [any] (<relation:parallel|perpendicular> ${LINE}|${LINE} [that is] <relation:parallel|perpendicular> to (it|${LINE}))`,
    `[here is] equation [of ${LINE}] [is] {equation:equation}`,
    `${THAT} [is] <relation:parallel|perpendicular> to [${LINE}]`,
    `[${LINE}] ${THAT} [[passes|passing|goes|going] through|contains|containing|joining|between] [two] [point|points] {points:points}`,
    "([passing] through|containing|between) [two|pair of] (point|points)",
    `[${LINE}] ${THAT} [with|<verb:has>|having] ${GRADIENT} [of|is] {gradient:number}`,
    `[${LINE}] ${THAT} [with|has|having] y intercept [of|is|at] {vertical:math}`,
    `[${LINE}] ${THAT} [with|has|having] x intercept [of|is|at] {horizontal:math}`,
    `with ${GRADIENT} and (y intercept|containing point)`,
    `(use|using) ${GRADIENT} formula [to]`,
    "[(write|give|giving) [your] [final] (equation|answer)] in (<form:slope intercept> form|form {template:equation})",
  ],
  solve: solveLine,
  verify: verifyLine,
};
