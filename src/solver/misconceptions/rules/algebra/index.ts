import type { BuggyRule } from "../../types.ts";
import { BRACKET_PRODUCT_BUGS } from "./bracket-products.ts";
import { BRACKET_BUGS } from "./brackets.ts";
import { CANCELLING_BUGS } from "./cancelling.ts";
import { COMMON_FACTOR_BUGS } from "./common-factors.ts";
import { COMPLETED_SQUARE_BUGS } from "./completed-squares.ts";
import { COMPLEX_NUMBER_BUGS } from "./complex-numbers.ts";
import { COPYING_BUGS } from "./copying.ts";
import { DERIVATIVE_BUGS } from "./derivatives.ts";
import { EXPONENTIAL_EQUATION_BUGS } from "./exponential-equations.ts";
import { FACTORISING_BUGS } from "./factorising.ts";
import { FRACTION_EQUATION_BUGS } from "./fraction-equations.ts";
import { FUNCTION_PROPERTY_BUGS } from "./function-properties.ts";
import { INEQUALITY_BUGS } from "./inequalities.ts";
import { INTEGRAL_BUGS } from "./integrals.ts";
import { LIKE_TERM_BUGS } from "./like-terms.ts";
import { LINEAR_EQUATION_BUGS } from "./linear-equations.ts";
import { NONLINEAR_EQUATION_BUGS } from "./nonlinear-equations.ts";
import { QUADRATIC_EQUATION_BUGS } from "./quadratic-equations.ts";
import { SUBJECT_BUGS } from "./subject.ts";
import { SUBSTITUTION_BUGS } from "./substitution.ts";
import { SYSTEM_BUGS } from "./systems.ts";
import { TERM_POWER_BUGS } from "./term-powers.ts";
import { TERM_PRODUCT_BUGS } from "./term-products.ts";
import { TERM_QUOTIENT_BUGS } from "./term-quotients.ts";

export const ALGEBRA_BUGS: readonly BuggyRule[] = [
  ...BRACKET_PRODUCT_BUGS,
  ...BRACKET_BUGS,
  ...CANCELLING_BUGS,
  ...COMMON_FACTOR_BUGS,
  ...COMPLETED_SQUARE_BUGS,
  ...COMPLEX_NUMBER_BUGS,
  ...COPYING_BUGS,
  ...DERIVATIVE_BUGS,
  ...EXPONENTIAL_EQUATION_BUGS,
  ...FACTORISING_BUGS,
  ...FRACTION_EQUATION_BUGS,
  ...INEQUALITY_BUGS,
  ...INTEGRAL_BUGS,
  ...LIKE_TERM_BUGS,
  ...LINEAR_EQUATION_BUGS,
  ...NONLINEAR_EQUATION_BUGS,
  ...QUADRATIC_EQUATION_BUGS,
  ...SUBSTITUTION_BUGS,
  ...FUNCTION_PROPERTY_BUGS,
  ...SUBJECT_BUGS,
  ...SYSTEM_BUGS,
  ...TERM_POWER_BUGS,
  ...TERM_PRODUCT_BUGS,
  ...TERM_QUOTIENT_BUGS,
];
