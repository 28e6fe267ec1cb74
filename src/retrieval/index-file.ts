import { createHash } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { threadId } from "node:worker_threads";
import type { StorageBackend, VectorStorage } from "./vector-storage.ts";

/**
 * An index is stored as one file, so that a rename replaces it atomically: a line with the SHA-256 of the remainder, a
 * JSON header line, then the backend's binary data. hnswlib does not validate its input and only reads and writes whole
 * files, hence the temporary files.
 */
interface IndexFileContents {
  embedderId: string;
  /** Item ids, indexed by label. The id of a free label is empty. */
  ids: string[];
  storage: VectorStorage;
}

const PRIVATE_FILE_OPTIONS = { mode: 0o600 };
const activeTempPaths = new Set<string>();

/** Returns undefined if the file is missing or corrupt, or matches none of `backends` or not `embedderId`. */
export async function readIndexFile(
  path: string,
  embedderId: string,
  backends: StorageBackend[],
): Promise<IndexFileContents | undefined> {
  try {
    const [checksum, body] = splitFirstLine(await readFile(path));
    if (checksum !== computeChecksum(body)) return undefined;
    const [json, storageBytes] = splitFirstLine(body);
    const header = JSON.parse(json);
    const backend = backends.find(({ format }) => format === header.format);
    if (!backend || header.embedderId !== embedderId) return undefined;

    const storage = await withTempFile(path, async (tempPath) => {
      await writeFile(tempPath, storageBytes, PRIVATE_FILE_OPTIONS);
      return backend.readStorage(tempPath, header.dimensions);
    });
    return storage.countVectors() === header.ids.length ? { ...header, storage } : undefined;
  } catch {
    return undefined;
  }
}

/** Read-only, so it is safe to call from another process. */
export async function isIndexIntact(path: string): Promise<boolean> {
  const [checksum, body] = splitFirstLine(await readFile(path));
  return checksum === computeChecksum(body);
}

export async function writeIndexFile(path: string, { embedderId, ids, storage }: IndexFileContents): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await withTempFile(path, async (tempPath) => {
    await writeFile(tempPath, "", PRIVATE_FILE_OPTIONS);
    // The header and vectors are captured synchronously, so that no item can be added between them.
    const header = `${JSON.stringify({ format: storage.format, embedderId, dimensions: storage.dimensions, ids })}\n`;
    storage.writeFile(tempPath);

    const storageBytes = await readFile(tempPath);
    await writeFile(tempPath, [`${computeChecksum(header, storageBytes)}\n`, header, storageBytes]);
    await rename(tempPath, path);
  });
}

async function withTempFile<T>(path: string, useTempFile: (tempPath: string) => Promise<T>): Promise<T> {
  // Use the first name not in use, so that temporary files left by a killed process are overwritten and do not
  // accumulate.
  let tempPath = `${path}.${threadId}.tmp`;
  while (activeTempPaths.has(tempPath)) tempPath += "~";
  activeTempPaths.add(tempPath);
  try {
    return await useTempFile(tempPath);
  } finally {
    await rm(tempPath, { force: true });
    activeTempPaths.delete(tempPath);
  }
}

function computeChecksum(...parts: (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");
}

function splitFirstLine(bytes: Buffer): [line: string, rest: Buffer] {
  const newlineIndex = bytes.indexOf("\n");
  return [bytes.toString("utf8", 0, newlineIndex), bytes.subarray(newlineIndex + 1)];
}
