import { createLiteral } from "./builders.ts";
import type { NumberLiteral } from "./nodes.ts";
import type { Scanner } from "./scanner.ts";
import { isSymbol } from "./tokens.ts";

const MAX_DIGIT_COUNT = 300;
const MAX_EXPONENT = 400;
const DIGITS = /\d*/y;
const COMMA_RUN = /\d+(?:,\d+)+/y;
const WESTERN_GROUPING = /^[1-9]\d{0,2}(?:,\d{3})+$/;
const INDIAN_GROUPING = /^[1-9]\d?(?:,\d\d)+,\d{3}$/;
const SPACE_GROUPING = /[1-9]\d{0,2}(?:(?:[ \u00a0\u2009\u202f]|\\[, ]|\{,\}|,\\!)\d{3}(?![\d/]))+/y;
const BARRED_DIGITS = / ?\\(?:overline|bar) ?(?:\{ ?(\d+) ?\}|(\d))|((?:\d[\u0304\u0305])+)/y;
const DOTTED_DIGITS = / ?\\dot ?\{?\d\}?(?:[\d ]*\\dot ?\{?\d\}?)*|\d\u0307(?:\d*\u0307)*/y;
const BRACKETED_DIGITS = /\((\d+)\)/y;
const ELLIPSIS = / ?(?:\.{3,}|…|\\[lc]?dots(?![a-z]))/y;
const RECURRING_WORD = / ?(?:recurring|repeating)\b/y;
const EXPONENT = /[eE]([-+]?\d+)(?![\d^]|\.\d|[a-zA-Z(])/y;
const FRACTION_DIGITS = /(?:\d(?![\u0304\u0305\u0307]))*/y;
const DECIMAL_POINT =
  /\.(?=\d| ?\\(?:dot|overline|bar)(?![a-z])|\(\d+\))| \.(?= \d* ?\\(?:dot|overline|bar)(?![a-z])) /y;

const extractDigits = (text: string): string => text.replace(/\D/g, "");

/** Whether the `length` characters at the position fill a pair of brackets, apart from a sign. */
const fillsBrackets = ({ text, index }: Scanner, length: number): boolean =>
  /[([{⟨<] ?-?$/.test(text.slice(Math.max(0, index - 3), index)) &&
  /^ ?(?:[)\]}⟩>]|\\right|\\\})/.test(text.slice(index + length, index + length + 8));

