// Scores topics against the terms of a query.
import { distance } from "fastest-levenshtein";
import { convertToTerms, isCommonWord, splitWords } from "./topic-terms.ts";
import type { Topic } from "./topics.ts";

interface IndexedTopic {
  topic: Topic;
  /** The terms of each of `topic.names`, then of each of `topic.aliases`. */
  phrases: string[][];
  terms: Set<string>;
}

export interface TopicMatch {
  topic: Topic;
  /** The weighted share of the query's terms that any of the topic's names has, from 0 to 1. */
  coverage: number;
  /** `coverage` combined with the fit of the topic's closest name, from 0 to 1. */
  score: number;
}

/** The least coverage of a query that contains a whole name of several terms, as a standard's wording does. */
const CONTAINED_NAME_COVERAGE = 0.75;

const indexedTopics = new WeakMap<Topic, IndexedTopic & { words: string[] }>();

function indexTopic(topic: Topic): IndexedTopic & { words: string[] } {
  const wordLists = [...topic.names, ...topic.aliases].map(splitWords);
  const phrases = wordLists.map(convertToTerms);
  return { topic, phrases, terms: new Set(phrases.flat()), words: wordLists.flat() };
}

const sortLetters = (word: string): string => [...word].sort().join("");

/** Counts edits, with a swap of two neighbouring letters as one. */
function countEdits(a: string, b: string): number {
  const editCount = distance(a, b);
  return editCount === 2 && sortLetters(a) === sortLetters(b) ? 1 : editCount;
}

export class TopicIndex {
  readonly #entries: readonly IndexedTopic[];
  readonly #words = new Set<string>();
  /** The indexes in `#entries` of the topics that have each term. */
  readonly #entryIndexesByTerm = new Map<string, number[]>();

  constructor(topics: readonly Topic[]) {
    const entries = topics.map((topic) => indexedTopics.getOrInsertComputed(topic, indexTopic));
    this.#entries = entries;
    for (const [index, { terms, words }] of entries.entries()) {
      for (const word of words) this.#words.add(word);
      for (const term of terms) this.#entryIndexesByTerm.getOrInsert(term, []).push(index);
    }
  }

  /** Replaces an unknown `word` with a known one that starts alike and is one edit away, or two if it is long. */
  #correctTypo(word: string): string {
    if (word.length < 4 || isCommonWord(word) || this.#entryIndexesByTerm.has(convertToTerms([word])[0] ?? ""))
      return word;
    const maxEditCount = word.length >= 9 ? 2 : 1;
    const corrections = [...this.#words].filter(
      (known) =>
        known[0] === word[0] &&
        known.length >= 4 &&
        Math.abs(known.length - word.length) <= maxEditCount &&
        countEdits(word, known) <= maxEditCount,
    );
    return corrections.sort((a, b) => countEdits(word, a) - countEdits(word, b))[0] ?? word;
  }

  parseQuery(input: string): string[] {
    return convertToTerms(splitWords(input).map((word) => this.#correctTypo(word)));
  }

  /** Rare terms weigh more, and a term that no topic has weighs most. */
  #sumWeights(terms: readonly string[]): number {
    return terms.reduce(
      (sum, term) =>
        sum + Math.log(2 + this.#entries.length / (0.5 + (this.#entryIndexesByTerm.get(term)?.length ?? 0))),
      0,
    );
  }

  #listEntriesWithAny(terms: readonly string[]): IndexedTopic[] {
    const indexes = new Set(terms.flatMap((term) => this.#entryIndexesByTerm.get(term) ?? []));
    return [...indexes].sort((a, b) => a - b).map((index) => this.#entries[index] as IndexedTopic);
  }

  /** Lists the topics with a name, or with an alias, that has exactly `terms`. */
  listExactMatches(terms: readonly string[], field: "names" | "aliases"): Topic[] {
    const key = terms.join();
    return this.#listEntriesWithAny(terms).flatMap(({ topic, phrases }) => {
      const candidates = field === "names" ? phrases.slice(0, topic.names.length) : phrases.slice(topic.names.length);
      return candidates.some((phrase) => phrase.length === terms.length && phrase.join() === key) ? topic : [];
    });
  }

  /** Lists the topics that have any of `terms`, best first. */
  rankTopics(terms: readonly string[]): TopicMatch[] {
    const queryWeight = this.#sumWeights(terms);
    const computeFit = (phrase: readonly string[]) => {
      const shared = phrase.filter((term) => terms.includes(term));
      return shared.length === 0 ? 0 : (2 * this.#sumWeights(shared)) / (queryWeight + this.#sumWeights(phrase));
    };
    return this.#listEntriesWithAny(terms)
      .flatMap(({ topic, phrases, terms: topicTerms }) => {
        const isNamed = phrases.some((phrase) => phrase.length > 1 && phrase.every((term) => terms.includes(term)));
        const coverage = Math.max(
          this.#sumWeights(terms.filter((term) => topicTerms.has(term))) / queryWeight,
          isNamed ? CONTAINED_NAME_COVERAGE : 0,
        );

        return coverage > 0 ? { topic, coverage, score: (coverage + Math.max(...phrases.map(computeFit))) / 2 } : [];
      })
      .sort((a, b) => b.score - a.score);
  }

  /** Lists the topics that have every term of `input`, where its last word may be unfinished, best first. */
  listCompletions(input: string): Topic[] {
    const words = splitWords(input);
    const lastWord = words.pop() ?? "";
    const terms = this.parseQuery(words.join(" "));
    const lastWords = [this.#correctTypo(lastWord), ...[...this.#words].filter((word) => word.startsWith(lastWord))];
    const scores = new Map(
      this.rankTopics([...terms, ...convertToTerms([lastWord])]).map(({ topic, score }) => [topic, score]),
    );
    return this.#listEntriesWithAny(isCommonWord(lastWord) && terms.length > 0 ? terms : convertToTerms(lastWords))
      .filter((entry) => terms.every((term) => entry.terms.has(term)))
      .map(({ topic }) => topic)
      .sort((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0));
  }
}
