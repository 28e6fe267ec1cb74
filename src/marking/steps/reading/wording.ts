// Decides whether the words around a run of maths may change its value.
import { parseWordSet } from "../../../math/syntax/symbols.ts";
import { canEndOperand, canStartOperand, isSymbol } from "../../../math/syntax/tokens.ts";
import { findLeadingUnit, isUnitName } from "../../../math/units/parse-unit.ts";
import { isLetterToken, isNumberToken, isOperatorToken } from "./line-tokens.ts";
import type { Run } from "./runs.ts";

/** Words that change the value of the operand before them. */
const MODIFIERS = parseWordSet(`twice double doubled triple tripled half halved times plus minus add added subtract
subtracted root squared cubed average mean power factorial tens remainder rem mod hcf lcm gcd increased decreased discount
off vat than`);
/** Words that combine the operand after them with something else. */
const PREFIX_OPERATORS = parseWordSet(`twice double triple half times plus minus add subtract less root square cube
power remainder rem per negative`);
/** Words after which an unspaced minus sign is unary. */
const SIGN_INTRODUCERS_PATTERN =
  /^(?:is|be|get|was|are|of|gives|have|solve|simplify|expand|factor\w*|out|calculate|evaluate|equation|inequality|differentiate|integrate)$/;
const PREPOSITIONS = parseWordSet("of than by from to with");
/** Words that make a later preposition an operator: "half of", "multiply by". */
const OPERATION_PATTERN =
  /^(?:half|halves|thirds?|quarters?|(?:four|fif|six|seven|eigh|nin|ten)ths?|percent(?:age)?|root|squared?|cubed?|average|mean|lcm|hcf|gcd|multipl\w+|divid\w+|add\w*|subtract\w*|times|out|power)$/;

/** Whether the words between `previous` and `next` may make them one expression: "3 out of 4", "2 h 15 min". */
function mayJoinRuns(previous: Run | undefined, next: Run): boolean {
  const words = next.leadingWords;
  const lastWord = words.at(-1) ?? "";
  const followsMath = previous !== undefined && previous.tokens.length > 0;
  // In "an average of 96 ÷ 8" and "no more than 6 × 4", the words have no other operand.
  if (!followsMath && /\ban average of$|\bno (?:more|less|fewer) than$/.test(words.join(" "))) return false;
  if (PREFIX_OPERATORS.has(lastWord)) return true;
  if (followsMath && !canEndOperand(previous.tokens.at(-1))) return true;
  if (PREPOSITIONS.has(lastWord) && words.slice(-4).some((word) => OPERATION_PATTERN.test(word))) return true;
  if (!followsMath) return lastWord === "than";
  if (words.includes("of") && words.length <= 2 && isSymbol(previous.tokens.at(-1), "%")) return true;
  if (words.length <= 2 && lastWord === "and") return true;
  if (words.length <= 3 && PREPOSITIONS.has(lastWord)) return true;
  return words.length === 1 && isUnitName(lastWord);
}

/** Whether `run` starts with an operator that applies to the words before it, as in "the total − 5". */
function continuesWords({ tokens: [first, second], leadingWords }: Run): boolean {
  if (leadingWords.length === 0 || (!isOperatorToken(first) && !(first?.value === "x" && isNumberToken(second))))
    return false;
  return first?.value !== "-" || second?.isSpaced === true || !SIGN_INTRODUCERS_PATTERN.test(leadingWords.at(-1) ?? "");
}

/** Whether `run` may end one statement and start another: "3×4=12,12+5=17", "3×4=12 120+5=125", "3x=x+8 x=4". */
function maySpanStatements({ tokens }: Run, hasVariable: boolean): boolean {
  return tokens.some((token, index) => {
    if (isSymbol(token, ",") || (isNumberToken(token) && token.text.includes(" "))) return true;
    return hasVariable && token.isSpaced && canEndOperand(tokens[index - 1]) && canStartOperand(token);
  });
}

/** Whether `runs[index]` means what its maths alone says. `isInner` is true between two relation signs. */
export function isRunCertain(runs: readonly Run[], index: number, isInner: boolean, hasVariable: boolean): boolean {
  const [previous, run, next] = [runs[index - 1], runs[index] as Run, runs[index + 1]];
  const hasModifier = run.phrases.some(({ words, tokenIndex }) => {
    const isTrailing = tokenIndex === run.tokens.length - 1 && index === 0 && run.tokens.length <= 2;
    return isTrailing
      ? /^(?:squared|cubed|tens|doubled|halved)$/.test(words[0] ?? "")
      : words.some((word) => MODIFIERS.has(word));
  });
  // A dash after a long phrase may be punctuation.
  const hasDash = run.phrases.some(
    ({ words, tokenIndex }) => words.length > 3 && isSymbol(run.tokens[tokenIndex + 1], "-"),
  );
  const isJoined =
    (previous && mayJoinRuns(previous, run)) ||
    (next && next.tokens.length > 0 && next.leadingWords.length <= 2 && mayJoinRuns(run, next));
  const isAdjacent = !isInner && [previous && run, next].some((other) => other?.leadingWords.length === 0);
  return (
    !hasModifier &&
    !hasDash &&
    !isJoined &&
    !isAdjacent &&
    !(isInner && maySpanStatements(run, hasVariable)) &&
    !continuesWords(run)
  );
}

/** Whether the last words between two signs name the next value, as "girls" does in "boys = x girls = y". */
export function endsWithLabel(runs: readonly Run[]): boolean {
  const run = runs.at(-1);
  const phrase = run?.phrases.at(-1);
  if (!run || phrase?.tokenIndex !== run.tokens.length - 1) return false;
  const otherWords = findLeadingUnit(phrase.words.join(" "))?.remainder ?? phrase.words.join(" ");
  return otherWords !== "" && (run.tokens.some(isLetterToken) || otherWords.split(" ").length > 2);
}
