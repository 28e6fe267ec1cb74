import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import type { QuestionMatch } from "../../../types.ts";
import type { BuggyRule } from "../../types.ts";
import type { Classification } from "../formula-bugs.ts";
import { createQuestionBugs } from "../formula-bugs.ts";
import { classifyMixedNumber, getSourceNumber } from "./fraction-forms.ts";

/** Binds the number as x. A mixed number is also m a/b, and a decimal has the digits W before its point and D after it. */
function classifyReciprocal(match: QuestionMatch): Classification | undefined {
  const x = getSourceNumber(match);
  if (!x) return undefined;
  const literal = x.kind === "number" ? x.literal : undefined;
  const [W, D] = [literal?.whole, literal?.fraction].map((digits) => (digits ? BigInt(digits) : undefined));
  const magnitude = evaluateReal(x);
  return {
    cases: [
      "any",
      x.kind === "mixed" && "mixed",
      literal && (D ? "decimal" : "integer"),
      magnitude > 0 && magnitude < 1 && "proper",
      x.kind === "divide" && "fraction",
    ],
    values: {
      ...classifyMixedNumber(x)?.values,
      x,
      W,
      D,
      P: 10 ** `${W}`.length,
      ...(x.kind === "divide" && { a: x.left, b: x.right }),
    },
  };
}

export const RECIPROCAL_BUGS: readonly BuggyRule[] = createQuestionBugs(["reciprocal"], classifyReciprocal, [
  {
    misconception: "reciprocal-changes-sign",
    frequency: "common",
    example: ["Find the reciprocal of 3/7", "-7/3"],
    formulas: { any: ["-x", "-(1/x)"] },
  },
  {
    misconception: "reciprocal-left-uninverted",
    frequency: "occasional",
    example: ["Find the reciprocal of 0.35", "7/20"],
    formulas: { any: "x" },
  },
  {
    misconception: "inverts-fraction-part-only",
    frequency: "common",
    example: ["Find the reciprocal of 2 3/5", "3 2/3"],
    formulas: { mixed: ["m + b/a", "1/m + b/a"] },
  },
  {
    misconception: "reciprocal-from-decimal-digits",
    frequency: "common",
    example: ["Find the reciprocal of 0.4", "1/4"],
    formulas: { decimal: ["1/D", "D + W/P"], integer: "x/P" },
  },
  {
    misconception: "reciprocal-as-complement",
    frequency: "occasional",
    example: ["Find the reciprocal of 3/7", "4/7"],
    formulas: { proper: "1 - x" },
  },
  {
    misconception: "reciprocal-of-one-part",
    frequency: "occasional",
    example: ["Find the reciprocal of 3/7", "1/7"],
    formulas: { fraction: ["1/b", "1/a", "b"] },
  },
]);
