import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../../../math/numbers/floats.ts";
import { isSingleNumber } from "../../../number/values.ts";
import type { BuggyRule, WrongResults } from "../../types.ts";
import type { NodeRewrite } from "./operands.ts";
import { readNumeral, shiftDigits } from "./operands.ts";

/** Defines a rewrite of a root of one number. */
export const defineRootRewrite = (compute: (radicand: number, index: number) => WrongResults): NodeRewrite => ({
  kinds: ["root"],
  rewrite: (node) =>
    node.kind === "root" &&
    isSingleNumber(node.radicand) &&
    compute(evaluateReal(node.radicand), node.index ? evaluateReal(node.index) : 2),
});

/** Like `defineRootRewrite`, for a root that can be evaluated instead of being left as a surd. */
const defineExactRootRewrite: typeof defineRootRewrite = (compute) =>
  defineRootRewrite((radicand, index) => {
    const root = Math.abs(radicand) ** (1 / index);
    return areValuesClose(root, Number(root.toFixed(4))) && compute(radicand, index);
  });

export const ROOT_BUGS: readonly BuggyRule[] = [
  {
    misconception: "root-as-division",
    frequency: "common",
    example: ["Work out √36", "18"],
    ...defineExactRootRewrite((radicand, index) => radicand / index),
  },
  {
    misconception: "root-as-division",
    frequency: "occasional",
    example: ["Work out √100", "25"],
    ...defineExactRootRewrite((radicand, index) => radicand % 2 === 0 && radicand / (index === 2 ? 4 : 2)),
  },
  {
    misconception: "power-for-root",
    frequency: "occasional",
    example: ["Work out √16", "256"],
    ...defineExactRootRewrite((radicand, index) => radicand ** index),
  },
  {
    misconception: "ignores-root-index",
    frequency: "common",
    example: ["What is the cube root of 64?", "8"],
    ...defineExactRootRewrite((radicand, index) => index > 2 && Math.sqrt(radicand)),
  },
  {
    misconception: "root-index-as-multiplier",
    frequency: "occasional",
    example: ["What is the cube root of 64?", "24"],
    ...defineExactRootRewrite((radicand, index) => index > 2 && [index * Math.sqrt(radicand), index * radicand]),
  },
  {
    misconception: "ignores-root-sign",
    frequency: "occasional",
    example: ["Work out √49 + 3", "52"],
    ...defineExactRootRewrite((radicand) => radicand),
  },
  {
    misconception: "root-keeps-decimal-places",
    frequency: "common",
    example: ["Work out √0.09", "0.03"],
    kinds: ["root"],
    rewrite(node) {
      const radicand = node.kind === "root" && !node.index ? readNumeral(node.radicand) : undefined;
      return (
        radicand && radicand.decimalPlaces > 0 && shiftDigits(Math.sqrt(radicand.unscaled), -radicand.decimalPlaces)
      );
    },
  },
  {
    misconception: "root-keeps-zeros",
    frequency: "common",
    example: ["Work out √1600", "400"],
    ...defineExactRootRewrite(
      (radicand, index) => index === 2 && radicand > 100 && radicand % 100 === 0 && 10 * Math.sqrt(radicand),
    ),
  },
  {
    misconception: "doubles-for-square-root",
    frequency: "occasional",
    example: ["Work out √25", "50"],
    ...defineExactRootRewrite((radicand, index) => index === 2 && 2 * radicand),
  },
];
