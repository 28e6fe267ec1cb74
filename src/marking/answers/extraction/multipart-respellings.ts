// Other readings of a typed answer to a key with several values.

/** The dash between a letter and its value: "a - 7" or "a-7". That of "a -7" is a minus sign. */
const LABEL_DASH = /(?<=(?:^|[,; ])[a-h])(?: [-−] |[-−](?! ))(?=[-−£$€]?\d)/gi;
const VALUE_PAIR = String.raw`([a-z]) ?= ?([-−]?[\d./]+) ?(?:,|or|and|&) ?([-−]?[\d./]+)`;
const GROUPED_SOLUTIONS = new RegExp(`^${VALUE_PAIR}[,;]? ?(?:and )?${VALUE_PAIR}$`, "i");

/** The space before "mode=3", "length 8" or "y is 3", with the end of the value before it. */
const SPACE_BEFORE_LABEL =
  /(\d(?:%|[a-z]{1,2}[²³]?| years old)?) (?=(?!and )(?:[a-z']{3,}(?: ?[=:] ?| )|[a-z']+ (?:is|gets|has) |[a-z] ?= ?)[-−£$€]?\d)/gi;
/** The space after "5cm wide" or "12 boys", before the next value. */
const SPACE_AFTER_LABEL = /(?<=\d(?: ?[a-z]+[²³]?){1,2})(?<! and| or) (?=[-−£$€]?\d)/gi;
const LEADING_VALUE = /^[-−£$€]?\d/;
const TERM_LIST = /(?<![\d./])(?:-?[\d./]+, ?){2,}-?\d+(?:[./]\d+)?/;

/** Adds a possessive to each two-letter name in `question`, because "Jo 48" would parse as a product. */
export const markShortNames = (text: string, question: string): string =>
  text.replace(/\b([a-z])([a-z])\b(?<!\brs)(?= ?[=:]? ?[£$€]?\d| gets?\b)/gi, (name, first: string, second: string) =>
    new RegExp(`[a-z,] ${first.toUpperCase()}${second.toLowerCase()}\\b`).test(question) ? `${name}'s` : name,
  );

/** Puts commas between the values of "mean 5 mode 3", and of "3 left 2 down", whose labels follow their values. */
export const separateLabelledValues = (text: string, question: string): string =>
  LEADING_VALUE.test(text)
    ? text.replace(SPACE_AFTER_LABEL, ", ")
    : markShortNames(text, question)
        .replace(SPACE_BEFORE_LABEL, "$1, ")
        .replace(/(?<=[a-z]{3}) ?:/gi, " =");

/** Removes the terms that `question` lists from the start of a continued sequence. */
function removeGivenTerms(text: string, question: string): string {
  const compact = (source: string) => source.replaceAll("−", "-").replace(/, /g, ",");
  const prefix = `${TERM_LIST.exec(compact(question))?.[0]},`;
  return compact(text).startsWith(prefix) ? compact(text).slice(prefix.length).replaceAll(",", ", ") : text;
}

/** Rewrites "a - 7, b - 3", "x=3,-2 y=9,4", "$5 each" and "5/-4" as lists, if `key` has several values. */
export function listMultipartRespellings(text: string, question: string, key: string): string[] {
  const spellings = [text.replace(GROUPED_SOLUTIONS, "$1 = $2, $4 = $5 or $1 = $3, $4 = $6")];
  if ((text.match(LABEL_DASH)?.length ?? 0) > 1) spellings.push(text.replace(LABEL_DASH, " = "));
  const partCount = key.split(/, | ?: ?| and | by /).length;
  const share = /^(.+) (?:each|apiece|per person)$/i.exec(text)?.[1];
  if (share && partCount > 1) spellings.push(Array(partCount).fill(share).join(", "));
  // Items with only spaces between them: "162 486", "35% 3/8 0.4" and "mean=5 mode=3".
  if (partCount > 1)
    spellings.push(text.replace(/(?<=[\d%]) (?=[-−£$€]?\d)/g, ", "), separateLabelledValues(text, question));
  // "15 + 16 + 17 = 48" and "3 × 8" show the numbers that the question describes.
  if (partCount > 1 && /\b(?:numbers|integers)\b/i.test(question))
    spellings.push(text.replace(/ ?= ?\d+$/, "").replace(/(?<=\d) ?[+x×*] ?(?=\d)/g, ", "));
  if (partCount === 2 && /\bbounds\b/i.test(question))
    spellings.push(text.replace(/(?<=\d) ?(?:-|to|(?:≤|<=) ?[a-z] ?<) ?(?=\d)/i, ", "));
  if (/\bnext\b/i.test(question)) spellings.push(removeGivenTerms(text, question));
  if (partCount > 1 && /dimensions|length and (?:the )?width/i.test(question))
    spellings.push(text.replace(/(?<=[\d ]|\d ?[cm]?m)(?:by|[x×]) ?(?=\d)/gi, ", "));
  if (key.includes(":")) spellings.push(text.replace(/(?<=\d) ?; ?(?=\d)/g, ":"));
  if (/^[^()]*(?: or | and |, )/.test(key))
    spellings.push(text.replace(/^((?:[a-z] ?= ?)?[-−]?[\d.]+) ?\/ ?(?=[-−][\d.]+$)/i, "$1, "));
  return spellings;
}
