import type { Tags } from "../course/problem.ts";
import { splitIntoBatches, TEXT_BATCH_SIZE } from "../shared/batches.ts";
import { iterateWithYield } from "../shared/time-slices.ts";
import type { Attempt, AttemptJudgment, NewAttempt } from "./attempts.ts";
import { ATTEMPT_CONCEPTS_COLUMN, addAttempts, findAttempts, updateAttemptJudgment } from "./attempts.ts";
import { updateClassRevision } from "./classes.ts";
import { appendToLog, extractEvidence, serializeEvidence } from "./log.ts";
import { loadInstanceForecasts } from "./problem-instances.ts";
import type { NewProblem } from "./problems.ts";
import { PROBLEM_CONCEPTS_COLUMN } from "./problems.ts";
import type { Db, TaggedBy } from "./tables.ts";

export type HistoryOperation<T> = (history: HistoryTransaction) => Promise<T>;

/**
 * A transaction that changes a class's past: a correction, retag, voiding, link or import. A query that makes
 * such a change takes this instead of a `Db`, and records the change here. `ClassContext.rewriteHistory` provides one.
 */
export class HistoryTransaction {
  readonly db: Db;
  readonly classId: string;
  readonly #changedAttemptIds = new Set<number>();
  #isModified = false;

  private constructor(db: Db, classId: string) {
    this.db = db;
    this.classId = classId;
  }

  /** Runs `operation` in the transaction `db`, then updates the log and the class revision to match its changes. */
  static async run<T>(
    db: Db,
    classId: string,
    operation: HistoryOperation<T>,
  ): Promise<{ result: T; isModified: boolean }> {
    const history = new HistoryTransaction(db, classId);
    const result = await operation(history);
    await regenerateLogEntries(db, classId, [...history.#changedAttemptIds]);
    if (history.#isModified) await updateClassRevision(db, classId);
    return { result, isModified: history.#isModified };
  }

  /** Marks the log entries of `attemptIds` as stale. They are regenerated before the commit. */
  recordChangedAttempts(attemptIds: number[]): void {
    for (const id of attemptIds) this.#changedAttemptIds.add(id);
    this.#isModified ||= attemptIds.length > 0;
  }

  async updateJudgment(attempt: Attempt, changes: Partial<AttemptJudgment>): Promise<void> {
    await updateAttemptJudgment(this.db, attempt, changes);
    this.recordChangedAttempts([attempt.id]);
  }

  /** Inserts past attempts. A tracer may apply them before their problems are indexed, so it must be rebuilt. */
  async importAttempts(attempts: NewAttempt[]): Promise<void> {
    await appendToLog(
      this.db,
      this.classId,
      (await addAttempts(this.db, attempts)).flatMap((attempt) => extractEvidence(attempt)),
    );
    this.#isModified ||= attempts.length > 0;
  }

  /** Sets `tags` on the problems `problemIds` and on their attempts. */
  async retagProblems(problemIds: number[], tags: Pick<NewProblem, keyof Tags>, taggedBy: TaggedBy): Promise<void> {
    const concepts = PROBLEM_CONCEPTS_COLUMN.serialize(tags.concepts);
    for await (const ids of iterateWithYield(splitIntoBatches(problemIds, TEXT_BATCH_SIZE))) {
      const columns = { concepts, difficulty: tags.difficulty, taggedBy };
      await this.db.updateTable("problems").set(columns).where("id", "in", ids).execute();
      const attempts = await this.db
        .updateTable("attempts")
        .set({ concepts: ATTEMPT_CONCEPTS_COLUMN.serialize(tags.concepts) })
        .where("problemId", "in", ids)
        .returning("id")
        .execute();
      this.recordChangedAttempts(attempts.map(({ id }) => id));
    }
  }
}

/** Regenerates the log entries of `attemptIds` from the stored attempts, at their original positions. */
async function regenerateLogEntries(db: Db, classId: string, attemptIds: number[]): Promise<void> {
  for await (const ids of iterateWithYield(splitIntoBatches(attemptIds, TEXT_BATCH_SIZE))) {
    const deletedRows = await db
      .deleteFrom("log")
      .where("attemptId", "in", ids)
      .returning(["id", "attemptId"])
      .execute();
    // An attempt's lowest log id is the entry of the attempt itself. The new entry reuses that id.
    const logIdByAttempt = new Map(deletedRows.sort((a, b) => b.id - a.id).map((row) => [row.attemptId, row.id]));
    const [attempts, forecasts] = [await findAttempts(db, classId, ids), await loadInstanceForecasts(db, ids)];
    for (const evidence of attempts.flatMap((attempt) => extractEvidence(attempt, forecasts.get(attempt.id)))) {
      const columns = serializeEvidence(classId, evidence);
      await db
        .insertInto("log")
        .values({ id: logIdByAttempt.get(columns.attemptId), ...columns })
        .execute();
    }
  }
}
