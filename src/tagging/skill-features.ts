import { extractFeatures } from "./features.ts";
import { combineHashes, hashText } from "./hash.ts";
import { isNumberToken, isWordToken, tokenizeQuestion } from "./tokens.ts";

/** A hashed feature and its value. */
export type WeightedFeature = readonly [feature: number, value: number];

/** The norm of each kind of feature. */
const NORM_BY_KIND = { words: 1.2, pairs: 0.8, letters: 0.8, asked: 0.6, shapes: 0.5, cues: 0.7, operands: 0.9 };
/** Added to each kind's feature count, so that a single feature cannot receive the kind's full norm. */
const NORM_DAMPING = 4;
const MAX_OPERAND_NGRAM_LENGTH = 4;

const LAYOUT_COMMAND_PATTERN =
  /\\(?:q?quad|mathbf|mathit|boldsymbol|textbf|operatorname|hline|space|(?:color|begin|end)\{(?!.matrix)\w+\}(?:\{[lcr|]+\})?)|~/g;
const PLACEHOLDER_PATTERN = /\\(?:bigstar|star|square|Box)\b|[★☆□▢]|_{2,}/g;

/** Tokenizes `question`, keeping notation that separates skills and that `tokenizeQuestion` merges or drops. */
const tokenizeNotation = (question: string): string[] =>
  tokenizeQuestion(
    question
      .replace(LAYOUT_COMMAND_PATTERN, " ")
      .replace(PLACEHOLDER_PATTERN, " blank ")
      .replace(/÷|\\div\b/g, " div ")
      .replace(/≡|\\equiv\b/g, " = ")
      .replace(/≈|\\approx\b/g, " approx ")
      .replace(/\\dot\b/g, " recurring ")
      .replace(/∛|\\sqrt\[3\]/g, " cube sqrt ")
      .replace(/\^ ?\{?\\circ\}?/g, "°"),
  );

/** Abstracts `token` to its operand type. Operators are unchanged, and words become "word". */
function getOperandType(token: string): string {
  if (isNumberToken(token)) {
    if (/^(?:1[0,]+|0\.0*1)$/.test(token)) return "power of ten";
    return token.includes(".") ? "decimal" : "integer";
  }
  if (!isWordToken(token) || ["div", "sqrt", "blank"].includes(token)) return token;
  return token.length === 1 ? "variable" : "word";
}

/** Returns the hashed n-grams of operand types, which separate 0.3 × 0.2 from 3 × 2 and from 3/4 × 1/2. */
function extractOperandNgrams(tokens: readonly string[]): number[] {
  const types = ["word", ...tokens.map(getOperandType), "word"].filter(
    (type, index, all) => type !== "word" || all[index - 1] !== "word",
  );
  return types.flatMap((_, start) => {
    let hash = 8;
    return types
      .slice(start, start + MAX_OPERAND_NGRAM_LENGTH)
      .map((type) => (hash = combineHashes(hash, hashText(type))));
  });
}

/** Returns [] for a question with no tokens. */
export function extractSkillFeatures(question: string): WeightedFeature[] {
  const tokens = tokenizeNotation(question);
  if (tokens.length === 0) return [];
  const features = { ...extractFeatures(tokens), operands: extractOperandNgrams(tokens) };
  return Object.entries(NORM_BY_KIND).flatMap(([kind, norm]) => {
    const distinctFeatures = [...new Set(features[kind as keyof typeof NORM_BY_KIND])];
    const value = norm / Math.sqrt(distinctFeatures.length + NORM_DAMPING);
    return distinctFeatures.map((feature): WeightedFeature => [feature, value]);
  });
}
