import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import {
  classifyModelError,
  createModelFailure,
  type FailureKind,
  getHttpStatus,
  getRetryAfterMs,
  type ModelFailure,
} from "./failure.ts";

/** One model on one OpenAI-compatible server. */
export interface ServiceOptions {
  apiKey?: string;
  baseUrl?: string;
  name: string;
  /** Timeout for a call, including queue time and retries. */
  timeoutMs: number;
  /** How many requests may be in flight at once. */
  concurrency?: number;
  /** Delay before the first probe after the circuit opens. It doubles, up to MAX_PROBE_DELAY_MS. */
  probeAfterMs?: number;
  /** Called for each failed call, except those skipped while the circuit is open. */
  onFailure?: (failure: ModelFailure) => void;
}

export interface CallOptions {
  timeoutMs?: number;
  /** Called if this call fails. After "too-long", a shorter request may succeed. */
  onFailure?: (failure: ModelFailure) => void;
}

export interface ServiceHealth {
  /**
   * False while the circuit is open: from FAILURE_THRESHOLD consecutive outage failures until a probe has none. Calls
   * then return undefined immediately.
   */
  isUp(): boolean;
  /** Calls `listener` each time the circuit closes. Returns an unsubscribe function. */
  onRecovery(listener: () => void): () => void;
  /** Sends a probe request now. Returns its failure, or undefined on success. */
  probeServer(): Promise<ModelFailure | undefined>;
}

type AbortableTask<T> = (signal: AbortSignal) => Promise<T>;
type CallResult<T> = { value: T } | { failure: ModelFailure };

export const DEFAULT_CONCURRENCY = 4;
const MAX_QUEUE_LENGTH = 1000;
const FAILURE_THRESHOLD = 5;
const INITIAL_PROBE_DELAY_MS = 10_000;
const MAX_PROBE_DELAY_MS = 300_000;
const RETRY_DELAYS_MS = [200, 800];
const TRANSIENT_FAILURE_KINDS: readonly FailureKind[] = ["unreachable", "rate-limited", "server-error"];
/** These failures affect every job. Any other is specific to a request, and does not count toward FAILURE_THRESHOLD. */
const OUTAGE_FAILURE_KINDS: readonly FailureKind[] = [
  ...TRANSIENT_FAILURE_KINDS,
  "late",
  "unauthorised",
  "no-credit",
  "not-found",
];

/** Wraps calls to a server with a timeout, retries, a concurrency limit and a circuit breaker. */
export class ResilientService implements ServiceHealth {
  readonly #options: ServiceOptions;
  readonly #createProbeTask: () => Promise<AbortableTask<unknown>>;
  readonly #limiter;
  readonly #recoveryListeners = new Set<() => void>();
  #consecutiveFailures = 0;
  #probeTimer: NodeJS.Timeout | undefined;

  /** `createProbeTask` builds the minimal request that a probe sends. */
  constructor(options: ServiceOptions, createProbeTask: () => Promise<AbortableTask<unknown>>) {
    this.#options = options;
    this.#createProbeTask = createProbeTask;
    this.#limiter = pLimit(options.concurrency ?? DEFAULT_CONCURRENCY);
  }

  isUp = (): boolean => this.#probeTimer === undefined;

  onRecovery = (listener: () => void): (() => void) => {
    this.#recoveryListeners.add(listener);
    return () => this.#recoveryListeners.delete(listener);
  };

  probeServer = async (): Promise<ModelFailure | undefined> => {
    const probeTask = await this.#createProbeTask();
    const result = await runWithRetries("probe", probeTask, Date.now() + this.#options.timeoutMs);
    const failure = "failure" in result ? result.failure : undefined;
    if (!failure || !OUTAGE_FAILURE_KINDS.includes(failure.kind)) this.#closeCircuit();
    return failure;
  };

  async runTask<T>(job: string, task: AbortableTask<T>, options: CallOptions = {}): Promise<T | undefined> {
    const result = await this.#enqueueTask(job, task, options.timeoutMs ?? this.#options.timeoutMs);
    if ("value" in result) {
      this.#consecutiveFailures = 0;
      return result.value;
    }
    const { failure } = result;
    options.onFailure?.(failure);
    if (failure.kind !== "down") this.#options.onFailure?.(failure);
    return undefined;
  }

  #enqueueTask<T>(job: string, task: AbortableTask<T>, timeoutMs: number): Promise<CallResult<T>> | CallResult<T> {
    const createSkippedResult = (kind: FailureKind) => ({ failure: createModelFailure(job, kind) });
    if (!this.isUp()) return createSkippedResult("down");
    if (this.#limiter.pendingCount >= MAX_QUEUE_LENGTH) return createSkippedResult("busy");

    const deadline = Date.now() + timeoutMs;
    return new Promise((resolve) => {
      const queueTimer = setTimeout(() => resolve(createSkippedResult("busy")), timeoutMs);
      void this.#limiter(async () => {
        clearTimeout(queueTimer);
        const remainingMs = deadline - Date.now();
        if (!this.isUp() || remainingMs <= 0) return resolve(createSkippedResult(this.isUp() ? "busy" : "down"));
        const result = await runWithRetries(job, task, deadline);
        // A timeout after more than half of timeoutMs was spent in the local queue is not counted against the server.
        const isQueueTimeout = "failure" in result && result.failure.kind === "late" && remainingMs < timeoutMs / 2;
        if ("failure" in result && !isQueueTimeout) this.#recordFailure(result.failure);
        resolve(isQueueTimeout ? createSkippedResult("busy") : result);
      });
    });
  }

  #recordFailure({ job, kind }: ModelFailure): void {
    if (!OUTAGE_FAILURE_KINDS.includes(kind) || ++this.#consecutiveFailures < FAILURE_THRESHOLD || !this.isUp()) return;
    this.#scheduleProbe(this.#options.probeAfterMs ?? INITIAL_PROBE_DELAY_MS);
    this.#options.onFailure?.(createModelFailure(job, "down"));
  }

  #scheduleProbe(delayMs: number): void {
    clearTimeout(this.#probeTimer);
    this.#probeTimer = setTimeout(async () => {
      if ((await this.probeServer()) && !this.isUp()) this.#scheduleProbe(Math.min(delayMs * 2, MAX_PROBE_DELAY_MS));
    }, delayMs).unref();
  }

  #closeCircuit(): void {
    if (this.isUp()) return;
    clearTimeout(this.#probeTimer);
    this.#probeTimer = undefined;
    this.#consecutiveFailures = 0;
    for (const listener of this.#recoveryListeners) listener();
  }
}

/**
 * Runs `task`, retrying transient failures until RETRY_DELAYS_MS is exhausted or the next retry would pass `deadline`.
 */
async function runWithRetries<T>(job: string, task: AbortableTask<T>, deadline: number): Promise<CallResult<T>> {
  const signal = AbortSignal.timeout(Math.max(0, Math.ceil(deadline - Date.now())));
  for (let retryCount = 0; ; retryCount++) {
    try {
      return { value: await task(signal) };
    } catch (error) {
      const failure = signal.aborted
        ? createModelFailure(job, "late")
        : createModelFailure(job, classifyModelError(error), getHttpStatus(error));
      const delayMs = Math.max(RETRY_DELAYS_MS[retryCount] ?? Number.POSITIVE_INFINITY, getRetryAfterMs(error));
      if (!TRANSIENT_FAILURE_KINDS.includes(failure.kind) || Date.now() + delayMs >= deadline) return { failure };
      await sleep(delayMs);
    }
  }
}
