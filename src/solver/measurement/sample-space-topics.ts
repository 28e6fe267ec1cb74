// Probabilities for fair coins and for two fair dice, from a list of the equally likely outcomes.
import { areValuesClose } from "../../math/numbers/floats.ts";
import { createFraction, createNumber } from "../../math/syntax/builders.ts";
import { defineCalculationTopic } from "../number/calculation-topic.ts";
import { FIND } from "../reader/match-topic.ts";
import { describeRule } from "../strategy.ts";
import type { QuestionMatch, Topic } from "../types.ts";
import { evaluateMagnitude, QUANTITY_READING } from "./quantities.ts";

const SAMPLE_SPACE_RULE = describeRule(
  "count-outcomes-in-sample-space",
  "list-sample-spaces",
  "Every outcome in the list is equally likely.",
  "List all the outcomes in a table, and count those that fit.",
);

/** `listResults` returns, for each outcome of the sample space, whether it is in the event. */
const defineSampleSpaceTopic = (
  id: string,
  patterns: string[],
  listResults: (match: QuestionMatch) => boolean[],
): Topic =>
  defineCalculationTopic({
    id,
    isStory: true,
    ...QUANTITY_READING,
    patterns,
    rule: SAMPLE_SPACE_RULE,
    createCalculation(match) {
      const results = listResults(match);
      const favourableCount = results.filter(Boolean).length;
      return favourableCount > 0
        ? createFraction(createNumber(favourableCount), createNumber(results.length))
        : undefined;
    },
    isAnswerValid(match, probability) {
      const results = listResults(match);
      return areValuesClose((1 - probability) * results.length, results.filter((result) => !result).length);
    },
  });

const COMPARISON = "<comparison:exactly|at least|at most|more than|greater than|less than>";

function satisfiesComparison(count: number, { slots, words }: QuestionMatch): boolean {
  const operand = evaluateMagnitude(slots.n);
  const results: Record<string, boolean> = {
    "at least": count >= operand,
    "at most": count <= operand,
    "more than": count > operand,
    "greater than": count > operand,
    "less than": count < operand,
  };
  return results[words.comparison ?? ""] ?? count === operand;
}

const ASK = `${FIND} (probability|chance)`;
const TOSSED = "(flipped|tossed|thrown|spun)";
const TOSS = "[if] (i|you|we) (flip|toss|throw)";
const COINS = "({coins:integer} [fair] coins)";
const REPEATS = "(<repeats:twice>|{coins:integer} <repeats:times>)";
const SIDE = "(head|heads|tail|tails)";
const COIN_EVENT = `(of [getting] ([${COMPARISON}] {n:integer} ${SIDE}|<all:all|both> ${SIDE}|<mixed:head and tail|one head and one tail>)
  |[that] <all:both|all> (are|land on|show) ${SIDE})`;

/** Heads and tails are symmetric, so each outcome counts the side that the question names. */
function listCoinResults(match: QuestionMatch): boolean[] {
  const { slots, words } = match;
  const coinCount = words.repeats === "twice" ? 2 : evaluateMagnitude(slots.coins);
  if (![2, 3, 4].includes(coinCount) || ((words.mixed || words.all === "both") && coinCount !== 2)) return [];
  // On successive tosses, "a head and a tail" may give their order.
  if (words.mixed && words.repeats) return [];
  // "Two heads" from three coins may mean exactly two, or at least two.
  if (slots.n && !words.comparison && evaluateMagnitude(slots.n) !== coinCount) return [];
  return Array.from({ length: 2 ** coinCount }, (_, outcome) => {
    const count = outcome.toString(2).replaceAll("0", "").length;
    return words.all ? count === coinCount : words.mixed ? count === 1 : satisfiesComparison(count, match);
  });
}

const FACES = [1, 2, 3, 4, 5, 6];
const DICE = "({dice:integer} [fair] [{sides:integer} [-] sided] dice)";
const TOTAL = "(total|sum) [score]";
const ROLLING = "[rolling|getting|throwing|scoring]";
const DICE_EVENT = `(of ${ROLLING} (${TOTAL} [of] [${COMPARISON}] {n:integer}|<double:double|doubles> [{face:integer}]|<parity:even|odd> ${TOTAL})
  |[that] [their] ${TOTAL} is ([${COMPARISON}] {n:integer}|<parity:even|odd>))`;

function listDiceResults(match: QuestionMatch): boolean[] {
  const { slots, words } = match;
  if (evaluateMagnitude(slots.dice) !== 2 || (slots.sides && evaluateMagnitude(slots.sides) !== FACES.length))
    return [];
  return FACES.flatMap((first) =>
    FACES.map((second) => {
      if (words.double) return first === second && (!slots.face || first === evaluateMagnitude(slots.face));
      const total = first + second;
      return words.parity ? (total % 2 === 0) === (words.parity === "even") : satisfiesComparison(total, match);
    }),
  );
}

export const SAMPLE_SPACE_TOPICS: readonly Topic[] = [
  defineSampleSpaceTopic(
    "coins-probability",
    [
      `(${COINS} are ${TOSSED}|[fair] coin is ${TOSSED} ${REPEATS}|${TOSS} (${COINS}|[fair] coin ${REPEATS})) ${ASK} ${COIN_EVENT}`,
      `${ASK} ${COIN_EVENT} (with|on|when (flipping|tossing)|when ${TOSS}|${TOSS}) ${COINS}`,
    ],
    listCoinResults,
  ),
  defineSampleSpaceTopic(
    "two-dice-probability",
    [
      `(${DICE} are (rolled|thrown)|[if] (i|you|we) (roll|throw) ${DICE}) [and (scores|numbers) are added [together]] ${ASK} ${DICE_EVENT}`,
      `${ASK} ${DICE_EVENT} (with|on|when rolling|(when|if) (i|you) roll) ${DICE}`,
    ],
    listDiceResults,
  ),
];
