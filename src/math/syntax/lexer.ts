import { chargeForText } from "../work-meter.ts";
import { createFraction, createNumber, createVariable } from "./builders.ts";
import { findDelimitedSpans } from "./delimiters.ts";
import type { MathNode } from "./nodes.ts";
import { scanCommand } from "./scan-latex.ts";
import { emitLetter, scanLetters } from "./scan-letters.ts";
import { emitNumber, scanNumber } from "./scan-number.ts";
import { Scanner } from "./scanner.ts";
import { BLANK_SYMBOLS, CANONICAL_CHARACTERS, CURRENCY_SYMBOLS, decodeScriptCharacter } from "./symbols.ts";
import type { ParseOptions, ResolveAmbiguity, Token } from "./tokens.ts";
import { canEndOperand } from "./tokens.ts";

const WHITE_SPACE = /[\s~]+/y;
const INVISIBLE_CHARACTER = /\p{Default_Ignorable_Code_Point}/u;
const NON_CANONICAL_CHARACTER = /[^ -&(-~\n]/gu;
const SINGLE_SYMBOLS = new Set("+-*×·÷/^_±∓=≠<≤>≥≈≡∈∉∝⊂⊆∪∩∖→⇒()[]{}⟨⟩⌊⌋⌈⌉|,;:!%°′√∛∜∫∑∏∅&.∘");
const SYMBOL_BY_SEQUENCE = new Map(
  Object.entries({
    "<=>": "⇒",
    "=/=": "≠",
    "+/-": "±",
    "==>": "⇒",
    "<=": "≤",
    "=<": "≤",
    ">=": "≥",
    "!=": "≠",
    "<>": "≠",
    "==": "=",
    "=>": "⇒",
    "->": "→",
    "**": "^",
    "~=": "≈",
    "&&": "and",
    "∧": "and",
    "∨": "or",
  }),
);
const SEQUENCE = /<=>|=\/=|\+\/-|==>|<=|=<|>=|(?<![\d)])!=|<>|==|=>|->|\*\*|~=|&&/y;
const RAISED_SYMBOL = /(?:\^|\*\*)\s*(?:\{\s*(\\circ|°|\\wedge|(?:\\prime\s*)+)\s*\}|(\\circ|°|\\prime))/y;
const TEMPERATURE_SCALE = /\s*(?:([CF])|\\(?:mathrm|text)\{[~ ]?([CF])\})(?![a-zA-Z])/y;
const BLANK_LINE = /_{2,}|(?:\\_)+|\[ ?\]/y;
const DERIVATIVE_LETTER = String.raw`([a-zA-Zθ]|\\theta)`;
const DERIVATIVE_ORDER = String.raw`(?:\^\{?(\d)\}?|([²³]))?`;
const DERIVATIVE_D = String.raw`\s*(?:d|\\mathrm\{~?d\})`;
const DERIVATIVE_TOP = String.raw`${DERIVATIVE_D}${DERIVATIVE_ORDER}\s*${DERIVATIVE_LETTER}?\s*`;
const DERIVATIVE_BOTTOM = String.raw`${DERIVATIVE_D}\s*${DERIVATIVE_LETTER}${DERIVATIVE_ORDER}`;
const SLASH_DERIVATIVE = new RegExp(`${DERIVATIVE_TOP}/${DERIVATIVE_BOTTOM}`, "y");
const BAR_DERIVATIVE = new RegExp(String.raw`\\d?frac\{${DERIVATIVE_TOP}\}\{${DERIVATIVE_BOTTOM}\s*\}`, "y");

/** Maps full-width forms, mathematical alphabets and variant symbols to canonical characters, preserving offsets. */
function normalizeCharacters(source: string): string {
  return source.replace(NON_CANONICAL_CHARACTER, (character) => {
    const isCompatibilityForm = /[\uff01-\uff5e\u{1d400}-\u{1d7ff}]/u.test(character);
    const plain = isCompatibilityForm ? character.normalize("NFKC") : character;
    return (CANONICAL_CHARACTERS.get(plain) ?? plain).padEnd(character.length, "\u200b");
  });
}

function emitCharacter(scanner: Scanner, character: string, length: number): void {
  const scale = character === "°" && scanner.matchPattern(TEMPERATURE_SCALE, length);
  if (character === "∫") scanner.openIntegralCount++;
  if (scale) scanner.emitToken("word", `°${scale[1] ?? scale[2]}`, length + scale[0].length);
  else if (SINGLE_SYMBOLS.has(character) || SYMBOL_BY_SEQUENCE.has(character))
    scanner.emitToken("symbol", SYMBOL_BY_SEQUENCE.get(character) ?? character, length);
  else if (CURRENCY_SYMBOLS.has(character)) scanner.emitToken("currency", character, length);
  else if (BLANK_SYMBOLS.has(character) || /[a-zα-ωΑ-Ω]/.test(character)) emitLetter(scanner, character, length);
  else if ("∞…ℝℤℕℚ".includes(character)) scanner.emitToken("constant", character, length);
  else if (INVISIBLE_CHARACTER.test(character)) scanner.emitToken("space", "", length);
  else if (/[¼-¾⅐-⅞]/.test(character)) {
    const [numerator, denominator] = character
      .normalize("NFKD")
      .split("⁄")
      .map((digits) => createNumber(Number(digits)));
    scanner.emitToken(
      "fraction",
      character,
      length,
      createFraction(numerator as MathNode, denominator as MathNode, "vulgar"),
    );
  } else scanner.emitToken("unknown", character, length);
}

