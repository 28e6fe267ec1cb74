import { createVariable } from "./builders.ts";
import type { MathNode, Span } from "./nodes.ts";
import type { ParseOptions, ResolveAmbiguity, Token } from "./tokens.ts";
import { canStartOperand, isSymbol, ParseFailure } from "./tokens.ts";
import { unwrapGroups } from "./traversal.ts";

const MAX_NESTING_DEPTH = 60;
/** Bounds backtracking, which nesting could make exponential. */
const MAX_RULE_COUNT = 2000;

/** The grammar rules that inner rules call back into. Passing them avoids an import cycle. */
export interface Grammar {
  /** Items separated by commas. */
  parseItems(cursor: TokenCursor): MathNode[];
  /** Anything up to and including relations and and/or. */
  parseStatement(cursor: TokenCursor): MathNode;
  parseSum(cursor: TokenCursor): MathNode;
  parseTerm(cursor: TokenCursor): MathNode;
  /** A primary with its exponents and postfix operators. */
  parseFactor(cursor: TokenCursor): MathNode;
  parsePrimary(cursor: TokenCursor): MathNode;
}

/** A position in a list of tokens. */
export class TokenReader {
  readonly tokens: readonly Token[];
  index = 0;
  #depth = 0;
  #ruleCount = 0;

  constructor(tokens: readonly Token[]) {
    this.tokens = tokens;
  }

  /** The source offset of the next token. */
  get position(): number {
    return this.peekToken()?.start ?? this.tokens.at(-1)?.end ?? 0;
  }

  peekToken(offset = 0): Token | undefined {
    return this.tokens[this.index + offset];
  }

  /** Returns the value of the token at `offset` if it is a symbol, and otherwise "". */
  peekSymbol(offset = 0): string {
    const token = this.peekToken(offset);
    return token?.kind === "symbol" ? token.value : "";
  }

  readToken(): Token {
    const token = this.peekToken() ?? this.throwUnexpected();
    this.index++;
    return token;
  }

  acceptSymbol(value: string): boolean {
    const isMatch = this.peekSymbol() === value;
    if (isMatch) this.index++;
    return isMatch;
  }

  expectSymbol(value: string): void {
    if (!this.acceptSymbol(value)) this.throwUnexpected(`"${value}"`);
  }

  throwUnexpected(expected?: string): never {
    const token = this.peekToken();
    const found = token ? `"${token.value}"` : "end of input";
    throw new ParseFailure(expected ? `expected ${expected}, got ${found}` : `unexpected ${found}`, this.position);
  }

  /** Runs a recursive rule, within the nesting limit. */
  parseNested<T>(parse: () => T): T {
    if (++this.#depth > MAX_NESTING_DEPTH)
      throw new ParseFailure(`nesting exceeds ${MAX_NESTING_DEPTH} levels`, this.position);
    if (++this.#ruleCount > MAX_RULE_COUNT)
      throw new ParseFailure(`parsing exceeds ${MAX_RULE_COUNT} steps`, this.position);
    const result = parse();
    this.#depth--;
    return result;
  }

  /** Sets the span of the new `node`, from `start` to the end of the last token read. */
  finishNode<T extends MathNode>(node: T, start: number): T {
    (node as { span?: Span }).span = { start, end: Math.max(start, this.peekToken(-1)?.end ?? start) };
    return node;
  }
}

/** The state of one parse. */
export class TokenCursor extends TokenReader {
  readonly grammar: Grammar;
  readonly options: ParseOptions;
  readonly resolveAmbiguity: ResolveAmbiguity;
  /** Whether a | after an operand closes an absolute value. */
  isInsideBars = false;

  constructor(tokens: readonly Token[], grammar: Grammar, options: ParseOptions, resolveAmbiguity: ResolveAmbiguity) {
    super(tokens);
    this.grammar = grammar;
    this.options = options;
    this.resolveAmbiguity = resolveAmbiguity;
  }

  /** Whether the next token can start a further factor of an implicit product. */
  hasImplicitFactor(): boolean {
    const token = this.peekToken();
    if (!token || token.kind === "word" || token.kind === "currency" || token.value === "…" || token.value === "?")
      return false;
    if (isSymbol(token, "|")) return !this.isInsideBars;
    if (isSymbol(token, "(") && this.peekToken(1)?.kind === "word" && this.peekSymbol(2) === ")") return false;
    // Two numbers in a row are not a product, unless the first is an exponent or a subscript.
    const followsNumber = this.peekToken(-1)?.kind === "number" && !/^[\^_]$/.test(this.peekSymbol(-2));
    return canStartOperand(token) && !(token.kind === "number" && followsNumber);
  }

  /** Runs `parse` for the content of a pair of brackets or bars. */
  parseEnclosed<T>(parse: () => T, isInsideBars = false): T {
    const wasInsideBars = this.isInsideBars;
    this.isInsideBars = isInsideBars;
    const result = parse();
    this.isInsideBars = wasInsideBars;
    return result;
  }

  /** Parses a LaTeX argument: a formula in braces, or one token. */
  parseArgument(): MathNode {
    if (this.acceptSymbol("{")) {
      const node = this.parseEnclosed(() => this.grammar.parseStatement(this));
      this.expectSymbol("}");
      return node;
    }
    const token = this.peekToken();
    if (token?.kind === "number" && token.node) return this.readToken().node as MathNode;
    if (token?.kind !== "letter") return unwrapGroups(this.grammar.parsePrimary(this));
    return this.finishNode(createVariable(this.readToken().value), token.start);
  }
}
