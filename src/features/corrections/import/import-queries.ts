import type { Insertable, Selectable } from "kysely";
import { getImportOriginPrefix } from "../../../db/links.ts";
import type { StudentKey } from "../../../db/students.ts";
import type { Db, Tables } from "../../../db/tables.ts";
import { defineStoreTask } from "../../../db/worker-task.ts";
import { TEXT_BATCH_SIZE } from "../../../shared/batches.ts";

/** A batch of staged rows also ends at this size, which bounds how long it blocks the event loop. */
const MAX_BATCH_BYTES = 200_000;

export type StoredImport = Selectable<Tables["imports"]>;
export type StagedAttempt = Selectable<Tables["stagedAttempts"]>;

export const addImport = (db: Db, columns: Insertable<Tables["imports"]>): Promise<StoredImport> =>
  db.insertInto("imports").values(columns).returningAll().executeTakeFirstOrThrow();

export const findImport = (db: Db, classId: string, id: number): Promise<StoredImport | undefined> =>
  db
    .selectFrom("imports")
    .selectAll()
    .where((row) => row.and({ classId, id }))
    .executeTakeFirst();

/** Newest first. */
export const listConfirmedImports = (db: Db, classId: string): Promise<StoredImport[]> =>
  db
    .selectFrom("imports")
    .selectAll()
    .where((row) => row.and({ classId, state: "confirmed" }))
    .orderBy("id", "desc")
    .execute();

/** Lists the imports of all classes, begun before `time`, that are pending or still have staged rows. */
export const listUnfinishedImports = (db: Db, time: number): Promise<StoredImport[]> =>
  db
    .selectFrom("imports")
    .selectAll()
    .where("at", "<", time)
    .where(({ or, eb, exists, selectFrom }) =>
      or([
        eb("state", "=", "pending"),
        exists(selectFrom("stagedAttempts").select("stagedAttempts.id").whereRef("importId", "=", "imports.id")),
      ]),
    )
    .execute();

export async function setImportRowCount(db: Db, id: number, rowCount: number): Promise<void> {
  await db.updateTable("imports").set({ rowCount }).where("id", "=", id).execute();
}

/** Records that a batch was applied. Resolves to false if the import has been discarded or undone. */
export async function recordAppliedBatch(db: Db, id: number, duplicateCount: number): Promise<boolean> {
  const rows = await db
    .updateTable("imports")
    .set((row) => ({ state: "confirmed", duplicateCount: row("duplicateCount", "+", duplicateCount) }))
    .where("id", "=", id)
    .returning("id")
    .execute();
  return rows.length > 0;
}

export async function removeImport(db: Db, id: number): Promise<void> {
  await db.deleteFrom("imports").where("id", "=", id).execute();
}

/** Resolves to the ids of `rows`, in order. */
export async function addStagedAttempts(db: Db, rows: Insertable<Tables["stagedAttempts"]>[]): Promise<number[]> {
  if (rows.length === 0) return [];
  const insertedRows = await db.insertInto("stagedAttempts").values(rows).returning("id").execute();
  return insertedRows.map(({ id }) => id).sort((a, b) => a - b);
}

export async function setConflictingAttempt(db: Db, stagedId: number, attemptId: number): Promise<void> {
  await db.updateTable("stagedAttempts").set({ attemptId, isDuplicate: 0 }).where("id", "=", stagedId).execute();
}

/** Deletes the next batch of the staged rows of `importId`, and returns it in the file's order. */
export async function takeStagedAttempts(db: Db, importId: number): Promise<StagedAttempt[]> {
  const nextRows = await db
    .selectFrom("stagedAttempts")
    .select(({ fn }) => ["id", fn<number>("octet_length", ["content"]).as("byteCount")])
    .where("importId", "=", importId)
    .orderBy("id")
    .limit(TEXT_BATCH_SIZE)
    .execute();
  const nextIds: number[] = [];
  let batchByteCount = 0;
  for (const { id, byteCount } of nextRows) {
    if (batchByteCount >= MAX_BATCH_BYTES) break;
    nextIds.push(id);
    batchByteCount += byteCount;
  }
  if (nextIds.length === 0) return [];
  const rows = await db.deleteFrom("stagedAttempts").where("id", "in", nextIds).returningAll().execute();
  return rows.sort((a, b) => a.id - b.id);
}

/** Lists the attempts imported under `importedId`, which belong to `studentId`, oldest first. */
export const listImportedAttempts = (db: Db, { classId, studentId }: StudentKey, importedId: string) =>
  db
    .selectFrom("attempts")
    .innerJoin("problems", "problems.id", "attempts.problemId")
    .select(["attempts.id", "origin", "at", "item", "key"])
    .where("attempts.classId", "=", classId)
    .where("studentId", "=", studentId)
    .where("origin", "like", `${getImportOriginPrefix(importedId)}%`)
    .orderBy("attempts.id")
    .execute();

/** Counts the attempts that `importId` last wrote, and those of them that replaced an earlier version. */
export async function countImportedAttempts(db: Db, importId: number) {
  const query = db
    .selectFrom("attempts")
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .where("importId", "=", importId);
  const replacedQuery = query.where("id", "in", db.selectFrom("replacedAttempts").select("attemptId"));
  return {
    attemptCount: (await query.executeTakeFirstOrThrow()).count,
    replacedCount: (await replacedQuery.executeTakeFirstOrThrow()).count,
  };
}

/** Lists up to `limit` questions of `importId` whose answers await a key, each with the id of one attempt. */
export function listUnkeyedQuestions(db: Db, { importId, limit }: { importId: number; limit: number }) {
  return db
    .selectFrom("attempts")
    .innerJoin("problems", "problems.id", "attempts.problemId")
    .select(({ fn }) => ["question", fn.min("attempts.id").as("attemptId")])
    .where("importId", "=", importId)
    .where("correct", "is", null)
    .where("key", "is", null)
    .where("question", "!=", "")
    .groupBy("question")
    .orderBy("attemptId")
    .limit(limit)
    .execute();
}

export const LIST_UNKEYED_QUESTIONS_TASK = defineStoreTask(import.meta.url, "query", listUnkeyedQuestions);
