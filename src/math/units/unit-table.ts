/** A unit's display name, its size in its dimension's base unit, its case-sensitive symbols and a pattern for its lower-case names. */
export type UnitDefinition = readonly [name: string, size: string, symbols: string, names: string];

/** Keyed by dimension, written as base dimensions with exponents. Earlier entries are the likelier meanings of a spelling. */
export const UNIT_DEFINITIONS: Record<string, readonly UnitDefinition[]> = {
  length: [
    ["m", "1", "m", "mtr?s?|met(?:re|er)s?"],
    ["in", "0.0254", 'in " ″', "ins|inch(?:es)?"],
    ["ft", "0.3048", "ft ' ′", "foot|feet"],
    ["yd", "0.9144", "yd", "yards?"],
    ["miles", "1609.344", "mi", "miles?"],
  ],
  time: [
    ["s", "1", "s", "secs?|seconds?"],
    ["min", "60", "min m", "minutes?"],
    ["h", "3600", "h", "hrs?|hours?"],
    ["days", "86400", "d", "days?"],
    ["weeks", "604800", "wk", "weeks?"],
    ["fortnights", "1209600", "", "fortnights?"],
    ["months", "2628000", "mo", "months?"],
    ["years", "31536000", "yr", "years?|annum"],
    ["decades", "315360000", "", "decades?"],
    ["centuries", "3153600000", "", "century|centuries"],
  ],
  money: [
    ["$", "1", "$", "usd|dollars?|bucks"],
    ["£", "1", "£", "gbp|pounds?|quid"],
    ["€", "1", "€", "eur|euros?"],
    ["₹", "1", "₹", "rs|inr|rupees?"],
    ["¥", "1", "¥", "yen|yuan"],
    ["p", "0.01", "p", "pence|penny|pennies|paise"],
    ["¢", "0.01", "¢ c", "cents?"],
  ],
  mass: [
    ["g", "0.001", "g", "gms?|gram(?:me)?s?"],
    ["kg", "1", "", "kilos?"],
    ["tonnes", "1000", "t", "tonnes?|tons?"],
    ["lb", "0.45359237", "lb", "pounds?"],
    ["oz", "0.028349523125", "oz", "ounces?"],
    ["stone", "6.35029318", "st", "stones?"],
    ["tons", "907.18474", "", "tons?"],
  ],
  "length^2": [
    ["hectares", "10000", "ha", "hectares?"],
    ["acres", "4046.8564224", "", "acres?"],
  ],
  "length^3": [
    ["litres", "0.001", "l L", "ltrs?|lit(?:re|er)s?"],
    ["cc", "0.000001", "cc", "cc"],
    ["gallons", "0.003785411784", "gal", "gallons?"],
    ["quarts", "0.000946352946", "qt", "quarts?"],
    ["pints", "0.000473176473", "pt", "pints?"],
    ["cups", "0.0002365882365", "", "cups?"],
    ["fl oz", "0.0000295735295625", "", "fl\\.? ?oz|fluid ounces?"],
    ["tbsp", "0.00001478676478125", "tbsp", "tablespoons?"],
    ["tsp", "0.00000492892159375", "tsp", "teaspoons?"],
    ["gallons", "0.00454609", "gal", "gallons?"],
    ["pints", "0.00056826125", "pt", "pints?"],
  ],
  angle: [
    ["°", "1", "°", "degs?|degrees?"],
    ["rad", "57.29577951308232", "rad", "radians?"],
    ["revolutions", "360", "rev", "revolutions?"],
  ],
  temperature: [
    ["°C", "1", "C", "(?:°|deg|degrees?) ?c|(?:° ?|deg |degrees? )?(?:celsius|centigrade)"],
    ["°F", "5/9", "F", "(?:°|deg|degrees?) ?f|(?:° ?|deg |degrees? )?fahrenheit"],
    ["K", "1", "K", "kelvins?"],
  ],
  percent: [["%", "1", "%", "pct|pc|per ?cent"]],
  "length time^-1": [
    ["mph", "0.44704", "", "mph"],
    ["km/h", "5/18", "", "kph|kmph|kmh"],
    ["m/s", "1", "", "mps"],
    ["knots", "463/900", "kn", "knots?"],
  ],
  "length^-2": [["mpg", "1609344000000000/3785411784", "", "mpg"]],
  "angle time^-1": [["rpm", "6", "", "rpm"]],
  "time^-1": [["Hz", "1", "Hz", "hertz"]],
  "length mass time^-2": [["N", "1", "N", "newtons?"]],
  "length^2 mass time^-2": [
    ["J", "1", "J", "joules?"],
    ["Wh", "3600", "Wh", "watt[ -]?hours?"],
    ["cal", "4.184", "cal", "calories?"],
    ["eV", "0.0000000000000000001602176634", "eV", "electron ?volts?"],
  ],
  "length^2 mass time^-3": [["W", "1", "W", "watts?"]],
  "length^-1 mass time^-2": [
    ["Pa", "1", "Pa", "pascals?"],
    ["atm", "101325", "atm", "atmospheres?"],
    ["psi", "44482216152605/6451600000", "psi", "psi"],
    ["mmHg", "133.322387415", "mmHg", "mmhg"],
  ],
  current: [["A", "1", "A", "amps?|amperes?"]],
  "current time": [["C", "1", "C", "coulombs?"]],
  "current^-1 length^2 mass time^-3": [["V", "1", "V", "volts?"]],
  "current^-2 length^2 mass time^-3": [["Ω", "1", "Ω", "ohms?"]],
  "current^2 length^-2 mass^-1 time^4": [["F", "1", "F", "farads?"]],
  amount: [["mol", "1", "mol", "moles?"]],
  data: [["B", "1", "", "bytes?"]],
};

/** Each SI prefix's symbol, name and power of ten, with the units that take it. Rare pairs are omitted, since they collide with words. */
export const SI_PREFIXES: readonly (readonly [symbol: string, name: string, exponent: number, unitNames: string])[] = [
  ["k", "kilo", 3, "m g litres N J Wh cal eV W Pa A V Ω Hz mol B"],
  ["c", "centi", -2, "m g litres"],
  ["m", "milli", -3, "m g litres s N J W Pa A C V Ω F mol"],
  ["d", "deci", -1, "m litres"],
  ["μ", "micro", -6, "m g litres s N J W A C V F mol"],
  ["n", "nano", -9, "m g s C F"],
  ["M", "mega", 6, "m g litres N J Wh eV W Pa A V Ω Hz B"],
  ["G", "giga", 9, "J Wh W Pa Hz B"],
  ["T", "tera", 12, "J Wh W B"],
];

/** The value to add to a temperature before scaling it to kelvins. */
export const TEMPERATURE_OFFSETS: Record<string, string> = { "°C": "273.15", "°F": "459.67" };
