/** The shapes that a template's `diagram` may contain. */
export const SHAPE_NAMES = [
  "polygon",
  "line",
  "text",
  "number-line",
  "axes",
  "point",
  "arrow",
  "curve",
  "region",
  "circle",
  "sector",
  "circle-points",
  "chords",
  "tangent",
  "dot",
  "equal-marks",
  "parallel-marks",
  "cuboid",
  "cylinder",
  "cone",
  "sphere",
] as const;

export type ShapeName = (typeof SHAPE_NAMES)[number];
