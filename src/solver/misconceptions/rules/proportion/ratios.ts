import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { getChildren, removeUnits } from "../../../../math/syntax/traversal.ts";
import { hasDecimals } from "../../../equations/terms.ts";
import { convertToCommonUnit } from "../../../measurement/quantities.ts";
import { readWrittenValue } from "../../../number/values.ts";
import type { QuestionMatch, Solution } from "../../../types.ts";
import type { BuggyRule } from "../../types.ts";
import type { Classification } from "../formula-bugs.ts";
import { createQuestionBugs } from "../formula-bugs.ts";

/** Binds the parts of the ratio in one unit as a, b and c, their sum as t, their count as n and the amount as x. A and B are unconverted. */
function classifyRatioQuestion(
  { slots: { ratio, amount, unitIndex } }: QuestionMatch,
  { answer }: Solution,
): Classification | undefined {
  const parts = getChildren(ratio as MathNode);
  const { values = [], steps = [] } = convertToCommonUnit(parts) ?? {};
  const [a, b, c] = values;
  if (!a || !b || parts.length > 3) return undefined;
  const task = amount ? "share" : unitIndex ? (evaluateReal(unitIndex) === 0 ? "1 : n" : "n : 1") : "simplify";
  const [A, B] = steps.length > 0 ? parts.map(removeUnits) : [];
  const [p, q, r] = getChildren(answer).map(removeUnits);
  const [first, second] = parts.map(readWrittenValue);
  const fractions = first?.notation === "fraction" &&
    second?.notation === "fraction" && {
      u: first.numerator,
      v: first.denominator,
      w: second.numerator,
      z: second.denominator,
    };
  const hasDecimalParts = task === "simplify" && hasDecimals(ratio as MathNode);
  const [D, E] = parts.map(
    (part) => hasDecimalParts && part.kind === "number" && BigInt(part.literal.whole + part.literal.fraction),
  );
  return {
    cases: [c ? `${task} three` : task],
    values: {
      a,
      b,
      c,
      A,
      B,
      D,
      E,
      p,
      q,
      r,
      ...fractions,
      t: values.reduce((sum, part) => sum.add(part)),
      x: amount && removeUnits(amount),
    },
  };
}

export const RATIO_BUGS: readonly BuggyRule[] = createQuestionBugs(
  ["simplify-ratio", "share-in-ratio"],
  classifyRatioQuestion,
  [
    {
      misconception: "ratio-order-reversed",
      frequency: "common",
      example: ["Simplify 12 : 18", "3 : 2"],
      formulas: {
        simplify: "q : p",
        "simplify three": "r : q : p",
        share: "q : p",
        "1 : n": ["1 : (a ÷ b)", "q : p"],
        "n : 1": ["(b ÷ a) : 1", "q : p"],
      },
    },
    {
      misconception: "scales-one-ratio-part",
      frequency: "occasional",
      example: ["Simplify 12 : 18", "2 : 18"],
      formulas: { simplify: ["p : b", "a : q"], "simplify three": "p : q : c", "1 : n": "1 : b", "n : 1": "a : 1" },
    },
    {
      misconception: "ratio-scaled-by-adding",
      frequency: "common",
      example: ["Write 4 : 10 in the form 1 : n", "1 : 7"],
      formulas: { "1 : n": "1 : (b - a + 1)", "n : 1": "(a - b + 1) : 1", simplify: "1 : (b - a + 1)" },
    },
    {
      misconception: "ratio-part-against-total",
      frequency: "occasional",
      example: ["Simplify 12 : 18", "2 : 5"],
      formulas: { simplify: ["a : t", "b : t"] },
    },
    {
      misconception: "mismatched-units",
      frequency: "common",
      example: ["Simplify 40 cm : 2 m", "20 : 1"],
      formulas: { simplify: "A : B", "1 : n": "1 : (B ÷ A)" },
    },
    {
      misconception: "ratio-ignores-decimal-points",
      frequency: "common",
      example: ["Simplify 0.6 : 9", "2 : 3"],
      formulas: { simplify: "D : E" },
    },
    {
      misconception: "ratio-from-fraction-parts",
      frequency: "common",
      example: ["Simplify 2/3 : 4/5", "1 : 2"],
      formulas: { simplify: ["u : w", "v : z"] },
    },
    {
      misconception: "shares-by-dividing-by-each-part",
      frequency: "common",
      example: ["Share 120 in the ratio 2 : 3", "60 : 40"],
      formulas: { share: "(x ÷ a) : (x ÷ b)", "share three": "(x ÷ a) : (x ÷ b) : (x ÷ c)" },
    },
    {
      misconception: "shares-equally",
      frequency: "occasional",
      example: ["Share 120 in the ratio 2 : 3", "60 : 60"],
      formulas: { share: "(x ÷ 2) : (x ÷ 2)", "share three": "(x ÷ 3) : (x ÷ 3) : (x ÷ 3)" },
    },
    {
      misconception: "ratio-as-fraction-of-total",
      frequency: "common",
      example: ["Share 120 in the ratio 1 : 4", "30 : 90"],
      formulas: { share: ["(x*a ÷ b) : (x - x*a ÷ b)", "(x - x*b ÷ a) : (x*b ÷ a)"] },
    },
    {
      misconception: "total-as-one-ratio-part",
      frequency: "occasional",
      example: ["Share 120 in the ratio 2 : 3", "240 : 360"],
      formulas: { share: "(x*a) : (x*b)", "share three": "(x*a) : (x*b) : (x*c)" },
    },
    {
      misconception: "stops-at-one-ratio-part",
      frequency: "occasional",
      example: ["Share 120 in the ratio 2 : 3", "24"],
      formulas: { share: "x ÷ t", "share three": "x ÷ t" },
    },
  ],
);
