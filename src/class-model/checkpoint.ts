// A serialized class tracer, with the log revision and position that it reflects.
import { readFile, rename, rm, writeFile } from "node:fs/promises";
import type { Course } from "../course/course.ts";
import { findClass } from "../db/classes.ts";
import { readLog } from "../db/log.ts";
import type { Db } from "../db/tables.ts";
import { defineStoreTask } from "../db/worker-task.ts";
import { VectorIndex } from "../retrieval/vector-index.ts";
import { iterateWithYield } from "../shared/time-slices.ts";
import type { EmbeddingLookup } from "../tracing/history-selection.ts";
import { Tracer } from "../tracing/tracer.ts";

export interface Checkpoint {
  tracer: Tracer;
  /** Position of the last log entry applied to `tracer`. */
  position: number;
  /** The log revision and embedder id. A checkpoint with a different `cacheKey` is invalid. */
  cacheKey: string;
}

interface CheckpointRequest {
  classId: string;
  embedderId: string;
  /** The caller's key, so that it can read the result even if the log is rewritten meanwhile. */
  cacheKey: string;
  /** Defaults to the end of the log. */
  endPosition?: number;
  files: { checkpoint: string; indexes: string[] };
}

const LOG_PAGE_SIZE = 250;

export async function loadCheckpointCacheKey(db: Db, classId: string, embedderId: string): Promise<string> {
  return `${(await findClass(db, classId))?.revision} ${embedderId}`;
}

/**
 * Reads the checkpoint at `path`. Returns an empty one if the file is missing, is corrupt or does not match `cacheKey`.
 */
export async function readCheckpoint(
  course: Course,
  path: string | undefined,
  cacheKey: string,
  findVector: EmbeddingLookup,
): Promise<Checkpoint> {
  const bytes = path ? await readFile(path).catch(() => undefined) : undefined;
  const headerEndIndex = bytes?.indexOf("\n") ?? -1;
  const [savedCacheKey, position] = bytes?.toString("utf8", 0, headerEndIndex).split("\t") ?? [];
  const tracer =
    bytes && savedCacheKey === cacheKey
      ? Tracer.deserializeState(course, bytes.subarray(headerEndIndex + 1), findVector)
      : undefined;
  if (tracer && Number.isInteger(Number(position))) return { tracer, position: Number(position), cacheKey };
  // Delete the stale checkpoint: it may contain data on a student who has since been erased.
  if (path) await rm(path, { force: true });
  return { tracer: new Tracer(course, findVector), position: 0, cacheKey };
}

export async function writeCheckpoint(path: string, { tracer, position, cacheKey }: Checkpoint): Promise<void> {
  await writeFile(`${path}.new`, [`${cacheKey}\t${position}\n`, tracer.serializeState()], { mode: 0o600 });
  await rename(`${path}.new`, path);
}

/** Applies the log entries after `checkpoint.position`, up to `endPosition`. Safe to call concurrently. */
export async function replayLog(
  db: Db,
  classId: string,
  checkpoint: Checkpoint,
  endPosition = Infinity,
): Promise<void> {
  for (;;) {
    const entries = await readLog(db, classId, checkpoint.position, LOG_PAGE_SIZE);
    for await (const { position, evidence } of iterateWithYield(entries)) {
      if (position > endPosition) return;
      if (position <= checkpoint.position) continue;
      checkpoint.tracer.applyEvidence(evidence);
      checkpoint.position = position;
    }
    if (entries.length < LOG_PAGE_SIZE) return;
  }
}

/** Worker task: advances the saved checkpoint to `endPosition`, from position 0 if it is missing or invalid. */
async function advanceCheckpoint(
  db: Db,
  { classId, embedderId, cacheKey, endPosition, files }: CheckpointRequest,
  getCourse: () => Promise<Course>,
): Promise<void> {
  const indexes = await Promise.all(files.indexes.map((path) => VectorIndex.open(path, embedderId)));
  const checkpoint = await readCheckpoint(await getCourse(), files.checkpoint, cacheKey, createVectorLookup(indexes));
  await replayLog(db, classId, checkpoint, endPosition);
  await writeCheckpoint(files.checkpoint, checkpoint);
}

export const createVectorLookup =
  (indexes: VectorIndex[]): EmbeddingLookup =>
  (id) => {
    for (const index of indexes) {
      const vector = index.getVector(id);
      if (vector) return vector;
    }
    return undefined;
  };

export const ADVANCE_CHECKPOINT_TASK = defineStoreTask(import.meta.url, "maintenance", advanceCheckpoint);
