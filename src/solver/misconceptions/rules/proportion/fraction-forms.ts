// Errors on one fraction or mixed number: converting it and simplifying it.

import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { getChildren, removeGroups } from "../../../../math/syntax/traversal.ts";
import { createUnreducedFraction, readWrittenValue } from "../../../number/values.ts";
import type { QuestionMatch, Solution } from "../../../types.ts";
import type { BuggyRule } from "../../types.ts";
import type { Classification } from "../formula-bugs.ts";
import { createNodeBugs, createQuestionBugs } from "../formula-bugs.ts";
import { readPositiveInteger } from "./fraction-operands.ts";

/** Binds a mixed number as m a/b, and the digits of m followed by those of a as J. */
export function classifyMixedNumber(node: MathNode | undefined): Classification | undefined {
  const [m, a, b] = node?.kind === "mixed" ? getChildren(node).map(readPositiveInteger) : [];
  return m && a && b ? { cases: ["mixed"], values: { m, a, b, J: BigInt(`${m}${a}`) } } : undefined;
}

const MIXED_OPERAND_BUGS = createNodeBugs(["mixed"], classifyMixedNumber, [
  {
    misconception: "whole-number-joins-numerator",
    frequency: "occasional",
    example: ["Work out 2 1/5 × 3/7", "9/35"],
    formulas: { mixed: "(m + a)/b" },
  },
  {
    misconception: "mixed-number-as-product",
    frequency: "occasional",
    example: ["Work out 2 3/5 × 3/7", "18/35"],
    formulas: { mixed: "(m*a)/b" },
  },
]);

/** Removes the first digit that `numerator` and `denominator` share, as in 16/64. Final zeros cancel correctly. */
function cancelSharedDigit(numerator: bigint, denominator: bigint): MathNode | undefined {
  const digit = [...`${numerator}`].find((character) => `${denominator}`.includes(character));
  if (!digit || numerator < 10n || denominator < 10n) return undefined;
  const [top = 0n, bottom = 0n] = [numerator, denominator].map((part) => BigInt(`${part}`.replace(digit, "")));
  return bottom > 0n ? createUnreducedFraction(top, bottom) : undefined;
}

/** Returns the number that a conversion, a reciprocal or a simplification starts from. */
export function getSourceNumber({ slots }: QuestionMatch): MathNode | undefined {
  const source = slots.source ?? slots.expression;
  return source && removeGroups(source);
}

/**
 * Binds a fraction as a/b, its lowest terms as p/q, their ratio as g, the quotient and remainder of a ÷ b as Q and R, the
 * digits of a two-digit a as T and U, and the result of `cancelSharedDigit` as S.
 */
function classifyFractionForm(match: QuestionMatch, { requirements: { form } }: Solution): Classification | undefined {
  const source = getSourceNumber(match);
  if (source?.kind === "mixed") return form === "fraction" ? classifyMixedNumber(source) : undefined;
  const written = source && readWrittenValue(source);
  if (written?.notation !== "fraction" || written.value.sign <= 0) return undefined;
  const { numerator: a, denominator: b, value } = written;
  const [isReducible, hasTwoDigits] = [b !== value.denominator, a > 9n && a < 100n];
  return {
    cases: [
      form === "mixed-number" ? "improper" : form !== "decimal" && form !== "percentage" && isReducible && "reducible",
    ],
    values: {
      a,
      b,
      p: value.numerator,
      q: value.denominator,
      g: b / value.denominator,
      Q: a / b,
      R: a % b,
      T: hasTwoDigits && a / 10n,
      U: a % 10n,
      S: cancelSharedDigit(a, b),
    },
  };
}

