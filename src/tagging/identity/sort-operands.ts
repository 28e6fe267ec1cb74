// Puts the operands of commutative operators in a formula into one order.

/** Bounds the recursion on nested parentheses. */
const MAX_NESTING = 8;

export const isOperandEnd = (token = ""): boolean => /^(?:[\d.]+|\p{L}|pi|[)!%])$/u.test(token);

/** Splits `tokens` before each token outside parentheses for which `isBoundary` holds, given the current segment. */
function splitTokens(tokens: string[], isBoundary: (token: string, segment: string[]) => boolean): string[][] {
  const segments: string[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    if (depth === 0 && isBoundary(token, segments.at(-1) ?? [])) segments.push([]);
    segments.at(-1)?.push(token);
    depth += Number(token === "(") - Number(token === ")");
  }
  return segments;
}

/** A letter after a divisor, an exponent or a function's argument may belong to it, as in 2^3x and sin 2x. */
function startsFactor(token: string, factor: string[]): boolean {
  if (token === "*") return true;
  if (!isOperandEnd(factor.at(-1))) return false;
  return token === "(" || (/^\p{L}$/u.test(token) && !factor.some((other) => /^(?:[/^]|\p{L}{2,})$/u.test(other)));
}

/** Sorts inside each pair of parentheses in `factor`. */
function sortGroups(factor: string[], nesting: number): string {
  return splitTokens(factor, () => true)
    .filter((segment) => segment.length > 0)
    .map((segment) =>
      segment[0] === "(" && segment.at(-1) === ")" && nesting < MAX_NESTING
        ? `( ${sortTerms(segment.slice(1, -1), nesting + 1)} )`
        : segment.join(" "),
    )
    .join(" ");
}

/** A quotient stays one factor, and the factors' minus signs lead the term. */
function sortFactors(term: string[], nesting: number): string {
  const signs: string[] = [];
  const factors = splitTokens(term, startsFactor).map((factor) => {
    const start = factor.findIndex((token) => !/^[-+*]$/.test(token));
    const prefix = start < 0 ? factor : factor.slice(0, start);
    signs.push(...prefix.filter((token) => token === "-"));
    return sortGroups(factor.slice(prefix.length), nesting);
  });
  return [...signs, factors.sort().join(" * ")].join(" ");
}

function sortTerms(side: string[], nesting = 0): string {
  if (side.includes("|")) return side.join(" ");
  return splitTokens(side, (token, term) => /^[+-]$/.test(token) && isOperandEnd(term.at(-1)))
    .map((term) => sortFactors(term, nesting))
    .sort()
    .join(" + ");
}

/** Joins `tokens` with spaces, after sorting factors, terms and the sides of equations. Other operands keep their order. */
export function sortOperands(tokens: string[]): string {
  const sortSide = (side: string) =>
    side
      .split(/ ([<>]=?) /)
      .map((part, index) => (index % 2 ? part : sortTerms(part.split(" "))))
      .join(" ");
  return tokens.join(" ").split(" = ").map(sortSide).sort().join(" = ");
}
