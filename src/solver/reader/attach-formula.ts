import type { QuestionToken } from "../types.ts";
import { compilePattern } from "./patterns.ts";
import { matchPhrase } from "./shared-phrases.ts";

const REFERENCE_PATTERN = compilePattern(
  `[mixed|improper|recurring|algebraic|quadratic|linear|straight]
  [number|fraction|decimal|percentage|expression|calculation|ratio|equation|inequality|formula|quadratic|function|polynomial|surd|line]`,
);

/** Returns `tokens` with the first "this fraction", "the following" or "it" replaced by `formula`. */
function replaceReference(tokens: readonly QuestionToken[], formula: QuestionToken): QuestionToken[] | undefined {
  const index = tokens.findIndex(({ word }) => word === "this" || word === "following" || word === "it");
  if (index < 0) return undefined;
  const ends = matchPhrase(tokens, index + 1, REFERENCE_PATTERN).map(({ end }) => end);
  return tokens.toSpliced(index, Math.max(...ends) - index, formula);
}

/**
 * Moves a formula that stands alone, before or after the sentence, to where the sentence refers to it. With no
 * reference, a final formula follows "of": "Find the prime factorization. 84".
 */
export function attachFormula(question: string, tokens: readonly QuestionToken[]): QuestionToken[] | undefined {
  const [first, second, previous, last] = [tokens[0], tokens[1], tokens.at(-2), tokens.at(-1)];
  if (!first || !second || !previous || !last) return undefined;
  const isBreak = (before: QuestionToken, after: QuestionToken) =>
    /[.?:\n]/.test(question.slice(before.end, after.start));
  if (last.node && isBreak(previous, last)) {
    const sentence = tokens.slice(0, -1);
    return (
      replaceReference(sentence, last) ?? (previous.node ? undefined : [...sentence, { ...previous, word: "of" }, last])
    );
  }
  return first.node && !second.node && /^[A-Z]/.test(second.text)
    ? replaceReference(tokens.slice(1), first)
    : undefined;
}
