// Detects typed notation whose literal precedence is probably not the intended one, because brackets were omitted.

const AMBIGUOUS_PATTERNS = [
  // A fraction or a negative number under a postfix operator: 1/2%, 2/3 squared, -4 squared.
  /(?<![\d.]|\d )\d+\/\d+ ?(?:%|squared|cubed)|(?<![\d)] ?|\b[a-z] ?)[-−]\d+ (?:squared|cubed)/i,
  // A compound divisor: 6/2√3, 1/√3+1, 3/4/1/2, 20 ÷ 1/4 of 8, 6 × 10^8/3 × 10^2.
  /\d\/\d+(?:√|sqrt)|\d\/√\d+[-−+][\d√]|\d(?:\/\d+){3}|(?<!\d \d+)[÷/] ?(?:\d+\/\d+|[\d.]+%) of\b/i,
  /10(?:\^[-−]?\d+|⁻?[⁰¹²³⁴-⁹]+) ?[÷/] ?[\d.]+ ?[x×*] ?10[\^⁻⁰¹²³⁴-⁹]/i,
  // A quotient of sums: x^2-9/x-3.
  /[a-z](?:\^\d|[²³])?[-−+]\d+\/\d*[a-z][-−+]\d/i,
  // An equation with one slash and a sum beside it, typed with no spaces: x+3/2 = 5, 3/x+1 = 2.
  /^[^/]*(?:(?<![\w(^)])\d*[a-z][-−+]\d+\/\d+|\d\/\d*[a-z][-−+]\d+) ?= ?[-−]?\d+(?![\d/]|\.\d)[^/]*$/i,
  // A sum or a product in an exponent or a radicand: 2^x+1 = 32, √x+5 = 3, √2x = 4.
  /\d\^[a-z][-−+]\d+ ?=|(?:√|sqrt ?)(?:\d*[a-z][-−+]\d+|\d+[a-z]) ?=/i,
  // A recurring decimal with no evident period: 0.27 recurring.
  /\.(?!\d*(\d+)\1 ?re)\d{2,} ?(?:recurring|repeating)/i,
];

const isPerfectPower = (value: number, exponent: number): boolean =>
  value > 1 && exponent > 1 && Math.round(value ** (1 / exponent)) ** exponent === value;
const isMultiple = (value: number, divisor: number): boolean => value % divisor === 0;

/** Patterns that are ambiguous only if their two captured integers satisfy the predicate. */
const CONDITIONAL_PATTERNS: [RegExp, (first: number, second: number) => boolean][] = [
  // 27^2/3. The parser reads 27^1/3 as a root.
  [/(?<![\d.])(\d+)\^[-−]?(?!1\/)\d+\/(\d+)(?![\d^²³]|\.\d)/g, isPerfectPower],
  // √9/16
  [/(?:√|sqrt ?)(\d+)\/(\d+)/gi, (top, bottom) => isPerfectPower(top, 2) && isPerfectPower(bottom, 2)],
  // 8/2(2+2) and 2x+4/2, where the literal fraction would be an integer.
  [/(?<![\d.])(\d+)\/(\d+)\(/g, isMultiple],
  [/\b\d*[a-z][-−+](\d+)\/(\d+)/gi, isMultiple],
];

/** Whether the coefficient of the only root may be its index: 3√64 as a cube root. "Simplify 3√27" is a surd. */
function hasPossibleRootIndex(question: string): boolean {
  const [, index, radicand] = /^[^√]*?(?<![\d.])([3-9]) ?√\(?[-−]?(\d+)(?!\.?\d)[^√]*$/.exec(question) ?? [];
  const isSurd = /simpl|surd|form\b/i.test(question) && !isPerfectPower(Number(radicand), 2);
  return isPerfectPower(Number(radicand), Number(index)) && !isSurd;
}

export const hasAmbiguousScope = (question: string): boolean =>
  hasPossibleRootIndex(question) ||
  AMBIGUOUS_PATTERNS.some((pattern) => pattern.test(question)) ||
  CONDITIONAL_PATTERNS.some(([pattern, isAmbiguous]) =>
    question.matchAll(pattern).some(([, first, second]) => isAmbiguous(Number(first), Number(second))),
  );
