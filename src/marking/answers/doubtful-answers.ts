// Answers that are wrong as parsed, but that a student may have meant as the key. They are returned unmarked.

import type { ComparisonResult, UnparsableAnswer } from "./comparison.ts";
import { isCorrectResult } from "./comparison.ts";
import { TRAILING_COMPARISON } from "./extraction/respellings.ts";
import type { ParsedKey } from "./parse-key.ts";
import type { QuestionContext } from "./question/question-context.ts";
import { HEDGE } from "./types/quantity-key.ts";

type CompareText = (text: string) => ComparisonResult | undefined;

interface DoubtfulReading {
  /** The wording of the questions to which it applies. By default it applies to all. */
  readonly question?: RegExp;
  /** The text of the keys to which it applies. By default it applies to all. */
  readonly key?: RegExp;
  /** Returns the other reading of `text`, or `text` itself if there is none. */
  readonly rewrite: (text: string) => string;
  readonly help: string;
}

const SEVERAL_VALUES: UnparsableAnswer = {
  help: "I found several numbers in that, and can't tell which is your answer. Type just the result.",
};

const INTEGER_RANGE =
  /^(?:[a-z] ?= ?)?(?:from )?(-?\d{1,2}) ?(?:(?:up )?to|through|-|\.\.\.?) ?(-?\d{1,2})(?: inclusive)?$/i;
const JOINED_VALUES = /^(?:[a-z] ?= ?)?-?[\d.]+(?: ?[-/] ?[\d.]+)+$/i;
const VALUE_WITH_INITIAL = /(\d+) ?([a-z])(?:,? (?:and )?|,|$)/gi;
/** An amount in major units, with no unit or with the minor one: "0.70", "0.7p" or "1.25c". Its group is the number. */
const DECIMAL_PRICE = /^(\d*\.\d(?:\d|(?=.))) ?(?:p|pence|c|cents?|¢)?$/i;

/** Rewrites "-1 to 3" as -1, 0, 1, 2, 3. */
const expandIntegerRange = (text: string): string =>
  text.replace(INTEGER_RANGE, (range, first, last) => {
    const length = Number(last) - Number(first) + 1;
    return length > 1 ? Array.from({ length }, (_, index) => Number(first) + index).join(", ") : range;
  });

/** Rewrites "12b 18g" as b = 12, g = 18. */
const convertInitialsToLabels = (text: string): string =>
  text.replace(VALUE_WITH_INITIAL, "") === "" && text.match(VALUE_WITH_INITIAL)?.length !== 1
    ? text.replace(VALUE_WITH_INITIAL, "$2 = $1, ").replace(/, $/, "")
    : text;

const DOUBTFUL_READINGS: readonly DoubtfulReading[] = [
  {
    question: /(?<!square |cube )\broots?\b/,
    rewrite: (text) => text.replace(/(?<=^|[a-z,] )sqrt (?=\d)/g, ""),
    help: "Does “root” mean a square root there? Type √ for a square root, or just the number for a solution.",
  },
  {
    rewrite: (text) => text.replace(/^\((-?\d+)\.(\d+)\)$/, "($1, $2)"),
    help: "Is that a point or a decimal? Put a comma between coordinates, and no brackets around a decimal.",
  },
  {
    rewrite: (text) => text.replace(/ \((?![^()]*\b(?:or|maybe|sqrt)\b)(?=[^()]*\d)[^()]*[a-z]{3}[^()]*\)$/i, ""),
    help: SEVERAL_VALUES.help,
  },
  {
    question: /how long|duration/,
    rewrite: (text) => text.replace(/^(\d{1,2})\.([0-5]\d)$/, "$1 h $2 min"),
    help: "Is that a decimal, or hours and minutes? Type it with its units.",
  },
  {
    question: /\bn ?th term/,
    rewrite: (text) => text.replace(/(?<![a-z])x(?![a-z])/gi, "n"),
    help: "Write the rule with n for the position.",
  },
  {
    question: /\bnext\b/,
    rewrite: (text) => text.replace(/, ?-?[\d./]+$/, ""),
    help: "Type only as many terms as the question asks for.",
  },
  {
    rewrite: (text) => (JOINED_VALUES.test(text) ? text.replace(/(?<=\d) ?[-/] ?/g, ", ") : text),
    help: "Is that a list or a calculation? Put commas between the values of a list.",
  },
  { rewrite: expandIntegerRange, help: "List each value, with commas between them." },
  { rewrite: convertInitialsToLabels, help: "Write out what each letter stands for, or type just the numbers." },
  {
    question: /dimensions|length and (?:the )?width/,
    rewrite: (text) => text.replace(/^([\d.]+(?: ?[cm]?m)?) ?(?:by|[x×]) ?([\d.]+(?: ?[cm]?m)?)$/i, "$2, $1"),
    help: "Say which is the length and which is the width.",
  },
  {
    key: /\d ?(?:p|pence)\b/i,
    rewrite: (text) => text.replace(DECIMAL_PRICE, "£$1"),
    help: "Is that in pounds or in pence? Type it with £ or with p, as in £0.35 or 35p.",
  },
  {
    key: /\d ?(?:c\b|cents?\b|¢)/i,
    rewrite: (text) => text.replace(DECIMAL_PRICE, "$$$1"),
    help: "Is that in dollars or in cents? Type it with $ or with ¢, as in $0.35 or 35¢.",
  },
  {
    rewrite: (text) => text.replace(/(?<=[<>≤≥][^<>≤≥]*) and (?=.*[<>≤≥])/i, " or "),
    help: "No number satisfies both of those at once. Check the word that joins them.",
  },
  {
    question: /how (?:many|much) (?:more|less|[a-z]+er)\b/,
    rewrite: (text) => text.replace(TRAILING_COMPARISON, ""),
    help: "Type just the difference that the question asks for.",
  },
];

/** The end of one statement of a sentence. */
const STATEMENT_BREAK = /[,;] | (?:and|with|then) /i;

/** Asks which was meant, if another reading of `text` is correct. */
export const findDoubtfulReading = (
  keyText: string,
  text: string,
  context: QuestionContext,
  compareText: CompareText,
): UnparsableAnswer | undefined =>
  DOUBTFUL_READINGS.values()
    .filter(({ question, key, rewrite }) => {
      const reading = rewrite(text);
      const isApplicable = reading !== text && (!key || key.test(keyText)) && (!question || context.matches(question));
      return isApplicable && isCorrectResult(compareText(reading));
    })
    .map(({ help }) => ({ help }))
    .next().value;

/**
 * Asks for just the result, if `text` states the key beside a differently worded value: "spends £14 and has £6 left".
 * So does "x = 2, y = 3". Values with the same wording, as in "14 days, 15 days", are a hedge.
 */
export function findResultAmongValues(
  key: ParsedKey,
  text: string,
  compareText: CompareText,
): UnparsableAnswer | undefined {
  if (key.type !== "quantity" || HEDGE.test(text)) return undefined;
  const statements = text.split(STATEMENT_BREAK).filter((statement) => /\d/.test(statement));
  const wordings = new Set(statements.map((statement) => statement.toLowerCase().replace(/[^a-z]/g, "")));
  const isNamed =
    /[a-z]{3}/i.test([...wordings].join()) || statements.every((statement) => /^[a-z] ?=/i.test(statement));
  const isDescriptive = statements.length > 1 && wordings.size === statements.length && isNamed;
  return isDescriptive && statements.some((statement) => isCorrectResult(compareText(statement)))
    ? SEVERAL_VALUES
    : undefined;
}
