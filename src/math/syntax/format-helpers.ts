import type { NodeOfKind, NumberLiteral } from "./nodes.ts";
import { INVERTIBLE_FUNCTIONS } from "./symbols.ts";

/** Writes the digits of `literal` before any recurring block. */
export function formatLeadingDigits(
  { whole, fraction, recurring, isGrouped }: NumberLiteral,
  separator: string,
): string {
  return (
    (isGrouped ? whole.replace(/\B(?=(?:\d{3})+$)/g, separator) : whole) + (fraction || recurring ? `.${fraction}` : "")
  );
}

/** Marks the first and last digits of a recurring block. */
export const markRecurringDigits = (recurring: string, markDigit: (digit: string) => string): string =>
  recurring === "" ? "" : recurring.replace(/^\d|\d$/g, markDigit);

/** Whether `node` is a power that is written on the function's name, as in sin²(x). */
export function isFunctionPower(node: NodeOfKind<"power">): node is NodeOfKind<"power"> & { base: NodeOfKind<"call"> } {
  return node.base.kind === "call" && INVERTIBLE_FUNCTIONS.has(node.base.name) && node.exponent.kind === "number";
}

export function splitIntoRows<T>(items: readonly T[], columnCount: number): T[][] {
  return Array.from({ length: items.length / columnCount }, (_, row) =>
    items.slice(row * columnCount, (row + 1) * columnCount),
  );
}
