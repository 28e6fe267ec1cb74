import { areValuesClose } from "../../math/numbers/floats.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createAddition, createNumber } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { removeUnits } from "../../math/syntax/traversal.ts";
import type { Unit } from "../../math/units/unit.ts";
import { computeConversionFactor } from "../../math/units/unit.ts";
import { deriveValue } from "../number/arithmetic-strategy.ts";
import {
  createDecimalOrFraction,
  createDivision,
  createResultStep,
  createTimes,
  isNaturalLiteral,
} from "../number/values.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { Derivation, SlotReader, Topic } from "../types.ts";
import {
  attachUnit,
  estimateQuotient,
  evaluateInUnit,
  evaluateMagnitude,
  findConversion,
  getUnitName,
  QUANTITY_READING,
  readQuantity,
  readUnitName,
} from "./quantities.ts";

const FACTOR_RULE = describeRule(
  "recall-conversion-factor",
  "convert-units",
  "The two units measure the same kind of quantity.",
  "How many of the smaller unit make one of the larger?",
);
const SCALE_RULE = describeRule(
  "apply-conversion-factor",
  "convert-units",
  "A smaller unit needs a larger number, and a larger unit a smaller one.",
  "Decide whether to multiply or divide by the conversion factor.",
);
const TEMPERATURE_RULE = describeRule(
  "convert-temperature",
  "convert-units",
  "Temperature scales differ in their zero as well as in the size of a degree.",
  "Use F = 9C/5 + 32, or K = C + 273.15.",
);

const EQUALS = "(=|is|equals|is equal to|is same as|is equivalent to)";
export const CONVERSION_PATTERNS = [
  "[convert|change|write|express|what is|what's] [:] {source:quantity} [written|expressed] (to|into|in|as) {target:unit}",
  "how many {target:unit} (are|is|make|equal) [there] [in|equal to|equivalent to|same as] {source:quantity}",
  "how many {target:unit} in {source:quantity}",
  "{source:quantity} (what is|write|convert) [it|that] (in|to|into) {target:unit}",
  `{source:quantity} ${EQUALS} (<blank:□>|how many) {target:unit}`,
  `<blank:□> {target:unit} ${EQUALS} {source:quantity}`,
];
export const CONVERSION_PHRASES = [
  "(what|which) [number] (should replace|replaces|goes in|belongs in) (star|box|blank|gap)",
  "(fill in|complete) [blank|gap|box|missing number|conversion]|convert [units]",
];
const METRIC_FACTOR = /^10*(\/10*)?$/;

/** Whether a unit is a power of ten times its SI unit, or measures time. Conversions between systems are approximated in school. */
function isMetric({ size }: Unit): boolean {
  return [Rational.ONE, Rational.of(60), Rational.of(3600)].some((seconds) =>
    METRIC_FACTOR.test(`${size.multiply(seconds)}`),
  );
}

function deriveConversion(source: MathNode, fromName: string, toName: string): Derivation | undefined {
  const conversion = findConversion(fromName, toName);
  const value = evaluateInUnit(source, toName);
  if (!conversion || !value) return undefined;
  const { from, to } = conversion;
  const answer = createDecimalOrFraction(value);
  if (from.dimension === "temperature") return { answer, steps: [createStep(TEMPERATURE_RULE, answer)] };
  const factor = computeConversionFactor(from, to);
  if (!factor || from.dimension === "angle" || (from.dimension !== "time" && isMetric(from) !== isMetric(to)))
    return undefined;
  const isMultiplied = factor.compare(Rational.ONE) >= 0;
  const scale = createDecimalOrFraction(isMultiplied ? factor : factor.invert());
  const [larger, smaller] = isMultiplied ? [from.name, to.name] : [to.name, from.name];
  const steps = [
    createResultStep(FACTOR_RULE, attachUnit(createNumber(1), larger), attachUnit(scale, smaller)),
    createResultStep(SCALE_RULE, (isMultiplied ? createTimes : createDivision)(removeUnits(source), scale), answer),
  ];
  return { answer, steps };
}

/** Converts an amount in two units, such as 2 hours 15 minutes. */
export const COMPOUND_CONVERSION_TOPIC: Topic = {
  id: "compound-unit-conversion",
  ...QUANTITY_READING,
  patterns: CONVERSION_PATTERNS.map((pattern) =>
    pattern.replace("{source:quantity}", "{major:quantity} [and] {minor:quantity}"),
  ),
  phrases: CONVERSION_PHRASES,
  solve({ slots, words }) {
    const [major, minor, unit] = [slots.major as MathNode, slots.minor as MathNode, getUnitName(slots.target) ?? ""];
    const parts = [major, minor].map((part) => deriveConversion(part, getUnitName(part) ?? "", unit));
    const [first, second] = parts;
    const isSmaller =
      estimateQuotient(minor, major) > 0 &&
      estimateQuotient(attachUnit(createNumber(1), getUnitName(minor) ?? ""), major) < 1 / evaluateMagnitude(major);
    if (!first || !second || !isSmaller) return undefined;
    const total = deriveValue(createAddition(first.answer, second.answer));
    const steps = [...first.steps, ...(getUnitName(minor) === unit ? [] : second.steps), ...total.steps];
    return { answer: total.answer, steps, unit: words.blank ? undefined : unit };
  },
  verify({ slots }, answer) {
    const total = attachUnit(answer, getUnitName(slots.target) ?? "");
    return areValuesClose(
      estimateQuotient(slots.major as MathNode, total) + estimateQuotient(slots.minor as MathNode, total),
      1,
    );
  },
};

/** Reads a quantity, "an hour", "half a litre" or "2 and a half hours". */
export const readWordedQuantity: SlotReader = (tokens, index) => {
  const articleIndex = tokens[index]?.word === "half" ? index + 1 : index;
  const units = /^an?$/.test(tokens[articleIndex]?.word ?? "") ? readUnitName(tokens, articleIndex + 1) : [];
  const amount = createNumber(articleIndex > index ? 0.5 : 1);
  const whole = tokens[index]?.node;
  const halfIndex = index + (tokens[index + 2]?.word === "a" ? 3 : 2);
  const hasHalf = tokens[index + 1]?.word === "and" && tokens[halfIndex]?.word === "half";
  if (whole && isNaturalLiteral(whole) && hasHalf) {
    const value = createDecimalOrFraction(whole.value.add(Rational.of(1, 2)));
    return readUnitName(tokens, halfIndex + 1).map(({ node, end }) => ({
      node: attachUnit(value, formatText(node)),
      end,
    }));
  }
  return [
    ...readQuantity(tokens, index),
    ...units.map(({ node, end }) => ({ node: attachUnit(amount, formatText(node)), end })),
  ];
};

export const UNIT_CONVERSION_TOPIC: Topic = {
  id: "unit-conversion",
  ...QUANTITY_READING,
  slotReaders: { ...QUANTITY_READING.slotReaders, quantity: readWordedQuantity },
  patterns: CONVERSION_PATTERNS,
  phrases: CONVERSION_PHRASES,
  solve({ slots: { source, target }, words }) {
    const [fromName, toName] = [getUnitName(source), getUnitName(target)];
    const derivation =
      source && fromName && toName && fromName !== toName ? deriveConversion(source, fromName, toName) : undefined;
    return derivation && { ...derivation, unit: words.blank ? undefined : toName };
  },
  verify({ slots: { source, target } }, answer) {
    const converted = attachUnit(answer, getUnitName(target) ?? "");
    const restored = evaluateInUnit(converted, getUnitName(source));
    return restored !== undefined && areValuesClose(restored.toNumber(), evaluateMagnitude(source));
  },
};
