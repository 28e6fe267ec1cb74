// Fake Discord routes that list a guild's members and open direct message channels.

import type { Route } from "./discord-http.ts";
import { ApiError } from "./discord-http.ts";
import type { Channel, FakeDiscordState } from "./discord-state.ts";

export const GUILD_MEMBERS = 1 << 1;

/** Returns the channel of the direct messages to `memberId`, if the bot has opened one. */
export const findDirectChannel = (state: FakeDiscordState, memberId: string): Channel | undefined =>
  state.channels.values().find(({ name }) => name === `@${memberId}`);

export const createMemberRoutes = (state: FakeDiscordState): Route[] => [
  {
    method: "GET",
    path: "/guilds/{guild_id}/members",
    handle({ params }) {
      if (!(state.approvedIntents & GUILD_MEMBERS)) throw new ApiError(403, 50001, "Missing Access");
      const members = state.guilds.get(params.guild_id)?.members ?? [];
      return members.map(({ id, name, roles }) => ({ user: { id, username: `user${id}`, global_name: name }, roles }));
    },
  },
  {
    method: "POST",
    path: "/users/@me/channels",
    handle: ({ body }) => ({
      id: (findDirectChannel(state, body.recipient_id) ?? state.addChannel("", `@${body.recipient_id}`)).id,
      type: 1,
    }),
  },
];
