import { createCall, createCollection, createGroup, createRelation, createUnary } from "./builders.ts";
import type { TokenCursor } from "./cursor.ts";
import type { CollectionKind, MathNode } from "./nodes.ts";
import { RELATION_OPERATORS } from "./symbols.ts";
import { isSymbol, ParseFailure } from "./tokens.ts";

const isInfinite = (node: MathNode): boolean =>
  node.kind === "constant"
    ? node.name === "infinity"
    : (node.kind === "negate" || node.kind === "plus") && isInfinite(node.operand);

/** Returns the only item itself, and otherwise a collection whose span covers the items. */
export function collectItems(kind: CollectionKind, items: MathNode[]): MathNode {
  const [first] = items;
  if (first && items.length === 1) return first;
  return { kind, items, span: { start: first?.span?.start ?? 0, end: items.at(-1)?.span?.end ?? 0 } };
}

function createMatrix(cursor: TokenCursor, rows: readonly (readonly MathNode[])[]): MathNode {
  const columnCount = rows[0]?.length ?? 0;
  if (rows.some((row) => row.length !== columnCount))
    throw new ParseFailure(`expected ${columnCount} entries in every row`, cursor.position);
  return { kind: "matrix", items: rows.flat(), columnCount };
}

/** Parses the rows of cells after \begin, and the matching \end. */
function parseCells(cursor: TokenCursor): MathNode[][] {
  const rows: MathNode[][] = [];
  do {
    if (cursor.peekToken()?.kind === "end") break;
    const row = [cursor.grammar.parseSum(cursor)];
    while (cursor.acceptSymbol("&")) row.push(cursor.grammar.parseSum(cursor));
    rows.push(row);
  } while (cursor.acceptSymbol("\\\\"));
  expectEnd(cursor, rows.length);
  return rows;
}

function expectEnd(cursor: TokenCursor, rowCount: number): void {
  if (rowCount === 0 || cursor.peekToken()?.kind !== "end") cursor.throwUnexpected(rowCount === 0 ? "a row" : "\\end");
  cursor.readToken();
}

/** Parses rows separated by \\ or line breaks, up to \end or the end of the input. */
export function parseRows(cursor: TokenCursor): MathNode[] {
  const rows: MathNode[] = [];
  do {
    if (rows.length > 0 && (cursor.peekToken()?.kind ?? "end") === "end") break;
    rows.push(collectItems("list", cursor.grammar.parseItems(cursor)));
  } while (cursor.acceptSymbol("\\\\"));
  return rows;
}

/** Parses a matrix, or the rows of an environment such as cases, array or aligned. */
export function parseEnvironment(cursor: TokenCursor): MathNode {
  const name = cursor.readToken().value;
  if (name.endsWith("matrix")) {
    const matrix = createMatrix(cursor, parseCells(cursor));
    return name === "vmatrix" ? createCall("det", matrix) : matrix;
  }
  const rows = parseRows(cursor);
  expectEnd(cursor, rows.length);
  return collectItems("system", rows);
}

/** Parses what starts with ( or [: brackets, a tuple, an interval or a matrix. */
export function parseBrackets(cursor: TokenCursor): MathNode {
  const opener = cursor.readToken().value;
  const expectedCloser = opener === "(" ? ")" : "]";
  const first = cursor.peekToken();
  if (first?.kind === "begin" && first.value === "array") {
    cursor.readToken();
    const matrix = createMatrix(cursor, parseCells(cursor));
    cursor.expectSymbol(expectedCloser);
    return matrix;
  }
  const items = cursor.grammar.parseItems(cursor);
  const [lower, upper] = items as [MathNode, MathNode?];
  const closer = items.length === 2 && /^[)\]]$/.test(cursor.peekSymbol()) ? cursor.peekSymbol() : expectedCloser;
  cursor.expectSymbol(closer);
  const rows = items.map((item) =>
    item.kind === "interval" && item.isLowerClosed && item.isUpperClosed
      ? [item.lower, item.upper]
      : item.kind === "tuple" && item.brackets === "square"
        ? item.items
        : [],
  );
  if (opener === "[" && rows.every((row) => row.length > 0)) return createMatrix(cursor, rows);
  if (!upper) return createGroup(lower);
  if (items.length === 2 && (opener === "[" || closer === "]" || isInfinite(lower) || isInfinite(upper))) {
    return { kind: "interval", lower, upper, isLowerClosed: opener === "[", isUpperClosed: closer === "]" };
  }
  return { kind: "tuple", items, brackets: opener === "(" ? "round" : "square" };
}

