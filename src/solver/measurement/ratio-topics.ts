import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { computeIntegerGcd, computeIntegerLcm } from "../../math/numbers/integers.ts";
import { createAddition, createCollection, createNumber } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren, removeUnits } from "../../math/syntax/traversal.ts";
import { createDecimalOrFraction, createDivision, createResultStep, evaluateItems } from "../number/values.ts";
import { FIND } from "../reader/match-topic.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionToken, SlotReader, Topic } from "../types.ts";
import {
  convertToCommonUnit,
  createAmount,
  estimateQuotient,
  evaluateMagnitude,
  getUnitName,
  QUANTITY_READING,
  readQuantity,
} from "./quantities.ts";

const CLEAR_FRACTIONS_RULE = describeRule(
  "scale-ratio-to-integers",
  "simplify-ratios",
  "Multiplying every part by the same number keeps the ratio.",
  "Multiply every part by a number that makes them all whole.",
);
const REDUCE_RULE = describeRule(
  "divide-ratio-by-hcf",
  "simplify-ratios",
  "Dividing every part by the same number keeps the ratio.",
  "Divide every part by the highest common factor.",
);
const UNIT_RATIO_RULE = describeRule(
  "scale-ratio-to-one",
  "write-unit-ratios",
  "Dividing every part by the same number keeps the ratio.",
  "Divide both parts by the part that has to become 1.",
);
const TOTAL_PARTS_RULE = describeRule(
  "add-ratio-parts",
  "share-in-ratio",
  "The amount is split into equal parts.",
  "Add the numbers in the ratio.",
);
const ONE_PART_RULE = describeRule(
  "find-one-part",
  "share-in-ratio",
  "All the parts are the same size.",
  "Divide the amount by the number of parts.",
);
const SHARES_RULE = describeRule(
  "multiply-parts",
  "share-in-ratio",
  "Each share is a number of equal parts.",
  "Multiply one part by each number in the ratio.",
);

const createRatio = (parts: readonly MathNode[]): MathNode => createCollection("ratio", parts);

function readRatioParts(
  tokens: readonly QuestionToken[],
  index: number,
  earlierParts: readonly MathNode[],
): ReturnType<SlotReader> {
  return readQuantity(tokens, index).flatMap(({ node, end }) => {
    const parts = [...earlierParts, node];
    const separator = tokens[end]?.word;
    if (separator === ":" || (separator === "to" && parts.length === 1)) return readRatioParts(tokens, end + 1, parts);
    // 2g : 4t is more likely algebra than grams and tonnes.
    const isAlgebra = parts.every((part) => /^[a-z]$/i.test(getUnitName(part) ?? ""));
    return parts.length > 1 && !isAlgebra ? [{ node: createRatio(parts), end }] : [];
  });
}

/** Reads quantities that are joined by colons or by "to". */
const readRatio: SlotReader = (tokens, index) => readRatioParts(tokens, index, []);

/** Reads 1 : n or n : 1 as the index of the part that is 1. */
const readUnitForm: SlotReader = (tokens, index) => {
  const position = ["1:n", "n:1"].indexOf(
    tokens
      .slice(index, index + 3)
      .map(({ text }) => text)
      .join(""),
  );
  return position < 0 ? [] : [{ node: createNumber(position), end: index + 3 }];
};

/** Reads an amount to share. In "share 60 in 1:2", the word "in" is not inches. */
const readSharedAmount: SlotReader = (tokens, index) =>
  readQuantity(tokens, index).filter(
    ({ node, end }) => getUnitName(node) !== "in" || /^in(?:to)?$/.test(tokens[end]?.word ?? ""),
  );

export const RATIO_READING = {
  ...QUANTITY_READING,
  slotReaders: { ...QUANTITY_READING.slotReaders, ratio: readRatio, shared: readSharedAmount, unitForm: readUnitForm },
};

function haveEqualRatios(first: MathNode, second: MathNode): boolean {
  const [firstParts, secondParts] = [getChildren(first), getChildren(second)];
  const estimateShare = (parts: readonly MathNode[], index: number) =>
    estimateQuotient(parts[index] as MathNode, parts[0] as MathNode);
  return firstParts.every((_, index) =>
    areValuesClose(estimateShare(firstParts, index), estimateShare(secondParts, index)),
  );
}

