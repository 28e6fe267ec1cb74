import type { QuestionToken } from "../types.ts";
import { MAX_QUESTION_LENGTH, tokenizeQuestion } from "./tokenize-question.ts";

/** Tokenizes `question`, reading each match of `pattern` (global) as the token that `readKeyword` returns, never as maths. */
export function tokenizeKeywords(
  question: string,
  pattern: RegExp,
  readKeyword: (text: string) => Pick<QuestionToken, "word" | "node">[],
): QuestionToken[] | undefined {
  if (question.length > MAX_QUESTION_LENGTH) return undefined;
  const keywords: QuestionToken[] = [];
  let masked = question;
  for (const { 0: text, index: start } of question.matchAll(pattern)) {
    const end = start + text.length;
    keywords.push(...readKeyword(text).map((token) => ({ ...token, text, start, end })));
    masked = masked.slice(0, start) + "\n".repeat(text.length) + masked.slice(end);
  }
  return tokenizeQuestion(masked)
    ?.concat(keywords)
    .sort((a, b) => a.start - b.start);
}
