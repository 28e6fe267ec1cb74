import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from "kysely";

export type DatabaseEngine = "sqlite" | "postgres";

/** A migration runs against the schema of its own version, so it must not depend on the current row types. */
export type MigrationFunction = (db: Kysely<unknown>, engine: DatabaseEngine) => Promise<void>;

export const setNotNull = (column: ColumnDefinitionBuilder) => column.notNull();
export const setNotNullDefaultZero = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0);

/**
 * Returns a builder for a table with `id` and `classId` columns. Ids are never reused, so an old button id cannot
 * reference a new row.
 */
export function createClassTable(
  db: Kysely<unknown>,
  engine: DatabaseEngine,
  name: string,
): CreateTableBuilder<string, string> {
  return db.schema
    .createTable(name)
    .addColumn("id", "integer", (id) =>
      engine === "sqlite" ? id.primaryKey().autoIncrement() : id.primaryKey().generatedByDefaultAsIdentity(),
    )
    .addColumn("classId", "text", setNotNull);
}
