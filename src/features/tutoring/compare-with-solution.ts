// Checks a line against the problem's key and solution, where the line cannot be checked by itself.

import { isDeepStrictEqual } from "node:util";
import type { Problem } from "../../course/problem.ts";
import { compareAnswerToKey } from "../../marking/answers/compare-answer.ts";
import { findKeyedSolution } from "../../marking/diagnosis/explain-attempt.ts";
import { extractNumericValues } from "../../marking/prose/numeric-mentions.ts";
import { findConsistentSolution } from "../../marking/solver-key.ts";
import { evaluateInDegrees } from "../../marking/steps/shapes.ts";
import type { StepStatus } from "../../marking/steps/step-result.ts";
import { checkWorking } from "../../marking/working.ts";
import { compareExpressions } from "../../math/algebra/compare-expressions.ts";
import { compareRelations } from "../../math/algebra/compare-relations.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { parseLikeliest } from "../../math/syntax/parse.ts";
import { createSum, isSum, listTerms } from "../../math/syntax/terms.ts";
import { getChildren, removeUnits } from "../../math/syntax/traversal.ts";
import { hasVariables } from "../../math/syntax/variables.ts";
import { isUnitName } from "../../math/units/parse-unit.ts";
import { PROPORTION_OF_AMOUNT_TOPIC, REVERSE_PROPORTION_TOPIC } from "../../solver/measurement/percentage-topics.ts";
import { evaluateMagnitude } from "../../solver/measurement/quantities.ts";
import { listStepValues } from "../../solver/method-values.ts";
import { isSingleNumber } from "../../solver/number/values.ts";
import type { MatchedSolution } from "../../solver/solve-question.ts";
import type { Step } from "../../solver/types.ts";

export type CheckableProblem = Pick<Problem, "question" | "key" | "solution" | "choices" | "wrongAnswers">;

/** "10% = 8", "1/5 is £12" */
const SHARE_CLAIM_PATTERN = /^([\d.]+ ?%|\d+\/\d+) ?(?:=|is) ?[£$€]?([\d.]+)(?: ?\p{L}+)?$/u;

/** Lists the results of the steps of the solver's methods, and of the equalities in `problem.solution`. */
function listIntermediateValues(problem: CheckableProblem): number[] {
  const solution = findConsistentSolution(problem);
  // The right side of an equation such as 3x = 15 is not a result.
  if (solution)
    return solution.start?.kind === "relation" || solution.start?.kind === "logic" ? [] : listStepValues(solution);
  return checkWorking(problem.solution ?? "").sums.map(({ right }) => evaluateInDegrees(right));
}

/** Returns the value of `text`, or NaN unless it is one constant. */
export function evaluateText(text: string): number {
  const node = parseLikeliest(text.replace(/^=/, ""), { isUnit: isUnitName });
  return node ? evaluateInDegrees(removeUnits(node)) : Number.NaN;
}

/** True if the value of `text` is the result of a step of the solution. */
export function isIntermediateValue(problem: CheckableProblem, text: string): boolean {
  const value = evaluateText(text);
  return Number.isFinite(value) && listIntermediateValues(problem).some((other) => areValuesClose(value, other));
}

/** True if `text` equals one term of a sum in the solver's steps, as 7x does for (x + 2)(x + 7). */
export function isIntermediateTerm(problem: CheckableProblem, text: string): boolean {
  const [solution, node] = [findConsistentSolution(problem), parseLikeliest(text)];
  if (!solution || !node || !hasVariables(solution.answer)) return false;
  return solution.steps
    .flatMap((step) => (isSum(step.node) ? listTerms(step.node) : []))
    .some((term) => compareExpressions(createSum([term]), node) === "equivalent");
}

/** Returns what remains to be done if `result` has the key's value, but not the form that the question requires. */
export function findFormRequest({ question, key, choices }: CheckableProblem, result: string): string | undefined {
  const comparison = key ? compareAnswerToKey({ question, key, choices }, result) : undefined;
  return comparison && "same" in comparison ? comparison.request : undefined;
}

/** True if `text` rewrites the question's equation, or one side of it, as (x − 2)(x − 3) does for x² − 5x + 6 = 0. */
export function rewritesEquation(problem: CheckableProblem, text: string): boolean {
  const [start, node] = [findConsistentSolution(problem)?.start, parseLikeliest(text)];
  if (start?.kind !== "relation" || !node || !hasVariables(node) || node.kind === "variable") return false;
  return node.kind === "relation"
    ? compareRelations(start, node) === "equivalent"
    : start.items.some((side) => compareExpressions(side, node) === "equivalent");
}

/** True if `text` is a list of numbers that the solution also lists, as the ordered data for a median. */
export function isIntermediateList(problem: CheckableProblem, text: string): boolean {
  const values = /^-?[\d.]+(?:(?:, ?| )-?[\d.]+){2,}$/.test(text) ? text.split(/[, ]+/).map(Number) : undefined;
  const listsValues = ({ node }: Step) =>
    isDeepStrictEqual(
      getChildren(node).map((item) => evaluateInDegrees(item)),
      values,
    );
  return values !== undefined && findConsistentSolution(problem)?.steps.some(listsValues) === true;
}

/** Returns the amount that is 100% in a question about a proportion of an amount. */
function findWhole({ topic, match, solution: { start, exactAnswer } }: MatchedSolution): MathNode | undefined {
  if (topic === PROPORTION_OF_AMOUNT_TOPIC) return match.slots.amount;
  if (topic === REVERSE_PROPORTION_TOPIC) return exactAnswer;
  return start?.kind === "multiply" && start.notation === "of" && isSingleNumber(start.right) ? start.right : undefined;
}

/**
 * Checks a claim such as "10% = 8", which leaves the whole unstated. It is false only if the solver identifies the whole,
 * and the value is no other quantity that the percentage could label.
 */
export function checkShareClaim(problem: CheckableProblem, line: string): StepStatus {
  const [, proportionText, valueText] = SHARE_CLAIM_PATTERN.exec(line) ?? [];
  if (!proportionText || !valueText) return "unchecked";
  const [proportion, value] = [evaluateText(proportionText), Number(valueText)];
  const matched = problem.key ? findKeyedSolution({ ...problem, key: problem.key }) : undefined;
  const whole = matched && findWhole(matched);
  const wholes = whole ? [evaluateMagnitude(whole)] : extractNumericValues(`${problem.question}\n${problem.key ?? ""}`);
  const isNear = (expected: number) => Math.abs(expected - value) < 0.01;
  if (wholes.some((other) => areValuesClose(other * proportion, value) || (whole && isNear(other * proportion))))
    return "valid";
  if (!whole || !matched) return "unchecked";
  const multipliers = [proportion, 1 + proportion, 1 - proportion];
  const labelValues = [
    ...multipliers.flatMap((multiplier) => [multiplier, 100 * multiplier]),
    1 / proportion,
    evaluateMagnitude(matched.solution.exactAnswer),
  ];
  // The student may have rounded, or changed the unit.
  const share = proportion * evaluateMagnitude(whole);
  const isRestated =
    (!Number.isInteger(share) && Math.abs(share - value) < 1 && Number.isInteger(value)) ||
    (whole.kind === "quantity" && [100, 1000, 60].some((factor) => isNear(share * factor)));
  return isRestated || labelValues.some(isNear) || Math.round(share * 10) / 10 === value ? "unchecked" : "false";
}
