import { createEquation, createLogic, createNumber, createTuple, createVariable } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { containsVariable, listFreeVariables, substituteVariables } from "../../math/syntax/variables.ts";
import { createAlternatives } from "../equations/relations.ts";
import { listSolvedValues, solveEquation } from "../equations/solve-equation.ts";
import { areAllRealRoots } from "../equations/verify-roots.ts";
import { FIND } from "../reader/match-topic.ts";
import { createSlotReader } from "../reader/slots.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, Topic } from "../types.ts";
import { tokenizeCoordinates } from "./coordinate-wording.ts";

const ON_GRAPH_RULE = describeRule(
  "substitute-point-into-graph",
  "substitute-into-equation",
  "The coordinates of every point on a graph satisfy its equation.",
  "Substitute the coordinates that you know into the equation.",
);
const GRAPH = "[straight|quadratic] [line|curve|graph|parabola] [of|with equation]";

/** Returns the point whose one unknown coordinate is asked for. */
function readPartialPoint({ slots, words }: QuestionMatch): readonly MathNode[] {
  const zero = createNumber(0);
  return slots.point
    ? getChildren(slots.point)
    : words.axis === "y"
      ? [zero, createVariable("y")]
      : [createVariable("x"), zero];
}

/** Returns the equation of the graph at that point, and its unknown. */
function readPointEquation(match: QuestionMatch): { equation: MathNode; variable: string } | undefined {
  const [x, y, z] = readPartialPoint(match);
  const { equation: graph, target } = match.slots;
  if (!graph || !x || !y || z || !containsVariable(graph, "x") || !containsVariable(graph, "y")) return undefined;
  const equation = substituteVariables(graph, { x, y });
  const [variable, other] = listFreeVariables(equation);
  return variable && !other && (!target || formatText(target) === variable) ? { equation, variable } : undefined;
}

const writeValues = (match: QuestionMatch, variable: string, values: readonly MathNode[]): MathNode =>
  match.words.crossing
    ? createLogic(
        "and",
        values.map((value) => substituteVariables(createTuple(readPartialPoint(match)), { [variable]: value })),
      )
    : createAlternatives(values.map((value) => createEquation(createVariable(variable), value)));

/** An unknown coordinate or constant from a point on a graph, and the roots and intercepts of a curve. */
export const POINT_ON_GRAPH_TOPIC: Topic = {
  id: "point-on-graph",
  tokenize: tokenizeCoordinates,
  slotReaders: { pair: createSlotReader((node) => node.kind === "tuple") },
  patterns: [
    `([point] {point:pair} (lies|is) on ${GRAPH} {equation:equation}|${GRAPH} {equation:equation} (passes|goes) through [point] {point:pair}) ${FIND} {target:variable}`,
    `${FIND} <roots:roots> of ${GRAPH} {equation:equation}`,
    `(where|at (what|which) (point|points)) does ${GRAPH} {equation:equation} <crossing:cross|cut|meet|intersect> <axis:x|y> axis`,
    `${FIND} [coordinates of] <axis:x|y> <crossing:intercept|intercepts> (of|for) ${GRAPH} {equation:equation}`,
  ],
  solve(match) {
    const problem = readPointEquation(match);
    if (!problem) return undefined;
    const { equation, variable } = problem;
    const derivation = solveEquation(equation, variable);
    const values = listSolvedValues(derivation.answer, variable);
    if (!values?.length) return undefined;
    return {
      ...derivation,
      answer: writeValues(match, variable, values),
      steps: [createStep(ON_GRAPH_RULE, equation), ...derivation.steps],
    };
  },
  verify(match, answer) {
    const { equation, variable } = readPointEquation(match) as { equation: MathNode; variable: string };
    const points = answer.kind === "logic" ? answer.items : [answer];
    const values = match.words.crossing
      ? points.map((point) => getChildren(point)[variable === "x" ? 0 : 1] as MathNode)
      : listSolvedValues(answer, variable);
    return areAllRealRoots(equation, variable, values ?? []);
  },
};
