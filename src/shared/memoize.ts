import { LRUCache } from "lru-cache";

const caches: { clear(): void }[] = [];

/** Makes `clearRegisteredCaches` clear `cache`, whose keys may hold a member's text. */
export const registerTextCache = (cache: { clear(): void }): void => void caches.push(cache);

/**
 * Memoizes `parse` in an LRU cache of `limits.maxEntries`. Texts longer than `limits.maxTextLength` bypass the cache.
 * Callers must not mutate results.
 */
export function memoizeByText<T>(parse: (text: string) => T, limits: { maxEntries: number; maxTextLength: number }) {
  const cache = new LRUCache<string, { result: T }>({ max: limits.maxEntries });
  registerTextCache(cache);
  return (text: string): T => {
    if (text.length > limits.maxTextLength) return parse(text);
    const cached = cache.get(text);
    if (cached) return cached.result;
    const result = parse(text);
    cache.set(text, { result });
    return result;
  };
}

export function clearRegisteredCaches(): void {
  for (const cache of caches) cache.clear();
}
