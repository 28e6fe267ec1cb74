import { setImmediate } from "node:timers/promises";
import { iterateWithYield } from "../shared/time-slices.ts";
import type { Embedder } from "./embedder.ts";
import { VectorIndex } from "./vector-index.ts";

export interface ItemText {
  id: string;
  /** Called only if the item is not in the index. */
  getQuestion(): string;
}

/** Small enough to embed between two interactions, or in one request. */
const BATCH_SIZE = 32;

/** A vector index that embeds missing items, and retains those that failed to embed for a retry. */
export class ItemIndex {
  readonly vectors: VectorIndex;
  readonly #embedder: Embedder;
  #pendingItems = new Map<string, ItemText>();

  private constructor(vectors: VectorIndex, embedder: Embedder) {
    this.vectors = vectors;
    this.#embedder = embedder;
  }

  static async open(path: string | undefined, embedder: Embedder): Promise<ItemIndex> {
    return new ItemIndex(await VectorIndex.open(path, embedder.id), embedder);
  }

  async addItems(items: readonly ItemText[]): Promise<void> {
    const missingItems = items.filter((item) => !this.vectors.has(item.id));
    for (const item of missingItems) this.#pendingItems.set(item.id, item);
    for (let start = 0; start < missingItems.length; start += BATCH_SIZE) {
      if (start > 0) await setImmediate();
      const batch = missingItems.slice(start, start + BATCH_SIZE);
      const vectors = await this.#embedder.embed(batch.map((item) => item.getQuestion()));
      if (!vectors) return;
      for (const [index, { id }] of batch.entries()) {
        const vector = vectors[index];
        // An item is no longer pending if it was added or removed meanwhile.
        if (this.#pendingItems.delete(id) && vector) this.vectors.add(id, vector);
      }
    }
  }

  /** Removes every item, embedded or pending, whose id does not satisfy `isRetained`. */
  async retainItems(isRetained: (id: string) => boolean): Promise<void> {
    for (const id of this.#pendingItems.keys()) if (!isRetained(id)) this.#pendingItems.delete(id);
    for await (const id of iterateWithYield(this.vectors.listIds().filter((id) => !isRetained(id))))
      if (!isRetained(id)) this.vectors.remove(id);
  }

  /** Retries the items that failed to embed. */
  retryPendingItems(): Promise<void> {
    return this.addItems([...this.#pendingItems.values()]);
  }
}
