// Runs one job's cases through a model and the built-in counterpart, and measures each call.
import pLimit, { type LimitFunction } from "p-limit";
import type { FailureKind, ModelFailure } from "../llm/failure.ts";
import type { ChatOptions, Model } from "../llm/model.ts";
import { computeQuantile } from "../shared/quantile.ts";
import { UserError } from "../shared/user-error.ts";
import type { Job, Outcome } from "./job.ts";

/** The first cases run one call at a time, as the baseline for the latency under concurrency. */
const SERIAL_CASE_COUNT = 4;

export interface Score {
  correctCount: number;
  accuracy: number;
  /** How many cases incremented each of the job's counters. */
  counts: Record<string, number>;
}

export interface JobResult extends Score {
  job: string;
  model: string;
  caseCount: number;
  /** Cases with a failed call. They are incorrect, and increment no counter. */
  failedCount: number;
  failures: { kind: FailureKind; message: string; callCount: number }[];
  builtIn: Score | null;
  /** Per call that was answered or timed out, excluding the local queue. Null if there was none. */
  latencyMs: { p50: number; p95: number } | null;
  /** The median latency at the model's concurrency, divided by the median of serial calls. */
  slowdown: number | null;
  tokens: number;
  tokensPerStudentWeek: number;
}

export interface RunOptions {
  /** The timeout of each call, in place of the model's. */
  timeoutMs?: number;
  onCaseFinished?: (tokenCount: number) => void;
}

interface CallRecord {
  latencyMs: number;
  tokenCount: number;
  failure?: ModelFailure;
}

/** Returns a view of `model` that queues each call in `limiter`, and appends its measurements to `calls`. */
function instrumentModel(model: Model, limiter: LimitFunction, calls: CallRecord[], timeoutMs?: number): Model {
  const measureCall = <T>(runCall: (options: ChatOptions) => Promise<T>) =>
    limiter(async () => {
      const call: CallRecord = { latencyMs: 0, tokenCount: 0 };
      const startTime = performance.now();
      const value = await runCall({
        timeoutMs,
        onTokens(tokenCount) {
          call.tokenCount += tokenCount;
        },
        onFailure(failure) {
          call.failure = failure;
        },
      });
      call.latencyMs = performance.now() - startTime;
      calls.push(call);
      return value;
    });
  return {
    ...model,
    runChain: (definition, input, options) =>
      measureCall((hooks) => model.runChain(definition, input, { ...options, ...hooks })),
    runChatTask: (task, options) => measureCall((hooks) => model.runChatTask(task, { ...options, ...hooks })),
  };
}

const sumTokens = (calls: CallRecord[]) => calls.reduce((total, { tokenCount }) => total + tokenCount, 0);

function computeScore({ cases, counters }: Job, outcomes: Outcome[]): Score {
  const countOutcomes = (name: string) => outcomes.filter((outcome) => outcome[name]).length;
  const correctCount = countOutcomes("isCorrect");
  return {
    correctCount,
    accuracy: correctCount / cases.length,
    counts: Object.fromEntries(Object.keys(counters).map((name) => [name, countOutcomes(name)])),
  };
}

function summarizeLatency(calls: CallRecord[]): JobResult["latencyMs"] {
  const latencies = calls.flatMap(({ failure, latencyMs }) => (!failure || failure.kind === "late" ? latencyMs : []));
  const getLatency = (fraction: number) => Math.ceil(computeQuantile(latencies, fraction));
  return latencies.length > 0 ? { p50: getLatency(0.5), p95: getLatency(0.95) } : null;
}

/** Returns one entry for each kind of failure in `calls`, most frequent first. */
const summarizeFailures = (calls: CallRecord[]): JobResult["failures"] =>
  [
    ...Map.groupBy(
      calls.flatMap(({ failure }) => failure ?? []),
      ({ kind }) => kind,
    ),
  ]
    .map(([kind, failures]) => ({ kind, message: failures[0]?.message ?? "", callCount: failures.length }))
    .sort((a, b) => b.callCount - a.callCount);

/** Throws a UserError if the model's circuit breaker opens, because the remaining cases would measure only the outage. */
export async function runJob(job: Job, model: Model, options: RunOptions = {}): Promise<JobResult> {
  // Runs first, so that cold caches of the solver and the tagger do not add to the latency of calls in flight.
  const builtInOutcomes = job.cases.flatMap((testCase) => job.runBuiltIn?.(testCase) ?? []);
  const outcomes: Outcome[] = [];

  async function runCases(cases: readonly unknown[], concurrency: number): Promise<CallRecord[]> {
    const callLimiter = pLimit(concurrency);
    const callsByCase = await pLimit(concurrency).map(cases, async (testCase) => {
      const calls: CallRecord[] = [];
      if (!model.isUp()) return calls;
      const outcome = await job.runModel(instrumentModel(model, callLimiter, calls, options.timeoutMs), testCase);
      if (calls.every(({ failure }) => !failure)) outcomes.push(outcome);
      options.onCaseFinished?.(sumTokens(calls));
      return calls;
    });
    return callsByCase.flat();
  }
  const serialCalls = await runCases(job.cases.slice(0, SERIAL_CASE_COUNT), 1);
  const concurrentCalls = await runCases(job.cases.slice(SERIAL_CASE_COUNT), model.concurrency);

  const calls = [...serialCalls, ...concurrentCalls];
  const failures = summarizeFailures(calls);
  if (!model.isUp()) {
    const cause = calls.findLast(({ failure }) => failure && failure.kind !== "down")?.failure?.message ?? "";
    throw new UserError(`The ${job.name} job was stopped, because calls to ${model.name} keep failing. ${cause}`);
  }
  const [serialLatency, concurrentLatency] = [summarizeLatency(serialCalls), summarizeLatency(concurrentCalls)];
  const tokens = sumTokens(calls);
  return {
    job: job.name,
    model: model.name,
    caseCount: job.cases.length,
    ...computeScore(job, outcomes),
    failedCount: job.cases.length - outcomes.length,
    failures,
    builtIn: job.runBuiltIn ? computeScore(job, builtInOutcomes) : null,
    latencyMs: summarizeLatency(calls),
    slowdown: serialLatency && concurrentLatency && concurrentLatency.p50 / serialLatency.p50,
    tokens,
    tokensPerStudentWeek: Math.round((tokens / job.cases.length) * job.weeklyCaseCount),
  };
}
