// Recognizes typed list markers.
import { combinePatterns } from "./classify-line.ts";
import { PROBLEM_WORDS } from "./vocabulary.ts";

export interface Marker {
  /** A "choice" is an option that the document's markup declares as one. */
  kind: "number" | "letter" | "capital" | "roman" | "bullet" | "choice";
  label: string;
  /** The list's nesting depth, if the markup states it. A heading such as "Question 1" has -1. */
  level?: number;
  /** Identifies the list of a number: its punctuation, or its id in a Word file. */
  listId?: string;
}

/** Matches "Question 3:", "Exercice n°3", "Practice problem 1.2" or "第3题". */
const NAMED_NUMBER_MARKER = new RegExp(
  String.raw`^(?:(?:practice|word|challenge|bonus|review) )?${PROBLEM_WORDS} ?(?:#|n[°ºo]\.? ?|nr\. ?|№ ?)?(\d{1,3}(?:\.\d{1,2})?)(?!\.?\d)(?: ?[:：]|[.)])?(?: [-–—] )?|^第 ?(\d{1,3}) ?[题題問][.:：、]?`,
  "iu",
);
export const NUMBER_MARKER = combinePatterns(
  NAMED_NUMBER_MARKER,
  /^(?:no\.|q\.?|ex\.?|#|№) ?#?(\d{1,3})(?!\.?\d)[.):]?(?: [-–—] )?/, // Q3:
  /^[A-H](\d{1,2})[.)](?=\s)/, // B3. in section B
  /^(\d{1,2}) [-–—] (?!sin|cos|tan|log|sqrt)(?=\p{L}{3,} )/u,
  /^（(\d{1,2})）/,
  /^(\d{1,3}) [.)](?= (?![-−\d.,]+ ?(?:=|$))\S)/, // 3 . but not the product 3 . 5
  /^\(?(\d{1,3})(?:\.\)|[.):](?=\s)|[.)](?!\d)|[、．]|\t(?![-−\d.]+(?:\t|$)))/, // 3. or (3), but not 3.5 or 3:4
  /^(\d{1,3})(?=[a-h][.)](?:\s|$)|\([a-h]\)\s+[-−£$€]?\w)/, // 3b) or 3(b)
);
/** (a), a), a. or (ii). */
const PART_MARKER = /^(?:\(([a-z]|[ivx]{2,4})\)(?=\s|\p{L}{2}|\d|$)|([a-z]|[ivx]{2,4})(?:\.?\)|\.(?=\s|$)|[．、]))/iu;
const BULLET_MARKER = /^(?:[•▪◦●☐□○]|[-*–](?=\s+\p{L}{2}))/u;
/**
 * Matches a number with no trailing punctuation, as in exam papers ("3 Find the area") and sections ("1.2 Find the
 * area").
 */
const BARE_NUMBER_MARKER = /^(\d{1,2}(?:\.\d{1,2})?)\s+(?=\p{Lu}(?:\p{Ll}|\s)|\(a\))/u;

/**
 * Splits "Solve: (a) x + 1 = 2 (b) 2x = 8" into three lines. A lone "(a)" may be an expression, so at least two
 * consecutive markers are required.
 */
export function splitParts(line: string): string[] {
  // In "3a) 7  3b) 9", the problem's number is attached to the letters.
  const number = /^\d{1,3}(?=\(?[a-h]\) )/.exec(line)?.[0];
  if (number) {
    const repeatedNumber = new RegExp(`(?<=\\s)${number}(?=\\(?[b-h]\\) )`, "g");
    const [first, ...others] = splitParts(line.slice(number.length).replace(repeatedNumber, ""));
    return others.length > 0 ? [`${number}${first}`, ...others] : [line];
  }
  if (
    /(?:^|\s)\(i\) \S.*\s\(ii\) \S/.test(line) &&
    !/\(a\).*\(b\)|\b(?:and|or|parts?|in) \(ii?\)|^(?:answer|solution)/i.test(line)
  )
    return line.split(/\s(?=\((?:i{1,3}|iv|vi{0,3})\) )/);
  const markers = [...line.matchAll(/(?<=^|\s)(?:\(([a-h])\)|([a-h])\)|([A-E])\.(?=\s))(?=[\s\d])/gi)];
  const getLetterCode = (index: number) => markers[index]?.slice(1).join("").toLowerCase().charCodeAt(0) ?? 0;
  const isConsecutive =
    markers.length > 1 && markers.every((_, index) => getLetterCode(index) === getLetterCode(0) + index);
  const startsItem = markers[0]?.index === 0 || /^#?\d{1,3}[.)]? +a\. /.test(line);
  const isList = isConsecutive && (startsItem || (getLetterCode(0) === "a".charCodeAt(0) && !markers[0]?.[3]));
  if (!isList || /^(?:answer|solution)s?: *\(?a\)/i.test(line)) return [line];
  const startIndexes = [0, ...markers.map(({ index }) => index)];
  return startIndexes.map((start, index) => line.slice(start, startIndexes[index + 1]).trim()).filter(Boolean);
}

