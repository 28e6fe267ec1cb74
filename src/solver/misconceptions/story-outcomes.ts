// Generates the answers that wrong methods give to a story problem, from its numbers and its key.

import { Rational } from "../../math/numbers/rational.ts";
import { createNumber } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { containsNode, mapTree } from "../../math/syntax/traversal.ts";
import { listFreeVariables } from "../../math/syntax/variables.ts";
import { createDecimalOrFraction, createDivision } from "../number/values.ts";
import { parseFormula } from "./patterns.ts";
import type { RuleIndex } from "./rule-index.ts";
import { createOutcomes } from "./rule-index.ts";
import type { Variables } from "./sampling.ts";
import { areSamplesEqual, estimateRoundingTolerance, sampleValue } from "./sampling.ts";
import type { BuggyRule, GivenKind, GivenNumber, StoryBug, WrongOutcome } from "./types.ts";

const MAX_GIVEN_COUNT = 9;
/** A formula that ignores more of the required givens than this is taken to yield the key by coincidence. */
const MAX_UNUSED_COUNT = 1;
const ARITHMETIC_KINDS = new Set(["add", "subtract", "multiply", "divide", "variable"]);

export interface Story {
  /** The question and then the key, whose unit may be the only cue, in lower case and without markup. */
  readonly wording: string;
  /** The givens as written, and then converted to each unit of the story. */
  readonly readings: readonly (readonly GivenNumber[])[];
  /** The key's number, without its unit or per cent sign. */
  readonly key: MathNode;
  /** True if the question asks for a rounded answer. */
  readonly isRounded: boolean;
}

/** The formula letters that bind each kind of given. `n` and `d` are the numerator and the denominator of `f`. */
const LETTERS_BY_KIND: Record<GivenKind, string> = {
  number: "abchmstxy",
  percentage: "pqr",
  fraction: "fgabchmstxy",
  "ratio-part": "uvw",
  "clock-time": "TU",
  "conversion-factor": "k",
  pi: "z",
};

type Assignment = Readonly<Record<string, GivenNumber>>;

/** Lists each assignment of distinct `givens` to `letters` that leaves at most `maxUnusedCount` required givens. */
function listAssignments(letters: readonly string[], givens: readonly GivenNumber[], maxUnusedCount: number) {
  const assignments: Assignment[] = [];
  const assignment: Record<string, GivenNumber> = {};
  const isUsed = givens.map(() => false);
  const assignFrom = (letterIndex: number, requiredCount: number): void => {
    if (requiredCount > letters.length - letterIndex + maxUnusedCount) return;
    const letter = letters[letterIndex];
    if (letter === undefined) return void assignments.push({ ...assignment });
    givens.forEach((given, index) => {
      if (isUsed[index] || !LETTERS_BY_KIND[given.kind].includes(letter)) return;
      isUsed[index] = true;
      assignment[letter] = given;
      assignFrom(letterIndex + 1, requiredCount - (given.isOptional ? 0 : 1));
      isUsed[index] = false;
    });
  };
  assignFrom(0, givens.filter(({ isOptional }) => !isOptional).length);
  return assignments;
}

function computeVariables(assignment: Assignment): Variables {
  const variables: Record<string, number> = {};
  for (const letter in assignment) {
    const { value, factor = 1, denominator = 1 } = assignment[letter] as GivenNumber;
    variables[letter] = value * factor;
    if (letter === "f") Object.assign(variables, { n: Math.round(value * denominator), d: denominator });
  }
  return variables;
}

/** A correct formula, with the rules that state it. */
interface Method {
  formula: MathNode;
  rules: StoryBug[];
}

const lettersByFormula = new WeakMap<MathNode, string[]>();

const groupByFormula = (rules: readonly StoryBug[]): Method[] =>
  Array.from(
    Map.groupBy(rules, ({ right }) => parseFormula(right)),
    ([formula, group]) => ({ formula, rules: group }),
  );

