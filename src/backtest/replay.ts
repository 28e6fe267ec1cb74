import type { Course } from "../course/course.ts";
import type { ConceptId } from "../course/ids.ts";
import { analyzeRecord } from "../importers/analyze-record.ts";
import { diagnoseRecord } from "../importers/diagnose-record.ts";
import type { RecordWith, WorkRecord } from "../importers/record.ts";
import type { PastAttempt } from "../llm/predict.ts";
import { listCandidates } from "../marking/mark.ts";
import type { Embedder } from "../retrieval/embedder.ts";
import type { ErrorCause, Item } from "../tracing/evidence.ts";
import type { Priors } from "../tracing/priors.ts";
import type { EmbeddingLookup } from "../tracing/similarity.ts";
import { Tracer } from "../tracing/tracer.ts";

/** A record with the `Item` derived from it. */
export interface Trial {
  record: RecordWith<"student">;
  item: Item;
  /** Why the answer was wrong: as the record states it, or else as the checker finds it. */
  cause: ErrorCause;
}

export interface Experiment {
  course: Course;
  history: readonly Trial[];
  test: readonly Trial[];
  /** If true, the models are not updated from the test records. */
  frozen: boolean;
  getEmbedding: EmbeddingLookup;
  priors?: Priors;
}

function findErrorCause(
  course: Course,
  record: WorkRecord,
  problem: ReturnType<typeof analyzeRecord>["problem"],
): ErrorCause {
  const { correct, missing } = record;
  if (correct !== false) return { errorType: null, missing: [] };
  const result = diagnoseRecord(course, record, problem);
  const diagnosis = result?.verdict === "wrong" ? result : undefined;
  return {
    errorType: diagnosis?.errorType ?? "unclear",
    missing: missing ?? diagnosis?.missing ?? [],
    candidates: diagnosis && listCandidates(diagnosis),
  };
}

export type AnalysisCache = Map<string, ReturnType<typeof analyzeRecord>>;

/** Pairs each of `records` with its item and its diagnosis. A problem is analyzed only if it is not in `analyses`. */
export function createTrials(
  course: Course,
  records: readonly RecordWith<"student">[],
  analyses: AnalysisCache = new Map(),
): Trial[] {
  return records.map((record) => {
    const { question = record.problem, concepts, difficulty, key, skills, solution, choices } = record;
    const { problem, item } = analyses.getOrInsertComputed(
      JSON.stringify([question, concepts, difficulty, key, skills, solution, choices]),
      () => analyzeRecord(course, record),
    );
    return { record, item, cause: findErrorCause(course, record, problem) };
  });
}

/** `order` is the trial's attempt id. */
export function convertTrialToPastAttempt(
  { record, cause: { errorType, missing } }: Trial,
  order: number,
): PastAttempt {
  const { question = "", work, note, answer = "", correct } = record;
  return { order, question, work: work ?? note ?? "", answer, correct: correct === true, errorType, missing };
}

/** Returns undefined if `embedder` fails. */
export async function embedTrials(trials: readonly Trial[], embedder: Embedder): Promise<EmbeddingLookup | undefined> {
  const questions = new Map<string, string>();
  for (const { record, item } of trials) if (record.question) questions.set(item.id, record.question);
  const vectors = questions.size > 0 ? await embedder.embed([...questions.values()]) : [];
  if (!vectors) return undefined;
  const vectorsByItemId = new Map([...questions.keys()].map((id, i) => [id, vectors[i]]));
  return (id) => vectorsByItemId.get(id);
}

export function trainTracer(
  course: Course,
  history: readonly Trial[],
  getEmbedding: EmbeddingLookup,
  priors?: Priors,
): Tracer {
  const tracer = new Tracer(course, getEmbedding, priors);
  for (const [attempt, trial] of history.entries()) applyTrial(tracer, trial, attempt);
  return tracer;
}

function applyTrial(tracer: Tracer, { record, item, cause }: Trial, attempt: number): void {
  const { student, correct, at = null } = record;
  if (correct === undefined) return;
  tracer.applyEvidence({
    kind: "attempt",
    student,
    attempt,
    item,
    at,
    correct,
    aided: false,
    ...cause,
  });
}

/**
 * Calls `query` for each test record, before that record's outcome is applied. `query` receives the student and the
 * item but not the record, so the outcome cannot leak. Attempt ids are indexes into `history` followed by `test`.
 */
export function replayExperiment<Result>(
  { course, history, test, frozen, getEmbedding, priors }: Experiment,
  query: (tracer: Tracer, student: string, item: Item, index: number) => Result,
): Result[] {
  const tracer = trainTracer(course, history, getEmbedding, priors);
  return test.map((trial, index) => {
    const result = query(tracer, trial.record.student, trial.item, index);
    if (!frozen) applyTrial(tracer, trial, history.length + index);
    return result;
  });
}

/** One method's prediction for one test record. */
export interface BacktestPrediction {
  pWrong: number;
  missing: readonly ConceptId[];
}
