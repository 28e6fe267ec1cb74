// Each function returns candidates: a superset of the isolated real zeros. It returns undefined where it has no method.

import type { StepBudget } from "../numbers/limits.ts";
import {
  createAddition,
  createCall,
  createConstant,
  createFraction,
  createMultiplication,
  createNegation,
  createNumber,
  createPower,
  createRoot,
  createSubtraction,
  createUnary,
  createVariable,
} from "../syntax/builders.ts";
import type { MathNode } from "../syntax/nodes.ts";
import { createProduct, expandPlusMinus } from "../syntax/terms.ts";
import { unwrapGroups } from "../syntax/traversal.ts";
import { containsVariable } from "../syntax/variables.ts";
import type { Estimate } from "./estimates.ts";
import { canBeZero } from "./estimates.ts";
import { estimateReal, evaluateReal } from "./evaluate-real.ts";
import { factorizePolynomial } from "./factorization.ts";
import { Normalizer } from "./normal-form.ts";
import { approximateRealRoots } from "./numeric-roots.ts";
import type { Polynomial } from "./polynomial.ts";
import type { RealNumber } from "./real-numbers.ts";
import { createRationalNumber, createRealNumber } from "./real-numbers.ts";
import { convertAtomPolynomialToNode } from "./simplify.ts";

const MAX_NUMERIC_DEGREE = 24;

/** Solves a polynomial equation with constant `coefficients`, in ascending order of power. */
function solveByCoefficients(coefficients: readonly MathNode[], budget: StepBudget): RealNumber[] | undefined {
  budget.consumeSteps(50 * coefficients.length);
  const degree = coefficients.length - 1;
  const [constant, linear, leading] = [coefficients[0], coefficients[1], coefficients[degree]];
  if (!constant || !linear || !leading) return [];
  const values = coefficients.map((coefficient) => estimateReal(coefficient));
  if (values.some(({ value }) => !Number.isFinite(value)) || canBeZero(values[degree] as Estimate)) return undefined;
  const ratio = createNegation(createFraction(constant, leading));
  let roots: MathNode[];
  if (degree === 1) roots = [ratio];
  else if (values.slice(1, -1).every(({ value }) => value === 0))
    roots = [createRoot(ratio, degree), createNegation(createRoot(ratio, degree))];
  else if (degree === 2) {
    const discriminant = createSubtraction(createPower(linear, 2), createProduct([createNumber(4), leading, constant]));
    const numerator = createAddition(createNegation(linear), createUnary("plusMinus", createRoot(discriminant)));
    roots = expandPlusMinus(createFraction(numerator, createMultiplication(createNumber(2), leading)));
  } else {
    if (degree > MAX_NUMERIC_DEGREE) return undefined;
    // A repeated root is a turning point.
    const numbers = values.map(({ value }) => value);
    const slopes = numbers.slice(1).map((value, k) => value * (k + 1));
    return [...approximateRealRoots(numbers), ...approximateRealRoots(slopes)].map((value) => ({ value }));
  }
  return roots.flatMap((root) => createRealNumber(root) ?? []);
}

/** Solves `polynomial` = 0 for `unknown`. Its other variables are constant atoms. */
function solvePolynomial(polynomial: Polynomial, unknown: string, normalizer: Normalizer): RealNumber[] | undefined {
  const isLinear = polynomial.getDegree(unknown) === 1;
  const factors = isLinear
    ? undefined
    : factorizePolynomial(polynomial, normalizer.budget)?.factors.map(({ factor }) => factor);
  return concatenateAll(factors ?? [polynomial], (factor) => {
    const [constant, slope, higher] = factor.getRationalCoefficients() ?? [];
    if (constant && slope && !higher && factor.getDegree(unknown) === 1)
      return [createRationalNumber(constant.negate().divide(slope))];
    return solveByCoefficients(
      factor.getCoefficients(unknown).map((coefficient) => convertAtomPolynomialToNode(coefficient, normalizer.atoms)),
      normalizer.budget,
    );
  });
}

