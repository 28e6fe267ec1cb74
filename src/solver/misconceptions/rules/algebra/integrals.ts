// Wrong indefinite and definite integrals.

import { differentiate } from "../../../../math/algebra/differentiate.ts";
import { createAddition, createNumber, createVariable } from "../../../../math/syntax/builders.ts";
import { formatText } from "../../../../math/syntax/format-text.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { replaceChildren } from "../../../../math/syntax/traversal.ts";
import { substituteVariables } from "../../../../math/syntax/variables.ts";
import { findAntiderivative } from "../../../calculus/antiderivatives.ts";
import { INTEGRATION_CONSTANT, readIntegral } from "../../../calculus/integral-topic.ts";
import { createTimes } from "../../../number/values.ts";
import type { BuggyRule } from "../../types.ts";
import type { CalculusTerm, WrongTerm } from "./calculus-terms.ts";
import { isComposite, isPowerTerm, isSineOrCosine, sumTermResults } from "./calculus-terms.ts";
import { createQuestionBugFactory, fillFormula } from "./define-bugs.ts";

const integrate = (operand: MathNode, variable: string): MathNode | undefined =>
  findAntiderivative(operand, variable)?.answer;

const defineIntegralBug = createQuestionBugFactory(["integral"], (match) => {
  const integral = readIntegral(match);
  if (!integral) return undefined;
  const { operand, variable, bounds } = integral;
  /** Returns the answers that follow from `antiderivative`. `formula` combines its values at the lower and upper bounds, `p` and `q`. */
  const finish = (antiderivative: MathNode | undefined, formula = "q - p"): MathNode[] => {
    if (!antiderivative) return [];
    if (!bounds) return [createAddition(antiderivative, createVariable(INTEGRATION_CONSTANT)), antiderivative];
    const [p, q] = bounds.map((bound) => substituteVariables(antiderivative, { [variable]: bound }));
    return [fillFormula(formula, { p, q })];
  };
  const misintegrate = (computeWrong: WrongTerm) => finish(sumTermResults(operand, variable, computeWrong, integrate));
  return { operand, variable, bounds, finish, misintegrate, antiderivative: integrate(operand, variable) };
});

const integrateWith =
  (...methods: WrongTerm[]) =>
  ({ misintegrate }: { misintegrate(method: WrongTerm): MathNode[] }) =>
    methods.flatMap(misintegrate);

/** Fills `formula`, with `r` as the integral of `t` and `s` as the derivative of its inner function. */
function adjustIntegral(formula: string, term: CalculusTerm): MathNode | undefined {
  const variable = formatText(term.x);
  const [r, s] = [integrate(term.t, variable), differentiate(term.u ?? term.x, variable)];
  return r && s && fillFormula(formula, { ...term, r, s });
}

const isReciprocal = ({ n }: CalculusTerm): boolean => n?.toNumber() === -1;

export const INTEGRAL_BUGS: readonly BuggyRule[] = [
  defineIntegralBug(
    "confuses-derivative-and-integral",
    "common",
    ["Integrate 8x^3", "24x^2 + C"],
    ({ operand, variable, finish }) => finish(differentiate(operand, variable)),
  ),
  defineIntegralBug(
    "integral-omits-division",
    "common",
    ["Integrate 8x^3", "8x^4 + C"],
    integrateWith(({ n }) => n && "k*x^(n + 1)"),
  ),
  defineIntegralBug(
    "integral-divides-by-old-index",
    "common",
    ["Integrate 12x^3", "4x^4 + C"],
    integrateWith((term) => isPowerTerm(term) && "k*x^(n + 1)/n"),
  ),
  defineIntegralBug(
    "integral-multiplies-by-index",
    "occasional",
    ["Integrate 8x^3", "32x^4 + C"],
    integrateWith(
      ({ n }) => n && "k*(n + 1)*x^(n + 1)",
      (term) => isPowerTerm(term) && "k*n*x^(n + 1)",
    ),
  ),
  defineIntegralBug(
    "integral-does-not-raise-index",
    "occasional",
    ["Integrate 8x^3", "2x^3 + C"],
    integrateWith(
      (term) => isPowerTerm(term) && !isReciprocal(term) && "k*x^n/(n + 1)",
      ({ n }) => n?.sign === -1 && "k*x^(n - 1)/(n - 1)",
    ),
  ),
  defineIntegralBug(
    "leaves-constant-term-unintegrated",
    "common",
    ["Integrate 8x^3 + 5", "2x^4 + 5 + C"],
    integrateWith(
      ({ n }) => n?.isZero() && "k",
      ({ n }) => n?.isZero() && "0",
    ),
  ),
  defineIntegralBug(
    "integrates-any-reciprocal-to-logarithm",
    "occasional",
    ["Integrate 3/x^2", "3ln(x^2) + C"],
    integrateWith((term) => term.n?.sign === -1 && !isReciprocal(term) && "k*ln(x^(-n))"),
  ),
  defineIntegralBug(
    "integral-ignores-inner-coefficient",
    "common",
    ["Integrate cos(3x)", "sin(3x) + C"],
    integrateWith(
      (term) => isComposite(term) && adjustIntegral("k*r*s", term),
      (term) => isComposite(term) && adjustIntegral("k*r*s^2", term),
    ),
  ),
  defineIntegralBug(
    "wrong-sign-for-sine-or-cosine",
    "common",
    ["Integrate 4sin(x)", "4cos(x) + C"],
    integrateWith((term) => isSineOrCosine(term.t) && adjustIntegral("-k*r", term)),
  ),
  defineIntegralBug(
    "integrates-factors-separately",
    "common",
    ["Integrate x cos(x)", "x^2 sin(x)/2 + C"],
    integrateWith(({ k, t, p, q, x }) => {
      const [r, s] = [p, q].map((factor) => factor && integrate(factor, formatText(x)));
      return r && s && createTimes(createNumber(k), replaceChildren(t, [r, s]));
    }),
  ),
  defineIntegralBug(
    "subtracts-limits-backwards",
    "common",
    ["Integrate 3x^2 from 1 to 4", "-63"],
    ({ bounds, finish, antiderivative }) => bounds && finish(antiderivative, "p - q"),
  ),
  defineIntegralBug(
    "adds-values-at-limits",
    "occasional",
    ["Integrate 3x^2 from 2 to 4", "72"],
    ({ bounds, finish, antiderivative }) => bounds && finish(antiderivative, "q + p"),
  ),
  defineIntegralBug(
    "ignores-lower-limit",
    "common",
    ["Integrate 3x^2 from 2 to 4", "64"],
    ({ bounds, finish, antiderivative }) => bounds && finish(antiderivative, "q"),
  ),
  defineIntegralBug(
    "substitutes-limits-without-integrating",
    "occasional",
    ["Integrate 3x^2 from 2 to 4", "36"],
    ({ bounds, finish, operand }) => bounds && finish(operand),
  ),
  defineIntegralBug(
    "omits-constant-of-integration",
    "common",
    ["Integrate 8x^3", "2x^4"],
    ({ bounds, antiderivative }) => !bounds && antiderivative,
  ),
];
