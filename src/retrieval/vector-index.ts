import pLimit from "p-limit";
import { tryMoveFile } from "../shared/move-file.ts";
import { computeDotProduct } from "../tracing/similarity.ts";
import { HNSW_BACKEND } from "./hnsw-storage.ts";
import { readIndexFile, writeIndexFile } from "./index-file.ts";
import type { StorageBackend, VectorStorage } from "./vector-storage.ts";
import { ARRAY_BACKEND } from "./vector-storage.ts";

export interface Neighbor {
  id: string;
  /** Cosine similarity, from -1 to 1. */
  similarity: number;
}

/**
 * A filtered graph search is slower than a linear scan unless the candidates reach both this count and this fraction of
 * the index.
 */
const MIN_GRAPH_SEARCH_CANDIDATES = 2000;
const MIN_GRAPH_SEARCH_FRACTION = 0.1;

/** An empty HNSW graph takes 2.6 MB, so an index with fewer vectors than this has none. */
const MIN_GRAPH_SIZE = 750;
/** Each insertion copies this many vectors into a new graph, which therefore is complete at 1,000 vectors. */
const GRAPH_COPY_BATCH_SIZE = 4;
const FREE_LABEL_ID = "";

/**
 * An index of items' vectors, all of unit length and from one embedder. It starts as an array, and becomes an HNSW graph
 * as it grows, if hnswlib-node is installed.
 */
export class VectorIndex {
  #path: string | undefined;
  readonly #embedderId: string;
  readonly #backend: StorageBackend;
  #storage: VectorStorage | undefined;
  /** The graph that replaces `#storage` once it has every vector. */
  #partialGraph: VectorStorage | undefined;
  #ids: string[] = [];
  #freeLabels: number[] = [];
  #labels = new Map<string, number>();

  #isDirty = false;
  readonly #runSerially = pLimit(1);

  private constructor(path: string | undefined, embedderId: string, backend: StorageBackend) {
    this.#backend = backend;
    this.#path = path;
    this.#embedderId = embedderId;
  }

