// A ratio as a fraction, and two ratios that share a term.

import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { computeIntegerGcd } from "../../math/numbers/integers.ts";
import type { Rational } from "../../math/numbers/rational.ts";
import {
  createAddition,
  createCollection,
  createEquation,
  createFraction,
  createNumber,
} from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { areNodesEqual, getChildren } from "../../math/syntax/traversal.ts";
import { defineCalculationTopic } from "../number/calculation-topic.ts";
import { createDivision, createTimes, evaluateItems, isNaturalLiteral } from "../number/values.ts";
import { FIND } from "../reader/match-topic.ts";
import { createSlotReader, isEquation } from "../reader/slots.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, Topic } from "../types.ts";
import { evaluateMagnitude } from "./quantities.ts";
import { RATIO_READING } from "./ratio-topics.ts";

const GROUPS = "{first:word} (to|:) {second:word}";
const PLACE = "[in {place:word} [{placeEnd:word}]]";

/** Returns the part of the ratio that belongs to the group `name`. */
function findPart({ slots }: QuestionMatch, name: MathNode | undefined): MathNode | undefined {
  const [parts, groups] = [getChildren(slots.ratio as MathNode), [slots.first, slots.second] as MathNode[]];
  const indexes = groups.flatMap((group, index) => (name && areNodesEqual(group, name) ? [index] : []));
  return parts.length === 2 && parts.every(isNaturalLiteral) && indexes.length === 1
    ? parts[indexes[0] as number]
    : undefined;
}

const getTotalParts = ({ slots }: QuestionMatch): MathNode =>
  getChildren(slots.ratio as MathNode).reduce(createAddition);

export const RATIO_FRACTION_TOPIC = defineCalculationTopic({
  id: "ratio-as-fraction",
  isStory: true,
  ...RATIO_READING,
  patterns: [
    `${PLACE} ratio of ${GROUPS} ${PLACE} is {ratio:ratio} what fraction [of <whole:total|them|class|group|people|children|students|pupils>] (are|is) {asked:word}`,
  ],
  rule: describeRule(
    "write-part-over-total",
    "write-ratios-as-fractions",
    "A fraction compares a part with the whole, and the whole is all the parts together.",
    "How many parts are there in total?",
  ),
  createCalculation(match) {
    // "What fraction of the children" compares with one group, if the children are one.
    const isWholeGroup = [match.slots.first, match.slots.second].some(
      (group) => group && formatText(group) === match.words.whole,
    );
    const part = isWholeGroup ? undefined : findPart(match, match.slots.asked);
    return part && createFraction(part, getTotalParts(match));
  },
  isAnswerValid: (match, value) =>
    areValuesClose(value * evaluateReal(getTotalParts(match)), evaluateMagnitude(findPart(match, match.slots.asked))),
});

const getKnownParts = (match: QuestionMatch): MathNode | undefined =>
  match.words.knownTotal ? getTotalParts(match) : findPart(match, match.slots.known);
const getAskedParts = (match: QuestionMatch): MathNode | undefined =>
  match.words.total ? getTotalParts(match) : findPart(match, match.slots.asked);

export const RATIO_SCALING_TOPIC = defineCalculationTopic({
  id: "ratio-from-one-group",
  isStory: true,
  ...RATIO_READING,
  patterns: [
    `${PLACE} [ratio [of]] ${GROUPS} ${PLACE} [is|=] [in] [ratio] {ratio:ratio} [if|and] [there are] {count:integer}
     ({known:word}|[people|children|students|pupils] <knownTotal:in total|altogether>)
     how many ([are] {asked:word} [are there]|[{first:word} and {second:word}|people] [are there] <total:in total|altogether>)`,
  ],
  rule: describeRule(
    "scale-known-group",
    "solve-ratio-problems",
    "All the parts of a ratio are the same size.",
    "Find the size of one part, then multiply by the number of parts that you need.",
  ),
  createCalculation(match) {
    const [known, asked] = [getKnownParts(match), getAskedParts(match)];
    if (match.words.knownTotal && match.words.total) return undefined;
    return known && asked && createTimes(createDivision(match.slots.count as MathNode, known), asked);
  },
  isAnswerValid: (match, value) =>
    Number.isInteger(value) &&
    areValuesClose(
      value * evaluateMagnitude(getKnownParts(match)),
      evaluateMagnitude(match.slots.count) * evaluateMagnitude(getAskedParts(match)),
    ),
});

const COMBINE_RULE = describeRule(
  "match-shared-term",
  "combine-ratios",
  "Scaling both parts keeps a ratio.",
  "Scale the ratios so that the letter in both has the same number.",
);

/** Reads a : b = 2 : 3 as a value for each of two letters. */
function readRatioStatement(node: MathNode): Map<string, Rational> | undefined {
  const [letters, numbers] = isEquation(node) ? node.items : [];
  if (letters?.kind !== "ratio" || numbers?.kind !== "ratio") return undefined;
  const values = evaluateItems(numbers) ?? [];
  const entries = letters.items.flatMap((letter, index) => {
    const value = values[index];
    return letter.kind === "variable" && value?.isInteger() && value.sign > 0 ? [[letter.name, value] as const] : [];
  });
  return entries.length === 2 && letters.items.length === 2 && values.length === 2 ? new Map(entries) : undefined;
}

export const COMBINED_RATIO_TOPIC: Topic = {
  id: "combine-ratios",
  patterns: [`[if|given [that]] {statements:list} (${FIND}|write) [ratio] {target:letters}`],
  slotReaders: {
    letters: createSlotReader((node) => node.kind === "ratio" && node.items.every(({ kind }) => kind === "variable")),
  },
  solve({ slots }) {
    const [first, second, ...others] = getChildren(slots.statements as MathNode).map(readRatioStatement);
    const [shared, otherShared] = first && second ? new Set(first.keys()).intersection(second) : [];
    if (!first || !second || others.length > 0 || !shared || otherShared) return undefined;
    const scaleRatio = (ratio: Map<string, Rational>, other: Map<string, Rational>) =>
      [...ratio].map(([name, value]) => [name, value.multiply(other.get(shared) as Rational).numerator] as const);
    const values = new Map([...scaleRatio(first, second), ...scaleRatio(second, first)]);
    const parts = getChildren(slots.target as MathNode).map((letter) => values.get(formatText(letter)));
    if (!parts.every((part) => part !== undefined)) return undefined;
    const divisor = parts.reduce(computeIntegerGcd);
    const answer = createCollection(
      "ratio",
      parts.map((part) => createNumber(part / divisor)),
    );
    return { answer, steps: [createStep(COMBINE_RULE, createEquation(slots.target as MathNode, answer))] };
  },
  // With the shared letter as 1, every part of the answer is the same multiple of its letter's value.
  verify({ slots }, answer) {
    const ratios = getChildren(slots.statements as MathNode).map(readRatioStatement) as Map<string, Rational>[];
    const shared = [...(ratios[0]?.keys() ?? [])].find((name) => ratios[1]?.has(name)) as string;
    const multiples = getChildren(slots.target as MathNode).map((letter, index) => {
      const ratio = ratios.find((candidate) => candidate.has(formatText(letter)));
      const value = (ratio?.get(formatText(letter))?.toNumber() ?? 0) / (ratio?.get(shared)?.toNumber() ?? 0);
      return evaluateMagnitude(getChildren(answer)[index]) / value;
    });
    return multiples.every((multiple) => areValuesClose(multiple, multiples[0] as number));
  },
};
