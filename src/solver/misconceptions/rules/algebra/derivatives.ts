// Wrong derivatives.

import { differentiate } from "../../../../math/algebra/differentiate.ts";
import { formatText } from "../../../../math/syntax/format-text.ts";
import type { MathNode, NodeKind } from "../../../../math/syntax/nodes.ts";
import { hasVariables, substituteVariables } from "../../../../math/syntax/variables.ts";
import { findAntiderivative } from "../../../calculus/antiderivatives.ts";
import { readDerivativeTask } from "../../../calculus/derivative-topic.ts";
import type { BuggyRule } from "../../types.ts";
import type { WrongTerm } from "./calculus-terms.ts";
import { isComposite, isPowerTerm, isSineOrCosine, sumTermResults } from "./calculus-terms.ts";
import { createQuestionBugFactory, fillFormula } from "./define-bugs.ts";

const defineDerivativeBug = createQuestionBugFactory(["derivative"], (match) => {
  const task = readDerivativeTask(match);
  if (!task) return undefined;
  const { operand, variable, order, point } = task;
  const evaluate = (node: MathNode | undefined) =>
    node && point ? substituteVariables(node, { [variable]: point }) : node;
  const misdifferentiate = (computeWrong: WrongTerm) =>
    order === 1 && evaluate(sumTermResults(operand, variable, computeWrong, differentiate));
  return { ...task, evaluate, misdifferentiate };
});

const differentiateWith =
  (...methods: WrongTerm[]) =>
  ({ misdifferentiate }: { misdifferentiate(method: WrongTerm): MathNode | false | undefined }) =>
    methods.map(misdifferentiate);

/** Fills `formula` for a product or quotient, with `r` as the derivative of `p` and `s` as that of `q`. */
const combineDerivatives =
  (kind: NodeKind, formula: string): WrongTerm =>
  (term) => {
    if (term.t.kind !== kind || !term.p || !term.q) return undefined;
    const [r, s] = [term.p, term.q].map((node) => differentiate(node, formatText(term.x)));
    return r && s && fillFormula(formula, { ...term, r, s });
  };

/** Fills `formula` for a composite function, with `r` as its derivative and `s` as that of the inner function. */
const misapplyChainRule =
  (formula: string): WrongTerm =>
  (term) => {
    const [r, s] = isComposite(term) ? [term.t, term.u].map((node) => differentiate(node, formatText(term.x))) : [];
    return r && s && fillFormula(formula, { ...term, r, s });
  };

