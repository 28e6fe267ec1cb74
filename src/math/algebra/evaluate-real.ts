import { computeCombinations, computeIntegerGcd, computeIntegerLcm, computePermutations } from "../numbers/integers.ts";
import { runWithinLimits, StepBudget } from "../numbers/limits.ts";
import type { MathNode, NodeOfKind } from "../syntax/nodes.ts";
import { parseWordSet, TRIGONOMETRIC_FUNCTIONS } from "../syntax/symbols.ts";
import type { Estimate } from "./estimates.ts";
import {
  addEstimates,
  applyToEstimate,
  createEstimate,
  divideEstimates,
  findNearInteger,
  multiplyEstimates,
  negateEstimate,
  raiseEstimate,
  UNDEFINED_ESTIMATE,
} from "./estimates.ts";
import type { EvaluationOptions } from "./evaluation-options.ts";
import { findVariableValue, isAngleInDegrees, MAX_SERIES_TERMS } from "./evaluation-options.ts";

type RealOptions = EvaluationOptions<number | Estimate>;

const ONE = createEstimate(1);
const RADIANS_PER_DEGREE = createEstimate(Math.PI / 180, 1e-18);
const REAL_CONSTANTS = new Map([
  ["pi", createEstimate(Math.PI)],
  ["e", createEstimate(Math.E)],
  ["infinity", { value: Infinity, error: 0 }],
]);
const DIRECT_FUNCTIONS = new Map(
  Object.entries({
    sin: Math.sin,
    cos: Math.cos,
    sinh: Math.sinh,
    cosh: Math.cosh,
    tanh: Math.tanh,
    arcsinh: Math.asinh,
    arccosh: Math.acosh,
    arctanh: Math.atanh,
    arcsin: Math.asin,
    arccos: Math.acos,
    arctan: Math.atan,
    arccot: (value: number) => Math.PI / 2 - Math.atan(value),
  }),
);
/** Functions that are a quotient of two others. An empty name stands for 1. */
export const QUOTIENT_FUNCTIONS = new Map<string, readonly [numerator: string, denominator: string]>(
  Object.entries({
    tan: ["sin", "cos"],
    cot: ["cos", "sin"],
    sec: ["", "cos"],
    csc: ["", "sin"],
    sech: ["", "cosh"],
    csch: ["", "sinh"],
    coth: ["cosh", "sinh"],
  }),
);
const INTEGER_FUNCTIONS = parseWordSet("gcd lcm nCr nPr");

function applyUnaryFunction(name: string, argument: Estimate): Estimate {
  const direct = DIRECT_FUNCTIONS.get(name);
  if (direct) return applyToEstimate(direct, argument);
  const quotient = QUOTIENT_FUNCTIONS.get(name);
  if (quotient)
    return divideEstimates(
      quotient[0] ? applyUnaryFunction(quotient[0], argument) : ONE,
      applyUnaryFunction(quotient[1], argument),
    );
  switch (name) {
    case "exp":
      return raiseEstimate(createEstimate(Math.E), argument);
    case "ln":
      return argument.value > argument.error ? applyToEstimate(Math.log, argument) : UNDEFINED_ESTIMATE;
    case "arcsec":
    case "arccsc":
      return applyUnaryFunction(name === "arcsec" ? "arccos" : "arcsin", divideEstimates(ONE, argument));
    case "floor":
    case "ceil":
    case "sign": {
      const value = Math[name](findNearInteger(argument) ?? argument.value);
      return { value, error: argument.error < 0.25 ? 0 : argument.error + 1 };
    }
    default:
      return UNDEFINED_ESTIMATE;
  }
}

/** Charges for a product of `count` big integers. Longer products are refused before they are computed. */
function chargeForCounting(count: Estimate, budget: StepBudget): void {
  budget.consumeSteps(20 + 4 * (count.value > 0 && count.value < 1000 ? count.value : 0));
}

function applyIntegerFunction(name: string, args: readonly Estimate[]): Estimate {
  const [first, second, ...rest] = args
    .map(findNearInteger)
    .map((value) => (value === undefined ? undefined : BigInt(value)));
  if (first === undefined || second === undefined || !rest.every((value) => value !== undefined))
    return UNDEFINED_ESTIMATE;
  if (name === "gcd" || name === "lcm")
    return createEstimate(
      Number([first, second, ...rest].reduce(name === "gcd" ? computeIntegerGcd : computeIntegerLcm)),
    );
  return createEstimate(Number((name === "nCr" ? computeCombinations : computePermutations)(first, second)));
}

function applyFunction(name: string, args: readonly Estimate[]): Estimate {
  const [first = UNDEFINED_ESTIMATE, second] = args;
  if (INTEGER_FUNCTIONS.has(name)) return applyIntegerFunction(name, args);
  switch (name) {
    case "log":
      return divideEstimates(applyUnaryFunction("ln", first), applyUnaryFunction("ln", second ?? createEstimate(10)));
    case "min":
    case "max":
      return {
        value: Math[name](...args.map(({ value }) => value)),
        error: Math.max(...args.map(({ error }) => error)),
      };
    case "mod":
      return second
        ? addEstimates(
            first,
            negateEstimate(multiplyEstimates(second, applyUnaryFunction("floor", divideEstimates(first, second)))),
          )
        : UNDEFINED_ESTIMATE;
    case "round": {
      const scale = createEstimate(10 ** (second?.value ?? 0));
      const shifted = addEstimates(
        multiplyEstimates({ ...first, value: Math.abs(first.value) }, scale),
        createEstimate(0.5),
      );
      return divideEstimates(
        multiplyEstimates(applyUnaryFunction("floor", shifted), createEstimate(Math.sign(first.value))),
        scale,
      );
    }
    default:
      return args.length === 1 ? applyUnaryFunction(name, first) : UNDEFINED_ESTIMATE;
  }
}

