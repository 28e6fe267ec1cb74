// Parses a typed answer or key for the buggy rules.

import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { createNumber } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { removeUnits } from "../../math/syntax/traversal.ts";
import { isUnitName } from "../../math/units/parse-unit.ts";
import { MINUTES_PER_HALF_DAY } from "../../shared/time.ts";
import { isEquation } from "../../solver/reader/slots.ts";
import { extractAnswerText } from "../answers/extraction/extract-answer.ts";
import { parseAnswerText } from "../answers/extraction/parse-answer.ts";
import { normalizeNumbersInProse } from "../prose/numeric-mentions.ts";
import { CLOCK_TIME, convertClockTime } from "./story-units.ts";

const DURATION = /^(\d+) ?(?:hours?|hrs?|h),? (?:and )?(\d+) ?min(?:ute)?s?\.?$/;

export const parseTypedNode = (text: string): MathNode | undefined => parseAnswerText(extractAnswerText(text), {})[0];

/** Returns the number of a typed quantity, without its unit or per cent sign. */
export function parseBareNumber(text: string): MathNode | undefined {
  const [node] = parseAnswerText(extractAnswerText(text), { isUnit: isUnitName });
  const value = node && removeUnits(isEquation(node) ? (node.items[1] as MathNode) : node);
  const bare = value?.kind === "percent" || value?.kind === "degrees" ? value.operand : value;
  return bare && Number.isFinite(evaluateReal(bare)) ? bare : undefined;
}

/** Returns "2 hours 15 minutes" in minutes, and a time of day in minutes since the last 12 o'clock. */
export function parseMinutes(text: string): MathNode | undefined {
  const prose = normalizeNumbersInProse(text);
  const [, hours, minutes] = DURATION.exec(prose) ?? [];
  if (hours) return createNumber(60 * Number(hours) + Number(minutes));
  const [clock] = prose.matchAll(CLOCK_TIME);
  return clock?.[0] === prose ? createNumber(convertClockTime(clock) % MINUTES_PER_HALF_DAY) : undefined;
}
