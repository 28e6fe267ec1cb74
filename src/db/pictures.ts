// The pictures of imported problems. A picture's id is the hash of its bytes, so problems and their copies share it.

import { splitIntoBatches } from "../shared/batches.ts";
import { findCustomProblems } from "./custom-problems.ts";
import type { Db } from "./tables.ts";

export async function addPicture(db: Db, classId: string, pictureId: string, png: Uint8Array): Promise<void> {
  await db
    .insertInto("pictures")
    .values({ classId, pictureId, base64: png.toBase64() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function findPicture(db: Db, classId: string, pictureId: string): Promise<Uint8Array | undefined> {
  const row = await db
    .selectFrom("pictures")
    .select("base64")
    .where("classId", "=", classId)
    .where("pictureId", "=", pictureId)
    .executeTakeFirst();
  return row && Uint8Array.fromBase64(row.base64);
}

/** Deletes the pictures that no custom problem of the class has. A problem that was ever served is never deleted. */
export async function removeUnusedPictures(db: Db, classId: string): Promise<void> {
  const rows = await db.selectFrom("pictures").select("pictureId").where("classId", "=", classId).execute();
  if (rows.length === 0) return;
  const usedIds = new Set((await findCustomProblems(db, { classId })).map(({ content }) => content.pictureId));
  for (const ids of splitIntoBatches(rows.map(({ pictureId }) => pictureId).filter((id) => !usedIds.has(id))))
    await db.deleteFrom("pictures").where("classId", "=", classId).where("pictureId", "in", ids).execute();
}
