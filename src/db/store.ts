import { setImmediate, setTimeout } from "node:timers/promises";
import { type Dialect, Kysely } from "kysely";
import pLimit from "p-limit";
import { BYTES_PER_MB } from "../shared/bytes.ts";
import { checkDatabaseSettings, checkIntegrity, checkSchemaVersion } from "./inspect.ts";
import { type DatabaseLocation, getSqliteFileBytes } from "./location.ts";
import { applyMigrations } from "./migrate.ts";
import type { DatabaseEngine } from "./migrations/columns.ts";
import { isDeadlockError, translateStorageError } from "./storage-errors.ts";
import type { Db, Tables } from "./tables.ts";
import type { WriteScope } from "./write-guard.ts";
import { rethrowWithErasureCause, WriteConflictError, WriteGuard } from "./write-guard.ts";

const GROUP_COMMIT_DELAY_MS = 10;
/** Bounds the retries of a write that keeps losing to other processes, since every later write waits for it. */
const MAX_COMMIT_RETRIES = 20;

/**
 * The largest file whose integrity is checked at startup. A larger one would slow startup, so only `doctor` and the
 * daily backup check it.
 */
const MAX_STARTUP_CHECK_BYTES = 32 * BYTES_PER_MB;

interface PendingWrite {
  operation: (db: Db) => Promise<unknown>;
  resolve: (result: never) => void;
  reject: (error: unknown) => void;
}

export class Store implements AsyncDisposable {
  /** For reads. Inside `write`, use the transaction passed to `operation` instead. */
  readonly db: Db;
  readonly location: DatabaseLocation;
  readonly engine: DatabaseEngine;
  /** The number of commits made on this connection. */
  commitCount = 0;
  readonly #runSerially = pLimit(1);
  readonly #writeGuard: WriteGuard;
  #pendingWrites: PendingWrite[] = [];
  #commitLoop: Promise<void> | undefined;

  private constructor(location: DatabaseLocation, dialect: Dialect) {
    this.location = location;
    this.engine = "file" in location ? "sqlite" : "postgres";
    this.#writeGuard = new WriteGuard(this.engine);
    this.db = new Kysely<Tables>({ dialect });
  }

  /**
   * Opens the store, creating or migrating it as needed. Throws, without modifying it, if it is corrupt or from a newer
   * release.
   */
  static async open(location: DatabaseLocation): Promise<Store> {
    try {
      if ("file" in location) await validateSqliteFile(location.file);
      await using cleanupOnError = new AsyncDisposableStack();
      const store = cleanupOnError.use(await Store.connect(location));
      await checkDatabaseSettings(store);
      if ((await checkSchemaVersion(store)).pending > 0) await applyMigrations(store.db, store.engine);
      cleanupOnError.move();
      return store;
    } catch (error) {
      throw translateStorageError(error, location);
    }
  }

  /** Opens an additional connection to an existing store, without validation or migration. */
  static async connect(location: DatabaseLocation, { readonly = false } = {}): Promise<Store> {
    if ("file" in location)
      return new Store(location, (await import("./sqlite.ts")).createSqliteDialect(location.file, readonly));
    return new Store(location, (await import("./postgres.ts")).createPostgresDialect(location.url));
  }

  /**
   * Runs `operation` atomically, and resolves when it is durable. Concurrent writes share one commit, which amortizes
   * the fsync. `operation` may be retried, so it must have no side effects outside the database.
   *
   * `scope` is the context of the request or job. Rejects with an ErasedDataError if its class or member, or a member
   * whose id `operation` stores, has been erased since it began.
   */
  write<T>(scope: WriteScope, operation: (db: Db) => Promise<T>): Promise<T> {
    return this.writeUnguarded((db) => this.#writeGuard.runOperation(db, scope, operation)).catch((error) =>
      rethrowWithErasureCause(this.db, scope, error),
    );
  }

  /** Like `write`, for what no erasure can make stale: creating a class, erasing, and copying a store. */
  writeUnguarded<T>(operation: (db: Db) => Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.#pendingWrites.push({ operation, resolve, reject });
      this.#commitLoop ??= this.#commitPendingWrites();
    });
  }

  /**
   * Queues this store's writes, without blocking this thread, while `operation` writes on a worker's connection.
   * Only a task runner calls this: define the task in the "write" lane.
   */
  runWithWriteLock<T>(operation: () => Promise<T>): Promise<T> {
    return this.#runSerially(operation);
  }

  async close(): Promise<void> {
    await this.#commitLoop;
    await this.db.destroy();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #commitPendingWrites(): Promise<void> {
    while (this.#pendingWrites.length > 0) {
      await setImmediate();
      const writes = this.#pendingWrites.splice(0);
      await this.#runSerially(() => this.#commitBatch(writes));
      // A batch of several writes predicts more. Each commit waits for an fsync, so delay to accumulate a larger batch.
      if (writes.length > 1) await setTimeout(GROUP_COMMIT_DELAY_MS);
    }
    this.#commitLoop = undefined;
  }

  async #commitBatch(writes: PendingWrite[], retryCount = 0): Promise<void> {
    try {
      const results = await this.db.transaction().execute(async (db) => {
        const results = [];
        for (const { operation } of writes) results.push(await operation(db));
        return results;
      });
      this.commitCount++;
      for (const [index, write] of writes.entries()) write.resolve(results[index] as never);
    } catch (error) {
      // The batch rolled back. Retry each write in its own transaction, so that only the failing write rejects.
      const isTransient = error instanceof WriteConflictError || isDeadlockError(error);
      if (writes.length === 1 && (!isTransient || retryCount >= MAX_COMMIT_RETRIES)) writes[0]?.reject(error);
      else for (const write of writes) await this.#commitBatch([write], retryCount + 1);
    }
  }
}

/** Opening a SQLite file for writing can modify it, so `file` is first validated on a read-only connection. */
async function validateSqliteFile(file: string): Promise<void> {
  const sizeBytes = getSqliteFileBytes({ file });
  if (!sizeBytes) return;
  await using store = await Store.connect({ file }, { readonly: true });
  await checkSchemaVersion(store);
  if (sizeBytes <= MAX_STARTUP_CHECK_BYTES) await checkIntegrity(store);
}
