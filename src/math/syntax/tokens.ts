import type { MathNode, Span } from "./nodes.ts";
import { parseWordSet } from "./symbols.ts";

export interface ParseOptions {
  /** Names known to be variables. They are never e, i, units, functions or the times sign, and may have several letters. */
  readonly variables?: readonly string[];
  /** Letters known to name functions. */
  readonly functions?: readonly string[];
  /** If true, 6,5 is first a decimal; if false, never. By default it is a list first and a decimal second. */
  readonly decimalComma?: boolean;
  /** Whether a run of letters after a value is a unit, as "m" in 5 m. Without it, only words are units. */
  readonly isUnit?: (letters: string) => boolean;
  /** Reads the missing side of "3 + 4 =" or "= 7" as the blank "?", with an empty span. */
  readonly allowMissingSide?: boolean;
}

/** `space` is white space, layout commands and delimiters. `unknown` always causes a parse error. */
export type TokenKind =
  | "number"
  | "fraction"
  | "letter"
  | "constant"
  | "function"
  | "word"
  | "currency"
  | "symbol"
  | "derivative"
  | "differential"
  | "begin"
  | "end"
  | "space"
  | "unknown";

export interface Token extends Span {
  readonly kind: TokenKind;
  /** The canonical spelling: "≤" for both <= and \leq. */
  readonly value: string;
  /** Whether white space precedes the token. */
  readonly isSpaced: boolean;
  /** The tree of a `number`, `fraction` or `derivative` token. */
  readonly node?: MathNode;
}

export type Ambiguity =
  | "grouping-comma"
  | "decimal-comma"
  | "e-notation"
  | "recurring-brackets"
  | "letter-run"
  | "letter-x"
  | "exclamation-mark"
  | "division-scope"
  | "exponent-scope"
  | "argument-scope"
  | "function-call"
  | "mixed-number"
  | "braces"
  | "binomial"
  | "plus-minus";

/** Decides one ambiguous construct. It returns `isLikely`, or the opposite when an alternative reading is being made. */
export type ResolveAmbiguity = (ambiguity: Ambiguity, isLikely: boolean) => boolean;

/** Thrown inside the parser. It is not an `Error`, because capturing a stack trace costs more than a parse. */
export class ParseFailure {
  readonly message: string;
  readonly position: number;

  constructor(message: string, position: number) {
    this.message = message;
    this.position = position;
  }
}

const OPERAND_KINDS = parseWordSet("number fraction letter constant word");
export const OPENING_BRACKETS = parseWordSet("( [ { \\{ ⟨ ⌊ ⌈ \\lvert");
export const CLOSING_BRACKETS = parseWordSet(") ] } \\} ⟩ ⌋ ⌉ \\rvert");
const POSTFIX_SYMBOLS = parseWordSet("% ° ! ′ |");
const OPERAND_PREFIXES = parseWordSet("√ ∛ ∜ \\sqrt \\frac \\binom ∫ ∑ ∏ lim ∅");
const PREFIX_KINDS = parseWordSet("function currency derivative begin");

export const isSymbol = (token: Token | undefined, value: string): boolean =>
  token?.kind === "symbol" && token.value === value;

export function canEndOperand(token: Token | undefined): boolean {
  if (!token) return false;
  if (token.kind === "symbol") return CLOSING_BRACKETS.has(token.value) || POSTFIX_SYMBOLS.has(token.value);
  return OPERAND_KINDS.has(token.kind) || token.kind === "end" || token.kind === "differential";
}

/** Signs and | do not count, because they can also follow an operand. */
export function canStartOperand(token: Token | undefined): boolean {
  if (!token) return false;
  if (token.kind === "symbol") return OPENING_BRACKETS.has(token.value) || OPERAND_PREFIXES.has(token.value);
  return OPERAND_KINDS.has(token.kind) || PREFIX_KINDS.has(token.kind);
}
