// The `--model` option of `solve` and `mark`: asks the model where the built-in solver or diagnosis has no result.
import pLimit from "p-limit";
import type { Course } from "../../course/course.ts";
import type { Problem } from "../../course/problem.ts";
import { type DiagnosisInput, defineDiagnosisChain } from "../../llm/diagnose.ts";
import type { ModelFailure } from "../../llm/failure.ts";
import { solveWithModel } from "../../llm/solve.ts";
import { asksForProof } from "../../marking/guard/exemptions.ts";
import { type ModelKey, type ModelSolution, verifyModelSolutions } from "../../marking/model-key.ts";
import { retrieveMisconceptions } from "../../retrieval/misconception-search.ts";
import { formatCount } from "../../shared/text.ts";
import { requireTextModel } from "./models.ts";
import { startProgress } from "./progress.ts";
import { loadSettings } from "./settings.ts";

type Question = Pick<Problem, "question" | "choices">;

export interface DerivedKey extends Pick<ModelSolution, "steps"> {
  modelKey: ModelKey;
}

export type ModelFallback = ReturnType<typeof connectModelFallback>;

/** Throws a UserError if no model is configured. */
export function connectModelFallback(course: Course) {
  let lastFailure: ModelFailure | undefined;
  const model = requireTextModel(loadSettings(), "--model", (failure) => {
    if (failure.kind !== "down") lastFailure = failure;
  });

  /**
   * Returns the output of `runTask` for each of `inputs`. Equal inputs share one task, and an undefined input has none.
   * A task resolves to undefined if its call fails, and such failures are reported on stderr.
   */
  async function runBatch<Input, Output>(
    label: string,
    inputs: (Input | undefined)[],
    callsPerTask: number,
    runTask: (input: Input) => Promise<Output | undefined>,
  ): Promise<(Output | undefined)[]> {
    const inputsByJson = new Map(inputs.flatMap((input) => (input ? [[JSON.stringify(input), input] as const] : [])));
    const outputsByJson = new Map<string, Output>();
    const progress = startProgress(label, inputsByJson.size);
    await pLimit(Math.max(1, Math.floor(model.concurrency / callsPerTask))).map(inputsByJson, async ([json, input]) => {
      const output = await runTask(input);
      if (output !== undefined) outputsByJson.set(json, output);
      progress.advance();
    });
    progress.finish();
    const failedCount = inputsByJson.size - outputsByJson.size;
    if (failedCount > 0)
      console.error(
        `${label} with ${model.name} failed for ${failedCount} of ${formatCount(inputsByJson.size, "record")}. ${lastFailure?.message ?? ""}`,
      );
    return inputs.map((input) => input && outputsByJson.get(JSON.stringify(input)));
  }

  return {
    /** Returns the verified key of each of `problems` that has one. */
    deriveKeys: (problems: (Question | undefined)[]): Promise<(DerivedKey | null | undefined)[]> =>
      runBatch(
        "Solving",
        problems.map((problem) =>
          problem?.question && !asksForProof(problem.question)
            ? { question: problem.question, choices: problem.choices }
            : undefined,
        ),
        2,
        async (problem) => {
          const solutions = await solveWithModel(model, problem);
          if (!solutions) return undefined;
          const modelKey = verifyModelSolutions(problem, solutions);
          return modelKey ? { modelKey, steps: solutions[0]?.steps ?? [] } : null;
        },
      ),

    diagnoseAttempts: (attempts: (DiagnosisInput | undefined)[]) =>
      runBatch("Diagnosis", attempts, 1, async (attempt) => {
        const misconceptions = await retrieveMisconceptions(course, attempt.problem, attempt.submission.work ?? "");
        return model.runChain(defineDiagnosisChain(course), { ...attempt, misconceptions });
      }),
  };
}
