import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { Rational } from "../../math/numbers/rational.ts";
import {
  createAddition,
  createDecimal,
  createFraction,
  createMultiplication,
  createNumber,
  createSubtraction,
} from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { areNodesEqual, removeUnits } from "../../math/syntax/traversal.ts";
import { deriveValue } from "../number/arithmetic-strategy.ts";
import { TO_PERCENTAGE_RULE } from "../number/conversion-topic.ts";
import { PERCENT_TO_DECIMAL_RULE, SIMPLIFY_FRACTION_RULE } from "../number/fraction-rules.ts";
import { listBuildUpMethods, listScaleUpMethods } from "../number/unitary-methods.ts";
import {
  createDecimalOrFraction,
  createDivision,
  createPercentage,
  createResultStep,
  createTimes,
} from "../number/values.ts";
import { FIND } from "../reader/match-topic.ts";
import { createSlotReader } from "../reader/slots.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, Step, Topic } from "../types.ts";
import {
  convertToCommonUnit,
  createAmount,
  estimateQuotient,
  evaluateMagnitude,
  QUANTITY_READING,
} from "./quantities.ts";
import { readWordedQuantity } from "./unit-conversion-topic.ts";

const OF_AMOUNT_RULE = describeRule(
  "multiply-amount-by-percentage",
  "percentage-of-amount",
  "A percentage of an amount is that many hundredths of it.",
  "Write the percentage as a decimal, and multiply the amount by it.",
);
const MULTIPLIER_RULE = describeRule(
  "find-multiplier",
  "percentage-increase-decrease",
  "The original amount is one whole, or 100%.",
  "What proportion of the original is the new amount?",
);
const APPLY_MULTIPLIER_RULE = describeRule(
  "apply-multiplier",
  "percentage-increase-decrease",
  "The new amount is the original times the multiplier.",
  "Multiply the amount by the multiplier.",
);
const REVERSE_RULE = describeRule(
  "divide-by-multiplier",
  "reverse-percentages",
  "Dividing undoes the multiplication that gave the known amount.",
  "Divide the known amount by the multiplier.",
);
const PART_OVER_WHOLE_RULE = describeRule(
  "write-part-over-whole",
  "express-as-proportion",
  "A proportion compares the part with the whole.",
  "Write the first quantity over the second.",
);
const DIFFERENCE_RULE = describeRule(
  "find-size-of-change",
  "percentage-change",
  "The change is the difference between the two values.",
  "Work out the change.",
);
const CHANGE_OVER_ORIGINAL_RULE = describeRule(
  "write-change-over-original",
  "percentage-change",
  "A percentage change compares the change with the original value.",
  "Divide the change by the original value.",
);

const INCREASED = "<increase:increased|raised>";
const DECREASED = "<decrease:decreased|reduced>";
const MOVES =
  "((goes|go|went|has gone) (<increase:up>|<decrease:down>)|<increase:increases|increased|rises|rose>|<decrease:decreases|decreased|falls|fell|drops|dropped>)";
const CHANGE_NOUN = "(<increase:increase|rise>|<decrease:decrease|reduction|discount>)";
const TITLE = "(solve|answer) (percentage|percent) (question|questions|problem|problems)";
const ORIGINAL = "(number|amount|price|value|quantity)";
const ASK_NEW_AMOUNT = `(${FIND} [its] new (${ORIGINAL}|cost|{item:noun})|(how much|what) (is it|are they|does it cost|is it worth) now|${FIND} (price|it) now)`;

