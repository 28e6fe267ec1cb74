// Answers that have the key's value, but not the form or the accuracy that the question asks for.
import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { isSum, listFactorNodes, listTerms } from "../../../../math/syntax/terms.ts";
import { containsNode, listNodes } from "../../../../math/syntax/traversal.ts";
import { hasVariables } from "../../../../math/syntax/variables.ts";
import { readWrittenValue } from "../../../number/values.ts";
import { createAnswerTarget } from "../../answer-target.ts";
import type { KeyBug } from "../../types.ts";
import { isComposite } from "../number/factors.ts";
import { readNumeral } from "../number/operands.ts";

const SIMPLIFY = /simpl|lowest|cancel/;
const ROUND = /decimal place|significant|nearest|\d ?[ds]\.?[pf]\b/;

/** Recognises an answer that has the key's value and a fault that the key lacks. */
const defineFormFault =
  (hasFault: (answer: MathNode, key: MathNode) => boolean): KeyBug["isInstance"] =>
  (answer, key) =>
    hasFault(answer, key) &&
    !hasFault(key, key) &&
    createAnswerTarget(answer, key, { isExact: true })?.matches(key) === true;

function isReducible(node: MathNode): boolean {
  const written = node.kind === "divide" || node.kind === "mixed" ? readWrittenValue(node) : undefined;
  return written !== undefined && written.denominator !== written.value.denominator;
}

const isMixed = ({ kind }: MathNode): boolean => kind === "mixed";
const sumLiterals = (root: MathNode): number =>
  listNodes(root).reduce((sum, { node }) => sum + (node.kind === "number" ? node.value.toNumber() : 0), 0);

/** Whether the numeral `fine` has more decimal places than `coarse`, and rounds to it. */
function isRoundingOf(coarse: MathNode, fine: MathNode): boolean {
  const [rounded, exact] = [coarse, fine].map((node) => readNumeral(node, 15));
  if (!rounded || !exact || exact.decimalPlaces <= rounded.decimalPlaces || exact.value === rounded.value) return false;
  return Math.round(exact.value * 10 ** rounded.decimalPlaces) === rounded.unscaled;
}

export const WRONG_FORM_BUGS: readonly KeyBug[] = [
  {
    misconception: "improper-fraction-not-converted",
    frequency: "common",
    example: ["Work out 4/5 + 3/5. Give your answer as a mixed number.", "7/5"],
    cue: /mixed/,
    isInstance: defineFormFault(
      (answer, key) =>
        containsNode(key, isMixed) &&
        !containsNode(
          answer,
          (node) => node.kind === "mixed" && evaluateReal(node.numerator) < evaluateReal(node.denominator),
        ),
    ),
  },
  {
    misconception: "fraction-partly-simplified",
    frequency: "common",
    example: ["Mia eats 6 of 16 grapes. What fraction is that, in its simplest form?", "6/16", "3/8"],
    cue: SIMPLIFY,
    isInstance: defineFormFault((answer) => containsNode(answer, isReducible)),
  },
  {
    misconception: "ratio-partly-simplified",
    frequency: "common",
    example: ["Mia has 8 of the 20 cards. What is her ratio to the rest, in its simplest form?", "4 : 6", "2 : 3"],
    cue: SIMPLIFY,
    isInstance: defineFormFault((answer, key) => answer.kind === "ratio" && sumLiterals(answer) !== sumLiterals(key)),
  },
  {
    misconception: "algebraic-fraction-not-cancelled",
    frequency: "common",
    example: ["Simplify fully (2x + 6)/(4x + 10) × 1/3", "(2x + 6)/(12x + 30)", "(x + 3)/(6x + 15)"],
    cue: SIMPLIFY,
    isInstance: defineFormFault(
      (answer, key) =>
        answer.kind === "divide" &&
        hasVariables(answer) &&
        (sumLiterals(answer) > sumLiterals(key) || listNodes(answer).length > listNodes(key).length),
    ),
  },
  {
    misconception: "like-terms-left-uncollected",
    frequency: "common",
    example: ["Expand and simplify (x + 2)(x + 5)", "x^2 + 2x + 5x + 10"],
    cue: SIMPLIFY,
    isInstance: defineFormFault(
      (answer, key) => isSum(answer) && hasVariables(answer) && listTerms(answer).length > listTerms(key).length,
    ),
  },
  {
    misconception: "rounds-to-finer-accuracy",
    frequency: "common",
    example: ["Mia measures the diagonal of a 1 m square. What does she get, to 1 decimal place?", "1.41", "1.4"],
    cue: ROUND,
    isInstance: (answer, key) => isRoundingOf(key, answer),
  },
  {
    misconception: "rounds-to-coarser-accuracy",
    frequency: "common",
    example: ["Mia measures the diagonal of a 1 m square. What does she get, to 2 decimal places?", "1.4", "1.41"],
    cue: ROUND,
    isInstance: (answer, key) => isRoundingOf(answer, key),
  },
  {
    misconception: "incomplete-factorization",
    frequency: "common",
    example: ["Write 200 as a product of prime factors", "8 × 25"],
    cue: /prime/,
    isInstance: defineFormFault((answer) =>
      listFactorNodes(answer).some((factor) => isComposite(factor.kind === "power" ? factor.base : factor)),
    ),
  },
];
