// RequestRouter middleware. A rejected request gets a reply that reports the rejection and echoes the input text.
import { LRUCache } from "lru-cache";
import { classifyStorageError, type StorageErrorKind } from "../../db/storage-errors.ts";
import type { Input, Origin, RequestRouter } from "../protocol.ts";
import { containsDistressPhrase } from "./distress.ts";
import { renderNotSavedCard, renderRateLimitCard } from "./not-saved-card.ts";

/** Time for an empty token bucket to refill completely. */
const REFILL_MS = 30_000;

function listInputTexts(input: Input): string[] {
  if (input.kind === "press") return [];
  const values = Object.values(input.kind === "form" ? input.fields : input.options);
  return values.filter((value): value is string => typeof value === "string" && value.trim() !== "");
}

/**
 * Creates a token bucket per member. The returned function consumes one token, or returns false if none is available.
 */
function createRateLimiter(bucketCapacity: number, getCurrentTime: () => number): (origin: Origin) => boolean {
  const buckets = new LRUCache<string, { tokens: number; updatedAt: number }>({ max: 20_000 });
  return ({ member }) => {
    const key = `${member.classId} ${member.id}`;
    const nowMs = getCurrentTime();
    const previousBucket = buckets.get(key) ?? { tokens: bucketCapacity, updatedAt: nowMs };
    const tokens = Math.min(
      bucketCapacity,
      previousBucket.tokens + (Math.max(0, nowMs - previousBucket.updatedAt) * bucketCapacity) / REFILL_MS,
    );
    buckets.set(key, { tokens: tokens >= 1 ? tokens - 1 : tokens, updatedAt: nowMs });
    return tokens >= 1;
  };
}

/** Rate-limits each member, so that one member cannot degrade response times for the class. */
export function addRateLimit(
  router: RequestRouter,
  bucketCapacity: number,
  getCurrentTime: () => number,
): RequestRouter {
  const tryAcquireActionToken = createRateLimiter(bucketCapacity, getCurrentTime);
  // Autocomplete fires on every keystroke, so it has a separate bucket from answers.
  const tryAcquireAutocompleteToken = createRateLimiter(bucketCapacity, getCurrentTime);
  return {
    ...router,
    handleInput: async (origin, input) =>
      tryAcquireActionToken(origin) || containsDistressPhrase(input)
        ? router.handleInput(origin, input)
        : { card: renderRateLimitCard(listInputTexts(input)) },
    suggestChoices: async (origin, ...args) =>
      tryAcquireAutocompleteToken(origin) ? router.suggestChoices(origin, ...args) : [],
  };
}

/** Converts a disk or database error to a "not saved" reply, and calls `onStorageError` to notify the operator. */
export function addStorageErrorHandler(
  router: RequestRouter,
  onStorageError: (errorKind: StorageErrorKind) => void,
): RequestRouter {
  return {
    ...router,
    handleInput: (origin, input) =>
      router.handleInput(origin, input).catch((error) => {
        const errorKind = classifyStorageError(error);
        if (!errorKind) throw error;
        onStorageError(errorKind);
        return { card: renderNotSavedCard(errorKind, listInputTexts(input)) };
      }),
  };
}
