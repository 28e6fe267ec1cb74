import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { factorizeInteger, listDivisors } from "../../../../math/numbers/integers.ts";
import { createNumber } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { createProduct } from "../../../../math/syntax/terms.ts";
import { createNumberList, createPrimeProduct } from "../../../number/factor-topics.ts";
import { createTimes } from "../../../number/values.ts";
import type { BuggyRule, WrongResults } from "../../types.ts";
import type { QuestionAnswer } from "./operands.ts";
import { readNumeral } from "./operands.ts";

export const listFactors = (value: number): number[] => (listDivisors(BigInt(value)) ?? []).map(Number);
const listMultiples = (value: number, count: number, first = 1): number[] =>
  Array.from({ length: count }, (_, index) => value * (first + index));
const listPrimePowers = (value: number): [prime: number, exponent: number][] =>
  (factorizeInteger(BigInt(value)) ?? []).map(([prime, exponent]) => [Number(prime), exponent]);
export const multiplyValues = (values: readonly number[]): number =>
  values.reduce((product, value) => product * value, 1);
export const multiplyDistinctPrimes = (value: number): number =>
  multiplyValues(listPrimePowers(value).map(([prime]) => prime));

/** Defines wrong lists of the factors of a number. A question that asks how many there are gets their lengths. */
const defineFactorListError = (compute: (factors: number[], value: number) => number[][]): QuestionAnswer => ({
  topics: ["factors"],
  answer({ slots }, { answer }) {
    if (answer.kind === "text") return undefined;
    const value = evaluateReal(slots.source as MathNode);
    return compute(listFactors(value), value)
      .filter((list) => list.length > 0)
      .map((list) => (answer.kind === "list" ? createNumberList(list) : list.length));
  },
});

const defineMultipleListError = (compute: (value: number, count: number) => number[]): QuestionAnswer => ({
  topics: ["multiples"],
  answer: ({ slots }) =>
    createNumberList(compute(evaluateReal(slots.source as MathNode), evaluateReal(slots.count as MathNode))),
});

const defineFactorisationError = (
  compute: (powers: [prime: number, exponent: number][], value: number) => WrongResults,
): QuestionAnswer => ({
  topics: ["prime-factorisation"],
  answer({ slots }) {
    const value = evaluateReal(slots.source as MathNode);
    return compute(listPrimePowers(value), value);
  },
});

const createNumberProduct = (values: readonly number[]): MathNode => createProduct(values.map(createNumber), "cross");
export const listPrimeFactors = (value: number): number[] =>
  listPrimePowers(value).flatMap(([prime, exponent]) => Array<number>(exponent).fill(prime));

export function isComposite(node: MathNode): boolean {
  const numeral = readNumeral(node);
  return numeral?.decimalPlaces === 0 && numeral.value > 1 && listPrimeFactors(numeral.value).length > 1;
}

