import { randomUUID } from "node:crypto";
import { Document, type DocumentInterface } from "@langchain/core/documents";
import type { EmbeddingsInterface } from "@langchain/core/embeddings";
import { VectorStore } from "@langchain/core/vectorstores";
import { QuestionEmbeddings } from "./question-embeddings.ts";
import { VectorIndex } from "./vector-index.ts";

/** An in-memory `VectorStore` over a `VectorIndex`. Scores are cosine similarities, highest first. */
export class HnswVectorStore extends VectorStore {
  declare FilterType: (document: Document) => boolean;
  readonly #indexPromise = VectorIndex.open(undefined, "vector-store");
  readonly #documents = new Map<string, Document>();
  #dimensions: number | undefined;

  constructor(embeddings: EmbeddingsInterface = new QuestionEmbeddings()) {
    super(embeddings, {});
  }

  static override async fromDocuments(
    documents: DocumentInterface[],
    embeddings?: EmbeddingsInterface,
  ): Promise<HnswVectorStore> {
    const store = new HnswVectorStore(embeddings);
    await store.addDocuments(documents);
    return store;
  }

  /** `metadata` is one object per text, or one object for all. */
  static override fromTexts(
    texts: string[],
    metadata: object[] | object = {},
    embeddings?: EmbeddingsInterface,
  ): Promise<HnswVectorStore> {
    const documents = texts.map((pageContent, index) => ({
      pageContent,
      metadata: Array.isArray(metadata) ? metadata[index] : metadata,
    }));
    return HnswVectorStore.fromDocuments(documents, embeddings);
  }

  _vectorstoreType(): string {
    return "concept-tutor-hnsw";
  }

  async addDocuments(documents: DocumentInterface[], options?: { ids?: string[] }): Promise<string[]> {
    const vectors = await this.embeddings.embedDocuments(documents.map(({ pageContent }) => pageContent));
    return this.addVectors(vectors, documents, options);
  }

  /** Replaces any document with the same id, and returns the ids. Adds nothing if any vector is invalid. */
  async addVectors(
    vectors: number[][],
    documents: DocumentInterface[],
    options?: { ids?: string[] },
  ): Promise<string[]> {
    if (vectors.length !== documents.length)
      throw new RangeError(`addVectors: got ${vectors.length} vectors for ${documents.length} documents.`);
    const index = await this.#indexPromise;
    const dimensions = this.#dimensions ?? vectors[0]?.length;
    const unitVectors = vectors.map((vector) => normalizeVector(vector, dimensions));
    this.#dimensions = dimensions;
    return unitVectors.map((vector, position) => {
      const document = documents[position] as DocumentInterface;
      const id = options?.ids?.[position] || document.id || randomUUID();
      index.add(id, vector);
      this.#documents.set(id, new Document({ ...document, id }));
      return id;
    });
  }

  override async delete({ ids }: { ids: string[] }): Promise<void> {
    const index = await this.#indexPromise;
    for (const id of ids) {
      index.remove(id);
      this.#documents.delete(id);
    }
  }

  async similaritySearchVectorWithScore(
    query: number[],
    k: number,
    filter?: this["FilterType"],
  ): Promise<[Document, number][]> {
    const index = await this.#indexPromise;
    const candidateIds =
      filter && new Set(this.#documents.entries().flatMap(([id, document]) => (filter(document) ? [id] : [])));
    return index
      .findNearest(normalizeVector(query, this.#dimensions), k, candidateIds)
      .map(({ id, similarity }) => [this.#documents.get(id) as Document, similarity]);
  }
}

/** Throws on a dimension mismatch, for which `VectorIndex.add` would discard every vector. */
function normalizeVector(vector: number[], dimensions = vector.length): Float32Array {
  if (vector.length !== dimensions)
    throw new RangeError(`HnswVectorStore: expected a vector of ${dimensions} dimensions, got ${vector.length}.`);
  const norm = Math.hypot(...vector);
  if (!Number.isFinite(norm) || norm === 0)
    throw new RangeError(`HnswVectorStore: expected a vector with a finite, nonzero norm, got ${norm}.`);
  return Float32Array.from(vector, (value) => value / norm);
}
