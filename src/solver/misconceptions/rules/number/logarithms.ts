import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { getChildren } from "../../../../math/syntax/traversal.ts";
import { hasVariables } from "../../../../math/syntax/variables.ts";
import type { BuggyRule, WrongResults } from "../../types.ts";
import type { NodeRewrite, Operation } from "./operands.ts";
import { applyOperation } from "./operands.ts";

/** Returns the argument and the base of a logarithm of a constant. */
function readLogarithm(node: MathNode | undefined): [argument: number, base: number] | undefined {
  if (node?.kind !== "call" || node.name !== "log" || hasVariables(node)) return undefined;
  const [argument = Number.NaN, base = 10] = node.args.map((child) => evaluateReal(child));
  return [argument, base];
}

const defineLogarithmRewrite = (compute: (argument: number, base: number) => WrongResults): NodeRewrite => ({
  kinds: ["call"],
  rewrite(node) {
    const logarithm = readLogarithm(node);
    return logarithm && compute(...logarithm);
  },
});

/** Rewrites an operation on two logarithms as the logarithm of that operation on their arguments. */
function combineArguments(node: MathNode): number | undefined {
  const [left, right] = getChildren(node).map(readLogarithm);
  return left && right && Math.log(applyOperation(node.kind as Operation, left[0], right[0])) / Math.log(left[1]);
}

export const LOGARITHM_BUGS: readonly BuggyRule[] = [
  {
    misconception: "logarithm-as-division",
    frequency: "common",
    example: ["Work out log_2(32)", "16"],
    ...defineLogarithmRewrite((argument, base) => argument / base),
  },
  {
    misconception: "logarithm-base-swapped",
    frequency: "occasional",
    example: ["Work out log_2(32)", "1/5"],
    ...defineLogarithmRewrite((argument, base) => Math.log(base) / Math.log(argument)),
  },
  {
    misconception: "logarithm-as-power",
    frequency: "rare",
    example: ["Work out log_3(9)", "729"],
    ...defineLogarithmRewrite((argument, base) => [argument ** base, base ** argument]),
  },
  {
    misconception: "logarithm-of-fraction-positive",
    frequency: "common",
    example: ["Work out log_2(1/8)", "3"],
    ...defineLogarithmRewrite((argument, base) => argument < 1 && -Math.log(argument) / Math.log(base)),
  },
  {
    misconception: "logarithm-of-one-not-zero",
    frequency: "common",
    example: ["Work out log_8(1)", "8"],
    ...defineLogarithmRewrite((argument, base) => argument === 1 && [1, base]),
  },
  {
    misconception: "operates-inside-logarithms",
    frequency: "common",
    example: ["Work out log_2(32) - log_2(16)", "4"],
    kinds: ["add", "subtract", "multiply", "divide"],
    rewrite: combineArguments,
  },
];
