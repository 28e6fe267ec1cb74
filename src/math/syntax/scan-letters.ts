import type { Scanner } from "./scanner.ts";
import { BRACKETED_FUNCTIONS, GREEK_LETTER_BY_NAME, PREFIX_FUNCTIONS } from "./symbols.ts";
import { canEndOperand } from "./tokens.ts";
import { isLetterProduct, splitEmbeddedNames } from "./words.ts";

const LETTER_RUN =
  /[a-zA-Z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f]+(?:′(?:s|t|m|ll|re|ve|d)\b(?<=[a-zA-Z]{2}′\w+|I′\w+))?/y;
const OPENING_BRACKET = / ?(?:\(|\\left ?\()/y;
const ARGUMENT_START = /\s*(?:\}\^|[\w(^{|α-ω√²³⁻]|\\(?![)\]]|right|end|times|div|\\))/y;
const DIFFERENTIAL = /d ?(?:(theta|[a-zθ])(?![a-zA-Z])|\\(theta))/y;
const PHRASE = /(?:divided|multiplied) by\b|per cent\b|plus or minus\b|rs ?\.?(?= ?\d)/iy;
const NUMBER_START = / ?\d/y;
const OPERATOR_OR_END = /\s*(?:[-+*×·÷/^=≠≈<>≤≥±)\]}|²³]|\\(?:right|\))|\$|$)/y;

/** Words that are symbols, by lower-case spelling. The lexer turns those with no operands back into words. */
const SYMBOL_BY_WORD = new Map(
  Object.entries({
    and: "and",
    or: "or",
    of: "of",
    to: "to",
    mod: "mod",
    lim: "lim",
    plus: "+",
    minus: "-",
    times: "×",
    equals: "=",
    "multiplied by": "×",
    "divided by": "÷",
    "plus or minus": "±",
    percent: "%",
    "per cent": "%",
    degrees: "°",
    degree: "°",
    deg: "°",
    squared: "squared",
    cubed: "cubed",
    union: "∪",
    choose: "choose",
  }),
);

export function emitLetter(scanner: Scanner, letter: string, length: number): void {
  const isConstant = letter === "π" || ((letter === "e" || letter === "i") && !scanner.isVariable(letter));
  scanner.emitToken(isConstant ? "constant" : "letter", letter, length);
}

/** Emits a token of `length` characters if `name` is a function, a keyword, a Greek letter or a constant. */
export function scanName(scanner: Scanner, name: string, length: number): boolean {
  const lowerCase = name.toLowerCase();
  const greekLetter = GREEK_LETTER_BY_NAME.get(lowerCase === "pi" ? "pi" : name);
  const isBracketed =
    BRACKETED_FUNCTIONS.has(lowerCase) &&
    !(lowerCase === "mod" && canEndOperand(scanner.previous)) &&
    scanner.matchPattern(OPENING_BRACKET, length);
  const isPrefix =
    PREFIX_FUNCTIONS.has(lowerCase) && (lowerCase !== "sec" || scanner.matchPattern(ARGUMENT_START, length));
  const functionName = isBracketed ? BRACKETED_FUNCTIONS.get(lowerCase) : isPrefix && PREFIX_FUNCTIONS.get(lowerCase);
  const symbol = SYMBOL_BY_WORD.get(lowerCase);
  if (functionName) scanner.emitToken("function", functionName, length);
  else if (lowerCase === "root" && scanner.matchPattern(NUMBER_START, length)) scanner.emitToken("symbol", "√", length);
  else if (symbol) scanner.emitToken("symbol", symbol, length);
  else if (greekLetter && name !== "xi" && name !== "psi") emitLetter(scanner, greekLetter, length);
  else if (lowerCase === "inf" || lowerCase === "infinity" || name === "oo") scanner.emitToken("constant", "∞", length);
  else return false;
  return true;
}

