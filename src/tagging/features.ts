import { findCues } from "./cues.ts";
import { combineHashes, hashText } from "./hash.ts";
import { extractShapeFeatures } from "./shapes.ts";
import { isNumberToken, stemWord } from "./tokens.ts";

/** The feature kinds. Each is normalized separately, so that a long text does not outweigh a short formula. */
export const FEATURE_KINDS = ["words", "pairs", "letters", "asked", "shapes", "cues", "cuePairs"] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];

/** A question as hashed features. A feature may be listed more than once. */
export type QuestionFeatures = Record<FeatureKind, number[]>;

const QUESTION_KEYWORDS = new Set(
  "find what how which calculate work determine solve evaluate express write give when whats".split(" "),
);
const MAX_PAIRED_CUES = 16;
const CHARACTER_NGRAM_LENGTH = 4;

/** Returns the index in `tokens` at which the final question clause starts. */
function findQuestionClauseStart(tokens: readonly string[]): number {
  const keywordIndex = tokens.findLastIndex(
    (token, i) =>
      QUESTION_KEYWORDS.has(token) && (token !== "work" || tokens[i + 1] === "out") && tokens[i + 1] !== "your",
  );
  return keywordIndex >= 0 ? keywordIndex : Math.max(0, tokens.length - 10);
}

/**
 * Returns the hashed character n-grams of each word of at least CHARACTER_NGRAM_LENGTH characters. Most are unaffected
 * by a typo.
 */
function extractCharacterNgrams(tokens: readonly string[]): number[] {
  const ngrams: number[] = [];
  for (const token of tokens) {
    if (token.length < CHARACTER_NGRAM_LENGTH || isNumberToken(token)) continue;
    const padded = `<${token}>`;
    for (let offset = 0; offset + CHARACTER_NGRAM_LENGTH <= padded.length; offset++)
      ngrams.push(combineHashes(3, hashText(padded, offset, offset + CHARACTER_NGRAM_LENGTH)));
  }
  return ngrams;
}

const hashBigrams = (stems: readonly number[]): number[] =>
  stems.map((word, i) => combineHashes(stems[i - 1] ?? 0, word));

export function extractFeatures(tokens: readonly string[]): QuestionFeatures {
  const words = tokens.map((token) => hashText(isNumberToken(token) ? "0" : stemWord(token)));
  const questionClauseWords = words.slice(findQuestionClauseStart(tokens));
  const { ngrams, patterns } = extractShapeFeatures(tokens);
  const cues = [...findCues(words), ...patterns];
  const pairedCues = cues.slice(-MAX_PAIRED_CUES).sort((a, b) => a - b);
  const cuePairs: number[] = [];
  pairedCues.forEach((cue, i) => {
    for (let otherIndex = 0; otherIndex < i; otherIndex++)
      cuePairs.push(combineHashes(pairedCues[otherIndex] ?? 0, cue));
  });
  return {
    words,
    pairs: hashBigrams(words),
    letters: extractCharacterNgrams(tokens),
    asked: [...questionClauseWords, ...hashBigrams(questionClauseWords)].map((word) => combineHashes(4, word)),
    shapes: ngrams.map((ngram) => combineHashes(5, ngram)),
    cues: [
      ...cues.map((cue) => combineHashes(6, cue)),
      ...findCues(questionClauseWords).map((cue) => combineHashes(7, cue)),
    ],
    cuePairs,
  };
}
