import type { Topic } from "../types.ts";
import { ARITHMETIC_TOPIC } from "./arithmetic-topic.ts";
import { EXTREME_VALUE_TOPIC, ROOT_BOUNDS_TOPIC, TRUNCATION_TOPIC } from "./comparison-topics.ts";
import { CONVERSION_TOPIC, RECIPROCAL_TOPIC } from "./conversion-topic.ts";
import { FIGURE_COUNT_TOPIC, QUOTIENT_REMAINDER_TOPIC, ROUNDING_EXTREME_TOPIC } from "./digit-topics.ts";
import { ESTIMATION_TOPIC } from "./estimation-topic.ts";
import { DETERMINANT_TOPIC, EXACT_TRIGONOMETRY_TOPIC, POWER_OF_BASE_TOPIC, SERIES_TOPIC } from "./exact-form-topics.ts";
import { FACTOR_LIST_TOPIC } from "./factor-list-topic.ts";
import { FACTORS_TOPIC, HCF_LCM_TOPIC, MULTIPLES_TOPIC, PRIME_FACTORISATION_TOPIC } from "./factor-topics.ts";
import { INTEGER_SET_TOPIC } from "./integer-set-topic.ts";
import { ORDERING_TOPIC } from "./ordering-topic.ts";
import { COLUMN_DIGIT_TOPIC, PLACE_VALUE_TOPIC, ROUNDING_TOPIC, WORDS_TO_DIGITS_TOPIC } from "./place-value-topics.ts";
import { QUARTILE_TOPIC } from "./quartile-topic.ts";
import { MISSING_DATA_VALUE_TOPIC, TOTAL_FROM_MEAN_TOPIC } from "./reverse-mean-topics.ts";
import { SINGLE_POWER_TOPIC } from "./single-power-topic.ts";
import { STANDARD_FORM_TOPIC } from "./standard-form-topic.ts";
import { STATISTICS_TOPIC } from "./statistics-topic.ts";

/** The number topics, in order of priority. */
export const NUMBER_TOPICS: readonly Topic[] = [
  CONVERSION_TOPIC,
  ROUNDING_TOPIC,
  HCF_LCM_TOPIC,
  STANDARD_FORM_TOPIC,
  SINGLE_POWER_TOPIC,
  ARITHMETIC_TOPIC,
  RECIPROCAL_TOPIC,
  PLACE_VALUE_TOPIC,
  PRIME_FACTORISATION_TOPIC,
  FACTORS_TOPIC,
  MULTIPLES_TOPIC,
  STATISTICS_TOPIC,
  QUARTILE_TOPIC,
  ORDERING_TOPIC,
  WORDS_TO_DIGITS_TOPIC,
  ESTIMATION_TOPIC,
  COLUMN_DIGIT_TOPIC,
  FACTOR_LIST_TOPIC,
  EXTREME_VALUE_TOPIC,
  ROOT_BOUNDS_TOPIC,
  TRUNCATION_TOPIC,
  POWER_OF_BASE_TOPIC,
  EXACT_TRIGONOMETRY_TOPIC,
  DETERMINANT_TOPIC,
  SERIES_TOPIC,
  TOTAL_FROM_MEAN_TOPIC,
  MISSING_DATA_VALUE_TOPIC,
  INTEGER_SET_TOPIC,
  ROUNDING_EXTREME_TOPIC,
  FIGURE_COUNT_TOPIC,
  QUOTIENT_REMAINDER_TOPIC,
];
