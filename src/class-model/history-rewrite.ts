import type { HistoryOperation } from "../db/history-transaction.ts";
import { HistoryTransaction } from "../db/history-transaction.ts";
import type { Store } from "../db/store.ts";
import type { WriteScope } from "../db/write-guard.ts";
import type { ClassModelCache } from "./class-model-cache.ts";

/**
 * The only way to change a class's history: one or more transactions, followed on disposal by one invalidation of all
 * that derives from them. Declare it with `await using`, so that committed changes take effect even after an error.
 */
export class HistoryRewrite {
  readonly #store: Store;
  readonly #scope: WriteScope;
  readonly #modelCache: ClassModelCache;
  #isModified = false;

  constructor(store: Store, scope: WriteScope, modelCache: ClassModelCache) {
    this.#store = store;
    this.#scope = scope;
    this.#modelCache = modelCache;
  }

  /** Commits `operation` atomically. As with `Store.write`, it may be retried. */
  async commitTransaction<T>(operation: HistoryOperation<T>): Promise<T> {
    const { result, isModified } = await this.#store.write(this.#scope, (db) =>
      HistoryTransaction.run(db, this.#scope.classId, operation),
    );
    this.#isModified ||= isModified;
    return result;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    if (this.#isModified) await this.#modelCache.rebuildModel();
  }
}
