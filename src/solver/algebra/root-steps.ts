import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { computeIntegerLcm, factorizeInteger } from "../../math/numbers/integers.ts";
import { LimitExceededError } from "../../math/numbers/limits.ts";
import { Rational } from "../../math/numbers/rational.ts";
import {
  createFraction,
  createNegation,
  createNumber,
  createPower,
  createRoot,
  createUnary,
  createVariable,
} from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import type { SignedTerm } from "../../math/syntax/terms.ts";
import { createProduct, createSum, isSum, listFactorNodes, listTerms } from "../../math/syntax/terms.ts";
import { containsNode, listNodes, unwrapGroups } from "../../math/syntax/traversal.ts";
import { combineLikeTerms, createSide, listScaledTerms } from "../equations/terms.ts";
import { createTimes } from "../number/values.ts";
import { describeRule } from "../strategy.ts";
import type { Derivation } from "../types.ts";
import { haveEqualSamples, listChangedSteps } from "./expressions.ts";

const MAX_EXPONENT = 200;
const MAX_TERM_COUNT = 16;

const EXPAND_RULE = describeRule(
  "expand-brackets-with-roots",
  "expand-several-brackets",
  "Every term of one factor multiplies every term of the other.",
  "Multiply out the brackets, term by term.",
);

const COMBINE_RULE = describeRule(
  "combine-algebraic-roots",
  "simplify-algebraic-roots",
  "A product or quotient of roots of one order is the root of the product or quotient.",
  "Write the whole term under one root, and simplify what is under it.",
);
const EXTRACT_RULE = describeRule(
  "extract-algebraic-root",
  "simplify-algebraic-roots",
  "The root of a perfect power divides each index by the order of the root.",
  "Find the largest perfect power under the root, and take its root outside.",
);
const LIKE_ROOTS_RULE = describeRule(
  "collect-like-roots",
  "collect-like-terms",
  "Terms with the same root can be added by adding their coefficients.",
  "Find the terms that have the same root, and combine them.",
);
const FRACTIONAL_INDEX_RULE = describeRule(
  "combine-fractional-indices",
  "raise-term-to-power",
  "The index laws hold for fractional indices too.",
  "Multiply the indices of a power of a power, add them in a product, and subtract them in a quotient.",
);

/** A term as a sign and a rational exponent of each variable and prime. A prime is named by its digits. */
interface PowerProduct {
  readonly sign: number;
  readonly exponents: readonly (readonly [base: string, exponent: Rational])[];
}

function multiplyProducts(a: PowerProduct | undefined, b: PowerProduct | undefined): PowerProduct | undefined {
  if (!a || !b) return undefined;
  const exponents = new Map(a.exponents);
  for (const [base, exponent] of b.exponents) exponents.set(base, exponent.add(exponents.get(base) ?? Rational.ZERO));
  return { sign: a.sign * b.sign, exponents: [...exponents] };
}

function raiseProduct(product: PowerProduct | undefined, power: Rational | undefined): PowerProduct | undefined {
  if (!product || !power || (product.sign < 0 && power.denominator % 2n === 0n)) return undefined;
  const exponents = product.exponents.map(([base, exponent]) => [base, exponent.multiply(power)] as const);
  if (exponents.some(([, exponent]) => Math.abs(exponent.toNumber()) > MAX_EXPONENT)) return undefined;
  return { sign: power.numerator % 2n === 0n ? 1 : product.sign, exponents };
}

function readInteger(value: bigint): PowerProduct | undefined {
  const primePowers = value > 0n ? factorizeInteger(value) : undefined;
  return (
    primePowers && { sign: 1, exponents: primePowers.map(([prime, power]) => [`${prime}`, Rational.of(BigInt(power))]) }
  );
}

function readPowerProduct(node: MathNode): PowerProduct | undefined {
  const divide = (a?: PowerProduct, b?: PowerProduct) => multiplyProducts(a, raiseProduct(b, Rational.ONE.negate()));
  switch (node.kind) {
    case "number":
      return divide(readInteger(node.value.numerator), readInteger(node.value.denominator));
    case "variable":
      return { sign: 1, exponents: [[node.name, Rational.ONE]] };
    case "group":
      return readPowerProduct(node.operand);
    case "negate":
      return multiplyProducts({ sign: -1, exponents: [] }, readPowerProduct(node.operand));
    case "multiply":
      return multiplyProducts(readPowerProduct(node.left), readPowerProduct(node.right));
    case "divide":
      return divide(readPowerProduct(node.left), readPowerProduct(node.right));
    case "power":
      return raiseProduct(readPowerProduct(node.base), evaluateExact(node.exponent));
    case "root":
      return raiseProduct(
        readPowerProduct(node.radicand),
        evaluateExact(createFraction(createNumber(1), node.index ?? createNumber(2))),
      );
    default:
      return undefined;
  }
}

