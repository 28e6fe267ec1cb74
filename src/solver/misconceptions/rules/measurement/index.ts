import type { BuggyRule } from "../../types.ts";
import { CIRCLE_BUGS } from "./circles.ts";
import { COORDINATE_BUGS } from "./coordinates.ts";
import { GRADIENT_BUGS } from "./gradients.ts";
import { POLYGON_BUGS } from "./polygons.ts";
import { RIGHT_TRIANGLE_BUGS } from "./right-triangles.ts";
import { SOLID_BUGS } from "./solids.ts";
import { TRANSFORMATION_BUGS } from "./transformations.ts";
import { TWO_UNIT_BUGS } from "./two-units.ts";
import { UNIT_BUGS } from "./units.ts";

export const MEASUREMENT_BUGS: readonly BuggyRule[] = [
  ...UNIT_BUGS,
  ...TWO_UNIT_BUGS,
  ...POLYGON_BUGS,
  ...CIRCLE_BUGS,
  ...SOLID_BUGS,
  ...RIGHT_TRIANGLE_BUGS,
  ...GRADIENT_BUGS,
  ...COORDINATE_BUGS,
  ...TRANSFORMATION_BUGS,
];
