import { convertToWording, normalizeChatText, removeDelimiters } from "./extraction/chat-markup.ts";

const LETTERS = "abcdefgh";
/** The "A) " that opens an option, and the same within a question. */
const LABEL = /^\s*\(?([a-h]) ?[).:]\s+/i;
const INLINE = /(?<=^|[\s,])\(?([a-h]) ?(?:\)|[.:](?=\s))\s*/gi;
const OPENING =
  "(?:(?:i think|i choose|i pick|i'd say|i'll go with|it'?s|it is|is it|the|my|answer|ans|is|option|choice|letter|maybe)[ :]+)*";
/** A letter, and whatever follows it after a sign or after a space. */
const CHOICE_LETTER = new RegExp(`^${OPENING}[([]?([a-h])(?:$|[.!?]+$| ?[)\\].:,=-] ?(.*)| (?!or\\b|and\\b)(.*))`);
/** "B or C". */
const MULTIPLE_LETTERS = /^\(?[a-h]\)?(?: ?(?:or|and|[,/&]) ?\(?[a-h]\)?)+[.?!]*$/;

/** Options written into the question itself: "A) 12  B) 14  C) 16". */
function listInlineChoices(question: string): string[] {
  const [, ...pieces] = question.split(INLINE);
  const labelled = pieces.flatMap((piece, index) =>
    index % 2 === 0 ? [{ letter: piece.toLowerCase(), text: pieces[index + 1] ?? "" }] : [],
  );
  const first = labelled.findLastIndex(({ letter }) => letter === "a");
  const options: string[] = [];
  for (const { letter, text } of labelled.slice(first)) {
    if (letter !== LETTERS[options.length]) break;
    options.push(text.replace(/[\s,;]+$/, ""));
  }
  return options.length >= 2 ? options : [];
}

/** A problem's options without their letters. Empty if it is not multiple choice. */
export function listChoices(problem: { question: string; key: string; choices?: string[] }): string[] {
  if (!problem.choices?.length)
    return /^\s*\(?[a-h](?: ?[).]|\s*$)/i.test(problem.key) ? listInlineChoices(problem.question) : [];
  const lettered = problem.choices.every((choice, index) => LABEL.exec(choice)?.[1]?.toLowerCase() === LETTERS[index]);
  return lettered ? problem.choices.map((choice) => choice.replace(LABEL, "")) : problem.choices;
}

export const getChoiceLetter = (index: number): string => LETTERS.charAt(index).toUpperCase();

/** The option whose very text this is. */
export function findChoiceIndexByText(text: string, choices: string[]): number {
  const normalizeChoice = (choice: string) => convertToPlainWording(choice).replace(/(?<!\d) | (?!\d)/g, "");
  return choices.map(normalizeChoice).indexOf(normalizeChoice(text));
}

/** The option picked by its letter, and whatever was written after it: "b", "(B) 14", "option b". */
export function parseChoiceLetter(text: string): { index: number; rest: string } | undefined {
  const [, letter, afterSign, afterSpace] = CHOICE_LETTER.exec(convertToPlainWording(text)) ?? [];
  // "a square" begins with an article, and "a = 3" with a variable.
  if (!letter || (letter === "a" && /^[a-z]/.test(afterSpace ?? "") && !/^(?:is|i|bec)/.test(afterSpace ?? "")))
    return undefined;
  return { index: LETTERS.indexOf(letter), rest: afterSign ?? afterSpace ?? "" };
}

export const hasMultipleChoiceLetters = (text: string): boolean => MULTIPLE_LETTERS.test(convertToPlainWording(text));

const convertToPlainWording = (text: string): string => convertToWording(removeDelimiters(normalizeChatText(text)));
