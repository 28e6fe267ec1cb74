import { findDelimitedSpans } from "./delimiters.ts";
import { tokenizeMath } from "./lexer.ts";
import type { Span } from "./nodes.ts";
import { parseWordSet } from "./symbols.ts";
import type { ParseOptions, Token } from "./tokens.ts";
import { CLOSING_BRACKETS, canEndOperand, isSymbol, OPENING_BRACKETS } from "./tokens.ts";

export interface ProseSegment extends Span {
  readonly kind: "words" | "math";
  /** The source text of the span, with any delimiters. A `math` segment's text can be passed to the parser. */
  readonly text: string;
  /** Whether LaTeX delimiters or an environment mark the segment as maths. */
  readonly isDelimited: boolean;
}

const OPERATOR_WORDS = parseWordSet("and or of to mod choose squared cubed");
const SEPARATORS = parseWordSet(", ; : . ! ′ &");

/** Returns the token of the nearest word, number or symbol on the same line, in `direction` from `index`. */
function findNeighbor(tokens: readonly Token[], index: number, direction: 1 | -1): Token | undefined {
  for (let i = index + direction, token = tokens[i]; token && token.value !== "\n"; i += direction, token = tokens[i]) {
    if (token.kind !== "space") return token;
  }
  return undefined;
}

/** Whether the token at `index` is a word or sentence punctuation. */
function isProseToken(source: string, tokens: readonly Token[], index: number): boolean {
  const token = tokens[index] as Token;
  if (token.kind === "space") return token.value === "\n" && source[token.start] !== "\\";
  const isTyped = source[token.start] !== "\\";
  if (token.kind === "word" || token.kind === "unknown") return isTyped && token.value[0] !== "°";
  const previous = findNeighbor(tokens, index, -1);
  const next = findNeighbor(tokens, index, 1);
  const isWord = (other: Token | undefined) =>
    other?.kind === "word" || (other?.kind === "symbol" && OPERATOR_WORDS.has(other.value));
  const followsOperator =
    previous?.kind === "symbol" && !canEndOperand(previous) && !SEPARATORS.has(previous.value) && !isWord(previous);
  if (token.value === "?") return !followsOperator && (previous !== undefined || !next || isWord(next));
  if (/^[aAiI]$/.test(token.value) && token.kind !== "symbol") {
    // The article and the pronoun stand alone before a word or a number.
    const isAttached = followsOperator || (canEndOperand(previous) && !token.isSpaced);
    return (
      !isAttached &&
      next?.isSpaced === true &&
      ((next.kind === "word" && !/^(?:is|when|if|in)$/.test(next.value)) ||
        next.kind === "number" ||
        next.kind === "currency")
    );
  }
  if (token.kind === "function") return !next || isWord(next) || (next.kind === "symbol" && SEPARATORS.has(next.value));
  if (token.kind !== "symbol") return false;
  const isSpelled = isTyped && /[a-z]/i.test(source.charAt(token.start));
  if (isSpelled && /^(?:and|or|to)$/.test(token.value)) return true;
  if (isSpelled && token.value !== "√" && token.value !== "lim") {
    const isPostfix = /^(?:%|°|squared|cubed)$/.test(token.value);
    return !canEndOperand(previous) || isWord(previous) || (!isPostfix && (!next || isWord(next)));
  }
  if (token.value === "-")
    return previous?.kind === "word" && !token.isSpaced && next?.isSpaced === false && next.kind !== "number";
  if (token.value === ":")
    return (
      !canEndOperand(previous) ||
      isWord(previous) ||
      !next ||
      isWord(next) ||
      (previous?.kind === "letter" && !token.isSpaced && next.isSpaced)
    );
  return token.value === "." || (token.value === "′" && (isWord(previous) || token.isSpaced));
}

/** Removes from both ends of `run` the separators, the spaces and the brackets that have no partner in it. */
function trimRun(run: readonly Token[]): Token[] {
  const isOpening = (token: Token) => token.kind === "symbol" && OPENING_BRACKETS.has(token.value);
  const isClosing = (token: Token) => token.kind === "symbol" && CLOSING_BRACKETS.has(token.value);
  const isFiller = (token: Token) =>
    (token.kind === "space" && token.value !== "") || (token.kind === "symbol" && /^[,;:&]$/.test(token.value));
  let balance = run.filter(isOpening).length - run.filter(isClosing).length;
  let [start, end] = [0, run.length];
  while (start < end) {
    const [first, last] = [run[start] as Token, run[end - 1] as Token];
    if (isFiller(first) || isSymbol(first, "!")) start++;
    else if (isFiller(last)) end--;
    else if (isOpening(last) || (balance < 0 && isClosing(last)))
      [end, balance] = [end - 1, balance + (isOpening(last) ? -1 : 1)];
    else if (isClosing(first) || (balance > 0 && isOpening(first)))
      [start, balance] = [start + 1, balance + (isOpening(first) ? -1 : 1)];
    else break;
  }
  return run.slice(start, end);
}

/** Finds the maximal runs of maths tokens in text that has no delimiters. */
function findUndelimitedSpans(text: string, options: ParseOptions): Span[] {
  const tokens = tokenizeMath(text, options);
  const spans: Span[] = [];
  let runStart = 0;
  for (let index = 0; index <= tokens.length; index++) {
    if (index < tokens.length && !isProseToken(text, tokens, index)) continue;
    const run = trimRun(tokens.slice(runStart, index));
    const hasContent = run.some(
      (token) => token.kind !== "space" && (token.kind !== "symbol" || !/^[-!′()[\]/*_]$/.test(token.value)),
    );
    if (hasContent) spans.push({ start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 });
    runStart = index + 1;
  }
  return spans;
}

/**
 * Splits `source` into segments of words and of maths, which concatenate to `source`. Undelimited maths ends at a word,
 * a line break or the end of a sentence, so a segment may be incomplete, as "= 12" is in "area = 12".
 */
export function splitProse(source: string, options: ParseOptions = {}): ProseSegment[] {
  const segments: ProseSegment[] = [];
  let position = 0;
  const appendSegment = (kind: ProseSegment["kind"], end: number, isDelimited = false): void => {
    if (end > position) segments.push({ kind, start: position, end, text: source.slice(position, end), isDelimited });
    position = end;
  };
  const appendUndelimited = (end: number): void => {
    const offset = position;
    for (const span of findUndelimitedSpans(source.slice(offset, end), options)) {
      appendSegment("words", offset + span.start);
      appendSegment("math", offset + span.end);
    }
    appendSegment("words", end);
  };
  for (const { start, end } of findDelimitedSpans(source)) {
    appendUndelimited(start);
    appendSegment("math", end, true);
  }
  appendUndelimited(source.length);
  return segments;
}