export const SIMPLIFY_RATIO_TOPIC: Topic = {
  id: "simplify-ratio",
  ...RATIO_READING,
  patterns: ["[ratio] [:] {ratio:ratio}"],
  phrases: [
    "[fully] <verb:simplify|reduce> [fully] [ratio|ratios]",
    "(write|express|what is) [ratio [of]]",
    "fully|[to|in] [its] <verb:simplest form|lowest terms>|<verb:as simply as possible>",
    "so [that] (both|all) (sides|parts) [of ratio] are (integers|whole numbers)",
    "(what|which) [ratio] is <verb:simplest|simplified> form of [ratio]",
    "as [unit] ratio|(using|with) <verb:smallest> [possible] (integers|whole numbers)",
    "in form [of] {unitIndex:unitForm}",
  ],
  solve({ slots: { ratio, unitIndex }, words, modifiers }) {
    const common = convertToCommonUnit(getChildren(ratio as MathNode));
    if (!common || common.values.some(({ sign }) => sign <= 0)) return undefined;
    const { values, steps } = common;
    if (unitIndex) {
      const divisor = values.length === 2 ? values[evaluateReal(unitIndex)] : undefined;
      const answer = divisor && createRatio(values.map((value) => createDecimalOrFraction(value.divide(divisor))));
      return answer && { answer, steps: [...steps, createStep(UNIT_RATIO_RULE, answer)] };
    }
    if (!words.verb && modifiers.form !== "simplest") return undefined;
    const scale = values.map(({ denominator }) => denominator).reduce(computeIntegerLcm);
    const integers = values.map(({ numerator, denominator }) => (numerator * scale) / denominator);
    const divisor = integers.reduce(computeIntegerGcd);
    const answer = createRatio(integers.map((part) => createNumber(part / divisor)));
    if (scale > 1n) steps.push(createStep(CLEAR_FRACTIONS_RULE, createRatio(integers.map(createNumber))));
    if (divisor > 1n || scale === 1n) steps.push(createStep(REDUCE_RULE, answer));
    return { answer, steps, form: "simplest" };
  },
  verify: ({ slots }, answer) => haveEqualRatios(slots.ratio as MathNode, answer),
};

export const IN_RATIO = "[in|into|using] [ratio [of|:]] {ratio:ratio}";
export const BETWEEN_NAMES = "(between|among|amongst) {names:names}";
/** Returns the wording of an instruction to share the quantity in the slot `slotName`. */
export const describeSharing = (slotName: string): string =>
  `((share|divide|split) [out] {${slotName}:shared} [{items:noun}]
  |[if|when|what is] {${slotName}:quantity} [{items:noun}] [is|are] (shared|divided|split))`;

export const SHARE_IN_RATIO_TOPIC: Topic = {
  id: "share-in-ratio",
  ...RATIO_READING,
  patterns: [`${describeSharing("amount")} [${BETWEEN_NAMES}] ${IN_RATIO} [${BETWEEN_NAMES}]`],
  phrases: [
    `(${FIND}|how (much|big) is) [size of] <size:larger|largest|bigger|biggest|smaller|smallest> (share|part|amount)`,
  ],
  solve({ slots, words }) {
    const amount = slots.amount as MathNode;
    const [parts, value] = [evaluateItems(slots.ratio as MathNode), evaluateExact(removeUnits(amount))];
    if (!parts || !value || parts.some(({ sign }) => sign <= 0)) return undefined;
    if (slots.names && getChildren(slots.names).length !== parts.length) return undefined;
    const partCount = parts.reduce((sum, part) => sum.add(part));
    const onePart = value.divide(partCount);
    const answer = createRatio(parts.map((part) => createAmount(part.multiply(onePart), amount)));
    const steps = [
      createResultStep(
        TOTAL_PARTS_RULE,
        getChildren(slots.ratio as MathNode).reduce(createAddition),
        createDecimalOrFraction(partCount),
      ),
      createResultStep(
        ONE_PART_RULE,
        createDivision(amount, createDecimalOrFraction(partCount)),
        createAmount(onePart, amount),
      ),
      createStep(SHARES_RULE, answer),
    ];
    const shares = getChildren(answer).toSorted((a, b) => evaluateMagnitude(a) - evaluateMagnitude(b));
    return { answer: words.size ? (shares.at(words.size.startsWith("small") ? 0 : -1) as MathNode) : answer, steps };
  },
  verify({ slots, words }, answer) {
    const sumMagnitudes = (ratio: MathNode) =>
      getChildren(ratio).reduce((sum, part) => sum + evaluateMagnitude(part), 0);
    const [ratio, amount] = [slots.ratio as MathNode, evaluateMagnitude(slots.amount)];
    if (!words.size) return haveEqualRatios(ratio, answer) && areValuesClose(sumMagnitudes(answer), amount);
    const part = Math[words.size.startsWith("small") ? "min" : "max"](...getChildren(ratio).map(evaluateMagnitude));
    return areValuesClose(evaluateMagnitude(answer) * sumMagnitudes(ratio), amount * part);
  },
};
