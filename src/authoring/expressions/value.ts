import { roundToPlaces } from "../../math/numbers/floats.ts";
import { UserError } from "../../shared/user-error.ts";

/** The result of an expression. A `Row` is a record of values that are sampled together. */
export type Value = number | string | boolean | Value[] | Row;
export type Row = { [name: string]: Value };

/** Maximum total number of items and characters in one value or rendered text. */
const MAX_VALUE_SIZE = 2000;

export function computeValueSize(value: Value): number {
  if (typeof value === "string") return Math.max(1, value.length);
  if (typeof value !== "object") return 1;
  return Object.values(value).reduce<number>((total, item) => total + computeValueSize(item), 1);
}

export function assertSizeWithinLimit(size: number): void {
  if (size > MAX_VALUE_SIZE) throw new UserError(`a list or text is longer than ${MAX_VALUE_SIZE}`);
}

/**
 * Returns `x` rounded to 6 decimal places if that changes it by at most `scale` × 5e-14, and otherwise `x`. `scale` is
 * the magnitude of the operands that produced `x`, which matters under cancellation.
 */
export function removeFloatError(x: number, scale = Math.abs(x)): number {
  if (Number.isInteger(x)) return x;
  const rounded = Math.round(x * 1e6) / 1e6;
  return Math.abs(x - rounded) <= scale * 5e-14 ? rounded : x;
}

/** The `==` of template expressions. Released templates depend on these tolerances. */
function isNearlyEqual(a: number, b: number): boolean {
  const difference = Math.abs(a - b);
  if (difference <= 1e-13 * Math.max(Math.abs(a), Math.abs(b))) return Number.isFinite(difference);
  if (a === 0 || b === 0) return difference < 1e-13;
  return difference < 1e-4 && difference <= 1e-10 * Math.abs(a);
}

export function areValuesEqual(a: Value, b: Value): boolean {
  if (typeof a === "object" || typeof b === "object") return JSON.stringify(a) === JSON.stringify(b);
  if (a === b) return true;
  if (typeof a !== "number" || typeof b !== "number") return false;
  return !(Number.isInteger(a) && Number.isInteger(b)) && isNearlyEqual(a, b);
}

function throwTypeMismatch(value: Value | undefined, expected: string): never {
  const actual = typeof value === "number" ? String(value) : (JSON.stringify(value)?.slice(0, 40) ?? "nothing");
  throw new UserError(`expected ${expected} but found ${actual}`);
}

export const requireNumber = (value: Value | undefined): number =>
  typeof value === "number" ? value : throwTypeMismatch(value, "a number");

export const requireInteger = (value: Value | undefined): number =>
  typeof value === "number" && Number.isSafeInteger(value) ? value : throwTypeMismatch(value, "a whole number");

export const requireList = (value: Value | undefined): Value[] =>
  Array.isArray(value) ? value : throwTypeMismatch(value, "a list");

export const requireBoolean = (value: Value | undefined): boolean =>
  typeof value === "boolean" ? value : throwTypeMismatch(value, "a test that is true or false");

/** Returns the list item at the 1-based index `key`, or the row value named `key`. */
export function getElement(container: Value | undefined, key: Value | undefined): Value {
  if (typeof key !== "string")
    return requireList(container)[requireInteger(key) - 1] ?? throwTypeMismatch(container, `a list with item ${key}`);
  const isRow = typeof container === "object" && !Array.isArray(container);
  const member = isRow && Object.hasOwn(container, key) ? container[key] : undefined;
  return member ?? throwTypeMismatch(container, `a row with "${key}"`);
}

/** Formats `value` for display in a problem. */
export function formatValue(value: Value | undefined): string {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(formatValue).join(", ");
  if (typeof value !== "number") return throwTypeMismatch(value, "a number, text or list to show");
  if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) throw new UserError(`${value} cannot be shown exactly`);
  if (roundToPlaces(value, 6) !== value && !Number.isInteger(value)) {
    throw new UserError(`${value} has more than six decimal places: round it, or show it as a fraction`);
  }
  return String(value).replace("-", "−");
}
