import { runComputation } from "../../app/computation.ts";
import { findMeteredModel } from "../../app/model-budget.ts";
import { TAGGING_COMPUTATION } from "../../app/problem-computations.ts";
import type { StudentContext } from "../../app/request-context.ts";
import type { Tags } from "../../course/problem.ts";
import { findRatedProblem, type NewProblem } from "../../db/problems.ts";
import { tagWithModel } from "../../llm/tag.ts";
import { awaitWithTimeout } from "../../shared/timeout.ts";
import { computeItemId } from "../../tracing/item.ts";

/** How long a new problem waits for the model's tags and key. A later result is stored by a job. */
export const MODEL_WAIT_TIMEOUT_MS = 4000;

/** Returns the model's tags for `question`. Successful results are cached. */
export function getModelTags(context: StudentContext, question: string): Promise<Tags | undefined> {
  const cache = context.classContext.modelTagCache;
  const item = computeItemId({ question });
  const fetchTags = async () => {
    const model = await findMeteredModel(context);
    const tags =
      model && (await tagWithModel(context.app.course, model, question, context.classContext.settings.ownConcepts));
    if (!tags) cache.delete(item);
    return tags;
  };
  const tagsPromise = cache.get(item) ?? context.app.backgroundTasks.trackTask(fetchTags(), "tagging");
  cache.set(item, tagsPromise);
  return tagsPromise;
}

/** Tags `question` from the first available source: the class's stored problem, the model, or the built-in tagger. */
export async function tagProblem(context: StudentContext, question: string): Promise<NewProblem & Tags> {
  const item = computeItemId({ question });
  const storedProblem = await findRatedProblem(context.app.store.db, context.classId, item);
  if (storedProblem?.difficulty !== undefined) {
    return {
      question,
      item,
      concepts: storedProblem.concepts,
      difficulty: storedProblem.difficulty,
      taggedBy: storedProblem.taggedBy,
    };
  }
  const tags = await awaitWithTimeout(MODEL_WAIT_TIMEOUT_MS, getModelTags(context, question));
  return {
    question,
    item,
    ...(tags ?? (await runComputation(context, TAGGING_COMPUTATION, question))),
    taggedBy: tags ? "model" : "built-in",
  };
}
