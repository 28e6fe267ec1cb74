// Fake Discord routes for private threads.

import type { FakeGateway } from "./discord-gateway.ts";
import { ApiError, ProtocolViolation, type Route, type RouteRequest } from "./discord-http.ts";
import {
  buildChannelPayload,
  buildMessagePayload,
  compareIds,
  listActiveThreadPayloads,
  redactMessage,
} from "./discord-payloads.ts";
import type { Channel, FakeDiscordState } from "./discord-state.ts";
import { generateSnowflake } from "./discord-state.ts";

export const EMBED_LINKS = 1n << 14n;
export const READ_MESSAGE_HISTORY = 1n << 16n;
export const CREATE_PRIVATE_THREADS = 1n << 36n;
export const SEND_MESSAGES_IN_THREADS = 1n << 38n;

export function createThreadRoutes(state: FakeDiscordState, getGateway: () => FakeGateway): Route[] {
  function requireChannel({ params }: RouteRequest): Channel {
    const channel = state.channels.get(params.channel_id);
    if (!channel || channel.accessError === "deleted") throw new ApiError(404, 10003, "Unknown Channel");
    return channel;
  }
  return [
    {
      method: "POST",
      path: "/channels/{channel_id}/threads",
      handle(request) {
        const parent = requireChannel(request);
        const { name, type } = request.body;
        if (type !== 12 || !name || name.length > 100)
          throw new ProtocolViolation("Not a private thread with a valid name.");
        if (parent.thread || parent.type) throw new ApiError(400, 50024, "Cannot execute action on this channel type");
        if (parent.accessError || (parent.deniedPermissions ?? 0n) & CREATE_PRIVATE_THREADS)
          throw new ApiError(403, 50013, "Missing Permissions");
        const channel = state.addChannel(parent.guildId, name);
        channel.thread = { parentId: parent.id, members: new Set(), archived: false };
        getGateway().dispatch(channel.guildId, "THREAD_CREATE", buildChannelPayload(channel));
        return buildChannelPayload(channel);
      },
    },
    {
      method: "GET",
      path: "/guilds/{guild_id}/threads/active",
      handle: ({ params }) => ({ threads: listActiveThreadPayloads(state, params.guild_id), members: [] }),
    },
    {
      method: "GET",
      path: "/channels/{channel_id}/messages",
      handle(request) {
        const { messages, memberMessages } = requireChannel(request);
        // Unlike a gateway event, a fetched message has no guild, member or channel type.
        const memberPayloads = memberMessages.map(({ guild_id, member, channel_type, ...message }) =>
          redactMessage(message, state.approvedIntents),
        );
        return [...messages.map(buildMessagePayload), ...memberPayloads]
          .filter(({ id }) => BigInt(id) < BigInt(request.query.get("before") ?? generateSnowflake()))
          .toSorted((a, b) => compareIds(b, a))
          .slice(0, Number(request.query.get("limit") ?? 50));
      },
    },
    {
      method: "PUT",
      path: "/channels/{channel_id}/thread-members/{user_id}",
      handle(request) {
        const { thread } = requireChannel(request);
        if (!thread || thread.archived) throw new ApiError(400, 50083, "Thread is archived");
        thread.members.add(request.params.user_id);
      },
    },
    {
      method: "POST",
      path: "/channels/{channel_id}/typing",
      handle(request) {
        const channel = requireChannel(request);
        channel.typingTimestamps = [...(channel.typingTimestamps ?? []), performance.now()];
      },
    },
  ];
}
