import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { Rational } from "../../../../math/numbers/rational.ts";
import { createDecimal } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { removeUnits } from "../../../../math/syntax/traversal.ts";
import type { BuggyRule } from "../../types.ts";
import type { QuestionAnswer } from "./operands.ts";

/** Defines wrong bounds. `computeOffsets` maps the true distance of a bound from the stated value to wrong distances. */
const defineBoundError = (computeOffsets: (offset: number) => readonly number[]): QuestionAnswer => ({
  topics: ["bounds"],
  answer({ slots }, { answer }) {
    const stated = evaluateReal(removeUnits(slots.rounded as MathNode));
    const listBounds = (bound: MathNode) =>
      computeOffsets(evaluateReal(bound) - stated).map((offset) =>
        createDecimal(Rational.fromNumber(Number((stated + offset).toPrecision(12)))),
      );
    if (answer.kind !== "relation") return listBounds(answer);
    const [lower, name, upper] = answer.items as [MathNode, MathNode, MathNode];
    const [lowerBounds, upperBounds] = [listBounds(lower), listBounds(upper)];
    return upperBounds.flatMap((bound, index) => {
      const items = [lowerBounds[index] ?? lower, name, bound];
      return [
        { ...answer, items },
        { ...answer, items, operators: ["≤", "≤"] as const },
      ];
    });
  },
});

export const BOUND_BUGS: readonly BuggyRule[] = [
  {
    misconception: "whole-unit-bound",
    frequency: "common",
    example: ["What is the lower bound of 70 rounded to the nearest 10?", "60"],
    ...defineBoundError((offset) => [2 * offset]),
  },
  {
    misconception: "upper-bound-stops-short",
    frequency: "common",
    example: ["What is the upper bound of 70 rounded to the nearest 10?", "74"],
    ...defineBoundError((offset) => (offset > 0 ? [0.8 * offset, 0.98 * offset, 0.998 * offset] : [])),
  },
  {
    misconception: "bound-from-wrong-accuracy",
    frequency: "common",
    example: ["What is the lower bound of 70 rounded to the nearest 10?", "69.5"],
    ...defineBoundError((offset) => [offset / 10, offset * 10]),
  },
  {
    misconception: "swaps-upper-and-lower-bounds",
    frequency: "occasional",
    example: ["What is the lower bound of 70 rounded to the nearest 10?", "75"],
    ...defineBoundError((offset) => [-offset]),
  },
  {
    misconception: "bounds-as-if-truncated",
    frequency: "occasional",
    example: ["What is the lower bound of 70 rounded to the nearest 10?", "70"],
    ...defineBoundError((offset) => [offset > 0 ? 2 * offset : 0]),
  },
  {
    misconception: "range-endpoints",
    frequency: "common",
    example: ["x is 70 rounded to the nearest 10. Write the error interval for x.", "65 ≤ x ≤ 75"],
    topics: ["bounds"],
    answer: (_, { answer }) =>
      answer.kind === "relation" &&
      (
        [
          ["≤", "≤"],
          ["<", "<"],
          ["<", "≤"],
        ] as const
      ).map((operators) => ({ ...answer, operators })),
  },
];
