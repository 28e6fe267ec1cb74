// Precedence, from loosest: sum, "of", × and ÷, sign, slash, implicit product, exponent.

import {
  createAddition,
  createCall,
  createFraction,
  createMultiplication,
  createSubtraction,
  createUnary,
} from "./builders.ts";
import type { TokenCursor } from "./cursor.ts";
import type { MathNode, MultiplyNotation } from "./nodes.ts";
import { isIntegerLiteral, parseFactor, parseSigned, SIGN_KINDS } from "./parse-factor.ts";
import { parseUnitSuffix } from "./parse-units.ts";
import { parseWordSet } from "./symbols.ts";
import { canStartOperand, isSymbol, ParseFailure } from "./tokens.ts";
import { unwrapGroups } from "./traversal.ts";
import { listFreeVariables } from "./variables.ts";

const MULTIPLY_NOTATIONS = new Map<string, MultiplyNotation>([
  ["×", "cross"],
  ["*", "cross"],
  ["·", "dot"],
]);
const NON_FACTOR_KINDS = parseWordSet("text tuple interval set setBuilder system");

function continueImplicitProduct(cursor: TokenCursor, first: MathNode, start: number): MathNode {
  let product = first;
  while (cursor.hasImplicitFactor() && !NON_FACTOR_KINDS.has(product.kind)) {
    const isAfterNumber = product.kind === "number";
    const position = cursor.position;
    const factor = parseFactor(cursor);
    if (NON_FACTOR_KINDS.has(factor.kind) && !(factor.kind === "tuple" && isAfterNumber))
      throw new ParseFailure(`expected an operator before a ${factor.kind}`, position);
    product = cursor.finishNode(createMultiplication(product, factor), start);
  }
  return product;
}

/** Whether the next slash is spaced while others are not, as in 1/2 / 3/4. It then binds like ÷. */
function isLooseSlash(cursor: TokenCursor): boolean {
  if (cursor.peekSymbol() !== "/" || !cursor.peekToken()?.isSpaced || !cursor.peekToken(1)?.isSpaced) return false;
  return cursor.tokens.some((token) => isSymbol(token, "/") && !token.isSpaced);
}

/** Decides whether the implicit product after `denominator` is part of it: 6x/2y is, and 1/2x first is not. */
function extendsDenominator(cursor: TokenCursor, numerator: MathNode, denominator: MathNode): boolean {
  const isSpaced = cursor.peekToken()?.isSpaced ?? false;
  const isNumericFraction = unwrapGroups(numerator).kind === "number" && unwrapGroups(denominator).kind === "number";
  if (isNumericFraction && isSpaced) return false;
  const isClosed = denominator.kind === "group" && cursor.peekSymbol() !== "(";
  return cursor.resolveAmbiguity("division-scope", !isSpaced && !isNumericFraction && !isClosed);
}

function parseSlashFraction(cursor: TokenCursor): MathNode {
  const start = cursor.position;
  let node = parseUnitSuffix(cursor, continueImplicitProduct(cursor, parseFactor(cursor), start), start);
  while (cursor.peekSymbol() === "/" && !isLooseSlash(cursor)) {
    cursor.readToken();
    const numerator = node;
    const denominator = parseSigned(cursor, () => {
      const factorStart = cursor.position;
      const factor = parseFactor(cursor);
      const isExtended = cursor.hasImplicitFactor() && extendsDenominator(cursor, numerator, factor);
      const product = isExtended ? continueImplicitProduct(cursor, factor, factorStart) : factor;
      return numerator.kind === "quantity" ? parseUnitSuffix(cursor, product, factorStart) : product;
    });
    node = cursor.finishNode(createFraction(numerator, denominator, "slash"), start);
    node = parseUnitSuffix(cursor, continueImplicitProduct(cursor, node, start), start);
  }
  return node;
}

function parseDivision(cursor: TokenCursor, dividend: MathNode, start: number): MathNode {
  const notation = cursor.readToken().value === "÷" ? "obelus" : "slash";
  // 6 ÷ 2(1 + 2) is first read from left to right, but 6x ÷ 2x is not.
  const isBeforeBrackets =
    cursor.peekToken()?.kind === "number" && cursor.peekSymbol(1) === "(" && cursor.hasImplicitFactor();
  if (isBeforeBrackets && cursor.resolveAmbiguity("division-scope", listFreeVariables(dividend).length === 0)) {
    return continueImplicitProduct(
      cursor,
      cursor.finishNode(createFraction(dividend, parseFactor(cursor), notation), start),
      start,
    );
  }
  return createFraction(dividend, parseSigned(cursor, parseSlashFraction), notation);
}

export function parseTerm(cursor: TokenCursor): MathNode {
  const start = cursor.position;
  let node = parseSigned(cursor, parseSlashFraction);
  for (;;) {
    const symbol = cursor.peekSymbol();
    const notation = MULTIPLY_NOTATIONS.get(symbol);
    if (symbol === "÷" || symbol === "/") node = parseDivision(cursor, node, start);
    else if (cursor.acceptSymbol("of"))
      node = createMultiplication(
        node,
        cursor.parseNested(() => parseTerm(cursor)),
        "of",
      );
    else if (notation || symbol === "mod" || symbol === "choose") {
      cursor.readToken();
      const right = parseSigned(cursor, parseSlashFraction);
      node = notation
        ? createMultiplication(node, right, notation)
        : createCall(symbol === "mod" ? "mod" : "nCr", node, right);
    } else return node;
    cursor.finishNode(node, start);
  }
}

/** Parses a quotient with a remainder, such as 3 r 2, if one is next. */
function parseRemainder(cursor: TokenCursor): MathNode | undefined {
  const marker = cursor.peekToken(1)?.value ?? "";
  const [left, right] = [cursor.peekToken()?.node, cursor.peekToken(2)?.node];
  if (!isIntegerLiteral(left) || !isIntegerLiteral(right) || !/^(?:r|rem|remainder)$/i.test(marker)) return undefined;
  if (
    cursor.options.variables?.includes(marker) ||
    (canStartOperand(cursor.peekToken(3)) && cursor.peekToken(3)?.kind !== "word")
  )
    return undefined;
  const start = cursor.position;
  cursor.index += 3;
  return parseUnitSuffix(cursor, cursor.finishNode({ kind: "remainder", left, right }, start), start);
}

export function parseSum(cursor: TokenCursor): MathNode {
  const start = cursor.position;
  let node = parseRemainder(cursor) ?? parseTerm(cursor);
  for (let kind = SIGN_KINDS.get(cursor.peekSymbol()); kind; kind = SIGN_KINDS.get(cursor.peekSymbol())) {
    const sign = cursor.readToken();
    const right = parseTerm(cursor);
    if (kind === "negate") node = createSubtraction(node, right);
    else node = createAddition(node, kind === "plus" ? right : cursor.finishNode(createUnary(kind, right), sign.start));
    cursor.finishNode(node, start);
  }
  return node;
}
