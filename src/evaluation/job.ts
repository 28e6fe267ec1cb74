import type { Model } from "../llm/model.ts";

/** Whether a case passed, and which of its job's counters it increments. */
export type Outcome<CounterName extends string = string> = { isCorrect: boolean } & Partial<
  Record<CounterName, boolean>
>;

export interface Counter {
  label: string;
  /** A count above this fraction of the job's cases is reported as a concern. */
  maxShare?: number;
  /** Whether exceeding `maxShare` misleads students, so that the model should not be used. */
  isHarmful?: boolean;
}

export interface Job<Case = unknown, CounterName extends string = string> {
  name: string;
  /** What a correct case is, as a row heading. */
  title: string;
  /** Set if the job uses OPENAI_VISION_MODEL. */
  needsVision?: boolean;
  /** Set if a student in a thread waits for the result, for at most THREAD_REPLY_MS. */
  isInteractive?: boolean;
  cases: readonly Case[];
  counters: Record<CounterName, Counter>;
  /** A lower accuracy is reported as a concern. */
  minAccuracy: number;
  /** The prompts at 4 characters a token, plus a short reply to each. */
  estimatedTokensPerCase: number;
  /** The assumed number of such cases that one student causes in a week. */
  weeklyCaseCount: number;
  /** Absent if the job has no built-in counterpart. */
  runBuiltIn?(testCase: Case): Outcome<NoInfer<CounterName>>;
  runModel(model: Model, testCase: Case): Promise<Outcome<NoInfer<CounterName>>>;
}

/** Infers the case type and counter names of `job`, and erases them so that jobs can share a list. */
export const defineJob = <Case, CounterName extends string>(job: Job<Case, CounterName>): Job => job;
