import {
  createCall,
  createCollection,
  createConstant,
  createFraction,
  createNegation,
  createRoot,
} from "./builders.ts";
import type { TokenCursor } from "./cursor.ts";
import type { ConstantName, MathNode } from "./nodes.ts";
import { parseAngleBrackets, parseBars, parseBraces, parseBrackets, parseEnvironment } from "./parse-brackets.ts";
import { parseDerivative, parseIntegral, parseLimit, parseSeries } from "./parse-calculus.ts";
import { parseBuiltInCall, parseName, parseRadicand, parseScript } from "./parse-functions.ts";
import { CONSTANT_SYMBOLS } from "./symbols.ts";
import type { Token } from "./tokens.ts";

const CONSTANT_BY_SYMBOL = new Map(
  Object.entries(CONSTANT_SYMBOLS).map(([name, symbol]) => [symbol, name as ConstantName]),
);

/** Parses the C_2 or C2 that follows `total` in 5C2 or ⁵C₂, and likewise for P. */
function parseCounting(cursor: TokenCursor, total: MathNode): MathNode {
  if (!/^[CP]$/.test(cursor.peekToken()?.value ?? "")) cursor.throwUnexpected("√, C or P");
  const letter = cursor.readToken().value;
  cursor.acceptSymbol("_");
  return createCall(`n${letter}r`, total, parseScript(cursor));
}

/** Parses what starts with a script: ⁴√x or ⁵C₂. */
function parsePrescript(cursor: TokenCursor): MathNode {
  cursor.readToken();
  const script = parseScript(cursor);
  return cursor.acceptSymbol("√") ? createRoot(parseRadicand(cursor), script) : parseCounting(cursor, script);
}

function parseLatexRoot(cursor: TokenCursor): MathNode {
  cursor.readToken();
  if (!cursor.acceptSymbol("[")) return createRoot(cursor.parseArgument());
  const index = cursor.grammar.parseSum(cursor);
  cursor.expectSymbol("]");
  return createRoot(cursor.parseArgument(), index);
}

function parseSymbolPrimary(cursor: TokenCursor, symbol: string): MathNode {
  switch (symbol) {
    case "(":
    case "[":
      return cursor.parseEnclosed(() => parseBrackets(cursor));
    case "{":
    case "\\{":
      return cursor.parseEnclosed(() => parseBraces(cursor));
    case "|":
    case "\\lvert":
    case "⌊":
    case "⌈":
      return parseBars(cursor);
    case "⟨":
    case "<":
      return parseAngleBrackets(cursor);
    case "^":
    case "_":
      return parsePrescript(cursor);
    case "\\sqrt":
      return parseLatexRoot(cursor);
    case "∫":
      return parseIntegral(cursor);
    case "∑":
    case "∏":
      return parseSeries(cursor);
    case "lim":
      return parseLimit(cursor);
    case "√":
    case "∛":
    case "∜":
      cursor.readToken();
      return createRoot(parseRadicand(cursor), 2 + "√∛∜".indexOf(symbol));
    case "\\frac":
      cursor.readToken();
      return createFraction(cursor.parseArgument(), cursor.parseArgument());
    case "\\binom": {
      cursor.readToken();
      const items = [cursor.parseArgument(), cursor.parseArgument()];
      const canCount = items.every((item) => item.kind !== "negate");
      return canCount && cursor.resolveAmbiguity("binomial", true)
        ? createCall("nCr", ...items)
        : { kind: "matrix", items, columnCount: 1 };
    }
    case "∅":
      cursor.readToken();
      return createCollection("set", []);
    default:
      return cursor.throwUnexpected();
  }
}

function parseUnspannedPrimary(cursor: TokenCursor, token: Token): MathNode {
  switch (token.kind) {
    case "number":
    case "fraction": {
      const node = cursor.readToken().node as MathNode;
      const isCounting = /^[CP]$/.test(cursor.peekToken()?.value ?? "") && cursor.peekToken(1)?.kind === "number";
      return isCounting ? parseCounting(cursor, node) : node;
    }
    case "constant":
      if (cursor.peekSymbol(1) === "_") return parseName(cursor);
      return createConstant(CONSTANT_BY_SYMBOL.get(cursor.readToken().value) as ConstantName);
    case "word": {
      const words = [cursor.readToken().value];
      while (cursor.peekToken()?.kind === "word") words.push(cursor.readToken().value);
      return { kind: "text", text: words.join(" ") };
    }
    case "currency": {
      cursor.readToken();
      const isNegative = cursor.acceptSymbol("-");
      const amount = cursor.grammar.parseFactor(cursor);
      const operand = isNegative ? createNegation(amount) : amount;
      return {
        kind: "quantity",
        operand,
        unit: token.value,
        isPrefix: true,
        unitSpan: { start: token.start, end: token.end },
      };
    }
    case "letter":
      return parseName(cursor);
    case "function":
      return parseBuiltInCall(cursor);
    case "derivative":
      return parseDerivative(cursor);
    case "begin":
      return parseEnvironment(cursor);
    case "symbol":
      return parseSymbolPrimary(cursor, token.value);
    default:
      return cursor.throwUnexpected();
  }
}

export function parsePrimary(cursor: TokenCursor): MathNode {
  const token = cursor.peekToken() ?? cursor.throwUnexpected();
  return cursor.finishNode(
    cursor.parseNested(() => parseUnspannedPrimary(cursor, token)),
    token.start,
  );
}
