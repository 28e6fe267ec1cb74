import { evaluateExact } from "../../../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { Rational } from "../../../../math/numbers/rational.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { removeUnits } from "../../../../math/syntax/traversal.ts";
import type { Unit } from "../../../../math/units/unit.ts";
import { computeConversionFactor } from "../../../../math/units/unit.ts";
import { orientRate } from "../../../measurement/given-rate-topic.ts";
import { findConversion, getUnitName } from "../../../measurement/quantities.ts";
import type { QuestionMatch } from "../../../types.ts";
import type { BuggyRule } from "../../types.ts";
import type { Classification } from "../formula-bugs.ts";
import { createQuestionBugs } from "../formula-bugs.ts";

const MAX_ADJACENT_FACTOR = 1000;

/** Returns 2 or 3 if both units are that power of a length unit, and otherwise undefined. */
const findSharedPower = (from: Unit, to: Unit): number | undefined =>
  [2, 3].find((power) => [from, to].every(({ name }) => name.endsWith(`^${power}`) && !name.includes("/")));

/**
 * Binds the amount as x, with its whole part as W, the multiplier as k, the multiplier of the lengths in an area or a volume as
 * L, and their power as n. For sixtieths, Q and R are the quotient and remainder of x ÷ 60. ± is − towards a larger unit.
 */
function classifyUnitConversion({ slots: { source, target } }: QuestionMatch): Classification | undefined {
  const { from, to } = findConversion(getUnitName(source) ?? "", getUnitName(target) ?? "") ?? {};
  const [x, k] = [source && evaluateExact(removeUnits(source)), from && to && computeConversionFactor(from, to)];
  if (!from || !to || !x || !k || k.isOne() || from.dimension === "temperature") return undefined;
  const isSubtraction = k.compare(Rational.ONE) < 0;
  const factor = (isSubtraction ? k.invert() : k).toNumber();
  const n = findSharedPower(from, to);
  const family = from.dimension === "time" ? "time" : from.dimension.includes("time") ? "rate" : n ? "power" : "metric";
  const [W, Q] = [x.floor(), x.floor() / 60n];
  return {
    cases: [
      "any",
      family,
      `${family} by ${factor}`,
      factor === 60 && (isSubtraction ? Q > 0n && "from sixtieths" : !x.isInteger() && "to sixtieths"),
      family === "metric" && (factor > MAX_ADJACENT_FACTOR ? "distant metric" : "adjacent metric"),
    ],
    values: { x, k, n, W, Q, R: x.subtract(Rational.of(60n * Q)), L: n && k.pow(Rational.of(1, n)) },
    isSubtraction,
  };
}

