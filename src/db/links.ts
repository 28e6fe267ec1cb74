// Maps the student ids of imported files to member ids.
import { createHash } from "node:crypto";
import { loadRoster } from "./students.ts";
import type { Db } from "./tables.ts";

/** Returns a 12-digit hex hash of `importedId`, which is safe in a button id and in a LIKE pattern. */
export const hashImportedId = (importedId: string): string =>
  createHash("sha256").update(importedId).digest("hex").slice(0, 12);

/**
 * Returns the `origin` prefix of all attempts imported under `importedId`, regardless of which student now owns them.
 */
export const getImportOriginPrefix = (importedId: string): string => `import:${hashImportedId(importedId)}:`;

/** Returns a map from imported id to member id. */
export async function loadStudentLinks(db: Db, classId: string): Promise<Map<string, string>> {
  const rows = await db.selectFrom("links").selectAll().where("classId", "=", classId).execute();
  return new Map(rows.map((row) => [row.importedId, row.studentId]));
}

/** Lists the ids that files have used: those of unlinked students, and those that are linked. */
export async function listKnownImportedIds(db: Db, classId: string): Promise<string[]> {
  const unlinkedIds = (await loadRoster(db, classId)).flatMap(({ id, unlinked }) => (unlinked ? id : []));
  return [...unlinkedIds, ...(await loadStudentLinks(db, classId)).keys()];
}
