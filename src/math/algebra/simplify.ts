import { LimitExceededError, runWithinLimits, type StepBudget } from "../numbers/limits.ts";
import { createNumber, createRoot, createVariable } from "../syntax/builders.ts";
import type { MathNode } from "../syntax/nodes.ts";
import type { AngleMode } from "./evaluation-options.ts";
import type { Atom } from "./normal-form.ts";
import { Normalizer } from "./normal-form.ts";
import type { PolynomialTerm, Powers } from "./polynomial.ts";
import { createAlgebraBudget, Polynomial } from "./polynomial.ts";
import { computeContent, computePolynomialGcd, dividePolynomials } from "./polynomial-division.ts";
import type { RationalFunction } from "./polynomial-nodes.ts";
import { convertQuotientToNode, convertTermsToNode, createPowerIfNeeded } from "./polynomial-nodes.ts";

/** Cancels common factors. The denominator of the result is primitive. Throws `LimitExceededError` past `budget`. */
export function reduceRationalFunction(
  { numerator, denominator }: RationalFunction,
  budget: StepBudget = createAlgebraBudget(),
): RationalFunction {
  if (denominator === Polynomial.ONE) return { numerator, denominator };
  const divisor = computePolynomialGcd(numerator, denominator, budget).scale(computeContent(denominator));
  const cancel = (part: Polynomial) => dividePolynomials(part, divisor, budget).quotient;
  return { numerator: cancel(numerator), denominator: cancel(denominator) };
}

/** Returns `node` in lowest terms, or undefined unless it is a rational function with rational coefficients. */
export function convertToRationalFunction(node: MathNode): RationalFunction | undefined {
  return runWithinLimits(() => {
    const normalizer = new Normalizer();
    const quotient = normalizer.normalize(node);
    const hasAtoms = [...quotient.numerator.variables, ...quotient.denominator.variables].some((name) =>
      normalizer.atoms.has(name),
    );
    return hasAtoms ? undefined : reduceRationalFunction(quotient, normalizer.budget);
  });
}

/** Returns `node` expanded and collected, or undefined unless it cancels to a polynomial with rational coefficients. */
export function convertToPolynomial(node: MathNode): Polynomial | undefined {
  const quotient = convertToRationalFunction(node);
  return quotient?.denominator.getConstant() ? quotient.numerator : undefined;
}

/** Multiplies by conjugates until the denominator has no i and no square root of a prime. */
function rationalizeDenominator(quotient: RationalFunction, normalizer: Normalizer): RationalFunction {
  const name = quotient.denominator.variables.find((variable) => normalizer.atoms.get(variable)?.radical?.index === 2);
  if (!name) return quotient;
  const [rationalPart = Polynomial.ZERO] = quotient.denominator.getCoefficients(name);
  const conjugate = rationalPart.add(rationalPart).subtract(quotient.denominator);
  const [numerator, denominator] = [quotient.numerator, quotient.denominator].map((part) =>
    normalizer.multiplyPolynomials(part, conjugate),
  ) as [Polynomial, Polynomial];
  if (denominator.isZero()) throw new LimitExceededError("the denominator is 0");
  return rationalizeDenominator({ numerator, denominator }, normalizer);
}

/** Writes the factors of a monomial in the order: surds, π and e, variables, functions, i. */
function convertAtomPowers(powers: Powers, atoms: ReadonlyMap<string, Atom>): MathNode[] {
  const radicands = new Map<number, bigint>();
  const rankedFactors: [rank: number, factor: MathNode][] = [];
  for (const [name, exponent] of powers) {
    const atom = atoms.get(name);
    const radical = atom?.radical;
    if (radical && radical.radicand > 0n)
      radicands.set(radical.index, (radicands.get(radical.index) ?? 1n) * radical.radicand ** BigInt(exponent));
    else
      rankedFactors.push([
        radical ? 3 : !atom ? 1 : atom.isIndependent ? 0 : 2,
        createPowerIfNeeded(atom?.node ?? createVariable(name), exponent),
      ]);
  }
  const surds = [...radicands].map(([index, radicand]) => createRoot(createNumber(radicand), index));
  return [...surds, ...rankedFactors.sort(([a], [b]) => a - b).map(([, factor]) => factor)];
}

/** Writes a polynomial in variables and atoms. Among like terms, rationals come first and imaginary ones last. */
export function convertAtomPolynomialToNode({ terms }: Polynomial, atoms: ReadonlyMap<string, Atom>): MathNode {
  const computeRank = ({ powers }: PolynomialTerm) =>
    powers.reduce((rank, [name, exponent]) => {
      const radicand = atoms.get(name)?.radical?.radicand;
      return rank + (radicand === undefined ? -1000 * exponent : radicand < 0n ? 100 : 1);
    }, 0);
  return convertTermsToNode(
    terms.toSorted((a, b) => computeRank(a) - computeRank(b)),
    (powers) => convertAtomPowers(powers, atoms),
  );
}

/**
 * Returns the normal form as a tree: expanded, collected and cancelled, with surds simplified and denominators
 * rationalised. It applies no identity of other functions. Returns undefined for division by 0 and past the budget.
 */
export function simplifyExpression(node: MathNode, angleMode?: AngleMode): MathNode | undefined {
  return runWithinLimits(() => {
    const normalizer = new Normalizer(angleMode);
    const reduce = (quotient: RationalFunction) => reduceRationalFunction(quotient, normalizer.budget);
    const quotient = reduce(rationalizeDenominator(reduce(normalizer.normalize(node)), normalizer));
    const convert = (polynomial: Polynomial) => convertAtomPolynomialToNode(polynomial, normalizer.atoms);
    const isSurd = quotient.numerator.variables.every(
      (name) => (normalizer.atoms.get(name)?.radical?.radicand ?? 0n) > 0n,
    );
    return quotient.denominator.getConstant() && !isSurd
      ? convert(quotient.numerator)
      : convertQuotientToNode(quotient, convert);
  });
}
