const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ORDINALS = `third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
  sixteenth seventeenth eighteenth nineteenth`.split(/\s+/);

const COUNTS = new Map([
  ...SMALL.map((word, value) => [word, value] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
  ["nought", 0],
  ["fourty", 40],
]);
const SCALES = new Map(
  Object.entries({
    dozen: 12,
    hundred: 100,
    thousand: 1e3,
    lakh: 1e5,
    million: 1e6,
    crore: 1e7,
    billion: 1e9,
    trillion: 1e12,
  }),
);
const PARTS = new Map([
  ...ORDINALS.map((word, index) => [word, index + 3] as const),
  ...TENS.map((word, index) => [word.replace(/y$/, "ieth"), 20 + 10 * index] as const),
  ...Object.entries({ half: 2, halve: 2, quarter: 4, hundredth: 100, thousandth: 1000 }),
]);

const joinAlternatives = (words: Iterable<string>) => `(?:${[...words].join("|")})`;
const COUNT = `${joinAlternatives(COUNTS.keys())}\\b`;
const SCALE = `${joinAlternatives(SCALES.keys())}s?\\b`;
const PART = joinAlternatives(PARTS.keys());
const BELOW_100 = `(?:${joinAlternatives([...TENS, "fourty"])}[ -]?${joinAlternatives(SMALL.slice(1, 10))}\\b|${COUNT})`;
const SCALED = `(?:${BELOW_100}|\\ba|\\d+(?:\\.\\d+)?)(?:[ -]?${SCALE})+`;

const HAS_WORDS = new RegExp(
  `\\b(?:${COUNT}|${joinAlternatives(TENS)}|${PART}|minus|neg|point|tens)|-ve |${SCALE}`,
  "i",
);
/** "Two million three hundred and five". */
const WHOLE = new RegExp(
  `(?<![\\w.])(?:${SCALED}(?:,? (?:and )?${SCALED}){0,5}(?: (?:and )?${BELOW_100}(?![ -]${PART}))?|${BELOW_100})`,
  "gi",
);
const WORD = new RegExp(
  `[\\d.]+|${joinAlternatives([...COUNTS.keys(), ...SCALES.keys()].sort((a, b) => b.length - a.length))}`,
  "gi",
);
// "Half a million", "a million and a half", "two and a half million".
const HALF_A_SCALE = new RegExp(`\\bhalf an? (?=${SCALE})`, "gi");
const SCALE_AND_A_HALF = new RegExp(`\\ba (${SCALE}) and a half\\b`, "gi");
const AND_A_HALF = new RegExp(`(?<![\\w.])(${BELOW_100}|\\d+) (?:and a half|(?:and )?1/2) (?=${SCALE})`, "gi");
/** A unary minus: no operand precedes it. */
const NEGATIVE =
  /(?<![\d)] |\b[a-z] |\d[a-z] |plus or )\bminus (?=[$£€]?\d)|(?:\bneg(?:ative)?|-ve) (?=(?:root ?|sqrt\W?|√)?\d)/gi;
/** "3 quarters", "a twenty-fifth", but not "a quarter past". */
const FRACTION = new RegExp(`\\b(\\d+|an?)[ -](?:([2-9]0)[ -])?(${PART})s?\\b(?! (?:past|to)\\b)`, "gi");

function convertWholeNumber(phrase: string): string {
  let total = 0;
  let group = 0;
  for (const word of phrase.toLowerCase().match(WORD) ?? []) {
    const scale = SCALES.get(word);
    if (scale === undefined) group += COUNTS.get(word) ?? Number(word);
    else if (scale < 1000) group = (group || 1) * scale;
    else [total, group] = [total + (group || 1) * scale, 0];
  }
  return String(Number((total + group).toPrecision(15)));
}

function convertFraction(_: string, count: string, tens: string | undefined, part: string): string {
  return `${Number(count) || 1}/${Number(tens ?? 0) + (PARTS.get(part.toLowerCase()) ?? 1)}`;
}

/** Replaces number words in prose with digits, before parsing: "minus three and a half" becomes "-3 1/2". */
export function replaceNumberWords(text: string): string {
  if (!HAS_WORDS.test(text)) return text;
  return text
    .replace(HALF_A_SCALE, "0.5 ")
    .replace(SCALE_AND_A_HALF, "1.5 $1")
    .replace(AND_A_HALF, (_, whole) => `${convertWholeNumber(whole)}.5 `)
    .replace(WHOLE, convertWholeNumber)
    .replace(/(?:(\d+) |^)point((?: (?:\d+|oh)\b)+)/gi, (_, whole = "0", digits: string) => {
      return `${whole}.${digits.replaceAll("oh", "0").replaceAll(" ", "")}`;
    })
    .replace(/(\d+) tens\b/gi, "$10")
    .replace(FRACTION, convertFraction)
    .replace(/\b(an?|\d+) ([a-z]+) and 1\/2(?! [a-z\d])/gi, (_, count, unit) => `${Number(count) || 1} 1/2 ${unit}`)
    .replace(/\bhalf(?: of)? an? (?=[a-z])|^(?:it'?s |about )?half$/gi, "1/2 ")
    .replace(/1\/2 (\d{4,})\b/gi, (_, amount) => String(amount / 2))
    .replace(NEGATIVE, "-")
    .trim();
}

const OPERATIONS: [RegExp, string][] = [
  [/\bfourth(?= root)/gi, "4th"],
  [/\bfifth(?= root)/gi, "5th"],
  [/\b(?:the )?(\d+)(?:th|rd) root(?: of)? ?(\d+(?:\.\d+)?)/gi, " $2^(1/$1)"],
  [/\b(?:the )?(?:square ?root|root)(?: of)? ?(?=[\d(]|[a-z]\b)/gi, " sqrt "],
  [/\bcube +sqrt /gi, "cbrt "],
  [/ to the power(?: of)? /gi, "^"],
  [/(?<=[\d)]|\b[a-z]|\d[a-z]) squared\b/gi, "^2"],
  [/(?<=[\d)]|\b[a-z]|\d[a-z]) cubed\b/gi, "^3"],
  [/ (?:times|multiplied by) (?=[-$£€]?[\d(]|pi\b|[b-z]\b)/gi, " * "],
  [/ (?:divided by|shared by) (?=[-$£€]?[\d(])/gi, " ÷ "],
  [/(?<=[\d)]|\bpi|^[b-z]) (?:over|out of) (?=\d)/gi, "/"],
  [/ ?\bplus or minus |\+\/?-(?= ?(?:\d|sqrt))(?<!\d\+-)/gi, " ±"],
  [/ (?:plus|add) (?=[-$£€]?[\d(]|[b-z]\b)/gi, " + "],
  [/ (?:minus|take away) (?=[-$£€]?[\d(]|[b-z]\b)/gi, " - "],
  [/ (?:equals|is equal to) /gi, " = "],
  [/ ?\bper ?cent\b|(?<=\d)percent\b/gi, "%"],
];
const HAS_OPERATION = /root|power|squared|cubed|times| by |over|out of|plus|add|minus|take|equal|cent|\+\/?-/i;

/** Replaces operator words such as "times", "squared" and "percent" with symbols, before parsing. */
export function replaceOperatorWords(text: string): string {
  if (!HAS_OPERATION.test(text)) return text;
  return OPERATIONS.reduce((result, [words, sign]) => result.replace(words, sign), text)
    .replace(/ {2,}/gi, " ")
    .trim();
}