/** Reads the dx that ends an integral. */
export function scanDifferential(scanner: Scanner): boolean {
  const match = scanner.openIntegralCount > 0 && scanner.matchPattern(DIFFERENTIAL);
  if (!match) return false;
  const name = match[1] ?? match[2] ?? "";
  scanner.openIntegralCount--;
  scanner.emitToken("differential", GREEK_LETTER_BY_NAME.get(name) ?? name, match[0].length);
  return true;
}

function isUnitPosition({ previous, tokens }: Scanner): boolean {
  if (previous?.kind !== "symbol" || canEndOperand(previous)) return canEndOperand(previous);
  return "/·".includes(previous.value) && tokens.slice(-6).some((token) => token.kind === "word");
}

/** Decides whether `letters`, which is no known name, is a product of variables rather than a word. */
function shouldSplitLetters(scanner: Scanner, letters: string): boolean {
  if (!/^[a-zA-Z]+$/.test(letters)) return false;
  if (isLetterProduct(letters) || [...letters].every((letter) => scanner.isVariable(letter))) return true;
  if (letters.length > 4) return false;
  // A short word is also a product where an operand is expected or a coefficient touches it: u + at, 2as.
  const { previous } = scanner;
  const followsOperator =
    previous?.kind === "symbol" && !canEndOperand(previous) && previous.value !== "/" && previous.value !== ",";
  const touchesOperand = canEndOperand(previous) && !scanner.isSpaced;
  const precedesOperator = scanner.matchPattern(OPERATOR_OR_END, letters.length) !== null;
  if (letters.length > 2) return touchesOperand && precedesOperator && scanner.resolveAmbiguity("letter-run", false);
  const isAlgebraic = /^(?:a[mnst]|b[ey]|my|u[ps])$/.test(letters) && !(letters === "am" && touchesOperand);
  const precedesFactor = /^(?:[(√∛∜α-ω]|[⁰¹²³⁴-⁹⁻ⁿˣ])/.test(scanner.text.charAt(scanner.index + 2));
  const isCommonProduct = /^(?:at|by|my)$/.test(letters) && (!canEndOperand(previous) || touchesOperand);
  if (isCommonProduct && (precedesOperator || precedesFactor)) return true;
  if (isAlgebraic && !previous && /^ ?[-+=^]/.test(scanner.text.slice(scanner.index + 2))) return true;
  if (!(followsOperator || touchesOperand) || !precedesOperator) return false;
  return scanner.resolveAmbiguity("letter-run", isAlgebraic || (followsOperator && !/^[({]$/.test(previous.value)));
}

/** Reads the run of Latin letters at the position. Returns false if there is none. */
export function scanLetters(scanner: Scanner): boolean {
  let letters = scanner.matchPattern(LETTER_RUN)?.[0];
  if (!letters) return false;
  if (scanDifferential(scanner)) return true;
  if (scanner.openIntegralCount > 0 && /.d[a-z]$/.test(letters)) letters = letters.slice(0, -2);
  if (scanner.isVariable(letters)) {
    scanner.emitToken("letter", letters, letters.length);
    return true;
  }
  const phrase = letters.length > 1 ? scanner.matchPattern(PHRASE)?.[0] : undefined;
  if (phrase && /^rs/i.test(phrase)) scanner.emitToken("currency", "₹", phrase.length);
  else if (letters.length > 1 && scanName(scanner, phrase ?? letters, (phrase ?? letters).length)) return true;
  else if (scanner.options.isUnit && isUnitPosition(scanner) && scanner.options.isUnit(letters))
    scanner.emitToken("word", letters, letters.length);
  else if (letters.length === 1) emitLetter(scanner, letters, 1);
  else {
    const parts = letters === "sec" ? undefined : splitEmbeddedNames(letters, (letter) => scanner.isVariable(letter));
    if (!parts && !shouldSplitLetters(scanner, letters)) scanner.emitToken("word", letters, letters.length);
    else
      for (const part of parts ?? letters)
        if (part.length === 1 || !scanName(scanner, part, part.length)) emitLetter(scanner, part, part.length);
  }
  return true;
}
