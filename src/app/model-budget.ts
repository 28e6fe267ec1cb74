import { addTokenUsage, getTokenUsage } from "../db/token-usage.ts";
import type { Model } from "../llm/model.ts";
import { DAY_MS } from "../shared/time.ts";
import type { StudentContext } from "./request-context.ts";

/** True if a model is configured for `modality` and the class setting `useModel` is on. */
export const isModelEnabled = ({ app, classContext }: StudentContext, modality: "text" | "vision" = "text"): boolean =>
  app.models?.[modality] !== undefined && classContext.settings.useModel;

/**
 * Returns the model for `modality`, metered against the daily token budgets of the student and the class. Returns
 * undefined if no model is enabled or either budget is exhausted; callers then use the built-in fallback.
 */
export async function findMeteredModel(
  context: StudentContext,
  modality: "text" | "vision" = "text",
): Promise<Model | undefined> {
  const { app } = context;
  if (!app.models || !isModelEnabled(context, modality)) return undefined;
  const dayIndex = Math.floor(app.now() / DAY_MS);
  const tokenUsage = await getTokenUsage(app.store.db, context, dayIndex);
  if (tokenUsage.student >= app.models.studentDailyTokenLimit || tokenUsage.class >= app.models.classDailyTokenLimit)
    return undefined;
  return app.models[modality]?.addTokenListener((tokenCount) => {
    const usageWrite = app.store.write(context, (db) => addTokenUsage(db, context, dayIndex, tokenCount));
    void app.backgroundTasks.trackTask(usageWrite, "counting tokens");
  });
}
