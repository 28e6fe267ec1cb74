// Tokenizes a line of working, and decides which tokens are words.

import { tokenizeMath } from "../../../math/syntax/lexer.ts";
import { parseWordSet, RELATION_OPERATORS } from "../../../math/syntax/symbols.ts";
import type { Token } from "../../../math/syntax/tokens.ts";
import {
  CLOSING_BRACKETS,
  canEndOperand,
  canStartOperand,
  isSymbol,
  OPENING_BRACKETS,
} from "../../../math/syntax/tokens.ts";
import { hasVariableX, replaceTimesLetters } from "../../../math/text/times-letter.ts";
import { replaceNumberWords, replaceOperatorWords } from "../../../math/units/number-words.ts";
import { isUnitName } from "../../../math/units/parse-unit.ts";
import { replaceSpokenOperations } from "./spoken-operations.ts";

/** A token with its source text. */
export interface LineToken extends Token {
  readonly text: string;
}

/** "Step 1:", "2)", "(a)", "3." or a bullet. */
const NUMBERING =
  /^\s*(?:(?:step|line) ?\d+ ?[.):-]?|\(?(?:\d{1,2}|[a-h]|i+|iv)\)(?! ?[-+*/^=(×÷·−²³]| x |[a-z]\b| ?\\)|\d{1,2}[.:](?= )|[*>#]+(?= )|•)/i;
/** Struck-out text, spoiler bars, and the marks of bold text and code. */
const MARKUP = /~~.*?~~|\|\||`|(?<![\w)] ?)\*\*|\*\*(?! ?[-\w(])|(?<=[=:] ?)\*\*/g;
/** An inverse function typed with no superscript, as in "tan-1(5/8)" and "sin-1 0.6". */
const FLAT_INVERSE = /(sin|cos|tan) ?[-−]1(?= ?\(| [\d.])/gi;
const OPERATOR_SYMBOLS = parseWordSet("+ - × * · ÷ / ^ ± ∓");
const SPELLED_SYMBOLS = parseWordSet("of to mod choose × + - ÷ and or");
const PARSE_OPTIONS = { isUnit: (letters: string) => letters.length > 1 && isUnitName(letters) };

export const isOperatorToken = (token: Token | undefined): boolean =>
  token?.kind === "symbol" && OPERATOR_SYMBOLS.has(token.value);
export const isRelationToken = (token: Token | undefined): boolean =>
  token?.kind === "symbol" && RELATION_OPERATORS.has(token.value);
export const isNumberToken = (token: Token | undefined): boolean =>
  token?.kind === "number" || token?.kind === "fraction";
export const isAmountToken = (token: Token | undefined): boolean => isNumberToken(token) || token?.kind === "currency";
export const isWordToken = (token: Token | undefined): boolean => token?.kind === "word";
export const isLetterToken = (token: Token | undefined): boolean => token?.kind === "letter";
export const isOpeningToken = (token: Token | undefined): boolean =>
  token?.kind === "symbol" && OPENING_BRACKETS.has(token.value);
export const isClosingToken = (token: Token | undefined): boolean =>
  token?.kind === "symbol" && CLOSING_BRACKETS.has(token.value);

export const listTokenValues = (tokens: readonly Token[]): number[] =>
  tokens.flatMap(({ node }) => (node?.kind === "number" ? [node.value.toNumber()] : []));

export const convertToWord = (token: LineToken): LineToken => ({ ...token, kind: "word" });
export const convertToSymbol = (token: LineToken, symbol: string): LineToken => ({
  ...token,
  kind: "symbol",
  value: symbol,
  text: symbol,
});

/** Removes spaces. A gap between formulas, or a wide one between operands, becomes a semicolon. */
function removeSpaces(source: string, tokens: readonly Token[]): LineToken[] {
  const result: LineToken[] = [];
  let hasGap = false;
  for (const { kind, value, start, end, isSpaced, node } of tokens) {
    const text = source.slice(start, end);
    if (kind === "space") {
      hasGap ||= value === "\n" || /^\s{3}|[\t\u2003]|^\$\$|^\\[[\]]/.test(text);
      continue;
    }
    const token = { kind, value: kind === "word" ? value.toLowerCase() : value, start, end, isSpaced, node, text };
    const previous = result.at(-1);
    if (hasGap && !isOperatorToken(previous) && !isRelationToken(previous) && !isRelationToken(token) && value !== "+")
      result.push(convertToSymbol(token, ";"));
    hasGap = false;
    if (kind === "letter" && (value === "X" || value === "Y"))
      result.push({ ...token, value: value.toLowerCase(), text: value.toLowerCase() });
    else if (!isSymbol(token, "&")) result.push(token);
    else if (canEndOperand(previous) && /^\s*(?:[\w(]|\\(?:d?frac|sqrt|left))/.test(source.slice(end, end + 9)))
      result.push(convertToSymbol(token, ";"));
  }
  return result;
}

/** Whether a letter is an article, a pronoun, or a name as in "box A 3 × 4". */
function isProseLetter(token: LineToken, previous?: LineToken, next?: LineToken): boolean {
  if (token.value === "x" || !next?.isSpaced || isOperatorToken(previous) || isRelationToken(previous)) return false;
  if (previous && !token.isSpaced) return false;
  if (/^[aAiI]$/.test(token.value) && isWordToken(next)) return next.value !== "is";
  return isAmountToken(next) && (!previous || isWordToken(previous));
}

function classifyToken(token: LineToken, previous?: LineToken, next?: LineToken): LineToken {
  if (token.kind === "letter" || token.kind === "constant")
    return isProseLetter(token, previous, next) ? convertToWord({ ...token, value: token.value.toLowerCase() }) : token;
  if (token.kind !== "symbol") return token;
  if (SPELLED_SYMBOLS.has(token.value) && /^[a-z]/i.test(token.text)) {
    const isNamed = isWordToken(previous) && (token.value === "of" || !isUnitName(previous?.value ?? ""));
    const isOperator =
      token.value !== "to" && canEndOperand(previous) && !isNamed && canStartOperand(next) && !isWordToken(next);
    const isConjunction = token.value === "and" || token.value === "or";
    return isOperator || isConjunction ? token : convertToWord({ ...token, value: token.text.toLowerCase() });
  }
  const isHyphen = token.value === "-" && !token.isSpaced && isWordToken(next) && !next?.isSpaced;
  const isApostrophe = token.value === "′" && isWordToken(previous);
  const isPer = token.value === "/" && isWordToken(next);
  const isUnitPower = /^(?:squared|cubed)$/.test(token.value) && isWordToken(previous);
  return isHyphen || isApostrophe || isPer || isUnitPower ? convertToWord(token) : token;
}

const SCALED_REFERENCE = String.raw`(?:\d+ ?[x×*]? ?)?\([1-9]\)(?: ?[x×*] ?\d+)?`;
const REFERENCE_PAIR = String.raw`\([1-9]\) ?[-+] ?\([1-9]\)`;
/** A note of how numbered equations were combined, as in "(3) - (2) 7y = 28". In "2(3) - 4y = 10", 2(3) is a product. */
const EQUATION_REFERENCES = new RegExp(
  [
    String.raw`^${SCALED_REFERENCE}(?: ?[-+] ?${SCALED_REFERENCE})? +(?=(?:\d+[a-z]|[a-z] ?[-+])[^=]*=|[a-z] ?=)`,
    String.raw`^${REFERENCE_PAIR} +(?:= ?)?(?=-?\d+[a-z][^=]*=)`,
    String.raw` (?<=^-?\d+[a-z][^=]*= ?-?\d+ +)(?:${REFERENCE_PAIR}|-{2,} ?\([1-9]\))$`,
  ].join("|"),
  "g",
);

/** Rewrites "√36x√2" as a product, unless `variables` has x. Adds x to `variables` if `line` has that variable. */
function resolveTimesLetters(line: string, variables: Set<string>): string {
  if (variables.has("x")) return line;
  const replaced = replaceTimesLetters(line);
  if (!hasVariableX(replaced)) return replaced;
  variables.add("x");
  return line;
}

/** Returns the tokens of `line`, without its spaces, numbering and markup. `variables` has the known variables. */
export function tokenizeLine(line: string, variables: Set<string>): LineToken[] {
  const text = replaceSpokenOperations(
    resolveTimesLetters(line, variables)
      .replace(MARKUP, " ")
      .replace(EQUATION_REFERENCES, "")
      .replace(NUMBERING, "")
      .replace(FLAT_INVERSE, "$1^(-1)"),
  );
  // Beside digits, number words belong to the prose: "8 in one box".
  const source = replaceOperatorWords(/\d/.test(text) ? text : replaceNumberWords(text));
  const tokens = removeSpaces(source, tokenizeMath(source, PARSE_OPTIONS));
  for (const [index, token] of tokens.entries())
    tokens[index] = classifyToken(token, tokens[index - 1], tokens[index + 1]);
  return tokens;
}
