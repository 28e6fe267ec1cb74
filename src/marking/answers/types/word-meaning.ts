// The meaning of an answer in words, ignoring filler words, synonyms and misspellings.
import { replacePatterns } from "../extraction/chat-markup.ts";

export const NO_SOLUTION_PATTERN =
  /\bno (?:real )?(?:solutions?|roots?|answers?|values?)|\bnone\b|impossible|not possible|empty set|∅|^\{ ?\}$|undefined|does ?n[o']t exist|^dne$/;
const FILLER_WORDS = new Set(
  `i im i'm it its it's it'll it'd that that's this they he she we you me my the an 1 both number numbers answer option
  is are was were be am will would must should do does did has have had got get going gonna falls lands called
  think guess believe reckon say said maybe probably definitely obviously surely pretty sure just then well ok lol
  so of to on in but than`.split(/\s+/),
);
/** Nouns that add nothing to "isosceles", "hundreds" or "positive". */
const GENERIC_NOUN = /^(?:triangle|angle|column|place|shape|correlation|sequence|day)$/;
/** The "a" of "a square", but not of "a and b". */
const ARTICLE = /\ba (?=\p{L}{3})(?!and|has|was)/gu;
const SYNONYMS: [RegExp, string][] = [
  [new RegExp(`^.*(?:${NO_SOLUTION_PATTERN.source}).*$`), "nosolution"],
  [/^.*(?:infinite(?:ly)?|all real|any real|^r$).*$/, "infinite"],
  [/\bwon't\b/g, "will not"],
  [/n't\b|\bnon-?(?=prime)/g, " not "],
  [/\bcomposite\b/g, "not prime"],
  [/\bodd\b/g, "not even"],
  [/\bgain\b/g, "profit"],
  [/\b(?:bigger|larger|higher)\b/g, "greater"],
  [/\b(?:smaller|lower)\b/g, "less"],
  [/\b(mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|day|sday|nesday|rsday|urday)?\b/g, "$1"],
  [/\bangled\b/g, "angle"],
  [/^>$/, "greater"],
  [/^<$/, "less"],
  [/^=$|\bsame\b/, "equal"],
];

/** Words are matched by sound, and long ones by their consonants, so that "obtuce" and "isoceles" pass. */
function computeStem(word: string): string {
  const singular = word.length > 3 ? word.replace(/s$/, "") : word;
  const sounded = singular.replace(/c(?=[eiy])/g, "s");
  if (sounded.length < 7) return sounded;
  const consonants = sounded.slice(1).replace(/[aeiouy]/g, "");
  return sounded.charAt(0) + consonants.replace(/(.)\1+/g, "$1");
}

export interface TextMeaning {
  words: string[];
  isNegated: boolean;
}

/** `name` is a word to keep though it is usually filler, for a key such as "Will" or "both". */
export function parseTextMeaning(text: string, name?: string): TextMeaning {
  const canonicalText = replacePatterns(text, SYNONYMS);
  const all = canonicalText.replace(ARTICLE, "").match(/[\p{L}\p{N}']+/gu) ?? [];
  const words = all.filter((word) => word === name || !FILLER_WORDS.has(word));
  const kept = words.filter((word) => word !== "not");
  const specificWords = kept.filter((word) => !GENERIC_NOUN.test(word));
  return {
    words: (specificWords.length > 0 ? specificWords : kept).map(computeStem),
    isNegated: (words.length - kept.length) % 2 === 1,
  };
}

/** Words that are answers in their own right, so that one beside the key is a second answer. */
export const ANSWER_WORDS = new Set(
  parseTextMeaning(
    `mon tue wed thu fri sat sun acute obtuse reflex scalene isosceles equilateral square rectangle rhombus kite
    trapezium trapezoid parallelogram circle pentagon hexagon heptagon octagon straight impossible even
    positive negative greater less equal profit loss likely unlikely certain`,
  ).words,
);
