// Evaluates the formulas of Moodle's calculated questions, whose functions are PHP's.
import { formatDecimal } from "../answer-keys.ts";
import { evaluateNumericFormula, type FunctionTable } from "./numeric-formula.ts";

const FUNCTIONS: FunctionTable = new Map<string, (...values: number[]) => number>([
  ...(
    [
      "abs",
      "acos",
      "acosh",
      "asin",
      "asinh",
      "atan",
      "atan2",
      "atanh",
      "ceil",
      "cos",
      "cosh",
      "exp",
      "expm1",
      "floor",
      "log10",
      "log1p",
      "max",
      "min",
      "pow",
      "sin",
      "sinh",
      "sqrt",
      "tan",
      "tanh",
    ] as const
  ).map((name) => [name, Math[name]] as const),

  ["pi", () => Math.PI],
  ["log", (value, base = Math.E) => Math.log(value) / Math.log(base)],
  ["deg2rad", (degrees) => (degrees * Math.PI) / 180],
  ["rad2deg", (radians) => (radians * 180) / Math.PI],
  ["fmod", (dividend, divisor) => dividend % divisor],
  // PHP rounds a half away from zero.
  [
    "round",
    (value, places = 0) =>
      (Math.sign(value) * Math.round(Number(formatDecimal(Math.abs(value) * 10 ** places)))) / 10 ** places,
  ],
]);

/** Returns undefined if `formula` has an unknown function or no finite value. */
export function evaluateFormula(formula: string): string | undefined {
  const value = evaluateNumericFormula(formula, FUNCTIONS);
  return value === undefined ? undefined : formatDecimal(value);
}
