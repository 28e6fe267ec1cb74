import type { AnswerForm, AnswerTolerance } from "../../../course/answer-spec.ts";
import type { AngleMode } from "../../../math/algebra/evaluation-options.ts";
import { replaceNumberWords } from "../../../math/units/number-words.ts";
import { findLeadingUnit, isUnitName, parseUnit } from "../../../math/units/parse-unit.ts";
import type { Unit } from "../../../math/units/unit.ts";

/** Patterns for what a question requires. They match lower-case wording. */

const FORM_PATTERNS: [AnswerForm, RegExp][] = [
  ["fraction", /\b(?:as|to|into) an? (?:\w+ ){0,2}fraction|fraction form/],
  ["mixed-number", /\b(?:as|to|into) an? mixed/],
  ["improper-fraction", /\b(?:as|to|into) an? (?:improper|top.heavy)/],
  ["decimal", /\b(?:as|to|into|in) (?:an? )?(?:decimal(?! place)|ordinary)/],
  ["percentage", /\b(?:as|to|into) an? ?(?:percent|%)/],
  ["digits", /\b(?:in|using|as) (?:figures|digits|numerals)\b/],
  ["standard-form", /standard (?:index )?form|scientific notation/],
  [
    "prime-factors",
    /product of (?:its |powers of )?prime|prime factor(?:i[sz]ation| form| decomposition)|\bfactor(?:i[sz]e|i[sz]ation of)? \d+[.?]?$/,
  ],
  ["index-form", /index (?:form|notation)|using (?:indices|powers|exponents)/],
  ["single-power", /as an? (?:single )?power/],
  ["rationalised", /rationali[sz]e|rational denominator/],
  [
    "exact",
    /\bexact(?:ly)? (?:value|answer|form|length|area|solution)|answer exactly|in terms of pi|surd|radical form/,
  ],
  ["partial-fractions", /partial fraction/],
  ["single-fraction", /single fraction/],
  ["single-logarithm", /single log|\bcondense/],
  [
    "positive-exponents",
    /positive (?:exponents?|indices|index|powers?)|(?:no|without) negative (?:exponent|ind|power)/,
  ],
  ["factorised", /\bfactor(?:i[sz](?:e|ed|ation)|ed|\b)|as a product/],
  [
    "expanded",
    /\bexpand|multiply out|^multiply\b|\bdistribut(?:e|ive)|(?:remove|without) (?:the )?(?:brackets|parenthes)/,
  ],
  ["completed-square", /complet\w+ (?:the )?square|vertex form|in the form [a-z]?\([a-z] ?[-+] ?[a-z]\)(?:\^\{?2|²)/],
  ["simplified", /simplest|simply as|lowest terms|simplif|\breduce\b|like terms|in the form [a-z] ?(?:\\?sqrt|√|\+)/],
];

export const inferForms = (wording: string): AnswerForm[] =>
  FORM_PATTERNS.filter(([, pattern]) => pattern.test(wording)).map(([form]) => form);

const DIGIT_COUNT = /(\d+) ?(?:(d\.? ?p\b|decimal (?:place|point|digit)|decimals\b|places? of decimal)|s\.? ?f\b|sig)/;
const NEAREST = /\bnearest [$£€]?([\d.,]*\d)? ?([a-z]+(?:[ -]thousand(?:th)?)?)?/;
/** The precision is that of the data, not of the answer. */
const DESCRIBES_DATA =
  /\bbounds?\b|error interval|(?:been|was|were|is|are|when) truncated|estimat\w+ by|\beach (?:number|value)|(?:est|least|imum) possible|\bcould\b|(?:≤|\\leq?) ?[a-z] ?</;
const STEP_BY_NAME = new Map(
  Object.entries({
    ...{ whole: 1, integer: 1, unit: 1, one: 1, ten: 10, hundred: 100, thousand: 1e3, million: 1e6, half: 0.5 },
    ...{ "ten thousand": 1e4, "hundred thousand": 1e5, tenth: 0.1, hundredth: 0.01, thousandth: 1e-3 },
    ...{ "ten thousandth": 1e-4, "hundred thousandth": 1e-5, millionth: 1e-6 },
  }),
);

export const PRECISION_WORDING = /nearest|decimal|sig|[ds]\.? ?[pf]\b/i;
const PAST_ROUNDING = /\b(?:been|was|were|is|are) (?:rounded|measured|recorded|given)\b/;
const ROUNDING_INSTRUCTION =
  /\?|\b(?:round|give|giving|answer|write|express|state|find|calculate|work out|solve|evaluate|approximate|use|convert|determine|truncate|needs?\b|wants?\b)|^\W*(?:correct )?to\b/;

export function inferTolerance(sentences: readonly string[]): AnswerTolerance | undefined {
  const isInstruction = (sentence: string) =>
    PRECISION_WORDING.test(sentence) && ROUNDING_INSTRUCTION.test(sentence) && !PAST_ROUNDING.test(sentence);
  const wording = sentences.filter(isInstruction).join(" ");
  if (!wording || sentences.some((sentence) => DESCRIBES_DATA.test(sentence))) return undefined;
  const [, count, isDecimal] = DIGIT_COUNT.exec(replaceNumberWords(wording)) ?? [];
  if (count && Number(count) <= 30)
    return { kind: isDecimal ? "decimal-places" : "significant-figures", count: Number(count) };
  const [, amount, name = ""] = NEAREST.exec(wording) ?? [];
  const unit = isUnitName(name) ? name : undefined;
  const placeName = name.replace("-", " ").replace(/s$/, "");
  const step = amount
    ? Number(amount.replaceAll(",", ""))
    : (STEP_BY_NAME.get(placeName) ?? ((name && !placeName.endsWith("th")) || unit ? 1 : 0));
  return step > 0 && Number.isFinite(step) ? { kind: "multiple", step, unit } : undefined;
}

const ORDER_WORDING =
  /\border\b|ascending|descending|respectively|\bterms\b(?! of)|\bnext (?:\w+ )?(?:terms|numbers)|sequence|(?:est|er|least) (?:\w+ )?first|start(?:ing)? with|(?:est|least) to \w+|coordinates|followed by|in (?:the )?form\b/;
/** "Find the mean and the range" gives each value a role. */
const TWO_ROLES = /\bthe [a-z -]{3,30} and (?:the |its |then )?[a-z]{4}/;
const UNORDERED_WORDING = /any order|\b(?:solve|roots|solutions|zero(?:e?s)|factors|asymptotes|(?:2|two) numbers)\b/;

const PART_REQUEST = String.raw`\) (?:find|work|calculate|evaluate|solve|write|round|what|how)\b`;
/** Parts (a) and (b) that each have their own request, unlike the options of a multiple-choice question. */
const LETTERED_PARTS = new RegExp(String.raw`\ba${PART_REQUEST}.*\bb${PART_REQUEST}`, "s");

/** Whether `wording` asks for values that have no roles, such as the roots of an equation. */
export const asksUnorderedValues = (wording: string): boolean =>
  UNORDERED_WORDING.test(wording) && !/\bb\)/.test(wording);

