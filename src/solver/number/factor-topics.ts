import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { computeIntegerGcd, computeIntegerLcm, factorizeInteger, listDivisors } from "../../math/numbers/integers.ts";
import { createCollection, createEquation, createNumber, createPower } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { createProduct, listFactorNodes } from "../../math/syntax/terms.ts";
import { areNodesEqual, getChildren } from "../../math/syntax/traversal.ts";
import { FIND } from "../reader/match-topic.ts";
import { createSlotReader, SLOT_READERS } from "../reader/slots.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, SlotReader, Topic } from "../types.ts";
import { readNumberList } from "./number-list.ts";
import { createResultStep, createTimes, evaluateItems, haveEqualValues, isNaturalLiteral } from "./values.ts";

const MAX_OPERAND = 100_000_000;
const MAX_MULTIPLE_COUNT = 20;

const PRIME_FACTORS_RULE = describeRule(
  "divide-by-primes",
  "find-prime-factors",
  "Every whole number above 1 is a product of primes in exactly one way.",
  "Keep dividing by the smallest prime that goes in exactly.",
);
const INDEX_FORM_RULE = describeRule(
  "group-repeated-primes",
  "find-prime-factors",
  "A repeated factor is a power.",
  "Write each repeated prime with an index.",
);
const HCF_RULE = describeRule(
  "multiply-common-primes",
  "find-hcf",
  "A common factor can only use primes that all the numbers have.",
  "Multiply the lowest power of each prime that all the numbers share.",
);
const LCM_RULE = describeRule(
  "multiply-highest-prime-powers",
  "find-lcm",
  "A common multiple must contain the prime factors of every number.",
  "Multiply the highest power of each prime that appears.",
);
const FACTOR_PAIRS_RULE = describeRule(
  "list-factor-pairs",
  "list-factors",
  "Factors come in pairs whose product is the number.",
  "Try 1, 2, 3 and so on, until the pairs meet.",
);
const FACTOR_LIST_RULE = describeRule(
  "collect-factors",
  "list-factors",
  "Each number in a pair is a factor, and is counted once.",
  "Collect the numbers from all the pairs.",
);
const PRIME_TEST_RULE = describeRule(
  "count-factors-for-primality",
  "identify-primes",
  "A prime has exactly two factors: 1 and itself.",
  "Does any other number divide it exactly?",
);
const MULTIPLES_RULE = describeRule(
  "list-times-table",
  "list-multiples",
  "The multiples of a number are its times table.",
  "Multiply the number by 1, 2, 3 and so on.",
);

/** Returns the value of a positive integer that is small enough to check by trial division, and NaN otherwise. */
export function readOperand(node: MathNode | undefined): number {
  const value = node && isNaturalLiteral(node) ? node.value.toNumber() : 0;
  return value >= 1 && value <= MAX_OPERAND ? value : Number.NaN;
}

export function listFactorsByTrial(value: number): number[] {
  const factors = new Set<number>();
  for (let divisor = 1; divisor * divisor <= value; divisor++)
    if (value % divisor === 0) factors.add(divisor).add(value / divisor);
  return [...factors];
}

export function createPrimeProduct(value: bigint): MathNode {
  const factors = (factorizeInteger(value) ?? []).map(([prime, count]) =>
    count > 1 ? createPower(createNumber(prime), count) : createNumber(prime),
  );
  return createProduct(factors, "cross");
}

export const createNumberList = (values: readonly (bigint | number)[]): MathNode =>
  createCollection("list", values.map(createNumber));

