import { confirm } from "@clack/prompts";
import { loadCourse } from "../../course/course.ts";
import type { Job } from "../../evaluation/job.ts";
import { listJobs } from "../../evaluation/list-jobs.ts";
import { createRecommendation, MAX_TIMEOUT_MS, type Measurement } from "../../evaluation/recommend.ts";
import { formatCostEstimate, formatRecommendation, formatResults } from "../../evaluation/report.ts";
import { runJob } from "../../evaluation/run-job.ts";
import type { Model } from "../../llm/model.ts";
import { formatCount } from "../../shared/text.ts";
import { UserError } from "../../shared/user-error.ts";
import { createVisionModel, requireTextModel } from "./models.ts";
import { printResults } from "./output.ts";
import { startProgress } from "./progress.ts";
import { loadSettings, type Settings } from "./settings.ts";

interface EvaluateOptions {
  /** Job names, separated by commas or given separately. */
  jobs?: string[];
  yes?: boolean;
  json?: boolean;
}

/** Calls may exceed MODEL_TIMEOUT_MS by this factor, so that a slow model's latency can be measured. */
const TIMEOUT_FACTOR = 3;
const NO_VISION_MODEL_REASON = "OPENAI_VISION_MODEL is not set.";

function selectJobs(allJobs: Job[], jobOptions: string[] | undefined): Job[] {
  if (!jobOptions) return allJobs;
  const knownNames = allJobs.map(({ name }) => name);
  const names = jobOptions.flatMap((option) => option.split(",")).map((name) => name.trim());
  const unknownName = names.find((name) => !knownNames.includes(name));
  if (unknownName !== undefined)
    throw new UserError(`--jobs must be among ${knownNames.join(", ")}, not "${unknownName}".`);
  return allJobs.filter(({ name }) => names.includes(name));
}

async function requireConfirmation(): Promise<void> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return;
  if ((await confirm({ message: "Go on?", output: process.stderr })) !== true)
    throw new UserError("The evaluation was cancelled, and no tokens were used.");
}

/** A malformed reply to the probe is tolerated, because that is a fault for the jobs to measure. */
async function requireWorkingServer(model: Model): Promise<void> {
  const failure = await model.probeServer();
  if (failure && failure.kind !== "wrong-shape" && failure.kind !== "truncated")
    throw new UserError(`${model.name} cannot be evaluated. ${failure.message}`);
}

async function runJobWithProgress(job: Job, model: Model, settings: Settings) {
  const progress = startProgress(job.name, job.cases.length);
  let totalTokens = 0;
  return runJob(job, model, {
    timeoutMs: Math.min(TIMEOUT_FACTOR * settings.MODEL_TIMEOUT_MS, MAX_TIMEOUT_MS),
    onCaseFinished(tokenCount) {
      totalTokens += tokenCount;
      progress.advance(1, `(${formatCount(totalTokens, "token")})`);
    },
  }).finally(progress.finish);
}

export async function runEvaluateCommand(options: EvaluateOptions, settings = loadSettings()): Promise<void> {
  const textModel = requireTextModel(settings, "An evaluation");
  const visionModel = createVisionModel(settings);
  const findModel = (job: Job) => (job.needsVision ? visionModel : textModel);
  const allJobs = listJobs(loadCourse());
  const jobs = selectJobs(allJobs, options.jobs);
  const runnableJobs = jobs.filter(findModel);
  if (runnableJobs.length === 0) throw new UserError(`There is nothing to evaluate. ${NO_VISION_MODEL_REASON}`);

  console.error(`Evaluating ${textModel.name}. ${formatCostEstimate(runnableJobs)}`);
  for (const job of jobs) if (!findModel(job)) console.error(`Skipping the ${job.name} job. ${NO_VISION_MODEL_REASON}`);
  if (!options.yes) await requireConfirmation();
  await requireWorkingServer(textModel);

  const measurements: Measurement[] = [];
  async function* generateResults() {
    for (const job of jobs) {
      const model = findModel(job);
      const result = model && (await runJobWithProgress(job, model, settings));
      if (result) measurements.push({ job, result });
      yield result ?? { job: job.name, skipped: NO_VISION_MODEL_REASON };
    }
  }
  try {
    if (options.json) await printResults(generateResults(), { json: true, formatResult: String });
    else await Array.fromAsync(generateResults());
  } finally {
    // The finished jobs have been paid for, so they are reported even after an outage.
    if (!options.json && measurements.length > 0) console.log(`${formatResults(measurements)}\n`);
  }
  const isComplete = allJobs.every((job) => job.needsVision || jobs.includes(job));
  const recommendation = createRecommendation(measurements, { concurrency: textModel.concurrency, isComplete });
  (options.json ? console.error : console.log)(formatRecommendation(recommendation));
}