/** Like `flatMap`, but returns undefined if `transform` does for any item. */
export function concatenateAll<T, U>(
  items: readonly T[],
  transform: (item: T) => readonly U[] | undefined,
): U[] | undefined {
  const results: U[] = [];
  for (const item of items) {
    const result = transform(item);
    if (!result) return undefined;
    results.push(...result);
  }
  return results;
}

/** Returns expressions whose zeros include the solutions of `atom` = `target`. */
function invertAtom(atom: MathNode, target: RealNumber, variable: string): MathNode[] | undefined {
  const value = target.exact;
  if (!value) return undefined;
  if (atom.kind === "root" && atom.index?.kind !== "variable")
    return [createSubtraction(atom.radicand, createPower(value, atom.index ?? 2))];
  if (atom.kind === "power" && !containsVariable(atom.base, variable) && evaluateReal(atom.base) > 0) {
    if (target.value <= 0) return [];
    const base = unwrapGroups(atom.base);
    return [
      createSubtraction(
        atom.exponent,
        base.kind === "constant" && base.name === "e" ? createCall("ln", value) : createCall("log", value, base),
      ),
    ];
  }
  if (atom.kind !== "call" || !atom.args[0] || (atom.name !== "ln" && atom.name !== "log")) return undefined;
  return [
    createSubtraction(
      atom.args[0],
      createPower(atom.name === "ln" ? createConstant("e") : (atom.args[1] ?? createNumber(10)), value),
    ),
  ];
}

/** Returns expressions without the absolute value or square root `name` whose zeros include those of `polynomial`. */
function eliminateAtom(polynomial: Polynomial, name: string, { atoms }: Normalizer): MathNode[] | undefined {
  const atom = atoms.get(name)?.node;
  const coefficients = polynomial
    .getCoefficients(name)
    .map((coefficient) => convertAtomPolynomialToNode(coefficient, atoms));
  const evaluateAt = (terms: readonly MathNode[], point: MathNode) =>
    terms.reduceRight((sum, coefficient) => createAddition(createMultiplication(sum, point), coefficient));
  if (atom?.kind === "abs")
    return [atom.operand, createNegation(atom.operand)].map((point) => evaluateAt(coefficients, point));
  if (atom?.kind !== "root" || atom.index) return undefined;
  // A + B√u = 0 implies A² − B²u = 0.
  const [even, odd] = [0, 1].map((parity) =>
    evaluateAt(
      coefficients.filter((_, k) => k % 2 === parity),
      atom.radicand,
    ),
  ) as [MathNode, MathNode];
  return [createSubtraction(createPower(even, 2), createMultiplication(createPower(odd, 2), atom.radicand))];
}

/** Finds candidates for the zeros of `expression`, whose only variable is `variable`, by algebra. */
export function findZeroCandidates(
  expression: MathNode,
  variable: string,
  budget: StepBudget,
): RealNumber[] | undefined {
  budget.consumeSteps(100);
  const normalizer = new Normalizer(undefined, budget);
  const { numerator } = normalizer.normalize(expression);
  const solveAll = (expressions: readonly MathNode[] | undefined) =>
    expressions && concatenateAll(expressions, (next) => findZeroCandidates(next, variable, budget));
  const listUnknowns = ({ variables }: Polynomial) =>
    variables.filter((name) => containsVariable(normalizer.atoms.get(name)?.node ?? createVariable(name), variable));
  const factors =
    listUnknowns(numerator).length > 1
      ? factorizePolynomial(numerator, budget)?.factors.map(({ factor }) => factor)
      : undefined;
  return concatenateAll(factors ?? [numerator], (factor) => {
    const unknowns = listUnknowns(factor);
    const [unknown] = unknowns;
    if (unknown === undefined) return [];
    const atom = normalizer.atoms.get(unknown)?.node;
    if (unknowns.length === 1 && atom?.kind !== "abs") {
      const roots = solvePolynomial(factor, unknown, normalizer);
      return atom ? solveAll(roots && concatenateAll(roots, (root) => invertAtom(atom, root, variable))) : roots;
    }
    // The last atom is not inside another.
    const outermost = [...normalizer.atoms.keys()].findLast((name) => unknowns.includes(name));
    return solveAll(eliminateAtom(factor, outermost as string, normalizer));
  });
}
