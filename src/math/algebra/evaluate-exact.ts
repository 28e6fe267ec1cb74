import { roundToDecimalPlaces } from "../numbers/decimals.ts";
import {
  computeCombinations,
  computeFactorial,
  computeIntegerGcd,
  computeIntegerLcm,
  computePermutations,
} from "../numbers/integers.ts";
import { runWithinLimits, StepBudget } from "../numbers/limits.ts";
import { chargeForSize, Rational } from "../numbers/rational.ts";
import type { MathNode, NodeOfKind } from "../syntax/nodes.ts";
import { TRIGONOMETRIC_FUNCTIONS } from "../syntax/symbols.ts";
import { containsNode } from "../syntax/traversal.ts";
import { estimateReal } from "./evaluate-real.ts";
import type { EvaluationOptions } from "./evaluation-options.ts";
import { findVariableValue, isAngleInDegrees, MAX_SERIES_TERMS } from "./evaluation-options.ts";

type ExactOptions = EvaluationOptions<Rational>;

const HUNDRED = Rational.of(100);
const MAX_EXACT_STEPS = 20_000;
/** The rational values of sine and tangent in the first half turn, by angle in degrees. */
const RATIONAL_SINES = new Map([
  [0, 0],
  [30, 0.5],
  [90, 1],
  [150, 0.5],
]);
const RATIONAL_TANGENTS = new Map([
  [0, 0],
  [45, 1],
  [135, -1],
]);

const convertInteger = (value: bigint | undefined): Rational | undefined =>
  value === undefined ? undefined : Rational.of(value);
const divideIfDefined = (a: Rational | undefined, b: Rational | undefined): Rational | undefined =>
  a && b && !b.isZero() ? a.divide(b) : undefined;

/** Returns the logarithm of `value` to `base` if it is a rational with a denominator of at most 12. */
export function findExactLogarithm(value: Rational, base: Rational): Rational | undefined {
  if (value.sign <= 0 || base.sign <= 0 || base.isOne()) return undefined;
  const estimate = Math.log(value.toNumber()) / Math.log(base.toNumber());
  for (let denominator = 1; denominator <= 12 && Number.isFinite(estimate); denominator++) {
    const candidate = Rational.of(Math.round(estimate * denominator), denominator);
    if (Math.abs(candidate.toNumber() - estimate) < 1e-9 && base.pow(candidate)?.equals(value)) return candidate;
  }
  return undefined;
}

function evaluateTrigonometric(name: string, angle: MathNode, options: ExactOptions): Rational | undefined {
  const { value, error } = estimateReal(angle, { angleMode: options.angleMode });
  const degrees = isAngleInDegrees(angle, options.angleMode) ? value : (value * 180) / Math.PI;
  if (!(Math.abs(degrees - Math.round(degrees)) <= Math.min(1e-10, 100 * error))) return undefined;
  // A decimal that is close to a multiple of π is not one.
  const isExactAngle =
    options.angleMode === "degrees" ||
    value === 0 ||
    containsNode(angle, (node) => node.kind === "degrees" || node.kind === "constant");
  if (!isExactAngle) return undefined;
  const lookUp = (table: Map<number, number>, wholeDegrees: number, isOdd: boolean) => {
    const reduced = ((wholeDegrees % 360) + 360) % 360;
    const entry = table.get(reduced % 180);
    return entry === undefined ? undefined : Rational.fromNumber(isOdd && reduced >= 180 ? -entry : entry);
  };
  const whole = Math.round(degrees);
  if (name === "tan" || name === "cot") return lookUp(RATIONAL_TANGENTS, name === "tan" ? whole : 90 - whole, false);
  const sine = lookUp(RATIONAL_SINES, name === "sin" || name === "csc" ? whole : 90 - whole, true);
  return name === "sin" || name === "cos" ? sine : divideIfDefined(Rational.ONE, sine);
}

