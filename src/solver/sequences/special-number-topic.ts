import { isDeepStrictEqual } from "node:util";
import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { isPrimeInteger } from "../../math/numbers/integers.ts";
import type { Rational } from "../../math/numbers/rational.ts";
import { createNumber } from "../../math/syntax/builders.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { substituteVariables } from "../../math/syntax/variables.ts";
import { createWorkingStep, instantiateFormula } from "../formula-steps.ts";
import { listFactorsByTrial } from "../number/factor-topics.ts";
import { FIND } from "../reader/match-topic.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, RuleDescription, Topic } from "../types.ts";
import { SEQUENCE_SLOT_READERS, tokenizeSequence } from "./sequence-wording.ts";

const MAX_VALUE = 100_000;

const isPrimeByTrial = (value: number): boolean => listFactorsByTrial(value).length === 2;

interface NumberFamily {
  readonly rule: RuleDescription;
  /** The member at a 1-based `index`, in the variable n. Primes have no formula. */
  readonly formula?: string;
  isMember(value: number, base: number): boolean;
}

const describeFamilyRule = (name: string, reason: string, hint: string): RuleDescription =>
  describeRule(`find-${name}-number`, "recognise-special-numbers", reason, hint);

const FAMILIES: Readonly<Record<string, NumberFamily>> = {
  square: {
    rule: describeFamilyRule(
      "square",
      "A square number is a whole number times itself.",
      "Which whole number do you need to square?",
    ),
    formula: "n^2",
    isMember: (value) => Number.isInteger(Math.sqrt(value)),
  },
  cube: {
    rule: describeFamilyRule(
      "cube",
      "A cube number is a product of three equal whole numbers.",
      "Which whole number do you need to cube?",
    ),
    formula: "n^3",
    isMember: (value) => Math.round(Math.cbrt(value)) ** 3 === value,
  },
  triangle: {
    rule: describeFamilyRule(
      "triangle",
      "A triangle number is a sum of consecutive whole numbers from 1.",
      "Each gap between triangle numbers is one more than the gap before it.",
    ),
    formula: "n × (n + 1) ÷ 2",
    isMember: (value) => Number.isInteger(Math.sqrt(8 * value + 1)),
  },
  multiple: {
    rule: describeRule(
      "find-multiple",
      "list-multiples",
      "The multiples of a number are its times table.",
      "Count along the times table.",
    ),
    formula: "n × b",
    isMember: (value, base) => value % base === 0,
  },
  prime: {
    rule: describeRule(
      "search-for-prime",
      "identify-primes",
      "A prime has exactly two factors: 1 and itself.",
      "Test the numbers in turn for factors.",
    ),
    isMember: isPrimeByTrial,
  },
};

const getFamily = ({ words }: QuestionMatch): NumberFamily =>
  FAMILIES[words.family === "triangular" ? "triangle" : (words.family ?? "")] as NumberFamily;

/** Returns the value that the answer must exceed, or NaN if the listed terms are not consecutive members. */
function readLowerBound(match: QuestionMatch): number {
  const { after, listed, base } = match.slots;
  if (!listed) return after ? evaluateReal(after) : 0;
  const values = getChildren(listed)
    .filter(({ kind }) => kind !== "constant")
    .map((item) => evaluateReal(item));
  const [first = NaN, last = NaN] = [values[0], values.at(-1)];
  if (after || !(first >= 1 && last <= MAX_VALUE && first <= last)) return NaN;
  const members = Array.from({ length: last - first + 1 }, (_, offset) => first + offset).filter((value) =>
    getFamily(match).isMember(value, base ? evaluateReal(base) : 1),
  );
  return isDeepStrictEqual(members, values) ? last : NaN;
}

const FAMILY = "(<family:square|cube|triangle|triangular|prime> [number|numbers]|<family:multiple> of {base:integer})";

/** The nth or the next square, cube, triangle number, prime or multiple. */
export const SPECIAL_NUMBER_TOPIC: Topic = {
  id: "special-number",
  tokenize: tokenizeSequence,
  slotReaders: SEQUENCE_SLOT_READERS,
  patterns: [
    `(${FIND}|write) {index:ordinal} ${FAMILY}`,
    `(${FIND}|write) (next|first|smallest) ${FAMILY} [that is] (after|above|(greater|larger|bigger|more) than) {after:integer}`,
    `(what|which) ${FAMILY} comes [next] after {after:integer}`,
    `[here are [two|three|four] [consecutive] ${FAMILY}] {listed:list} ${FIND} next ${FAMILY} [in sequence]`,
  ],
  solve(match) {
    const { rule, formula } = getFamily(match);
    const { index, base = createNumber(1) } = match.slots;
    const [lowerBound, position] = [readLowerBound(match), index ? evaluateReal(index) : undefined];
    if (
      !(
        lowerBound >= 0 &&
        lowerBound <= 10_000 &&
        (position ?? 1) >= 1 &&
        (position ?? 1) <= 200 &&
        evaluateReal(base) >= 1
      )
    )
      return undefined;
    if (!formula) {
      let prime = lowerBound;
      for (let count = 0; count < (position ?? 1);) if (isPrimeInteger(BigInt(++prime))) count++;
      return { answer: createNumber(prime), steps: [createStep(rule, createNumber(prime))] };
    }
    const template = instantiateFormula(formula, { b: base });
    let n = position ?? 1;
    while (evaluateReal(template, { variables: { n } }) <= lowerBound) n++;
    const working = substituteVariables(template, { n: createNumber(n) });
    const answer = createNumber(evaluateExact(working) as Rational);
    return { answer, steps: [createWorkingStep(rule, working, answer)] };
  },
  verify(match, answer) {
    const [value, { index, base }] = [evaluateReal(answer), match.slots];
    const isMember = (candidate: number) => getFamily(match).isMember(candidate, base ? evaluateReal(base) : 1);
    if (value > MAX_VALUE || !isMember(value)) return false;
    let count = 0;
    for (let candidate = readLowerBound(match) + 1; candidate <= value; candidate++) if (isMember(candidate)) count++;
    return count === (index ? evaluateReal(index) : 1);
  },
};
