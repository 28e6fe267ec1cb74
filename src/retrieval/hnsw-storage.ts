import { createRequire } from "node:module";
import type { StorageBackend, VectorStorage } from "./vector-storage.ts";

/** The methods of hnswlib-node that are used. Declared here, so that the project compiles without that package. */
interface HnswGraph {
  initIndex(maxElements: number, maxLinks: number, efConstruction: number): void;
  readIndexSync(path: string): void;
  writeIndexSync(path: string): void;
  resizeIndex(maxElements: number): void;
  getMaxElements(): number;
  getCurrentCount(): number;
  setEf(ef: number): void;
  addPoint(point: number[], label: number): void;
  getPoint(label: number): number[];
  searchKnn(
    point: number[],
    count: number,
    filter?: (label: number) => boolean,
  ): { neighbors: number[]; distances: number[] };
}

/** Vectors have unit length, so their inner product ("ip") equals their cosine similarity. */
type HnswConstructor = new (space: "ip", dimensions: number) => HnswGraph;

const GRAPH_FORMAT = 1;
const INITIAL_CAPACITY = 256;
const MAX_LINKS_PER_NODE = 16;
const EF_CONSTRUCTION = 100;
const EF_SEARCH = 128;

function createGraphStorage(graph: HnswGraph, dimensions: number): VectorStorage {
  // hnswlib does not persist the ef parameter.
  graph.setEf(EF_SEARCH);
  // Reading a vector from the graph is slow.
  const vectorCache = new Map<number, Float32Array>();
  const readVector = (label: number) => Float32Array.from(graph.getPoint(label));
  return {
    format: GRAPH_FORMAT,
    dimensions,
    countVectors: () => graph.getCurrentCount(),
    setVector(label, vector) {
      if (label >= graph.getMaxElements()) graph.resizeIndex(Math.ceil(label * 1.5));
      graph.addPoint(Array.from(vector), label);
      vectorCache.delete(label);
    },
    getVector: (label) => vectorCache.getOrInsertComputed(label, readVector),
    searchGraph(vector, count, isCandidate) {
      const { neighbors, distances } = graph.searchKnn(Array.from(vector), count, isCandidate);
      return neighbors.map((label, rank) => ({ label, similarity: 1 - (distances[rank] ?? 1) }));
    },
    writeFile: (path) => graph.writeIndexSync(path),
  };
}

/** Returns undefined if hnswlib-node, an optional dependency that is compiled at installation, cannot be loaded. */
function loadHnswBackend(): StorageBackend | undefined {
  let Graph: HnswConstructor;
  try {
    Graph = createRequire(import.meta.url)("hnswlib-node").HierarchicalNSW;
  } catch {
    return undefined;
  }
  return {
    format: GRAPH_FORMAT,
    createStorage(dimensions) {
      const graph = new Graph("ip", dimensions);
      graph.initIndex(INITIAL_CAPACITY, MAX_LINKS_PER_NODE, EF_CONSTRUCTION);
      return createGraphStorage(graph, dimensions);
    },
    readStorage(path, dimensions) {
      const graph = new Graph("ip", dimensions);
      graph.readIndexSync(path);
      return createGraphStorage(graph, dimensions);
    },
  };
}

export const HNSW_BACKEND = loadHnswBackend();
