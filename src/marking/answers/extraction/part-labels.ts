// Reads the labels of the parts of an answer: "(a)", "b.", "ii)", "2)" and "part c".

export const PART_NAMES = "abcdefgh";
const ROMAN_NUMERALS = ["i", "ii", "iii", "iv", "v"];
/** A label with the separator before it. Its one group captures the name. */
const PART_LABEL =
  /(?:^|[,;]\s?|\s)(?:and )?(?:part )?\(?((?<=part )[a-h]\b|(?:[a-h]|i{1,3}|i?v)(?=[).:])|[1-8](?=\)))(?:\)|:|\.(?!\d))? ?/i;

function getPartIndex(name: string): number {
  if (/\d/.test(name)) return Number(name) - 1;
  return Math.max(ROMAN_NUMERALS.indexOf(name.toLowerCase()), PART_NAMES.indexOf(name.toLowerCase()));
}

/** Rewrites "(b) 3 (a) 7" as "a = 7, b = 3". Returns `text` unchanged unless it labels each of its parts once. */
export function convertPartLabels(text: string): string {
  if (!/^(?:part |\(?\w{1,3}[).:])/i.test(text)) return text;
  const [prefix, ...pieces] = text.split(PART_LABEL);
  const parts = Array.from({ length: pieces.length / 2 }, (_, index) => ({
    index: getPartIndex(pieces[2 * index] ?? ""),
    value: pieces[2 * index + 1] ?? "",
  })).toSorted((a, b) => a.index - b.index);
  const isLabelled =
    prefix === "" &&
    parts.length > 1 &&
    parts.every(({ index }, position) => index === position) &&
    parts.slice(0, 2).every(({ value }) => /^[-−£$€]?\d/.test(value)) &&
    !/[()=]/.test(parts[0]?.value ?? "");
  return isLabelled ? parts.map(({ index, value }) => `${PART_NAMES[index]} = ${value}`).join(", ") : text;
}