function estimateCall({ name, args }: NodeOfKind<"call">, options: RealOptions, budget: StepBudget): Estimate {
  const values = args.map((arg) => estimateNode(arg, options, budget));
  if (INTEGER_FUNCTIONS.has(name)) chargeForCounting(values[1] ?? ONE, budget);
  if (TRIGONOMETRIC_FUNCTIONS.has(name) && args[0] && values[0] && isAngleInDegrees(args[0], options.angleMode)) {
    return applyUnaryFunction(name, multiplyEstimates(values[0], RADIANS_PER_DEGREE));
  }
  const result = applyFunction(name, values);
  const returnsDegrees =
    options.angleMode === "degrees" && name.startsWith("arc") && TRIGONOMETRIC_FUNCTIONS.has(name.slice(3));
  return returnsDegrees ? divideEstimates(result, RADIANS_PER_DEGREE) : result;
}

function estimateSeries(node: NodeOfKind<"series">, options: RealOptions, budget: StepBudget): Estimate {
  const [lower, upper] = node.bounds.map((bound) => findNearInteger(estimateNode(bound, options, budget)));
  if (lower === undefined || upper === undefined || upper - lower > MAX_SERIES_TERMS) return UNDEFINED_ESTIMATE;
  let total = createEstimate(node.operator === "sum" ? 0 : 1);
  for (let index = lower; index <= upper; index++) {
    budget.consumeSteps(4);
    const term = estimateNode(
      node.operand,
      { ...options, variables: { ...options.variables, [node.variable]: index } },
      budget,
    );
    total = node.operator === "sum" ? addEstimates(total, term) : multiplyEstimates(total, term);
  }
  return total;
}

/** Like `estimateReal`, but charges `budget`, so that many evaluations can share one. */
export function estimateNode(node: MathNode, options: RealOptions, budget: StepBudget): Estimate {
  budget.consumeSteps();
  const estimate = (child: MathNode) => estimateNode(child, options, budget);
  switch (node.kind) {
    case "number":
      return createEstimate(node.value.toNumber(), node.value.isInteger() ? 0 : Number.MIN_VALUE);
    case "variable": {
      const value = findVariableValue(options, node.name) ?? Number.NaN;
      return typeof value === "number" ? createEstimate(value) : value;
    }
    case "constant":
      return REAL_CONSTANTS.get(node.name) ?? UNDEFINED_ESTIMATE;
    case "group":
    case "plus":
      return estimate(node.operand);
    case "negate":
      return negateEstimate(estimate(node.operand));
    case "abs": {
      const { value, error } = estimate(node.operand);
      return { value: Math.abs(value), error };
    }
    case "percent":
      return divideEstimates(estimate(node.operand), createEstimate(100));
    case "degrees":
      return multiplyEstimates(estimate(node.operand), options.angleMode === "degrees" ? ONE : RADIANS_PER_DEGREE);
    case "factorial": {
      const operand = estimate(node.operand);
      chargeForCounting(operand, budget);
      return applyIntegerFunction("nPr", [operand, operand]);
    }
    case "add":
      return addEstimates(estimate(node.left), estimate(node.right));
    case "subtract":
      return addEstimates(estimate(node.left), negateEstimate(estimate(node.right)));
    case "multiply":
      return multiplyEstimates(estimate(node.left), estimate(node.right));
    case "divide":
      return divideEstimates(estimate(node.left), estimate(node.right));
    case "mixed":
      return addEstimates(estimate(node.whole), divideEstimates(estimate(node.numerator), estimate(node.denominator)));
    case "power":
      return raiseEstimate(estimate(node.base), estimate(node.exponent));
    case "root":
      return raiseEstimate(
        estimate(node.radicand),
        divideEstimates(ONE, node.index ? estimate(node.index) : createEstimate(2)),
      );
    case "call":
      return estimateCall(node, options, budget);
    case "series":
      return estimateSeries(node, options, budget);
    default:
      return UNDEFINED_ESTIMATE;
  }
}

/** Returns the real value of `node` with a bound on its rounding error. See `evaluateReal`. */
export function estimateReal(node: MathNode, options: RealOptions = {}): Estimate {
  return runWithinLimits(() => estimateNode(node, options, new StepBudget(50_000))) ?? UNDEFINED_ESTIMATE;
}

/**
 * Returns the real value of `node`. Returns NaN outside the domain (1/0, tan 90°, √−1), and for an unbound variable or a
 * node that is not a number. An odd root of a negative number is real. Overflow gives an infinity.
 */
export const evaluateReal = (node: MathNode, options?: RealOptions): number => estimateReal(node, options).value;
