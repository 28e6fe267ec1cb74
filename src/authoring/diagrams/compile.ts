import type { Template } from "../../course/template.ts";
import { UserError } from "../../shared/user-error.ts";
import { compileExpression, compileText } from "../expressions/compile.ts";
import type { Expression } from "../expressions/scope.ts";
import { requireList, requireNumber, type Value } from "../expressions/value.ts";
import type { Point } from "./geometry.ts";
import type { NamedShape } from "./graph.ts";
import { drawGraph } from "./graph.ts";
import { SHAPE_RENDERERS } from "./shapes.ts";
import { renderSvg } from "./svg.ts";

type Diagram = NonNullable<Template["diagram"]>;

const MAX_POINTS = 40;
const MAX_LABEL_LENGTH = 30;
const STEPS_PER_SHAPE = 500;

function requireCoordinate(value: Value | undefined): number {
  if (!(Math.abs(requireNumber(value)) <= 1e9)) throw new UserError(`${value} is too large to draw`);
  return requireNumber(value);
}

function requirePoints(value: Value): Point[] {
  if (requireList(value).length > MAX_POINTS) throw new UserError(`a shape may have at most ${MAX_POINTS} points`);
  return requireList(value).map((pair) => [
    requireCoordinate(requireList(pair)[0]),
    requireCoordinate(requireList(pair)[1]),
  ]);
}

function compileLabels(sources: string[] = [], variableNames: Set<string>): Expression<string[]> {
  const labels = sources.map((source) => compileText(source, variableNames));
  return (scope) => {
    const renderedLabels = labels.map((label) => label(scope));
    if (renderedLabels.every((text) => text.length <= MAX_LABEL_LENGTH)) return renderedLabels;
    throw new UserError(`a label in the diagram is longer than ${MAX_LABEL_LENGTH} characters`);
  };
}

/** In `source`, `x` is the horizontal coordinate, and shadows a template variable of that name. */
function compileFormula(source: string, variableNames: Set<string>): Expression<(x: number) => number> {
  const formula = compileExpression(source, new Set([...variableNames, "x"]), requireNumber);
  return (scope) => (x) => formula(scope.bindVariable("x", x));
}

function compileShape(entry: Diagram[number], variableNames: Set<string>): Expression<NamedShape> {
  const formula = entry.formula === undefined ? undefined : compileFormula(entry.formula, variableNames);
  const points = compileExpression(entry.points ?? "[]", variableNames, requirePoints);
  const size = compileExpression(entry.size ?? "[]", variableNames, (value) => [value].flat().map(requireCoordinate));
  const labels = compileLabels(entry.labels, variableNames);
  const corners = compileLabels(entry.corners, variableNames);
  const angles = compileLabels(entry.angles, variableNames);
  return (scope) => {
    scope.budget.consumeSteps(STEPS_PER_SHAPE);
    const texts = { labels: labels(scope), corners: corners(scope), angles: angles(scope) };
    return { ...entry, ...texts, points: points(scope), size: size(scope), formula: formula?.(scope) };
  };
}

/** Compiles `diagram` to a function from the variables of one sample to an SVG document. */
export function compileDiagram(diagram: Diagram, variableNames: Set<string>): Expression<string> {
  const shapes = diagram.map((entry) => compileShape(entry, variableNames));
  return (scope) => {
    const evaluatedShapes = shapes.map((shape) => shape(scope));
    const [first, ...rest] = evaluatedShapes;
    if (first?.shape === "axes") return renderSvg([drawGraph(first, rest)]);
    return renderSvg(evaluatedShapes.map((shape) => SHAPE_RENDERERS[shape.shape](shape)));
  };
}
