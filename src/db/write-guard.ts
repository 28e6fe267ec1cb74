// Stops work that began before an erasure from writing the erased data back.
import type { TableMetadata } from "kysely";
import { UserError } from "../shared/user-error.ts";
import { listClassTables } from "./class-tables.ts";
import { computeFingerprint, listFingerprintsErasedAfter } from "./erasure-counts.ts";
import { trackMemberReferences } from "./member-references.ts";
import type { DatabaseEngine } from "./migrations/columns.ts";
import { precompileQuery } from "./precompile-query.ts";
import { classifyStorageError } from "./storage-errors.ts";
import type { Db } from "./tables.ts";

/** On whose behalf a write is made, and which erasures had happened when that work began. */
export interface WriteScope {
  classId: string;
  /** The member who started the work. Undefined for work on the whole class, such as a digest. */
  studentId?: string;
  /** The class's `erasureGeneration` when the work began. */
  erasureGeneration: number;
}

const ERASED_DATA_MESSAGES = {
  class:
    "This server's data was erased while that was under way, so none of it was kept. Using the tutor again starts afresh.",
  member: "Your data was erased while that was under way, so none of it was kept. Using the tutor again starts afresh.",
  otherMember: "That concerns someone whose data was erased while it was under way, so it was not saved.",
};

/** An erasure aborted the work. This is expected, so it is shown to the member and is not logged. */
export class ErasedDataError extends UserError {
  constructor(erasedSubject: keyof typeof ERASED_DATA_MESSAGES) {
    super(ERASED_DATA_MESSAGES[erasedSubject]);
  }
}

/** An erasure committed that the write was not checked against. The store rolls the write back and retries it. */
export class WriteConflictError extends Error {}

/** Returns a predicate for the members erased since `scope` began. Throws if its own class or member is erased. */
export async function requireUnerasedScope(db: Db, scope: WriteScope): Promise<(memberId: string) => boolean> {
  const { classId, studentId } = scope;
  const fingerprints = await listFingerprintsErasedAfter(db, scope.erasureGeneration);
  const isErased = (memberId?: string) => fingerprints.has(computeFingerprint({ classId, studentId: memberId }));
  if (isErased()) throw new ErasedDataError("class");
  if (isErased(studentId)) throw new ErasedDataError("member");
  return isErased;
}

/** Rethrows `error`, or an ErasedDataError if an erasure explains it, as for a row that is no longer found. */
export async function rethrowWithErasureCause(db: Db, scope: WriteScope, error: unknown): Promise<never> {
  if (!classifyStorageError(error)) await requireUnerasedScope(db, scope);
  throw error;
}

const selectGeneration = (db: Db, { classId }: { classId: string }) =>
  db.selectFrom("classes").select("erasureGeneration").where("id", "=", classId);

/**
 * The row lock lasts until the commit, so an erasure by another process either precedes this query or sees this
 * transaction's rows. A SQLite transaction already excludes other writers.
 */
const LOCK_GENERATION_QUERIES = {
  sqlite: precompileQuery(selectGeneration),
  postgres: precompileQuery((db, values: { classId: string }) => selectGeneration(db, values).forShare()),
};

/**
 * Validates each write after it runs, in its transaction. That is one primary key lookup, unless the class has had an
 * erasure since the write's scope began. Validating last means that a long write delays only an erasure of rows that it has changed.
 */
export class WriteGuard {
  readonly #engine: DatabaseEngine;
  /** The generation last seen for each class that has had a conflict. Avoids one rollback per stale write. */
  readonly #latestGenerations = new Map<string, number>();
  #classTables: TableMetadata[] | undefined;

  constructor(engine: DatabaseEngine) {
    this.#engine = engine;
  }

  async runOperation<T>(db: Db, scope: WriteScope, operation: (db: Db) => Promise<T>): Promise<T> {
    const { classId } = scope;
    const expectedGeneration = this.#latestGenerations.get(classId) ?? scope.erasureGeneration;
    const result = await (expectedGeneration === scope.erasureGeneration
      ? operation(db)
      : this.#runStaleOperation(db, scope, operation));
    const [row] = await LOCK_GENERATION_QUERIES[this.#engine](db, { classId });
    if (!row) throw new ErasedDataError("class");
    if (row.erasureGeneration === expectedGeneration) return result;
    this.#latestGenerations.set(classId, row.erasureGeneration);
    throw new WriteConflictError();
  }

  /** Runs `operation`, and throws if it stores the id of a member erased since `scope` began. */
  async #runStaleOperation<T>(db: Db, scope: WriteScope, operation: (db: Db) => Promise<T>): Promise<T> {
    const isErased = await requireUnerasedScope(db, scope);
    this.#classTables ??= await listClassTables(db);
    const listAddedMemberIds = await trackMemberReferences(db, scope.classId, this.#classTables);
    const result = await operation(db);
    if ((await listAddedMemberIds()).some(isErased)) throw new ErasedDataError("otherMember");
    return result;
  }
}
