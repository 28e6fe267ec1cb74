import { evaluateComplex } from "../../math/algebra/evaluate-complex.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { evaluateStatement } from "../../math/algebra/evaluate-statement.ts";
import { convertToPolynomial } from "../../math/algebra/simplify.ts";
import { computeSolutionSet, listSolutionPoints } from "../../math/algebra/solution-set.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createSubtraction } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { substituteVariables } from "../../math/syntax/variables.ts";
import { isSatisfiedBy } from "./conclusion-rules.ts";

/** Returns an upper bound on the degree, or undefined unless `node` is written as a polynomial. */
export function computeDegreeBound(node: MathNode): number | undefined {
  if (node.kind === "variable") return 1;
  if (node.kind === "number") return 0;
  const degrees = getChildren(node).map(computeDegreeBound);
  if (!degrees.every((degree) => degree !== undefined)) return undefined;
  const [first = 0, second = 0] = degrees;
  const highest = Math.max(0, ...degrees);
  if (highest === 0 || ["add", "subtract", "negate", "plus", "group", "relation", "percent"].includes(node.kind))
    return highest;
  if (node.kind === "multiply") return first + second;
  if (node.kind === "divide") return second === 0 ? first : undefined;
  const exponent = node.kind === "power" && node.exponent.kind === "number" ? node.exponent.value : undefined;
  return exponent?.isInteger() && !exponent.isZero() ? first * exponent.toNumber() : undefined;
}

/** Whether `roots` are all the real solutions of `equation`, judged by substitution and without the rewrite rules. */
export function areAllRealRoots(equation: MathNode, variable: string, roots: readonly MathNode[]): boolean {
  if (!roots.every((root) => isSatisfiedBy(equation, { [variable]: root }))) return false;
  const values = new Set(roots.map((root) => evaluateReal(root).toPrecision(10)));
  if (values.size < roots.length) return false;
  // A polynomial that is not identically 0 has no more roots than its degree.
  if (computeDegreeBound(equation) === roots.length)
    return evaluateStatement(equation, { variables: { [variable]: Rational.of(1009, 997) } }) === false;
  const set = computeSolutionSet(equation, variable);
  return set !== undefined && listSolutionPoints(set)?.length === roots.length;
}

/** Whether `roots` are as many distinct complex solutions of a polynomial equation as its degree. */
export function areAllComplexRoots(equation: MathNode, variable: string, roots: readonly MathNode[]): boolean {
  const [left, right] = getChildren(equation) as [MathNode, MathNode];
  const difference = createSubtraction(left, right);
  const isRoot = (root: MathNode) => {
    const { real, imaginary } = evaluateComplex(substituteVariables(difference, { [variable]: root }));
    return Math.hypot(real, imaginary) < 1e-8;
  };
  return convertToPolynomial(difference)?.getDegree() === roots.length && roots.every(isRoot);
}

export function isIdentity(equation: MathNode, variable: string): boolean {
  const [interval] = computeSolutionSet(equation, variable)?.intervals ?? [];
  return interval?.lower.value === -Infinity && interval.upper.value === Infinity;
}
