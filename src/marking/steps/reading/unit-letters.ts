// Decides whether a letter after a number is a unit or a variable.
import type { Token } from "../../../math/syntax/tokens.ts";
import { canEndOperand, isSymbol } from "../../../math/syntax/tokens.ts";
import { isUnitName } from "../../../math/units/parse-unit.ts";
import type { LineToken } from "./line-tokens.ts";
import {
  convertToWord,
  isClosingToken,
  isLetterToken,
  isNumberToken,
  isOpeningToken,
  isRelationToken,
  isWordToken,
} from "./line-tokens.ts";

const isEndOfSide = (token: Token | undefined): boolean =>
  !token || /^(?:[.,;]|and|or)$/.test(token.value) || isRelationToken(token) || isClosingToken(token);
const isSign = (token: Token | undefined): boolean => isSymbol(token, "+") || isSymbol(token, "-");

/** Whether the letter at `index` cannot be a unit. The m of "5m − 3" and the c of "3a + 2c" cannot. */
function isEvidentVariable(tokens: readonly LineToken[], index: number): boolean {
  const getToken = (offset: number) => tokens[index + offset];
  const isVariableAt = (offset: number) =>
    isLetterToken(getToken(offset)) && !isUnitName(getToken(offset)?.value ?? "");
  const previous = getToken(-1);
  if (isWordToken(previous)) return isRelationToken(getToken(1)) && previous?.value !== "/" && previous?.value !== "in";
  if (isSymbol(previous, "/")) return !isLetterToken(getToken(-2)) && !isWordToken(getToken(-2));
  if (!canEndOperand(previous)) return !isWordToken(getToken(1)) && !isSymbol(getToken(1), ")");
  if (
    isSign(getToken(1)) &&
    (isVariableAt(2) || (isNumberToken(getToken(2)) && (isEndOfSide(getToken(3)) || isVariableAt(3))))
  )
    return true;
  const followsPlainNumber =
    isNumberToken(getToken(-3)) && (!getToken(-4) || isRelationToken(getToken(-4)) || isOpeningToken(getToken(-4)));
  return isSign(getToken(-2)) && (isVariableAt(-3) || (followsPlainNumber && isEndOfSide(getToken(1))));
}

/** Adds the evident variables of `tokens` to `variables`, and converts the other one-letter units to words. */
export function resolveUnitLetters(tokens: LineToken[], variables: Set<string>): void {
  for (const [index, token] of tokens.entries())
    if (token.kind === "letter" && isEvidentVariable(tokens, index)) variables.add(token.value);
  for (const [index, token] of tokens.entries()) {
    if (token.kind !== "letter" || !isUnitName(token.value)) continue;
    // An upright letter in LaTeX is a unit, whatever the same letter means elsewhere.
    const isVariable = variables.has(token.value) && !token.text.startsWith("\\");
    const [previous, next] = [tokens[index - 1], tokens[index + 1]];
    const isDenominator = isSymbol(previous, "/") && isWordToken(tokens[index - 2]);
    const isBracketed = isSymbol(previous, "(") && isSymbol(next, ")");
    const isSuffix =
      canEndOperand(previous) &&
      !isLetterToken(previous) &&
      !(isLetterToken(next) && !next?.isSpaced && next?.value !== "x");
    if (isDenominator && previous) tokens[index - 1] = convertToWord(previous);
    if (
      isDenominator ||
      (!isVariable && (isBracketed || isSuffix)) ||
      (previous?.value === "/" && isWordToken(previous))
    )
      tokens[index] = convertToWord(token);
  }
}
