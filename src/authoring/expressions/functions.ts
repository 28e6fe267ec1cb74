import { roundToPlaces } from "../../math/numbers/floats.ts";
import { UserError } from "../../shared/user-error.ts";
import * as integers from "./integers.ts";
import * as notation from "./notation.ts";
import type { Value } from "./value.ts";
import {
  areValuesEqual,
  assertSizeWithinLimit,
  formatValue,
  getElement,
  removeFloatError,
  requireInteger,
  requireList,
  requireNumber,
} from "./value.ts";

type TemplateFunction = (...values: Value[]) => Value;

/** Flattens `values`, so that `max(a, b)` and `max(list)` are equivalent. */
const flattenNumbers = (values: Value[]): number[] => values.flat().map(requireNumber);
const computeSum = (items: number[]): number => items.reduce((total, item) => addDecimals(total, item), 0);
const convertToDegrees = (radians: number): number => removeFloatError((radians * 180) / Math.PI);
const sortAscending = (items: number[]): number[] => items.toSorted((a, b) => a - b);

export const addDecimals = (a: number, b: number): number =>
  removeFloatError(a + b, Math.max(Math.abs(a), Math.abs(b)));

function computeModulo(a: number, b: number): number {
  if (Math.abs(a) > Number.MAX_SAFE_INTEGER) throw new UserError(`${a} is too large to divide exactly: use powerMod`);
  return addDecimals(a, -b * Math.floor(removeFloatError(a / b)));
}

function computeMedian(items: number[]): number {
  const middleIndex = (items.length - 1) / 2;
  const sortedItems = sortAscending(items);
  return (requireNumber(sortedItems[Math.floor(middleIndex)]) + requireNumber(sortedItems[Math.ceil(middleIndex)])) / 2;
}

/** Returns the most frequent of `items`. On a tie, returns the first to reach that count. */
function computeMode(items: Value[]): Value {
  const counts = new Map<Value, number>();
  let mostFrequent = getElement(items, 1);
  for (const item of items) {
    const count = (counts.get(item) ?? 0) + 1;
    if (count > (counts.get(mostFrequent) ?? 0)) mostFrequent = item;
    counts.set(item, count);
  }
  return mostFrequent;
}

function createRange(from: number, to: number): number[] {
  const length = Math.max(0, to - from + 1);
  assertSizeWithinLimit(length);
  return Array.from({ length }, (_, i) => from + i);
}

const NUMERIC_FUNCTIONS: Record<string, TemplateFunction> = {
  abs: (x) => Math.abs(requireNumber(x)),
  sqrt: (x) => Math.sqrt(requireNumber(x)),
  cbrt: (x) => Math.cbrt(requireNumber(x)),
  sin: (degrees) => removeFloatError(Math.sin((requireNumber(degrees) * Math.PI) / 180), 1),
  cos: (degrees) => removeFloatError(Math.cos((requireNumber(degrees) * Math.PI) / 180), 1),
  tan: (degrees) => removeFloatError(Math.tan((requireNumber(degrees) * Math.PI) / 180), 1),
  asin: (x) => convertToDegrees(Math.asin(requireNumber(x))),
  acos: (x) => convertToDegrees(Math.acos(requireNumber(x))),
  atan: (x) => convertToDegrees(Math.atan(requireNumber(x))),
  floor: (x) => Math.floor(requireNumber(x)),
  ceil: (x) => Math.ceil(requireNumber(x)),
  sign: (x) => Math.sign(requireNumber(x)),
  round: (x, decimalPlaces = 0) => roundToPlaces(requireNumber(x), requireInteger(decimalPlaces)),
  mod: (a, b) => computeModulo(requireNumber(a), requireNumber(b)),
  gcd: (...values) => values.flat().map(requireInteger).reduce(integers.computeGcd, 0),
  lcm: (...values) =>
    flattenNumbers(values).reduce((a, b) => integers.computeLcm(requireInteger(a), requireInteger(b)), 1),
  min: (...values) => Math.min(...flattenNumbers(values)),
  max: (...values) => Math.max(...flattenNumbers(values)),
  factorial: (n) => integers.countPermutations(requireInteger(n), requireInteger(n)),
  combinations: (n, r) => integers.countCombinations(requireInteger(n), requireInteger(r)),
  permutations: (n, r = n) => integers.countPermutations(requireInteger(n), requireInteger(r)),
  isWhole: (x) => Number.isInteger(requireNumber(x)),
  hasPlaces: (x, decimalPlaces) =>
    Number.isFinite(x) && areValuesEqual(x, roundToPlaces(requireNumber(x), requireInteger(decimalPlaces))),
  digits: (n) => [...String(Math.abs(requireInteger(n)))].map(Number),
  powerMod: (base, power, modulus) =>
    integers.computePowerMod(requireInteger(base), requireInteger(power), requireInteger(modulus)),
};

