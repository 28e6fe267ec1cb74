// The image of a point under a reflection or a translation.
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { getChildren } from "../../../../math/syntax/traversal.ts";
import { listFreeVariables } from "../../../../math/syntax/variables.ts";
import { readPoint } from "../../../coordinates/coordinate-wording.ts";
import type { QuestionMatch, Solution } from "../../../types.ts";
import type { BuggyRule } from "../../types.ts";
import type { Classification } from "../formula-bugs.ts";
import { createQuestionBugs } from "../formula-bugs.ts";

/** Binds the point as (a, b), its image as (p, q), a vector as (u, v), and the number in a mirror line x = k or y = k. */
function classifyTransformation({ slots }: QuestionMatch, { answer }: Solution): Classification {
  const [[a, b] = [], [u, v] = [], [p, q] = []] = [slots.point, slots.vector, answer].map(
    (node) => node && readPoint(node),
  );
  const letters = slots.mirror ? listFreeVariables(slots.mirror) : [];
  const mirror = letters.length > 1 ? "diagonal" : letters.length === 1 ? `${letters[0]} = k` : "axis";
  const k = letters.length === 1 && getChildren(slots.mirror as MathNode)[1];
  return { cases: [slots.vector ? "translation" : mirror], values: { a, b, u, v, p, q, k } };
}

export const TRANSFORMATION_BUGS: readonly BuggyRule[] = createQuestionBugs(
  ["point-transformation"],
  classifyTransformation,
  [
    {
      misconception: "wrong-mirror-line",
      frequency: "common",
      example: ["Reflect (2, 5) in the x axis", "(-2, 5)"],
      formulas: {
        axis: "(-p, -q)",
        "x = k": ["(a, 2*k - b)", "(-a, b)"],
        "y = k": ["(2*k - a, b)", "(a, -b)"],
      },
    },
    {
      misconception: "reflects-in-wrong-line",
      frequency: "common",
      example: ["Reflect (2, 5) in the line y = x", "(-5, -2)"],
      formulas: { diagonal: ["(-p, -q)", "(a, -b)", "(-a, b)", "(-a, -b)"], axis: ["(b, a)", "(-a, -b)"] },
    },
    {
      misconception: "translation-reversed",
      frequency: "common",
      example: ["Translate (3, 1) by the vector (4, -6)", "(-1, 7)"],
      formulas: { translation: ["(a - u, b - v)", "(a - u, b + v)", "(a + u, b - v)"] },
    },
    {
      misconception: "swaps-vector-components",
      frequency: "common",
      example: ["Translate (3, 1) by the vector (4, -6)", "(-3, 5)"],
      formulas: { translation: "(a + v, b + u)" },
    },
  ],
);
