import { setTimeout as sleep } from "node:timers/promises";
import { type APIInteraction, Events, GatewayDispatchEvents, Routes, Status } from "discord.js";
import type { Messenger, RequestRouter } from "../../app/protocol.ts";
import { GUILD_WELCOME_CARD } from "../../features/class-setup/index.ts";
import { allowsMessageContent, buildInviteLink, fetchApplication } from "./account.ts";
import type { ClientSettings } from "./client.ts";
import { createClient, requestMessageContentIntent } from "./client.ts";
import { createStartupError } from "./errors.ts";
import { subscribeToGuildMembership } from "./guild-membership.ts";
import { throttleLogin } from "./login-throttle.ts";
import { MessageListener } from "./message-listener.ts";
import { DiscordMessenger } from "./messenger.ts";
import { ReplyTracker } from "./reply-tracker.ts";
import { InteractionResponder } from "./responder.ts";
import { createInteractionRestClient, createRetryingRestClient, resolveApiBaseUrl } from "./rest.ts";
import { buildSlashCommands } from "./slash-commands.ts";
import { createThreadCreator } from "./thread-creator.ts";
import { createThreadClient } from "./threads.ts";
import { createUploadFactory } from "./uploads.ts";
import { postWelcomeCard } from "./welcome.ts";

/** Maximum time that `stop` waits for pending interactions, messages and posts. */
const SHUTDOWN_TIMEOUT_MS = 25_000;

export interface DiscordOptions extends ClientSettings {
  token: string;
  apiUrl?: string;
  /**
   * Whether to request the privileged Message Content intent, so that thread messages need not mention the bot.
   * Defaults to true if the application allows it.
   */
  plainTyping?: boolean;
}

export interface DiscordGateway {
  messenger: Messenger;
  start(router: RequestRouter): Promise<{ inviteLink: string }>;
  isConnected(): boolean;
  /** Resolves if Discord closes the gateway with a code that forbids reconnection. */
  closedForGood: Promise<void>;
  /**
   * Stops accepting interactions and awaits the pending ones. Exit the process afterwards: discord.js cannot stop a
   * reconnecting shard, which would keep the process alive.
   */
  stop(): Promise<void>;
}

export function createDiscordGateway(options: DiscordOptions): DiscordGateway {
  const { token, apiUrl, log, shards, plainTyping } = options;
  const apiBaseUrl = resolveApiBaseUrl(apiUrl);
  const client = createClient(apiBaseUrl, options);
  // client.rest clears its token when the gateway closes, before the last replies are sent, so use a separate REST
  // client.
  const rest = createRetryingRestClient(apiBaseUrl, token);
  const interactionRest = createInteractionRestClient(apiBaseUrl, token);
  const replyTracker = new ReplyTracker();
  const postCard: DiscordMessenger["postCard"] = (...args) => messenger.postCard(...args);
  const threadDependencies = { rest, client, postCard, createThread: createThreadCreator(rest, token) };
  const shutdown = new AbortController();
  let listener: MessageListener | undefined;
  const createUpload = createUploadFactory(apiUrl);
  const responder = new InteractionResponder({
    rest,
    interactionRest,
    replyTracker,
    log,
    post: postCard,
    createThreadApi: (interaction) => createThreadClient(threadDependencies, interaction),
    createUpload,
  });
  const messenger: DiscordMessenger = new DiscordMessenger({
    rest,
    interactionRest,
    replyTracker,
    log,
    pendingInteractions: responder.pendingInteractions,
  });

  async function awaitPendingWork(): Promise<void> {
    await Promise.all([...responder.pendingInteractions.values(), ...(listener?.pendingMessages ?? [])]);
    await Promise.allSettled(messenger.pendingRequests);
  }

  return {
    messenger,
    isConnected: () => client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready),
    closedForGood: new Promise((resolve) => client.once(Events.ShardDisconnect, () => resolve())),
    async start(router) {
      const commands = buildSlashCommands(router.definitions);
      client.ws.on(GatewayDispatchEvents.InteractionCreate, (data: APIInteraction) =>
        responder.handleInteraction(router, data),
      );
      listener = new MessageListener({ router, client, rest, log, createUpload, signal: shutdown.signal });
      // discord.js emits GuildCreate only for new joins; guilds at startup or after an outage use a different event.
      client.on(Events.GuildCreate, (guild) => void postWelcomeCard(guild, GUILD_WELCOME_CARD, postCard));
      subscribeToGuildMembership(client, (snapshot) => router.recordGuildMembership?.(snapshot));
      try {
        await throttleLogin(rest, log, shards?.ids.length);
        if (plainTyping ?? allowsMessageContent(await fetchApplication(rest))) requestMessageContentIntent(client);
        await client.login(token);
        const applicationId = client.application?.id ?? "";
        if (!shards || shards.ids.includes(0))
          await rest.put(Routes.applicationCommands(applicationId), { body: commands });
        return { inviteLink: buildInviteLink(applicationId) };
      } catch (error) {
        await client.destroy();
        throw createStartupError(error, apiBaseUrl);
      }
    },
    async stop() {
      client.ws.removeAllListeners();
      shutdown.abort();
      await Promise.race([
        Promise.all([client.destroy(), awaitPendingWork()]),
        sleep(SHUTDOWN_TIMEOUT_MS, undefined, { ref: false }),
      ]);
    },
  };
}
