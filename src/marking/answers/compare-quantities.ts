import { computeDecimalExponent, roundToMultiple } from "../../math/numbers/decimals.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createNumber } from "../../math/syntax/builders.ts";
import { containsNode, mapTree } from "../../math/syntax/traversal.ts";
import type { AnswerComparison } from "./comparison.ts";
import { createEqualComparison } from "./comparison.ts";
import { findNumberFormRequest } from "./forms/number-forms.ts";
import type { Quantity, WrittenNumber } from "./quantity.ts";
import { evaluateWrittenNumber, splitStandardForm } from "./quantity.ts";
import type { QuestionContext } from "./question/question-context.ts";
import {
  areNumbersEqual,
  differsOnlyByRounding,
  findRoundingStep,
  isShortDecimal,
  isWithinDeclaredError,
} from "./tolerance.ts";
import { isPi } from "./tree-shape.ts";
import type { UnitConversion } from "./unit-conversions.ts";
import { isPercentUnit, listUnitConversions } from "./unit-conversions.ts";

const DECREASE = /\b(?:loss|los[te]s?|decreased?|less|fewer|fall|fell|drop|lower|down|below|reduction|overdrawn)\b/;
const INCREASE = /\b(?:profit|gain(?:ed)?|increased?|more|rise|rose|higher|up|above)\b/;
/** The wording of a request for the size of a decrease, rather than for a share that remains. */
const ASKS_DECREASE =
  /(?:percent(?:age)?|per cent|%) (?:of )?(?:decrease|loss|reduction|fall|drop)\b|\b(?:by what|what percent\w* (?:did|does|has))\b.*\b(?:decreas|reduc|fall|drop)|\b(?:decrease|loss|reduction) as a percent/;
/** Each pattern matches words that exclude one another. */
const EXCLUSIVE_WORDS = [
  /\b(?:jan|feb|mar(?=ch|\b)|apr|may\b|jun|jul|aug|sep|oct(?=ober|\b)|nov|dec(?=ember|\b))/,
  /\b(?:north|south|east|west)(?:[ -]?(?:east|west))?\b/,
  /\b(?:bc|ad)\b/,
  /\b(?:anti|counter)?-?clockwise\b/,
  /\b(?:early|late)/,
  /\b(?:left|right)\b/,
  /\b(?:horizontal|vertical)/,
  /\b(?:min|max)(?=im|\b)/,
  /\b(?:stretch|compress|shift)/,
  /\b(?:yes|no)\b/,
  /\b(?:con|di)verge/,
  /\b(?:shop|pack|box|plan|option|store|bank|car|train) [a-e]\b/,
];
const PROPER_NOUN = /\b(?!(?:The|They|It|He|She|By|In|Is)\b)[A-Z][a-z]+/g;
const SCHOOL_PI_VALUES = [Rational.of(314, 100), Rational.of(3142, 1000), Rational.of(22, 7)];

const getDirection = ({ words }: Quantity): number => (DECREASE.test(words) ? -1 : Number(INCREASE.test(words)));

function hasConflictingWords(key: Quantity, typed: Quantity): boolean {
  if (!key.words || !typed.words) return false;
  const isConflict = (pattern: RegExp) =>
    new Set([key, typed].flatMap(({ words }) => pattern.exec(words)?.[0] ?? [])).size > 1;
  return getDirection(key) * getDirection(typed) < 0 || EXCLUSIVE_WORDS.some(isConflict);
}

/** Whether the question asks who or which, and `typed` names another of its proper nouns than `key` does. */
function hasConflictingName(key: Quantity, typed: Quantity, context: QuestionContext): boolean {
  if (!key.words || !typed.words || !context.matches(/\b(?:who|which)\b/)) return false;
  const names = context.source.match(PROPER_NOUN)?.map((name) => name.toLowerCase()) ?? [];
  const [keyNames = [], typedNames = []] = [key, typed].map(({ words }) =>
    words.split(/\W+/).filter((word) => names.includes(word)),
  );
  return keyNames.length > 0 && typedNames.length > 0 && !typedNames.some((name) => keyNames.includes(name));
}

/** "-4%" matches "4% loss", and "9 below zero" matches "-9". A percentage decrease may have a minus sign. */
function getSignedValue(typed: Quantity, key: Quantity, { request }: QuestionContext): Rational {
  const isPercentage = isPercentUnit([...key.units, ...typed.units]);
  if (isPercentage && key.value.sign > 0 && ASKS_DECREASE.test(request) && !INCREASE.test(request))
    return getDirection(typed) > 0 ? typed.value.abs().negate() : typed.value.abs();
  const worded = typed.value.sign < 0 ? key : typed;
  return typed.value.sign * key.value.sign < 0 && getDirection(worded) < 0 ? typed.value.negate() : typed.value;
}

