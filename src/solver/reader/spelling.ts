import { distance } from "fastest-levenshtein";

/** Long instruction words that no other word of a question is one edit away from, apart from their inflections. */
const INSTRUCTION_WORDS = `equation equations expression expressions exercise exercises following simplify substitution
  elimination inequality quadratic simultaneous polynomial logarithm logarithms evaluate calculate rearrange`.split(
  /\s+/,
);

const sortLetters = (word: string): string => [...word].sort().join("");

/** Whether one insertion, deletion, substitution or transposition turns `a` into `b`. */
const isOneEditApart = (a: string, b: string): boolean =>
  distance(a, b) === (sortLetters(a) === sortLetters(b) ? 2 : 1);

/** Corrects one typing error inside one of `knownWords`. Returns any other word unchanged. */
export function correctSpelling(word: string, knownWords: readonly string[] = INSTRUCTION_WORDS): string {
  if (word.length < 7 || knownWords.includes(word)) return word;
  const isMisspelling = (known: string) =>
    known[0] === word[0] && known.at(-1) === word.at(-1) && isOneEditApart(word, known);
  return knownWords.find(isMisspelling) ?? word;
}
