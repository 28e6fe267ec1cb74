import { readFileSync, writeFileSync } from "node:fs";

/** Vectors of one dimension count, identified by consecutive labels from 0. */
export interface VectorStorage {
  /** The `format` of its backend. */
  readonly format: number;
  readonly dimensions: number;
  countVectors(): number;
  setVector(label: number, vector: Float32Array): void;
  getVector(label: number): Float32Array | undefined;
  /** Approximate nearest neighbors, most similar first. Absent if the storage has no graph. */
  searchGraph?(
    vector: Float32Array,
    count: number,
    isCandidate?: (label: number) => boolean,
  ): { label: number; similarity: number }[];
  /** Synchronous, so that the file is a consistent snapshot. */
  writeFile(path: string): void;
}

export interface StorageBackend {
  /** Identifies the file layout. A file with an unknown `format` is treated as missing, and its index is rebuilt. */
  format: number;
  createStorage(dimensions: number): VectorStorage;
  readStorage(path: string, dimensions: number): VectorStorage;
}

const ARRAY_FORMAT = 2;

function createArrayStorage(dimensions: number, vectors: Float32Array[]): VectorStorage {
  return {
    format: ARRAY_FORMAT,
    dimensions,
    countVectors: () => vectors.length,
    setVector(label, vector) {
      vectors[label] = vector.slice();
    },
    getVector: (label) => vectors[label],
    writeFile: (path) => writeFileSync(path, Buffer.concat(vectors.map(({ buffer }) => new Uint8Array(buffer)))),
  };
}

/** Plain arrays, which are searched exactly. Used for a small index, and where hnswlib-node is not built. */
export const ARRAY_BACKEND: StorageBackend = {
  format: ARRAY_FORMAT,
  createStorage: (dimensions) => createArrayStorage(dimensions, []),
  readStorage(path, dimensions) {
    const values = new Float32Array(Uint8Array.from(readFileSync(path)).buffer);
    const readVector = (_: unknown, label: number) => values.slice(label * dimensions, (label + 1) * dimensions);
    return createArrayStorage(dimensions, Array.from({ length: values.length / dimensions }, readVector));
  },
};
