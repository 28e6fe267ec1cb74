import { isNumberToken, isWordToken, parseNumberToken } from "./tokens.ts";

const COUNTED_TOKENS = ["%", "/", ".", ",", "^", "(", ":", "?", "and"];

const countSignificantDigits = (number: string): number => number.replace(/\D/g, "").replace(/^0+|0+$/g, "").length;

/** Returns log-scaled measures of a question's length, token counts and numeric complexity. */
export function computeNumericFeatures(tokens: readonly string[]): number[] {
  const numbers = tokens.filter(isNumberToken);
  const words = tokens.filter(isWordToken);
  const distinctNumberCount = new Set(numbers).size;
  const distinctWordCount = new Set(words).size;
  const digitCounts = numbers.map(countSignificantDigits);
  const tokenCounts = COUNTED_TOKENS.map(() => 0);
  for (const token of tokens) {
    const tokenIndex = COUNTED_TOKENS.indexOf(token);
    if (tokenIndex >= 0) tokenCounts[tokenIndex] = (tokenCounts[tokenIndex] ?? 0) + 1;
  }
  return [
    tokens.length,
    words.length,
    distinctWordCount,
    words.length - distinctWordCount,
    words.filter((word) => word.length === 1 && word !== "a").length,
    numbers.length,
    distinctNumberCount,
    numbers.length - distinctNumberCount,
    numbers.length === 0 ? 1 : 0,
    numbers.filter((number) => number.includes(".")).length,
    Math.min(Math.log1p(Math.max(0, ...numbers.map(parseNumberToken))), 30),
    Math.max(0, ...digitCounts),
    digitCounts.reduce((sum, count) => sum + count, 0),
    ...tokenCounts,
  ].map(Math.log1p);
}
