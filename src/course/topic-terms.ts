// Reduces a topic's name to terms, so that wording, spelling and word order do not matter.
import { stemmer } from "stemmer";
import { convertToAmericanTerms } from "./locale.ts";

const STOP_WORDS = new Set(
  `a an the of and or to in on with without for from by as at into using use used that their its is are how what when which
  introduction intro introducing understand understanding working work basic basics simple review revision recap practice practise
  help me i my need some more further advanced involving including given about topic topics skill skills question questions
  problem problems unit chapter lesson module section part math maths mathematics gcse find finding calculate calculating
  determine determining know knowing apply applying application applications explore exploring
  develop developing perform performing word strategies strategy techniques`.split(/\s+/),
);

/** A stop word that is the first half of a term. */
const COMPOUND_NOUN = /^(?:unit \w|work rate)/;

/** Words that the stemmer would not bring together, or would wrongly merge with another word. */
const SYNONYMS: Readonly<Record<string, string>> = {
  adding: "add",
  addition: "add",
  subtraction: "subtract",
  multiplication: "multiply",
  division: "divide",
  conversion: "convert",
  conversions: "convert",
  expansion: "expand",
  simplification: "simplify",
  comparison: "compare",
  indices: "exponent",
  index: "exponent",
  percentage: "percent",
  percentages: "percent",
  formulae: "formula",
  behaviour: "behavior",
  trig: "trigonometry",
  trigonometric: "trigonometry",
  pythagoras: "pythagorean",
  vertices: "vertex",
  loci: "locus",
  radii: "radius",
  logs: "logarithm",
  log: "logarithm",
  logarithmic: "logarithm",
  algebraic: "algebra",
  graphical: "graph",
  graphically: "graph",
  congruence: "congruent",
  proofs: "proof",
  prove: "proof",
  proving: "proof",
  rationalize: "rationalise",
  rationalizing: "rationalise",
  stats: "statistics",
  statistical: "statistics",
  eqn: "equation",
  eqns: "equation",
  "1": "one",
  "2": "two",
  "3": "three",
};

/** "Unit 3:", "Year 9" and "4.2" name a position in a scheme of work, not a topic. */
const NUMBERING =
  /\b(?:unit|chapter|lesson|module|section|topic|week|year|grade|part|ks)\s*\d+[a-z]?\b|\b\d+(?:th|st|nd|rd) grade\b|^\W*\d+(?:\.\d+)*[.):]?\s(?!step)/g;

/** Splits `name` into lower-case words in American spelling. */
export const splitWords = (name: string): string[] =>
  convertToAmericanTerms(name)
    .toLowerCase()
    .replace(NUMBERING, " ")
    .replace(/['’]s?\b|['’]/g, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Returns the distinct terms of `words`, sorted. */
export const convertToTerms = (words: readonly string[]): string[] =>
  [
    ...new Set(
      words
        .filter((word, index) => !STOP_WORDS.has(word) || COMPOUND_NOUN.test(`${word} ${words[index + 1] ?? ""}`))
        .map((word) => stemmer(Object.hasOwn(SYNONYMS, word) ? (SYNONYMS[word] as string) : word)),
    ),
  ].sort();

export const isCommonWord = (word: string): boolean => STOP_WORDS.has(word) || Object.hasOwn(SYNONYMS, word);

/** Reduces the spellings of a standard's code to one: CCSS.Math.Content.HSA-REI.B.4b, A.REI.4 and HSA.REI.B.4 agree. */
export function normalizeStandardCode(input: string): string {
  const code = input
    .trim()
    .toUpperCase()
    .replace(/^(?:CCSS\W*(?:MATH\W*)?(?:CONTENT\W*)?|GCSE\W*)/, "")
    .replace(/^HS\W?/, "");
  const parts = code.match(/[A-Z]+|\d+/g) ?? [];
  const numberIndex = parts.findIndex((part, index) => index > 0 && /\d/.test(part));
  // The cluster's letter is implied by the number, and a sub-standard's letter is finer than the course.
  return (numberIndex < 2 ? parts : [parts[0], parts[1], parts[numberIndex]]).join(".");
}
