import { BYTES_PER_MB } from "../shared/bytes.ts";
import { UserError } from "../shared/user-error.ts";

/** Creates the error with which `Upload.readBytes` rejects, in every interface, for a file over `maxBytes`. */
export function createFileTooLargeError(fileName: string, maxBytes: number): UserError {
  const [unit, bytesPerUnit] = maxBytes >= BYTES_PER_MB ? ["MB", BYTES_PER_MB] : ["kB", 2 ** 10];
  return new UserError(
    `${fileName} is too large. The most I can take is ${Number((maxBytes / bytesPerUnit).toFixed(1))} ${unit}.`,
  );
}
