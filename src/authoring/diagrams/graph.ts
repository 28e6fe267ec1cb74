import type { ShapeName } from "../../course/shapes.ts";
import { UserError } from "../../shared/user-error.ts";
import type { Axes } from "./axes.ts";
import { createAxes, drawGrid, listAxisLabels } from "./axes.ts";
import type { Point, Primitives, Shape, Stroke } from "./geometry.ts";
import { clamp, computeMidpoint, subtractPoints, translatePoint } from "./geometry.ts";
import type { FloatingLabel } from "./label-placement.ts";
import { clipSegment, listSegments, positionLabels } from "./label-placement.ts";
import { drawArrowhead, drawDot, PLOT_COLOR } from "./plot-elements.ts";
import { SHAPE_RENDERERS } from "./shapes.ts";
import { FOREGROUND_COLOR } from "./svg.ts";

export type NamedShape = Shape & { shape: ShapeName };

interface Plot {
  fills?: Stroke[];
  strokes: Stroke[];
  labels: FloatingLabel[];
}

const SEGMENTS_PER_CURVE = 80;
/** Successive curves and polygons take successive colours, which differ under colour blindness too. */
const SERIES_COLORS = [PLOT_COLOR, "#c2410c", "#6b21a8"];
/** Where a line's label is tried, as fractions of its points. */
const LABEL_FRACTIONS = [0.85, 0.15, 0.7, 0.3, 0.5, 0.95, 0.05];

/** Returns the polylines that are the visible parts of `stroke`. */
function clipStroke(stroke: Stroke, { extent }: Axes): Point[][] {
  const center = computeMidpoint([0, 0], extent);
  const box = { center, halfSize: translatePoint(center, [0.01, 0.01]) };
  const polylines: Point[][] = [];
  let previousEnd: Point | undefined;
  for (const [start, end] of listSegments(stroke)) {
    const visiblePart = Number.isFinite(start[1] + end[1]) ? clipSegment(start, end, box) : undefined;
    if (visiblePart && start === previousEnd) polylines.at(-1)?.push(visiblePart[1]);
    else if (visiblePart) polylines.push(visiblePart);
    previousEnd = visiblePart?.[1];
  }
  return polylines;
}

function sampleFormula({ formula, size }: Shape, { x, project }: Axes): Point[] {
  if (!formula) throw new UserError("a `curve` or `region` needs a `formula`");
  const [from = x.from, to = x.to] = size.map((value) => clamp(value, x.from, x.to));
  return Array.from({ length: SEGMENTS_PER_CURVE + 1 }, (_, index) => {
    const value = from + ((to - from) * index) / SEGMENTS_PER_CURVE;
    return project([value, formula(value)]);
  });
}

function plotCurve(shape: Shape, axes: Axes, color: string): Plot {
  // A segment that spans the grid's whole height between two samples is a jump across an asymptote.
  const polylines = clipStroke({ points: sampleFormula(shape, axes) }, axes).filter(
    ([start, end]) => start && end && Math.abs(start[1] - end[1]) < axes.extent[1],
  );
  const points = polylines.flat();
  const anchors = LABEL_FRACTIONS.map((fraction) => points[Math.floor(fraction * points.length)]).filter(
    (point) => point !== undefined,
  );
  return {
    strokes: polylines.map((polyline) => ({
      points: polyline,
      dashed: shape.dashed,
      style: { stroke: color, "stroke-width": 3 },
    })),
    labels: [{ text: shape.labels[0] ?? "", anchors }],
  };
}

/** Shades from the formula's curve to the bottom of the grid, or to its top if `corners` is `[above]`. */
function plotRegion(shape: Shape, axes: Axes): Plot {
  const height = axes.extent[1];
  const boundary = sampleFormula(shape, axes)
    .filter(([, y]) => !Number.isNaN(y))
    .map(([x, y]): Point => [x, clamp(y, 0, height)]);
  const edgeY = shape.corners[0] === "above" ? height : 0;
  const edge = [boundary.at(-1), boundary[0]].flatMap((point): Point[] => (point ? [[point[0], edgeY]] : []));
  return { fills: [createFill([...boundary, ...edge])], strokes: [], labels: [] };
}