const CONVERSION_BUGS = createQuestionBugs(["unit-conversion"], classifyUnitConversion, [
  {
    misconception: "conversion-direction",
    frequency: "common",
    example: ["Convert 350 cm to m", "35000"],
    formulas: { any: "x ÷ k" },
  },
  {
    misconception: "wrong-metric-factor",
    frequency: "common",
    example: ["Convert 3.5 kg to g", "350"],
    formulas: {
      "adjacent metric": ["x*10^(0 ± 1)", "x*100^(0 ± 1)", "x*1000^(0 ± 1)"],
      "distant metric": ["x*k*10", "x*k ÷ 10", "x*1000^(0 ± 1)"],
    },
  },
  {
    misconception: "wrong-metric-factor",
    frequency: "occasional",
    example: ["Convert 3 m² to cm²", "3000000"],
    formulas: { power: ["x*(L*10)^n", "x*(L ÷ 10)^n"], "metric by 1000": "x*10000^(0 ± 1)" },
  },
  {
    misconception: "unit-changed-without-converting",
    frequency: "occasional",
    example: ["Convert 250 ml to litres", "250"],
    formulas: { any: "x" },
  },
  {
    misconception: "length-factor-for-area",
    frequency: "common",
    example: ["Convert 3 m² to cm²", "300"],
    formulas: { power: "x*L" },
  },
  {
    misconception: "area-and-volume-factors-swapped",
    frequency: "occasional",
    example: ["Convert 3 m³ to cm³", "30000"],
    formulas: { power: "x*L^(5 - n)" },
  },
  {
    misconception: "raises-amount-to-unit-power",
    frequency: "occasional",
    example: ["Convert 3 m² to cm²", "90000"],
    formulas: { power: ["(x*L)^n", "x^n"] },
  },
  {
    misconception: "hundred-minute-hour",
    frequency: "common",
    example: ["Convert 4 hours to minutes", "400"],
    formulas: { "time by 60": "x*100^(0 ± 1)" },
  },
  {
    misconception: "decimal-time-as-minutes",
    frequency: "common",
    example: ["Convert 2.25 hours to minutes", "145"],
    formulas: { "to sixtieths": ["W*60 + (x - W)*100", "W*60 + (x - W)*10"], "from sixtieths": "Q + R ÷ 100" },
  },
  {
    misconception: "wrong-time-factor",
    frequency: "occasional",
    example: ["Convert 5 days to hours", "60"],
    formulas: {
      "time by 24": ["x*12^(0 ± 1)", "x*60^(0 ± 1)"],
      "time by 60": ["x*24^(0 ± 1)", "x*10^(0 ± 1)"],
      "time by 7": ["x*5^(0 ± 1)", "x*10^(0 ± 1)"],
      "time by 12": "x*10^(0 ± 1)",
      "time by 3600": ["x*360^(0 ± 1)", "x*120^(0 ± 1)"],
    },
  },
  {
    misconception: "skips-intermediate-time-unit",
    frequency: "common",
    example: ["Convert 3 hours to seconds", "180"],
    formulas: {
      "time by 3600": "x*60^(0 ± 1)",
      "time by 1440": ["x*60^(0 ± 1)", "x*24^(0 ± 1)"],
      "time by 168": ["x*7^(0 ± 1)", "x*24^(0 ± 1)"],
      "time by 86400": ["x*3600^(0 ± 1)", "x*1440^(0 ± 1)"],
      "rate by 3.6": "x*k*60^(0 ∓ 1)",
    },
  },
  {
    misconception: "partial-compound-unit",
    frequency: "common",
    example: ["Convert 72 km/h to m/s", "72000"],
    formulas: { "rate by 3.6": ["x*1000^(0 ∓ 1)", "x*3600^(0 ± 1)"] },
  },
]);

/** Binds the amount as x, and the rate as a of its unit to b of the other. */
function classifyGivenRate({ slots }: QuestionMatch): Classification {
  const [x, a, b] = [slots.source as MathNode, ...(orientRate(slots) ?? [])].map(removeUnits);
  return {
    cases: ["any", a && b && evaluateReal(a) !== 1 && evaluateReal(b) !== 1 && "non-unit"],
    values: { x, a, b },
  };
}

const GIVEN_RATE_BUGS = createQuestionBugs(["conversion-by-given-rate"], classifyGivenRate, [
  {
    misconception: "conversion-direction",
    frequency: "common",
    example: ["5 miles = 8 km. Convert 40 miles to km.", "25"],
    formulas: { any: "x ÷ b*a" },
  },
  {
    misconception: "adds-for-scaling",
    frequency: "common",
    example: ["5 miles = 8 km. Convert 40 miles to km.", "43"],
    formulas: { any: "x + b - a" },
  },
  {
    misconception: "rate-taken-as-unit-rate",
    frequency: "occasional",
    example: ["5 miles = 8 km. Convert 40 miles to km.", "320"],
    formulas: { "non-unit": ["x*b", "x ÷ a"] },
  },
]);

export const UNIT_BUGS: readonly BuggyRule[] = [...CONVERSION_BUGS, ...GIVEN_RATE_BUGS];
