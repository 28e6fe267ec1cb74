import { type MigrationFunction, setNotNull } from "./columns.ts";

export const erasures: MigrationFunction = async (db) => {
  await db.schema
    .createTable("erasures")
    .addColumn("fingerprint", "text", (column) => column.primaryKey())
    .addColumn("times", "integer", setNotNull)
    .execute();
};