/** Writes `product` with positive indices only, and with `extraFactors` at the end of the numerator. */
function writePowerProduct({ sign, exponents }: PowerProduct, extraFactors: readonly MathNode[] = []): MathNode {
  const listFactors = (direction: number): MathNode[] => {
    let coefficient = 1n;
    const factors: MathNode[] = [];
    for (const [base, signedExponent] of exponents.toSorted(([a], [b]) => (a < b ? -1 : 1))) {
      if (signedExponent.sign !== direction) continue;
      const [exponent, isPrime] = [signedExponent.abs(), /^\d/.test(base)];
      const baseNode = isPrime ? createNumber(BigInt(base)) : createVariable(base);
      if (isPrime && exponent.isInteger()) coefficient *= BigInt(base) ** exponent.numerator;
      else factors.push(exponent.isOne() ? baseNode : createPower(baseNode, createNumber(exponent)));
    }
    return coefficient === 1n ? factors : [createNumber(coefficient), ...factors];
  };
  const [numerator, denominator] = [createProduct([...listFactors(1), ...extraFactors]), listFactors(-1)];
  const magnitude = denominator.length > 0 ? createFraction(numerator, createProduct(denominator)) : numerator;
  return sign < 0 ? createNegation(magnitude) : magnitude;
}

/** Writes the whole part of each exponent outside one root, which leaves no root in a denominator. */
function writeWithRoot({ sign, exponents }: PowerProduct): MathNode {
  const order = exponents.reduce((lcm, [, { denominator }]) => computeIntegerLcm(lcm, denominator), 1n);
  const getWholePart = (exponent: Rational): Rational => Rational.fromNumber(Math.floor(exponent.toNumber()));
  const radicand = writePowerProduct({
    sign: 1,
    exponents: exponents.map(([base, power]) => [
      base,
      power.subtract(getWholePart(power)).multiply(Rational.of(order)),
    ]),
  });
  const outside = { sign, exponents: exponents.map(([base, power]) => [base, getWholePart(power)] as const) };
  return writePowerProduct(outside, order === 1n ? [] : [createRoot(radicand, Number(order))]);
}

/** Writes a term that has several square roots as one square root. */
function combineSquareRoots(term: MathNode, product: PowerProduct): MathNode | undefined {
  const roots = listNodes(term).flatMap(({ node }) => (node.kind === "root" ? [node] : []));
  const square = raiseProduct(product, Rational.of(2n));
  const isCombinable = roots.length > 1 && roots.every(({ index }) => !index) && product.sign > 0;
  return square && isCombinable ? createRoot(writePowerProduct(square), 2) : undefined;
}

/** Puts a modulus round the odd powers that an even root of one term released, as in √(x²) = |x|. */
export function restoreAbsoluteValues(expression: MathNode, derivation: Derivation): Derivation {
  const { answer, steps } = derivation;
  const lastStep = steps.at(-1);
  if (expression.kind !== "root" || !lastStep || haveEqualSamples(expression, answer)) return derivation;
  const factors = listFactorNodes(answer).map((factor) => {
    const isOddPower =
      factor.kind === "variable" || (factor.kind === "power" && evaluateReal(factor.exponent) % 2 === 1);
    return isOddPower ? createUnary("abs", factor) : factor;
  });
  const restored = createProduct(factors);
  return { answer: restored, steps: steps.with(-1, { ...lastStep, node: restored, text: formatText(restored) }) };
}

/** Multiplies out products and squares of sums, term by term. */
function expandBrackets(root: MathNode): SignedTerm[] {
  const node = unwrapGroups(root);
  const applySign = (sign: 1 | -1, terms: SignedTerm[]) =>
    terms.map((term): SignedTerm => ({ ...term, sign: term.sign === sign ? 1 : -1 }));
  if (isSum(node) || node.kind === "negate")
    return listTerms(node).flatMap(({ sign, node: term }) => applySign(sign, expandBrackets(term)));
  const factors =
    node.kind === "multiply"
      ? [node.left, node.right]
      : node.kind === "power" && evaluateReal(node.exponent) === 2
        ? [node.base, node.base]
        : [];
  const [left = [], right = []] = factors.map(expandBrackets);
  if (left.length * right.length <= 1) return [{ sign: 1, node }];
  if (left.length * right.length > MAX_TERM_COUNT)
    throw new LimitExceededError(`the expansion exceeds ${MAX_TERM_COUNT} terms`);
  return left.flatMap((first) =>
    applySign(first.sign, right).map(({ sign, node: second }) => ({ sign, node: createTimes(first.node, second) })),
  );
}

/**
 * Simplifies a sum of terms with roots or fractional indices, as if every variable were positive. The caller must check
 * the result for negative values.
 */
export function deriveRootExpression(expression: MathNode): Derivation | undefined {
  const hasRoot = containsNode(expression, ({ kind }) => kind === "root");
  const expanded = expandBrackets(expression);
  const terms = expanded.flatMap(({ sign, node }) => {
    const product = readPowerProduct(node);
    return product ? [{ sign, product, node: hasRoot ? writeWithRoot(product) : writePowerProduct(product) }] : [];
  });
  const [firstTerm] = terms;
  if (!firstTerm || terms.length < expanded.length) return undefined;
  const sum = createSum(terms);
  const answer = terms.length > 1 ? createSide(combineLikeTerms(listScaledTerms(sum)), { variable: "" }) : sum;
  const steps = listChangedSteps(expression, [
    [EXPAND_RULE, expanded.length > listTerms(expression).length ? createSum(expanded) : undefined],
    [
      COMBINE_RULE,
      terms.length === 1 && firstTerm.sign > 0 ? combineSquareRoots(expression, firstTerm.product) : undefined,
    ],
    [hasRoot ? EXTRACT_RULE : FRACTIONAL_INDEX_RULE, sum],
    [LIKE_ROOTS_RULE, answer],
  ]);
  return { answer, steps };
}
