import { factorizeInteger, getMagnitude } from "../numbers/integers.ts";
import { LimitExceededError, MAX_NUMBER_BITS, type StepBudget } from "../numbers/limits.ts";
import { chargeForSize, Rational } from "../numbers/rational.ts";
import {
  createAddition,
  createConstant,
  createFraction,
  createMultiplication,
  createNumber,
  createPower,
  createRoot,
} from "../syntax/builders.ts";
import type { MathNode, NodeOfKind } from "../syntax/nodes.ts";
import { computeNodeKey, getChildren, replaceChildren, unwrapGroups } from "../syntax/traversal.ts";
import { evaluateExact } from "./evaluate-exact.ts";
import type { AngleMode } from "./evaluation-options.ts";
import { isAngleInDegrees } from "./evaluation-options.ts";
import { combinePowers, createAlgebraBudget, Polynomial } from "./polynomial.ts";
import type { RationalFunction } from "./polynomial-nodes.ts";

/** A subexpression that the normal form treats as one more variable. */
export interface Atom {
  readonly node: MathNode;
  /** For i and the root of a prime: atom^index = radicand. */
  readonly radical?: { readonly index: number; readonly radicand: bigint };
  /** Whether the atom is π, e, i or the square root of a prime. No nonzero reduced polynomial in these is 0. */
  readonly isIndependent: boolean;
}

const MAX_ROOT_INDEX = 100;

export const wrapPolynomial = (numerator: Polynomial): RationalFunction => ({ numerator, denominator: Polynomial.ONE });
const wrapConstant = (value: Rational): RationalFunction => wrapPolynomial(Polynomial.fromConstant(value));
const negateFunction = ({ numerator, denominator }: RationalFunction): RationalFunction => ({
  numerator: numerator.negate(),
  denominator,
});
const findConstant = ({ numerator, denominator }: RationalFunction): Rational | undefined =>
  denominator === Polynomial.ONE ? numerator.getConstant() : undefined;

function throwUnsupported(reason: string): never {
  throw new LimitExceededError(`no normal form: ${reason}`);
}

/**
 * Converts trees to rational functions of their variables and atoms, which are not yet in lowest terms. Trees that one
 * normalizer converts share its atoms and its budget. Its methods throw `LimitExceededError` where there is no result.
 */
export class Normalizer {
  /** The atoms, by their names as variables. The names start with "#", so no variable has one. */
  readonly atoms = new Map<string, Atom>();
  readonly budget: StepBudget;
  readonly #angleMode: AngleMode | undefined;
  readonly #atomNames = new Map<string, string>();
  #hasRadicals = false;

  constructor(angleMode?: AngleMode, budget: StepBudget = createAlgebraBudget()) {
    this.#angleMode = angleMode;
    this.budget = budget;
  }

  /** Multiplies, and reduces powers of radicals: √2 × √2 is 2. */
  multiplyPolynomials(a: Polynomial, b: Polynomial): Polynomial {
    return this.#reduceRadicals(a.multiply(b, this.budget));
  }

  subtract(a: RationalFunction, b: RationalFunction): RationalFunction {
    return this.#add(a, negateFunction(b));
  }

