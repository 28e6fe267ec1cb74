import type { StudentContext } from "../../app/request-context.ts";
import { type Attempt, findAttempts } from "../../db/attempts.ts";
import { convertProblemToItem } from "../../db/problem-item.ts";
import type { NewProblem } from "../../db/problems.ts";
import { disableTracing } from "../../llm/disable-tracing.ts";
import type { PastAttempt } from "../../llm/predict.ts";
import type { HistoryRetrieverOptions, HistorySource } from "../../retrieval/history-retriever.ts";

function convertToPastAttempt({ id, problem, work, answer, correct, errorType, missing }: Attempt): PastAttempt {
  return { order: id, question: problem.question, work, answer, correct: correct === true, errorType, missing };
}

/** Returns the student's attempts for a model's prompt about `problem`, most relevant first. Loads LangChain. */
export async function retrieveHistory(
  { app, classContext, classId, studentId }: StudentContext,
  problem: NewProblem,
  { excludedTaskId, ...options }: HistoryRetrieverOptions & { excludedTaskId?: number },
): Promise<PastAttempt[]> {
  disableTracing();
  const { HistoryRetriever } = await import("../../retrieval/history-retriever.ts");
  const source: HistorySource = {
    tracer: await classContext.modelCache.getTracer(),
    student: studentId,
    resolveItem: () => convertProblemToItem(problem),
    loadAttempts: async (attemptIds) =>
      (await findAttempts(app.store.db, classId, attemptIds))
        .filter(({ taskId }) => taskId !== excludedTaskId)
        .map(convertToPastAttempt),
  };
  const documents = await new HistoryRetriever(source, options).invoke(problem.question);
  return documents.map(({ metadata }) => metadata);
}
