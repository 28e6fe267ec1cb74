import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { convertToPolynomial } from "../../math/algebra/simplify.ts";
import { countExactDecimalPlaces } from "../../math/numbers/decimals.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { Rational } from "../../math/numbers/rational.ts";
import {
  createCollection,
  createDecimal,
  createEquation,
  createNumber,
  createSubtraction,
} from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { substituteVariables } from "../../math/syntax/variables.ts";
import { hasDecimals } from "../equations/terms.ts";
import { createWorkingStep, instantiateFormula } from "../formula-steps.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { Derivation, QuestionMatch, RuleDescription, Step, Topic } from "../types.ts";
import {
  resolveNotation,
  SEQUENCE_PATTERNS,
  SEQUENCE_PHRASES,
  SEQUENCE_SLOT_READERS,
  tokenizeSequence,
} from "./sequence-wording.ts";
import type { Sequence } from "./sequences.ts";
import { determineSequence, listSequenceTerms } from "./sequences.ts";

const MAX_INDEX = 2000;
const MAX_LISTED_TERMS = 12;

const FORMULA_RULES = {
  arithmetic: describeRule(
    "arithmetic-nth-term",
    "arithmetic-nth-term",
    "The nth term is the first term plus n − 1 common differences.",
    "Multiply n by the common difference, then adjust to get the first term.",
  ),
  geometric: describeRule(
    "geometric-nth-term",
    "geometric-nth-term",
    "The nth term is the first term multiplied n − 1 times by the common ratio.",
    "Substitute the first term and the ratio into arⁿ⁻¹.",
  ),
  quadratic: describeRule(
    "quadratic-nth-term",
    "quadratic-nth-term",
    "The coefficient of n² is half the second difference, and the remainder is linear.",
    "Halve the second difference, subtract that many n², and find the nth term of what is left.",
  ),
};
const CONTINUE_RULE = describeRule(
  "continue-sequence",
  "continue-sequence",
  "The same rule takes each term to the next.",
  "Apply the rule to the last term you have.",
);
const TERM_RULE = describeRule(
  "use-nth-term",
  "use-nth-term",
  "The nth term gives the term at position n.",
  "Substitute the position for n.",
);
const POSITION_RULE: RuleDescription = {
  ...TERM_RULE,
  id: "find-term-position",
  hint: "Set the nth term equal to the number and solve for n.",
};
const MEMBERSHIP_RULE: RuleDescription = {
  ...TERM_RULE,
  id: "check-term-position",
  reason: "Every term has a position that is a positive whole number.",
  hint: "Decide whether n can be a position in the sequence.",
};
const SUM_METHODS = {
  arithmetic: [
    "(n/2)*(2*a + (n - 1)*d)",
    describeRule(
      "arithmetic-series",
      "arithmetic-series",
      "The sum is the number of terms times the mean of the first and last terms.",
      "Use S = (n/2)(2a + (n − 1)d).",
    ),
  ],
  geometric: [
    "(a*(1 - d^n))/(1 - d)",
    describeRule(
      "geometric-series",
      "geometric-series",
      "Subtracting r times the sum from the sum leaves a − arⁿ.",
      "Use S = a(1 − rⁿ)/(1 − r).",
    ),
  ],
  infinite: [
    "a/(1 - d)",
    describeRule(
      "sum-to-infinity",
      "sum-to-infinity",
      "When |r| < 1, rⁿ tends to 0.",
      "Check that |r| < 1, then use S = a/(1 − r).",
    ),
  ],
} as const;

/** Lists the 1-based indexes of the terms that the question asks for or sums. Returns [] past the limits. */
function listIndexes({ slots, words }: QuestionMatch): number[] {
  const count = slots.count ? evaluateReal(slots.count) : 1;
  const start = slots.index
    ? evaluateReal(slots.index)
    : words.task === "next"
      ? listSequenceTerms(slots.terms).length + 1
      : 1;
  if (start < 1 || start > MAX_INDEX || count > (words.task === "sum" ? MAX_INDEX : MAX_LISTED_TERMS)) return [];
  return Array.from({ length: count }, (_, offset) => start + offset);
}

function writeValue(value: Rational, { slots }: QuestionMatch): MathNode {
  return Object.values(slots).some(hasDecimals) && countExactDecimalPlaces(value) !== undefined
    ? createDecimal(value)
    : createNumber(value);
}

function solveTerms(match: QuestionMatch, formula: MathNode, priorSteps: readonly Step[]): Derivation | undefined {
  const steps = [...priorSteps];
  const items: MathNode[] = [];
  for (const index of listIndexes(match)) {
    const working = substituteVariables(formula, { n: createNumber(index) });
    const value = evaluateExact(working);
    if (!value) return undefined;
    const item = writeValue(value, match);
    items.push(item);
    steps.push(
      match.words.task === "next" ? createStep(CONTINUE_RULE, item) : createWorkingStep(TERM_RULE, working, item),
    );
  }
  return items[0] && { answer: items.length > 1 ? createCollection("list", items) : items[0], steps };
}

function solveSum(match: QuestionMatch, { kind, first, change, steps }: Sequence): Derivation | undefined {
  const { count } = match.slots;
  if (kind === "quadratic" || (count ? listIndexes(match).length === 0 : Math.abs(change.toNumber()) >= 1))
    return undefined;
  const [source, rule] = SUM_METHODS[count ? kind : "infinite"];
  const working = instantiateFormula(source, { a: first, d: change, n: count ?? Rational.ZERO });
  const value = evaluateExact(working);
  const answer = value && writeValue(value, match);
  return answer && { answer, steps: [...steps, createWorkingStep(rule, working, answer)] };
}

