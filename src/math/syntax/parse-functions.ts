import {
  createCall,
  createFraction,
  createMultiplication,
  createNegation,
  createPower,
  createRoot,
  createUnary,
  createVariable,
} from "./builders.ts";
import type { TokenCursor } from "./cursor.ts";
import { formatText } from "./format-text.ts";
import type { MathNode } from "./nodes.ts";
import { BLANK_SYMBOLS, INVERTIBLE_FUNCTIONS, RELATION_OPERATORS } from "./symbols.ts";
import type { Token } from "./tokens.ts";
import { CLOSING_BRACKETS, canEndOperand, isSymbol, OPENING_BRACKETS, ParseFailure } from "./tokens.ts";
import { unwrapGroups } from "./traversal.ts";

const ARGUMENT_COUNTS = new Map<string, readonly [min: number, max: number]>(
  Object.entries({
    log: [1, 2],
    sqrt: [1, 2],
    round: [1, 2],
    mod: [2, 2],
    nCr: [2, 2],
    nPr: [2, 2],
    min: [1, 99],
    max: [1, 99],
    gcd: [2, 99],
    lcm: [2, 99],
  }),
);

const isMinusOne = (node: MathNode): boolean =>
  node.kind === "negate" && node.operand.kind === "number" && node.operand.value.isOne();

/** Parses a superscript or a subscript that belongs to a name, such as the 2 of sin^2 x. */
export function parseScript(cursor: TokenCursor): MathNode {
  const start = cursor.position;
  return cursor.acceptSymbol("-")
    ? cursor.finishNode(createNegation(cursor.parseArgument()), start)
    : unwrapGroups(cursor.parseArgument());
}

function parseArgumentList(cursor: TokenCursor): MathNode[] {
  cursor.expectSymbol("(");
  const args = cursor.parseEnclosed(() => cursor.grammar.parseItems(cursor));
  cursor.expectSymbol(")");
  return args;
}

