import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, extname } from "node:path";
import type { Upload } from "../../app/protocol.ts";
import { createFileTooLargeError } from "../../app/upload-limit.ts";
import { UserError } from "../../shared/user-error.ts";

const CONTENT_TYPES: Record<string, string> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".csv": "text/csv",
  ".txt": "text/plain",
};

/** Creates an Upload from a file path, which may be quoted or escaped as by drag and drop into a terminal. */
export function createLocalUpload(rawPath: string): Upload {
  const path = rawPath
    .replace(/^(["'])(.*)\1$/, "$2")
    .replaceAll("\\ ", " ")
    .replace(/^~(?=\/)/, homedir);
  const name = basename(path);
  const size = getFileSize(path);
  return {
    name,
    size,
    contentType: CONTENT_TYPES[extname(path).toLowerCase()] ?? null,
    async readBytes(maxBytes) {
      if (size > maxBytes) throw createFileTooLargeError(name, maxBytes);
      return readFile(path).catch((error) => {
        throw new UserError(`I could not read ${path} (${error.code}).`);
      });
    },
  };
}

function getFileSize(path: string): number {
  try {
    const stats = statSync(path);
    if (stats.isFile()) return stats.size;
  } catch {
    // An inaccessible path produces the same error as a directory.
  }
  throw new UserError(`There is no file at ${path}.`);
}
