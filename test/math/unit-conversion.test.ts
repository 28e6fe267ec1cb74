import { expect, test } from "vitest";
import { Rational } from "../../src/math/numbers/rational.ts";
import { replaceNumberWords } from "../../src/math/units/number-words.ts";
import { findLeadingUnit, parseUnit } from "../../src/math/units/parse-unit.ts";
import { convertUnitValue } from "../../src/math/units/unit.ts";

test.each([
  [1.5, "km", "metres", 1500],
  [1, "MJ", "mJ", 1e9],
  [4.5, "kJ", "Nm", 4500],
  [3, "m s^-2", "m/s/s", 3],
  [3, "ms⁻¹", "metres per second", 3],
  [36, "KM/H", "m/s", 10],
  [2, "square feet", "in^2", 288],
  [2, "litres", "cm3", 2000],
  [1, "g/cm³", "kg m^-3", 1000],
  [100, "°C", "degrees Fahrenheit", 212],
  [2, "years", "weeks", 104],
  [2, "years", "months", 24],
  [3, "gallons", "quarts", 12],
  [2, "kgs", "grams", 2000],
  [1, "kWh", "MJ", 3.6],
  [250, "p", "£", 2.5],
  [1, "$", "£", undefined],
  [12, "A", "m", undefined],
])("%d %s in %s is %s", (value, from, to, expected) => {
  expect(convertUnitValue(Rational.fromNumber(value), parseUnit(from)[0], parseUnit(to)[0])?.toNumber()).toBe(expected);
});

test("an ambiguous spelling has every meaning, and other words have none", () => {
  expect(parseUnit("m").map(({ name }) => name)).toEqual(["m", "min"]);
  expect(parseUnit("pounds").map(({ name }) => name)).toEqual(["£", "lb"]);
  expect(["apples", "x", "a", "is", "as", "n", "constructor"].flatMap(parseUnit)).toEqual([]);
  expect(findLeadingUnit("litres of water")).toMatchObject({ units: [{ name: "litres" }], remainder: "of water" });
});

test("number words become digits, and other words keep their case", () => {
  expect(replaceNumberWords("Two hundred and Five kJ")).toBe("205 kJ");
});
