// The count, sum or extreme of a small set of integers that the question describes.

import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { factorizeInteger, isPrimeInteger } from "../../math/numbers/integers.ts";
import { createNumber } from "../../math/syntax/builders.ts";
import { FIND } from "../reader/match-topic.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, Topic } from "../types.ts";
import { createNumberList, listFactorsByTrial } from "./factor-topics.ts";

const MAX_VALUE = 1000;
const LIST_RULE = describeRule(
  "list-matching-integers",
  "recognise-special-numbers",
  "A list in order shows that none is missed.",
  "List all the numbers that fit the description.",
);
const SUMMARY_RULE = describeRule(
  "summarise-listed-integers",
  "recognise-special-numbers",
  "The list holds every number that fits.",
  "Use your list to answer the question.",
);

const countFactors = (value: number): number => listFactorsByTrial(value).length;
const MEMBERSHIP_TESTS: Readonly<Record<string, (value: number) => boolean>> = {
  prime: (value) => countFactors(value) === 2,
  square: (value) => Number.isInteger(Math.sqrt(value)),
  cube: (value) => Math.round(Math.cbrt(value)) ** 3 === value,
  odd: (value) => value % 2 === 1,
  even: (value) => value % 2 === 0,
};

/** Returns undefined if a bound is out of range, or if "between" would change the set by including its bounds. */
function listMembers({ slots, words }: QuestionMatch): number[] | undefined {
  const [source, count, lower, upper] = [slots.source, slots.count, slots.lower, slots.upper].map(
    (node) => node && evaluateReal(node),
  );
  if ([source, count, lower, upper].some((value) => value !== undefined && !(value >= 1 && value <= MAX_VALUE)))
    return undefined;
  const isMember = (value: number) =>
    (MEMBERSHIP_TESTS[words.family ?? ""]?.(value) ?? true) && (source ?? value) % value === 0;
  if (words.between && [lower, upper].some((bound) => isMember(bound as number))) return undefined;
  const members: number[] = [];
  for (let value = (lower ?? 0) + 1; value < (upper ?? MAX_VALUE + 1) && members.length !== count; value++)
    if (isMember(value)) members.push(value);
  return members.length > 0 && members.length <= 30 && (count ?? members.length) === members.length
    ? members
    : undefined;
}

const FAMILY = `<family:${Object.keys(MEMBERSHIP_TESTS).join("|")}>`;
const SET = `([${FAMILY}] (factor|factors) of {source:integer}|first {count:integer} ${FAMILY} numbers
  |${FAMILY} (number|numbers) [are there|are|that are|that is] (<between:between> {lower:integer} and|less than|below|smaller than) {upper:integer})`;

export const INTEGER_SET_TOPIC: Topic = {
  id: "integer-set",
  patterns: [
    `${FIND} (<task:sum|total> of [all [of]]|<task:largest|biggest|greatest|highest|smallest|lowest>) ${SET}`,
    `how <task:many> ${SET} [are there]`,
    `(<task:list> [all]|(write|write down|find) <task:all>) ${SET}`,
  ],
  solve(match) {
    const { task = "", family } = match.words;
    const members = listMembers(match);
    // Courses disagree on whether a repeated prime factor counts once, and on whether 0 is square or even.
    const isExtreme = task.endsWith("est");
    const mayStartAtZero = !match.slots.source && !match.words.between && /^(?:square|cube|even)$/.test(family ?? "");
    if (!members || (match.slots.source && family === "prime" && !isExtreme)) return undefined;
    if (mayStartAtZero && !match.slots.count && !/^(?:largest|biggest|greatest|highest)$/.test(task)) return undefined;
    const list = createNumberList(members);
    if (task === "list" || task === "all") return { answer: list, steps: [createStep(LIST_RULE, list)] };
    const extreme = members.at(/^(?:smallest|lowest)$/.test(task) ? 0 : -1) as number;
    const answer = createNumber(
      isExtreme ? extreme : task === "many" ? members.length : members.reduce((a, b) => a + b),
    );
    return { answer, steps: [createStep(LIST_RULE, list), createStep(SUMMARY_RULE, answer)] };
  },
  // Membership is tested again by factorisation.
  verify(match, answer) {
    const members = listMembers(match) as number[];
    const { task = "", family } = match.words;
    const isMember = (value: number) => {
      const powers = factorizeInteger(BigInt(value)) ?? [];
      const index = family === "square" ? 2 : family === "cube" ? 3 : 1;
      return family === "prime"
        ? isPrimeInteger(BigInt(value))
        : powers.every(([, exponent]) => exponent % index === 0);
    };
    return members.every(isMember) && (!task.endsWith("est") || members.includes(evaluateReal(answer)));
  },
};
