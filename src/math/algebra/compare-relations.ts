import { createSeededRandom } from "../../shared/random.ts";
import { runWithinLimits } from "../numbers/limits.ts";
import { Rational } from "../numbers/rational.ts";
import { createLogic, createNumber, createRelation, createSubtraction, createVariable } from "../syntax/builders.ts";
import type { MathNode, NodeOfKind, RelationOperator } from "../syntax/nodes.ts";
import { areNodesEqual, containsNode, unwrapGroups } from "../syntax/traversal.ts";
import { listFreeVariables, substituteVariables } from "../syntax/variables.ts";
import type { ComparisonOptions, Equivalence } from "./compare-by-sampling.ts";
import { compareExpressions } from "./compare-expressions.ts";
import { evaluateStatement, SIGNS_BY_OPERATOR } from "./evaluate-statement.ts";
import { Normalizer } from "./normal-form.ts";
import { computePrimitivePart } from "./polynomial-division.ts";
import type { RationalFunction } from "./polynomial-nodes.ts";
import { estimateRealNumber } from "./real-numbers.ts";
import { reduceRationalFunction } from "./simplify.ts";
import type { SolutionSet } from "./solution-set.ts";
import { compareSolutionSets, computeSolutionSet } from "./solution-set.ts";

const MAX_VARIABLE_COUNT = 6;
const MAX_STATEMENT_COUNT = 6;
/** The range and the sign of the other variables in each section. A sign of 0 is drawn for each variable. */
const SECTIONS = [
  [9, 1],
  [9, -1],
  [9, 0],
  [900, 1],
] as const;

type Comparison = NodeOfKind<"relation">;

const isComparison = (node: MathNode): node is Comparison =>
  node.kind === "relation" &&
  node.items.length === 2 &&
  SIGNS_BY_OPERATOR[node.operators[0] as RelationOperator] !== undefined;
const getSides = (node: Comparison) => node.items as readonly [MathNode, MathNode];

/** Whether `node` has the form f(x) = … or dy/dx = …. */
const isDefinition = (node: Comparison): boolean =>
  node.operators[0] === "=" && /^(?:userCall|derivative)$/.test(getSides(node)[0].kind);

/** Whether `b` holds for the same signs of its left − right as `a`, after multiplying by a number of sign `factorSign`. */
function haveMatchingOperators(a: Comparison, b: Comparison, factorSign: number): boolean {
  const [signs = [], otherSigns = []] = [a, b].map(
    ({ operators }) => SIGNS_BY_OPERATOR[operators[0] as RelationOperator],
  );
  return signs.length === otherSigns.length && signs.every((sign) => otherSigns.includes(sign * factorSign));
}

/** Whether the comparisons have equivalent sides, possibly swapped. */
function haveEquivalentSides(a: Comparison, b: Comparison, options: ComparisonOptions): boolean {
  return [1, -1].some((direction) => {
    const others = direction === 1 ? b.items : b.items.toReversed();
    return (
      haveMatchingOperators(a, b, direction) &&
      a.items.every((side, index) => compareExpressions(side, others[index] as MathNode, options) === "equivalent")
    );
  });
}

/** Whether left − right of one is a rational multiple of the other's. Equations may also differ in their denominators. */
function areProportional(a: Comparison, b: Comparison, options: ComparisonOptions): boolean {
  const normalizer = new Normalizer(options.angleMode);
  const isEquation = haveMatchingOperators(a, b, 1) && haveMatchingOperators(a, b, -1);
  const [first, second] = [a, b].map((node) =>
    reduceRationalFunction(normalizer.normalize(createSubtraction(...getSides(node))), normalizer.budget),
  ) as [RationalFunction, RationalFunction];
  if (
    first.numerator.getConstant() ||
    !computePrimitivePart(first.numerator).equals(computePrimitivePart(second.numerator))
  )
    return false;
  const factorSign = first.numerator.leadingCoefficient.sign * second.numerator.leadingCoefficient.sign;
  return isEquation || (first.denominator.equals(second.denominator) && haveMatchingOperators(a, b, factorSign));
}

function solvePair(
  a: MathNode,
  b: MathNode,
  variable: string,
  options: ComparisonOptions,
): [SolutionSet, SolutionSet] | undefined {
  const positivity = createRelation(createVariable(variable), ">", createNumber(0));
  const solve = (node: MathNode) =>
    computeSolutionSet(options.assumePositive ? createLogic("and", [node, positivity]) : node, variable);
  const first = solve(a);
  const second = first && solve(b);
  return second && [first, second];
}

