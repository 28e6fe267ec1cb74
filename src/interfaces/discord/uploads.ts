import type { APIAttachment } from "discord.js";
import type { Upload } from "../../app/protocol.ts";
import { createFileTooLargeError } from "../../app/upload-limit.ts";
import { UserError } from "../../shared/user-error.ts";

const DISCORD_ORIGINS = ["https://cdn.discordapp.com", "https://media.discordapp.net"];

export type UploadFactory = (attachment: APIAttachment) => Upload;

export const isImageAttachment = ({ content_type }: APIAttachment): boolean =>
  content_type?.startsWith("image/") === true;

/** Returns a factory whose uploads download only from DISCORD_ORIGINS or the origin of `apiUrl`. */
export function createUploadFactory(apiUrl: string | undefined, timeoutMs = 20_000): UploadFactory {
  const allowedOrigins = apiUrl ? [...DISCORD_ORIGINS, new URL(apiUrl).origin] : DISCORD_ORIGINS;

  return ({ filename: name, size, content_type: contentType = null, url }) => ({
    name,
    size,
    contentType,
    async readBytes(maxBytes) {
      if (!URL.canParse(url) || !allowedOrigins.includes(new URL(url).origin))
        throw new UserError(`${name} is not stored on Discord, so I will not fetch it. Please upload the file itself.`);
      if (size > maxBytes) throw createFileTooLargeError(name, maxBytes);

      const bytes = await downloadFile(url, maxBytes, timeoutMs).catch((cause) => {
        throw new UserError(`I could not fetch ${name} from Discord. Please upload it again.`, { cause });
      });
      if (!bytes) throw createFileTooLargeError(name, maxBytes);
      return bytes;
    },
  });
}

/** Aborts and returns undefined as soon as the body exceeds `maxBytes`. */
async function downloadFile(url: string, maxBytes: number, timeoutMs: number): Promise<Uint8Array | undefined> {
  const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(timeoutMs) });
  if (!response.ok) {
    await response.body?.cancel();
    throw new Error(`HTTP ${response.status}`);
  }
  const chunks: Uint8Array[] = [];
  let receivedBytes = 0;
  for await (const chunk of response.body ?? []) {
    receivedBytes += chunk.length;
    if (receivedBytes > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
