import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import Database from "better-sqlite3";
import { type Dialect, SqliteAdapter, SqliteDialect, SqliteQueryCompiler } from "kysely";
import { LRUCache } from "lru-cache";

export const IN_MEMORY_FILE = ":memory:";

/**
 * SQLite supports transactional DDL, although Kysely assumes otherwise. Enabling it keeps migrations atomic if the
 * process is killed.
 */
class TransactionalDdlAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/**
 * SQLite plans a statement again on every execution if a bare parameter might affect the plan, which costs five times
 * as much as an indexed read. The unary plus hides the parameter's value from the planner, and changes no result.
 */
class StablePlanCompiler extends SqliteQueryCompiler {
  protected override getCurrentParameterPlaceholder(): string {
    return "+?";
  }
}

class StoreDialect extends SqliteDialect {
  override createAdapter = () => new TransactionalDdlAdapter();
  override createQueryCompiler = () => new StablePlanCompiler();
}

/**
 * Creates an empty `file` with mode 0600. SQLite gives its auxiliary files the same mode. An existing file is never
 * opened here, because closing it would release all of this process's locks on it.
 */
export function createPrivateFile(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  if (!existsSync(file)) writeFileSync(file, "", { flag: "a", mode: 0o600 });
}

function openWritableDatabase(file: string): Database.Database {
  if (file !== IN_MEMORY_FILE) createPrivateFile(file);
  const database = new Database(file);
  // A kill during the switch to WAL must not leave a rollback journal, which a read-only connection cannot replay.
  if (database.pragma("page_count", { simple: true }) === 0) database.pragma("journal_mode = MEMORY");
  database.pragma("journal_mode = WAL");
  // An acknowledged answer must survive a power failure, and erased data must be overwritten in the file.
  database.pragma("synchronous = FULL");
  // On macOS, only F_FULLFSYNC flushes the drive's cache. Other systems ignore this.
  database.pragma("fullfsync = ON");
  database.pragma("secure_delete = ON");
  return database;
}

export function createSqliteDialect(file: string, readonly: boolean): Dialect {
  const database = readonly ? new Database(file, { readonly }) : openWritableDatabase(file);
  const statementCache = new LRUCache<string, Database.Statement>({
    max: 500,
    memoMethod: (sql) => database.prepare(sql),
  });
  function prepareStatement(sql: string): Database.Statement {
    // BEGIN IMMEDIATE waits for the write lock, whereas upgrading a read transaction later would fail.
    if (sql === "begin" && !readonly) return statementCache.memo("begin immediate");
    // On a full disk SQLite has already rolled back, and the error from a second ROLLBACK would mask the original
    // error.
    if (sql === "rollback" && !database.inTransaction) return statementCache.memo("select 1");
    return statementCache.memo(sql);
  }
  return new StoreDialect({ database: { prepare: prepareStatement, close: () => database.close() } });
}
