import type { Topic } from "../types.ts";
import { MISSING_ANGLE_TOPIC, POLYGON_ANGLE_TOPIC } from "./angle-topics.ts";
import { BOUNDS_TOPIC } from "./bounds-topic.ts";
import { CLOCK_TIME_TOPIC, ELAPSED_TIME_TOPIC } from "./clock-topic.ts";
import { DIE_TOPIC } from "./die-topic.ts";
import { DURATION_TOPIC } from "./duration-topic.ts";
import { GIVEN_RATE_TOPIC } from "./given-rate-topic.ts";
import { MONEY_TOPICS } from "./money-topics.ts";
import { NAMED_SHARE_TOPIC } from "./named-share-topic.ts";
import { ONE_STEP_TOPICS } from "./one-step-topics.ts";
import {
  EXPRESS_AS_PROPORTION_TOPIC,
  MULTIPLIER_TOPIC,
  PERCENTAGE_CHANGE_TOPIC,
  PROPORTION_OF_AMOUNT_TOPIC,
  REVERSE_PROPORTION_TOPIC,
} from "./percentage-topics.ts";
import { QUANTITY_ARITHMETIC_TOPIC } from "./quantity-arithmetic-topic.ts";
import { RATE_TOPICS } from "./rate-topics.ts";
import { COMBINED_RATIO_TOPIC, RATIO_FRACTION_TOPIC, RATIO_SCALING_TOPIC } from "./ratio-relation-topics.ts";
import { SHARE_IN_RATIO_TOPIC, SIMPLIFY_RATIO_TOPIC } from "./ratio-topics.ts";
import { ROUNDED_QUANTITY_TOPIC } from "./rounded-quantity-topic.ts";
import { SAMPLE_SPACE_TOPICS } from "./sample-space-topics.ts";
import { SHAPE_TOPIC } from "./shape-topic.ts";
import { SINGLE_DRAW_TOPIC } from "./single-draw-topic.ts";
import { RATIO_EQUATION_TOPIC, TRIGONOMETRY_TOPIC } from "./trigonometry-topic.ts";
import { COMPOUND_CONVERSION_TOPIC, UNIT_CONVERSION_TOPIC } from "./unit-conversion-topic.ts";
import { UNKNOWN_ANGLE_TOPICS } from "./unknown-angle-topics.ts";

/** The topics whose numbers can have units, in order of priority. */
export const MEASUREMENT_TOPICS: readonly Topic[] = [
  PROPORTION_OF_AMOUNT_TOPIC,
  REVERSE_PROPORTION_TOPIC,
  EXPRESS_AS_PROPORTION_TOPIC,
  PERCENTAGE_CHANGE_TOPIC,
  MULTIPLIER_TOPIC,
  SIMPLIFY_RATIO_TOPIC,
  SHARE_IN_RATIO_TOPIC,
  UNIT_CONVERSION_TOPIC,
  COMPOUND_CONVERSION_TOPIC,
  GIVEN_RATE_TOPIC,
  QUANTITY_ARITHMETIC_TOPIC,
  DURATION_TOPIC,
  BOUNDS_TOPIC,
  SHAPE_TOPIC,
  TRIGONOMETRY_TOPIC,
  RATIO_EQUATION_TOPIC,
  ROUNDED_QUANTITY_TOPIC,
  NAMED_SHARE_TOPIC,
  POLYGON_ANGLE_TOPIC,
  MISSING_ANGLE_TOPIC,
  ...UNKNOWN_ANGLE_TOPICS,
  RATIO_FRACTION_TOPIC,
  RATIO_SCALING_TOPIC,
  COMBINED_RATIO_TOPIC,
  CLOCK_TIME_TOPIC,
  ELAPSED_TIME_TOPIC,
  ...MONEY_TOPICS,
  ...ONE_STEP_TOPICS,
  ...RATE_TOPICS,
  SINGLE_DRAW_TOPIC,
  DIE_TOPIC,
  ...SAMPLE_SPACE_TOPICS,
];
