import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { computeIntegerGcd, computeIntegerLcm } from "../../../../math/numbers/integers.ts";
import { readCommonFactorQuestion } from "../../../number/factor-topics.ts";
import type { BuggyRule, WrongResults } from "../../types.ts";
import { listFactors, listPrimeFactors, multiplyDistinctPrimes, multiplyValues } from "./factors.ts";
import type { QuestionAnswer } from "./operands.ts";

/** Defines wrong answers to a question that asks for `kind`. */
const defineCommonFactorError = (
  kind: "hcf" | "lcm",
  compute: (values: number[], key: number) => WrongResults,
): QuestionAnswer => ({
  topics: ["hcf-lcm"],
  answer(match, { answer }) {
    const { isHcf, values } = readCommonFactorQuestion(match);
    const key = evaluateReal(answer);
    return isHcf === (kind === "hcf") && key < 1e8 && compute(values, key);
  },
});

export const HCF_LCM_BUGS: readonly BuggyRule[] = [
  {
    misconception: "lcm-for-hcf",
    frequency: "common",
    example: ["Find the HCF of 12 and 18", "36"],
    ...defineCommonFactorError("hcf", (values) => values.map(BigInt).reduce(computeIntegerLcm)),
  },
  {
    misconception: "common-factor-not-highest",
    frequency: "common",
    example: ["Find the HCF of 24 and 36", "6"],
    ...defineCommonFactorError("hcf", (_, key) => listFactors(key).slice(1, -1).slice(-4)),
  },
  {
    misconception: "hcf-not-common-to-all",
    frequency: "occasional",
    example: ["Find the HCF of 24 and 36", "24"],
    ...defineCommonFactorError("hcf", (values) => [Math.min(...values), listFactors(Math.max(...values)).at(-2)]),
  },
  {
    misconception: "adds-prime-factors",
    frequency: "occasional",
    example: ["Find the HCF of 30 and 45", "8"],
    ...defineCommonFactorError("hcf", (_, key) => listPrimeFactors(key).reduce((sum, prime) => sum + prime, 0)),
  },
  {
    misconception: "hcf-for-lcm",
    frequency: "common",
    example: ["Find the LCM of 12 and 18", "6"],
    ...defineCommonFactorError("lcm", (values) => values.map(BigInt).reduce(computeIntegerGcd)),
  },
  {
    misconception: "product-for-lcm",
    frequency: "common",
    example: ["Find the LCM of 6 and 8", "48"],
    ...defineCommonFactorError("lcm", multiplyValues),
  },
  {
    misconception: "common-multiple-not-lowest",
    frequency: "occasional",
    example: ["Find the LCM of 12 and 18", "72"],
    ...defineCommonFactorError("lcm", (_, key) => [2 * key, 3 * key]),
  },
  {
    misconception: "lcm-not-common-to-all",
    frequency: "occasional",
    example: ["Find the LCM of 12 and 18", "18"],
    ...defineCommonFactorError("lcm", (values) => Math.max(...values)),
  },
  {
    misconception: "swaps-factors-and-multiples",
    frequency: "occasional",
    example: ["Find the LCM of 12 and 18", "2"],
    ...defineCommonFactorError("lcm", (values) =>
      listFactors(Number(values.map(BigInt).reduce(computeIntegerGcd))).slice(0, 2),
    ),
  },
  {
    misconception: "loses-repeated-primes",
    frequency: "occasional",
    example: ["Find the LCM of 12 and 10", "30"],
    ...defineCommonFactorError("lcm", (_, key) => multiplyDistinctPrimes(key)),
  },
];
