import { BYTES_PER_MB } from "../shared/bytes.ts";
import { UserError } from "../shared/user-error.ts";

export const MAX_PHOTO_BYTES = 10 * BYTES_PER_MB;

/** Magic bytes by MIME type, in hexadecimal. File names and declared content types are not trusted. */
const FILE_SIGNATURES = {
  "image/jpeg": /^ffd8ff/,
  "image/png": /^89504e470d0a1a0a/,
  "image/webp": /^52494646.{8}57454250/,
};

/** Returns the MIME type. Throws UserError if `bytes` exceeds MAX_PHOTO_BYTES or is not JPEG, PNG or WebP. */
export function requirePhoto(bytes: Uint8Array): string {
  if (bytes.length > MAX_PHOTO_BYTES)
    throw new UserError(`That photo is larger than ${MAX_PHOTO_BYTES / BYTES_PER_MB} MB. Crop it and send it again.`);
  const leadingBytes = bytes.subarray(0, 12).toHex();
  const [mimeType] = Object.entries(FILE_SIGNATURES).find(([, signature]) => signature.test(leadingBytes)) ?? [];
  if (!mimeType) throw new UserError("That file is not a JPEG, PNG or WebP photo. A screenshot of it will work.");
  return mimeType;
}

/** Returns a data URL. Throws as `requirePhoto` does. */
export const encodePhoto = (bytes: Uint8Array): string => `data:${requirePhoto(bytes)};base64,${bytes.toBase64()}`;
