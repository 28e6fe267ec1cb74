// Splits a line of working into clauses, each of which makes at most one chain of claims.

import { parseWordSet } from "../../../math/syntax/symbols.ts";
import { canEndOperand, canStartOperand, isSymbol } from "../../../math/syntax/tokens.ts";
import { isUnitName } from "../../../math/units/parse-unit.ts";
import type { LineToken } from "./line-tokens.ts";
import {
  convertToSymbol,
  convertToWord,
  isAmountToken,
  isClosingToken,
  isNumberToken,
  isOpeningToken,
  isRelationToken,
  isWordToken,
  tokenizeLine,
} from "./line-tokens.ts";
import { resolveUnitLetters } from "./unit-letters.ts";

export interface Clause {
  readonly tokens: readonly LineToken[];
  /** The word or symbol that separates the clause from the one before it, or "" at the start of a line. */
  readonly connective: string;
  /** It tries, estimates, doubts or denies, and so claims nothing. */
  readonly isTentative: boolean;
  /** It may open a new case, so its equation need not follow from the previous one. */
  readonly isSupposition: boolean;
  /** An "or" precedes it on its line, so it is one of several cases. */
  readonly isAlternative?: boolean;
}

const DOUBT_PATTERN =
  /\b(?:(?:try|tried|trying)(?! to\b)|guess|thought|(?:is|was|['’]s) (?:wrong|false|not (?:right|true|correct))|mod|modulo|base \d+|binary|mistake|oops|contradiction|impossible)\b|(?:^|(?:[,(.]|(?<!\b(?:and|got) \d*)\d) ?)(?:wait|no|nope|wrong|false)\b(?!\.? ?(?:of|more|less)\b| [a-z]{3})|[?≠✗❌❓]|!=|\\neq?\b/i;
const ESTIMATE_PATTERN = /^(?:approx\w*|roughly|estimated?|nearest|round(?:ed|ing)|≈)$/;
/** Words that withdraw or loosen a claim if they touch its maths. */
const HEDGE_PATTERN = /^(?:not|should|about|around|round|\w+n′t)$/;
/** Words that make a supposition of the rest of their sentence. */
const SUPPOSITION_PATTERN = /^(?:if|suppose|assum\w+|let|case|when|where|test|check)$/;
/** The verdict on a trial value. */
const TRIAL_PATTERN = /\btoo (?:big|small|high|low|large|much|many|few)/i;
/** Words that make a supposition of their own clause only. */
const LOCAL_SUPPOSITION_PATTERN = /^(?:sub(?!tract)\w*|put\w*|plug\w*|at|for|new|second|other)$/;
const CONNECTIVE_WORDS = parseWordSet("so then but therefore hence thus which that gives giving because since");
const SEPARATORS = parseWordSet("; ⇒ → . \\\\ or");
const COPULAS = parseWordSet("is makes gives");
const COMPARATIVES = parseWordSet("more less fewer than times short away bigger smaller greater larger off");

/** Whether the colon at `index` ends a label, and so is not part of a ratio. */
function isLabelColon(tokens: readonly LineToken[], index: number, clauseStart: number): boolean {
  const [previous, colon, next] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (!next || !canEndOperand(previous) || isWordToken(previous) || isWordToken(next)) return true;
  if (colon?.isSpaced || !next.isSpaced) return false;
  const label = tokens.slice(clauseStart, index);
  if (isSymbol(previous, ")") || isSymbol(previous, "%") || label.some(isWordToken)) return true;
  const hasLaterColon = tokens.slice(index + 1).some((token) => isSymbol(token, ":"));
  return !hasLaterColon && !label.some(isRelationToken) && !label.every(isNumberToken);
}

/** Whether the "and" at `index` joins two parts of one amount, as in "2 hours and 15 minutes". */
const joinsAmounts = (tokens: readonly LineToken[], index: number): boolean =>
  isNumberToken(tokens[index - 2]) &&
  isNumberToken(tokens[index + 1]) &&
  [tokens[index - 1], tokens[index + 2]].every((token) => isWordToken(token) && isUnitName(token?.value ?? ""));

function isSeparator(tokens: readonly LineToken[], index: number, clauseStart: number): boolean {
  const [previous, token, next] = [tokens[index - 1], tokens[index] as LineToken, tokens[index + 1]];
  switch (token.kind) {
    case "word":
      return CONNECTIVE_WORDS.has(token.value);
    case "begin":
    case "end":
      return !token.value.endsWith("matrix");
    case "unknown":
      // A question may define an operator such as a # b.
      if (/^[#@⊕⊗⊙]$/.test(token.text) && canEndOperand(previous) && canStartOperand(next) && !isWordToken(next))
        return false;
      return !/^\\[a-z]/i.test(token.text) || /because|checkmark/.test(token.text);
    case "symbol":
      break;
    default:
      return false;
  }
  if (token.value === ",")
    return !isNumberToken(previous) || !isNumberToken(next) || token.isSpaced || next?.isSpaced === true;
  if (token.value === ":") return isLabelColon(tokens, index, clauseStart);
  if (token.value === "!") return isWordToken(previous);
  if (token.value === "and") {
    const isInExpression =
      (isNumberToken(previous) || (isNumberToken(tokens[index - 2]) && isWordToken(tokens[index + 2]))) &&
      isNumberToken(next) &&
      !tokens.slice(clauseStart, index).some(isRelationToken);
    return !isInExpression && !joinsAmounts(tokens, index);
  }
  return SEPARATORS.has(token.value);
}

/** Lists the indexes of the brackets that are unpaired or enclose a relation, which therefore delimit clauses. */
function listDelimitingBrackets(tokens: readonly LineToken[]): Set<number> {
  const indexes = new Set<number>();
  const openers: number[] = [];
  let relationIndex = -1;
  for (const [index, token] of tokens.entries()) {
    if (isOpeningToken(token)) openers.push(index);
    else if (isRelationToken(token)) relationIndex = index;
    else if (isClosingToken(token)) {
      const opener = openers.pop();
      const isSubscript = opener !== undefined && isSymbol(tokens[opener - 1], "_");
      if (opener !== undefined && opener < relationIndex && !isSubscript) indexes.add(opener).add(index);
    }
  }
  for (const opener of openers) if (tokens[opener]?.value === "\\{") indexes.add(opener);
  return indexes;
}

/** Converts the verb of "7 × 8 is 56" and of "7 × 8, which is 56" to an equals sign. */
function convertSpokenEquals(tokens: readonly LineToken[]): readonly LineToken[] {
  const index = tokens.findIndex(
    (token, i) => isWordToken(token) && COPULAS.has(token.value) && isAmountToken(tokens[i + 1]),
  );
  if (index < 0 || tokens.some(isRelationToken)) return tokens;
  let end = index;
  while (/^(?:which|that|,)$/.test(tokens[end - 1]?.value ?? "")) end--;
  const operator = tokens[tokens[end - 2]?.kind === "currency" ? end - 3 : end - 2];
  const isCalculation =
    isNumberToken(tokens[end - 1]) &&
    /^(?:[×*÷+x]|of|[-/])$/.test(operator?.value ?? "") &&
    !isWordToken(operator) &&
    (operator?.isSpaced || !/[-/]/.test(operator?.value ?? ""));
  const rest = tokens.slice(index + (tokens[index + 1]?.kind === "currency" ? 3 : 2));
  const isResult = rest.every((token) => token.value === "." || (isWordToken(token) && !COMPARATIVES.has(token.value)));
  if (!isCalculation || !isResult) return tokens;
  return tokens.toSpliced(end, index + 1 - end, convertToSymbol(tokens[index] as LineToken, "="));
}

const isHedged = (tokens: readonly LineToken[]): boolean =>
  tokens.some(
    ({ value }, index) =>
      ESTIMATE_PATTERN.test(value) ||
      (HEDGE_PATTERN.test(value) && !isWordToken(tokens[index + 1])) ||
      (value === "instead" && tokens[index + 1]?.value === "of"),
  );

/** Splits `line` into clauses. `variables` has the letters that are not units, and gains those that `line` reveals. */
export function splitClauses(line: string, variables: Set<string>): Clause[] {
  const lineTokens = tokenizeLine(line, variables);
  resolveUnitLetters(lineTokens, variables);
  const tokens = convertSpokenEquals(lineTokens);
  const delimiters = listDelimitingBrackets(tokens);
  const [isDoubted, isTrial] = [DOUBT_PATTERN.test(line), TRIAL_PATTERN.test(line)];
  let isSupposed = false;
  const clauses: Clause[] = [];
  let [start, depth, connective] = [0, 0, ""];
  for (let index = 0; index <= tokens.length; index++) {
    const token = tokens[index];
    if (token && !delimiters.has(index)) {
      depth = Math.max(0, depth + Number(isOpeningToken(token)) - Number(isClosingToken(token)));
      if ((depth > 0 && token.value !== "\\\\") || !isSeparator(tokens, index, start)) continue;
    }
    const clauseTokens = tokens
      .slice(start, index)
      .map((part) => (/^(?:and|or)$/.test(part.value) ? convertToWord(part) : part));
    const isTentative = isDoubted || isHedged(clauseTokens);
    isSupposed =
      (isSupposed && connective !== ".") || clauseTokens.some(({ value }) => SUPPOSITION_PATTERN.test(value));
    const isSupposition =
      isTrial || isSupposed || clauseTokens.some(({ value }) => LOCAL_SUPPOSITION_PATTERN.test(value));
    const isAlternative = connective === "or" || clauses.at(-1)?.isAlternative;
    if (clauseTokens.length > 0)
      clauses.push({ tokens: clauseTokens, connective, isTentative, isSupposition, isAlternative });
    [start, depth, connective] = [index + 1, 0, token?.value ?? ""];
  }
  return clauses;
}
