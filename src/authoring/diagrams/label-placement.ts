import type { Point, Primitives, Stroke } from "./geometry.ts";
import { createUnitVector, subtractPoints, translatePoint } from "./geometry.ts";
import { computeLabelCenter, estimateTextHalfSize } from "./svg.ts";

/** A label that may be next to any of `anchors`, which are in order of preference. */
export interface FloatingLabel {
  text: string;
  anchors: Point[];
  /** The side of an anchor to try first. */
  preferredDirection?: Point;
}

interface Box {
  center: Point;
  halfSize: Point;
}

const FONT_SIZE = 20;
const PADDING: Point = [4, 4];
const DIRECTIONS = [45, 135, 315, 225, 90, 270, 0, 180].map(createUnitVector);
const EXTRA_DISTANCES = [2, 12, 24];

/** Returns the part of the segment from `start` to `end` that is inside `box`, if any (Liang–Barsky clipping). */
export function clipSegment(start: Point, end: Point, { center, halfSize }: Box): [Point, Point] | undefined {
  const delta = subtractPoints(end, start);
  let [entry, exit] = [0, 1];
  for (const axis of [0, 1] as const) {
    const offset = center[axis] - start[axis];
    if (delta[axis] === 0 && Math.abs(offset) > halfSize[axis]) return undefined;
    if (delta[axis] === 0) continue;
    const [first, second] = [(offset - halfSize[axis]) / delta[axis], (offset + halfSize[axis]) / delta[axis]];
    entry = Math.max(entry, Math.min(first, second));
    exit = Math.min(exit, Math.max(first, second));
  }
  return entry > exit
    ? undefined
    : [translatePoint(start, delta, entry), exit === 1 ? end : translatePoint(start, delta, exit)];
}

export const listSegments = ({ points, closed }: Stroke): [Point, Point][] =>
  points.flatMap((point, index): [Point, Point][] => {
    const next = points[index + 1] ?? (closed ? points[0] : undefined);
    return next ? [[point, next]] : [];
  });

function* listCandidateCenters({ text, anchors, preferredDirection = [0, 0] }: FloatingLabel): Generator<Point> {
  const computeAlignment = ([x, y]: Point) => x * preferredDirection[0] + y * preferredDirection[1];
  const directions = DIRECTIONS.toSorted((a, b) => computeAlignment(b) - computeAlignment(a));
  for (const distance of EXTRA_DISTANCES)
    for (const anchor of anchors)
      for (const direction of directions)
        yield computeLabelCenter({
          text,
          anchor: translatePoint(anchor, direction, distance),
          direction,
          fontSize: FONT_SIZE,
        });
}

/**
 * Positions each label between (0, 0) and `extent`, clear of `obstacles` and of earlier labels. A label that has no
 * such position is omitted. The returned strokes are backgrounds that hide the grid behind the labels.
 */
export function positionLabels(floatingLabels: FloatingLabel[], obstacles: Stroke[], extent: Point): Primitives {
  const segments = obstacles.flatMap(listSegments);
  const boxes: Box[] = [];
  const isClear = (box: Box) =>
    ([0, 1] as const).every(
      (axis) => Math.abs(box.center[axis] - extent[axis] / 2) + box.halfSize[axis] <= extent[axis] / 2,
    ) &&
    boxes.every(({ center, halfSize }) =>
      ([0, 1] as const).some(
        (axis) => Math.abs(center[axis] - box.center[axis]) >= halfSize[axis] + box.halfSize[axis],
      ),
    ) &&
    !segments.some(([start, end]) => clipSegment(start, end, box));
  const result: Primitives = { strokes: [], labels: [] };
  for (const label of floatingLabels.filter(({ text }) => text)) {
    const [halfWidth, halfHeight] = estimateTextHalfSize(label.text, FONT_SIZE);
    const halfSize = translatePoint([halfWidth, halfHeight], PADDING);
    const center = listCandidateCenters(label).find((candidate) => isClear({ center: candidate, halfSize }));
    if (!center) continue;
    boxes.push({ center, halfSize });
    result.labels.push({ text: label.text, anchor: center, direction: [0, 0], fontSize: FONT_SIZE });
    const points = [-1, 1].map((sign) => translatePoint(center, [halfWidth + 1, 0], sign));
    result.strokes.push({ points, style: { stroke: "#fff", "stroke-width": 2 * halfHeight + 2 } });
  }
  return result;
}
