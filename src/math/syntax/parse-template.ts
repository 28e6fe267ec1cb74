// Template expressions are a programming notation: whole identifiers, strings, explicit operators and no ambiguity.

import {
  createAddition,
  createCall,
  createFraction,
  createGroup,
  createLogic,
  createMultiplication,
  createNegation,
  createPower,
  createSubtraction,
  createVariable,
} from "./builders.ts";
import { TokenReader } from "./cursor.ts";
import type { MathNode, RelationOperator } from "./nodes.ts";
import type { ParseResult } from "./parse.ts";
import { MAX_SOURCE_LENGTH } from "./parse.ts";
import { emitNumber } from "./scan-number.ts";
import { Scanner } from "./scanner.ts";
import type { Token } from "./tokens.ts";
import { canStartOperand, ParseFailure } from "./tokens.ts";

const TOKEN =
  /(\s+)|((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)|([\p{L}_$][\p{L}\d_$]*)|("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|[=!<>]=|./suy;
const CANONICAL_OPERATORS = new Map(
  Object.entries({ "×": "*", "÷": "/", "−": "-", "–": "-", "<=": "≤", ">=": "≥", "!=": "≠" }),
);
const STRING_ESCAPES = new Map(Object.entries({ n: "\n", t: "\t" }));

function tokenizeTemplate(source: string): Token[] {
  const scanner = new Scanner(source, {}, (_, isLikely) => isLikely);
  for (let match = scanner.matchPattern(TOKEN); match; match = scanner.matchPattern(TOKEN)) {
    const [text, space, number, identifier, string] = match;
    if (space) scanner.emitToken("space", " ", text.length);
    else if (number) {
      const [significand = "", exponent] = number.split(/e/i);
      const [whole, fraction = ""] = significand.split(".");
      emitNumber(
        scanner,
        { whole: whole || "0", fraction, recurring: "", exponent: exponent ? Number(exponent) : undefined },
        text.length,
      );
    } else if (string)
      scanner.emitToken(
        "word",
        string.slice(1, -1).replace(/\\(.)/gs, (_, escaped) => STRING_ESCAPES.get(escaped) ?? escaped),
        text.length,
      );
    else
      scanner.emitToken(
        identifier && !/^(?:and|or|not)$/.test(text) ? "letter" : "symbol",
        CANONICAL_OPERATORS.get(text) ?? text,
        text.length,
      );
  }
  return scanner.tokens.filter((token) => token.kind !== "space");
}

function parseList(reader: TokenReader, closer: string): MathNode[] {
  const items: MathNode[] = [];
  if (reader.acceptSymbol(closer)) return items;
  do items.push(parseConditional(reader));
  while (reader.acceptSymbol(","));
  reader.expectSymbol(closer);
  return items;
}

function parseAtom(reader: TokenReader): MathNode {
  if (reader.acceptSymbol("[")) return { kind: "tuple", items: parseList(reader, "]"), brackets: "square" };
  if (reader.acceptSymbol("(")) {
    const operand = parseConditional(reader);
    reader.expectSymbol(")");
    return createGroup(operand);
  }
  if (!/^(?:number|word|letter)$/.test(reader.peekToken()?.kind ?? "")) reader.throwUnexpected();
  const { kind, value, node } = reader.readToken();
  if (kind === "word") return { kind: "text", text: value };
  return node ?? (reader.acceptSymbol("(") ? createCall(value, ...parseList(reader, ")")) : createVariable(value));
}

function parseUnary(reader: TokenReader): MathNode {
  const parseOperand = () => reader.parseNested(() => parseUnary(reader));
  if (reader.acceptSymbol("-")) return createNegation(parseOperand());
  if (reader.acceptSymbol("not")) return createCall("not", parseOperand());
  let node = parseAtom(reader);
  for (;;) {
    if (reader.acceptSymbol("[")) node = createCall("[]", node, ...parseList(reader, "]"));
    else if (reader.peekSymbol() === "." && reader.peekToken(1)?.kind === "letter") {
      reader.readToken();
      node = createCall("[]", node, { kind: "text", text: reader.readToken().value });
    } else return reader.acceptSymbol("^") ? createPower(node, parseOperand()) : node;
  }
}

function parseProduct(reader: TokenReader): MathNode {
  let node = parseUnary(reader);
  for (;;) {
    if (reader.acceptSymbol("*")) node = createMultiplication(node, parseUnary(reader), "cross");
    else if (reader.acceptSymbol("/")) node = createFraction(node, parseUnary(reader), "slash");
    else
      return canStartOperand(reader.peekToken()) ? reader.throwUnexpected("an operator (write * to multiply)") : node;
  }
}

function parseAdditive(reader: TokenReader): MathNode {
  let node = parseProduct(reader);
  for (;;) {
    if (reader.acceptSymbol("+")) node = createAddition(node, parseProduct(reader));
    else if (reader.acceptSymbol("-")) node = createSubtraction(node, parseProduct(reader));
    else return node;
  }
}

function parseComparison(reader: TokenReader): MathNode {
  const first = parseAdditive(reader);
  const items = [first];
  const operators: RelationOperator[] = [];
  while (/^(?:==|[≠<≤>≥])$/.test(reader.peekSymbol())) {
    operators.push(reader.readToken().value.charAt(0) as RelationOperator);
    items.push(parseAdditive(reader));
  }
  if (reader.peekSymbol() === "=") reader.throwUnexpected("an operator (write == to compare)");
  return operators.length === 0 ? first : { kind: "relation", items, operators };
}

function parseLogic(reader: TokenReader, operator: "and" | "or"): MathNode {
  const items: MathNode[] = [];
  do items.push(operator === "or" ? parseLogic(reader, "and") : parseComparison(reader));
  while (reader.acceptSymbol(operator));
  return createLogic(operator, items);
}

function parseConditional(reader: TokenReader): MathNode {
  return reader.parseNested(() => {
    const condition = parseLogic(reader, "or");
    if (!reader.acceptSymbol("?")) return condition;
    const consequent = parseConditional(reader);
    reader.expectSymbol(":");
    return createCall("?:", condition, consequent, parseConditional(reader));
  });
}

/**
 * Parses a template expression. Every identifier is a `variable` or a `call`, a string is `text`, and a list is a
 * `tuple`. `a ? b : c` is a call of "?:", `not a` of "not", and both `a[1]` and `a.b` of "[]".
 */
export function parseTemplateExpression(source: string): ParseResult {
  try {
    if (source.length > MAX_SOURCE_LENGTH)
      throw new ParseFailure(`input exceeds ${MAX_SOURCE_LENGTH} characters`, MAX_SOURCE_LENGTH);
    const reader = new TokenReader(tokenizeTemplate(source));
    const node = parseConditional(reader);
    if (reader.peekToken()) reader.throwUnexpected();
    return { ok: true, readings: [node] };
  } catch (error) {
    if (error instanceof ParseFailure) return { ok: false, error };
    throw error;
  }
}
