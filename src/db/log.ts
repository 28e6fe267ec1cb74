import type { Insertable } from "kysely";
import { listCandidates } from "../marking/mark.ts";
import type { Evidence, IssuedForecast } from "../tracing/evidence.ts";
import type { Attempt } from "./attempts.ts";
import { JsonColumn } from "./json-column.ts";
import { precompileQuery } from "./precompile-query.ts";
import type { InstanceForecast } from "./problem-instances.ts";
import { convertProblemToItem } from "./problem-item.ts";
import type { Db, Tables } from "./tables.ts";

const EVIDENCE_COLUMN = new JsonColumn<Evidence>("log.evidence");

function describeForecast({ forecast, headsUp, warmedUp }: InstanceForecast): IssuedForecast | undefined {
  if (!forecast) return undefined;
  return { pWrong: forecast.pWrong, traps: forecast.traps, headsUpConcept: headsUp?.concept, warmedUp };
}

/**
 * Converts an attempt to knowledge-tracing evidence. Returns [] for a retry, an unmarked attempt or a voided attempt.
 * `instance` is the problem instance that `attempt` answers, if any.
 */
export function extractEvidence(attempt: Attempt, instance?: InstanceForecast): Evidence[] {
  const { id, studentId, at, correct, aided, errorType, missing } = attempt;
  if (attempt.try > 1 || attempt.voided || correct === null) return [];
  const item = convertProblemToItem(attempt.problem);
  return [
    {
      kind: "attempt",
      student: studentId,
      attempt: id,
      item,
      at,
      correct,
      aided,
      errorType,
      missing,
      candidates: listCandidates(attempt),
      forecast: instance && describeForecast(instance),
    },
  ];
}

export const serializeEvidence = (classId: string, evidence: Evidence) => ({
  classId,
  studentId: evidence.student,
  attemptId: "attempt" in evidence ? evidence.attempt : null,
  evidence: EVIDENCE_COLUMN.serialize(evidence),
});

const insertEntry = precompileQuery((db, row: Insertable<Tables["log"]>) => db.insertInto("log").values(row));

export async function appendToLog(db: Db, classId: string, entries: Evidence[]): Promise<void> {
  for (const evidence of entries) await insertEntry(db, serializeEvidence(classId, evidence));
}

const selectLogAfter = (db: Db, classId: string, position: number) =>
  db.selectFrom("log").where("classId", "=", classId).where("id", ">", position).orderBy("id");

const selectEntries = precompileQuery(
  (db, { classId, after, count }: { classId: string; after: number; count: number }) =>
    selectLogAfter(db, classId, after).select(["id", "evidence"]).limit(count),
);

export async function readLog(
  db: Db,
  classId: string,
  afterPosition: number,
  limit: number,
): Promise<{ position: number; evidence: Evidence }[]> {
  const rows = await selectEntries(db, { classId, after: afterPosition, count: limit });
  return rows.map((row) => ({ position: row.id, evidence: EVIDENCE_COLUMN.parse(row.evidence) }));
}

export async function hasMoreLogEntriesThan(
  db: Db,
  classId: string,
  afterPosition: number,
  count: number,
): Promise<boolean> {
  return (
    (await selectLogAfter(db, classId, afterPosition).select("id").limit(1).offset(count).executeTakeFirst()) !==
    undefined
  );
}
