import { hasUnmarkedAngle } from "../../../math/algebra/evaluation-options.ts";
import { findZeroCandidates } from "../../../math/algebra/find-zeros.ts";
import { createAlgebraBudget } from "../../../math/algebra/polynomial.ts";
import { listBoundaryExpressions } from "../../../math/algebra/sample-points.ts";
import { convertToPolynomial } from "../../../math/algebra/simplify.ts";
import { computeSolutionSet, listSolutionPoints } from "../../../math/algebra/solution-set.ts";
import { runWithinLimits } from "../../../math/numbers/limits.ts";
import { createEquation, createSubtraction, createUnary, createVariable } from "../../../math/syntax/builders.ts";
import type { MathNode } from "../../../math/syntax/nodes.ts";
import { expandPlusMinus } from "../../../math/syntax/terms.ts";
import { containsNode, mapTree } from "../../../math/syntax/traversal.ts";
import { containsVariable, listFreeVariables } from "../../../math/syntax/variables.ts";
import type { RoundingTolerance } from "../numeric/tolerance.ts";
import { evaluateInDegrees, includesValue, isLoneNumber, isSimpleFraction } from "../shapes.ts";

/** An equation in one variable. */
export interface SolvedEquation {
  readonly left: MathNode;
  readonly right: MathNode;
  readonly variable: string;
  /** Its real roots, or undefined if they are infinitely many or unknown. */
  readonly roots: readonly number[] | undefined;
  /** Whether `roots` is known to be complete. */
  readonly isExhaustive: boolean;
  readonly isLinear: boolean;
  /** The other side, if the variable is alone on one side. */
  readonly assignedValue?: MathNode;
}

/** Returns the side of `left` = `right` that has no variable, if the other side is only a variable. */
function findAssignedValue(left: MathNode, right: MathNode): MathNode | undefined {
  const [variable, value] = right.kind === "variable" ? [right, left] : [left, right];
  return variable.kind === "variable" && listFreeVariables(value).length === 0 ? value : undefined;
}

/** Rewrites sin 40 as sin 40°, so that the roots agree with `evaluateInDegrees`. */
const markAnglesAsDegrees = (root: MathNode): MathNode =>
  mapTree(root, (node) =>
    hasUnmarkedAngle(node) ? { ...node, args: node.args.map((angle) => createUnary("degrees", angle)) } : node,
  );

export function solveEquation(left: MathNode, right: MathNode, variable: string): SolvedEquation {
  const sides = { left, right, variable };
  const assignedValue = findAssignedValue(left, right);
  if (assignedValue) {
    const roots = expandPlusMinus(assignedValue).map((value) => evaluateInDegrees(value));
    return {
      ...sides,
      roots: roots.every(Number.isFinite) ? roots : undefined,
      isExhaustive: true,
      isLinear: true,
      assignedValue,
    };
  }
  const coefficients = convertToPolynomial(createSubtraction(left, right))?.getRationalCoefficients();
  const hasPole = [left, right].some((side) =>
    containsNode(side, (node) => node.kind === "divide" && containsVariable(node.right, variable)),
  );
  if (coefficients && coefficients.length <= 2 && !hasPole) {
    const [constant, slope] = coefficients;
    const roots =
      constant && slope
        ? [constant.negate().divide(slope).toNumber()]
        : !constant || constant.isZero()
          ? undefined
          : [];
    return { ...sides, roots, isExhaustive: true, isLinear: true };
  }
  const set = computeSolutionSet(markAnglesAsDegrees(createEquation(left, right)), variable);
  const roots = set && listSolutionPoints(set)?.map(({ value }) => value);
  return { ...sides, roots, isExhaustive: set?.isExhaustive ?? false, isLinear: false };
}

/** Lists the values that a sound method may reach and then reject: extraneous roots, and the edges of the domain. */
export function listExtraneousRoots({ left, right, variable, isLinear }: SolvedEquation): number[] {
  if (isLinear) return [];
  const difference = createSubtraction(left, right);
  const budget = createAlgebraBudget();
  return [difference, ...listBoundaryExpressions(difference)].flatMap(
    (expression) =>
      runWithinLimits(() => findZeroCandidates(expression, variable, budget))?.map(({ value }) => value) ?? [],
  );
}

/** Whether `equation` holds, apart from rounding, when its variable is `value`. */
export function holdsAtValue(equation: SolvedEquation, value: number, tolerance: RoundingTolerance): boolean {
  const { left, right, variable, roots, assignedValue } = equation;
  if (roots && includesValue(roots, value)) return true;
  const [first, second] = assignedValue ? [createVariable(variable), assignedValue] : [left, right];
  const [lefts, rights] = [expandPlusMinus(first), expandPlusMinus(second)];
  return lefts.some((a) => rights.some((b) => tolerance.areEqual(a, b, { [variable]: value })));
}

/** Whether `result` states a value: a number or a fraction, with any sign. */
export const isStatedValue = (result: MathNode | undefined): boolean =>
  result !== undefined &&
  expandPlusMinus(result).every(
    (node) => isLoneNumber(node) || (isSimpleFraction(node) && !Number.isInteger(evaluateInDegrees(node))),
  );
