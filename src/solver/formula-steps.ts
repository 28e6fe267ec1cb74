import { Rational } from "../math/numbers/rational.ts";
import { createNumber } from "../math/syntax/builders.ts";
import { formatText } from "../math/syntax/format-text.ts";
import type { MathNode } from "../math/syntax/nodes.ts";
import { parseLikeliest } from "../math/syntax/parse.ts";
import { removeGroups } from "../math/syntax/traversal.ts";
import { substituteVariables } from "../math/syntax/variables.ts";
import { createStep } from "./strategy.ts";
import type { RuleDescription, Step } from "./types.ts";

/** Records the step `working = result`, or `result` alone if both print alike. */
export function createWorkingStep(rule: RuleDescription, working: MathNode, result: MathNode): Step {
  const [workingText, resultText] = [formatText(working), formatText(result)];
  return createStep(rule, result, workingText === resultText ? resultText : `${workingText} = ${resultText}`);
}

/** Parses the constant `formula` and substitutes `values` for its variables. */
export function instantiateFormula(formula: string, values: Readonly<Record<string, MathNode | Rational>>): MathNode {
  const entries = Object.entries(values).map(([name, value]) => [
    name,
    value instanceof Rational ? createNumber(value) : value,
  ]);
  return substituteVariables(removeGroups(parseLikeliest(formula) as MathNode), Object.fromEntries(entries));
}