  normalize(node: MathNode): RationalFunction {
    this.budget.consumeSteps();
    switch (node.kind) {
      case "number":
        return wrapConstant(node.value);
      case "variable":
        return wrapPolynomial(Polynomial.fromVariable(node.name));
      case "group":
      case "plus":
        return this.normalize(node.operand);
      case "negate":
        return negateFunction(this.normalize(node.operand));
      case "add":
        return this.#add(this.normalize(node.left), this.normalize(node.right));
      case "subtract":
        return this.subtract(this.normalize(node.left), this.normalize(node.right));
      case "multiply":
        return this.#multiply(this.normalize(node.left), this.normalize(node.right));
      case "divide":
        return this.#multiply(this.normalize(node.left), this.#invert(this.normalize(node.right)));
      case "mixed":
        return this.normalize(createAddition(node.whole, createFraction(node.numerator, node.denominator)));
      case "percent":
        return this.normalize(createFraction(node.operand, createNumber(100)));
      case "degrees":
        if (this.#angleMode === "degrees") return this.normalize(node.operand);
        return this.normalize(
          createFraction(createMultiplication(node.operand, createConstant("pi")), createNumber(180)),
        );
      case "power":
        return this.#normalizePower(node.base, node.exponent);
      case "root":
        return this.#normalizePower(node.radicand, createFraction(createNumber(1), node.index ?? createNumber(2)));
      case "constant":
        if (node.name === "i") return this.#getRadical(-1n, 2);
        return node.name === "pi" || node.name === "e"
          ? this.#getAtom(node.name, { node, isIndependent: true })
          : throwUnsupported(node.name);
      case "call":
      case "abs":
      case "factorial":
      case "userCall":
        return this.#normalizeFunction(node);
      case "derivative":
      case "integral":
      case "limit":
      case "series": {
        const value = evaluateExact(node);
        return value ? wrapConstant(value) : this.#getAtom(computeNodeKey(node), { node, isIndependent: false });
      }
      default:
        return throwUnsupported(node.kind);
    }
  }

  #reduceRadicals(polynomial: Polynomial): Polynomial {
    if (!this.#hasRadicals || polynomial === Polynomial.ONE) return polynomial;
    return Polynomial.fromTerms(
      polynomial.terms.map((term) =>
        term.powers.reduce((reduced, [name, exponent]) => {
          const radical = this.atoms.get(name)?.radical;
          if (!radical || exponent < radical.index) return reduced;
          const count = Math.floor(exponent / radical.index);
          const coefficient = chargeForSize(
            reduced.coefficient.multiply(Rational.of(radical.radicand ** BigInt(count))),
            this.budget,
          );
          return { coefficient, powers: combinePowers(reduced.powers, [[name, radical.index]], -count) };
        }, term),
      ),
    );
  }

  /** Moves a constant denominator into the numerator, so that every polynomial has the denominator `Polynomial.ONE`. */
  #createQuotient(numerator: Polynomial, denominator: Polynomial): RationalFunction {
    const constant = denominator === Polynomial.ONE ? undefined : denominator.getConstant();
    if (constant?.isZero()) throwUnsupported("division by 0");
    return constant ? wrapPolynomial(numerator.scale(constant.invert())) : { numerator, denominator };
  }

