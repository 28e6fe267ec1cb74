import type { MathNode } from "./nodes.ts";
import type { ParseOptions, ResolveAmbiguity, Token, TokenKind } from "./tokens.ts";

/** The lexer's position and output. */
export class Scanner {
  readonly tokens: Token[] = [];
  readonly options: ParseOptions;
  readonly resolveAmbiguity: ResolveAmbiguity;
  /** The source in canonical characters, with the same offsets. */
  text: string;
  index = 0;
  /** The last token that is not a space. */
  previous: Token | undefined;
  isSpaced = false;
  /** The number of integral signs that have no differential yet. */
  openIntegralCount = 0;
  /** The number of \frac arguments that are still to be read as single digits, as in \frac12. */
  singleDigitCount = 0;

  constructor(text: string, options: ParseOptions, resolveAmbiguity: ResolveAmbiguity) {
    this.text = text;
    this.options = options;
    this.resolveAmbiguity = resolveAmbiguity;
  }

  /** Matches the sticky `pattern` at `offset` characters after the position, without advancing. */
  matchPattern(pattern: RegExp, offset = 0): RegExpExecArray | null {
    pattern.lastIndex = this.index + offset;
    return pattern.exec(this.text);
  }

  /** Appends a token for the next `length` characters, and advances past them. */
  emitToken(kind: TokenKind, value: string, length: number, node?: MathNode): void {
    const token = { kind, value, start: this.index, end: this.index + length, isSpaced: this.isSpaced, node };
    this.tokens.push(token);
    this.index += length;
    if (kind === "space") {
      this.isSpaced ||= value !== "";
    } else {
      this.previous = token;
      this.isSpaced = false;
    }
  }

  isVariable(name: string): boolean {
    return this.options.variables?.includes(name) ?? false;
  }
}
