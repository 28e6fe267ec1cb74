import type { BuggyRule } from "../../types.ts";
import { AVERAGE_BUGS } from "./averages.ts";
import { EQUIVALENCE_BUGS } from "./equivalence.ts";
import { FRACTION_FORM_BUGS } from "./fraction-forms.ts";
import { FRACTION_ORDER_BUGS } from "./fraction-order.ts";
import { FRACTION_PRODUCT_BUGS } from "./fraction-products.ts";
import { FRACTION_SUM_BUGS } from "./fraction-sums.ts";
import { LOWEST_TERMS_BUGS } from "./lowest-terms.ts";
import { NUMBER_CONVERSION_BUGS } from "./number-conversions.ts";
import { NUMBER_PATTERN_BUGS } from "./number-patterns.ts";
import { PERCENTAGE_COMPARISON_BUGS } from "./percentage-comparisons.ts";
import { PROPORTION_OF_AMOUNT_BUGS } from "./proportions-of-amounts.ts";
import { RATIO_BUGS } from "./ratios.ts";
import { RECIPROCAL_BUGS } from "./reciprocals.ts";
import { SEQUENCE_BUGS } from "./sequences.ts";

export const PROPORTION_BUGS: readonly BuggyRule[] = [
  ...FRACTION_SUM_BUGS,
  ...FRACTION_PRODUCT_BUGS,
  ...FRACTION_FORM_BUGS,
  ...RECIPROCAL_BUGS,
  ...FRACTION_ORDER_BUGS,
  ...EQUIVALENCE_BUGS,
  ...NUMBER_CONVERSION_BUGS,
  ...PROPORTION_OF_AMOUNT_BUGS,
  ...PERCENTAGE_COMPARISON_BUGS,
  ...RATIO_BUGS,
  ...LOWEST_TERMS_BUGS,
  ...AVERAGE_BUGS,
  ...SEQUENCE_BUGS,
  ...NUMBER_PATTERN_BUGS,
];