/** Whether `statement` fails at an isolated point of `set`. This is conclusive where a numeric search is not. */
function failsAtSolution(statement: MathNode, variable: string, set: SolutionSet): boolean {
  return set.intervals.some(
    ({ lower, upper }) =>
      lower === upper &&
      evaluateStatement(statement, { variables: { [variable]: estimateRealNumber(lower) } }) === false,
  );
}

function compareSolutions(
  a: MathNode,
  b: MathNode,
  variable: string,
  [first, second]: [SolutionSet, SolutionSet],
): Equivalence {
  const verdict = compareSolutionSets(first, second);
  return verdict === "unknown" && (failsAtSolution(a, variable, second) || failsAtSolution(b, variable, first))
    ? "different"
    : verdict;
}

/** Fixes all variables but one at seeded values, and compares the solution sets in that one, for each variable. */
function compareSections(
  a: MathNode,
  b: MathNode,
  variables: readonly string[],
  options: ComparisonOptions,
): Equivalence {
  const random = createSeededRandom(options.seed ?? 1);
  let agreementCount = 0;
  for (const variable of variables) {
    for (const [range, sign] of SECTIONS) {
      const drawValue = () => {
        const isPositive = options.assumePositive || sign > 0 || (sign === 0 && random() < 0.5);
        return createNumber(
          Rational.of((isPositive ? 1 : -1) * (7 * Math.floor(random() * range) + 1 + Math.floor(random() * 6)), 7),
        );
      };
      const values = Object.fromEntries(
        variables.filter((name) => name !== variable).map((name) => [name, drawValue()]),
      );
      const [first, second] = [substituteVariables(a, values), substituteVariables(b, values)];
      const sets = solvePair(first, second, variable, options);
      if (!sets) break;
      const verdict = compareSolutions(first, second, variable, sets);
      if (verdict !== "equivalent") return verdict;
      // An empty section, or one that any identity gives, is no evidence.
      if (sets[0].intervals.some(({ lower, upper }) => Number.isFinite(lower.value) || Number.isFinite(upper.value)))
        agreementCount++;
      if (!sets[0].isExhaustive || !sets[1].isExhaustive) break;
    }
  }
  return agreementCount >= 3 ? "equivalent" : "unknown";
}

/** Returns the statements of a system, a list or a conjunction. */
function listStatements(node: MathNode): readonly MathNode[] {
  return node.kind === "system" || node.kind === "list" || (node.kind === "logic" && node.operator === "and")
    ? node.items
    : [node];
}

/**
 * Decides whether two statements have the same real solutions. In several variables, points where a denominator is 0 are
 * ignored, and systems are equivalent only if their statements match. With no variable, the sides must match.
 */
export function compareRelations(first: MathNode, second: MathNode, options: ComparisonOptions = {}): Equivalence {
  const [a, b] = [unwrapGroups(first), unwrapGroups(second)];
  if (areNodesEqual(a, b)) return "equivalent";
  const variables = listFreeVariables(a, b);
  const isPair = isComparison(a) && isComparison(b);
  if (isPair && variables.length === 0) {
    if (haveEquivalentSides(a, b, options)) return "equivalent";
    return new Set(
      [a, b].map((node) => evaluateStatement(node, { angleMode: options.angleMode }) ?? "undefined"),
    ).isSupersetOf(new Set([true, false]))
      ? "different"
      : "unknown";
  }
  if (isPair && isDefinition(a) && isDefinition(b) && areNodesEqual(getSides(a)[0], getSides(b)[0])) {
    return compareExpressions(getSides(a)[1], getSides(b)[1], options);
  }
  const variable = variables[0] ?? "x";
  const hasAngles =
    options.angleMode === "degrees" &&
    [a, b].some((root) =>
      containsNode(root, (node) => node.kind === "call" && /sin|cos|tan|sec|csc|cot/.test(node.name)),
    );
  const sets = variables.length <= 1 && !hasAngles ? solvePair(a, b, variable, options) : undefined;
  if (sets) return compareSolutions(a, b, variable, sets);
  if (isPair && (runWithinLimits(() => areProportional(a, b, options)) || haveEquivalentSides(a, b, options)))
    return "equivalent";
  const [statements, others] = [listStatements(a), listStatements(b)];
  if (statements.length === 1 && others.length === 1) {
    return variables.length > 1 && variables.length <= MAX_VARIABLE_COUNT && !hasAngles
      ? compareSections(a, b, variables, options)
      : "unknown";
  }
  if (statements.length !== others.length || statements.length > MAX_STATEMENT_COUNT) return "unknown";
  const matches = statements.map((statement) =>
    others.map(
      (other) =>
        isComparison(statement) &&
        isComparison(other) &&
        runWithinLimits(() => areProportional(statement, other, options)),
    ),
  );
  return matches.every((row, index) => row.includes(true) && matches.some((other) => other[index]))
    ? "equivalent"
    : "unknown";
}