export const FACTOR_BUGS: readonly BuggyRule[] = [
  {
    misconception: "omits-trivial-factors",
    frequency: "common",
    example: ["List the factors of 18", "2, 3, 6, 9"],
    ...defineFactorListError((factors) => [factors.slice(1, -1), factors.slice(1), factors.slice(0, -1)]),
  },
  {
    misconception: "misses-factor-pair",
    frequency: "occasional",
    example: ["List the factors of 24", "1, 2, 4, 6, 12, 24"],
    ...defineFactorListError((factors, value) =>
      factors
        .filter((factor) => factor > 2 && factor ** 2 <= value)
        .slice(-4)
        .map((missed) => factors.filter((factor) => factor !== missed && factor * missed !== value)),
    ),
  },
  {
    misconception: "lists-half-of-factor-pairs",
    frequency: "occasional",
    example: ["List the factors of 24", "1, 2, 3, 4"],
    ...defineFactorListError((factors, value) => [factors.filter((factor) => factor ** 2 <= value)]),
  },
  {
    misconception: "counts-square-root-twice",
    frequency: "common",
    example: ["How many factors does 36 have?", "10"],
    ...defineFactorListError((factors, value) => (factors.length % 2 === 1 ? [[...factors, Math.sqrt(value)]] : [])),
  },
  {
    misconception: "lists-prime-factors-only",
    frequency: "occasional",
    example: ["List the factors of 30", "2, 3, 5"],
    ...defineFactorListError((_, value) => [listPrimePowers(value).map(([prime]) => prime)]),
  },
  {
    misconception: "swaps-factors-and-multiples",
    frequency: "common",
    example: ["List the factors of 6", "6, 12, 18, 24"],
    topics: ["factors"],
    answer: ({ slots }, { answer }) =>
      answer.kind === "list" &&
      [3, 4, 5, 6].map((count) => createNumberList(listMultiples(evaluateReal(slots.source as MathNode), count))),
  },
  {
    misconception: "swaps-factors-and-multiples",
    frequency: "common",
    example: ["List the first 4 multiples of 12", "1, 2, 3, 4"],
    ...defineMultipleListError((value, count) => listFactors(value).slice(0, count)),
  },
  {
    misconception: "multiples-omit-number-itself",
    frequency: "common",
    example: ["List the first 4 multiples of 7", "14, 21, 28, 35"],
    ...defineMultipleListError((value, count) => listMultiples(value, count, 2)),
  },
  {
    misconception: "multiples-start-at-one",
    frequency: "occasional",
    example: ["List the first 4 multiples of 7", "1, 7, 14, 21"],
    ...defineMultipleListError((value, count) => [1, ...listMultiples(value, count - 1)]),
  },
  {
    misconception: "multiples-by-doubling",
    frequency: "occasional",
    example: ["List the first 4 multiples of 7", "7, 14, 28, 56"],
    ...defineMultipleListError((value, count) => listMultiples(1, count, 0).map((index) => value * 2 ** index)),
  },
  {
    misconception: "loses-repeated-primes",
    frequency: "common",
    example: ["Write 60 as a product of prime factors", "2 × 3 × 5"],
    ...defineFactorisationError((powers, value) => [
      multiplyDistinctPrimes(value),
      ...powers.map(([prime, exponent]) => exponent > 2 && value / prime),
    ]),
  },
  {
    misconception: "swaps-base-and-index",
    frequency: "occasional",
    example: ["Write 40 as a product of prime factors", "3^2 × 5"],
    ...defineFactorisationError((powers) =>
      multiplyValues(powers.map(([prime, exponent]) => (exponent > 1 ? exponent ** prime : prime))),
    ),
  },
  {
    misconception: "adds-prime-factors",
    frequency: "occasional",
    example: ["Write 60 as a product of prime factors", "2 + 2 + 3 + 5"],
    ...defineFactorisationError((powers) => [
      powers.reduce((sum, [prime, exponent]) => sum + prime * exponent, 0),
      powers.reduce((sum, [prime, exponent]) => sum + prime ** exponent, 0),
    ]),
  },
  {
    misconception: "incomplete-factorization",
    frequency: "common",
    example: ["Write 60 as a product of prime factors", "2 × 2 × 15"],
    isFormError: true,
    ...defineFactorisationError((_, value) =>
      listFactors(value)
        .slice(1, -1)
        .filter((factor) => listPrimeFactors(factor).length > 1)
        .slice(0, 8)
        .flatMap((composite) => {
          const rest = listPrimeFactors(value / composite);
          return [
            createNumberProduct([...rest, composite].sort((a, b) => a - b)),
            createTimes(createPrimeProduct(BigInt(value / composite)), createNumber(composite)),
          ];
        }),
    ),
  },
  {
    misconception: "one-as-prime",
    frequency: "common",
    example: ["Write 30 as a product of prime factors", "1 × 2 × 3 × 5"],
    isFormError: true,
    ...defineFactorisationError((_, value) => createNumberProduct([1, ...listPrimeFactors(value)])),
  },
  {
    misconception: "odd-as-prime",
    frequency: "common",
    example: ["What is the next prime number after 47?", "49"],
    cue: /prime number/,
    isInstance(answer, key) {
      const [value, keyValue] = [answer, key].map((node) => evaluateReal(node)) as [number, number];
      return isComposite(answer) && !isComposite(key) && value % 2 === 1 && Math.abs(value - keyValue) <= 6;
    },
  },
];
