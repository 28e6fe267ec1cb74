/**
 * A fake Discord server on loopback, for the real discord.js client. It does not depend on a test runner.
 *
 * Start the bot with `discord.token` and `discord.apiUrl`, or in a child process with `discord.env`, and await
 * `discord.waitUntilReady()`. `discord.createMember()` creates a member that runs commands. `discord.stop()` throws if the bot caused
 * a protocol violation.
 *
 * If DISCORD_OPENAPI is the path of Discord's OpenAPI description, request bodies are also validated against it.
 */
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { FakeGateway } from "./discord-gateway.ts";
import { createHttpHandler, type HttpOptions, type InjectedFailure, type Route } from "./discord-http.ts";
import { type MemberOptions, TestMember } from "./discord-member.ts";
import { buildChannelPayload } from "./discord-payloads.ts";
import { createRoutes } from "./discord-routes.ts";
import type { Guild, Interaction } from "./discord-state.ts";
import { FakeDiscordState, generateSnowflake } from "./discord-state.ts";

export type { TestMember } from "./discord-member.ts";
export type { View } from "./discord-views.ts";
export type FakeDiscord = Awaited<ReturnType<typeof startFakeDiscord>>;

const TOKEN = "stand-in.bot.token";

/** Benchmarks set `validate` to false. `shards` is the shard count that GET /gateway/bot recommends. */
export async function startFakeDiscord({ validate = true, shards = 1 } = {}) {
  const state = new FakeDiscordState();
  const failures: InjectedFailure[] = [];
  const routes = createRoutes(state, () => gateway, shards);
  const validateRequest = validate ? await createRequestValidator(routes) : undefined;
  const server = createServer(
    { keepAliveTimeout: 60_000 },
    createHttpHandler({ state, token: TOKEN, routes, failures, validateRequest }),
  );
  const gateway: FakeGateway = new FakeGateway(server, state, TOKEN);
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
  state.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const apiUrl = `${state.origin}/api`;
  const defaultGuild = state.addGuild("Maths class");
  const allShardIds = Array.from({ length: shards }, (_, shard) => shard);

  return {
    token: TOKEN,
    apiUrl,
    env: { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: apiUrl },
    state,
    /** Counts logins and resumes, and can drop connections. */
    gateway,
    /** The default guild of new members. */
    defaultGuild,

    createMember(options: MemberOptions = {}) {
      const member = new TestMember(state, gateway, { ...options, guild: options.guild ?? defaultGuild });
      member.guild.members.push(member);
      return member;
    },
    generateRoleId: generateSnowflake,
    /** Creates a guild on the next shard. */
    createGuild(name = "Another class"): Guild {
      const guild = state.addGuild(name);
      gateway.dispatchGuildCreate(guild);
      return guild;
    },
    createChannel(name: string, guild = defaultGuild) {
      const channel = state.addChannel(guild.id, name);
      gateway.dispatch(guild.id, "CHANNEL_CREATE", buildChannelPayload(channel));
      return channel;
    },
    /** Removes the bot from the guild or, if `outage` is true, only marks the guild unavailable. */
    removeGuild({ id }: Guild, { outage = false } = {}) {
      if (!outage) state.removedGuilds.add(id);
      gateway.dispatch(id, "GUILD_DELETE", outage ? { id, unavailable: true } : { id });
    },

    /**
     * Resolves when the shards in `shardIds` are connected and commands are registered. After killing the bot, await
     * `waitForOffline` first.
     */
    waitUntilReady: (shardIds = allShardIds) =>
      state.waitUntil(
        "the bot to start",
        () => state.commands && shardIds.every((shard) => gateway.isConnected(shard)),
      ),
    waitForOffline: (shardIds = allShardIds) =>
      state.waitUntil("the bot to leave", () => !shardIds.some((shard) => gateway.isConnected(shard))),

    /** Makes subsequent requests fail with `failure.status` (429 or 5xx). */
    injectFailure: (failure: InjectedFailure) => void failures.push({ ...failure }),
    /** Expires every existing interaction token, as if 15 minutes had elapsed. */
    expireTokens: () => state.interactions.clear(),
    /** Dispatches `interaction` again. Pass `card.interaction` or `member.lastInteraction`. */
    redeliverInteraction(interaction: Interaction | undefined) {
      if (!interaction) throw new Error("redeliverInteraction: expected an interaction, got undefined.");
      gateway.dispatch(interaction.payload.guild_id, "INTERACTION_CREATE", interaction.payload);
    },

    async stop() {
      gateway.close();
      server.close();
      server.closeAllConnections();
      if (state.violations.length > 0)
        throw new Error(`stop: expected no protocol violations, got:\n${state.violations.join("\n")}`);
    },
  };
}

async function createRequestValidator(routes: Route[]): Promise<HttpOptions["validateRequest"]> {
  const specPath = process.env.DISCORD_OPENAPI;
  const validateBody = specPath
    ? (await import("./discord-openapi.ts")).createOpenApiValidator(specPath, routes)
    : undefined;
  return (route, request) => [...(route.checkLimits?.(request) ?? []), ...(validateBody?.(route, request.body) ?? [])];
}
