// Copies a store between SQLite and PostgreSQL. Tables are discovered by introspection, so none can be omitted.
import { sql } from "kysely";
import { BATCH_SIZE } from "../shared/batches.ts";
import type { UntypedRow } from "./class-tables.ts";
import { castToUntypedDb } from "./class-tables.ts";
import type { DatabaseEngine } from "./migrations/columns.ts";
import type { Db } from "./tables.ts";

/** A transaction on a store, with the store's engine. */
export interface StoreConnection {
  db: Db;
  engine: DatabaseEngine;
}

/** Maps each auto-increment table to the highest id that it has ever allocated. */
export type IdSequences = Map<string, number>;

export async function readIdSequences({ db, engine }: StoreConnection): Promise<IdSequences> {
  const query =
    engine === "sqlite"
      ? sql`select name, seq from sqlite_sequence`
      : sql`select regexp_replace(sequencename, '_id_seq$', '') as name, coalesce(last_value, 0) as seq
            from pg_sequences where schemaname = current_schema()`;
  const rows = (await query.execute(db)).rows as { name: string; seq: number }[];
  return new Map(rows.map(({ name, seq }) => [name, seq]));
}

export async function setIdSequence({ db, engine }: StoreConnection, table: string, lastId: number): Promise<void> {
  if (engine === "sqlite") {
    await sql`delete from sqlite_sequence where name = ${table}`.execute(db);
    await sql`insert into sqlite_sequence (name, seq) values (${table}, cast(${lastId} as integer))`.execute(db);
  } else
    await sql`select setval(pg_get_serial_sequence(quote_ident(${table}), 'id'), ${lastId + 1}, false)`.execute(db);
}

export async function listAutoIncrementTables(sqliteDb: Db): Promise<string[]> {
  const tables = await sqliteDb.introspection.getTables();
  return tables.filter(({ columns }) => columns.some((column) => column.isAutoIncrementing)).map(({ name }) => name);
}

async function* readRowBatches({ db, engine }: StoreConnection, table: string): AsyncGenerator<UntypedRow[]> {
  if (engine === "sqlite") {
    const batch: UntypedRow[] = [];
    for await (const row of castToUntypedDb(db).selectFrom(table).selectAll().stream()) {
      if (batch.push(row) === BATCH_SIZE) yield batch.splice(0);
    }
    if (batch.length > 0) yield batch;
    return;
  }
  await sql`declare copying no scroll cursor for select * from ${sql.table(table)}`.execute(db);
  for (;;) {
    const { rows } = await sql<UntypedRow>`fetch ${sql.lit(BATCH_SIZE)} from copying`.execute(db);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close copying`.execute(db);
}

/**
 * Replaces all rows of `target` with those of `source`. One of them must be SQLite, and both must have the same
 * migrations applied.
 */
export async function copyRows(source: StoreConnection, target: StoreConnection): Promise<void> {
  // List the tables of the SQLite side, because a PostgreSQL database may also contain other programs' tables.
  const sqliteDb = (source.engine === "sqlite" ? source : target).db;
  for (const { name } of await sqliteDb.introspection.getTables()) {
    await castToUntypedDb(target.db).deleteFrom(name).execute();
    for await (const rows of readRowBatches(source, name))
      await castToUntypedDb(target.db).insertInto(name).values(rows).execute();
  }
  const idSequences = await readIdSequences(source);
  for (const table of await listAutoIncrementTables(sqliteDb))
    await setIdSequence(target, table, idSequences.get(table) ?? 0);
}
