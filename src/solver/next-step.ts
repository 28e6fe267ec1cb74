import { compareExpressions } from "../math/algebra/compare-expressions.ts";
import { compareRelations } from "../math/algebra/compare-relations.ts";
import { evaluateStatement } from "../math/algebra/evaluate-statement.ts";
import { runWithinLimits } from "../math/numbers/limits.ts";
import { createLogic } from "../math/syntax/builders.ts";
import type { MathNode } from "../math/syntax/nodes.ts";
import { parseLikeliest } from "../math/syntax/parse.ts";
import { areNodesEqual, getChildren, listNodes, removeGroups, replaceNodeAtPath } from "../math/syntax/traversal.ts";
import { hasVariables, listFreeVariables, substituteVariables } from "../math/syntax/variables.ts";
import { isUnitName } from "../math/units/parse-unit.ts";
import { continueByValue } from "./method-values.ts";
import { isEquation } from "./reader/slots.ts";
import { solveQuestion } from "./solve-question.ts";
import { runStrategy } from "./strategy.ts";
import type { NextStep, Solution } from "./types.ts";

const isStatement = ({ kind }: MathNode): boolean => ["relation", "logic", "system", "list"].includes(kind);

function isEquivalentLine(line: MathNode, reference: MathNode): boolean {
  if (isStatement(line) !== isStatement(reference)) return false;
  return (isStatement(line) ? compareRelations : compareExpressions)(line, reference) === "equivalent";
}

/** Returns the part of a line that continues the working: "= 2x + 6" and "2(x + 3) = 2x + 6" give 2x + 6. */
function extractCurrentForm(line: MathNode, start: MathNode | undefined): MathNode {
  const isChain = line.kind === "relation" && start && !isStatement(start) && line.operators.every((op) => op === "=");
  const last = isChain || (line.kind === "logic" && line.operator === "implies") ? line.items.at(-1) : undefined;
  return last ? extractCurrentForm(last, start) : line;
}

/** A student writes one equation of a system at a time. If the solution satisfies it, it replaces one of the others. */
function extendSystem(start: MathNode, line: MathNode, answer: MathNode): MathNode | undefined {
  if (start.kind !== "logic" || !start.items.every(isEquation) || !isEquation(line)) return undefined;
  const values = Object.fromEntries(
    getChildren(answer).flatMap((item) =>
      isEquation(item) && item.items[0]?.kind === "variable" ? [[item.items[0].name, item.items[1] as MathNode]] : [],
    ),
  );
  if (listFreeVariables(line).length === 0 || !evaluateStatement(substituteVariables(line, values))) return undefined;
  const others = start.items.filter((item) => compareRelations(item, line) !== "equivalent");
  return createLogic("and", [line, ...others.slice(0, start.items.length - 1)]);
}

/** Returns `start` with the equality `line` applied to one of its parts, as 4 × 5 = 20 applies to 3 + 4 × 5. */
function applySideCalculation(start: MathNode, line: MathNode): MathNode | undefined {
  if (!isEquation(line) || isStatement(start)) return undefined;
  const [part, result] = line.items.map(removeGroups) as [MathNode, MathNode];
  const entry = listNodes(start).find(({ node, path }) => path.length > 0 && areNodesEqual(node, part));
  return entry && compareExpressions(part, result) === "equivalent"
    ? replaceNodeAtPath(start, entry.path, result)
    : undefined;
}

function continueFromLine(solution: Solution, line: MathNode): NextStep | undefined {
  const { steps, start, strategy, answer } = solution;
  if (areNodesEqual(line, answer)) return { kind: "finished" };
  const lines = [start, ...steps.map(({ node }) => node)];
  const index = lines.findLastIndex((node) => node && areNodesEqual(node, line));
  const recorded = steps[index];
  if (index >= 0) return recorded ? { kind: "step", step: recorded } : { kind: "finished" };
  const extended = start && extendSystem(start, line, solution.exactAnswer);
  if (!strategy) return continueByValue(solution, line);
  if (!(extended || lines.some((node) => node && isEquivalentLine(line, node))))
    return solution.listOtherMethods && continueByValue(solution, line);
  const [step] = runStrategy(extended ?? line, strategy).steps;
  if (step) return { kind: "step", step };
  const lastStep = steps.at(-1);
  if (lastStep && !areNodesEqual(answer, solution.exactAnswer)) return { kind: "step", step: lastStep };
  return isEquivalentLine(line, answer) ? { kind: "finished" } : undefined;
}

/**
 * Returns the step that follows the student's latest line, or the first step if there is no line. Returns undefined if
 * the question is not solved, or if the line is unreadable or does not follow from the question.
 */
export function findNextStep(problem: Solution | string, studentLine?: string | MathNode): NextStep | undefined {
  const solution = typeof problem === "string" ? solveQuestion(problem) : problem;
  if (!solution) return undefined;
  if (!studentLine) return solution.steps[0] && { kind: "step", step: solution.steps[0] };
  const { start } = solution;
  const isUnit = start && hasVariables(start) ? undefined : isUnitName;
  const line =
    typeof studentLine === "string" ? parseLikeliest(studentLine, { allowMissingSide: true, isUnit }) : studentLine;
  return (
    line &&
    runWithinLimits(() => {
      const currentForm = (start && applySideCalculation(start, line)) ?? extractCurrentForm(line, start);
      return continueFromLine(solution, currentForm);
    })
  );
}
