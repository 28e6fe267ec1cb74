// Finds the runs of maths in the text between two relation signs.

import { canEndOperand, canStartOperand, isSymbol } from "../../../math/syntax/tokens.ts";
import type { LineToken } from "./line-tokens.ts";
import {
  convertToSymbol,
  isClosingToken,
  isLetterToken,
  isNumberToken,
  isOpeningToken,
  isOperatorToken,
  isWordToken,
} from "./line-tokens.ts";

/** Consecutive maths, without the words among it. */
export interface Run {
  readonly tokens: LineToken[];
  /** The phrases that follow its operands, as "boxes" and "apples" do in "3 boxes × 4 apples", and currency signs. */
  readonly phrases: { readonly words: readonly string[]; readonly tokenIndex: number }[];
  /** The words between the previous run and this one. */
  readonly leadingWords: readonly string[];
  /** A trailing remark such as "(÷ 3)", which may also be a factor. */
  remark?: readonly LineToken[];
}

function findClosingIndex(tokens: readonly LineToken[], openerIndex: number): number {
  let depth = 0;
  return tokens.findIndex((token, index) => {
    if (index >= openerIndex) depth += Number(isOpeningToken(token)) - Number(isClosingToken(token));
    return index > openerIndex && depth === 0;
  });
}

/** Returns the index after the words, unit exponents and bracketed comments that start at `start`. */
function skipPhrase(tokens: readonly LineToken[], start: number): number {
  let index = start;
  for (;;) {
    const [previous, token, next] = [tokens[index - 1], tokens[index], tokens[index + 1]];
    if (isWordToken(token)) index++;
    else if (isSymbol(token, "^") && index > start)
      index = isOpeningToken(next) ? Math.max(findClosingIndex(tokens, index + 1), index) + 1 : index + 2;
    else if (index > start && isLetterToken(token) && token?.value !== "x" && isWordToken(next)) index++;
    else if (isSymbol(token, "(")) {
      const end = findClosingIndex(tokens, index);
      const content = tokens.slice(index + 1, Math.max(end, 0));
      const isComment = isWordToken(next) || (canEndOperand(previous) && token?.isSpaced);
      if (!isComment || !content.some(isWordToken)) return index;
      index = end + 1;
    } else return index;
  }
}

/** Returns the index at which a trailing remark starts: "(2)", "(÷ 3)", "| −5" or "−3 from both sides". */
function findRemarkIndex(tokens: readonly LineToken[]): number {
  const startsRemark = (index: number) => index > 0 && tokens[index]?.isSpaced && canEndOperand(tokens[index - 1]);
  if (tokens.at(-1)?.value === "sides") {
    const index = tokens.findLastIndex(isOperatorToken);
    if (startsRemark(index) && !tokens[index + 1]?.isSpaced) return index;
  }
  const barIndex = tokens.findIndex((token) => isSymbol(token, "|"));
  if (startsRemark(barIndex) && barIndex === tokens.findLastIndex((token) => isSymbol(token, "|"))) return barIndex;
  const ellipsisIndex = tokens.findIndex((token) => token.value === "…");
  if (ellipsisIndex > 0 && isOpeningToken(tokens[ellipsisIndex + 1])) return ellipsisIndex;
  if (!/^[)\]]$/.test(tokens.at(-1)?.text ?? "")) return -1;
  const index = tokens.findLastIndex(isOpeningToken);
  const content = tokens.slice(index + 1, -1);
  const isLabel = content.length === 1 && /^(?:\d|i+)$/.test(content[0]?.text ?? "");
  const isOperation =
    content.length <= 3 && (isOperatorToken(content[0]) || content[0]?.value === "x") && isNumberToken(content[1]);
  return startsRemark(index) && (isLabel || isOperation) ? index : -1;
}

/** Whether the token at `index` continues the maths that precedes the phrase before it. */
function continuesRun(tokens: readonly LineToken[], index: number): boolean {
  const token = tokens[index];
  const isTimes = token?.value === "x" && canStartOperand(tokens[index + 1]) && !isWordToken(tokens[index + 1]);
  return isTimes || isOperatorToken(token) || isClosingToken(token);
}

/** Whether the token at `index` starts a second statement after only a space: "x = 2 y = 3", "3×4=12 12+5=17". */
function startsStatement(tokens: readonly LineToken[], index: number, isInner: boolean): boolean {
  const [previous, token] = [tokens[index - 1], tokens[index]];
  if (!token?.isSpaced || !isNumberToken(previous)) return false;
  if (token.kind === "number") return !isSymbol(tokens[index + 1], "/");
  return isInner && isLetterToken(token) && index === tokens.length - 1 && index <= 2;
}

/** Splits `allTokens` into runs. `isInner` is true between two relation signs, and `isLast` after the final one. */
export function listRuns(allTokens: readonly LineToken[], isInner: boolean, isLast: boolean): Run[] {
  const remarkIndex = isLast ? findRemarkIndex(allTokens) : -1;
  const tokens = remarkIndex < 0 ? allTokens : allTokens.slice(0, remarkIndex);
  let run: Run = { tokens: [], phrases: [], leadingWords: [] };
  const runs = [run];
  const startRun = (leadingWords: readonly string[]): void => {
    run = { tokens: [], phrases: [], leadingWords };
    runs.push(run);
  };
  for (let index = 0; index < tokens.length;) {
    const token = tokens[index] as LineToken;
    const end = skipPhrase(tokens, index);
    if (end === index) {
      if (startsStatement(tokens, index, isInner)) startRun([]);
      if (token.kind === "currency") run.phrases.push({ words: [token.value], tokenIndex: run.tokens.length });
      else
        run.tokens.push(
          token.value === "x" && isWordToken(tokens[index - 1]) && run.tokens.length > 0
            ? convertToSymbol(token, "×")
            : token,
        );
      index++;
      continue;
    }
    const words = tokens
      .slice(index, end)
      .map(({ value }) => value)
      .filter((word) => !/^[(){}]$/.test(word));
    const isAttached = canEndOperand(run.tokens.at(-1));
    if (isAttached) run.phrases.push({ words, tokenIndex: run.tokens.length - 1 });
    if (!isAttached || (end < tokens.length && !continuesRun(tokens, end))) startRun(words);
    index = end;
  }
  if (remarkIndex >= 0) run.remark = allTokens.slice(remarkIndex);
  return runs;
}