export const DERIVATIVE_BUGS: readonly BuggyRule[] = [
  defineDerivativeBug(
    "derivative-keeps-index",
    "common",
    ["Differentiate 5x^3", "15x^3"],
    differentiateWith(
      (term) => isPowerTerm(term) && "k*n*t",
      ({ n }) => n && !n.isOne() && "k*n*t",
    ),
  ),
  defineDerivativeBug(
    "derivative-omits-index-multiplier",
    "common",
    ["Differentiate 5x^3", "5x^2"],
    differentiateWith((term) => isPowerTerm(term) && "k*x^(n - 1)"),
  ),
  defineDerivativeBug(
    "derivative-multiplies-by-new-index",
    "occasional",
    ["Differentiate 5x^3", "10x^2"],
    differentiateWith((term) => isPowerTerm(term) && !term.n?.isOne() && "k*(n - 1)*x^(n - 1)"),
  ),
  defineDerivativeBug(
    "derivative-drops-coefficient",
    "occasional",
    ["Differentiate 5x^3", "3x^2"],
    differentiateWith((term) => isPowerTerm(term) && !term.n?.isOne() && !term.k.isOne() && "n*x^(n - 1)"),
  ),
  defineDerivativeBug(
    "derivative-raises-index",
    "common",
    ["Differentiate 5x^-3", "-15x^-2"],
    differentiateWith(
      ({ n }) => n?.sign === -1 && "k*n*x^(n + 1)",
      (term) => isPowerTerm(term) && "k*n*x^(n + 1)",
    ),
  ),
  defineDerivativeBug(
    "derivative-keeps-constant",
    "common",
    ["Differentiate 5x^3 + 7", "15x^2 + 7"],
    differentiateWith(({ n }) => n?.isZero() && "k"),
  ),
  defineDerivativeBug(
    "derivative-drops-linear-term",
    "occasional",
    ["Differentiate 5x^3 + 7x", "15x^2"],
    differentiateWith(({ n }) => n?.isOne() && "0"),
  ),
  defineDerivativeBug(
    "differentiates-denominator-in-place",
    "occasional",
    ["Differentiate 5/x^3", "5/(3x^2)"],
    differentiateWith(({ n }) => n?.sign === -1 && "k/(-n*x^(-n - 1))"),
  ),
  defineDerivativeBug(
    "confuses-derivative-and-integral",
    "occasional",
    ["Differentiate 8x^3", "2x^4"],
    ({ operand, variable, evaluate }) => evaluate(findAntiderivative(operand, variable)?.answer),
  ),
  defineDerivativeBug(
    "omits-inner-derivative",
    "common",
    ["Differentiate (3x + 1)^4", "4(3x + 1)^3"],
    differentiateWith(misapplyChainRule("k*r/s")),
  ),
  defineDerivativeBug(
    "omits-outer-derivative",
    "occasional",
    ["Differentiate (3x + 1)^4", "3(3x + 1)^4"],
    differentiateWith(misapplyChainRule("k*s*t")),
  ),
  defineDerivativeBug(
    "multiplies-the-derivatives",
    "common",
    ["Differentiate x^3 sin(x)", "3x^2 cos(x)"],
    differentiateWith(combineDerivatives("multiply", "k*r*s")),
  ),
  defineDerivativeBug(
    "omits-half-of-product-rule",
    "occasional",
    ["Differentiate x^3 sin(x)", "3x^2 sin(x)"],
    differentiateWith(combineDerivatives("multiply", "k*r*q"), combineDerivatives("multiply", "k*p*s")),
  ),
  defineDerivativeBug(
    "divides-the-derivatives",
    "common",
    ["Differentiate x^3/(2x + 1)", "3x^2/2"],
    differentiateWith(combineDerivatives("divide", "k*r/s")),
  ),
  defineDerivativeBug(
    "quotient-rule-wrong-signs",
    "common",
    ["Differentiate (3x)/(2x + 1)", "-3/(2x + 1)^2"],
    differentiateWith(
      combineDerivatives("divide", "k*(p*s - r*q)/q^2"),
      combineDerivatives("divide", "k*(r*q + p*s)/q^2"),
    ),
  ),
  defineDerivativeBug(
    "quotient-rule-denominator-not-squared",
    "occasional",
    ["Differentiate (3x)/(2x + 1)", "3/(2x + 1)"],
    differentiateWith(combineDerivatives("divide", "k*(r*q - p*s)/q")),
  ),
  defineDerivativeBug(
    "wrong-sign-for-sine-or-cosine",
    "common",
    ["Differentiate 4cos(x)", "4sin(x)"],
    differentiateWith(({ k, t, x }) => {
      const r = isSineOrCosine(t) && differentiate(t, formatText(x));
      return r && fillFormula("-k*r", { k, r });
    }),
  ),
  defineDerivativeBug(
    "power-rule-on-exponential",
    "common",
    ["Differentiate e^(3x)", "3x e^(3x - 1)"],
    differentiateWith(
      ({ k, t }) =>
        t.kind === "power" && !hasVariables(t.base) && fillFormula("k*u*b^(u - 1)", { k, u: t.exponent, b: t.base }),
    ),
  ),
  defineDerivativeBug(
    "evaluates-function-for-gradient",
    "common",
    ["Find the gradient of y = x^3 + 2 at x = 4", "66"],
    ({ operand, point, evaluate }) => point && evaluate(operand),
  ),
  defineDerivativeBug(
    "differentiates-once-for-second-derivative",
    "common",
    ["Find the second derivative of 5x^4", "20x^3"],
    ({ operand, variable, order, evaluate }) => order === 2 && evaluate(differentiate(operand, variable)),
  ),
];
