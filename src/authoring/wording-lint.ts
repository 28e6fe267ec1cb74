/** Nouns whose quantity must be a non-negative integer. */
const COUNTABLE_NOUNS =
  "people|persons|students|pupils|children|adults|men|women|boys|girls|workers|players|members|guests|friends|" +
  "passengers|customers|tickets|coins|books|sweets|marbles|beads|counters|cards|eggs|animals|cars|ways";
/** Plural nouns that commonly follow a number. A general pattern would also match verbs, as in "adding 1 gives". */
const PLURAL_NOUNS =
  `${COUNTABLE_NOUNS}|seconds|minutes|hours|days|weeks|months|years|metres|kilometres|miles|litres|grams|degrees|units|` +
  "parts|times|places|points|marks|goals|apples|oranges|pens|pencils|boxes|bags|balls|packs|items|rows|sides|" +
  "steps|terms|factors|digits|tiles|cubes|machines|pounds|dollars|tens|hundreds|thousands|tenths|hundredths";

/** Lookbehind that stops a rule from matching the end of a longer number, such as the 1 of 21, 0.1 or 3/1. */
const NUMBER_START = String.raw`(?<![\w.,/:√^])`;

const LINT_RULES: [fault: string, pattern: RegExp][] = [
  ["A plural follows 1", new RegExp(`${NUMBER_START}(?<!(?:and|or|to|[−+×÷]) |−)1 (?:${PLURAL_NOUNS})\\b(?! \\d)`)],
  [
    "Something countable is not a whole number",
    new RegExp(`\\d\\.\\d+ (?:${COUNTABLE_NOUNS})\\b(?! (?:per|an?|each)\\b)`),
  ],
  ["Something countable is negative", new RegExp(`−\\d+ (?:${COUNTABLE_NOUNS})\\b`)],
  ['"a" should be "an"', /(?:\ba|(?:^|[.?] )A) (?:8\d*|1[18](?:\d{3})*)(?!\d)/m],
  ['"an" should be "a"', /\b[Aa]n (?!8|1[18](?:\d{3})*(?!\d))\d/],
  ["A price is negative", /[£$€₹]−\d/],
  ["A price does not have two decimal places (use money)", /[£$€₹][\d,]+\.\d(?!\d| ?(?:million|billion))/],
  ["Two signs meet (use signed, term or bracket)", /[+−] [+−] ?\d|[+−]−/],
  ["A coefficient of 1 is written out (use term or poly)", new RegExp(`${NUMBER_START}1[abcknxyz](?![a-z])`)],
  ["A value is missing", /\b(?:NaN|Infinity)\b/],
];

/** Returns the message of each of `LINT_RULES` that matches `text`, with an excerpt around the match. */
export function findWordingErrors(text: string): [fault: string, example: string][] {
  return LINT_RULES.flatMap(([message, pattern]) => {
    const matchIndex = text.search(pattern);
    if (matchIndex < 0) return [];
    const excerpt = text.slice(Math.max(0, matchIndex - 30), matchIndex + 40).replaceAll("\n", " / ");
    return [[message, `"…${excerpt}…"`]];
  });
}