/** Returns the factor by which the question scales its amount, with the step that finds it. */
function deriveMultiplier({
  slots,
  words,
}: QuestionMatch): { multiplier: Rational; node: MathNode; steps: Step[] } | undefined {
  const rate = slots.rate as MathNode;
  const proportion = evaluateExact(rate);
  if (!proportion || proportion.sign <= 0 || (words.increase && words.decrease)) return undefined;
  const isChange = Boolean(words.increase ?? words.decrease);
  // "Increase 5 by 1/2" can mean adding one half.
  if (isChange && rate.kind !== "percent") return undefined;
  const multiplier = isChange ? Rational.ONE[words.increase ? "add" : "subtract"](proportion) : proportion;
  if (multiplier.sign <= 0) return undefined;
  if (rate.kind !== "percent") return { multiplier, node: rate, steps: [] };
  const node = createDecimalOrFraction(multiplier);
  const total = (words.increase ? createAddition : createSubtraction)(createPercentage(Rational.ONE), rate);
  return {
    multiplier,
    node,
    steps: [
      isChange ? createResultStep(MULTIPLIER_RULE, total, node) : createResultStep(PERCENT_TO_DECIMAL_RULE, rate, node),
    ],
  };
}

function estimateMultiplier({ slots, words }: QuestionMatch): number {
  const rate = evaluateMagnitude(slots.rate);
  return words.increase ? 1 + rate : words.decrease ? 1 - rate : rate;
}

export const PROPORTION_OF_AMOUNT_TOPIC: Topic = {
  id: "proportion-of-amount",
  ...QUANTITY_READING,
  phrases: [TITLE],
  patterns: [
    `[${FIND}|what number is|how much is] {rate:proportion} of {amount:quantity} [= [□]|is what [number]]`,
    "(<increase:increase>|<decrease:decrease|reduce>) {amount:quantity} by {rate:percentage}",
    `({amount:quantity}|${ORIGINAL} of {amount:quantity}|{item:word} costs {amount:quantity} [in sale] (it|[its] price)) is (${INCREASED}|${DECREASED}) by {rate:percentage} ${FIND} [its] (new|final) ${ORIGINAL}`,
    `([price of] [my] {item:noun} (costs|cost|is|are|was|were)|{item:noun} of) {amount:quantity} [and] [it|they|[its] price] (${MOVES}|(is|are) (${INCREASED})) [by] {rate:percentage} ${ASK_NEW_AMOUNT}`,
    `[${FIND}] {amount:quantity} ${MOVES} by {rate:percentage} [${ASK_NEW_AMOUNT}]`,
    `{rate:percentage} (<increase:increase>|<decrease:decrease>) on {amount:quantity} ${ASK_NEW_AMOUNT}`,
    `[${FIND}] {amount:quantity} (${INCREASED}|${DECREASED}) by {rate:percentage}`,
    `[${FIND}|what number is] {rate:percentage} (<increase:more>|<decrease:less>) than {amount:quantity}`,
  ],
  solve(match) {
    const amount = match.slots.amount as MathNode;
    const [scaling, value] = [deriveMultiplier(match), evaluateExact(removeUnits(amount))];
    if (!scaling || !value) return undefined;
    const [rate, result] = [match.slots.rate as MathNode, value.multiply(scaling.multiplier)];
    const answer = createAmount(result, amount);
    const listOtherMethods = () => listBuildUpMethods(rate, value, result);
    if (rate.kind !== "percent") {
      const { steps } = deriveValue(createMultiplication(scaling.node, removeUnits(amount), "of"));
      return { answer, steps, listOtherMethods };
    }
    const rule = (match.words.increase ?? match.words.decrease) ? APPLY_MULTIPLIER_RULE : OF_AMOUNT_RULE;
    const steps = [...scaling.steps, createResultStep(rule, createTimes(amount, scaling.node), answer)];
    return { answer, steps, listOtherMethods };
  },
  verify: (match, answer) =>
    areValuesClose(evaluateMagnitude(answer) / evaluateMagnitude(match.slots.amount), estimateMultiplier(match)),
};

