import { sql } from "kysely";
import type { MigrationFunction } from "./columns.ts";
import { rewriteRows, type SourceRow } from "./rewrite-rows.ts";

const selectInstanceColumn = (column: string) =>
  sql`(select ${sql.ref(`tasks.${column}`)} from attempts join tasks on tasks.id = attempts."taskId"
       where attempts.id = log."attemptId") as ${sql.ref(column)}`;

function addForecast(text: string, { forecast, headsUp, warmedUp }: SourceRow): string {
  const evidence = JSON.parse(text);
  if (evidence.kind !== "attempt" || typeof forecast !== "string") return text;
  const { pWrong, traps } = JSON.parse(forecast);
  const headsUpConcept = typeof headsUp === "string" ? JSON.parse(headsUp).concept : undefined;
  return JSON.stringify({ ...evidence, forecast: { pWrong, traps, headsUpConcept, warmedUp: warmedUp === 1 } });
}

/** Copies the forecast of each attempt's problem instance into the attempt's log entry. */
export const addLoggedForecasts: MigrationFunction = (db) =>
  rewriteRows(db, {
    table: "log",
    contextColumns: ["forecast", "headsUp", "warmedUp"].map(selectInstanceColumn),
    converters: { evidence: addForecast },
  });
