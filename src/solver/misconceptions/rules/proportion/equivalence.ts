// The missing part of an equivalent fraction or ratio.

import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { getChildren, removeGroups } from "../../../../math/syntax/traversal.ts";
import { hasVariables } from "../../../../math/syntax/variables.ts";
import type { QuestionMatch } from "../../../types.ts";
import type { BuggyRule } from "../../types.ts";
import type { Classification } from "../formula-bugs.ts";
import { createQuestionBugs } from "../formula-bugs.ts";

/** In a/b = □/d, and in every other position of the blank, binds the blank's counterpart as a, its neighbour as d, and the fourth number as b. */
function classifyEquivalence({ slots: { statement } }: QuestionMatch): Classification | undefined {
  const sides = statement ? getChildren(removeGroups(statement)) : [];
  const isPair = (side: MathNode) =>
    getChildren(side).length === 2 && (side.kind === "ratio" || (side.kind === "divide" && side.notation !== "obelus"));
  const [known, unknown] = [sides.find((side) => !hasVariables(side)), sides.find((side) => hasVariables(side))];
  if (!known || !unknown || !isPair(known) || !isPair(unknown)) return undefined;
  const index = getChildren(unknown).findIndex(({ kind }) => kind === "variable");
  const [a, b, d] = [getChildren(known)[index], getChildren(known)[1 - index], getChildren(unknown)[1 - index]];
  return a && b && d && !hasVariables(d)
    ? { cases: [known.kind === "ratio" ? "ratio" : "fraction", "either"], values: { a, b, d } }
    : undefined;
}

export const EQUIVALENCE_BUGS: readonly BuggyRule[] = createQuestionBugs(["missing-number"], classifyEquivalence, [
  {
    misconception: "equivalent-fraction-by-adding",
    frequency: "common",
    example: ["3/5 = □/20", "18"],
    formulas: { fraction: "a + d - b" },
  },
  {
    misconception: "ratio-scaled-by-adding",
    frequency: "common",
    example: ["3 : 5 = □ : 20", "18"],
    formulas: { ratio: "a + d - b" },
  },
  {
    misconception: "simplifies-one-part-only",
    frequency: "occasional",
    example: ["7/9 = □/36", "7"],
    formulas: { fraction: "a" },
  },
  {
    misconception: "scale-factor-as-missing-part",
    frequency: "occasional",
    example: ["7/9 = □/72", "8"],
    formulas: { either: "max(b, d) ÷ min(b, d)" },
  },
  {
    misconception: "scales-parts-in-opposite-directions",
    frequency: "occasional",
    example: ["12/20 = □/5", "48"],
    formulas: { either: "a*b ÷ d" },
  },
  {
    misconception: "scale-factor-from-unmatched-parts",
    frequency: "occasional",
    example: ["4/6 = □/24", "36"],
    formulas: { either: "d ÷ a*b" },
  },
  {
    misconception: "new-part-as-scale-factor",
    frequency: "occasional",
    example: ["3/5 = □/20", "60"],
    formulas: { either: "a*d" },
  },
]);
