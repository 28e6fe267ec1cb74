// Reads the conventions of a mark scheme in a teacher's key: codes, optional parts, alternatives and accepted ranges.

import { Rational } from "../../math/numbers/rational.ts";
import { isUnitName } from "../../math/units/parse-unit.ts";
import { replacePatterns } from "./extraction/chat-markup.ts";
import { MAX_ANSWER_LENGTH, parseQuantity } from "./parse-key.ts";
import type { QuestionContext } from "./question/question-context.ts";

/** One answer that a key accepts. */
export interface AcceptedKey {
  readonly key: string;
  /** The greatest accepted difference from `key`. */
  readonly error?: number;
}

const NUMBER = String.raw`(-?\d{1,9}(?:\.\d{1,9})?)`;
const UNIT = "( ?[a-z°%][a-z/²³]*|)";
const REJECTION =
  "(?:but )?(?:(?:(?:do|can|must) ?not|(?:do|ca)n['’]?t|never) (?:accept|allow)|reject|(?<=(?:accept|allow) .+)not) [-£$€]?\\d[^()]*";
const ANNOTATIONS: [RegExp, string][] = [
  [/ [([]\d+ marks?[)\]]$/i, ""],
  [/(?<=[^\s=+×÷,−-]) \(?(?:oe|o\.e\.|cao|isw|or equivalent)\)?$/, ""],
  // Answers that the scheme rejects.
  [new RegExp(`[,;.]? (?:\\(${REJECTION}\\)$|${REJECTION}(?=\\)?$))`, "i"), ""],
  [/^\(([a-z] ?=) ?\)/i, "$1"],
  [/(?<=\.\d)\(0\)$/, "0"],
];
const BRACKETED_UNIT = /(?<=\d) \(([a-z]{2,}|m)(?:[²³]|\^[23])?\)$/;
const ALSO_ACCEPTED = /^(.+?)[,;]? \(?(?:also )?(?<!(?:not|n['’]?t|never) )(?:accept|allow) ([^()]+)\)?$/i;
/** An "accept" clause about method marks, precision or a condition, whose numbers are not answers. */
const MARKING_NOTE =
  /^f\.?t\b|\b(?:follow|marks?|errors?|slips?|if|for|with|provided|their|[ds]\.?[pf]|places?|fig\w*|[MAB]\d(?= ))\b|\dd\.?p\b|\ds\.?f\b/i;
const RANGE_INTRODUCTION = /^(?:(?:any )?(?:answers?|values?|anything) )?(?:in the range |from )?| inclusive$/gi;
const PLUS_MINUS_RANGE = new RegExp(`^${NUMBER}${UNIT} ?\\(?(?:±|\\+/-) ?${NUMBER}${UNIT}\\)?$`, "i");
const BOUNDED_RANGE = new RegExp(
  `^(?:between ${NUMBER}${UNIT} and|${NUMBER}${UNIT} ?(?:[-–]|to)) ?${NUMBER}${UNIT}$`,
  "i",
);
const RESTATED_MEASURE = new RegExp(`^([\\d./]+ ?(?:π|pi\\b)?)${UNIT} ?[=≈] ?${NUMBER}${UNIT}$`, "i");
/** A request for an approximate reading, but not for an interval. */
const ASKS_READING =
  /^(?!.*\b(?:class|group|interval|range|domain|between|during|bounds?|consecutive|ratio|values|solve|roots|solutions|zeros|intercepts|cross|meet)\b).*\b(?:read|estimate|measure|graph)\b/;
const ASKS_EXAMPLE =
  /\b(?:write|give|name|state|find)(?: down)? (?:an?|one|any) (?:\w+ ){0,2}(?:number|integer|multiple|factor|prime|value|solution|example|fraction|decimal)\b(?!.*\b(?:and (?:an?|then|solve)|all|both)\b)/;

/** An error of 1 or more is a tolerance up to this fraction of the value. Beyond it, as in 3 ± 2, ± gives two roots. */
const MAX_RELATIVE_TOLERANCE = 0.25;

function parseRange(key: string): Required<AcceptedKey> | undefined {
  const [, centre, centreUnit, error, errorUnit] = PLUS_MINUS_RANGE.exec(key) ?? [];
  if (centre) {
    const isTolerance = Number(error) < 1 || Number(error) <= MAX_RELATIVE_TOLERANCE * Math.abs(Number(centre));
    return isTolerance ? { key: centre + (centreUnit || errorUnit), error: Math.abs(Number(error)) } : undefined;
  }
  const [, first, , second, , upper, unit] = BOUNDED_RANGE.exec(key) ?? [];
  const [low, high] = [Number(first ?? second), Number(upper)];
  if (!(low < high)) return undefined;
  const computeHalfSum = (value: number) => Rational.fromNumber(high).add(Rational.fromNumber(value)).toNumber() / 2;
  return { key: `${computeHalfSum(low)}${unit}`, error: computeHalfSum(-low) };
}

/** Lists the answers that the clause "accept `clause`" adds to the key `main`. */
function parseAcceptClause(clause: string, main: string): AcceptedKey[] {
  const mainValue = parseQuantity(main)?.value.toNumber();
  // Beside the roots "x = 1 or x = 5", the clause "1 or 5" is one answer.
  const alternatives = /=.* or .*=/.test(main) && !clause.includes("=") ? [clause] : clause.split(" or ");
  return alternatives
    .filter((alternative) => !MARKING_NOTE.test(alternative))
    .flatMap((alternative) => {
      const isTolerance = /^(?:±|\+\/-)/.test(alternative) && Number(alternative.replace(/^\D+/, "")) !== mainValue;
      const range = parseRange(isTolerance ? `${main} ${alternative}` : alternative.replace(RANGE_INTRODUCTION, ""));
      if (range && mainValue !== undefined) return range;
      return isTolerance && mainValue !== undefined ? [] : { key: alternative };
    });
}

function splitAlternatives(key: string, context: QuestionContext): string[] {
  if (/\d or -?\d/.test(key) && !/[<>≤≥]/.test(key) && ASKS_EXAMPLE.test(context.request))
    return key.split(/,? or |, /);
  if (/^between /i.test(key) && /\b(?:between|consecutive)\b/.test(context.request))
    return [key, key.replace(/^between /i, "")];
  // In a conversion, the left side of "1.5 hours = 90 minutes" is the question.
  const [, value, unit, otherValue, otherUnit] = RESTATED_MEASURE.exec(key) ?? [];
  const isRestated = value && otherUnit && !context.unit && !context.source.includes(value.trim());
  return isRestated && (unit || /π|pi/.test(value))
    ? [`${otherValue}${otherUnit}`, value + (unit || otherUnit)]
    : [key];
}

/** Lists the answers that the key `source` accepts, the main one first. A plain key is its own only item. */
export function listAcceptedKeys(source: string, context: QuestionContext): AcceptedKey[] {
  if (source.length > MAX_ANSWER_LENGTH || !/[ (±–-]/.test(source)) return [{ key: source }];
  const key = replacePatterns(source, ANNOTATIONS).replace(BRACKETED_UNIT, (bracketed, name) =>
    isUnitName(name) ? bracketed.replace(/[()]/g, "") : bracketed,
  );
  const [, main = key, clause] = ALSO_ACCEPTED.exec(key) ?? [];
  const asksReading = ASKS_READING.test(context.request);
  return [
    ...splitAlternatives(main, context).map((answer) => (asksReading && parseRange(answer)) || { key: answer }),
    ...(clause ? parseAcceptClause(clause, main) : []),
  ];
}
