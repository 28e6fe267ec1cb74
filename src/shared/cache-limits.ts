/** LRUCache options for at most `maxEntryCount` entries. Unlike `max`, they do not preallocate that many. */
export const limitEntryCount = (maxEntryCount: number) => ({ maxSize: maxEntryCount, sizeCalculation: () => 1 });
