// Lexical scanning of LaTeX source.

const FORMULA_DELIMITERS: Record<string, string> = { $$: "$$", $: "$", "\\(": "\\)", "\\[": "\\]" };

/** A cursor over LaTeX source. */
export class TexScanner {
  readonly source: string;
  offset = 0;
  /** The opening delimiters whose closing delimiter does not occur after the cursor. */
  #unclosedDelimiters: Set<string> | undefined;

  constructor(source: string) {
    this.source = source;
  }

  get isAtEnd(): boolean {
    return this.offset >= this.source.length;
  }

  /** Consumes a match of the sticky `pattern` at the cursor. */
  take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.offset;
    const match = pattern.exec(this.source) ?? undefined;
    if (match) this.offset = pattern.lastIndex;
    return match;
  }

  /** Consumes a balanced group in braces or square brackets, if one is next, and returns its content. */
  takeGroup(open: "{" | "[" = "{"): string | undefined {
    if (!this.take(open === "{" ? /[ \t]*(?:\n[ \t]*)?\{/y : /[ \t]*\[/y)) return undefined;
    return this.takeRestOfGroup(open === "{" ? "}" : "]");
  }

  /** Consumes the source up to and including the `close` of the current group, and returns it without `close`. */
  takeRestOfGroup(close: "}" | "]" = "}"): string {
    const start = this.offset;
    for (let depth = 0; this.offset < this.source.length; this.offset++) {
      const character = this.source[this.offset];
      if (depth === 0 && character === close) return this.source.slice(start, this.offset++);
      if (character === "\\") this.offset++;
      else if (character === "{") depth++;
      else if (character === "}") depth--;
    }
    return this.source.slice(start);
  }

  /** Consumes and returns the consecutive brace groups at the cursor. */
  takeGroups(): string[] {
    const groups: string[] = [];
    for (let group = this.takeGroup(); group !== undefined; group = this.takeGroup()) groups.push(group);
    return groups;
  }

  /** Consumes a macro argument: a brace group, a command or one character. */
  takeArgument(): string {
    return this.takeGroup() ?? this.take(/\s*(\\[a-zA-Z@]+|\\.|[^\s}])/y)?.[1] ?? "";
  }

  /** Consumes a formula in any of TeX's delimiters, if one is next, and returns its content. */
  takeFormula(): string | undefined {
    const start = this.offset;
    const open = this.take(/\$\$?|\\[([]/y)?.[0];
    if (open === undefined) return undefined;
    const close = FORMULA_DELIMITERS[open] ?? open;
    // A dollar sign inside braces belongs to a nested formula, as in \text{for $x < 1$}.
    for (let depth = 0; !this.isAtEnd && !this.#unclosedDelimiters?.has(open); this.offset++) {
      if ((depth <= 0 || open !== "$") && this.source.startsWith(close, this.offset)) {
        this.offset += close.length;
        return this.source.slice(start + open.length, this.offset - close.length);
      }
      const character = this.source[this.offset];
      if (character === "\\") this.offset++;
      else if (character === "{") depth++;
      else if (character === "}") depth--;
      else if (character === "\n" && this.source[this.offset + 1] === "\n") depth = 0;
    }
    this.#unclosedDelimiters = (this.#unclosedDelimiters ?? new Set<string>()).add(open);
    this.offset = start;
    return undefined;
  }

  /** Consumes and returns the source up to the \end that closes the open environment `name`. */
  takeEnvironment(name: string): string {
    const start = this.offset;
    const delimiter = new RegExp(`\\\\(begin|end)\\s*\\{${RegExp.escape(name)}\\}`, "g");
    delimiter.lastIndex = start;
    let depth = 0;
    for (const match of this.source.matchAll(delimiter)) {
      depth += match[1] === "begin" ? 1 : -1;
      this.offset = match.index + match[0].length;
      if (depth < 0) return this.source.slice(start, match.index);
    }
    this.offset = this.source.length;
    return this.source.slice(start);
  }
}

/** Replaces each match of `pattern`, and whatever `replace` consumes after it, by the result of `replace`. */
export function rewriteSource(
  source: string,
  pattern: RegExp,
  replace: (match: RegExpExecArray, scanner: TexScanner) => string,
): string {
  const scanner = new TexScanner(source);
  let output = "";
  for (const match of source.matchAll(pattern)) {
    if (match.index < scanner.offset) continue;
    output += source.slice(scanner.offset, match.index);
    scanner.offset = match.index + match[0].length;
    output += replace(match, scanner);
  }
  return output + source.slice(scanner.offset);
}

/** Splits `source` at each match of `separator` that is outside all braces and environments. */
export function splitAtTopLevel(source: string, separator: RegExp): string[] {
  const pieces: string[] = [];
  let [depth, start] = [0, 0];
  const tokens = new RegExp(`(${separator.source})|\\\\(?:begin\\b|end\\b|.)|[{}]`, "gs");
  for (const { 0: token, 1: separatorText, index } of source.matchAll(tokens)) {
    if (token === "{" || token === "\\begin") depth++;
    else if (token === "}" || token === "\\end") depth--;
    else if (separatorText !== undefined && depth <= 0) {
      pieces.push(source.slice(start, index));
      start = index + token.length;
    }
  }
  return [...pieces, source.slice(start)];
}

export const removeComments = (text: string): string =>
  text.replace(/\\[\\%]|%.*\n?[ \t]*(?=(\n)?)/g, (match, blankLine, index) =>
    match.startsWith("%")
      ? (blankLine ?? (/\\[a-zA-Z]+$/.test(text.slice(Math.max(0, index - 30), index)) ? " " : ""))
      : match,
  );