export const inferOrder = (wording: string, request: string): boolean =>
  !wording.includes("any order") &&
  (ORDER_WORDING.test(wording) ||
    LETTERED_PARTS.test(wording) ||
    (TWO_ROLES.test(request) && !UNORDERED_WORDING.test(wording)));

export const inferAngleMode = (wording: string): AngleMode =>
  /°|degree|triangle|bearing|elevation/.test(wording) && !/radian/.test(wording) ? "degrees" : "radians";

const UNIT_WORDS = "([a-z$£€°%][^ ,.?)]*(?: [a-z][^ ,.?)]*){0,3})";
/** "Give your answer in metres", "Convert 3 km to metres". */
const DEMANDED_UNIT = new RegExp(
  `(?<=\\b(?:(?:answer|give|write|express|state)\\b[^.?]{0,60}? in|(?:convert|change)\\b[^?]{0,60}? (?:to|into)) )(?=${UNIT_WORDS})`,
  "gi",
);
/** "How many metres", "in metres", "(metres)". */
const NAMED_UNIT = new RegExp(
  `(?<=\\bhow many (?:more |whole |full )?|\\b(?:in|into|nearest) |\\((?=[^ ]{2,}\\)))(?=${UNIT_WORDS})`,
  "gi",
);
const GIVEN_UNIT = new RegExp(`(?<=\\d ?)(?!in [a-z\\d])(?=${UNIT_WORDS})|([$£€₹¥]|\\brs\\b)`, "gi");
const ASKS_PERCENTAGE = /\b(?:what|the|its|as an?|in) ?(?:\w+ )?(?:percent|%)/i;

/** The unit at the start of `words`, as written. */
function findUnitText(words: string): string | undefined {
  const match = findLeadingUnit(words.replace(/\^\{(-?\d)\}/g, "^$1"));
  return (
    match &&
    words
      .split(" ")
      .slice(0, match.remainder ? -match.remainder.split(" ").length : undefined)
      .join(" ")
  );
}

const listUnitTexts = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].flatMap((match) => findUnitText(match[1] ?? match[2] ?? "") ?? []);

/** The unit that `request` names for the answer. `isDemanded` is set for an instruction such as "give it in metres". */
export function inferUnit(request: string): { text: string; isDemanded: boolean } | undefined {
  const [demanded] = listUnitTexts(request, DEMANDED_UNIT);
  const text = demanded ?? listUnitTexts(request, NAMED_UNIT)[0] ?? (ASKS_PERCENTAGE.test(request) ? "%" : undefined);
  return text === undefined ? undefined : { text, isDemanded: demanded !== undefined };
}

export const listGivenUnits = (wording: string): Unit[] =>
  listUnitTexts(wording, GIVEN_UNIT).flatMap((text) => parseUnit(text).slice(0, 1));