  #add(a: RationalFunction, b: RationalFunction): RationalFunction {
    const isCommon = a.denominator.equals(b.denominator);
    const left = isCommon ? a.numerator : this.multiplyPolynomials(a.numerator, b.denominator);
    const numerator = left.add(isCommon ? b.numerator : this.multiplyPolynomials(b.numerator, a.denominator));
    for (const { coefficient } of numerator.terms) chargeForSize(coefficient, this.budget);
    return this.#createQuotient(
      numerator,
      isCommon ? a.denominator : this.multiplyPolynomials(a.denominator, b.denominator),
    );
  }

  #multiply(a: RationalFunction, b: RationalFunction): RationalFunction {
    return this.#createQuotient(
      this.multiplyPolynomials(a.numerator, b.numerator),
      this.multiplyPolynomials(a.denominator, b.denominator),
    );
  }

  #invert({ numerator, denominator }: RationalFunction): RationalFunction {
    return this.#createQuotient(denominator, numerator);
  }

  #raise(base: RationalFunction, exponent: bigint): RationalFunction {
    if (getMagnitude(exponent) > MAX_NUMBER_BITS || (exponent === 0n && base.numerator.isZero()))
      throwUnsupported(`the exponent ${exponent}`);
    const raisePart = (part: Polynomial) => this.#reduceRadicals(part.pow(Math.abs(Number(exponent)), this.budget));
    const power = this.#createQuotient(raisePart(base.numerator), raisePart(base.denominator));
    return exponent < 0n ? this.#invert(power) : power;
  }

  #getAtom(key: string, atom: Atom): RationalFunction {
    const name = this.#atomNames.getOrInsert(key, `#${this.#atomNames.size}`);
    this.atoms.getOrInsert(name, atom);
    return wrapPolynomial(Polynomial.fromVariable(name));
  }

  #getRadical(radicand: bigint, index: number): RationalFunction {
    this.#hasRadicals = true;
    const node = radicand < 0n ? createConstant("i") : createRoot(createNumber(radicand), index);
    return this.#getAtom(`${index}√${radicand}`, { node, radical: { index, radicand }, isIndependent: index === 2 });
  }

  /** Writes a root of a rational as a rational times roots of primes. The square root of a negative is imaginary. */
  #normalizeRationalRoot({ numerator, denominator }: Rational, index: number): RationalFunction | undefined {
    this.budget.consumeSteps(Math.min(Math.sqrt(Math.abs(Number(numerator)) + Number(denominator)), 200_000) / 50);
    const [above, below] = [factorizeInteger(numerator), factorizeInteger(denominator)];
    if (!above || !below || (numerator < 0n && index % 2 === 0 && index > 2)) return undefined;
    const sign =
      numerator < 0n && index === 2
        ? this.#getRadical(-1n, 2)
        : wrapConstant(Rational.of(numerator < 0n ? -1 : 1, denominator));
    // Multiplying above and below by the denominator leaves none under the root.
    const powers = [...above, ...below.map(([prime, count]) => [prime, count * (index - 1)] as const)];
    const scale =
      numerator < 0n && index === 2 ? this.#multiply(sign, wrapConstant(Rational.of(1, denominator))) : sign;
    return powers.reduce(
      (product, [prime, count]) => this.#multiply(product, this.#raise(this.#getRadical(prime, index), BigInt(count))),
      scale,
    );
  }

  #normalizePower(baseNode: MathNode, exponentNode: MathNode): RationalFunction {
    const base = this.normalize(baseNode);
    const exponent = this.normalize(exponentNode);
    const [baseValue, exponentValue] = [findConstant(base), findConstant(exponent)];
    if (!exponentValue || exponentValue.denominator > MAX_ROOT_INDEX) {
      return this.#getAtom(`^${serializeFunctions([base, exponent])}`, {
        node: createPower(baseNode, exponentNode),
        isIndependent: false,
      });
    }
    const value = baseValue?.pow(exponentValue);
    if (value) return wrapConstant(chargeForSize(value, this.budget));
    if (exponentValue.isInteger()) return this.#raise(base, exponentValue.numerator);
    const index = Number(exponentValue.denominator);
    const root =
      (baseValue && this.#normalizeRationalRoot(baseValue, index)) ??
      this.#getAtom(`${index}√${serializeFunctions([base])}`, {
        node: createRoot(unwrapGroups(baseNode), index),
        isIndependent: false,
      });
    return this.#raise(root, exponentValue.numerator);
  }

  #normalizeFunction(node: NodeOfKind<"call" | "abs" | "factorial" | "userCall">): RationalFunction {
    if (node.kind === "call" && node.name === "exp" && node.args[0])
      return this.#normalizePower(createConstant("e"), node.args[0]);
    const args = getChildren(node).map((child) => this.normalize(child));
    const isConstant = args.every(({ numerator }) =>
      numerator.variables.every((name) => this.atoms.get(name)?.isIndependent),
    );
    if (isConstant) this.budget.consumeSteps(100);
    const value = isConstant ? evaluateExact(node, { angleMode: this.#angleMode }) : undefined;
    if (value) return wrapConstant(value);
    const label = computeNodeKey(
      replaceChildren(
        node,
        args.map(() => createNumber(0)),
      ),
    );
    const isInDegrees = getChildren(node).some((child) => isAngleInDegrees(child, this.#angleMode));
    return this.#getAtom(`${label}${isInDegrees}${serializeFunctions(args)}`, { node, isIndependent: false });
  }
}

const serializeFunctions = (functions: readonly RationalFunction[]): string =>
  functions.map(({ numerator, denominator }) => `(${numerator})/(${denominator})`).join();