export const PRIME_FACTORISATION_TOPIC: Topic = {
  id: "prime-factorisation",
  patterns: [
    `[${FIND}|write] prime (factorisation|factorization|factor decomposition|decomposition) of [number] {source:integer}`,
    "(factor|factorise|factorize) {source:integer} [into (primes|prime factors)]",
    "[write|express|what is] {source:integer} [written] as product of [powers of] [its] (prime factors|primes|prime numbers)",
    "(write|express) [number] as product of [its] (prime factors|primes|prime numbers) {source:integer}",
  ],
  phrases: [
    "[[and] (give|giving|write|leave) your answer] (in|using) (index|exponent|exponential) (form|notation)",
    "using factor tree",
  ],
  solve({ slots: { source }, modifiers }) {
    const value = readOperand(source);
    if (!source || !(value > 1) || modifiers.rounding) return undefined;
    const primes = (factorizeInteger(BigInt(value)) ?? []).flatMap(([prime, count]) =>
      Array.from({ length: count }, () => createNumber(prime)),
    );
    const [product, answer] = [createProduct(primes, "cross"), createPrimeProduct(BigInt(value))];
    const steps = [createResultStep(PRIME_FACTORS_RULE, source, product)];
    if (!areNodesEqual(product, answer)) steps.push(createStep(INDEX_FORM_RULE, answer));
    return { answer, steps, form: "prime-factors" };
  },
  verify: ({ slots }, answer) =>
    haveEqualValues(slots.source as MathNode, answer) &&
    listFactorNodes(answer).every(
      (factor) => listFactorsByTrial(evaluateReal(factor.kind === "power" ? factor.base : factor)).length === 2,
    ),
};

/** Reads products such as 2² × 3 as a list of their values. */
const readProductList: SlotReader = (tokens, index) =>
  (SLOT_READERS.list as SlotReader)(tokens, index).flatMap(({ node, end }) => {
    const values = getChildren(node).some(({ kind }) => kind === "multiply") ? evaluateItems(node) : undefined;
    return values && values.length > 1 ? [{ node: createCollection("list", values.map(createNumber)), end }] : [];
  });

export function readCommonFactorQuestion({ slots: { numbers, call }, words }: QuestionMatch): {
  isHcf: boolean;
  values: number[];
} {
  const isHcf = call?.kind === "call" ? call.name === "gcd" : words.hcf !== undefined;
  const list = numbers ?? call;
  return { isHcf, values: list ? getChildren(list).map(readOperand) : [Number.NaN] };
}

export const HCF_LCM_TOPIC: Topic = {
  id: "hcf-lcm",
  patterns: [
    `[${FIND}] ((highest|greatest|largest) common <hcf:factor|divisor> [hcf|gcf|gcd]|<hcf:hcf|gcf|gcd>) [of|for] [pair of|two|three] [numbers] {numbers:numbers}`,
    `[${FIND}] ((lowest|least|smallest) common <lcm:multiple> [lcm]|<lcm:lcm>) [of|for] [pair of|two|three] [numbers] {numbers:numbers}`,
    `${FIND} ((highest|greatest) common <hcf:factor|divisor>|(lowest|least) common <lcm:multiple>|<hcf:hcf|gcf>|<lcm:lcm>) [of [pair of|two|three] numbers]`,
    `[${FIND}] ((lowest|least|smallest) common <lcm:denominator>|<lcm:lcd>) [of|for] [fractions] {numbers:denominators}`,
    `${FIND} (smallest|lowest|least) [positive] [whole] number (that|which) is (<lcm:multiple> of|<lcm:divisible> by) [both] {numbers:numbers}`,
    `${FIND} (largest|highest|greatest|biggest) [whole] number (that|which) (is <hcf:factor> of|<hcf:divides> [exactly] [into]) [both] {numbers:numbers}`,
    `[${FIND}] {call:call}`,
  ],
  phrases: [
    "(using|by) (prime (factor|factors|factorisation|factorization)|listing (factors|multiples)) [method]",
    "{numbers:numbers}",
  ],
  slotReaders: {
    numbers: (tokens, index) => [...readNumberList(tokens, index), ...readProductList(tokens, index)],
    denominators: (tokens, index) =>
      readNumberList(tokens, index).flatMap(({ node, end }) => {
        const items = getChildren(node).flatMap((item) => (item.kind === "divide" ? [item.right] : []));
        return items.length === getChildren(node).length ? [{ node: createCollection("list", items), end }] : [];
      }),
    call: createSlotReader((node) => node.kind === "call" && ["gcd", "lcm"].includes(node.name)),
  },
  solve(match) {
    const { isHcf, values } = readCommonFactorQuestion(match);
    if ((match.words.hcf && match.words.lcm) || (match.slots.call && match.slots.numbers)) return undefined;
    if (values.length > 6 || values.some(Number.isNaN)) return undefined;
    const result = values.map(BigInt).reduce((a, b) => (isHcf ? computeIntegerGcd : computeIntegerLcm)(a, b));
    const [product, answer] = [createPrimeProduct(result), createNumber(result)];
    if (!haveEqualValues(product, answer)) return undefined;
    const steps = values.map((value) =>
      createResultStep(PRIME_FACTORS_RULE, createNumber(value), createPrimeProduct(BigInt(value))),
    );
    const conclusion = areNodesEqual(product, answer) ? answer : createEquation(product, answer);
    return { answer, steps: [...steps, createStep(isHcf ? HCF_RULE : LCM_RULE, conclusion)] };
  },
  verify(match, answer) {
    const { isHcf, values } = readCommonFactorQuestion(match);
    const result = evaluateReal(answer);
    const quotients = values.map((value) => (isHcf ? value / result : result / value));
    if (!Number.isSafeInteger(result) || !quotients.every(Number.isInteger) || Math.min(...quotients) > MAX_OPERAND)
      return false;
    return listFactorsByTrial(Math.min(...quotients)).every(
      (factor) => factor === 1 || quotients.some((quotient) => quotient % factor !== 0),
    );
  },
};