const NUMBERED_PART = new RegExp(
  String.raw`^((?:${PROBLEM_WORDS}|q\.?) ?\d{1,3})(?:([a-h])[.):]?|\(([a-h])\)[.:]?)(?=\s|$)`,
  "iu",
);

/** Matches a textbook's "Exercise 4A", which titles a set of problems and is not part A of problem 4. */
const EXERCISE_TITLE = /^(?:Exercise|EXERCISE|Ex\.?) \d{1,2}[A-Z](?:$|[:.]| [-–—] )/;

/** Rewrites "Question 3b" as "Question 3 (b)". */
export const separatePartLabel = (text: string): string =>
  EXERCISE_TITLE.test(text) ? text : text.replace(NUMBERED_PART, "$1 ($2$3)");

export function parsePartMarker(text: string, previousLetter: string): [Marker, string] | undefined {
  const match = PART_MARKER.exec(text);
  if (!match) return undefined;
  const label = match[1] ?? match[2] ?? "";
  const isNextLetter = label.length === 1 && label.charCodeAt(0) === previousLetter.charCodeAt(0) + 1;
  const kind = /^[ivx]+$/i.test(label) && !isNextLetter ? "roman" : /[A-Z]/.test(label) ? "capital" : "letter";
  // An initial, as in "J. Smith buys", is not a list marker.
  if (kind === "capital" && match[0].endsWith(".") && !isNextLetter && label !== "A" && !/[A-H]/.test(previousLetter))
    return undefined;
  return [{ kind, label }, match[0]];
}

export function parseMarker(
  text: string,
  previousLetter: string,
  allowBareNumbers: boolean,
): [Marker | undefined, string] | undefined {
  if (EXERCISE_TITLE.test(text)) return undefined;
  const numberMatch = NUMBER_MARKER.exec(text) ?? (allowBareNumbers ? BARE_NUMBER_MARKER.exec(text) : null);
  if (numberMatch) {
    const level = NAMED_NUMBER_MARKER.test(text) ? -1 : undefined;
    return [
      { kind: "number", label: numberMatch.slice(1).join(""), level, listId: numberMatch[0].replace(/[\d\s]/g, "") },
      numberMatch[0],
    ];
  }
  const bulletMatch = BULLET_MARKER.exec(text);
  return bulletMatch ? [{ kind: "bullet", label: "" }, bulletMatch[0]] : parsePartMarker(text, previousLetter);
}

export const startsWithMarker = (text: string): boolean =>
  (NUMBER_MARKER.test(text) && !EXERCISE_TITLE.test(text)) || PART_MARKER.test(text);

/** True if over 75% of the leading numbers in `lines` are sequential, and so are labels rather than problem text. */
export function hasBareNumbers(lines: string[]): boolean {
  const labels = lines.flatMap((line) => BARE_NUMBER_MARKER.exec(line)?.[1] ?? []);
  const isSequential = (label: string, index: number) => {
    const parseLastSegment = (text = "0") => Number(text.split(".").at(-1));
    return parseLastSegment(label) === 1 || parseLastSegment(label) === parseLastSegment(labels[index - 1]) + 1;
  };
  return labels.length > 1 && labels.filter(isSequential).length > 0.75 * labels.length;
}
