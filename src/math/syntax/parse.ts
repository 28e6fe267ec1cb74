import { tokenizeMath } from "./lexer.ts";
import type { MathNode } from "./nodes.ts";
import { parseTokens } from "./parse-statement.ts";
import { resolveTokenContext } from "./token-context.ts";
import type { Ambiguity, ParseOptions, ResolveAmbiguity } from "./tokens.ts";
import { ParseFailure } from "./tokens.ts";
import { areNodesEqual } from "./traversal.ts";

export const MAX_SOURCE_LENGTH = 2000;
const MAX_TOKEN_COUNT = 600;
const MAX_PARSE_ATTEMPTS = 8;

export type ParseResult =
  | { readonly ok: true; readonly readings: readonly [MathNode, ...MathNode[]] }
  | { readonly ok: false; readonly error: { readonly message: string; readonly position: number } };

function parseOnce(source: string, options: ParseOptions, resolveAmbiguity: ResolveAmbiguity): MathNode | ParseFailure {
  if (source.length > MAX_SOURCE_LENGTH)
    return new ParseFailure(`input exceeds ${MAX_SOURCE_LENGTH} characters`, MAX_SOURCE_LENGTH);
  const allTokens = tokenizeMath(source, options, resolveAmbiguity);
  const surplusToken = allTokens.filter((token) => token.kind !== "space")[MAX_TOKEN_COUNT];
  if (surplusToken) return new ParseFailure(`input exceeds ${MAX_TOKEN_COUNT} tokens`, surplusToken.start);
  try {
    return parseTokens(resolveTokenContext(source, allTokens, options, resolveAmbiguity), options, resolveAmbiguity);
  } catch (error) {
    if (error instanceof ParseFailure) return error;
    throw error;
  }
}

/**
 * Parses with the likely choice for every ambiguity, and then with the choices reversed for one kind of ambiguity, for
 * two kinds, and so on. Within one reading, all ambiguities of a kind are reversed together.
 */
function collectReadings(source: string, options: ParseOptions, maxReadingCount: number): ParseResult {
  const readings: MathNode[] = [];
  const reversals: Ambiguity[][] = [[]];
  let error: ParseFailure | undefined;
  for (const reversed of reversals) {
    const encountered = new Set<Ambiguity>();
    const result = parseOnce(source, options, (ambiguity, isLikely) => {
      encountered.add(ambiguity);
      return isLikely !== reversed.includes(ambiguity);
    });
    if (result instanceof ParseFailure) error ??= result;
    else if (!readings.some((reading) => areNodesEqual(reading, result))) readings.push(result);
    if (readings.length === maxReadingCount) break;
    for (const ambiguity of encountered) {
      const next = [...new Set([...reversed, ambiguity])].sort();
      if (reversals.length < MAX_PARSE_ATTEMPTS && !reversals.some((other) => other.join() === next.join()))
        reversals.push(next);
    }
  }
  const [first, ...rest] = readings;
  return first ? { ok: true, readings: [first, ...rest] } : { ok: false, error: error as ParseFailure };
}

/** Returns each plausible reading of all of `source`, likeliest first, or an error with its offset. */
export const parseMath = (source: string, options: ParseOptions = {}): ParseResult =>
  collectReadings(source, options, MAX_PARSE_ATTEMPTS);

/** Returns the first reading of `parseMath`, without computing the others. */
export function parseLikeliest(source: string, options: ParseOptions = {}): MathNode | undefined {
  const result = collectReadings(source, options, 1);
  return result.ok ? result.readings[0] : undefined;
}