export const REVERSE_PROPORTION_TOPIC: Topic = {
  id: "reverse-proportion",
  ...QUANTITY_READING,
  slotReaders: { ...QUANTITY_READING.slotReaders, everything: createSlotReader((node) => formatText(node) === "100%") },
  phrases: [TITLE],
  patterns: [
    `[{item:noun} (costs|cost|is|are)] [now] {amount:quantity} after {rate:percentage} [price|pay] (<increase:increase|rise>|<decrease:decrease>) (${FIND}|what was) (original ${ORIGINAL}|(it|price) (before|originally))`,
    "{amount:quantity} is {rate:proportion} of what [number|amount]",
    "{rate:proportion} of what [number|amount] is {amount:quantity}",
    `[if] {rate:proportion} of ${ORIGINAL} (is|=|equals) {amount:quantity} ${FIND} [original|whole|that|{all:everything} of] ${ORIGINAL}`,
    `${ORIGINAL} (is|was) (${INCREASED}|${DECREASED}) by {rate:percentage} to [give] {amount:quantity} (${FIND}|what was) original ${ORIGINAL}`,
    `after ({rate:percentage} ${CHANGE_NOUN}|${CHANGE_NOUN} of {rate:percentage}) ${ORIGINAL} is {amount:quantity} (${FIND}|what was) original ${ORIGINAL}`,
  ],
  solve(match) {
    const amount = match.slots.amount as MathNode;
    const [scaling, value] = [deriveMultiplier(match), evaluateExact(removeUnits(amount))];
    if (!scaling || !value) return undefined;
    const whole = value.divide(scaling.multiplier);
    const answer = createAmount(whole, amount);
    return {
      answer,
      listOtherMethods: () => listScaleUpMethods(match.slots.rate as MathNode, whole, value),
      steps: [...scaling.steps, createResultStep(REVERSE_RULE, createDivision(amount, scaling.node), answer)],
    };
  },
  verify: (match, answer) =>
    areValuesClose(evaluateMagnitude(answer) * estimateMultiplier(match), evaluateMagnitude(match.slots.amount)),
};

export const MULTIPLIER_TOPIC: Topic = {
  id: "percentage-multiplier",
  ...QUANTITY_READING,
  patterns: [
    `${FIND} [decimal] multiplier for {rate:percentage} (<increase:increase>|<decrease:decrease|reduction>)`,
    `${FIND} [decimal] multiplier for (<increase:increase>|<decrease:decrease|reduction>) of {rate:percentage}`,
    `(${FIND} [decimal] multiplier|what [single] [number|decimal] (do|would|should) (you|i|we) multiply by) to (<increase:increase>|<decrease:decrease|reduce>) [${ORIGINAL}|something] by {rate:percentage}`,
    `to (<increase:increase>|<decrease:decrease|reduce>) [${ORIGINAL}|something] by {rate:percentage} (what [single] [number|decimal] (do|would|should) (you|i|we) multiply [it] by|[you|we] multiply [it] by [what]|${FIND} multiplier)`,
    `(what|which) [single|decimal] multiplier ((would|will|is used to|(do|would|should) you use to) (<increase:increase>|<decrease:decrease|reduce>|find)|<increase:increases>|<decrease:decreases|reduces>) [${ORIGINAL}|something] [by] {rate:percentage} [of ${ORIGINAL}]`,
  ],
  solve(match) {
    const scaling = deriveMultiplier(match);
    return scaling && { answer: scaling.node, steps: scaling.steps };
  },
  verify: (match, answer) => areValuesClose(evaluateReal(answer), estimateMultiplier(match)),
};

const PROPORTION = "(<percentage:percentage|percent|%>|<fraction:fraction>)";

