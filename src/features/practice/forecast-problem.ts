import { findMeteredModel } from "../../app/model-budget.ts";
import type { StudentContext } from "../../app/request-context.ts";
import { convertProblemToItem } from "../../db/problem-item.ts";
import type { NewProblem } from "../../db/problems.ts";
import { predictWithModel } from "../../llm/predict.ts";
import { MODEL_BLEND_WEIGHT, type Prediction } from "../../tracing/blend.ts";
import type { Forecast } from "../../tracing/forecast.ts";
import type { Tracer } from "../../tracing/tracer.ts";
import { retrieveHistory } from "./retrieve-history.ts";

/**
 * Timeout for the language model's prediction (the paper's prompt chain), after which only the built-in forecast is
 * used.
 */
const PREDICTION_TIMEOUT_MS = 8000;

async function fetchModelPrediction(context: StudentContext, problem: NewProblem): Promise<Prediction | undefined> {
  const model = await findMeteredModel(context);
  if (!model) return undefined;
  const history = await retrieveHistory(context, problem, { selection: { strategy: "misconception-first" } });
  const predictionRequest = {
    question: problem.question,
    history,
    ownConcepts: context.classContext.settings.ownConcepts,
    variant: context.app.models?.forecastPrompt,
  };
  return predictWithModel(context.app.course, model, predictionRequest, { timeoutMs: PREDICTION_TIMEOUT_MS });
}

/**
 * Returns the built-in forecast, which needs no model call. If `models.forecast` is "model" or "blend", also uses the
 * language model's prediction.
 */
export async function forecastProblem(context: StudentContext, tracer: Tracer, problem: NewProblem): Promise<Forecast> {
  const method = context.app.models?.forecast ?? "built-in";
  const prediction = method === "built-in" ? undefined : await fetchModelPrediction(context, problem);
  const weightedPrediction = prediction && { prediction, weight: method === "blend" ? MODEL_BLEND_WEIGHT : 1 };
  return tracer.computeForecast(context.studentId, convertProblemToItem(problem), weightedPrediction);
}
