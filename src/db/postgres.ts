import { randomUUID } from "node:crypto";
import {
  type DatabaseMetadataOptions,
  type Dialect,
  type Kysely,
  PostgresDialect,
  PostgresIntrospector,
  sql,
  type TableMetadata,
} from "kysely";
import pg from "pg";
import { installQueryWatchdog } from "./postgres-watchdog.ts";
import type { Db } from "./tables.ts";

const APPLICATION_NAME_PREFIX = "concept-tutor";
const PROCESS_APPLICATION_NAME = `${APPLICATION_NAME_PREFIX} ${randomUUID()}`;

const replaceNulCharacters = (value: unknown) => (typeof value === "string" ? value.replaceAll("\0", "\uFFFD") : value);

/**
 * Replaces NUL with U+FFFD in the client's query parameters. PostgreSQL rejects NUL in text, which would lose a
 * student's answer.
 */
function installNulReplacement(client: pg.ClientBase): void {
  const query = client.query.bind(client);
  Object.assign(client, {
    query: (text: string, values: unknown[] = []) => query(text, values.map(replaceNulCharacters)),
  });
}

/** Lists only the tables that an unqualified name can refer to: another schema may belong to another program. */
class SearchPathIntrospector extends PostgresIntrospector {
  readonly #db: Kysely<unknown>;

  constructor(db: Kysely<unknown>) {
    super(db);
    this.#db = db;
  }

  override async getTables(options?: DatabaseMetadataOptions): Promise<TableMetadata[]> {
    const { rows } = await sql<{ name: string }>`select unnest(current_schemas(false)) as name`.execute(this.#db);
    return (await super.getTables(options)).filter(({ schema }) => rows.some(({ name }) => name === schema));
  }
}

class SearchPathDialect extends PostgresDialect {
  override createIntrospector = (db: Kysely<unknown>) => new SearchPathIntrospector(db);
}

export const createClientConfig = (url: string): pg.ClientConfig => ({
  connectionString: url,
  application_name: PROCESS_APPLICATION_NAME,
  keepAlive: true,
  connectionTimeoutMillis: 10_000,
});

export function createPostgresDialect(url: string): Dialect {
  // Timestamps, counts and sums all fit in a JavaScript number, and SQLite also returns them as numbers.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const config = createClientConfig(url);
  async function onConnect(client: pg.ClientBase): Promise<void> {
    // A dropped connection fails its query and is replaced. Without listeners, its "error" events would also terminate
    // the process.
    client.on("error", () => {});
    await installQueryWatchdog(client as pg.Client, config);
    installNulReplacement(client);
    // The server ends a transaction that an unreachable client left open, which releases its locks.
    await client.query("set idle_in_transaction_session_timeout = '2min'");
  }
  const pool = new pg.Pool({ ...config, types, min: 1, onConnect });
  pool.on("error", () => {});
  return new SearchPathDialect({ pool });
}

/** Returns true if another concept-tutor process, on any host, is connected to this database. */
export async function isUsedByAnotherProcess(db: Db): Promise<boolean> {
  const { rows } = await sql`
    select 1 from pg_stat_activity
    where datname = current_database()
      and starts_with(application_name, ${APPLICATION_NAME_PREFIX}) and application_name <> ${PROCESS_APPLICATION_NAME}`.execute(
    db,
  );
  return rows.length > 0;
}