/** Parses the argument of a function with no brackets: sin 2x is sin(2x), and sin x cos x is a product. */
function parseBareArgument(cursor: TokenCursor): MathNode {
  const start = cursor.position;
  if (cursor.acceptSymbol("-"))
    return cursor.finishNode(createNegation(cursor.parseNested(() => parseBareArgument(cursor))), start);
  if (cursor.peekSymbol() === "{") return cursor.parseArgument();
  if (/^(?:\[|\||\\lvert)$/.test(cursor.peekSymbol())) return unwrapGroups(cursor.grammar.parsePrimary(cursor));
  let argument = cursor.grammar.parseFactor(cursor);
  const hasFactor = () => /^(?:letter|constant)$/.test(cursor.peekToken()?.kind ?? "") && cursor.hasImplicitFactor();
  while (argument.kind !== "degrees" && hasFactor() && cursor.resolveAmbiguity("argument-scope", true)) {
    argument = cursor.finishNode(createMultiplication(argument, cursor.grammar.parseFactor(cursor)), start);
  }
  const endsInPi = cursor.peekToken(-1)?.value === "π";
  if (
    cursor.peekSymbol() === "/" &&
    cursor.peekToken(1)?.kind === "number" &&
    cursor.resolveAmbiguity("division-scope", endsInPi)
  ) {
    cursor.readToken();
    return cursor.finishNode(createFraction(argument, cursor.grammar.parseFactor(cursor), "slash"), start);
  }
  return argument;
}

/** Parses the operand of √ or sqrt with no brackets: √2x is first √2 × x. */
export function parseRadicand(cursor: TokenCursor): MathNode {
  const start = cursor.position;
  if (cursor.acceptSymbol("-"))
    return cursor.finishNode(createNegation(cursor.parseNested(() => parseRadicand(cursor))), start);
  if (cursor.peekSymbol() === "{") return cursor.parseArgument();
  if (cursor.peekSymbol() === "(") return unwrapGroups(cursor.grammar.parsePrimary(cursor));
  let radicand = cursor.grammar.parseFactor(cursor);
  while (
    cursor.peekToken()?.kind === "letter" &&
    !cursor.peekToken()?.isSpaced &&
    cursor.resolveAmbiguity("argument-scope", false)
  ) {
    radicand = cursor.finishNode(createMultiplication(radicand, cursor.grammar.parseFactor(cursor)), start);
  }
  return radicand;
}

function createBuiltInCall(name: string, args: MathNode[]): MathNode {
  const [first, second] = args as [MathNode, MathNode?];
  if (name === "sqrt" || name === "cbrt") return createRoot(first, second ?? (name === "sqrt" ? 2 : 3));
  return name === "abs" ? createUnary("abs", first) : createCall(name, ...args);
}

/** Parses a built-in function with its base, its exponent and its arguments. */
export function parseBuiltInCall(cursor: TokenCursor): MathNode {
  const { value: name, start } = cursor.readToken();
  const next = cursor.peekToken();
  const argument = cursor.peekToken(1);
  // The base of log2(x) and log2 x is 2, but that of log2x is 10.
  const hasTypedBase =
    next?.kind === "number" &&
    !next.isSpaced &&
    (cursor.peekSymbol(1) === "(" || (argument?.isSpaced && /^(?:number|letter)$/.test(argument.kind)));
  const base = name === "log" && (hasTypedBase || cursor.acceptSymbol("_")) ? parseScript(cursor) : undefined;
  const exponent = cursor.acceptSymbol("^") ? parseScript(cursor) : undefined;
  const parseOperand = name === "sqrt" || name === "cbrt" ? parseRadicand : parseBareArgument;
  const args = cursor.peekSymbol() === "(" ? parseArgumentList(cursor) : [parseOperand(cursor)];
  if (base) args.push(base);
  const [minCount, maxCount] = ARGUMENT_COUNTS.get(name) ?? [1, 1];
  if (args.length < minCount || args.length > maxCount)
    throw new ParseFailure(`${name} cannot take ${args.length} arguments`, start);
  if (exponent && isMinusOne(exponent)) {
    if (!INVERTIBLE_FUNCTIONS.has(name)) throw new ParseFailure(`${name} has no inverse notation`, start);
    return createCall(`arc${name}`, ...args);
  }
  const call = createBuiltInCall(name, args);
  return exponent ? createPower(cursor.finishNode(call, start), exponent) : call;
}

/** Returns the tokens inside the brackets that open at the cursor, at their top level, and the token after them. */
function peekBracketContent(cursor: TokenCursor): { content: Token[]; following?: Token } {
  const content: Token[] = [];
  let depth = 0;
  for (let offset = 0, token = cursor.peekToken(); token; token = cursor.peekToken(++offset)) {
    if (token.kind === "symbol" && CLOSING_BRACKETS.has(token.value) && --depth === 0)
      return { content, following: cursor.peekToken(offset + 1) };
    if (depth === 1) content.push(token);
    if (token.kind === "symbol" && OPENING_BRACKETS.has(token.value)) depth++;
  }
  return { content };
}

/** Decides whether the letter `name` before a bracket is a function rather than a factor. */
function isFunctionName(cursor: TokenCursor, name: string, isLineStart: boolean): boolean {
  if (cursor.options.functions?.includes(name)) return true;
  if (cursor.options.variables?.includes(name) || BLANK_SYMBOLS.has(name)) return false;
  const { content, following } = peekBracketContent(cursor);
  if (content.some((token) => isSymbol(token, ",") || (token.kind === "symbol" && RELATION_OPERATORS.has(token.value))))
    return true;
  const isRecursive = content.some((token, index) => token.value === name && !isSymbol(content[index + 1], "("));
  if (isRecursive) return false;
  const isAtomic = content.length === 1 || (content.length === 2 && isSymbol(content[0], "-"));
  if (/^[fgh]$/.test(name)) return cursor.resolveAmbiguity("function-call", name !== "h" || isAtomic);
  const isDefinition = isLineStart && isSymbol(following, "=");
  return isAtomic && cursor.resolveAmbiguity("function-call", isDefinition || /^[A-Z]/.test(name));
}

/** Consumes the ^{-1} of f⁻¹(x). */
function acceptInverseMark(cursor: TokenCursor, name: string): boolean {
  if (cursor.peekSymbol() !== "^" || !(/^[fgh]$/.test(name) || cursor.options.functions?.includes(name))) return false;
  const spelling = [1, 2, 3, 4, 5].map((offset) => cursor.peekToken(offset)?.value.normalize("NFKD")).join(" ");
  const match = /^(?:- 1|[({] - 1 [)}])(?= \()/.exec(spelling);
  if (match) cursor.index += 1 + match[0].split(" ").length;
  return match !== null;
}

/** Parses a letter with its subscript and primes: a variable, a user's function, or the C of C(5, 2). */
export function parseName(cursor: TokenCursor): MathNode {
  const isLineStart = !canEndOperand(cursor.peekToken(-1));
  const base = cursor.readToken().value;
  const index = cursor.acceptSymbol("_") ? parseScript(cursor) : undefined;
  const isCounting = base === "C" || base === "P";
  if (isCounting && index?.kind === "number" && cursor.peekSymbol() === "^") {
    const exponentIndex = cursor.index++;
    const total = parseScript(cursor);
    if (total.kind === "number" && total.value.compare(index.value) >= 0 && total.value.numerator > 3n)
      return createCall(`n${base}r`, total, index);
    cursor.index = exponentIndex;
  }
  const name = index ? `${base}_${formatText(index).replaceAll(" ", "").replaceAll("−", "-")}` : base;
  let derivativeOrder = 0;
  while (cursor.acceptSymbol("′")) derivativeOrder++;
  const isInverse = acceptInverseMark(cursor, name);
  if (cursor.peekSymbol() === "(" && (isInverse || derivativeOrder > 0 || isFunctionName(cursor, name, isLineStart))) {
    const args = parseArgumentList(cursor);
    if (isCounting && args.length === 2 && args.every((arg) => arg.kind === "number") && base === "C")
      return createCall("nCr", ...args);
    return { kind: "userCall", name, args, derivativeOrder, isInverse };
  }
  if (derivativeOrder > 0 || !index) return createVariable(name + "′".repeat(derivativeOrder));
  return { kind: "variable", name, subscript: { base, index } };
}
