import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { computeDecimalExponent, roundToMultiple } from "../../math/numbers/decimals.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createDecimal, createNumber, createVariable } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { removeUnits } from "../../math/syntax/traversal.ts";
import { createDivision, createResultStep, haveEqualValues } from "../number/values.ts";
import { FIND } from "../reader/match-topic.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, SlotReader, Topic } from "../types.ts";
import {
  attachUnit,
  evaluateInUnit,
  evaluateMagnitude,
  getUnitName,
  QUANTITY_READING,
  readQuantity,
  readUnitName,
} from "./quantities.ts";

const HALF_STEP_RULE = describeRule(
  "halve-accuracy",
  "find-bounds",
  "A rounded value is at most half a step from the true value.",
  "Halve the degree of accuracy.",
);
const BOUND_RULE = describeRule(
  "offset-by-half-step",
  "find-bounds",
  "The bounds lie half a step below and above the rounded value.",
  "Subtract half a step for the lower bound, and add it for the upper bound.",
);

const SUBJECT =
  "(number|length|width|mass|weight|height|distance|time|speed|capacity|value|measurement) [of {object:word}]";
const BOUND =
  "(<lower:lower bound|smallest possible value|least possible value|minimum possible value>|<upper:upper bound>|<interval:error interval>)";
const ACCURACY =
  "[[when] rounded|measured] [correct] to (nearest {accuracy:accuracy}|{count:integer} (<places:decimal place|decimal places|dp|d p>|significant (figure|figures)|sf|s f))";
const STEP_BY_WORD: Readonly<Record<string, number>> = {
  integer: 1,
  ten: 10,
  hundred: 100,
  thousand: 1000,
  tenth: 0.1,
  hundredth: 0.01,
};

/** Reads what follows "to the nearest": a quantity, a unit or a place value. */
const readAccuracy: SlotReader = (tokens, index) => {
  const word = tokens[index]?.word ?? "";
  if (word === "whole" && tokens[index + 1]?.word === "number") return [{ node: createNumber(1), end: index + 2 }];
  if (Object.hasOwn(STEP_BY_WORD, word)) return [{ node: createNumber(STEP_BY_WORD[word] as number), end: index + 1 }];
  const units = readUnitName(tokens, index).map(({ node, end }) => ({
    node: attachUnit(createNumber(1), formatText(node)),
    end,
  }));
  return [...readQuantity(tokens, index), ...units];
};

/** Reads "<", which the pattern syntax reserves. */
const readLessThan: SlotReader = (tokens, index) =>
  tokens[index]?.word === "<" ? [{ node: { kind: "text", text: "<" }, end: index + 1 }] : [];

/** Returns the gaps to the neighbouring rounded values. They differ at a power of ten that has significant figures. */
function findStepSizes(
  { slots: { rounded, accuracy, count }, words }: QuestionMatch,
  value: Rational,
): [Rational, Rational] | undefined {
  const digitCount = evaluateMagnitude(count);
  if (accuracy) {
    const step = evaluateInUnit(accuracy, getUnitName(accuracy) && getUnitName(rounded));
    return step && step.sign > 0 ? [step, step] : undefined;
  }
  if (!(digitCount >= 1 && digitCount <= 10)) return undefined;
  const exponent = computeDecimalExponent(value);
  const step = Rational.ONE.scaleByPowerOfTen(words.places ? -digitCount : exponent + 1 - digitCount);
  return [!words.places && value.scaleByPowerOfTen(-exponent).isOne() ? step.scaleByPowerOfTen(-1) : step, step];
}

export const BOUNDS_TOPIC: Topic = {
  id: "bounds",
  keepsExactMoney: true,
  ...QUANTITY_READING,
  patterns: [
    `[error interval [is]] (<lower:□> ≤ {name:variable} {sign:less} {other:number}|{other:number} ≤ {name:variable} {sign:less} <upper:□>)`,
    `(${FIND}|write) [its] ${BOUND} [(of|for) ({name:variable}|[original|its] ${SUBJECT})]`,
    `${FIND} ${BOUND} (of|for) {rounded:quantity} ${ACCURACY}`,
    `what is <lower:smallest|least|lowest|minimum> [possible] [value|number] [that] ({name:variable}|it|[original] ${SUBJECT}) (can|could) (be|have been)`,
  ],
  slotReaders: { ...QUANTITY_READING.slotReaders, accuracy: readAccuracy, less: readLessThan },
  phrases: [
    "(what|which) [number] (should replace|replaces|goes in) (star|box) [in error interval]|complete error interval",
    `${ACCURACY} (${SUBJECT} [{name:variable}]|{name:variable}) (is|=) {rounded:quantity}`,
    `(${SUBJECT} [{name:variable}]|{name:variable}) (is|=|is given as|is measured as) {rounded:quantity} ${ACCURACY}`,
    `(${SUBJECT} [{name:variable}]|{name:variable}) [is|was|has been] ${ACCURACY} (to give|is|gives|giving|[and] (result|answer) is) {rounded:quantity}`,
  ],
  solve(match) {
    const {
      slots: { rounded, name = createVariable("x") },
      words,
      modifiers,
    } = match;
    const value = rounded && evaluateExact(removeUnits(rounded));
    const stepSizes = value && value.sign > 0 && !modifiers.rounding ? findStepSizes(match, value) : undefined;
    if (!value || !stepSizes || !value.divide(stepSizes[1]).isInteger()) return undefined;
    if ([words.lower, words.upper, words.interval].filter(Boolean).length > 1) return undefined;
    const [below, above] = stepSizes.map((step) => step.divide(Rational.of(2))) as [Rational, Rational];
    const [lower, upper] = [createDecimal(value.subtract(below)), createDecimal(value.add(above))];
    if (match.slots.other && !haveEqualValues(match.slots.other, words.lower ? upper : lower)) return undefined;
    const answer: MathNode = words.lower
      ? lower
      : words.upper
        ? upper
        : { kind: "relation", items: [lower, name, upper], operators: ["≤", "<"] };
    const [step, half] = words.lower ? [stepSizes[0], below] : [stepSizes[1], above];
    const steps = [
      createResultStep(HALF_STEP_RULE, createDivision(createDecimal(step), createNumber(2)), createDecimal(half)),
      createStep(BOUND_RULE, answer),
    ];
    return {
      answer,
      steps,
      unit: words.interval || (rounded?.kind === "quantity" && rounded.isPrefix) ? undefined : getUnitName(rounded),
    };
  },
  verify(match, answer) {
    const value = evaluateExact(removeUnits(match.slots.rounded as MathNode)) as Rational;
    const bounds = (answer.kind === "relation" ? answer.items : [answer]).flatMap((item) => evaluateExact(item) ?? []);
    // The result of rounding changes at a bound, and is the stated value on one side of it.
    return bounds.every((bound) => {
      const [, step] = findStepSizes(match, bound) as [Rational, Rational];
      const [under, at] = [bound.subtract(step.scaleByPowerOfTen(-6)), bound].map((point) =>
        roundToMultiple(point, step).equals(value),
      );
      return under !== at;
    });
  },
};