/** In an exercise on rounding itself, 3.0 and 3.000 are not 3.00. */
const hasWrongTrailingZeros = (
  key: Quantity,
  typed: WrittenNumber,
  step: Rational,
  context: QuestionContext,
): boolean =>
  typed.decimalPlaces !== key.decimalPlaces &&
  typed.decimalPlaces !== undefined &&
  (key.decimalPlaces ?? 0) > 0 &&
  key.decimalPlaces === -computeDecimalExponent(step) &&
  context.matches(/^round -?[\d.]+ to|\d rounded to/);

/** Returns whether the values match, or a request if only the precision is wrong. */
function compareValues(key: Quantity, typed: WrittenNumber, context: QuestionContext): boolean | string {
  const isWithinError = isWithinDeclaredError(key, typed, context);
  if (isWithinError !== undefined) return isWithinError;
  const isEqual = areNumbersEqual(key, typed);
  const isWholeKey = key.value.isInteger() && !key.decimalPlaces && !splitStandardForm(key.node);
  if (isEqual && isWholeKey && !/\b(?:answer|give) (?:correct )?to\b/i.test(context.source)) return true;
  if (!isEqual && key.value.sign * typed.value.sign < 0) return false;
  const step = findRoundingStep(key, context);
  if (step) {
    const expected = roundToMultiple(key.value, step);
    if (isEqual && expected.isZero()) return true;
    if (expected.equals(typed.value))
      return (
        !hasWrongTrailingZeros(key, typed, step, context) ||
        "Now write it with the number of digits that the question asks for."
      );
    if (isEqual && key.decimalPlaces === undefined && !context.matches(/\b(?:give|write)\b/)) return true;
    return roundToMultiple(typed.value, step).equals(expected) && "Now round it as the question asks.";
  }
  if (isEqual) return true;
  const candidates: WrittenNumber[] = [key];
  for (const pi of containsNode(key.node, isPi) ? SCHOOL_PI_VALUES : []) {
    const node = mapTree(key.node, (child) => (isPi(child) ? createNumber(pi) : child));
    candidates.push(...[evaluateWrittenNumber(node, context.angleMode) ?? []].flat());
  }
  const isMoney = key.units[0]?.dimension === "money";
  if (!candidates.some((value) => areNumbersEqual(value, typed) || differsOnlyByRounding(value, typed, isMoney)))
    return false;
  return context.requiresForm("exact", () => !isShortDecimal(key)) ? "Now give the exact value, not a decimal." : true;
}

function compareConverted(
  key: Quantity,
  typed: WrittenNumber,
  { factor, offset }: UnitConversion,
  context: QuestionContext,
): boolean | string {
  if (factor.isOne() && !offset?.sign) return compareValues(key, typed, context);
  const value = typed.value.multiply(factor).add(offset ?? Rational.ZERO);
  const shift = computeDecimalExponent(factor);
  if (factor.scaleByPowerOfTen(-shift).isOne()) {
    const decimalPlaces = typed.decimalPlaces === undefined ? undefined : typed.decimalPlaces - shift;
    return compareValues(key, { ...typed, value, decimalPlaces }, context);
  }
  // "2.3 hours" is too imprecise for 135 minutes, but "1.67 hours" is acceptable for 100.
  const converted = { value, decimalPlaces: undefined, isEstimate: typed.isEstimate || key.isEstimate };
  const keyInTypedUnit = { ...converted, value: key.value.subtract(offset ?? Rational.ZERO).divide(factor) };
  return (
    isWithinDeclaredError(key, converted, context) ??
    (areNumbersEqual(key, converted) ||
      differsOnlyByRounding(keyInTypedUnit, typed) ||
      differsOnlyByRounding(key, converted))
  );
}

export function compareQuantities(key: Quantity, typed: Quantity, context: QuestionContext): AnswerComparison {
  const shown = typed.formatValue();
  if (hasConflictingWords(key, typed) || hasConflictingName(key, typed, context)) return { shown, same: false };
  for (const conversion of listUnitConversions(key, typed, context)) {
    const { decimalPlaces, isEstimate } = typed;
    const outcome = compareConverted(
      key,
      { value: getSignedValue(typed, key, context), decimalPlaces, isEstimate },
      conversion,
      context,
    );
    if (outcome === false) continue;
    if (
      key.smallestUnit &&
      !typed.smallestUnit &&
      context.matches(
        /\b(?:in|into|to|as|many) (?:weeks and day|days and hour|hours and min|minutes and sec|feet and inch)/,
      )
    )
      return createEqualComparison(shown, "Now give it in both units, as the question asks.");
    const request = conversion.request ?? findNumberFormRequest(typed, key, context);
    return createEqualComparison(shown, request ?? (outcome === true ? undefined : outcome));
  }
  return { shown, same: false };
}
