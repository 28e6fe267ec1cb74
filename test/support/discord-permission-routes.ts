// Fake Discord routes that the bot uses to determine who can read a channel.
import { ApiError, type Route } from "./discord-http.ts";
import { buildChannelPayload } from "./discord-payloads.ts";
import type { Channel, FakeDiscordState, Json } from "./discord-state.ts";
import { BOT_USER } from "./discord-state.ts";

export const VIEW_CHANNEL = String(1 << 10);
export const ADMINISTRATOR = String(1 << 3);
const OWNER_ID = "900000000000000002";

/**
 * Denies VIEW_CHANNEL on `channel` to all except `roles`, `members` and the bot, like Discord's Private Channel
 * setting.
 */
export function makeChannelPrivate(
  channel: Channel,
  { roles = [] as string[], members = [] as string[] } = {},
): Channel {
  const createOverwriteBuilder = (type: number) => (id: string) => ({ id, type, allow: VIEW_CHANNEL, deny: "0" });
  channel.overwrites = [
    { id: channel.guildId, type: 0, allow: "0", deny: VIEW_CHANNEL },
    ...roles.map(createOverwriteBuilder(0)),
    ...[BOT_USER.id, ...members].map(createOverwriteBuilder(1)),
  ];
  return channel;
}

export function createPermissionRoutes(state: FakeDiscordState, channelErrors: Record<string, ApiError>): Route[] {
  const createGetRoute = (path: string, handle: (params: Record<string, string>) => Json): Route => ({
    method: "GET",
    path,
    handle: ({ params }) => handle(params),
  });
  return [
    createGetRoute("/users/@me", () => BOT_USER),
    createGetRoute("/channels/{channel_id}", ({ channel_id }) => {
      const channel = state.channels.get(channel_id);
      if (!channel || channel.accessError === "deleted" || channel.accessError === "hidden")
        throw channelErrors[channel?.accessError ?? "deleted"];
      return { ...buildChannelPayload(channel), permission_overwrites: channel.overwrites ?? [] };
    }),
    createGetRoute("/guilds/{guild_id}", ({ guild_id: id }) => ({
      id,
      owner_id: OWNER_ID,
      roles: [{ id, name: "@everyone", permissions: VIEW_CHANNEL }, ...(state.guilds.get(id)?.roles ?? [])],
    })),
    createGetRoute("/guilds/{guild_id}/members/{user_id}", ({ guild_id, user_id }) => {
      const member = state.guilds.get(guild_id)?.members.find(({ id }) => id === user_id);
      if (!member) throw new ApiError(404, 10007, "Unknown Member");
      return { user: { id: member.id, username: `user${member.id}`, global_name: member.name }, roles: member.roles };
    }),
  ];
}
