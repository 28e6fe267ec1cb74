// Shapes on the unit circle. Each position in `size` is in degrees, counterclockwise from the positive x-axis.
import { UserError } from "../../shared/user-error.ts";
import type { Shape } from "./geometry.ts";
import { createUnitVector, measureAngle, type Primitives, sampleArc, translatePoint } from "./geometry.ts";
import { drawDots } from "./markers.ts";

const TANGENT_HALF_LENGTH = 1.2;

/** Draws the unit circle, with a labelled dot at each position. */
export function drawCirclePoints(shape: Shape): Primitives {
  return {
    ...drawDots({ ...shape, points: shape.size.map(createUnitVector) }),
    strokes: [{ points: sampleArc([0, 0], 1, 0, 360) }],
  };
}

/** Joins consecutive positions. `angles` has one entry per interior vertex, and marks the non-reflex angle there. */
export function drawChords({ size, angles, dashed }: Shape): Primitives {
  if (size.length < 2) throw new UserError("`chords` needs at least two positions in `size`");
  const points = size.map(createUnitVector);
  return {
    strokes: [{ points, dashed }],
    labels: [],
    angles: angles.flatMap((text, index) => {
      const [from, vertex, to] = points.slice(index);
      if (!from || !vertex || !to) return [];
      const isReflex = measureAngle({ vertex, from, to }).sizeDegrees > 180;
      return isReflex ? { text, vertex, from: to, to: from } : { text, vertex, from, to };
    }),
  };
}

/** Draws the tangent at one position. `labels` name its clockwise end and its counterclockwise end. */
export function drawTangent({ size: [degrees], labels, dashed }: Shape): Primitives {
  if (degrees === undefined) throw new UserError("`tangent` needs a position in `size`");
  const ends = [-90, 90].map((rotationDegrees, index) => {
    const direction = createUnitVector(degrees + rotationDegrees);
    const anchor = translatePoint(createUnitVector(degrees), direction, TANGENT_HALF_LENGTH);
    return { text: labels[index] ?? "", anchor, direction };
  });
  return { strokes: [{ points: ends.map(({ anchor }) => anchor), dashed }], labels: ends };
}