const LIST_FUNCTIONS: Record<string, TemplateFunction> = {
  sum: (...values) => computeSum(flattenNumbers(values)),
  mean: (...values) => computeSum(flattenNumbers(values)) / flattenNumbers(values).length,
  median: (...values) => computeMedian(flattenNumbers(values)),
  mode: (...values) => computeMode(values.flat()),
  sort: (...values) => sortAscending(flattenNumbers(values)),
  length: (list) => (typeof list === "string" ? list : requireList(list)).length,
  distinct: (list) => [...new Set(requireList(list))],
  range: (from, to) => createRange(requireInteger(from), requireInteger(to)),
  at: (list, position) => getElement(list, requireInteger(position)),
};

/** These use trial division up to √n, and `compileCall` charges the budget in proportion. */
export const FACTORIZING_FUNCTIONS: Record<string, TemplateFunction> = {
  isPrime: (n) => integers.isPrime(requireNumber(n)),
  nextPrime: (n) => integers.findNextPrime(requireInteger(n)),
  factors: (n) => integers.listFactors(requireInteger(n)),
  primeFactors: (n) => integers.listPrimeFactors(requireInteger(n)),
  primeProduct: (n) => notation.formatPrimeFactorization(requireInteger(n)),
  surd: (n) => notation.formatSurd(requireInteger(n)),
};

const TEXT_FUNCTIONS: Record<string, TemplateFunction> = {
  money: (x) => notation.formatMoney(requireNumber(x)),
  fixed: (x, decimalPlaces) => notation.formatFixed(requireNumber(x), requireInteger(decimalPlaces)),
  grouped: (x) => notation.insertThousandsSeparators(formatValue(x)),
  frac: (numerator, denominator) => notation.formatFraction(requireNumber(numerator), requireNumber(denominator)),
  mixed: (numerator, denominator) => notation.formatMixedNumber(requireInteger(numerator), requireInteger(denominator)),
  ratio: (...values) => notation.formatRatio(flattenNumbers(values)),
  count: (n, singular, plural = `${formatValue(singular)}s`) =>
    `${formatValue(n)} ${formatValue(n === 1 ? singular : plural)}`,
  ordinal: (n) => notation.formatOrdinal(requireInteger(n)),
  clock: (minutes) => notation.formatClockTime(computeModulo(requireInteger(minutes), 24 * 60)),
  poly: (list, variable = "x") => notation.formatPolynomial(flattenNumbers(requireList(list)), formatValue(variable)),
  signed: (x) => notation.formatSignedTerm(requireNumber(x)),
  term: (x, symbol = "") => notation.formatSignedTerm(requireNumber(x), formatValue(symbol)),
  bracket: (x) => (formatValue(x).startsWith("−") ? `(${formatValue(x)})` : formatValue(x)),
  sup: (x) => notation.formatSuperscript(formatValue(x)),
  join: (list, separator = ", ") => requireList(list).map(formatValue).join(formatValue(separator)),
};

/** Every function that an expression may call. The keys are public: template YAML uses them. */
export const TEMPLATE_FUNCTIONS = new Map(
  Object.entries({ ...NUMERIC_FUNCTIONS, ...LIST_FUNCTIONS, ...FACTORIZING_FUNCTIONS, ...TEXT_FUNCTIONS }),
);
