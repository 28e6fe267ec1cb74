import { Rational } from "../numbers/rational.ts";
import { combineUnits, type Unit } from "./unit.ts";
import { SI_PREFIXES, TEMPERATURE_OFFSETS, UNIT_DEFINITIONS } from "./unit-table.ts";

const MAX_UNIT_LENGTH = 60;
const MAX_FACTOR_COUNT = 5;
const MAX_CANDIDATE_COUNT = 8;
const MAX_CACHE_SIZE = 5000;

interface UnitEntry {
  readonly unit: Unit;
  readonly symbols: readonly string[];
  readonly names: string;
}

function parseSize(text: string): Rational {
  const [numerator = "1", denominator = "1"] = text.split("/");
  const [whole = "0", fraction = ""] = numerator.split(".");
  return Rational.of(BigInt(whole + fraction), BigInt(denominator)).scaleByPowerOfTen(-fraction.length);
}

const BASE_ENTRIES = Object.entries(UNIT_DEFINITIONS).flatMap(([dimension, definitions]) =>
  definitions.map(([name, size, symbols, names]): UnitEntry => {
    const offset = TEMPERATURE_OFFSETS[name];
    const currency = dimension === "money" && size === "1" ? name : undefined;
    const unit = { name, dimension, size: parseSize(size), currency, offset: offset ? parseSize(offset) : undefined };
    return { unit, symbols: symbols.split(" ").filter(Boolean), names };
  }),
);

const PREFIXED_ENTRIES = SI_PREFIXES.flatMap(([prefix, prefixName, exponent, unitNames]) =>
  BASE_ENTRIES.filter(({ unit }) => unitNames.split(" ").includes(unit.name)).map((base): UnitEntry => {
    const symbols = (base.symbols.length > 0 ? base.symbols : [base.unit.name]).map((symbol) => prefix + symbol);
    const size = base.unit.size.scaleByPowerOfTen(exponent);
    const unit = { name: symbols[0] ?? "", dimension: base.unit.dimension, size };
    return { unit, symbols, names: `${prefixName} ?(?:${base.names})` };
  }),
);

const ENTRIES = [...PREFIXED_ENTRIES, ...BASE_ENTRIES].map((entry) => ({
  ...entry,
  namePattern: new RegExp(`^(?:${entry.names})$`, "i"),
}));

const ANY_NAME_PATTERN = new RegExp(`^(?:${ENTRIES.map(({ names }) => names).join("|")})$`, "i");

function indexUnitsBySymbol(normalizeSymbol: (symbol: string) => string): Map<string, Unit[]> {
  const unitsBySymbol = new Map<string, Unit[]>();
  for (const { unit, symbols } of ENTRIES)
    for (const symbol of new Set(symbols.map(normalizeSymbol))) unitsBySymbol.getOrInsert(symbol, []).push(unit);
  return unitsBySymbol;
}

const UNITS_BY_SYMBOL = indexUnitsBySymbol((symbol) => symbol);
const UNITS_BY_LOWER_CASE_SYMBOL = indexUnitsBySymbol((symbol) => symbol.toLowerCase());

/** Exact symbols take priority over names, and names over plurals or a wrong case, as in "kgs" and "KM". */
function findSimpleUnits(text: string): Unit[] {
  const exact = UNITS_BY_SYMBOL.get(text);
  if (exact) return exact;
  if (ANY_NAME_PATTERN.test(text))
    return ENTRIES.filter(({ namePattern }) => namePattern.test(text)).map(({ unit }) => unit);
  const lowerCase = text.toLowerCase();
  const singular = lowerCase.length > 2 ? lowerCase.replace(/s$/, "") : lowerCase;
  if ((text.length === 1 && text === lowerCase) || JOINED_SYMBOLS.test(text)) return [];
  return UNITS_BY_LOWER_CASE_SYMBOL.get(singular) ?? [];
}

/** Products of symbols that are conventionally written with no space. */
const JOINED_SYMBOLS = /^(k?N)(m|s)$|^(m)(s)(?=\^-)|^(km)(h)(?=\^-)|^(kg|g|N)(c?m)(?=\^-)/;
const POWER_PREFIX = /^(square|sq|cubic|cu)(?:\. ?| |(?=[a-z]{1,2}$))/i;
const POWER_SUFFIX = /(?: ?\^ ?[({]?(-?\d)[)}]?| ?([23])|(-\d)| (squared?|sq|cubed?))$/i;

