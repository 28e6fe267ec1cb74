// Reads the numbers that a story problem states or implies.

import type { Unit } from "../../math/units/unit.ts";
import { computeConversionFactor } from "../../math/units/unit.ts";
import type { GivenNumber } from "../../solver/misconceptions/types.ts";
import { extractNumericMentions, extractNumericValues, normalizeNumbersInProse } from "../prose/numeric-mentions.ts";
import { CLOCK_TIME, convertClockTime, listConversionFactors, listUnits, readMentionUnit } from "./story-units.ts";

const MAX_READING_COUNT = 4;
const PERCENTAGE = /(\d+(?:\.\d+)?)\s*(?:\\?%|per\s?cent)/g;
const RATIO = /\d+(?:\.\d+)?(?: ?: ?\d+(?:\.\d+)?)+/g;
const PI_VALUE = /(?:π|\\?\bpi\b)\$?\s*(?:=|≈|as|to be)\s*\$?(3\.14\d*|22\/7|3\b)/i;
/** An instruction to round, whose number is not a given. */
export const ROUNDING_INSTRUCTION =
  /\b\w+ (?:decimal places?|significant figures?|[ds]\.?[pf]\b)|\bnearest (?:\d+|\w+)/gi;
const FRACTION = /^(?:\d+ )?\d+ ?\/ ?(\d+)/;
const VALUES_BY_WORD: [RegExp, GivenNumber][] = [
  [/\b(?:twice|doubles?)\b/i, { kind: "number", value: 2, isOptional: true }],
  [/\btrebles?\b|\btriples?\b/i, { kind: "number", value: 3, isOptional: true }],
  ...Object.entries({ pent: 5, hex: 6, hept: 7, oct: 8, non: 9, dec: 10, dodec: 12 }).map(
    ([prefix, value]): [RegExp, GivenNumber] => [
      new RegExp(`\\b${prefix}agon`),
      { kind: "number", value, isOptional: true },
    ],
  ),
  [/\bhalf (?:of|the|price)\b/i, { kind: "fraction", value: 0.5, denominator: 2, isOptional: true }],
];

/** Like `normalizeNumbersInProse`, where a comma between digits separates a list, and "in threes" gives a number. */
export const normalizeStory = (source: string): string =>
  normalizeNumbersInProse(
    source.replace(/(?<=\bin )(two|three|four|five|six|seven|eight|nine|ten)e?s\b/g, "$1"),
  ).replace(/(?<=\d),(?=\d)/g, ", ");

/** Lists the numbers and fractions in normalized `text`. One that `question` spells as a word is optional. */
function listNumbers(text: string, question: string): GivenNumber[] {
  const literals = new Set(question.match(/\d+/g));
  return extractNumericMentions(text).flatMap(({ value, text: written, isPart }): GivenNumber | [] => {
    const denominator = FRACTION.exec(written)?.[1];
    const isWord = Number.isInteger(value) && value <= 20 && !literals.has(String(value));
    if (isPart || (isWord && value === 1)) return [];
    const unit = readMentionUnit(written);
    return denominator
      ? { kind: "fraction", value, unit, denominator: Number(denominator) }
      : { kind: "number", value, unit, isOptional: isWord };
  });
}

function readGivens(question: string, units: readonly Unit[]): GivenNumber[] {
  const statement = question.replace(PI_VALUE, " ").replace(ROUNDING_INSTRUCTION, " ");
  const text = normalizeStory(statement);
  // Without one of these words, 10:30 is a time of day.
  const ratios = /\b(?:ratio|scale)/.test(text) ? (text.match(RATIO) ?? []) : [];
  const textWithoutRatios = ratios.reduce((rest, ratio) => rest.replace(ratio, " "), text);
  const remainingText = textWithoutRatios.replace(PERCENTAGE, " ").replace(CLOCK_TIME, " ");
  const [pi = Math.PI] = extractNumericValues(PI_VALUE.exec(question)?.[1] ?? "");
  return [
    ...text.matchAll(PERCENTAGE).map(([, digits]): GivenNumber => ({ kind: "percentage", value: Number(digits) })),
    ...ratios
      .flatMap((ratio) => ratio.split(":"))
      .map((part): GivenNumber => ({ kind: "ratio-part", value: Number(part) })),
    ...textWithoutRatios
      .matchAll(CLOCK_TIME)
      .map((match): GivenNumber => ({ kind: "clock-time", value: convertClockTime(match), isOptional: true })),
    ...listNumbers(remainingText, statement),
    ...VALUES_BY_WORD.filter(([pattern]) => pattern.test(text)).map(([, given]) => given),
    ...listConversionFactors(units).map(
      (value): GivenNumber => ({ kind: "conversion-factor", value, isOptional: true }),
    ),
    { kind: "pi", value: pi, isOptional: true },
  ];
}

/** Lists the givens of `question` as written, and then converted to each unit that it or `keyText` names. */
export function listGivenReadings(question: string, keyText: string): GivenNumber[][] {
  const units = listUnits(`${keyText} ${normalizeNumbersInProse(question.replace(ROUNDING_INSTRUCTION, " "))}`);
  const givens = readGivens(question, units);
  const convertGivens = (target: Unit) =>
    givens.flatMap((given): GivenNumber | [] => {
      const factor = given.unit && computeConversionFactor(given.unit, target)?.toNumber();
      return given.kind === "conversion-factor" ? [] : factor && factor !== 1 ? { ...given, factor } : given;
    });
  const conversions = [...Map.groupBy(units, ({ name }) => name).values()]
    .map(([target]) => convertGivens(target as Unit))
    .filter((reading) => reading.some(({ factor }) => factor));
  return [givens, ...conversions].slice(0, MAX_READING_COUNT);
}
