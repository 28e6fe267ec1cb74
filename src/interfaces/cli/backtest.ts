import { type ModelRun, predictTestRecords, tagTrials } from "../../backtest/model-run.ts";
import {
  type AnalysisCache,
  type BacktestPrediction,
  createTrials,
  type Experiment,
  embedTrials,
  replayExperiment,
  type Trial,
} from "../../backtest/replay.ts";
import { formatBacktestReport } from "../../backtest/report.ts";
import type { Course } from "../../course/course.ts";
import { loadCourse } from "../../course/course.ts";
import { readAllRecords } from "../../importers/read.ts";
import type { RecordField } from "../../importers/record.ts";
import type { PredictionVariant } from "../../llm/predict.ts";
import { MAX_SEED } from "../../shared/random.ts";
import { formatPercent } from "../../shared/text.ts";
import { UserError } from "../../shared/user-error.ts";
import { blendForecasts, MODEL_BLEND_WEIGHT, type Prediction } from "../../tracing/blend.ts";
import type { Forecast } from "../../tracing/forecast.ts";
import type { HistorySelection } from "../../tracing/history-selection.ts";
import { createModelRun } from "./backtest-model.ts";
import { createEmbedder } from "./models.ts";
import { parseIntegerOption } from "./options.ts";
import { printResults } from "./output.ts";
import { loadSettings, type Settings } from "./settings.ts";

interface BacktestOptions extends Pick<HistorySelection, "strategy" | "augmentation"> {
  history: string;
  test: string;
  frozen?: boolean;
  json?: boolean;
  method: "built-in" | "model" | "blend";
  prompt: PredictionVariant;
  modelTags?: boolean;
  m: string;
  seed: string;
  cache?: string;
}

type ForecastRow = Forecast & { source: BacktestOptions["method"] };

const PROBLEM_FIELDS: RecordField[] = [
  "problem",
  "question",
  "key",
  "solution",
  "choices",
  "concepts",
  "skills",
  "difficulty",
];
const OUTCOME_FIELDS: RecordField[] = ["correct", "errors", "missing", "misconception", "at"];
const WORK_FIELDS: RecordField[] = ["answer", "work", "note"];
const MAX_M = 100_000;

async function readTrials(
  course: Course,
  path: string,
  { method }: BacktestOptions,
  outcomeMode: "needed" | "optional" | "unread",
  analyses: AnalysisCache,
): Promise<Trial[]> {
  const requiredFields: ("student" | RecordField)[] = ["student"];
  const optionalFields = [...PROBLEM_FIELDS];
  if (outcomeMode === "needed") requiredFields.push("correct");
  if (outcomeMode !== "unread") optionalFields.push(...OUTCOME_FIELDS, ...WORK_FIELDS);
  if (method !== "built-in") requiredFields.push("question");
  return createTrials(course, await readAllRecords(course, path, requiredFields, { optionalFields }), analyses);
}

async function loadExperiment(
  course: Course,
  options: BacktestOptions,
  settings: Settings,
  modelRun?: ModelRun,
): Promise<Experiment> {
  const { frozen = false, json } = options;
  const analyses: AnalysisCache = new Map();
  let history = await readTrials(course, options.history, options, "needed", analyses);
  const frozenOutcomeMode = json ? "unread" : "optional";
  let test = await readTrials(course, options.test, options, frozen ? frozenOutcomeMode : "needed", analyses);
  if (test.length === 0 && !json) throw new UserError(`${options.test} has no records to forecast.`);
  if (modelRun && options.modelTags) {
    history = await tagTrials(course, modelRun, history);
    test = await tagTrials(course, modelRun, test);
  }

  const trials = [...history, ...test];
  const vectorOf = await embedTrials(trials, createEmbedder(settings));
  if (vectorOf) return { course, history, test, frozen, getEmbedding: vectorOf };
  throw new UserError(
    "The embedding model did not answer. Check OPENAI_EMBEDDING_MODEL, or unset it to use the built-in one.",
  );
}

/** Converts the model's prediction alone, as the paper scores it, without the heads-up rules. */
function convertPredictionToRow(prediction: Prediction): ForecastRow {
  const probabilities = blendForecasts({ pWrong: 0, pGap: 0, gaps: {} }, { prediction, weight: 1 });
  return {
    ...probabilities,
    missing: prediction.missing,
    traps: [],
    missingSkills: [],
    reasons: [prediction.reasoning],
    source: "model",
  };
}

const convertIdsToNames = (course: Course, { traps, ...row }: ForecastRow) => ({
  ...row,
  misconceptionId: traps[0] ?? null,
  gaps: Object.fromEntries(Object.entries(row.gaps).map(([id, probability]) => [course.getName(id), probability])),
  missing: course.getNames(row.missing),
});

function formatForecastRow(
  trial: Trial | undefined,
  { pWrong, pGap, missing, misconceptionId }: ReturnType<typeof convertIdsToNames>,
): string {
  const headsUp =
    missing.length > 0 ? `, heads-up on ${missing.join(" and ")}${misconceptionId ? ` (${misconceptionId})` : ""}` : "";
  return `line ${trial?.record.line}, student ${trial?.record.student}: ${formatPercent(pWrong)} wrong, ${formatPercent(pGap)} gap${headsUp}`;
}

export async function runBacktestCommand(options: BacktestOptions): Promise<void> {
  const { method, strategy, augmentation, json } = options;
  const seed = parseIntegerOption(options.seed, "--seed", MAX_SEED);
  const selection = { strategy, augmentation, seed, m: parseIntegerOption(options.m, "--m", MAX_M) };
  const settings = loadSettings();
  const course = loadCourse();
  const modelRun = method !== "built-in" || options.modelTags ? createModelRun(settings, options.cache) : undefined;
  const experiment = await loadExperiment(course, options, settings, modelRun);
  const predictions =
    modelRun && method !== "built-in" ? await predictTestRecords(modelRun, experiment, selection, options.prompt) : [];

  const results = replayExperiment(
    experiment,
    (tracer, student, item, index): { builtIn: ForecastRow; chosen: ForecastRow } => {
      const builtIn: ForecastRow = { ...tracer.computeForecast(student, item), source: "built-in" };
      const prediction = predictions[index];
      if (!prediction) return { builtIn, chosen: builtIn };
      if (method === "model") return { builtIn, chosen: convertPredictionToRow(prediction) };
      const blended = tracer.computeForecast(student, item, { prediction, weight: MODEL_BLEND_WEIGHT });
      return { builtIn, chosen: { ...blended, source: "blend" } };
    },
  );
  const forecastRows = results.map(({ chosen }) => chosen);

  const { test } = experiment;
  if (json || test.every(({ record }) => record.correct === undefined)) {
    return printResults(
      forecastRows.map((row) => convertIdsToNames(course, row)),
      {
        json,
        formatResult: (forecastRow, index) => formatForecastRow(test[index], forecastRow),
      },
    );
  }
  const forecastsByMethod: Record<string, BacktestPrediction[]> = {
    [method]: forecastRows,
    "built-in": results.map(({ builtIn }) => builtIn),
  };
  console.log(formatBacktestReport(experiment, forecastsByMethod, seed));
  const fallbackCount = forecastRows.filter(({ source }) => source !== method).length;
  if (fallbackCount > 0)
    console.log(`\nThe built-in forecast stands in for the model on ${fallbackCount} of the records.`);
}
