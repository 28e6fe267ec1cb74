import { SKILLS } from "../../course/skills.ts";
import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { evaluateStatement } from "../../math/algebra/evaluate-statement.ts";
import type { RealNumber } from "../../math/algebra/real-numbers.ts";
import type { SolutionSet } from "../../math/algebra/solution-set.ts";
import { computeSolutionSet } from "../../math/algebra/solution-set.ts";
import {
  createCollection,
  createConstant,
  createLogic,
  createNegation,
  createNumber,
  createVariable,
} from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { areNodesEqual, containsNode, getChildren } from "../../math/syntax/traversal.ts";
import { containsVariable, isBlank, listFreeVariables } from "../../math/syntax/variables.ts";
import { FIND } from "../reader/match-topic.ts";
import { createSlotReader, isInequality, isScalarExpression } from "../reader/slots.ts";
import { runStrategy } from "../strategy.ts";
import type { QuestionMatch, RuleContext, RuleDescription, Topic } from "../types.ts";
import { isSatisfiedBy } from "./conclusion-rules.ts";
import { INEQUALITY_RULES } from "./inequality-rules.ts";
import { NO_SOLUTION } from "./relations.ts";
import { appendStep, nameSolutionSets } from "./solve-equation.ts";
import { createValue, hasDecimals } from "./terms.ts";
import { varyEquation } from "./vary-equations.ts";
import { INEQUALITY_NOUN, PRESENTATION_PHRASES, SOLUTIONS } from "./wording.ts";

const MAX_LISTED_INTEGERS = 30;
const GRID = [-1e6, -97, -11.3, -4.1, -1.3, -0.3, 0.3, 1.3, 4.1, 11.3, 97, 1e6];

export const WRITE_INTERVALS: RuleDescription = {
  id: "write-intervals",
  skill: SKILLS["write-interval-notation"],
  reason: "A square bracket includes its end value; a round bracket does not.",
  hint: "Write the range in interval notation. Which ends are included?",
};

const LIST_INTEGERS: RuleDescription = {
  id: "list-integers",
  skill: SKILLS["list-integer-solutions"],
  reason: "An end value counts with ≤ or ≥, but not with < or >.",
  hint: "Which integers are in the range? Check each end.",
};

const isStatement = (node: MathNode): boolean =>
  node.kind === "logic"
    ? node.operator !== "implies" && node.items.every(isStatement)
    : isInequality(node) && node.items.every(isScalarExpression);

function readInequality({
  slots,
  words,
  modifiers,
}: QuestionMatch): { statement: MathNode; variable: string } | undefined {
  const { first, second, target } = slots;
  const statement = first && second ? createLogic(words.connective === "or" ? "or" : "and", [first, second]) : first;
  const [variable, other] = statement ? listFreeVariables(statement) : [];
  if (
    !statement ||
    !variable ||
    other ||
    isBlank(createVariable(variable)) ||
    (modifiers.variable ?? variable) !== variable
  )
    return undefined;
  // x⁰ is undefined at a point that sampling would miss.
  if (containsNode(statement, (node) => node.kind === "power" && evaluateReal(node.exponent) === 0)) return undefined;
  return !target || containsVariable(target, variable) ? { statement, variable } : undefined;
}

export function convertToIntervals({ intervals }: SolutionSet, context: RuleContext): MathNode {
  const infinity = createConstant("infinity");
  const writeEnd = ({ value, exact }: RealNumber) => {
    const rational = exact && evaluateExact(exact);
    return rational ? createValue(rational, context) : (exact ?? (value < 0 ? createNegation(infinity) : infinity));
  };
  const items = intervals.map(
    (interval): MathNode =>
      interval.lower === interval.upper
        ? createCollection("set", [writeEnd(interval.lower)])
        : { kind: "interval", ...interval, lower: writeEnd(interval.lower), upper: writeEnd(interval.upper) },
  );
  return items.length > 1 ? createCollection("union", items) : (items[0] ?? NO_SOLUTION);
}

/** Lists the integers that the question asks for, by testing those near and between the ends of `set`. */
function listIntegers(
  statement: MathNode,
  variable: string,
  set: SolutionSet | undefined,
  selection: string | undefined,
): MathNode | undefined {
  const lower = Math.floor(set?.intervals[0]?.lower.value ?? Number.NaN);
  const upper = Math.ceil(set?.intervals.at(-1)?.upper.value ?? Number.NaN);
  const isLeast = /^(smallest|least|lowest)/.test(selection ?? "");
  const [start, length] =
    !selection || selection === "many" ? [lower, upper - lower + 1] : [isLeast ? lower : upper - 2, 3];
  if (!Number.isSafeInteger(start) || !(length <= MAX_LISTED_INTEGERS)) return undefined;
  const integers = Array.from({ length }, (_, index) => createNumber(start + index)).filter((value) =>
    isSatisfiedBy(statement, { [variable]: value }),
  );
  if (selection === "many") return createNumber(integers.length);
  if (selection) return integers.at(isLeast ? 0 : -1);
  return integers.length > 1 ? createCollection("list", integers) : integers[0];
}