export const FACTORS_TOPIC: Topic = {
  id: "factors",
  patterns: [
    `[${FIND}|list|write] [all [of]|complete list of|list of [all]] [positive] <task:factors|divisors> of [number] {source:integer}`,
    "how <task:many> [positive] (factors|divisors) does [number] {source:integer} have",
    `[${FIND}] <task:number> of [positive] (factors|divisors) of {source:integer}`,
    "is {source:integer} <task:prime> [number]",
  ],
  solve({ slots, words: { task } }) {
    const value = readOperand(slots.source);
    const factors = value ? listDivisors(BigInt(value)) : undefined;
    if (!factors || factors.length > 100) return undefined;
    const pairs = factors
      .slice(0, Math.ceil(factors.length / 2))
      .map((factor) => createTimes(createNumber(factor), createNumber(BigInt(value) / factor)));
    const answer: MathNode =
      task === "prime"
        ? { kind: "text", text: factors.length === 2 ? "Yes" : "No" }
        : task === "many" || task === "number"
          ? createNumber(factors.length)
          : createNumberList(factors);
    const conclusion = createStep(task === "prime" ? PRIME_TEST_RULE : FACTOR_LIST_RULE, answer);
    return { answer, steps: [createStep(FACTOR_PAIRS_RULE, createCollection("list", pairs)), conclusion] };
  },
  verify({ slots }, answer) {
    const factors = listFactorsByTrial(readOperand(slots.source)).sort((a, b) => a - b);
    if (answer.kind === "text") return (answer.text === "Yes") === (factors.length === 2);
    return areNodesEqual(answer, answer.kind === "list" ? createNumberList(factors) : createNumber(factors.length));
  },
};

export const MULTIPLES_TOPIC: Topic = {
  id: "multiples",
  patterns: [`[${FIND}|list|write] first {count:integer} multiples of {source:integer}`],
  solve({ slots }) {
    const [count, value] = [readOperand(slots.count), readOperand(slots.source)];
    if (!(count <= MAX_MULTIPLE_COUNT) || !value) return undefined;
    const answer = createNumberList(Array.from({ length: count }, (_, index) => value * (index + 1)));
    return { answer, steps: [createStep(MULTIPLES_RULE, answer)] };
  },
  verify: ({ slots }, answer) =>
    getChildren(answer).every((item, index) => evaluateReal(item) / readOperand(slots.source) === index + 1),
};
