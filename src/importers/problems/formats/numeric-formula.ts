// Evaluates arithmetic with calls to the functions of an authoring system.
import { evaluateReal } from "../../../math/algebra/evaluate-real.ts";
import { parseLikeliest } from "../../../math/syntax/parse.ts";

const MAX_FORMULA_LENGTH = 1000;
const INNERMOST_CALL = /([a-z]\w*)? *\(([^()]*)\)/i;

/** Functions by their lower-case names. */
export type FunctionTable = ReadonlyMap<string, (...values: number[]) => number>;

/** `source` has no calls, and its evaluated groups are in angle brackets. */
function evaluateOperations(source: string): number {
  const node = parseLikeliest(source.replaceAll("⟨", "(").replaceAll("⟩", ")").replaceAll("**", "^"));
  return node ? evaluateReal(node) : Number.NaN;
}

/** Returns undefined if `formula` calls a function that is not in `functions`, or has no finite value. */
export function evaluateNumericFormula(formula: string, functions: FunctionTable): number | undefined {
  if (formula.length > MAX_FORMULA_LENGTH) return undefined;
  const [call, name, argumentList = ""] = INNERMOST_CALL.exec(formula) ?? [];
  const values = call ? argumentList.split(",").map(evaluateOperations) : [evaluateOperations(formula)];
  const value = name ? functions.get(name.toLowerCase())?.(...values) : values.length === 1 ? values[0] : undefined;
  if (!Number.isFinite(value)) return undefined;
  return call ? evaluateNumericFormula(formula.replace(call, `⟨${value}⟩`), functions) : value;
}
