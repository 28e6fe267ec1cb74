import type { ShapeName } from "../../course/shapes.ts";
import { UserError } from "../../shared/user-error.ts";
import { drawBarChart, drawBoxPlot, drawDotPlot, drawHistogram, drawPieChart } from "./charts.ts";
import { drawChords, drawCirclePoints, drawTangent } from "./circle-theorems.ts";
import type { Shape } from "./geometry.ts";
import {
  type Angle,
  computeMidpoint,
  createUnitVector,
  type Label,
  measureAngle,
  type Point,
  type Primitives,
  sampleArc,
  subtractPoints,
} from "./geometry.ts";
import { drawDots, drawEqualMarks, drawParallelMarks } from "./markers.ts";
import { drawNumberLine } from "./number-line.ts";
import { drawTable, drawTree, drawVennDiagram } from "./outcome-diagrams.ts";

const ORIGIN: Point = [0, 0];
const UP: Point = [0, 1];
const DOWN: Point = [0, -1];
const LEFT: Point = [-1, 0];
const RIGHT: Point = [1, 0];
/** Minor-to-major axis ratio of a horizontal circle viewed from slightly above. */
const ELLIPSE_Y_SCALE = 0.28;

const createLabel = (text: string | undefined, anchor: Point, direction: Point): Label => ({
  text: text ?? "",
  anchor,
  direction,
});

function requireDimensions({ size }: Shape, count: number): [number, number, number] {
  const [first = 0, second = 0, third = 0] = size;
  if (size.length >= count && size.slice(0, count).every((length) => length > 0)) return [first, second, third];
  throw new UserError(`a shape in the diagram needs a \`size\` of ${count} positive numbers`);
}

/**
 * If `closed`, labels are outside the polygon and angles inside. Otherwise labels are to the right of the line's
 * direction.
 */
function drawPath({ points, labels, corners, angles, dashed, shaded }: Shape, closed: boolean): Primitives {
  if (points.length < 2) throw new UserError("a line or polygon in the diagram needs at least two `points`");
  const getPoint = (i: number) => points.at(i % points.length) ?? ORIGIN;
  const twiceArea = points.reduce((sum, [x, y], i) => sum + x * getPoint(i + 1)[1] - y * getPoint(i + 1)[0], 0);
  const orientation = closed && twiceArea < 0 ? -1 : 1;
  const getCorner = (i: number) => ({
    vertex: getPoint(i),
    from: getPoint(i + orientation),
    to: getPoint(i - orientation),
  });

  const sideLabels = labels.map((text, i) => {
    const [dx, dy] = subtractPoints(getPoint(i + 1), getPoint(i));
    return createLabel(text, computeMidpoint(getPoint(i), getPoint(i + 1)), [dy * orientation, -dx * orientation]);
  });
  const cornerLabels = corners.map((text, i) =>
    createLabel(text, getPoint(i), createUnitVector(measureAngle(getCorner(i)).bisectorDegrees + 180)),
  );
  return {
    strokes: [{ points, closed, dashed, shaded }],
    labels: [...sideLabels, ...cornerLabels],
    angles: angles.map((text, i): Angle => ({ text, ...getCorner(i) })),
  };
}

function drawCircle(shape: Shape): Primitives {
  const { points, labels, dashed, shaded } = shape;
  const [radius] = requireDimensions(shape, 1);
  const [center = ORIGIN] = points;
  const radiusEnd: Point = [center[0] + radius, center[1]];
  const radiusLine = labels[0] ? [{ points: [center, radiusEnd], dashed: true }] : [];
  return {
    strokes: [{ points: sampleArc(center, radius, 0, 360), closed: true, dashed, shaded }, ...radiusLine],
    labels: [createLabel(labels[0], computeMidpoint(center, radiusEnd), UP)],
  };
}

function drawSector(shape: Shape): Primitives {
  const [radius, degrees] = requireDimensions(shape, 2);
  const [center = ORIGIN] = shape.points;
  const points = [center, ...sampleArc(center, radius, 0, degrees)];
  return drawPath({ ...shape, points }, true);
}

