/** Reports an `error` from an `operation` that no request is awaiting. */
export type ErrorReporter = (error: unknown, operation: string) => void;

/** Tracks promises that no request awaits, so that their errors are reported and shutdown can wait for them. */
export class BackgroundTasks {
  readonly #pendingTasks = new Set<Promise<unknown>>();
  readonly #reportError: ErrorReporter;

  constructor(reportError: ErrorReporter) {
    this.#reportError = reportError;
  }

  /** Resolves as `promise` does, or to undefined after reporting its rejection. */
  trackTask<T>(promise: Promise<T>, operation: string): Promise<T | undefined> {
    const trackedPromise = promise
      .catch((error) => void this.#reportError(error, operation))
      .finally(() => this.#pendingTasks.delete(trackedPromise));
    this.#pendingTasks.add(trackedPromise);
    return trackedPromise;
  }

  async waitUntilIdle(): Promise<void> {
    while (this.#pendingTasks.size > 0) await Promise.all(this.#pendingTasks);
  }
}
