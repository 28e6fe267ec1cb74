// Wrong inverse functions, discriminants and turning points.

import { convertToPolynomial } from "../../../../math/algebra/simplify.ts";
import { createEquation, createTuple, createVariable } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { getChildren } from "../../../../math/syntax/traversal.ts";
import { substituteVariables } from "../../../../math/syntax/variables.ts";
import { readFunction } from "../../../algebra/function-property-topics.ts";
import { readFeatureQuadratic } from "../../../algebra/quadratic-features-topic.ts";
import type { BuggyRule } from "../../types.ts";
import { createQuestionBugFactory, fillFormula } from "./define-bugs.ts";
import { readQuadratic } from "./quadratics.ts";

/** The inverse at `u`. `v` is the function's own value there. A linear function is `m`x + `c`. */
const defineInverseBug = createQuestionBugFactory(["inverse-function"], ({ slots: { definition, call } }) => {
  const given = readFunction(definition);
  if (!given) return undefined;
  const u = (call && getChildren(call)[0]) ?? createVariable(given.variable);
  const [c, m, quadratic] = convertToPolynomial(given.formula)?.getRationalCoefficients() ?? [];
  return {
    u,
    v: substituteVariables(given.formula, { [given.variable]: u }),
    c,
    m,
    isLinear: Boolean(m) && !quadratic,
  };
});

/** `a``x`² + `b``x` + `c`, which turns at (`p`, `q`). */
const defineFeatureBug = createQuestionBugFactory(["quadratic-feature"], (match) => {
  const quadratic = readQuadratic(readFeatureQuadratic(match));
  if (!quadratic) return undefined;
  const { discriminant, vertex, axis } = match.words;
  const [p, q] = ["-b/(2*a)", "c - b^2/(4*a)"].map((formula) => fillFormula(formula, quadratic));
  /** Returns the requested turning point or axis, with the coordinates that the formulas give. */
  const locate = (horizontal: string, vertical: string): MathNode | undefined => {
    const point = [horizontal, vertical].map((formula) => fillFormula(formula, { ...quadratic, p, q }));
    if (vertex) return createTuple(point);
    return axis ? createEquation(quadratic.x, point[0] as MathNode) : undefined;
  };
  return { ...quadratic, isDiscriminant: Boolean(discriminant), locate };
});

export const FUNCTION_PROPERTY_BUGS: readonly BuggyRule[] = [
  defineInverseBug("inverse-function-as-reciprocal", "common", ["If f(x) = 2x + 5, find f^-1(x)", "1/(2x + 5)"], "1/v"),
  defineInverseBug("inverse-function-as-negative", "occasional", ["If f(x) = 2x + 5, find f^-1(x)", "-2x - 5"], "-v"),
  defineInverseBug("input-as-output", "common", ["If f(x) = 2x + 5, find f^-1(11)", "27"], "v"),
  defineInverseBug(
    "inverse-order",
    "common",
    ["If f(x) = 2x + 5, find f^-1(x)", "x/2 - 5"],
    ({ isLinear, m }) => isLinear && (m?.isInteger() ? "u/m - c" : "(u - c/m)/m"),
  ),
  defineInverseBug(
    "moves-term-with-same-sign",
    "common",
    ["If f(x) = 2x + 5, find f^-1(x)", "(x + 5)/2"],
    ({ isLinear }) => isLinear && "(u + c)/m",
  ),
  defineInverseBug(
    "runs-operations-forwards",
    "occasional",
    ["If f(x) = 2x + 5, find f^-1(x)", "2x - 5"],
    ({ isLinear }) => isLinear && ["m*u - c", "m*(u - c)", "u/m + c"],
  ),
  defineFeatureBug(
    "wrong-sign-in-discriminant",
    "common",
    ["Find the discriminant of x^2 + 5x - 3", "13"],
    ({ isDiscriminant }) => isDiscriminant && "b^2 + 4*a*c",
  ),
  defineFeatureBug(
    "quadratic-formula",
    "occasional",
    ["Find the discriminant of x^2 + 5x - 3", "√37"],
    ({ isDiscriminant }) => isDiscriminant && ["sqrt(b^2 - 4*a*c)", "b - 4*a*c", "b^2 - a*c"],
  ),
  defineFeatureBug(
    "turning-point-keeps-bracket-sign",
    "common",
    ["Find the turning point of y = (x + 3)^2 + 7", "(3, 7)"],
    ({ locate }) => locate("-p", "q"),
  ),
  defineFeatureBug(
    "turning-point-negates-constant",
    "common",
    ["Find the turning point of y = (x + 3)^2 + 7", "(-3, -7)"],
    ({ locate }) => [locate("p", "-q"), locate("-p", "-q")],
  ),
  defineFeatureBug(
    "swaps-x-and-y",
    "occasional",
    ["Find the turning point of y = (x + 3)^2 + 7", "(7, -3)"],
    ({ locate }) => [locate("q", "p"), locate("q", "-p")],
  ),
  defineFeatureBug(
    "intercept-as-turning-point",
    "occasional",
    ["Find the turning point of y = x^2 + 6x + 16", "(0, 16)"],
    ({ locate }) => [locate("0", "c"), locate("p", "c")],
  ),
];
