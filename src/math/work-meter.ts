// Measures the work of a synchronous computation across all of its step budgets, and abandons it past a limit.

/** Not a `LimitExceededError`, so that no result depends on the meter: a computation completes or is abandoned. */
class WorkLimitError extends Error {}

let remainingWork = Infinity;

/** Charges the running computation, in units of one `StepBudget` step. */
export function chargeWork(amount: number): void {
  if (remainingWork === Infinity) return;
  remainingWork -= amount;
  if (remainingWork < 0) throw new WorkLimitError();
}

/** Charges for scanning and parsing `text` once. */
export const chargeForText = (text: string): void => chargeWork(30 + 3 * text.length);

/** Returns the result of `compute`, which must be pure, or undefined if it charges more than `maxWork`. */
export function runWithinWorkLimit<T>(maxWork: number, compute: () => T): { result: T } | undefined {
  remainingWork = maxWork;
  try {
    return { result: compute() };
  } catch (error) {
    if (error instanceof WorkLimitError) return undefined;
    throw error;
  } finally {
    remainingWork = Infinity;
  }
}
