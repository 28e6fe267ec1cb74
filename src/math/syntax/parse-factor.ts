import { computeIntegerGcd } from "../numbers/integers.ts";
import { createFraction, createMultiplication, createPower, createUnary } from "./builders.ts";
import type { TokenCursor } from "./cursor.ts";
import type { MathNode, NodeOfKind, UnaryKind } from "./nodes.ts";
import { parsePrimary } from "./parse-primary.ts";
import { isSymbol } from "./tokens.ts";
import { unwrapGroups } from "./traversal.ts";
import { isBlank } from "./variables.ts";

export const SIGN_KINDS = new Map<string, UnaryKind>([
  ["-", "negate"],
  ["+", "plus"],
  ["±", "plusMinus"],
  ["∓", "minusPlus"],
]);
const POSTFIX_KINDS = new Map<string, UnaryKind>([
  ["%", "percent"],
  ["°", "degrees"],
  ["!", "factorial"],
]);

export const isIntegerLiteral = (node: MathNode | undefined): node is NodeOfKind<"number"> =>
  node?.kind === "number" && !node.literal.fraction && !node.literal.recurring && node.literal.exponent === undefined;

/** Parses any signs, and then `parseOperand`. */
export function parseSigned(cursor: TokenCursor, parseOperand: (cursor: TokenCursor) => MathNode): MathNode {
  const kind = SIGN_KINDS.get(cursor.peekSymbol());
  if (!kind) return parseOperand(cursor);
  const { start } = cursor.readToken();
  return cursor.finishNode(
    createUnary(
      kind,
      cursor.parseNested(() => parseSigned(cursor, parseOperand)),
    ),
    start,
  );
}

/** Parses a typed exponent with no brackets, which may run on: e^2x, x^1/2. */
function parseBareExponent(cursor: TokenCursor, base: MathNode): MathNode {
  const start = cursor.position;
  let exponent = parsePrimary(cursor);
  if (cursor.peekSymbol() === "^") exponent = parsePower(cursor, exponent, start);
  const isEuler = base.kind === "constant" && base.name === "e";
  const hasAdjacent = (kinds: RegExp, offset = 0) =>
    kinds.test(cursor.peekToken(offset)?.kind ?? "") && !cursor.peekToken(offset)?.isSpaced;
  while (
    (isEuler || base.kind === "number") &&
    hasAdjacent(/^(?:letter|constant)$/) &&
    cursor.resolveAmbiguity("exponent-scope", isEuler)
  ) {
    exponent = cursor.finishNode(createMultiplication(exponent, parseFactor(cursor)), start);
  }
  const denominator = cursor.peekToken(1)?.node;
  if (
    isIntegerLiteral(exponent) &&
    cursor.peekSymbol() === "/" &&
    hasAdjacent(/^number$/, 1) &&
    isIntegerLiteral(denominator) &&
    cursor.peekSymbol(2) !== "^"
  ) {
    const isReduced =
      exponent.value.numerator !== 0n &&
      computeIntegerGcd(exponent.value.numerator, denominator.value.numerator) === 1n;
    if (isReduced && cursor.resolveAmbiguity("exponent-scope", exponent.value.isOne())) {
      cursor.index += 2;
      return cursor.finishNode(createFraction(exponent, denominator, "slash"), start);
    }
  }
  return exponent;
}

function parsePower(cursor: TokenCursor, base: MathNode, start: number): MathNode {
  cursor.expectSymbol("^");
  const exponent = cursor.parseNested(() => {
    if (cursor.peekSymbol() === "{") return cursor.parseArgument();
    return parseSigned(cursor, () => {
      if (cursor.peekSymbol() !== "(") return parseBareExponent(cursor, base);
      const exponentStart = cursor.position;
      const bracketed = parsePrimary(cursor);
      return cursor.peekSymbol() === "^" ? parsePower(cursor, bracketed, exponentStart) : unwrapGroups(bracketed);
    });
  });
  return cursor.finishNode(createPower(base, exponent), start);
}

/** Parses the fraction of a mixed number after `whole`. Returns `whole` if none follows. */
function parseMixedNumber(cursor: TokenCursor, whole: MathNode, start: number): MathNode {
  const isPart = (node: MathNode | undefined) => node !== undefined && (isIntegerLiteral(node) || isBlank(node));
  const startIndex = cursor.index;
  const next = cursor.peekToken();
  let fraction: MathNode | undefined;
  if (next?.kind === "fraction") fraction = parsePrimary(cursor);
  else if (next?.kind === "number" && cursor.peekSymbol(1) === "/") {
    cursor.index += 2;
    fraction = createFraction(next.node as MathNode, parsePrimary(cursor));
  } else if (
    isSymbol(next, "\\frac") &&
    (cursor.peekSymbol(1) !== "{" || (cursor.peekSymbol(3) === "}" && cursor.peekSymbol(6) === "}"))
  )
    fraction = parsePrimary(cursor);
  if (fraction?.kind === "divide" && isPart(fraction.left) && isPart(fraction.right) && cursor.peekSymbol() !== "^") {
    const { left: numerator, right: denominator } = fraction;
    const isImproper =
      numerator.kind === "number" && denominator.kind === "number" && numerator.value.compare(denominator.value) >= 0;
    if (!isImproper || next?.kind === "number" || cursor.resolveAmbiguity("mixed-number", true))
      return cursor.finishNode({ kind: "mixed", whole, numerator, denominator }, start);
  }
  cursor.index = startIndex;
  return whole;
}

/** Applies `raise` as LaTeX displays it: {ab}^2 is a × b², because the braces are invisible. */
function raiseLastFactor(node: MathNode, raise: (base: MathNode) => MathNode): MathNode {
  if (node.kind === "multiply") return { ...node, right: raise(node.right) };
  return node.kind === "negate" ? { ...node, operand: raiseLastFactor(node.operand, raise) } : raise(node);
}

/** Parses a primary with its exponents and postfix operators. */
export function parseFactor(cursor: TokenCursor): MathNode {
  const start = cursor.position;
  const isBraced = cursor.peekSymbol() === "{";
  const isDenominator = cursor.peekSymbol(-1) === "/" && !cursor.peekToken()?.isSpaced;
  let node = parsePrimary(cursor);
  if (!isDenominator && (isIntegerLiteral(node) || isBlank(node))) node = parseMixedNumber(cursor, node, start);
  for (;;) {
    const symbol = cursor.peekSymbol();
    const kind = POSTFIX_KINDS.get(symbol);
    if (
      symbol === "^" &&
      isBraced &&
      (node.kind === "multiply" || node.kind === "negate") &&
      cursor.resolveAmbiguity("braces", true)
    ) {
      node = cursor.finishNode(
        raiseLastFactor(node, (base) => parsePower(cursor, base, base.span?.start ?? start)),
        start,
      );
    } else if (symbol === "^") {
      node = parsePower(cursor, node, start);
    } else if (kind || symbol === "squared" || symbol === "cubed") {
      if (kind === "factorial" && node.kind === "factorial") cursor.throwUnexpected();
      cursor.readToken();
      node = cursor.finishNode(kind ? createUnary(kind, node) : createPower(node, symbol === "squared" ? 2 : 3), start);
    } else return node;
  }
}
