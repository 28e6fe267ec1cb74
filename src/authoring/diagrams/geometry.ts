export type Point = [x: number, y: number];

export interface Stroke {
  points: Point[];
  closed?: boolean;
  dashed?: boolean;
  shaded?: boolean;
  /** SVG presentation attributes that override the defaults. */
  style?: { stroke?: string; "stroke-width"?: number; fill?: string };
}

/** A stroke of constant size: its `points` are offsets from `anchor`, in pixels. */
export interface Marker extends Stroke {
  anchor: Point;
}

/** Text offset from the point `anchor` along `direction`. */
export interface Label {
  text: string;
  anchor: Point;
  direction: Point;
  /** In pixels. */
  fontSize?: number;
}

/**
 * The angle at `vertex`, swept counterclockwise from `from` to `to`. If `text` is "right", a right-angle marker is
 * drawn instead.
 */
export interface Angle {
  text: string;
  vertex: Point;
  from: Point;
  to: Point;
}

/** The drawing primitives of a shape. The y-axis points up, and coordinates are in the template's units. */
export interface Primitives {
  strokes: Stroke[];
  labels: Label[];
  angles?: Angle[];
  markers?: Marker[];
  /** If true, coordinates are in pixels, and the diagram is not scaled. */
  isInPixels?: boolean;
}

export const subtractPoints = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const translatePoint = (point: Point, offset: Point, scale = 1): Point => [
  point[0] + offset[0] * scale,
  point[1] + offset[1] * scale,
];
export const computeMidpoint = (a: Point, b: Point): Point => translatePoint(a, subtractPoints(b, a), 0.5);
export const computeDirectionDegrees = ([x, y]: Point): number => (Math.atan2(y, x) * 180) / Math.PI;
export const createUnitVector = (degrees: number): Point => [
  Math.cos((degrees * Math.PI) / 180),
  Math.sin((degrees * Math.PI) / 180),
];

/** Returns points along a circular arc, or along an elliptical arc if `yScale` is not 1. */
export function sampleArc(
  center: Point,
  radius: number,
  startDegrees: number,
  endDegrees: number,
  yScale = 1,
): Point[] {
  const segmentCount = Math.min(60, Math.ceil(Math.abs(endDegrees - startDegrees) / 6)) || 1;
  return Array.from({ length: segmentCount + 1 }, (_, i) => {
    const [x, y] = createUnitVector(startDegrees + ((endDegrees - startDegrees) * i) / segmentCount);
    return translatePoint(center, [x, y * yScale], radius);
  });
}

/** Returns the direction of the angle's bisector and the angle's size. */
export function measureAngle({ vertex, from, to }: Omit<Angle, "text">): {
  bisectorDegrees: number;
  sizeDegrees: number;
} {
  const startDegrees = computeDirectionDegrees(subtractPoints(from, vertex));
  const sizeDegrees = (computeDirectionDegrees(subtractPoints(to, vertex)) - startDegrees + 360) % 360;
  return { bisectorDegrees: startDegrees + sizeDegrees / 2, sizeDegrees };
}

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

/** One entry of a template's `diagram`, with its expressions evaluated. */
export interface Shape {
  points: Point[];
  size: number[];
  /** Returns y for a given x. */
  formula?: (x: number) => number;
  labels: string[];
  corners: string[];
  angles: string[];
  dashed?: boolean;
  shaded?: boolean;
}
