// Infers the order of a student's labelled values, for comparison with a key that has no labels.

import { PART_NAMES } from "./extraction/part-labels.ts";
import type { QuestionContext } from "./question/question-context.ts";
import { asksUnorderedValues } from "./question/wording.ts";

/** The list in "find m and c", but not the "y and x" of "solve 2x = y and x + y = 9". */
const REQUESTED_LETTERS = /\b[a-z]{2,} ((?:[a-z], ?)*[a-z],? and [a-z])\b(?! ?[-+=*/^])/;
const INSTRUCTION_WORDS = /\b(?:find|what|work|calculate|write|down|give|state|many|much|answers?|values?)\b/g;
/** The words for which a letter is the conventional symbol, besides those of which it is the initial. */
const WORDS_BY_SYMBOL: Readonly<Record<string, string[]>> = {
  a: ["first"],
  m: ["gradient", "slope"],
  c: ["intercept"],
};
/** A letter that ends a noun phrase, as in "the first term a and the common difference d". */
const APPOSED_LETTER = /(?<=[a-z]{2},? \(?)[a-z](?=\)|,| and\b|[.?]|$)/g;
/** The sentence that states a ratio, up to its first colon between digits. */
const RATIO_CLAUSE = /(?:^|[.?!])([^.?!]*\bratio\b[^.?!]*?\d ?:)/;
const NOUN_BY_SYNONYM = new Map(
  Object.entries({
    ...{ long: "length", wide: "width", breadth: "width", high: "height", tall: "height", deep: "depth" },
    ...{ children: "child", kid: "child", men: "man", women: "woman" },
  }),
);

/** Returns the singular noun that `word` stands for in a label: "width" for "wide", and "boy" for "boys". */
export function normalizeLabelWord(word: string): string {
  const singular = word.replace(/s$/, "");
  return NOUN_BY_SYNONYM.get(singular) ?? singular;
}

/** Returns the index of the last of `words` that `label` names, or -1 if it names none or several different ones. */
function findNamedWordIndex(label: string, words: readonly string[]): number {
  const isNamed = (word: string) =>
    label.length > 1
      ? normalizeLabelWord(word) === label || (label.length > 3 && word.startsWith(label))
      : (word.length > 3 && word.startsWith(label)) || WORDS_BY_SYMBOL[label]?.includes(word);
  return new Set(words.filter(isNamed)).size === 1 ? words.findLastIndex(isNamed) : -1;
}

/** Lists the rank of each item, from its `labels`. A rank is negative if the question does not determine it. */
function listLabelRanks(labels: readonly (readonly string[])[], context: QuestionContext): number[] {
  const names = labels.map((itemLabels) => itemLabels.join().toLowerCase());
  const requestedLetters = [
    REQUESTED_LETTERS.exec(context.request)?.[1]?.split(/\W+(?:and )?/),
    context.request.match(APPOSED_LETTER),
  ].find((letters) => names.every((name) => letters?.includes(name)));
  if (requestedLetters) return names.map((name) => requestedLetters.indexOf(name));
  const alphabeticalRanks = names.map((name) => names.toSorted().indexOf(name));
  const areParts = names.every((name, index) => name === PART_NAMES[alphabeticalRanks[index] ?? -1]);
  if (areParts && !asksUnorderedValues(context.wording)) return alphabeticalRanks;
  if (names.every((name) => context.variables.includes(name)))
    return context.matches(/\bsolve\b/) && !context.isOrdered ? alphabeticalRanks : [];
  const listRanksByMention = (text: string) => {
    const words = text.replace(INSTRUCTION_WORDS, "").match(/[a-z]+/g) ?? [];
    return labels.map((itemLabels) =>
      Math.max(-1, ...itemLabels.map((label) => findNamedWordIndex(label.toLowerCase(), words))),
    );
  };
  const ranks = listRanksByMention(context.request);
  return ranks.some((rank) => rank >= 0) ? ranks : listRanksByMention(RATIO_CLAUSE.exec(context.wording)?.[1] ?? "");
}

/**
 * Sorts `items` by their labels: in the order that the question names them, or alphabetically for parts and the unknowns
 * of a system. Returns undefined unless each item has a rank of its own.
 */
export function sortByLabel<Item extends { readonly labels: readonly string[] }>(
  items: readonly Item[],
  context: QuestionContext,
): Item[] | undefined {
  if (items.some(({ labels }) => labels.length === 0)) return undefined;
  const ranks = listLabelRanks(
    items.map(({ labels }) => labels),
    context,
  );
  if (new Set(ranks.filter((rank) => rank >= 0)).size < items.length) return undefined;
  return ranks.toSorted((a, b) => a - b).map((rank) => items[ranks.indexOf(rank)] as Item);
}
