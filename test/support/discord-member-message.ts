// Builds the payload of a message that a member types.

import { buildChannelPayload } from "./discord-payloads.ts";
import type { Channel, Json } from "./discord-state.ts";
import { BOT_USER, generateSnowflake } from "./discord-state.ts";

export interface FileToUpload {
  name: string;
  data: Uint8Array | string;
  contentType?: string;
  /** Overrides the `url` and `size` that the attachment payload reports. */
  metadataOverrides?: { url?: string; size?: number };
}

export interface MessageOptions {
  /** Whether the text is prefixed with a mention of the bot's user. Defaults to true. */
  mention?: boolean;
  /** The payload of the message that this one replies to. */
  replyTo?: Json;
  /** Whether a reply pings the author of `replyTo`. Defaults to true, as in Discord's client. */
  ping?: boolean;
  files?: FileToUpload[];
}

const buildUserPayload = (id: string) =>
  id === BOT_USER.id ? BOT_USER : { id, username: `user${id}`, discriminator: "0" };

export function buildMemberMessage(
  author: { id: string; roles: string[]; uploadFile(file: FileToUpload, attachments: Json): string },
  channel: Channel,
  text: string,
  { mention = true, replyTo, ping = true, files = [] }: MessageOptions,
): Json {
  const content = mention ? `<@${BOT_USER.id}> ${text}` : text;
  const listMatchedIds = (pattern: RegExp) => [...content.matchAll(pattern)].map(([, id = ""]) => id);
  const mentionedIds = [...listMatchedIds(/<@(\d+)>/g), ...(replyTo && ping ? [replyTo.author.id] : [])];
  const attachments: Json = {};
  for (const file of files) author.uploadFile(file, attachments);
  return {
    id: generateSnowflake(),
    type: replyTo ? 19 : 0,
    content,
    embeds: [],
    attachments: Object.values(attachments),
    guild_id: channel.guildId,
    channel_id: channel.id,
    channel_type: buildChannelPayload(channel).type,
    author: buildUserPayload(author.id),
    member: { roles: author.roles },
    mentions: mentionedIds.map(buildUserPayload),
    mention_roles: listMatchedIds(/<@&(\d+)>/g),
    referenced_message: replyTo,
    timestamp: new Date().toISOString(),
    edited_timestamp: null,
  };
}