/** Returns the source text of the integer part, and whether a decimal comma follows it. */
function scanWholePart(scanner: Scanner): { text: string; hasDecimalComma?: boolean } {
  const text = scanner.matchPattern(DIGITS)?.[0] ?? "";
  const { previous, options } = scanner;
  const continuesList =
    isSymbol(previous, ",") && !scanner.isSpaced && /\d/.test(scanner.text.charAt(scanner.index - 2));
  if (continuesList || isSymbol(previous, "^") || isSymbol(previous, "_")) return { text };
  const run = scanner.matchPattern(COMMA_RUN)?.[0];
  if (!run) return { text: scanner.matchPattern(SPACE_GROUPING)?.[0] ?? text };
  const hasLeadingZero = /,0\d/.test(run);
  const isFraction =
    scanner.text[scanner.index - 1] === "{" && !/\\\{$/.test(scanner.text.slice(0, scanner.index)) && scanner.index > 1;
  const isEnclosed = fillsBrackets(scanner, run.length) && !isFraction;
  const isWestern = WESTERN_GROUPING.test(run);
  if (isWestern || INDIAN_GROUPING.test(run)) {
    const isLikely = !options.decimalComma && (hasLeadingZero || (isWestern && !isEnclosed));
    if ((hasLeadingZero && !options.decimalComma) || scanner.resolveAmbiguity("grouping-comma", isLikely))
      return { text: run };
  }
  const following = scanner.text.slice(scanner.index + run.length);
  const canBeDecimal = options.decimalComma ?? !(isEnclosed || isWestern);
  if (!canBeDecimal || run.lastIndexOf(",") !== text.length || /^(?:\.\d|,\S)/.test(following)) return { text };
  const isLikely = options.decimalComma || hasLeadingZero || /^ ?(?:[×*÷%=]|\\(?:times|div|%))/.test(following);
  return { text, hasDecimalComma: scanner.resolveAmbiguity("decimal-comma", isLikely) };
}

/** Reads what may follow the decimal digits `fraction`, at `offset`: recurring digits or an ellipsis. */
function scanDecimalTail(scanner: Scanner, offset: number, fraction: string): [Partial<NumberLiteral>, number] {
  const marked = scanner.matchPattern(BARRED_DIGITS, offset) ?? scanner.matchPattern(DOTTED_DIGITS, offset);
  if (marked) {
    const surplusBraceCount = marked[0].endsWith("}") && !marked[0].includes("{") ? 1 : 0;
    return [{ recurring: extractDigits(marked[0]) }, marked[0].length - surplusBraceCount];
  }
  const bracketed = scanner.matchPattern(BRACKETED_DIGITS, offset);
  if (bracketed && (!fraction || scanner.resolveAmbiguity("recurring-brackets", false))) {
    return [{ recurring: bracketed[1] }, bracketed[0].length];
  }
  const word = scanner.matchPattern(RECURRING_WORD, offset);
  const suffix = word ?? scanner.matchPattern(ELLIPSIS, offset);
  if (!suffix) return [{}, 0];
  const period = /(\d)\1{2,}$|(\d{2,}?)\2+$/.exec(fraction);
  const recurring = period?.[1] ?? period?.[2] ?? (word || /^(\d)\1$/.test(fraction) ? fraction.slice(-1) : "");
  if (!recurring) return [{ isTruncated: true }, suffix[0].length];
  return [{ fraction: fraction.replace(new RegExp(`(?:${recurring})+$`), ""), recurring }, suffix[0].length];
}

export function emitNumber(scanner: Scanner, literal: NumberLiteral, length: number): void {
  const digitCount = literal.whole.length + literal.fraction.length + literal.recurring.length;
  if (digitCount > MAX_DIGIT_COUNT || Math.abs(literal.exponent ?? 0) > MAX_EXPONENT) {
    scanner.emitToken(
      "unknown",
      `a number with over ${MAX_DIGIT_COUNT} digits or an exponent over ${MAX_EXPONENT}`,
      length,
    );
    return;
  }
  const { value } = createLiteral(literal);
  const span = { start: scanner.index, end: scanner.index + length };
  scanner.emitToken("number", scanner.text.slice(span.start, span.end), length, {
    kind: "number",
    value,
    literal,
    span,
  });
}

/** Reads the number at the position, which is a digit or a decimal point before a digit. */
export function scanNumber(scanner: Scanner): void {
  if (scanner.singleDigitCount > 0 && scanner.text[scanner.index] !== ".") {
    scanner.singleDigitCount--;
    emitNumber(scanner, { whole: scanner.text.charAt(scanner.index), fraction: "", recurring: "" }, 1);
    return;
  }
  const { text, hasDecimalComma } = scanWholePart(scanner);
  const whole = extractDigits(text);
  let literal: NumberLiteral = { whole: whole || "0", fraction: "", recurring: "" };
  if (whole !== text) literal = { ...literal, isGrouped: true };
  let length = text.length;
  const point = hasDecimalComma ? "," : scanner.matchPattern(DECIMAL_POINT, length)?.[0];
  if (point) {
    const fraction = scanner.matchPattern(FRACTION_DIGITS, length + point.length)?.[0] ?? "";
    length += point.length + fraction.length;
    const [tail, tailLength] = fraction.length > MAX_DIGIT_COUNT ? [{}, 0] : scanDecimalTail(scanner, length, fraction);
    literal = { ...literal, fraction, ...tail };
    length += tailLength;
  }
  const exponent = scanner.isVariable("e") ? null : scanner.matchPattern(EXPONENT, length);
  // 2e+3 and 2e-3 may also be sums in e.
  const isCertain = exponent && !/^e[-+][1-9]/.test(exponent[0]);
  if (
    exponent &&
    (isCertain || scanner.resolveAmbiguity("e-notation", exponent[0][1] === "-" || literal.fraction !== ""))
  ) {
    literal = { ...literal, exponent: Number(exponent[1]) };
    length += exponent[0].length;
  }
  emitNumber(scanner, literal, length);
}
