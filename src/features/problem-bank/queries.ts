import type { CustomProblem } from "../../db/custom-problems.ts";
import { CONTENT_COLUMN } from "../../db/custom-problems.ts";
import { JsonColumn } from "../../db/json-column.ts";
import { removeUnusedPictures } from "../../db/pictures.ts";
import type { Db } from "../../db/tables.ts";
import { convertToFlag } from "../../db/tables.ts";
import { splitIntoBatches, TEXT_BATCH_SIZE } from "../../shared/batches.ts";
import { iterateWithYield } from "../../shared/time-slices.ts";

/** An uploaded problem file that awaits a teacher's confirmation. `notes` describes the skipped content. */
export interface PendingUpload {
  id: number;
  classId: string;
  teacherId: string;
  name: string;
  notes: string;
  /** The ids of the problems of an earlier version of the file that this version no longer has. */
  obsoleteIds: number[];
}

const OBSOLETE_IDS_COLUMN = new JsonColumn<number[]>("uploads.obsoleteIds");

const serializeCustomProblem = (problem: Omit<CustomProblem, "id">) => ({
  ...problem,
  openToPractice: convertToFlag(problem.openToPractice),
  content: CONTENT_COLUMN.serialize(problem.content),
});

export async function addCustomProblems(db: Db, problems: Omit<CustomProblem, "id">[]): Promise<number[]> {
  const ids: number[] = [];
  for await (const batch of iterateWithYield(splitIntoBatches(problems, TEXT_BATCH_SIZE))) {
    const insertedRows = await db
      .insertInto("ownProblems")
      .values(batch.map(serializeCustomProblem))
      .returning("id")
      .execute();
    ids.push(...insertedRows.map((row) => row.id));
  }
  return ids;
}

export async function saveCustomProblem(db: Db, { id, ...problem }: CustomProblem): Promise<void> {
  await db.updateTable("ownProblems").set(serializeCustomProblem(problem)).where("id", "=", id).execute();
}

export async function publishCustomProblems(db: Db, ids: number[]): Promise<void> {
  for await (const batch of iterateWithYield(splitIntoBatches(ids, TEXT_BATCH_SIZE))) {
    await db.updateTable("ownProblems").set({ state: "live", uploadId: null }).where("id", "in", batch).execute();
  }
}

export async function updatePracticeFlags(db: Db, ids: number[], openToPractice: boolean): Promise<void> {
  for (const batch of splitIntoBatches(ids))
    await db
      .updateTable("ownProblems")
      .set({ openToPractice: convertToFlag(openToPractice) })
      .where("id", "in", batch)
      .execute();
}

export async function removeCustomProblems(db: Db, ids: number[]): Promise<void> {
  for (const batch of splitIntoBatches(ids)) await db.deleteFrom("ownProblems").where("id", "in", batch).execute();
}

export async function addUpload(db: Db, upload: Omit<PendingUpload, "id">): Promise<number> {
  const row = { ...upload, obsoleteIds: OBSOLETE_IDS_COLUMN.serialize(upload.obsoleteIds) };
  return (await db.insertInto("uploads").values(row).returning("id").executeTakeFirstOrThrow()).id;
}

export async function listUploads(db: Db, classId: string): Promise<PendingUpload[]> {
  const rows = await db.selectFrom("uploads").selectAll().where("classId", "=", classId).orderBy("id").execute();
  return rows.map((row) => ({ ...row, obsoleteIds: OBSOLETE_IDS_COLUMN.parseNullable(row.obsoleteIds) ?? [] }));
}

export async function clearObsoleteIds(db: Db, id: number): Promise<void> {
  await db.updateTable("uploads").set({ obsoleteIds: null }).where("id", "=", id).execute();
}

/** Deletes a pending upload, its remaining drafts and their pictures. */
export async function removeUpload(db: Db, classId: string, id: number): Promise<void> {
  await db.deleteFrom("ownProblems").where("classId", "=", classId).where("uploadId", "=", id).execute();
  await db.deleteFrom("uploads").where("classId", "=", classId).where("id", "=", id).execute();
  await removeUnusedPictures(db, classId);
}
