import type { BuggyRule } from "../../types.ts";
import { ANGLE_STORY_BUGS } from "./angles.ts";
import { AREA_STORY_BUGS } from "./area.ts";
import { CALCULATION_STORY_BUGS } from "./calculation.ts";
import { GEOMETRY_STORY_BUGS } from "./geometry.ts";
import { INTEREST_STORY_BUGS } from "./interest.ts";
import { OPERATION_STORY_BUGS } from "./operations.ts";
import { PERCENTAGE_STORY_BUGS } from "./percentages.ts";
import { PRICE_STORY_BUGS } from "./prices.ts";
import { PROPORTION_STORY_BUGS } from "./proportion.ts";
import { SPEED_STORY_BUGS } from "./speed.ts";
import { STATISTIC_STORY_BUGS } from "./statistics.ts";
import { TIME_STORY_BUGS } from "./time.ts";
import { WORK_AND_UNIT_STORY_BUGS } from "./work-and-units.ts";

export const STORY_BUGS: readonly BuggyRule[] = [
  ...PERCENTAGE_STORY_BUGS,
  ...PRICE_STORY_BUGS,
  ...INTEREST_STORY_BUGS,
  ...PROPORTION_STORY_BUGS,
  ...SPEED_STORY_BUGS,
  ...WORK_AND_UNIT_STORY_BUGS,
  ...AREA_STORY_BUGS,
  ...GEOMETRY_STORY_BUGS,
  ...STATISTIC_STORY_BUGS,
  ...OPERATION_STORY_BUGS,
  ...CALCULATION_STORY_BUGS,
  ...TIME_STORY_BUGS,
  ...ANGLE_STORY_BUGS,
];