const createFill = (points: Point[]): Stroke => ({ points, closed: true, shaded: true, style: { stroke: "none" } });

function plotPath(shape: NamedShape, axes: Axes, color: string): Plot {
  // Only the outline is drawn, so a circle's radius line is left out by passing no labels.
  const outline = SHAPE_RENDERERS[shape.shape === "arrow" ? "line" : shape.shape]({ ...shape, labels: [] }).strokes;
  const strokes = outline.map((stroke) => ({ ...stroke, points: stroke.points.map(axes.project) }));
  const segments = strokes.flatMap(listSegments);
  const centroid = shape.points.reduce((sum, point) => translatePoint(sum, point, 1 / shape.points.length), [0, 0]);
  const lastSegment = shape.shape === "arrow" ? segments.slice(-1) : [];
  return {
    fills: strokes.filter(({ shaded }) => shaded).map(({ points }) => createFill(points)),
    strokes: [
      ...strokes.flatMap((stroke) =>
        clipStroke(stroke, axes).map((points) => ({ points, dashed: stroke.dashed, style: { stroke: color } })),
      ),
      ...lastSegment.map(([tail, tip]) => drawArrowhead(tail, tip, color)),
    ],
    labels: [
      ...shape.points.map((point, index) => ({
        text: shape.corners[index] ?? "",
        anchors: [axes.project(point)],
        preferredDirection: subtractPoints(axes.project(point), axes.project(centroid)),
      })),
      ...segments.map(([start, end], index) => ({
        text: shape.labels[index] ?? "",
        anchors: [0.5, 0.7, 0.3, 0.9, 0.1].map((fraction) =>
          translatePoint(start, subtractPoints(end, start), fraction),
        ),
      })),
    ],
  };
}

function plotShape(shape: NamedShape, axes: Axes, color: string): Plot {
  if (shape.shape === "curve") return plotCurve(shape, axes, color);
  if (shape.shape === "region") return plotRegion(shape, axes);
  if (shape.shape !== "point" && shape.shape !== "text") return plotPath(shape, axes, color);
  const { x, y, project } = axes;
  const outlier = shape.points.find(
    (point) => point[0] < x.from || point[0] > x.to || point[1] < y.from || point[1] > y.to,
  );
  if (outlier) throw new UserError(`the point (${outlier.join(", ")}) is outside the axes`);
  const points = shape.points.map(project);
  return {
    strokes:
      shape.shape === "point"
        ? points.map((point, index) => drawDot(point, shape.corners[index] === "open", FOREGROUND_COLOR))
        : [],
    labels: points.map((point, index) => ({ text: shape.labels[index] ?? "", anchors: [point] })),
  };
}

/** Draws `shapes` on the grid that `axesShape` describes, and clips their lines to it. */
export function drawGraph(axesShape: Shape, shapes: NamedShape[]): Primitives {
  // Titled axes measure different quantities, so their scales are independent.
  const axes = createAxes(axesShape.size, axesShape.labels.length === 0);
  const series = shapes.filter(({ shape }) => !["point", "text", "region"].includes(shape));
  const plots = shapes.map((shape) =>
    plotShape(shape, axes, SERIES_COLORS[series.indexOf(shape) % SERIES_COLORS.length] ?? PLOT_COLOR),
  );
  const { gridLines, axisLines } = drawGrid(axes);
  const lines = [...axisLines, ...plots.flatMap(({ strokes }) => strokes)];
  // Labels with one anchor have the fewest possible positions, so they are positioned first.
  const floatingLabels = plots.flatMap(({ labels }) => labels).toSorted((a, b) => a.anchors.length - b.anchors.length);
  const { strokes: backgrounds, labels } = positionLabels(floatingLabels, lines, axes.extent);
  return {
    isInPixels: true,
    strokes: [...plots.flatMap(({ fills = [] }) => fills), ...gridLines, ...backgrounds, ...lines],
    labels: [...listAxisLabels(axes, axesShape.labels), ...labels],
  };
}
