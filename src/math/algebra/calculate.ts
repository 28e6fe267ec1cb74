import { runWithinLimits } from "../numbers/limits.ts";
import { parseLikeliest } from "../syntax/parse.ts";
import { removeUnits } from "../syntax/traversal.ts";
import { evaluateReal } from "./evaluate-real.ts";

/** Returns the value of the arithmetic in `source`, ignoring units, or undefined if it has no finite value. */
export function evaluateArithmetic(source: string): number | undefined {
  const node = parseLikeliest(source);
  const value = node ? runWithinLimits(() => evaluateReal(removeUnits(node), { angleMode: "degrees" })) : undefined;
  return Number.isFinite(value) ? value : undefined;
}
