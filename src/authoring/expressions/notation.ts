import { roundToPlaces } from "../../math/numbers/floats.ts";
import { MINUTE_MS } from "../../shared/time.ts";
import { UserError } from "../../shared/user-error.ts";
import { computeGcd, listPrimePowers } from "./integers.ts";
import { formatValue } from "./value.ts";

const SUPERSCRIPTS = new Map([..."0123456789−+()nxkmab"].map((char, i) => [char, "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺⁽⁾ⁿˣᵏᵐᵃᵇ"[i]]));
const ORDINAL_SUFFIXES = ["th", "st", "nd", "rd"];

export const formatSuperscript = (text: string): string =>
  [...text].map((char) => SUPERSCRIPTS.get(char) ?? char).join("");

export function formatFixed(x: number, decimalPlaces: number): string {
  if (decimalPlaces < 0 || decimalPlaces > 6)
    throw new UserError("a number can be shown to between 0 and 6 decimal places");
  const [integerPart = "", decimals = ""] = formatValue(roundToPlaces(x, decimalPlaces)).split(".");
  return decimalPlaces === 0 ? integerPart : `${integerPart}.${decimals.padEnd(decimalPlaces, "0")}`;
}

export const formatMoney = (x: number): string => formatFixed(x, 2).replace(/\.00$/, "");

export const insertThousandsSeparators = (text: string): string =>
  text.replace(/\d+/, (integerPart) => integerPart.replace(/\B(?=(\d{3})+$)/g, ","));

/** Returns the smallest integers in the same ratio as `parts`. Decimals are scaled to integers first. */
function reduceToLowestTerms(parts: number[]): number[] {
  const decimalPlaces = Math.max(...parts.map((part) => formatValue(part).split(".")[1]?.length ?? 0));
  const integers = parts.map((part) => Math.round(part * 10 ** decimalPlaces));
  const commonDivisor = integers.reduce(computeGcd);
  return integers.map((integerPart) => integerPart / commonDivisor);
}

export const formatRatio = (parts: number[]): string => reduceToLowestTerms(parts).map(formatValue).join(":");

export function formatFraction(numerator: number, denominator: number): string {
  if (denominator === 0) throw new UserError("a fraction has 0 as its denominator");
  const [reducedNumerator, reducedDenominator] = reduceToLowestTerms([
    numerator * Math.sign(denominator),
    Math.abs(denominator),
  ]);
  return reducedDenominator === 1
    ? formatValue(reducedNumerator)
    : `${formatValue(reducedNumerator)}/${formatValue(reducedDenominator)}`;
}

export function formatMixedNumber(numerator: number, denominator: number): string {
  const integerPart = Math.trunc(numerator / denominator);
  const remainder = Math.abs(numerator % denominator);
  if (integerPart === 0 || !remainder) return formatFraction(numerator, denominator);
  return `${formatValue(integerPart)} ${formatFraction(remainder, Math.abs(denominator))}`;
}

export function formatSurd(n: number): string {
  if (n === 0) return "0";
  const coefficient = listPrimePowers(n).reduce(
    (product, [prime, power]) => product * prime ** Math.floor(power / 2),
    1,
  );
  const radicand = n / coefficient ** 2;
  return radicand === 1 ? formatValue(coefficient) : `${coefficient === 1 ? "" : coefficient}√${radicand}`;
}

const formatPower = (base: string, power: number): string =>
  power === 1 ? base : base + formatSuperscript(formatValue(power));

export function formatPrimeFactorization(n: number): string {
  const powers = listPrimePowers(n).map(([prime, power]) => formatPower(formatValue(prime), power));
  return powers.join(" × ") || "1";
}

export function formatOrdinal(n: number): string {
  const isTeen = Math.floor(n / 10) % 10 === 1;
  return formatValue(n) + ((isTeen ? undefined : ORDINAL_SUFFIXES[n % 10]) ?? "th");
}

/** Formats `minutes` after midnight as 24-hour HH:MM. */
export const formatClockTime = (minutes: number): string => new Date(minutes * MINUTE_MS).toISOString().slice(11, 16);

/** Formats a non-leading term with its sign: `+ 3x`, `− x`. */
export function formatSignedTerm(coefficient: number, symbol = ""): string {
  const magnitude = Math.abs(coefficient);
  return `${coefficient < 0 ? "−" : "+"} ${magnitude === 1 && symbol ? "" : formatValue(magnitude)}${symbol}`;
}

/** `coefficients` are in descending order of power. */
export function formatPolynomial(coefficients: number[], variable: string): string {
  const terms = coefficients.flatMap((coefficient, i) => {
    const power = coefficients.length - 1 - i;
    return coefficient === 0 ? [] : formatSignedTerm(coefficient, power === 0 ? "" : formatPower(variable, power));
  });
  return terms.join(" ").replace(/^\+ /, "").replace(/^− /, "−") || "0";
}
