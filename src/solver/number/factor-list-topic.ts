import { isDeepStrictEqual } from "node:util";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { computeIntegerGcd, factorizeInteger, listDivisors } from "../../math/numbers/integers.ts";
import { createCollection, createNumber } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { FIND } from "../reader/match-topic.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, Topic } from "../types.ts";
import { listFactorsByTrial, readOperand } from "./factor-topics.ts";
import { readNumberList } from "./number-list.ts";

const SELECT_FACTORS_RULE = describeRule(
  "select-common-factors",
  "list-factors",
  "A common factor divides every one of the numbers exactly.",
  "List the factors of each number, and keep those that are in every list.",
);
const SELECT_PRIMES_RULE = describeRule(
  "select-prime-factors",
  "find-prime-factors",
  "A prime factor is a factor that is prime.",
  "List the factors, and keep those that are prime.",
);

const readValues = ({ slots: { numbers, source } }: QuestionMatch): number[] =>
  (source ? [source] : getChildren(numbers as MathNode)).map(readOperand);

/** The common factors of several numbers, or the prime factors of a number that repeats none. */
export const FACTOR_LIST_TOPIC: Topic = {
  id: "factor-list",
  patterns: [`[${FIND}|list|write] [all [of]] (common factors of {numbers:numbers}|prime factors of {source:integer})`],
  slotReaders: { numbers: readNumberList },
  solve(match) {
    const values = readValues(match);
    if (values.some(Number.isNaN)) return undefined;
    const gcd = values.map(BigInt).reduce(computeIntegerGcd);
    const primes = match.slots.source && factorizeInteger(gcd);
    // Courses disagree on whether a repeated prime is listed once.
    if (primes?.some(([, count]) => count > 1)) return undefined;
    const factors = primes?.map(([prime]) => prime) ?? listDivisors(gcd) ?? [];
    const answer = createCollection("list", factors.map(createNumber));
    return factors.length > 0 && factors.length <= 30
      ? { answer, steps: [createStep(primes ? SELECT_PRIMES_RULE : SELECT_FACTORS_RULE, answer)] }
      : undefined;
  },
  verify(match, answer) {
    const values = readValues(match);
    const expected = listFactorsByTrial(Math.min(...values)).filter((factor) =>
      match.slots.source ? listFactorsByTrial(factor).length === 2 : values.every((value) => value % factor === 0),
    );
    return isDeepStrictEqual(
      expected.sort((a, b) => a - b),
      getChildren(answer).map((item) => evaluateReal(item)),
    );
  },
};
