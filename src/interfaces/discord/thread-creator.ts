// Creates a private thread at most once. The route takes no nonce, and a request that fails may still have succeeded.
import { setTimeout as sleep } from "node:timers/promises";
import { type APIThreadChannel, ChannelType, REST, Routes, ThreadAutoArchiveDuration } from "discord.js";
import { LRUCache } from "lru-cache";
import { createKeyedMutex } from "../../shared/keyed-mutex.ts";
import { isPermanentError } from "./errors.ts";

const MAX_ATTEMPTS = 3;
const RETRY_DELAY_MS = 300;

export interface ThreadRequest {
  botId: string | undefined;
  guildId: string;
  parentId: string;
  name: string;
  /** The interaction that asked for the thread. Ids increase with time, so the thread's id is greater. */
  interactionId: string;
}

/** Resolves to the id of the new thread. */
export type ThreadCreator = (request: ThreadRequest) => Promise<string>;

export function createThreadCreator(rest: REST, token: string): ThreadCreator {
  const nonRetryingRest = new REST({ api: rest.options.api, retries: 0 }).setToken(token);
  const runExclusive = createKeyedMutex();
  // Two students can have the same name, so a lookup must not return a thread that another request has received.
  const claimedThreadIds = new LRUCache<string, true>({ max: 10_000 });

  async function findCreatedThread({ botId, guildId, parentId, name, interactionId }: ThreadRequest) {
    const { threads } = (await rest.get(Routes.guildActiveThreads(guildId))) as { threads: APIThreadChannel[] };
    return threads.find(
      (thread) =>
        thread.owner_id === botId &&
        thread.parent_id === parentId &&
        thread.name === name &&
        BigInt(thread.id) > BigInt(interactionId) &&
        !claimedThreadIds.has(thread.id),
    );
  }

  async function postThread(request: ThreadRequest, remainingAttempts: number): Promise<APIThreadChannel> {
    const body = {
      name: request.name,
      type: ChannelType.PrivateThread,
      // Only active threads are scanned for missed messages, so this bounds the outage that the bot recovers from.
      auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
      // Otherwise an accidental mention would add a classmate, who could read the student's past work.
      invitable: false,
    };
    try {
      return (await nonRetryingRest.post(Routes.threads(request.parentId), { body })) as APIThreadChannel;
    } catch (error) {
      if (isPermanentError(error)) throw error;
      await sleep(RETRY_DELAY_MS);
      const createdThread = await findCreatedThread(request);
      if (createdThread) return createdThread;
      if (remainingAttempts === 1) throw error;
      return postThread(request, remainingAttempts - 1);
    }
  }

  return (request) =>
    runExclusive(`${request.parentId} ${request.name}`, async () => {
      const { id } = await postThread(request, MAX_ATTEMPTS);
      claimedThreadIds.set(id, true);
      return id;
    });
}