const FORM_BUGS = createQuestionBugs(["number-conversion", "arithmetic"], classifyFractionForm, [
  {
    misconception: "whole-number-joins-numerator",
    frequency: "common",
    example: ["Write 3 2/7 as an improper fraction", "5/7"],
    formulas: { mixed: "(m + a)/b" },
  },
  {
    misconception: "mixed-number-as-product",
    frequency: "common",
    example: ["Write 3 2/7 as an improper fraction", "6/7"],
    formulas: { mixed: "(m*a)/b" },
  },
  {
    misconception: "mixed-number-digits-joined",
    frequency: "occasional",
    example: ["Write 3 2/7 as an improper fraction", "32/7"],
    formulas: { mixed: "J/b", improper: "T + U/b" },
  },
  {
    misconception: "improper-fraction-steps-swapped",
    frequency: "occasional",
    example: ["Write 3 2/7 as an improper fraction", "13/7"],
    formulas: { mixed: ["(m*a + b)/b", "(a*b + m)/b", "((m + a)*b)/b"] },
  },
  {
    misconception: "improper-fraction-omits-numerator",
    frequency: "occasional",
    example: ["Write 3 2/7 as an improper fraction", "21/7"],
    formulas: { mixed: "(m*b)/b" },
  },
  {
    misconception: "wrong-denominator-after-conversion",
    frequency: "occasional",
    example: ["Write 23/5 as a mixed number", "4 3/23"],
    formulas: { improper: ["Q + R/a", "Q + R/Q"], mixed: ["(m*b + a)/a", "(m*b + a)/(m*b)"] },
  },
  {
    misconception: "swaps-wholes-and-remainder",
    frequency: "occasional",
    example: ["Write 23/5 as a mixed number", "3 4/5"],
    formulas: { improper: "R + Q/b" },
  },
  {
    misconception: "takes-out-one-whole-only",
    frequency: "rare",
    example: ["Write 23/5 as a mixed number", "1 3/5"],
    formulas: { improper: "1 + R/b" },
  },
  {
    misconception: "simplifies-one-part-only",
    frequency: "occasional",
    example: ["Simplify 12/30", "2/30"],
    formulas: { reducible: ["p/b", "a/q"] },
  },
  {
    misconception: "cancels-by-subtracting",
    frequency: "occasional",
    example: ["Simplify 12/30", "6/24"],
    formulas: { reducible: ["(a - g)/(b - g)", "1/(b - a + 1)"] },
  },
  {
    misconception: "cancels-matching-digits",
    frequency: "occasional",
    example: ["Simplify 24/42", "4/4"],
    formulas: { reducible: "S" },
  },
  {
    misconception: "common-factor-as-fraction-part",
    frequency: "occasional",
    example: ["Simplify 12/30", "1/6"],
    formulas: { reducible: ["1/g", "g/q", "p/g"] },
  },
  {
    misconception: "simplified-fraction-inverted",
    frequency: "occasional",
    example: ["Simplify 12/30", "5/2"],
    formulas: { reducible: "q/p" },
  },
]);

/** Lists the results of dividing the numerator and the denominator by two different small factors. */
function listUnequalCancellations(match: QuestionMatch, solution: Solution): MathNode[] {
  const { cases = [], values: { a, b } = {} } = classifyFractionForm(match, solution) ?? {};
  if (!cases.includes("reducible") || typeof a !== "bigint" || typeof b !== "bigint") return [];
  const listFactors = (part: bigint) => [2n, 3n, 4n, 5n].filter((factor) => part % factor === 0n);
  return listFactors(a).flatMap((top) =>
    listFactors(b).flatMap((bottom) => (top === bottom ? [] : createUnreducedFraction(a / top, b / bottom))),
  );
}

export const FRACTION_FORM_BUGS: readonly BuggyRule[] = [
  ...MIXED_OPERAND_BUGS,
  ...FORM_BUGS,
  {
    misconception: "cancels-by-different-factors",
    frequency: "occasional",
    example: ["Simplify 15/40", "5/8"],
    topics: ["arithmetic"],
    answer: listUnequalCancellations,
  },
];