  /**
   * Returns an empty index if the file is missing or corrupt, or has a different `embedderId`. If `path` is undefined,
   * the index is in-memory only.
   */
  static async open(
    path: string | undefined,
    embedderId: string,
    backend = HNSW_BACKEND ?? ARRAY_BACKEND,
  ): Promise<VectorIndex> {
    const index = new VectorIndex(path, embedderId, backend);
    const fileContents =
      path === undefined ? undefined : await readIndexFile(path, embedderId, [backend, ARRAY_BACKEND]);
    if (!fileContents) return index;
    const { storage, ids } = fileContents;
    // Release 0.1.0 saved a graph at any size.
    const isSmallGraph = storage.searchGraph && ids.length < MIN_GRAPH_SIZE;
    index.#setStorage(
      isSmallGraph ? copyVectors(storage, ARRAY_BACKEND.createStorage(storage.dimensions)) : storage,
      ids,
    );
    return index;
  }

  get size(): number {
    return this.#labels.size;
  }

  /** True if wide searches use an HNSW graph. */
  get hasGraph(): boolean {
    return this.#storage?.searchGraph !== undefined;
  }

  listIds(): string[] {
    return [...this.#labels.keys()];
  }

  has(id: string): boolean {
    return this.#labels.has(id);
  }

  /**
   * Inserts or replaces the vector for `id`. A different dimension count means that the server's model changed, and
   * resets the index.
   */
  add(id: string, vector: Float32Array): void {
    const storage =
      this.#getCompatibleStorage(vector) ?? this.#setStorage(ARRAY_BACKEND.createStorage(vector.length), []);
    const label = this.#labels.get(id) ?? this.#freeLabels.pop() ?? this.#ids.length;
    this.#setEntry(label, id, vector);
    this.#labels.set(id, label);
    this.#extendGraph(storage);
  }

  /** Overwrites the vector of `id` with zeros, because hnswlib's own deletion retains it, and frees its label. */
  remove(id: string): void {
    const label = this.#labels.get(id);
    if (label === undefined || !this.#storage) return;
    this.#setEntry(label, FREE_LABEL_ID, new Float32Array(this.#storage.dimensions));
    this.#labels.delete(id);
    this.#freeLabels.push(label);
  }

  getVector(id: string): Float32Array | undefined {
    const label = this.#labels.get(id);
    return label === undefined ? undefined : this.#storage?.getVector(label);
  }

  /** Returns up to `count` items, most similar first, restricted to `candidateIds` if given. */
  findNearest(vector: Float32Array, count: number, candidateIds?: ReadonlySet<string>): Neighbor[] {
    const storage = this.#getCompatibleStorage(vector);
    if (!storage || count < 1) return [];
    const hasFewCandidates =
      candidateIds && candidateIds.size < Math.max(MIN_GRAPH_SEARCH_CANDIDATES, this.size * MIN_GRAPH_SEARCH_FRACTION);
    if (hasFewCandidates || !storage.searchGraph)
      return this.#rankByLinearScan(vector, candidateIds ?? this.#labels.keys()).slice(0, count);
    const getItemId = (label: number) => this.#ids[label] ?? FREE_LABEL_ID;
    const isCandidate =
      candidateIds || this.#freeLabels.length > 0
        ? (label: number) => (candidateIds ?? this.#labels).has(getItemId(label))
        : undefined;
    const matches = storage.searchGraph(vector, Math.min(count, this.size), isCandidate);
    return matches.map(({ label, similarity }) => ({ id: getItemId(label), similarity }));
  }

  /** Makes `save` write to `path`. The saved file moves there if it is up to date, and otherwise stays where it is. */
  moveFile(path: string | undefined): Promise<void> {
    return this.#runSerially(async () => {
      // With no storage, any file is one that could not be read.
      const isMoved = !this.#isDirty && this.#storage !== undefined && (await tryMoveFile(this.#path, path));
      this.#path = path;
      this.#isDirty ||= !isMoved;
    });
  }

  /** Replaces the file atomically. Does nothing if the index is unchanged. */
  save(): Promise<void> {
    return this.#runSerially(() => this.#writeIfDirty());
  }

  async #writeIfDirty(): Promise<void> {
    if (!this.#isDirty || this.#path === undefined || !this.#storage) return;
    this.#isDirty = false;
    try {
      await writeIndexFile(this.#path, {
        embedderId: this.#embedderId,
        ids: this.#ids,
        storage: this.#storage,
      });
    } catch (error) {
      this.#isDirty = true;
      throw error;
    }
  }

  #rankByLinearScan(vector: Float32Array, ids: Iterable<string>): Neighbor[] {
    const neighbors: Neighbor[] = [];
    for (const id of ids) {
      const candidateVector = this.getVector(id);
      if (candidateVector) neighbors.push({ id, similarity: computeDotProduct(vector, candidateVector) });
    }
    return neighbors.sort((a, b) => b.similarity - a.similarity);
  }

  #getCompatibleStorage(vector: Float32Array): VectorStorage | undefined {
    return this.#storage?.dimensions === vector.length ? this.#storage : undefined;
  }

  #setStorage(storage: VectorStorage, ids: string[]): VectorStorage {
    this.#storage = storage;
    this.#partialGraph = undefined;
    this.#ids = ids;
    this.#labels = new Map(ids.map((id, label) => [id, label]));
    this.#labels.delete(FREE_LABEL_ID);
    this.#freeLabels = [...ids.keys().filter((label) => ids[label] === FREE_LABEL_ID)];
    return storage;
  }

  #setEntry(label: number, id: string, vector: Float32Array): void {
    this.#storage?.setVector(label, vector);
    if (this.#partialGraph && label < this.#partialGraph.countVectors()) this.#partialGraph.setVector(label, vector);
    this.#ids[label] = id;
    this.#isDirty = true;
  }

  /** Builds the graph a batch at a time, so that no insertion blocks the event loop. */
  #extendGraph(storage: VectorStorage): void {
    if (storage.format === this.#backend.format || this.#ids.length < MIN_GRAPH_SIZE) return;
    this.#partialGraph ??= this.#backend.createStorage(storage.dimensions);
    copyVectors(storage, this.#partialGraph, GRAPH_COPY_BATCH_SIZE);
    if (this.#partialGraph.countVectors() === this.#ids.length) this.#setStorage(this.#partialGraph, this.#ids);
  }
}

/** Appends to `target` up to `maxCount` of the vectors of `source` that it lacks, and returns `target`. */
function copyVectors(source: VectorStorage, target: VectorStorage, maxCount = Infinity): VectorStorage {
  const endLabel = Math.min(source.countVectors(), target.countVectors() + maxCount);
  for (let label = target.countVectors(); label < endLabel; label++)
    target.setVector(label, source.getVector(label) as Float32Array);
  return target;
}
