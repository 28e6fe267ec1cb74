import type { Template } from "../course/template.ts";
import { canParseKey, isAnswerCorrect } from "../marking/answers/compare-answer.ts";
import { checkWorking } from "../marking/working.ts";
import { UserError } from "../shared/user-error.ts";
import type { GeneratedProblem } from "./compile-template.ts";
import { StepBudget } from "./expressions/scope.ts";
import { generateProblem } from "./generate-problem.ts";
import { findWordingErrors } from "./wording-lint.ts";

/** 1/50 of the per-draw evaluation limit, so that a valid template never approaches that limit. */
const MAX_STEPS_PER_DRAW = 20_000;
/** A draw that leaks its key by coincidence is redrawn. A higher rate than this indicates a systematic leak. */
const MAX_LEAKS_PER_DRAW = 4;

type TemplateIssue = [kind: string, example: string];

/** Whether `line` ends with `suffix` as a whole number: neither 125 nor −25 matches 25. */
const endsWithValue = (line: string, suffix: string): boolean =>
  line.endsWith(suffix) && !/[\d.−/]$/.test(line.slice(0, -suffix.length));

function* findProblemIssues(problem: GeneratedProblem): Generator<TemplateIssue> {
  const { question, key, solution, hints, wrongAnswers, choices } = problem;
  const lastLine = solution.slice(solution.lastIndexOf("\n") + 1);
  if (!endsWithValue(lastLine, key) && !endsWithValue(lastLine, `${key}.`)) {
    yield ["The solution does not end in the key", `"${lastLine}", where the key is "${key}"`];
  }
  const { wrongLine } = checkWorking(solution, question);
  if (wrongLine) yield ["A line of the solution is false", `"${solution.split("\n")[wrongLine - 1]}"`];
  if (!choices && !canParseKey(key)) yield ["The marker cannot read the key", `"${key}"`];
  else if (!isAnswerCorrect(problem, key)) yield ["The key is not marked correct", `"${key}" for "${question}"`];
  if (choices && !choices.includes(key)) yield ["The key is not one of the choices", `"${key}"`];
  const feedback = wrongAnswers.map((wrongAnswer) => wrongAnswer.feedback);
  yield* findWordingErrors([question, key, solution, ...hints, ...feedback].join("\n"));
}

/**
 * Draws `template` `drawCount` times, and returns one message with an example per kind of issue. Empty if it is valid.
 */
export function validateTemplate(template: Template, drawCount: number): string[] {
  const examplesByKind = new Map<string, string>();
  const recordIssue = ([kind, example]: TemplateIssue) => examplesByKind.set(kind, examplesByKind.get(kind) ?? example);
  const budget = new StepBudget(MAX_STEPS_PER_DRAW * Math.max(drawCount, 50));
  const onError = (message: string) => recordIssue(["Some draws cannot be written out", message]);
  const answerLeaks: string[] = [];
  const onAnswerLeak = (description: string) => answerLeaks.push(description);
  try {
    for (let seed = 0; seed < drawCount; seed++) {
      const problem = generateProblem(template, seed, { budget, onRenderError: onError, onAnswerLeak });
      // The solver verifies its own key and steps.
      for (const issue of template.key === undefined ? findWordingErrors(problem.question) : findProblemIssues(problem))
        recordIssue(issue);
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [error.message];
  }
  if (answerLeaks.length > MAX_LEAKS_PER_DRAW * drawCount)
    recordIssue(["Most draws have to be thrown away", `${answerLeaks[0]}`]);
  return [...examplesByKind].map(([kind, example]) => `${kind}: ${example}`);
}
