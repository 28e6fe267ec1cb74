import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { BYTES_PER_MB } from "../shared/bytes.ts";
import { UserError } from "../shared/user-error.ts";

/** A file's path, an upload, or an opened file. */
export type RecordSource = string | { name: string; bytes: Uint8Array } | ReadableFile;

/** A file that can be read from its start any number of times. */
export interface ReadableFile {
  name: string;
  chunks(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}
export const MAX_RECORD_LENGTH = 1_000_000;
const MAX_FILE_BYTES = 2048 * BYTES_PER_MB;
const MAX_PIPED_BYTES = 256 * BYTES_PER_MB;
const CHUNK_BYTES = 64 * 1024;

export async function openFile(source: RecordSource): Promise<ReadableFile> {
  if (typeof source !== "string") return "bytes" in source ? createInMemoryFile(source.name, source.bytes) : source;
  if (source === "-") return bufferPipe({ name: "The input", chunks: () => process.stdin });

  const stats = await stat(source).catch((error) => throwFileReadError(source, error));
  if (stats.isDirectory()) throw new UserError(`${source} is a folder. Name a file in it.`);
  if (stats.size > MAX_FILE_BYTES) throw createFileTooLargeError(source, MAX_FILE_BYTES);
  const file = { name: source, chunks: () => readFileChunks(source) };
  return stats.isFile() ? file : bufferPipe(file);
}

export async function readAllBytes(file: ReadableFile, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let byteCount = 0;
  for await (const chunk of file.chunks()) {
    byteCount += chunk.length;
    if (byteCount > maxBytes) throw createFileTooLargeError(file.name, maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readFirstChunk(file: ReadableFile): Promise<Buffer> {
  for await (const chunk of file.chunks()) return Buffer.from(chunk);
  return Buffer.alloc(0);
}

export async function* readTextChunks(file: ReadableFile): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for await (const chunk of file.chunks()) yield decoder.decode(chunk, { stream: true });
    decoder.decode();
  } catch (error) {
    throw error instanceof TypeError ? createEncodingError(file.name) : error;
  }
}

/** Returns the whole text of `file`. Throws a UserError if it exceeds `maxBytes` or is not UTF-8. */
export async function readAllText(file: ReadableFile, maxBytes: number): Promise<string> {
  const bytes = await readAllBytes(file, maxBytes);
  return (await Array.fromAsync(readTextChunks({ name: file.name, chunks: () => [bytes] }))).join("");
}

const createEncodingError = (name: string) =>
  new UserError(`${name} is not UTF-8 text. Save it as "CSV UTF-8" or as .xlsx.`);

const createFileTooLargeError = (name: string, maxBytes: number) =>
  new UserError(`${name} is larger than ${maxBytes / BYTES_PER_MB} MB. Split it into smaller files.`);

function throwFileReadError(path: string, error: unknown): never {
  const { code } = error as NodeJS.ErrnoException;
  throw new UserError(code === "ENOENT" ? `There is no file ${path}.` : `Cannot read ${path} (${code}).`);
}

async function* readFileChunks(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* createReadStream(path, { highWaterMark: CHUNK_BYTES });
  } catch (error) {
    throwFileReadError(path, error);
  }
}

/** A pipe can be read only once, so its contents are buffered in memory. */
const bufferPipe = async (pipe: ReadableFile) =>
  createInMemoryFile(pipe.name, await readAllBytes(pipe, MAX_PIPED_BYTES));

function createInMemoryFile(name: string, bytes: Uint8Array): ReadableFile {
  return {
    name,
    *chunks() {
      for (let offset = 0; offset < bytes.length; offset += CHUNK_BYTES)
        yield bytes.subarray(offset, offset + CHUNK_BYTES);
    },
  };
}
