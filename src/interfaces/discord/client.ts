// Configures the discord.js client that holds the gateway connection.

import { Client, Events, GatewayIntentBits, Options } from "discord.js";
import type { Logger } from "pino";
import { sanitizeError } from "./errors.ts";

export interface ClientSettings {
  log: Logger;
  /** The shards that this process runs. Defaults to all shards, at Discord's recommended count. */
  shards?: { ids: number[]; count: number };
}

export function createClient(apiBaseUrl: string, { log, shards }: ClientSettings): Client {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages],
    rest: { api: apiBaseUrl },
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: "auto" }),
    // Caches are disabled: each interaction payload includes the member and message data that is needed.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMessageManager: 0,
      GuildMemberManager: { maxSize: 0, keepOverLimit: (member) => member.id === member.client.user.id },
      UserManager: { maxSize: 0, keepOverLimit: (user) => user.id === user.client.user?.id },
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      PresenceManager: 0,
      VoiceStateManager: 0,
    }),
  });
  client.on(Events.Error, (error) => log.error({ error: sanitizeError(error) }, "discord.js failed"));
  client.on(Events.ShardError, (error, shard) =>
    log.warn({ shard, error: sanitizeError(error) }, "The gateway failed"),
  );
  client.on(Events.ShardResume, (shard) => log.info({ shard }, "The gateway is back"));
  client.on(Events.ShardDisconnect, ({ code }, shard) =>
    log.error(
      { shard, code },
      "Discord closed the gateway for good. Check DISCORD_TOKEN and the Message Content intent, then restart.",
    ),
  );
  return client;
}

/** Call before `client.login`, which reads the intents. */
export function requestMessageContentIntent(client: Client): void {
  client.options.intents = client.options.intents.add(GatewayIntentBits.MessageContent);
}

export const hasMessageContentIntent = (client: Client): boolean =>
  client.options.intents.has(GatewayIntentBits.MessageContent);
