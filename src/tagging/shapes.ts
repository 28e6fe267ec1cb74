import { combineHashes, hashText } from "./hash.ts";
import { isNumberToken, isWordToken, parseNumberToken } from "./tokens.ts";

const MAX_SHAPE_NGRAM_LENGTH = 6;

/**
 * Abstracts `token`: a number becomes "N" and a letter "v". Returns undefined for words and sentence punctuation, which
 * are not part of a formula.
 */
function getTokenShape(
  token: string,
  previousToken: string | undefined,
  nextToken: string | undefined,
): string | undefined {
  if (isNumberToken(token)) {
    const isSignificant =
      previousToken === "^" ? token === "2" || token === "3" : previousToken === "=" && token === "0";
    return isSignificant ? token : "N";
  }
  if (token === "." || token === "?") return undefined;
  if (!isWordToken(token) || token === "sqrt") return token;
  if (token.length > 1) return token.length === 2 && nextToken === "^" && token !== "cm" ? "v" : undefined;
  return nextToken === "(" && "fghp".includes(token) ? "f" : "v";
}

/** Returns the shape of each span of mathematical notation: "x^2 - 9" gives "v^2-N". */
function extractFormulaShapes(tokens: readonly string[]): string[] {
  const shapes = tokens.map((token, i) => getTokenShape(token, tokens[i - 1], tokens[i + 1]) ?? " ");
  return shapes.join("").match(/\S{2,}/g) ?? [];
}

/** Formula classes that short n-grams cannot distinguish. */
const FORMULA_PATTERNS = Object.entries({
  quadraticEquation: /v\^2[^,]*=(?:0|-?N)|(?:v|N\))\(N?v[-+]N\)=/,
  trinomial: /v\^2[-+]N?v+[-+]N[v^2]*$/,
  twoSquares: /(?:^|[(:])[Nv]+\^[2N]-[Nv]+(?:\^[2N])?(?:$|\))|^N-N?v\^2$/,
  squaredBracket: /\([Nv]+[-+][Nv/]+\)\^2/,
  addedSquares: /N\^2\+N\^2/,
  linearEquation: /^[^^|<>f]*v[^^|<>f]*=[^^|<>f]+$/,
  numbersOnly: /^[^vf,:$%!]*N\)?[-+*/]\(?-?N[^vf,:$%!]*$/,
  factorial: /[Nv)]!/,
  twoBrackets: /\([^()]*v[^()]*\)\([^()]*v[^()]*\)$/,
  point: /\(-?[Nv],-?[Nv]\)/,
  list: /N,-?N,-?N/,
});

const TERM_PATTERN = "([^()+-]{1,20})";
const CONJUGATES_PATTERN = new RegExp(String.raw`\(${TERM_PATTERN}([-+])${TERM_PATTERN}\) \(\1(?!\2)[-+]\3\)`);
const REPEATED_BRACKET_PATTERN = /(\([^()]{1,30}\)) \1/;

const isPerfectSquare = (value: number): boolean => Number.isInteger(Math.sqrt(value));

/** Detects patterns in the numeric values, such as arithmetic or geometric progressions and differences of squares. */
function findNumberPatterns(tokens: readonly string[]): string[] {
  const patterns: string[] = [];
  const values = tokens.flatMap((token, i) =>
    isNumberToken(token) && tokens[i - 1] !== "^" ? [parseNumberToken(token) * (tokens[i - 1] === "-" ? -1 : 1)] : [],
  );
  for (let i = 0; i + 2 < values.length; i++) {
    const [a = 0, b = 0, c = 0, d] = values.slice(i, i + 4);
    if (a === b) continue;
    if (Math.abs(a + c - 2 * b) < 1e-9) patterns.push(d === 2 * c - b ? "four in step" : "three in step");
    if (b !== 0 && Math.abs(a * c - b * b) < 1e-9)
      patterns.push(d === (c * c) / b ? "four in ratio" : "three in ratio");
  }
  if (tokens.includes("^") && values.length > 0 && values.every((value) => isPerfectSquare(Math.abs(value)))) {
    patterns.push("all squares");
  }
  const text = tokens.join(" ");
  if (CONJUGATES_PATTERN.test(text)) patterns.push("conjugates");
  if (REPEATED_BRACKET_PATTERN.test(text)) patterns.push("squaredBracket");
  patterns.push(`${Math.min(values.length, 5)} numbers`);
  return patterns;
}

/** Returns the hashed n-grams of a question's formula shapes, and the hashed names of the patterns that it matches. */
export function extractShapeFeatures(tokens: readonly string[]): { ngrams: number[]; patterns: number[] } {
  const ngrams: number[] = [];
  const patterns = findNumberPatterns(tokens);
  for (const formula of extractFormulaShapes(tokens)) {
    const padded = ` ${formula} `;
    for (let start = 0; start < padded.length; start++) {
      for (let end = start + 3; end <= Math.min(start + MAX_SHAPE_NGRAM_LENGTH, padded.length); end++)
        ngrams.push(hashText(padded, start, end));
    }
    ngrams.push(combineHashes(0, hashText(formula)));
    // FORMULA_PATTERNS can backtrack heavily, and real formulas are shorter than this limit.
    if (formula.length > 80) continue;
    for (const [name, pattern] of FORMULA_PATTERNS) if (pattern.test(formula)) patterns.push(name);
  }
  return { ngrams, patterns: [...new Set(patterns)].map((name) => hashText(name)) };
}