const asksMembership = ({ words }: QuestionMatch): boolean => ["is", "whether", "if"].includes(words.task ?? "");

/** Finds the position of `slots.value` in a linear sequence, or decides whether it has one. */
function solvePosition(match: QuestionMatch, formula: MathNode, steps: readonly Step[]): Derivation | undefined {
  const value = match.slots.value as MathNode;
  const [constant, slope, higher] =
    convertToPolynomial(createSubtraction(formula, value))?.getRationalCoefficients() ?? [];
  const index = constant && slope && !higher ? constant.negate().divide(slope) : undefined;
  if (!index) return undefined;
  const isTerm = index.isInteger() && index.sign > 0;
  const position = createNumber(index);
  const text = `${formatText(createEquation(formula, value))} gives n = ${formatText(position)}`;
  const positionSteps = [...steps, createStep(POSITION_RULE, position, text)];
  if (!asksMembership(match)) return isTerm ? { answer: position, steps: positionSteps } : undefined;
  const answer: MathNode = { kind: "text", text: isTerm ? "yes" : "no" };
  return { answer, steps: [...positionSteps, createStep(MEMBERSHIP_RULE, answer)] };
}

function solveSequence(match: QuestionMatch): Derivation | undefined {
  const { slots, words } = match;
  if (slots.letter && formatText(slots.letter) !== "n") return undefined;
  if (slots.shown && evaluateReal(slots.shown) !== listSequenceTerms(slots.terms).length) return undefined;
  if (slots.index && slots.value) return undefined;
  if (slots.formula) {
    const isSupported = asksMembership(match) || ["term", "first", "position"].includes(words.task ?? "");
    if (slots.terms || slots.first || slots.change || !isSupported) return undefined;
    return slots.value ? solvePosition(match, slots.formula, []) : solveTerms(match, slots.formula, []);
  }
  const sequence = determineSequence(match);
  if (!sequence) return undefined;
  const { kind, formula, change, steps } = sequence;
  if (words.task === "second" && kind !== "quadratic") return undefined;
  if (words.task === "common" || words.task === "second") return { answer: writeValue(change, match), steps };
  if (words.task === "sum") return solveSum(match, sequence);
  if (words.task === "next") return slots.terms && solveTerms(match, formula, steps);
  const formulaSteps = [...steps, createStep(FORMULA_RULES[kind], formula)];
  if (slots.value) return solvePosition(match, formula, formulaSteps);
  return words.task === "nth" || words.task === "general"
    ? { answer: formula, steps: formulaSteps }
    : solveTerms(match, formula, formulaSteps);
}

/** Generates `MAX_INDEX` terms by recurrence, in floating point, without the nth-term formula. */
function generateTerms(match: QuestionMatch): number[] {
  const { slots } = match;
  const isGeometric = determineSequence(match)?.kind === "geometric";
  const terms = listSequenceTerms(slots.terms).map((term) => term.toNumber());
  if (slots.first && slots.change) {
    const [first, change] = [evaluateReal(slots.first), evaluateReal(slots.change)];
    terms.push(first, ...(isGeometric ? [first * change, first * change ** 2] : [first + change, first + 2 * change]));
  }
  const [a = NaN, b = NaN, c = NaN] = terms;
  while (terms.length < MAX_INDEX) {
    const last = terms.at(-1) ?? NaN;
    terms.push(isGeometric ? (last * b) / a : last + (b - a) + (terms.length - 1) * (c - 2 * b + a));
  }
  return terms;
}

function verifySequence(match: QuestionMatch, answer: MathNode): boolean {
  const { slots, words } = match;
  const terms = slots.formula ? [] : generateTerms(match);
  const getTerm = (n: number) =>
    slots.formula ? evaluateReal(slots.formula, { variables: { n } }) : (terms[n - 1] ?? NaN);
  const isClose = (actual: number, expected: number) => areValuesClose(actual, expected, 1e-7);
  if (asksMembership(match)) {
    const target = evaluateReal(slots.value as MathNode);
    const nearestIndex = Math.round((target - getTerm(1)) / (getTerm(2) - getTerm(1))) + 1;
    const nearestTerm = nearestIndex < 1 ? getTerm(1) : getTerm(nearestIndex);
    return Number.isFinite(nearestTerm) && isClose(nearestTerm, target) === (formatText(answer) === "yes");
  }
  const value = evaluateReal(answer);
  if (slots.value) return isClose(getTerm(value), evaluateReal(slots.value));
  if (words.task === "second") return isClose(value, getTerm(4) - 2 * getTerm(3) + getTerm(2));
  if (words.task === "common")
    return isClose(value, words.change === "ratio" ? getTerm(3) / getTerm(2) : getTerm(3) - getTerm(2));
  if (words.task === "sum")
    return isClose(
      value,
      (slots.count ? listIndexes(match).map(getTerm) : terms).reduce((sum, term) => sum + term, 0),
    );
  if (words.task === "nth" || words.task === "general")
    return [1, 2, 3, 4, 5, 9].every((n) => isClose(evaluateReal(answer, { variables: { n } }), getTerm(n)));
  const items = answer.kind === "list" ? answer.items : [answer];
  return listIndexes(match).every((n, index) => isClose(evaluateReal(items[index] as MathNode), getTerm(n)));
}

export const SEQUENCE_TOPIC: Topic = {
  id: "sequence",
  tokenize: tokenizeSequence,
  slotReaders: SEQUENCE_SLOT_READERS,
  patterns: SEQUENCE_PATTERNS,
  phrases: SEQUENCE_PHRASES,
  solve(match) {
    const resolved = resolveNotation(match);
    return resolved && solveSequence(resolved);
  },
  verify: (match, answer) => verifySequence(resolveNotation(match) as QuestionMatch, answer),
};
