import { Rational } from "../numbers/rational.ts";

export interface Unit {
  /** The display name: "km/h", "cm^2", "£". */
  readonly name: string;
  /** Base dimensions with exponents, in alphabetical order: "length", "length^2", "length time^-1", "money". */
  readonly dimension: string;
  /** The size in the dimension's SI unit; degrees for angles, and the major unit for money. */
  readonly size: Rational;
  /** The sign of a major currency. Different currencies are not convertible. */
  readonly currency?: string | undefined;
  /** The value to add to a temperature before scaling it to kelvins. */
  readonly offset?: Rational | undefined;
}

/** Multiplies `left` by `right` raised to `exponent`. With no `left`, only raises `right`. */
export function combineUnits(left: Unit | undefined, right: Unit, exponent: number): Unit {
  const exponents = new Map<string, number>();
  for (const [dimension, scale] of [[left?.dimension ?? "", 1] as const, [right.dimension, exponent] as const]) {
    for (const part of dimension.split(" ").filter(Boolean)) {
      const [base = "", power = "1"] = part.split("^");
      exponents.set(base, (exponents.get(base) ?? 0) + Number(power) * scale);
    }
  }
  const formatPower = (base: string, power: number): string => (power === 1 ? base : `${base}^${power}`);
  const dimension = [...exponents]
    .filter(([, power]) => power !== 0)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([base, power]) => formatPower(base, power))
    .join(" ");
  const name = left
    ? `${left.name}${exponent < 0 ? "/" : " "}${formatPower(right.name, Math.abs(exponent))}`
    : formatPower(right.name, exponent);
  const size = (left?.size ?? Rational.ONE).multiply(right.size.pow(exponent) ?? Rational.ONE);
  return { name, dimension, size, currency: left?.currency ?? right.currency };
}

export const raiseUnit = (unit: Unit, exponent: number): Unit => combineUnits(undefined, unit, exponent);

export const areUnitsConvertible = (a: Unit, b: Unit): boolean =>
  a.dimension === b.dimension && (!a.currency || !b.currency || a.currency === b.currency);

export const areUnitsEqual = (a: Unit, b: Unit): boolean =>
  areUnitsConvertible(a, b) && a.size.equals(b.size) && Boolean(a.offset) === Boolean(b.offset);

/** School conventions: a year is 52 weeks, and a month is 30 days or 4 weeks. */
const CALENDAR_FACTORS = new Map(Object.entries({ "years weeks": 52n, "months days": 30n, "months weeks": 4n }));

/** The number of `to` in one `from`, ignoring temperature offsets. Undefined if the units are not convertible. */
export function computeConversionFactor(from: Unit, to: Unit): Rational | undefined {
  if (!areUnitsConvertible(from, to)) return undefined;
  const forward = CALENDAR_FACTORS.get(`${from.name} ${to.name}`);
  const backward = CALENDAR_FACTORS.get(`${to.name} ${from.name}`);
  if (forward) return Rational.of(forward);
  return backward ? Rational.of(1n, backward) : from.size.divide(to.size);
}

/** Converts `value` exactly, except to or from radians. Undefined if the units are not convertible. */
export function convertUnitValue(value: Rational, from: Unit, to: Unit): Rational | undefined {
  const factor = computeConversionFactor(from, to);
  if (!factor) return undefined;
  return value
    .add(from.offset ?? Rational.ZERO)
    .multiply(factor)
    .subtract(to.offset ?? Rational.ZERO);
}
