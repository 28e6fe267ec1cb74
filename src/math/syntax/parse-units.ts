import { createAddition } from "./builders.ts";
import type { TokenCursor } from "./cursor.ts";
import { formatText } from "./format-text.ts";
import type { MathNode } from "./nodes.ts";
import { parseScript } from "./parse-functions.ts";

const isWord = (cursor: TokenCursor, offset = 0): boolean => cursor.peekToken(offset)?.kind === "word";

/** Reads words, with any slashes and exponents among them, as plain text such as "km/h" or "m s^-2". */
function parseUnitText(cursor: TokenCursor): string {
  let unit = cursor.readToken().value;
  for (;;) {
    const symbol = cursor.peekSymbol();
    if (isWord(cursor)) unit += ` ${cursor.readToken().value}`;
    else if (
      (symbol === "/" && cursor.peekToken(1)?.kind === "letter") ||
      (/^[/·-]$/.test(symbol) && isWord(cursor, 1))
    )
      unit += cursor.readToken().value + cursor.readToken().value;
    else if (cursor.acceptSymbol("^")) unit += `^${formatText(parseScript(cursor)).replace("−", "-")}`;
    else if (symbol === "squared" || symbol === "cubed") unit += cursor.readToken().value === "squared" ? "^2" : "^3";
    else return unit;
  }
}

/** Wraps `operand` in a quantity if words follow it. A compound such as 2 h 15 min becomes a sum of quantities. */
export function parseUnitSuffix(cursor: TokenCursor, operand: MathNode, start: number): MathNode {
  const isBracketed = cursor.peekSymbol() === "(" && isWord(cursor, 1);
  if (!isBracketed && !isWord(cursor)) return operand;
  if (isBracketed) cursor.readToken();
  const unitStart = cursor.position;
  const unit = parseUnitText(cursor);
  const unitSpan = { start: unitStart, end: cursor.peekToken(-1)?.end ?? unitStart };
  if (isBracketed) cursor.expectSymbol(")");
  const quantity = cursor.finishNode({ kind: "quantity", operand, unit, isPrefix: false, unitSpan }, start);
  const next = cursor.peekToken();
  const isCompound =
    operand.kind === "number" && next?.kind === "number" && isWord(cursor, 1) && cursor.peekToken(1)?.value !== unit;
  if (!isCompound || !cursor.options.isUnit?.(unit)) return quantity;
  const rest = cursor.parseNested(() => parseUnitSuffix(cursor, cursor.grammar.parsePrimary(cursor), next.start));
  return cursor.finishNode(createAddition(quantity, rest), start);
}
