import { parseWordSet } from "./symbols.ts";
import type { ParseOptions, ResolveAmbiguity, Token, TokenKind } from "./tokens.ts";
import { CLOSING_BRACKETS, canEndOperand, canStartOperand, isSymbol, OPENING_BRACKETS } from "./tokens.ts";

/** Resolves the tokens whose meaning depends on their neighbours. */
const BINARY_WORDS = parseWordSet("of to mod choose × + - ÷ =");
const SIGNS = parseWordSet("+ - ± ∓ |");

const retypeToken = (token: Token, kind: TokenKind, value: string): Token => ({ ...token, kind, value });
const isNumeric = (token: Token | undefined): boolean =>
  token?.kind === "number" || token?.kind === "fraction" || token?.kind === "currency";
const canStartRow = (token: Token | undefined): boolean =>
  canStartOperand(token) || (token?.kind === "symbol" && SIGNS.has(token.value));

/** Removes spaces. A line break between two complete operands, outside brackets, becomes a row separator. */
function removeSpaces(tokens: readonly Token[]): Token[] {
  const result: Token[] = [];
  let depth = 0;
  let lineBreak: Token | undefined;
  for (const token of tokens) {
    if (token.kind === "space") {
      if (token.value === "\n") lineBreak = token;
      continue;
    }
    if (lineBreak && depth === 0 && canEndOperand(result.at(-1)) && canStartRow(token) && token.value !== "+")
      result.push(retypeToken(lineBreak, "symbol", "\\\\"));
    if (token.kind === "symbol")
      depth += Number(OPENING_BRACKETS.has(token.value)) - Number(CLOSING_BRACKETS.has(token.value));
    lineBreak = undefined;
    // The braces of {sin}^{-1} and of {}^{5}C_{2} group nothing.
    const isClosing = isSymbol(token, "}");
    if (isClosing && result.at(-1)?.kind === "function" && isSymbol(result.at(-2), "{")) result.splice(-2, 1);
    else if (
      isSymbol(result.at(-1), "}") &&
      isSymbol(result.at(-2), "{") &&
      (isSymbol(token, "^") || isSymbol(token, "_"))
    )
      result.splice(-2, 2, token);
    else result.push(token);
  }
  return result;
}

/** Decides whether the letter x at `index` is a times sign, as in 3 x 4. */
function isTimesSign(tokens: readonly Token[], index: number, resolveAmbiguity: ResolveAmbiguity): boolean {
  const [previous, token, next, afterNext] = [tokens[index - 1], tokens[index], tokens[index + 1], tokens[index + 2]];
  if (!token || !next || !canEndOperand(previous) || isSymbol(previous, "|")) return false;

  if (isNumeric(next)) return (token.isSpaced && next.isSpaced) || resolveAmbiguity("letter-x", true);
  const isSpaced = token.isSpaced && next.isSpaced;
  const isArithmetic = tokens.every(
    (other, i) =>
      other.kind !== "letter" ||
      (other.value === token.value && canEndOperand(tokens[i - 1]) && (i === index || canStartOperand(tokens[i + 1]))),
  );
  if (isSymbol(next, "-"))
    return isSpaced && isNumeric(afterNext) && !afterNext?.isSpaced && resolveAmbiguity("letter-x", isArithmetic);
  return (
    canStartOperand(next) &&
    (isSpaced || (isArithmetic && isSymbol(next, "("))) &&
    resolveAmbiguity("letter-x", isSpaced && (isArithmetic || previous?.kind === "word" || next.kind === "word"))
  );
}

/** Removes a final full stop, comma, question mark or exclamation mark that ends a sentence. */
function removeFinalPunctuation(tokens: Token[], resolveAmbiguity: ResolveAmbiguity): void {
  const last = tokens.at(-1);
  if (!last || !canEndOperand(tokens.at(-2))) return;
  const isPunctuation =
    last.kind === "letter"
      ? last.value === "?"
      : last.kind === "symbol" &&
        (/^[.,;]$/.test(last.value) || (last.value === "!" && resolveAmbiguity("exclamation-mark", false)));
  if (isPunctuation) tokens.pop();
}

/** Returns the tokens that the parser reads. */
export function resolveTokenContext(
  source: string,
  allTokens: readonly Token[],
  options: ParseOptions,
  resolveAmbiguity: ResolveAmbiguity,
): Token[] {
  const tokens = removeSpaces(allTokens);
  removeFinalPunctuation(tokens, resolveAmbiguity);
  return tokens.map((token, index) => {
    const previous = tokens[index - 1];
    const next = tokens[index + 1];
    if (token.kind === "letter" && !options.variables?.includes(token.value)) {
      if ((token.value === "x" || token.value === "X") && isTimesSign(tokens, index, resolveAmbiguity))
        return retypeToken(token, "symbol", "×");
      const isBetweenSets =
        previous?.kind === "symbol" &&
        /^\\?[)\]}]$/.test(previous.value) &&
        next?.kind === "symbol" &&
        /^\\?[([{]$/.test(next.value);
      if (/^[Uu]$/.test(token.value) && isBetweenSets && tokens.some((other) => isSymbol(other, ",")))
        return retypeToken(token, "symbol", "∪");
    }
    if (token.value === "a" && previous?.kind === "word" && next?.kind === "word")
      return retypeToken(token, "word", "a");
    if (token.kind === "currency" && canEndOperand(previous) && !canStartOperand(next))
      return retypeToken(token, "word", token.value);
    if (token.kind !== "symbol" || !BINARY_WORDS.has(token.value) || !/^[a-z]/i.test(source.charAt(token.start)))
      return token;
    const hasLeftOperand = token.value === "-" || token.value === "=" || canEndOperand(previous);
    const hasRightOperand = canStartRow(next) && next?.kind !== "word";
    return hasLeftOperand && hasRightOperand ? token : retypeToken(token, "word", source.slice(token.start, token.end));
  });
}
