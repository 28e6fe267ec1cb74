import { chargeWork } from "../work-meter.ts";

/** Largest exact number that a power, a factorial or a product may produce: about 1,200 decimal digits. */
export const MAX_NUMBER_BITS = 4096;

/** Thrown when a computation exceeds its step budget or a size limit. */
export class LimitExceededError extends RangeError {}

/** Bounds the work of one computation. */
export class StepBudget {
  #remainingSteps: number;

  constructor(maxSteps: number) {
    this.#remainingSteps = maxSteps;
  }

  consumeSteps(stepCount = 1): void {
    this.#remainingSteps -= stepCount;
    if (this.#remainingSteps < 0) throw new LimitExceededError("the step budget is exhausted");
    chargeWork(stepCount);
  }
}

/** Returns the result of `compute`, or undefined if it throws `LimitExceededError`. */
export function runWithinLimits<T>(compute: () => T): T | undefined {
  try {
    return compute();
  } catch (error) {
    if (error instanceof LimitExceededError) return undefined;
    throw error;
  }
}
