// Generates what buggy rules make of a line or a question.

import { runWithinLimits, type StepBudget } from "../../math/numbers/limits.ts";
import type { MathNode, NodeKind } from "../../math/syntax/nodes.ts";
import { areNodesEqual, removeGroups } from "../../math/syntax/traversal.ts";
import { hasVariables, listFreeVariables } from "../../math/syntax/variables.ts";
import { chargeWork } from "../../math/work-meter.ts";
import { derivePolynomial } from "../algebra/polynomial-strategy.ts";
import { LINEAR_RULES } from "../equations/solve-equation.ts";
import { hasDecimals } from "../equations/terms.ts";
import { deriveValue } from "../number/arithmetic-strategy.ts";
import { isSingleNumber } from "../number/values.ts";
import { isEquation } from "../reader/slots.ts";
import type { MatchedSolution } from "../solve-question.ts";
import { runStrategy } from "../strategy.ts";
import type { Derivation, Solution, Strategy } from "../types.ts";
import { createAnswerTarget } from "./answer-target.ts";
import { composeCalculation } from "./compose-calculation.ts";
import type { RuleIndex } from "./rule-index.ts";
import { createOutcomes } from "./rule-index.ts";
import { isStatementNode } from "./sampling.ts";
import type { Site } from "./sites.ts";
import { listSites } from "./sites.ts";
import type { Target, WrongOutcome } from "./types.ts";

/** Students skip or reorder the solver's later lines, so an error on one is less likely than on the first. */
const LATER_LINE_FACTOR = 0.6;
/** Bounds the sum of the factors of the later lines, because a long solution has many chances of a coincidence. */
const LATER_LINES_TOTAL = 2.4;
/** A student may never write a line that is the solver's own and not the question's. */
const SOLVER_LINE_FACTOR = 0.45;
const MAX_LINE_NODES = 120;
/** The cost of trying every rule at one site, in the units of `chargeWork`. */
const WORK_PER_SITE = 15;
/** Bounds the changed questions that are solved again, by their total number of steps. */
const MAX_SLOT_SOLUTION_STEPS = 90;

/** The rules and the budget of one search. */
export interface Search {
  readonly index: RuleIndex;
  readonly budget: StepBudget;
  /** The solver's strategy for the question. */
  readonly strategy?: Strategy;
  /** The rewrites of each node so far. A line with one error shares most of its nodes with the line before it. */
  readonly rewriteCache: Map<MathNode, { parentKind?: NodeKind; outcomes: WrongOutcome[] }>;
}

export const scaleOutcome = (outcome: WrongOutcome, factor: number): WrongOutcome => ({
  ...outcome,
  probability: outcome.probability * factor,
});

const getVariable = (line: MathNode, { strategy }: Search): string =>
  strategy?.context.variable || (listFreeVariables(line)[0] ?? "");

function listRewrites({ node, parent }: Site, variable: string, { index, rewriteCache }: Search): WrongOutcome[] {
  const cached = rewriteCache.get(node);
  if (cached && cached.parentKind === parent?.kind) return cached.outcomes;
  const context = { variable, parent };
  const outcomes: WrongOutcome[] = [];
  for (const { rule, rewrite } of index.rewritesByKind.get(node.kind) ?? []) {
    const results = runWithinLimits(() => rewrite(node, context));
    if (results !== undefined && results !== false) outcomes.push(...createOutcomes(rule, results));
  }
  rewriteCache.set(node, { parentKind: parent?.kind, outcomes });
  return outcomes;
}

/** Applies each rewrite rule at each site of `line`. */
export function listLineOutcomes(line: MathNode, search: Search): WrongOutcome[] {
  const variable = getVariable(line, search);
  const sites = listSites(line);
  if (sites.length > MAX_LINE_NODES) return [];
  search.budget.consumeSteps(sites.length);
  chargeWork(WORK_PER_SITE * sites.length);
  return sites.flatMap((site) => {
    const outcomes = listRewrites(site, variable, search);
    search.budget.consumeSteps(outcomes.length);
    return outcomes.map((outcome) => ({ ...outcome, node: site.replace(outcome.node) }));
  });
}

/** Returns `line` and the lines that correct working derives from it. */
export function listFollowingLines(line: MathNode, search: Search): MathNode[] {
  const derive = (): Derivation | undefined => {
    if (!hasVariables(line)) return isStatementNode(line) ? undefined : deriveValue(line);
    if (!isStatementNode(line)) return derivePolynomial(line);
    const context = { variable: getVariable(line, search), prefersDecimals: hasDecimals(line) };
    return runStrategy(line, search.strategy ?? { rules: LINEAR_RULES, context });
  };
  const steps = runWithinLimits(derive)?.steps ?? [];
  search.budget.consumeSteps(20 * (steps.length + 1));
  return [line, ...steps.map(({ node }) => removeGroups(node))];
}