/** Applies the built-in function `name`, if its value at `args` is rational. */
export function applyExactFunction(name: string, args: readonly Rational[]): Rational | undefined {
  const [first, second] = args;
  if (!first) return undefined;
  const integers = args.every((arg) => arg.isInteger()) ? args.map((arg) => arg.numerator) : undefined;
  switch (name) {
    case "floor":
      return Rational.of(first.floor());
    case "ceil":
      return Rational.of(first.ceil());
    case "sign":
      return Rational.of(first.sign);
    case "round":
      return integers?.length === 1 || !second
        ? roundToDecimalPlaces(first, 0)
        : second.isInteger() && second.bitLength <= 8
          ? roundToDecimalPlaces(first, second.toNumber())
          : undefined;
    case "min":
    case "max":
      return args.reduce((best, arg) => (arg.compare(best) === (name === "min" ? -1 : 1) ? arg : best));
    case "mod":
      return second && !second.isZero()
        ? first.subtract(second.multiply(Rational.of(first.divide(second).floor())))
        : undefined;
    case "gcd":
      return convertInteger(integers?.reduce(computeIntegerGcd));
    case "lcm":
      return convertInteger(integers?.reduce(computeIntegerLcm));
    case "nCr":
      return integers && second && convertInteger(computeCombinations(first.numerator, second.numerator));
    case "nPr":
      return integers && second && convertInteger(computePermutations(first.numerator, second.numerator));
    case "log":
      return findExactLogarithm(first, second ?? Rational.of(10));
    case "ln":
      return first.isOne() ? Rational.ZERO : undefined;
    case "exp":
      return first.isZero() ? Rational.ONE : undefined;
    default:
      return undefined;
  }
}

function evaluateSeries(node: NodeOfKind<"series">, options: ExactOptions, budget: StepBudget): Rational | undefined {
  const [lower, upper] = node.bounds.map((bound) => evaluateNode(bound, options, budget));
  if (!lower?.isInteger() || !upper?.isInteger() || upper.numerator - lower.numerator > MAX_SERIES_TERMS)
    return undefined;
  let total = node.operator === "sum" ? Rational.ZERO : Rational.ONE;
  for (let index = lower.numerator; index <= upper.numerator; index++) {
    const term = evaluateNode(
      node.operand,
      { ...options, variables: { ...options.variables, [node.variable]: Rational.of(index) } },
      budget,
    );
    if (!term) return undefined;
    total = chargeForSize(node.operator === "sum" ? total.add(term) : total.multiply(term), budget);
  }
  return total;
}

function evaluateOperation(node: MathNode, options: ExactOptions, budget: StepBudget): Rational | undefined {
  const evaluate = (child: MathNode) => evaluateNode(child, options, budget);
  switch (node.kind) {
    case "number":
      return node.value;
    case "variable":
      return findVariableValue(options, node.name);
    case "group":
    case "plus":
      return evaluate(node.operand);
    case "negate":
      return evaluate(node.operand)?.negate();
    case "abs":
      return evaluate(node.operand)?.abs();
    case "percent":
      return evaluate(node.operand)?.divide(HUNDRED);
    case "degrees":
      return options.angleMode === "degrees" ? evaluate(node.operand) : undefined;
    case "series":
      return evaluateSeries(node, options, budget);
    case "factorial": {
      const operand = evaluate(node.operand);
      return operand?.isInteger() ? convertInteger(computeFactorial(operand.numerator)) : undefined;
    }
    case "add":
    case "subtract":
    case "multiply":
    case "divide": {
      const left = evaluate(node.left);
      const right = left && evaluate(node.right);
      return left && right && (node.kind === "divide" ? divideIfDefined(left, right) : left[node.kind](right));
    }
    case "mixed": {
      const fraction = divideIfDefined(evaluate(node.numerator), evaluate(node.denominator));
      return fraction && evaluate(node.whole)?.add(fraction);
    }
    case "power":
    case "root": {
      const exponent =
        node.kind === "power"
          ? evaluate(node.exponent)
          : divideIfDefined(Rational.ONE, node.index ? evaluate(node.index) : Rational.of(2));
      return exponent && evaluate(node.kind === "power" ? node.base : node.radicand)?.pow(exponent);
    }
    case "call": {
      if (TRIGONOMETRIC_FUNCTIONS.has(node.name) && node.args[0])
        return evaluateTrigonometric(node.name, node.args[0], options);
      const args = node.args.map(evaluate);
      return args.every((arg) => arg !== undefined) ? applyExactFunction(node.name, args) : undefined;
    }
    default:
      return undefined;
  }
}

function evaluateNode(node: MathNode, options: ExactOptions, budget: StepBudget): Rational | undefined {
  const value = evaluateOperation(node, options, budget);
  return value && chargeForSize(value, budget);
}

/**
 * Returns the exact value of `node`. Returns undefined if it is undefined or too large, or if any part of it is
 * irrational or is not a number.
 */
export function evaluateExact(node: MathNode, options: ExactOptions = {}): Rational | undefined {
  return runWithinLimits(() => evaluateNode(node, options, new StepBudget(MAX_EXACT_STEPS)));
}
