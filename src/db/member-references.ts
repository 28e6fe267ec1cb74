// Finds the member ids that a write stores. Tables are discovered by their column names, as for an erasure.

import type { TableMetadata } from "kysely";
import { castToUntypedDb } from "./class-tables.ts";
import { findClass } from "./classes.ts";
import type { Db } from "./tables.ts";

const MEMBER_ID_COLUMNS = ["studentId", "teacherId", "importedId"];

type IdLister = () => Promise<unknown[]>;

/** Returns a function that lists the ids that `listIds` has gained since this call. */
async function trackAddedIds(listIds: IdLister): Promise<IdLister> {
  const initialIds = new Set(await listIds());
  return async () => (await listIds()).filter((id) => !initialIds.has(id));
}

/** A table with an auto-increment id can be large, so only its new rows are read. */
async function trackColumn(db: Db, classId: string, table: TableMetadata, column: string): Promise<IdLister> {
  const rows = castToUntypedDb(db).selectFrom(table.name);
  if (!table.columns.some(({ isAutoIncrementing }) => isAutoIncrementing)) {
    const query = rows.select(column).distinct().where("classId", "=", classId);
    return trackAddedIds(async () => (await query.execute()).map((row) => row[column]));
  }
  const { lastId } = await rows.select(({ fn }) => fn.max("id").as("lastId")).executeTakeFirstOrThrow();
  // With a condition on `classId`, SQLite would scan that class's part of an index instead of the new rows.
  const query = rows.select(["classId", column]).where("id", ">", lastId ?? 0);
  return async () => (await query.execute()).filter((row) => row.classId === classId).map((row) => row[column]);
}

/** Returns a function that lists the member ids stored for `classId` since this call, in rows or in the settings. */
export async function trackMemberReferences(
  db: Db,
  classId: string,
  classTables: TableMetadata[],
): Promise<() => Promise<string[]>> {
  const listGroupTeachers = async () =>
    (await findClass(db, classId))?.settings.groups.flatMap(({ teachers }) => teachers) ?? [];
  const listers = [await trackAddedIds(listGroupTeachers)];
  for (const table of classTables) {
    for (const { name } of table.columns) {
      if (MEMBER_ID_COLUMNS.includes(name) || (table.name === "students" && name === "id"))
        listers.push(await trackColumn(db, classId, table, name));
    }
  }
  return async () => {
    const ids: unknown[] = [];
    for (const listIds of listers) ids.push(...(await listIds()));
    return ids.filter((id) => typeof id === "string");
  };
}
