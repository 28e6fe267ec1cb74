import type { MathNode } from "../../math/syntax/nodes.ts";
import { parseLikeliest } from "../../math/syntax/parse.ts";
import { areNodesEqual, mapTree, removeGroups } from "../../math/syntax/traversal.ts";
import { hasVariables } from "../../math/syntax/variables.ts";
import { isSingleNumber } from "../number/values.ts";
import { isEquation } from "../reader/slots.ts";
import type { Step } from "../types.ts";

/** Returns the calculation and the result of a step such as 20 ÷ 5 = 4, whose node may hold only the result. */
function readCalculationStep({ node, text }: Step): [calculation: MathNode, result: MathNode] | undefined {
  const line = isEquation(node) || !text.includes(" = ") ? node : parseLikeliest(text);
  const [calculation, result] = line && isEquation(line) && !hasVariables(line) ? line.items.map(removeGroups) : [];
  return calculation && result && !isSingleNumber(calculation) ? [calculation, result] : undefined;
}

/**
 * Writes `steps` as one calculation, so that an error in an early step carries through to the answer: 3 + 9 = 12 and
 * 12 ÷ 2 = 6 give (3 + 9) ÷ 2.
 */
export function composeCalculation(steps: readonly Step[]): MathNode | undefined {
  let previous: ReturnType<typeof readCalculationStep>;
  for (const step of steps) {
    const [calculation, result] = readCalculationStep(step) ?? [];
    if (!calculation || !result) continue;
    const inlined = previous;
    previous = [
      mapTree(calculation, (node) => (inlined && areNodesEqual(node, inlined[1]) ? inlined[0] : node)),
      result,
    ];
  }
  return previous?.[0];
}
