import type { Template } from "../course/template.ts";
import type { Random } from "../shared/random.ts";
import { createSeededRandom, shuffleItems } from "../shared/random.ts";
import { UserError } from "../shared/user-error.ts";
import { findAnswerLeak } from "./answer-leak.ts";
import type { CompiledVariables } from "./compile-template.ts";
import { compileVariables, type GeneratedProblem, getCompiledTemplate } from "./compile-template.ts";
import { compileText } from "./expressions/compile.ts";
import type { Expression } from "./expressions/scope.ts";
import { EvaluationScope, StepBudget } from "./expressions/scope.ts";
import { createVariableSamplers } from "./variable-samplers.ts";

const MAX_ITERATIONS = 20_000;
/** Limit on samples that satisfy `require` but are unusable. Each costs far more than a sample that fails `require`. */
const MAX_DISCARDS = 100;
const DEFAULT_STEP_BUDGET = 1_000_000;

/** Lets a template validator observe discarded samples, and share one `budget` across many calls. */
interface GenerationOptions {
  budget?: StepBudget;
  /** Called for each sample that satisfied `require` but failed to render. */
  onRenderError?: (message: string) => void;
  /** Called for each sample discarded because it revealed its key, or because two of its answers were equal. */
  onAnswerLeak?: (leak: string) => void;
}

/**
 * Returns a `UserError` instead of throwing it, since another sample may succeed. Rethrows once `budget` is exhausted.
 */
function catchUserError<T>(callback: () => T, budget: StepBudget): T | UserError {
  try {
    return callback();
  } catch (error) {
    if (error instanceof UserError && !budget.isExhausted) return error;
    throw error;
  }
}

/** Samples the variables of `template` until `render` succeeds and `findLeak` finds nothing in its result. */
function renderUsableSample<T>(
  template: Template,
  { derivedVariables, conditions }: CompiledVariables,
  random: Random,
  { render, findLeak }: { render: Expression<T>; findLeak?: (rendered: T) => string | undefined },
  { budget = new StepBudget(DEFAULT_STEP_BUDGET), onRenderError, onAnswerLeak }: GenerationOptions = {},
): T {
  const { samplers, resetUsedNames } = createVariableSamplers(template.draw, random);
  const definitions = new Map([...samplers, ...derivedVariables]);
  let failureReason = "no draw meets `require`";

  for (let iteration = 0, discardCount = 0; iteration < MAX_ITERATIONS && discardCount < MAX_DISCARDS; iteration++) {
    resetUsedNames();
    budget.consumeSteps(1);
    const scope = new EvaluationScope(definitions, budget);
    const conditionResult = catchUserError(() => conditions.every((condition) => condition(scope)), budget);
    if (conditionResult instanceof UserError) {
      failureReason = conditionResult.message;
      budget.consumeSteps(100);
    }
    if (conditionResult !== true) continue;

    discardCount++;
    const rendered = catchUserError(() => render(scope), budget);
    if (rendered instanceof UserError) {
      failureReason = rendered.message;
      onRenderError?.(failureReason);
      continue;
    }
    budget.consumeSteps(JSON.stringify(rendered).length);
    const leak = findLeak?.(rendered);
    if (!leak) return rendered;
    onAnswerLeak?.(leak);
    failureReason = `in draw after draw, ${leak}`;
  }
  throw new UserError(`Template ${template.id} cannot be drawn: ${failureReason}.`);
}

/** Generates a problem. Deterministic for a given `template` and `seed`. */
export function generateProblem(template: Template, seed: number, options?: GenerationOptions): GeneratedProblem {
  const compiled = getCompiledTemplate(template);
  const random = createSeededRandom(seed);
  const renderer = { render: compiled.renderProblem, findLeak: findAnswerLeak };
  const problem = renderUsableSample(template, compiled, random, renderer, options);
  return problem.choices ? { ...problem, choices: shuffleItems(problem.choices, random) } : problem;
}

/** Generates a question to search or index by. Much cheaper than a problem, because it has no answers to check. */
export function generateSampleQuestion(template: Template, seed = 0): string {
  const variables = compileVariables(template);
  const render = compileText(template.question, variables.variableNames);
  return renderUsableSample(template, variables, createSeededRandom(seed), { render });
}
