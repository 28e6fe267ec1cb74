// Wrong ways to undo an exponential or a logarithm.

import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { createCall } from "../../../../math/syntax/builders.ts";
import { isSum } from "../../../../math/syntax/terms.ts";
import { getChildren, replaceChildren } from "../../../../math/syntax/traversal.ts";
import { containsVariable } from "../../../../math/syntax/variables.ts";
import { readLogarithm } from "../../../equations/exponential-rules.ts";
import type { BuggyRule } from "../../types.ts";
import { createNodeBugFactory } from "./define-bugs.ts";
import { createTermBugFactory } from "./nonlinear-equations.ts";

/** `k`^`u` */
const defineExponentialBug = createTermBugFactory(
  (t, variable) => t.kind === "power" && !containsVariable(t.base, variable) && { k: t.base, u: t.exponent },
);

/** The logarithm of `u` to base `k`. */
const defineLogarithmBug = createTermBugFactory((t) => {
  const logarithm = readLogarithm(t);
  return logarithm && { k: logarithm.base, u: logarithm.argument, isNatural: logarithm.base.kind === "constant" };
});

const defineLogarithmSumBug = createNodeBugFactory(["add", "subtract"], (node) => {
  const [first, second] = getChildren(node).map(readLogarithm);
  return first && second && isSum(node) && { node, first, second };
});

export const EXPONENTIAL_EQUATION_BUGS: readonly BuggyRule[] = [
  defineExponentialBug(
    "logarithm-as-division",
    "common",
    ["Solve 2^x = 32", "x = 16"],
    ({ isAlone }) => isAlone && "u = w/k",
  ),
  defineExponentialBug(
    "takes-root-to-find-index",
    "occasional",
    ["Solve 2^x = 64", "x = 8"],
    ({ isAlone }) => isAlone && "u = w^(1/k)",
  ),
  defineExponentialBug(
    "multiplies-before-power",
    "common",
    ["Solve 3 × 2^x = 1296", "x = 4"],
    ({ isScaled }) => isScaled && "(a*k)^u + b = w",
  ),
  defineExponentialBug(
    "operates-inside-logarithms",
    "occasional",
    ["Solve 3^x = 20", "x = ln(20/3)"],
    ({ isAlone }) => isAlone && ["u = ln(w/k)", "u = log(w/k)"],
  ),
  {
    misconception: "equates-indices-of-unlike-bases",
    frequency: "common",
    example: ["Solve 2^(x + 9) = 4^(2x)", "x = 9"],
    patterns: { "a^u = b^v": "u = v" },
  },
  defineLogarithmBug(
    "multiplies-by-logarithm-base",
    "common",
    ["Solve log_2(x) = 5", "x = 10"],
    ({ isAlone }) => isAlone && "u = k*w",
  ),
  defineLogarithmBug(
    "logarithm-base-swapped",
    "common",
    ["Solve log_2(x) = 5", "x = 25"],
    ({ isAlone }) => isAlone && "u = w^k",
  ),
  defineLogarithmBug(
    "confuses-ln-and-log",
    "occasional",
    ["Solve ln(x) = 2", "x = 100"],
    ({ isAlone, isNatural, k }) => isAlone && (isNatural ? "u = 10^w" : evaluateReal(k) === 10 && "u = exp(w)"),
  ),
  defineLogarithmBug(
    "changes-one-side-only",
    "occasional",
    ["Solve log_2(x - 20) = 5", "x = 25"],
    ({ isAlone }) => isAlone && "u = w",
  ),
  defineLogarithmSumBug(
    "operates-inside-logarithms",
    "common",
    ["Solve log_2(x) + log_2(x - 2) = 3", "x = 5"],
    ({ node, first, second }) =>
      createCall("log", replaceChildren(node, [first.argument, second.argument]), first.base),
  ),
];