/** Reads d/dx or dy/dx. The token's value is the dependent variable, or "" if an operand follows. */
function scanDerivative(scanner: Scanner, pattern: RegExp): boolean {
  const match = scanner.matchPattern(pattern);
  if (!match || scanner.isVariable("d")) return false;
  const [dependent = "", variable = ""] = [match[3], match[4]].map((name) => name?.replace("\\theta", "θ"));
  const [order, lowerOrder] = [match[1] ?? match[2], match[5] ?? match[6]].map((digit) =>
    Number(digit?.normalize("NFKD") ?? 1),
  );
  if (!order || order !== lowerOrder) return false;
  scanner.emitToken("derivative", dependent, match[0].length, {
    kind: "derivative",
    operand: createVariable(dependent),
    variable,
    order,
  });
  return true;
}

/** Reads a run of superscript or subscript characters as `mark`, {, the plain tokens and }. */
function scanScript(scanner: Scanner, mark: "^" | "_"): boolean {
  const { text, index } = scanner;
  let plain = "";
  for (
    let next = decodeScriptCharacter(text.charAt(index), mark);
    next;
    next = decodeScriptCharacter(text.charAt(index + plain.length), mark)
  )
    plain += next;
  if (!plain) return false;
  scanner.emitToken("symbol", mark, 0);
  scanner.emitToken("symbol", "{", 0);
  for (const [part] of plain.matchAll(/\d+|./g)) {
    if (/\d/.test(part)) emitNumber(scanner, { whole: part, fraction: "", recurring: "" }, part.length);
    else emitCharacter(scanner, part, 1);
  }
  scanner.emitToken("symbol", "}", 0);
  return true;
}

/** Decides whether the +- at the position is ±, as in x = +-3, or adds a negative, as in 5+-3. */
function isPlusMinus(scanner: Scanner): boolean {
  if (!canEndOperand(scanner.previous)) return true;
  return scanner.resolveAmbiguity("plus-minus", scanner.matchPattern(/ |sqrt|√/y, 2) !== null);
}

/** Reads a symbol of several characters. */
function scanSequence(scanner: Scanner): boolean {
  if (scanner.text.startsWith("+-", scanner.index) && isPlusMinus(scanner)) {
    scanner.emitToken("symbol", "±", 2);
    return true;
  }
  const raised = scanner.matchPattern(RAISED_SYMBOL);
  const sequence = !raised && scanner.matchPattern(SEQUENCE)?.[0];
  if (sequence) {
    scanner.emitToken("symbol", SYMBOL_BY_SEQUENCE.get(sequence) ?? sequence, sequence.length);
    return true;
  }
  const content = raised?.[1] ?? raised?.[2] ?? "";
  if (raised && content.includes("prime")) {
    for (let i = content.split("prime").length - 1; i > 0; i--)
      scanner.emitToken("symbol", "′", i === 1 ? raised[0].length : 0);
  } else if (raised) emitCharacter(scanner, content === "\\wedge" ? "^" : "°", raised[0].length);
  else if (scanner.text.startsWith("...", scanner.index)) emitCharacter(scanner, "…", 3);
  else return false;
  return true;
}

function scanToken(scanner: Scanner): void {
  const { text, index } = scanner;
  const character = text.charAt(index);
  const isLeadingPoint =
    character === "." &&
    /\d/.test(text.charAt(index + 1)) &&
    !(scanner.previous?.kind === "number" && !scanner.isSpaced);
  if ((character >= "0" && character <= "9") || isLeadingPoint) {
    scanNumber(scanner);
    return;
  }
  if (/[\u0302\u0304\u20d7]/.test(text.charAt(index + 1)) && /[a-z]/i.test(character)) {
    scanner.emitToken("letter", text.slice(index, index + 2), 2);
    return;
  }
  if ((character === "d" && scanDerivative(scanner, SLASH_DERIVATIVE)) || scanLetters(scanner)) return;
  const space = text.startsWith("~=", index) ? undefined : scanner.matchPattern(WHITE_SPACE)?.[0];
  const blank = scanner.matchPattern(BLANK_LINE)?.[0];
  if (space) scanner.emitToken("space", space.includes("\n") ? "\n" : " ", space.length);
  else if (blank) scanner.emitToken("letter", "□", blank.length);
  else if (character === "\\") {
    if (!scanDerivative(scanner, BAR_DERIVATIVE)) scanCommand(scanner, emitCharacter);
  } else if (!scanSequence(scanner) && !(character > "~" && (scanScript(scanner, "^") || scanScript(scanner, "_")))) {
    const codePoint = String.fromCodePoint(text.codePointAt(index) ?? 0);
    emitCharacter(scanner, codePoint, codePoint.length);
  }
}

/** Splits typed text, Unicode or LaTeX into tokens whose spans cover `source` exactly. It never fails. */
export function tokenizeMath(
  source: string,
  options: ParseOptions = {},
  resolveAmbiguity: ResolveAmbiguity = (_, isLikely) => isLikely,
): Token[] {
  chargeForText(source);
  const text = normalizeCharacters(source);
  const scanner = new Scanner(text, options, resolveAmbiguity);
  const scanUntil = (end: number): void => {
    scanner.text = text.slice(0, end);
    while (scanner.index < end) scanToken(scanner);
  };
  for (const { start, end, content } of findDelimitedSpans(text)) {
    if (start === content.start) continue;
    scanUntil(start);
    scanner.emitToken("space", " ", content.start - start);
    scanUntil(content.end);
    // Two adjacent formulas are separate rows, like two lines.
    scanner.emitToken("space", /^\s*(?:\$|\\[([])/.test(text.slice(end)) ? "\n" : " ", end - content.end);
  }
  scanUntil(text.length);
  return scanner.tokens;
}
