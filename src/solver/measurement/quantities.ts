import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { countExactDecimalPlaces } from "../../math/numbers/decimals.ts";
import type { Rational } from "../../math/numbers/rational.ts";
import { createDecimal, createUnary } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { removeUnits } from "../../math/syntax/traversal.ts";
import { parseUnit } from "../../math/units/parse-unit.ts";
import type { Unit } from "../../math/units/unit.ts";
import { areUnitsConvertible, computeConversionFactor, convertUnitValue } from "../../math/units/unit.ts";
import { readSpokenNumber } from "../number/spoken-calculation.ts";
import { createDecimalOrFraction, createResultStep } from "../number/values.ts";
import { readNames, readNoun } from "../reader/nouns.ts";
import { SLOT_READERS } from "../reader/slots.ts";
import { describeRule } from "../strategy.ts";
import type { SlotReader, Step, Topic } from "../types.ts";
import { tokenizeQuantities } from "./tokenize-quantities.ts";

const MAX_UNIT_WORD_COUNT = 5;
const CURRENCY_SIGNS = new Set(["£", "$", "€"]);
/** Words that `parseUnit` accepts, but that in a sentence are seldom units. */
const NON_UNITS = new Set(["a", "as", "at", "is", "us", "am", "percent", "per cent"]);

/** Reads the name of a unit as a `text` node. The longest reading is first. */
export const readUnitName: SlotReader = (tokens, index) => {
  const readings: ReturnType<SlotReader> = [];
  let text = "";
  for (const [offset, token] of tokens.slice(index, index + MAX_UNIT_WORD_COUNT).entries()) {
    if (!token.word) break;
    text += (text === "" || text === "°" ? "" : " ") + token.text;
    if (!NON_UNITS.has(text.toLowerCase()) && parseUnit(text).length > 0)
      readings.unshift({ node: { kind: "text", text }, end: index + offset + 1 });
  }
  return readings;
};

/** Reads a number with its currency sign or unit as a `quantity` node, and then the number alone. */
export const readQuantity: SlotReader = (tokens, index) => {
  const sign = tokens[index]?.word ?? "";
  const isPrefix = CURRENCY_SIGNS.has(sign);
  return (SLOT_READERS.number as SlotReader)(tokens, isPrefix ? index + 1 : index).flatMap(({ node: operand, end }) => {
    if (operand.kind === "percent") return [];
    const createQuantity = (unit: string): MathNode => ({
      kind: "quantity",
      operand,
      unit,
      isPrefix,
      span: operand.span,
    });
    if (isPrefix) return [{ node: createQuantity(sign), end }];
    // "3/4 of an hour"
    const isPartOfUnit =
      operand.kind === "divide" && tokens[end]?.word === "of" && /^an?$/.test(tokens[end + 1]?.word ?? "");
    const quantities = readUnitName(tokens, isPartOfUnit ? end + 2 : end).map((unit) => ({
      node: createQuantity(formatText(unit.node)),
      end: unit.end,
    }));
    return [...quantities, { node: operand, end: /^units?$/.test(tokens[end]?.word ?? "") ? end + 1 : end }];
  });
};

/** Reads "20%" or "20 percent". */
const readPercentage: SlotReader = (tokens, index) => {
  const [token, next, last] = tokens.slice(index, index + 3);
  if (!token?.node) return [];
  if (token.node.kind === "percent") return [{ node: token.node, end: index + 1 }];
  const wordCount = next?.word === "percent" ? 1 : next?.word === "per" && last?.word === "cent" ? 2 : 0;
  return wordCount ? [{ node: createUnary("percent", token.node), end: index + 1 + wordCount }] : [];
};

/** Reads a percentage or a fraction. */
const readProportion: SlotReader = (tokens, index) => [
  ...readPercentage(tokens, index),
  ...readSpokenNumber(tokens, index).filter(({ node }) => node.kind === "divide" || node.kind === "mixed"),
];

/** The settings of a topic whose slots hold quantities. */
export const QUANTITY_READING = {
  tokenize: tokenizeQuantities,
  slotReaders: {
    quantity: readQuantity,
    noun: readNoun,
    names: readNames,
    unit: readUnitName,
    percentage: readPercentage,
    proportion: readProportion,
  },
} satisfies Partial<Topic>;

