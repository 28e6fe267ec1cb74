// Questions about how a number is written or rounded.

import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { computeDecimalExponent } from "../../math/numbers/decimals.ts";
import { createNumber } from "../../math/syntax/builders.ts";
import type { MathNode, NodeOfKind } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { FIND } from "../reader/match-topic.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, Topic } from "../types.ts";
import { readCalculation, readSpokenNumber } from "./spoken-calculation.ts";
import { isNaturalLiteral } from "./values.ts";

const EXTREME_RULE = describeRule(
  "find-extreme-integer",
  "find-bounds",
  "A number that is exactly halfway rounds up.",
  "Find the numbers that are halfway to the next multiple on each side.",
);

const getMultiple = ({ modifiers, slots }: QuestionMatch): number =>
  modifiers.rounding ? Number.NaN : evaluateReal(slots.multiple as MathNode);

/** The smallest or largest whole number that rounds to a given one. */
export const ROUNDING_EXTREME_TOPIC: Topic = {
  id: "rounding-extreme",
  patterns: [
    `${FIND} (<largest:largest|greatest|biggest|highest>|smallest|least|lowest) [possible] (whole number|integer) (that|which) (rounds|would round|can be rounded) to {rounded:integer} [when rounded] to nearest {multiple:spoken}`,
  ],
  slotReaders: {
    spoken: (tokens, index) => {
      const exponent = ["ten", "hundred", "thousand"].indexOf(tokens[index]?.word ?? "") + 1;
      return exponent > 0 ? [{ node: createNumber(10 ** exponent), end: index + 1 }] : readSpokenNumber(tokens, index);
    },
  },
  solve(match) {
    const [rounded, multiple] = [evaluateReal(match.slots.rounded as MathNode), getMultiple(match)];
    if (!(rounded > 0 && rounded < 1e12 && multiple % 10 === 0 && rounded % multiple === 0)) return undefined;
    const answer = createNumber(match.words.largest ? rounded + multiple / 2 - 1 : rounded - multiple / 2);
    return { answer, steps: [createStep(EXTREME_RULE, answer)] };
  },
  verify(match, answer) {
    const [value, multiple] = [evaluateReal(answer), getMultiple(match)];
    const roundsToTarget = (candidate: number) =>
      Math.round(candidate / multiple) * multiple === evaluateReal(match.slots.rounded as MathNode);
    return roundsToTarget(value) && !roundsToTarget(value + (match.words.largest ? 1 : -1));
  },
};

const FIGURE_COUNT_RULE = describeRule(
  "count-significant-figures",
  "round-to-significant-figures",
  "Zeros before the first non-zero digit only hold its place.",
  "Start counting at the first digit that is not zero.",
);

export const FIGURE_COUNT_TOPIC: Topic = {
  id: "significant-figure-count",
  patterns: [
    "how many significant (figures|digits) (does [number] {source:number} have|are [there] in [number] {source:number})",
  ],
  solve({ slots: { source } }) {
    if (source?.kind !== "number" || source.value.isZero() || source.literal.recurring || source.literal.isTruncated)
      return undefined;
    const { whole, fraction } = source.literal;
    // The final zeros of a whole number may or may not be significant.
    if (!fraction && whole.endsWith("0")) return undefined;
    const answer = createNumber((whole + fraction).replace(/^0+/, "").length);
    return { answer, steps: [createStep(FIGURE_COUNT_RULE, answer)] };
  },
  verify({ slots }, answer) {
    const { value, literal } = slots.source as NodeOfKind<"number">;
    return (
      evaluateReal(answer) === computeDecimalExponent(value) + 1 + literal.fraction.length - (literal.exponent ?? 0)
    );
  },
};

const REMAINDER_RULE = describeRule(
  "divide-with-remainder",
  "find-remainders",
  "The remainder is what is left after the largest multiple of the divisor is subtracted.",
  "How many whole times does the divisor fit, and how much is left?",
);

export const QUOTIENT_REMAINDER_TOPIC: Topic = {
  id: "quotient-and-remainder",
  patterns: [
    `[${FIND}] {division:calculation} [and] [(give|giving|write|writing) your answer] (with|using|as whole number (and|with)) remainder`,
  ],
  slotReaders: { calculation: readCalculation },
  solve({ slots: { division } }) {
    if (division?.kind !== "divide" || !isNaturalLiteral(division.left) || !isNaturalLiteral(division.right))
      return undefined;
    const [dividend, divisor] = [division.left.value.numerator, division.right.value.numerator];
    if (divisor === 0n) return undefined;
    const answer: MathNode = {
      kind: "remainder",
      left: createNumber(dividend / divisor),
      right: createNumber(dividend % divisor),
    };
    return { answer, steps: [createStep(REMAINDER_RULE, answer)] };
  },
  verify({ slots }, answer) {
    const [dividend = 0, divisor = 0, quotient = 0, remainder = 0] = [slots.division as MathNode, answer]
      .flatMap(getChildren)
      .map((node) => evaluateReal(node));
    return quotient * divisor + remainder === dividend && remainder < divisor;
  },
};
