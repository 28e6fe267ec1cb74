// Finds the fewest buggy rules that reproduce a wrong answer or a false line.

import { runWithinLimits, StepBudget } from "../../math/numbers/limits.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { removeGroups, removeUnits } from "../../math/syntax/traversal.ts";
import type { MatchedSolution } from "../solve-question.ts";
import type { Strategy } from "../types.ts";
import type { PartSelector } from "./answer-parts.ts";
import { createAnswerTarget } from "./answer-target.ts";
import { createLineTarget } from "./line-target.ts";
import type { Search } from "./outcomes.ts";
import {
  createSolutionAnswerTarget,
  listFollowingLines,
  listQuestionOutcomes,
  listWorkingOutcomes,
  scaleOutcome,
} from "./outcomes.ts";
import type { RuleIndex } from "./rule-index.ts";
import { createOutcomes, getFullRuleIndex } from "./rule-index.ts";
import { areSamplesEqual, estimateChanceProbability, sampleValue } from "./sampling.ts";
import type { Story } from "./story-outcomes.ts";
import { findStoryCalculation, listStoryOutcomes } from "./story-outcomes.ts";
import type { Explanation, Target, WrongOutcome } from "./types.ts";

/** Bounds a search, in sites visited and outcomes generated. */
const MAX_SEARCH_STEPS = 2500;
/** The further steps of the search for a second error. */
const MAX_PAIR_SEARCH_STEPS = 1000;
/** Below this, a match is taken for a coincidence. */
const MIN_LIKELIHOOD_RATIO = 0.7;
/** The probability of making the same error again in one problem, given that it was made once. */
const REPEAT_PROBABILITY = 0.5;
/** Two different errors are rarer than their priors suggest, because there are so many pairs. */
const PAIR_FACTOR = 0.25;
/** A story's calculation is inferred, so an error in it is less certain than one in a stated calculation. */
const STORY_ARITHMETIC_FACTOR = 0.4;
/** An explanation is dropped if the best is this many times as likely. */
const MAX_CANDIDATE_RATIO = 12;

export const createSearch = (index: RuleIndex, strategy?: Strategy): Search => ({
  index,
  strategy,
  budget: new StepBudget(MAX_SEARCH_STEPS),
  rewriteCache: new Map(),
});

/** Returns the explanations that beat a coincidence, most likely first. */
function rankExplanations(matches: readonly WrongOutcome[], target: Target): Explanation[] {
  const explanations = [...Map.groupBy(matches, ({ misconceptions }) => misconceptions.toSorted().join()).values()]
    .map((group) => ({
      misconceptions: (group[0] as WrongOutcome).misconceptions,
      likelihoodRatio:
        Math.max(...group.map(({ node, probability }) => probability * (target.computeNotationFactor?.(node) ?? 1))) /
        target.chanceProbability,
    }))
    .sort((a, b) => b.likelihoodRatio - a.likelihoodRatio);
  const bestRatio = explanations[0]?.likelihoodRatio ?? 0;
  return bestRatio < MIN_LIKELIHOOD_RATIO
    ? []
    : explanations.filter(({ likelihoodRatio }) => likelihoodRatio * MAX_CANDIDATE_RATIO >= bestRatio);
}

/** Applies a second rule to the likeliest of `outcomes`, until the budget ends. */
function findDoubleErrors(
  outcomes: readonly WrongOutcome[],
  target: Target,
  firstSearch: Search,
  isCorrect: Target["matches"],
): WrongOutcome[] {
  const search = { ...firstSearch, budget: new StepBudget(MAX_PAIR_SEARCH_STEPS) };
  const minProbability = MIN_LIKELIHOOD_RATIO * target.chanceProbability;
  const matches: WrongOutcome[] = [];
  runWithinLimits(() => {
    for (const first of outcomes.toSorted((a, b) => b.probability - a.probability)) {
      if (first.probability * REPEAT_PROBABILITY < minProbability) break;
      if (first.isFormError || isCorrect(first.node)) continue;
      for (const second of listWorkingOutcomes(listFollowingLines(removeGroups(first.node), search), search)) {
        const isRepeat = first.misconceptions[0] === second.misconceptions[0];
        const probability = first.probability * (isRepeat ? REPEAT_PROBABILITY : PAIR_FACTOR * second.probability);
        if (probability < minProbability || !target.matches(second.node)) continue;
        const misconceptions = isRepeat ? first.misconceptions : [...first.misconceptions, ...second.misconceptions];
        matches.push({ node: second.node, misconceptions, probability });
      }
    }
  });
  return matches;
}

function explainTarget(
  outcomes: readonly WrongOutcome[],
  target: Target,
  search: Search,
  isCorrect: Target["matches"],
): Explanation[] {
  const matches = outcomes.filter(({ node }) => runWithinLimits(() => target.matches(node)));
  return rankExplanations(matches.length > 0 ? matches : findDoubleErrors(outcomes, target, search, isCorrect), target);
}

/**
 * Explains the wrong final `answer` to a question that the solver reads. `chanceProbability` replaces the estimate from
 * `answer`, where the student wrote only a part of it.
 */
