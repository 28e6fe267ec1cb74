import type { UntypedRow } from "../../src/db/class-tables.ts";
import { castToUntypedDb } from "../../src/db/class-tables.ts";
import type { DatabaseLocation } from "../../src/db/location.ts";
import { Store } from "../../src/db/store.ts";

/** Reads every row at `location`, by table, sorted independently of the database engine. */
export async function readAllRows(location: DatabaseLocation): Promise<Record<string, UntypedRow[]>> {
  await using store = await Store.connect(location, { readonly: true });
  const { db } = store;
  const tables: Record<string, UntypedRow[]> = {};
  for (const { name } of await db.introspection.getTables()) {
    const rows = await castToUntypedDb(db).selectFrom(name).selectAll().execute();
    tables[name] = rows.sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
  }
  return tables;
}
