// Precedence, from loosest: rows, commas, ⇒, or, and, relations, set operators, ratio, sum.

import type { Grammar } from "./cursor.ts";
import { TokenCursor } from "./cursor.ts";
import type { CollectionKind, MathNode, RelationOperator } from "./nodes.ts";
import { parseSum, parseTerm } from "./parse-arithmetic.ts";
import { collectItems, parseRows } from "./parse-brackets.ts";
import { parseFactor } from "./parse-factor.ts";
import { parsePrimary } from "./parse-primary.ts";
import { RELATION_OPERATORS } from "./symbols.ts";
import { convertPairToInterval } from "./terms.ts";
import type { ParseOptions, ResolveAmbiguity, Token } from "./tokens.ts";
import { canEndOperand, canStartOperand, isSymbol } from "./tokens.ts";
import { getChildren } from "./traversal.ts";

const SET_OPERATORS = new Map<string, CollectionKind>([
  ["∪", "union"],
  ["∩", "intersection"],
  ["∖", "setDifference"],
]);

function parseRatio(cursor: TokenCursor): MathNode {
  const items = [parseSum(cursor)];
  while (cursor.acceptSymbol(":") || cursor.acceptSymbol("to")) items.push(parseSum(cursor));
  return collectItems("ratio", items);
}

function parseSetOperation(cursor: TokenCursor): MathNode {
  let node = parseRatio(cursor);
  for (let kind = SET_OPERATORS.get(cursor.peekSymbol()); kind; kind = SET_OPERATORS.get(cursor.peekSymbol())) {
    cursor.readToken();
    const items = node.kind === kind ? [...getChildren(node), parseRatio(cursor)] : [node, parseRatio(cursor)];
    node = collectItems(kind, items.map(convertPairToInterval));
  }
  return node;
}

function parseRelationSide(cursor: TokenCursor): MathNode {
  const isMissing = cursor.peekToken()
    ? cursor.index === 0 && /^[=≈≡]$/.test(cursor.peekSymbol())
    : cursor.index > 0 && RELATION_OPERATORS.has(cursor.peekSymbol(-1));
  if (!isMissing || !cursor.options.allowMissingSide) return parseSetOperation(cursor);
  return { kind: "variable", name: "?", span: { start: cursor.position, end: cursor.position } };
}

function parseRelation(cursor: TokenCursor): MathNode {
  const start = cursor.position;
  const first = parseRelationSide(cursor);
  const items = [first];
  const operators: RelationOperator[] = [];
  while (RELATION_OPERATORS.has(cursor.peekSymbol())) {
    const operator = cursor.readToken().value as RelationOperator;
    const side = parseRelationSide(cursor);
    operators.push(operator);
    items.push(operator === "∈" || operator === "∉" ? convertPairToInterval(side) : side);
  }
  return operators.length === 0 ? first : cursor.finishNode({ kind: "relation", items, operators }, start);
}

function parseConnective(
  cursor: TokenCursor,
  operator: "and" | "or",
  parseItem: (cursor: TokenCursor) => MathNode,
): MathNode {
  const start = cursor.position;
  const first = parseItem(cursor);
  const items = [first];
  while (cursor.acceptSymbol(operator)) items.push(parseItem(cursor));
  return items.length === 1 ? first : cursor.finishNode({ kind: "logic", operator, items }, start);
}

const parseConjunction = (cursor: TokenCursor): MathNode => parseConnective(cursor, "and", parseRelation);
const parseDisjunction = (cursor: TokenCursor): MathNode => parseConnective(cursor, "or", parseConjunction);

function parseStatement(cursor: TokenCursor): MathNode {
  const start = cursor.position;
  const acceptArrow = () => cursor.acceptSymbol("⇒") || cursor.acceptSymbol("→");
  const hasLeadingArrow = acceptArrow();
  const first = parseDisjunction(cursor);
  const items = [first];
  while (acceptArrow()) items.push(parseDisjunction(cursor));
  return items.length === 1 && !hasLeadingArrow
    ? first
    : cursor.finishNode({ kind: "logic", operator: "implies", items }, start);
}

function parseItems(cursor: TokenCursor): MathNode[] {
  const items = [parseStatement(cursor)];
  while (cursor.acceptSymbol(",") || cursor.acceptSymbol(";") || cursor.acceptSymbol("&")) {
    const operator = cursor.peekSymbol();
    if (operator !== "and" && operator !== "or") {
      if (cursor.peekToken()?.kind !== "end" && operator !== "\\\\") items.push(parseStatement(cursor));
      continue;
    }
    // "1, 2, or 3" has the tree of "1, 2 or 3".
    cursor.readToken();
    const previous = items.pop() as MathNode;
    items.push(
      cursor.finishNode(
        { kind: "logic", operator, items: [previous, parseStatement(cursor)] },
        previous.span?.start ?? 0,
      ),
    );
  }
  return items;
}

const GRAMMAR: Grammar = { parseItems, parseStatement, parseSum, parseTerm, parseFactor, parsePrimary };

/** Removes each & that only aligns, and each row break before a row that continues a chain of relations. */
function removeAlignment(tokens: readonly Token[]): readonly Token[] {
  const environments: string[] = [];
  const aligned = tokens.filter((token, index) => {
    if (token.kind === "begin")
      environments.push(
        /^[([]$/.test(tokens[index - 1]?.value ?? "") && token.value === "array" ? "matrix" : token.value,
      );
    if (token.kind === "end") environments.pop();
    if (!isSymbol(token, "&") || environments.at(-1)?.endsWith("matrix")) return true;
    return canEndOperand(tokens[index - 1]) && canStartOperand(tokens[index + 1]);
  });
  return aligned.filter(
    (token, index) => !isSymbol(token, "\\\\") || !RELATION_OPERATORS.has(aligned[index + 1]?.value ?? ""),
  );
}

/** Parses all of `tokens`, or throws `ParseFailure`. */
export function parseTokens(
  tokens: readonly Token[],
  options: ParseOptions,
  resolveAmbiguity: ResolveAmbiguity,
): MathNode {
  const hasLayout = tokens.some((token) => isSymbol(token, "&") || isSymbol(token, "\\\\"));
  const cursor = new TokenCursor(hasLayout ? removeAlignment(tokens) : tokens, GRAMMAR, options, resolveAmbiguity);
  const rows = parseRows(cursor);
  if (cursor.peekToken()) cursor.throwUnexpected();
  return collectItems("system", rows);
}
