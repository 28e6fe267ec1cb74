// A class's cache directory is named after its erasure generation. The transaction that erases data advances the
// generation, and so durably marks the old directory for deletion, on every host that has one.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { loadErasureGenerations } from "../db/classes.ts";
import type { Db } from "../db/tables.ts";

/** The generation is absent from the names that format 007 used. */
const CLASS_DIRECTORY_PATTERN = /^[\da-f]{24}(-\d+)?$/;

/** `classId` can come from the command line, so it is hashed before use in a path. */
export const getClassDirectoryName = (classId: string, erasureGeneration: number): string =>
  `${createHash("sha256").update(classId).digest("hex").slice(0, 24)}-${erasureGeneration}`;

/** Lists the paths in `cacheDirectory` that belong to no stored class at its current generation. */
export async function listObsoleteDirectories(db: Db, cacheDirectory: string): Promise<string[]> {
  // The directory is read first, so that a class created in between is not taken for an erased one.
  const names = existsSync(cacheDirectory) ? await readdir(cacheDirectory) : [];
  const generations = [...(await loadErasureGenerations(db))];
  const currentNames = new Set(generations.map(([classId, generation]) => getClassDirectoryName(classId, generation)));
  return names
    .filter((name) => CLASS_DIRECTORY_PATTERN.test(name) && !currentNames.has(name))
    .map((name) => join(cacheDirectory, name));
}
