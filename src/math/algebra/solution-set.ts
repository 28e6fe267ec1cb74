import { runWithinLimits } from "../numbers/limits.ts";
import { Rational } from "../numbers/rational.ts";
import {
  createCollection,
  createConstant,
  createEquation,
  createLogic,
  createRelation,
  createSubtraction,
  createVariable,
} from "../syntax/builders.ts";
import type { MathNode } from "../syntax/nodes.ts";
import { containsNode, listNodes, unwrapGroups } from "../syntax/traversal.ts";
import { containsVariable, listFreeVariables } from "../syntax/variables.ts";
import type { Equivalence } from "./compare-by-sampling.ts";
import { convertToCondition } from "./conditions.ts";
import type { Estimate } from "./estimates.ts";
import { evaluateExact } from "./evaluate-exact.ts";
import { evaluateStatement } from "./evaluate-statement.ts";
import { findZeroCandidates } from "./find-zeros.ts";
import { createAlgebraBudget } from "./polynomial.ts";
import type { RealNumber } from "./real-numbers.ts";
import {
  compareRealNumbers,
  convertRealNumberToNode,
  estimateRealNumber,
  sortDistinctNumbers,
} from "./real-numbers.ts";
import { listBoundaryExpressions } from "./sample-points.ts";
import { scanForZeros } from "./scan-zeros.ts";

/** An interval of reals. A single point is a closed interval whose `lower` and `upper` are the same object. */
export interface SolutionInterval {
  readonly lower: RealNumber;
  readonly upper: RealNumber;
  readonly isLowerClosed: boolean;
  readonly isUpperClosed: boolean;
}

export interface SolutionSet {
  /** Disjoint, in ascending order. */
  readonly intervals: readonly SolutionInterval[];
  /** False if a numeric search found the solutions, and so may have missed some. */
  readonly isExhaustive: boolean;
}

/** The points at which the truth of a condition can change. */
interface CriticalPoints {
  readonly points: readonly RealNumber[];
  readonly isExhaustive: boolean;
}

const MAX_CRITICAL_POINTS = 40;
const MAX_STATEMENT_NODES = 200;

function findCriticalPoints(condition: MathNode, variable: string): CriticalPoints | undefined {
  const nodes = listNodes(condition).map(({ node }) => node);
  if (nodes.length > MAX_STATEMENT_NODES) return undefined;
  const budget = createAlgebraBudget();
  const points: RealNumber[] = [];
  let scanCount = 0;
  const differences = nodes.flatMap((node) => {
    const [left, right] = node.kind === "relation" ? node.items : [];
    return left && right ? [createSubtraction(left, right)] : [];
  });
  // Inner boundaries come first, because a scan starts from the points found before it.
  const expressions = [...listBoundaryExpressions(condition).reverse(), ...differences].filter(
    (expression) =>
      containsVariable(expression, variable) &&
      !containsNode(expression, (node) => node.kind === "constant" && node.name === "infinity"),
  );
  return runWithinLimits(() => {
    for (const expression of expressions) {
      const candidates = findZeroCandidates(expression, variable, budget);
      if (!candidates && ++scanCount > 2) return undefined;
      points.push(...(candidates ?? scanForZeros(expression, variable, points)));
      if (points.length > MAX_CRITICAL_POINTS || !points.every(({ value }) => Number.isFinite(value))) return undefined;
    }
    return { points: sortDistinctNumbers(points), isExhaustive: scanCount === 0 };
  });
}

/** Returns a short decimal strictly between two numbers, or undefined if doubles cannot separate them. */
function findInteriorPoint(lower: number, upper: number): Rational | undefined {
  if (lower === -Infinity && upper === Infinity) return Rational.of(37, 100);
  const step = (bound: number) => 0.37 + Math.abs(bound) / 1000;
  const middle =
    lower === -Infinity
      ? upper - step(upper)
      : upper === Infinity
        ? lower + step(lower)
        : lower + 0.43 * (upper - lower);
  const point = [Number(middle.toPrecision(4)), middle].find(
    (candidate) => Math.min(candidate - lower, upper - candidate) > Math.min(middle - lower, upper - middle) / 2,
  );
  return point === undefined ? undefined : Rational.fromNumber(point);
}

