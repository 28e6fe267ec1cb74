import { Unzip, UnzipInflate } from "fflate";
import { BYTES_PER_MB } from "../shared/bytes.ts";
import { UserError } from "../shared/user-error.ts";

const MAX_DECOMPRESSED_BYTES = 100 * BYTES_PER_MB;
const MAX_PARTS = 2000;
/** Small, because one chunk can decompress to 1000 times its size. */
const INFLATE_CHUNK_BYTES = 8 * 1024;

/** Unzips the entries whose path matches `pathPattern`. Limits the actual decompressed byte count, since a zip bomb declares false sizes. */
export function extractArchive(
  fileName: string,
  compressed: Uint8Array,
  pathPattern: RegExp,
  advice = "Split it into smaller files.",
): Record<string, Buffer> {
  const createTooLargeError = (reason: string) => new UserError(`${fileName} ${reason}. ${advice}`);
  const parts = new Map<string, Uint8Array[]>();
  let byteCount = 0;
  let partCount = 0;
  const unzip = new Unzip((part) => {
    if (++partCount > MAX_PARTS) throw createTooLargeError(`has more than ${MAX_PARTS} parts`);
    if (!pathPattern.test(part.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(part.name, chunks);
    part.ondata = (error, chunk) => {
      if (error) throw error;
      byteCount += chunk.length;
      if (byteCount > MAX_DECOMPRESSED_BYTES)
        throw createTooLargeError(`unpacks to more than ${MAX_DECOMPRESSED_BYTES / BYTES_PER_MB} MB`);
      chunks.push(chunk);
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let offset = 0; offset < compressed.length; offset += INFLATE_CHUNK_BYTES) {
      unzip.push(
        compressed.subarray(offset, offset + INFLATE_CHUNK_BYTES),
        offset + INFLATE_CHUNK_BYTES >= compressed.length,
      );
    }
  } catch (cause) {
    throw cause instanceof UserError ? cause : new UserError(`${fileName} is damaged. Save it again.`, { cause });
  }
  return Object.fromEntries([...parts].map(([path, chunks]) => [path, Buffer.concat(chunks)]));
}
