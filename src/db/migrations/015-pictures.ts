import type { MigrationFunction } from "./columns.ts";
import { setNotNull } from "./columns.ts";

/** Adds the pictures of imported problems, and the ids of the problems that a pending upload supersedes. */
export const addPictures: MigrationFunction = async (db) => {
  await db.schema
    .createTable("pictures")
    .addColumn("classId", "text", setNotNull)
    .addColumn("pictureId", "text", setNotNull)
    .addColumn("base64", "text", setNotNull)
    .addPrimaryKeyConstraint("picturesKey", ["classId", "pictureId"])
    .execute();
  await db.schema.alterTable("uploads").addColumn("obsoleteIds", "text").execute();
};
