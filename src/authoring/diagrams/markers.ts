import { UserError } from "../../shared/user-error.ts";
import type { Shape } from "./geometry.ts";
import {
  computeDirectionDegrees,
  computeMidpoint,
  createUnitVector,
  type Marker,
  type Point,
  type Primitives,
  sampleArc,
  subtractPoints,
  translatePoint,
} from "./geometry.ts";
import { FOREGROUND_COLOR } from "./svg.ts";

const MAX_MARK_COUNT = 3;
// In pixels.
const MARK_SPACING = 8;
const DOT_RADIUS = 3;
/** The points of a mark on a segment that points along the x-axis, in pixels. */
const TICK: Point[] = [
  [0, -7],
  [0, 7],
];
const ARROWHEAD: Point[] = [
  [-4, -7],
  [4, 0],
  [-4, 7],
];

/** Draws `size` copies of `mark` at the midpoint of each consecutive pair of `points`. */
function drawSegmentMarks({ points, size: [markCount = 1] }: Shape, mark: Point[]): Primitives {
  if (points.length === 0 || points.length % 2 !== 0)
    throw new UserError(`marks need their \`points\` in pairs, and there are ${points.length}`);
  if (!Number.isInteger(markCount) || markCount < 1 || markCount > MAX_MARK_COUNT)
    throw new UserError(`the \`size\` of marks must be an integer from 1 to ${MAX_MARK_COUNT}, not ${markCount}`);
  const markers = points.flatMap((start, index): Marker[] => {
    const end = points[index + 1];
    if (index % 2 === 1 || !end) return [];
    const degrees = computeDirectionDegrees(subtractPoints(end, start));
    const [tangent, normal] = [createUnitVector(degrees), createUnitVector(degrees + 90)];
    return Array.from({ length: markCount }, (_, markIndex) => {
      const offset = translatePoint([0, 0], tangent, (markIndex - (markCount - 1) / 2) * MARK_SPACING);
      return {
        anchor: computeMidpoint(start, end),
        points: mark.map(([x, y]) => translatePoint(translatePoint(offset, tangent, x), normal, y)),
      };
    });
  });
  return { strokes: [], labels: [], markers };
}

export const drawEqualMarks = (shape: Shape): Primitives => drawSegmentMarks(shape, TICK);
export const drawParallelMarks = (shape: Shape): Primitives => drawSegmentMarks(shape, ARROWHEAD);

/** Draws a dot at each of `points`. `size` holds the direction of each label in degrees, upward by default. */
export const drawDots = ({ points, size, labels }: Shape): Primitives => ({
  strokes: [],
  labels: points.map((anchor, index) => ({
    text: labels[index] ?? "",
    anchor,
    direction: createUnitVector(size[index] ?? 90),
  })),
  markers: points.map((anchor) => ({
    anchor,
    points: sampleArc([0, 0], DOT_RADIUS, 0, 360).filter((_, index) => index % 5 === 0),
    closed: true,
    style: { fill: FOREGROUND_COLOR },
  })),
});
