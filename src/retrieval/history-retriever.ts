// Loads LangChain, so the bot imports this file dynamically.
import { Document } from "@langchain/core/documents";
import { BaseRetriever, type BaseRetrieverInput } from "@langchain/core/retrievers";
import type { PastAttempt } from "../llm/predict.ts";
import type { Item } from "../tracing/evidence.ts";
import type { HistorySelection } from "../tracing/history-selection.ts";
import type { Tracer } from "../tracing/tracer.ts";

/** The student's attempts that a `HistoryRetriever` selects from. */
export interface HistorySource {
  tracer: Tracer;
  student: string;
  resolveItem(question: string): Item;
  /** Returns the attempts with `attemptIds`, in any order. An attempt's `order` is its id. */
  loadAttempts(attemptIds: number[]): Promise<PastAttempt[]>;
}

export interface HistoryRetrieverOptions extends BaseRetrieverInput {
  selection?: Partial<HistorySelection>;
  /** The maximum number of documents, applied after `selection`. */
  k?: number;
}

/** Retrieves a student's attempts that are relevant to a question, most relevant first. */
export class HistoryRetriever extends BaseRetriever<PastAttempt> {
  lc_namespace = ["concept_tutor", "retrievers"];
  readonly #source: HistorySource;
  readonly #options: HistoryRetrieverOptions;

  constructor(source: HistorySource, options: HistoryRetrieverOptions = {}) {
    super(options);
    this.#source = source;
    this.#options = options;
  }

  override async _getRelevantDocuments(question: string): Promise<Document<PastAttempt>[]> {
    const { tracer, student, resolveItem, loadAttempts } = this.#source;
    const { selection, k } = this.#options;
    const attemptIds = tracer.listRelevantAttemptIds(student, resolveItem(question), selection).slice(0, k);
    const attemptsById = new Map((await loadAttempts(attemptIds)).map((attempt) => [attempt.order, attempt]));
    return attemptIds.flatMap((id) => attemptsById.get(id) ?? []).map(convertToDocument);
  }
}

function convertToDocument(attempt: PastAttempt): Document<PastAttempt> {
  const { order, question, work, answer, correct } = attempt;
  const lines = [question, work, `Answer: ${answer} (${correct ? "correct" : "wrong"})`];
  return new Document({ id: String(order), pageContent: lines.filter(Boolean).join("\n"), metadata: attempt });
}
