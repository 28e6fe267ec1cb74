// The probability of a colour when one object is drawn from a bag whose contents are all listed.
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { createAddition, createCollection, createFraction, createTuple } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { defineCalculationTopic } from "../number/calculation-topic.ts";
import { isNaturalLiteral } from "../number/values.ts";
import { FIND } from "../reader/match-topic.ts";
import { describeRule } from "../strategy.ts";
import type { QuestionMatch, SlotReader } from "../types.ts";
import { QUANTITY_READING } from "./quantities.ts";

const COLOURS = "red blue green yellow black white orange purple pink brown".split(" ");
const OBJECTS = "counter ball marble bead sweet cube sock pen".split(" ");
const OBJECT = `(${OBJECTS.join("|")}|one)`;
const CONTAINER = "(bag|box|jar)";
const DRAWN = "(picked|chosen|taken|drawn|selected)";
const RANDOMLY = "[at random]";
const DRAWING = "(picking|choosing|taking|drawing|getting)";
const COLOUR = `<colour:${COLOURS.join("|")}>`;
const OUTCOME = `[<negation:not>] ${COLOUR}`;

/** Reads "3 red, 5 blue and 4 green counters" as a list of (count, colour) tuples, with one kind of object. */
const readContents: SlotReader = (tokens, index) => {
  const items: MathNode[] = [];
  const [colours, objects] = [new Set<string>(), new Set<string>()];
  let end = index;
  while (true) {
    const start = items.length > 0 && tokens[end]?.word === "and" ? end + 1 : end;
    const [count, colour = ""] = [tokens[start]?.node, tokens[start + 1]?.word];
    if (!count || !isNaturalLiteral(count) || !COLOURS.includes(colour) || colours.has(colour)) break;
    colours.add(colour);
    items.push(createTuple([count, { kind: "text", text: colour }]));
    const object = tokens[start + 2]?.word?.replace(/s$/, "") ?? "";
    if (OBJECTS.includes(object)) objects.add(object);
    end = start + (OBJECTS.includes(object) ? 3 : 2);
  }
  const namesOtherObject = tokens.slice(end).some(({ word = "" }) => OBJECTS.includes(word) && !objects.has(word));
  return items.length > 1 && objects.size === 1 && !namesOtherObject
    ? [{ node: createCollection("list", items), end }]
    : [];
};

/** Lists the count of each colour, and of the colours that the question asks for. */
function listCounts({ slots, words }: QuestionMatch): { all: MathNode[]; favourable: MathNode[] } {
  const entries = getChildren(slots.contents as MathNode).map(getChildren) as [MathNode, MathNode][];
  const isFavourable = (colour: MathNode) =>
    (colour.kind === "text" && colour.text === words.colour) === (words.negation === undefined);
  return {
    all: entries.map(([count]) => count),
    favourable: entries.filter(([, colour]) => isFavourable(colour)).map(([count]) => count),
  };
}

const sumCounts = (counts: MathNode[]): number => counts.reduce((sum, count) => sum + evaluateReal(count), 0);

export const SINGLE_EVENT_RULE = describeRule(
  "divide-favourable-by-total",
  "single-event-probability",
  "Each object is equally likely to be drawn.",
  "Count the outcomes that fit, and then all the outcomes.",
);

export const SINGLE_DRAW_TOPIC = defineCalculationTopic({
  id: "single-draw-probability",
  isStory: true,
  ...QUANTITY_READING,
  slotReaders: { contents: readContents },
  patterns: [
    `(${CONTAINER} (has|contains|holds) {contents:contents}|there are {contents:contents} in ${CONTAINER})
    [[one] ${OBJECT} is ${DRAWN} ${RANDOMLY} [from ${CONTAINER}]|(i|you) (pick|take|choose) ${OBJECT} ${RANDOMLY}]
    ${FIND} probability (of (<negation:not> ${DRAWING} ${COLOUR}|[${DRAWING}] ${OUTCOME}) [${OBJECT}] ${RANDOMLY}
    |[that] (it|${OBJECT}) is ${OUTCOME})`,
  ],
  rule: SINGLE_EVENT_RULE,
  createCalculation(match) {
    const { all, favourable } = listCounts(match);
    return favourable.length > 0
      ? createFraction(favourable.reduce(createAddition), all.reduce(createAddition))
      : undefined;
  },
  isAnswerValid(match, probability) {
    const { all, favourable } = listCounts(match);
    return areValuesClose(probability * sumCounts(all), sumCounts(favourable));
  },
});
