import { convertToPolynomial } from "../../../math/algebra/simplify.ts";
import { computeSolutionSet } from "../../../math/algebra/solution-set.ts";
import type { MathNode } from "../../../math/syntax/nodes.ts";
import { getChildren } from "../../../math/syntax/traversal.ts";
import { listFreeVariables } from "../../../math/syntax/variables.ts";
import { areValuesEqual } from "../shapes.ts";
import type { StepResult } from "../step-result.ts";
import { isStepError } from "../step-result.ts";
import { isStatedValue } from "./roots.ts";

/** A finite end of an interval of solutions. */
interface Bound {
  readonly value: number;
  readonly isLower: boolean;
  readonly isClosed: boolean;
}

interface Inequality {
  readonly variable: string;
  readonly bounds: readonly Bound[];
  readonly isLinear: boolean;
  /** It compares the variable alone with numbers. */
  readonly isSolved: boolean;
}

/** The difference between two bounds that rounding may cause. */
const MAX_BOUND_ERROR = 0.01;

function solveInequality(statement: MathNode): Inequality | undefined {
  const [variable, ...others] = listFreeVariables(statement);
  const set = variable && others.length === 0 ? computeSolutionSet(statement, variable) : undefined;
  if (!variable || !set?.isExhaustive) return undefined;
  const bounds = set.intervals.flatMap(({ lower, upper, isLowerClosed, isUpperClosed }) => [
    { value: lower.value, isLower: true, isClosed: isLowerClosed },
    { value: upper.value, isLower: false, isClosed: isUpperClosed },
  ]);
  const sides = (statement.kind === "logic" ? statement.items : [statement]).flatMap(getChildren);
  return {
    variable,
    bounds: bounds.filter(({ value }) => Number.isFinite(value)),
    isLinear: sides.every((side) => (convertToPolynomial(side)?.getDegree() ?? 2) <= 1),
    isSolved: sides.every((side) => side.kind === "variable" || isStatedValue(side)),
  };
}

const isAtSameValue = (a: Bound, b: Bound): boolean =>
  areValuesEqual(a.value, b.value) ||
  (!(Number.isInteger(a.value) && Number.isInteger(b.value)) && Math.abs(a.value - b.value) < MAX_BOUND_ERROR) ||
  (!Number.isInteger(a.value * 100) &&
    !Number.isInteger(b.value) &&
    Math.abs(a.value - b.value) < 0.1 &&
    areValuesEqual(b.value * 10, Math.round(b.value * 10)));

/** Returns the integer that is nearest to `bound` on its included side. */
function findExtremeInteger({ value, isLower, isClosed }: Bound): number {
  if (isLower) return isClosed ? Math.ceil(value) : Math.floor(value) + 1;
  return isClosed ? Math.floor(value) : Math.ceil(value) - 1;
}

/** Follows an inequality in one variable from line to line. */
export class InequalityChecker {
  private reference: Inequality | undefined;
  /** The inequality that the question asks to solve. */
  private given: Inequality | undefined;
  /** A line has split a nonlinear inequality into cases. */
  private hasCases = false;

  /** Makes the current inequality the one that all later lines must agree with. */
  fixReference(): void {
    this.given = this.reference;
  }

  forgetReference(): void {
    this.reference = this.given;
  }

  private followsFrom(reference: Inequality, { bounds }: Inequality): boolean {
    const matchesBound = (bound: Bound) =>
      reference.bounds.some((known) => {
        if (known.isLower !== bound.isLower) return false;
        if (isAtSameValue(known, bound) && (known.isClosed === bound.isClosed || !this.given)) return true;
        // A bound may move to a whole number: x ≥ 4 for 2x > 7.
        return bound.isClosed && Number.isInteger(bound.value) && findExtremeInteger(known) === bound.value;
      });
    return bounds.length > 0 && bounds.every(matchesBound);
  }

  private findError(reference: Inequality, inequality: Inequality): StepResult {
    const { bounds } = inequality;
    const isReversed = bounds.some((bound) =>
      reference.bounds.some((known) => known.isLower !== bound.isLower && isAtSameValue(known, bound)),
    );
    if (bounds.length === 0 || (reference.isSolved && !this.given)) return "unchecked";
    if (
      !reference.isLinear &&
      (this.hasCases || !this.given || bounds.length !== reference.bounds.length || bounds.length < 2)
    )
      return "unchecked";
    if (isReversed) return "inequality-direction";
    // x > 0 may be a condition on the domain.
    if (inequality.isSolved && bounds.length === 1 && bounds[0]?.value === 0 && !this.given) return "unchecked";
    if (this.given) return "not-equivalent";
    // With no given inequality, a bound that faces the other way may be a second condition.
    const isMoved = bounds.some((bound) =>
      reference.bounds.some(
        (known) =>
          known.isLower === bound.isLower &&
          Math.abs(known.value - bound.value) >= 1 &&
          findExtremeInteger(known) !== findExtremeInteger(bound),
      ),
    );
    return inequality.isSolved && isMoved && bounds.length === reference.bounds.length ? "not-equivalent" : "unchecked";
  }

  /** Whether `statement` follows from the current inequality. It records nothing. */
  isImplied(statement: MathNode): boolean {
    const [{ reference }, inequality] = [this, solveInequality(statement)];
    return (
      inequality !== undefined && reference?.variable === inequality.variable && this.followsFrom(reference, inequality)
    );
  }

  /** Checks an inequality, a chain, or several joined by "and" or "or". */
  checkStatement(statement: MathNode): StepResult {
    const inequality = solveInequality(statement);
    const references = [this.reference, this.given].filter(
      (known) => known !== undefined && known.variable === inequality?.variable,
    ) as Inequality[];
    const [reference] = references;
    if (!inequality || !reference) {
      this.reference = this.given ?? inequality;
      return "unchecked";
    }
    const source = references.find((known) => this.followsFrom(known, inequality));
    const result = source ? "valid" : this.findError(reference, inequality);
    const isPart = inequality.bounds.length < reference.bounds.length;
    this.hasCases ||= !reference.isLinear && (isPart || result === "unchecked");
    if (isStepError(result) || (!this.given && !(source && isPart))) this.reference = inequality;
    else if (source && !isPart) this.reference = source;
    return result;
  }
}
