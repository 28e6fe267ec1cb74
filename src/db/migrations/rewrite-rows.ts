import { type Kysely, type RawBuilder, sql } from "kysely";
import { BATCH_SIZE } from "../../shared/batches.ts";

export interface SourceRow {
  id: number | string;
  [column: string]: unknown;
}

/** Computes the new text of a column from its non-null `text`. */
export type ColumnConverter = (text: string, row: SourceRow) => string;

export interface TableRewrite {
  table: string;
  idType?: "integer" | "text";
  /** Columns or aliased expressions that the converters read but do not change. */
  contextColumns?: (string | RawBuilder<unknown>)[];
  converters: Record<string, ColumnConverter>;
}

function convertColumn(table: string, row: SourceRow, [column, convert]: [string, ColumnConverter]): string | null {
  try {
    return row[column] === null ? null : convert(row[column] as string, row);
  } catch (cause) {
    throw new Error(`Cannot migrate column ${table}.${column} of the row with id ${row.id}.`, { cause });
  }
}

/** Converts text columns in every row of `table`, with one batch in memory and one UPDATE statement per batch. */
export async function rewriteRows(
  db: Kysely<unknown>,
  { table, idType = "integer", contextColumns = [], converters }: TableRewrite,
): Promise<void> {
  const columns = Object.keys(converters);
  const converterEntries = Object.entries(converters);
  const selection = sql.join(
    ["id", ...columns, ...contextColumns].map((column) => (typeof column === "string" ? sql.ref(column) : column)),
  );
  // Both engines name the columns of VALUES column1, column2, and so on.
  const assignments = sql.join(
    columns.map((column, i) => sql`${sql.ref(column)} = ${sql.ref(`batch.column${i + 2}`)}`),
  );
  const [target, targetId] = [sql.table(table), sql.ref(`${table}.id`)];

  for (let lastId: SourceRow["id"] | undefined; ;) {
    const filter = lastId === undefined ? sql`` : sql`where id > ${lastId}`;
    const { rows } = await sql<SourceRow>`
      select ${selection} from ${target} ${filter} order by id limit ${sql.lit(BATCH_SIZE)}`.execute(db);
    if (rows.length === 0) return;
    lastId = rows.at(-1)?.id;
    const tuples = rows.map(
      (row) => sql`(${sql.join([row.id, ...converterEntries.map((entry) => convertColumn(table, row, entry))])})`,
    );
    // The id range keeps PostgreSQL's planner from scanning the whole table for each batch.
    await sql`
      update ${target} set ${assignments} from (values ${sql.join(tuples)}) as batch
      where ${targetId} = cast(batch.column1 as ${sql.raw(idType)})
        and ${targetId} between ${rows[0]?.id} and ${lastId}`.execute(db);
  }
}
