import { convertTrialToPastAttempt, createTrials, type Trial, trainTracer } from "../backtest/replay.ts";
import type { Course } from "../course/course.ts";
import type { WorkRecord } from "../importers/record.ts";
import { HistoryRetriever, type HistoryRetrieverOptions } from "../retrieval/history-retriever.ts";
import { embedQuestion } from "../tagging/embedder.ts";

/** A marked attempt. Absent concepts and diagnoses are inferred, as in a backtest. */
export type AttemptRecord = Omit<WorkRecord, "line" | "student"> & { question: string; correct: boolean };

const STUDENT_ID = "student";

/** Returns a retriever over one student's `attempts`, given oldest first. A document's id is an index of `attempts`. */
export function createHistoryRetriever(
  course: Course,
  attempts: readonly AttemptRecord[],
  options?: HistoryRetrieverOptions,
): HistoryRetriever {
  const analyzeRecords = (records: readonly Partial<AttemptRecord>[]) =>
    createTrials(
      course,
      records.map((record, index) => ({ ...record, line: index + 1, student: STUDENT_ID })),
    );
  const trials = analyzeRecords(attempts);
  const pastAttempts = trials.map(convertTrialToPastAttempt);
  const vectors = new Map(trials.map(({ item, record }) => [item.id, embedQuestion(record.question ?? "")]));
  // Selection follows `resolveItem` synchronously, so only the latest query's vector is needed.
  let query: { itemId: string; vector: Float32Array } | undefined;
  return new HistoryRetriever(
    {
      tracer: trainTracer(course, trials, (itemId) => (itemId === query?.itemId ? query.vector : vectors.get(itemId))),
      student: STUDENT_ID,
      resolveItem(question) {
        const [{ item }] = analyzeRecords([{ question }]) as [Trial];
        query = { itemId: item.id, vector: embedQuestion(question) };
        return item;
      },
      loadAttempts: async (attemptIds) => attemptIds.flatMap((id) => pastAttempts[id] ?? []),
    },
    options,
  );
}
