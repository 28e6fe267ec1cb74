// Coefficients are in ascending order of power, and the last is nonzero.
import type { Complex } from "../numbers/complex.ts";
import {
  addComplex,
  computeModulus,
  createComplex,
  divideComplex,
  multiplyComplex,
  subtractComplex,
} from "../numbers/complex.ts";

const evaluateCoefficients = (coefficients: readonly number[], x: number): number =>
  coefficients.reduceRight((sum, coefficient) => sum * x + coefficient, 0);

/** Returns the point in [`lower`, `upper`] where the sign of `evaluate` changes, to the precision of a double. */
export function bisectSignChange(evaluate: (x: number) => number, lower: number, upper: number): number {
  const lowerSign = Math.sign(evaluate(lower));
  let [left, right] = [lower, upper];
  for (let step = 0; step < 400; step++) {
    const middle = left < 0 && right > 0 ? 0 : (left + right) / 2;
    const sign = Math.sign(evaluate(middle));
    if (sign === 0 || middle === left || middle === right) return middle;
    if (sign === lowerSign) left = middle;
    else right = middle;
  }
  return left;
}

/** Returns Fujiwara's bound on the modulus of the roots. */
function computeRootBound(coefficients: readonly number[]): number {
  const degree = coefficients.length - 1;
  const leading = coefficients[degree] as number;
  return (
    2 *
    Math.max(
      ...coefficients.slice(0, -1).map((coefficient, k) => Math.abs(coefficient / leading) ** (1 / (degree - k))),
    )
  );
}

/** Returns, in ascending order, the real roots at which the sign changes. Each lies between two turning points. */
export function approximateRealRoots(coefficients: readonly number[]): number[] {
  if (coefficients.length < 2) return [];
  const evaluate = (x: number) => evaluateCoefficients(coefficients, x);
  const bound = computeRootBound(coefficients) + 1;
  const points = [
    -bound,
    ...approximateRealRoots(coefficients.slice(1).map((coefficient, k) => coefficient * (k + 1))),
    bound,
  ];
  return points.slice(1).flatMap((upper, index) => {
    const lower = points[index] as number;
    return evaluate(lower) < 0 !== evaluate(upper) < 0 ? [bisectSignChange(evaluate, lower, upper)] : [];
  });
}

/** Returns all complex roots of a polynomial with no repeated root, by the Durand-Kerner method. */
export function approximateComplexRoots(coefficients: readonly number[]): Complex[] {
  const radius = computeRootBound(coefficients) / 2;
  const leading = createComplex(coefficients.at(-1) as number);
  const roots = coefficients.slice(1).map((_, k) => {
    const angle = 0.4 + (2 * Math.PI * k) / (coefficients.length - 1);
    return createComplex(radius * Math.cos(angle), radius * Math.sin(angle));
  });
  for (let step = 0, change = Infinity; step < 100 && change > radius * 1e-14; step++) {
    change = 0;
    for (const [index, root] of roots.entries()) {
      const value = coefficients.reduceRight(
        (sum, coefficient) => addComplex(multiplyComplex(sum, root), createComplex(coefficient)),
        createComplex(0),
      );
      const slope = roots.reduce(
        (product, other, k) => (k === index ? product : multiplyComplex(product, subtractComplex(root, other))),
        leading,
      );
      const correction = divideComplex(value, slope);
      roots[index] = subtractComplex(root, correction);
      change = Math.max(change, computeModulus(correction));
    }
  }
  return roots;
}
