// Reads the units and the times of day in a story's normalized text.

import { findLeadingUnit, parseUnit } from "../../math/units/parse-unit.ts";
import type { Unit } from "../../math/units/unit.ts";
import { computeConversionFactor } from "../../math/units/unit.ts";

/** 18:45, 6:45 pm, 6.45 pm or 6 pm. */
export const CLOCK_TIME =
  /(?<![\d.:])([012]?\d)(?: ?: ?([0-5]\d)(?!\d)(?: ?([ap])\.? ?m\b\.?)?|(?:\.([0-5]\d))? ?([ap])\.? ?m\b\.?)/g;
/** The units that school questions convert between. Abbreviations that are also English words are omitted. */
const CONVERTIBLE_UNIT =
  /(?<![a-z'’])(?:[mck]?m|[mk]?g|[mc]l|(?<=\d ?)[lp]|(?:square |cubic )?(?:milli|centi|kilo)?(?:met(?:re|er)|gram|lit(?:re|er))s?|tonnes?|seconds|minutes?|hours?|days|weeks|pence|(?<=\/ ?)[hs])(?:\^[23])?(?![a-z])|£/g;

/** Returns the minutes since midnight of a match of `CLOCK_TIME`. */
export function convertClockTime([, hour, colonMinute, colonHalf, pointMinute, pointHalf]: RegExpMatchArray): number {
  const half = colonHalf ?? pointHalf;
  const hours = half ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : Number(hour);
  return 60 * hours + Number(colonMinute ?? pointMinute ?? 0);
}

export const listUnitNames = (text: string): string[] => [
  ...new Set(text.replace(/\b[mk]ph\b/g, "hours").match(CONVERTIBLE_UNIT)),
];

export const listUnits = (text: string): Unit[] => listUnitNames(text).flatMap((name) => parseUnit(name)[0] ?? []);

/** Lists the factors between `units`: 1000 if they include both km and m. */
export function listConversionFactors(units: readonly Unit[]): number[] {
  const factors = units.flatMap((from) => units.map((to) => computeConversionFactor(from, to)?.toNumber() ?? 0));
  return [...new Set(factors.filter((factor) => factor > 1))];
}

/** Returns the unit of a mention such as "£2.40" or "85 p". */
export const readMentionUnit = (mention: string): Unit | undefined =>
  mention.includes("£") ? parseUnit("£")[0] : findLeadingUnit(mention.replace(/^[-\d./ ]+/, ""))?.units[0];
