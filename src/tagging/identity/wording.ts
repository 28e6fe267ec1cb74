// Compares the prose of two questions that have the same numbers.

import { isNumber, isVariable } from "./formulas.ts";

const STOP_WORDS = new Set(
  `about all also an and answer any are as at be been but by calculate can compute could determine did do does don't each
  evaluate exactly find for from get give given had has have he hello help her hi his homework how i'm if in into is it
  its know many me much must my need of on or out please question she show so solve some stuck tell than thanks that the
  their them then there these they this to understand value was we were what whats what's when which who will with work
  working would you your`.split(/\s+/),
);

/**
 * Each line lists terms that exclude each other, with synonyms joined by "=". Questions that use different terms of
 * one line ask for different things.
 */
const CONTRAST_GROUPS = `area perimeter volume circumference diameter arc
  mean=average median mode=modal range variance
  largest=greatest=highest=maximum=biggest=most=longest=hcf=gcd=gcf smallest=least=lowest=minimum=fewest=shortest=lcm
  sum=add=added product=multiply difference=subtract quotient=divide
  increase=rise=rises=raised=gain=profit decrease=fall=falls=reduced=cut=discount=loss
  more=above=over=greater=larger=heavier=longer less=below=under=fewer=smaller=lighter=shorter
  before after
  simple compound
  radius diameter
  expand factorise=factorize differentiate=derivative integrate=integral
  odd even prime composite
  factor=divisor multiple
  interior exterior
  acute obtuse reflex
  equal unequal
  sector segment
  horizontal=horizontally vertical=vertically parallel perpendicular
  clockwise anticlockwise=counterclockwise
  next nth before
  gradient=slope intercept midpoint
  fraction decimal percentage=percent ratio
  square=squares cube=cubes circle=circular triangle=triangular rectangle=rectangular pentagon hexagon sphere cone cylinder prism pyramid
  metre=meter mm=millimetre=millimeter cm=centimetre=centimeter km=kilometre=kilometer kg=kilogram ml=millilitre=milliliter
  second minute hour day week month year
  daily weekly monthly quarterly half yearly=annually
  edge face vertices=vertex=corner diagonal
  ones=units tens hundreds thousands tenths hundredths
  + - * / ^ ! sqrt cbrt sin cos tan`
  .split("\n")
  .map((line) =>
    line
      .trim()
      .split(" ")
      .map((term) => term.split("=").map(stemWord)),
  );

const TERMS_BY_SYNONYM = new Map(
  CONTRAST_GROUPS.flat().flatMap((synonyms) => synonyms.map((synonym) => [synonym, synonyms[0] ?? ""])),
);

/** What a question can ask about a formula. "Solve", "simplify" and "work out" are too general to tell two apart. */
const TASK_TERMS = new Set(
  `expand factorise factor divide remainder differentiate integrate subject gradient intercept graph coefficient degree
  term sequence identity interval integer domain range inverse discriminant vertex symmetry asymptote turning stationary
  tangent normal radius centre conjugate modulus argument parallel perpendicular odd even prove impossible`
    .split(/\s+/)
    .map(normalizeWord),
);

/** Terms that change the answer of a question that is otherwise identical. */
const QUALIFIER_TERMS = new Set("perpendicular inverse extended axis truncated =".split(" ").map(normalizeWord));

function normalizeWord(word: string): string {
  const stem = stemWord(word);
  return TERMS_BY_SYNONYM.get(stem) ?? stem;
}

function stemWord(word: string): string {
  return word.replace(/'s$/, "").replace(/(?<=\p{L}{3})(?:ing|ed|es|e|(?<!s)s)$/u, "");
}

/** Lists the content words of `tokens` in order, as stems, the operators that follow a number, and "=" between variables. */
export const listWords = (tokens: string[]): string[] =>
  tokens.flatMap((token, index) => {
    if (/^[-+*/^!]$/.test(token)) return isNumber(tokens[index - 1]) || tokens[index - 1] === "!" ? token : [];
    if (token === "=" && isVariable(tokens[index - 1]) && isVariable(tokens[index + 1])) return token;
    if (token === "m" && isNumber(tokens[index - 1])) return stemWord("metre");
    if (!/^\p{L}./u.test(token) || STOP_WORDS.has(token)) return [];
    if (token === "not" && /^(?:do|am|i'm|can)$/.test(tokens[index - 1] ?? "")) return [];
    return normalizeWord(token);
  });

/** True if `part` names a task, and `whole` names none of its tasks. */
export function hasDifferentTask(part: Set<string>, whole: Set<string>): boolean {
  const tasks = TASK_TERMS.intersection(part);
  return tasks.size > 0 && tasks.isDisjointFrom(whole);
}

export const hasTaskTerm = (words: Set<string>): boolean => !TASK_TERMS.isDisjointFrom(words);

/** True if exactly one of `a` and `b` has some qualifier. */
export const hasDifferentQualifiers = (a: Set<string>, b: Set<string>): boolean =>
  !QUALIFIER_TERMS.isDisjointFrom(a.symmetricDifference(b));

/** True if each of `a` and `b` has a term of one contrast group that the other lacks. */
export function hasContrastingTerms(a: Set<string>, b: Set<string>): boolean {
  const hasOwnTerm = (group: string[][], words: Set<string>, otherWords: Set<string>) =>
    group.some(([term = ""]) => words.has(term) && !otherWords.has(term));
  return CONTRAST_GROUPS.some((group) => hasOwnTerm(group, a, b) && hasOwnTerm(group, b, a));
}

/**
 * The mean of the Dice and overlap coefficients of `a` and `b`, from 0 to 1. The overlap coefficient tolerates a
 * summary, and the Dice coefficient keeps one shared word from sufficing.
 */
export function computeWordSimilarity(a: Set<string>, b: Set<string>): number {
  if (a.size === 0 || b.size === 0) return Number(a.size === b.size);
  const sharedCount = a.intersection(b).size;
  return sharedCount / (a.size + b.size) + sharedCount / Math.min(a.size, b.size) / 2;
}
