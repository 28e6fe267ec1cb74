// Converts the state of the fake Discord server to API payloads.
import type { Channel, Json, Message } from "./discord-state.ts";
import { BOT_USER, DISCORD_EPOCH_MS, type FakeDiscordState, MESSAGE_CONTENT } from "./discord-state.ts";

export const compareIds = (a: Json, b: Json) => Number(BigInt(a.id) - BigInt(b.id));

export function buildChannelPayload({ id, guildId, name, thread, type = thread ? 12 : 0, ...channel }: Channel) {
  const lastMessages = [...channel.messages.slice(-1), ...channel.memberMessages.slice(-1)];
  return {
    id,
    guild_id: guildId,
    name,
    type,
    last_message_id: lastMessages.toSorted(compareIds).at(-1)?.id ?? null,
    ...(thread && { parent_id: thread.parentId, owner_id: BOT_USER.id }),
  };
}

export const listActiveThreadPayloads = (state: FakeDiscordState, guildId: string) =>
  [...state.channels.values()]
    .filter(
      (channel) =>
        channel.guildId === guildId && channel.thread?.archived === false && channel.accessError !== "deleted",
    )
    .map(buildChannelPayload);

/**
 * Returns `message` as a bot with `intents` receives it. Without MESSAGE_CONTENT, content and attachments are empty
 * unless the message mentions the bot's user, other than by replying to an interaction response.
 */
export function redactMessage(message: Json, intents: number): Json {
  const isPingedReply = message.mentions.includes(BOT_USER) && !message.referenced_message?.interaction_metadata;
  const isReadable = intents & MESSAGE_CONTENT || isPingedReply || message.content.includes(`<@${BOT_USER.id}>`);
  return isReadable ? message : { ...message, content: "", attachments: [] };
}

export function buildMessagePayload({
  id,
  channel,
  flags,
  content,
  embeds,
  components,
  interactionId,
  referencedId,
}: Message) {
  return {
    ...{ id, flags, content, embeds, components },
    type: referencedId ? 19 : 0,
    message_reference: referencedId && { message_id: referencedId },
    channel_id: channel.id,
    author: BOT_USER,
    attachments: [],
    timestamp: new Date(Number(BigInt(id) >> 22n) + DISCORD_EPOCH_MS).toISOString(),
    interaction_metadata: interactionId && {
      id: interactionId,
      type: 2,
      user: BOT_USER,
      authorizing_integration_owners: {},
    },
  };
}
