// Fake Discord routes for the bot's application and guild list.
import type { Route } from "./discord-http.ts";
import { APPLICATION_ID, type FakeDiscordState, MESSAGE_CONTENT } from "./discord-state.ts";

const MESSAGE_CONTENT_LIMITED_FLAG = 1 << 19;

export const createAccountRoutes = (state: FakeDiscordState): Route[] => [
  {
    method: "GET",
    path: "/applications/@me",
    handle: () => ({
      id: APPLICATION_ID,
      name: "Tutor",
      flags: state.approvedIntents & MESSAGE_CONTENT ? MESSAGE_CONTENT_LIMITED_FLAG : 0,
    }),
  },
  {
    method: "GET",
    path: "/users/@me/guilds",
    handle: () => [...state.guilds.values()].map(({ id, name }) => ({ id, name, permissions: state.botPermissions })),
  },
];