export function explainAnswer(
  matched: MatchedSolution,
  answer: MathNode,
  index = getFullRuleIndex(),
  chanceProbability?: number,
): Explanation[] {
  const { solution } = matched;
  const search = createSearch(index, solution.strategy);
  const explain = (): Explanation[] => {
    const approximate = createSolutionAnswerTarget(solution, answer);
    // An answer that is close to the key is about its last digits, so they must match exactly.
    const answerTarget = approximate?.matches(solution.exactAnswer)
      ? createSolutionAnswerTarget(solution, answer, true)
      : approximate;
    if (!answerTarget) return [];
    const target = { ...answerTarget, chanceProbability: chanceProbability ?? answerTarget.chanceProbability };
    const outcomes = listQuestionOutcomes(matched, search);
    if (!target.matches(solution.answer)) {
      const keyTarget = createSolutionAnswerTarget(solution, solution.answer);
      return explainTarget(outcomes, target, search, (line) => keyTarget?.matches(line) === true);
    }
    const text = formatText(removeGroups(removeUnits(answer)));
    return rankExplanations(
      outcomes.filter(({ node, isFormError }) => isFormError && formatText(removeGroups(node)) === text),
      target,
    );
  };
  return runWithinLimits(explain) ?? [];
}

/** Explains why `line` does not follow from `previousLine`. Both are expressions, or both are relations. */
export function explainLine(previousLine: MathNode, line: MathNode, index = getFullRuleIndex()): Explanation[] {
  const previous = removeGroups(previousLine);
  const explain = (): Explanation[] => {
    const search = createSearch(index);
    const target = createLineTarget(line, previous);
    if (target.matches(previous)) return [];
    const outcomes = listWorkingOutcomes(listFollowingLines(previous, search), search);
    const direct = outcomes.filter(({ node }) => target.matches(node));
    if (direct.length > 0) return rankExplanations(direct, target);
    // The student may have gone on correctly to the solution, within the same line.
    const isSolved = line.kind === "relation" && line.items.some(({ kind }) => kind === "variable");
    const solved = isSolved ? createAnswerTarget(line, line) : undefined;
    return explainTarget(outcomes, solved ?? target, search, () => false);
  };
  return runWithinLimits(explain) ?? [];
}

/** Explains the wrong `answer` to a question that asks only for the part of `matched`'s answer that `selectPart` gives. */
export function explainAnswerPart(
  matched: MatchedSolution,
  selectPart: PartSelector,
  answer: MathNode,
  index = getFullRuleIndex(),
): Explanation[] {
  const explain = (): Explanation[] => {
    const [keyValue, value] = [selectPart(matched.solution.answer), sampleValue(answer)];
    if (areSamplesEqual(value, keyValue)) return [];
    const target: Target = {
      chanceProbability: estimateChanceProbability([answer], Math.abs(keyValue)),
      matches: (line) => areSamplesEqual(runWithinLimits(() => selectPart(line)) ?? Number.NaN, value),
    };
    const outcomes = listQuestionOutcomes(matched, createSearch(index, matched.solution.strategy));
    return rankExplanations(
      outcomes.filter(({ node }) => target.matches(node)),
      target,
    );
  };
  return runWithinLimits(explain) ?? [];
}

/** Explains the wrong numeric `answer` to a story problem, by its method or else by the arithmetic of the right one. */
export function explainStoryAnswer(
  story: Story,
  answer: MathNode,
  index = getFullRuleIndex(),
  { isArithmeticTrue = false } = {},
): Explanation[] {
  const target = createAnswerTarget(answer, story.key, { isRounded: story.isRounded });
  if (!target || target.matches(story.key)) return [];
  const rankMatches = (outcomes: readonly WrongOutcome[]) =>
    rankExplanations(
      outcomes.filter(({ node }) => target.matches(node)),
      target,
    );
  const explanations = rankMatches(listStoryOutcomes(story, index));
  if (explanations.length > 0 || isArithmeticTrue) return explanations;
  const explainArithmetic = () => {
    const [calculation, search] = [findStoryCalculation(story, index), createSearch(index)];
    const outcomes = calculation ? listWorkingOutcomes(listFollowingLines(calculation, search), search) : [];
    return rankMatches(outcomes.map((outcome) => scaleOutcome(outcome, STORY_ARITHMETIC_FACTOR)));
  };
  return runWithinLimits(explainArithmetic) ?? [];
}

/** Explains `answer` as a variant of `key`, by the rules whose cue matches `wording`. */
export function explainKeyVariant(wording: string, key: MathNode, answer: MathNode, index: RuleIndex): Explanation[] {
  const rules = index.keyBugs.filter(({ cue }) => cue.test(wording));
  const explain = (): Explanation[] => {
    const [bareAnswer, bareKey] = [answer, key].map((node) => removeGroups(removeUnits(node))) as [MathNode, MathNode];
    const matches = rules.flatMap((rule) => createOutcomes(rule, rule.isInstance(bareAnswer, bareKey) && answer));
    const target = matches.length > 0 ? createAnswerTarget(answer, key) : undefined;
    return target ? rankExplanations(matches, target) : [];
  };
  return runWithinLimits(explain) ?? [];
}