/** Parses one unit with an optional power, as [unit, exponent] candidates. */
function parseFactor(text: string): [Unit, number][] {
  const simple = findSimpleUnits(text);
  if (simple.length > 0) return simple.map((unit) => [unit, 1]);
  const match = POWER_PREFIX.exec(text) ?? POWER_SUFFIX.exec(text);
  const power = match?.slice(1).find(Boolean);
  if (!match || !power) return [];
  const exponent = /^cu/i.test(power) ? 3 : /^sq/i.test(power) ? 2 : Number(power);
  const units = findSimpleUnits(text.replace(match[0], ""));
  const lengths = units.filter(({ dimension }) => dimension === "length");
  return (lengths.length > 0 ? lengths : units).map((unit) => [unit, exponent]);
}

/** Parses space-separated factors and multiplies each of `accumulated` by them, or divides if `sign` is -1. */
function parseProduct(text: string, accumulated: (Unit | undefined)[], sign: number): Unit[] {
  const applyFactors = (factors: [Unit, number][]): Unit[] =>
    accumulated
      .flatMap((left) => factors.map(([unit, n]) => (!left && n === 1 ? unit : combineUnits(left, unit, n * sign))))
      .slice(0, MAX_CANDIDATE_COUNT);
  const joined = JOINED_SYMBOLS.exec(text);
  const spaced = joined ? text.replace(joined[0], joined.slice(1).filter(Boolean).join(" ")) : text;
  const whole = parseFactor(spaced);
  const [first = "", ...rest] = spaced.split(" ");
  // "in" between units is the preposition, as in "miles in hours".
  if (whole.length > 0 || rest.length === 0 || rest.includes("in") || first === "in") return applyFactors(whole);
  const units = applyFactors(parseFactor(first));
  return units.length > 0 ? parseProduct(rest.join(" "), units, sign) : [];
}

function parseCompoundUnit(text: string): Unit[] {
  const simple = findSimpleUnits(text);
  if (simple.length > 0) return simple;
  const normalized = text.replace(/[·*]|(?<=[a-z])-(?=[a-z])/gi, " ").replace(/\.$/, "");
  const parts = normalized.split(/ ?\/ ?| (?:per|an?|each|every) /i);
  if (parts.length > MAX_FACTOR_COUNT) return [];
  let units: Unit[] = [];
  for (const [index, part] of parts.entries()) {
    units = index === 0 ? parseProduct(part, [undefined], 1) : parseProduct(part, units, -1);
    if (units.length === 0) break;
  }
  return units;
}

const unitCache = new Map<string, readonly Unit[]>();

/** The meanings of the whole of `text`, likeliest first: "m" is metres or minutes. Empty if it is not a unit. */
export function parseUnit(text: string): readonly Unit[] {
  if (text.length > MAX_UNIT_LENGTH) return [];
  const cached = unitCache.get(text);
  if (cached) return cached;
  const expanded = text.replace(/[⁻]?[¹²³]/g, (power) => `^${power.normalize("NFKC").replace("−", "-")}`);
  const units = parseCompoundUnit(expanded.replace("µ", "μ").replace(/\s+/g, " ").trim());
  if (unitCache.size >= MAX_CACHE_SIZE) unitCache.clear();
  unitCache.set(text, units);
  return units;
}

/** The longest run of words at the start of `text` that is a unit: "litres of water" has the remainder "of water". */
export function findLeadingUnit(text: string): { units: readonly Unit[]; remainder: string } | undefined {
  const words = text.trim().split(/\s+/);
  for (let count = Math.min(words.length, MAX_FACTOR_COUNT + 1); count > 0; count--) {
    const units = parseUnit(words.slice(0, count).join(" "));
    if (units.length > 0) return { units, remainder: words.slice(count).join(" ") };
  }
  return undefined;
}

/** For the parser's `isUnit` option. */
export const isUnitName = (letters: string): boolean => parseUnit(letters).length > 0;
