import { convertToUnicodeScript, TEX_SYMBOLS, WIDE_SPACE } from "./latex-symbols.ts";

const MAX_DEPTH = 24;
const COMMAND = /\\([a-zA-Z]+|[\s\S]?)/y;
const BARE_SCRIPT = /-?\d+(?:\.\d+)?|[a-zA-Z](?![a-zA-Z])/y;
const ROOT_INDEX = /\s*\[([^\]]{1,9})\]/y;
const SINGLE_TERM = /^(?:[\d.,]+|\p{L}+|√\d+)[⁰¹²³⁴-⁹!%]*$|^\([^()]*\)$/u;
/** What would seem to multiply only the denominator of a flattened fraction. */
const FACTOR_FOLLOWS = / *(?:[(^!\d]|[a-zA-Z](?![a-zA-Z])|\\(?:sqrt|pi|left|[dt]?frac))/y;
const WORDS = /^(?:text(?:rm|bf|it)?|mbox|operatorname|mathrm)$/;
const ENDS_IN_VALUE = /[\p{L}\d)] *$/u;
/** The start of a row, or a sign that leads on. */
const OPENS_ROW = /(?:^|[\n=<>⇒→∴:+×÷-])\s*$/;
const ACCENTS = new Map([
  ["overline", "\u0305"],
  ["bar", "\u0305"],
  ["dot", "\u0307"],
]);

const bracketCompound = (text: string): string => (SINGLE_TERM.test(text) ? text : `(${text})`);

/** Turns TeX into Unicode that means the same, adding the brackets that a flattened fraction needs. */
class LatexConverter {
  private readonly tex: string;
  private index = 0;
  private depth = 0;
  private readonly hasRows: boolean;

  constructor(tex: string) {
    this.tex = tex;
    this.hasRows = /\\(?:\\|begin|end|hline)/.test(tex);
  }

  /** Reads to the end of the current group, or of the text. */
  readSequence(): string {
    const pieces: string[] = [];
    while (this.index < this.tex.length && !(this.depth > 0 && this.tex[this.index] === "}")) {
      const piece = this.readNext(pieces);
      if (piece) pieces.push(piece);
    }
    return pieces.join("");
  }

  private consumePattern(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.index;
    const match = pattern.exec(this.tex);
    if (match) this.index = pattern.lastIndex;
    return match;
  }

  private readNext(before: string[]): string {
    const character = this.tex.charAt(this.index);
    if (character === "\\") return this.readCommand(before);
    if (character === "{" && this.depth < MAX_DEPTH) {
      const group = this.readArgument();
      return group.includes(", ") ? `{${group}}` : group;
    }
    this.index++;
    if (character === "^" || character === "_") return this.readScript(character);
    if (character === "&") return this.readAmpersand(before);
    return character === "~" && this.depth > 0 ? " " : character;
  }

  /** An ampersand aligns the parts of one formula, or parts two that share a row. */
  private readAmpersand(before: string[]): string {
    const rest = this.tex.slice(this.index, this.index + 12);
    if (/^ *(?:[=<>]|\\(?:approx|[lg]eq?\b))/.test(rest)) return " ";
    const previous = before.slice(-4).join("");
    if (this.hasRows) return ENDS_IN_VALUE.test(previous) ? WIDE_SPACE : " ";
    // One quoted row has lost its environment, but "and" would stand between two values.
    const meansAnd = !OPENS_ROW.test(previous) && !/^ *(?:$|\\(?:Rightarrow|times|div|cdot))/.test(rest);
    return meansAnd ? "&" : " ";
  }

  private readArgument(): string {
    while (this.tex[this.index] === " ") this.index++;
    if (this.depth >= MAX_DEPTH) return "";
    const braced = this.tex[this.index] === "{";
    this.depth++;
    if (braced) this.index++;
    const text = braced ? this.readSequence() : this.readNext([]);
    if (braced) this.index++;
    this.depth--;
    return text.trim();
  }

  private readScript(mark: "^" | "_"): string {
    const grouped = /[{\\]/.test(this.tex.charAt(this.index));
    const text = grouped ? this.readArgument() : this.consumePattern(BARE_SCRIPT)?.[0];
    if (text === undefined) return mark;
    return text === "°" ? text : (convertToUnicodeScript(text, mark) ?? mark + bracketCompound(text));
  }

  private readFraction(before: string[]): string {
    const text = `${bracketCompound(this.readArgument())}/${bracketCompound(this.readArgument())}`;
    const previous = before.slice(-12).join("").trimEnd();
    if (/(?<![\d.])\d+$/.test(previous) && /^\d+\/\d+$/.test(text)) return ` ${text}`;
    FACTOR_FOLLOWS.lastIndex = this.index;
    const touchesFactor = /(?:[÷/^)\d√π]|(?<!\p{L})\p{L})$/u.test(previous) || FACTOR_FOLLOWS.test(this.tex);
    return touchesFactor ? `(${text})` : text;
  }

  private readRoot(): string {
    const index = this.consumePattern(ROOT_INDEX)?.[1] ?? "2";
    const inside = this.readArgument();
    const radicand = /^(?:[\d.]+|\p{L})$/u.test(inside) ? inside : `(${inside})`;
    if (index === "2") return `√${radicand}`;
    return index === "3" ? `∛${radicand}` : `${radicand}^(1/${index})`;
  }

  private readEnvironment(opens: boolean): string {
    if (/^(?:array|tabular)$/.test(this.readArgument()) && opens) this.readArgument();
    return " ";
  }

  private readCommand(before: string[]): string {
    const name = this.consumePattern(COMMAND)?.[1] ?? "";
    if ((name === "left" || name === "right") && this.tex[this.index] === ".") this.index++;
    const symbol = TEX_SYMBOLS.get(name);
    if (symbol !== undefined) return symbol;
    if (/^[dtc]?frac$/.test(name)) return this.readFraction(before);
    if (name === "sqrt") return this.readRoot();
    if (name === "begin" || name === "end") return this.readEnvironment(name === "begin");
    if (/^[dt]?binom$/.test(name)) return `C(${this.readArgument()}, ${this.readArgument()})`;
    if (name === "cline") {
      this.readArgument();
      return " ";
    }
    if (name === "pmod") return ` (mod ${this.readArgument()})`;
    if (/^(?:[bx]?cancel|sout)$/.test(name)) return `~~${this.readArgument()}~~`;
    if (/^(?:stackrel|overset|underset)$/.test(name)) {
      this.readArgument();
      return this.readArgument();
    }
    if (WORDS.test(name)) return ` ${this.readArgument()}${/[\^}/]/.test(this.tex.charAt(this.index)) ? "" : " "}`;
    const accent = ACCENTS.get(name);
    if (accent) return this.readArgument().replace(/\S/g, `$&${accent}`);
    return this.tex[this.index] === "{" ? this.readArgument() : name;
  }
}

export function convertTexToUnicode(tex: string): string {
  return new LatexConverter(tex)
    .readSequence()
    .replace(/ {2,}/g, " ")
    .replace(/^ | $|(?<=\() | (?=[),.](?!\d))/gm, "");
}
