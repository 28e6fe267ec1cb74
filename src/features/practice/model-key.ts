// Gets a key from the language model for a student's own problem on which the solver abstains.
import { defineComputation, runComputation } from "../../app/computation.ts";
import { findBlockingHold } from "../../app/disclosure.ts";
import { findMeteredModel, isModelEnabled } from "../../app/model-budget.ts";
import type { StudentContext } from "../../app/request-context.ts";
import { findModelKeyedProblem, saveModelKey } from "../../db/model-keys.ts";
import type { StoredProblem } from "../../db/problems.ts";
import { solveWithModel } from "../../llm/solve.ts";
import { asksForProof } from "../../marking/guard/exemptions.ts";
import type { ModelKey, ModelSolution } from "../../marking/model-key.ts";
import { verifyModelSolutions } from "../../marking/model-key.ts";
import { computeItemId } from "../../tracing/item.ts";

export const VERIFY_SOLUTIONS_COMPUTATION = defineComputation(
  import.meta.url,
  function verifySolutions({ question, solutions }: { question: string; solutions: ModelSolution[] }) {
    return verifyModelSolutions({ question }, solutions) ?? null;
  },
);

async function deriveModelKey(context: StudentContext, question: string): Promise<ModelKey | null | undefined> {
  const model = await findMeteredModel(context);
  const solutions = model && (await solveWithModel(model, { question }));
  return solutions && runComputation(context, VERIFY_SOLUTIONS_COMPUTATION, { question, solutions });
}

/**
 * Returns a verified key, null if `question` gets none, or undefined if the model could not be asked. The model solves a
 * question once for the class.
 */
export async function getModelKey(context: StudentContext, question: string): Promise<ModelKey | null | undefined> {
  const { app, classContext, classId } = context;
  // A verdict would give away a held solution.
  if (!isModelEnabled(context) || asksForProof(question) || (await findBlockingHold(context, "solution", { question })))
    return null;
  const item = computeItemId({ question });
  const {
    key,
    keySource,
    solution = "",
    hints = [],
  } = (await findModelKeyedProblem(app.store.db, classId, item)) ?? {};
  if (key && keySource) return { key, keySource, solution, hints };
  const cache = classContext.modelKeyCache;
  const keyPromise = cache.get(item) ?? app.backgroundTasks.trackTask(deriveModelKey(context, question), "solving");
  cache.set(item, keyPromise);
  const modelKey = await keyPromise;
  if (modelKey === undefined) cache.delete(item);
  return modelKey;
}

/** Stores the model's key on `problem` if it needs one. Returns the problem, or undefined if the model could not be asked. */
export async function addModelKey(context: StudentContext, problem: StoredProblem): Promise<StoredProblem | undefined> {
  if (problem.key) return problem;
  const modelKey = await getModelKey(context, problem.question);
  if (!modelKey) return modelKey === null ? problem : undefined;
  return context.app.store.write(context, (db) => saveModelKey(db, context.classId, problem.id, modelKey));
}
