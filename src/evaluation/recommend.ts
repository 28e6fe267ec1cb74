// Derives a verdict on the model, and settings, from the results of an evaluation.
import { computeQuantile } from "../shared/quantile.ts";
import { formatNumber, formatPercent } from "../shared/text.ts";
import type { Job } from "./job.ts";
import type { JobResult } from "./run-job.ts";

export interface Measurement {
  job: Job;
  result: JobResult;
}

export interface Recommendation {
  /** "incomplete" if nothing rules the model out, but some jobs were not run. */
  verdict: "use" | "use-with-care" | "do-not-use" | "incomplete";
  concerns: string[];
  /** Omits a setting that the measured jobs do not determine. */
  settings: { name: string; value: number; reason: string }[];
}

const MIN_TIMEOUT_MS = 10_000;
export const MAX_TIMEOUT_MS = 600_000;
const MIN_THREAD_REPLY_MS = 4000;
/** A longer wait is worse for a student than the built-in hint. */
const MAX_THREAD_REPLY_MS = 30_000;
/** A smaller slowdown under concurrency is within the noise of the serial baseline. */
const MAX_TOLERATED_SLOWDOWN = 1.5;
const MAX_FAILED_SHARE = 0.2;

const roundUp = (value: number, step: number) => Math.ceil(value / step) * step;
const clampValue = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value));

export const sumResults = (measurements: Measurement[], getValue: (result: JobResult) => number): number =>
  measurements.reduce((total, { result }) => total + getValue(result), 0);

const findSlowestLatencyMs = (measurements: Measurement[]) =>
  Math.max(0, ...measurements.map(({ result }) => result.latencyMs?.p95 ?? 0));

const listExceededCounters = ({ job, result }: Measurement) =>
  Object.entries(job.counters)
    .map(([name, counter]) => ({ ...counter, count: result.counts[name] ?? 0 }))
    .filter(({ count, maxShare = 1 }) => count / result.caseCount > maxShare);

function listConcerns(measurement: Measurement): string[] {
  const { job, result } = measurement;
  const { accuracy, builtIn, caseCount, failures, latencyMs } = result;
  return [
    accuracy < job.minAccuracy && `${formatPercent(accuracy)} is below the ${formatPercent(job.minAccuracy)} expected.`,
    builtIn && accuracy < builtIn.accuracy && "the built-in counterpart does better.",
    ...listExceededCounters(measurement).map(({ label, count }) => `${label}: ${count} of ${caseCount}.`),
    ...failures.map(({ callCount, message }) => `${callCount} of its calls failed. ${message}`),
    job.isInteractive && (latencyMs?.p95 ?? 0) > MAX_THREAD_REPLY_MS && "replies are too slow for a thread.",
    job.needsVision && accuracy < job.minAccuracy && "unset OPENAI_VISION_MODEL, or choose another.",
  ].flatMap((concern) => (concern ? `${job.name}: ${concern}` : []));
}

/** Whether the model misleads students, often fails, or gets no more cases right than several built-in counterparts. */
function isModelUnfit(measurements: Measurement[]): boolean {
  const comparisons = measurements.filter(({ result }) => result.builtIn);
  const gain = sumResults(comparisons, ({ correctCount, builtIn }) => correctCount - (builtIn?.correctCount ?? 0));
  const caseCount = sumResults(measurements, (result) => result.caseCount);
  return (
    measurements.flatMap(listExceededCounters).some(({ isHarmful }) => isHarmful) ||
    sumResults(measurements, ({ failedCount }) => failedCount) > MAX_FAILED_SHARE * caseCount ||
    (comparisons.length > 1 && gain <= 0)
  );
}

function recommendConcurrency(measurements: Measurement[], concurrency: number) {
  if (measurements.some(({ result }) => result.failures.some(({ kind }) => kind === "rate-limited")))
    return { value: Math.ceil(concurrency / 2), reason: "the server limited requests" };
  const slowdowns = measurements.flatMap(({ result }) => result.slowdown ?? []);
  if (slowdowns.length === 0 || concurrency === 1) return undefined;
  const slowdown = computeQuantile(slowdowns, 0.5);
  return {
    value: slowdown > MAX_TOLERATED_SLOWDOWN ? Math.max(1, Math.round(concurrency / slowdown)) : concurrency,
    reason: `with ${concurrency} in flight, a call took ${slowdown.toFixed(1)} times as long as alone`,
  };
}

function recommendSettings(measurements: Measurement[], concurrency: number, isComplete: boolean) {
  const slowestMs = findSlowestLatencyMs(measurements);
  const slowestReplyMs = findSlowestLatencyMs(measurements.filter(({ job }) => job.isInteractive));
  const weeklyTokens = sumResults(measurements, (result) => result.tokensPerStudentWeek);
  const settings = {
    MODEL_TIMEOUT_MS: slowestMs > 0 && {
      value: clampValue(roundUp(3 * slowestMs, 1000), MIN_TIMEOUT_MS, MAX_TIMEOUT_MS),
      reason: `allows for queueing and a retry, at the slowest job's p95 of ${formatNumber(slowestMs)} ms`,
    },
    THREAD_REPLY_MS: slowestReplyMs > 0 && {
      value: clampValue(roundUp(2 * slowestReplyMs, 1000), MIN_THREAD_REPLY_MS, MAX_THREAD_REPLY_MS),
      reason: `for a review and then a reply, at a p95 of ${formatNumber(slowestReplyMs)} ms`,
    },
    MODEL_CONCURRENCY: recommendConcurrency(measurements, concurrency),
    STUDENT_DAILY_TOKENS: isComplete && {
      value: roundUp(weeklyTokens, 10_000),
      reason: "lets a student do a week's work in one day",
    },
  };
  return Object.entries(settings).flatMap(([name, setting]) => (setting ? { name, ...setting } : []));
}

/** `concurrency` is the one that was measured. `isComplete` is whether every job of the text model was run. */
export function createRecommendation(
  measurements: Measurement[],
  { concurrency, isComplete }: { concurrency: number; isComplete: boolean },
): Recommendation {
  const concerns = measurements.flatMap(listConcerns);
  if (isModelUnfit(measurements.filter(({ job }) => !job.needsVision)))
    return { verdict: "do-not-use", concerns, settings: [] };
  const completeVerdict = concerns.length > 0 ? "use-with-care" : "use";
  return {
    verdict: isComplete ? completeVerdict : "incomplete",
    concerns,
    settings: recommendSettings(measurements, concurrency, isComplete),
  };
}
