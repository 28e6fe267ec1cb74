// Checks on the rows and files that a bot process leaves after an erasure.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { getDatabaseLocation } from "../../src/interfaces/cli/paths.ts";
import { parseSettings } from "../../src/interfaces/cli/settings.ts";
import type { TestMember } from "./discord-member.ts";
import { readAllRows } from "./stored-rows.ts";

type Env = Record<string, string>;

export const readStoreRows = (env: Env) => readAllRows(getDatabaseLocation(parseSettings(env)));

export const eraseOwnData = async (member: TestMember) =>
  (await member.runCommand("privacy delete")).press("Erase it all");

/** A running bot may delete a file between the listing and the read. */
function readFileIfPresent(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    if (error.code === "ENOENT") return Buffer.alloc(0);
    throw error;
  }
}

/** Returns the `markers` that occur in any row, or in any file under DATA_DIR. */
export async function findStoredMarkers(env: Env, markers: string[]): Promise<string[]> {
  const rows = Buffer.from(JSON.stringify(await readStoreRows(env)));
  const files = readdirSync(env.DATA_DIR, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const buffers = [rows, ...files.map((entry) => readFileIfPresent(join(entry.parentPath, entry.name)))];
  return markers.filter((marker) =>
    buffers.some((bytes) => bytes.includes(marker) || bytes.includes(marker, 0, "utf16le")),
  );
}

const PARENT_TABLES = { problemId: "problems", taskId: "tasks", attemptId: "attempts", threadId: "threads" };

/** Describes each row that refers to a missing class, student, problem, problem instance, attempt or thread. */
export function listOrphanedRows(tables): string[] {
  const ids = new Set(
    Object.entries(tables).flatMap(([table, rows]) => rows.map(({ classId, id }) => `${table} ${classId} ${id}`)),
  );
  return Object.entries(tables).flatMap(([table, rows]) =>
    rows.flatMap((row) => {
      const references = Object.entries({ studentId: "students", ...PARENT_TABLES })
        .filter(([column]) => row[column] != null)
        .map(([column, parentTable]) => `${parentTable} ${row.classId} ${row[column]}`);
      if (row.classId) references.push(`classes undefined ${row.classId}`);
      return references.filter((reference) => !ids.has(reference)).map((reference) => `${table} -> ${reference}`);
    }),
  );
}
