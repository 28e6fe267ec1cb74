// A copy of the store's erasure counts in the backup directory, used to restore after the store itself is lost.
import { appendFile, mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { ErasureCount } from "../../../db/erasure-counts.ts";
import { listErasureCounts } from "../../../db/erasure-counts.ts";
import type { Db } from "../../../db/tables.ts";

const getErasureLogPath = (directory: string) => join(directory, "erasures.txt");

/** The time has its own line, because the format of the count line is fixed by logs that already exist. */
const ENTRY_PATTERN = /^(\S+) (\d+)\r?$(?:\nerased at (\S+Z))?/gm;

/** The leading newline separates an entry from a previous one truncated by a full disk. */
const formatEntry = ({ fingerprint, times, erasedAt }: ErasureCount) =>
  `\n${fingerprint} ${times}\n${erasedAt === null ? "" : `erased at ${new Date(erasedAt).toISOString()}\n`}`;

/** Appends the store's erasure counts that the log in `directory` lacks. */
export async function saveErasureLog(db: Db, directory: string): Promise<void> {
  const storedCounts = await listErasureCounts(db);
  if (storedCounts.length === 0) return;
  const loggedEntries = new Set((await readErasureLog(directory)).map(formatEntry));
  const missingEntries = storedCounts.map(formatEntry).filter((entry) => !loggedEntries.has(entry));
  if (missingEntries.length === 0) return;
  await mkdir(directory, { recursive: true, mode: 0o700 });
  await appendFile(getErasureLogPath(directory), missingEntries.join(""), { mode: 0o600, flush: true });
}

export async function readErasureLog(directory: string): Promise<ErasureCount[]> {
  const text = await readFile(getErasureLogPath(directory), "utf8").catch((error) => {
    if (error.code === "ENOENT") return "";
    throw error;
  });
  return [...text.matchAll(ENTRY_PATTERN)].map(([, fingerprint = "", times, erasedAt]) => ({
    fingerprint,
    times: Number(times),
    erasedAt: erasedAt ? Date.parse(erasedAt) : null,
  }));
}
