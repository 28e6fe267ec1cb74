// Locates a student's line among the steps of a method by its value, where no strategy can continue the line.

import { evaluateExact } from "../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../math/numbers/floats.ts";
import type { MathNode, NodePath } from "../math/syntax/nodes.ts";
import { listNodes, removeUnits, replaceNodeAtPath } from "../math/syntax/traversal.ts";
import { deriveValue } from "./number/arithmetic-strategy.ts";
import { createDecimalOrFraction, isSingleNumber } from "./number/values.ts";
import type { NextStep, Solution, Step } from "./types.ts";

/** Returns the last side of a chain of equalities, or else `line`, without units or a leading plus sign. */
function getResultNode(line: MathNode): MathNode {
  const isChain = line.kind === "relation" && line.operators.every((operator) => "=≈".includes(operator));
  const result = removeUnits(isChain ? (line.items.at(-1) as MathNode) : line);
  return result.kind === "plus" ? result.operand : result;
}

/** Returns NaN unless the result of `line` is one constant. */
const evaluateResult = (line: MathNode): number => evaluateReal(getResultNode(line), { angleMode: "degrees" });

/** Lists the operations within the result of `line`, such as 6² + 8² in c = √(6² + 8²). */
const listPartialCalculations = (line: MathNode): { node: MathNode; path: NodePath }[] =>
  listNodes(getResultNode(line)).filter(
    ({ node, path }) => path.length > 0 && node.kind !== "constant" && !isSingleNumber(node),
  );

/** Returns the next operation of a step of which one part has `value`. */
function continuePartialCalculation({ steps }: Solution, value: number): NextStep | undefined {
  for (const { node } of steps) {
    const part = listPartialCalculations(node).find((entry) => areValuesClose(evaluateResult(entry.node), value));
    const exact = part && evaluateExact(part.node);
    const [step] = exact
      ? deriveValue(replaceNodeAtPath(getResultNode(node), part.path, createDecimalOrFraction(exact))).steps
      : [];
    if (step) return { kind: "step", step };
  }
  return undefined;
}

const listMethods = (solution: Solution): (readonly Step[])[] => [
  solution.steps,
  ...(solution.listOtherMethods?.() ?? []),
];

/** Lists the constant results of the steps of every known method for `solution`. */
export const listStepValues = (solution: Solution): number[] =>
  listMethods(solution)
    .flat()
    .flatMap(({ node }) =>
      node.kind === "ratio" ? node.items : [node, ...listPartialCalculations(node).map((part) => part.node)],
    )
    .map(evaluateResult)
    .filter(Number.isFinite);

/** Returns the step after the last one whose result has the value of `line`, in the first method that has one. */
export function continueByValue(solution: Solution, line: MathNode): NextStep | undefined {
  const value = evaluateResult(line);
  for (const steps of listMethods(solution)) {
    const index = steps.findLastIndex(({ node }) => areValuesClose(evaluateResult(node), value));
    if (index < 0) continue;
    const result = getResultNode(line);
    const step = (isSingleNumber(result) ? undefined : deriveValue(result).steps[0]) ?? steps[index + 1];
    if (step) return { kind: "step", step };
    const lastStep = solution.steps.at(-1);
    const isUnrounded =
      lastStep && !areValuesClose(evaluateResult(solution.answer), value) && solution.requirements.rounding;
    return isUnrounded ? { kind: "step", step: lastStep } : { kind: "finished" };
  }
  return continuePartialCalculation(solution, value);
}
