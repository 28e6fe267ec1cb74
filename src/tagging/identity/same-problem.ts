// Decides whether two question texts state the same problem.

import { memoizeByText } from "../../shared/memoize.ts";
import {
  isNumber,
  isUnivariateEquation,
  listAlgebraicSpans,
  listFormulas,
  listNumbers,
  tokenizeQuestion,
} from "./formulas.ts";
import { listCanonicalNumbers } from "./unordered-numbers.ts";
import {
  computeWordSimilarity,
  hasContrastingTerms,
  hasDifferentQualifiers,
  hasDifferentTask,
  hasTaskTerm,
  listWords,
} from "./wording.ts";

/** The required word similarity, indexed by the count of distinct numbers: more numbers rarely coincide by chance. */
const MIN_WORD_SIMILARITIES = [0.8, 0.75, 0.6, 0.55, 0.45];
/** The minimum for a passage of a longer text, or for numbers in another order. */
const MIN_STRICT_WORD_SIMILARITY = 0.75;
/** This and the next limit bound the work on a text that repeats one passage. */
const MAX_PASSAGES = 4;
const MAX_PASSAGE_SENTENCES = 20;
const MASK_BITS = 31;

interface Signature {
  sentences: string[][];
  numbers: string[];
  formulas: string[];
  algebraicSpans: string[];
  words: string[];
  wordSet: Set<string>;
}

function buildSignature(tokens: string[]): Signature {
  const sentences: string[][] = [[]];
  for (const token of tokens) {
    sentences.at(-1)?.push(token);
    if (/^[.?\n]$/.test(token)) sentences.push([]);
  }
  const words = listWords(tokens);
  return {
    sentences,
    numbers: listNumbers(tokens),
    formulas: listFormulas(tokens),
    algebraicSpans: listAlgebraicSpans(tokens),
    words,
    wordSet: new Set(words),
  };
}

const parseSignature = memoizeByText((question) => buildSignature(tokenizeQuestion(question)), {
  maxEntries: 2000,
  maxTextLength: 4000,
});

function isSubMultiset(part: string[], whole: string[]): boolean {
  const groups = Map.groupBy(whole, (value) => value);
  return part.every((value) => groups.get(value)?.pop() !== undefined);
}

const joinCanonicalNumbers = ({ sentences }: Signature): string => listCanonicalNumbers(sentences.flat()).join();

/** True if `a` and `b` have the same numbers in the same order, wherever their order matters. */
const hasSameNumberOrder = (a: Signature, b: Signature): boolean =>
  a.numbers.join() === b.numbers.join() || joinCanonicalNumbers(a) === joinCanonicalNumbers(b);

/** True if the numbers of `a` and `b` are in a different order while the words are not, so their roles differ. */
function hasSwappedNumbers(a: Signature, b: Signature): boolean {
  const joinSharedWords = ({ words }: Signature, other: Signature) =>
    [...new Set(words)].filter((word) => other.wordSet.has(word)).join();
  return !hasSameNumberOrder(a, b) && joinSharedWords(a, b) === joinSharedWords(b, a);
}

/** Returns the words of the last sentence that asks for something. */
const getGoalWords = ({ sentences }: Signature): Set<string> =>
  new Set(listWords(sentences.findLast((tokens) => tokens.includes("?") || tokens.includes("find")) ?? []));

/** True if the goals of `a` and `b` select different things that both mention, such as red and blue. */
function hasDifferentGoal(a: Signature, b: Signature): boolean {
  const [goalA, goalB] = [getGoalWords(a), getGoalWords(b)];
  const hasOwnSharedWord = (goal: Set<string>, otherGoal: Set<string>, other: Signature) =>
    !goal.difference(otherGoal).isDisjointFrom(other.wordSet);
  const isParallel = a.sentences.length === b.sentences.length && computeWordSimilarity(goalA, goalB) >= 0.5;
  return (
    isParallel &&
    (goalA.has("not") !== goalB.has("not") || (hasOwnSharedWord(goalA, goalB, b) && hasOwnSharedWord(goalB, goalA, a)))
  );
}

/** True if `part` has no data besides formulas of `whole`, and these are specific to `whole`. */
function isFormulaExcerpt(part: Signature, whole: Signature): boolean {
  const formulaNumbers = part.formulas.flatMap((formula) => formula.split(" ").filter(isNumber));
  if (formulaNumbers.length < part.numbers.length) return false;
  const isAlgebraic = part.formulas.some((formula) => /\b[a-z]\b/.test(formula));
  const distinctCount = new Set(formulaNumbers).size;
  return (isAlgebraic && distinctCount >= 2) || 2 * distinctCount > new Set(whole.numbers).size;
}

/** True if the tokens of one signature are a contiguous run of the other's, ignoring punctuation. */
function isVerbatimExcerpt(a: Signature, b: Signature): boolean {
  const joinTokens = ({ sentences }: Signature) =>
    ` ${sentences
      .flat()
      .filter((token) => !/^[.?,;:\n]$/.test(token))
      .join(" ")} `;
  const [textA, textB] = [joinTokens(a), joinTokens(b)];
  return textA.includes(textB) || textB.includes(textA);
}

/** True if only one of `a` and `b` has a qualifier such as "perpendicular", other than in a remark around the other. */
const hasConflictingQualifier = (a: Signature, b: Signature): boolean =>
  hasDifferentQualifiers(a.wordSet, b.wordSet) && !isVerbatimExcerpt(a, b);

