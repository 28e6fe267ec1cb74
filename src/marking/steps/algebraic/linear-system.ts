import { convertToPolynomial } from "../../../math/algebra/simplify.ts";
import type { MathNode } from "../../../math/syntax/nodes.ts";

/** A pivot below this share of its row's norm means that two equations are one, with rounded coefficients. */
const MIN_RELATIVE_PIVOT = 0.01;

/** Returns the coefficients of `variables` in `difference` and then its constant, or undefined if it is not linear. */
function listLinearCoefficients(difference: MathNode, variables: readonly string[]): number[] | undefined {
  const polynomial = convertToPolynomial(difference);
  if (polynomial?.getDegree() !== 1) return undefined;
  return [...variables, undefined].map(
    (name) => polynomial.terms.find(({ powers }) => powers[0]?.[0] === name)?.coefficient.toNumber() ?? 0,
  );
}

/**
 * Solves the last linear equations among `differences`, each of which equals 0, by Gauss-Jordan elimination. Returns the
 * value of each of `variables`, or undefined if there is no unique solution.
 */
export function solveLinearSystem(
  differences: readonly MathNode[],
  variables: readonly string[],
): number[] | undefined {
  const size = variables.length;
  const allRows = differences
    .map((difference) => listLinearCoefficients(difference, variables))
    .filter((row) => row !== undefined);
  let rows = allRows.slice(-size).map((row) => row.map((value) => value / Math.hypot(...row.slice(0, size))));
  if (rows.length < size) return undefined;
  for (let column = 0; column < size; column++) {
    const remaining = rows.slice(column).sort((a, b) => Math.abs(b[column] ?? 0) - Math.abs(a[column] ?? 0));
    const pivotRow = remaining[0] ?? [];
    const pivot = pivotRow[column] ?? 0;
    if (!(Math.abs(pivot) > MIN_RELATIVE_PIVOT)) return undefined;
    rows = [...rows.slice(0, column), ...remaining].map((row, index) =>
      row.map((value, i) =>
        index === column ? value / pivot : value - ((row[column] ?? 0) * (pivotRow[i] ?? 0)) / pivot,
      ),
    );
  }
  return rows.map((row) => -(row[size] ?? 0));
}