/** Returns the number of tokens before the | or : of a set-builder, or 0 if the content of the braces is not one. */
function measureSetBuilderElement(cursor: TokenCursor): number {
  const isPair = cursor.peekSymbol() === "(" && cursor.peekSymbol(2) === "," && cursor.peekSymbol(4) === ")";
  if (!isPair && cursor.peekToken()?.kind !== "letter") return 0;
  const length = isPair ? 5 : cursor.peekSymbol(1) === "∈" ? 3 : 1;
  if (!/^[|:]$/.test(cursor.peekSymbol(length))) return 0;
  const rest = cursor.tokens.slice(cursor.index + length);
  const end = rest.findIndex(
    (token) => isSymbol(token, "}") || isSymbol(token, "\\}") || RELATION_OPERATORS.has(token.value),
  );
  return RELATION_OPERATORS.has(rest[end]?.value ?? "") || cursor.peekSymbol(-1) === "\\{" ? length : 0;
}

function parseSetBuilder(cursor: TokenCursor, elementLength: number): MathNode {
  const start = cursor.position;
  let element = cursor.grammar.parsePrimary(cursor);
  if (elementLength === 3) {
    cursor.expectSymbol("∈");
    element = cursor.finishNode(createRelation(element, "∈", cursor.grammar.parsePrimary(cursor)), start);
  }
  cursor.readToken();
  return { kind: "setBuilder", element, condition: collectItems("list", cursor.grammar.parseItems(cursor)) };
}

/** Parses what starts with { or \{: a set, a system, brackets, or an invisible LaTeX group. */
export function parseBraces(cursor: TokenCursor): MathNode {
  const isFirstToken = cursor.index === 0;
  const isVisible = cursor.readToken().value === "\\{";
  const closer = isVisible ? "\\}" : "}";
  if (cursor.acceptSymbol(closer)) return createCollection("set", []);
  if (isVisible && cursor.peekToken()?.kind === "begin") {
    const system = parseEnvironment(cursor);
    cursor.acceptSymbol(closer);
    return system;
  }
  const elementLength = measureSetBuilderElement(cursor);
  const content = elementLength > 0 ? parseSetBuilder(cursor, elementLength) : cursor.grammar.parseItems(cursor);
  cursor.expectSymbol(closer);
  if (!Array.isArray(content)) return content;
  const [only] = content;
  if (!only || content.length > 1) return createCollection("set", content);
  const isSetOperand = [
    cursor.peekSymbol(),
    cursor.tokens.findLast((token) => token.end <= (only.span?.start ?? 0) && !/^\\?\{$/.test(token.value))?.value,
  ].some((symbol) => /^[∪∩∖∈∉]$/.test(symbol ?? ""));
  const isWholeInput = isFirstToken && !cursor.peekToken();
  if (isSetOperand || (isWholeInput && cursor.resolveAmbiguity("braces", isVisible)))
    return createCollection("set", content);
  return isVisible || only.kind === "add" || only.kind === "subtract" ? createGroup(only) : only;
}

const CLOSER_BY_OPENER = new Map(Object.entries({ "|": "|", "\\lvert": "\\rvert", "⌊": "⌋", "⌈": "⌉" }));

/** Parses an absolute value, a floor or a ceiling. */
export function parseBars(cursor: TokenCursor): MathNode {
  const opener = cursor.readToken().value;
  const operand = cursor.parseEnclosed(() => cursor.grammar.parseSum(cursor), opener === "|");
  cursor.expectSymbol(CLOSER_BY_OPENER.get(opener) ?? "|");
  if (opener === "⌊" || opener === "⌈") return createCall(opener === "⌊" ? "floor" : "ceil", operand);
  return createUnary("abs", operand);
}

/** Parses a vector in ⟨ ⟩ or < >. */
export function parseAngleBrackets(cursor: TokenCursor): MathNode {
  const closer = cursor.readToken().value === "<" ? ">" : "⟩";
  const items = [cursor.grammar.parseSum(cursor)];
  while (cursor.acceptSymbol(",")) items.push(cursor.grammar.parseSum(cursor));
  cursor.expectSymbol(closer);
  return { kind: "tuple", items, brackets: "angle" };
}
