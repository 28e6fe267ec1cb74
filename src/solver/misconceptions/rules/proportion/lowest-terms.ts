// Answers that have the key's value, but are not in lowest terms.
import { listDivisors } from "../../../../math/numbers/integers.ts";
import { createCollection, createNumber } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { getChildren, removeGroups } from "../../../../math/syntax/traversal.ts";
import { convertToCommonUnit } from "../../../measurement/quantities.ts";
import { createUnreducedFraction, evaluateItems, readWrittenValue } from "../../../number/values.ts";
import type { QuestionMatch, Solution } from "../../../types.ts";
import type { BuggyRule } from "../../types.ts";

const MAX_SCALE = 10_000n;
/** The common factors left by clearing the fractions, decimals or units from a ratio. */
const CLEARING_FACTORS = [2n, 3n, 4n, 5n, 10n];

/** Lists the divisors of `scale` above 1. */
const listCommonFactors = (scale: bigint): bigint[] =>
  scale > 1n && scale <= MAX_SCALE ? (listDivisors(scale) ?? []).slice(1) : [];

/** Lists the fractions between each unreduced fraction in the working and the key. */
function listUnreducedFractions(
  { slots }: QuestionMatch,
  { answer, steps, requirements: { form } }: Solution,
): MathNode[] {
  const key = readWrittenValue(answer);
  if (key?.notation !== "fraction" || form !== "simplest") return [];
  const lines = [...Object.values(slots), ...steps.map(({ node }) => node)].flatMap(
    (node) => readWrittenValue(removeGroups(node)) ?? [],
  );
  const factors = lines.flatMap(({ value, denominator }) =>
    value.equals(key.value) ? listCommonFactors(denominator / key.denominator) : [],
  );
  return [...new Set(factors)].map((factor) =>
    createUnreducedFraction(key.numerator * factor, key.denominator * factor),
  );
}

/** Lists the ratios of integers between the question's ratio and the key. */
function listUnreducedRatios({ slots }: QuestionMatch, { answer, requirements: { form } }: Solution): MathNode[] {
  const [given, parts] = [convertToCommonUnit(getChildren(slots.ratio as MathNode))?.values, evaluateItems(answer)];
  const scale = given?.[0] && parts?.[0] && given[0].divide(parts[0]);
  if (form !== "simplest" || !scale) return [];
  return (scale.isInteger() ? listCommonFactors(scale.numerator) : CLEARING_FACTORS).map((factor) =>
    createCollection(
      "ratio",
      parts.map((part) => createNumber(part.numerator * factor)),
    ),
  );
}

export const LOWEST_TERMS_BUGS: readonly BuggyRule[] = [
  {
    misconception: "fraction-partly-simplified",
    frequency: "common",
    example: ["Simplify 12/30", "6/15"],
    topics: ["arithmetic", "number-conversion", "express-as-proportion"],
    isFormError: true,
    answer: listUnreducedFractions,
  },
  {
    misconception: "ratio-partly-simplified",
    frequency: "common",
    example: ["Simplify 12 : 18", "6 : 9"],
    topics: ["simplify-ratio"],
    isFormError: true,
    answer: listUnreducedRatios,
  },
];
