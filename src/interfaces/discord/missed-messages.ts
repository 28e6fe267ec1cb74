// Finds the thread messages that have no reply. Discord replays events to a resumed session, but not to a new one.
import { type APIMessage, type APIThreadChannel, type Client, type REST, Routes } from "discord.js";
import type { Logger } from "pino";
import { sanitizeError } from "./errors.ts";
import type { IncomingMessage } from "./parse-message.ts";
import { retryDuringOutage } from "./rest.ts";

/** Discord's maximum. */
const HISTORY_PAGE_SIZE = 100;

interface ScannerDependencies {
  client: Client;
  rest: REST;
  log: Logger;
  /** Aborted at shutdown. */
  signal: AbortSignal;
}

interface ThreadSnapshot {
  guildId: string;
  threadId: string;
  /** The thread's newest message when the session began. Later messages arrive as gateway events. */
  lastMessageId: bigint;
}

/**
 * Returns the id up to which `botPosts` answer a thread. Replies are sent in order, so a reply answers everything up to
 * the message that it references, and any other post answers everything before it.
 */
const computeLastAnsweredId = (botPosts: APIMessage[]): bigint =>
  botPosts
    .map(({ id, message_reference: reference }) => BigInt(reference?.message_id ?? id))
    .toSorted((a, b) => Number(a - b))
    .at(-1) ?? 0n;

export class MissedMessageScanner {
  readonly #unscannedThreads = new Map<string, ThreadSnapshot>();
  readonly #runningScans = new Map<string, Promise<void>>();
  readonly #dependencies: ScannerDependencies;
  readonly #onMissedMessage: (message: IncomingMessage, isEdit: boolean) => void;
  #isScanningAll = false;

  constructor(dependencies: ScannerDependencies, onMissedMessage: (message: IncomingMessage, isEdit: boolean) => void) {
    this.#dependencies = dependencies;
    this.#onMissedMessage = onMissedMessage;
  }

  /** Schedules a scan of each of `threads` that the bot created. */
  addThreads(guildId: string, threads: APIThreadChannel[]): void {
    for (const { id: threadId, owner_id: ownerId, last_message_id: lastMessageId } of threads) {
      if (lastMessageId && ownerId === this.#dependencies.client.user?.id)
        this.#unscannedThreads.set(threadId, { guildId, threadId, lastMessageId: BigInt(lastMessageId) });
    }
    if (!this.#isScanningAll) void this.#scanAllThreads();
  }

  /** Scans `threadId` now if it is scheduled. Resolves once its missed messages are reported, and never rejects. */
  async scanThread(threadId: string): Promise<void> {
    const snapshot = this.#unscannedThreads.get(threadId);
    if (!snapshot) return this.#runningScans.get(threadId);
    this.#unscannedThreads.delete(threadId);
    const scan = this.#reportMissedMessages(snapshot)
      .catch((error) =>
        this.#dependencies.log.warn(
          { channel: threadId, error: sanitizeError(error) },
          "A thread's history could not be fetched",
        ),
      )
      .finally(() => this.#runningScans.delete(threadId));
    this.#runningScans.set(threadId, scan);
    return scan;
  }

  /** Scans serially, to leave most of the global rate limit for replies, and the most recently used thread first. */
  async #scanAllThreads(): Promise<void> {
    this.#isScanningAll = true;
    while (this.#unscannedThreads.size > 0 && !this.#dependencies.signal.aborted) {
      const newestThread = this.#unscannedThreads
        .values()
        .reduce((newest, thread) => (thread.lastMessageId > newest.lastMessageId ? thread : newest));
      await this.scanThread(newestThread.threadId);
    }
    this.#isScanningAll = false;
  }

  async #reportMissedMessages({ guildId, threadId, lastMessageId }: ThreadSnapshot): Promise<void> {
    const { client, rest, signal } = this.#dependencies;
    const messages: APIMessage[] = [];
    const listBotPosts = () => messages.filter(({ author }) => author.id === client.user?.id);
    for (let beforeId = lastMessageId + 1n; beforeId > computeLastAnsweredId(listBotPosts());) {
      const query = new URLSearchParams({ before: String(beforeId), limit: String(HISTORY_PAGE_SIZE) });
      const fetchPage = () => rest.get(Routes.channelMessages(threadId), { query }) as Promise<APIMessage[]>;
      const page = await retryDuringOutage(fetchPage, signal);
      messages.push(...page);
      beforeId = BigInt(page[HISTORY_PAGE_SIZE - 1]?.id ?? 0);
    }
    if (signal.aborted) return;

    // Discord lists messages newest first.
    const botPosts = listBotPosts();
    const lastAnsweredId = computeLastAnsweredId(botPosts);
    const lastPostTime = Date.parse(botPosts[0]?.timestamp ?? "");
    for (const message of messages.toReversed()) {
      const isUnanswered = BigInt(message.id) > lastAnsweredId;
      if (isUnanswered || Date.parse(message.edited_timestamp ?? "") > lastPostTime)
        this.#onMissedMessage({ ...message, guild_id: guildId }, !isUnanswered);
    }
  }
}
