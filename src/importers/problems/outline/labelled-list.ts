// Splits a line of labelled answers, such as "Q1: 72, Q2: 42" or "1-B; 2-A".

/** Matches a label. With no "Q", its punctuation must distinguish it from a ratio, a decimal or a subtraction. */
const LABEL =
  /(?<=^|[,;|] ?|\s)(?:(q|question ) ?(\d{1,3})(?: ?\(?([a-h])\b\)?)?(?: ?([:=)]|\.(?!\d)|[-–—](?= ))|(?= ))|(\d{1,3})\(?([a-h])?\)? ?([:=.)](?= )|[-–—](?= )|[-–:=](?=[a-e]\b))) ?/gi;

/** Matches an option's letter after its number. A list of only these needs no separators and no order. */
const LETTER_ENTRY = /(?<!\d)(\d{1,3}) ?[-–.:)=]? ?\(?([A-E])\b\)?[\s,;|.]*/gi;

/**
 * Returns each entry of `text` in the form "1) 72". Returns an empty list unless `text` has several entries, which are
 * all options' letters or have labels that are alike and consecutive.
 */
export function splitLabelledList(text: string): string[] {
  const letterEntries = [...text.matchAll(LETTER_ENTRY)];
  if (letterEntries.length > 1 && text.replace(LETTER_ENTRY, "") === "")
    return letterEntries.map(([, number, letter]) => `${number}) ${letter}`);
  const labels: { number: number; letter: string; style: string; start: number; end: number }[] = [];
  for (const match of text.matchAll(LABEL)) {
    const [number, letter] = [Number(match[2] ?? match[5]), match[3] ?? match[6] ?? ""];
    const style = match[1] ? "Q" : (match[7] ?? "");
    const previous = labels.at(-1);
    const isNext = previous
      ? style === previous.style &&
        match.index > previous.end &&
        (style === "Q" || /[,;|] ?$/.test(text.slice(previous.end, match.index))) &&
        (number === previous.number + 1 || (number === previous.number && letter > previous.letter))
      : match.index === 0;
    if (isNext) labels.push({ number, letter, style, start: match.index, end: match.index + match[0].length });
  }
  if (labels.length < 2) return [];
  return labels.map(
    ({ number, letter, end }, index) =>
      `${number}${letter}) ${text.slice(end, labels[index + 1]?.start).replace(/\s?[,;|]?\s?$/, "")}`,
  );
}