export const attachUnit = (operand: MathNode, unit: string): MathNode => ({
  kind: "quantity",
  operand,
  unit,
  isPrefix: false,
});

export const getUnitName = (node: MathNode | undefined): string | undefined =>
  node?.kind === "quantity" ? node.unit : node?.kind === "text" ? node.text : undefined;

/** Finds the one conversion between two unit names. Returns undefined if their meanings give none, or several. */
export function findConversion(fromName: string, toName: string): { from: Unit; to: Unit } | undefined {
  // Months and years have no fixed number of days or weeks.
  const calendarCount = [fromName, toName].filter((name) => /month|year|yr|decade|centur/i.test(name)).length;
  if (calendarCount === 1) return undefined;
  const pairs = parseUnit(fromName).flatMap((from) =>
    parseUnit(toName)
      .filter((to) => areUnitsConvertible(from, to))
      .map((to) => ({ from, to })),
  );
  const [first] = pairs;
  const sameDimension = pairs.filter(({ from }) => from.dimension === first?.from.dimension);
  return new Set(sameDimension.map(({ from, to }) => `${computeConversionFactor(from, to)}`)).size === 1
    ? first
    : undefined;
}

/** Returns the exact value of `node` in the unit `unitName`. A number without a unit has a value only without one. */
export function evaluateInUnit(node: MathNode, unitName: string | undefined): Rational | undefined {
  const [value, ownName] = [evaluateExact(removeUnits(node)), getUnitName(node)];
  if (ownName === unitName) return value;
  const conversion = ownName && unitName ? findConversion(ownName, unitName) : undefined;
  return value && conversion && convertUnitValue(value, conversion.from, conversion.to);
}

export const CONVERT_UNIT_RULE = describeRule(
  "convert-to-common-unit",
  "convert-units",
  "Quantities can be compared or combined only in the same unit.",
  "Write the quantities in the same unit.",
);

/** Returns the values of `nodes` in the smallest of their units, with a step for each conversion. */
export function convertToCommonUnit(nodes: readonly MathNode[]): { values: Rational[]; steps: Step[] } | undefined {
  const names = nodes.map(getUnitName);
  const unitName = names.reduce((smallest, name) => {
    const conversion = name && smallest ? findConversion(name, smallest) : undefined;
    return conversion && conversion.from.size.compare(conversion.to.size) < 0 ? name : smallest;
  });
  const values = nodes.map((node) => evaluateInUnit(node, unitName));
  if (!values.every((value) => value !== undefined)) return undefined;
  const steps = nodes.flatMap((node, index) =>
    unitName && names[index] !== unitName
      ? [
          createResultStep(
            CONVERT_UNIT_RULE,
            node,
            attachUnit(createDecimalOrFraction(values[index] as Rational), unitName),
          ),
        ]
      : [],
  );
  return { values, steps };
}

/** Writes `value` in the unit of `template`. Money that is not whole has at least two decimal places. */
export function createAmount(value: Rational, template: MathNode): MathNode {
  if (template.kind !== "quantity") return createDecimalOrFraction(value);
  const operand =
    template.isPrefix && countExactDecimalPlaces(value) === 1
      ? createDecimal(value, 2)
      : createDecimalOrFraction(value);
  return { kind: "quantity", operand, unit: template.unit, isPrefix: template.isPrefix };
}

export const evaluateMagnitude = (node: MathNode | undefined): number =>
  node ? evaluateReal(removeUnits(node)) : Number.NaN;

/** Returns `first` divided by `second` in floating point, from the sizes of their units. */
export function estimateQuotient(first: MathNode, second: MathNode): number {
  const [firstName, secondName] = [getUnitName(first), getUnitName(second)];
  const conversion =
    firstName && secondName && firstName !== secondName ? findConversion(firstName, secondName) : undefined;
  const scale = conversion ? conversion.from.size.toNumber() / conversion.to.size.toNumber() : 1;
  return (scale * evaluateMagnitude(first)) / evaluateMagnitude(second);
}

export const isAngleInDegrees = (node: MathNode): boolean => /^(°|deg(rees?)?)$/.test(getUnitName(node) ?? "");