/** Oblique projection from the front, with the depth axis running up and to the right. */
function drawCuboid(shape: Shape): Primitives {
  const [width, depth, height] = requireDimensions(shape, 3);
  const projectPoint = (x: number, y: number, z: number): Point => [
    x * width + y * depth * 0.5,
    z * height + y * depth * 0.35,
  ];
  const [widthText, depthText, heightText] = shape.labels;
  return {
    strokes: [
      {
        points: [projectPoint(0, 0, 0), projectPoint(1, 0, 0), projectPoint(1, 0, 1), projectPoint(0, 0, 1)],
        closed: true,
        shaded: true,
      },
      { points: [projectPoint(1, 0, 0), projectPoint(1, 1, 0), projectPoint(1, 1, 1), projectPoint(1, 0, 1)] },
      { points: [projectPoint(0, 0, 1), projectPoint(0, 1, 1), projectPoint(1, 1, 1)] },
      { points: [projectPoint(0, 0, 0), projectPoint(0, 1, 0), projectPoint(1, 1, 0)], dashed: true },
      { points: [projectPoint(0, 1, 0), projectPoint(0, 1, 1)], dashed: true },
    ],
    labels: [
      createLabel(widthText, projectPoint(0.5, 0, 0), DOWN),
      createLabel(depthText, projectPoint(1, 0.5, 0), [0.6, -0.8]),
      createLabel(heightText, projectPoint(0, 0, 0.5), LEFT),
    ],
  };
}

/** Draws a horizontal circle with its far half dashed, and a radius line if `radiusText` is set. */
function drawCircularBase(radius: number, radiusText: string | undefined): Primitives {
  const radiusLine: Point[] = [ORIGIN, [radius, 0]];
  return {
    strokes: [
      { points: sampleArc(ORIGIN, radius, 180, 360, ELLIPSE_Y_SCALE) },
      { points: sampleArc(ORIGIN, radius, 0, 180, ELLIPSE_Y_SCALE), dashed: true },
      ...(radiusText ? [{ points: radiusLine }] : []),
    ],
    labels: [createLabel(radiusText && `r = ${radiusText}`, [radius, 0], RIGHT)],
  };
}

function drawCylinder(shape: Shape): Primitives {
  const [radius, height] = requireDimensions(shape, 2);
  const { strokes, labels } = drawCircularBase(radius, shape.labels[0]);
  const createSideEdge = (x: number): Point[] => [ORIGIN, UP].map(([, y]) => [x, y * height]);
  const top = { points: sampleArc([0, height], radius, 0, 360, ELLIPSE_Y_SCALE), closed: true, shaded: true };
  return {
    strokes: [top, ...strokes, { points: createSideEdge(-radius) }, { points: createSideEdge(radius) }],
    labels: [...labels, createLabel(shape.labels[1], [-radius, height / 2], LEFT)],
  };
}

function drawCone(shape: Shape): Primitives {
  const [radius, height] = requireDimensions(shape, 2);
  const { strokes, labels } = drawCircularBase(radius, shape.labels[0]);
  const [, heightText, slantText] = shape.labels;
  const apex: Point = [0, height];
  const axis = heightText ? [{ points: [ORIGIN, apex], dashed: true }] : [];
  return {
    strokes: [...strokes, ...axis, { points: [[-radius, 0], apex, [radius, 0]] }],
    labels: [
      ...labels,
      createLabel(heightText && `h = ${heightText}`, apex, UP),
      createLabel(slantText, [radius / 2, height / 2], [height, radius]),
    ],
  };
}

function drawSphere(shape: Shape): Primitives {
  const [radius] = requireDimensions(shape, 1);
  const { strokes, labels } = drawCircularBase(radius, shape.labels[0]);
  return { strokes: [{ points: sampleArc(ORIGIN, radius, 0, 360), closed: true, shaded: true }, ...strokes], labels };
}

/** `drawGraph` draws these shapes, in a diagram that starts with `axes`. */
function throwAxesRequired(): never {
  throw new UserError("`axes` must be the first shape, and a `point`, `arrow`, `curve` or `region` must follow it");
}

/** The renderer for each `shape` value of a diagram entry. The keys are public: template YAML uses them. */
export const SHAPE_RENDERERS: Record<ShapeName, (shape: Shape) => Primitives> = {
  polygon: (shape: Shape) => drawPath(shape, true),
  line: (shape: Shape) => drawPath(shape, false),
  text: ({ points, labels }: Shape): Primitives => ({
    strokes: [],
    labels: points.map((point, i) => createLabel(labels[i], point, ORIGIN)),
  }),
  "number-line": drawNumberLine,
  "bar-chart": drawBarChart,
  histogram: drawHistogram,
  "pie-chart": drawPieChart,
  "box-plot": drawBoxPlot,
  "dot-plot": drawDotPlot,
  table: drawTable,
  tree: drawTree,
  venn: drawVennDiagram,
  axes: throwAxesRequired,
  point: throwAxesRequired,
  arrow: throwAxesRequired,
  curve: throwAxesRequired,
  region: throwAxesRequired,
  circle: drawCircle,
  sector: drawSector,
  "circle-points": drawCirclePoints,
  chords: drawChords,
  tangent: drawTangent,
  dot: drawDots,
  "equal-marks": drawEqualMarks,
  "parallel-marks": drawParallelMarks,
  cuboid: drawCuboid,
  cylinder: drawCylinder,
  cone: drawCone,
  sphere: drawSphere,
};