export const listWorkingOutcomes = (lines: readonly MathNode[], search: Search): WrongOutcome[] =>
  lines.flatMap((line, lineIndex) =>
    listLineOutcomes(line, search).map((outcome) =>
      lineIndex === 0 ? outcome : scaleOutcome(outcome, Math.min(LATER_LINE_FACTOR, LATER_LINES_TOTAL / lines.length)),
    ),
  );

/** Applies each rewrite rule within the formulas of the question, and then solves the changed question correctly. */
function listSlotOutcomes(
  { topic, match, solution }: MatchedSolution,
  search: Search,
  keyTarget?: Target,
): WrongOutcome[] {
  const mutations = Object.entries(match.slots).flatMap(([name, slot]) =>
    isSingleNumber(slot) ? [] : listLineOutcomes(removeGroups(slot), search).map((outcome) => ({ name, outcome })),
  );
  return mutations
    .sort((a, b) => b.outcome.probability - a.outcome.probability)
    .slice(0, MAX_SLOT_SOLUTION_STEPS / (solution.steps.length + 2))
    .flatMap(({ name, outcome }) => {
      // A slot that has the key's value is only converted, and the topic may not read its changed form.
      if (keyTarget?.matches(match.slots[name] as MathNode)) return outcome;
      const node = runWithinLimits(() =>
        topic.solve({ ...match, slots: { ...match.slots, [name]: outcome.node } }),
      )?.answer;
      return node ? { ...outcome, node } : [];
    });
}

/** Returns a target for `answer` that also accepts an unsolved line with that solution. */
export function createSolutionAnswerTarget(solution: Solution, answer: MathNode, isExact = false): Target | undefined {
  const { start, strategy, requirements } = solution;
  const isSolved =
    start && isStatementNode(start) && (listFreeVariables(start).length === 1 || isStatementNode(solution.answer));
  const variable = isSolved ? strategy?.context.variable || undefined : undefined;
  return createAnswerTarget(answer, solution.answer, {
    variable,
    isRounded: requirements.rounding !== undefined,
    isShareList: solution.topic === "share-in-ratio",
    isExact,
    start,
  });
}

/** Lists the wrong outcomes of one buggy rule on a solved question. Some may turn out to equal the key. */
export function listQuestionOutcomes(matched: MatchedSolution, search: Search): WrongOutcome[] {
  const { topic, match, solution } = matched;
  const keyTarget = createSolutionAnswerTarget(solution, solution.answer);
  // Only a line that leads to the key by itself can lead to a wrong answer by itself.
  const calculation = solution.start ? undefined : composeCalculation(solution.steps);
  const firstLines = solution.start ?? (calculation ? listFollowingLines(calculation, search) : []);
  const lines = [firstLines, solution.steps.map(({ node }) => node)]
    .flat()
    .map((node) => removeGroups(isEquation(node) && !hasVariables(node) ? (node.items[0] as MathNode) : node))
    .filter((line) => keyTarget?.matches(line));
  const hasOwnStart = solution.start !== undefined && keyTarget?.matches(solution.start);
  const answers = search.index.questionBugs
    .filter(({ topics }) => topics === "all" || topics.includes(topic.id))
    .flatMap((rule) =>
      createOutcomes(
        rule,
        runWithinLimits(() => rule.answer(match, solution)),
      ),
    );
  // A topic with no strategy ends on its result, and nothing is left to get wrong there.
  const unfinishedLines = hasOwnStart
    ? lines
    : lines.filter((line) => !areNodesEqual(line, solution.answer) && !isSingleNumber(line));
  const slotOutcomes = hasOwnStart ? [] : listSlotOutcomes(matched, search, keyTarget);
  // A student reads an identity's constants off one side, and never writes the equations for its coefficients.
  if (topic.id === "identity")
    return [...answers, ...slotOutcomes.map((outcome) => scaleOutcome(outcome, SOLVER_LINE_FACTOR))];
  const lineFactor = hasOwnStart ? 1 : SOLVER_LINE_FACTOR;
  return [
    ...answers,
    ...listWorkingOutcomes(unfinishedLines, search).map((outcome) => scaleOutcome(outcome, lineFactor)),
    ...slotOutcomes,
  ];
}
