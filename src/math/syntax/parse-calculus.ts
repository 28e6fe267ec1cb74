import { createNumber } from "./builders.ts";
import type { TokenCursor } from "./cursor.ts";
import type { MathNode, NodeOfKind } from "./nodes.ts";
import { parseScript } from "./parse-functions.ts";
import { mapTree, unwrapGroups } from "./traversal.ts";

export function parseDerivative(cursor: TokenCursor): MathNode {
  const token = cursor.readToken();
  const node = token.node as NodeOfKind<"derivative">;
  return token.value ? { ...node } : { ...node, operand: unwrapGroups(cursor.grammar.parseTerm(cursor)) };
}

/** Parses the subscript and the superscript of ∫ or ∑, in either order. */
function parseBounds(cursor: TokenCursor): [MathNode, MathNode] | undefined {
  const leadingUpper = cursor.acceptSymbol("^") ? parseScript(cursor) : undefined;
  if (!leadingUpper && cursor.peekSymbol() !== "_") return undefined;
  cursor.expectSymbol("_");
  const lower = parseScript(cursor);
  if (!leadingUpper) cursor.expectSymbol("^");
  return [lower, leadingUpper ?? parseScript(cursor)];
}

export function parseIntegral(cursor: TokenCursor): MathNode {
  cursor.readToken();
  const bounds = parseBounds(cursor);
  const operand = cursor.peekToken()?.kind === "differential" ? createNumber(1) : cursor.grammar.parseSum(cursor);
  if (cursor.peekToken()?.kind !== "differential") cursor.throwUnexpected("a differential such as dx");
  return { kind: "integral", operand: unwrapGroups(operand), variable: cursor.readToken().value, bounds };
}

export function parseSeries(cursor: TokenCursor): MathNode {
  const operator = cursor.readToken().value === "∑" ? "sum" : "product";
  const [start, upper] = parseBounds(cursor) ?? [];
  const [index, lower] = start?.kind === "relation" && start.operators.join() === "=" ? start.items : [];
  if (!lower || !upper || (index?.kind !== "variable" && index?.kind !== "constant"))
    return cursor.throwUnexpected("bounds such as _{r=1}^{n}");
  const operand = mapTree(unwrapGroups(cursor.grammar.parseTerm(cursor)), (node) =>
    node.kind === "constant" && node.name === index.name
      ? { kind: "variable", name: node.name, span: node.span }
      : node,
  );
  return { kind: "series", operator, operand, variable: index.name, bounds: [lower, upper] };
}

/** Consumes the sign of a one-sided limit, written as ^+, ^{+} or a bare + before the closing bracket. */
function parseLimitSide(cursor: TokenCursor): "left" | "right" | undefined {
  const match = /^(?:\^ \{ ([-+]) \}|\^ ([-+])|([-+])(?= [)}]))/.exec(
    [0, 1, 2, 3].map((offset) => cursor.peekSymbol(offset)).join(" "),
  );
  if (!match) return undefined;
  cursor.index += match[0].split(" ").length;
  return match[0].includes("-") ? "left" : "right";
}

export function parseLimit(cursor: TokenCursor): MathNode {
  cursor.readToken();
  cursor.acceptSymbol("_");
  const closer = cursor.acceptSymbol("{") ? "}" : cursor.acceptSymbol("(") ? ")" : undefined;
  if (cursor.peekToken()?.kind !== "letter") cursor.throwUnexpected("the variable of the limit");
  const variable = cursor.readToken().value;
  cursor.expectSymbol("→");
  const targetIndex = cursor.index;
  cursor.acceptSymbol("+");
  let target = parseScript(cursor);
  const side = parseLimitSide(cursor);
  if (closer && !side && cursor.peekSymbol() !== closer) {
    cursor.index = targetIndex;
    target = cursor.grammar.parseSum(cursor);
  }
  if (closer) cursor.expectSymbol(closer);
  return { kind: "limit", operand: unwrapGroups(cursor.grammar.parseTerm(cursor)), variable, target, side };
}
