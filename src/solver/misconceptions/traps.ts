// A misconception is a trap in a problem if applying it changes the answer.

import type { MisconceptionId } from "../../course/ids.ts";
import { runWithinLimits } from "../../math/numbers/limits.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { removeGroups } from "../../math/syntax/traversal.ts";
import { hasVariables } from "../../math/syntax/variables.ts";
import type { MatchedSolution } from "../solve-question.ts";
import { createSearch } from "./explain.ts";
import { createSolutionAnswerTarget, listFollowingLines, listLineOutcomes, listQuestionOutcomes } from "./outcomes.ts";
import type { RuleIndex } from "./rule-index.ts";
import { BUGGY_RULES, createRuleIndex, getFullRuleIndex } from "./rule-index.ts";
import { areSamplesEqual, sampleValue } from "./sampling.ts";
import type { WrongOutcome } from "./types.ts";

/** Returns the misconceptions of the `outcomes` that satisfy `isWrong`, most likely first. */
function collectTraps(
  outcomes: readonly WrongOutcome[],
  isWrong: (outcome: WrongOutcome) => boolean,
): MisconceptionId[] {
  const traps = new Set<MisconceptionId>();
  for (const outcome of outcomes.toSorted((a, b) => b.probability - a.probability)) {
    const [id = ""] = outcome.misconceptions;
    if (!traps.has(id) && runWithinLimits(() => isWrong(outcome))) traps.add(id);
  }
  return [...traps];
}

/** Whether `node` is a calculation with no value, such as a division by zero. */
const isUndefinedValue = (node: MathNode): boolean =>
  !("items" in node) &&
  node.kind !== "interval" &&
  node.kind !== "quantity" &&
  !hasVariables(node) &&
  !Number.isFinite(sampleValue(node));

export function listQuestionTraps(matched: MatchedSolution, index = getFullRuleIndex()): MisconceptionId[] {
  const { solution } = matched;
  const keyTarget = createSolutionAnswerTarget(solution, solution.answer);
  const isWrong = ({ node, isFormError }: WrongOutcome) =>
    isFormError
      ? formatText(node) !== formatText(solution.answer)
      : !keyTarget?.matches(node) && !isUndefinedValue(node);
  return collectTraps(
    runWithinLimits(() => listQuestionOutcomes(matched, createSearch(index, solution.strategy))) ?? [],
    isWrong,
  );
}

/** Lists the traps in one calculation of a worked solution. */
export function listCalculationTraps(calculation: MathNode, index = getFullRuleIndex()): MisconceptionId[] {
  const value = sampleValue(calculation);
  const outcomes = runWithinLimits(() => listLineOutcomes(removeGroups(calculation), createSearch(index))) ?? [];
  return collectTraps(outcomes, ({ node }) => !isUndefinedValue(node) && !areSamplesEqual(sampleValue(node), value));
}

/** Returns the index of the rules of one misconception. */
export const createMisconceptionIndex = (id: MisconceptionId): RuleIndex =>
  createRuleIndex(BUGGY_RULES.filter(({ misconception }) => misconception === id));

/** Lists the final answers that the rules of `index` give to a solved question, without the key. */
export function listTrapAnswers(matched: MatchedSolution, index: RuleIndex): MathNode[] {
  const { solution } = matched;
  const search = createSearch(index, solution.strategy);
  const keyTarget = createSolutionAnswerTarget(solution, solution.answer);
  const finishOutcome = ({ node, isFormError }: WrongOutcome) => {
    if (isFormError) return node;
    return keyTarget?.matches(node) ? [] : (listFollowingLines(removeGroups(node), search).at(-1) as MathNode);
  };
  return runWithinLimits(() => listQuestionOutcomes(matched, search).flatMap(finishOutcome)) ?? [];
}
