// Passes channel and thread messages to the router, including those sent while the bot had no gateway session.

import { ChannelType, type Client, GatewayDispatchEvents, MessageType, type REST } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { ChannelMessage, RequestRouter } from "../../app/protocol.ts";
import { awaitWithTimeout } from "../../shared/timeout.ts";
import { hasMessageContentIntent } from "./client.ts";
import { sanitizeError } from "./errors.ts";
import { MissedMessageScanner } from "./missed-messages.ts";
import type { IncomingMessage } from "./parse-message.ts";
import { parseMessage } from "./parse-message.ts";
import type { ReplySender } from "./reply-sender.ts";
import { createReplySender } from "./reply-sender.ts";
import { sendTypingIndicator } from "./rest.ts";
import { isImageAttachment, type UploadFactory } from "./uploads.ts";

/** Discord's typing indicator expires after 10 s, so it is resent at this interval. */
const TYPING_INTERVAL_MS = 8000;
/** Maximum time that a new message waits for its thread's missed messages to be fetched. */
const HISTORY_TIMEOUT_MS = 5000;
/** Maximum time that `sendReply` blocks its caller, who holds the member lock. Delivery continues afterwards. */
const REPLY_WAIT_TIMEOUT_MS = 1000;

interface ListenerDependencies {
  router: RequestRouter;
  client: Client;
  rest: REST;
  log: Logger;
  createUpload: UploadFactory;
  /** Aborted at shutdown. */
  signal: AbortSignal;
}

export class MessageListener {
  /** One promise per message being handled. These promises never reject. */
  readonly pendingMessages = new Set<Promise<void>>();
  readonly #seenVersions = new LRUCache<string, true>({ max: 10_000 });
  readonly #dependencies: ListenerDependencies;
  readonly #missedMessages: MissedMessageScanner;
  readonly #sendReply: ReplySender;

  constructor(dependencies: ListenerDependencies) {
    const { client, rest, signal } = dependencies;
    this.#dependencies = dependencies;
    this.#sendReply = createReplySender(rest, signal);
    this.#missedMessages = new MissedMessageScanner(dependencies, (message, isEdit) =>
      this.#handleMessage(message, { isEdit, isMissed: true }),
    );

    client.ws.on(GatewayDispatchEvents.MessageCreate, (message) =>
      this.#handleMessage(message, { isEdit: false, isMissed: false }),
    );
    client.ws.on(GatewayDispatchEvents.MessageUpdate, (message) => {
      // Discord also sends an update when it pins a message or unfurls a link.
      if (message.edited_timestamp) this.#handleMessage(message, { isEdit: true, isMissed: false });
    });
    // These events list active threads: for each guild in a new session, and when the bot regains access to a channel.
    for (const event of [GatewayDispatchEvents.GuildCreate, GatewayDispatchEvents.ThreadListSync])
      client.ws.on(event, ({ threads = [], id, guild_id = id }) => this.#missedMessages.addThreads(guild_id, threads));
  }

  #handleMessage(message: IncomingMessage, flags: Pick<ChannelMessage, "isEdit" | "isMissed">): void {
    const { client, log, createUpload } = this.#dependencies;
    const { id, guild_id: classId, channel_id: channelId, author, type } = message;
    const isUserMessage = type === MessageType.Default || type === MessageType.Reply;
    if (!client.user || !classId || !author || author.bot || !isUserMessage) return;

    const parsedMessage = parseMessage(message, {
      userId: client.user.id,
      roleId: client.guilds.cache.get(classId)?.roles.botRoleFor(client.user.id)?.id,
      hasMessageContentIntent: hasMessageContentIntent(client),
    });
    // Ignore messages outside private threads unless they address the bot.
    const isPrivateThread = (message.channel_type ?? ChannelType.PrivateThread) === ChannelType.PrivateThread;
    if (parsedMessage.addressee !== "tutor" && !isPrivateThread) return;

    const version = `${id} ${message.edited_timestamp}`;
    if (this.#seenVersions.has(version)) return;
    this.#seenVersions.set(version, true);

    const channel = client.channels.cache.get(channelId);
    const isInTutorThread = flags.isMissed || (channel?.isThread() === true && channel.ownerId === client.user.id);
    const location = { id, classId, channelId, isInTutorThread, authorId: author.id };
    const uploads = message.attachments
      .toSorted((a, b) => Number(isImageAttachment(b)) - Number(isImageAttachment(a)))
      .map(createUpload);
    const completion = this.#routeMessage({ ...location, ...parsedMessage, ...flags, uploads })
      .catch((error) => {
        // The next scan for missed messages finds this one without a reply, and handles it again.
        this.#seenVersions.delete(version);
        log.warn({ message: id, channel: channelId, error: sanitizeError(error) }, "A message was not answered");
      })
      .finally(() => this.pendingMessages.delete(completion));
    this.pendingMessages.add(completion);
  }

  async #routeMessage(message: Omit<ChannelMessage, "showTyping" | "sendReply">): Promise<void> {
    const { router, rest } = this.#dependencies;
    const { id, channelId, isInTutorThread, isMissed } = message;
    if (!isMissed) await awaitWithTimeout(HISTORY_TIMEOUT_MS, this.#missedMessages.scanThread(channelId));

    let typingTimer: NodeJS.Timeout | undefined;
    let delivery: Promise<void> | undefined;
    try {
      await router.handleMessage?.({
        ...message,
        showTyping() {
          sendTypingIndicator(rest, channelId);
          typingTimer ??= setInterval(sendTypingIndicator, TYPING_INTERVAL_MS, rest, channelId);
        },
        sendReply: (card) => {
          delivery = this.#sendReply(channelId, card, isInTutorThread ? id : undefined);
          return awaitWithTimeout(REPLY_WAIT_TIMEOUT_MS, delivery);
        },
      });
    } finally {
      clearInterval(typingTimer);
    }
    await delivery;
  }
}
