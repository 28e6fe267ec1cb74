import { COMMON_TERM_TOPIC } from "./algebra/common-term-topic.ts";
import { COMPLETED_SQUARE_TOPIC } from "./algebra/completed-square-topic.ts";
import { DIVISION_TOPIC } from "./algebra/division-topic.ts";
import { FACTORISATION_TOPIC } from "./algebra/factorisation-topic.ts";
import { DOMAIN_TOPIC, INVERSE_FUNCTION_TOPIC } from "./algebra/function-property-topics.ts";
import { FUNCTION_EQUATION_TOPIC, FUNCTION_TOPIC } from "./algebra/function-topic.ts";
import { ROOT_INDEX_TOPIC } from "./algebra/index-forms.ts";
import { LOGARITHM_FORM_TOPIC, LOGARITHM_LAWS_TOPIC } from "./algebra/logarithm-topics.ts";
import { PARTIAL_FRACTION_TOPIC } from "./algebra/partial-fraction-topic.ts";
import { POLYNOMIAL_FEATURES_TOPIC } from "./algebra/polynomial-features-topic.ts";
import { PROPORTIONALITY_TOPIC } from "./algebra/proportion-topic.ts";
import { QUADRATIC_FEATURES_TOPIC } from "./algebra/quadratic-features-topic.ts";
import { OTHER_FACTOR_TOPIC, OTHER_ROOT_TOPIC } from "./algebra/remaining-part-topics.ts";
import { SIMPLIFICATION_TOPIC } from "./algebra/simplification-topic.ts";
import { SUBSTITUTION_TOPIC } from "./algebra/substitution-topic.ts";
import { THINK_OF_NUMBER_TOPIC } from "./algebra/think-of-number-topic.ts";
import { VALUE_TABLE_TOPIC } from "./algebra/value-table-topic.ts";
import { DERIVATIVE_TOPIC } from "./calculus/derivative-topic.ts";
import { INTEGRAL_TOPIC } from "./calculus/integral-topic.ts";
import { COMPLEX_TOPIC } from "./complex/complex-topic.ts";
import { CIRCLE_TOPIC } from "./coordinates/circle-topic.ts";
import { POINT_ON_GRAPH_TOPIC } from "./coordinates/graph-topics.ts";
import { LINE_TOPIC } from "./coordinates/line-topic.ts";
import { SEGMENT_TOPIC } from "./coordinates/segment-topic.ts";
import { POINT_TRANSFORMATION_TOPIC } from "./coordinates/transformation-topic.ts";
import { VECTOR_TOPIC } from "./coordinates/vector-topic.ts";
import { EQUATION_TOPIC } from "./equations/equation-topic.ts";
import { IDENTITY_TOPIC } from "./equations/identity-topic.ts";
import { INEQUALITY_TOPIC } from "./equations/inequality-topic.ts";
import { MISSING_NUMBER_TOPIC } from "./equations/missing-number-topic.ts";
import { SOLUTION_CHECK_TOPIC } from "./equations/solution-check-topic.ts";
import { SUBJECT_TOPIC } from "./equations/subject-topic.ts";
import { SYSTEM_TOPIC } from "./equations/system-topic.ts";
import { MEASUREMENT_TOPICS } from "./measurement/measurement-topics.ts";
import { COMPARISON_SYMBOL_TOPIC } from "./number/comparison-symbol-topic.ts";
import { NUMBER_TOPICS } from "./number/number-topics.ts";
import { NTH_TERM_BLANK_TOPIC } from "./sequences/nth-term-blank-topic.ts";
import { FIBONACCI_TOPIC, ITERATION_TOPIC, MISSING_TERM_TOPIC } from "./sequences/recurrence-topics.ts";
import { SEQUENCE_TOPIC } from "./sequences/sequence-topic.ts";
import { SPECIAL_NUMBER_TOPIC } from "./sequences/special-number-topic.ts";
import type { Topic } from "./types.ts";

/** Every topic, in order of priority: the first with a verified answer wins. */
export const TOPICS: readonly Topic[] = [
  // Equations and inequalities
  EQUATION_TOPIC,
  SUBJECT_TOPIC,
  MISSING_NUMBER_TOPIC,
  IDENTITY_TOPIC,
  SYSTEM_TOPIC,
  INEQUALITY_TOPIC,
  SOLUTION_CHECK_TOPIC,
  OTHER_ROOT_TOPIC,
  OTHER_FACTOR_TOPIC,

  // Number
  ...NUMBER_TOPICS,
  COMPARISON_SYMBOL_TOPIC,
  ...MEASUREMENT_TOPICS,

  // Algebra
  SUBSTITUTION_TOPIC,
  FUNCTION_TOPIC,
  COMPLETED_SQUARE_TOPIC,
  COMMON_TERM_TOPIC,
  FACTORISATION_TOPIC,
  DIVISION_TOPIC,
  SIMPLIFICATION_TOPIC,
  ROOT_INDEX_TOPIC,
  LOGARITHM_LAWS_TOPIC,
  LOGARITHM_FORM_TOPIC,
  PARTIAL_FRACTION_TOPIC,
  POLYNOMIAL_FEATURES_TOPIC,
  QUADRATIC_FEATURES_TOPIC,
  FUNCTION_EQUATION_TOPIC,
  INVERSE_FUNCTION_TOPIC,
  DOMAIN_TOPIC,
  VALUE_TABLE_TOPIC,
  PROPORTIONALITY_TOPIC,
  THINK_OF_NUMBER_TOPIC,

  // Geometry and calculus
  LINE_TOPIC,
  SEGMENT_TOPIC,
  POINT_ON_GRAPH_TOPIC,
  VECTOR_TOPIC,
  CIRCLE_TOPIC,
  POINT_TRANSFORMATION_TOPIC,
  SEQUENCE_TOPIC,
  SPECIAL_NUMBER_TOPIC,
  NTH_TERM_BLANK_TOPIC,
  FIBONACCI_TOPIC,
  MISSING_TERM_TOPIC,
  ITERATION_TOPIC,
  COMPLEX_TOPIC,
  DERIVATIVE_TOPIC,
  INTEGRAL_TOPIC,
];
