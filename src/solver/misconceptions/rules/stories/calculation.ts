// Errors in carrying out a story's correct method, whichever it is.
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { createSum, isSum, listTerms } from "../../../../math/syntax/terms.ts";
import { listNodes, replaceNodeAtPath } from "../../../../math/syntax/traversal.ts";
import { listFreeVariables } from "../../../../math/syntax/variables.ts";
import type { CalculationBug, StoryCalculation } from "../../types.ts";

/** Evaluates the method with each wrong conversion factor. `listFactors` receives the right one, which is above 1. */
function listMisconversions(
  { formula, givens, evaluate }: StoryCalculation,
  listFactors: (factor: number) => readonly number[],
): number[] {
  const factors = new Set(Object.values(givens).flatMap((given) => given.factor ?? []));
  if (factors.size === 0) {
    const { k } = givens;
    return k ? listFactors(k.value).map((value) => evaluate(formula, { ...givens, k: { ...k, value } })) : [];
  }
  return [...factors].flatMap((factor) => {
    const exponent = Math.sign(factor - 1);
    return listFactors(Number((factor ** exponent).toPrecision(12))).map((wrongFactor) => {
      const entries = Object.entries(givens).map(([letter, given]) => [
        letter,
        given.factor === factor ? { ...given, factor: wrongFactor ** exponent } : given,
      ]);
      return evaluate(formula, Object.fromEntries(entries));
    });
  });
}

const isMetricFactor = (factor: number): boolean => [10, 100, 1000].includes(factor);
const countLetters = (node: MathNode): number => listFreeVariables(node).length;

export const CALCULATION_STORY_BUGS: readonly CalculationBug[] = [
  {
    misconception: "story-stops-after-one-step",
    frequency: "occasional",
    example: ["Mia buys 3 pens at £14 each and 5 pads at £12 each. What is her total cost?", "£42", "£102"],
    miscalculate: ({ formula, evaluate }) =>
      listNodes(formula).flatMap(({ node }) =>
        countLetters(node) > 1 && countLetters(node) < countLetters(formula) ? evaluate(node) : [],
      ),
  },
  {
    misconception: "story-omits-quantity",
    frequency: "occasional",
    example: ["Mia has 90 stamps. She gives 17 to Leo and 25 to Sam. How many has she left?", "65", "48"],
    miscalculate: ({ formula, evaluate }) =>
      listNodes(formula).flatMap(({ node, path }) => {
        const terms = isSum(node) && countLetters(formula) > 2 ? listTerms(node) : [];
        return terms.flatMap((_, index) =>
          index > 0 ? evaluate(replaceNodeAtPath(formula, path, createSum(terms.toSpliced(index, 1)))) : [],
        );
      }),
  },
  {
    misconception: "mismatched-units",
    frequency: "common",
    example: ["Mia has a 2 kg bag of rice and a 350 g bag. How many grams of rice has she?", "352", "2350"],
    miscalculate: (calculation) => listMisconversions(calculation, () => [1]).map(Math.abs),
  },
  {
    misconception: "wrong-metric-factor",
    frequency: "common",
    example: ["Mia has a 2 kg bag of rice and a 350 g bag. How many grams of rice has she?", "550", "2350"],
    miscalculate: (calculation) =>
      listMisconversions(calculation, (factor) =>
        isMetricFactor(factor) ? [10, 100, 1000] : factor % 1000 === 0 ? [factor / 10, factor / 100, factor * 10] : [],
      ),
  },
  {
    misconception: "hundred-minute-hour",
    frequency: "common",
    example: ["A tap drips 40 ml every minute. How many ml does it drip in 3 hours?", "12000", "7200"],
    miscalculate: (calculation) => listMisconversions(calculation, (factor) => (factor === 60 ? [100] : [])),
  },
  {
    misconception: "length-factor-for-area",
    frequency: "common",
    example: ["One tile covers 5 cm² and another 30 mm². How many mm² do they cover in total?", "80", "530"],
    miscalculate(calculation) {
      const isArea = Object.values(calculation.givens).some(({ unit }) => unit?.dimension === "length^2");
      return listMisconversions(calculation, (factor) => (isArea ? [Math.sqrt(factor)] : []));
    },
  },
];
