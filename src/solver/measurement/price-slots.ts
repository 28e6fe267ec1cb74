// Reads prices whose meaning depends on a word that patterns ignore, such as "each" or "now".
import { readNoun } from "../reader/nouns.ts";
import type { QuestionToken, SlotReader } from "../types.ts";
import { createAmount, evaluateInUnit, readQuantity } from "./quantities.ts";

const countEachWords = (tokens: readonly QuestionToken[]): number =>
  tokens.filter(({ word }) => word === "each").length;

/** Reads the cost of several items together, which "each" would make the cost of one. */
const readTotal: SlotReader = (tokens, index) => (countEachWords(tokens) === 0 ? readQuantity(tokens, index) : []);

/** Reads a price before a discount. In "is now £48" and "costs £48 now", the discount may already be deducted. */
const readFullPrice: SlotReader = (tokens, index) => {
  const earlierWords = tokens.slice(0, index).map(({ word }) => word);
  if (earlierWords.includes("now")) return [];
  const isPast = earlierWords.includes("was") || earlierWords.includes("were");
  return readQuantity(tokens, index).filter(({ end }) => isPast || tokens[end]?.word !== "now");
};

/** Reads the price in "a £60 coat", with its noun. */
const readPricedItem: SlotReader = (tokens, index) =>
  /^an?$/.test(tokens[index - 1]?.word ?? "")
    ? readQuantity(tokens, index).flatMap(({ node, end }) =>
        readNoun(tokens, end).map((noun) => ({ node, end: noun.end })),
      )
    : [];

/** Reads an amount of money, with pence converted to pounds. */
const readMoneyAmount: SlotReader = (tokens, index) =>
  readQuantity(tokens, index).flatMap(({ node, end }) => {
    if (node.kind !== "quantity") return [];
    const value = /^(?:p|pence)$/.test(node.unit) ? evaluateInUnit(node, "£") : undefined;
    return [{ node: value ? createAmount(value, { ...node, unit: "£", isPrefix: true }) : node, end }];
  });

/** Reads a price that is paid once, unlike those of "£3 each" and "we each spend £3". */
const readPrice: SlotReader = (tokens, index) => (countEachWords(tokens) === 0 ? readMoneyAmount(tokens, index) : []);

/** Reads a price that the question's only "each" follows, which is the cost of one item. */
const readUnitPrice: SlotReader = (tokens, index) =>
  readMoneyAmount(tokens, index).filter(({ end }) => tokens[end]?.word === "each" && countEachWords(tokens) === 1);

/** Reads a total on which tax is a surcharge. Tax on a wage or a prize is a deduction instead. */
const readTaxablePrice: SlotReader = (tokens, index) =>
  tokens.some(({ word }) => /^(?:costs?|price|vat|sales)$/.test(word ?? "")) ? readTotal(tokens, index) : [];

/** Reads the noun of "a book". */
const readSingleItem: SlotReader = (tokens, index) =>
  /^an?$/.test(tokens[index - 1]?.word ?? "") ? readNoun(tokens, index) : [];

export const PRICE_SLOT_READERS = {
  price: readPrice,
  unitPrice: readUnitPrice,
  singleItem: readSingleItem,
  total: readTotal,
  taxablePrice: readTaxablePrice,
  fullPrice: readFullPrice,
  pricedItem: readPricedItem,
};
