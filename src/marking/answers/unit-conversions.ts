import { Rational } from "../../math/numbers/rational.ts";
import { containsNode } from "../../math/syntax/traversal.ts";
import { parseUnit } from "../../math/units/parse-unit.ts";
import type { Unit } from "../../math/units/unit.ts";
import {
  areUnitsConvertible,
  areUnitsEqual,
  computeConversionFactor,
  convertUnitValue,
  raiseUnit,
} from "../../math/units/unit.ts";
import type { Quantity } from "./quantity.ts";
import { formatUnitName } from "./quantity.ts";
import type { QuestionContext } from "./question/question-context.ts";
import { isPi } from "./tree-shape.ts";

/** One way to express a typed amount in the key's unit. */
export interface UnitConversion {
  /** The multiplier, and for temperatures the value to add afterwards. */
  readonly factor: Rational;
  readonly offset?: Rational | undefined;
  /** Set if the question requires the key's own unit. */
  readonly request?: string | undefined;
}

const IDENTITY: UnitConversion = { factor: Rational.ONE };
const FROM_PERCENT: UnitConversion = { factor: Rational.of(1, 100) };
const MIXED_MONEY_UNITS = /^(?=.*[£$€]\d).*\d ?(?:p|pence|cents?)\b/s;
const COUNTED_CONTAINER = /\bhow many [\d./]+[ -]?[a-z]+ ([a-z]+)/;
const COUNTS_OBJECTS = /\bhow (?:many|long|far|old)\b|(?:is|find|calculate|out) [\d.]+ ?% of/;

export const isPercentUnit = (units: readonly Unit[]): boolean => units[0]?.dimension === "percent";
const listRequestedUnits = (context: QuestionContext): readonly Unit[] => parseUnit(context.unit ?? "");

/** The unit that the question implies for a key that has none, given the dimension of the `typed` unit. */
function inferKeyUnits(typed: readonly Unit[], context: QuestionContext): readonly Unit[] {
  const requested = listRequestedUnits(context);
  if ((requested.length > 0 && !isPercentUnit(requested)) || isPercentUnit(typed)) return requested;
  // In "how many 250 ml cups", a cup is the object that is counted.
  const countedUnits = parseUnit(COUNTED_CONTAINER.exec(context.request)?.[1] ?? "");
  if (countedUnits.some((unit) => typed.some((candidate) => areUnitsEqual(candidate, unit)))) return [];
  const lengths = context.givenUnits.filter(({ dimension }) => dimension === "length");
  const given = [...context.givenUnits, ...lengths.flatMap((unit) => [raiseUnit(unit, 2), raiseUnit(unit, 3)])];
  const convertible = given.filter((unit) => typed.some((candidate) => areUnitsConvertible(candidate, unit)));
  const usesGivenUnit = convertible.some((unit) => typed.some((candidate) => areUnitsEqual(candidate, unit)));
  return usesGivenUnit || new Set(convertible.map(({ name }) => name)).size > 1 ? [] : convertible.slice(0, 1);
}

function listUnitlessConversions(key: Quantity, context: QuestionContext): UnitConversion[] {
  const [unit] = key.units;
  if (unit && key.smallestUnit)
    return [IDENTITY, { factor: computeConversionFactor(key.smallestUnit, unit) ?? Rational.ONE }];
  // With prices in both pounds and pence, a bare 65 or 0.65 states an amount under one pound.
  if (unit?.dimension === "money" && !context.unit && context.matches(MIXED_MONEY_UNITS)) {
    const isMinorUnit = !unit.currency;
    if (key.value.toNumber() < (isMinorUnit ? 100 : 1))
      return [IDENTITY, isMinorUnit ? { factor: Rational.of(100) } : FROM_PERCENT];
  }
  if (unit?.name === "°" && !context.matches(/degree|°/))
    return [IDENTITY, { factor: parseUnit("rad")[0]?.size ?? Rational.ONE }];
  const isPercent = unit
    ? isPercentUnit(key.units)
    : /%|p(?:c|er ?cent)/i.test(context.source) && isPercentUnit(listRequestedUnits(context));
  if (!isPercent) return [IDENTITY];
  const request = context.forms.includes("percentage") ? "Now write it as a percentage." : undefined;
  return [IDENTITY, { factor: Rational.of(100), request }];
}

/** "12 litres per minute" answers "How many litres each minute?", and "£5" matches "£5/h". */
function isRateOf(a: Unit, b: Unit, context: QuestionContext): boolean {
  const [rate, amount] = a.name.includes("/") ? [a, b] : [b, a];
  const isPerUnit =
    amount.dimension === "money" ||
    /\b(?:per|each|every|in (?:1|one|an?)|an? (?:hour|day|week|month|year))\b/.test(context.wording);
  return rate.name.startsWith(`${amount.name}/`) && isPerUnit;
}

function createConversion(from: Unit, to: Unit, context: QuestionContext): UnitConversion {
  if (areUnitsEqual(from, to)) return IDENTITY;
  const isRequested = listRequestedUnits(context).some((unit) => areUnitsEqual(unit, to));
  const isRequired =
    isRequested && (context.isUnitDemanded || context.givenUnits.some(({ name }) => name === from.name));
  return {
    factor: computeConversionFactor(from, to) ?? Rational.ONE,
    offset: convertUnitValue(Rational.ZERO, from, to),
    request: isRequired ? `Now give it in ${formatUnitName(to)}.` : undefined,
  };
}

/** The acceptable ways to compare `typed` with `key`. Empty if their dimensions differ. */
export function listUnitConversions(key: Quantity, typed: Quantity, context: QuestionContext): UnitConversion[] {
  if (typed.units.length === 0) return listUnitlessConversions(key, context);
  const meansMillions =
    typed.units[0]?.name === "m" && key.value.toNumber() >= 1e6 && key.units[0]?.dimension !== "length";
  if (meansMillions && !typed.value.equals(key.value)) return [{ factor: Rational.of(1_000_000) }];
  const units = key.units.length > 0 ? key.units : inferKeyUnits(typed.units, context);
  if (units.length === 0) {
    if (typed.units[0]?.name === "°" && containsNode(key.node, isPi) && !context.matches(/radian/))
      return [{ factor: (parseUnit("rad")[0]?.size ?? Rational.ONE).invert() }];
    if (!isPercentUnit(typed.units)) return [IDENTITY];
    const isKeyPercent =
      context.matches(/%|per ?cent|\brate\b/) &&
      !COUNTS_OBJECTS.test(context.request) &&
      Math.abs(key.value.toNumber()) >= 1;
    return isKeyPercent ? [IDENTITY, FROM_PERCENT] : [FROM_PERCENT];
  }
  // The key's "m" is metres, unless the question is about time.
  for (const to of units[0]?.name === "m" && !context.matches(/minute|how long/) ? units.slice(0, 1) : units) {
    const from =
      typed.units.find((unit) => areUnitsEqual(unit, to)) ?? typed.units.find((unit) => areUnitsConvertible(unit, to));
    // Prices in pence often sum to a key in pounds.
    const mayBeMajorUnit = key.units.length === 0 && to.dimension === "money" && !to.currency && !context.unit;
    if (from) return [createConversion(from, to, context), ...(mayBeMajorUnit ? [IDENTITY] : [])];
    // A bare degree sign stands for any temperature scale.
    const isTemperature = (a: Unit, b: Unit) => a.name === "°" && b.dimension === "temperature";
    if (typed.units.some((unit) => isRateOf(unit, to, context) || isTemperature(unit, to) || isTemperature(to, unit)))
      return [IDENTITY];
  }
  return [];
}