/** Compares the truth of `statement` with membership of `set`, on a grid and at and beside each end. */
export function agreesWithSet(statement: MathNode, variable: string, { intervals }: SolutionSet): boolean {
  const ends = intervals
    .flatMap(({ lower, upper, isLowerClosed, isUpperClosed }) => [
      { ...lower, isClosed: isLowerClosed },
      { ...upper, isClosed: isUpperClosed },
    ])
    .filter(({ value }) => Number.isFinite(value));
  const samples = [
    ...GRID.map((value) => value + Math.PI / 1000),
    ...ends.flatMap(({ value }) => [-1e-5, 1e-5].map((offset) => value + offset * (1 + Math.abs(value)))),
  ];
  const isMember = (value: number) => intervals.some(({ lower, upper }) => lower.value < value && value < upper.value);
  return (
    ends.every(({ exact, isClosed }) => exact && isSatisfiedBy(statement, { [variable]: exact }) === isClosed) &&
    samples.every(
      (value) => (evaluateStatement(statement, { variables: { [variable]: value } }) === true) === isMember(value),
    )
  );
}

/** Whether every relation in `node` compares the bare variable with numbers. */
export const isSolvedInequality = (node: MathNode): boolean =>
  node.kind === "logic" || node.kind === "set"
    ? node.items.every(isSolvedInequality)
    : getChildren(node)
        .filter((side) => side.kind === "variable" || listFreeVariables(side).length > 0)
        .map(({ kind }) => kind)
        .join() === "variable";

const SATISFY = "[(that|which) (satisfy|satisfies)|satisfying|for which|such that|if|where|when|of|to|for]";

export const INEQUALITY_TOPIC: Topic = {
  id: "inequality",
  patterns: [`[solve] [${INEQUALITY_NOUN}] {first:statement} [<connective:and|or> {second:statement}]`],
  slotReaders: { statement: createSlotReader(isStatement) },
  phrases: [
    `solve [each of] [${INEQUALITY_NOUN}]`,
    `(${FIND}|how (should|would|do) you write) (${SOLUTIONS}|[(range|set) of] values of {target:variable}) ${SATISFY}`,
    "for (what|which) values of {target:variable} is",
    "[and] (graph|show|represent) (solution|solutions|solution set|it|your answer) [on number line]",
    "(which|what) (<integer:integers>|<integer:integer> values [of {target:variable}]|values of {target:variable}) satisfy",
    "how <selection:many> (<integer:integers>|<integer:integer> (values|solutions) [of {target:variable}]) (satisfy|are there (for|to))",
    "[where|and|if|given [that]] {target:variable} is <integer:integer> [and|such that|where|with]",
    "(list|write down|find|state|what are) [all] [possible] values (of {target:variable}|[that] {target:variable} can take)",
    `[and] (write|express|state) [where inequality is true|solution [set]|it|${INEQUALITY_NOUN}]`,
    `(${FIND}|list|write) [all] [of] [possible] [<selection:smallest|least|lowest|largest|greatest|highest|biggest>] [possible] <integer:integer|integers> [value|values|solution|solutions] [of] [{target:variable}] ${SATISFY}`,
    ...PRESENTATION_PHRASES,
  ],
  modifiers: ["variable"],
  solve(match) {
    const problem = readInequality(match);
    if (!problem) return undefined;
    const { statement, variable } = problem;
    const context = { variable, prefersDecimals: hasDecimals(statement) };
    const derivation = nameSolutionSets(runStrategy(statement, { rules: INEQUALITY_RULES, context }));
    if (!isSolvedInequality(derivation.answer)) return undefined;
    if (!match.words.integer && match.modifiers.form !== "interval") return derivation;
    const set = computeSolutionSet(derivation.answer, variable);
    if (match.words.integer) {
      const integers = listIntegers(derivation.answer, variable, set, match.words.selection);
      return integers && appendStep(derivation, LIST_INTEGERS, integers);
    }
    if (!set || set.intervals.length === 0) return set && { ...derivation, form: "interval" };
    return { ...appendStep(derivation, WRITE_INTERVALS, convertToIntervals(set, context)), form: "interval" };
  },
  verify(match, answer) {
    const { statement, variable } = readInequality(match) as { statement: MathNode; variable: string };
    if (match.words.integer) {
      const expected = listIntegers(
        statement,
        variable,
        computeSolutionSet(statement, variable),
        match.words.selection,
      );
      return expected !== undefined && areNodesEqual(expected, answer);
    }
    const set = computeSolutionSet(answer, variable);
    return set !== undefined && agreesWithSet(statement, variable, set);
  },
  varySlots: ({ slots }, drawInteger) => {
    const first =
      slots.first?.kind === "relation" && !slots.second ? varyEquation(slots.first, drawInteger) : undefined;
    return first && { first };
  },
};