/** Lists those of `methods` that yield the key from `givens`, each with the assignments that do. */
function findMethods(story: Story, givens: readonly GivenNumber[], methods: readonly Method[], maxUnusedCount: number) {
  const [keyValue, tolerance] = [sampleValue(story.key), estimateRoundingTolerance(story.key, story.isRounded)];
  return methods.flatMap(({ formula, rules }) => {
    const letters = lettersByFormula.getOrInsertComputed(formula, listFreeVariables);
    const assignments = listAssignments(letters, givens, maxUnusedCount).filter((assignment) =>
      areSamplesEqual(sampleValue(formula, computeVariables(assignment)), keyValue, tolerance),
    );
    return assignments.length > 0 ? { formula, assignments, rules } : [];
  });
}

/** Returns the methods of the first reading that has any. A fallback method applies only if no specific one does. */
function selectMethods(story: Story, { storyCues, storyMethods }: RuleIndex): ReturnType<typeof findMethods> {
  const matchingCues = new Set(storyCues.filter((cue) => cue.test(story.wording)));
  const rules = storyMethods.filter(({ cue }) => matchingCues.has(cue));
  const specific = groupByFormula(rules.filter(({ isFallback }) => !isFallback));
  const fallback = groupByFormula(rules.filter(({ isFallback }) => isFallback));
  const readings = story.readings.filter((givens) => givens.length <= MAX_GIVEN_COUNT);
  for (const givens of readings) {
    const specificMethods = findMethods(story, givens, specific, MAX_UNUSED_COUNT);
    const methods = specificMethods.length > 0 ? specificMethods : findMethods(story, givens, fallback, 0);
    if (methods.length > 0) return methods;
  }
  return [];
}

/** Lists the wrong answers of the story rules of `index`, and of its calculation rules on each correct method. */
export function listStoryOutcomes(story: Story, index: RuleIndex): WrongOutcome[] {
  const [keyValue, tolerance] = [sampleValue(story.key), estimateRoundingTolerance(story.key, story.isRounded)];
  const createWrongOutcomes = (rule: BuggyRule, values: readonly number[]) => {
    // A student who reaches a negative amount drops the sign or starts again.
    const isPlausible = (value: number) =>
      value >= 0 || keyValue < 0 || story.readings[0]?.some((given) => given.value < 0);
    const wrongValues = values.filter((value) => !areSamplesEqual(value, keyValue, tolerance) && isPlausible(value));
    return createOutcomes(rule, [...new Set(wrongValues.map((value) => Number(value.toPrecision(12))))]);
  };
  return selectMethods(story, index).flatMap(({ formula, assignments, rules }) => [
    ...rules
      .filter((rule) => index.storyBugs.has(rule))
      .flatMap((rule) =>
        createWrongOutcomes(
          rule,
          assignments.flatMap((assignment) =>
            rule.wrong.map((wrong) => sampleValue(parseFormula(wrong), computeVariables(assignment))),
          ),
        ),
      ),
    ...index.calculationBugs.flatMap((rule) => {
      const [assignment = {}] = assignments;
      const evaluate = (node: MathNode, givens = assignment) => sampleValue(node, computeVariables(givens));
      return createWrongOutcomes(rule, rule.miscalculate({ formula, givens: assignment, evaluate }));
    }),
  ]);
}

/** Returns the calculation of the first correct method that has only the four operations on givens, with its numbers. */
export function findStoryCalculation(story: Story, index: RuleIndex): MathNode | undefined {
  const isArithmetic = ({ kind }: MathNode) => ARITHMETIC_KINDS.has(kind);
  const { formula, assignments = [] } =
    selectMethods(story, index).find(({ formula }) => !containsNode(formula, (node) => !isArithmetic(node))) ?? {};
  const [assignment] = assignments;
  if (!formula || !assignment || Object.values(assignment).some(({ kind }) => kind === "pi")) return undefined;
  const variables = computeVariables(assignment);
  return mapTree(formula, (node) => {
    if (node.kind === "divide") return createDivision(node.left, node.right);
    if (node.kind !== "variable") return node;
    const { value, denominator, factor } = assignment[node.name] as GivenNumber;
    return denominator && !factor
      ? createNumber(Rational.of(Math.round(value * denominator), denominator))
      : createDecimalOrFraction(Rational.fromNumber(Number(variables[node.name]?.toPrecision(12))));
  });
}