export const EXPRESS_AS_PROPORTION_TOPIC: Topic = {
  id: "express-as-proportion",
  ...QUANTITY_READING,
  slotReaders: { ...QUANTITY_READING.slotReaders, worded: readWordedQuantity },
  phrases: [TITLE],
  patterns: [
    `[${FIND}|write|express] {part:quantity} as ${PROPORTION} of {whole:worded}`,
    `[${FIND}|write|express|convert] {part:quantity} out of {whole:quantity} [written] (as|to) ${PROPORTION}`,
    `[{person:word} (scores|scored|gets|got)] {part:quantity} [marks] out of {whole:quantity} [marks] [(in|on) [my] [maths|math] (test|exam|quiz)] ((${FIND}|write) [his|her|their|my|that] [score|mark] as ${PROPORTION}|what ${PROPORTION} is (that|it)|in ${PROPORTION})`,
    `what ${PROPORTION} of {whole:worded} is {part:quantity}`,
    `what ${PROPORTION} is {part:quantity} (of|out of) {whole:quantity}`,
    `{part:quantity} is what ${PROPORTION} of {whole:quantity}`,
  ],
  solve({ slots, words }) {
    const common = convertToCommonUnit([slots.part, slots.whole] as MathNode[]);
    const [part, whole] = common?.values ?? [];
    if (!common || !part || !whole || whole.isZero()) return undefined;
    const fraction = createFraction(createDecimalOrFraction(part), createDecimalOrFraction(whole));
    const steps = [...common.steps, createStep(PART_OVER_WHOLE_RULE, fraction)];
    const answer = (words.percentage ? createPercentage : createNumber)(part.divide(whole));
    if (!areNodesEqual(fraction, answer))
      steps.push(createStep(words.percentage ? TO_PERCENTAGE_RULE : SIMPLIFY_FRACTION_RULE, answer));
    return { answer, steps, form: words.percentage ? "percentage" : "fraction" };
  },
  verify: ({ slots }, answer) =>
    areValuesClose(estimateQuotient(slots.part as MathNode, slots.whole as MathNode), evaluateReal(answer)),
};

const CHANGE = "(percentage|percent|%) <direction:increase|decrease|change|reduction>";
const measuresRise = (direction = ""): boolean => ["increase", "change", "profit"].includes(direction);
const FROM_TO = "from {original:quantity} to {final:quantity}";

export const PERCENTAGE_CHANGE_TOPIC: Topic = {
  id: "percentage-change",
  ...QUANTITY_READING,
  patterns: [
    `[${FIND}] ${CHANGE} [from] {original:quantity} to {final:quantity}`,
    `[from] {original:quantity} to {final:quantity} [${FIND}] ${CHANGE}`,
    `{item:noun} (was|cost) {original:quantity} [and] [it] [is] now [it] [is|costs] {final:quantity} [${FIND}] ${CHANGE}`,
    `${FIND} ${CHANGE} when {original:quantity} (is (increased|decreased|reduced)|increases|decreases|changes) to {final:quantity}`,
    `(${ORIGINAL} [of {item:word}]|{item:noun}) [is|was|has] (increases|increased|decreases|decreased|reduced|changes|changed|rises|rose|falls|fell|goes|went) [up|down] ${FROM_TO} ([${FIND}] ${CHANGE}|by what (percent|percentage) (did|does) it <direction:increase|decrease>)`,
    `{item:noun} (cost|costs|(is|was) bought for) {original:quantity} [and] [it] [is|was] sold for {final:quantity} ${FIND} (percentage|percent|%) <direction:profit|loss>`,
  ],
  solve({ slots, words: { direction } }) {
    const common = convertToCommonUnit([slots.original, slots.final] as MathNode[]);
    const [original, final] = common?.values ?? [];
    if (!common || !original || !final || original.sign <= 0) return undefined;
    const [minuend, subtrahend] = measuresRise(direction) ? [final, original] : [original, final];
    const change = minuend.subtract(subtrahend);
    if (change.sign < 0 && direction !== "change") return undefined;
    const answer = createPercentage(change.divide(original));
    const steps = [
      ...common.steps,
      createResultStep(
        DIFFERENCE_RULE,
        createSubtraction(createDecimal(minuend), createDecimal(subtrahend)),
        createDecimal(change),
      ),
      createResultStep(
        CHANGE_OVER_ORIGINAL_RULE,
        createDivision(createDecimal(change), createDecimal(original)),
        answer,
      ),
    ];
    return { answer, steps, form: "percentage" };
  },
  verify({ slots, words: { direction } }, answer) {
    const sign = measuresRise(direction) ? 1 : -1;
    return areValuesClose(
      estimateQuotient(slots.final as MathNode, slots.original as MathNode),
      1 + sign * evaluateReal(answer),
    );
  },
};