/**
 * True if `part`, an excerpt of the formulas of `whole`, asks something else about them. Any task on an equation
 * in one variable, is taken to disclose its solution.
 */
function hasDifferentFormulaTask(part: Signature, whole: Signature): boolean {
  if (!hasTaskTerm(part.wordSet) || part.formulas.every(isUnivariateEquation)) return false;
  return hasDifferentTask(part.wordSet, whole.wordSet) || hasConflictingQualifier(part, whole);
}

/** True if `a` and `b` both have algebra, and neither has all of the other's: 6x^2 and 6e^x + x^2. */
const hasDifferentAlgebra = ({ algebraicSpans: a }: Signature, { algebraicSpans: b }: Signature): boolean =>
  !isSubMultiset(a, b) && !isSubMultiset(b, a);

/** True if `a` and `b` have no number and each has a word that the other lacks. Their words are their only data. */
const hasSubstitutedWord = (a: Signature, b: Signature): boolean =>
  a.numbers.length === 0 && !a.wordSet.isSubsetOf(b.wordSet) && !b.wordSet.isSubsetOf(a.wordSet);

/** `whole` has at least as many numbers as `part`. */
function areSignaturesMatching(part: Signature, whole: Signature, isPassage = false): boolean {
  const hasEqualNumberCount = part.numbers.length === whole.numbers.length;
  if (part.formulas.length > 0 && whole.formulas.length > 0) {
    if (!isSubMultiset(part.formulas, whole.formulas)) return false;
    if (isFormulaExcerpt(part, whole))
      return !hasContrastingTerms(part.wordSet, whole.wordSet) && !hasDifferentFormulaTask(part, whole);
  } else if ([...part.formulas, ...whole.formulas].some((formula) => /[=<>]/.test(formula))) return false;
  if (!hasEqualNumberCount || !isSubMultiset(part.numbers, whole.numbers)) return false;
  if (hasContrastingTerms(part.wordSet, whole.wordSet) || hasConflictingQualifier(part, whole)) return false;
  if (hasDifferentAlgebra(part, whole) || hasSubstitutedWord(part, whole)) return false;
  // A passage may be only the setting of another problem.
  if (isPassage && !getGoalWords(part).isSubsetOf(whole.wordSet)) return false;
  if (hasSwappedNumbers(part, whole) || hasDifferentGoal(part, whole)) return false;
  const minSimilarity = MIN_WORD_SIMILARITIES[Math.min(new Set(part.numbers).size, MIN_WORD_SIMILARITIES.length - 1)];
  const isStrict = isPassage || !hasSameNumberOrder(part, whole);
  return (
    computeWordSimilarity(part.wordSet, whole.wordSet) >=
    Math.max(minSimilarity ?? 1, isStrict ? MIN_STRICT_WORD_SIMILARITY : 0)
  );
}

/** Lists the runs of sentences in `whole` that have exactly the numbers of `part`, as in a pasted worksheet. */
function listPassages(part: Signature, { sentences }: Signature): Signature[] {
  const sentenceNumbers = sentences.map(listNumbers);
  const passages: Signature[] = [];
  for (let start = 0; start < sentences.length && passages.length < MAX_PASSAGES; start++) {
    let [end, matchedCount] = [start, 0];
    const isContinuation = (number: string, offset: number) => number === part.numbers[matchedCount + offset];
    while (end - start < MAX_PASSAGE_SENTENCES && sentenceNumbers[end]?.every(isContinuation))
      matchedCount += sentenceNumbers[end++]?.length ?? 0;
    if (matchedCount === part.numbers.length) passages.push(buildSignature(sentences.slice(start, end).flat()));
  }
  return passages;
}

/**
 * Computes a Bloom filter of the absolute values in `question`. If two questions are the same problem, the bits of one
 * mask are a subset of the other's, so a query can discard most rows. Masks are stored: changing them needs a migration.
 */
export function computeNumberMask(question: string): number {
  const computeBitIndex = (number: string) => Math.round(Math.abs(Number(number)) * 1000) % MASK_BITS;
  return parseSignature(question).numbers.reduce((mask, number) => mask | (1 << computeBitIndex(number)), 0);
}

/**
 * True if questions `a` and `b` state the same problem, or one contains the other, or one is only the other's formula.
 * Labels, spacing, notation and light rewording are ignored. Symmetric, but not transitive.
 */
export function areSameProblem(a: string, b: string): boolean {
  if (a === b) return true;
  const isMatch = (part: Signature, whole: Signature) => {
    if (part.numbers.length > whole.numbers.length) return false;
    if (areSignaturesMatching(part, whole)) return true;
    const isPassageSpecific =
      part.numbers.length > 0 &&
      part.numbers.length < whole.numbers.length &&
      part.numbers.length + part.wordSet.size >= 3;
    return isPassageSpecific && listPassages(part, whole).some((passage) => areSignaturesMatching(part, passage, true));
  };
  const [signatureA, signatureB] = [parseSignature(a), parseSignature(b)];
  if (signatureA.numbers.length + signatureA.words.length === 0) return false;
  return isMatch(signatureA, signatureB) || isMatch(signatureB, signatureA);
}

/** Returns the text that identifies a problem: `question`, with its numeric `choices` if it has no number itself. */
export function getProblemText({ question, choices = [] }: { question: string; choices?: string[] }): string {
  const numericChoices = /\d/.test(question) ? [] : choices.filter((choice) => /\d/.test(choice));
  return numericChoices.length > 0 ? `${question} ${numericChoices.toSorted().join("; ")}` : question;
}