/** Tests `condition` at each of the sorted `points` and once between each two, and merges the parts where it holds. */
function collectIntervals(
  condition: MathNode,
  variable: string,
  points: readonly RealNumber[],
): SolutionInterval[] | undefined {
  const holdsAt = (value: Rational | Estimate) =>
    evaluateStatement(condition, { variables: { [variable]: value } }) === true;
  const intervals: SolutionInterval[] = [];
  let isOpenRun = false;
  const appendPart = (part: SolutionInterval, isIncluded: boolean): void => {
    const last = isIncluded && isOpenRun ? intervals.pop() : undefined;
    if (isIncluded) intervals.push(last ? { ...part, lower: last.lower, isLowerClosed: last.isLowerClosed } : part);
    isOpenRun = isIncluded;
  };
  let lower: RealNumber = { value: -Infinity };
  for (const upper of [...points, { value: Infinity } as RealNumber]) {
    const interior = findInteriorPoint(lower.value, upper.value);
    if (!interior) return undefined;
    appendPart({ lower, upper, isLowerClosed: false, isUpperClosed: false }, holdsAt(interior));
    if (upper.value === Infinity) break;
    appendPart(
      { lower: upper, upper, isLowerClosed: true, isUpperClosed: true },
      holdsAt((upper.exact && evaluateExact(upper.exact)) ?? estimateRealNumber(upper)),
    );
    lower = upper;
  }
  return intervals;
}

function solveCondition(condition: MathNode | undefined, variable: string): SolutionSet | undefined {
  const critical = condition && findCriticalPoints(condition, variable);
  const intervals = critical && collectIntervals(condition, variable, critical.points);
  return intervals && { intervals, isExhaustive: critical.isExhaustive };
}

/**
 * Returns the real solutions of equations, inequalities, chains and and/or in one variable, or the set that intervals,
 * unions, sets and lists of values denote. Returns undefined for several variables, for a trigonometric or discontinuous
 * function of the variable, and past the budget.
 */
export function computeSolutionSet(
  statement: MathNode,
  variable: string = listFreeVariables(statement)[0] ?? "x",
): SolutionSet | undefined {
  if (
    listFreeVariables(statement).some((name) => name !== variable) ||
    listNodes(statement).length > MAX_STATEMENT_NODES
  )
    return undefined;
  const set = solveCondition(convertToCondition(statement, variable), variable);
  // Listed inequalities that exclude each other are alternatives: x < 1, x > 5.
  const isDisjointList = set?.intervals.length === 0 && unwrapGroups(statement).kind === "list";
  return isDisjointList ? solveCondition(convertToCondition(statement, variable, "or"), variable) : set;
}

/** Returns the members of a finite set, and undefined for an infinite one. */
export function listSolutionPoints({ intervals }: SolutionSet): RealNumber[] | undefined {
  return intervals.every(({ lower, upper }) => lower === upper) ? intervals.map(({ lower }) => lower) : undefined;
}

export function isSolutionSubset(subset: SolutionSet, superset: SolutionSet): boolean {
  return subset.intervals.every((inner) =>
    superset.intervals.some((outer) => {
      const [lowerOrder, upperOrder] = [
        compareRealNumbers(outer.lower, inner.lower),
        compareRealNumbers(inner.upper, outer.upper),
      ];
      const coversLower = lowerOrder < 0 || (lowerOrder === 0 && (outer.isLowerClosed || !inner.isLowerClosed));
      return coversLower && (upperOrder < 0 || (upperOrder === 0 && (outer.isUpperClosed || !inner.isUpperClosed)));
    }),
  );
}

/** Two sets differ only if one has a member that an exhaustive other lacks. */
export function compareSolutionSets(a: SolutionSet, b: SolutionSet): Equivalence {
  const [isWithinB, isWithinA] = [isSolutionSubset(a, b), isSolutionSubset(b, a)];
  if (isWithinA && isWithinB) return "equivalent";
  return (!isWithinB && b.isExhaustive) || (!isWithinA && a.isExhaustive) ? "different" : "unknown";
}

/** Writes a set as in x = 1 or 2 < x ≤ 5. The empty set is ∅, and the whole line is x ∈ ℝ. */
export function convertSolutionSetToNode({ intervals }: SolutionSet, variable: string): MathNode {
  const unknown = createVariable(variable);
  const items = intervals.map(({ lower, upper, isLowerClosed, isUpperClosed }): MathNode => {
    const upperOperator = isUpperClosed ? "≤" : "<";
    if (lower === upper) return createEquation(unknown, convertRealNumberToNode(lower));
    if (lower.value === -Infinity)
      return upper.value === Infinity
        ? createRelation(unknown, "∈", createConstant("reals"))
        : createRelation(unknown, upperOperator, convertRealNumberToNode(upper));
    if (upper.value === Infinity)
      return createRelation(unknown, isLowerClosed ? "≥" : ">", convertRealNumberToNode(lower));
    return {
      kind: "relation",
      items: [convertRealNumberToNode(lower), unknown, convertRealNumberToNode(upper)],
      operators: [isLowerClosed ? "≤" : "<", upperOperator],
    };
  });
  return items.length === 0 ? createCollection("set", []) : createLogic("or", items);
}
