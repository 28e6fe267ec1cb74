import { setTimeout as sleep } from "node:timers/promises";
import { DefaultRestOptions, REST, type RESTOptions, Routes } from "discord.js";
import { MINUTE_MS } from "../../shared/time.ts";
import { isPermanentError } from "./errors.ts";

/** MAX_RETRIES × RETRY_DELAY_MS covers about 2 s of server errors, within the 3 s acknowledgement deadline. */
const MAX_RETRIES = 6;
const RETRY_DELAY_MS = 300;
const OUTAGE_TIMEOUT_MS = 60 * MINUTE_MS;
const MAX_OUTAGE_RETRY_DELAY_MS = 30_000;

/** Adds a delay after each 5xx response. discord.js waits after a 429, but retries server errors immediately. */
export function createRetryingRestClient(api: string, token: string, options: Partial<RESTOptions> = {}): REST {
  return new REST({
    ...options,
    api,
    retries: MAX_RETRIES,
    // Each edited reply creates a request queue, which by default is swept only after an hour.
    handlerSweepInterval: MINUTE_MS,
    async makeRequest(url, init) {
      const response = await DefaultRestOptions.makeRequest(url, init);
      if (response.status >= 500) await sleep(RETRY_DELAY_MS);
      return response;
    },
  }).setToken(token);
}

/**
 * For requests that an interaction's token authorizes. Discord exempts them from its global limit of 50 a second, but
 * discord.js would count each edit and follow-up against it, and so delay both them and the bot's posts.
 */
export const createInteractionRestClient = (api: string, token: string): REST =>
  createRetryingRestClient(api, token, { globalRequestsPerSecond: Infinity });

/**
 * Repeats the idempotent `sendRequest` with exponential backoff while Discord is unreachable or fails with 5xx, for up
 * to OUTAGE_TIMEOUT_MS or until `signal` is aborted.
 */
export async function retryDuringOutage<Result>(
  sendRequest: () => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  const deadline = performance.now() + OUTAGE_TIMEOUT_MS;
  for (let delayMs = RETRY_DELAY_MS; ; delayMs = Math.min(2 * delayMs, MAX_OUTAGE_RETRY_DELAY_MS)) {
    try {
      return await sendRequest();
    } catch (error) {
      if (isPermanentError(error) || performance.now() > deadline) throw error;
      await sleep(delayMs, undefined, { signal });
    }
  }
}

/** The indicator lasts 10 s or until the bot's next post. It is best-effort, so errors are ignored. */
export const sendTypingIndicator = (rest: REST, channelId: string): void =>
  void rest.post(Routes.channelTyping(channelId)).catch(() => {});

export const resolveApiBaseUrl = (apiUrl: string | undefined): string =>
  apiUrl?.replace(/\/+$/, "") ?? DefaultRestOptions.api;
