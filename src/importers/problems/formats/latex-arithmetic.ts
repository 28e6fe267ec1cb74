// Evaluates the arithmetic of counters, \ifnum and pgfmath.
import { evaluateNumericFormula, type FunctionTable } from "./numeric-formula.ts";

const MAX_EXPRESSION_LENGTH = 300;
const FUNCTIONS: FunctionTable = new Map([
  ["int", Math.trunc],
  ["abs", Math.abs],
  ["round", Math.round],
  ["floor", Math.floor],
  ["sqrt", Math.sqrt],
]);

/** Returns the value of `expression`, or NaN if it has anything but numbers, + - * / ^ and `FUNCTIONS`. */
export function evaluateArithmetic(expression: string): number {
  if (expression.length > MAX_EXPRESSION_LENGTH) return Number.NaN;
  const formula = expression.replace(/\\numexpr|\\relax|\\number|[\s{}]|(?<=\d)\.(?!\d)/g, "");
  const isArithmetic = /^(?:[-+*/^().\d]|[a-z]+\()+$/.test(formula);
  return Number((isArithmetic ? evaluateNumericFormula(formula, FUNCTIONS) : undefined)?.toFixed(5));
}

/** Returns the truth value of a comparison such as "3 < 4", or undefined if an operand has no value. */
export function evaluateComparison(comparison: string): boolean | undefined {
  const [left = "", operator, right = ""] = comparison.split(/([<=>])/);
  const difference = evaluateArithmetic(left) - evaluateArithmetic(right);
  if (Number.isNaN(difference)) return undefined;
  return operator === "=" ? difference === 0 : operator === "<" ? difference < 0 : difference > 0;
}
