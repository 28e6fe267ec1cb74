import type { Selectable } from "kysely";
import type { StudentKey } from "../../db/students.ts";
import type { Db, Tables } from "../../db/tables.ts";

export type PhotoDraft = Selectable<Tables["photoDrafts"]>;

const MAX_DRAFTS_PER_STUDENT = 10;

const selectDrafts = (db: Db, { classId, studentId }: StudentKey) =>
  db.selectFrom("photoDrafts").where("classId", "=", classId).where("studentId", "=", studentId);

/** Inserts `row`, and deletes all but the student's latest MAX_DRAFTS_PER_STUDENT drafts. */
export async function addPhotoDraft(db: Db, row: Omit<PhotoDraft, "id">): Promise<PhotoDraft> {
  const draft = await db.insertInto("photoDrafts").values(row).returningAll().executeTakeFirstOrThrow();
  await db
    .deleteFrom("photoDrafts")
    .where("classId", "=", row.classId)
    .where("studentId", "=", row.studentId)
    .where("id", "not in", selectDrafts(db, row).select("id").orderBy("id", "desc").limit(MAX_DRAFTS_PER_STUDENT))
    .execute();
  return draft;
}

export const findPhotoDraft = (db: Db, studentKey: StudentKey, id: number): Promise<PhotoDraft | undefined> =>
  selectDrafts(db, studentKey).selectAll().where("id", "=", id).executeTakeFirst();

export async function updatePhotoDraftText(db: Db, { classId, id }: PhotoDraft, text: string): Promise<void> {
  await db.updateTable("photoDrafts").set({ text }).where("classId", "=", classId).where("id", "=", id).execute();
}

export async function removePhotoDraft(db: Db, { classId, id }: PhotoDraft): Promise<void> {
  await db.deleteFrom("photoDrafts").where("classId", "=", classId).where("id", "=", id).execute();
}
