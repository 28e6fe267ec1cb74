import { computeDecimalExponent, countExactDecimalPlaces, roundToDecimalPlaces } from "../../math/numbers/decimals.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { parseUnit } from "../../math/units/parse-unit.ts";
import { areUnitsConvertible, computeConversionFactor } from "../../math/units/unit.ts";
import type { Quantity, WrittenNumber } from "./quantity.ts";
import { splitStandardForm } from "./quantity.ts";
import type { QuestionContext } from "./question/question-context.ts";

/** No rounding to two or more significant figures changes a value by this fraction. */
const MAX_ROUNDING_ERROR = 0.2;
const ESTIMATE_ERROR = 1e-11;

export function areNumbersEqual(a: WrittenNumber, b: WrittenNumber): boolean {
  if (a.value.equals(b.value)) return true;
  const [x, y] = [a.value.toNumber(), b.value.toNumber()];
  const hasFloatDigits = ({ value, decimalPlaces }: WrittenNumber) =>
    !value.isInteger() && countFigures(value, decimalPlaces ?? 0) >= 14 && (decimalPlaces ?? 0) >= 10;
  const isApproximate = a.isEstimate || b.isEstimate || hasFloatDigits(a) || hasFloatDigits(b);
  return isApproximate && Math.abs(x - y) <= ESTIMATE_ERROR * Math.abs(x);
}

const countFigures = (value: Rational, decimalPlaces: number): number =>
  decimalPlaces + 1 + computeDecimalExponent(value);

/** Whether `number` is exact to 4 decimal places or 6 significant figures. */
export function isShortDecimal({ value, isEstimate }: WrittenNumber): boolean {
  const places = isEstimate ? undefined : countExactDecimalPlaces(value);
  return places !== undefined && (places <= 4 || countFigures(value, places) <= 6);
}

const formatDigits = ({ value }: WrittenNumber): string => String(value.abs().toNumber());

/** Whether `short` is an acceptable rounding of `full`: 66.7 and 66.66 are of 200/3, but 70 is not. */
function isRoundingOf(short: WrittenNumber, full: WrittenNumber, isFullExact: boolean): boolean {
  const places = short.decimalPlaces;
  if (places === undefined) return false;
  const figures = countFigures(full.value, places);
  const isRounded = roundToDecimalPlaces(full.value, places).equals(short.value);
  if (isFullExact) return isRounded && figures >= 3 && places >= 1;
  if (places < 1) return isRounded && figures >= 3;
  const isTruncated = roundToDecimalPlaces(full.value, places, "truncate").equals(short.value);
  return (isRounded && figures >= 2) || (isTruncated && (figures >= 3 || (figures === 2 && places >= 2)));
}

/** Whether a decimal key such as 66.67 appears to be a rounding of `typed`. Halves and quarters do not. */
function isKeyRounded(key: WrittenNumber, typed: WrittenNumber): boolean {
  const places = key.decimalPlaces;
  if (!places || key.value.isInteger()) return false;
  const keyDigits = formatDigits(key);
  const difference = key.value.abs().subtract(typed.value.abs());
  if (keyDigits.replace(".", "").endsWith("667") && difference.scaleByPowerOfTen(places).isOne())
    return key.value.sign === typed.value.sign;
  if (!isRoundingOf(key, typed, false)) return false;
  const figures = countFigures(key.value, places);
  if (typed.decimalPlaces === undefined) return !isShortDecimal(typed) && figures + places >= 4;
  if (typed.decimalPlaces <= places) return false;
  if (/(?:33|66|67)$/.test(formatDigits(typed)) && /[367]$/.test(keyDigits)) return true;
  const appearsExact = /\.(?:5|[27]5)$/.test(keyDigits) || figures < 3;
  return !appearsExact && roundToDecimalPlaces(typed.value, places).equals(key.value);
}

/** Whether `typed` starts with the digits of `key`, as 2.236 and √5 do for 2.23... */
const continuesDigits = (key: WrittenNumber, typed: WrittenNumber): boolean =>
  roundToDecimalPlaces(typed.value, key.decimalPlaces ?? 0, "truncate").equals(key.value);

/** Whether `typed` is correct only if the unknown digits of `key` round up, as 2.24 is for 2.23... */
export const dependsOnUnknownDigits = (key: WrittenNumber, typed: WrittenNumber): boolean =>
  key.isTruncated === true &&
  typed.decimalPlaces === key.decimalPlaces &&
  typed.value
    .subtract(key.value)
    .scaleByPowerOfTen(key.decimalPlaces ?? 0)
    .toNumber() === key.value.sign;

/** Whether two values differ only by rounding, for a question that sets no precision. */
export function differsOnlyByRounding(key: WrittenNumber, typed: WrittenNumber, isMoney = false): boolean {
  const expected = key.value.toNumber();
  if (!(Math.abs(expected - typed.value.toNumber()) <= MAX_ROUNDING_ERROR * Math.abs(expected))) return false;
  // Rounding to the nearest penny or cent is correct, however few significant figures it leaves.
  if (isMoney && roundToDecimalPlaces(key.value, 2).equals(typed.value)) return true;
  if (isMoney && isShortDecimal(key) && (typed.decimalPlaces ?? 2) < 2) return false;
  if (key.isTruncated && continuesDigits(key, typed)) return true;
  const isKeyRecurring = key.decimalPlaces !== undefined && /\.\d*(?:33|67)$/.test(formatDigits(key));
  return (
    isRoundingOf(typed, key, isShortDecimal(key) && !isKeyRecurring && !key.isTruncated) || isKeyRounded(key, typed)
  );
}

/** The multiple to which the question requires `key` to be rounded, in the key's unit. */
export function findRoundingStep(key: Quantity, context: QuestionContext): Rational | undefined {
  const { tolerance } = context;
  const exponent = computeDecimalExponent(key.value);
  switch (tolerance?.kind) {
    case "significant-figures":
      return Rational.ONE.scaleByPowerOfTen(exponent + 1 - tolerance.count);
    case "decimal-places": {
      const isSignificand =
        splitStandardForm(key.node) !== undefined ||
        (context.forms.includes("standard-form") && key.decimalPlaces === undefined);
      return Rational.ONE.scaleByPowerOfTen((isSignificand ? exponent : 0) - tolerance.count);
    }
    case "multiple": {
      const step = Rational.fromNumber(tolerance.step);
      const [keyUnit] = key.units;
      const candidates = parseUnit(tolerance.unit ?? "");
      const unit = keyUnit && candidates.find((candidate) => areUnitsConvertible(candidate, keyUnit));
      if (unit) return step.multiply(computeConversionFactor(unit, keyUnit) ?? Rational.ONE);
      return candidates[0]?.dimension === "money" ? step.multiply(candidates[0].size) : step;
    }
    default:
      return undefined;
  }
}

/** Whether `typed` is within a declared error of `key`. Undefined if the problem declares none. */
export function isWithinDeclaredError(
  key: WrittenNumber,
  typed: WrittenNumber,
  { declared: { tolerance } }: QuestionContext,
): boolean | undefined {
  if (tolerance?.kind !== "absolute" && tolerance?.kind !== "relative") return undefined;
  const limit = Rational.fromNumber(tolerance.error).multiply(
    tolerance.kind === "relative" ? key.value.abs() : Rational.ONE,
  );
  return key.value.subtract(typed.value).abs().compare(limit) <= 0;
}
