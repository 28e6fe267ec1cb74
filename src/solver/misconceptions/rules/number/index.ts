import type { BuggyRule } from "../../types.ts";
import { BOUND_BUGS } from "./bounds.ts";
import { COLUMN_PRODUCT_BUGS } from "./column-products.ts";
import { COLUMN_SUM_BUGS } from "./column-sums.ts";
import { DECIMAL_BUGS } from "./decimals.ts";
import { DIGIT_QUESTION_BUGS } from "./digit-questions.ts";
import { DIVISION_BUGS } from "./division.ts";
import { ESTIMATION_BUGS } from "./estimation.ts";
import { FACTOR_BUGS } from "./factors.ts";
import { HCF_LCM_BUGS } from "./hcf-lcm.ts";
import { INDEX_LAW_BUGS } from "./index-laws.ts";
import { INVERSE_OPERATION_BUGS } from "./inverse-operations.ts";
import { LOGARITHM_BUGS } from "./logarithms.ts";
import { MISSING_NUMBER_BUGS } from "./missing-numbers.ts";
import { NEGATIVE_BUGS } from "./negatives.ts";
import { OPERATION_ORDER_BUGS } from "./operation-order.ts";
import { ORDERING_BUGS } from "./ordering.ts";
import { PLACE_VALUE_BUGS } from "./place-value.ts";
import { POWER_BUGS } from "./powers.ts";
import { POWER_OF_TEN_BUGS } from "./powers-of-ten.ts";
import { RATIONAL_INDEX_BUGS } from "./rational-indices.ts";
import { ROOT_BUGS } from "./roots.ts";
import { ROUNDING_BUGS } from "./rounding.ts";
import { STANDARD_FORM_BUGS } from "./standard-form.ts";
import { SURD_BUGS } from "./surds.ts";
import { WRONG_OPERATION_BUGS } from "./wrong-operations.ts";

export const NUMBER_BUGS: readonly BuggyRule[] = [
  ...COLUMN_SUM_BUGS,
  ...COLUMN_PRODUCT_BUGS,
  ...DIVISION_BUGS,
  ...WRONG_OPERATION_BUGS,
  ...DECIMAL_BUGS,
  ...POWER_OF_TEN_BUGS,
  ...NEGATIVE_BUGS,
  ...OPERATION_ORDER_BUGS,
  ...POWER_BUGS,
  ...RATIONAL_INDEX_BUGS,
  ...INDEX_LAW_BUGS,
  ...ROOT_BUGS,
  ...SURD_BUGS,
  ...LOGARITHM_BUGS,
  ...STANDARD_FORM_BUGS,
  ...ROUNDING_BUGS,
  ...ESTIMATION_BUGS,
  ...BOUND_BUGS,
  ...PLACE_VALUE_BUGS,
  ...ORDERING_BUGS,
  ...FACTOR_BUGS,
  ...HCF_LCM_BUGS,
  ...MISSING_NUMBER_BUGS,
  ...INVERSE_OPERATION_BUGS,
  ...DIGIT_QUESTION_BUGS,
];
