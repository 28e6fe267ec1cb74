import type { Compilable, CompiledQuery } from "kysely";
import type { Db } from "./tables.ts";

/** Placeholder for the query parameter `values[name]`. */
class ParameterPlaceholder {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

/**
 * Returns a function that compiles a query once and reuses it. Intended for queries that run on every answer, where
 * building costs more than SQLite's execution. `buildQuery` receives placeholders as `values`, so it may bind them but
 * must not inspect them.
 */
export function precompileQuery<Values extends object, Row>(
  buildQuery: (db: Db, values: Values) => Compilable<Row>,
): (db: Db, values: Values) => Promise<Row[]> {
  const queryCache = new Map<string, CompiledQuery<Row>>();
  return async (db, values) => {
    const names = Object.keys(values);
    // The SQL depends on the engine and, for an insert, on the column names.
    const cacheKey = `${db.introspection.constructor.name} ${names}`;
    let query = queryCache.get(cacheKey);
    if (!query) {
      query = buildQuery(
        db,
        Object.fromEntries(names.map((name) => [name, new ParameterPlaceholder(name)])) as Values,
      ).compile();
      queryCache.set(cacheKey, query);
    }
    const parameters = query.parameters.map((parameter) =>
      parameter instanceof ParameterPlaceholder ? values[parameter.name as keyof Values] : parameter,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

/** Returns the id from the result of INSERT ... RETURNING id. */
export function getInsertedId([row]: { id: number }[]): number {
  if (!row) throw new Error("getInsertedId: expected 1 row from the insert, got 0.");
  return row.id;
}
